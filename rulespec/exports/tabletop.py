"""A saved object for Tabletop Simulator, and the pictures that it names."""

import io
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from math import ceil, isqrt
from typing import Any
from urllib.parse import unquote

from markupsafe import Markup
from PIL import Image

from .. import grid
from ..drawing.board import BoardDrawing
from ..drawing.cards import SIZE
from ..drawing.markup import moved, svg, tag
from ..drawing.palette import FONT, FRAME, PAPER
from ..drawing.pieces import draw_scoreboard, scoreboard_size
from ..errors import Mistake, quoted, refusal
from ..i18n import _
from .equipment import dice_needed
from .how_to_play import how_to_play, title_of
from .kit import Kit
from .paper import Face
from .printing import backs, card_faces, destiny_faces, square, tokens
from .rendering import to_pngs

SAVED_OBJECT = "saved-object.json"
Data = dict[str, Any]

_SLOT_PIXELS, _SHEET_SIDE = 585, 7
_BOARD_PIXELS, _TOKEN_PIXELS = 2048, 256
# A tile is 2 units wide at scale 1, and a square card about this many.
_CARD_UNITS = 3.06
_SQUARE_TILE, _ROUND_TILE = 0, 2
_DICE_IN_THE_GAME = (4, 6, 8, 10, 12, 20)
_BBCODE = re.compile(
    r"\[(?=/?(?:[biusc-]|sub|sup|url[^\]]*|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\])", re.IGNORECASE
)


def _literal(text: str) -> str:
    """The game reads `[b]` as bold, unless something invisible parts it."""
    return _BBCODE.sub("[\u200b", text)


@dataclass(frozen=True)
class _Card:
    name: str
    description: str
    face: Face
    copies: int = 1


@dataclass
class _Box:
    base_url: str
    files: dict[str, bytes] = field(default_factory=dict)
    objects: int = 0
    sheets: int = 0

    def picture(self, name: str, page: Markup, width: int, height: int) -> str:
        output = io.BytesIO()
        Image.open(io.BytesIO(to_pngs([page], width, height)[0])).convert("RGB").save(output, "PNG")
        file = f"{name}-{sha256(output.getvalue()).hexdigest()[:12]}.png"
        self.files[file] = output.getvalue()
        return f"{self.base_url.rstrip('/')}/{file}"

    def thing(
        self, kind: str, name: str, x: float, z: float, scale: float = 1, **keys: Any
    ) -> Data:
        self.objects += 1
        transform = {"posX": x, "posY": 1, "posZ": z, "rotX": 0, "rotY": 180, "rotZ": 0}
        transform |= {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
        guid = f"{0x4EAD00 + self.objects:06x}"
        return {
            "Name": kind,
            "GUID": guid,
            "Nickname": _literal(name),
            "Transform": transform,
            **keys,
        }

    def tile(
        self, name: str, url: str, shape: int, x: float, z: float, scale: float, **keys: Any
    ) -> Data:
        tile = {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        image = {"ImageURL": url, "ImageSecondaryURL": url, "CustomTile": tile}
        return self.thing("Custom_Tile", name, x, z, scale, CustomImage=image, **keys)

    def sheet(self, faces: Sequence[Face], back_url: str) -> Data:
        columns = 1 if len(faces) == 1 else isqrt(len(faces) - 1) + 1
        rows = 1 if len(faces) == 1 else max(2, ceil(len(faces) / columns))
        slots = (
            moved(
                slot % columns * SIZE,
                slot // columns * SIZE,
                tag("rect", width=SIZE, height=SIZE, fill=face.ground),
                face.drawing,
            )
            for slot, face in enumerate(faces)
        )
        page = svg(columns * SIZE, rows * SIZE, *slots, font_family=FONT)
        url = self.picture("sheet", page, columns * _SLOT_PIXELS, rows * _SLOT_PIXELS)
        return {
            "FaceURL": url,
            "BackURL": back_url,
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
            "Type": 0,
        }

    def deck(self, name: str, cards: Sequence[_Card], back: Face, x: float, z: float) -> Data:
        back_url = self.picture("back", square(back), _SLOT_PIXELS, _SLOT_PIXELS)
        sheets: Data = {}
        pile = []
        for first in range(0, len(cards), _SHEET_SIDE**2):
            some = cards[first : first + _SHEET_SIDE**2]
            self.sheets += 1
            sheet = {str(self.sheets): self.sheet([card.face for card in some], back_url)}
            sheets |= sheet
            for slot, card in enumerate(some):
                keys = {"CardID": 100 * self.sheets + slot, "CustomDeck": sheet, "Hands": True}
                keys["Description"] = _literal(card.description)
                pile += [
                    self.thing("Card", card.name, x, z, 1, **keys) for _copy in range(card.copies)
                ]
        if len(pile) == 1:
            return pile[0] | {"Name": "CardCustom"}
        ids = [card["CardID"] for card in pile]
        deck = self.thing(
            "DeckCustom", name, x, z, DeckIDs=ids, CustomDeck=sheets, ContainedObjects=pile
        )
        deck["Transform"]["rotZ"] = 180
        return deck

    def square_tile(self, name: str, drawing: Markup, size: tuple[int, int], ground: str) -> str:
        """Padded to a square, since the game's own stretching would move the snap points."""
        side = max(size)
        centred = moved((side - size[0]) / 2, (side - size[1]) / 2, drawing)
        page = svg(
            side, side, tag("rect", width=side, height=side, fill=ground), centred, font_family=FONT
        )
        return self.picture(name, page, _BOARD_PIXELS, _BOARD_PIXELS)


def _snap_points(drawing: BoardDrawing) -> list[Data]:
    """In the tile's own coordinates, from -1 to 1, where x runs from right to left."""
    width, height = drawing.size
    half = max(width, height) / 2
    corners = (drawing.corners[grid.cell_name(cell)] for cell in sorted(drawing.board.playable))
    return [
        {
            "Position": {
                "x": round((width / 2 - left - SIZE / 2) / half, 4),
                "y": 0.1,
                "z": round((top + SIZE / 2 - height / 2) / half, 4),
            }
        }
        for left, top in corners
    ]


def base_address(given: str) -> str:
    """A web address stays as it is. The game takes a local folder's path raw, after `file:///`."""
    given = given.strip().strip('"')
    if given.lower().startswith("file:"):
        return "file:///" + unquote(given[len("file:") :]).lstrip("/")
    if re.match(r"/|[a-z]:[\\/]", given, re.IGNORECASE):
        return "file:///" + given.replace("\\", "/").lstrip("/")
    if not re.match(r"https?://[^/\s]", given, re.IGNORECASE):
        raise refusal(
            _(
                "{url} is not a folder's whole path, or an address that begins with `https://`.",
                url=quoted(given),
            )
        )
    return given


def _stand_in_for(faces: int) -> int:
    return next((die for die in _DICE_IN_THE_GAME if die >= faces), 10)


def dice_warnings(kit: Kit) -> list[Mistake]:
    """What to roll in place of each die that the game lacks."""
    told = []
    for faces in dice_needed(kit):
        if faces > _DICE_IN_THE_GAME[-1]:
            advice = _(
                "Tabletop Simulator has no die of {faces} faces. Roll the one of 10 twice, for tens and units, and roll again past {faces}.",
                faces=faces,
            )
        elif faces not in _DICE_IN_THE_GAME:
            advice = _(
                "Tabletop Simulator has no die of {faces} faces. Roll the one of {other}, and roll again past {faces}.",
                faces=faces,
                other=_stand_in_for(faces),
            )
        else:
            continue
        told.append(Mistake(advice, is_warning=True))
    return told


def tabletop_files(kit: Kit, base_url: str) -> dict[str, bytes]:
    """The folder's files by name. `base_url` is where its pictures will be found."""
    box, title = _Box(base_address(base_url)), title_of(kit)
    half = max(kit.board.size) / SIZE * _CARD_UNITS / 2
    faces, (card_back, destiny_back) = card_faces(kit), backs(kit)
    cards = [
        _Card(
            card.name,
            kit.ability_of(card) or card.kind_name,
            faces[card.id],
            kit.copies[card.id],
        )
        for card in kit.cards
    ]
    book = how_to_play(kit)
    sections = ["\n".join([heading, *lines]) for heading, lines in book.sections.items()]
    warnings = [warning.message for warning in dice_warnings(kit)]
    rules = "\n\n".join(filter(None, [book.introduction, *sections, book.credits, *warnings]))
    objects = []
    if kit.has_new_board:
        url, points = (
            box.square_tile("board", kit.board.ground(), kit.board.size, FRAME),
            _snap_points(kit.board),
        )
        objects.append(
            box.tile(title, url, _SQUARE_TILE, 0, 0, half, Locked=True, AttachedSnapPoints=points)
        )
    objects += [box.deck(kit.deck.name, cards, card_back, -half - 3, -3)] if cards else []
    if kit.has_new_scoreboard:
        tracks = kit.laps, kit.rounds_to_track
        url = box.square_tile(
            "scoreboard", draw_scoreboard(*tracks), scoreboard_size(*tracks), PAPER
        )
        objects.append(box.tile(_("Scoreboard"), url, _SQUARE_TILE, half + 6, 4, 5, Locked=True))
    objects.append(box.thing("Notecard", title, -half - 5, 7, Description=_literal(rules)))
    if kit.has_new_board and (playoff := kit.playoff_board):
        url = box.square_tile("playoff", playoff.ground(), playoff.size, FRAME)
        reach = max(playoff.size) / SIZE * _CARD_UNITS / 2
        points = _snap_points(playoff)
        objects.append(
            box.tile(
                _("Playoff"),
                url,
                _SQUARE_TILE,
                0,
                half + reach + 1,
                reach,
                AttachedSnapPoints=points,
            )
        )
    if kit.new_destinies:
        faces = destiny_faces(kit)
        destinies = [_Card(d.name, kit.text_of(d), faces[d.id]) for d in kit.new_destinies]
        objects.append(box.deck(_("Destinies"), destinies, destiny_back, -half - 3, 1.5))
    for number, (name, (drawing, _count)) in enumerate(tokens(kit).items()):
        url = box.picture("token", square(Face(drawing, "#FFF")), _TOKEN_PIXELS, _TOKEN_PIXELS)
        x, z = half + 2.5 + number % 4 * 2.4, -3 - number // 4 * 2.4
        token = box.tile(name, url, _ROUND_TILE, x, z, 0.4)
        objects.append(box.thing("Infinite_Bag", name, x, z, 0.6, ContainedObjects=[token]))
    dice = [
        _stand_in_for(faces) for faces, count in dice_needed(kit).items() for _die in range(count)
    ]
    objects += (
        box.thing(f"Die_{faces}", f"d{faces}", -half - 3 - number % 3 * 1.5, -7 - number // 3 * 1.5)
        for number, faces in enumerate(dice)
    )
    saved = {"SaveName": title, "ObjectStates": objects}
    return box.files | {SAVED_OBJECT: json.dumps(saved, indent=2, ensure_ascii=False).encode()}
