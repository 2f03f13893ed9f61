"""What answers a browser: the gate, the channel and the guests' routes."""
