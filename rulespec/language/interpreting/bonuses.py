"""Rules that change a card's numbers, or what it is worth."""

from dataclasses import replace

from ..ruleset import Rule
from ..tree import Expression, Number
from . import trees
from .holding import NUMBER, ROLES, Standing, plain, rule_of
from .moments import is_this
from .pieces import Cards
from .scene import Scene
from .templates import Unsayable, holes_in
from .trees import ATTACKER, CARD, DEFENDER, THIS

_STATS = ("attack", "defense", "value", "score")


def _stats(standing: Standing) -> list[str]:
    deed, scene, duel = standing.deed, standing.scene, standing.duel
    assert deed.amount
    said = [stat for stat in _STATS if standing.has(stat) or deed.amount.stat == stat]
    cards = deed.target or standing.subject
    if deed.family == "attack":
        return ["defense" if deed.is_passive else "attack"]
    if cards and cards.head in ROLES:
        return {"attacker": ["attack"], "defender": ["defense"]}.get(
            cards.head, ["attack", "defense"]
        )
    if duel:
        return [
            "defense"
            if duel.is_passive or (is_this(duel.target, scene) and not cards)
            else "attack"
        ]
    if {"attack", "defense"} & set(said):
        return [stat for stat in said if stat in ("attack", "defense")]
    is_rolled = "roll" in holes_in(deed.amount.measure.says) or "d" in deed.amount.measure.says[1:2]
    costs = {"value": 0.0, "attack": 0.7, "score": 1.0}
    if (
        deed.against
        or is_rolled
        or any(holes_in(claim.test.says) & {"theirs", "direction"} for claim in standing.claims)
    ):
        costs = {"attack": 0.1, "attack defense": 0, "defense": 0.8}
    elif "value" in said or (cards and cards.head == "number"):
        costs = {"value": 0}
    elif "score" in said:
        costs = {"score": 0, "value": 0.7}
    elif standing.has("worth"):
        costs = {"score": 0, "value": 0.5}
    about = f"{'worth' if standing.has('worth') else 'gets'} {' '.join(said)}"
    return scene.doubts.pick("stat", costs, about).split()


def _bonus(standing: Standing, stat: str, scene: Scene) -> Expression:
    amount, deed = standing.deed.amount, standing.deed
    assert amount
    for per in filter(None, (amount.per, deed.per)):
        if per.counted and per.counted.via:
            raise Unsayable("that is a moment")
    usual = Number(1) if stat == "score" else NUMBER
    found = scene.amount(amount, deed.per)
    if amount.compare == "times":
        return trees.times(trees.plus(found, Number(-1)), usual)
    is_down = amount.sign == "-" or standing.has("down")
    is_whole = standing.has("worth") or (deed.family == "attack" and not amount.sign)
    found = trees.negated(found) if is_down else found
    if not is_whole or amount.sign == "+" or standing.has("down") or amount.per or deed.per:
        return found
    if amount.sign and scene.whether("less than usual", -0.2):  # "worth 1 less", or "worth −1"
        return found
    return trees.plus(found, trees.negated(usual))


def bonuses(standing: Standing) -> list[Rule]:
    deed, duel, found = standing.deed, standing.duel, []
    assert deed.amount
    if standing.has("not", "random") or deed.counter:
        raise Unsayable("it is no bonus")
    for stat in _stats(standing):
        cards, against = deed.target or standing.subject, deed.against
        if deed.family == "attack":
            cards, against = (
                (deed.target, deed.agent) if deed.is_passive else (deed.agent, deed.target)
            )
            cards = cards or standing.subject
        elif duel:
            mine, other = (
                (duel.agent, duel.target) if stat == "attack" else (duel.target, duel.agent)
            )
            cards = mine if cards is None or cards.head in ("it", *ROLES) else cards
            against = against or other
            if cards is None and is_this(other, standing.scene):
                cards = Cards("card", is_plural=True)
        who = deed.whom or deed.who
        if cards is None and (who and who.head != "me"):
            standing.scene.doubts.pay("their cards", 0.4, stat)
            cards = Cards("card", is_plural=True)
        elif cards is None and not standing.scene.is_on_card:
            standing.scene.doubts.pay("any card", 0.2, stat)
        if cards and cards.pick == "one" and standing.scene.is_on_card:
            standing.scene.doubts.pay("one for all", 1.0)
        scene, being = standing.about(stat, CARD, cards)
        conditions = [
            being,
            standing.conditions(scene),
            replace(standing, deed=deed._replace(who=who)).whose(
                scene, trees.owner(THIS if cards is None and scene.is_on_card else CARD)
            ),
        ]
        if against:
            other_card = DEFENDER if stat == "attack" else ATTACKER
            facing = replace(
                scene, own=scene.theirs, theirs=scene.own, peer=THIS if scene.is_on_card else CARD
            )
            conditions.append(
                facing.being(against if against.head == "this" else plain(against), other_card)
            )
        if standing.has("passing"):
            conditions.append(scene.saying("x.age = 0"))
        amount = _bonus(standing, stat, scene)
        if amount == Number(0):
            raise Unsayable("it changes nothing")
        found.append(rule_of(stat, scene, *conditions, amount=amount))
    return found
