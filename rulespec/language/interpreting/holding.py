"""What the rules that simply hold have in common: which card they are about, and when."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..ruleset import Rule
from ..tree import Compare, Expression, Name, Relation
from ..words.rules import RULES
from . import trees
from .moments import is_this
from .pieces import Cards, Claim, Deed
from .scene import Scene
from .templates import NOWHERE, Unsayable
from .trees import ATTACKER, DEFENDER, PLAYER, THIS

ATTACK, DEFENSE, NUMBER, DESTINY = (
    Name("attack"),
    Name("defense"),
    Name("number"),
    Name("destiny"),
)
ROLES = ("attacker", "defender", "[attacker, defender]")


@dataclass
class Standing:
    """A verb, with all that its clauses said of its cards."""

    deed: Deed
    scene: Scene
    claims: list[Claim]
    failed: list[Claim]
    subject: Cards | None = None  # from a clause of its own
    where: list[Cards] = field(default_factory=list)
    duel: Deed | None = None  # "when it attacks a legend"

    def has(self, *marks: str) -> bool:
        return not self.deed.marks.isdisjoint(marks)

    def about(self, kind: str, card: Expression, cards: Cards | None) -> tuple[Scene, Expression]:
        """The scene in a rule about `card`, and what makes that card one of `cards`."""
        scene = replace(self.scene, kind=kind)
        is_own = scene.is_on_card and (cards is None or is_this(cards, scene))
        one = THIS if is_own else card
        if scene.is_on_card:
            me = {"": (trees.owner(THIS), 0.0)}
            it, ref = (
                {"subject": (one, 0.0), "this": (THIS, 0.3)},
                {"this": (THIS, 0.0), "subject": (one, 0.5)},
            )
        else:
            me = {"holder": (trees.owner(card), 0.0)}
            it, ref = {"subject": (card, 0.0)}, {"subject": (card, 0.0), "destiny": (DESTINY, 0.8)}
            if kind in ("forbid", "attack", "capture", "cascade") or card == ATTACKER:
                me = {"": (PLAYER, 0)}
        own, theirs, peer = _numbers(kind, card)
        scene = replace(scene, me=me, it=it, ref=ref, they=me, own=own, theirs=theirs, peer=peer)
        anchor = replace(scene, ref={"": (THIS if scene.is_on_card else DESTINY, 0)})
        tests = [anchor.being(plain(part), one) for part in (cards, *self.where) if part]
        return scene, trees.every([Compare(card, "=", THIS) if is_own else None, *tests])

    def conditions(self, scene: Scene) -> Expression:
        failed = trees.denied(trees.every(map(scene.claim, self.failed))) if self.failed else None
        return trees.every([*map(scene.claim, self.claims), failed])

    def whose(self, scene: Scene, player: Expression) -> Expression:
        """What the verb's player adds."""
        who = self.deed.who
        if who is None or (
            who.head in ("they", "whoever", "players") and not (who.test or who.rank)
        ):
            return trees.TRUE
        if who.test and not scene.is_on_card:
            return replace(scene, me={"": (player, 0)}).test(who.test)
        if who.head == "me" and not scene.is_on_card:
            return trees.TRUE
        return trees.tidied(Relation(player, "in", trees.as_set(scene.players(who))))


def _numbers(kind: str, card: Expression) -> tuple[Expression | None, ...]:
    """The card's number that is at stake, the number that it meets, and the other card."""
    if kind in ("capture", "protect", "cascade"):
        return (ATTACK, DEFENSE, DEFENDER) if card == ATTACKER else (DEFENSE, ATTACK, ATTACKER)
    if kind == "attack":
        return NUMBER, Name("base_defense"), DEFENDER
    if kind == "defense":
        return NUMBER, Name("base_attack"), ATTACKER
    return NUMBER if kind == "value" else None, None, None


def plain(cards: Cards) -> Cards:
    """Without a name that the rule itself supplies."""
    if cards.how_many and cards.how_many.measure.says != "1":
        raise Unsayable("a rule cannot count its cards")
    if cards.is_random:
        raise Unsayable("a rule cannot pick its card")
    if cards.via:
        raise Unsayable("that is a moment")
    return cards._replace(head="card") if cards.head in ("this", "it", *ROLES) else cards


def finished(rule: Rule, scene: Scene, *conditions: Expression | None) -> Rule:
    """On a card, a rule that is about another card is an aura."""
    parts = trees.conjuncts(trees.every([*conditions, rule.condition]))
    about = RULES[rule.kind].about
    if about is None and (scene.is_on_card or (parts and rule.declared.is_switch)):
        raise Unsayable("it holds for the whole match")
    if scene.is_on_card and about in ("card", "attacker", "defender") and not rule.is_aura:
        own = Compare(Name(about), "=", THIS)
        rule = replace(rule, is_aura=own not in parts)
        parts = [part for part in parts if part != own]
    if rule.kind == "forbid" and not parts:
        raise Unsayable("it forbids everything")
    return replace(rule, condition=trees.every(parts) if parts else None)


def rule_of(kind: str, scene: Scene, *conditions: Expression | None, **parts: Any) -> Rule:
    return finished(Rule(kind, NOWHERE, **parts), scene, *conditions)
