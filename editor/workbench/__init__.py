"""What the pages that edit a file share."""
