"""The board: its pieces, how the last move plays out on it, and what the next could do."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from ... import grid
from ...content.models import Destiny, color_name
from ...content.setup.checks import card_text
from ...content.setup.rulebook import Rulebook
from ...drawing.board import BoardDrawing
from ...drawing.cards import SIZE, standalone
from ...drawing.destinies import draw_destiny
from ...drawing.markup import joined, tag
from ...drawing.palette import GOLD
from ...engine.animation_steps import steps_of
from ...engine.events import rule_source
from ...engine.match import Match, forbidden_cells, history, scene_now, setup_of, turn_state_of
from ...engine.moves import Move
from ...engine.views import free_areas
from ...i18n import _, all_of, current_language
from ...language.sentences import describe_rule
from ..ui.html import box, sent
from .perspective import Perspective

# Under very costly rules, trying every cell ahead would keep the table waiting.
_PREVIEW_BUDGET = 3_000_000


def destiny_text(rulebook: Rulebook, destiny: Destiny) -> str:
    return _destiny_text(rulebook, destiny, current_language())


@lru_cache(maxsize=256)
def _destiny_text(rulebook: Rulebook, destiny: Destiny, language: str) -> str:
    return card_text(destiny, rulebook.rules_under(destiny))


def destiny_picture(rulebook: Rulebook, destiny: Destiny) -> Markup:
    text = destiny_text(rulebook, destiny)
    drawing = draw_destiny(destiny.name, destiny.cell, text, rulebook.board.area)
    return standalone(drawing, f"{destiny.name}: {text}")


def cell_target(
    drawing: BoardDrawing, cell: str, label: str, classes: str = "", **attributes: object
) -> Markup:
    """What a click or the keyboard reaches. The arrow keys lead from the first cell to the others."""
    x, y = drawing.corners[cell]
    reached = 0 if cell == next(iter(drawing.corners)) else -1
    square = {"x": x, "y": y, "width": SIZE, "height": SIZE, "rx": 11, "tabindex": reached}
    return tag(
        "rect",
        tag("title", label),
        class_=f"target {classes}",
        role="button",
        data_cell=cell,
        **square,
        **attributes,
    )


class BoardView:
    def __init__(self, seen: Perspective) -> None:
        self.seen, self.beat = seen, seen.beat
        self.match = self.beat.match if self.beat else seen.match
        self.scene = self.beat.scene if self.beat else scene_now(self.match)
        self.rulebook, program = setup_of(self.match).rulebook, turn_state_of(self.match).program
        self.drawing = BoardDrawing(self.rulebook.board, self.match.destiny, free_areas(program))
        self.question = turn_state_of(self.match).question
        is_placing = seen.may_move and not self.question and not self.match.offer
        hand = self.match.hands[seen.viewer] if is_placing and seen.viewer else ()
        self.card = next((card for card in hand if card.id == seen.viewing.card), None)
        self.forbidden = {
            cell: _(
                "Not here. {source}: {rule}",
                source=rule_source(rule),
                rule=describe_rule(rule, program.rule_set),
            )
            for cell, rule in (
                forbidden_cells(self.match, self.card.id) if self.card else {}
            ).items()
        }

    def html(self) -> Markup:
        drawing = self.drawing
        board = drawing.picture(
            tag(
                "g",
                *(
                    drawing.at(cell, data_piece=cell, data_key=cell, data_keep="")
                    for cell in drawing.corners
                ),
            ),
            tag(
                "g",
                *self._rings(),
                self.beat and drawing.duel_marks(self.beat.events),
                class_="step-marks",
            ),
            tag("g", *self._targets()),
            tag("g", class_="beat-marks", data_keep=""),
            tag("g", class_="preview-marks", data_keep=""),
            class_="board",
            role="group",
            aria_label=_("Board"),
        )
        return box("stage", board, self._draft())

    def data(self) -> dict[str, Any]:
        pieces = self.drawing.pieces(self.scene, self.seen.picture_of)
        beats = []
        for beat in steps_of(self.match) if not self.beat and self.match.previous else ():
            then = self.drawing.pieces(beat.scene, self.seen.picture_of)
            differing = {
                c: then.get(c, "") for c in {*then, *pieces} if then.get(c) != pieces.get(c)
            }
            beats.append({"pieces": differing, "marks": self.drawing.duel_marks(beat.events)})
        return {
            "key": f"{_key(self.match)} {self.seen.viewing.step if self.beat else ''}",
            "after": self.match.previous and f"{_key(self.match.previous)} ",
            "pieces": pieces,
            "beats": beats,
            "previews": dict(self._previews()),
            "awaitsBot": self.seen.awaits_bot and not self.beat,
        }

    def _rings(self) -> Iterator[Markup]:
        placed = (
            e.cell
            for moment in reversed(history(self.match))
            for e in moment.events
            if e.kind == "place"
        )
        if last := next(placed, None):
            yield self.drawing.ring(last, "#FFF", class_="last-play")
        if self.question and self.question.cell and not self.beat:
            yield self.drawing.ring(self.question.cell, GOLD)
        for cell, (color, label) in {} if self.beat else self.seen.marked.items():
            if cell in self.drawing.corners:
                yield self.drawing.ring(cell, color, label, class_="marked", data_marked=cell)

    def _targets(self) -> Iterator[Markup]:
        moves = self.match.legal_moves if self.seen.may_move and self.question else ()
        choices = {move.cell: str(move) for move in moves}
        playable = turn_state_of(self.match).program.game.playable
        for number in sorted(self.rulebook.board.area):
            cell, is_playable = grid.cell_name(number), playable >> number & 1
            label, classes = cell, "free" * (is_playable and cell not in self.scene.board)
            if laid := self.scene.board.get(cell):
                owner = color_name(laid.owner) if laid.owner else _("nobody")
                label = f"{cell}: {laid.card.name}, {owner}, {' '.join(map(str, laid.values))}"
            elif cell in self.forbidden:
                label, classes = f"{cell}: {self.forbidden[cell]}", "free forbidden"
            command = self.seen.cell_command and is_playable
            message = sent(self.seen.cell_command, cell=cell) if command else None
            yield cell_target(
                self.drawing, cell, label, classes, data_move=choices.get(cell), data_send=message
            )

    def _draft(self) -> Markup | None:
        cards = [
            tag("button", picture, data_move=Move("remove", destiny.id))
            if self.seen.may_move
            else box("", picture)
            for destiny in self.match.offer
            for picture in [destiny_picture(self.rulebook, destiny)]
        ]
        return box("offer", *cards) if cards else None

    def _previews(self) -> Iterator[tuple[str, dict[str, str]]]:
        if not self.seen.may_move or not (self.card or self.question):
            return
        moves = [m for m in self.match.legal_moves if not self.card or m.subject == self.card.id]
        if turn_state_of(self.match).program.work_per_turn * len(moves) <= _PREVIEW_BUDGET:
            yield from ((str(move), self._preview(move)) for move in moves)
        for cell, reason in self.forbidden.items():
            yield str(Move("play", self.seen.viewing.card, cell)), {"words": reason}

    def _preview(self, move: Move) -> dict[str, str]:
        after = self.match.play(move)
        cell = move.cell if move.verb == "play" else self.question.cell if self.question else ""
        ghost = None
        if move.verb in ("play", "face"):
            piece = self.drawing.piece(steps_of(after)[0].scene, cell, self.seen.picture_of)
            ghost = self.drawing.at(cell, piece, class_="ghost")
        won = list(dict.fromkeys(event.other for event in after.events if event.kind == "capture"))
        words = [_("Captures {cells}.", cells=all_of(won))] if won else []
        if turn_state_of(after).question:
            words.append(_("A choice follows."))
        marks = joined([ghost, self.drawing.duel_marks(after.events, rings=True)])
        return {"marks": marks, "words": " ".join(words) or _("Captures nothing.")}


def _key(match: Match) -> str:
    return f"{id(setup_of(match))} {hash(match.moves)}"
