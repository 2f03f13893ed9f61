"""Spares the greedy bot most of its tries: it tells a quiet play's outcome, and tries like plays once."""

from ..engine.core import codes
from ..engine.core.board import cards_of, every_seat, free_cells, turned
from ..engine.core.compiling import inlined, jitable
from ..engine.core.masks import Mask, count, first, has, members, only, only_if
from ..engine.core.plain_duels import attackers_needing_rules, beaten_by, defenses_around
from ..engine.core.plays import list_plays
from ..engine.core.scoring import standing, tally_scores
from ..engine.core.state import Game, State
from ..language.limits import MOST_TURNS
from .memory import Memory, can_afford_every_play, draw_below, insert_anywhere
from .promising import LOTS, NO_PROMISE, begin_keeping, by_lot, keep
from .trying import UNSURE, best_line

_BETWEEN_ROUNDS = 1 << codes.ON_ROUND_START | 1 << codes.ON_ROUND_END | 1 << codes.ON_MATCH_END
_WORST = -(2**40)
_LINES_IN_A_HURRY = 2


@inlined
def can_shortlist(game: Game, state: State, memory: Memory) -> bool:
    has_rival = game.team[state.mover] != every_seat(game)
    return has_rival and not state.hidden and can_afford_every_play(state, memory)


@inlined
def _is_quiet(game: Game, state: State) -> bool:
    """Whether, abilities aside, only its duels can change the scores in this turn."""
    if game.scoring_kinds & ~_BETWEEN_ROUNDS:
        return False
    if game.scoring_kinds == only(codes.ON_MATCH_END) and state.hand_size[state.mover] > 1:
        return (
            count(free_cells(state)) > 1
            and max(state.turns_played, state.rounds_played) < MOST_TURNS - 1
        )
    return not game.scoring_kinds or _round_goes_on(game, state)


@inlined
def _round_goes_on(game: Game, state: State) -> bool:
    if state.place + 1 >= game.player_count or state.skipped or count(free_cells(state)) < 2:
        return False
    return state.hand_size[state.this_round[state.place + 1]] != 0


@jitable
def shortlist_plays(game: Game, start: State, trial: State, memory: Memory) -> None:
    """Leaves as candidates any one of the best sure plays, and those that hang on chance.

    With `ability_tries`, of the plays that only an ability makes doubtful it tries the most promising.
    """
    list_plays(game, start)
    enemies, spoiled = start.occupied & ~cards_of(start, game.team[start.mover]), 0
    for cell in members(start.able):
        spoiled |= game.spoiled_shortcuts[start.card[cell]]
    would_be_quiet = _is_quiet(game, start)
    is_quiet = would_be_quiet and not has(spoiled, codes.EVERY_SCORE)
    are_alike = not game.tells_cards_apart and not has(spoiled, codes.LIKENESS)
    near_abilities = attackers_needing_rules(game, start, enemies)
    needing_rules = near_abilities | game.ruled_turning if game.compared else game.area
    able_slots = _look_over(game, start, memory, enemies)
    idle_merit = _merit(game, memory, 0)
    hurries = memory.ability_tries and game.compared and start.able | able_slots
    if hurries:
        begin_keeping(memory, memory.ability_tries)
    best, found, unsure, trial.answers_at_random = UNSURE + 1, 0, 0, 0
    for cell in members(free_cells(start)):
        is_idle = not game.around[cell][codes.ADJACENT] & enemies
        is_met = has(needing_rules, cell) and not is_idle
        defenses, memory.tried_count = defenses_around(game, start, cell), 0
        for slot in range(start.hand_size[start.mover]):
            if not has(start.allowed[slot], cell):
                continue
            play, merit, beaten = slot * codes.PLAYS_PER_SLOT + cell, idle_merit, 0
            is_told, attackers = is_quiet, 0
            if not is_idle:
                beaten = fallen = beaten_by(game, cell, memory.numbers[slot], defenses) & enemies
                attackers = _attacking_later(game, memory, beaten) if game.cascading_waves else 0
                for attacker in members(attackers):
                    fallen |= memory.would_beat[attacker]
                merit = _merit(game, memory, fallen)
                is_told = is_quiet and game.plain_duel != 0 and not attackers & needing_rules
            is_able = has(able_slots, slot)
            if is_able or is_met or not is_told:
                if hurries and (
                    is_able
                    or (only_if(only(cell), not is_idle) | attackers) & near_abilities
                    or is_quiet != would_be_quiet
                    or not (are_alike or game.tells_cards_apart)
                ):
                    keep(memory, play, by_lot(memory, play, 2 * merit + is_able))
                    continue
                if is_able or is_met or not are_alike:
                    merit = best_line(game, start, trial, memory, play, 0, memory.most_lines)
                else:
                    merit = _tried_once(game, start, trial, memory, play, beaten)
            best, found, unsure = _ranked(memory, play, merit, best, found, unsure)
    for place in range(memory.room if hurries else 0):
        if memory.kept_promise[place] != NO_PROMISE:
            play, lines = memory.kept[place], min(_LINES_IN_A_HURRY, memory.most_lines)
            merit = best_line(game, start, trial, memory, play, 0, lines)
            # Where chance comes in, it goes by the duels alone.
            merit = memory.kept_promise[place] // (2 * LOTS) if merit == UNSURE else merit
            best, found, unsure = _ranked(memory, play, merit, best, found, unsure)
    memory.candidates[0] = memory.candidates[draw_below(memory, max(1, found))]
    memory.candidate_count = min(1, found)
    for place in range(unsure):
        insert_anywhere(memory, memory.unsure[place])


@inlined
def _ranked(
    memory: Memory, play: int, merit: int, best: int, found: int, unsure: int
) -> tuple[int, int, int]:
    """The best merit, and how many plays have it or are unsure, with this one among them."""
    memory.unsure[unsure] = play
    found = only_if(found, merit <= best)  # a better play starts the list again
    memory.candidates[found] = play
    return max(best, merit), found + int(merit >= best), unsure + int(merit == UNSURE)


@inlined
def _tried_once(
    game: Game, start: State, trial: State, memory: Memory, play: int, beaten: Mask
) -> int:
    for index in range(memory.tried_count):
        if memory.tried_beaten[index] == beaten:
            return memory.tried_merits[index]
    merit = best_line(game, start, trial, memory, play, 0, memory.most_lines)
    memory.tried_beaten[memory.tried_count] = beaten
    memory.tried_merits[memory.tried_count] = merit
    memory.tried_count += 1
    return merit


@inlined
def _look_over(game: Game, state: State, memory: Memory, enemies: Mask) -> Mask:
    """Note what all the plays share. Gives the slots whose cards have rules."""
    seat, color, able_slots = state.mover, state.color[state.mover], 0
    for slot in range(state.hand_size[seat]):
        card = state.card_of[state.hands[seat][slot]]
        memory.numbers[slot] = turned(
            game.printed_numbers[card], game.facing_for_color[card][color]
        )
        able_slots |= only_if(only(slot), game.kinds_on_card[card] != 0)
    for cell in members(enemies if game.cascading_waves else 0):
        quarters = game.facing_for_color[state.card[cell]][color] - state.facing[cell]
        numbers, defenses = (
            turned(state.numbers[cell], quarters),
            defenses_around(game, state, cell),
        )
        memory.would_beat[cell] = beaten_by(game, cell, numbers, defenses) & enemies
    tally_scores(game, state)
    memory.rival_count = 0
    for other in members(every_seat(game) & ~game.team[seat]):
        if other == first(game.team[other]):
            memory.rival_cards[memory.rival_count] = cards_of(state, game.team[other])
            memory.rival_leads[memory.rival_count] = standing(game, state, other) - standing(
                game, state, seat
            )
            memory.rival_count += 1
    return able_slots


@inlined
def _attacking_later(game: Game, memory: Memory, beaten: Mask) -> Mask:
    attackers = newest = beaten
    while newest and game.cascading_waves > 1:
        reached = 0
        for cell in members(newest):
            reached |= memory.would_beat[cell]
        newest = reached & ~attackers
        attackers |= newest
    return attackers


@inlined
def _merit(game: Game, memory: Memory, beaten: Mask) -> int:
    """As `lead_of` would find it."""
    sign, ahead = 1 - 2 * game.lowest_wins, _WORST
    for rival in range(memory.rival_count):
        ahead = max(
            ahead, memory.rival_leads[rival] - sign * count(beaten & memory.rival_cards[rival])
        )
    return sign * (1 + count(beaten)) - ahead
