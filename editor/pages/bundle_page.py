"""Sending a bundle to a friend, and opening one."""

from functools import partial

import streamlit as st

from ...content.library import Library
from ...content.models import Kind
from ...content.store.bundles import make_bundle
from ...content.store.unbundling import changes_of, read_bundle
from ...drawing.markup import tag
from ...i18n import _
from ...saving import save
from ..site import site
from ..ui.html import box, form_mistakes, mistake_list, notice
from ..ui.picker import names_of
from ..ui.tab import tab
from ..ui.widgets import download, kept, named, tell, write
from ..ui.working import drafts_left_out

_MOST_WARNINGS = 12


def send_bundle(library: Library) -> None:
    with st.container(width=620):
        tell(
            _(
                "A bundle is one file with these and all that they need: decks, house rules and pictures."
            )
        )
        offered: dict[Kind, tuple[str, dict[str, str]]] = {
            "destiny": (_("Destinies"), names_of(library.destinies())),
            "variant": (
                _("Variants and house rules"),
                names_of([*library.variants(), *library.house_rules()]),
            ),
            "deck": (_("Decks"), names_of(library.decks())),
        }
        subjects = [
            (kind, name)
            for kind, (label, names) in offered.items()
            for name in kept(
                st.multiselect,
                label,
                f"send/{kind}",
                [],
                placeholder=_("None"),
                select_all=False,
                **named(names),
            )
        ]
        if subjects:
            bundle = make_bundle(library, subjects)
            write(
                box(
                    "stack",
                    *drafts_left_out(library),
                    mistake_list(bundle.warnings[-_MOST_WARNINGS:]),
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
