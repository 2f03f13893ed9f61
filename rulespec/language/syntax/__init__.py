"""Rule text in, syntax trees out."""
