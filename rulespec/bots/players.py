"""A bot's move in a match."""

from dataclasses import dataclass, fields, replace

from .. import grid
from ..content.setup.dealing import derived_seed, shuffled
from ..engine.compiled.availability import require_numba
from ..engine.compiler import Program, compile_match, starting_position
from ..engine.core.codes import OPENING, PLAYS_PER_SLOT
from ..engine.core.masks import mask_of, mixed
from ..engine.core.sight import look
from ..engine.core.state import Game, State, working_state
from ..engine.match import Match, setup_of, turn_state_of
from ..engine.moves import Move
from ..engine.turn_state import replaying
from ..i18n import N_
from ..language.limits import MOST_QUESTIONS_PER_TURN, MOST_TURNS
from ..language.words.word import Trait
from .deciding import decide
from .memory import BOTS, Memory
from .skill import Skill
from .trying import GUESSES
from .untaught import untaught

# In steps of the machine. Under costly rules a bot thinks less, and does not keep the table waiting.
_PLAIN_BUDGET = 3_000_000
_COMPILED_BUDGET = 250_000_000
_STEPS_OF_A_BARE_TURN = 40
# A turn may ask a question for each card on the board, and the ways to answer multiply.
_MOST_LINES = 64
_MOST_QUESTIONS_WEIGHED = 48


@dataclass(frozen=True)
class Bot:
    name: str  # in flags and files
    kind: str
    playouts: int = 0
    level: str = ""  # as a player would call it

    @property
    def is_compiled(self) -> bool:
        return self.kind in ("search", "skilled")


# The weakest first.
NAMED_BOTS = {
    bot.name: bot
    for bot in (
        Bot("random", "random", level=N_("random")),
        Bot("greedy", "greedy", level=N_("beginner")),
        Bot("search-easy", "search", 600, N_("casual")),
        Bot("skilled", "skilled", level=N_("skilled")),
        Bot("search", "search", 4_000, N_("strong")),
        Bot("search-hard", "search", 60_000, N_("expert")),
    )
}


def steps_per_turn(program: Program) -> int:
    return program.work_per_turn + _STEPS_OF_A_BARE_TURN


def guesses_per_play(program: Program) -> int:
    """Chance that lies in one card's ability seldom needs them."""
    rules = program.rule_set
    has_dice = any(
        Trait.DICE in rule.traits and (rule.is_aura or not rule.card) for rule in rules.rules
    )
    return GUESSES if has_dice or Trait.HIDES in rules.traits else 1


def patience(program: Program) -> tuple[int, int]:
    """How many ways to answer its own questions a bot tries, and how many in a row it thinks about."""
    asks_too_much = program.workload.questions_per_turn > MOST_QUESTIONS_PER_TURN
    return (1, 2) if asks_too_much else (_MOST_LINES, _MOST_QUESTIONS_WEIGHED)


def compiled_effort(program: Program, bot: Bot, turns_left: int) -> tuple[int, int]:
    """The playouts that a compiled bot may spend on a move, and the most candidates to weigh."""
    affordable = max(2, _COMPILED_BUDGET // (steps_per_turn(program) * max(1, turns_left)))
    return min(bot.playouts, affordable), affordable


def choose_move(match: Match, bot: Bot, skill: Skill | None = None) -> Move:
    """The same seed, moves and bot always give the same choice. `skill` is what a skilled bot has learnt."""
    setup, turn = setup_of(match), turn_state_of(match)
    seed = derived_seed(setup.seed, f"bot/{len(match.moves)}")
    if match.offer and bot.is_compiled:
        # Learning every destiny on offer would keep the table waiting.
        return _draft_by_search(match, bot if bot.playouts else NAMED_BOTS["search"], seed)
    if match.offer or (turn.question and len(turn.answers) >= patience(turn.program)[1]):
        return shuffled(match.legal_moves, seed, "any")[0]
    memory = _memory(match, turn.program, bot, seed)
    if bot.kind == "skilled":
        skill = skill or untaught(turn.program, len(setup.cards_in_play))
        memory = replace(memory, **{item.name: getattr(skill, item.name) for item in fields(Skill)})
    game, kind = turn.program.game, BOTS.index(bot.kind)
    start, trial = working_state(game, turn.position), working_state(game, turn.position)
    if turn.question:
        memory.play, memory.options = turn.play, mask_of(turn.question.options)
        start = replaying(turn.program, turn.turn_start, turn.answers)
        look(game, trial, memory.seat)
    choice = (_think_compiled if bot.is_compiled else decide)(game, start, trial, memory, kind)
    if turn.question:
        return match.legal_moves[turn.question.options.index(choice)]
    slot, cell = divmod(choice, PLAYS_PER_SLOT)
    return Move("play", match.hands[match.players[memory.seat]][slot].id, grid.cell_name(cell))


def _memory(match: Match, program: Program, bot: Bot, seed: int) -> Memory:
    memory = Memory(
        seat=match.players.index(match.to_move or ""),
        random=mixed(seed),
        most_lines=patience(program)[0],
    )
    if bot.kind == "search":
        turns_left = sum(map(len, match.hands.values()))
        if Trait.PILE in program.rule_set.traits:
            turns_left += len(match.pile)
        memory.playouts, memory.most_candidates = compiled_effort(
            program, bot, min(turns_left, MOST_TURNS)
        )
    elif bot.kind == "skilled":
        memory.most_candidates = compiled_effort(program, bot, 1)[1]
    else:
        steps = steps_per_turn(program) * guesses_per_play(program)
        memory.most_candidates = max(2, _PLAIN_BUDGET // steps)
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
        merits.append(_think_compiled(program.game, start, start, memory, OPENING))
    return match.legal_moves[merits.index(min(merits))]


def _think_compiled(game: Game, start: State, trial: State, memory: Memory, bot: int) -> int:
    require_numba()
    # Imported here: numba takes a second to load, and only the stronger bots need it.
    from ..engine.compiled.records import Record
    from .entry_point import think

    records = Record(Game, game), Record(State, start), Record(State, trial), Record(Memory, memory)
    return int(think(*(record.address for record in records), bot))
