"""Makes a game of the user's own, and puts things into the open one."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import streamlit as st

from ...content.games.additions import with_additions
from ...content.games.game import game_of
from ...content.models import DEFAULT_FOR
from ...content.store.drafts import Draft
from ...content.store.editing import new_expansion
from ...content.store.references import check_is_unused
from ...content.store.storage import Change, Conflict
from ...errors import RulespecError
from ...i18n import _
from ...saving import save, save_drafts
from ..site import site
from ..ui.navigation import go_to_file
from ..ui.open_game import maker_id, open_game, picked
from ..ui.picker import names_of
from ..ui.widgets import dialog, named, tell
from ..ui.working import draft_of, working_library
from .naming import ask_name


def write_through(draft: Draft, text: str) -> None:
    """Saved at once, unless it has unsaved changes or rests on some. It is in force either way."""
    was_saved = not draft.is_unsaved
    draft.type(text)
    if was_saved:
        with suppress(RulespecError, Conflict):
            save_drafts([draft])


def add_to_the_game(
    house_rules: Sequence[str] = (), knobs: Mapping[str, int] | None = None, **parts: str
) -> None:
    draft = draft_of("variant", picked().variant)
    draft.refresh()
    write_through(
        draft, with_additions(working_library(draft), draft.id, house_rules, knobs, **parts)
    )


def offer_new_expansion() -> None:
    dialog(_("New expansion"), _new_expansion)


def _new_expansion() -> None:
    library = working_library()
    tell(
        _(
            "An expansion is a game of your own, with cards and destinies that you add to another. It is played, measured, printed and sent as one."
        )
    )
    variants = names_of(library.variants())
    usual = maker_id() if library.is_shipped("variant", maker_id()) else DEFAULT_FOR
    index = list(variants).index(usual) if usual in variants else 0
    base = st.selectbox(_("Based on"), index=index, **named(variants))
    if answer := ask_name("deck", _("Create")):
        check_is_unused(library, "variant", answer.id)
        texts = new_expansion(answer.name, answer.id, game_of(library, base).rulebook)
        for kind in texts:
            site().storage.make_way(kind, answer.id)
        save(site().storage, [Change(kind, answer.id, text, None) for kind, text in texts.items()])
        open_game(answer.id)
        go_to_file("deck", answer.id)
