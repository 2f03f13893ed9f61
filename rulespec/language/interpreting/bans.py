"""Rules that say where a card may be played."""

from dataclasses import replace

from ..ruleset import Rule
from ..tree import Compare
from . import trees
from .holding import DESTINY, Standing, rule_of
from .pieces import Cards
from .templates import Unsayable, holes_in
from .trees import CARD, PLAYER, THIS


def bans(standing: Standing) -> list[Rule]:
    deed = standing.deed
    cards = deed.target or standing.subject
    is_of_others = deed.who is not None and deed.who.head != "me"
    if (
        cards is None
        and standing.scene.is_on_card
        and (
            is_of_others
            or (
                standing.has("not")
                and any(
                    "ref" in holes_in(t.says) or (t.cards and t.cards.head in ("this", "it"))
                    for t in deed.where
                )
            )
        )
    ):
        cards = Cards("card", is_plural=True)
    scene, being = standing.about("forbid", CARD, cards)
    one = THIS if Compare(CARD, "=", THIS) in trees.conjuncts(being) else CARD
    if standing.has("face-down", "freely", "again"):
        raise Unsayable("it is no ban")
    anchor = replace(
        scene,
        ref={"": (THIS if scene.is_on_card else DESTINY, 0)},
        it={"": (THIS, 0)} if scene.is_on_card else scene.it,
    )
    if one == THIS or not scene.is_on_card:
        anchor = replace(anchor, ref={"destiny": (DESTINY, 0.3), "cards": (trees.CARDS, 0)})
    place = trees.every(anchor.test(test, one) for test in deed.where)
    held, whose = standing.conditions(scene), standing.whose(scene, PLAYER) if one != THIS else None
    if standing.has("not") and any(claim.is_only for claim in standing.claims):
        held = trees.denied(held)  # "not in a corner, only after round 2"
    if standing.has("not"):
        return [rule_of("forbid", scene, being, place, held, whose)]
    parts = {"cards": being, "place": place, "condition": held}
    costs = {"place": 0.0, "condition": 0.1 if deed.where else 0, "cards": 0.6}
    if cards and cards.is_only:
        costs = {"cards": 0, "place": 0.8}
    elif any(claim.is_only for claim in standing.claims):
        costs["condition"] = -0.3
    elif not standing.has("only", "must"):
        scene.doubts.pay("may means only", 1.2)
    open_parts = {
        name: cost
        for name, cost in costs.items()
        if parts[name] != trees.TRUE and not (name == "cards" and one == THIS)
    }
    needed = scene.doubts.pick("only", open_parts, "play")
    parts[needed] = trees.denied(parts[needed])
    return [rule_of("forbid", scene, *parts.values(), whose)]
