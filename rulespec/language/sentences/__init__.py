"""Each rule as a sentence fit to print on a card, in the current language."""

from .rules import describe_layer, describe_rule

__all__ = ["describe_layer", "describe_rule"]
