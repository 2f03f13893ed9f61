"""The types of the language's values."""

from enum import Enum, auto


class Type(Enum):
    NUMBER = auto()
    TRUTH = auto()
    TEXT = auto()
    DIRECTION = auto()
    PLAYER = auto()
    CELL = auto()
    DUEL = auto()
    MATCH = auto()
    PLAYERS = auto()
    CELLS = auto()
    DUELS = auto()
    LINES = auto()
    NUMBERS = auto()
    LIST = auto()
    # Stands for what already has a mistake, so that it causes no second one.
    UNKNOWN = auto()


SET_OF = {Type.CELL: Type.CELLS, Type.PLAYER: Type.PLAYERS, Type.DUEL: Type.DUELS}
MEMBER_OF = {whole: member for member, whole in SET_OF.items()}
