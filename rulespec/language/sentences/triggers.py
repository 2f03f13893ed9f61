"""A sentence for a trigger."""

from collections.abc import Sequence
from dataclasses import replace

from ...i18n import N_, _, pgettext
from ..checker.line_warnings import moves_before_the_attack
from ..ruleset import Action, Rule, RuleSet, Target
from ..tree import Call, Compare, Expression, Name, Read, Single, Text
from ..types import Type
from .actions import opens_with_reader, steps_phrase
from .bounds import times_among
from .conditions import Speaker
from .logic import bound, conjuncts, gap, margin
from .voice import THIS

_CARD, _PLACED, _DEFENDER = Name("card"), Name("placed"), Name("defender")
_SUBJECTS = {
    "on place": (_CARD, _PLACED),
    "on capture": (_DEFENDER,),
    "on captured": (_DEFENDER,),
}
_REMOVING_IT = (Action("remove", targets=(Target(Single(_DEFENDER)),)),)
_OWN_EVENTS = {
    "on place": N_("when you play {card}"),
    "on capture": N_("when this card captures {card} {by}"),
    "on captured": N_("when this card is captured {by}"),
    "on hold": N_("when an attack on this card fails {by}"),
}
# On a card, for what anyone does.
_ANYONES_EVENTS = {
    "on turn start": N_("at the start of each player's turn"),
    "on place": N_("after any player places {card}"),
    "on capture": N_("when any player captures {card} {by}"),
    "on hold": N_("when any attack fails {by}"),
    "on turn end": N_("at the end of each player's turn"),
}
_LIMITS = {
    "turn": N_("once per turn"),
    "round": N_("once per round"),
    "match": N_("once per match"),
}

_OF_ONE_ROUND = {
    "on round start": N_("at the start of round {number}"),
    "on round end": N_("at the end of round {number}"),
}
_OF_SOME_ROUNDS = {
    ("on round start", "even"): N_("at the start of each even round"),
    ("on round start", "odd"): N_("at the start of each odd round"),
    ("on round end", "even"): N_("at the end of each even round"),
    ("on round end", "odd"): N_("at the end of each odd round"),
}


def card_named(conditions: list[Expression], subjects: Sequence[Expression]) -> str | None:
    """Takes out a condition that says which card the subject is, and gives its id."""
    for condition in conditions:
        match condition:
            case Compare(Read(card, "id"), "=", Text(word)) if card in subjects and word:
                conditions.remove(condition)
                return word
    return None


def speaks_of_other_card(conditions: Sequence[Expression], voice: Speaker) -> bool:
    """After that, "it" could mean either card."""
    parts = (part for condition in conditions for part in condition.walk())
    return any(part.type == Type.CELL and part not in voice.subjects for part in parts)


def trigger_sentence(rule: Rule, rules: RuleSet) -> str:
    """The helpers each take out of `rest` the conditions that they tell."""
    rest = conjuncts(rule.condition)
    card, voice = _subject(Speaker(rules, rule), rest)
    by = _margin(rule, rest)
    is_plain = not (rest or rule.card or rule.once_per)
    if rule.kind == "on capture" and rule.steps == _REMOVING_IT and is_plain:
        if by:
            return _("{card} captured {by} leaves the match", card=card, by=by)
        return _("when {card} is captured, it leaves the match", card=card)

    event = _some_rounds(rule, rest) or _event(card, by, voice)
    times, rest = times_among(rest)
    limits = [_(_LIMITS[rule.once_per])] if rule.once_per else []
    if limits and rule.origin.layer.has_copies:
        limits = [_("{limit} (for all its copies together)", limit=limits[0])]
    opening = ", ".join([*limits, *times, event])
    if rest:
        opening = _("{opening}, if {clause}", opening=opening, clause=voice.clauses(rest))
    if speaks_of_other_card(rest, voice) or (voice.is_of_own_card and rule.kind == "on capture"):
        voice = voice.about()
    sentence = f"{opening}, {steps_phrase(rule.steps, voice)}"
    if moves_before_the_attack(rule):
        return _(
            "{sentence}. The usual attack is made only by a card of yours on the cell where you played",
            sentence=sentence,
        )
    return sentence


def _subject(voice: Speaker, rest: list[Expression]) -> tuple[str, Speaker]:
    """The card that the event is about, and the voice that calls it "it"."""
    rule = voice.rule
    subjects: tuple[Expression, ...] = _SUBJECTS.get(rule.kind, ())
    if voice.is_of_own_card and rule.kind in ("on place", "on captured"):
        name = _("this card")
        voice = replace(voice, has_changed_hands=rule.kind == "on captured")
        return name, replace(voice.about(*subjects, THIS), full_names=dict.fromkeys(subjects, name))
    voice = voice.about(*subjects)
    if not rule.card and (card_id := card_named(rest, subjects)):
        name = voice.name("id", card_id)
        return name, replace(voice, full_names=dict.fromkeys(subjects, name))
    description, rest[:] = voice.split(rest)
    return description.one_card, voice


def _margin(rule: Rule, rest: list[Expression]) -> str:
    winner, loser = ("defense", "attack") if rule.kind == "on hold" else ("attack", "defense")
    for part in rest:
        if least := margin(part, winner, loser):
            rest.remove(part)
            return _("by {number} or more", number=least)
        if least := gap(part):
            rest.remove(part)
            return _("by {number} or more (over or under)", number=least)
    return ""


def _some_rounds(rule: Rule, rest: list[Expression]) -> str:
    for part in rest:
        match bound(part) or part:
            case (Name("round"), "=", number) if rule.kind in _OF_ONE_ROUND:
                rest.remove(part)
                return _(_OF_ONE_ROUND[rule.kind], number=number)
            case Call(parity, (Name("round"),)) if (rule.kind, parity) in _OF_SOME_ROUNDS:
                rest.remove(part)
                return _(_OF_SOME_ROUNDS[rule.kind, parity])
    return ""


def _event(card: str, by: str, voice: Speaker) -> str:
    rule = voice.rule
    phrase = rule.declared.phrase
    is_named = bool(voice.full_names)
    if rule.is_aura:
        phrase = _ANYONES_EVENTS.get(rule.kind, phrase)
    elif rule.kind == "on place" and not opens_with_reader(rule.steps, voice):
        # "After placing a card, each opponent..." would have the opponent place it.
        if is_named:
            return pgettext("before another's action", "when you play {card}", card=card)
        return _("after you place {card}", card=card)
    elif voice.is_of_own_card or (is_named and rule.kind == "on place"):
        phrase = _OWN_EVENTS.get(rule.kind, phrase)
    return _(phrase, card=card, by=by).rstrip()
