"""Puts the actions that share a moment and a condition into one trigger."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ..ruleset import Action, Loop, Rule, Step
from ..tree import Compare, Counted, Expression, Looped, Name, OneOf, Relation
from ..types import MEMBER_OF, Type
from . import trees
from .actions import build
from .doing import CHOSEN, Doing
from .effects import Effect
from .moments import ANYONE, OF_THE_TABLE, Moment, moment_of
from .pieces import Deed, Who
from .scene import LOOPS, Scene
from .templates import NOWHERE, Unsayable, rule_with
from .trees import PLAYER, PLAYERS

LANE = Looped(LOOPS["lane"], Type.CELLS)
_NEEDS_AN_ACTOR = ("draw", "discard", "steal", "swap hands", "capture")


@dataclass
class Trigger:
    moment: Moment
    condition: Expression
    steps: list[Step] = field(default_factory=list)
    touched: Expression | None = None
    actor: Expression | None = None

    def can_take(self, other: "Trigger") -> bool:
        """A loop would repeat whatever came after it."""
        mine, theirs = self.moment, other.moment
        is_alike = (mine.kinds, mine.is_aura) == (theirs.kinds, theirs.is_aura)
        has_loop = any(isinstance(step, Loop) for step in self.steps)
        return is_alike and self.condition == other.condition and not has_loop


def _with_topic(effect: Effect) -> Deed:
    deed = effect.deed
    if effect.who and deed.who and deed.who.head not in ("they", "me"):
        raise Unsayable("two subjects")
    deed = deed._replace(who=effect.who or deed.who)
    if effect.topic is None:
        return deed
    if deed.target is None or deed.target.head == "it":
        return deed._replace(target=effect.topic, has_subject=True)
    if effect.topic.head in ("this", "it") or effect.topic.via:
        return deed
    raise Unsayable("two subjects")


def _claimed(effect: Effect, deed: Deed, scene: Scene) -> tuple[Deed, list[Expression]]:
    """A claim about "a card", which no moment names, picks out the cards that are acted on."""
    conditions = []
    for claim in effect.claims:
        cards = claim.open_cards
        is_acted_on = (deed.target is None or deed.target.head == "it") and not deed.who
        if cards and cards.pick != "all" and is_acted_on and not effect.events:
            deed = deed._replace(target=cards._replace(pick="all"))
        elif (
            claim.test.is_of_card
            and not claim.cards
            and not scene.it
            and deed.target
            and not deed.target.is_named
        ):
            deed = deed._replace(
                target=deed.target._replace(tests=(*deed.target.tests, claim.test))
            )
        else:
            conditions.append(scene.claim(claim))
    if effect.failed:
        conditions.append(trees.denied(trees.every(map(scene.claim, effect.failed))))
    return deed, conditions


def _actor(doing: Doing, who: Who | None, conditions: list[Expression]) -> None:
    scene = doing.scene
    if who is None:
        meanings = {"you": (scene.you, 0.3)}
        if scene.they:
            meanings["they"] = list(scene.they.values())[-1][0], 0
        doing.actor = scene.meant("actor", meanings)
        return
    is_narrowed = bool(who.test or who.rank) and doing.deed.says != "order by"
    is_in_a_turn = scene.kind not in OF_THE_TABLE and not scene.is_on_card
    is_everyone = (
        who.head == "players" and not is_narrowed and scene.kind in ("on turn start", "on turn end")
    )
    if (
        is_in_a_turn
        and (is_narrowed or is_everyone)
        and scene.whether("on their own turn", -0.3 if who.test or is_everyone else 0.2)
    ):
        if who.test:
            conditions.append(scene.test(who.test))
        elif who.rank:
            conditions.append(Relation(PLAYER, "in", scene.players(who)))
        doing.actor = PLAYER
    elif doing.deed.says != "order by":
        doing.actor = doing.player(who)


def _with_actor(action: Action, doing: Doing, is_first: bool) -> Action:
    is_optional = is_first and doing.has("may") and doing.scene.whether("optional", -1.2)
    is_asked = is_optional or action.mode == "freely" or "actor" in action.pickers
    if doing.actor == PLAYER or not (is_asked or action.verb in _NEEDS_AN_ACTOR):
        if doing.actor != PLAYER and action.verb in ("play again", "end turn"):
            raise Unsayable("only the mover can")
        return replace(action, is_optional=is_optional)
    if action.players is doing.actor and not is_optional and isinstance(doing.actor, OneOf):
        return action
    return replace(action, is_optional=is_optional, actors=doing.actor)


def _uses(steps: Sequence[Step], name: Expression, *, is_whole: bool = True) -> bool:
    """Without `is_whole`, standing alone as an action's players is no use."""
    parts = (part for step in steps for part in step.expressions)
    return any(trees.mentions(part, name) and (is_whole or part != name) for part in parts)


def _replaced(steps: Sequence[Step], old: Expression, new: Expression) -> list[Step]:
    rule = Rule("", NOWHERE, steps=tuple(steps))
    return list(rule_with(rule, lambda part: trees.swapped(part, old, new)).steps)


def _after(before: Trigger, scene: Scene) -> Scene:
    """With what the action before touched, and who did it, as further meanings of "it" and "they"."""
    if before.touched:
        scene = replace(scene, it={**scene.it, "last": (before.touched, -0.3)})
        if before.touched.type == Type.CELL:
            scene = replace(scene, ref={**scene.ref, "last": (before.touched, 0.5)})
    if before.actor and before.actor != scene.you:
        actor = Name("chosen_player") if isinstance(before.actor, OneOf) else before.actor
        scene = replace(scene, they={**scene.they, "last": (actor, 0)})
    return scene


def trigger_of(effect: Effect, scene: Scene, before: Trigger | None) -> Trigger:
    deed = _with_topic(effect)
    if before and effect.follows and effect.events == effect.follows.events:
        moment = before.moment
        scene = _after(before, replace(moment.scene, verb=scene.verb))
    else:
        moment = moment_of(replace(effect, deed=deed), scene)
        scene = replace(moment.scene, verb=scene.verb)
    deed, conditions = _claimed(effect, deed, scene)
    doing = Doing(deed, moment, scene, PLAYER)
    _actor(doing, deed.who, conditions)
    everyone = doing.actor
    if everyone.type in MEMBER_OF:
        doing.actor = ANYONE
        doing.scene = replace(scene, me={"": (ANYONE, 0)})
    elif deed.who and everyone.type == Type.PLAYER and not isinstance(everyone, OneOf):
        doing.scene = replace(
            scene,
            me={
                "doer": (everyone, 0),
                **{name: (me, cost + 0.2) for name, (me, cost) in scene.me.items()},
            },
        )
    build(doing)
    steps = [
        _with_actor(s, doing, at == 0) if isinstance(s, Action) else s
        for at, s in enumerate(doing.steps)
    ]
    if everyone.type in MEMBER_OF:
        is_needed = _uses(steps, ANYONE, is_whole=False) or any(
            isinstance(s, Action) and s.players == ANYONE and s.declared.is_for_one_player
            for s in steps
        )
        steps = (
            [Loop(everyone, None, "person"), *steps]
            if is_needed
            else _replaced(steps, ANYONE, everyone)
        )
    if moment.replaces_play:
        steps.append(Action("end turn"))
    is_repeated = moment.kinds == ("on capture",) and not moment.once_per
    # However often it is said, a turn is followed by one more.
    if is_repeated and deed.says != "play again" and scene.whether("once a turn", 1.0):
        moment = replace(moment, once_per="turn")
    if "round" in deed.marks:
        moment = replace(moment, once_per="round")
    return Trigger(
        moment, trees.every([moment.condition, *conditions]), steps, doing.touched, everyone
    )


def _without_idle_choice(steps: list[Step]) -> list[Step]:
    """`choose one of S, remove chosen` is `remove one of S`."""
    for at, (choice, action) in enumerate(pairwise(steps)):
        if not (
            isinstance(choice, Action) and choice.verb == "choose" and isinstance(action, Action)
        ):
            continue
        uses = [
            part
            for step in steps[at + 1 :]
            for part in step.expressions
            if trees.mentions(part, CHOSEN)
        ]
        if (
            uses == [CHOSEN]
            and action.targets
            and action.targets[0].cells == CHOSEN
            and not action.is_optional
        ):
            picked = choice.targets[0]
            if action.verb in ("block", "deal") and picked.cells == Name("board"):
                picked = replace(picked, cells=Name("empty"))
            merged = replace(
                action,
                targets=(picked, *action.targets[1:]),
                is_optional=choice.is_optional,
                actors=action.actors or choice.actors,
            )
            return [*steps[:at], merged, *steps[at + 2 :]]
    return steps


def _for_anyone(steps: list[Step], condition: Expression) -> tuple[list[Step], Expression]:
    """At a moment that is no one's, "you" is each player."""
    own = [part for part in trees.conjuncts(condition) if trees.mentions(part, ANYONE)]
    rest = trees.every(part for part in trees.conjuncts(condition) if part not in own)
    if any(isinstance(step, Loop) and step.name == "person" for step in steps) or not (
        own or _uses(steps, ANYONE)
    ):
        return steps, condition
    if not _uses(steps, ANYONE, is_whole=False) and _uses(steps, ANYONE):
        players = trees.narrowed(PLAYERS, trees.bound(trees.every(own), ANYONE, trees.IT_PLAYER))
        return _replaced(steps, ANYONE, players), rest
    return [Loop(PLAYERS, trees.every(own) if own else None, "person"), *steps], rest


def rules_of(trigger: Trigger, lanes: str) -> list[Rule]:
    steps, condition = _for_anyone(_without_idle_choice(trigger.steps), trigger.condition)
    picks = [at for at, step in enumerate(steps) if isinstance(step, Action) and step.pickers]
    for at, step in enumerate(steps):
        if _uses([step], CHOSEN) and not (picks and picks[0] < at):
            raise Unsayable("nothing was chosen")
    last = steps[-1]
    if isinstance(last, Action) and last.verb == "choose":
        raise Unsayable("nothing comes of the choice")
    if _uses(steps, LANE) or trees.mentions(condition, LANE):
        own = [part for part in trees.conjuncts(condition) if trees.mentions(part, LANE)]
        condition = trees.every(part for part in trees.conjuncts(condition) if part not in own)
        steps = [Loop(Name(lanes), trees.every(own) if own else None, "lane"), *steps]
    for level, loop in enumerate(step for step in steps if isinstance(step, Loop)):
        type_ = Type.CELLS if loop.name == "lane" else MEMBER_OF[loop.members.type]
        steps = _replaced(steps, Looped(LOOPS[loop.name], type_), Looped(level, type_))
    moment = trigger.moment
    found = []
    for kind in moment.kinds:
        is_aura = moment.is_aura and not (
            kind == "on capture"
            and len(moment.kinds) > 1
            and Compare(trees.ATTACKER, "=", trees.THIS) in trees.conjuncts(condition)
        )
        found.append(
            Rule(
                kind,
                NOWHERE,
                condition=None if condition == trees.TRUE else condition,
                steps=tuple(steps),
                once_per=moment.once_per,
                is_aura=is_aura,
            )
        )
    return found


def sharing_a_roll(found: list[Rule], scene: Scene) -> list[Rule]:
    """A die that several rules read is rolled once, and kept."""
    uses = [rule for rule in found for part in rule.walk() if part == scene.roll]
    if len(uses) < 2 or not all(rule.steps and rule.kind == uses[0].kind for rule in uses):
        return found
    scene.counters["rolled"] = "match"
    kept = Counted(Name("match"), "rolled")
    rolling = replace(
        uses[0],
        condition=None,
        once_per="",
        steps=(Action("set", counter="rolled", amount=scene.roll),),
    )
    return [
        rolling,
        *(rule_with(rule, lambda part: trees.swapped(part, scene.roll, kept)) for rule in found),
    ]
