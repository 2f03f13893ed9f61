"""A sentence for each kind of rule."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ...i18n import N_, NN_, _, all_of, ngettext, pgettext
from ..checker.layer_warnings import duel_sign
from ..ruleset import Origin, Override, Rule, RuleSet
from ..tree import Call, Compare, Dice, Expression, Name, Number, Options, Relation
from ..words.word import Trait
from .amounts import change, quantity, ranking
from .bounds import DUELS_OF_THE_SAME_SUM, times_among
from .conditions import Speaker
from .joining import finished, spaced
from .logic import FALSE, bound, conjuncts, signed_terms
from .placements import forbid_sentence
from .triggers import card_named, speaks_of_other_card, trigger_sentence
from .voice import MOVER, THIS

_PLAIN_CAPTURES = {
    ">": (N_("the higher number captures"), N_("the higher number also captures"), N_("the higher number captures instead")),
    "<": (N_("the lower number captures"), N_("the lower number also captures"), N_("the lower number captures instead")),
    "=": (N_("equal numbers capture"), N_("equal numbers also capture"), N_("equal numbers capture instead")),
    ">=": (N_("a higher or equal number captures"), N_("a higher or equal number also captures"), N_("a higher or equal number captures instead")),
    "<=": (N_("a lower or equal number captures"), N_("a lower or equal number also captures"), N_("a lower or equal number captures instead")),
    "always": (N_("every attack captures"), N_("all other attacks also capture"), N_("every attack captures instead")),
    "": (N_("an attack captures when {clause}"), N_("an attack also captures when {clause}"), N_("in place of the usual rule, an attack captures when {clause}")),
}  # fmt: skip
_ALONE, _ADDED, _INSTEAD = range(3)
_BY_MODE = {
    "owner": NN_("{cards} is turned so that its owner's colour points to the arrow", "{cards} are turned so that their owner's colour points to the arrow"),
    "freely": NN_("{cards} may be turned any way by whoever plays or takes it", "{cards} may be turned any way by whoever plays or takes them"),
    "unchanged": NN_("{cards} does not rotate when it is played or changes owner", "{cards} do not rotate when they are played or change owner"),
    "straight": NN_("{cards} attacks only straight ahead, back and to the sides", "{cards} attack only straight ahead, back and to the sides"),
    "diagonally": NN_("{cards} attacks diagonally instead of straight", "{cards} attack diagonally instead of straight"),
    "all around": NN_("{cards} attacks in all eight directions", "{cards} attack in all eight directions"),
}  # fmt: skip
# The waves in which the cards that each kind of cascade captures go on to attack.
_LATER_WAVES = {"once": (Name("wave"), "=", 2), "fully": (Name("wave"), ">=", 2)}
_CARD, _ATTACKER, _DEFENDER = Name("card"), Name("attacker"), Name("defender")


def describe_layer(rules: RuleSet, kind: str, layer_id: str) -> list[str]:
    """What one layer does to a match, in the order in which it was written."""

    def is_own(origin: Origin) -> bool:
        return (origin.layer.kind, origin.layer.id) == (kind, layer_id)

    own = sorted(
        (rule for rule in rules.rules if is_own(rule.origin)), key=lambda rule: rule.origin.start
    )
    told = list(_joined(own, rules))
    for override in rules.overrides:
        old = override.rule
        if is_own(override.by) and not is_own(old.origin) and not _is_plainly_replaced(override):
            sentence = _(
                "this rule no longer applies: “{rule}”", rule=describe_rule(old, rules)[:-1]
            )
            told.append((override.by.start - 1, finished(sentence)))
    return [sentence for _start, sentence in sorted(told)]


def _is_plainly_replaced(override: Override) -> bool:
    """Whether the new rule's own sentence shows that the old one is gone."""
    new = override.replacement
    if new is None or new.kind != override.rule.kind:
        return False
    return new.kind == "capture" or (new.kind in ("face", "reach", "fight") and not new.condition)


def _joined(own: list[Rule], rules: RuleSet) -> Iterator[tuple[int, str]]:
    """Rules that belong together are told together."""
    previous = None
    while own:
        rule = own.pop(0)
        if previous and rule.amount and _is_about_cascading_cards(rule, previous):
            told = change(rule.amount, Speaker(rules, rule))
            sentence = finished(_("those cards attack with {change}", change=told))
        elif own and _is_same_in_defense(rule, own[0]):
            own.pop(0)
            sentence = finished(_of_cards(rule, rules, _attack_and_defense))
        else:
            sentence = describe_rule(rule, rules)
        yield rule.origin.start, sentence
        previous = rule


def _is_about_cascading_cards(rule: Rule, previous: Rule) -> bool:
    if previous.kind != "cascade" or previous.condition or previous.card:
        return False
    limit = bound(rule.condition) if rule.condition else None
    return rule.kind == "attack" and limit == _LATER_WAVES[previous.mode]


def _is_same_in_defense(rule: Rule, following: Rule) -> bool:
    # These are the card's own side in one of the two, and the other side in the other.
    one_sided = (_DEFENDER, MOVER, Name("opponents"), Name("victim"))
    return (
        rule.kind == "attack"
        and following.meaning == replace(rule, kind="defense").meaning
        and Trait.DUEL not in rule.traits
        and not any(part in one_sided for part in rule.walk())
    )


def describe_rule(rule: Rule, rules: RuleSet) -> str:
    if rule.declared.is_switch:
        return finished(_(rule.declared.phrase))
    if rule.declared.is_trigger:
        return finished(trigger_sentence(rule, rules))
    if rule.kind in _OF_CARDS:
        return finished(_of_cards(rule, rules, _OF_CARDS[rule.kind]))
    return finished(_WRITERS[rule.kind](rule, rules))


def _when(sentence: str, conditions: list[Expression], voice: Speaker) -> str:
    times, rest = times_among(conditions)
    # Joined by "and", two times would read as either.
    sentence = spaced(sentence, ", ".join(times))
    if rest:
        return _("{sentence} when {clause}", sentence=sentence, clause=voice.clauses(rest))
    return sentence


@dataclass
class _Subject:
    """The cards that a rule is about, and the conditions that are left to tell."""

    cards: str
    voice: Speaker
    rest: list[Expression]
    is_named: bool = False

    @property
    def amount(self) -> Expression:
        assert self.voice.rule.amount is not None
        return self.voice.rule.amount

    def says(self, forms: tuple[str, str], **fields: object) -> str:
        return ngettext(*forms, self.voice.count, cards=self.cards, **fields)

    def opponents(self, other: Expression) -> str:
        """Takes out what the conditions say of the duel's other card."""
        is_this = Compare(other, "=", THIS)
        if is_this in self.rest:
            self.rest.remove(is_this)
            return _("this card")
        description, self.rest = self.voice.about(other, is_plural=True).split(self.rest)
        return description.cards if description else ""


def _of_cards(rule: Rule, rules: RuleSet, write: Callable[[_Subject], str]) -> str:
    names = {
        "attack": (_ATTACKER, _CARD),
        "defense": (_DEFENDER, _CARD),
        "protect": (_DEFENDER,),
    }.get(rule.kind, (_CARD,))
    conditions = conjuncts(rule.condition)
    voice = Speaker(rules, rule, subjects=names, topics=names)
    if voice.is_of_own_card:
        return _of_one_card(_("this card"), voice.about(*names, THIS), conditions, write)
    if card_id := card_named(conditions, names):
        return _of_one_card(voice.name("id", card_id), voice, conditions, write)
    plural = replace(voice, is_plural=True, mentions=[])
    subject = _all_such_cards(plural, conditions)
    sentence = _when(write(subject), subject.rest, plural)
    if not plural.mentions:
        return sentence
    # One of them is spoken of again, so one card has to stand for them all.
    description, rest = voice.split(conditions)
    subject = _Subject(description.one_card, voice, rest)
    return _when(write(subject), subject.rest, voice)


def _of_one_card(
    name: str, voice: Speaker, conditions: list[Expression], write: Callable[[_Subject], str]
) -> str:
    voice = replace(voice, full_names=dict.fromkeys(voice.topics, name))
    subject = _Subject(name, voice, conditions, is_named=True)
    sentence = write(subject)
    if speaks_of_other_card(subject.rest, voice):
        voice = replace(voice, subjects=(), full_names=dict.fromkeys(voice.subjects, name))
    return _when(sentence, subject.rest, voice)


def _all_such_cards(voice: Speaker, conditions: list[Expression]) -> _Subject:
    not_this = [Compare(name, "!=", THIS) for name in voice.subjects]
    are_others = any(part in not_this for part in conditions)
    description, rest = voice.split([part for part in conditions if part not in not_this])
    cards = replace(description, is_yours=False).cards
    if description.is_yours and are_others:
        cards = _("your other {cards}", cards=cards)
    elif description.is_yours:
        cards = _("your {cards}", cards=cards)
    elif are_others:
        cards = _("other {cards}", cards=cards)
    elif not description:
        cards = pgettext("all of them", "cards")
    return _Subject(cards, voice, rest)


def _own_capture(conditions: list[Expression], voice: Speaker) -> str:
    voice = replace(voice, full_names={_ATTACKER: _("this card")})
    description, rest = voice.about(_DEFENDER, is_plural=True).split(conditions)
    if not rest:
        return _("this card captures {cards} whatever their numbers", cards=description.cards)
    if description:
        return _when(_("this card also captures {cards}", cards=description.cards), rest, voice)
    return _when(_("this card also captures"), rest, voice)


def _role(capture: Rule, rules: RuleSet) -> int:
    for override in rules.overrides:
        old = override.rule
        is_anothers = old.origin.layer is not capture.origin.layer
        if override.replacement is capture and old.kind == "capture" and is_anothers:
            return _INSTEAD
    is_later = any(other is capture for other in rules.of_kind("capture")[1:])
    return _ADDED if is_later else _ALONE


def _capture(rule: Rule, rules: RuleSet) -> str:
    voice = Speaker(rules, rule)
    conditions = conjuncts(rule.condition)
    if voice.is_of_own_card:
        return _own_capture(conditions, voice)
    role = _role(rule, rules)
    if role == _INSTEAD and conditions == [FALSE]:
        return _("attacks no longer capture by the usual rule")
    if role == _ADDED and [bound(part) for part in conditions] == [
        (Call("count", (DUELS_OF_THE_SAME_SUM,)), ">=", 2)
    ]:
        return _("if two sides give the same sum, capture both cards")
    shape = duel_sign(rule.condition) if conditions else "always"
    if shape and shape in _PLAIN_CAPTURES:
        return _(_PLAIN_CAPTURES[shape][role])
    return _(_PLAIN_CAPTURES[""][role], clause=voice.clauses(conditions))


def _cascade(rule: Rule, rules: RuleSet) -> str:
    rest = conjuncts(rule.condition)
    voice = Speaker(rules, rule)
    if voice.is_of_own_card:
        told = (
            N_("cards that this card captures in the first wave then attack")
            if rule.mode == "once"
            else N_("cards that this card captures, in any wave, then attack")
        )
        return _when(_(told), rest, replace(voice, full_names={_ATTACKER: _("this card")}))
    if rule.mode == "once":
        return _when(_("Unstable: cards captured by the played card attack once"), rest, voice)
    if not rest:
        return _("Explosive: every captured card attacks, until nothing more falls")
    return _(
        "Explosive: a captured card then attacks, wave after wave, if, as it is captured, {clause}",
        clause=voice.clauses(rest),
    )


def _tie_break(rule: Rule, rules: RuleSet) -> str:
    voice = Speaker(rules, rule)
    assert rule.amount is not None
    return _when(
        _("a tie goes to the {player}", player=ranking(rule.amount, voice, is_lowest_first=False)),
        conjuncts(rule.condition),
        voice,
    )


def _protect(subject: _Subject) -> str:
    attackers = subject.opponents(_ATTACKER)
    sentence = subject.says(NN_("{cards} cannot be captured", "{cards} cannot be captured"))
    if attackers:
        return _("{sentence} by {cards}", sentence=sentence, cards=attackers)
    return sentence


def _attack(subject: _Subject) -> str:
    forms = NN_("{cards} attacks with {change}", "{cards} attack with {change}")
    return _with_opponent(subject, forms, _DEFENDER)


def _defense(subject: _Subject) -> str:
    forms = NN_("{cards} defends with {change}", "{cards} defend with {change}")
    return _with_opponent(subject, forms, _ATTACKER)


def _with_opponent(subject: _Subject, forms: tuple[str, str], other: Expression) -> str:
    opponents = subject.opponents(other)
    sentence = subject.says(forms, change=change(subject.amount, subject.voice))
    if not opponents:
        return sentence
    against = _("against {cards}", cards=opponents)
    if isinstance(subject.amount, Number | Dice):
        return f"{sentence} {against}"
    return f"{against}, {sentence}"


def _attack_and_defense(subject: _Subject) -> str:
    forms = NN_(
        "{cards} attacks and defends with {change}", "{cards} attack and defend with {change}"
    )
    return subject.says(forms, change=change(subject.amount, subject.voice))


def _value(subject: _Subject) -> str:
    by_side = [
        part
        for part in subject.rest
        if any(p in (Name("side"), Name("number"), Name("opposite")) for p in part.walk())
    ]
    subject.rest = [part for part in subject.rest if part not in by_side]
    voice = subject.voice
    told = change(subject.amount, voice)
    match by_side:
        case [] if subject.is_named and isinstance(subject.amount, Number):
            return _("{card} has {change}", card=subject.cards, change=told)
        case []:
            sides = _("every side")
        case [Compare(Name("side"), "=", Name() as direction)]:
            sides = _("the {direction} side", direction=voice.value(direction))
        case [Relation(Name("side"), "in", Options(options), False)]:
            sides = _("the {directions} sides", directions=all_of(map(voice.value, options)))
        case [Compare(Name("number"), "=", Number(number))]:
            sides = _("every side that shows {number}", number=number)
        case _:
            sides = _("every side where {clause}", clause=voice.clauses(by_side))
    if isinstance(subject.amount, Number):
        return subject.says(
            NN_("{cards} gets {change} on {sides}", "{cards} get {change} on {sides}"),
            change=told,
            sides=sides,
        )
    return subject.says(
        NN_("on {sides}, {cards} gets {change}", "on {sides}, {cards} get {change}"),
        change=told,
        sides=sides,
    )


def _score(subject: _Subject) -> str:
    (factor, counted), *more = signed_terms(subject.amount)
    if more or (counted and not subject.voice.unit(counted)):
        return subject.says(
            NN_("{cards} scores with {change}", "{cards} score with {change}"),
            change=change(subject.amount, subject.voice),
        )
    forms = (
        NN_("{count} point less", "{count} points less")
        if factor < 0
        else NN_("{count} more point", "{count} more points")
    )
    points = quantity(subject.amount, lambda count: ngettext(*forms, count), subject.voice)[0]
    return subject.says(
        NN_("{cards} is worth {points}", "{cards} are worth {points}"), points=points
    )


def _reach(subject: _Subject) -> str:
    amount = subject.amount
    if isinstance(amount, Number) and amount.value < 1:
        return subject.says(NN_("{cards} does not attack", "{cards} do not attack"))
    if amount == Number(1):
        return subject.says(
            NN_("{cards} attacks only adjacent cards", "{cards} attack only adjacent cards")
        )
    if isinstance(amount, Number):
        forms = NN_(
            "{cards} attacks across free cells, up to {distance} cells away",
            "{cards} attack across free cells, up to {distance} cells away",
        )
    else:
        forms = NN_(
            "{cards} attacks across free cells, with a range equal to {distance}",
            "{cards} attack across free cells, with a range equal to {distance}",
        )
    return subject.says(forms, distance=subject.voice.value(amount))


def _by_mode(subject: _Subject) -> str:
    return subject.says(_BY_MODE[subject.voice.rule.mode])


_OF_CARDS: dict[str, Callable[[_Subject], str]] = {
    "protect": _protect,
    "value": _value,
    "attack": _attack,
    "defense": _defense,
    "score": _score,
    "face": _by_mode,
    "reach": _reach,
    "fight": _by_mode,
    "silence": lambda subject: subject.says(
        NN_("{cards} has no ability", "{cards} have no abilities")
    ),
}
_WRITERS: dict[str, Callable[[Rule, RuleSet], str]] = {
    "capture": _capture,
    "cascade": _cascade,
    "forbid": forbid_sentence,
    "break ties": _tie_break,
}
