"""Colours and shapes. Colour never carries meaning alone: each of the four has its own shape."""

import colorsys
from collections.abc import Iterable
from dataclasses import dataclass
from zlib import crc32

from ..content.models import Category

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
    core: str = ""  # behind the number, where neither black nor white reads well on the fill


# Under simulated protanopia, deuteranopia and tritanopia the closest pair is 26 apart (CIEDE2000).
LOOKS = {
    "blue": Look("#0047AB", "#FFFFFF", "M-13.5 0a13.5 13.5 0 1 0 27 0a13.5 13.5 0 1 0-27 0z"),
    "red": Look("#A50F15", "#FFFFFF", "M-12-12h24v24h-24z"),
    "green": Look("#20A87E", INK, "M0-15.5 14.5-4.5 9.5 12.5h-19l-5-17z", "#B4F2D6"),
    "yellow": Look("#FFE433", INK, "M0-16 16 0 0 16-16 0z"),
}


def hue_for(word: str) -> float:
    return crc32(word.encode()) % 360 / 360


def of_hue(hue: float, lightness: float, saturation: float) -> str:
    return "#" + "".join(
        f"{round(level * 255):02X}" for level in colorsys.hls_to_rgb(hue, lightness, saturation)
    )


def _levels(color: str) -> bytes:
    return bytes.fromhex(
        color[1:] if len(color) == 7 else "".join(digit * 2 for digit in color[1:])
    )


def tinted(color: str, share: float, ground: str = PAPER) -> str:
    """The ground with this share of a colour in it."""
    pairs = zip(_levels(color), _levels(ground), strict=True)
    return "#" + "".join(f"{round(share * top + (1 - share) * below):02X}" for top, below in pairs)


def ink_on(color: str) -> str:
    red, green, blue = _levels(color)
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else "#FFFFFF"


def color_of(word: str, category: Category) -> str:
    """Of a kind or a terrain. One that declares none gets its own."""
    return category.color or (of_hue(hue_for(word), 0.36, 0.55) if word else "#6B5D4F")


def unlike(colors: Iterable[str]) -> str:
    """A colour whose hue is as far as can be from theirs."""
    hues = [colorsys.rgb_to_hls(*_levels(color))[0] for color in colors]

    def distance(hue: float) -> float:
        return min((abs((hue - other + 0.5) % 1 - 0.5) for other in hues), default=0)

    return of_hue(max((step / 72 for step in range(72)), key=distance), 0.36, 0.55)
