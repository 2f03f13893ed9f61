"""Where the content that ships lies."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has the content inside the package; a checkout has it beside the package.
SHIPPED = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
