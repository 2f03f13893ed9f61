"""The rules that bear on a card while it lies there: those that silence it, or change its worth."""

from collections.abc import Container, Iterator

from .. import grid
from .compiler import Program
from .core import codes, registers
from .core.abilities import copies_of, rules_of
from .core.machine import run
from .core.masks import members, only
from .core.scoring import worth
from .core.state import State
from .events import Change


def _share(program: Program, state: State, rule: int, bearer: int) -> Change:
    if not program.rules[rule].card:
        return Change(program.rules[rule])
    return Change(program.rules[rule], 0, grid.cell_name(bearer), state.piece[bearer])


def silencers(
    program: Program, state: State, cell: int, unseen: Container[int]
) -> Iterator[Change]:
    """Those that the viewer can see. A card with nothing to silence has none."""
    game = program.game
    if not game.kinds_on_card[state.card[cell]] & ~only(codes.SILENCE):
        return
    for rule in rules_of(game, codes.SILENCE):
        for bearer in members(copies_of(game, state, rule)):
            state.registers[registers.CARD], state.registers[registers.THIS] = cell, bearer
            share = _share(program, state, rule, bearer)
            is_about_it = game.about[rule] == codes.ALWAYS or bearer == cell
            if is_about_it and share.piece not in unseen and run(game, state, game.condition[rule]):
                yield share


def worth_causes(
    program: Program, state: State, cell: int, unseen: Container[int]
) -> tuple[Change, ...]:
    found = []

    def listen(state: State, kind: int, rule: int, _held: int, _unused: int) -> None:
        if kind == codes.TESTED and program.rules[rule].kind == "score":
            found.append(_share(program, state, rule, state.registers[registers.THIS]))

    state.listener = listen
    worth(program.game, state, cell)
    state.listener = None
    return tuple(share.without(unseen) for share in found)
