"""A variant with all that it extends, its house rules and its deck, resolved into one value."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from ... import grid
from ...errors import Mistake, Place, quoted, refusal
from ...i18n import LANGUAGES, _, all_of, current_language, ngettext
from ...language.checker.cost import Workload
from ...language.checker.merge import Merger
from ...language.glossary import Glossary
from ...language.ruleset import Layer, LayerKind, RuleSet
from ..formats.load import outside_board
from ..ids import DRAFT, NONE
from ..library import Library
from ..models import (
    DEFAULT_FOR,
    LONGEST_CHAIN,
    Board,
    Category,
    Content,
    Deck,
    Destiny,
    MatchPlan,
    Reference,
    Setting,
    Variant,
    Words,
)

# The variants, and the house rules over them.
_Layers = tuple[tuple[Variant, ...], tuple[Variant, ...]]


@dataclass(frozen=True)
class Playoff:
    board: Board
    hand_sizes: Mapping[int, int]
    head_start: Mapping[int, Sequence[int]]


@dataclass(frozen=True, eq=False)
class Rulebook:
    variants: tuple[Variant, ...]  # each after the one that it extends
    house_rules: tuple[Variant, ...]
    deck: Deck | None
    board: Board
    hand_sizes: Mapping[int, int]
    teams: tuple[tuple[int, ...], ...]  # seats from 1, as written
    head_start: Mapping[int, Sequence[int]]
    destiny: Reference | Destiny
    pool: tuple[Reference | Destiny, ...] | None
    playoff: Playoff | None
    settings: Mapping[str, Setting]
    givers: Mapping[str, Variant] = field(repr=False)  # which variant gave each key

    @property
    def variant(self) -> Variant:
        return self.variants[-1]

    @property
    def drafts(self) -> bool:
        return self.destiny == Reference(DRAFT)

    @property
    def player_counts(self) -> list[int]:
        last_seat = max((seat for team in self.teams for seat in team), default=0)
        return sorted(count for count in self.hand_sizes if count >= last_seat)

    def place_of(self, *keys: str) -> Place:
        """Of these keys, the one that the latest layer gave: the likeliest cause of a fault."""
        layers = (*self.variants, *self.house_rules)
        given = [key for key in keys if key in self.givers]
        key = max(given, key=lambda key: layers.index(self.givers[key]), default=keys[0])
        return self.givers.get(key, self.variant).place_of(key)

    def team_of(self, seat: int) -> tuple[int, ...]:
        """A seat and its partners, counted from 0."""
        team = next((team for team in self.teams if seat + 1 in team), (seat + 1,))
        return tuple(member - 1 for member in team)

    def rules_under(self, destiny: Destiny | None) -> RuleSet:
        shared, by_destiny = self.merged, self._merged[current_language()][1]
        if destiny not in by_destiny:
            by_destiny[destiny] = shared.with_layers(
                *map(layer_of, filter(None, [destiny]))
            ).result()
        return by_destiny[destiny]

    @property
    def merged(self) -> Merger:
        """All its rules but a destiny's."""
        language = current_language()  # of the mistakes
        if language not in self._merged:
            cards = (
                Layer(
                    "card",
                    c.id,
                    c.rules,
                    _names(c.names),
                    self.deck.words if self.deck else {},
                    c.copies > 1,
                )
                for c in (self.deck.cards if self.deck else ())
                if c.rules.text
            )
            layers = (
                *map(layer_of, self.variants),
                *map(layer_of, self.deck.lineage if self.deck else ()),
                *cards,
                *map(layer_of, self.house_rules),
            )
            settings = {name: setting.value for name, setting in self.settings.items()}
            self._merged[language] = Merger(settings, self.glossary).with_layers(*layers), {}
        return self._merged[language][0]

    @cached_property
    def _merged(self) -> dict[str, tuple[Merger, dict[Destiny | None, RuleSet]]]:
        return {}

    @cached_property
    def glossary(self) -> Glossary:
        cards = self.deck.cards if self.deck else ()
        return Glossary(
            {
                "id": {card.id: _names(card.names) for card in cards},
                "kind": {card.kind: _names(card.category.names) for card in cards if card.kind},
                "terrain": {
                    name: _names(self.board.categories.get(name, Category()).names)
                    for name in self.board.terrain.values()
                },
            }
        )

    def rule_errors(self, destiny: Destiny | None, largest_hand: int = 0) -> list[Mistake]:
        key = destiny, largest_hand, current_language()
        if key not in self._errors:
            rules = self.rules_under(destiny)
            self._errors[key] = rules.errors or list(self.workload(rules, largest_hand).mistakes())
        return list(self._errors[key])

    @cached_property
    def _errors(self) -> dict[tuple[Destiny | None, int, str], list[Mistake]]:
        return {}

    def workload(self, rules: RuleSet, largest_hand: int = 0) -> Workload:
        hand = largest_hand or max(self.hand_sizes.values(), default=1)
        return Workload(
            rules, len(self.board.playable), hand, self.deck.copies if self.deck else {}
        )

    def cell_fault(self, cell: int, occupied: Iterable[int] = ()) -> str | None:
        """Why nothing can be put on this cell, if nothing can."""
        name = grid.cell_name(cell)
        if cell not in self.board.area:
            return outside_board(name, self.board.area)
        if cell in self.board.blocked:
            return _("{cell} is blocked.", cell=quoted(name))
        return _("{cell} already holds a card.", cell=quoted(name)) if cell in occupied else None

    def candidates(self, library: Library) -> list[Destiny]:
        """The destinies that its draft draws from, if they fit."""
        if self.pool is not None:
            return list(dict.fromkeys(map(library.destiny, self.pool)))
        drafted = [destiny for destiny in library.destinies() if destiny.in_draft]
        lineage = {variant.id for variant in self.variants}
        # A variant that no destiny was made for drafts the usual ones.
        return [d for d in drafted if d.made_for.id in lineage] or [
            d for d in drafted if d.made_for.id == DEFAULT_FOR
        ]


def points_by_seat(points: Sequence[int]) -> str:
    """A head start in words."""
    given = [
        ngettext(
            "{count} point for seat {seat}", "{count} points for seat {seat}", count, seat=seat
        )
        for seat, count in enumerate(points, 1)
        if count
    ]
    return all_of(given) or ngettext("{count} point", "{count} points", 0)


def layer_kind(content: Content) -> LayerKind:
    if isinstance(content, Variant):
        return "house rule" if content.is_house_rule else "variant"
    return "deck" if isinstance(content, Deck) else "destiny"


def _names(names: Words) -> dict[str, str]:
    return {language: names.in_language(language) for language in LANGUAGES}


def layer_of(content: Content) -> Layer:
    return Layer(
        layer_kind(content), content.id, content.rules, _names(content.names), content.words
    )


def resolve(library: Library, plan: MatchPlan) -> Rulebook:
    layers = _gather(library, plan.variant, plan.house_rules)
    keys = _keys(layers)
    wanted_deck, playoff = plan.deck or keys.get("deck"), keys.get("playoff", Reference(NONE))
    rulebook = _rulebook(
        layers,
        library.deck(wanted_deck) if wanted_deck else None,
        None if playoff == Reference(NONE) else _gather(library, playoff, ()),
    )
    if plan.settings:
        return replace(rulebook, settings={**rulebook.settings, **plan.settings})
    return rulebook


@lru_cache(maxsize=16)
def _rulebook(layers: _Layers, deck: Deck | None, playoff: _Layers | None) -> Rulebook:
    """The same files give the same rulebook, so their rules are checked once."""
    (variants, house_rules), keys = layers, _keys(layers)
    settings: dict[str, Setting] = {}
    # A terrain that shares a kind's word looks like that kind, unless it is described itself.
    categories = deck.every_kind if deck else {}
    for layer in (*variants, *house_rules):
        settings |= layer.settings
        categories |= layer.terrains
    return Rulebook(
        variants=variants,
        house_rules=house_rules,
        deck=deck,
        board=replace(keys["board"], categories=categories),
        hand_sizes=keys.get("hands", {}),
        teams=keys.get("teams", ()),
        head_start=keys.get("head_start", {}),
        destiny=keys.get("destiny", Reference(NONE)),
        pool=keys.get("pool"),
        playoff=_playoff(_keys(playoff)) if playoff else None,
        settings=settings,
        givers=_givers(layers),
    )


def _playoff(keys: Mapping[str, Any]) -> Playoff:
    return Playoff(keys["board"], keys.get("hands", {}), keys.get("head_start", {}))


def _givers(layers: _Layers) -> dict[str, Variant]:
    return {key: layer for some in layers for layer in some for key in layer.keys}


def _keys(layers: _Layers) -> dict[str, Any]:
    return {key: giver.keys[key] for key, giver in _givers(layers).items()}


def _place(wanted: Reference | Variant) -> Place:
    return wanted.place if isinstance(wanted, Reference) else wanted.place_of("")


def _gather(
    library: Library, wanted: Reference | Variant, extras: Sequence[Reference | Variant]
) -> _Layers:
    variants = _lineage(library, wanted)
    house_rules: list[Variant] = []
    for named in (*(rule for variant in variants for rule in variant.house_rules), *extras):
        _add_house_rule(library, named, house_rules, ())
    return variants, tuple(house_rules)


def _lineage(library: Library, wanted: Reference | Variant) -> tuple[Variant, ...]:
    chain = [library.variant(wanted)]
    while parent := chain[0].extends:
        wanted, variant = parent, library.variant(parent)
        if variant in chain:
            circle = " → ".join(link.id for link in reversed([variant, *chain]))
            raise refusal(_("`extends` goes in a circle: {circle}.", circle=circle), _place(parent))
        _check_length(chain, parent)
        chain.insert(0, variant)
    if chain[0].is_house_rule:
        message = _(
            "{id} has no `board` and no `extends`, so it is a house rule. Lay it over a variant "
            "with `with`.",
            id=quoted(chain[0].id),
        )
        raise refusal(message, _place(wanted))
    return tuple(chain)


def _check_length(chain: Sequence[Variant], next_link: Reference | Variant) -> None:
    if len(chain) >= LONGEST_CHAIN:
        message = _("At most {limit} variants can build on each other.", limit=LONGEST_CHAIN)
        raise refusal(message, _place(next_link))


def _add_house_rule(
    library: Library, wanted: Reference | Variant, added: list[Variant], asking: tuple[Variant, ...]
) -> None:
    """Add a house rule once, after those that it asks for."""
    house_rule = library.variant(wanted)
    if not house_rule.is_house_rule:
        message = _(
            "{id} is a whole variant, so it cannot be laid over another. A house rule has no "
            "`board` and no `extends`.",
            id=quoted(house_rule.id),
        )
        raise refusal(message, _place(wanted))
    if house_rule not in added and house_rule not in asking:
        _check_length(asking, wanted)
        for needed in house_rule.house_rules:
            _add_house_rule(library, needed, added, (*asking, house_rule))
        added.append(house_rule)
