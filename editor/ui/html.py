"""Small pieces of HTML. Whatever is passed in as text stays text."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from markupsafe import Markup

from ...drawing.markup import joined, svg, tag
from ...errors import Mistake, Place
from ...lab.intervals import Estimate


def box(classes: str, /, *children: object, **attributes: object) -> Markup:
    return tag("div", *children, class_=classes, **attributes)


def quiet(*children: object) -> Markup:
    return tag("span", *children, class_="quiet")


def badge(text: str, tone: str = "") -> Markup:
    return tag("span", text, class_=f"badge {tone}")


def sent(do: str, **details: object) -> str:
    """For `data_send`: the message that a click sends."""
    return json.dumps({"do": do, **details})


def button(
    label: object, message: str, style: str = "", *, enabled: bool = True, **attributes: object
) -> Markup:
    return tag(
        "button",
        label,
        type="button",
        class_=f"button {style}",
        data_send=message,
        disabled=not enabled,
        **attributes,
    )


def fold(title: object, *children: object, is_open: bool = False, **attributes: object) -> Markup:
    body = box("stack", *children)
    return tag("details", tag("summary", title), body, class_="fold", open=is_open, **attributes)


def icon(path: str) -> Markup:
    return svg(16, 16, tag("path", d=path), class_="icon", aria_hidden="true")


def with_code(message: str) -> Markup:
    """A message, with its `quoted words` set as code."""
    parts = message.split("`")
    if len(parts) % 2 == 0:
        return joined([message])
    return joined(tag("code", part) if index % 2 else part for index, part in enumerate(parts))


def notice(message: str, tone: str = "") -> Markup:
    return box(f"notice {tone}", with_code(message), role="alert" if tone == "error" else None)


def mistake_list(mistakes: Iterable[Mistake]) -> Markup:
    def told(mistake: Mistake) -> Markup:
        place, excerpt = str(mistake.place), mistake.place.excerpt()
        return box(
            f"notice {'warning' if mistake.is_warning else 'error'}",
            with_code(mistake.message),
            box("quiet", place) if place else None,
            tag("pre", excerpt) if excerpt else None,
        )

    return box("stack", *map(told, mistakes))


def form_mistakes(mistakes: Iterable[Mistake], *, merges: bool = True) -> Markup:
    """For someone who sees no file: with no places. It `merges` those whose numbers alone differ."""
    kinds: dict[str, Mistake] = {}
    for mistake in mistakes:
        kind = re.sub(r"\d+", "", mistake.message) if merges else mistake.message
        kinds.setdefault(kind, replace(mistake, place=Place()))
    return mistake_list(kinds.values())


def data_table(heading: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    def cell(value: object) -> Markup:
        if isinstance(value, Estimate):
            return tag("td", value.text, " ", quiet(f"({value.span})"))
        return tag("td", value)

    head = tag("tr", *(tag("th", title) for title in heading))
    body = (tag("tr", *map(cell, row)) for row in rows)
    return box("scrolls", tag("table", tag("thead", head), tag("tbody", *body)))
