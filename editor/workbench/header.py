"""The bar over a file being edited: save it, try it, and undo."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from ...content.setup.checks import namesake_warnings
from ...content.store.drafts import Draft
from ...drawing.markup import joined, tag
from ...i18n import N_, _
from ..ui import surface
from ..ui.html import badge, box, button, form_mistakes, icon, notice, sent
from ..ui.navigation import go, go_to_table, table_of_the_game
from ..ui.open_game import pick_for
from ..ui.tab import Message, ask_streamlit, tab
from ..ui.widgets import dialog, local_time
from .bench import Bench, bench_of, key_of, readable_bench
from .card_dialogs import copy_card, open_card, remove_card, rename_card
from .file_dialogs import (
    copy_file,
    delete_file,
    earlier_versions,
    rename_file,
    save_file,
    saving_news,
)
from .naming import open_file

_GALLERIES = {"deck": N_("Decks"), "destiny": N_("Destinies"), "variant": N_("Variants")}
_ICONS = {
    "all": "M13 8H3m4-4L3 8l4 4",
    "undo": "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H6",
    "redo": "M10 3l3 3-3 3m3-3H6.5a3.5 3.5 0 0 0 0 7H10",
    "save": "M2.5 2.5h9l2 2v9h-11zM5 2.5V6h5V2.5M5 13.5V9.5h6v4",
    "play": "M5 3v10l8-5z",
    "measure": "M5.5 2h5M6.5 2v4.5L3 13.5h10L9.5 6.5V2",
    "more": "M4 6l4 4 4-4",
}


def header(draft: Draft, card_id: str = "") -> None:
    """On a card's page, Copy, Rename and Remove mean the card."""
    surface.show(
        key_of(draft, f"header/{card_id}"),
        partial(_draw, draft, card_id),
        partial(_handle, draft, card_id),
    )


def _draw(draft: Draft, card_id: str) -> Markup:
    bench = readable_bench(draft)
    is_sound = bool(bench and bench.is_sound)

    def command(name: str, label: str, style: str = "", *, enabled: bool = True) -> Markup:
        return button(joined([icon(_ICONS[name]), label]), sent(name), style, enabled=enabled)

    def step(name: str, label: str, enabled: bool) -> Markup:
        return button(
            icon(_ICONS[name]),
            sent(name),
            enabled=enabled,
            title=label,
            aria_label=label,
            data_shortcut=name,
            data_repeats="",
        )

    state = badge(_("Unsaved"), "warning") if draft.is_unsaved else badge(_("Saved"))
    if any(version.was_damaged for version in draft.set_aside) and not draft.is_unsaved:
        state = badge(_("Changes to recover"), "warning")
    bar = box(
        "row bar",
        command("all", _("All the cards") if card_id else _(_GALLERIES[draft.kind])),
        box("row grow title", tag("h2", bench.content.name if bench else draft.id), state),
        step("undo", _("Undo the last change (Ctrl+Z)"), bool(draft.undoable)),
        step("redo", _("Redo the change (Ctrl+Y)"), bool(draft.redoable)),
        command("save", _("Save"), "primary"),
        command("play", _("Play"), enabled=is_sound),
        command("measure", _("Measure"), enabled=is_sound),
        tag("button", _("More"), icon(_ICONS["more"]), class_="button", popovertarget="more"),
        _menu(draft, bench, card_id),
    )
    errors = filter(None, (draft.write_error, tab().memory.get(key_of(draft, "refused"))))
    return box(
        "stack", bar, *(form_mistakes(error.mistakes) for error in errors), *_notices(draft, bench)
    )


def _notices(draft: Draft, bench: Bench | None) -> Iterator[Markup]:
    if news := saving_news(draft):
        yield form_mistakes(news, merges=False)
    for version in draft.set_aside:
        if version.was_damaged:
            told = _(
                "The file with your unsaved changes was damaged. What could be read of them is kept."
            )
        else:
            told = _(
                "Unsaved changes were set aside at {time}, when another tab edited this file.",
                time=local_time(version.kept_at),
            )
        yield box(
            "notice warning row",
            box("grow", told),
            button(_("Bring them back"), sent("restore", version=version.path.name), "small"),
            button(
                _("Leave them among the earlier versions"),
                sent("dismiss", version=version.path.name),
                "small",
            ),
        )
    for warning in namesake_warnings(bench.library, draft.kind, bench.content) if bench else ():
        yield notice(warning.message, "warning")


def _choices(card_id: str) -> dict[str, str]:
    choices = {
        "copy": _("Make a copy"),
        "rename": _("Rename"),
        "history": _("Earlier versions"),
        "discard": _("Discard changes"),
        "text": _("Edit as text"),
        "print": _("Print or send"),
        "delete": _("Delete"),
    }

    if card_id:
        choices |= {
            "copy": _("Copy this card"),
            "rename": _("Rename this card"),
            "history": _("Earlier versions of the deck"),
            "discard": _("Discard changes to the deck"),
            "delete": _("Remove this card"),
        }
    return choices


def _menu(draft: Draft, bench: Bench | None, card_id: str) -> Markup:
    hidden = {"discard"} if not draft.is_unsaved else set()
    hidden |= {"copy", "rename", "text", "print"} if bench is None else set()
    closing = {"popovertarget": "more", "popovertargetaction": "hide"}
    items = (
        tag(
            "button", label, role="menuitem", data_send=sent(name), hidden=name in hidden, **closing
        )
        for name, label in _choices(card_id).items()
    )
    return box("choices", *items, id="more", popover="auto", role="menu")


def _handle(draft: Draft, card_id: str, message: Message) -> None:
    match message:
        case {"do": "undo" | "redo" as way}:
            draft.undo() if way == "undo" else draft.redo()
            ask_streamlit()
        case {"do": "restore" | "dismiss" as way, "version": name}:
            for version in (v for v in draft.set_aside if v.path.name == name):
                if way == "restore":
                    draft.restore(version)
                else:
                    draft.storage.acknowledge(version)
            ask_streamlit()
        case {"do": str(command)}:
            # Through Streamlit, so that a change just made in one of its widgets comes first.
            ask_streamlit(_carry_out, draft, card_id, command)


def edit_as_text(draft: Draft, is_on: bool) -> None:
    tab().memory[key_of(draft, "as text")] = is_on


def _carry_out(draft: Draft, card_id: str, command: str) -> None:
    card_dialogs = {"copy": copy_card, "rename": rename_card, "delete": remove_card}
    dialogs = {
        "copy": copy_file,
        "rename": rename_file,
        "history": earlier_versions,
        "delete": delete_file,
    }
    if card_id and command in card_dialogs:
        dialog(_choices(card_id)[command], card_dialogs[command], draft, card_id)
    elif command in dialogs:
        dialog(
            _choices(card_id)[command],
            dialogs[command],
            draft,
            width="large" if command == "history" else "small",
        )
    elif command == "all":
        open_card("") if card_id else open_file(draft.kind, "")
    elif command == "save":
        save_file(draft)
    elif command == "discard":
        draft.discard()
    elif command == "text":
        edit_as_text(draft, True)
    elif (bench := bench_of(draft)).rulebook:
        pick_for(bench.library, bench.content)
        if command == "play" and bench.is_sound:
            go_to_table(table_of_the_game(bench.library))
        elif command == "measure" and bench.is_sound:
            go("lab", run="1")
        elif command == "print":
            go("print")
