"""A deck's kinds, or a variant's terrains: the name, icon and colour of each."""

import re
from dataclasses import replace
from itertools import starmap

from markupsafe import Markup

from ...content.formats.dump import board_data, category_data
from ...content.formats.naming import category_named
from ...content.models import Category, Deck, Variant, Words
from ...content.setup.checks import lookalikes
from ...content.setup.texts import terrain_text
from ...content.store.drafts import Draft
from ...content.store.editing import with_cards
from ...drawing.cards import draw_emblem
from ...drawing.markup import svg, tag
from ...drawing.palette import color_of, tinted, unlike
from ...errors import quoted
from ...i18n import _, ngettext
from ...language.rule_text import fold
from ..ui.fields import color_field, text_field
from ..ui.html import badge, box, button, quiet, sent, with_code
from ..ui.tab import Message
from .bench import Bench, put, rewrite, show_on_bench
from .forms import in_other_language, reworded
from .icon_field import chosen_icon, icon_field

_MOST_SHOWN = 40


def category_form(draft: Draft) -> None:
    show_on_bench(draft, "categories", _draw, _handle)


def _own(bench: Bench) -> dict[str, Category]:
    content = bench.content
    return dict(
        content.kinds
        if isinstance(content, Deck)
        else content.terrains
        if isinstance(content, Variant)
        else {}
    )


def _every(bench: Bench) -> dict[str, Category]:
    """Those in use, and those that this file declares. Its own come first."""
    content, rulebook = bench.content, bench.rulebook
    if isinstance(content, Deck):
        used = {
            card.kind: card.category for card in (*content.own_cards, *content.cards) if card.kind
        }
        return _own(bench) | used | content.every_kind
    terrains = rulebook.board.terrain.values() if rulebook else ()
    return _own(bench) | {
        word: rulebook.board.categories.get(word, Category()) for word in terrains if rulebook
    }


def _draw(bench: Bench) -> Markup:
    alike = lookalikes(bench.library, bench.rulebook, bench.content) if bench.rulebook else {}
    rows = [
        _row(bench, word, category, alike.get(word))
        for word, category in list(_every(bench).items())[:_MOST_SHOWN]
    ]
    name = tag(
        "input",
        name="word",
        class_="input grow",
        placeholder=_("A new kind"),
        aria_label=_("A new kind"),
        maxlength=40,
    )
    adding = tag(
        "form",
        name,
        tag("button", _("Add the kind"), class_="button"),
        class_="row tools",
        data_form="add",
    )
    return box("stack reading", adding if isinstance(bench.content, Deck) else None, *rows)


def _row(bench: Bench, word: str, category: Category, meant: str | None) -> Markup:
    content = bench.content
    if isinstance(content, Deck):
        count = sum(card.kind == word for card in content.cards)
        told, is_unused = ngettext("{count} card", "{count} cards", count), not count
    else:
        told, is_unused = (
            terrain_text(word, bench.rules) if bench.rules else "",
            not (bench.rulebook and word in bench.rulebook.board.terrain.values()),
        )
    is_inherited = word not in _own(bench) and category != Category()
    head = box(
        "row",
        svg(10, 10, draw_emblem(word, category, 5, 5, 10), class_="token"),
        tag("code", f'"{word}"'),
        badge(_("Inherited")) if is_inherited else None,
        box("grow", quiet(told)),
        button(_("Remove"), sent("remove", word=word), "small")
        if is_unused and word in _own(bench)
        else None,
        button(
            with_code(_("Write {new}", new=quoted(meant))),
            sent("merge", word=word, meant=meant),
            "small primary",
        )
        if meant
        else None,
    )
    fields = box(
        "row fields",
        text_field(_("Name"), f"name/{word}", str(category.names), placeholder=word),
        icon_field(f"icon/{word}", category.icon, bench.key("")),
        color_field(_("Colour"), f"color/{word}", tinted(color_of(word, category), 1).lower()),
    )
    other, name = in_other_language(category.names)
    label = _("Name in English") if other == "en" else _("Name in Portuguese")
    field = text_field(label, f"{other}/{word}", name, placeholder=word)
    translation = tag("details", tag("summary", quiet(label)), field)
    return box("fold stack category", head, fields, translation, data_key=word)


def add_kind(bench: Bench, name: str) -> str:
    """Gives its word, which is that of an older kind if that has this name."""
    word, every = fold(name).strip("\"'"), _every(bench)
    if not word or (known := category_named(word, every)) in every:
        return word and known
    added = Category(
        Words(name.strip(), name.strip()), color=unlike(starmap(color_of, every.items()))
    )
    bench.put(kinds={key: category_data(one) for key, one in (_own(bench) | {word: added}).items()})
    return word


def _handle(bench: Bench, message: Message) -> None:
    own, every = _own(bench), _every(bench)
    match message:
        case {"do": "add", "word": str(name)}:
            add_kind(bench, name)
            return
        case {"do": "remove", "word": str(word)}:
            own.pop(word, None)
        case {"do": "merge", "word": str(word), "meant": str(meant)}:
            _merge(bench, word, meant)
            return
        case {"field": str(field), "value": value}:
            part, _slash, word = field.partition("/")
            own[word] = _changed(every.get(word, Category()), part, str(value), message, bench)
    key = "kinds" if isinstance(bench.content, Deck) else "terrains"
    put(
        bench.draft,
        message.get("field", ""),
        **{key: {word: category_data(one) for word, one in own.items()} or None},
    )


def _changed(category: Category, part: str, value: str, message: Message, bench: Bench) -> Category:
    if part == "icon":
        icon = chosen_icon(message, bench.key(""))
        return category if icon is None else replace(category, icon=icon)
    if part == "color":
        return replace(category, color=value) if re.fullmatch("#[0-9a-f]{6}", value) else category
    field = part if part == "name" else f"name/{part}"
    return replace(category, names=reworded(category.names, field, value.strip()))


def _merge(bench: Bench, word: str, meant: str) -> None:
    content = bench.content
    if isinstance(content, Deck):
        cards = [
            replace(card, kind=meant) if card.kind == word else card for card in content.own_cards
        ]
        rewrite(bench.draft, with_cards(bench.draft.text, content, cards))
    elif bench.rulebook:
        board = bench.rulebook.board
        bench.put(
            board=board_data(
                replace(
                    board, terrain={c: meant if t == word else t for c, t in board.terrain.items()}
                )
            )
        )
