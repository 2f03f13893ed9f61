"""Turns a verb into the steps of a trigger. Most follow from the action's declaration."""

from collections.abc import Callable
from dataclasses import replace

from ..ruleset import Target
from ..tree import Arithmetic, Compare, Expression, Extreme, Name, Read, Relation
from ..types import MEMBER_OF
from ..words.actions import ACTIONS
from . import trees
from .doing import BASES, CHOSEN, EMPTY, Doing
from .joins_verbs import DIRECTIONS
from .pieces import ADJACENT, MINE, NOT_MINE, OTHER, Cards, Test, Who
from .templates import Unsayable, holes_in
from .trees import ATTACKER, CARDS, DEFENDER, IT, PLAYER, THIS, VICTIM


def _as_declared(doing: Doing) -> None:
    deed, word = doing.deed, ACTIONS[doing.deed.says]
    if (deed.target or (deed.agent and not deed.agent.is_named)) and not word.takes:
        raise Unsayable("it is done to no card")
    operands: dict[str, object] = {}
    targets = [
        doing.target(suits, must_be_one="T" not in word.operands) for suits in word.takes[:1]
    ]
    if len(word.takes) == 2:
        if deed.place is None:
            raise Unsayable("to where")
        targets.append(doing.cells(deed.place, BASES[word.takes[1]], must_be_one=True))
    if "N" in word.operands:
        operands["amount"] = doing.amount()
    if "P" in word.operands:
        who = deed.whom or (Who("foes", "one") if word.wants in ("holders", "others") else None)
        if deed.whom is None and word.wants and doing.scene.kind == "on capture":
            who = Who("foes")
        operands["players"] = (
            doing.player(who, must_be_one=word.is_for_one_player) if who else doing.actor
        )
    if word.modes:
        costs = {mode: 0.2 * index for index, mode in enumerate(word.modes)}
        said = {mode: 0.0 for mode in word.modes if doing.has(mode)}
        operands["mode"] = doing.scene.doubts.pick("way", said or costs, deed.says)
    elif "[at random]" in word.operands and doing.has("random"):
        operands["mode"] = "at random"
    doing.do(deed.says, *targets, **operands)


def _centre(doing: Doing) -> Expression:
    """What cards are pushed from or pulled to."""
    if doing.deed.place and doing.deed.place.is_named:
        return doing.scene.named(doing.deed.place)
    return ATTACKER if doing.touched == DEFENDER else doing.scene.meant("ref", doing.scene.ref)


def _ends_beside(doing: Doing) -> bool:
    if doing.has("near"):
        return doing.scene.whether("brought near", -1.5)
    return doing.scene.whether("pulled to its side", -0.2)


def _push(doing: Doing) -> None:
    place, target = doing.deed.place, doing.target()
    if place and place.has("x in center") and target.picked_by:
        raise Unsayable("two choices")
    way: Expression | None = next(
        (Name(direction) for direction in DIRECTIONS if doing.has(direction)), None
    )
    is_toward = doing.has("toward", "near") and not doing.has("away")
    if place and not place.is_named:
        if place.has("x in center"):
            way = doing.settled(Target(Name("center"), "actor"))
        else:
            _move_to(doing, target)
            return
    elif is_toward and not way and target.picked_by and _ends_beside(doing):
        near = Relation(EMPTY, "next to", trees.as_set(_centre(doing)))
        doing.do("move", target, Target(near, "actor"))
        return
    mode = "toward" if way or is_toward or (place and not doing.has("away")) else "away from"
    doing.do(
        "push", target, amount=way or _centre(doing), mode=mode + " fully" * doing.has("fully")
    )


def _move_to(doing: Doing, target: Target) -> None:
    place, scene = doing.deed.place or Cards("cell"), doing.scene
    if doing.has("step") and not place.has(ADJACENT):
        place = place._replace(tests=(*place.tests, Test(ADJACENT, is_of_card=True, is_place=True)))
    if any("ref" in holes_in(test.says) for test in place.tests):
        if not target.picked_by:
            scene = replace(scene, ref={**scene.ref, "moved": (target.cells, -0.1)})
        elif scene.whether("beside where it was", -0.5 if doing.has("step") else 0.3):
            target = Target(doing.settled(target))
            scene = replace(scene, ref={"": (CHOSEN, 0)})
    place = place if place.is_named else place._replace(head="cell", pick="one")
    there = replace(doing, scene=scene).cells(place, EMPTY, must_be_one=True)
    if target.cells == Name("destiny"):
        doing.do("send", there)
    else:
        doing.do("move", target, there)
    doing.touched = CHOSEN


def _move(doing: Doing) -> None:
    place = doing.deed.place
    is_to_a_card = place and place.is_named and place.head in ("this", "it", "destiny")
    if doing.has("away", "toward", "near", *DIRECTIONS) or is_to_a_card:
        _push(doing)
    else:
        _move_to(doing, doing.target(must_be_one=True))


def _swap(doing: Doing) -> None:
    one, other = doing.deed.target, doing.deed.place
    if one and other is None and one.others:
        one, other = one._replace(others=()), one.others[0]
    elif one and other is None and (one.how_many or one.head == "[attacker, defender]"):
        _swap_two(doing, one)
        return
    elif other is None:
        one, other = None, one
    if other is None:
        raise Unsayable("with what")
    doing.deed = doing.deed._replace(target=one)
    first = doing.target(must_be_one=True)
    if other.has(OTHER) and first.picked_by:
        first = Target(doing.settled(first))
        doing.scene = replace(doing.scene, ref={"": (CHOSEN, 0)})
    second = doing.cells(other, CARDS, must_be_one=True)
    if first == second and not first.picked_by:
        raise Unsayable("with itself")
    doing.do("swap", first, second)


def _swap_two(doing: Doing, cards: Cards) -> None:
    if cards.is_named:
        doing.do("swap", Target(ATTACKER), Target(DEFENDER))
        return
    pool = doing.cells(cards._replace(how_many=None, pick="one"), CARDS)
    if doing.scene.whether("any two", 0.2):
        doing.do("swap", pool, pool)
        return
    others = trees.narrowed(pool.cells, Compare(IT, "!=", doing.settled(pool)))
    doing.do("swap", Target(CHOSEN), replace(pool, cells=others))


def _return(doing: Doing) -> None:
    target, whom, scene = doing.target(), doing.deed.whom, doing.scene
    is_owners = whom is None or whom.head == "owner"
    if whom is None and doing.deed.target and doing.deed.target.has(MINE):
        is_owners = False
    if not is_owners:
        doing.do("return", target, players=doing.player(whom or Who("me"), must_be_one=True))
    elif target.cells.type in MEMBER_OF and not target.picked_by:
        each = scene.loop(doing.steps, target.cells, "each")
        doing.do("return", Target(each), players=trees.owner(each))
    else:
        card = doing.settled(target)
        holder = replace(scene, it={"": (card, 0)}).players(Who("owner"))
        doing.do("return", Target(card), players=holder)


def _copy(doing: Doing) -> None:
    source = doing.target(must_be_one=True)
    onto = (
        doing.cells(doing.deed.place, CARDS, must_be_one=True)
        if doing.deed.place
        else Target(doing.moment.subject or THIS)
    )
    if source == onto:
        raise Unsayable("onto itself")
    doing.do("copy", source, onto)


def _capture(doing: Doing) -> None:
    cards = doing.deed.target
    if cards and not cards.is_named and not cards.has(NOT_MINE) and not cards.others:
        is_one = not (cards.pick == "all" or cards.is_plural)
        if is_one and doing.scene.whether("an enemy", -0.5):
            doing.deed = doing.deed._replace(
                target=cards._replace(tests=(Test(NOT_MINE, is_of_card=True), *cards.tests))
            )
    target = doing.target()
    if target.cells == ATTACKER:
        doing.actor = VICTIM
    elif target.cells in (THIS, trees.CARD):
        raise Unsayable("it is no enemy")
    doing.do("capture", target)


def _choose(doing: Doing) -> None:
    if doing.deed.target is None:
        raise Unsayable("choose what")
    base = None if doing.deed.target.head == "cell" else CARDS
    target = doing.cells(doing.deed.target, base, must_be_one=True)
    if not target.picked_by:
        raise Unsayable("there is nothing to choose")
    doing.do("choose", target)
    doing.touched = CHOSEN


def _skip(doing: Doing) -> None:
    who = doing.player(doing.deed.whom) if doing.deed.whom else doing.actor
    if (
        doing.scene.kind == "on turn start"
        and who == PLAYER
        and doing.scene.whether("this turn", -0.5)
    ):
        doing.do("end turn")
    else:
        doing.do("skip", players=who)


def _deal(doing: Doing) -> None:
    doing.do("deal", doing.target("free"))


def _finish(doing: Doing) -> None:
    doing.do("award match", players=Extreme(trees.PLAYERS, Read(trees.IT_PLAYER, "score"), True))


def _order(doing: Doing) -> None:
    who = doing.deed.who or doing.deed.whom
    if not (who and who.rank):
        raise Unsayable("in what order")
    doing.do("order by", amount=trees.negated(doing.scene.ranking(who.rank)))


def _resize_hand(doing: Doing) -> None:
    size, hand = doing.amount(), Read(doing.actor, "hand")
    doing.deed = doing.deed._replace(marks=doing.deed.marks - {"may"})  # "may hold at most"
    if doing.deed.says != "refill":
        is_dealt = doing.deed.says == "hold exactly" and doing.scene.whether("as if dealt", -0.2)
        mode = "at random" if is_dealt else ""
        doing.do("discard", amount=trees.plus(hand, trees.negated(size)), mode=mode)
    if doing.deed.says != "trim":
        doing.do("draw", amount=Arithmetic("+", (size, trees.negated(hand))))


def _count(doing: Doing) -> None:
    deed = doing.deed
    if deed.amount and deed.amount.sign and deed.counter in ("", "mark"):  # "a +1 counter"
        doing.deed = deed._replace(counter="")
        _change(doing)
        return
    name, verb = deed.counter or "mark", "set" if deed.says == "set" else "add"
    doing.scene.counters.setdefault(name, "match" if doing.has("match") else "cards")
    targets = () if doing.has("match") else (doing.target(),)
    doing.do(verb, *targets, counter=name, amount=doing.signed())


def _change(doing: Doing) -> None:
    deed, scene = doing.deed, doing.scene
    assert deed.amount
    if deed.counter:
        _count(doing)
        return
    stat = (
        next((s for s in ("attack", "defense", "value") if doing.has(s)), "")
        or deed.amount.stat
        or "score" * doing.has("score")
    )
    if doing.has("not", "only", "worth", "passing") or (
        deed.target and any(holes_in(t.says) & {"side"} for t in deed.target.tests)
    ):
        raise Unsayable("it does not last")
    who = deed.whom or deed.who
    costs = {"boost": 0.0, "award": 0.0}
    if deed.target:
        costs["award"] = 0.6 if stat == "score" and deed.target.is_named else 9
    if who and not deed.target:
        costs["boost"] = 0.9
    costs["boost" if stat == "score" else "award"] += 0.8 if stat in ("", "score") else 9
    if stat in ("attack", "defense"):
        costs["boost"] += 1.5
    if scene.kind == "on match end":
        costs["boost"] = 9
    options = {name: cost for name, cost in costs.items() if cost < 9}
    if (
        scene.doubts.pick(
            "gain", options, *scene.contexts, f"of {stat} {bool(who)} {bool(deed.target)}"
        )
        == "award"
    ):
        if deed.target:
            doing.actor = scene.players(Who("owner", of=deed.target))
        doing.do(
            "award",
            amount=doing.signed(),
            players=doing.player(deed.whom) if deed.whom else doing.actor,
        )
    elif deed.amount.compare == "times":
        raise Unsayable("a boost cannot multiply")
    else:
        target = doing.target()
        if not target.picked_by and target.cells.type not in MEMBER_OF:
            doing.scene = replace(scene, ref={"": (target.cells, 0)}, it={"": (target.cells, 0)})
        doing.do("boost", target, amount=doing.signed())


def _attack_with(doing: Doing) -> None:
    if doing.deed.target and not doing.deed.target.is_named and not doing.deed.target.has(ADJACENT):
        raise Unsayable("a card attacks only its neighbours")
    doing.deed = doing.deed._replace(target=doing.deed.agent)
    doing.do("attack with", doing.target())


_SPECIAL: dict[str, Callable[[Doing], None]] = {
    "push": _push, "move": _move, "swap": _swap, "return": _return, "copy": _copy, "capture": _capture,
    "choose": _choose, "skip": _skip, "deal": _deal, "finish": _finish, "order by": _order, "refill": _resize_hand,
    "trim": _resize_hand, "hold exactly": _resize_hand,
    "add": _count, "set": _count, "change": _change, "attack": _attack_with,
}  # fmt: skip


def build(doing: Doing) -> None:
    deed = doing.deed
    if doing.has("not") or deed.family in ("hold", "play", "rule") or deed.against:
        raise Unsayable("it is no action")
    if deed.family in ("capture", "attack") and doing.has(
        "only", "fail", "diagonal", "all-around", "far", "always"
    ):
        raise Unsayable("it is no action")
    if (deed.family == "attack" and deed.amount) or (deed.family == "act" and doing.has("passing")):
        raise Unsayable("it is no action")
    if deed.agent and not deed.agent.is_named and deed.family != "attack":
        raise Unsayable("cards do not act")
    parts = [deed.target._replace(others=()), *deed.target.others] if deed.target else []
    if len(parts) < 2 or deed.says == "swap" or not any(part.pick == "one" for part in parts):
        _SPECIAL.get(deed.name, _as_declared)(doing)
        return
    for part in parts:  # "one of yours and one of theirs"
        doing.deed = deed._replace(target=part)
        _SPECIAL.get(deed.name, _as_declared)(doing)
