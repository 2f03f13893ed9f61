"""Cards' pictures, which must lie inside the workspace."""

import base64
import io
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from PIL import Image, ImageOps

from ..errors import Place, RulespecError, quoted, refusal
from ..i18n import _
from .models import FOLDERS
from .source import MEGABYTE, check_size, read_bytes
from .storage import write_atomically

LARGEST_PICTURE = 20 * MEGABYTE
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_MOST_PIXELS = 100 * MEGABYTE // 4
_STORED_SIDE = 1024


def picture_path(workspace: Path, art: str) -> Path:
    """`art` is a path from the deck's folder or, failing that, from the workspace."""
    root = workspace.resolve()
    for home in (root / FOLDERS["deck"], root):
        try:
            path = (home / art.replace("\\", "/")).resolve()
            if path.is_relative_to(root) and path.is_file():
                return path
        except (OSError, ValueError):
            break
    raise refusal(_("There is no picture {path} in the workspace.", path=quoted(art)))


def _square(data: bytes, name: str, side: int) -> bytes:
    """A picture cut to a square of at most `side` pixels, as JPEG."""
    check_size(len(data), LARGEST_PICTURE, name)
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF")) as opened:
            check_size(opened.width * opened.height * 4, _MOST_PIXELS * 4, name)
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise refusal(_("This is not a PNG, JPEG, WebP or GIF picture."), Place(name)) from None
    side = min(side, *upright.size)
    fitted = ImageOps.fit(upright, (side, side))
    paper = Image.new("RGB", fitted.size, "white")
    paper.paste(fitted, mask=fitted)
    output = io.BytesIO()
    paper.save(output, "JPEG", quality=88)
    return output.getvalue()


def check_picture(data: bytes, name: str) -> None:
    _square(data, name, 1)


def add_picture(workspace: Path, data: bytes, name: str) -> str:
    """Store an uploaded picture, and return what a card's `art` should say."""
    picture = _square(data, name, _STORED_SIDE)
    art = f"art/{sha256(picture).hexdigest()[:16]}.jpg"
    write_atomically(workspace / FOLDERS["deck"] / art, picture)
    return art


@lru_cache(maxsize=1024)
def _data_url(path: Path, modified: int, side: int) -> str:
    picture = _square(read_bytes(path, LARGEST_PICTURE), path.name, side)
    return f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}"


def picture_url(workspace: Path, art: str, side: int) -> str:
    """The picture for an SVG to embed. A card whose picture is missing is drawn without one."""
    try:
        path = picture_path(workspace, art) if art else None
        return _data_url(path, path.stat().st_mtime_ns, side) if path else ""
    except (RulespecError, OSError):
        return ""
