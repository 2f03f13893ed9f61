"""A match as HTML and SVG, for the table, the workbenches and guests alike."""
