"""One action as it is being built: its cells, its players and its amount."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ..ruleset import Action, Step, Target
from ..tree import Expression, Name, Number, OneOf
from ..types import MEMBER_OF
from . import trees
from .moments import Moment
from .pieces import ADJACENT, NOT_MINE, OTHER, Cards, Deed, Test, Who
from .scene import Scene
from .templates import Unsayable
from .trees import CARDS, PLAYER, VICTIM

CHOSEN, EMPTY = Name("chosen"), Name("empty")
BASES = {"cards": CARDS, "holders": CARDS, "free": EMPTY, "blocked": Name("board"), "any": None}
_MOST_REPEATS = 3


@dataclass
class Doing:
    """One verb, as it is being built."""

    deed: Deed
    moment: Moment
    scene: Scene
    actor: Expression
    steps: list[Step] = field(default_factory=list)
    repeats: int = 1
    touched: Expression | None = None  # what "it" is in the next clause

    def has(self, *marks: str) -> bool:
        return not self.deed.marks.isdisjoint(marks)

    def cells(self, cards: Cards, base: Expression | None, *, must_be_one: bool = False) -> Target:
        scene = self.scene
        if cards == Cards("card") and scene.it and scene.whether("the card is it", -0.3):
            cards = Cards("it")
        if cards.head == "number" and not cards.tests:
            cards = Cards("it")
        found = scene.members(self._without_this(cards), base)
        if found.type not in MEMBER_OF or (cards.is_named and not must_be_one) or cards.others:
            return Target(found)
        picker: Literal["actor", "die"] = (
            "die" if cards.is_random or self.has("random") else "actor"
        )
        if cards.how_many and cards.how_many.measure.says.isdigit():
            self.repeats = int(cards.how_many.measure.says)
            if not 0 < self.repeats <= _MOST_REPEATS:
                raise Unsayable("too many to pick")
        elif cards.pick == "all" or (cards.is_plural and cards.pick != "one"):
            if must_be_one:
                scene.doubts.pay("one of many", 0.8)
            elif picker == "actor":
                return Target(found)
        elif cards.pick != "one" and picker == "actor" and not must_be_one:
            is_subject = self.deed.has_subject and not cards.rank
            if scene.doubts.whether(
                "all of them",
                -0.3 if is_subject else 0.3,
                *scene.contexts,
                f"ranked {bool(cards.rank)}",
            ):
                return Target(found)
        return Target(found, picker)

    def _without_this(self, cards: Cards) -> Cards:
        if (
            not self.scene.is_on_card
            or cards.is_named
            or cards.is_place
            or cards.others
            or cards.head == "cell"
        ):
            return cards
        if any(
            test.says in (NOT_MINE, OTHER, ADJACENT)
            or " to " in test.says
            or test.says.startswith("x = ")
            for test in cards.tests
        ):
            return cards
        if not self.scene.whether("not this", -0.3 if self.deed.says in ("swap", "copy") else 0.4):
            return cards
        return cards._replace(tests=(*cards.tests, Test("x != this", is_of_card=True)))

    def target(self, suits: str = "cards", *, must_be_one: bool = False) -> Target:
        if self.deed.target:
            found = self.cells(self.deed.target, BASES[suits], must_be_one=must_be_one)
        else:
            options = {name: (card, cost + 0.2) for name, (card, cost) in self.scene.it.items()}
            if self.moment.subject:
                options["subject"] = self.moment.subject, 0.1
            found = Target(self.scene.meant("what", options))
        self.touched = CHOSEN if found.picked_by else found.cells
        return found

    def settled(self, target: Target) -> Expression:
        """Picked in a step of its own, so that the rest of the action can speak of it."""
        if not target.picked_by:
            return target.cells
        self.steps.append(Action("choose", targets=(target,)))
        return CHOSEN

    def player(self, who: Who, *, must_be_one: bool = False) -> Expression:
        scene = self.scene
        found = scene.players(who)
        if found.type not in MEMBER_OF or (who.pick == "all" and not must_be_one):
            return found
        one = OneOf(found, "die" if who.is_random else "actor")
        if who.pick == "one" or who.is_random:
            return one
        ways: dict[str, tuple[Expression, float]] = {"one": (one, 0.3 if who.head == "foes" else 1)}
        if not must_be_one:
            ways["all"] = found, 0
        other = {"on capture": VICTIM, "on captured": PLAYER, "on hold": PLAYER}.get(scene.kind)
        if who.head == "foes" and other and other != scene.you:
            ways["other"] = other, -0.3
        return scene.meant(f"which {who.head}", ways)

    def amount(self, usual: int = 1) -> Expression:
        deed = self.deed
        if deed.per and deed.per.counted and deed.per.counted.via:
            deed = deed._replace(per=None)
        if (
            deed.amount
            and deed.amount.per
            and deed.amount.per.counted
            and deed.amount.per.counted.via
        ):
            deed = deed._replace(amount=deed.amount._replace(per=None))
        if deed.amount is None:
            return self.scene.measure(deed.per) if deed.per else Number(usual)
        return self.scene.amount(deed.amount, deed.per)

    def signed(self) -> Expression:
        is_down = self.has("down") or (self.deed.amount and self.deed.amount.sign == "-")
        return trees.negated(self.amount()) if is_down else self.amount()

    def do(self, verb: str, *targets: Target, **operands: Any) -> None:
        self.steps += [Action(verb, targets=targets, **operands)] * self.repeats
