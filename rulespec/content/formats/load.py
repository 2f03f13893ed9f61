"""Builds models from documents, and finds the faults that a schema cannot state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from ... import grid
from ...errors import Mistake, Place, RulespecError, quoted, raise_errors, refusal
from ...i18n import _
from ...language.glossary import Glossary
from ...language.rule_text import RuleText
from ...language.spelling.reading import Reading, Surroundings
from ...language.syntax.parser import parse
from ..ids import BY_VALUES, id_fault, id_from_name
from ..models import (
    COLORS,
    DEFAULT_PLAYERS,
    MOST_CARDS_IN_A_DECK,
    Board,
    Card,
    Category,
    Content,
    Deck,
    Destiny,
    Frame,
    Kind,
    MatchPlan,
    Reference,
    Setting,
    Style,
    Variant,
)
from ..source import Source
from ..yaml.nodes import Node
from ..yaml.reader import read_document, rules_need_a_bar
from .naming import categories_of, category_named, shipped_icons, spellings_of, words_of
from .validation import inspect, missing_key, validated

Model = TypeVar("Model", bound=Content)


def read_content(kind: Kind, content_id: str, source: Source) -> Content:
    if fault := id_fault(content_id):
        raise refusal(f"{fault} {_('Rename the file.')}", source.place(0))
    document = read_document(source)
    listed = document.child("scenarios")
    scenarios: tuple[Node, ...] = ()
    if listed and isinstance(listed.value, list):
        scenarios = tuple(listed.value)
        others = {key: child for key, child in document.value.items() if child is not listed}
        document = replace(document, value=others)
    node, mistakes = inspect(document, kind)
    if (written := node.child("id")) and written.value != content_id:
        message = _("A file's id is its name, {id}. Remove this line.", id=quoted(content_id))
        mistakes.append(written.mistake(message))
    if mistakes:
        raise RulespecError(*mistakes, *_unreadable_rules(node))
    return replace(_READERS[kind](node, content_id), scenarios=scenarios)


def read_match(document: Node) -> MatchPlan:
    node = validated(document, "match")
    inline = _Inline()
    plan = MatchPlan(
        house_rules=inline.each(node, "with", _variant, "house-rule"),
        deck=inline.one(node, "deck", _deck),
        destiny=inline.one(node, "destiny", _destiny),
        offer=inline.each(node, "offer", _destiny, "destiny") if node.child("offer") else None,
        settings=_settings(node),
        players=tuple(node.get("players", DEFAULT_PLAYERS)),
        seed=node.get("seed", 0),
        name=words_of(node, "name"),
        node=node,
    )
    variant = inline.one(node, "variant", _variant)
    raise_errors(inline.mistakes)
    return replace(plan, variant=variant) if variant else plan


class _Inline:
    """Reads keys that hold an id or inline content, and gathers the faults of them all."""

    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []

    def one(
        self, node: Node, key: str, read: Callable[[Node, str], Model]
    ) -> Reference | Model | None:
        child = node.child(key)
        return self._read(child, read, key) if child else None

    def each(
        self, node: Node, key: str, read: Callable[[Node, str], Model], unnamed: str
    ) -> tuple[Reference | Model, ...]:
        items = enumerate(node.items(key), 1)
        return tuple(self._read(item, read, f"{unnamed}-{number}") for number, item in items)

    def _read(
        self, node: Node, read: Callable[[Node, str], Model], unnamed: str
    ) -> Reference | Model:
        if isinstance(node.value, str):
            return Reference(node.value, node.place)
        if (written := node.child("id")) and (fault := id_fault(written.value)):
            self.mistakes.append(written.mistake(fault))
        try:
            return read(node, node.get("id") or id_from_name(words_of(node, "name").en) or unnamed)
        except RulespecError as error:
            self.mistakes += error.mistakes
            return Reference(unnamed)


def _unreadable_rules(node: Node) -> list[Mistake]:
    """The syntax mistakes of a file that is too broken for its rules to be checked in full."""
    rules = node.child("rules")
    if not rules or not isinstance(rules.value, str):
        return []
    text, among = RuleText(rules.value, rules.locate), Surroundings(Glossary())
    return [
        text.mistake(
            fault.start, fault.end, Reading(text.text, line, among).advice(fault.message, None)[0]
        )
        for line in parse(text.text)
        if (fault := line.fault)
    ]


def _rules(node: Node) -> RuleText:
    rules = node.child("rules")
    if rules is None:
        return RuleText()
    written = rules.source.text[rules.start : rules.end].strip()
    has_joined_lines = rules.style in ("", ">") and written.count("\n") > (rules.style == ">")
    if has_joined_lines and _unreadable_rules(node):
        raise RulespecError(rules.mistake(rules_need_a_bar()))
    return RuleText(rules.value, rules.locate)


def _shared_keys(node: Node, kind: Kind, content_id: str) -> dict[str, Any]:
    keys = {
        "words": spellings_of(node, kind, content_id),
        "id": content_id,
        "names": words_of(node, "name"),
        "text": words_of(node, "text"),
        "text_checked": node.get("text_checked", ""),
        "note": words_of(node, "note"),
        "rules": _rules(node),
        "node": node,
    }
    if made_for := node.child("for"):
        keys["made_for"] = Reference(made_for.value, made_for.place)
    return keys


def _settings(node: Node) -> dict[str, Setting]:
    knobs = node.child("set")
    if knobs is None:
        return {}
    return {name: Setting(n.value, knobs.keys[name].place) for name, n in knobs.value.items()}


def card_id_fault(card_id: str) -> str | None:
    if BY_VALUES.fullmatch(card_id):
        return _(
            "{id} looks like a card's four numbers, so it cannot be an id.", id=quoted(card_id)
        )
    return id_fault(card_id)


def deck_size_mistakes(cards: list[Card], place: Place) -> list[Mistake]:
    size = sum(card.copies for card in cards)
    if size <= MOST_CARDS_IN_A_DECK:
        return []
    message = _(
        "With copies this deck has {size} cards, and the limit is {limit}.",
        size=size,
        limit=MOST_CARDS_IN_A_DECK,
    )
    return [Mistake(message, place)]


def _deck(node: Node, deck_id: str) -> Deck:
    colors, inline = tuple(node.get("colors", COLORS)), _Inline()
    kinds, icons = categories_of(node, "kinds", "deck", deck_id), shipped_icons("deck", deck_id)
    extends, mistakes = inline.one(node, "extends", _deck), inline.mistakes
    if not extends and not node.child("cards"):
        mistakes.append(node.mistake(missing_key("cards")))
    cards = []
    first_with: dict[str, Node] = {}
    for item in node.items("cards"):
        written = item.value["id"]
        if fault := card_id_fault(written.value):
            mistakes.append(written.mistake(fault))
        if written.value in first_with:
            message = _(
                "The id {id} is already used on line {line}. For more of one card, use `copies`.",
                id=quoted(written.value),
                line=first_with[written.value].place.line,
            )
            mistakes.append(written.mistake(message))
        if not extends and not item.child("values"):
            mistakes.append(item.mistake(missing_key("values")))
        first_with.setdefault(written.value, written)
        cards.append(_card(item, colors, kinds, icons))
    raise_errors(mistakes + deck_size_mistakes(cards, node.keys.get("cards", node).place))
    given = {item.get("id"): frozenset(item.value) for item in node.items("cards")}
    keys = _shared_keys(node, "deck", deck_id)
    keys["style"] = Style(**{key: node.get(key, "").strip() for key in vars(Style())})
    return Deck(
        **keys, cards=tuple(cards), colors=colors, kinds=kinds, extends=extends, given=given
    )


def _card(
    item: Node, colors: Sequence[str], kinds: Mapping[str, Category], icons: Mapping[str, str]
) -> Card:
    kind = category_named(item.get("kind", ""), kinds)
    return Card(
        id=item.get("id"),
        values=tuple(item.get("values", ())),
        colors=tuple(item.get("colors", colors)),
        kind=kind,
        category=kinds.get(kind, Category()),
        names=words_of(item, "name"),
        copies=item.get("copies", 1),
        art=item.get("art", ""),
        rules=_rules(item),
        text=words_of(item, "text"),
        text_checked=item.get("text_checked", ""),
        note=words_of(item, "note"),
        icon=item.get("icon", icons.get(item.get("id"), "")).strip(),
        frame=Frame(**item.get("frame", {})),
    )


def _destiny(node: Node, destiny_id: str) -> Destiny:
    (cell,) = grid.parse_range(node.get("cell"))
    return Destiny(
        **_shared_keys(node, "destiny", destiny_id),
        cell=cell,
        in_draft=node.get("draft", True),
        icon=node.get("icon", shipped_icons("destiny", destiny_id).get("", "")).strip(),
        art=node.get("art", ""),
    )


def _variant(node: Node, variant_id: str) -> Variant:
    inline = _Inline()
    mistakes = inline.mistakes
    readers: dict[str, Callable[[], object]] = {
        "deck": lambda: inline.one(node, "deck", _deck),
        "board": lambda: _board(node.value["board"], mistakes),
        "hands": lambda: {int(players): size for players, size in node.get("hands").items()},
        "destiny": lambda: inline.one(node, "destiny", _destiny),
        "pool": lambda: inline.each(node, "pool", _destiny, "destiny"),
        "teams": lambda: _teams(node, mistakes),
        "head_start": lambda: _head_start(node, mistakes),
        "playoff": lambda: inline.one(node, "playoff", _variant),
    }
    variant = Variant(
        **_shared_keys(node, "variant", variant_id),
        terrains=categories_of(node, "terrains", "variant", variant_id),
        extends=inline.one(node, "extends", _variant),
        house_rules=inline.each(node, "with", _variant, f"{variant_id}-house-rule"),
        settings=_settings(node),
        keys={key: read() for key, read in readers.items() if key in node.value},
    )
    raise_errors(mistakes)
    return variant


def _board(node: Node, mistakes: list[Mistake]) -> Board:
    area = grid.parse_range(node.get("area"))

    def cells_of(item: Node) -> frozenset[int]:
        cells = grid.parse_range(item.value)
        if not cells <= area:
            mistakes.append(item.mistake(outside_board(item.value, area)))
        return cells

    blocked = frozenset[int]().union(*map(cells_of, node.items("blocked")))
    terrain: dict[int, str] = {}
    for name, items in node.entries("terrain").items():
        for item in items.value:
            for cell in sorted(cells_of(item)):
                if terrain.setdefault(cell, name) != name:
                    message = _(
                        "{cell} already has the terrain {terrain}.",
                        cell=grid.cell_name(cell),
                        terrain=quoted(terrain[cell]),
                    )
                    mistakes.append(item.mistake(message))
    if area <= blocked:
        mistakes.append(node.mistake(_("Every cell of this board is blocked.")))
    return Board(area, blocked, terrain)


def outside_board(cell: str, area: frozenset[int]) -> str:
    return _("{cell} is outside the board, {area}.", cell=quoted(cell), area=grid.range_name(area))


def _teams(node: Node, mistakes: list[Mistake]) -> tuple[tuple[int, ...], ...]:
    seen = set()
    for seat in (seat for team in node.items("teams") for seat in team.value):
        if seat.value in seen:
            mistakes.append(seat.mistake(_("Seat {seat} is named twice.", seat=seat.value)))
        seen.add(seat.value)
    return tuple(tuple(sorted(team)) for team in node.get("teams"))


def _head_start(node: Node, mistakes: list[Mistake]) -> dict[int, tuple[int, ...]]:
    for players, points in node.entries("head_start").items():
        if len(points.value) != int(players):
            message = _(
                "For {players} players, give {players} numbers, one a seat.", players=players
            )
            mistakes.append(points.mistake(message))
    return {int(players): tuple(points) for players, points in node.get("head_start").items()}


_READERS: dict[Kind, Callable[[Node, str], Content]] = {
    "deck": _deck,
    "destiny": _destiny,
    "variant": _variant,
}
