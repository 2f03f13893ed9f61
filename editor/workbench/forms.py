"""The fields that every kind of file has: its names, its text and what it is made for."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from ...content.models import Words
from ...content.setup.stale_text import Holder
from ...content.store.drafts import Draft
from ...i18n import _, current_language
from ..ui.fields import select_field, text_area, text_field
from ..ui.html import box, fold, form_mistakes
from ..ui.picker import names_of
from ..ui.tab import Message
from .bench import Bench, put, show_on_bench
from .naming import LONGEST_NAME


def name_field(bench: Bench) -> Markup:
    name = str(bench.content.names)
    return text_field(_("Name"), "name", name, maxlength=max(LONGEST_NAME, len(name)))


def in_other_language(words: Words) -> tuple[str, str]:
    """The language that is not the reader's, and what these say in it."""
    return ("en", words.en) if current_language() == "pt" else ("pt", words.pt)


def wording_fields(holder: Holder) -> Markup:
    generated = _("Left empty, it is written from the rules.")
    (other, name), (_other, text) = map(in_other_language, (holder.names, holder.text))
    title, name_label, text_label = {
        "en": (_("In English"), _("Name in English"), _("Text in English")),
        "pt": (_("In Portuguese"), _("Name in Portuguese"), _("Text in Portuguese")),
    }[other]
    return box(
        "stack",
        text_area(_("Text of my own"), "text", str(holder.text), generated),
        text_area(_("My note"), "note", str(holder.note), _("It is never printed.")),
        fold(
            title,
            text_field(name_label, f"name/{other}", name),
            text_area(text_label, f"text/{other}", text, generated),
            is_open=holder.text.en != holder.text.pt and bool(text),
        ),
    )


def reworded(words: Words, field: str, value: str) -> Words:
    """`field` is such as `text`, for the reader's language, or `text/pt`."""
    if language := field.partition("/")[2]:
        return replace(words, **{language: value})
    return (
        Words(value, value)
        if words.en == words.pt
        else replace(words, **{current_language(): value})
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
        case ["name" | "text" | "note" as key] | ["name" | "text" as key, "en" | "pt"]:
            words = content.names if key == "name" else getattr(content, key)
            changes = {key: reworded(words, field, value.strip()).plain() or None}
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
