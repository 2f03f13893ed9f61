"""A sentence for a `forbid` rule, which says what a player may do and not what is struck out."""

from collections.abc import Sequence
from dataclasses import replace

from ...i18n import N_, _, all_of, ngettext, one_of
from ..ruleset import Rule, RuleSet
from ..tree import Call, Expression, Logic, Name, Not, Relation
from .bounds import time_of, times_among
from .conditions import Speaker
from .joining import spaced
from .logic import bound, conjuncts, negated
from .voice import THIS

_PLAYED = (Name("card"), Name("placed"))


def forbid_sentence(rule: Rule, rules: RuleSet) -> str:
    voice = Speaker(rules, rule)
    played = (*_PLAYED, THIS) if voice.is_of_own_card else _PLAYED
    name = _("this card") if voice.is_of_own_card else _("the played card")
    voice = replace(voice, full_names=dict.fromkeys(played, name))
    about_play = (*played, Name("slot"), Name("targets"))
    parts = conjuncts(rule.condition)
    demanded = [
        part for part in parts if any(inner in about_play for inner in part.walk())
    ] or parts
    wanted = negated(Logic("and", tuple(demanded)))
    if voice.is_of_own_card:
        told = _own_demand(wanted, played, voice)
        sentence = _("{rule}, unless you have no other play", rule=told)
    else:
        sentence = _demand(wanted, played, voice)
    times, rest = times_among([part for part in parts if part not in demanded])
    if rest:
        sentence = _("when {clause}: {sentence}", clause=voice.clauses(rest), sentence=sentence)
    sentence = ", ".join([*times, sentence])
    return _("for every player: {sentence}", sentence=sentence) if rule.is_aura else sentence


def _own_demand(wanted: Expression, played: Sequence[Expression], voice: Speaker) -> str:
    if place := _places(wanted, played, voice) or time_of(wanted):
        return _("this card can only be played {place}", place=place)
    if place := _places(negated(wanted), played, voice):
        return _("this card cannot be played {place}", place=place)
    return _(
        "this card can only be played if, once it is placed, {clause}", clause=voice.clause(wanted)
    )


def _places(wanted: Expression, played: Sequence[Expression], voice: Speaker) -> str | None:
    match wanted:
        case Relation(card, word, others, is_negated) if card in played and not any(
            part in played for part in others.walk()
        ):
            if not is_negated:
                return voice.position(word, others)
            return voice.outside(others) if word == "in" else None
        case Logic(joint, parts) if not any(isinstance(part, Logic) for part in parts):
            phrases = [_places(part, played, voice) or "" for part in parts]
            if all(phrases):
                return all_of(phrases) if joint == "and" else one_of(phrases)
    return None


def _ban(banned: Expression, played: Sequence[Expression], voice: Speaker) -> str | None:
    """Which cards may not be played where, if that is all that a condition says."""
    if place := _places(banned, played, voice):
        return _("you cannot play {place}, unless you have no other play", place=place)
    parts = conjuncts(banned)
    placing = [part for part in parts if _places(part, played, voice)]
    description, rest = voice.about(*played).split([part for part in parts if part not in placing])
    # After a qualifier, a place would seem to be part of it.
    if rest or not description or (description.qualifiers and placing):
        return None
    place = all_of(_places(part, played, voice) or "" for part in placing)
    return _(
        "you cannot play {card}, unless you have no other play",
        card=spaced(description.one_card, place),
    )


def _demand(wanted: Expression, played: Sequence[Expression], voice: Speaker) -> str:
    if places := _places(wanted, played, voice):
        return _(
            N_("play {place}, if you can")
            if isinstance(wanted, Logic)
            else N_("you must play {place}, if you can"),
            place=places,
        )
    if ban := _ban(negated(wanted), played, voice):
        return ban
    match bound(wanted) or wanted:
        case Call("any", (Name("targets"),)):
            return _("you must capture, if you can")
        case Not(Call("any", (Name("targets"),))):
            return _("if you can, play a card so that it captures nothing")
        case (Name("slot"), "<=", int(limit)) if limit > 0:
            return ngettext(
                "you must play the first card in your hand, if you can",
                "you must play one of the first {count} cards in your hand, if you can",
                limit,
            )
    return _("if you can, play so that {clause}", clause=voice.clause(wanted))
