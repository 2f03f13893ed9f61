"""The board: its pieces, how the last move plays out on it, and what the next could do."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any
from zlib import crc32

from markupsafe import Markup

from ... import grid
from ...bots.previews import Preview, Previewer
from ...content.models import Destiny, color_name
from ...content.pictures import CLOSE_UP_PIXELS, picture_url
from ...content.setup.rulebook import Rulebook
from ...content.setup.texts import card_text, terrain_text
from ...drawing.board import BoardDrawing
from ...drawing.cards import SIZE, draw_printed_card, standalone
from ...drawing.destinies import draw_destiny
from ...drawing.markup import joined, tag
from ...drawing.palette import ARROW, GOLD
from ...engine.animation_steps import steps_of
from ...engine.events import Event
from ...engine.match import (
    Match,
    forbidden_cells,
    history,
    setup_of,
    sight_of,
    turn_state_of,
)
from ...engine.moves import Move
from ...engine.views import FACE_DOWN, free_areas, scene_of
from ...i18n import _, all_of, current_language
from ...language.words.word import Trait
from ..ui.html import box, sent
from .explaining import in_its_words, silence_of
from .perspective import Perspective

# Under very costly rules, trying every cell ahead would keep the table waiting.
_PREVIEW_BUDGET = 3_000_000
_STEPS_OF_A_RUN = 400
_MOST_STEPS_SHOWN = 40
_MOST_PUSHES_TOLD = 4


def destiny_text(rulebook: Rulebook, destiny: Destiny) -> str:
    return _destiny_text(rulebook, destiny, current_language())


@lru_cache(maxsize=256)
def _destiny_text(rulebook: Rulebook, destiny: Destiny, language: str) -> str:
    return card_text(destiny, rulebook.rules_under(destiny))


def destiny_picture(workspace: Path, rulebook: Rulebook, destiny: Destiny) -> Markup:
    drawing = draw_destiny(destiny, rulebook, picture_url(workspace, destiny.art, CLOSE_UP_PIXELS))
    return standalone(drawing, f"{destiny.name}: {destiny_text(rulebook, destiny)}")


def drawing_of(workspace: Path, match: Match) -> BoardDrawing:
    program, destiny = turn_state_of(match).program, match.destiny
    return BoardDrawing(
        setup_of(match).rulebook.board,
        destiny,
        free_areas(program),
        Trait.RESHAPES in program.rule_set.traits,
        program.rule_set.counters,
        picture_url(workspace, destiny.art) if destiny else "",
    )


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
        self.sight = self.beat.sight if self.beat else seen.sight
        self.match, self.scene = self.sight.match, (self.beat or self.sight).scene
        self.rulebook = setup_of(self.match).rulebook
        self.drawing = drawing_of(seen.workspace, self.match)
        self.question = turn_state_of(self.match).question
        is_placing = seen.may_move and not self.question and not self.match.offer
        hand = self.match.hands[seen.viewer] if is_placing and seen.viewer else ()
        self.card = next((card for card in hand if card.id == seen.viewing.card), None)
        self.forbidden = {
            cell: _("Not here. {why}", why=in_its_words(self.match, self.sight.telling(rule)))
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
                drawing.step_marks(self.beat.events)
                if self.beat
                else drawing.ability_marks(self._recent_events()),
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
        for beat in (
            steps_of(self.sight)[:_MOST_STEPS_SHOWN]
            if not self.beat and self.match.previous
            else ()
        ):
            then = self.drawing.pieces(beat.scene, self.seen.picture_of)
            differing = {
                c: then.get(c, "") for c in {*then, *pieces} if then.get(c) != pieces.get(c)
            }
            marks = self.drawing.step_marks(beat.events)
            beats.append({"pieces": differing, "marks": marks, "slides": self._slides(beat.events)})
        return {
            "key": f"{_key(self.match)} {self.seen.viewing.step if self.beat else ''}",
            "after": self.match.previous and f"{_key(self.match.previous)} ",
            "pieces": pieces,
            "beats": beats,
            "previews": dict(self._previews()),
            "peeks": self._peeks(),
            "awaitsBot": self.seen.awaits_bot and not self.beat,
        }

    def _slides(self, events: Sequence[Event]) -> dict[str, list[int]]:
        """For each cell that a card went to, how far off it began."""
        began: dict[str, str] = {}
        for event in events:
            if event.kind in ("move", "swap", "push"):
                one, other = began.pop(event.cell, event.cell), began.pop(event.other, event.other)
                began[event.other] = one
                if event.kind == "swap":
                    began[event.cell] = other
        corners = self.drawing.corners
        return {
            cell: [there - here for there, here in zip(corners[start], corners[cell], strict=True)]
            for cell, start in began.items()
        }

    def _peeks(self) -> dict[str, Markup]:
        """The whole face of each card in sight that has something to read."""
        seen = self.seen
        hands = self.match.hands if seen.reveals_hands else self.match.view(seen.viewer).hands
        cards = [
            *(laid.card for laid in self.scene.board.values()),
            *(c for hand in hands.values() for c in hand or ()),
        ]
        return {
            card.id: standalone(
                draw_printed_card(
                    card,
                    seen.picture_of(card),
                    seen.ability_of(card, keeps_bold=True),
                    self.rulebook.deck,
                ),
                card.name,
            )
            for card in dict.fromkeys(cards)
            if card.rules.text or card.text
        }

    def _recent_events(self) -> Iterator[Event]:
        """Since the last card was played."""
        for moment in reversed(history(self.match)):
            yield from sight_of(moment, self.seen.viewer).events
            if moment.moves and moment.moves[-1].verb == "play":
                return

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
        for cell in self.drawing.corners:
            is_playable = cell not in self.scene.blocked
            label, classes = cell, ("free" if is_playable and cell not in self.scene.board else "")
            if laid := self.scene.board.get(cell):
                owner = color_name(laid.owner) if laid.owner else _("nobody")
                face = (
                    [laid.card.name, owner, " ".join(map(str, laid.values))]
                    if laid.card is not FACE_DOWN
                    else [owner]
                )
                if laid.boost:
                    face.append(_("boost {amount:+}", amount=laid.boost))
                face += [_("face down")] if laid.hidden else []
                ability = (
                    f"{silence_of(cell, laid)}."
                    if laid.silenced_by
                    else self.seen.ability_of(laid.card)
                )
                label = f"{cell}: {', '.join(face)}\n{ability}".strip()
            elif cell in self.forbidden:
                label, classes = f"{cell}: {self.forbidden[cell]}", "free forbidden"
            elif terrain := self.rulebook.board.terrain.get(min(grid.parse_range(cell))):
                text = terrain_text(terrain, turn_state_of(self.match).program.rule_set)
                label = f"{cell}: {self.rulebook.board.terrain_name(terrain)}\n{text}".strip()
            is_destiny = cell == self.scene.destiny_cell and not self.seen.is_compact
            command = self.seen.cell_command and is_playable
            message = sent(self.seen.cell_command, cell=cell) if command else None
            yield cell_target(
                self.drawing,
                cell,
                label,
                classes,
                data_move=choices.get(cell),
                data_send=message,
                data_peek=laid and laid.card.id,
                data_opens="destiny" if is_destiny and cell not in choices else None,
            )

    def _draft(self) -> Markup | None:
        cards = [
            tag("button", picture, data_move=Move("remove", destiny.id))
            if self.seen.may_move
            else box("", picture)
            for destiny in self.match.offer
            for picture in [destiny_picture(self.seen.workspace, self.rulebook, destiny)]
        ]
        return box("offer", *cards) if cards else None

    def _previews(self) -> Iterator[tuple[str, dict[str, str]]]:
        if not self.seen.may_move or not (self.card or self.question):
            return
        moves = [m for m in self.match.legal_moves if not self.card or m.subject == self.card.id]
        work = turn_state_of(self.match).program.work_per_turn
        if moves and work * len(moves) <= _PREVIEW_BUDGET:
            previewer = Previewer(
                self.match, _PREVIEW_BUDGET // 2 // (len(moves) * (work + _STEPS_OF_A_RUN))
            )
            yield from ((str(move), self._preview(move, previewer.of(move))) for move in moves)
        for cell, reason in self.forbidden.items():
            yield str(Move("play", self.seen.viewing.card, cell)), {"words": reason}

    def _preview(self, move: Move, preview: Preview) -> dict[str, str]:
        cell = move.cell if move.verb == "play" else self.question.cell if self.question else ""
        program, unseen = preview.after.program, self.sight.unseen
        events, marks = [event.without(unseen) for event in preview.events], []
        turned = [
            event._after
            for event in takewhile(lambda e: e.kind in ("place", "face", "rotate"), preview.events)
        ]
        if move.verb in ("play", "face") and turned and turned[-1]:
            piece = self.drawing.piece(
                scene_of(program, turned[-1], unseen), cell, self.seen.picture_of
            )
            marks.append(self.drawing.at(cell, piece, class_="ghost"))
        if preview.chances is None:
            won = list(
                dict.fromkeys(
                    event.other or event.cell for event in events if event.kind == "capture"
                )
            )
            words = ([_("Captures {cells}.", cells=all_of(won))] if won else []) + (
                [_("A choice follows.")] if preview.after.question else []
            )
            words += [f"{event}." for event in events if event.kind == "push"][:_MOST_PUSHES_TOLD]
            marks.append(self.drawing.duel_marks(events, rings=True))
        else:
            odds = {
                at: _percent(chance, preview.is_exact) for at, chance in preview.chances.items()
            }
            words = (
                [_("Chance to capture: {cells}.", cells=all_of(f"{at} {odds[at]}" for at in odds))]
                if odds
                else []
            )
            marks += (self.drawing.ring(at, ARROW, label) for at, label in odds.items())
        nothing = _("Captures nothing.") if preview.is_exact else _("A capture is unlikely.")
        return {"marks": joined(marks), "words": " ".join(words) or nothing}


def _percent(chance: float, is_exact: bool) -> str:
    return f"{chance:.0%}" if is_exact else f"≈{max(1, round(20 * chance)) * 5}%"


def _key(match: Match) -> str:
    """It goes to the browser, so it is made of nothing secret."""
    return f"{len(match.moves)} {crc32(repr([(move.verb, move.cell) for move in match.moves]).encode())}"
