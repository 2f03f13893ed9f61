"""A game: a variant that has a board, with all that it refers to."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path

from ...errors import RulespecError
from ...language.rule_text import RuleText
from ..formats.dump import without_notes
from ..library import Library
from ..models import (
    DEFAULT_FOR,
    DEFAULT_VARIANT,
    Card,
    Content,
    Destiny,
    Kind,
    MatchPlan,
    Reference,
    Style,
)
from ..pictures import picture_path
from ..setup.checks import fixed_destiny
from ..setup.match_setup import fitting
from ..setup.rulebook import Rulebook, resolve
from ..setup.stale_text import bare_rules
from ..shipped import shipped_text
from ..store.bundles import files_needed

# The two ways to play 4 Lead itself.
BASE_GAMES = (DEFAULT_VARIANT, DEFAULT_FOR)


@lru_cache(maxsize=256)
def rules_version(rulebook: Rulebook, destiny: Destiny | None) -> str:
    """A short mark that changes with whatever changes play, and not with a name or a comment."""
    rules, cards = rulebook.rules_under(destiny).rules, rulebook.deck.cards if rulebook.deck else ()
    meaning = (
        [rule.meaning for rule in rules],
        [(card.id, card.values, card.colors, card.kind, card.copies) for card in cards],
        destiny and destiny.cell,
        sorted(rulebook.board.playable),
        sorted(rulebook.board.terrain.items()),
        sorted(rulebook.hand_sizes.items()),
        sorted((count, list(points)) for count, points in rulebook.head_start.items()),
        rulebook.teams,
    )
    return sha256(repr(meaning).encode()).hexdigest()[:6]


@dataclass(frozen=True, eq=False)
class Game:
    library: Library
    rulebook: Rulebook
    # For a version, whose pictures are not in the workspace.
    kept_pictures: Mapping[str, str] | None = None

    @property
    def id(self) -> str:
        return self.rulebook.variant.id

    @property
    def name(self) -> str:
        return self.rulebook.variant.name

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Those in play."""
        deck = self.rulebook.deck
        return {card.id: card for card in (deck.cards if deck else ()) if card.copies}

    @cached_property
    def destinies(self) -> dict[str, Destiny]:
        """Those that a match can have."""
        if self.rulebook.drafts:
            return {destiny.id: destiny for destiny in fitting(self.library, self.rulebook)}
        fixed = fixed_destiny(self.library, self.rulebook)
        return {fixed.id: fixed} if fixed else {}

    @property
    def own_cards(self) -> list[Card]:
        """Those that it adds to another deck, or changes."""
        deck = self.rulebook.deck
        if not deck or not deck.parent:
            return []
        inherited = {without_notes(card) for card in deck.parent.cards}
        return [c for c in deck.own_cards if c.copies and without_notes(c) not in inherited]

    @property
    def own_destinies(self) -> list[Destiny]:
        """Those made for it or, if none is, those that the user made for what it builds on."""
        every = self.destinies.values()
        made = [
            d for d in every if d.made_for.id not in BASE_GAMES and self.builds_on(d.made_for.id)
        ]
        return made or [d for d in every if shipped_text("destiny", d.id) is None]

    def builds_on(self, variant_id: str) -> bool:
        return any(variant.id == variant_id for variant in self.rulebook.variants)

    @cached_property
    def files(self) -> list[tuple[Kind, str]]:
        """Those that it is played with."""
        destinies: list[tuple[Kind, str]] = [
            ("destiny", name) for name in self.destinies if name in self.library.ids("destiny")
        ]
        return list(
            dict.fromkeys([*files_needed(self.library, [("variant", self.id)]), *destinies])
        )

    @cached_property
    def pictures(self) -> Mapping[str, str]:
        """By path, a hash of each."""
        if self.kept_pictures is not None:
            return self.kept_pictures
        pictured: list[Card | Destiny] = [*self.cards.values(), *self.destinies.values()]
        arts = [*(one.art for one in pictured), self.style.back]
        return {art: picture_hash(self.library.folder, art) for art in arts if art}

    @property
    def style(self) -> Style:
        return self.rulebook.deck.style if self.rulebook.deck else Style()

    @property
    def back(self) -> str:
        """A hash of the picture on its cards' backs, if they have one."""
        return self.pictures.get(self.style.back, self.style.back)

    def look_of(self, one: Card | Destiny) -> object:
        """Its picture or its icon."""
        frame = one.frame if isinstance(one, Card) and one.art else None
        return one.icon, self.pictures.get(one.art, one.art), frame

    @cached_property
    def mark(self) -> str:
        """It changes with all that is played or printed, and not with a comment or a note."""

        def worded(one: Card | Content) -> object:
            return one.names, one.text, bare_rules(one.rules.text)

        book, board = self.rulebook, self.rulebook.board
        layers = (*book.variants, *book.house_rules, *(book.deck.lineage if book.deck else ()))
        facts = (
            [worded(layer) for layer in layers],
            [
                (
                    replace(card, rules=RuleText()),
                    card.copies,
                    card.category,
                    worded(card),
                    self.look_of(card),
                )
                for card in self.cards.values()
            ],
            [(d.id, d.cell, worded(d), self.look_of(d)) for d in self.destinies.values()],
            (sorted(board.area), sorted(board.blocked), sorted(board.terrain.items())),
            (sorted(book.hand_sizes.items()), book.teams, sorted(book.head_start.items())),
            (book.drafts, playoff_facts(book)),
            sorted((name, setting.value) for name, setting in book.settings.items()),
            *replace(self.style, back=self.back).given.items(),
        )
        return sha256(repr(facts).encode()).hexdigest()[:12]


def playoff_facts(rulebook: Rulebook) -> object:
    playoff = rulebook.playoff
    return playoff and (
        sorted(playoff.board.playable),
        sorted(playoff.hand_sizes.items()),
        sorted(playoff.head_start.items()),
    )


def picture_hash(workspace: Path, art: str) -> str:
    with suppress(OSError, RulespecError):
        path = picture_path(workspace, art)
        return _hash_of(path, path.stat().st_mtime_ns)
    return ""


@lru_cache(maxsize=4096)
def _hash_of(path: Path, _changed_at: int) -> str:
    return sha256(path.read_bytes()).hexdigest()[:16]


def game_of(library: Library, wanted: MatchPlan | str) -> Game:
    plan = MatchPlan(variant=Reference(wanted)) if isinstance(wanted, str) else wanted
    return Game(library, resolve(library, plan))


def is_empty(destiny: Destiny) -> bool:
    """One that is blank on purpose says so in its text, or ships."""
    is_blank = not destiny.text and not bare_rules(destiny.rules.text)
    return is_blank and shipped_text("destiny", destiny.id) is None
