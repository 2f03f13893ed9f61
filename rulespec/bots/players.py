"""A bot's move in a match."""

from dataclasses import dataclass

from .. import grid
from ..content.setup.dealing import derived_seed, shuffled
from ..engine.compiler import Program, compile_match, starting_position
from ..engine.core.codes import OPENING, PLAYS_PER_SLOT
from ..engine.core.masks import mask_of, mixed
from ..engine.core.state import MOST_ANSWERS, Game, State, working_state
from ..engine.match import Match, history, setup_of, turn_state_of
from ..engine.moves import Move
from ..engine.turn_state import replaying
from ..i18n import N_
from .deciding import decide
from .memory import BOTS, SEARCH, Memory

# In steps of the machine. Under costly rules a bot thinks less, and does not keep the table waiting.
_PLAIN_BUDGET = 3_000_000
_COMPILED_BUDGET = 250_000_000
_STEPS_OF_A_BARE_TURN = 40


@dataclass(frozen=True)
class Bot:
    name: str
    kind: str
    playouts: int = 0


NAMED_BOTS = {
    bot.name: bot
    for bot in (
        Bot(N_("random"), "random"),
        Bot(N_("greedy"), "greedy"),
        Bot(N_("search-easy"), "search", 600),
        Bot(N_("search"), "search", 4_000),
        Bot(N_("search-hard"), "search", 60_000),
    )
}


def steps_per_turn(program: Program) -> int:
    return program.work_per_turn + _STEPS_OF_A_BARE_TURN


def compiled_effort(program: Program, bot: Bot, turns_left: int) -> tuple[int, int]:
    """The playouts that a compiled bot may spend on a move, and the most candidates to weigh."""
    affordable = max(2, _COMPILED_BUDGET // (steps_per_turn(program) * max(1, turns_left)))
    return min(bot.playouts, affordable), affordable


def choose_move(match: Match, bot: Bot) -> Move:
    """The same seed, moves and bot always give the same choice."""
    setup, turn = setup_of(match), turn_state_of(match)
    seed = derived_seed(setup.seed, f"bot/{len(match.moves)}")
    if match.offer and bot.kind == "search":
        return _draft_by_search(match, bot, seed)
    if match.offer or len(turn.answers) >= MOST_ANSWERS - 1:
        return shuffled(match.legal_moves, seed, "any")[0]
    memory = _memory(match, turn.program, bot, seed)
    if turn.question:
        memory.play, memory.options = turn.play, mask_of(turn.question.options)
        start = replaying(turn.program, turn.turn_start, turn.answers)
    else:
        start = working_state(turn.program.game, turn.position)
    game, kind = turn.program.game, BOTS.index(bot.kind)
    if kind == SEARCH:
        choice = _think_compiled(game, start, memory, kind)
    else:
        choice = decide(game, start, working_state(game, start), memory, kind)
    if turn.question:
        return match.legal_moves[turn.question.options.index(choice)]
    slot, cell = divmod(choice, PLAYS_PER_SLOT)
    return Move("play", match.hands[match.players[memory.seat]][slot].id, grid.cell_name(cell))


def _memory(match: Match, program: Program, bot: Bot, seed: int) -> Memory:
    memory = Memory(seat=match.players.index(match.to_move or ""), random=mixed(seed))
    if bot.kind == "search":
        turns_left = sum(map(len, match.hands.values()))
        memory.playouts, memory.most_candidates = compiled_effort(program, bot, turns_left)
    else:
        memory.most_candidates = max(2, _PLAIN_BUDGET // steps_per_turn(program))
    shown = [laid.card for laid in setup_of(match).start.board.values()]
    shown += [event.card for moment in history(match) for event in moment.events if event.card]
    memory.shown_count = len(shown)
    memory.shown[: len(shown)] = [program.number_of[card.id] for card in shown]
    return memory


def _draft_by_search(match: Match, bot: Bot, seed: int) -> Move:
    """Remove the destiny under which this hand fares worst."""
    setup, merits = setup_of(match), []
    programs = [compile_match(setup, destiny) for destiny in match.offer]
    memories = [_memory(match, program, bot, seed) for program in programs]
    playouts = max(1, min(memory.playouts for memory in memories) // len(programs))
    for program, memory in zip(programs, memories, strict=True):
        start = working_state(program.game, starting_position(setup, program))
        memory.playouts = playouts
        merits.append(_think_compiled(program.game, start, memory, OPENING))
    return match.legal_moves[merits.index(min(merits))]


def _think_compiled(game: Game, start: State, memory: Memory, bot: int) -> int:
    # Imported here: numba takes a second to load, and only the search bot needs it.
    from ..engine.compiled.records import Record
    from .entry_point import think

    records = Record(Game, game), Record(State, start), Record(State), Record(Memory, memory)
    return int(think(*(record.address for record in records), bot))
