"""The greedy bot's play in a quiet turn, whose outcome it can mostly tell without playing it."""

from ..engine.core import codes
from ..engine.core.board import cards_of, every_seat, free_cells, turned
from ..engine.core.marks import inlined, jitable
from ..engine.core.masks import Mask, count, first, has, members, only
from ..engine.core.plain_duels import beaten_by, defenses_around, upset_attackers
from ..engine.core.plays import list_plays
from ..engine.core.scoring import standing, tally_scores
from ..engine.core.state import Game, State
from ..language.limits import MOST_TURNS
from .greedy import best_line
from .memory import Memory, draw_below

_BETWEEN_ROUNDS = 1 << codes.ON_ROUND_START | 1 << codes.ON_ROUND_END | 1 << codes.ON_MATCH_END
_WORST = -(2**40)


@inlined
def is_quiet(game: Game, state: State, memory: Memory) -> bool:
    """Whether only its duels can change the scores in this turn, and nothing unseen bears on them."""
    is_unsure = game.has_chance and (game.card_kinds or state.hidden or not game.plain_duel)
    plays = state.hand_size[state.mover] * count(free_cells(state))
    has_no_rival = game.team[state.mover] == every_seat(game)
    if (
        is_unsure
        or has_no_rival
        or game.loud_kinds & ~_BETWEEN_ROUNDS
        or plays > memory.most_candidates
    ):
        return False
    for cell in members(state.able):
        if has(game.upsets[state.card[cell]], codes.EVERY_SCORE):
            return False
    if game.loud_kinds == only(codes.ON_MATCH_END) and state.hand_size[state.mover] > 1:
        return (
            count(free_cells(state)) > 1
            and max(state.turns_played, state.rounds_played) < MOST_TURNS - 1
        )
    return not game.loud_kinds or _round_goes_on(game, state)


@inlined
def _round_goes_on(game: Game, state: State) -> bool:
    if state.place + 1 >= game.player_count or state.skipped or count(free_cells(state)) < 2:
        return False
    return state.hand_size[state.this_round[state.place + 1]] != 0


@jitable
def choose_play(game: Game, start: State, trial: State, memory: Memory) -> int:
    """Any one of the best. A play that meets a rule is tried on the board."""
    list_plays(game, start)
    enemies = start.occupied & ~cards_of(start, game.team[start.mover])
    upset = (
        upset_attackers(game, start, enemies) | game.ruled_turning if game.plain_duel else game.area
    )
    able_slots = _look_over(game, start, memory, enemies)
    idle_merit = _merit(game, memory, 0)
    best, found, trial.answers_at_random = _WORST, 0, 0
    for cell in members(free_cells(start)):
        is_idle = not game.around[cell][codes.ADJACENT] & enemies
        defenses = defenses_around(game, start, cell)
        for slot in range(start.hand_size[start.mover]):
            if not has(start.allowed[slot], cell):
                continue
            play, merit = slot * codes.PLAYS_PER_SLOT + cell, idle_merit
            attackers = only(cell)
            if not is_idle:
                beaten = beaten_by(game, cell, memory.numbers[slot], defenses) & enemies
                if game.cascading_waves:
                    attackers |= _attacking_later(game, memory, beaten)
                    for attacker in members(attackers & ~only(cell)):
                        beaten |= memory.would_beat[attacker]
                merit = _merit(game, memory, beaten)
            if has(able_slots, slot) or (attackers & upset and not is_idle):
                merit = best_line(game, start, trial, memory, play)
            found &= -int(merit <= best)
            best = max(best, merit)
            memory.candidates[found] = play
            found += int(merit == best)
    return memory.candidates[draw_below(memory, found)]


@inlined
def _look_over(game: Game, state: State, memory: Memory, enemies: Mask) -> Mask:
    """Note what all the plays share. Gives the slots whose cards have rules."""
    seat, color, able_slots = state.mover, state.color[state.mover], 0
    for slot in range(state.hand_size[seat]):
        card = state.card_of[state.hands[seat][slot]]
        memory.numbers[slot] = turned(
            game.printed_numbers[card], game.facing_for_color[card][color]
        )
        able_slots |= only(slot) & -int(game.kinds_on_card[card] != 0)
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
