"""A sentence for a trigger."""

from collections.abc import Sequence
from dataclasses import replace

from ...i18n import N_, _
from ..ruleset import Action, Rule, RuleSet, Target
from ..tree import Call, Compare, Expression, Name, Read, Single, Text
from ..types import Type
from .actions import steps_phrase
from .conditions import Speaker, time_of
from .logic import bound, conjuncts, gap, margin
from .voice import THIS

_CARD, _PLACED, _DEFENDER = Name("card"), Name("placed"), Name("defender")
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
    is_own, rest = bool(rule.card) and not rule.is_aura, conjuncts(rule.condition)
    subjects = {
        "on place": (_CARD, _PLACED),
        "on capture": (_DEFENDER,),
        "on captured": (_DEFENDER,),
    }.get(rule.kind, ())
    is_this = is_own and rule.kind in ("on place", "on captured")
    voice = Speaker(rules, rule, subjects=(*subjects, THIS) if is_this else subjects)
    name = _("this card") if is_this else None
    if not rule.card and (card_id := card_named(rest, subjects)):
        name = voice.name("id", card_id)
    qualifier, rest = ("", rest) if name else voice.split(rest)
    card = name or f"{_('a card')} {qualifier}"
    voice = replace(voice, full_names=dict.fromkeys(subjects, name) if name else {})

    winner, loser = ("defense", "attack") if rule.kind == "on hold" else ("attack", "defense")
    by = ""
    if close := next((part for part in rest if margin(part, winner, loser) or gap(part)), None):
        by = _("by {number} or more", number=margin(close, winner, loser) or gap(close))
        rest.remove(close)
    removes_it = rule.steps == (Action("remove", targets=(Target(Single(_DEFENDER)),)),)
    if rule.kind == "on capture" and removes_it and not (rest or rule.card or rule.once_per):
        return _("{card} captured {by} leaves the match", card=card, by=by)

    events = (
        _ANYONES_EVENTS
        if rule.is_aura
        else _OWN_EVENTS
        if is_own or (name and rule.kind == "on place")
        else {}
    )
    event = _(events.get(rule.kind, rule.declared.phrase), card=card, by=by)
    for part in rest if rule.kind in _OF_ONE_ROUND else ():
        if (limit_of_round := bound(part)) and limit_of_round[:2] == (Name("round"), "="):
            event = _(_OF_ONE_ROUND[rule.kind], number=limit_of_round[2])
        elif (
            isinstance(part, Call)
            and (rule.kind, part.word) in _OF_SOME_ROUNDS
            and part.arguments == (Name("round"),)
        ):
            event = _(_OF_SOME_ROUNDS[rule.kind, part.word])
        else:
            continue
        rest.remove(part)
        break
    times = [time for part in rest if (time := time_of(part))]
    limit = [_(_LIMITS[rule.once_per])] if rule.once_per else []
    opening = ", ".join([*limit, *times, event])
    if rest := [part for part in rest if not time_of(part)]:
        opening = _("{opening}, if {clause}", opening=opening, clause=voice.clauses(rest))
    is_clear = not speaks_of_other_card(rest, voice) and not (is_own and rule.kind == "on capture")
    return f"{opening}, {steps_phrase(rule.steps, voice if is_clear else voice.about())}"
