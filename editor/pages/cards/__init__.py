"""The Cards page."""
