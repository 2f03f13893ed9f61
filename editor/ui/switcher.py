"""The open game's name at the top of every page, and the way to another."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from ...content.games.game import BASE_GAMES
from ...content.library import Library
from ...content.models import Variant
from ...drawing.markup import tag
from ...i18n import _
from . import surface
from .html import box, icon, quiet, sent
from .navigation import go
from .open_game import game_title, open_game, picked
from .picker import names_of
from .tab import Message, ask_streamlit, tab

_CLOSING = {"popovertarget": "games", "popovertargetaction": "hide"}


def show_switcher(library: Library, make_new: Callable[[], None]) -> None:
    def handle(message: Message) -> None:
        ask_streamlit(make_new) if message["do"] == "new" else ask_streamlit(
            _switch, str(message["id"])
        )

    html = _draw(library)
    surface.show("game", lambda: html, handle)


def _switch(variant_id: str) -> None:
    open_game(variant_id)
    go(tab().page or "table")


def _draw(library: Library) -> Markup:
    games, open_id = {variant.id: variant for variant in library.variants()}, picked().variant

    def items(some: Iterable[Variant]) -> list[Markup]:
        return [
            tag(
                "button",
                game_title(game),
                role="menuitem",
                data_send=sent("open", id=game.id),
                aria_current="true" if game.id == open_id else None,
                **_CLOSING,
            )
            for game in some
        ]

    others = [games[name] for name in names_of(list(games.values())) if name not in BASE_GAMES]
    own = [game for game in others if not library.is_shipped("variant", game.id)]
    menu = box(
        "choices games",
        *([quiet(_("My games")), *items(own), tag("hr")] if own else []),
        *items(games[name] for name in BASE_GAMES if name in games),
        tag("details", tag("summary", _("More games")), *items(g for g in others if g not in own)),
        tag("hr"),
        tag("button", _("New expansion"), role="menuitem", data_send=sent("new"), **_CLOSING),
        id="games",
        popover="auto",
        role="menu",
    )
    title = game_title(games[open_id]) if open_id in games else open_id
    opener = tag(
        "button",
        tag("span", title),
        icon("M4 6l4 4 4-4"),
        class_="button switcher",
        popovertarget="games",
        title=_("The open game: {name}", name=title),
    )
    return box("", opener, menu)
