"""Functions, whose `usage` gives their arguments. Their meanings are in engine/core/readings.py."""

from ...i18n import N_, NN_
from ..types import Type
from .word import Trait, ValueWord, table

# fmt: off
FUNCTIONS = table(
    ValueWord("count", N_("How many members a set has."),
        "attack + count(empty next to attacker)",
        Type.NUMBER, usage="count(S)"),
    ValueWord("any", N_("Whether a set has a member."),
        "on turn end when any(captured) then award 1 to player",
        Type.TRUTH, usage="any(S)"),
    ValueWord("abs", N_("A number without its sign."),
        "capture when abs(attack - defense) >= 6",
        Type.NUMBER, N_("{0} without its sign"), usage="abs(N)"),
    ValueWord("even", N_("Whether a number is even."),
        "value +1 when even(number)",
        Type.TRUTH, N_("{0} is even"), usage="even(N)"),
    ValueWord("odd", N_("Whether a number is odd."),
        "cascade once when odd(round)",
        Type.TRUTH, N_("{0} is odd"), usage="odd(N)"),
    ValueWord("mod", N_("The remainder of N divided by M, from 0 to M − 1; 0 if M is below 1."),
        "attack +3 when mod(turn, 3) = 0",
        Type.NUMBER, N_("the remainder of {0} divided by {1}"), usage="mod(N, M)"),
    ValueWord("sum", N_("The sum of numbers and lists."),
        "defense + sum((cards next to defender).flips)",
        Type.NUMBER, N_("the sum of {0}"), usage="sum(N, ...)"),
    ValueWord("min", N_("The least of numbers and lists; 0 if there is nothing."),
        "defense + min(defender.age, 3)",
        Type.NUMBER, N_("the lowest of {0}"), usage="min(N, ...)"),
    ValueWord("max", N_("The greatest of numbers and lists; 0 if there is nothing."),
        "attack +1 when victim.score = max(players.score)",
        Type.NUMBER, N_("the highest of {0}"), usage="max(N, ...)"),
    ValueWord("group", N_("The card on X with all the cards of its side that connect to it."),
        "score +1 when count(group(card)) >= 4",
        Type.CELLS, noun=NN_("card in the group of {cell0}", "cards in the group of {cell0}"), traits=Trait.SPREADS, usage="group(X)"),
    ValueWord("row", N_("The cells of X's row."),
        "attack +1 for each of player.cards in row(attacker)",
        Type.CELLS, noun=NN_("cell in the row of {cell0}", "cells in the row of {cell0}"), usage="row(X)", traits=Trait.PLACE),
    ValueWord("column", N_("The cells of X's column."),
        "defense +1 for each of empty in column(defender)",
        Type.CELLS, noun=NN_("cell in the column of {cell0}", "cells in the column of {cell0}"), usage="column(X)", traits=Trait.PLACE),
    ValueWord("between", N_("The cells strictly between two cells of one row, column or diagonal."),
        "on place then capture between(card, previous)",
        Type.CELLS, noun=NN_("cell between {cell0} and {cell1}", "cells between {cell0} and {cell1}"), usage="between(X, Y)", traits=Trait.PLACE | Trait.SPREADS),
    ValueWord("distance", N_("Rows apart plus columns apart."),
        "attack + distance(attacker, destiny)",
        Type.NUMBER, N_("the number of steps from {0} to {1}"), unit=N_("step from {0} to {1}"), usage="distance(X, Y)", traits=Trait.PLACE),
)
# fmt: on
