"""Conditions as clauses: "the attacker is in a corner"."""

from collections.abc import Sequence

from ... import grid
from ...i18n import N_, _, all_of, one_of, pgettext
from ..tree import (
    Call,
    Compare,
    Expression,
    Filter,
    Logic,
    Name,
    Not,
    Number,
    Options,
    Read,
    Relation,
    Single,
    Text,
    Union,
)
from ..types import Type
from .logic import bound, margin, tidied
from .qualifiers import Qualifiers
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
# Where neither side is a plain number.
_COMPARED_NUMBERS = _COMPARISONS | {
    "=": N_("{left} equals {right}"),
    "!=": N_("{left} differs from {right}"),
    "<=": N_("{left} is lower than or equal to {right}"),
    ">=": N_("{left} is higher than or equal to {right}"),
}
_LEADS = {
    ("total", "<"): N_("{one} has a lower total than {other}"),
    ("total", ">"): N_("{one} has a higher total than {other}"),
    ("score", "<"): N_("{one} has fewer points than {other}"),
    ("score", ">"): N_("{one} has more points than {other}"),
    ("captures", "<"): N_("{one} has fewer captures than {other}"),
    ("captures", ">"): N_("{one} has more captures than {other}"),
    ("hand", "<"): N_("{one} has fewer cards in hand than {other}"),
    ("hand", ">"): N_("{one} has more cards in hand than {other}"),
}
# What holds, and its denial.
_HAVING = {
    "id": (N_("{card} is {other}"), N_("{card} is not {other}")),
    "kind": (N_("{card} is of the {other} kind"), N_("{card} is not of the {other} kind")),
    "terrain": (N_("{card} is on {other} terrain"), N_("{card} is not on {other} terrain")),
}
_LACKING = {
    "kind": (N_("{card} has no kind"), N_("{card} has a kind")),
    "terrain": (N_("{card} is on no terrain"), N_("{card} is on a terrain")),
}
_SHARING = {
    "kind": (N_("{card} is of the same kind as {other}"), N_("{card} is not of the same kind as {other}")),
    "owner": (N_("{card} has the same owner as {other}"), N_("{card} does not have the same owner as {other}")),
}  # fmt: skip
_CONTENTS = {
    "empty": (N_("{cell} is free"), N_("{cell} is not a free cell")),
    "cards": (N_("there is a card on {cell}"), N_("there is no card on {cell}")),
}
_DIAGONALS = set(map(Name, ("northeast", "southeast", "southwest", "northwest")))


def _is_open_ended(condition: Expression) -> bool:
    return any(isinstance(part, Filter) for part in condition.walk())


class Speaker(ValuePhrases, Qualifiers):
    """A whole voice."""

    def clauses(self, conditions: Sequence[Expression]) -> str:
        if len(conditions) == 1:
            return self.clause(conditions[0])
        return all_of(self._listed(conditions))

    def _listed(self, conditions: Sequence[Expression]) -> list[str]:
        """What follows a `where` could be taken for more of it, so that goes last."""
        return [self._enclosed(part) for part in sorted(conditions, key=_is_open_ended)]

    def _enclosed(self, condition: Expression) -> str:
        return (
            f"({self.clause(condition)})"
            if isinstance(condition, Logic)
            else self.clause(condition)
        )

    def clause(self, condition: Expression) -> str:
        match tidied(condition):
            case Logic(word, parts):
                return (all_of if word == "and" else one_of)(self._listed(parts))
            case Name() as truth:
                return _(truth.declared.phrase)
            case Call("any", (members,)):
                return self._existence(members, True)
            case Not(Call("any", (members,))):
                return self._existence(members, False)
            case Call(arguments=arguments) as call:
                return _(call.declared.phrase).format(*map(self.value, arguments))
            case Read(holder) as read:
                return _(read.declared.phrase, holder=self.card(holder))
            case Not(Read(holder) as read):
                return _(read.declared.denial, holder=self.card(holder))
            case Relation() as relation:
                return self._relation(relation)
            case Compare() as comparison:
                return self._familiar(comparison) or self._compared(comparison)
            case other:
                raise TypeError(f"{other} is no condition")

    def _compared(self, comparison: Compare) -> str:
        left, right = comparison.left, comparison.right
        if self.is_you(left):
            left, right = right, left
        is_of_numbers = left.type == Type.NUMBER and not isinstance(right, Number)
        told = (_COMPARED_NUMBERS if is_of_numbers else _COMPARISONS)[comparison.sign]
        return _(told, left=self.value(left), right=self._beside(right, left))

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
            return _("there is a card on the board") if holds else _("the board has no card")
        if members == Name("targets"):
            card = self.value(THIS if self.is_of_own_card else Name("card"))
            return (
                _("{card} would capture", card=card)
                if holds
                else _("{card} would capture nothing", card=card)
            )
        if isinstance(members, Single):
            told = N_("{thing} exists") if holds else N_("{thing} does not exist")
            return _(told, thing=self.any_one(members))
        if holds:
            return _("there is {thing}", thing=self.any_one(members))
        if members.type == Type.CELLS:
            return pgettext("feminine", "there is no {noun}", noun=self.noun(members))
        return pgettext("masculine", "there is no {noun}", noun=self.noun(members))

    def _relation(self, relation: Relation) -> str:
        left, others = relation.left, relation.right
        if isinstance(others, Options):
            return self._among_options(relation, others)
        if isinstance(others, Name) and others.word in _CONTENTS and relation.word == "in":
            holding, denial = _CONTENTS[others.word]
            return _(denial if relation.is_negated else holding, cell=self.cell(left))
        voice = self.about(*self.subjects)
        if relation.is_negated and isinstance(others, Union) and left.type == Type.CELL:
            places = voice.neither(relation.word, others)
            return _("{subject} is neither {places}", subject=self.value(left), places=places)
        if relation.is_negated:
            place = voice.enclosed_position(relation.word, others)
        else:
            place = voice.position(relation.word, others)
        if self.is_you(left):
            told = N_("you are not {place}") if relation.is_negated else N_("you are {place}")
            return _(told, place=place)
        told = N_("{subject} is not {place}") if relation.is_negated else N_("{subject} is {place}")
        return _(told, subject=self.value(left), place=place)

    def _among_options(self, relation: Relation, others: Options) -> str:
        left = relation.left
        if left == Name("direction") and set(others.options) == _DIAGONALS:
            return (
                _("the attack is straight") if relation.is_negated else _("the attack is diagonal")
            )
        told = N_("{left} is other than {right}") if relation.is_negated else _COMPARISONS["="]
        return _(told, left=self.value(left), right=self._beside(others, left))

    def _familiar(self, comparison: Compare) -> str | None:
        if least := margin(comparison, "attack", "defense"):
            return _("the attack beats the defense by {number} or more", number=least)
        if least := margin(comparison, "defense", "attack"):
            return _("the defense beats the attack by {number} or more", number=least)
        if limit := bound(comparison):
            return self.bounded(*limit)
        match comparison:
            case Compare(Read(card, one), "=", Read(same, other)) if card == same and {
                one,
                other,
            } == {"kind", "terrain"}:
                return _("{card} is on the terrain of its own kind", card=self.card(card))
            case Compare(Name("side"), "=", Name(direction) as side) if (
                direction in grid.DIRECTIONS and self.topics and self.rule.kind != "value"
            ):
                card = self.topics[0]
                return _(
                    "{card} uses its {direction} side",
                    card=self.value(card),
                    direction=self.value(side),
                )
            case Compare(Read(card, "enemies"), ">", Read(same, "allies")) if card == same:
                return _("{card} has more adjacent enemies than allies", card=self.card(card))
            case Compare(Read(card, "allies"), ">", Read(same, "enemies")) if card == same:
                return _("{card} has more adjacent allies than enemies", card=self.card(card))
            case Compare(Read(one, word), sign, Read(other, same_word)) if (
                word == same_word and (word, sign) in _LEADS
            ):
                return self._lead(one, word, sign, other)
            case Compare(Name("direction"), "=", Name(direction) as way) if (
                direction in grid.DIRECTIONS
            ):
                return _("the attack goes {direction}", direction=self.value(way))
            case Compare(Name("placed" | "card"), "=", Name("this")) if (
                self.rule.kind == "on turn end" and self.speaks_to_mover
            ):
                return _("you played this card")
            case Compare(left, sign, right) if left.type == Type.TRUTH:
                both = all_of(map(self.value, (left, right)))
                if sign == "=":
                    return _("{both} are both true or both false", both=both)
                return _("just one of {both} is true", both=both)
            case Compare(Read() as left, "=" | "!=" as sign, right):
                return self._alike(left, right, sign == "=")
        return None

    def _lead(self, one: Expression, word: str, sign: str, other: Expression) -> str:
        """The reader is named last, where "you" needs no verb of its own."""
        if self.is_you(one):
            one, other = other, one
            sign = "<" if sign == ">" else ">"
        return _(_LEADS[word, sign], one=self.card(one), other=self.card(other))

    def _alike(self, left: Read, right: Expression, holds: bool) -> str | None:
        other = ""
        match left.word, right:
            case "owner", _ if self.is_you(right):
                forms = N_("you own {card}"), N_("you do not own {card}")
            case "owner", Name("nobody"):
                forms = N_("{card} has no owner"), N_("{card} has an owner")
            case word, Text("") if word in _LACKING:
                forms = _LACKING[word]
            case word, Text(text) if text and word in _HAVING:
                forms = _HAVING[word]
                other = self.name(word, text)
            case word, Read(card, same_word) if word == same_word and word in _SHARING:
                forms = _SHARING[word]
                other = self.card(card)
            case _:
                return None
        holding, denial = forms
        return _(holding if holds else denial, card=self.card(left.holder), other=other)
