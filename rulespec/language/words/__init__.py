"""Each word of the language, declared once."""
