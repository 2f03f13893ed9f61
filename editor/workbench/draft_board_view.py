"""Draws the board beside a draft, with its tools and its scenarios."""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from ...content.store.drafts import Draft
from ...drawing.markup import joined, tag
from ...drawing.palette import GOLD
from ...engine.match import Match, setup_of, turn_state_of
from ...i18n import _, all_of, ngettext
from ...language.tree import Dice
from ...language.words.word import Trait
from ...tables.sandbox import Sandbox
from ...tables.what_if import Comparison
from ..board.perspective import Perspective
from ..board.seats import player_name
from ..board.side_by_side import boards, finding
from ..board.table_view import table_view
from ..site import site
from ..ui.fields import setting
from ..ui.html import box, button, form_mistakes, notice, quiet, sent
from .bench import Bench, show_on_bench
from .draft_board import DraftBoard, catch_up, draft_board_of, handle
from .scenario_list import failed_cells, scenario_list, tally

_PILE_SHOWN = 4
_MOST_FACES_OFFERED = 20


def show_draft_board(draft: Draft, card_id: str = "") -> None:
    draft_board = draft_board_of(draft, card_id)
    show_on_bench(
        draft,
        f"board/{card_id}",
        lambda bench: _board(bench, draft_board),
        lambda bench, message: handle(bench, draft_board, message),
    )


def _board(bench: Bench, draft_board: DraftBoard) -> Markup | dict[str, Any]:
    catch_up(bench, draft_board)
    sandbox, shown, outcomes = draft_board.sandbox, draft_board.shown_scenario, draft_board.outcomes
    if sandbox is None or sandbox.match is None:
        waiting = notice(_("The board appears when the mistakes are mended."))
        return form_mistakes(draft_board.fault.mistakes) if draft_board.fault else waiting
    match, comparison = sandbox.match, draft_board.comparison
    differs = comparison is not None and comparison.first_difference is not None
    changed = comparison.changed_cells() if comparison and differs else set()
    draft_board.viewing.follow(draft_board.moment)
    marked = dict.fromkeys(changed, (GOLD, ""))
    if shown is not None and shown in outcomes:
        marked |= failed_cells(outcomes[shown])
    if not draft_board.viewing.notice:
        draft_board.viewing.tell(*_remark(bench, draft_board, sandbox, bool(changed)))
    is_live = bench.is_sound and not draft_board.fault
    seen = Perspective(
        site().workspace,
        match,
        draft_board.viewing,
        match.to_move,
        is_read_only=not is_live,
        is_compact=True,
        marked=marked,
        cell_command=("lay" if draft_board.is_laying and is_live else ""),
        controls=_controls(bench, match, draft_board.is_laying and is_live, is_live),
    )
    view = table_view(seen)
    scenarios = scenario_list(outcomes, shown) if bench.is_sound else None
    parting = (
        _parting(bench, comparison, sandbox.opening)
        if comparison and (differs or comparison.refused)
        else box("", hidden=True)
    )
    return view | {
        "html": box("stack", _tools(bench, draft_board, match), view["html"], parting, scenarios)
    }


def _parting(bench: Bench, comparison: Comparison, opening: int) -> Markup:
    turn = comparison.first_difference
    titles = (_("Without these rules") if bench.draft.opened is None else _("As saved"), _("Now"))
    both = boards(site().workspace, comparison, -1 if turn is None else turn, titles)
    return tag(
        "details",
        tag("summary", _("Where your changes first matter")),
        box(
            "stack",
            finding(comparison),
            quiet(_("That is one of the plays that bots made to set this board up."))
            if turn and turn <= opening
            else None,
            both,
        ),
        class_="fold",
    )


def _remark(
    bench: Bench, draft_board: DraftBoard, sandbox: Sandbox, has_changed: bool
) -> tuple[str, str]:
    if not bench.is_sound:
        return _("This board shows the last rules that had no mistakes."), "warning"
    if draft_board.fault:
        return _(
            "This position is kept, but does not fit now: {cause}",
            cause=draft_board.fault.mistakes[0].message,
        ), "warning"
    if sandbox.set_aside:
        cells = all_of(sorted(sandbox.set_aside))
        return _(
            "What you laid on {cells} is set aside until there is room for it again.", cells=cells
        ), "warning"
    if refused := len(sandbox.refused):
        return ngettext(
            "These rules do not allow the last {count} play.",
            "These rules do not allow the last {count} plays.",
            refused,
        ), "warning"
    return (
        _("Gold rings mark the cells that your unsaved changes make end differently.")
        if has_changed
        else ""
    ), ""


def _tools(bench: Bench, draft_board: DraftBoard, match: Match) -> Markup:
    modes = (
        button(
            label,
            sent("mode", is_laying=is_laying),
            role="radio",
            aria_checked=str(is_laying == draft_board.is_laying).lower(),
        )
        for label, is_laying in ((_("Try moves"), False), (_("Lay out cards"), True))
    )
    settings = _piece(bench, match, draft_board.card_id) if draft_board.is_laying else []
    if not settings and (opening := draft_board.sandbox and draft_board.sandbox.opening):
        told = ngettext("Bots made the first play.", "Bots made the first {count} plays.", opening)
        settings = [quiet(told), button(_("Start empty"), sent("restart"), "small")]
    elif not settings and draft_board.is_set_by_bots and match.board:
        settings = [
            quiet(_("Bots laid the first cards.")),
            button(_("Start empty"), sent("clear"), "small"),
        ]
    return box(
        "row tools",
        box("row", *modes, role="radiogroup"),
        *settings,
        tally(draft_board.outcomes.values()) if draft_board.outcomes else None,
    )


def _piece(bench: Bench, match: Match, card_id: str) -> list[Markup]:
    deck = bench.rulebook.deck if bench.rulebook else None
    plain = ["-".join([str(number)] * 4) for number in (5, 1, 9)]
    cards = {values: values for values in plain} | {
        card.id: f"{card.name} {'-'.join(map(str, card.values))}"
        for card in (deck.cards if deck else ())
    }
    return [
        setting(_("Card"), "card", card_id or plain[0], cards),
        setting(_("or, as in 8-3-6-2"), "numbers", ""),
        setting(
            _("Owner"),
            "owner",
            match.players[-1],
            {color: player_name(color) for color in match.players},
        ),
        *(
            [setting(_("Side"), "side", "up", {"up": _("Face up"), "down": _("Face down")})]
            if Trait.HIDES in _traits(match)
            else []
        ),
    ]


def _traits(match: Match) -> Trait:
    return turn_state_of(match).program.rule_set.traits


def _luck(match: Match) -> Iterator[Markup]:
    """The ways to fix the pile and the dice, under rules that have them."""
    rules, dice = turn_state_of(match).program.rule_set.rules, setup_of(match).dice
    if Trait.PILE in _traits(match):
        top = ", ".join(card.name for card in match.pile[:_PILE_SHOWN]) + (
            "…" if len(match.pile) > _PILE_SHOWN else ""
        )
        yield box(
            "row luck",
            button(_("Put it on the pile"), sent("pile"), "small", data_repeats=""),
            button(_("Empty the pile"), sent("unfix", part="pile"), "small", enabled=bool(top)),
            quiet(_("From the top: {cards}", cards=top)) if top else None,
        )
    if Trait.DICE in _traits(match):
        faces = max(
            (part.faces for rule in rules for part in rule.walk() if isinstance(part, Dice)),
            default=6,
        )
        shown = (
            range(1, faces + 1)
            if faces <= _MOST_FACES_OFFERED
            else (1, *range(10, faces, 10), faces)
        )
        yield box(
            "row luck",
            quiet(_("Fix the next roll")),
            *(
                button(
                    face,
                    sent("roll", face=face),
                    "small",
                    data_repeats="",
                    aria_label=_("Roll {face}", face=face),
                )
                for face in shown
            ),
            button(_("Free the dice"), sent("unfix", part="dice"), "small", enabled=bool(dice)),
            quiet(_("Fixed rolls: {rolls}", rolls=", ".join(map(str, dice)))) if dice else None,
        )


def _controls(bench: Bench, match: Match, is_laying: bool, is_live: bool) -> Markup:
    if is_laying:
        offered = [
            (_("Put it in the hand"), "hand", True),
            (_("Give them the turn"), "turn", True),
            (_("Clear the board"), "clear", True),
        ]
    else:
        offered = [
            (_("Take back a move"), "undo", is_live and bool(match.moves)),
            (_("Bot move"), "bot move", is_live and not match.finished),
            (_("Play to the end"), "finish", is_live and not match.finished),
            (_("New deal"), "deal", bench.is_sound),
            (_("Keep as a scenario"), "keep", is_live and bool(match.moves)),
        ]
    buttons = (
        button(
            label,
            sent(do),
            "small" + (" primary" if do == "keep" else ""),
            enabled=enabled,
            data_repeats="" if do in ("undo", "bot move") else None,
        )
        for label, do, enabled in offered
    )
    return joined([*buttons, *(_luck(match) if is_laying else ())])
