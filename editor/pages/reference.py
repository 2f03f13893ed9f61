"""The language, word by word, each with an example that opens on the board."""

import streamlit as st
from markupsafe import Markup

from ...drawing.markup import tag
from ...i18n import _
from ...language.reference import chapters
from ...language.vocabulary import Word
from ...tables.demonstration import demonstration
from .. import surface
from ..html import box, button, quiet, sent, with_code
from ..session import go_play, working_library
from ..widgets import heading, sections, toolbar


def page() -> None:
    def show_example(message: surface.Message) -> None:
        library = working_library()
        go_play(library, demonstration(library, str(message["rules"])))

    with toolbar():
        heading(_("The rule language"), quiet(_("Its words are the same in every language.")))
        search = (
            st.text_input(
                _("Search"), placeholder=_("Search"), label_visibility="collapsed", width=220
            )
            .strip()
            .casefold()
        )
    # Without its ending, so that “girar” finds “gira”.
    search = search[: max(4, len(search) - 2)]
    every = chapters()
    opened = sections("reference/chapter", {str(index): title for index, title in enumerate(every)})
    shown = {
        title: [
            word
            for word in words
            if search in f"{word.name} {word.usage} {_(word.meaning)}".casefold()
        ]
        for index, (title, words) in enumerate(every.items())
        if search or str(index) == opened
    }
    found = [
        box("", tag("h3", title) if search else None, *map(_entry, words))
        for title, words in shown.items()
        if words
    ]
    surface.receive("reference", show_example)
    surface.show(
        "reference", box("stack roomy reading", *found or [quiet(_("Nothing was found."))])
    )


def _entry(word: Word) -> Markup:
    return box(
        "entry",
        tag("b", tag("code", word.usage or word.name)),
        box("", with_code(_(word.meaning))),
        tag("pre", word.example, class_="example"),
        button(_("See it on the board"), sent("try", rules=word.example), "small"),
    )
