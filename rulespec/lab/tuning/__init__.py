"""Searches for the change that mends some rules. Each way yields its progress, and last its answer."""

from .cards import tune_cards
from .knobs import tune_knobs
from .seats import tune_seats

WAYS = {"seats": tune_seats, "knobs": tune_knobs, "cards": tune_cards}
