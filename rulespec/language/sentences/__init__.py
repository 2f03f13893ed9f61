"""Each rule as a sentence fit to print on a card, in the current language."""

from .actions import describe_choice
from .rule_sentences import describe_layer, describe_rule

__all__ = ["describe_choice", "describe_layer", "describe_rule"]
