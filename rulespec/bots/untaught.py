"""The skilled bot before it has learnt some rules: what it will count, and which plays it will try."""

from bisect import bisect_left

from ..engine.compiler import Program
from ..engine.core.codes import NOWHERE
from ..engine.core.masks import mask_of, only
from ..language.ruleset import Rule
from ..language.words.word import Trait
from .skill import BANDS, COUNTS, LEAD, MOST_ABILITIES, NUMBERS, POINT, STAGE_ENDS, STAGES, Skill

_TRIES, _TRIES_AMONG_SURPRISES = 2, 4


def untaught(program: Program, turns: int) -> Skill:
    """It values only the lead. Nothing here depends on the deal."""
    game, counters = program.game, program.rule_set.counters
    in_deck = [card for n, card in enumerate(program.cards, 1) if game.copies_in_deck[n]]
    numbers = sorted({number for card in in_deck for number in card.values})
    texts = list(dict.fromkeys(card.rules.text for card in in_deck if card.rules.text))
    ability = {text: min(index, MOST_ABILITIES - 1) for index, text in enumerate(texts)}
    tries, is_wide = tries_of(program)
    return Skill(
        best_tried=tries,
        tries_widely=int(is_wide),
        counters_on_cells=mask_of(
            row for row, counter in enumerate(counters) if counter.holders in ("cards", "cells")
        )
        | (only(game.boost_row) if game.boost_row >= 0 else 0),
        counters_on_players=mask_of(
            row for row, counter in enumerate(counters) if counter.holders == "players"
        ),
        stage_with=[sum(left > end * turns for end in STAGE_ENDS) for left in range(NOWHERE + 1)],
        band_of=[
            min(BANDS - 1, bisect_left(numbers, number) * BANDS // max(BANDS, len(numbers)))
            for number in range(NUMBERS)
        ],
        weights=[[POINT * (place == LEAD) for place in range(COUNTS)] for _stage in range(STAGES)],
        ability_of=[0, *(ability.get(card.rules.text, 0) for card in in_deck)],
    )


def tries_of(program: Program) -> tuple[int, bool]:
    """How many of the most promising plays to try, and whether also each cell's and card's best."""
    is_wide = any(_is_unforeseen(rule) for rule in program.rules if not rule.card)
    has_surprises = is_wide or program.game.card_kinds or program.game.has_chance
    return _TRIES_AMONG_SURPRISES if has_surprises else _TRIES, is_wide


def _is_unforeseen(rule: Rule) -> bool:
    """Whether it may make a play that looks poor the best."""
    if rule.kind in ("on start", "on match end"):
        return False
    return rule.kind == "score" or not all(
        Trait.KEEPS_SCORES in traits
        and traits & (Trait.ORDERS | Trait.PILE | Trait.HIDES)
        and not traits & (Trait.IDLES | Trait.CAPTURES)
        for traits in (action.declared.traits for action in rule.actions)
    )
