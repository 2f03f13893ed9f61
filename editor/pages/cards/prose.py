"""Cards whose ability is only words, as a sheet brings them: their readings, card by card."""

from typing import cast

from markupsafe import Markup

from ....content.models import Card, Deck
from ....content.store.drafts import Draft
from ....drawing.markup import tag
from ....i18n import _, ngettext
from ....language.interpreting.reading import LONGEST_TEXT
from ...ui.html import box, button, quiet, sent
from ...ui.tab import Message, ask_streamlit
from ...workbench.bench import Bench, show_on_bench
from ...workbench.card_dialogs import open_card
from ...workbench.describing import reading_buttons, readings_of
from ...workbench.rule_holder import RuleHolder


def prose_abilities(draft: Draft) -> None:
    show_on_bench(draft, "prose", _draw, _handle)


def _passed(bench: Bench) -> set[str]:
    return bench.remembered("prose/passed", set)


def _waiting(bench: Bench) -> list[Card]:
    cards = cast(Deck, bench.content).own_cards
    return [
        card
        for card in cards
        if str(card.text) and not card.rules.text and card.id not in _passed(bench)
    ]


def _draw(bench: Bench) -> Markup:
    if not (waiting := _waiting(bench)):
        return Markup()
    card = waiting[0]
    text = str(card.text)
    readings = readings_of(RuleHolder(bench, card.id), text) if len(text) <= LONGEST_TEXT else []
    title = ngettext(
        "{count} card has words but no rule yet",
        "{count} cards have words but no rule yet",
        len(waiting),
    )
    return tag(
        "details",
        tag("summary", title),
        box(
            "stack",
            box("", tag("b", card.name), ": ", text),
            quiet(
                _("Click the one that you mean.")
                if readings
                else _("No rule was found for these words.")
            ),
            *reading_buttons(readings, "choose", id=card.id),
            box(
                "row",
                button(_("Say it another way"), sent("open", id=card.id), "small"),
                button(_("Leave it as words"), sent("pass", id=card.id), "small"),
            ),
        ),
        class_="fold notice",
        open=True,
    )


def _handle(bench: Bench, message: Message) -> None:
    card_id = str(message["id"])
    if card_id not in (card.id for card in _waiting(bench)):
        return
    if message["do"] == "choose":
        RuleHolder(bench, card_id).put(str(message["rules"]), drops_text=True)
    elif message["do"] == "open":
        ask_streamlit(open_card, card_id)
    else:
        _passed(bench).add(card_id)
