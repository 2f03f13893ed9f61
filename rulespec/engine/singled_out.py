"""The cells that a destiny's rules single out, as far as a cell's place alone decides."""

from ..content.models import Board, Destiny
from ..language.ruleset import Rule, RuleSet
from ..language.sentences.logic import conjuncts, signed_terms
from ..language.tree import Call, Counted, Dice, Expression, Logic, Name, Read
from ..language.words.word import Trait
from .assembler import Assembler
from .compiler import lay_out_board
from .core import registers
from .core.evaluation import evaluate
from .core.layout import blank
from .core.masks import mask_of
from .core.state import Game, Position, working_state

_SUBJECTS = {Name("card"), Name("attacker"), Name("defender")}


def _is_about_a_place(condition: Expression) -> bool:
    parts = list(condition.walk())
    words = (
        part for part in parts if isinstance(part, Name | Read | Call) and part not in _SUBJECTS
    )
    return (
        len(_SUBJECTS.intersection(parts)) == 1
        and all(
            Trait.PLACE in word.declared.traits
            or (isinstance(word, Call) and word.word in ("even", "odd"))
            for word in words
        )
        and not any(isinstance(part, Counted | Dice) for part in parts)
    )


def _harms(rule: Rule) -> bool:
    is_penalty = (
        rule.amount is not None
        and rule.kind != "reach"
        and all(factor < 0 for factor, _counted in signed_terms(rule.amount))
    )
    return is_penalty or rule.kind in ("forbid", "silence")


def cells_singled_out(board: Board, destiny: Destiny, rules: RuleSet) -> dict[int, bool]:
    """By cell: True where a rule helps or acts, and False where one only harms."""
    game, texts, playable = Game(), {"": 0}, board.playable - {destiny.cell}
    lay_out_board(game, board, wraps=bool(rules.of_kind("wrap board")))
    for cell, terrain in board.terrain.items():
        game.terrain[cell] = texts.setdefault(terrain, len(texts))
    fixed = {"board": mask_of(playable), "destiny": destiny.cell}
    assembler = Assembler(game, fixed, [], lambda text: texts.setdefault(text, len(texts)))
    tests = [
        (rule, assembler.address(Logic("and", places)))
        for rule in rules.rules
        if rule.origin.layer.kind == "destiny"
        and (places := tuple(filter(_is_about_a_place, conjuncts(rule.condition))))
    ]
    game.code, game.constants = assembler.code, assembler.constants
    state, found = working_state(game, blank(Position, game)), dict[int, bool]()
    for cell in sorted(playable) if tests else ():
        for register in (registers.CARD, registers.ATTACKER, registers.DEFENDER):
            state.registers[register] = cell
        if held := [rule for rule, address in tests if evaluate(game, state, address)]:
            found[cell] = not all(map(_harms, held))
    return found
