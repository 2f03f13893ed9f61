"""What is being tried on top of the open game, with the ways to keep it and to clear it."""

from collections.abc import Iterator
from contextlib import suppress

import streamlit as st

from ...content.formats.dump import given_keys
from ...content.ids import DRAFT, NONE
from ...content.library import Library
from ...content.store.editing import new_file
from ...drawing.markup import tag
from ...errors import RulespecError, quoted
from ...i18n import _, all_of
from ..site import site
from ..ui import surface
from ..ui.html import box, button, sent
from ..ui.navigation import go
from ..ui.open_game import Picked, is_users_own, open_game, picked, try_out
from ..ui.tab import Message, ask_streamlit, tab
from ..ui.widgets import dialog, tell, write
from ..ui.working import draft_of, working_library
from .game_changes import add_to_the_game, write_through
from .naming import ask_name


def _parts(library: Library, trial: Picked) -> Iterator[str]:
    for name in trial.house_rules:
        yield library.variant(name).name
    if trial.destiny in (NONE, DRAFT):
        yield _("no destiny") if trial.destiny == NONE else _("a draft of destinies")
    elif trial.destiny:
        yield _("always the destiny {name}", name=library.destiny(trial.destiny).name)
    if trial.deck:
        yield _("the deck {name}", name=library.deck(trial.deck).name)
    for knob in trial.usual_knobs(library) if trial.knobs else ():
        if knob.name in trial.knobs:
            yield f"{knob.label} {knob.value} → {trial.knobs[knob.name]}"


def trial_in_words(library: Library) -> str:
    with suppress(RulespecError):
        return all_of(_parts(library, picked()))
    return _("something that has mistakes")


def show_trial(library: Library) -> None:
    html = box(
        "notice slim row trial",
        box("grow", _("Trying on top:"), " ", tag("b", trial_in_words(library))),
        button(_("Keep"), sent("keep"), "small"),
        button(_("Clear"), sent("clear"), "small"),
    )
    surface.show("trial", lambda: html, _handle)


def _handle(message: Message) -> None:
    if message["do"] == "keep":
        ask_streamlit(offer_to_keep)
    else:
        try_out(Picked(picked().variant))
        ask_streamlit()


def offer_to_keep() -> None:
    dialog(_("Keep what you are trying"), _keep)


def as_variant(name: str, trial: Picked) -> str:
    keys = {"with": list(trial.house_rules), "deck": trial.deck, "destiny": trial.destiny}
    return new_file(name, extends=trial.variant, **given_keys(**keys, set=trial.knobs))


def _keep() -> None:
    library, trial = working_library(), picked()
    name = quoted(library.variant(trial.variant).name)
    write(tag("h4", trial_in_words(library)))
    if is_own := is_users_own(library):
        tell(
            _(
                "This becomes a part of {game}, wherever it is played, measured or printed.",
                game=name,
            )
        )
        if st.button(_("Keep it in this game"), type="primary"):
            add_to_the_game(trial.house_rules, trial.knobs, deck=trial.deck, destiny=trial.destiny)
            try_out(Picked(trial.variant))
            st.rerun()
    else:
        tell(_("{game} ships with Rulespec, so this makes a game of your own from it.", game=name))
    with st.expander(_("Or in a new game")) if is_own else st.container():
        answer = ask_name("variant", _("Make my own game"))
    if answer:
        site().storage.make_way("variant", answer.id)
        write_through(draft_of("variant", answer.id), as_variant(answer.name, trial))
        open_game(answer.id)
        go(tab().page or "table")
