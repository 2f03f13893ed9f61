"""Turns pieces into expressions, at a place in a rule that says what "you" and "it" are."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import cast

from ..ruleset import Holders, Loop, Step
from ..tree import (
    Call,
    Compare,
    Counted,
    Dice,
    Each,
    Expression,
    Extreme,
    Looped,
    Name,
    Not,
    Number,
    Options,
    Read,
    Relation,
    Sign,
    Union,
)
from ..types import MEMBER_OF, Type
from . import trees
from .doubts import Doubts
from .pieces import (
    ADJACENT,
    EXISTS,
    MINE,
    NOT_MINE,
    OTHER,
    Amount,
    Cards,
    Claim,
    Measure,
    Rank,
    Test,
    Who,
)
from .templates import Unsayable, expression, filled, holes_in
from .trees import CARDS, IT, IT_PLAYER, PLAYER, PLAYERS, THIS, VICTIM

# What a word may stand for, each by a name, with its cost.
Meanings = Mapping[str, tuple[Expression, float]]
# The stand-in of each loop's name.
LOOPS = {"person": 50, "each": 51, "lane": 52}
_FIRST_STAND_IN = 100
_SIDES = ("north", "east", "south", "west")


def _is_past_the_die(bound: Amount, roll: Expression) -> bool:
    if not (isinstance(roll, Dice) and bound.is_plain):
        return False
    return int(bound.measure.says) + (bound.compare == ">") > roll.count * roll.faces


@dataclass(frozen=True)
class Scene:
    doubts: Doubts
    is_on_card: bool
    counters: dict[str, Holders]  # those that the reading needs, filled as it is built
    labels: Mapping[str, str]  # by kind, that of the game's usual rule
    kind: str = ""  # of the rule
    verb: str = ""
    me: Meanings = field(default_factory=dict)
    ref: Meanings = field(default_factory=dict)
    it: Meanings = field(default_factory=dict)
    they: Meanings = field(default_factory=dict)
    peer: Expression | None = None
    own: Expression | None = None
    theirs: Expression | None = None
    roll: Expression = Dice(1, 6)  # noqa: RUF009
    lane: Expression | None = None
    depth: int = 0

    @property
    def contexts(self) -> tuple[str, ...]:
        where = f"{'card' if self.is_on_card else 'match'} {self.kind}"
        return where, self.verb, f"{where} {self.verb}"

    def meant(self, word: str, meanings: Meanings) -> Expression:
        cheapest: dict[Expression, str] = {}
        for name, (value, _cost) in sorted(meanings.items(), key=lambda item: item[1][1]):
            cheapest.setdefault(value, name)
        if len(cheapest) == 1:
            return next(iter(cheapest))
        costs = {name: meanings[name][1] for name in cheapest.values()}
        return meanings[self.doubts.pick(word, costs, *self.contexts)][0]

    def whether(self, question: str, cost: float) -> bool:
        return self.doubts.whether(question, cost, *self.contexts)

    @property
    def you(self) -> Expression:
        return self.meant("you", self.me)

    @property
    def foes(self) -> Expression:
        return trees.narrowed(PLAYERS, Compare(IT_PLAYER, "!=", self.you))

    def filled(self, node: Expression, **given: Expression | None) -> Expression:
        def value_of(hole: str) -> Expression:
            if found := given.get(hole):
                return found
            match hole:
                case "me":
                    return self.you
                case "foes":
                    return self.foes
                case "x":
                    return self.meant("it", self.it)
                case "ref" | "peer":
                    return (hole == "peer" and self.peer) or self.meant("ref", self.ref)
            if not (found := getattr(self, hole, None)):
                raise Unsayable(f"there is no {hole} here")
            return cast(Expression, found)

        return trees.tidied(filled(node, value_of))

    def saying(self, says: str, **given: Expression | None) -> Expression:
        return self.filled(expression(says), **given)

    def _within(self, type_: Type) -> tuple[Scene, Expression]:
        inner = replace(self, depth=self.depth + 1, own=None, theirs=None)
        return inner, Looped(_FIRST_STAND_IN + self.depth, type_)

    def loop(self, steps: list[Step], members: Expression, name: str) -> Expression:
        """Begin a loop, and give its name. The levels are counted again when the trigger is whole."""
        steps.append(Loop(members, None, name))
        return Looped(LOOPS[name], MEMBER_OF[members.type])

    # Cards

    def named(self, cards: Cards) -> Expression:
        if cards.head == "it":
            return self.meant("it", self.it)
        if cards.head == "this" and not self.is_on_card:
            return self.meant("this", {**self.it, "destiny": (Name("destiny"), 0.1)})
        return self.saying(cards.head)

    def members(self, cards: Cards, base: Expression | None = None) -> Expression:
        """One cell if it is named, and else a set. `base` is what a bare place holds."""
        if cards.others:
            parts = [
                self.members(part, base) for part in (cards._replace(others=()), *cards.others)
            ]
            return Union(tuple(map(trees.as_set, parts)))
        if cards.is_named and not cards.tests:
            return self.named(cards)
        if cards.is_named:
            base = trees.as_set(self.named(cards))
        elif cards.has("x in empty") or (base is None and cards.is_place):
            base = Name("board")
        elif base is None or not cards.is_place:
            base = CARDS
        inner, each = self._within(Type.CELL)
        tests = trees.every(inner.test(test, each) for test in cards.tests)
        found = trees.narrowed(base, trees.bound(tests, each, IT))
        if cards.rank:
            measure = trees.bound(inner.measure(cards.rank.measure, each), each, IT)
            return Extreme(found, measure, cards.rank.is_most)
        return found

    def being(self, cards: Cards, card: Expression) -> Expression:
        """What holds when `card` is one of these."""
        if cards.others:
            parts = (cards._replace(others=()), *cards.others)
            return trees.either(self.being(part, card) for part in parts)
        if cards.rank:
            return Relation(card, "in", self.members(cards))
        if card.type != Type.CELL:
            raise Unsayable("it is said of one card")
        tests = [self.test(test, card) for test in cards.tests]
        if cards.is_named:
            tests.insert(0, trees.tidied(Relation(card, "in", trees.as_set(self.named(cards)))))
        return trees.every(tests)

    # What holds

    def test(self, test: Test, card: Expression | None = None) -> Expression:
        found = trees.either(
            [self._plain_test(test, card), *(self.test(other, card) for other in test.others)]
        )
        return trees.denied(found) if test.is_denied else found

    def _plain_test(self, test: Test, card: Expression | None) -> Expression:
        if test.is_of_card and card is None:
            card = self.meant("it", self.it)
        if test.m and test.n and test.n.says == "roll" and _is_past_the_die(test.m, self.roll):
            raise Unsayable("no die rolls that")
        if card == THIS and test.says.startswith(('x.kind = "', "x.id")):
            raise Unsayable("a card knows its own kind")
        if not test.says:
            assert test.n and test.m
            return self._compared(test.n, test.m, card)
        if test.says == EXISTS:
            assert test.cards
            return self._existing(test.cards, card if test.is_of_card else None)
        if test.cards and card:
            others = test.cards._replace(
                tests=tuple(t for t in test.cards.tests if t.says != OTHER)
            )
            if test.says == "x next to ys" and (company := self._company(others, card)):
                return Compare(company, ">", Number(0))
            found = self._seen_from(card, others).members(others)
            return self.saying(test.says, x=card, y=found, ys=trees.as_set(found))
        if test.who:
            return self.saying(test.says, x=card, ps=trees.as_set(self.players(test.who)))
        return self.saying(test.says, x=card)

    def _seen_from(self, card: Expression, others: Cards) -> Scene:
        """An ally that a card has is that card's, unless an ability speaks of its own side."""
        is_sided = others.has(MINE) or others.has(NOT_MINE)
        if is_sided and self.whether("allies of that card", 0.3 if self.is_on_card else -0.5):
            return replace(self, me={"": (trees.owner(card), 0)}, peer=card)
        return replace(self, peer=card)

    def _company(self, others: Cards, card: Expression) -> Expression | None:
        tests = [test for test in others.tests if test.says not in (ADJACENT, OTHER)]
        if len(tests) != 1 or tests[0].says not in (MINE, NOT_MINE) or others.is_named:
            return None
        if card != THIS and self._seen_from(card, others).you != trees.owner(card):
            return None
        return Read(card, "allies" if (tests[0].says == MINE) != tests[0].is_denied else "enemies")

    def count(self, cards: Cards, near: Expression | None = None) -> Expression:
        is_near = any("ref" in holes_in(test.says) and test.says != OTHER for test in cards.tests)
        if is_near and near is None:
            near = self.meant("ref", self.ref)
        if near is None:
            if self.kind == "forbid" and not cards.is_place and not cards.has(NOT_MINE):
                cards = self._before_the_play(cards)
            return Call(
                "count", (trees.as_set(self.members(cards, None if cards.head else CARDS)),)
            )
        if cards.has(ADJACENT) and (company := self._company(cards, near)):
            return company
        if cards.has(ADJACENT):
            cards = cards._replace(tests=tuple(test for test in cards.tests if test.says != OTHER))
        scene = replace(self._seen_from(near, cards), ref={"": (near, 0)})
        return Call("count", (scene.members(cards, None if cards.head else CARDS),))

    def _before_the_play(self, cards: Cards) -> Cards:
        """A ban sees the card as if it were already on the board."""
        return cards._replace(tests=(*cards.tests, Test("x != card", is_of_card=True)))

    def _existing(self, cards: Cards, near: Expression | None) -> Expression:
        if cards.is_named:
            return self.being(cards._replace(head="card"), self.named(cards))
        count = self.count(cards._replace(head="") if cards.has(MINE) else cards, near)
        if cards.pick == "all":
            places = tuple(test for test in cards.tests if test.is_place)
            if not places:
                raise Unsayable("all of what")
            return Compare(count, "=", self.count(Cards("cell", places), near))
        wanted = cards.how_many or Amount(Measure("1"))
        if cards.pick == "none" or wanted.measure.says == "0":
            return trees.tidied(Compare(count, "=", Number(0)))
        return trees.tidied(self.bounded(count, wanted, "=" if cards.is_only else ">="))

    def bounded(
        self, value: Expression, bound: Amount, usual: str, card: Expression | None = None
    ) -> Expression:
        if bound.compare in ("even", "odd"):
            return Call(bound.compare, (value,))
        if bound.options:
            low, high = min(bound.options), max(bound.options)
            is_run = set(bound.options) == set(range(low, high + 1))
            is_die = value == self.roll or isinstance(value, Counted)
            if is_run and low == 1:
                return Compare(value, "<=", Number(high))
            if is_run and high == (6 if is_die else 9):
                return Compare(value, ">=", Number(low))
            return Relation(value, "in", Options(tuple(map(Number, bound.options))))
        return Compare(value, cast(Sign, bound.compare or usual), self.measure(bound.measure, card))

    def _compared(self, measure: Measure, bound: Amount, card: Expression | None) -> Expression:
        if measure.says == "own" and self.own is None:
            return self._having_a_number(bound, card or self.meant("it", self.it))
        usual = "="
        if not bound.compare and bound.is_plain and not bound.options and bound.measure.says != "0":
            is_exact = measure.says in (
                "roll",
                "own",
                "round",
                "turn",
                "attack",
                "defense",
                "x.row",
                "x.column",
            )
            if not is_exact and self.doubts.whether("at least", -0.3, measure.says):
                usual = ">="
        return trees.tidied(self.bounded(self.measure(measure, card), bound, usual, card))

    def _having_a_number(self, bound: Amount, card: Expression) -> Expression:
        if bound.compare[:1] in ("<", ">"):
            return self.bounded(
                Read(card, "highest" if ">" in bound.compare else "lowest"), bound, "="
            )
        if bound.compare or bound.options:
            return trees.either(self.bounded(Read(card, side), bound, "=") for side in _SIDES)
        sides = Options(tuple(Read(card, side) for side in _SIDES))
        return Relation(self.measure(bound.measure), "in", sides)

    def claim(self, claim: Claim) -> Expression:
        return trees.either([self._plain_claim(claim), *map(self.claim, claim.others)])

    def _plain_claim(self, claim: Claim) -> Expression:
        test, cards = claim.test, claim.cards
        if (
            claim.who
            and claim.who.head not in ("me", "whoever", "they")
            and "roll" not in str(test.n)
        ):
            found = self.players(claim.who._replace(test=test, pick="all"))
            return (
                Call("any", (found,))
                if found.type in MEMBER_OF
                else replace(self, me={"": (found, 0)}).test(test)
            )
        if cards is None or (
            cards.head == "card"
            and not cards.tests
            and not cards.is_plural
            and not cards.how_many
            and not cards.pick
        ):
            return self.test(test)
        if cards.head == "number" and self.own:
            return trees.every([self.being(cards, THIS), self.test(test)])
        if cards.is_named:
            card = self.named(cards)
            duel = {"attacker": ("attack", "defense"), "defender": ("defense", "attack")}.get(
                cards.head
            )
            scene = (
                self
                if duel is None
                else replace(
                    self,
                    own=Name(duel[0]),
                    theirs=Name(duel[1]),
                    peer=trees.DEFENDER if duel[0] == "attack" else trees.ATTACKER,
                )
            )
            return trees.every([scene.being(cards, card), scene.test(test, card)])
        if cards.pick == "all" or (cards.is_place and cards.is_plural and not cards.how_many):
            failing = cards._replace(
                tests=(*cards.tests, test._replace(is_denied=not test.is_denied))
            )
            return Not(Call("any", (self.members(failing),)))
        return self._existing(cards._replace(tests=(*cards.tests, test)), None)

    # Numbers

    def measure(self, measure: Measure, card: Expression | None = None) -> Expression:
        if measure.who and measure.who.head != "me":
            return self._measure_of_players(measure._replace(who=None), measure.who)
        if measure.counted:
            return self.count(measure.counted)
        if measure.of and measure.of.is_named:
            card = self.named(measure.of)
        found = trees.plus(self.saying(measure.says, x=card), Number(measure.more))
        if measure.counter and isinstance(found, Counted):
            self.counters.setdefault(
                measure.counter, "match" if found.holder == Name("match") else "cards"
            )
            return replace(found, counter=measure.counter)
        return found

    def _measure_of_players(self, measure: Measure, who: Who) -> Expression:
        players = self.players(who)
        if players.type not in MEMBER_OF:
            return replace(self, me={"": (players, 0)}).measure(measure)
        return Call("max", (Each(players, self._by_player(measure), is_written=True),))

    def _by_player(self, measure: Measure) -> Expression:
        inner, each = self._within(Type.PLAYER)
        if measure.counted and not measure.counted.has(MINE):
            tests = (*measure.counted.tests, Test(MINE, is_of_card=True))
            measure = measure._replace(counted=measure.counted._replace(head="", tests=tests))
        return trees.bound(replace(inner, me={"": (each, 0)}).measure(measure), each, IT_PLAYER)

    def ranking(self, rank: Rank) -> Expression:
        """About `it`, a player, and highest for the first in rank."""
        found = self._by_player(rank.measure)
        return found if rank.is_most else trees.negated(found)

    def amount(self, amount: Amount, per: Measure | None = None) -> Expression:
        """Without its sign."""
        found, per = self.measure(amount.measure), amount.per or per
        return trees.times(found, self.measure(per)) if per else found

    # Players

    def players(self, who: Who) -> Expression:
        found = self._plain_players(who)
        if who.test and found.type in MEMBER_OF:
            inner, each = self._within(Type.PLAYER)
            holds = replace(inner, me={"": (each, 0)}).test(who.test)
            if isinstance(holds, Compare) and holds.sign == "=" and holds.right == each:
                return holds.left
            found = trees.narrowed(found, trees.bound(holds, each, IT_PLAYER))
        if who.rank:
            return Extreme(found, self._by_player(who.rank.measure), who.rank.is_most)
        return found

    def _plain_players(self, who: Who) -> Expression:
        is_narrowed = who.test or who.rank
        if who.pick == "none":
            raise Unsayable("no one does it")
        match who.head:
            case "me":
                return self.you
            case "foes":
                return self.foes
            case "players":
                return PLAYERS
            case "they" | "whoever":
                if is_narrowed or (who.pick and not self.they):
                    return PLAYERS
                return self.meant("they", self.they or self.me)
            case "owner":
                return self._owner(who.of)
        return self.saying(who.head)

    def _owner(self, cards: Cards | None) -> Expression:
        if cards is None or (cards.head == "card" and not cards.tests):
            card = self.meant("it", self.it)
        else:
            card = trees.as_one(self.members(cards, CARDS))
        if card.type in MEMBER_OF:
            holds = Call("any", (Relation(Read(IT_PLAYER, "cards"), "in", card),))
            return trees.narrowed(PLAYERS, holds)
        was_taken = card == trees.DEFENDER or (card == THIS and self.kind == "on captured")
        if was_taken and self.kind in ("on capture", "on captured", "on hold"):
            return self.meant("owner", {"old": (VICTIM, 0), "new": (PLAYER, 0.7)})
        if card in (trees.ATTACKER, trees.CARD) and self.kind.startswith("on "):
            return PLAYER
        return self.you if card == THIS else trees.owner(card)
