"""Phrases for how much: a change to a number, or so many points, cards or counters."""

from collections.abc import Callable

from ...i18n import _, all_of
from ..tree import Arithmetic, Call, Dice, Expression, Extreme, Name, Negate, Number
from ..types import Type
from .conditions import Speaker
from .joining import signed
from .logic import signed_terms


def _capped(amount: Expression) -> tuple[Expression, int | None]:
    match amount:
        case Call("min", (Number(most), inner) | (inner, Number(most))) if (
            most > 0 and inner.type == Type.NUMBER
        ):
            return inner, most
    return amount, None


def change(amount: Expression, voice: Speaker) -> str:
    """Such as "+1 for each adjacent ally"."""
    inner, most = _capped(amount)
    told = _uncapped_change(inner, voice)
    return _("{change}, up to {most}", change=told, most=signed(most)) if most else told


def _uncapped_change(amount: Expression, voice: Speaker) -> str:
    if isinstance(amount, Arithmetic) and voice.unit(amount):
        return _term(1, amount, voice)
    terms = signed_terms(amount)
    phrases = [_term(factor, counted, voice) for factor, counted in terms if counted]
    match terms:
        case [(plain, None)]:
            return signed(plain)
        case [(1 | -1, Dice()), (plain, None)]:
            return phrases[0] + signed(plain)
        case [*_varying, (plain, None)]:
            # It goes first, where no "for each" can be taken to cover it.
            phrases.insert(0, _("a flat {change}", change=signed(plain)))
    return all_of(phrases)


def _term(factor: int, counted: Expression, voice: Speaker) -> str:
    if isinstance(counted, Dice) and abs(factor) == 1:
        return f"{'−' if factor < 0 else '+'}{counted.count}d{counted.faces}"
    if unit := voice.unit(counted):
        return _("{amount} for each {unit}", amount=signed(factor), unit=unit)
    if abs(factor) == 1:
        number = voice.value(counted)
    else:
        number = f"{abs(factor)} × {voice.operand(counted)}"
    if factor < 0:
        return _("a penalty equal to {number}", number=number)
    return _("a bonus equal to {number}", number=number)


def quantity(
    amount: Expression, counting: Callable[[int], str], voice: Speaker
) -> tuple[str, bool]:
    """So many things, and whether they are taken away. `counting` words a count of them."""
    # The plural with no number in it, which a unit's declaration does not give.
    before, _two, after = counting(2).partition("2")
    match signed_terms(amount):
        case [(factor, None)]:
            return counting(abs(factor)), factor < 0
        case [(1 | -1 as factor, Dice(count, faces))]:
            return f"{before}{count}d{faces}{after}", factor < 0
        case [(factor, counted)] if counted and (unit := voice.unit(counted)):
            told = _("{amount} for each {unit}", amount=counting(abs(factor)), unit=unit)
            return told, factor < 0
    things = before + after.lstrip()
    if not things:
        return voice.value(amount), False
    return _("{things} equal to {number}", things=things, number=voice.value(amount)), False


def ranking(measure: Expression, voice: Speaker, *, is_lowest_first: bool) -> str:
    """Who comes first by a number about each player, such as "with the most captures"."""
    if isinstance(measure, Negate):
        return ranking(measure.number, voice, is_lowest_first=not is_lowest_first)
    return voice.noun(Extreme(Name("players"), measure, not is_lowest_first))
