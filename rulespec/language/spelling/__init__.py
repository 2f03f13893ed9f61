"""A statement in the other language: its words, and the names that its author gave."""
