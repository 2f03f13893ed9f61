"""The Destinies page."""
