"""Turns a verb into a rule that simply holds: a bonus, a ban, a way to capture."""

from dataclasses import dataclass, field, replace

from ..ruleset import Rule
from ..tree import Call, Compare, Expression, Name, Not, Number, Relation
from ..words.rules import RULES
from . import templates, trees
from .effects import Effect
from .moments import is_this
from .pieces import ADJACENT, MINE, NOT_MINE, Amount, Cards, Claim, Deed, Who
from .scene import Scene
from .templates import NOWHERE, Unsayable, holes_in
from .trees import ATTACKER, CARD, DEFENDER, PLAYER, THIS

_ATTACK, _DEFENSE, _NUMBER, _DESTINY = (
    Name("attack"),
    Name("defense"),
    Name("number"),
    Name("destiny"),
)
_STATS = ("attack", "defense", "value", "score")
_ROLES = ("attacker", "defender", "[attacker, defender]")
TIED_MATCH = "max(players.score) = 0"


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
            it, ref = {"subject": (card, 0.0)}, {"subject": (card, 0.0), "destiny": (_DESTINY, 0.8)}
            if kind in ("forbid", "attack", "capture", "cascade") or card == ATTACKER:
                me = {"": (PLAYER, 0)}
        scene = replace(scene, me=me, it=it, ref=ref, they=me, **_numbers(kind, card))  # type: ignore[arg-type]
        anchor = replace(scene, ref={"": (THIS if scene.is_on_card else _DESTINY, 0)})
        tests = [anchor.being(_plain(part), one) for part in (cards, *self.where) if part]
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


def _numbers(kind: str, card: Expression) -> dict[str, Expression | None]:
    if kind in ("capture", "protect", "cascade"):
        own, theirs, peer = (
            (_ATTACK, _DEFENSE, DEFENDER) if card == ATTACKER else (_DEFENSE, _ATTACK, ATTACKER)
        )
        return {"own": own, "theirs": theirs, "peer": peer}
    if kind in ("attack", "defense"):
        theirs, peer = (
            (Name("base_defense"), DEFENDER)
            if kind == "attack"
            else (Name("base_attack"), ATTACKER)
        )
        return {"own": _NUMBER, "theirs": theirs, "peer": peer}
    return {"own": _NUMBER if kind == "value" else None, "theirs": None, "peer": None}


def _plain(cards: Cards) -> Cards:
    """Without a name that the rule itself supplies."""
    if cards.count and cards.count.measure.says != "1":
        raise Unsayable("a rule cannot count its cards")
    if cards.is_random:
        raise Unsayable("a rule cannot pick its card")
    if cards.via:
        raise Unsayable("that is a moment")
    return cards._replace(head="card") if cards.head in ("this", "it", *_ROLES) else cards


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


def _rule(kind: str, scene: Scene, *conditions: Expression | None, **parts: object) -> Rule:
    return finished(Rule(kind, NOWHERE, **parts), scene, *conditions)  # type: ignore[arg-type]


# Bonuses


def _stats(standing: Standing) -> list[str]:
    deed, scene, duel = standing.deed, standing.scene, standing.duel
    assert deed.amount
    said = [stat for stat in _STATS if standing.has(stat) or deed.amount.stat == stat]
    cards = deed.target or standing.subject
    if deed.family == "attack":
        return ["defense" if deed.is_passive else "attack"]
    if cards and cards.head in _ROLES:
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
    usual = Number(1) if stat == "score" else _NUMBER
    found = scene.amount(amount, deed.per)
    if amount.compare == "times":
        return trees.times(trees.plus(found, Number(-1)), usual)
    if amount.compare == "half":
        return trees.negated(scene.saying("number / 2"))
    is_down = amount.sign == "-" or standing.has("down")
    is_whole = standing.has("worth") or (deed.family == "attack" and not amount.sign)
    if (
        is_whole
        and amount.sign != "+"
        and not standing.has("down")
        and not (amount.per or deed.per)
    ):
        if not (amount.sign and scene.whether("less than usual", -0.2)):
            return trees.plus(trees.negated(found) if is_down else found, trees.negated(usual))
    return trees.negated(found) if is_down else found


def _changes(standing: Standing) -> list[Rule]:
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
            cards = mine if cards is None or cards.head in ("it", *_ROLES) else cards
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
                facing.being(against if against.head == "this" else _plain(against), other_card)
            )
        if standing.has("passing"):
            conditions.append(scene.saying("x.age = 0"))
        amount = _bonus(standing, stat, scene)
        if amount == Number(0):
            raise Unsayable("it changes nothing")
        found.append(_rule(stat, scene, *conditions, amount=amount))
    return found


# Bans


def _bans(standing: Standing) -> list[Rule]:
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
        ref={"": (THIS if scene.is_on_card else _DESTINY, 0)},
        it={"": (THIS, 0)} if scene.is_on_card else scene.it,
    )
    if one == THIS or not scene.is_on_card:
        anchor = replace(anchor, ref={"destiny": (_DESTINY, 0.3), "cards": (trees.CARDS, 0)})
    place = trees.every(anchor.test(test, one) for test in deed.where)
    held, whose = standing.conditions(scene), standing.whose(scene, PLAYER) if one != THIS else None
    if standing.has("not"):
        return [_rule("forbid", scene, being, place, held, whose)]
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
    return [_rule("forbid", scene, *parts.values(), whose)]


# Duels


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
    return trees.mentions(condition, _ATTACK) and trees.mentions(condition, _DEFENSE)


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
        return [_rule("capture", scene, *how, label=label)]
    return [
        _rule("capture", scene, *when, *how),
        _rule("protect", scene, *when, trees.denied(trees.every(how))),
    ]


def _directions(standing: Standing, agent: Cards | None) -> list[Rule]:
    scene, being = standing.about("fight", CARD, agent)
    if standing.has("not"):
        raise Unsayable("no card does so anyway")
    if standing.has("far"):
        return [_rule("reach", scene, being, standing.conditions(scene), amount=Number(4))]
    costs = {"diagonally": 0.1, "all around": 0.0 if standing.has("may") else 0.2}
    if standing.has("all-around", "also") or (
        standing.has("straight") and not standing.has("instead", "only")
    ):
        costs = {"all around": 0}
    elif standing.has("only", "instead"):
        costs = {"diagonally": 0}
    return [
        _rule(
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
    return [_rule("cascade", scene, *parts.values(), mode=mode)]


def _duels(standing: Standing) -> list[Rule]:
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
        return [_rule("protect", scene, *parts.values())]
    if is_ban:
        return _only(standing, scene, parts, agent, target)
    if standing.has("must"):
        return [
            _rule(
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
    return [_rule("protect", scene, *kept, *parts.values())]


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
    found = [_rule("capture", scene, condition)]
    is_kind_against_kind = target and target.tests and agent and not _compares_numbers(condition)
    if (
        is_kind_against_kind
        and agent
        and agent.head != "number"
        and scene.whether("and never the reverse", 0.5)
    ):
        reverse = replace(standing, deed=standing.deed._replace(marks=frozenset()))
        back, reversed_parts = _duel_parts(reverse, "protect", target, agent)
        found.append(_rule("protect", back, *reversed_parts.values()))
    return found


# The lexicon's own rules


def _from_template(standing: Standing) -> list[Rule]:
    deed, found = standing.deed, []
    cards = deed.target or standing.subject or (standing.duel and standing.duel.agent)
    for rule in templates.rules(deed.says):
        about = RULES[rule.kind].about
        card = Name(about) if about in ("card", "attacker", "defender") else CARD
        if (
            about not in ("card", "attacker", "defender")
            and cards
            and (cards.tests or (about is None and cards.is_named))
        ):
            raise Unsayable("it is about no card")
        scene, being = standing.about(rule.kind, card, cards)
        amount = (
            scene.amount(deed.amount or Amount(_no_amount()))
            if "n" in holes_in(deed.says)
            else None
        )
        rule = templates.rule_with(rule, lambda part, s=scene, n=amount: s.filled(part, n=n))  # type: ignore[misc]
        for name in holes_in(deed.says.replace(".", " ")) & templates.COUNTERS.keys():
            scene.counters[name] = templates.COUNTERS[name][0]
        is_about_a_card = about in ("card", "attacker", "defender") and not rule.is_aura
        conditions = [being if is_about_a_card else None, standing.conditions(scene)]
        if is_about_a_card and rule.kind not in ("value", "score", "silence"):
            conditions.append(standing.whose(scene, PLAYER))
        elif deed.who and (deed.who.test or deed.who.rank or deed.who.head == "foes"):
            raise Unsayable("it holds for everyone")
        if deed.against:
            conditions.append(
                scene.being(_plain(deed.against), ATTACKER if card == DEFENDER else DEFENDER)
            )
        if rule.label and rule.kind != "capture":
            is_whole = trees.every(conditions) == trees.TRUE
            label = scene.labels.get(rule.kind, "") if is_whole else ""
            found.append(finished(replace(rule, label=label), scene, *conditions))
        elif rule.label:
            found += instead_of_the_usual(trees.every([*conditions, rule.condition]), scene)
        else:
            found.append(finished(rule, scene, *conditions))
    return found


def _no_amount():  # type: ignore[no-untyped-def]
    raise Unsayable("how much")


def _victory(standing: Standing) -> list[Rule]:
    who = standing.deed.who or standing.deed.whom
    is_tied = standing.has("tie") or any(
        claim.test.says in (TIED_MATCH, "attack = defense") for claim in standing.claims
    )
    if who is None or len(standing.claims) > is_tied:
        raise Unsayable("who wins")
    scene = replace(standing.scene, kind="break ties")
    if is_tied:
        rank = who.rank or (who.test and who.test.cards and _holding(who))
        if not rank:
            raise Unsayable("who wins")
        return [_rule("break ties", scene, amount=scene.ranking(rank))]
    measure = who.rank and who.rank.measure
    is_score = measure and (
        measure.says == "me.score"
        or (measure.counted and all(t.says == MINE for t in measure.counted.tests))
    )
    if who.rank and not who.rank.is_most and is_score:
        return [_rule("lowest wins", scene)]
    raise Unsayable("that is an action")


def _holding(who: Who):  # type: ignore[no-untyped-def]
    from .pieces import COUNT, Measure, Rank

    assert who.test
    return Rank(True, Measure(COUNT, who.test.cards))


def standing_rules(effect: Effect, scene: Scene) -> list[Rule]:
    deed = effect.deed
    standing = Standing(
        deed._replace(who=deed.who or effect.who),
        scene,
        list(effect.claims),
        effect.failed,
        effect.topic,
    )
    if effect.limit:
        raise Unsayable("a rule that holds is not used up")
    for event in effect.events:
        if event.deed and event.deed.family == "play":
            played = event.deed
            standing.subject = (
                standing.subject or played.target or (None if scene.is_on_card else Cards("card"))
            )
            standing.where.append(Cards("card", played.where))
            standing.deed = standing.deed._replace(who=standing.deed.who or played.who)
            scene.doubts.pay(
                "holds from its play",
                0.1 if deed.family != "change" or played.where else 0.5,
                deed.family,
                *scene.contexts[:1],
            )
        elif event.deed and "not" not in event.deed.marks and event.deed.family != "hold":
            standing.duel = event.deed
            if event.deed.family == "capture" and deed.family == "change":
                scene.doubts.pay("while capturing", 1.2)
        elif event.says == "on match end" and (
            deed.family == "change" or deed.says == "award match"
        ):
            standing.deed = standing.deed._replace(marks=standing.deed.marks | {"score"})
        elif event.says == "on place" and not event.test:
            scene.doubts.pay("holds from its play", 0.6, deed.family, "keyword")
        else:
            raise Unsayable("that is a moment")
    for claim in list(standing.claims):
        target = standing.deed.target or standing.deed.agent
        is_open = (
            claim.cards
            and not claim.cards.is_named
            and not claim.cards.count
            and claim.test.is_of_card
        )
        if (
            claim.cards
            and is_open
            and not standing.subject
            and (target is None or target.head == "it")
            and scene.whether("the subject is claimed", 0.5 if scene.is_on_card else -0.6)
        ):
            standing.subject = claim.cards._replace(tests=(*claim.cards.tests, claim.test), pick="")
            standing.claims.remove(claim)
    if standing.subject and deed.family in ("change", "play", "rule") and deed.target:
        if deed.target.head in ("it", "number") or deed.target == Cards("card"):
            merged = standing.subject._replace(tests=(*standing.subject.tests, *deed.target.tests))
            standing.deed = standing.deed._replace(target=merged)
        elif effect.topic and effect.topic.head not in ("this", "it"):
            raise Unsayable("two subjects")
    if deed.says == "award match":
        return _victory(standing)
    if deed.family == "change" or (deed.family == "attack" and deed.amount):
        return _changes(standing)
    if deed.family == "play":
        return _bans(standing)
    if deed.family == "rule":
        return _from_template(standing)
    if deed.family == "act":
        raise Unsayable("that is an action")
    return _duels(standing)
