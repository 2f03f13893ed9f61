"""Who is looking at a match, and at which part of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ...content.models import Card
from ...content.pictures import card_picture
from ...content.setup.texts import ability_text
from ...engine.animation_steps import AnimationStep, steps_of
from ...engine.compiler import Program
from ...engine.match import Match, history, sight_of, turn_state_of
from ...engine.seeing import Sight
from ...i18n import current_language

Step = tuple[int, int]  # a moment of the match, and a beat of the move that led to it


@lru_cache(maxsize=512)
def _ability_text(card: Card, program: Program, keeps_bold: bool, language: str) -> str:
    return ability_text(card, program.rule_set, keeps_bold=keeps_bold)


@dataclass
class Viewing:
    """What one browser has picked. It lasts until the match moves on."""

    at: object = None
    card: str = ""
    step: Step | None = None
    notice: str = ""
    tone: str = ""
    beside: str = ""  # the form that the notice answers, if it answers one

    match_id: str = ""

    def follow(self, at: object, match_id: str = "") -> None:
        """With a `match_id`, someone who is looking back stays there while others play on."""
        if at == self.at:
            return
        if not match_id or match_id != self.match_id:
            self.step = None
        self.at, self.match_id = at, match_id
        self.card = self.notice = ""

    def tell(self, notice: str, tone: str = "") -> None:
        self.notice, self.tone = notice, tone

    def handle(self, message: Mapping[str, Any]) -> bool:
        """Take a message that only changes what is looked at. False for any other."""
        match message:
            case {"do": "select", "card": str(card)}:
                self.card, self.step = card, None
            case {"do": "step", "to": [int(moment), int(beat)]}:
                self.step = (moment, beat)
            case {"do": "step"}:
                self.step = None
            case _:
                return False
        return True


@dataclass(frozen=True)
class Perspective:
    """Only `viewer`'s hand is drawn, and only they are offered moves."""

    workspace: Path
    match: Match
    viewing: Viewing
    viewer: str | None
    seat_names: Mapping[str, str] = field(default_factory=dict)
    shows_score: bool = True
    is_read_only: bool = False
    is_compact: bool = False
    is_guest: bool = False  # who is shown no code
    awaits_bot: bool = False
    reveals_hands: bool = False  # all of them, when looking back
    # Cells to ring, each with a colour and a few words.
    marked: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    # If given, a click on any cell sends this command, with the cell.
    cell_command: str = ""
    curtain: Markup | None = None
    ending: Markup | None = None
    controls: Markup | None = None
    marking: Markup | None = None  # stays when an earlier turn is looked at
    aside: Markup | None = None

    @property
    def beat(self) -> AnimationStep | None:
        """The beat that the user has stepped back to, if any."""
        if self.viewing.step is None:
            return None
        moments, (moment, index) = history(self.match), self.viewing.step
        beats = (
            steps_of(sight_of(moments[moment], self.viewer)) if 0 <= moment < len(moments) else []
        )
        return beats[index] if 0 <= index < len(beats) else None

    @property
    def may_move(self) -> bool:
        is_mover = self.viewer is not None and self.viewer == self.match.to_move
        return is_mover and not (
            self.is_read_only or self.awaits_bot or self.cell_command or self.beat
        )

    @property
    def sight(self) -> Sight:
        return sight_of(self.match, self.viewer)

    def ability_of(self, card: Card, *, keeps_bold: bool = False) -> str:
        return _ability_text(
            card, turn_state_of(self.match).program, keeps_bold, current_language()
        )

    def picture_of(self, card: Card) -> str:
        return card_picture(self.workspace, card)
