"""A game as a whole: what it is made of, its versions, and what has changed between them."""
