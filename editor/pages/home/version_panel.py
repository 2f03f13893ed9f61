"""A game's versions: saving one, what has changed since, and going back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count

import streamlit as st
from markupsafe import Markup

from ....content.games.changes import differences
from ....content.games.versions import (
    LONGEST_NAME,
    LONGEST_NOTE,
    GameVersion,
    game_in,
    packed_version,
    version_named,
    versions_of,
)
from ....content.ids import id_from_name
from ....content.library import Library
from ....content.store.storage import Conflict
from ....drawing.markup import tag
from ....errors import RulespecError, quoted, refusal
from ....i18n import _, all_of
from ....saving import save_drafts
from ....versioning import (
    Restoration,
    plan_restoration,
    plan_undoing,
    restore,
    save_version,
    undo_restoration,
)
from ...site import site
from ...ui.html import badge, box, button, fold, form_mistakes, notice, quiet, sent
from ...ui.navigation import go
from ...ui.open_game import Picked, picked, the_game, try_out
from ...ui.tab import tab
from ...ui.widgets import download, kept_values, local_day, tell, toolbar, write
from ...ui.working import all_unsaved_drafts, working_library
from .attention import unsaved_in

_LISTED = 4


def version_panel(
    versions: Sequence[GameVersion], present: GameVersion | None, problems: Sequence[RulespecError]
) -> Markup:
    rows = [
        box(
            "version",
            box(
                "grow",
                tag("b", one.name),
                " ",
                badge(_("As it is now"), "good") if one is present else None,
                " ",
                quiet(" · ".join(filter(None, [local_day(one.saved_at), one.note[:120]]))),
            ),
            button(
                _("Open"),
                sent("version", name=one.name),
                "small",
                aria_label=_("Open {name}", name=one.name),
            ),
        )
        for one in reversed(versions)
    ]
    advice = quiet(
        _("A version keeps the whole game as it is now. Save one before you print or playtest.")
    )
    return box(
        "panel stack versions",
        box(
            "row",
            tag("h3", _("Versions"), class_="grow"),
            button(_("Save a version"), sent("new version"), "small"),
        ),
        *_last_restoration(),
        *(notice(str(problem), "error") for problem in problems),
        box("", *rows[:_LISTED]) if rows else advice,
        fold(_("Older versions: {count}", count=len(rows) - _LISTED), box("", *rows[_LISTED:]))
        if len(rows) > _LISTED
        else None,
    )


def _last_restoration() -> Iterator[Markup]:
    with suppress(RulespecError):
        if undoing := plan_undoing(site().storage, picked().variant):
            told = box("grow", _("You went back to {version}.", version=undoing.name))
            yield box("notice good mendable", told, button(_("Undo"), sent("undo"), "small"))
            yield form_mistakes(tab().memory.get("restored", ()), merges=False)


def save_the_game() -> None:
    if drafts := unsaved_in(the_game(working_library())):
        try:
            save_drafts(drafts)
        except Conflict:
            raise refusal(
                _("One of these files has changed elsewhere. Open it, and save it there.")
            ) from None


def save_form() -> None:
    game = the_game(working_library())
    taken = {id_from_name(one.name) for one in versions_of(site().workspace, game.id)}
    usual = next(f"v{n}" for n in count(len(taken) + 1) if f"v{n}" not in taken)
    if unsaved_in(game):
        tell(_("Your unsaved changes are saved with it."))
    if picked().is_trial:
        tell(
            _("What you are trying on top is no part of it, unless you keep that first."), "warning"
        )
    with st.form("version", border=False):
        name = st.text_input(_("Name"), usual, max_chars=LONGEST_NAME)
        note = st.text_input(_("What is new in it"), max_chars=LONGEST_NOTE)
        is_sent = st.form_submit_button(_("Save the version"), type="primary")
    if is_sent:
        # First, so that a name which is refused saves nothing.
        packed_version(game, name, note)
        save_the_game()
        save_version(the_game(Library(site().workspace)), name, note)
        st.rerun()


def version_dialog(name: str) -> None:
    game_id = picked().variant
    version = version_named(site().workspace, game_id, name)
    then = game_in(version, game_id)
    write(
        tag("h3", version.name),
        quiet(" · ".join(filter(None, [local_day(version.saved_at), version.note]))),
    )
    try:
        told = [one.text for one in differences(then, the_game(working_library()))]
    except RulespecError:
        told = [_("The game has mistakes now, so it cannot be compared.")]
    if not told:
        tell(_("Nothing has changed since {name}.", name=quoted(version.name)), "good")
        _what_it_brought(version, game_id)
    else:
        write(
            tag("h4", _("Changed since {version}:", version=version.name)),
            tag("ul", *(tag("li", line) for line in told)),
        )
    with toolbar():
        if told and st.button(_("Print only the changes"), icon=":material/print:"):
            _print_since(version)
        if told and st.button(_("Compare in the lab"), icon=":material/science:"):
            kept_values()["lab/compare"] = f"version/{version.name}"
            go("lab", run="1")
        download(_("Download"), version.path.read_bytes, f"{game_id}-{version.path.name}")
    if told:
        with st.expander(_("Go back to this version")):
            _going_back(version)


def _print_since(version: GameVersion) -> None:
    kept_values().update({"print/section": "paper", "print/part": f"version/{version.name}"})
    go("print")


def _what_it_brought(version: GameVersion, game_id: str) -> None:
    """Against the version before it."""
    versions = versions_of(site().workspace, game_id)
    earlier = versions[: [one.name for one in versions].index(version.name)]
    if not earlier:
        return
    told = differences(game_in(earlier[-1], game_id), game_in(version, game_id))
    if told:
        write(
            tag("h4", _("Changed since {version}:", version=earlier[-1].name)),
            tag("ul", *(tag("li", one.text) for one in told)),
        )
        if st.button(_("Print only the changes"), icon=":material/print:"):
            _print_since(earlier[-1])


def _going_back(version: GameVersion) -> None:
    planned = plan_restoration(site().storage, picked().variant, version)
    tell(_("All those changes are taken back. You can undo that."))
    library, shared = working_library(), planned.shared_with()
    for file, games in shared.items():
        name = file[1]
        with suppress(RulespecError):
            name = library.load(*file).name
        tell(
            _("{name} is also used by {games}.", name=quoted(name), games=all_of(games)), "warning"
        )
    is_agreed = not shared or st.checkbox(_("Change them for those games too"))
    if st.button(_("Go back"), type="primary", disabled=not is_agreed):
        # Saved first, so that undoing brings them back as well.
        with suppress(RulespecError):
            save_the_game()
        planned = plan_restoration(site().storage, picked().variant, version)
        tab().memory["restored"] = restore(planned)
        _drop_drafts(planned)
        try_out(Picked(picked().variant))
        st.rerun()


def _drop_drafts(planned: Restoration) -> None:
    """They would hide the files that came back. Each stays among its file's earlier versions."""
    for draft in all_unsaved_drafts():
        if (draft.kind, draft.id) in planned.opened:
            draft.discard()


def undo_going_back() -> None:
    if undoing := plan_undoing(site().storage, picked().variant):
        undo_restoration(undoing)
        _drop_drafts(undoing)
