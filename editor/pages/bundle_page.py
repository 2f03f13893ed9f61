"""Sending a bundle to a friend, and opening one."""

from functools import partial

import streamlit as st

from ...content.ids import unused_id
from ...content.library import Library
from ...content.models import Kind
from ...content.source import Source
from ...content.store.bundles import make_bundle
from ...content.store.unbundling import changes_of, read_bundle
from ...drawing.markup import tag
from ...errors import quoted
from ...i18n import _, all_of
from ...saving import save
from ..site import site
from ..ui.html import box, form_mistakes, notice
from ..ui.navigation import go
from ..ui.open_game import open_game, picked
from ..ui.picker import names_of
from ..ui.tab import tab
from ..ui.widgets import download, kept, named, tell, write
from ..ui.working import drafts_left_out
from ..workbench.trial_bar import as_variant, trial_in_words

_MOST_WARNINGS = 12


def _the_game(library: Library) -> tuple[Library, str]:
    """What is tried on top goes along, as a game of its own."""
    if not picked().is_trial:
        return library, picked().variant
    name = f"{library.variant(picked().variant).name} + {trial_in_words(library)}"
    mix = unused_id(f"{picked().variant}-mix", library.ids("variant"))
    source = Source(f"variants/{mix}.yaml", as_variant(name, picked()))
    return library.with_draft("variant", mix, source), mix


def _parts_picked(library: Library) -> list[tuple[Kind, str]]:
    offered: dict[Kind, tuple[str, dict[str, str]]] = {
        "destiny": (_("Destinies"), names_of(library.destinies())),
        "variant": (
            _("Variants and house rules"),
            names_of([*library.variants(), *library.house_rules()]),
        ),
        "deck": (_("Decks"), names_of(library.decks())),
    }
    return [
        (kind, name)
        for kind, (label, names) in offered.items()
        for name in kept(
            st.multiselect,
            label,
            f"send/{picked().variant}/{kind}",
            [],
            placeholder=_("None"),
            select_all=False,
            **named(names),
        )
    ]


def send_bundle(library: Library) -> None:
    with st.container(width=620):
        offer = st.container()
        with st.expander(_("Send only some parts")):
            subjects = _parts_picked(library)
        left_out = drafts_left_out(library)
        if not subjects:
            library, game_id = _the_game(library)
            subjects = [("variant", game_id)]
        with offer:
            names = all_of(quoted(library.load(*subject).name) for subject in subjects)
            tell(
                _(
                    "One file holds {names}, with all the cards, destinies, house rules and pictures that are needed.",
                    names=names,
                )
            )
            bundle = make_bundle(library, subjects)
            write(
                box(
                    "stack",
                    *left_out,
                    form_mistakes(bundle.warnings[-_MOST_WARNINGS:], merges=False),
                )
            )
            download(
                _("Download the bundle"),
                lambda: bundle.data,
                f"{subjects[0][1]}.zip",
                type="primary",
            )


def open_bundle() -> None:
    with st.container(width=620):
        upload = st.file_uploader(_("A bundle that someone sent you"))
        if upload is None:
            return
        read = partial(read_bundle, site().storage, upload.getvalue(), upload.name)
        received, listing = read(), st.container()
        if any(entry.status == "kept" for entry in received.entries) and st.checkbox(
            _("Take the sender's versions of the files that ship with Rulespec, too")
        ):
            received = read(exact=True)
        entries = received.entries
        if any(entry.is_written for entry in entries):
            replaces = any(entry.status == "replaces" for entry in entries)
            is_agreed = not replaces or st.checkbox(
                _("Replace my files. They stay among the earlier versions.")
            )
            if st.button(_("Add to my workspace"), type="primary", disabled=not is_agreed):
                broken = save(site().storage, *changes_of(site().storage, entries))
                tab().memory["bundle/broken"] = upload.file_id, broken
                st.rerun()
        elif not received.differences:
            tell(_("Your workspace has all of this."), "good")
        games = {variant.id for variant in Library(site().workspace).variants()}
        sent = next((e.id for e in entries if e.kind == "variant" and e.id in games), None)
        if sent and not any(e.is_written for e in entries) and st.button(_("Open this game")):
            open_game(sent)
            go("home")
        file_id, broken = tab().memory.get("bundle/broken", ("", []))
        if file_id == upload.file_id:
            write(form_mistakes(broken, merges=False))
        with listing:
            differences = (notice(difference, "warning") for difference in received.differences)
            write(
                box(
                    "stack",
                    tag("pre", "\n".join(map(str, entries)), class_="changes"),
                    *differences,
                )
            )
