"""The print-and-play PDF, and single cards as pictures."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace

from markupsafe import Markup
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from ..content.ids import file_stem
from ..content.models import COLORS
from ..drawing.cards import SIZE
from ..drawing.icons import credit
from ..drawing.markup import moved, svg, tag
from ..drawing.palette import DESTINY, FONT
from ..drawing.pieces import draw_back, draw_marker, draw_scoreboard, draw_token, scoreboard_size
from ..errors import quoted, refusal, with_suggestion
from ..i18n import _
from .equipment import markers_needed
from .how_to_play import HowToPlay, how_to_play
from .kit import Kit
from .paper import MARGIN, Face, Layout
from .rendering import MILLIMETRES_PER_INCH, to_pdf, to_pngs
from .swaps import swap_notes

_PNG_PIXELS = 750
_COUNTER_TOKENS = {1: 20, 5: 6, -1: 4}
_ONE_COUNTERS_TOKENS = {1: 4, 5: 4, -1: 2}


def card_faces(kit: Kit, *, low_ink: bool = False) -> dict[str, Face]:
    return {card.id: kit.card_face(card, low_ink=low_ink) for card in kit.cards}


def destiny_faces(kit: Kit, *, low_ink: bool = False) -> dict[str, Face]:
    return {d.id: kit.destiny_face(d, low_ink=low_ink) for d in kit.new_destinies}


def backs(kit: Kit, *, low_ink: bool = False) -> tuple[Face, Face]:
    """Of the cards, and of the destinies."""
    return (
        kit.card_back(low_ink=low_ink),
        Face(draw_back(_("Destiny"), low_ink=low_ink), "#FFF" if low_ink else DESTINY),
    )


def tokens(kit: Kit, *, low_ink: bool = False) -> dict[str, tuple[Markup, int]]:
    """Each pin and counter that the rules call for, by name, and how many of it."""
    found = {
        # More than the pins, for the scoreboard and its laps.
        _("Pin: {color}", color=_(color)): (
            draw_marker(color, low_ink=low_ink),
            kit.pins_for_each_color + 1 + (len(kit.laps) > 1),
        )
        for color in COLORS
        if kit.earlier is None
        or kit.pins_for_each_color > kit.earlier.pins_for_each_color
        or kit.has_new_scoreboard
    }
    for marker in markers_needed(kit):
        found[f"{marker.name} {marker.sign}"] = draw_token(marker.sign, marker.name), marker.count
    for counter in kit.counters:
        is_single = counter in kit.counters_on_the_match
        for amount, count in (_ONE_COUNTERS_TOKENS if is_single else _COUNTER_TOKENS).items():
            found[f"{counter} {amount:+}"] = (
                draw_token(f"{amount:+}".replace("-", "−"), counter),
                count,
            )
    old = tokens(kit.earlier) if kit.earlier else {}
    fewer = {
        name: (drawing, count - old.get(name, (None, 0))[1])
        for name, (drawing, count) in found.items()
    }
    return {name: token for name, token in fewer.items() if token[1] > 0}


def print_and_play(kit: Kit, layout: Layout) -> bytes:
    cards, low_ink = card_faces(kit, low_ink=layout.low_ink), layout.low_ink
    card_back, destiny_back = backs(kit, low_ink=low_ink)
    faces = [cards[card_id] for card_id, count in kit.copies.items() for _copy in range(count)]
    destinies = list(destiny_faces(kit, low_ink=low_ink).values())
    # A sheet has one back, so the two kinds share a sheet only when none is printed.
    piles = (
        [(faces, card_back), (destinies, destiny_back)]
        if layout.backs
        else [(faces + destinies, card_back)]
    )
    pages = [page for pile, back in piles for page in layout.card_pages(pile, back)]
    boards = list(layout.board_pages(kit.board, _("Board"))) if kit.has_new_board else []
    boards += (
        layout.board_pages(kit.playoff_board, _("Playoff")) if boards and kit.playoff_board else ()
    )
    for page in (*boards, *_scoreboard_and_tokens(kit, layout)):
        # Printed on both sides, these must not share a sheet.
        pages += [page, layout.page()] if layout.backs else [page]
    return to_pdf(pages, layout.size, _sheet(kit))


def _sheet(kit: Kit) -> HowToPlay:
    book = how_to_play(kit)
    if kit.earlier is None:
        return book
    title, notes = _("The cards that you already have"), list(swap_notes(kit))
    if kit.since:
        title = _("Since {version}", version=kit.since)
        if book == how_to_play(kit.earlier):
            notes.append(_("The sheet of rules stays as it is."))
            return HowToPlay(book.title, {title: notes}, credits=book.credits)
        notes.append(_("This sheet of rules replaces the old one."))
    return replace(book, sections={title: notes, **book.sections})


def _scoreboard_and_tokens(kit: Kit, layout: Layout) -> Iterator[Markup]:
    tracks = kit.laps, kit.rounds_to_track
    width, height = scoreboard_size(*tracks)
    scale = (layout.size[0] - 2 * MARGIN) / width
    scoreboard = tag(
        "g", draw_scoreboard(*tracks), transform=f"translate({MARGIN} {MARGIN}) scale({scale})"
    )
    every = [
        token
        for token, count in tokens(kit, low_ink=layout.low_ink).values()
        for _n in range(count)
    ]
    if not kit.has_new_scoreboard:
        return layout.token_pages(every, MARGIN, Markup())
    return layout.token_pages(every, 2 * MARGIN + height * scale, scoreboard)


def square(face: Face, bleed: float = 0) -> Markup:
    """`bleed` is in the card's own units."""
    side = SIZE + 2 * bleed
    return svg(
        side,
        side,
        tag("rect", width=side, height=side, fill=face.ground),
        face.bleeding(0, side) if bleed else None,
        moved(bleed, bleed, face.drawing),
        font_family=FONT,
    )


def picture_name(card_id: str) -> str:
    return f"{file_stem(card_id.replace(':', '_'))}.png"


def picture_faces(kit: Kit, layout: Layout, only: str | None = None) -> dict[str, Face]:
    """By file name: every card and destiny, or the one with this id."""
    low_ink = layout.low_ink
    groups = {"": card_faces(kit, low_ink=low_ink), "destiny-": destiny_faces(kit, low_ink=low_ink)}
    faces = {
        picture_name(prefix + name): face
        for prefix, group in groups.items()
        for name, face in group.items()
        if only in (None, name)
    }
    if only and not faces:
        known = [name for group in groups.values() for name in group]
        raise refusal(with_suggestion(_("There is no card {id}.", id=quoted(only)), only, known))
    names = ("back.card.png", "back.destiny.png")
    pairs = zip(names, backs(kit, low_ink=low_ink), groups.values(), strict=True)
    return faces | {name: back for name, back, group in pairs if layout.backs and group}


def to_pictures(faces: Iterable[Face], layout: Layout) -> list[bytes]:
    dpi = layout.dpi or _PNG_PIXELS * MILLIMETRES_PER_INCH / layout.card_size
    pixels = round((layout.card_size + 2 * layout.bleed) * dpi / MILLIMETRES_PER_INCH)
    pages = [square(face, SIZE * layout.bleed / layout.card_size) for face in faces]
    return [_labelled(png, dpi) for png in to_pngs(pages, pixels, pixels, dpi)] if pages else []


def _labelled(png: bytes, dpi: float) -> bytes:
    """With its size on paper and the icons' credit, which a file that travels alone needs."""
    labels, output = PngInfo(), io.BytesIO()
    labels.add_text("Copyright", credit())
    Image.open(io.BytesIO(png)).save(
        output, "PNG", dpi=(dpi, dpi), pnginfo=labels, compress_level=3
    )
    return output.getvalue()


def card_pictures(kit: Kit, layout: Layout, only: str | None = None) -> dict[str, bytes]:
    faces = picture_faces(kit, layout, only)
    pictures = dict(zip(faces, to_pictures(faces.values(), layout), strict=True))
    return pictures if only else pictures | {"credits.txt": f"{credit()}\n".encode()}
