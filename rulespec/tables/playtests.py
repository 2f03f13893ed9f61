"""What is told of a stored match without playing it again: who played, and what they said."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Literal

from ..engine.match import setup_of
from ..engine.moves import count_of_plays
from ..i18n import LANGUAGES, _, speaking
from .room import Room
from .seats import PERSON
from .table import Table


@dataclass(frozen=True)
class SeatResult:
    color: str
    name: str | None  # None for a bot
    score: int
    win_share: float
    had_bot: bool = False  # for some of a person's moves

    @property
    def player(self) -> str:
        """At one screen a person has no name."""
        return _("Bot") if self.name is None else self.name or _("Person")


@dataclass(frozen=True)
class Note:
    name: str
    rating: int | None
    text: str
    about: tuple[str, ...] = ()  # such as `card/jaguar`, beside what its text names


@dataclass(frozen=True)
class MarkedTurn:
    """A guest's word on the moment after these moves, which may since have been taken back."""

    name: str
    moves: tuple[str, ...]
    text: str

    @property
    def label(self) -> str:
        return play_label(count_of_plays(self.moves))


def play_label(number: int) -> str:
    """Every page numbers turns by the cards played, and leaves out the draft and the answers."""
    return _("Play {number}", number=number) if number else _("Before the first play")


@dataclass(frozen=True)
class Playtest:
    id: str
    room: str
    played_at: datetime
    title: str
    rules_version: str
    plays: int
    seats: list[SeatResult]
    notes: list[Note]
    marks: list[MarkedTurn]
    ids: Mapping[str, str]  # of its variant, deck and destiny
    is_playoff: bool
    is_finished: bool
    is_live: bool  # still on its table, so its hands are secret
    where: Literal["shared", "screen", "paper"] = "shared"
    version: str = ""  # of the game, as a session on paper was entered

    @property
    def is_among_people(self) -> bool:
        return all(seat.name is not None and not seat.had_bot for seat in self.seats)


def seat_results(room: Room) -> list[SeatResult]:
    match, results = room.table.match, []
    for color in match.players:
        players = room.players_of(color)
        name = " + ".join(guest.name for guest in players if guest) or None
        share = 1 / len(match.winners) if color in match.winners else 0.0
        had_bot = name is not None and None in players
        if not room.is_shared and room.table.seats[color] == PERSON:
            name = ""
        results.append(SeatResult(color, name, match.scores[color], share, had_bot))
    return results


def summary_of(table: Table, seats: Sequence[SeatResult], is_playoff: bool) -> dict[str, Any]:
    match, titles = table.match, {}
    rulebook = setup_of(match).rulebook
    for language in LANGUAGES:
        with speaking(language):
            titles[language] = setup_of(match).title_under(match.destiny)
    return {
        "titles": titles,
        "variant": rulebook.variant.id,
        "deck": rulebook.deck.id if rulebook.deck else "",
        "plays": count_of_plays(match.moves),
        "is_playoff": is_playoff,
        "seats": [asdict(seat) for seat in seats],
    }
