"""From a card's text, as a designer would say it, to its rules."""
