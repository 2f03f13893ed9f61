"""Colours and shapes. Colour never carries meaning alone: each of the four has its own shape."""

import colorsys
from dataclasses import dataclass
from zlib import crc32

INK = "#111111"
PAPER = "#FFF9EC"
NEUTRAL = "#8C8880"
FRAME = "#3A2A22"
CELL = "#E9DCBF"
ARROW = "#35D07F"
DESTINY = "#33205A"
GOLD = "#F2C14E"
FONT = "'Source Sans', 'Source Sans Pro', 'DejaVu Sans', sans-serif"


@dataclass(frozen=True)
class Look:
    fill: str
    ink: str
    shape: str  # a path around the origin, about 28 across


# Under simulated protanopia, deuteranopia and tritanopia the closest pair is 26 apart (CIEDE2000).
LOOKS = {
    "blue": Look("#0047AB", "#FFFFFF", "M-13.5 0a13.5 13.5 0 1 0 27 0a13.5 13.5 0 1 0-27 0z"),
    "red": Look("#A50F15", "#FFFFFF", "M-12-12h24v24h-24z"),
    "green": Look("#20A87E", INK, "M0-15.5 14.5-4.5 9.5 12.5h-19l-5-17z"),
    "yellow": Look("#FFE433", INK, "M0-16 16 0 0 16-16 0z"),
}


@dataclass(frozen=True)
class Emblem:
    color: str
    icon: str  # a path around the origin, about 20 across


_HILLS = Emblem("#8A5A24", "M-10 7-3-7 2 1 5-3 10 7z")
_DROP = Emblem("#1879B8", "M0-9C3-4 7-1 7 3A7 6.5 0 0 1-7 3C-7-1-3-4 0-9z")
_BIRD = Emblem("#0B8791", "M-11-4C-6-7-2-4 0 0 2-4 6-7 11-4 6-3 2 1 0 7-2 1-6-3-11-4z")
_STAR = Emblem("#8246B5", "M0-9 2.6-3 9-2.5 4.2 1.8 5.6 8 0 4.7-5.6 8-4.2 1.8-9-2.5-2.6-3z")
_FLAME = Emblem(
    "#D2491B", "M1-10C2-5 7-3 7 3A7 6.5 0 0 1-7 3C-7 0-5-2-4-4-3-1-1-1-1-3-1-6-1-8 1-10z"
)
_CRYSTAL = Emblem("#3C8FC9", "M0-10 2-3.5 8.7-5 4 0 8.7 5 2 3.5 0 10-2 3.5-8.7 5-4 0-8.7-5-2-3.5z")
_LEAF = Emblem("#3C8A2E", "M-8 8C-9-3-2-8 8-8 8 2 3 9-8 8z")
_EMBLEMS = {
    word: emblem
    for words, emblem in (
        ("land earth rock mountain terra pedra montanha", _HILLS),
        ("water river sea água agua rio mar", _DROP),
        ("sky air wind céu ceu ar vento", _BIRD),
        ("legend magic lenda magia", _STAR),
        ("fire fogo", _FLAME),
        ("ice snow gelo neve", _CRYSTAL),
        ("forest plant floresta mata planta", _LEAF),
    )
    for word in words.split()
}


def emblem_of(word: str) -> Emblem:
    """A kind and a terrain of the same name look the same. Any word gets a colour of its own."""
    if word in _EMBLEMS:
        return _EMBLEMS[word]
    channels = colorsys.hls_to_rgb(crc32(word.encode()) % 360 / 360, 0.36, 0.6)
    color = "#" + "".join(f"{round(channel * 255):02X}" for channel in channels)
    return Emblem(color, "M0-8 7-4V4L0 8-7 4V-4z")
