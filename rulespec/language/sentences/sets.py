"""Phrases for sets, and for where a card lies. In Portuguese, cells and cards are feminine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...i18n import _, all_of, ngettext, one_of, pgettext
from ..ruleset import RELATIONS, Expression, Type
from . import conditions, values
from .logic import is_name

if TYPE_CHECKING:
    from .values import Voice


def _named(name: str, count: int) -> str:
    return {
        "cards": ngettext("card", "cards", count),
        "empty": ngettext("free cell", "free cells", count),
        "board": ngettext("playable cell", "playable cells", count),
        "corners": ngettext("corner cell", "corner cells", count),
        "border": ngettext("border cell", "border cells", count),
        "center": ngettext("centre cell", "centre cells", count),
        "captured": ngettext("card captured this turn", "cards captured this turn", count),
        "players": ngettext("player", "players", count),
        "opponents": ngettext("opponent", "opponents", count),
        "duels": ngettext("duel of the attacker", "duels of the attacker", count),
        "walls": ngettext("wall beside the attacker", "walls beside the attacker", count),
    }[name]


def noun(members: Expression, voice: Voice, plural: bool, of_cards: bool = False) -> str:
    """With no article. `of_cards` is for a set whose cells matter only if they hold a card."""
    form, parts, count = members.form, members.parts, 2 if plural else 1
    is_region = form in ("range", "union", "set") or (
        of_cards and is_name(members, "corners", "border", "center", "board")
    )
    if is_region and members.type == Type.CELLS:
        head = _named("cards", count) if of_cards else ngettext("cell", "cells", count)
        return f"{head} {place('in', members, voice, plural)}"
    if form == "name":
        return _named(members.word, count)
    if form == "property":
        return _cards_of(parts[0], voice, count)
    if form == "group":
        card = values.value(parts[0], voice)
        return ngettext(
            "card in the group of {card}", "cards in the group of {card}", count, card=card
        )
    if is_region:
        return f"{_named('players', count)} {place('in', members, voice, plural)}"
    head = noun(parts[0], voice, plural, of_cards)
    joint = f" {_('and')} " if parts[0].form in (*RELATIONS, "where") else " "
    if form == "where":
        return head + joint + conditions.restriction(parts[1], voice.about_members(), plural)
    return head + joint + place(form, parts[1], voice, plural, negated=bool(members.word))


def _cards_of(owner: Expression, voice: Voice, count: int) -> str:
    if voice.is_you(owner):
        return ngettext("card of yours", "cards of yours", count)
    if is_name(owner, "nobody"):
        return ngettext("neutral card", "neutral cards", count)
    if is_name(owner, "opponents"):
        return ngettext("opposing card", "opposing cards", count)
    who = values.value(owner, voice) if owner.type == Type.PLAYER else any_one(owner, voice)
    return ngettext("card of {owner}", "cards of {owner}", count, owner=who)


def any_one(members: Expression, voice: Voice) -> str:
    if members.form == "set":
        return values.value(members.parts[0], voice)
    if members.form == "union":
        return one_of(any_one(part, voice) for part in members.parts)
    phrase = noun(members, voice, plural=False)
    if members.type == Type.CELLS:
        return pgettext("feminine", "a⁀{noun}", noun=phrase)
    return pgettext("masculine", "a⁀{noun}", noun=phrase)


def not_one(members: Expression, voice: Voice) -> str:
    phrase = noun(members, voice, plural=False)
    if members.type == Type.CELLS:
        return pgettext("feminine", "there is no {noun}", noun=phrase)
    return pgettext("masculine", "there is no {noun}", noun=phrase)


def each(members: Expression, voice: Voice, of_cards: bool = False) -> str:
    if members.form == "set":
        return values.value(members.parts[0], voice)
    if members.form == "union":
        return all_of(each(part, voice, of_cards) for part in members.parts)
    return _("each {noun}", noun=noun(members, voice, False, of_cards))


def place(
    relation: str, others: Expression, voice: Voice, plural: bool, negated: bool = False
) -> str:
    """Where something is, to follow a noun: "in a corner", "next to the destiny"."""
    count = 2 if plural else 1
    if relation != "next to" or negated:
        return position(relation, others, voice, negated, count)
    if others.form == "set" and voice.is_subject(others.parts[0]) and not voice.it:
        return ngettext("next to it", "next to it", count)
    return ngettext("next to {other}", "next to {other}", count, other=any_one(others, voice))


def position(
    relation: str, others: Expression, voice: Voice, negated: bool = False, count: int = 1
) -> str:
    """As `place`, in a form that can also follow a verb."""
    if negated:
        inner = position(relation, others, voice)
        return _("not {place}", place=f"({inner})" if others.form == "union" else inner)
    if relation == "next to":
        return pgettext("after a verb", "next to {other}", other=any_one(others, voice))
    if relation == "diagonal to":
        return _("diagonal to {other}", other=any_one(others, voice))
    if others.type != Type.CELLS:
        members = each(others, voice) if others.form in ("set", "union") else _all(others, voice)
        return _("among {members}", members=members)
    if others.form == "union":
        return one_of(position(relation, part, voice, count=count) for part in others.parts)
    if others.form == "range":
        return _("in {range}", range=others.word)
    if others.form == "set" or is_name(others, "empty"):
        return _("on {cell}", cell=any_one(others, voice))
    regions = {
        "corners": ngettext("in a corner", "in a corner", count),
        "border": _("on the border"),
        "center": _("in the centre"),
        "board": _("on a playable cell"),
    }
    if others.form == "name" and others.word in regions:
        return regions[others.word]
    return _("among {members}", members=_all(others, voice))


def _all(members: Expression, voice: Voice) -> str:
    phrase = noun(members, voice, plural=True)
    if members.type == Type.CELLS:
        return pgettext("feminine", "the {nouns}", nouns=phrase)
    return pgettext("masculine", "the {nouns}", nouns=phrase)
