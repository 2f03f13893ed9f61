"""Cards' pictures, which must lie inside the workspace."""

import base64
import io
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, reduce
from hashlib import sha256
from pathlib import Path, PurePosixPath

from PIL import Image, ImageCms, ImageOps

from ..errors import Mistake, Place, RulespecError, quoted, refusal
from ..i18n import _, current_language
from ..language.rule_text import fold
from .disk import write_atomically
from .models import FOLDERS, MOST_CARDS_IN_A_DECK, Card, Deck, Destiny, Frame
from .source import MEGABYTE, check_size, read_bytes
from .yaml.nodes import Node

LARGEST_PICTURE = 20 * MEGABYTE
# Pillow would run another program to draw EPS.
_FORMATS = {
    suffix: name
    for suffix, name in Image.registered_extensions().items()
    if name in Image.OPEN and name != "EPS"
}
PICTURE_SUFFIXES = tuple(_FORMATS)
# Of what has to be decoded. A JPEG is decoded at no more than the size that is drawn.
_MOST_MEGAPIXELS = 64
_STORED_SIDE = 1024
_LARGEST_SPRITE = 96  # pixels a side, up to which each is drawn as a sharp square
_LONGEST_SHAPE = 3  # times its shorter side; a panorama loses its ends


def picture_path(workspace: Path, art: str) -> Path:
    """`art` is a path from the deck's folder or, failing that, from the workspace."""
    root, names = workspace.resolve(), PurePosixPath(art.replace("\\", "/")).parts
    for home in (root / FOLDERS["deck"], root):
        with suppress(OSError, ValueError):
            path = reduce(_child, names, home)
            if path.is_file() and (path := path.resolve()).is_relative_to(root):
                return path
    raise refusal(_("There is no picture {path} in the workspace.", path=quoted(art)))


def _child(folder: Path, name: str) -> Path:
    """Another computer may have stored the name in another case, or with its accents apart."""
    if (path := folder / name).exists():
        return path
    return _by_folded_name(folder, folder.stat().st_mtime_ns).get(fold(name), path)


@lru_cache(maxsize=64)
def _by_folded_name(folder: Path, modified: int) -> dict[str, Path]:
    return {fold(path.name): path for path in sorted(folder.iterdir())}


def small_picture(data: bytes, name: str, side: int, frame: Frame | None = None) -> bytes:
    """With at most `side` pixels on its shorter side. A `frame` cuts a square from it.

    It is a PNG if it is a sprite or has clear parts, and else a JPEG.
    """
    check_size(len(data), LARGEST_PICTURE, name)
    too_large = _(
        "This picture has more than {limit} megapixels. Make it smaller.", limit=_MOST_MEGAPIXELS
    )
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(
                io.BytesIO(data), formats=[f for f in Image.ID if f in _FORMATS.values()]
            ) as opened,
        ):
            needed = side * (frame or Frame()).zoom // 100
            opened.draft(None, (needed, needed))
            if opened.width * opened.height > _MOST_MEGAPIXELS * 10**6:
                raise refusal(too_large, Place(name))
            is_sprite = max(opened.size) <= _LARGEST_SPRITE
            small = _reduced(opened, side, frame)
    except Image.DecompressionBombError:
        raise refusal(too_large, Place(name)) from None
    except (OSError, ValueError, SyntaxError, EOFError, NotImplementedError):
        message = _("This is no picture that Rulespec can read. Save it as PNG or JPEG.")
        raise refusal(message, Place(name)) from None
    output = io.BytesIO()
    if is_sprite:
        small = ImageOps.scale(small, max(1, side // min(small.size)), Image.Resampling.NEAREST)
    if is_sprite or small.getchannel("A").getextrema() != (255, 255):
        small.save(output, "PNG", icc_profile=None)
    else:
        small.convert("RGB").save(output, "JPEG", quality=88)
    return output.getvalue()


def _format_of(small: bytes) -> str:
    return "png" if small.startswith(b"\x89PNG") else "jpeg"


def _in_screen_colors(picture: Image.Image) -> Image.Image:
    """By its own profile, if it has one that can be read."""
    profile = picture.info.get("icc_profile")
    if profile and picture.mode in ("RGB", "RGBA", "CMYK"):
        with suppress(ImageCms.PyCMSError):
            mode = "RGBA" if picture.mode == "RGBA" else "RGB"
            screen = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                picture, io.BytesIO(profile), screen, outputMode=mode
            )
            picture = converted or picture
    return picture.convert("RGBA")


def _reduced(picture: Image.Image, side: int, frame: Frame | None) -> Image.Image:
    ImageOps.exif_transpose(picture, in_place=True)
    shorter = min(picture.size)
    if frame:
        sides = [max(1, shorter * 100 // frame.zoom)] * 2
    else:
        sides = [min(length, _LONGEST_SHAPE * shorter) for length in picture.size]
    left, top = (
        (whole - part) * place // 100
        for whole, part, place in zip(
            picture.size, sides, ((frame or Frame()).x, (frame or Frame()).y), strict=True
        )
    )
    scale = min(1, side / min(sides))
    width, height = (max(1, round(length * scale)) for length in sides)
    # Roughly first, so that the whole of it is never held in four channels.
    rough = (min(sides[0], 3 * width), min(sides[1], 3 * height))
    picture = picture.resize(
        rough, Image.Resampling.NEAREST, (left, top, left + sides[0], top + sides[1])
    )
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level / 257)
    return _in_screen_colors(picture).resize((width, height))


def add_picture(workspace: Path, data: bytes, name: str) -> str:
    """Store an uploaded picture, and return what a card's `art` should say."""
    picture = small_picture(data, name, _STORED_SIDE)
    art = f"art/{sha256(picture).hexdigest()[:16]}.{_format_of(picture)}"
    write_atomically(workspace / FOLDERS["deck"] / art, picture)
    return art


SCREEN_PIXELS, CLOSE_UP_PIXELS = 160, 480
_known_good: dict[tuple[Path, str], tuple[Path, int]] = {}


@lru_cache(maxsize=MOST_CARDS_IN_A_DECK)
def _drawn(
    path: Path, modified: int, side: int, frame: Frame, language: str
) -> str | RulespecError:
    try:
        picture = small_picture(read_bytes(path, LARGEST_PICTURE), path.name, side, frame)
    except RulespecError as error:
        return error
    return f"data:image/{_format_of(picture)};base64,{base64.b64encode(picture).decode()}"


def _url_or_fault(workspace: Path, art: str, side: int, frame: Frame) -> str | RulespecError:
    try:
        path = picture_path(workspace, art)
        return _drawn(path, path.stat().st_mtime_ns, side, frame, current_language())
    except RulespecError as error:
        return error
    except OSError as error:
        return refusal(_("This file cannot be read: {cause}.", cause=error.strerror))


def picture_url(
    workspace: Path, art: str, side: int = SCREEN_PIXELS, frame: Frame = Frame()
) -> str:
    """The picture for an SVG to embed, or nothing if it cannot be drawn."""
    found = _url_or_fault(workspace, art, side, frame) if art else ""
    return found if isinstance(found, str) else ""


def card_picture(workspace: Path, card: Card, side: int = SCREEN_PIXELS) -> str:
    return picture_url(workspace, card.art, side, card.frame)


def _fault(workspace: Path, art: str, frame: Frame) -> RulespecError | None:
    """A deck is checked at each key, so a picture that was drawn needs only to be unchanged."""
    with suppress(KeyError, OSError):
        path, modified = _known_good[workspace, art]
        if path.stat().st_mtime_ns == modified:
            return None
    if isinstance(found := _url_or_fault(workspace, art, SCREEN_PIXELS, frame), RulespecError):
        return found
    with suppress(RulespecError, OSError):
        path = picture_path(workspace, art)
        _known_good[workspace, art] = path, path.stat().st_mtime_ns
    return None


def undrawn_pictures(workspace: Path, content: Deck | Destiny) -> Iterator[Mistake]:
    """A warning for each card that will be drawn without its picture."""
    if content.node is None:
        return
    pictured: Iterable[tuple[Card | Destiny, Node]] = (
        zip(content.own_cards, content.node.items("cards"), strict=False)
        if isinstance(content, Deck)
        else [(content, content.node)]
    )
    home = workspace.absolute()
    back = content.node.child("back")
    if back and back.value and (found := _fault(home, back.value, Frame())):
        message = _("The cards' back is drawn without its picture.")
        yield back.mistake(f"{message} {found.mistakes[0].message}", is_warning=True)
    for card, node in pictured:
        frame = card.frame if isinstance(card, Card) else Frame()
        if node.get("art") and (found := _fault(home, card.art, frame)):
            message = _(
                "{card} is drawn without its picture {path}.",
                card=quoted(card.name),
                path=quoted(card.art),
            )
            yield node.value["art"].mistake(
                f"{message} {found.mistakes[0].message}", is_warning=True
            )
