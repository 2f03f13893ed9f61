"""Phrases for how much: a change to a number, or so many points, cards or counters."""

from collections.abc import Callable

from ...i18n import N_, _, all_of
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
    amount, most = _capped(amount)
    terms = (
        [(1, amount)]
        if isinstance(amount, Arithmetic) and voice.unit(amount)
        else signed_terms(amount)
    )
    match terms:
        case [(1, Dice() as dice), (plain, None)] | [(plain, None), (1, Dice() as dice)] if (
            not most
        ):
            return f"+{dice.count}d{dice.faces}{signed(plain)}"
    phrases = []
    # A plain number goes first, where no "for each" can be taken to cover it.
    for factor, counted in sorted(terms, key=lambda term: term[1] is not None):
        if counted is None:
            phrases.append(signed(factor))
        elif isinstance(counted, Dice) and abs(factor) == 1:
            phrases.append(f"{signed(factor)[0]}{counted.count}d{counted.faces}")
        elif unit := voice.unit(counted):
            phrases.append(_("{amount} for each {unit}", amount=signed(factor), unit=unit))
        else:
            number = (
                voice.value(counted)
                if abs(factor) == 1
                else f"{abs(factor)} × ({voice.value(counted)})"
            )
            phrases.append(
                _(
                    N_("a penalty equal to {number}")
                    if factor < 0
                    else N_("a bonus equal to {number}"),
                    number=number,
                )
            )
    return (
        _("{change}, up to {most}", change=all_of(phrases), most=signed(most))
        if most
        else all_of(phrases)
    )


def quantity(
    amount: Expression, counting: Callable[[int], str], voice: Speaker
) -> tuple[str, bool]:
    """So many things, and whether they are taken away. `counting` words a count of them."""
    (factor, counted), *more = signed_terms(amount)
    if not more and counted is None:
        return counting(abs(factor)), factor < 0
    if not more and isinstance(counted, Dice) and abs(factor) == 1:
        return counting(2).replace("2", f"{counted.count}d{counted.faces}", 1), factor < 0
    if not more and counted and (unit := voice.unit(counted)):
        return _("{amount} for each {unit}", amount=counting(abs(factor)), unit=unit), factor < 0
    things = counting(2).replace("2", "", 1).strip()
    return _("{things} equal to {number}", things=things, number=voice.value(amount)), False


def ranking(measure: Expression, voice: Speaker, *, is_lowest_first: bool) -> str:
    """Who comes first by a number about each player, such as "with the most captures"."""
    if isinstance(measure, Negate):
        return ranking(measure.number, voice, is_lowest_first=not is_lowest_first)
    return voice.noun(Extreme(Name("players"), measure, not is_lowest_first))
