"""From a card's text, as a designer would say it, to its rules.

`reading.py` is light to import. The rest is loaded with the first text.
"""
