"""When an action happens: its trigger, and what words stand for there."""

from dataclasses import dataclass, replace

from ..tree import Call, Compare, Expression, Looped, Name, Not, Read, Relation
from ..types import Type
from . import trees
from .effects import Effect
from .pieces import Cards, Deed, Event, Who
from .scene import LOOPS, Meanings, Scene
from .templates import Unsayable, holes_in
from .trees import ATTACKER, CARD, DEFENDER, PLAYER, THIS, VICTIM

# Stands for each player in turn, at a moment that is no one's.
ANYONE = Looped(LOOPS["person"], Type.PLAYER)
OF_THE_TABLE = ("on start", "on round start", "on round end", "on match end")
_HOLDER, _DESTINY, _CAPTURED = trees.owner(THIS), Name("destiny"), Name("captured")
_USUAL_ON_A_CARD = {"on place": 0, "on turn end": 1.0, "on turn start": 1.2, "on match end": 1.4}
_USUAL_IN_A_MATCH = {
    "on turn end": 0.5, "on place": 0.6, "on start": 0.6, "on turn start": 0.7, "on match end": 0.7,
    "on round end": 0.9, "on round start": 1.0, "on capture": 1.2,
}  # fmt: skip


@dataclass(frozen=True)
class Moment:
    kinds: tuple[str, ...]
    scene: Scene
    condition: Expression = trees.TRUE
    is_aura: bool = False
    once_per: str = ""
    subject: Expression | None = None  # what a verb with no subject is about
    replaces_play: bool = False


def _in_a_match(scene: Scene, kind: str, cards: Meanings) -> Scene:
    me = ANYONE if kind in OF_THE_TABLE else PLAYER
    ref = {**cards, "destiny": (_DESTINY, 0.6 if cards else 0)}
    return replace(scene, kind=kind, me={"": (me, 0)}, ref=ref, it=cards)


def _on_a_card(scene: Scene, kind: str, me: Expression, cards: Meanings) -> Scene:
    further = {name: (card, cost + 0.7) for name, (card, cost) in cards.items()}
    it = {**cards, "this": (THIS, 0.2 if cards else 0)}
    return replace(scene, kind=kind, me={"": (me, 0)}, ref={**further, "this": (THIS, 0)}, it=it)


def _timed(event: Event, scene: Scene) -> Moment:
    kind, conditions, is_aura = event.says, list[Expression](), False
    if kind in ("on capture", "on captured", "on hold"):
        family, marks = (
            "hold" if kind == "on hold" else "capture",
            {"passive"} if kind != "on capture" else set(),
        )
        moment = _in_a_duel(Deed(family, marks=frozenset(marks)), scene)
        return replace(moment, condition=moment.scene.test(event.test)) if event.test else moment
    if not scene.is_on_card:
        cards = {"card": (CARD, 0.0)} if kind in ("on place", "on turn end") else {}
        scene = _in_a_match(scene, kind, cards)
    else:
        if kind in ("on turn start", "on turn end"):
            is_aura = bool(event.marks & {"anyone", "foes"}) or (
                "each" in event.marks and scene.whether("every turn", 0.4)
            )
        if "foes" in event.marks:
            conditions.append(Compare(PLAYER, "!=", _HOLDER))
        scene = _on_a_card(scene, kind, _HOLDER if is_aura or kind in OF_THE_TABLE else PLAYER, {})
    if event.test:
        conditions.append(scene.test(event.test))
    if event.about:
        scene = replace(scene, it={"": (scene.saying(event.about), 0)})
    subject = THIS if scene.is_on_card else CARD if scene.it else None
    return Moment(
        (kind,), scene, trees.every(conditions), is_aura, "", subject, "instead" in event.marks
    )


def is_this(cards: Cards | None, scene: Scene) -> bool:
    if cards is None or not scene.is_on_card:
        return False
    if cards.head == "card" and not (
        cards.tests or cards.pick or cards.how_many or cards.is_plural
    ):
        return scene.whether("the card is this", -0.2)
    return cards.head in ("this", "it") and not cards.others


def _unnamed(cards: Cards | None) -> Cards:
    """Its tests alone, where the moment already says which card it is."""
    if cards is None:
        return Cards()
    if cards.head == "[attacker, defender]":
        raise Unsayable("one card is not both")
    return (
        cards._replace(head="card")
        if cards.head in ("this", "it", "attacker", "defender", "placed")
        else cards
    )


def _doer(who: Who | None, doer: Expression, scene: Scene) -> Expression:
    """What must hold of the player who does it."""
    if who is None or (who.head in ("they", "whoever", "players") and not (who.test or who.rank)):
        return trees.TRUE
    if not scene.is_on_card and who.head in ("me", "foes"):
        return trees.TRUE
    return trees.tidied(Relation(doer, "in", trees.as_set(scene.players(who))))


def _placing(deed: Deed, scene: Scene) -> Moment:
    if "not" in deed.marks:
        raise Unsayable("nothing is played")
    kind = "on turn end" if scene.whether("after its attacks", 0.9) else "on place"
    is_of_others = deed.who is not None and deed.who.head != "me"
    is_own = is_this(deed.target, scene) or (
        scene.is_on_card
        and not deed.target
        and scene.whether("this is played", 0.4 if is_of_others else -0.8)
    )
    if is_own:
        scene = _on_a_card(scene, kind, PLAYER, {})
        conditions = [Compare(Name("placed"), "=", THIS)] if kind == "on turn end" else []
        tests = [scene.test(test, THIS) for test in (*_unnamed(deed.target).tests, *deed.where)]
        return Moment((kind,), scene, trees.every([*conditions, *tests]), subject=THIS)
    cards = {"card": (CARD, 0.0)}
    scene = (
        _on_a_card(scene, kind, _HOLDER, cards)
        if scene.is_on_card
        else _in_a_match(scene, kind, cards)
    )
    scene = replace(scene, they={"": (PLAYER, 0)})
    # A played card is never beside itself.
    around = replace(scene, ref={"": (THIS if scene.is_on_card else _DESTINY, 0)})
    tests = [
        around.being(_unnamed(deed.target), CARD),
        *(around.test(test, CARD) for test in deed.where),
    ]
    condition = trees.every([*tests, _doer(deed.who, PLAYER, scene)])
    return Moment((kind,), scene, condition, scene.is_on_card, subject=CARD)


def _after_the_turn(deed: Deed, scene: Scene, is_own: bool) -> Moment:
    """For what a whole turn captured: several cards, or none."""
    count = deed.target and deed.target.how_many
    taken = scene.members(Cards("captured", _unnamed(deed.target).tests))
    if "not" in deed.marks or not count:
        holds: Expression = Not(Call("any", (taken,)))
    else:
        is_a_race = scene.verb == "award match" and taken == _CAPTURED
        is_in_all = is_a_race and scene.doubts.whether("in the whole match", 0, count.measure.says)
        captures = Read(PLAYER, "captures") if is_in_all else Call("count", (taken,))
        holds = scene.bounded(captures, count, ">=")
    if not scene.is_on_card:
        scene = _in_a_match(scene, "on turn end", {"card": (CARD, 0), "captured": (_CAPTURED, 0.3)})
        return Moment(
            ("on turn end",),
            scene,
            trees.every([scene.being(_unnamed(deed.agent), CARD), holds]),
            subject=CARD,
        )
    if count and "not" not in deed.marks and is_own:
        scene = _on_a_card(scene, "on capture", PLAYER, {"captured": (_CAPTURED, 0.4)})
        return Moment(("on capture",), scene, holds, once_per="turn", subject=THIS)
    scene = _on_a_card(scene, "on turn end", PLAYER, {})
    played = Compare(Name("placed"), "=", THIS) if is_own else None
    return Moment(("on turn end",), scene, trees.every([played, holds]), subject=THIS)


def _whose_duel(deed: Deed, scene: Scene) -> str:
    """On a card: whether it is the attacker, the defender or neither."""
    if not scene.is_on_card:
        return ""
    if is_this(deed.agent, scene):
        return "attacker"
    if is_this(deed.target, scene):
        return "defender"
    if deed.is_passive:
        return (
            "defender"
            if not deed.target
            else "attacker"
            if not deed.agent and scene.whether("by this", 0.5)
            else ""
        )
    if deed.agent:
        return ""
    is_of_others = deed.who is not None and deed.who.head != "me"
    if is_of_others:
        return "defender" if not deed.target and scene.whether("of this", -0.2) else ""
    return "attacker" if scene.whether("by this", 0.1 if deed.who else -1) else ""


def _in_a_duel(deed: Deed, scene: Scene) -> Moment:
    side = _whose_duel(deed, scene)
    has_failed = (
        deed.family == "hold"
        or "fail" in deed.marks
        or ("not" in deed.marks and (deed.is_passive or deed.family == "attack"))
    )
    count = deed.target and deed.target.how_many
    is_several = (
        count and count.measure.says != "1" and deed.target and deed.target.head != "number"
    )
    if not has_failed and ("not" in deed.marks or is_several):
        return _after_the_turn(deed, scene, side == "attacker")
    kinds: tuple[str, ...] = (
        ("on capture", "on hold") if deed.family == "attack" else ("on capture",)
    )
    if has_failed:
        kinds = ("on hold",)
    is_aura = scene.is_on_card and (not side or (side == "attacker" and "on hold" in kinds))
    if side == "defender":
        kinds = tuple("on captured" if kind == "on capture" else kind for kind in kinds)
    first, second = (DEFENDER, ATTACKER) if deed.is_passive else (ATTACKER, DEFENDER)
    cards = {"first": (first, 0.1), "second": (second, 0.2)}
    cards = {
        name: (THIS if card == Name(side) else card, cost) for name, (card, cost) in cards.items()
    }
    is_losers = "loser" in deed.marks or (deed.family == "hold" and deed.is_passive)
    if scene.is_on_card:
        me = {"attacker": PLAYER, "defender": VICTIM}.get(side, _HOLDER)
        scene = replace(
            _on_a_card(scene, kinds[0], me, cards),
            it=cards if side else {**cards, "this": (THIS, 0.2)},
        )
    else:
        scene = _in_a_match(scene, kinds[0], cards)
        is_mine = deed.target is not None and deed.target.has("x.owner = me")
        scene = replace(
            scene,
            me={
                "player": (PLAYER, 0.8 * (is_losers or is_mine)),
                "victim": (VICTIM, 0.8 * (not is_losers and not is_mine)),
            },
        )
    doer = VICTIM if is_losers else PLAYER
    scene = replace(scene, they={"": (doer, 0)}) if deed.who and deed.who.head != "me" else scene
    attack, defense = Name("attack"), Name("defense")
    conditions = [
        replace(scene, own=attack, theirs=defense, peer=DEFENDER).being(
            _unnamed(deed.agent), ATTACKER
        ),
        _as_it_was(
            replace(scene, own=defense, theirs=attack, peer=ATTACKER).being(
                _unnamed(deed.target), DEFENDER
            )
        ),
        _doer(deed.who, doer, scene) if not side else None,
        Compare(ATTACKER, "=", THIS) if is_aura and side else None,
    ]
    subject = THIS if side else first
    return Moment(kinds, scene, trees.every(conditions), is_aura, subject=subject)


def _as_it_was(condition: Expression) -> Expression:
    """A captured card has already changed hands."""
    return trees.tidied(trees.swapped(condition, trees.owner(DEFENDER), VICTIM))


def _usual(effect: Effect, scene: Scene) -> Event:
    costs = dict(_USUAL_ON_A_CARD if scene.is_on_card else _USUAL_IN_A_MATCH)
    said = {
        hole
        for claim in effect.claims
        for hole in holes_in(claim.test.says or (claim.test.n.says if claim.test.n else ""))
    }
    if "round" in effect.deed.marks:  # two cards a turn
        costs = {"on turn end": 0}
    elif said & {"attack", "defense", "theirs"}:
        costs = {"on hold": 0.2, "on capture": 0.3}
    elif any(".age" in claim.test.says or ".rounds" in claim.test.says for claim in effect.claims):
        costs = {"on turn end": 0, "on turn start": 0.4, "on round end": 0.4}
    elif said & {"round"}:
        costs |= {"on round start": 0.1, "on round end": 0.3} if not scene.is_on_card else {}
    about = (
        "if " + " ".join(sorted(said & {"x", "me", "roll", "round", "ys"}))
        if effect.claims
        else "always"
    )
    where = "card" if scene.is_on_card else "match"
    who = effect.deed.who or effect.who
    doer = who and ("ranked" if who.rank else "narrowed" if who.test else who.head)
    kind = scene.doubts.pick(
        f"{where} moment",
        costs,
        scene.verb,
        about,
        f"{scene.verb} {about}",
        f"by {doer}",
        f"{scene.verb} by {doer}",
    )
    return Event(kind, marks=frozenset({"anyone"} if effect.claims and "x" in said else ()))


def _main(events: list[Event]) -> Event:
    """ "When you play this, if it captures…" waits for the capture."""
    *earlier, last = dict.fromkeys(events)
    for event in earlier:
        is_setting = event.says in ("on place", "on turn end", "on turn start") or (
            event.deed and event.deed.family in ("play", "attack") and not event.deed.where
        )
        if is_setting and last.deed and last.deed.family in ("capture", "hold"):
            continue
        if event.deed and last.says in ("on place", "on turn end") and not last.test:
            last = event
        elif event.says == "on place" and last.deed and last.deed.family == "play":
            continue
        else:
            raise Unsayable("two moments")
    return last


def moment_of(effect: Effect, scene: Scene) -> Moment:
    event = _main(effect.events) if effect.events else _usual(effect, scene)
    if event.deed is None:
        moment = _timed(event, scene)
    else:
        moment = (_placing if event.deed.family == "play" else _in_a_duel)(event.deed, scene)
    limit = effect.limit or next(iter(event.marks & {"turn", "round", "match"}), "")
    return replace(moment, once_per=limit or moment.once_per)
