"""How a deck looks on paper: its layout, its back, and who is credited."""

from dataclasses import replace
from typing import cast

from markupsafe import Markup

from ....content.models import Deck
from ....content.pictures import CLOSE_UP_PIXELS, card_picture, picture_url
from ....content.setup.texts import ability_text
from ....content.store.drafts import Draft
from ....drawing.cards import SIZE, draw_printed_card, standalone
from ....drawing.markup import joined, tag
from ....drawing.palette import FRAME
from ....drawing.pieces import draw_back
from ....i18n import _
from ...site import site
from ...ui.fields import text_field
from ...ui.html import box, button, quiet, sent
from ...ui.tab import Message
from ...workbench.bench import Bench, put, show_on_bench
from ...workbench.picture_form import ask_for_picture

_LONGEST_CREDIT = 60


def look_form(draft: Draft) -> None:
    show_on_bench(draft, "look", _draw, _handle)


def _draw(bench: Bench) -> Markup:
    deck = cast(Deck, bench.content)
    layouts = {"framed": _("Picture in a frame"), "full": _("Picture fills the card")}
    choices = (
        button(
            joined([_sample(bench, deck, layout), title]),
            sent("layout", layout=layout),
            "look",
            role="radio",
            aria_label=title,
            aria_checked=str(deck.style.is_full == (layout == "full")).lower(),
        )
        for layout, title in layouts.items()
    )
    own = {key: deck.node.get(key, "") if deck.node else "" for key in vars(deck.style)}
    credits = (
        text_field(label, key, own[key], maxlength=_LONGEST_CREDIT, placeholder=inherited)
        for key, label in (("author", _("Author")), ("artist", _("Artist")))
        for inherited in [deck.parent.style.given.get(key) if deck.parent else None]
    )
    return box(
        "stack reading",
        box("looks", *choices, _back(deck, has_own=bool(own["back"]))),
        box("row fields", *credits),
        quiet(_("Author and artist are printed on each card, and in the rulebook.")),
    )


def _sample(bench: Bench, deck: Deck, layout: str) -> Markup | None:
    """A card with a picture, if any has one."""
    card = max([*deck.own_cards, *deck.cards], key=lambda card: bool(card.art), default=None)
    if card is None:
        return None
    text = ability_text(card, bench.rules, keeps_bold=True) if bench.rules else ""
    laid_out = replace(deck, style=replace(deck.style, layout=layout))
    picture = card_picture(site().workspace, card, CLOSE_UP_PIXELS)
    return standalone(draw_printed_card(card, picture, text, laid_out), card.name)


def _back(deck: Deck, *, has_own: bool) -> Markup:
    picture = picture_url(site().workspace, deck.style.back, CLOSE_UP_PIXELS)
    ground = tag("rect", width=SIZE, height=SIZE, rx=5, fill=FRAME)
    return box(
        "stack",
        standalone(
            joined([ground, draw_back(deck.lineage[0].name, picture)]), _("The cards' back")
        ),
        button(_("Choose a picture for the back"), sent("back"), "wraps"),
        button(_("Remove the picture"), sent("no back"), "wraps") if has_own else None,
    )


def _handle(bench: Bench, message: Message) -> None:
    draft, parent = bench.draft, cast(Deck, bench.content).parent
    match message:
        case {"do": "layout", "layout": "framed" | "full" as layout}:
            is_inherited = (layout == "full") == bool(parent and parent.style.is_full)
            bench.put(layout=None if is_inherited else layout)
        case {"do": "back"}:
            ask_for_picture(lambda art: put(draft, back=art), _("The cards' back"))
        case {"do": "no back"}:
            bench.put(back=None)
        case {"field": "author" | "artist" as key, "value": str(name)}:
            put(draft, key, **{key: name.strip() or None})
