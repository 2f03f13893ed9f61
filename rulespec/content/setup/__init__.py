"""From content to a match that is ready to play."""
