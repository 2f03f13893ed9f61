"""Everything that goes in the box for one variant: its cards, destinies, board and tokens."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from .. import grid
from ..bots.players import NAMED_BOTS, choose_move
from ..content.formats.dump import without_notes
from ..content.games.game import Game
from ..content.games.versions import GameVersion, edition_of, game_in
from ..content.library import Library
from ..content.models import COLORS, Card, Deck, Destiny, MatchPlan
from ..content.pictures import card_picture, picture_url
from ..content.setup.checks import fixed_destiny
from ..content.setup.dealing import deal, shuffled
from ..content.setup.match_setup import Setup, fitting, misfits
from ..content.setup.plain_rules import turns_to_owner
from ..content.setup.rulebook import Rulebook, resolve
from ..content.setup.stale_text import own_meanings
from ..content.setup.texts import ability_text, card_text, terrain_text
from ..drawing.board import BoardDrawing
from ..drawing.cards import draw_printed_card
from ..drawing.destinies import draw_destiny, ground_of
from ..drawing.palette import FRAME, color_of
from ..drawing.pieces import LAP, LAPS_IN_A_ROW, draw_back
from ..engine.compiler import compile_match
from ..engine.match import start_match
from ..engine.views import free_areas
from ..errors import quoted, raise_errors, refusal
from ..i18n import _
from ..language.ruleset import Origin, Rule, RuleSet
from ..language.sentences.logic import conjuncts
from ..language.tree import Cell, Compare, Name, Range, Read, Relation, Single, Union
from .paper import Face

_PICTURE_PIXELS = 640
_MATCHES_SAMPLED = 12
# In steps of the machine, for each destiny.
_SAMPLING_BUDGET = 300_000


@dataclass(frozen=True)
class Kit:
    game: Game
    deck: Deck
    destinies: tuple[Destiny, ...]
    is_drafted: bool
    # What is printed already, and so is left out.
    earlier: "Kit | None" = None
    since: str = ""  # the name of that version, if it is one

    @property
    def workspace(self) -> Path:
        return self.game.library.folder

    @property
    def rulebook(self) -> Rulebook:
        return self.game.rulebook

    @cached_property
    def edition(self) -> str:
        return edition_of(self.game)

    def _as_printed(self, one: Card | Destiny) -> object:
        if isinstance(one, Destiny):
            meanings = own_meanings(one, self.rulebook.rules_under(one))
            return one.names, one.cell, self.text_of(one), meanings, self.game.look_of(one)
        meanings = own_meanings(one, self.rule_sets[0]) if one.rules.text else []
        told = one.names, one.text, self.ability_of(one), meanings
        look = self.game.look_of(one), replace(self.deck.style, back="")
        return one.values, one.colors, one.kind, one.category, told, look

    def _counterpart(self, one: Card | Destiny, other: "Kit") -> Card | Destiny | None:
        if isinstance(one, Card):
            return other.game.cards.get(one.id)
        return next((destiny for destiny in other.destinies if destiny.id == one.id), None)

    def is_as_in(self, one: Card | Destiny, other: "Kit") -> bool:
        twin = self._counterpart(one, other)
        return twin is not None and other._as_printed(twin) == self._as_printed(one)

    @cached_property
    def copies(self) -> dict[str, int]:
        """By id, how many of each card to print."""
        earlier, parent = self.earlier, self.deck.parent
        inherited = (
            set(map(without_notes, parent.cards))
            if earlier and parent and not self.since
            else set()
        )

        def owned(card: Card) -> int:
            if inherited and without_notes(card) in inherited:
                return card.copies
            is_printed = earlier is not None and self.is_as_in(card, earlier)
            return earlier.game.cards[card.id].copies if earlier and is_printed else 0

        wanted = {card.id: card.copies - owned(card) for card in self.game.cards.values()}
        return {card_id: count for card_id, count in wanted.items() if count > 0}

    @cached_property
    def cards(self) -> list[Card]:
        """Those to print."""
        return [self.deck.card_with[card_id] for card_id in self.copies]

    @cached_property
    def new_destinies(self) -> list[Destiny]:
        return [d for d in self.destinies if not (self.earlier and self.is_as_in(d, self.earlier))]

    @property
    def has_new_board(self) -> bool:
        return self.earlier is None or self.board.ground() != self.earlier.board.ground()

    @property
    def has_new_scoreboard(self) -> bool:
        old = self.earlier
        return (
            old is None
            or not set(self.laps) <= set(old.laps)
            or self.rounds_to_track > old.rounds_to_track
        )

    @cached_property
    def terrain_texts(self) -> dict[str, str]:
        return {
            name: terrain_text(name, self.rule_sets[0])
            for name in dict.fromkeys(self.rulebook.board.terrain.values())
        }

    @cached_property
    def rule_sets(self) -> list[RuleSet]:
        return [self.rulebook.rules_under(destiny) for destiny in (None, *self.destinies)]

    @cached_property
    def board(self) -> BoardDrawing:
        setup = Setup(
            self.rulebook, self.deck.colors[:2], dict.fromkeys(self.deck.colors[:2], ()), 0
        )
        return BoardDrawing(
            self.rulebook.board,
            None,
            free_areas(compile_match(setup, None)),
            terrain_texts=self.terrain_texts,
        )

    @cached_property
    def playoff_board(self) -> BoardDrawing | None:
        """Needed if the main board lacks some of the playoff's cells, or has other terrain on them."""
        playoff, main = self.rulebook.playoff, self.rulebook.board
        if playoff is None or self.rulebook.teams:
            return None
        board = playoff.board
        is_part = board.playable == main.playable & board.area and all(
            board.terrain.get(cell) == main.terrain.get(cell) for cell in board.playable
        )
        return None if is_part else BoardDrawing(board)

    @cached_property
    def player_counts(self) -> list[int]:
        """Those that the deck has enough cards for."""
        sizes = self.rulebook.hand_sizes
        return [n for n in self.rulebook.player_counts if n * sizes[n] <= len(self.deck.pile)]

    @cached_property
    def scores_reached(self) -> range:
        """As far as one player could get with the best of what random matches gave to all."""
        lowest, highest = 0, len(self.rulebook.board.playable)
        highest += max((max(points) for points in self.rulebook.head_start.values()), default=0)
        for number, destiny in enumerate(self.destinies or (None,)):
            # Destinies that score nothing themselves share one sample, a match each.
            is_shared = len(self.destinies) >= _MATCHES_SAMPLED and not any(
                _scores(rule) and rule.origin.layer.kind == "destiny"
                for rule in self.rulebook.rules_under(destiny).rules
            )
            seeds = range(number, number + 1) if is_shared else range(_MATCHES_SAMPLED)
            for scores in _sampled_scores(self.rulebook, destiny, tuple(self.player_counts), seeds):
                lowest = min(lowest, sum(min(0, score) for score in scores))
                highest = max(highest, sum(max(0, score) for score in scores))
        return range(lowest, highest + 1)

    @property
    def laps(self) -> range:
        """The multiples of the scoreboard's track that scores reach, as many as fit in its row."""
        first, last = self.scores_reached[0] // LAP, self.scores_reached[-1] // LAP
        first = max(first, min(1 - LAPS_IN_A_ROW // 2, last + 1 - LAPS_IN_A_ROW), 1 - LAPS_IN_A_ROW)
        return range(first, min(last + 1, first + LAPS_IN_A_ROW))

    @cached_property
    def rounds_to_track(self) -> int:
        """The most that a match should have, if any rule counts them."""
        parts = (part for rule in self.rules for part in rule.walk())
        if not any(
            p == Name("round") or (isinstance(p, Read) and p.word == "rounds") for p in parts
        ):
            return 0
        fewest = min(self.rulebook.player_counts, default=2)
        to_fill = -(-len(self.rulebook.board.playable) // fewest)
        return max([to_fill, *self.rulebook.hand_sizes.values()])

    @cached_property
    def idle_rules(self) -> list[Rule]:
        """Those that are only about cells on which no card can lie."""
        cells = self.rulebook.board.area if self.does("unblock") else self.rulebook.board.playable
        return [
            rule for rule in self.rule_sets[0].rules if not (cells_required(rule) or cells) & cells
        ]

    @property
    def counters(self) -> list[str]:
        counters = (counter for rules in self.rule_sets for counter in rules.counters)
        return list(dict.fromkeys(c.label for c in counters if self._is_in_play(c.origin)))

    def _is_in_play(self, origin: Origin) -> bool:
        return origin.layer.kind != "card" or origin.layer.id in self.game.cards

    @property
    def counters_on_the_match(self) -> list[str]:
        counters = (counter for rules in self.rule_sets for counter in rules.counters)
        return list(dict.fromkeys(c.label for c in counters if c.holders == "match"))

    @property
    def pins_for_each_color(self) -> int:
        """A pin shows the owner of a card whose turning does not."""
        cells = len(self.rulebook.board.playable)
        if self.does("hide") or not all(map(turns_to_owner, self.rule_sets)):
            return cells
        rules = set(self.rules)
        unowned = [rule for rule in rules if rule.kind == "face" and rule.mode != "owner"]
        rotates = any(action.verb == "rotate" for rule in rules for action in rule.actions)
        if rotates or len(unowned) > bool(self.board.free_areas):
            return (cells + 2) // 3
        return len(self.board.free_areas)

    @property
    def has_neutral_cards(self) -> bool:
        gifts = (a for rule in self.rules for a in rule.actions if a.verb == "give")
        return any(gift.players == Name("nobody") for gift in gifts) or self.does("deal")

    @cached_property
    def rules(self) -> list[Rule]:
        """Under any of its destinies, and without those of cards that are out of play."""
        every = {id(rule): rule for rules in self.rule_sets for rule in rules.rules}
        return [rule for rule in every.values() if self._is_in_play(rule.origin)]

    def does(self, *verbs: str) -> bool:
        return any(action.verb in verbs for rule in self.rules for action in rule.actions)

    def text_of(self, destiny: Destiny) -> str:
        return card_text(destiny, self.rulebook.rules_under(destiny))

    def ability_of(self, card: Card) -> str:
        return ability_text(card, self.rule_sets[0])

    def printed_ability(self, card: Card) -> str:
        return ability_text(card, self.rule_sets[0], keeps_bold=True)

    def card_face(self, card: Card, *, low_ink: bool = False) -> Face:
        picture = "" if low_ink else card_picture(self.workspace, card, _PICTURE_PIXELS)
        drawing = draw_printed_card(
            card,
            picture,
            self.printed_ability(card),
            self.deck,
            low_ink=low_ink,
            imprint=self.edition,
        )
        ground = "#FFF" if low_ink else color_of(card.kind, card.category)
        return Face(drawing, ground, picture if self.deck.style.is_full else "")

    def card_back(self, *, low_ink: bool = False) -> Face:
        """Without one of the game's own, an expansion's cards must not be told from behind."""
        picture = (
            "" if low_ink else picture_url(self.workspace, self.deck.style.back, _PICTURE_PIXELS)
        )
        drawing = draw_back(self.deck.lineage[0].name, picture, low_ink=low_ink)
        return Face(drawing, "#FFF" if low_ink else FRAME, picture)

    def destiny_face(self, destiny: Destiny, *, low_ink: bool = False) -> Face:
        picture = "" if low_ink else picture_url(self.workspace, destiny.art, _PICTURE_PIXELS)
        drawing = draw_destiny(
            destiny, self.rulebook, picture, low_ink=low_ink, imprint=self.edition
        )
        return Face(drawing, "#FFF" if low_ink else ground_of(destiny))


def _scores(rule: Rule) -> bool:
    return rule.kind in ("score", "lowest wins") or any(a.verb == "award" for a in rule.actions)


@lru_cache(maxsize=256)
def _sampled_scores(
    rulebook: Rulebook, destiny: Destiny | None, counts: tuple[int, ...], seeds: range
) -> list[list[int]]:
    """After each move of some random matches."""
    rules, found = rulebook.rules_under(destiny), list[list[int]]()
    if not counts or not rulebook.deck or not any(map(_scores, rules.rules)):
        return found
    work = rulebook.workload(rules).per_turn * len(rulebook.board.playable)
    for seed in seeds[: _SAMPLING_BUDGET // max(1, work) + (work < 20 * _SAMPLING_BUDGET)]:
        count = counts[seed % len(counts)]
        pile, players = shuffled(rulebook.deck.pile, seed, "deal"), COLORS[:count]
        hands = deal(pile, players, rulebook.hand_sizes[count])
        match = start_match(Setup(rulebook, players, hands, seed, destiny))
        while not match.finished:
            match = match.play(choose_move(match, NAMED_BOTS["random"]))
            found.append(list(match.scores.values()))
    return found


def _whole_kit(game: Game, plan: MatchPlan) -> Kit:
    library, rulebook = game.library, game.rulebook
    if rulebook.deck is None or not rulebook.deck.pile:
        raise refusal(
            _("There is no deck to deal from. Name one with `deck`."), rulebook.place_of("deck")
        )
    wanted = replace(rulebook, destiny=plan.destiny) if plan.destiny else rulebook
    named = fixed_destiny(library, wanted)
    raise_errors(misfits(rulebook, named))
    is_drafted = wanted.drafts
    destinies = fitting(library, rulebook) if is_drafted else [named] if named else []
    return Kit(game, rulebook.deck, tuple(destinies), is_drafted)


def kit_of_match(workspace: Path, setup: Setup, destiny: Destiny | None) -> Kit:
    """What one match is played with. Until its draft is over, that is every destiny on offer."""
    deck = setup.rulebook.deck or Deck(id="", cards=())
    destinies = (destiny,) if destiny else setup.offer
    return Kit(Game(Library(workspace), setup.rulebook), deck, destinies, len(destinies) > 1)


def make_kit(
    library: Library, plan: MatchPlan, *, only_new: bool = False, since: GameVersion | None = None
) -> Kit:
    rulebook = resolve(library, plan)
    kit = _whole_kit(Game(library, rulebook), plan)
    if since:
        earlier = _whole_kit(game_in(since, rulebook.variant.id), MatchPlan())
        return replace(kit, earlier=earlier, since=since.name)
    if not only_new:
        return kit
    # What the plan lays over a shipped variant is new beside that variant itself.
    is_laid_over = library.is_shipped("variant", rulebook.variant.id) and bool(
        plan.deck or plan.house_rules or plan.destiny
    )
    parent = rulebook.variant if is_laid_over else rulebook.variant.extends
    if parent is None or resolve(library, MatchPlan(variant=parent)).deck is None:
        raise refusal(
            _(
                "{name} extends no variant with a deck, so all of it is new.",
                name=quoted(rulebook.variant.name),
            )
        )
    return replace(kit, earlier=make_kit(library, MatchPlan(variant=parent)))


def cells_required(rule: Rule) -> frozenset[int]:
    """The cells, if it names them, that a rule's card must lie on for it to hold."""
    for part in conjuncts(rule.condition):
        match part:
            case Relation(Name("card" | "attacker" | "defender"), "in", cells, False) | Compare(
                Name("card" | "attacker" | "defender"), "=", cells
            ):
                if all(isinstance(inner, Cell | Range | Single | Union) for inner in cells.walk()):
                    return frozenset().union(
                        *(
                            grid.parse_range(c.name)
                            for c in cells.walk()
                            if isinstance(c, Cell | Range)
                        )
                    )
    return frozenset()
