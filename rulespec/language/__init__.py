"""Rule text, checked rules and their sentences."""
