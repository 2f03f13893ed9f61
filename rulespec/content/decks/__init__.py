"""A deck's cards in bulk: spreadsheets, the grid, and fresh decks."""
