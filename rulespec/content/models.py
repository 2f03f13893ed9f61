"""Decks, destinies, variants and matches, as their files describe them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from ..errors import Place
from ..i18n import N_, _, current_language
from ..language.glossary import Names
from ..language.rule_text import RuleText
from .yaml.nodes import Node

Kind = Literal["deck", "destiny", "variant"]
FOLDERS: dict[Kind, str] = {"deck": "cards", "destiny": "destinies", "variant": "variants"}

COLORS = (N_("blue"), N_("red"), N_("green"), N_("yellow"))
MOST_CARDS_IN_A_DECK = 5000
HIGHEST_VALUE = 99
LONGEST_ICON = 16
LONGEST_CHAIN = 20  # of files that extend each other

# The defaults of the file formats.
DEFAULT_VARIANT = "basic"
DEFAULT_FOR = "advanced"
DEFAULT_PLAYERS = COLORS[:2]


def color_name(color: str) -> str:
    return _(color)


@dataclass(frozen=True)
class Words:
    """A name or a text in each language. Either stands in for the other."""

    en: str = ""
    pt: str = ""

    def in_language(self, language: str) -> str:
        return (self.pt or self.en) if language == "pt" else (self.en or self.pt)

    def __str__(self) -> str:
        return self.in_language(current_language())

    def __bool__(self) -> bool:
        return bool(self.en or self.pt)

    def plain(self) -> str | dict[str, str]:
        """As a file holds it."""
        if self.en == self.pt:
            return self.en
        return {language: text for language, text in (("en", self.en), ("pt", self.pt)) if text}


@dataclass(frozen=True)
class Category:
    """How a kind or a terrain is shown."""

    names: Words = Words()
    icon: str = ""
    color: str = ""


@dataclass(frozen=True)
class Frame:
    """The part of a picture that is shown, in percent."""

    zoom: int = 100
    x: int = 50
    y: int = 50


@dataclass(frozen=True)
class Card:
    """`values` and `colors` go clockwise from the top, as printed."""

    id: str
    values: tuple[int, ...]
    colors: tuple[str, ...] = COLORS
    kind: str = ""
    names: Words = field(default=Words(), repr=False)
    copies: int = field(default=1, repr=False)
    art: str = field(default="", repr=False)
    rules: RuleText = field(default=RuleText(), repr=False)
    text: Words = field(default=Words(), repr=False)
    icon: str = field(default="", repr=False)
    frame: Frame = field(default=Frame(), repr=False)
    category: Category = field(default=Category(), repr=False)  # of its kind
    note: Words = field(default=Words(), repr=False)
    text_checked: str = field(default="", repr=False)

    @property
    def name(self) -> str:
        return str(self.names) or self.id

    @property
    def kind_name(self) -> str:
        return str(self.category.names) or self.kind

    def value_for(self, color: str) -> int:
        return self.values[self.colors.index(color)]


@dataclass(frozen=True)
class Style:
    """How a deck is printed. Each field is the key of that name."""

    layout: str = ""  # `framed`, which is the default, or `full`
    back: str = ""
    author: str = ""
    artist: str = ""

    @property
    def is_full(self) -> bool:
        return self.layout == "full"

    @property
    def given(self) -> dict[str, str]:
        return {key: value for key, value in vars(self).items() if value}

    @property
    def credits(self) -> str:
        author = self.author and _("Game: {name}", name=self.author)
        artist = self.artist and _("Art: {name}", name=self.artist)
        return " · ".join(filter(None, (author, artist)))


@dataclass(frozen=True)
class Reference:
    id: str
    place: Place = field(default=Place(), compare=False)


@dataclass(frozen=True, kw_only=True, eq=False)
class Content:
    id: str
    names: Words = field(default=Words(), repr=False)
    text: Words = field(default=Words(), repr=False)
    rules: RuleText = field(default=RuleText(), repr=False)
    words: Names = field(
        default_factory=dict, repr=False
    )  # spellings of its labels, knobs and counters
    note: Words = field(default=Words(), repr=False)
    text_checked: str = field(default="", repr=False)
    made_for: Reference = field(default=Reference(DEFAULT_FOR), repr=False)
    # Not yet validated, so that a faulty scenario does not keep its file from being played.
    scenarios: tuple[Node, ...] = field(default=(), repr=False)
    node: Node | None = field(default=None, repr=False)

    @property
    def name(self) -> str:
        return str(self.names) or self.id

    def place_of(self, key: str) -> Place:
        return (self.node.child(key) or self.node).place if self.node else Place()


@dataclass(frozen=True, kw_only=True, eq=False)
class Deck(Content):
    """One that `extends` another has, as a library gives it, that `parent` and all its cards."""

    cards: tuple[Card, ...] = field(repr=False)
    colors: tuple[str, ...] = COLORS
    kinds: Mapping[str, Category] = field(default_factory=dict, repr=False)
    style: Style = field(default=Style(), repr=False)

    extends: Reference | Deck | None = None
    parent: Deck | None = field(default=None, repr=False)
    # By id, in the file's order: the keys that each of its own cards gives.
    given: Mapping[str, frozenset[str]] = field(default_factory=dict, repr=False)

    @cached_property
    def card_with(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def copies(self) -> dict[str, int]:
        return {card.id: card.copies for card in self.cards}

    @property
    def own_cards(self) -> list[Card]:
        """Those that it adds or changes."""
        return (
            [self.card_with[card_id] for card_id in self.given] if self.parent else list(self.cards)
        )

    @cached_property
    def _card_nodes(self) -> dict[str, Node]:
        return {item.get("id"): item for item in self.node.items("cards")} if self.node else {}

    def place_of_card(self, card_id: str) -> Place:
        """In the latest deck of its lineage that has a line for it."""
        if card_id in self._card_nodes:
            return self._card_nodes[card_id].place
        return self.parent.place_of_card(card_id) if self.parent else self.place_of("cards")

    @property
    def lineage(self) -> list[Deck]:
        return [*self.parent.lineage, self] if self.parent else [self]

    @property
    def every_kind(self) -> dict[str, Category]:
        return {word: kind for deck in self.lineage for word, kind in deck.kinds.items()}

    @property
    def pile(self) -> list[Card]:
        return [card for card in self.cards for _copy in range(card.copies)]


@dataclass(frozen=True, kw_only=True, eq=False)
class Destiny(Content):
    cell: int
    in_draft: bool = True
    icon: str = ""
    art: str = ""


@dataclass(frozen=True)
class Board:
    area: frozenset[int]
    blocked: frozenset[int] = frozenset()
    terrain: Mapping[int, str] = field(default_factory=dict)
    categories: Mapping[str, Category] = field(default_factory=dict, compare=False, repr=False)

    def terrain_name(self, terrain: str) -> str:
        return str(self.categories.get(terrain, Category()).names) or terrain

    @property
    def playable(self) -> frozenset[int]:
        return self.area - self.blocked


@dataclass(frozen=True)
class Setting:
    value: int
    place: Place = field(default=Place(), compare=False)


@dataclass(frozen=True, kw_only=True, eq=False)
class Variant(Content):
    """`keys` has those that it gives of the keys that a later layer replaces whole."""

    extends: Reference | Variant | None = None
    house_rules: tuple[Reference | Variant, ...] = ()
    settings: Mapping[str, Setting] = field(default_factory=dict)
    keys: Mapping[str, Any] = field(default_factory=dict)
    terrains: Mapping[str, Category] = field(default_factory=dict)

    @property
    def is_house_rule(self) -> bool:
        return self.extends is None and "board" not in self.keys


def kind_of_content(content: Content) -> Kind:
    return (
        "deck"
        if isinstance(content, Deck)
        else "destiny"
        if isinstance(content, Destiny)
        else "variant"
    )


@dataclass(frozen=True, kw_only=True)
class MatchPlan:
    """A match as a file or a caller asks for it. `node` has the file's hands, board and moves."""

    variant: Reference | Variant = Reference(DEFAULT_VARIANT)
    house_rules: tuple[Reference | Variant, ...] = ()
    deck: Reference | Deck | None = None
    destiny: Reference | Destiny | None = None
    offer: tuple[Reference | Destiny, ...] | None = None
    settings: Mapping[str, Setting] = field(default_factory=dict)
    players: tuple[str, ...] = DEFAULT_PLAYERS
    seed: int = 0
    name: Words = Words()
    node: Node | None = None

    def place_of(self, key: str) -> Place:
        return (self.node.child(key) or self.node).place if self.node else Place()
