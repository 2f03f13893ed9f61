"""The open game's home page."""
