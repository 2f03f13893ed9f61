"""The match beside a draft: how it follows the draft, and what each click does to it."""

import random
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

from ...content.formats.validation import validated
from ...content.ids import NONE
from ...content.models import COLORS, Destiny
from ...content.store.drafts import Draft
from ...content.yaml.writer import Line
from ...engine.match import Match, history
from ...engine.moves import count_of_plays
from ...engine.scenarios import Outcome, run_scenario
from ...errors import RulespecError
from ...i18n import _
from ...language.rule_text import fold
from ...tables.kept_boards import board_path, keep_board, kept_board
from ...tables.sandbox import Sandbox, match_of_scenario
from ...tables.scenario_writing import apart_from_deck, as_scenario, layout_of, takes_part
from ...tables.showcase import telling_moves
from ...tables.what_if import Comparison
from ...workspace import random_seed
from ..board.perspective import Viewing
from ..ui.tab import Message, remembered
from .bench import Bench, bench_of, key_of

_OPENING_TURNS, _MOST_DEALS = 12, 4
# In steps of the machine, which is a second or two.
_OPENING_BUDGET = 3_000_000


@dataclass
class DraftBoard:
    """`path` is where it is kept. With a `card_id`, each deal gives the mover that card."""

    path: Path
    card_id: str = ""
    sandbox: Sandbox | None = None
    viewing: Viewing = field(default_factory=Viewing)
    shown_scenario: int | None = None
    changes: int = 0
    dealt_for: str = ""
    is_laying: bool = False
    is_users: bool = False  # they laid it out themselves
    is_set_by_bots: bool = False  # a card's board, which begins where they stopped
    # The draft that it last caught up with, why it could not, and how its scenarios went there.
    bench: Bench | None = None
    fault: RulespecError | None = None
    outcomes: Mapping[int, Outcome] = field(default_factory=dict)
    # The same moves as the file is saved, while it has unsaved changes.
    as_saved: Sandbox | None = None
    comparison: Comparison | None = None

    @property
    def moment(self) -> str:
        """What a click must have seen."""
        scenarios = [node.plain() for node in self.bench.content.scenarios] if self.bench else []
        return f"{self.changes}/{hash(repr(scenarios))}"


def draft_board_of(draft: Draft, card_id: str) -> DraftBoard:
    path = board_path(draft.storage, draft.kind, draft.id, card_id)
    return remembered(key_of(draft, f"draft_board/{card_id}"), lambda: DraftBoard(path, card_id))


def _extras(bench: Bench) -> dict[str, Any]:
    """A drafted destiny would blur what the draft's own rules do."""
    has_draft = bench.rulebook and bench.rulebook.drafts and not isinstance(bench.content, Destiny)
    return {"destiny": NONE} if has_draft else {}


def _follow(bench: Bench, sandbox: Sandbox) -> Match:
    return sandbox.follow(bench.library, bench.content, _extras(bench), bench.parts)


def _deal(bench: Bench, draft_board: DraftBoard, seed: int, players: int = 0) -> None:
    counts = bench.rulebook.player_counts if bench.rulebook else []
    players = players if players in counts else min(counts, default=2)
    sandbox = Sandbox({"players": list(COLORS[:players]), "seed": seed})
    cards = sum(map(len, _follow(bench, sandbox).hands.values()))
    sandbox.play_bots(min(_opening_turns(bench), cards // 2))
    sandbox.opening = count_of_plays(sandbox.moves)
    if draft_board.card_id and sandbox.match and sandbox.match.to_move:
        draft_board.is_set_by_bots = True
        layout, mover = layout_of(sandbox.match), sandbox.match.to_move
        others = [card for card in layout["hands"][mover][1:] if card != draft_board.card_id]
        sandbox = Sandbox(
            layout | {"hands": layout["hands"] | {mover: [draft_board.card_id, *others]}}
        )
        _follow(bench, sandbox)
    draft_board.sandbox, draft_board.shown_scenario, draft_board.dealt_for = (
        sandbox,
        None,
        _table_of(bench),
    )


def show_what_changed(earlier: Bench, card_id: str) -> None:
    """Deal until the rules that were just added change something. A laid-out board is left alone."""
    bench, draft_board = bench_of(earlier.draft), draft_board_of(earlier.draft, card_id)
    catch_up(bench, draft_board)
    if not (bench.is_sound and earlier.is_sound and _opening_turns(bench)) or draft_board.is_users:
        return
    with suppress(RulespecError):
        for seed in range(1, _MOST_DEALS + 1):
            sandbox = _with_card_in_hand(bench, card_id, seed)
            old = Sandbox(sandbox.layout).follow(earlier.library, earlier.content, _extras(earlier))
            moves = telling_moves(_follow(bench, sandbox), old, card_id, random.Random(seed))
            if moves is not None:
                sandbox.go_to(sandbox.play_on(moves))
                sandbox.opening, draft_board.is_set_by_bots = count_of_plays(moves), False
                draft_board.sandbox, draft_board.dealt_for = sandbox, _table_of(bench)
                draft_board.changes += 1
                keep_board(draft_board.path, sandbox, draft_board.dealt_for)
                _compare(bench, draft_board)
                return


def _with_card_in_hand(bench: Bench, card_id: str, seed: int) -> Sandbox:
    counts = bench.rulebook.player_counts if bench.rulebook else []
    sandbox = Sandbox({"players": list(COLORS[: min(counts, default=2)]), "seed": seed})
    if not card_id:
        return sandbox
    layout = layout_of(_follow(bench, sandbox))
    first = layout["players"][0]
    return Sandbox(
        layout | {"hands": layout["hands"] | {first: [card_id, *layout["hands"][first][1:]]}}
    )


def _opening_turns(bench: Bench) -> int:
    """Each edit plays them all again, so under very costly rules the board starts empty."""
    assert bench.rulebook and bench.rules
    work = bench.rulebook.workload(bench.rules).per_turn
    return _OPENING_TURNS if work * _OPENING_TURNS <= _OPENING_BUDGET else 0


def _table_of(bench: Bench) -> str:
    """What a deal rests on. Moves made at another table would mean nothing."""
    rulebook = bench.rulebook
    assert rulebook is not None
    pile = rulebook.deck and crc32(
        repr([(card.id, card.copies) for card in rulebook.deck.cards]).encode()
    )
    return repr(
        (
            sorted(rulebook.board.playable),
            rulebook.hand_sizes,
            rulebook.teams,
            _opening_turns(bench),
            pile,
        )
    )


def catch_up(bench: Bench, draft_board: DraftBoard) -> None:
    """A laid-out position is never given up unasked. A deal gives way when the table changes."""
    if bench is draft_board.bench:
        return
    if draft_board.sandbox is None:
        draft_board.sandbox, draft_board.dealt_for = kept_board(draft_board.path)
    draft_board.bench, draft_board.fault, draft_board.outcomes, draft_board.viewing.notice = (
        bench,
        None,
        {},
        "",
    )
    if not bench.is_sound:
        return
    draft_board.outcomes = {
        index: run_scenario(bench.library, node, bench.content)
        for index, node in enumerate(bench.content.scenarios)
        if not draft_board.card_id or takes_part(draft_board.card_id, node.plain())
    }
    try:
        if draft_board.sandbox and (
            draft_board.sandbox.is_laid_out or draft_board.dealt_for == _table_of(bench)
        ):
            _follow(bench, draft_board.sandbox)
        else:
            _deal(bench, draft_board, 1)
    except RulespecError as error:
        draft_board.fault = error
        if draft_board.sandbox and draft_board.sandbox.match is None:
            draft_board.sandbox = draft_board.bench = None
            draft_board.path.unlink(missing_ok=True)
            catch_up(bench, draft_board)
    _compare(bench, draft_board)


def _compare(bench: Bench, draft_board: DraftBoard) -> None:
    sandbox, draft_board.comparison = draft_board.sandbox, None
    if not bench.draft.is_unsaved or sandbox is None or sandbox.match is None:
        return
    with suppress(RulespecError):
        saved, earlier = bench.as_saved, draft_board.as_saved
        if (
            earlier is None
            or earlier.layout != sandbox.fitting_layout
            or earlier.moves != sandbox.moves[: len(earlier.moves)]
        ):
            earlier = draft_board.as_saved = Sandbox(sandbox.fitting_layout)
        earlier.follow(
            bench.library,
            saved,
            _extras(bench),
            bench.parts[1:] if isinstance(saved, Destiny) else (),
        )
        draft_board.comparison = Comparison(
            earlier.play_on(sandbox.moves), sandbox.match, next(iter(sandbox.refused), None)
        )


_LAYING = ("lay", "hand", "pile", "roll", "unfix", "turn", "clear")
# These mean the same whatever the board has become since the user saw it.
_TIMELESS = (*_LAYING, "undo", "bot move", "deal")


def handle(bench: Bench, draft_board: DraftBoard, message: Message) -> None:
    catch_up(bench, draft_board)
    draft_board.viewing.follow(draft_board.moment)
    if message["do"] == "mode":
        draft_board.is_laying = bool(message["is_laying"])
        return
    is_stale = message.get("at") != draft_board.moment and message["do"] not in _TIMELESS
    if (
        is_stale
        or draft_board.viewing.handle(message)
        or not bench.is_sound
        or draft_board.sandbox is None
    ):
        return
    try:
        _obey(bench, draft_board, message)
        draft_board.changes += 1
        keep_board(draft_board.path, draft_board.sandbox, draft_board.dealt_for)
        _compare(bench, draft_board)
    except RulespecError as error:
        draft_board.viewing.tell(error.mistakes[0].message, "error")


def _obey(bench: Bench, draft_board: DraftBoard, message: Message) -> None:
    sandbox, shown = draft_board.sandbox, draft_board.shown_scenario
    assert sandbox is not None and sandbox.match is not None
    match, draft_board.shown_scenario = sandbox.match, None
    scenarios = [node.plain() for node in bench.content.scenarios]
    plays = partial(match_of_scenario, bench.library, bench.content)
    match message:
        case {"do": "move", "move": str(move)}:
            sandbox.go_to(match.play(move))
        case {"do": "undo"}:
            sandbox.go_to(match.previous or match)
        case {"do": "restart"}:
            sandbox.go_to(history(match)[0])
        case {"do": "bot move"}:
            sandbox.play_bots(1)
        case {"do": "finish"}:
            sandbox.play_bots(sum(map(len, match.hands.values())))
        case {"do": "deal"}:
            _deal(bench, draft_board, random_seed(), len(match.players))
            draft_board.fault, draft_board.is_users = None, False
        case {"do": str(command)} if command in _LAYING:
            _open(bench, draft_board, Sandbox(_laid_out(sandbox, message)))
            draft_board.is_users = True
        case {"do": "show", "index": int(index)}:
            scenario = validated(bench.content.scenarios[index], "match").plain()
            _open(bench, draft_board, Sandbox.of_scenario(scenario))
            draft_board.shown_scenario, draft_board.is_laying = index, False
        case {"do": "keep"}:
            name = _("Scenario {number}", number=len(scenarios) + 1)
            _keep(
                bench,
                [
                    *scenarios,
                    {"name": name}
                    | apart_from_deck(
                        as_scenario(sandbox, _extras(bench), plays), match, bench.content
                    ),
                ],
            )
        case {"do": "accept"} if shown is not None:
            scenarios[shown] = _with_key(
                scenarios[shown], "expect", as_scenario(sandbox, {}, plays)["expect"]
            )
            draft_board.shown_scenario = shown
            _keep(bench, scenarios)
        case {"do": "name", "name": str(name)} if shown is not None and name.strip():
            scenarios[shown] = _with_key(scenarios[shown], "name", name.strip())
            _keep(bench, scenarios)
        case {"do": "forget", "index": int(index)}:
            _keep(bench, scenarios[:index] + scenarios[index + 1 :])


def _open(bench: Bench, draft_board: DraftBoard, sandbox: Sandbox) -> None:
    _follow(bench, sandbox)
    draft_board.sandbox, draft_board.fault, draft_board.is_set_by_bots = sandbox, None, False


def _with_key(scenario: dict[str, Any], key: str, value: object) -> dict[str, Any]:
    return scenario | {next((written for written in scenario if fold(written) == key), key): value}


def _keep(bench: Bench, scenarios: list[Any]) -> None:
    bench.put(scenarios=scenarios or None)


def _laid_out(sandbox: Sandbox, message: Message) -> dict[str, Any]:
    assert sandbox.match is not None
    piece = {"card": str(message["numbers"]).strip() or message["card"], "owner": message["owner"]}
    piece |= {"hidden": True} if message.get("side") == "down" else {}
    # What the rules do before the first play would otherwise be done again at each click.
    is_as_laid = sandbox.is_laid_out and not sandbox.match.moves and bool(sandbox.match.events)
    played: dict[str, Any] = {} if is_as_laid else {"dice": []} | layout_of(sandbox.match)
    layout = sandbox.layout | played
    waiting = {cell: sandbox.layout["board"][cell] for cell in sandbox.set_aside}
    board, hands = layout.get("board", {}) | waiting, dict(layout["hands"])
    match message["do"]:
        case "lay" if board.pop(message["cell"], None) is None:
            board[message["cell"]] = Line(piece)
        case "hand":
            hands[piece["owner"]] = [piece["card"], *hands[piece["owner"]]]
        case "pile":
            layout["pile"] = [piece["card"], *layout.get("pile", [])]
        case "roll":
            layout["dice"] = [*layout.get("dice", []), int(message["face"])]
        case "unfix":
            layout[message["part"]] = []
        case "turn":
            layout["to_move"] = piece["owner"]
        case "clear":
            return {"players": layout["players"], "hands": hands}
    return {
        key: value
        for key, value in (layout | {"board": board, "hands": hands}).items()
        if value != []
    }
