"""Sets a match up: seats, hands and destiny, with every fault found before the first move."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...errors import Mistake, Place, quoted, raise_errors, refusal, with_suggestion
from ...i18n import _, one_of
from ...language.words.word import Trait
from ..ids import DRAFT, NONE
from ..library import Library, is_in_shipped_file
from ..models import Card, Destiny, MatchPlan, Reference, Words
from .dealing import deal, shuffled, without
from .rulebook import Rulebook, resolve
from .start import Start, StartReader


@dataclass(frozen=True, eq=False)
class Setup:
    """All that a match needs. It refers to no file, so it outlives any change to the workspace."""

    rulebook: Rulebook
    players: tuple[str, ...]
    hands: Mapping[str, tuple[Card, ...]]
    seed: int
    destiny: Destiny | None = None
    offer: tuple[Destiny, ...] = ()
    start: Start = field(default_factory=Start)
    name: Words = Words()
    pile: tuple[Card, ...] = ()
    dice: tuple[int, ...] = ()  # the first rolls; the seed gives the rest

    @property
    def title(self) -> str:
        return self.title_under(self.destiny)

    def title_under(self, destiny: Destiny | None) -> str:
        layers = (self.rulebook.variant, *self.rulebook.house_rules, destiny)
        return " · ".join(layer.name for layer in layers if layer)

    @cached_property
    def cards_in_play(self) -> list[Card]:
        held = [card for color in self.players for card in self.hands[color]]
        return held + [laid.card for _cell, laid in sorted(self.start.board.items())]

    @property
    def uses_pile(self) -> bool:
        return any(
            Trait.PILE in self.rulebook.rules_under(destiny).traits
            for destiny in self.offer or (self.destiny,)
        )

    def dealt_from(self, cards: Sequence[Card]) -> "Setup":
        """Afresh, from the top. What is left is the pile, if any rule would notice one."""
        size = self.rulebook.hand_sizes[len(self.players)]
        pile = tuple(cards[size * len(self.players) :]) if self.uses_pile else ()
        return replace(
            self, hands=deal(cards, self.players, size), pile=pile, dice=(), start=Start()
        )

    @cached_property
    def every_card(self) -> tuple[Card, ...]:
        """Each different card of the deck and of the match."""
        deck = self.rulebook.deck.cards if self.rulebook.deck else ()
        return tuple({card.id: card for card in (*deck, *self.cards_in_play, *self.pile)}.values())

    @property
    def largest_hand(self) -> int:
        return max(map(len, self.hands.values()))


def set_up(library: Library, plan: MatchPlan) -> Setup:
    rulebook = resolve(library, plan)
    hands: dict[str, tuple[Card, ...]] = {}
    start, pile = Start(), None
    reader = StartReader(plan.node, rulebook, plan.players) if plan.node else None
    if reader:
        hands, start, pile = reader.hands(), reader.start(), reader.pile()
        if reader.mistakes:
            raise_errors(reader.mistakes + rulebook.rules_under(None).errors)
    _check_seats(rulebook, plan, is_dealt=len(hands) == len(plan.players))
    has_given_hands = bool(hands)
    dealt, undealt = _deal_the_rest(rulebook, plan, hands, start, pile or ())
    hands |= dealt
    destiny, offer = _destiny_and_offer(library, rulebook, plan, start)

    largest_hand = max(map(len, hands.values()))
    named = offer or (destiny,)
    raise_errors(
        mistake for one in named for mistake in misfits(rulebook, one, start.board, largest_hand)
    )
    raise_errors(unknown_settings(library, rulebook, named))
    if reader:
        counters = rulebook.rules_under(destiny).counters
        reader.check_counters({counter.name: counter.holders for counter in counters}, start)
        raise_errors(reader.mistakes)
    in_order = {color: hands[color] for color in plan.players}
    dice = tuple(plan.node.get("dice", ())) if plan.node else ()
    setup = Setup(
        rulebook, plan.players, in_order, plan.seed, destiny, offer, start, plan.name, dice=dice
    )
    if pile is None:
        pile = usual_pile(setup) if has_given_hands else undealt
    return replace(setup, pile=pile)


def usual_pile(setup: Setup) -> tuple[Card, ...]:
    """For a file that gives hands and no pile: none.

    If no rule reads the pile and the hands are the seed's own, it is the rest of that deal, so
    that What if? has one for a saved match that left it out.
    """
    deck, size = setup.rulebook.deck, setup.rulebook.hand_sizes.get(len(setup.players))
    if deck is None or size != setup.largest_hand or setup.uses_pile:
        return ()
    cards = shuffled(
        without(deck.pile, (laid.card for laid in setup.start.board.values())), setup.seed, "deal"
    )
    return (
        tuple(cards[size * len(setup.players) :])
        if deal(cards, setup.players, size) == setup.hands
        else ()
    )


def misfits(
    rulebook: Rulebook, destiny: Destiny | None, occupied: Iterable[int] = (), largest_hand: int = 0
) -> list[Mistake]:
    """Why a match cannot be played under this destiny, or with none."""
    mistakes = rulebook.rule_errors(destiny, largest_hand)
    if destiny and (fault := rulebook.cell_fault(destiny.cell, occupied)):
        message = _("The destiny {id} does not fit: {cause}", id=quoted(destiny.id), cause=fault)
        mistakes.append(Mistake(message, destiny.place_of("cell")))
    return mistakes


def fitting(library: Library, rulebook: Rulebook, occupied: Iterable[int] = ()) -> list[Destiny]:
    return [d for d in rulebook.candidates(library) if not misfits(rulebook, d, occupied)]


def unknown_settings(
    library: Library, rulebook: Rulebook, destinies: Sequence[Destiny | None]
) -> list[Mistake]:
    def knobs(some: Iterable[Destiny | None]) -> set[str]:
        every = map(rulebook.rules_under, some)
        return {
            name
            for rules in every
            for knob in rules.knobs
            for name in rules.glossary.spellings(knob.name)
        }

    known = knobs(destinies) if rulebook.settings else set()
    if rulebook.settings.keys() - known and rulebook.drafts:
        known |= knobs(rulebook.candidates(library))
    elif rulebook.settings.keys() - known and rulebook.destiny != Reference(NONE):
        known |= knobs([library.destiny(rulebook.destiny)])
    return [
        Mistake(
            with_suggestion(
                _("No rule has a knob {name}.", name=quoted(name)), name, sorted(known)
            ),
            setting.place,
        )
        for name, setting in rulebook.settings.items()
        if name not in known
    ]


def _place(plan: MatchPlan, key: str, otherwise: Place) -> Place:
    return plan.place_of(key) if plan.node else otherwise


def _check_seats(rulebook: Rulebook, plan: MatchPlan, is_dealt: bool) -> None:
    count = len(plan.players)
    if not rulebook.hand_sizes and not is_dealt:
        message = _(
            "This variant has no `hands`. Add them, as in {example}.", example="`hands: {2: 12}`"
        )
        raise refusal(message, rulebook.place_of("hands"))
    if rulebook.hand_sizes and count not in rulebook.hand_sizes:
        message = _(
            "{variant} is for {counts} players, not {players}. Change the players, or add "
            "{players} to its `hands`.",
            variant=quoted(rulebook.variant.name),
            counts=one_of(map(str, sorted(rulebook.hand_sizes))),
            players=count,
        )
        raise refusal(message, _place(plan, "players", rulebook.place_of("hands")))
    if (last_seat := max((s for team in rulebook.teams for s in team), default=0)) > count:
        message = _(
            "The teams need {seats} players, and there are {players}. Fill every seat.",
            seats=last_seat,
            players=count,
        )
        raise refusal(message, _place(plan, "players", rulebook.place_of("teams")))


def _deal_the_rest(
    rulebook: Rulebook,
    plan: MatchPlan,
    given: Mapping[str, tuple[Card, ...]],
    start: Start,
    piled: Sequence[Card],
) -> tuple[Mapping[str, tuple[Card, ...]], tuple[Card, ...]]:
    """The hands that are not given, and the cards that are left."""
    waiting = [color for color in plan.players if color not in given]
    if not waiting:
        return {}, ()
    if rulebook.deck is None:
        message = _("There is no deck to deal from. Name one with `deck`.")
        raise refusal(message, rulebook.place_of("deck"))
    taken = [*(laid.card for laid in start.board.values()), *(c for h in given.values() for c in h)]
    pile, size = (
        without(rulebook.deck.pile, [*taken, *piled]),
        rulebook.hand_sizes[len(plan.players)],
    )
    if len(pile) < size * len(waiting):
        message = _(
            "{deck} has {cards} cards to deal, and {hands} hands of {size} need {needed}. "
            "Add cards or copies, or make the hands smaller.",
            deck=quoted(rulebook.deck.name),
            cards=len(pile),
            hands=len(waiting),
            size=size,
            needed=size * len(waiting),
        )
        place = rulebook.deck.place_of("cards")
        place = rulebook.place_of("hands", "deck") if is_in_shipped_file(place) else place
        raise refusal(message, _place(plan, "deck", place))
    pile = shuffled(pile, plan.seed, "deal")
    return deal(pile, waiting, size), tuple(pile[size * len(waiting) :])


def _destiny_and_offer(
    library: Library, rulebook: Rulebook, plan: MatchPlan, start: Start
) -> tuple[Destiny | None, tuple[Destiny, ...]]:
    needed = len(plan.players) + 1
    if plan.offer is not None:
        if plan.destiny not in (None, Reference(DRAFT)):
            raise refusal(_("Give `destiny` or `offer`, not both."), plan.place_of("offer"))
        offer = tuple(map(library.destiny, plan.offer))
        if len(offer) != needed or len({destiny.id for destiny in offer}) != needed:
            message = _(
                "{players} players need an offer of {needed} different destinies, and this has {found}.",
                players=len(plan.players),
                needed=needed,
                found=len(offer)
                if len(offer) != needed
                else len({destiny.id for destiny in offer}),
            )
            raise refusal(message, plan.place_of("offer"))
        return None, offer
    wanted = plan.destiny or rulebook.destiny
    if wanted == Reference(NONE):
        return None, ()
    if wanted != Reference(DRAFT):
        return library.destiny(wanted), ()
    raise_errors(rulebook.rule_errors(None))
    pool = fitting(library, rulebook, start.board)
    if len(pool) < needed:
        message = _(
            "A draft for {players} players needs {needed} destinies that are made for this variant and fit its board, and there "
            "are {found}. Add destinies, or name one with `destiny`.",
            players=len(plan.players),
            needed=needed,
            found=len(pool),
        )
        raise refusal(
            message, _place(plan, "variant", rulebook.place_of("pool", "board", "destiny"))
        )
    return None, tuple(shuffled(pool, plan.seed, "offer")[:needed])
