"""A sentence for each kind of rule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...i18n import N_, _, all_of, ngettext, pgettext
from ..checker.unmeant import duel_sign
from ..ruleset import RELATIONS, Expression, Rule, RuleSet
from . import sets
from .actions import action_phrase
from .conditions import clauses, split
from .joining import finished, signed
from .logic import bound, conjuncts, gap, is_name, margin, signed_terms
from .values import Voice, unit, value

_PLAIN_CAPTURES = {
    ">": (N_("the higher number captures"), N_("the higher number also captures"), N_("the higher number captures instead")),
    "<": (N_("the lower number captures"), N_("the lower number also captures"), N_("the lower number captures instead")),
    "=": (N_("equal numbers capture"), N_("equal numbers also capture"), N_("equal numbers capture instead")),
    "always": (N_("every attack captures"), N_("every other attack also captures"), N_("every attack captures instead")),
    "": (N_("an attack captures when {clause}"), N_("an attack also captures when {clause}"), N_("in place of the usual rule, an attack captures when {clause}")),
}  # fmt: skip
_ALONE, _ADDED, _INSTEAD = range(3)
_SWITCHES = {
    "wrap board": N_("opposite edges of the board touch"),
    "open hands": N_("everyone plays with an open hand"),
    "lowest wins": N_("the lowest score wins"),
}
_EVENTS = {
    "on start": N_("before the first turn"),
    "on turn end": N_("at the end of your turn"),
    "on round end": N_("at the end of each round"),
    "on match end": N_("at the end of the match"),
}


def describe_layer(rules: RuleSet, kind: str, layer_id: str) -> list[str]:
    """What one layer does to a match, in the order in which it was written."""

    def is_own(rule: Rule) -> bool:
        return (rule.origin.layer.kind, rule.origin.layer.id) == (kind, layer_id)

    told = [(rule.origin.start, describe_rule(rule, rules)) for rule in rules.rules if is_own(rule)]
    for override in rules.overrides:
        old, new, by = override.rule, override.replacement, override.by
        if (by.layer.kind, by.layer.id) != (kind, layer_id) or is_own(old):
            continue
        is_plainly_replaced = (
            new
            and new.kind == old.kind
            and (new.kind == "capture" or (new.kind in ("face", "reach") and new.condition is None))
        )
        if not is_plainly_replaced:
            sentence = _(
                "this rule no longer applies: “{rule}”", rule=describe_rule(old, rules)[:-1]
            )
            told.append((by.start - 1, finished(sentence)))
    return [sentence for _start, sentence in sorted(told)]


def describe_rule(rule: Rule, rules: RuleSet) -> str:
    if rule.kind in _SWITCHES:
        return finished(_(_SWITCHES[rule.kind]))
    if rule.kind == "capture":
        return finished(_capture(rule, rules))
    return finished(_WRITERS.get(rule.kind, _trigger)(rule))


def _when(sentence: str, rest: Sequence[Expression], voice: Voice) -> str:
    if not rest:
        return sentence
    return _("{sentence} when {clause}", sentence=sentence, clause=clauses(rest, voice))


@dataclass(frozen=True)
class _Subject:
    """The cards that a rule's condition picks out, and the conditions that are left to tell."""

    cards: str
    count: int
    voice: Voice
    rest: list[Expression]

    @classmethod
    def of(cls, rule: Rule, *names: str) -> "_Subject":
        voice = Voice(rule.kind, names)
        qualifier, rest = split(rule.condition, voice, plural=True)
        terms = signed_terms(rule.amount) if rule.amount else []
        told = [*rest, *(t for _factor, t in terms if t and t.word not in ("allies", "enemies"))]
        if not any(voice.is_subject(inner) for part in told for inner in part.walk()):
            cards = (
                _("cards {qualifier}", qualifier=qualifier)
                if qualifier
                else pgettext("all of them", "Cards")
            )
            return cls(cards, 2, voice, rest)
        # One card stands for them all, so that the rest of the sentence can call it "it".
        return cls(f"{_('a card')} {split(rule.condition, voice, plural=False)[0]}", 1, voice, rest)

    def when(self, sentence: str) -> str:
        return _when(sentence, self.rest, self.voice)


def _capture(rule: Rule, rules: RuleSet) -> str:
    captures = rules.of_kind("capture")
    replaces = any(
        o.replacement is rule
        and o.rule.kind == "capture"
        and o.rule.origin.layer is not rule.origin.layer
        for o in rules.overrides
    )
    is_added = any(other is rule for other in captures[1:])
    role = _INSTEAD if replaces else _ADDED if is_added else _ALONE
    shape = duel_sign(rule.condition) if rule.condition else "always"
    if shape and shape in _PLAIN_CAPTURES:
        return _(_PLAIN_CAPTURES[shape][role])
    return _(_PLAIN_CAPTURES[""][role], clause=clauses(conjuncts(rule.condition), Voice(rule.kind)))


def _protect(rule: Rule) -> str:
    subject = _Subject.of(rule, "defender")
    return subject.when(
        ngettext(
            "{cards} cannot be captured",
            "{cards} cannot be captured",
            subject.count,
            cards=subject.cards,
        )
    )


def _cascade(rule: Rule) -> str:
    rest, voice = conjuncts(rule.condition), Voice(rule.kind)
    if rule.mode == "once":
        return _when(_("Unstable: cards captured by the played card attack once"), rest, voice)
    if not rest:
        return _("Explosive: every captured card attacks, until nothing more falls")
    return _(
        "Explosive: a captured card attacks in its turn, wave after wave, when {clause}",
        clause=clauses(rest, voice),
    )


def _change(amount: Expression | None, voice: Voice) -> str:
    """Such as "+1 for each adjacent ally"."""
    assert amount is not None
    phrases = []
    for factor, counted in signed_terms(amount):
        if counted is None:
            phrases.append(signed(factor))
        elif each := unit(counted, voice):
            phrases.append(_("{amount} for each {unit}", amount=signed(factor), unit=each))
        else:
            number = value(counted, voice)
            number = number if abs(factor) == 1 else f"{abs(factor)} × ({number})"
            phrases.append(
                _("a penalty equal to {number}", number=number)
                if factor < 0
                else _("a bonus equal to {number}", number=number)
            )
    return all_of(phrases)


def _attack(rule: Rule) -> str:
    subject = _Subject.of(rule, "attacker", "card")
    words = {"cards": subject.cards, "change": _change(rule.amount, subject.voice)}
    return subject.when(
        ngettext(
            "{cards} attacks with {change}", "{cards} attack with {change}", subject.count, **words
        )
    )


def _defense(rule: Rule) -> str:
    subject = _Subject.of(rule, "defender", "card")
    words = {"cards": subject.cards, "change": _change(rule.amount, subject.voice)}
    return subject.when(
        ngettext(
            "{cards} defends with {change}", "{cards} defend with {change}", subject.count, **words
        )
    )


def _value(rule: Rule) -> str:
    subject = _Subject.of(rule, "card")
    change, rest, sides = _change(rule.amount, subject.voice), subject.rest, _("every side")
    by_side = [part for part in rest if any(is_name(p, "side", "number") for p in part.walk())]
    if len(by_side) == 1 and by_side[0].form == "=" and not by_side[0].parts[1].parts:
        name, wanted = by_side[0].parts
        if is_name(name, "side"):
            sides, by_side = _("the {direction} side", direction=value(wanted, subject.voice)), []
        elif is_name(name, "number"):
            sides, by_side = (
                _("every side that shows {number}", number=value(wanted, subject.voice)),
                [],
            )
    if by_side:
        sides = _("every side where {clause}", clause=clauses(by_side, subject.voice))
    rest = [part for part in rest if not any(is_name(p, "side", "number") for p in part.walk())]
    words = {"cards": subject.cards, "change": change, "sides": sides}
    if rule.amount and rule.amount.form == "number":
        sentence = ngettext(
            "{cards} gets {change} on {sides}",
            "{cards} get {change} on {sides}",
            subject.count,
            **words,
        )
    else:
        sentence = ngettext(
            "on {sides}, {cards} gets {change}",
            "on {sides}, {cards} get {change}",
            subject.count,
            **words | {"cards": subject.cards[:1].lower() + subject.cards[1:]},
        )
    return _when(sentence, rest, subject.voice)


def _score(rule: Rule) -> str:
    assert rule.amount is not None
    subject = _Subject.of(rule, "card")
    (factor, counted), *more = signed_terms(rule.amount)
    each = unit(counted, subject.voice) if counted else None
    if more or (counted and not each):
        words = {"cards": subject.cards, "change": _change(rule.amount, subject.voice)}
        return subject.when(
            ngettext(
                "{cards} scores with {change}",
                "{cards} score with {change}",
                subject.count,
                **words,
            )
        )
    if factor < 0:
        points = ngettext("{count} point less", "{count} points less", -factor)
    else:
        points = ngettext("{count} more point", "{count} more points", factor)
    words = {
        "cards": subject.cards,
        "points": _("{amount} for each {unit}", amount=points, unit=each) if each else points,
    }
    return subject.when(
        ngettext("{cards} is worth {points}", "{cards} are worth {points}", subject.count, **words)
    )


def _face(rule: Rule) -> str:
    subject = _Subject.of(rule, "card")
    count, cards = subject.count, subject.cards
    sentences = {
        "owner": ngettext(
            "{cards} is turned so that its owner's colour points to the arrow",
            "{cards} are turned so that their owner's colour points to the arrow",
            count,
            cards=cards,
        ),
        "freely": ngettext(
            "{cards} may be turned any way by whoever plays or takes it",
            "{cards} may be turned any way by whoever plays or takes them",
            count,
            cards=cards,
        ),
        "unchanged": ngettext(
            "{cards} is not turned on being played or changing owner",
            "{cards} are not turned on being played or changing owner",
            count,
            cards=cards,
        ),
    }
    return subject.when(sentences[rule.mode])


def _reach(rule: Rule) -> str:
    assert rule.amount is not None
    subject = _Subject.of(rule, "card")
    count, cards, amount = subject.count, subject.cards, rule.amount
    if amount.form == "number" and amount.number < 1:
        return subject.when(
            ngettext("{cards} does not attack", "{cards} do not attack", count, cards=cards)
        )
    distance = ngettext("{count} cell", "{count} cells", amount.number)
    if amount.form != "number":
        distance = _("as many cells as {number}", number=value(amount, subject.voice))
    return subject.when(
        ngettext(
            "{cards} attacks across free cells, up to {distance} away",
            "{cards} attack across free cells, up to {distance} away",
            count,
            cards=cards,
            distance=distance,
        )
    )


def _forbid(rule: Rule) -> str:
    voice, parts = Voice(rule.kind), conjuncts(rule.condition)
    is_about_the_play = [
        any(is_name(inner, "card", "placed", "slot") for inner in part.walk()) for part in parts
    ]
    if sum(is_about_the_play) == 1 and (
        demand := _demand(parts[is_about_the_play.index(True)], voice)
    ):
        rest = [
            part for part, is_about in zip(parts, is_about_the_play, strict=True) if not is_about
        ]
        if not rest:
            return demand
        return _("when {clause}: {sentence}", clause=clauses(rest, voice), sentence=demand)
    return _(
        "unless you have no other play, you cannot play a card so that {clause}",
        clause=clauses(parts, voice),
    )


def _demand(forbidden: Expression, voice: Voice) -> str | None:
    if forbidden.form in RELATIONS and is_name(forbidden.parts[0], "card", "placed"):
        place = sets.position(forbidden.form, forbidden.parts[1], voice)
        if forbidden.word:
            return _("you must play {place}, if you can", place=place)
        return _("you cannot play {place}, unless you have no other play", place=place)
    limit = bound(forbidden)
    if limit and is_name(forbidden.parts[0], "slot") and limit[0] == ">=" and limit[1] > 1:
        return ngettext(
            "you must play the first card in your hand, if you can",
            "you must play one of the first {count} cards in your hand, if you can",
            limit[1] - 1,
        )
    return None


def _trigger(rule: Rule) -> str:
    subjects = {"on place": ("card", "placed"), "on capture": ("defender",)}.get(rule.kind, ())
    voice = Voice(rule.kind, subjects)
    qualifier, rest = split(rule.condition, voice, plural=False)
    card = f"{_('a card')} {qualifier}"
    winner, loser = ("attack", "defense") if rule.kind == "on capture" else ("defense", "attack")
    by = ""
    if close := next((part for part in rest if margin(part, winner, loser) or gap(part)), None):
        by = _("by {number} or more", number=margin(close, winner, loser) or gap(close))
        rest.remove(close)
    if rule.kind == "on capture" and not rest and _only_removes_the_defender(rule):
        return _("{card} captured {by} leaves the match", card=card, by=by)
    opening = {
        "on place": _("after placing {card}", card=card),
        "on capture": _("when {card} is captured {by}", card=card, by=by),
        "on hold": _("when an attack fails {by}", by=by),
    }.get(rule.kind) or _(_EVENTS[rule.kind])
    if rest:
        opening = _("{opening}, if {clause}", opening=opening, clause=clauses(rest, voice))
    sentence = f"{opening}, {action_phrase(rule.actions[0], voice)}"
    for previous, action in zip(rule.actions, rule.actions[1:], strict=False):
        phrase = action_phrase(action, voice)
        if previous.optional:
            sentence = _("{sentence}. If you do, {action}", sentence=sentence, action=phrase)
        else:
            sentence = _("{sentence}, then {action}", sentence=sentence, action=phrase)
    return sentence


def _only_removes_the_defender(rule: Rule) -> bool:
    action, *others = rule.actions
    if others or action.verb != "remove" or action.optional:
        return False
    cells = action.targets[0].cells
    return cells.form == "set" and is_name(cells.parts[0], "defender")


_WRITERS: dict[str, Callable[[Rule], str]] = {
    "protect": _protect,
    "cascade": _cascade,
    "value": _value,
    "attack": _attack,
    "defense": _defense,
    "score": _score,
    "face": _face,
    "reach": _reach,
    "forbid": _forbid,
}
