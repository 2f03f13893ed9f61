"""What a card, a destiny, a house rule or a terrain says in one match."""

import re

from ...i18n import _
from ...language.rule_text import fold
from ...language.ruleset import Knob, RuleSet
from ...language.sentences import describe_layer, describe_rule
from ...language.tree import Read, Text
from ..models import Card, Content, Destiny
from .rulebook import layer_kind

_NAMED_KNOB = re.compile(r"\{([^{}\s]+)\}")
IN_BOLD = re.compile(r"\*\*(\S(?:.*?\S)??)\*\*")


def _knobs(rules: RuleSet, layer: tuple[str, str]) -> dict[str, Knob]:
    """By each of their spellings. The layer's own win, and another card's do not count."""
    seen = (k for k in rules.knobs if k.origin.layer.kind != "card" or _is_of(k, layer))
    in_order = sorted(seen, key=lambda knob: _is_of(knob, layer))
    return {name: knob for knob in in_order for name in rules.glossary.spellings(knob.name)}


def _is_of(knob: Knob, layer: tuple[str, str]) -> bool:
    return (knob.origin.layer.kind, knob.origin.layer.id) == layer


def _with_knobs(text: str, rules: RuleSet, layer: tuple[str, str]) -> str:
    knobs = _knobs(rules, layer) if "{" in text else {}

    def value(found: re.Match[str]) -> str:
        knob = knobs.get(fold(found[1]))
        return str(knob.value).replace("-", "−") if knob else found[0]

    return _NAMED_KNOB.sub(value, text).replace("+−", "−") if knobs else text


def sentences_of(content: Content, rules: RuleSet) -> list[str]:
    """What this content's own rules do, among the merged rules of a match."""
    return describe_layer(rules, layer_kind(content), content.id)


def card_text(content: Content, rules: RuleSet, *, keeps_bold: bool = False) -> str:
    """Its own text or, without one, the sentences of its rules."""
    own = _with_knobs(str(content.text), rules, (layer_kind(content), content.id))
    own = own if keeps_bold else IN_BOLD.sub(r"\1", own)
    blank = _("No extra rule.") if isinstance(content, Destiny) else ""
    return own or " ".join(sentences_of(content, rules)) or blank


def ability_text(card: Card, rules: RuleSet, *, keeps_bold: bool = False) -> str:
    """Only a drawn card can show `**bold**`, so for any other use the stars come off."""
    own = _with_knobs(str(card.text), rules, ("card", card.id))
    own = own if keeps_bold else IN_BOLD.sub(r"\1", own)
    return own or (" ".join(describe_layer(rules, "card", card.id)) if card.rules.text else "")


def terrain_text(terrain: str, rules: RuleSet) -> str:
    """The match's own rules that name it, or that read terrains and name none."""
    told = []
    for rule in (rule for rule in rules.rules if not rule.card):
        parts = list(rule.walk())
        named = {part.word for part in parts if isinstance(part, Text)} & rules.glossary.known(
            "terrain"
        ).keys()
        if any(isinstance(part, Read) and part.word == "terrain" for part in parts) and (
            terrain in named or not named
        ):
            told.append(describe_rule(rule, rules))
    return " ".join(told)


def knobs_named_in(text: str) -> set[str]:
    return {fold(name) for name in _NAMED_KNOB.findall(text)}
