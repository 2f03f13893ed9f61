"""Rules and a move in, a state and events out. It knows no particular game."""
