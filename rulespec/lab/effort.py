"""Roughly what a bot's match costs, in steps: the same on every machine, so that reports are too.

One core takes some 500 million steps a second.
"""

from math import isqrt

from ..bots.players import Bot, guesses_per_play, steps_per_turn
from ..bots.untaught import tries_of
from ..engine.compiler import Program
from ..engine.core.codes import ON_MATCH_END
from ..language.words.word import Trait

_STEPS_TO_FORESEE, _STEPS_TO_APPRAISE = 10, 120


def steps_of_a_match(program: Program, bot: Bot, turns: int, hand: int) -> int:
    game, steps = program.game, steps_per_turn(program)
    if bot.kind in ("random", "search"):
        return turns * steps * max(1, bot.playouts * turns // 2)
    # The checker counts a busy turn, and most plays that a bot tries are far from that.
    steps, guesses = isqrt(40 * steps) + steps // 20, guesses_per_play(program)
    if bot.kind == "skilled":
        plays, (tries, tries_widely) = 1 + turns * hand // 3, tries_of(program)
        tries += 2 + tries_widely * (turns + hand) // 2
        foresight = plays * (_STEPS_TO_FORESEE + (0 if game.compared else steps // 4))
        return turns * guesses * (foresight + tries * (steps + _STEPS_TO_APPRAISE))
    is_plain = game.plain_duel and not game.scoring_kinds & ~(1 << ON_MATCH_END)
    plays = 1 + turns * hand // 4
    if Trait.HIDES not in program.rule_set.traits and not game.tells_cards_apart:
        plays = 8 if is_plain else turns if game.compared else plays
    return turns * guesses * plays * steps
