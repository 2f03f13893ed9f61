"""The language, word by word, each with an example that opens on the board."""

import streamlit as st
from markupsafe import Markup

from ...content.ids import searchable
from ...drawing.icons import credit
from ...drawing.markup import tag
from ...errors import quoted
from ...i18n import _, one_of
from ...language.assist.chapters import chapters, other_spellings
from ...language.assist.examples import as_typed, usage_as_typed
from ...language.words.word import Word
from ...tables.demonstration import demonstration
from ..ui import surface
from ..ui.html import box, button, notice, quiet, sent, with_code
from ..ui.navigation import go_play
from ..ui.tab import Message, ask_streamlit
from ..ui.widgets import heading, sections, toolbar
from ..ui.working import working_library


def page() -> None:
    def show_example(message: Message) -> None:
        library = working_library()
        ask_streamlit(
            go_play,
            library,
            demonstration(library, str(message["rules"]), is_for_a_card=message["on_card"]),
        )

    with toolbar():
        heading(_("The rule language"), quiet(_("Each line may be in English or in Portuguese.")))
        typed = st.text_input(
            _("Search"), placeholder=_("Search"), label_visibility="collapsed", width=220
        )
    search = searchable(typed.strip())
    # Without its ending, so that “girar” finds “gira”.
    search = search[: max(4, len(search) - 2)]
    every = chapters()
    opened = sections("reference/chapter", {str(index): title for index, title in enumerate(every)})
    shown = {
        title: [
            word
            for word in words
            if search
            in searchable(
                " ".join([word.name, usage_as_typed(word), _(word.meaning), *other_spellings(word)])
            )
        ]
        for index, (title, words) in enumerate(every.items())
        if search or str(index) == opened
    }
    found = [
        box("", tag("h3", title) if search else None, *map(_entry, words))
        for title, words in shown.items()
        if words
    ]
    html = box("stack roomy reading", *found or [notice(_("Nothing was found."))], quiet(credit()))
    surface.show("reference", lambda: html, show_example)


def _entry(word: Word) -> Markup:
    also = _("Also written {words}.", words=one_of(map(quoted, other_spellings(word))))
    return box(
        "entry",
        tag("b", tag("code", usage_as_typed(word))),
        box(
            "",
            with_code(_(word.meaning)),
            " ",
            quiet(with_code(also)) if other_spellings(word) else None,
        ),
        tag("pre", as_typed(word.example), class_="example"),
        button(
            _("See it on the board"),
            sent("try", rules=as_typed(word.example), on_card=word.is_for_a_card),
            "small",
        ),
    )
