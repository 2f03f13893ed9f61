"""Builds the rules of one row of clauses, under one set of answers to its doubts."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ..ruleset import Holders, Rule
from ..tree import Counted, Dice, Name
from ..words.word import Has
from .chart import Clause
from .doubts import Doubts
from .effects import Effect, effects_of
from .pieces import Cards, Deed, Event, Test, number
from .scene import Scene
from .standing import standing_rules
from .templates import COUNTERS, Unsayable, expression
from .triggers import LANE, Trigger, rules_of, sharing_a_roll, trigger_of
from .truisms import without_truisms
from .writing import Writer

_LOOPS_IN_PORTUGUESE = {"person": "pessoa", "each": "peça", "lane": "faixa"}


@dataclass(frozen=True)
class Draft:
    rules: tuple[Rule, ...]
    counters: dict[str, Holders]

    def written(self, language: str = "en", known: Collection[str] = ()) -> str:
        """In the English spelling, with the names that it makes up in `language`.

        The `known` counters are not declared again.
        """
        names = {"each": "piece"}
        if language == "pt":
            names = _LOOPS_IN_PORTUGUESE | {name: pt for name, (_on, pt) in COUNTERS.items()}
        spelt = {names.get(name, name): on for name, on in self.counters.items()}
        declared = [f"counter {name} on {on}" for name, on in spelt.items() if name not in known]
        return "\n".join([*declared, *dict.fromkeys(map(Writer(names).rule, self.rules))])


def _not_turning(effect: Effect) -> Effect:
    target = effect.deed.target
    captures = [target and target.via, *(event.deed for event in effect.events)]
    if any(deed and deed.agent and deed.agent.head in ("this", "it") for deed in captures):
        return Effect(Deed("rule", "aura face unchanged when card in captured and placed = this"))
    turning = Deed(
        "rule", "face unchanged when wave > 0", target=target if target and target.tests else None
    )
    return replace(effect, deed=turning, events=[])


def _as_an_action(effect: Effect) -> Effect:
    """Some ways to play a card are something that happens to it."""
    deed = effect.deed
    if deed.says == "rotate" and "not" in deed.marks and not deed.marks >= {"passive", "may"}:
        return _not_turning(effect)
    if deed.family != "play" or deed.marks & {"not", "only"}:
        return effect
    if "face-down" in deed.marks:
        hiding = Deed("act", "hide", deed.marks & {"may"})
        return replace(effect, deed=hiding, events=[Event(deed=deed._replace(marks=frozenset()))])
    if "again" in deed.marks:
        return replace(effect, deed=Deed("act", "play again", deed.marks & {"may"}, who=deed.who))
    if "freely" in deed.marks:
        return replace(effect, deed=Deed("rule", "face freely when wave = 0", target=deed.target))
    return effect


def _with_marks(effects: Sequence[Effect], scene: Scene) -> Iterator[Effect]:
    """A rule about one card that a player picks needs a marker on that card."""
    for effect in effects:
        deed, target = effect.deed, effect.deed.target
        is_lasting = deed.family == "rule" or (
            deed.family == "capture" and {"not", "passive"} <= deed.marks
        )
        is_chosen = (
            effect.follows
            and effect.follows.deed.says == "choose"
            and (target is None or target.head == "it")
        )
        is_picked = target and target.pick == "one" and not deed.has_subject and scene.is_on_card
        if not is_lasting or not (
            is_chosen or (is_picked and scene.doubts.whether("marked", -0.3))
        ):
            yield effect
            continue
        yield replace(
            effect, deed=Deed("act", "set", target=target or Cards("it"), amount=number(1))
        )
        marked = Cards("card", (Test("x.mark > 0", is_of_card=True),), is_plural=True)
        yield Effect(deed._replace(target=marked))


def _is_standing(effect: Effect, scene: Scene) -> bool:
    deed = effect.deed
    if deed.family in ("rule", "play") or (deed.family == "act" and deed.says != "award match"):
        return deed.family != "act"
    if deed.says == "award match":
        return not effect.events or scene.whether("holds", 0.2)
    if deed.marks & {"not", "only", "worth", "diagonal", "all-around", "far"} or deed.against:
        return True
    moments = [event.deed.family if event.deed else event.says for event in effect.events]
    target: Cards | None = deed.target
    cost = -0.5 if not moments else 0.4
    if moments and moments[-1] in ("attack", "on match end"):
        cost = -0.1
    elif (
        deed.marks & {"lasting", "random"}
        or (target and target.pick == "one")
        or effect.die
        or effect.limit
    ):
        cost += 0.8
    shape = f"{deed.family} {'subject' if deed.has_subject else 'order'} {target and target.pick} {bool(deed.who)} {bool(effect.claims)}"
    stat = f"{deed.family} {deed.amount and deed.amount.stat} {bool(target)}"
    where = scene.contexts[0]
    before = effect.follows and f"{effect.follows.deed.family} {effect.is_new_sentence}"
    if effect.follows and effect.follows.deed.family == "act":
        cost += 0.5
    return scene.doubts.whether(
        "holds",
        cost,
        f"{where} {deed.family} {' '.join(moments)}",
        f"{where} {shape}",
        f"{where} {stat}",
        f"after {before}",
    )


def _rules_or_trigger(effect: Effect, scene: Scene, before: Trigger | None) -> list[Rule] | Trigger:
    if not _is_standing(effect, scene):
        return trigger_of(effect, scene, before)
    if effect.deed.says != "award match":
        return standing_rules(effect, scene)
    try:
        return standing_rules(effect, scene)
    except Unsayable:
        if effect.events:
            raise
        return trigger_of(effect, scene, before)


def assembled(
    clauses: Sequence[Clause], doubts: Doubts, *, is_on_card: bool, labels: Mapping[str, str]
) -> Draft:
    effects = effects_of(clauses, doubts)
    die = next((effect.die for effect in effects if effect.die), "")
    lanes = next((effect.lanes for effect in effects if effect.lanes), "")
    scene = Scene(
        doubts, is_on_card, {}, labels, roll=expression(die or "1d6"), lane=LANE if lanes else None
    )
    made: list[list[Rule] | Trigger] = []
    for effect in _with_marks([*map(_as_an_action, effects)], scene):
        before = made[-1] if made and isinstance(made[-1], Trigger) else None
        found = _rules_or_trigger(effect, replace(scene, verb=effect.deed.name), before)
        if before and isinstance(found, Trigger) and before.can_take(found):
            made[-1] = replace(
                found,
                steps=[*before.steps, *found.steps],
                moment=replace(
                    found.moment, once_per=before.moment.once_per or found.moment.once_per
                ),
            )
        else:
            made.append(found)
    rules = [
        rule
        for each in made
        for rule in (rules_of(each, lanes) if isinstance(each, Trigger) else each)
    ]
    if die and not any(part == scene.roll for rule in rules for part in rule.walk()):
        raise Unsayable("the die is not read")
    if lanes and not any(part == Name(lanes) for rule in rules for part in rule.walk()):
        raise Unsayable("nothing is done for each line")
    rules = sharing_a_roll([*map(without_truisms, rules)], scene)
    _refuse_misplaced(rules)
    _pay_for_the_unlikely(rules, scene)
    return Draft(tuple(rules), scene.counters)


def _refuse_misplaced(rules: Sequence[Rule]) -> None:
    """The checker would too, but far more slowly."""
    for rule in rules:
        offered = rule.declared.has | Has.ACTIONS
        for part in rule.walk():
            needs = part.declared.needs if isinstance(part, Name) else Has.NOTHING
            if (Has.DICE if isinstance(part, Dice) else needs) not in offered:
                raise Unsayable("a word is out of its place")
        if rule.kind == "on start" and {Name("round"), Name("turn")} & set(rule.walk()):
            raise Unsayable("no round has begun")
        if any(action.declared.needs not in offered for action in rule.actions):
            raise Unsayable("an action is out of its place")


def _pay_for_the_unlikely(rules: Sequence[Rule], scene: Scene) -> None:
    read = {part.counter for rule in rules for part in rule.walk() if isinstance(part, Counted)}
    changed = {action.counter for rule in rules for action in rule.actions if action.counter}
    if read != changed:
        scene.doubts.pay("idle counter", 1.5)
    always = {rule.kind for rule in rules if not (rule.condition or rule.steps or rule.amount)}
    if any(rule.condition and rule.kind in always for rule in rules):
        scene.doubts.pay("one rule swallows another", 1.5)
