"""A sentence for each kind of rule."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from ...i18n import N_, NN_, _, all_of, ngettext, pgettext
from ..checker.unmeant import duel_sign
from ..ruleset import Origin, Rule, RuleSet
from ..tree import Call, Compare, Dice, Expression, Name, Number, Options, Relation
from ..words.word import Trait
from .amounts import change, quantity, ranking
from .conditions import DUELS_OF_THE_SAME_SUM, Speaker, time_of
from .joining import finished, protected
from .logic import bound, conjuncts, signed_terms
from .placements import forbid_sentence
from .triggers import card_named, speaks_of_other_card, trigger_sentence
from .voice import THIS

_PLAIN_CAPTURES = {
    ">": (N_("the higher number captures"), N_("the higher number also captures"), N_("the higher number captures instead")),
    "<": (N_("the lower number captures"), N_("the lower number also captures"), N_("the lower number captures instead")),
    "=": (N_("equal numbers capture"), N_("equal numbers also capture"), N_("equal numbers capture instead")),
    "always": (N_("every attack captures"), N_("every other attack also captures"), N_("every attack captures instead")),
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
        old, new, by = override.rule, override.replacement, override.by
        is_plainly_replaced = (
            new
            and new.kind == old.kind
            and (
                new.kind == "capture"
                or (new.kind in ("face", "reach", "fight") and new.condition is None)
            )
        )
        if is_own(by) and not is_own(old.origin) and not is_plainly_replaced:
            sentence = _(
                "this rule no longer applies: “{rule}”",
                rule=protected(describe_rule(old, rules)[:-1]),
            )
            told.append((by.start - 1, finished(sentence)))
    return [sentence for _start, sentence in sorted(told)]


def _joined(own: list[Rule], rules: RuleSet) -> Iterator[tuple[int, str]]:
    """Rules that belong together are told together."""
    previous = None
    while own:
        rule, sentence = own.pop(0), None
        limit = bound(rule.condition) if rule.condition else None
        follows_cascade = (
            previous and previous.kind == "cascade" and not previous.condition and not previous.card
        )
        later_waves = [
            (Name("wave"), ">=", 2),
            *[(Name("wave"), "=", 2)] * bool(previous and previous.mode == "once"),
        ]
        if rule.kind == "attack" and rule.amount and follows_cascade and limit in later_waves:
            sentence = finished(
                _(
                    "those cards attack with {change}",
                    change=change(rule.amount, Speaker(rules, rule)),
                )
            )
        elif (
            rule.kind == "attack"
            and own
            and own[0].meaning == replace(rule, kind="defense").meaning
            and Trait.DUEL not in rule.traits
            and _DEFENDER not in rule.walk()
        ):
            own.pop(0)
            sentence = finished(_of_cards(rule, rules, _attack_and_defense))
        yield rule.origin.start, sentence or describe_rule(rule, rules)
        previous = rule


def describe_rule(rule: Rule, rules: RuleSet) -> str:
    if rule.declared.is_switch:
        return finished(_(rule.declared.phrase))
    if rule.declared.is_trigger:
        return finished(trigger_sentence(rule, rules))
    if rule.kind in _OF_CARDS:
        return finished(_of_cards(rule, rules, _OF_CARDS[rule.kind]))
    return finished(_WRITERS[rule.kind](rule, rules))


def _when(sentence: str, rest: Sequence[Expression], voice: Speaker) -> str:
    sentence = " ".join([sentence, all_of(time for part in rest if (time := time_of(part)))])
    rest = [part for part in rest if not time_of(part)]
    return (
        _("{sentence} when {clause}", sentence=sentence, clause=voice.clauses(rest))
        if rest
        else sentence
    )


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
        return ngettext(*forms, 1 + self.voice.is_plural, cards=self.cards, **fields)

    def against(self, other: Expression) -> str:
        """Takes out what the conditions say of the duel's other card."""
        qualifier, self.rest = self.voice.about(other, is_plural=True).split(self.rest)
        return _("against cards {qualifier}", qualifier=qualifier) if qualifier else ""


def _of_cards(rule: Rule, rules: RuleSet, write: Callable[[_Subject], str]) -> str:
    names = {
        "attack": (_ATTACKER, _CARD),
        "defense": (_DEFENDER, _CARD),
        "protect": (_DEFENDER,),
    }.get(rule.kind, (_CARD,))
    is_own, conditions = bool(rule.card) and not rule.is_aura, conjuncts(rule.condition)
    voice = Speaker(rules, rule, subjects=(*names, THIS) if is_own else names, topics=names)
    card_id = None if is_own else card_named(conditions, names)
    if is_own or card_id:
        name = voice.name("id", card_id) if card_id else _("this card")
        subject = _Subject(
            name, replace(voice, full_names=dict.fromkeys(names, name)), conditions, is_named=True
        )
        sentence, voice = write(subject), subject.voice
        is_clear = not speaks_of_other_card(subject.rest, voice)
        return _when(sentence, subject.rest, voice if is_clear else _naming_this(voice))
    for is_plural in (True, False):
        voice = replace(voice, is_plural=is_plural, mentions=[])
        qualifier, rest = voice.split(conditions)
        every = (
            _("cards {qualifier}", qualifier=qualifier)
            if qualifier
            else pgettext("all of them", "cards")
        )
        subject = _Subject(every if is_plural else f"{_('a card')} {qualifier}", voice, rest)
        sentence = _when(write(subject), subject.rest, voice)
        # If one of them is spoken of again, one card has to stand for them all.
        if not voice.mentions:
            break
    return sentence


def _naming_this(voice: Speaker) -> Speaker:
    names = dict.fromkeys(voice.subjects, next(iter(voice.full_names.values())))
    return replace(voice, subjects=(), full_names=names)


def _capture(rule: Rule, rules: RuleSet) -> str:
    voice, conditions = Speaker(rules, rule), conjuncts(rule.condition)
    if rule.card and not rule.is_aura:
        voice = replace(voice, full_names={_ATTACKER: _("this card")})
        qualifier, rest = voice.about(_DEFENDER, is_plural=True).split(conditions)
        if rest:
            return _when(
                _("this card also captures cards {qualifier}", qualifier=qualifier), rest, voice
            )
        return _("this card captures cards {qualifier} whatever their numbers", qualifier=qualifier)
    replaces = any(
        o.replacement is rule
        and o.rule.kind == "capture"
        and o.rule.origin.layer is not rule.origin.layer
        for o in rules.overrides
    )
    role = (
        _INSTEAD
        if replaces
        else _ADDED
        if any(other is rule for other in rules.of_kind("capture")[1:])
        else _ALONE
    )
    if role == _ADDED and [bound(part) for part in conditions] == [
        (Call("count", (DUELS_OF_THE_SAME_SUM,)), ">=", 2)
    ]:
        return _("if two sides give the same sum, capture both cards")
    shape = duel_sign(rule.condition) if conditions else "always"
    if shape and shape in _PLAIN_CAPTURES:
        return _(_PLAIN_CAPTURES[shape][role])
    return _(_PLAIN_CAPTURES[""][role], clause=voice.clauses(conditions))


def _cascade(rule: Rule, rules: RuleSet) -> str:
    rest, voice = conjuncts(rule.condition), Speaker(rules, rule)
    if rule.card and not rule.is_aura:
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
        "Explosive: a captured card then attacks, wave after wave, if in its own capture {clause}",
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
    qualifier, subject.rest = subject.voice.about(_ATTACKER, is_plural=True).split(subject.rest)
    sentence = subject.says(NN_("{cards} cannot be captured", "{cards} cannot be captured"))
    return (
        _("{sentence} by cards {qualifier}", sentence=sentence, qualifier=qualifier)
        if qualifier
        else sentence
    )


def _attack(subject: _Subject) -> str:
    forms = NN_("{cards} attacks with {change}", "{cards} attack with {change}")
    return _with_opponent(subject, forms, _DEFENDER)


def _defense(subject: _Subject) -> str:
    forms = NN_("{cards} defends with {change}", "{cards} defend with {change}")
    return _with_opponent(subject, forms, _ATTACKER)


def _with_opponent(subject: _Subject, forms: tuple[str, str], other: Expression) -> str:
    against = subject.against(other)
    sentence = subject.says(forms, change=change(subject.amount, subject.voice))
    return (
        f"{sentence} {against}"
        if isinstance(subject.amount, Number | Dice) or not against
        else f"{against}, {sentence}"
    )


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
    told, voice = change(subject.amount, subject.voice), subject.voice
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
    distance = (
        ngettext("{count} cell", "{count} cells", amount.value)
        if isinstance(amount, Number)
        else _("as many cells as {number}", number=subject.voice.value(amount))
    )
    forms = NN_(
        "{cards} attacks across free cells, up to {distance} away",
        "{cards} attack across free cells, up to {distance} away",
    )
    return subject.says(forms, distance=distance)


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
