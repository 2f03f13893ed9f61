"""Conditions as clauses ("the attacker is in a corner") and as qualifiers ("in a corner")."""

from collections.abc import Sequence
from dataclasses import replace

from ... import grid
from ...i18n import N_, _, all_of, ngettext, one_of, pgettext
from ..tree import (
    Arithmetic,
    Call,
    Compare,
    Counted,
    Each,
    Expression,
    Filter,
    It,
    Logic,
    Name,
    Not,
    Options,
    Read,
    Relation,
    Single,
    Text,
)
from ..types import Type
from .logic import bound, conjuncts, is_attribute, margin, tidied
from .sets import SetPhrases
from .values import ValuePhrases
from .voice import THIS

_COMPARISONS = {
    "=": N_("{left} is {right}"),
    "!=": N_("{left} is not {right}"),
    "<": N_("{left} is lower than {right}"),
    ">": N_("{left} is higher than {right}"),
    "<=": N_("{left} is at most {right}"),
    ">=": N_("{left} is at least {right}"),
}
_QUANTITIES = {
    ">=": N_("at least {count}"),
    "<=": N_("at most {count}"),
    "=": N_("exactly {count}"),
}
_TIMES = {
    ("turn", ">="): N_("from turn {number} on"),
    ("turn", "<="): N_("up to turn {number}"),
    ("turn", "="): N_("on turn {number}"),
    ("round", ">="): N_("from round {number} on"),
    ("round", "<="): N_("up to round {number}"),
    ("round", "="): N_("in round {number}"),
    ("wave", ">="): N_("from wave {number} on"),
    ("wave", "="): N_("in wave {number}"),
    ("turn", "even"): N_("on even turns"),
    ("turn", "odd"): N_("on odd turns"),
    ("round", "even"): N_("in even rounds"),
    ("round", "odd"): N_("in odd rounds"),
}

_LINES = {
    "line": N_("{quantity} cards in an unbroken row or column"),
    "diagonal_line": N_("{quantity} cards in an unbroken diagonal"),
}
_DIAGONALS = set(map(Name, ("northeast", "southeast", "southwest", "northwest")))
_IT = It(Type.DUEL)
_SAME_SUM = Compare(
    Arithmetic("+", (Read(_IT, "attack"), Read(_IT, "defense"))),
    "=",
    Arithmetic("+", (Name("attack"), Name("defense"))),
)
DUELS_OF_THE_SAME_SUM = Filter(Name("duels"), _SAME_SUM)


def time_of(condition: Expression) -> str | None:
    """Such as "in even rounds"."""
    match bound(condition) or condition:
        case (Name(word), str(sign), limit) if (word, sign) in _TIMES:
            return _(_TIMES[word, sign], number=limit)
        case Call(parity, (Name(word),)) if (word, parity) in _TIMES:
            return _(_TIMES[word, parity])
    return None


def _is_none(sign: str, limit: int) -> bool:
    return limit == 0 and sign != ">="


class Speaker(ValuePhrases, SetPhrases):
    """A whole voice."""

    def clauses(self, conditions: Sequence[Expression]) -> str:
        return (
            self.clause(conditions[0])
            if len(conditions) == 1
            else all_of(map(self._enclosed, conditions))
        )

    def _enclosed(self, condition: Expression) -> str:
        return (
            f"({self.clause(condition)})"
            if isinstance(condition, Logic)
            else self.clause(condition)
        )

    def clause(self, condition: Expression) -> str:
        match tidied(condition):
            case Logic(word, parts):
                return (all_of if word == "and" else one_of)(map(self._enclosed, parts))
            case Name() as truth:
                return _(truth.declared.phrase)
            case Call("any", (members,)):
                return self._existence(members, True)
            case Not(Call("any", (members,))):
                return self._existence(members, False)
            case Call(arguments=arguments) as call:
                return _(call.declared.phrase).format(*map(self.value, arguments))
            case Read(holder) as read:
                return _(read.declared.phrase, holder=self.value(holder))
            case Not(Read(holder) as read):
                return _(read.declared.denial, holder=self.value(holder))
            case Relation() as relation:
                return self._relation(relation)
            case Compare(left, sign, right) as comparison:
                return self._familiar(comparison) or _(
                    _COMPARISONS[sign], left=self.value(left), right=self._beside(right, left)
                )
            case other:
                raise TypeError(f"{other} is no condition")

    def _beside(self, value: Expression, other: Expression) -> str:
        """A text is named as what it is compared with."""
        if isinstance(value, Options):
            return one_of(self._beside(option, other) for option in value.options)
        return (
            self.text(other.word, value.word)
            if isinstance(value, Text) and isinstance(other, Read)
            else self.value(value)
        )

    def _existence(self, members: Expression, holds: bool) -> str:
        if members == Name("captured"):
            return (
                _("something was captured this turn")
                if holds
                else _("nothing was captured this turn")
            )
        if members == Name("cards"):
            return _("the board has any card") if holds else _("the board has no card")
        if members == Name("targets"):
            card = self.value(THIS if self.rule.card and not self.rule.is_aura else Name("card"))
            return (
                _("{card} would capture", card=card)
                if holds
                else _("{card} would capture nothing", card=card)
            )
        if holds:
            return _(
                N_("{thing} exists") if isinstance(members, Single) else N_("there is {thing}"),
                thing=self.any_one(members),
            )
        if members.type == Type.CELLS:
            return pgettext("feminine", "there is no {noun}", noun=self.noun(members))
        return pgettext("masculine", "there is no {noun}", noun=self.noun(members))

    def _relation(self, relation: Relation) -> str:
        left, others, is_negated = relation.left, relation.right, relation.is_negated
        if (
            isinstance(others, Options)
            and left == Name("direction")
            and set(others.options) == _DIAGONALS
        ):
            return _("the attack is straight") if is_negated else _("the attack is diagonal")
        if isinstance(others, Options):
            told = N_("{left} is none of {right}") if is_negated else _COMPARISONS["="]
            return _(told, left=self.value(left), right=self._beside(others, left))
        if others in (Name("empty"), Name("cards")) and relation.word == "in":
            told = {
                "empty": (N_("{cell} is free"), N_("{cell} is not a free cell")),
                "cards": (N_("there is a card on {cell}"), N_("there is no card on {cell}")),
            }["empty" if others == Name("empty") else "cards"][is_negated]
            return _(told, cell=self.cell(left))
        place = (
            self.enclosed_position(relation.word, others)
            if is_negated
            else self.about(*self.subjects).position(relation.word, others)
        )
        if self.is_you(left):
            return _(
                N_("you are not {place}") if is_negated else N_("you are {place}"), place=place
            )
        return _(
            N_("{subject} is not {place}") if is_negated else N_("{subject} is {place}"),
            subject=self.value(left),
            place=place,
        )

    def _familiar(self, comparison: Compare) -> str | None:
        if least := margin(comparison, "attack", "defense"):
            return _("the attack beats the defense by {number} or more", number=least)
        if least := margin(comparison, "defense", "attack"):
            return _("the defense beats the attack by {number} or more", number=least)
        if limit := bound(comparison):
            return self._bounded(*limit)
        left, sign, right = comparison.left, comparison.sign, comparison.right
        match comparison:
            case Compare(
                Read(card, "kind" | "terrain" as one), "=", Read(same, "kind" | "terrain" as other)
            ) if card == same and one != other:
                return _("{card} is on the terrain of its own kind", card=self.card(card))
            case Compare(Name("side"), "=", Name(direction)) if direction in grid.DIRECTIONS:
                return (
                    _("it uses its {direction} side", direction=self.value(right))
                    if self.rule.kind != "value" and self._mention_topic()
                    else None
                )
            case Compare(Read(card, "enemies"), ">", Read(same, "allies")) if card == same:
                return _("{card} has more adjacent enemies than allies", card=self.card(card))
            case Compare(Read(card, "allies"), ">", Read(same, "enemies")) if card == same:
                return _("{card} has more adjacent allies than enemies", card=self.card(card))
            case Compare(Read(one, "score"), ">" | "<", Read(other, "score")) if self.is_you(other):
                told = (
                    N_("{player} has more points than you")
                    if sign == ">"
                    else N_("{player} has fewer points than you")
                )
                return _(told, player=self.value(one))
            case Compare(Name("direction"), "=", Name(direction)) if direction in grid.DIRECTIONS:
                return _("the attack goes {direction}", direction=self.value(right))
            case Compare(Name("placed" | "card"), "=", Name("this")) if (
                self.rule.kind == "on turn end" and self.speaks_to_mover
            ):
                return _("you played this card")
            case _ if left.type == Type.TRUTH:
                both = all_of(map(self.value, (left, right)))
                return _(
                    N_("{both} are both true or both false")
                    if sign == "="
                    else N_("just one of {both} is true"),
                    both=both,
                )
            case Compare(_, "=", _) if left.type == Type.NUMBER:
                return _("{left} equals {right}", left=self.value(left), right=self.value(right))
            case Compare(Read(card), "=" | "!=", _) if card.type == Type.CELL and isinstance(
                left, Read
            ):
                return self._alike(left, right, sign == "=")
        return None

    def _mention_topic(self) -> bool:
        self.mentions.extend(self.topics)
        return bool(self.topics)

    def _bounded(self, number: Expression, sign: str, limit: int) -> str | None:
        if sign not in _QUANTITIES or limit < 0:
            return None
        quantity = _(_QUANTITIES[sign], count=limit)
        match number:
            case Call("count", (Name("captured"),)) if limit:
                return ngettext(
                    "{quantity} card was captured this turn",
                    "{quantity} cards were captured this turn",
                    limit,
                    quantity=quantity,
                )
            case Call("count", (members,)) if members == DUELS_OF_THE_SAME_SUM:
                return _(
                    "{quantity} of the attacker's duels, this one included, give the same sum",
                    quantity=quantity,
                )
            case Call("count", (Relation(Read(player, "cards")) as mine,)) if limit and self.is_you(
                player
            ):
                told = self.noun(replace(mine, left=Name("cards")), plural=limit != 1)
                return _("you have {things}", things=f"{quantity} {told}")
            case Call("max", (Each(Read(player, "cards"), Read(It(), word)),)) if (
                sign == ">=" and word in _LINES and self.is_you(player)
            ):
                return _("you have {things}", things=_(_LINES[word], quantity=quantity))
            case Read(card, word) if word in _LINES:
                return _(
                    "{card} is one of {things}, all allies",
                    card=self.card(card),
                    things=_(_LINES[word], quantity=quantity),
                )
            case Name("pile"):
                return ngettext(
                    "the pile has {quantity} card",
                    "the pile has {quantity} cards",
                    limit,
                    quantity=quantity,
                )
            case Call("count", (members,)) if limit:
                told = self.noun(members, plural=limit != 1)
                return ngettext(
                    "there is {quantity} {members}",
                    "there are {quantity} {members}",
                    limit,
                    quantity=quantity,
                    members=told,
                )
            case Read(card, "age"):
                return ngettext(
                    "{card} was played {quantity} turn ago",
                    "{card} was played {quantity} turns ago",
                    limit,
                    card=self.value(card),
                    quantity=quantity,
                )
            case Read(card, "flips") if (sign, limit) == (">=", 1):
                return _("{card} has been captured before", card=self.value(card))
            case Read(card, "flips") if limit:
                return ngettext(
                    "{card} has been captured {quantity} time",
                    "{card} has been captured {quantity} times",
                    limit,
                    card=self.value(card),
                    quantity=quantity,
                )
            case Read(holder) | Counted(holder) if things := self._belongings(number, sign, limit):
                is_none = _is_none(sign, limit)
                if self.is_you(holder):
                    return _(
                        N_("you have no {things}") if is_none else N_("you have {things}"),
                        things=things,
                    )
                told = N_("{holder} has no {things}") if is_none else N_("{holder} has {things}")
                return _(told, holder=self.card(holder), things=things)
        return None

    def _belongings(self, number: Expression, sign: str, limit: int) -> str | None:
        """Such as "at least 2 adjacent allies"."""
        if sign not in _QUANTITIES or limit < 0:
            return None
        quantity = "" if _is_none(sign, limit) else _(_QUANTITIES[sign], count=limit)
        match number:
            case Counted(counter=counter):
                things = f"{quantity} {self.name('word', counter)}"
                return (
                    _("{things} on the cell", things=things)
                    if self.rules.holders_of(counter) == "cells"
                    else things
                )
            case Read(word="allies"):
                return ngettext(
                    "{quantity} adjacent ally",
                    "{quantity} adjacent allies",
                    limit,
                    quantity=quantity,
                )
            case Read(word="enemies"):
                return ngettext(
                    "{quantity} adjacent enemy",
                    "{quantity} adjacent enemies",
                    limit,
                    quantity=quantity,
                )
            case Read(word="hand"):
                return ngettext(
                    "{quantity} card in hand", "{quantity} cards in hand", limit, quantity=quantity
                )
            case Read(word="captures"):
                return ngettext(
                    "{quantity} capture", "{quantity} captures", limit, quantity=quantity
                )
            case Read(word="score"):
                return ngettext("{quantity} point", "{quantity} points", limit, quantity=quantity)
        return None

    def _alike(self, left: Read, right: Expression, holds: bool) -> str | None:
        told, other = None, ""
        match left.word, right:
            case "owner", _ if self.is_you(right):
                told = N_("you own {card}"), N_("you do not own {card}")
            case "owner", Name("nobody"):
                told = N_("{card} has no owner"), N_("{card} has an owner")
            case "id", Text(word) if word:
                told, other = (
                    (N_("{card} is {other}"), N_("{card} is not {other}")),
                    self.name("id", word),
                )
            case "kind", Text(word) if word:
                told, other = (
                    (N_("{card} is of the {other} kind"), N_("{card} is not of the {other} kind")),
                    self.name("kind", word),
                )
            case "kind", Text():
                told = N_("{card} has no kind"), N_("{card} has a kind")
            case "terrain", Text(word) if word:
                told, other = (
                    (N_("{card} is on {other} terrain"), N_("{card} is not on {other} terrain")),
                    self.name("terrain", word),
                )
            case "terrain", Text(""):
                told = N_("{card} is on no terrain"), N_("{card} is on a terrain")
            case "kind", Read(card, "kind"):
                told, other = (
                    (
                        N_("{card} and {other} are of the same kind"),
                        N_("{card} and {other} differ in kind"),
                    ),
                    self.card(card),
                )
            case "owner", Read(card, "owner"):
                told, other = (
                    (
                        N_("{card} and {other} have the same owner"),
                        N_("{card} and {other} have different owners"),
                    ),
                    self.card(card),
                )
        return told and _(told[not holds]).format(card=self.card(left.holder), other=other)

    def split(self, conditions: Sequence[Expression]) -> tuple[str, list[Expression]]:
        """What conditions say of the subject, as a qualifier, and those that are left over."""
        attributes: list[str] = []
        qualifiers, rest, waiting = [], [], list(conditions)
        while waiting:
            part = waiting.pop(0)
            twin = (
                replace(part, word="next to")
                if isinstance(part, Relation) and part.is_negated and part.word == "in"
                else None
            )
            if twin and twin in waiting and self._qualifier(part):
                waiting.remove(twin)
                place = self.about().enclosed_position("in", twin.right)
                qualifiers.append(
                    ngettext(
                        "that is neither {place} nor next to one",
                        "that are neither {place} nor next to one",
                        1 + self.is_plural,
                        place=place,
                    )
                )
            elif is_attribute(part) and (phrase := self._qualifier(part)):
                attributes.insert(0 if THIS in part.walk() else len(attributes), phrase)
            elif phrase := self._qualifier(part):
                qualifiers.append(
                    f"({phrase})" if isinstance(part, Logic) and len(conditions) > 1 else phrase
                )
            else:
                rest.append(part)
        return " ".join([*attributes, all_of(qualifiers)]).strip(), rest

    def restriction(self, condition: Expression) -> str:
        qualifier, rest = self.split(conjuncts(condition))
        leftover = (
            _("such that {clause}", clause=self.about(*self.subjects).clauses(rest)) if rest else ""
        )
        return f" {_('and')} ".join(filter(None, [qualifier, leftover]))

    def _speaks_of_subject(self, expression: Expression) -> bool:
        return any(part in self.subjects for part in expression.walk())

    def _qualifier(self, condition: Expression) -> str | None:
        count, apart = 1 + self.is_plural, self.about(is_plural=self.is_plural)
        match condition:
            case Logic("or", parts) if all(
                phrases := [self._qualifier(part) or "" for part in parts]
            ):
                return one_of(phrases)
            case Relation(card, word, others, is_negated) if (
                card in self.subjects and card.type == Type.CELL
            ):
                return (
                    None
                    if self._speaks_of_subject(others)
                    else apart.place(word, others, is_negated)
                )
            case Compare(card, "!=", Name("this")) if (
                card in self.subjects and THIS not in self.subjects
            ):
                return _("other than this one")
            case Read(card, "hidden") if card in self.subjects:
                return ngettext("that is face down", "that are face down", count)
            case Not(Read(card, "hidden")) if card in self.subjects:
                return ngettext("that is face up", "that are face up", count)
            case Compare(Read(holder) | Counted(holder) as left, sign, right) if (
                holder in self.subjects and not self._speaks_of_subject(right)
            ):
                if limit := bound(condition):
                    return self._measured(*limit)
                return (
                    apart._having(left, right, sign == "=")
                    if holder.type == Type.CELL and sign in ("=", "!=")
                    else None
                )
        return None

    def _having(self, left: Expression, right: Expression, holds: bool) -> str | None:
        count = 1 + self.is_plural
        match left, right, holds:
            case Read(word="kind"), Text(word), True if word:
                return _("of the {kind} kind", kind=self.name("kind", word))
            case Read(word="terrain"), Text(word), True if word:
                return _("on {terrain} terrain", terrain=self.name("terrain", word))
            case Read(word="id"), Text(word), True if word:
                return ngettext("called {name}", "called {name}", count, name=self.name("id", word))
            case Read(word="owner"), _, True if self.is_you(right):
                return pgettext("plural", "of yours") if self.is_plural else _("of yours")
            case Read(word="owner"), _, False if self.is_you(right):
                return ngettext("that is not yours", "that are not yours", count)
            case Read(word="kind"), Read(other, "kind"), True:
                return _("of the same kind as {other}", other=self.card(other))
            case Read(word="owner"), Read(other, "owner"), True if (
                other in self.topics and not self.rule.steps
            ):
                self.mentions.append(other)
                return _("of the same owner")
            case Read(word="owner"), Read(other, "owner"), True:
                return _("with the same owner as {other}", other=self.card(other))
        return None

    def _measured(self, number: Expression, sign: str, limit: int) -> str | None:
        if things := self._belongings(number, sign, limit):
            return _(
                N_("with no {things}") if _is_none(sign, limit) else N_("with {things}"),
                things=things,
            )
        match number, sign:
            case Read(word="flips"), "=" | "<=" if limit == 0:
                return ngettext(
                    "that was never captured", "that were never captured", 1 + self.is_plural
                )
            case Read(word="highest"), "<=":
                return _("with no number above {limit}", limit=limit)
            case Read(word="highest"), ">=":
                return _("with a number of {limit} or more", limit=limit)
            case Read(word="lowest"), "<=":
                return _("with a number of {limit} or less", limit=limit)
            case Read(word="total"), ">=" | "<=" | "=":
                return _("with a total of {quantity}", quantity=_(_QUANTITIES[sign], count=limit))
            case Read(word="row"), "=":
                return _("in row {number}", number=limit)
        return None
