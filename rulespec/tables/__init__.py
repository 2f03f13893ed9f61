"""People and bots around a match: who sits where, and what each may do and see."""
