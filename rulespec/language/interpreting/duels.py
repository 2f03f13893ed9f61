"""Rules that say what captures what."""

from dataclasses import replace

from ..ruleset import Rule
from ..tree import Call, Compare, Expression, Name, Not, Number
from . import trees
from .holding import ATTACK, DEFENSE, Standing, rule_of
from .moments import is_this
from .pieces import ADJACENT, NOT_MINE, Cards, Deed
from .scene import Scene
from .templates import Unsayable
from .trees import ATTACKER, CARD, DEFENDER, PLAYER, THIS


def _sides(standing: Standing) -> tuple[Cards | None, Cards | None]:
    deed, duel, scene = standing.deed, standing.duel, standing.scene
    agent, target = deed.agent, deed.target
    if duel:
        agent = agent if agent and agent.head not in ("it", "attacker") else duel.agent or agent
        target = (
            target if target and target.head not in ("it", "defender") else duel.target or target
        )
    if standing.subject:
        if deed.is_passive and (target is None or target.head == "it"):
            target = standing.subject
        elif agent is None or agent.head == "it":
            agent = standing.subject
        elif target is None or target.head == "it":
            target = standing.subject
        else:
            raise Unsayable("two subjects")
    if scene.is_on_card and not is_this(agent, scene) and not is_this(target, scene):
        own = Cards("this")
        if agent is None and target is None:
            is_taken = deed.is_passive or (
                deed.who is not None and deed.who.head != "me" and standing.has("not")
            )
            agent, target = (None, own) if is_taken else (own, None)
        elif agent is None and scene.whether("by this", 0.6 if deed.is_passive or deed.who else -1):
            agent = own
        elif target is None and scene.whether("of this", -1 if deed.is_passive else 0.1):
            target = own
        elif agent and agent.head == "number" and scene.whether("its number", -0.5):
            agent = agent._replace(head="this")
    if (agent and agent.head == "defender") or (target and target.head == "attacker"):
        raise Unsayable("the roles are crossed")
    return agent, target


def _duel_parts(
    standing: Standing, kind: str, agent: Cards | None, target: Cards | None
) -> tuple[Scene, dict[str, Expression]]:
    anyone = Cards("card", is_plural=True)
    plain = replace(standing, where=[])
    is_passive = standing.deed.is_passive or (
        agent is None and target is not None and kind == "protect"
    )
    attacking, attacker = (plain if is_passive else standing).about(kind, ATTACKER, agent or anyone)
    if target and target.has(ADJACENT) and not standing.deed.is_passive and not standing.has("not"):
        target = target._replace(
            tests=tuple(test for test in target.tests if test.says != ADJACENT)
        )
    if target and not standing.deed.is_passive:
        target = target._replace(
            tests=tuple(test for test in target.tests if test.says != NOT_MINE)
        )
    defending, defender = (standing if is_passive else plain).about(
        kind, DEFENDER, target or anyone
    )
    scene = defending if is_passive or is_this(target, standing.scene) else attacking
    other = ATTACKER if scene is defending else DEFENDER
    scene = replace(scene, it={**scene.it, "other": (other, 0.5)})
    if standing.deed.who and standing.deed.who.head == "foes" and is_this(target, scene):
        return scene, {
            "agent": attacker,
            "target": defender,
            "condition": standing.conditions(scene),
        }
    whose = standing.whose(scene, PLAYER)
    return scene, {
        "agent": trees.every([attacker, whose]),
        "target": defender,
        "condition": standing.conditions(scene),
    }


def _compares_numbers(condition: Expression) -> bool:
    return trees.mentions(condition, ATTACK) and trees.mentions(condition, DEFENSE)


def instead_of_the_usual(condition: Expression, scene: Scene) -> list[Rule]:
    parts = trees.conjuncts(condition)
    how = [
        part
        for part in parts
        if _compares_numbers(part)
        or (trees.mentions(part, ATTACKER) and trees.mentions(part, DEFENDER))
    ]
    when = [part for part in parts if part not in how]
    if not how:
        raise Unsayable("it says nothing of duels")
    label = scene.labels.get("capture")
    if not when and label and not scene.is_on_card:
        return [rule_of("capture", scene, *how, label=label)]
    return [
        rule_of("capture", scene, *when, *how),
        rule_of("protect", scene, *when, trees.denied(trees.every(how))),
    ]


def _directions(standing: Standing, agent: Cards | None) -> list[Rule]:
    scene, being = standing.about("fight", CARD, agent)
    if standing.has("not"):
        raise Unsayable("no card does so anyway")
    if standing.has("far"):
        return [rule_of("reach", scene, being, standing.conditions(scene), amount=Number(4))]
    costs = {"diagonally": 0.1, "all around": 0.0 if standing.has("may") else 0.2}
    if standing.has("all-around", "also") or (
        standing.has("straight") and not standing.has("instead", "only")
    ):
        costs = {"all around": 0}
    elif standing.has("only", "instead"):
        costs = {"diagonally": 0}
    return [
        rule_of(
            "fight",
            scene,
            being,
            standing.conditions(scene),
            mode=scene.doubts.pick("directions", costs),
        )
    ]


def _cascade(standing: Standing, source: Deed) -> list[Rule]:
    """ "The cards that it captures attack too"."""
    following = replace(standing, deed=source, duel=None, subject=None)
    agent, target = _sides(following)
    scene, parts = _duel_parts(following, "cascade", agent, target)
    mode = scene.doubts.pick("how far", {"once": 0.0, "fully": 0.1}, *scene.contexts)
    return [rule_of("cascade", scene, *parts.values(), mode=mode)]


def duel_rules(standing: Standing) -> list[Rule]:
    deed, duel = standing.deed, standing.duel
    mover = deed.agent or standing.subject
    if not standing.has("not", "passive"):
        if mover and mover.via and mover.head == "defender":
            return _cascade(standing, mover.via)
        if mover and (mover.head == "defender" or mover.has("x.flips > 0")):
            return _cascade(
                standing,
                Deed(
                    "capture",
                    target=mover._replace(
                        head="card", tests=tuple(t for t in mover.tests if t.says != "x.flips > 0")
                    ),
                ),
            )
        if (
            duel
            and duel.family == "capture"
            and (mover is None or mover.head == "it")
            and standing.scene.whether("cascades", -0.3 if duel.is_passive else 0.4)
        ):
            return _cascade(standing, duel)
    agent, target = _sides(standing)
    if standing.has("diagonal", "all-around", "far"):
        if (
            target
            and not target.is_named
            and any(test.says not in (ADJACENT, NOT_MINE) for test in target.tests)
        ):
            raise Unsayable("directions do not depend on the other card")
        return _directions(standing, agent)
    if standing.has("fail", "again", "back", "random", "straight") or deed.family == "hold":
        raise Unsayable("it is no rule of duels")
    is_only = (
        standing.has("only")
        or any(c and c.is_only for c in (agent, target))
        or any(claim.is_only for claim in standing.claims)
    )
    is_ban = standing.has("not") or is_only or (standing.has("must") and bool(standing.claims))
    scene, parts = _duel_parts(standing, "protect" if is_ban else "capture", agent, target)
    if standing.has("not"):
        return [rule_of("protect", scene, *parts.values())]
    if is_ban:
        return _only(standing, scene, parts, agent, target)
    if standing.has("must") and not (standing.deed.is_passive or (target and target.tests)):
        return [
            rule_of(
                "forbid",
                scene,
                Compare(CARD, "=", THIS) if scene.is_on_card else None,
                Not(Call("any", (Name("targets"),))),
            )
        ]
    return _winning(standing, scene, parts, agent, target)


def _only(
    standing: Standing,
    scene: Scene,
    parts: dict[str, Expression],
    agent: Cards | None,
    target: Cards | None,
) -> list[Rule]:
    costs = {
        "condition": 0.0,
        "agent": 0.1 if standing.deed.is_passive else 0.5,
        "target": 0.5 if standing.deed.is_passive else 0.1,
    }
    for name, cards in (("agent", agent), ("target", target)):
        if cards and cards.is_only:
            costs[name] = -0.6
        if is_this(cards, scene) and not (cards and cards.tests):
            del costs[name]
    needed = scene.doubts.pick(
        "only", {name: cost for name, cost in costs.items() if parts[name] != trees.TRUE}, "capture"
    )
    if (
        _compares_numbers(parts[needed])
        and not scene.is_on_card
        and sum(p != trees.TRUE for p in parts.values()) == 1
    ):
        return instead_of_the_usual(parts[needed], scene)
    own = Compare(ATTACKER if needed == "agent" else DEFENDER, "=", THIS)
    kept = [part for part in trees.conjuncts(parts[needed]) if part == own]
    parts[needed] = trees.denied(
        trees.every(part for part in trees.conjuncts(parts[needed]) if part != own)
    )
    return [rule_of("protect", scene, *kept, *parts.values())]


def _winning(
    standing: Standing,
    scene: Scene,
    parts: dict[str, Expression],
    agent: Cards | None,
    target: Cards | None,
) -> list[Rule]:
    condition = trees.every(parts.values())
    rest = [part for part in trees.conjuncts(condition) if part != Compare(ATTACKER, "=", THIS)]
    if standing.deed.family == "attack" or (not rest and not scene.is_on_card):
        raise Unsayable("that is so anyway")
    if not rest and not standing.has("always", "regardless"):
        scene.doubts.pay("beats anything", 0.6)
    if (
        any(cards and cards.pick == "one" and not cards.tests for cards in (target,))
        and not standing.claims
    ):
        scene.doubts.pay("one for all", 1.0)
    signs = {
        part.sign
        for part in rest
        if isinstance(part, Compare)
        and (_compares_numbers(part) or part.left.parts[:1] == (ATTACKER,))
    }
    if (
        signs - {"=", "!="}
        and not standing.has("also")
        and scene.whether("in place of the usual", -0.6)
    ):
        return instead_of_the_usual(condition, scene)
    found = [rule_of("capture", scene, condition)]
    is_kind_against_kind = target and target.tests and agent and not _compares_numbers(condition)
    if (
        is_kind_against_kind
        and agent
        and agent.head != "number"
        and scene.whether("and never the reverse", 0.5)
    ):
        reverse = replace(standing, deed=standing.deed._replace(marks=frozenset()))
        back, reversed_parts = _duel_parts(reverse, "protect", target, agent)
        found.append(rule_of("protect", back, *reversed_parts.values()))
    return found
