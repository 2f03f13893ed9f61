"""Builds SVG and HTML in which users' text stays text."""

import re
from collections.abc import Iterable

from markupsafe import Markup, escape

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """An element. `class_` and `data_cell` give `class` and `data-cell`; None and False give none."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_text(value)}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return Markup(f"<{name}{written}>{joined(children)}</{name}>")


def joined(children: Iterable[object]) -> Markup:
    return Markup("".join(_text(child) for child in children if child is not None))


def _text(value: object) -> str:
    if isinstance(value, Markup):
        return value
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    return _NOT_IN_XML.sub(" ", escape(value))


def svg(width: float, height: float, /, *children: object, **attributes: object) -> Markup:
    box = f"0 0 {_text(width)} {_text(height)}"
    return tag("svg", *children, xmlns="http://www.w3.org/2000/svg", viewBox=box, **attributes)


def moved(x: float, y: float, /, *children: object, **attributes: object) -> Markup:
    return tag("g", *children, transform=f"translate({_text(x)} {_text(y)})", **attributes)
