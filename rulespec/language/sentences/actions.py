"""Phrases for a trigger's actions."""

from ...i18n import N_, _, ngettext, pgettext
from ..ruleset import Action, Expression, Target
from . import sets
from .logic import signed_terms
from .values import Voice, quoted_text, unit, value

_ROTATIONS = {
    "clockwise": N_("{verb} {cards} a quarter turn clockwise"),
    "counterclockwise": N_("{verb} {cards} a quarter turn counterclockwise"),
    "around": N_("{verb} {cards} half a turn"),
    "freely": N_("{verb} {cards} any way"),
}


def _verb(name: str, optional: bool) -> str:
    """English has one form for an order and after "you may"; Portuguese has two."""
    order, infinitive = {
        "rotate": (pgettext("order", "turn"), pgettext("infinitive", "turn")),
        "give": (pgettext("order", "give"), pgettext("infinitive", "give")),
        "make": (pgettext("order", "make"), pgettext("infinitive", "make")),
        "remove": (pgettext("order", "discard"), pgettext("infinitive", "discard")),
        "move": (pgettext("order", "move"), pgettext("infinitive", "move")),
        "swap": (pgettext("order", "swap"), pgettext("infinitive", "swap")),
        "put": (pgettext("order", "put"), pgettext("infinitive", "put")),
        "take off": (pgettext("order", "take off"), pgettext("infinitive", "take off")),
        "take": (pgettext("order", "take"), pgettext("infinitive", "take")),
        "gain": (pgettext("order", "gain"), pgettext("infinitive", "gain")),
        "lose": (pgettext("order", "lose"), pgettext("infinitive", "lose")),
        "play": (pgettext("order", "play"), pgettext("infinitive", "play")),
        "win": (pgettext("order", "win"), pgettext("infinitive", "win")),
    }[name]
    return _("you may {verb}", verb=infinitive) if optional else order


def _target(target: Target, voice: Voice, of_cards: bool = True) -> str:
    if not target.pick_one or target.cells.form == "set":
        return sets.each(target.cells, voice, of_cards)
    return _("one {noun}", noun=sets.noun(target.cells, voice, False, of_cards))


def action_phrase(action: Action, voice: Voice) -> str:
    verb, optional = action.verb, action.optional
    cards = _target(action.targets[0], voice, verb != "add") if action.targets else ""
    match verb:
        case "rotate":
            return _(_ROTATIONS[action.word], verb=_verb(verb, optional), cards=cards)
        case "give" if action.players:
            return _gift(cards, action.players, voice, optional)
        case "remove":
            return f"{_verb(verb, optional)} {cards}"
        case "move":
            cell = _target(action.targets[1], voice, of_cards=False)
            if not action.targets[1].pick_one:
                cell = _("{cell} (if it is free)", cell=cell)
            return _("{verb} {cards} to {cell}", verb=_verb(verb, optional), cards=cards, cell=cell)
        case "swap":
            other = _target(action.targets[1], voice)
            return _(
                "{verb} {cards} with {other}", verb=_verb(verb, optional), cards=cards, other=other
            )
        case "add" if action.amount:
            return _counters(action, action.amount, cards, voice)
        case "award" if action.amount and action.players:
            return _points(action.amount, action.players, voice, optional)
        case "award match" if action.players:
            if _is_you(action.players, voice):
                return _("{verb} the match", verb=_verb("win", optional))
            who = sets.each(action.players, voice)
            return _("{verb} the match to {players}", verb=_verb("give", optional), players=who)
        case "play again":
            return _("{verb} again", verb=_verb("play", optional))
    if optional:
        return _("you may have every hand passed to the next player")
    return _("every hand passes to the next player")


def _is_you(players: Expression, voice: Voice) -> bool:
    return players.form == "set" and voice.is_you(players.parts[0])


def _gift(cards: str, owner: Expression, voice: Voice, optional: bool) -> str:
    if owner.form == "name" and owner.word == "nobody":
        return _("{verb} {cards} neutral", verb=_verb("make", optional), cards=cards)
    if voice.is_you(owner):
        return _("{verb} {cards} for yourself", verb=_verb("take", optional), cards=cards)
    who = value(owner, voice)
    return _("{verb} {cards} to {owner}", verb=_verb("give", optional), cards=cards, owner=who)


def _counters(action: Action, amount: Expression, cells: str, voice: Voice) -> str:
    name, verb = quoted_text(action.word), _verb("put", action.optional)
    if amount.form != "number":
        return _(
            "{verb} on {cells} as many {name} counters as {number}",
            verb=verb,
            cells=cells,
            name=name,
            number=value(amount, voice),
        )
    count = abs(amount.number)
    counters = ngettext(
        "{quantity} {name} counter", "{quantity} {name} counters", count, quantity=count, name=name
    )
    if amount.number < 0:
        verb = _verb("take off", action.optional)
        return _("{verb} {counters} from {cells}", verb=verb, counters=counters, cells=cells)
    return _("{verb} {counters} on {cells}", verb=verb, counters=counters, cells=cells)


def _points(amount: Expression, players: Expression, voice: Voice, optional: bool) -> str:
    (factor, counted), *more = signed_terms(amount)
    each = unit(counted, voice) if counted else None
    points = ngettext("{count} point", "{count} points", abs(factor))
    if more or (counted and not each):
        factor, points = 1, _("as many points as {number}", number=value(amount, voice))
    elif each:
        points = _("{amount} for each {unit}", amount=points, unit=each)
    if _is_you(players, voice):
        return f"{_verb('lose' if factor < 0 else 'gain', optional)} {points}"
    who = sets.each(players, voice)
    if optional and factor < 0:
        return _("you may have {players} lose {points}", players=who, points=points)
    if optional:
        return _("you may have {players} gain {points}", players=who, points=points)
    count = 2 if players.form == "union" and len(players.parts) > 1 else 1
    if factor < 0:
        return ngettext(
            "{players} loses {points}", "{players} lose {points}", count, players=who, points=points
        )
    return ngettext(
        "{players} gains {points}", "{players} gain {points}", count, players=who, points=points
    )
