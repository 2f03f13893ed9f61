"""The fields that every kind of file has: its names, its text and what it is made for."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from ...content.store.drafts import Draft
from ...i18n import _
from ..ui.fields import select_field, text_area, text_field
from ..ui.html import box, form_mistakes
from ..ui.picker import names_of
from ..ui.tab import Message
from .bench import Bench, put, show_on_bench
from .naming import LONGEST_NAME, renamed


def name_field(bench: Bench) -> Markup:
    name = str(bench.content.names)
    return text_field(_("Name"), "name", name, maxlength=max(LONGEST_NAME, len(name)))


def wording_fields(bench: Bench) -> Markup:
    content, generated = bench.content, _("Left empty, it is written from the rules.")
    return box(
        "pair",
        text_field(_("Name in English"), "name/en", content.names.en),
        text_field(_("Name in Portuguese"), "name/pt", content.names.pt),
        text_area(_("Text in English"), "text/en", content.text.en, generated),
        text_area(_("Text in Portuguese"), "text/pt", content.text.pt, generated),
    )


def made_for_field(bench: Bench) -> Markup:
    made_for = bench.content.made_for.id
    return select_field(
        _("Made for"), "for", made_for, {made_for: made_for} | names_of(bench.library.variants())
    )


def handle_field(bench: Bench, message: Message) -> None:
    content, field, value = bench.content, message["field"], message["value"]
    changes: dict[str, Any]
    match field.split("/"):
        case ["name"]:
            changes = {"name": renamed(content.names, value.strip()) or None}
        case ["name" | "text" as key, "en" | "pt" as language]:
            words = content.names if key == "name" else content.text
            changes = {key: replace(words, **{language: value.strip()}).plain() or None}
        case ["for" | "cell" | "draft" as key]:
            changes = {key: value}
        case _:
            raise KeyError(field)
    put(bench.draft, field, **changes)


def show_fields(draft: Draft, part: str, draw: Callable[[Bench], Markup]) -> None:
    show_on_bench(draft, part, draw, handle_field)


def mistakes_of(draft: Draft) -> None:
    """For a form that has no rule box to show them."""
    show_on_bench(draft, "mistakes", lambda bench: form_mistakes(bench.mistakes))
