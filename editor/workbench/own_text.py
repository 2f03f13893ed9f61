"""The text that a designer writes for a card or a file, and the warning when it may be stale."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import cast

from markupsafe import Markup

from ...content.models import Card, Deck, Destiny, Words, kind_of_content
from ...content.setup.stale_text import Holder, confirmed, layer_key, why_stale
from ...content.store.drafts import Draft
from ...content.store.editing import with_card
from ...errors import RulespecError
from ...i18n import _
from ...language.ruleset import RuleSet
from ...language.sentences import describe_layer
from ..ui.html import box, button, sent, with_code
from ..ui.open_game import the_game
from ..ui.tab import Message
from .bench import Bench, rewrite, show_on_bench


def show_stale_text(draft: Draft, card_id: str = "") -> None:
    show_on_bench(draft, f"stale/{card_id}", partial(_draw, card_id), partial(_handle, card_id))


def _holder(bench: Bench, card_id: str) -> Holder | None:
    return cast(Deck, bench.content).card_with.get(card_id) if card_id else bench.content


def _rule_sets(bench: Bench) -> list[RuleSet]:
    """Its own and those of the open game, which may turn its knobs."""
    content, found = bench.content, [bench.rules] if bench.rules and bench.is_sound else []
    with suppress(RulespecError):
        game = the_game(bench.library)
        if found and (kind_of_content(content), content.id) in game.files:
            found.append(
                game.rulebook.rules_under(content if isinstance(content, Destiny) else None)
            )
    return found


def _draw(card_id: str, bench: Bench) -> Markup:
    holder = _holder(bench, card_id)
    for rules in _rule_sets(bench) if holder and holder.text else ():
        if holder and (cause := why_stale(holder, rules)):
            now = " ".join(describe_layer(rules, *layer_key(holder)))
            return box(
                "notice warning stack stale",
                box("", with_code(cause)),
                box("", _("The rules now say: {sentences}", sentences=now)) if now else None,
                box(
                    "row",
                    button(_("Use what the rules say"), sent("generate"), "small"),
                    button(_("My text is still right"), sent("confirm"), "small"),
                ),
            )
    return Markup()


def _handle(card_id: str, bench: Bench, message: Message) -> None:
    if (holder := _holder(bench, card_id)) is None:
        return
    is_kept = message["do"] == "confirm"
    marks = confirmed(holder, *_rule_sets(bench)) if is_kept else ""
    if isinstance(holder, Card):
        card = replace(holder, text=holder.text if is_kept else Words(), text_checked=marks)
        rewrite(bench.draft, with_card(bench.draft.text, cast(Deck, bench.content), card))
    else:
        bench.put(text_checked=marks or None, **({} if is_kept else {"text": None}))
