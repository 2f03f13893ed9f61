"""Each rule as a sentence fit to print on a card, in the current language."""

from .rule_sentences import describe_layer, describe_rule

__all__ = ["describe_layer", "describe_rule"]
