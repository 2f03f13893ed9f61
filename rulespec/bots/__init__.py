"""Players that are programs: what one seat sees goes in, a move comes out."""
