"""Moves, and their text form."""

from collections.abc import Iterable
from dataclasses import dataclass

from .. import grid
from ..content.ids import normal_id
from ..content.models import COLORS
from ..errors import IllegalMove, Mistake, quoted, with_suggestion
from ..i18n import _
from ..language.rule_text import fold

_FORMS = {
    "play": "play CARD CELL",
    "remove": "remove DESTINY",
    "face": "face COLOUR",
    "choose": "choose CELL|COLOUR",
    "discard": "discard CARD",
    "yes": "yes",
    "no": "no",
}


@dataclass(frozen=True)
class Move:
    """One decision. `str(move)` is its text form, such as `play jaguar B2`.

    `subject` is the card to play or discard, the destiny to remove, the colour to point north or
    the player who is chosen.
    """

    verb: str
    subject: str = ""
    cell: str = ""

    def __str__(self) -> str:
        return " ".join(part for part in (self.verb, self.subject, self.cell) if part)


def illegal(message: str) -> IllegalMove:
    return IllegalMove(Mistake(message))


def parse_move(text: str) -> Move:
    verb, *words = [word.strip("\"'") for word in fold(text).split()] or [""]
    if verb not in _FORMS:
        message = _("{text} is not a move.", text=quoted(text))
        raise illegal(with_suggestion(message, verb, _FORMS))
    if verb == "choose" and len(words) == 1 and words[0] in COLORS:
        return Move(verb, words[0])
    cell = words.pop().upper() if words and verb in ("play", "choose") else ""
    has_subject = verb in ("play", "remove", "face", "discard")
    if bool(words) != has_subject or (verb in ("play", "choose") and not grid.coordinates(cell)):
        raise illegal(
            _("Write the move {text} as {form}.", text=quoted(text), form=quoted(_FORMS[verb]))
        )
    subject = normal_id(" ".join(words))
    if verb == "face" and subject not in COLORS:
        message = _("{word} is not a colour.", word=quoted(subject))
        raise illegal(with_suggestion(message, subject, COLORS))
    return Move(verb, subject, cell)


def count_of_plays(moves: Iterable[Move | str]) -> int:
    return sum(str(move).startswith("play ") for move in moves)
