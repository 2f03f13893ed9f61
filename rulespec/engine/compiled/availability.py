"""Whether numba, which the lab and the search bots need, works on this computer."""

import sys
from functools import cache
from importlib import import_module

from ...errors import refusal
from ...i18n import _


@cache
def _loading_error() -> Exception | None:
    try:
        import_module("numba")
    except (ImportError, OSError) as error:
        return error
    return None


def why_unavailable() -> str:
    """Nothing if it works."""
    error = _loading_error()
    if error is None:
        return ""
    if sys.platform == "win32" and not isinstance(error, ModuleNotFoundError):
        advice = _(
            "Install the Microsoft Visual C++ Redistributable (x64), and start Rulespec again."
        )
    else:
        advice = _(
            "Install Python 3.13 (on Windows, the 64-bit x64 one) and start Rulespec again, or run `pip install numba`."
        )
    return _(
        "The lab and the search bots need numba, which does not load here. {advice} All else works without it.",
        advice=advice,
    )


def require_numba() -> None:
    if cause := why_unavailable():
        raise refusal(cause)
