"""Turns a verb into a rule that simply holds: a bonus, a ban, a way to capture or to win."""

from dataclasses import replace

from ..ruleset import Rule
from ..tree import Name
from ..words.rules import RULES
from . import templates, trees
from .bans import bans
from .bonuses import bonuses
from .duels import duel_rules, instead_of_the_usual
from .effects import Effect
from .holding import Standing, finished, plain, rule_of
from .pieces import COUNT, MINE, Cards, Event, Measure, Rank
from .scene import Scene
from .templates import Unsayable, holes_in
from .trees import ATTACKER, CARD, DEFENDER, PLAYER

_TIED_MATCH = "max(players.score) = 0"


def _from_template(standing: Standing, rule: Rule) -> list[Rule]:
    deed, about = standing.deed, RULES[rule.kind].about
    cards = deed.target or standing.subject or (standing.duel and standing.duel.agent)
    card = Name(about) if about in ("card", "attacker", "defender") else None
    if card is None and cards and (cards.tests or (about is None and cards.is_named)):
        raise Unsayable("it is about no card")
    scene, being = standing.about(rule.kind, card or CARD, cards)
    amount = scene.amount(deed.amount) if deed.amount else None
    rule = templates.rule_with(rule, lambda part: scene.filled(part, n=amount))
    for name in holes_in(deed.says.replace(".", " ")) & templates.COUNTERS.keys():
        scene.counters[name] = templates.COUNTERS[name][0]
    is_about_a_card = card is not None and not rule.is_aura
    conditions = [being if is_about_a_card else None, standing.conditions(scene)]
    if is_about_a_card and rule.kind not in ("value", "score", "silence"):
        conditions.append(standing.whose(scene, PLAYER))
    elif deed.who and (deed.who.test or deed.who.rank or deed.who.head == "foes"):
        raise Unsayable("it holds for everyone")
    if deed.against:
        other = ATTACKER if card == DEFENDER else DEFENDER
        conditions.append(scene.being(plain(deed.against), other))
    if rule.label and rule.kind == "capture":
        return instead_of_the_usual(trees.every([*conditions, rule.condition]), scene)
    replaces = rule.label and trees.every(conditions) == trees.TRUE
    label = scene.labels.get(rule.kind, "") if replaces else ""
    return [finished(replace(rule, label=label), scene, *conditions)]


def _victory(standing: Standing) -> list[Rule]:
    who = standing.deed.who or standing.deed.whom
    is_tied = standing.has("tie") or any(
        claim.test.says in (_TIED_MATCH, "attack = defense") for claim in standing.claims
    )
    if who is None or len(standing.claims) > is_tied:
        raise Unsayable("who wins")
    scene = replace(standing.scene, kind="break ties")
    if is_tied:
        held = who.test and who.test.cards  # "whoever holds the centre"
        rank = who.rank or (held and Rank(True, Measure(COUNT, held)))
        if not rank:
            raise Unsayable("who wins")
        return [rule_of("break ties", scene, amount=scene.ranking(rank))]
    measure = who.rank and who.rank.measure
    is_score = measure and (
        measure.says == "me.score"
        or (measure.counted and all(t.says == MINE for t in measure.counted.tests))
    )
    if who.rank and not who.rank.is_most and is_score:
        return [rule_of("lowest wins", scene)]
    raise Unsayable("that is an action")


def _take_event(standing: Standing, event: Event) -> None:
    """Some moments only say which cards, or which duels, a rule is about."""
    deed, scene, awaited = standing.deed, standing.scene, event.deed
    if awaited and awaited.family == "play":
        anyone = None if scene.is_on_card else Cards("card")
        standing.subject = standing.subject or awaited.target or anyone
        standing.where.append(Cards("card", awaited.where))
        standing.deed = deed._replace(who=deed.who or awaited.who)
        cost = 0.1 if deed.family != "change" or awaited.where else 0.5
        scene.doubts.pay("holds from its play", cost, deed.family, scene.contexts[0])
    elif awaited and "not" not in awaited.marks and awaited.family != "hold":
        standing.duel = awaited
        if awaited.family == "capture" and deed.family == "change":
            scene.doubts.pay("while capturing", 1.2)
    elif event.says == "on match end" and deed.name in ("change", "award match"):
        standing.deed = deed._replace(marks=deed.marks | {"score"})
    elif event.says == "on place" and not event.test:
        scene.doubts.pay("holds from its play", 0.6, deed.family, "keyword")
    else:
        raise Unsayable("that is a moment")


def _take_claimed_subject(standing: Standing) -> None:
    """ "If a card is in a corner, it gets +1"."""
    named, scene = standing.deed.target or standing.deed.agent, standing.scene
    if standing.subject or (named and named.head != "it"):
        return
    for claim in standing.claims:
        cost = 0.5 if scene.is_on_card else -0.6
        if (cards := claim.open_cards) and scene.whether("the subject is claimed", cost):
            standing.subject = cards._replace(pick="")
            standing.claims.remove(claim)
            return


def standing_rules(effect: Effect, scene: Scene) -> list[Rule]:
    deed = effect.deed._replace(who=effect.deed.who or effect.who)
    standing = Standing(deed, scene, list(effect.claims), effect.failed, effect.topic)
    if effect.limit:
        raise Unsayable("a rule that holds is not used up")
    for event in effect.events:
        _take_event(standing, event)
    _take_claimed_subject(standing)
    if standing.subject and deed.family in ("change", "play", "rule") and deed.target:
        if deed.target.head in ("it", "number") or deed.target == Cards("card"):
            merged = standing.subject._replace(tests=(*standing.subject.tests, *deed.target.tests))
            standing.deed = standing.deed._replace(target=merged)
        elif effect.topic and effect.topic.head not in ("this", "it"):
            raise Unsayable("two subjects")
    if deed.says == "award match":
        return _victory(standing)
    if deed.family == "change" or (deed.family == "attack" and deed.amount):
        return bonuses(standing)
    if deed.family == "play":
        return bans(standing)
    if deed.family == "rule":
        written = templates.rules(deed.says)
        return [rule for each in written for rule in _from_template(standing, each)]
    if deed.family == "act":
        raise Unsayable("that is an action")
    return duel_rules(standing)
