"""Phrases for single values: a card, a player, a number, a text."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...i18n import N_, _, all_of, pgettext
from ..ruleset import Expression, Type
from . import conditions, sets
from .joining import possessive
from .logic import is_name

_NAMES = {
    "turn": N_("the turn number"),
    "round": N_("the round number"),
    "wave": N_("the wave number"),
    "destiny": N_("the destiny"),
    "nobody": N_("nobody"),
    "north": N_("north"),
    "east": N_("east"),
    "south": N_("south"),
    "west": N_("west"),
    "player": N_("you"),
    "placed": N_("the played card"),
    "card": N_("the card"),
    "side": N_("the side"),
    "number": N_("the printed number"),
    "slot": N_("the card's place in the hand"),
    "attacker": N_("the attacker"),
    "defender": N_("the defender"),
    "victim": N_("the defending player"),
    "direction": N_("the attack's direction"),
    "beyond": N_("the cell behind the defender"),
    "base_attack": N_("the base attack"),
    "base_defense": N_("the base defense"),
    "attack": N_("the attack"),
    "defense": N_("the defense"),
}
_NAMES_IN_RULE = {
    ("on start", "player"): N_("the first player"),
    ("on round end", "player"): N_("the player who moved last"),
    ("on match end", "player"): N_("the player who moved last"),
    ("on round end", "placed"): N_("the last card played"),
    ("on match end", "placed"): N_("the last card played"),
    ("on place", "card"): N_("that card"),
    ("on place", "placed"): N_("that card"),
    ("on turn end", "card"): N_("the played card"),
    ("on capture", "defender"): N_("that card"),
    ("on capture", "victim"): N_("the player who lost it"),
    ("on capture", "beyond"): N_("the cell behind it"),
}
_PROPERTIES = {
    "row": N_("the row of {holder}"),
    "column": N_("the column of {holder}"),
    "terrain": N_("the terrain under {holder}"),
    "owner": N_("the owner of {holder}"),
    "id": N_("the id of {holder}"),
    "kind": N_("the kind of {holder}"),
    "north": N_("the north number of {holder}"),
    "east": N_("the east number of {holder}"),
    "south": N_("the south number of {holder}"),
    "west": N_("the west number of {holder}"),
    "total": N_("the total of {holder}"),
    "highest": N_("the highest number on {holder}"),
    "lowest": N_("the lowest number on {holder}"),
    "flips": N_("the number of times {holder} has been captured"),
    "age": N_("the number of turns since {holder} was played"),
    "allies": N_("the number of allies next to {holder}"),
    "enemies": N_("the number of enemies next to {holder}"),
    "score": N_("the score of {holder}"),
    "hand": N_("the number of cards in the hand of {holder}"),
    "seat": N_("the seat number of {holder}"),
    "left": N_("the player after {holder}"),
    "right": N_("the player before {holder}"),
    "attacker": N_("the attacker in {holder}"),
    "defender": N_("the defender in {holder}"),
    "direction": N_("the direction of {holder}"),
    "attack": N_("the attack in {holder}"),
    "defense": N_("the defense in {holder}"),
    "base_attack": N_("the base attack in {holder}"),
    "base_defense": N_("the base defense in {holder}"),
}
_YOUR = {
    "score": N_("your score"),
    "hand": N_("the number of cards in your hand"),
    "seat": N_("your seat number"),
    "left": N_("the next player"),
    "right": N_("the previous player"),
}
_GATHERED = {
    "sum": N_("the sum of {numbers}"),
    "min": N_("the least among {numbers}"),
    "max": N_("the greatest among {numbers}"),
}
_EXTREME_SCORES = {"min": N_("the lowest score"), "max": N_("the highest score")}


@dataclass(frozen=True)
class Voice:
    """Where a phrase stands: in which kind of rule, and which names mean the sentence's subject."""

    kind: str
    subjects: tuple[str, ...] = ()
    it: str = ""  # what to call the member of a set, if not by a pronoun

    def is_subject(self, expression: Expression) -> bool:
        is_it = expression.form == "it" and "it" in self.subjects
        return is_it or is_name(expression, *self.subjects)

    def is_you(self, expression: Expression) -> bool:
        return is_name(expression, "player") and (self.kind, "player") not in _NAMES_IN_RULE

    def about_members(self, called: str = "") -> Voice:
        return replace(self, subjects=("it",), it=called)


def quoted_text(word: str) -> str:
    return f"“{word}”" if word else _("none")


def value(expression: Expression, voice: Voice) -> str:
    form, word, parts = expression.form, expression.word, expression.parts
    if expression.type == Type.TRUTH:
        return f"“{conditions.clause(expression, voice)}”"
    match form:
        case "number":
            return str(expression.number).replace("-", "−")
        case "text":
            return quoted_text(word)
        case "cell":
            return word
        case "it":
            return voice.it or _pronoun(expression)
        case "name" if voice.is_subject(expression) and not voice.kind.startswith("on "):
            return _pronoun(expression)
        case "name":
            return _(_NAMES_IN_RULE.get((voice.kind, word), _NAMES[word]))
        case "property" if voice.is_you(parts[0]):
            return _(_YOUR[word])
        case "property":
            return possessive(_(_PROPERTIES[word], holder=value(parts[0], voice)))
        case "counter":
            holder = value(parts[0], voice)
            return _(
                "the number of {name} counters on {holder}", name=quoted_text(word), holder=holder
            )
        case "count":
            return _("the number of {members}", members=sets.noun(parts[0], voice, plural=True))
        case "each":
            return value(parts[1], voice.about_members(sets.each(parts[0], voice)))
        case "sum" | "min" | "max":
            return _gathered(expression, voice)
    return _arithmetic(expression, voice)


def _pronoun(expression: Expression) -> str:
    return (
        pgettext("feminine", "it") if expression.type == Type.CELL else pgettext("masculine", "it")
    )


def _gathered(expression: Expression, voice: Voice) -> str:
    form, first = expression.form, expression.parts[0]
    is_all_scores = first.form == "each" and is_name(first.parts[0], "players")
    if (
        form != "sum"
        and len(expression.parts) == 1
        and is_all_scores
        and first.parts[1].word == "score"
    ):
        return _(_EXTREME_SCORES[form])
    return _(_GATHERED[form], numbers=all_of(_operand(part, voice) for part in expression.parts))


def _operand(expression: Expression, voice: Voice) -> str:
    text = value(expression, voice)
    is_open_ended = expression.form in ("add", "multiply", "mod") or (
        expression.form in _GATHERED and len(expression.parts) > 1
    )
    return f"({text})" if is_open_ended else text


def _arithmetic(expression: Expression, voice: Voice) -> str:
    first, *others = expression.parts
    match expression.form:
        case "negate":
            return _("minus {number}", number=_operand(first, voice))
        case "multiply":
            return " × ".join(_operand(part, voice) for part in expression.parts)
        case "mod":
            number, divisor = _operand(first, voice), _operand(others[0], voice)
            return _(
                "the remainder of {number} divided by {divisor}", number=number, divisor=divisor
            )
        case "abs" if first.form == "add" and [p.form for p in first.parts[1:]] == ["negate"]:
            ends = _operand(first.parts[0], voice), _operand(first.parts[1].parts[0], voice)
            return _("the difference between {numbers}", numbers=all_of(ends))
        case "abs":
            return _("{number} without its sign", number=_operand(first, voice))
    words = [_operand(first, voice)]
    for part in others:
        if part.form == "negate":
            words.append(_("minus {number}", number=_operand(part.parts[0], voice)))
        elif part.form == "number" and part.number < 0:
            words.append(_("minus {number}", number=-part.number))
        else:
            words.append(_("plus {number}", number=_operand(part, voice)))
    return " ".join(words)


def unit(expression: Expression, voice: Voice) -> str | None:
    """What a number counts, to follow "for each", if it counts something."""
    form, word, parts = expression.form, expression.word, expression.parts
    if form == "count":
        return sets.noun(parts[0], voice, plural=False)
    if form == "add" and len(parts) == 2 and parts[1].form == "number" and parts[1].number == -1:
        is_in_a_wave = voice.kind in ("attack", "defense", "on capture", "on hold")
        return _("wave after the first") if is_name(parts[0], "wave") and is_in_a_wave else None
    if form not in ("property", "counter"):
        return None
    is_subject, holder = voice.is_subject(parts[0]), value(parts[0], voice)
    if form == "counter":
        return _("{name} counter on {holder}", name=quoted_text(word), holder=holder)
    return {
        "allies": _("adjacent ally") if is_subject else _("ally next to {holder}", holder=holder),
        "enemies": _("adjacent enemy")
        if is_subject
        else _("enemy next to {holder}", holder=holder),
        "flips": _("time {holder} has been captured", holder=holder),
        "age": _("turn since {holder} was played", holder=holder),
    }.get(word)
