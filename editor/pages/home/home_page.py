"""The open game at a glance: what needs attention, its versions, and all that it is made of."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from ....content.games.game import BASE_GAMES, Game
from ....content.games.versions import present_version, versions_of
from ....content.ids import unused_id
from ....content.models import FOLDERS
from ....content.pictures import card_picture
from ....content.setup.rulebook import points_by_seat
from ....content.setup.texts import ability_text, card_text
from ....content.store.editing import new_expansion
from ....drawing.board import BoardDrawing
from ....drawing.cards import draw_printed_card, standalone
from ....drawing.markup import tag
from ....errors import RulespecError
from ....i18n import _, all_of
from ...board.board_view import destiny_picture
from ...site import site
from ...ui import surface
from ...ui.background import POLL_MS
from ...ui.html import badge, box, button, notice, quiet, sent
from ...ui.navigation import go, go_to_file, go_to_table, table_of_the_game
from ...ui.open_game import game_title, is_users_own, pick_for, picked, the_game
from ...ui.tab import Message, ask_streamlit, tab
from ...ui.widgets import dialog, kept_values
from ...ui.working import draft_of, working_library
from ...workbench.game_changes import add_to_the_game, offer_new_expansion, write_through
from ..cards.wall import offer_new_card
from ..destinies.destinies_page import offer_new_destiny
from ..variants.variants_page import offer_new_house_rule
from .attention import Line, lines_of, mistake_line, opening, opening_part
from .far_cards import far_card_lines, measuring
from .version_panel import save_form, save_the_game, undo_going_back, version_dialog, version_panel

_MOST_OWN, _MOST_INHERITED = 18, 6


def page() -> None:
    library, problems = working_library(), list[RulespecError]()
    versions = versions_of(library.folder, picked().variant, problems)
    try:
        game = the_game(library)
        present, lines = present_version(game, versions), lines_of(game, versions)
        parts = box("stack roomy", *_parts(game))
    except RulespecError as error:
        broken = _attention([mistake_line(m, picked().variant) for m in error.mistakes])
        html = box("stack roomy reading", broken, version_panel(versions, None, problems))
        surface.show("home", lambda: html, _handle)
        return
    run, panel = measuring(game), version_panel(versions, present, problems)
    top = _top(game, present.name if present else "")

    def draw() -> dict[str, Any]:
        is_going = bool(run and run.is_going)
        far = far_card_lines(game, run) if run and not is_going else []
        left = box("stack roomy", _attention([*lines, *far], is_measuring=is_going), panel)
        html = box("stack roomy", top, box("home", left, parts, data_done=None if is_going else ""))
        return {"html": html, "poll": 4 * POLL_MS if is_going else 0}

    surface.show("home", draw, _handle)


def _top(game: Game, version: str) -> Markup:
    return box(
        "row bar",
        box(
            "row grow title",
            tag("h2", game_title(game.rulebook.variant)),
            badge(version, "good") if version else None,
        ),
        box(
            "row",
            button(_("Play"), sent("play"), "primary"),
            button(_("Measure"), sent("measure")),
            button(_("Print"), sent("print", section="paper")),
            button(_("Send"), sent("print", section="send")),
        ),
    )


def _attention(lines: Sequence[Line], *, is_measuring: bool = False) -> Markup:
    rest = quiet(_("Bots are weighing your cards…")) if is_measuring else None
    if not lines and not rest:
        rest = notice(_("Nothing needs attention."), "good")
    return box(
        "stack attention", tag("h3", _("Needs attention")), *(line.html for line in lines), rest
    )


def _section(title: str, told: str, actions: Sequence[Markup], body: Markup | None) -> Markup:
    return box("stack", box("row", tag("h3", title), box("grow", quiet(told)), *actions), body)


def _tile(face: Markup, message: str, part_id: str) -> Markup:
    return tag("button", face, class_="tile", data_send=message, data_id=part_id)


def _parts(game: Game) -> Iterator[Markup]:
    rulebook, workspace = game.rulebook, site().workspace
    rules, deck = rulebook.rules_under(None), rulebook.deck
    cards = game.own_cards[:_MOST_OWN] or list(game.cards.values())[:_MOST_INHERITED]
    faces = (
        _tile(
            standalone(
                draw_printed_card(
                    card,
                    card_picture(workspace, card),
                    ability_text(card, rules, keeps_bold=True),
                    deck,
                ),
                card.name,
            ),
            opening_part(game, card),
            card.id,
        )
        for card in cards
    )
    everything = [button(_("All the cards"), opening("deck", deck.id), "small")] if deck else []
    yield _section(
        _("Cards"),
        _counted(len(deck.pile) if deck else 0, sum(card.copies for card in game.own_cards)),
        [*everything, button(_("New card"), sent("new card"), "small")],
        box("gallery little", *faces),
    )
    destinies = game.own_destinies[:_MOST_OWN] or list(game.destinies.values())[:_MOST_INHERITED]
    faces = (
        _tile(destiny_picture(workspace, rulebook, d), opening_part(game, d), d.id)
        for d in destinies
    )
    yield _section(
        _("Destinies"),
        _counted(len(game.destinies), len(game.own_destinies)),
        [
            button(_("All the destinies"), sent("destinies"), "small"),
            button(_("New destiny"), sent("new destiny"), "small"),
        ],
        box("gallery little", *faces),
    )
    variant = opening("variant", game.id)
    board = _tile(
        BoardDrawing(rulebook.board).picture(role="img", aria_label=_("Board")), variant, game.id
    )
    yield _section(
        _("Board and rules"),
        "",
        [
            button(_("Change"), variant, "small"),
            button(_("New house rule"), sent("new house rule"), "small"),
        ],
        box(
            "board-and-rules",
            board,
            tag("ul", *(tag("li", *one) for one in _rules(game)), class_="grow"),
        ),
    )


def _counted(every: int, own: int) -> str:
    return (
        _("{count} in all, {own} of its own", count=every, own=own)
        if own
        else _("{count} in all", count=every)
    )


def _rules(game: Game) -> Iterator[Sequence[object]]:
    rulebook = game.rulebook
    rules = rulebook.rules_under(None)
    if len(rulebook.variants) > 1:
        yield [_("Based on {name}.", name=rulebook.variants[-2].name)]
    if text := card_text(rulebook.variant, rules):
        yield [text]
    hands = (
        _("{cards} with {players} players", cards=rulebook.hand_sizes[n], players=n)
        for n in rulebook.player_counts
    )
    yield [_("Cards in each hand: {hands}.", hands=all_of(hands))]
    for players, points in rulebook.head_start.items():
        if any(points):
            yield [
                _(
                    "Head start with {players} players: {points}.",
                    players=players,
                    points=points_by_seat(points),
                )
            ]
    for rule in rulebook.house_rules:
        name = tag("button", rule.name, class_="link", data_send=opening("variant", rule.id))
        yield [name, ": ", card_text(rule, rules)]


def _new_card() -> None:
    """It goes into a deck of the game's own, which is made if there is none."""
    library = working_library()
    game = the_game(library)
    deck = game.rulebook.deck
    if deck and not library.is_shipped("deck", deck.id):
        offer_new_card(draft_of("deck", deck.id))
    elif game.id in BASE_GAMES or not is_users_own(library):
        offer_new_expansion()
    else:
        draft = draft_of("deck", unused_id(game.id, library.ids("deck")))
        site().storage.make_way("deck", draft.id)
        write_through(draft, new_expansion(game.name, game.id, game.rulebook)["deck"])
        add_to_the_game(deck=draft.id)
        offer_new_card(draft)


def _handle(message: Message) -> None:
    ask_streamlit(_carry_out, message)


def _carry_out(message: Message) -> None:
    plain: dict[str, Callable[[], object]] = {
        "new card": _new_card,
        "new destiny": offer_new_destiny,
        "new house rule": offer_new_house_rule,
        "new version": partial(dialog, _("Save a version"), save_form),
        "save": save_the_game,
        "undo": undo_going_back,
        "diary": partial(go, "playtests"),
        "measure": partial(go, "lab", run="1"),
        "play": lambda: go_to_table(table_of_the_game(working_library())),
    }
    match message:
        case {"do": "file" | "scenario" as way, "kind": kind, "id": str(name)} if kind in FOLDERS:
            if way == "scenario":
                kept_values()[f"{kind}/{name}/section"] = "rules"
            go_to_file(kind, name, str(message.get("card", "")))
        case {"do": "try", "kind": kind, "id": str(name)} if kind in FOLDERS:
            library = working_library()
            pick_for(library, library.load(kind, name))
        case {"do": "destinies"}:
            tab().memory.pop("opened/destiny", None)
            go("destinies")
        case {"do": "print", "section": str(section)}:
            kept_values().update({"print/section": section, "print/part": ""})
            go("print")
        case {"do": "version", "name": str(name)}:
            dialog(_("Version"), version_dialog, name, width="medium")
        case {"do": str(command)} if command in plain:
            plain[command]()
