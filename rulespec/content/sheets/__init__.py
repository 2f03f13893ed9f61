"""Decks to and from spreadsheets."""
