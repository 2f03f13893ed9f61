"""Phrases for single values: a card, a player, a number, a text."""

from typing import assert_never

from ...i18n import N_, _, all_of, ngettext, one_of, pgettext
from ..tree import (
    Arithmetic,
    Call,
    Cell,
    Compare,
    Counted,
    Dice,
    Each,
    Expression,
    Extreme,
    Filter,
    Invalid,
    It,
    Logic,
    Looped,
    Name,
    Negate,
    Not,
    Number,
    OneOf,
    Options,
    Range,
    Read,
    Relation,
    Single,
    Text,
    Union,
)
from ..types import Type
from ..words.word import Has, Trait
from .joining import with_owners
from .voice import MOVER, THIS, Voice

# These name a cell, and are spoken of as the card that lies there.
_CARDS = tuple(map(Name, ("card", "placed", "previous", "attacker", "defender", "this", "chosen")))
_NAMES_IN_RULE = {
    ("on start", "player"): N_("the first player"),
    ("on place", "card"): N_("the played card"),
    ("on turn end", "card"): N_("the played card"),
    ("forbid", "previous"): N_("the last card played"),
    ("on capture", "defender"): N_("the captured card"),
    ("on capture", "victim"): N_("the player who lost it"),
    ("on captured", "victim"): N_("the player who lost it"),
    ("on captured", "player"): N_("the player who captured it"),
}
_OUTSIDE_A_PLAY = {"player": N_("the player who moved last"), "placed": N_("the last card played")}

_CARDS_BESIDE = {
    "above": N_("the card above {holder}"),
    "below": N_("the card below {holder}"),
    "left": N_("the card to the left of {holder}"),
    "right": N_("the card to the right of {holder}"),
}
_EXTREME_SCORES = {"min": N_("the lowest score"), "max": N_("the highest score")}
_OVER_A_SET = {
    "sum": N_("the sum, over the {members}, of {number}"),
    "min": N_("the lowest, among the {members}, of {number}"),
    "max": N_("the highest, among the {members}, of {number}"),
}


def _is_open_ended(number: Expression) -> bool:
    """Whether what is said before or after its phrase could be taken to be part of it."""
    match number:
        case Call("min" | "max", (Each(Name(), Read(It(), "score")),)):
            return False
        case Call(word):
            return word in ("mod", "abs", *_OVER_A_SET)
    return isinstance(number, Arithmetic)


class ValuePhrases(Voice):
    def value(self, expression: Expression) -> str:
        if expression in self.topics:
            self.mentions.append(expression)
        if expression in self.called:
            return self.called[expression]
        if expression in self.subjects:
            return self._pronoun(expression)
        if expression in self.full_names:
            return self.full_names[expression]
        if self.is_you(expression):
            return _("you")
        if expression.type == Type.TRUTH:
            return f"“{self.clause(expression)}”"
        return self._spelt_out(expression)

    def _spelt_out(self, expression: Expression) -> str:
        match expression:
            case Number(number):
                return str(number).replace("-", "−")
            case Dice(count, faces):
                return _("a roll of {dice}", dice=f"{count}d{faces}")
            case Text(word):
                return self.text("kind", word)
            case Cell(name):
                return name
            case It():
                return self._pronoun(expression)
            case Name():
                return self._name(expression)
            case Read():
                return self._read(expression)
            case Counted():
                return self._amount_of(expression)
            case OneOf():
                return self._picked(expression)
            case Call():
                return self._call(expression)
            case Negate(negated):
                return _("minus {number}", number=self.operand(negated))
            case Arithmetic():
                return self._arithmetic(expression)
            case Each():
                return self._over_a_set("sum", expression)
            case Options(options):
                return one_of(map(self.value, options))
            case (
                Invalid()
                | Looped()
                | Range()
                | Not()
                | Logic()
                | Compare()
                | Relation()
                | Single()
                | Union()
                | Filter()
                | Extreme()
            ):
                raise TypeError(f"{expression} is no single value")
            case _:
                assert_never(expression)

    def _read(self, read: Read) -> str:
        if self.is_you(read.holder):
            return _(read.declared.yours)
        if read == Read(THIS, "owner") and self.is_of_own_card and self.rule.kind == "on captured":
            return _("this card's new owner")
        holder = self.value if Trait.PLACE in read.declared.traits else self.card
        return with_owners(_(read.declared.phrase), holder=holder(read.holder))

    def cell(self, expression: Expression) -> str:
        if expression == Name("chosen"):
            return _("the chosen cell")
        is_card = expression in _CARDS or (
            isinstance(expression, Read) and expression.holder.type == Type.DUEL
        )
        if is_card and expression in self.subjects and expression not in self.called:
            self.mentions.append(expression)
            return _("its cell")
        return (
            with_owners(_("the cell of {card}"), card=self.value(expression))
            if is_card
            else self.value(expression)
        )

    def card(self, expression: Expression) -> str:
        match expression:
            case Looped() if self.called[expression] == _("that cell"):
                return _("the card on that cell")
            case _ if expression in self.called or expression.type != Type.CELL:
                return self.value(expression)
            case Cell(name):
                return _("the card on {cell}", cell=name)
            case Name("beyond"):
                return _("the card just past {holder}", holder=self.value(Name("defender")))
            case Read(holder, word) if word in _CARDS_BESIDE:
                return with_owners(_(_CARDS_BESIDE[word]), holder=self.value(holder))
        return self.value(expression)

    def text(self, about: str, word: str) -> str:
        return self.name(about, word) if word else _("none")

    def _pronoun(self, expression: Expression) -> str:
        if expression.type != Type.CELL:
            return pgettext("masculine", "it") if expression.type == Type.DUEL else _("that player")
        if self.rule.steps and THIS in self.subjects:
            return pgettext("the card that bears the rule", "it")
        return (
            pgettext("a trigger's card", "it")
            if self.rule.steps and not isinstance(expression, It)
            else pgettext("feminine", "it")
        )

    def _name(self, name: Name) -> str:
        kind = self.rule.kind
        has = self.rule.declared.has
        if (kind, name.word) in _NAMES_IN_RULE:
            return _(_NAMES_IN_RULE[kind, name.word])
        is_before_play = bool(self.rule.steps) and (
            Has.TURN not in has or (Has.TURN_START in has and name != MOVER)
        )
        if is_before_play and name.word in _OUTSIDE_A_PLAY:
            return _(_OUTSIDE_A_PLAY[name.word])
        if name == MOVER:
            return (
                _("the attacking player") if Has.DUEL in has else _("the player whose turn it is")
            )
        if name.word == "beyond":
            return _(name.declared.phrase, holder=self.value(Name("defender")))
        return _(name.declared.phrase)

    def _picked(self, pick: OneOf) -> str:
        if isinstance(pick.members, Single):
            return self.value(pick.members.member)
        one = pgettext("a player", "one {noun}", noun=self.noun(pick.members))
        return (
            pgettext("a player", "{one} (picked at random)", one=one)
            if pick.picked_by == "die"
            else one
        )

    def _amount_of(self, counted: Counted) -> str:
        if counted.holder.type == Type.MATCH:
            return _("the match's {name}", name=self.name("word", counted.counter))
        return _("the amount of {counter}", counter=self._counted(counted))

    def _counted(self, counted: Counted) -> str:
        name = self.name("word", counted.counter)
        holders = self.rules.holders_of(counted.counter)
        if holders != "players":
            return _(
                "{name} on {holder}",
                name=name,
                holder=(self.cell if holders == "cells" else self.card)(counted.holder),
            )
        if self.is_you(counted.holder):
            return _("{name} that you have", name=name)
        return _("{name} that {holder} has", name=name, holder=self.value(counted.holder))

    def _call(self, call: Call) -> str:
        match call:
            case Call("count", (members,)):
                return _("the number of {members}", members=self.noun(members, plural=True))
            case Call("min" | "max" as end, (Each(Name("players"), Read(It(), "score")),)):
                return _(_EXTREME_SCORES[end])
            case Call("min" | "max" as end, (Each(members, Read(It(), "score")),)):
                among = self.noun(members, plural=True)
                return _(
                    "{score} among the {players}", score=_(_EXTREME_SCORES[end]), players=among
                )
            case Call(word, (Each() as each,)):
                return self._over_a_set(word, each)
            case Call("abs", (Arithmetic("+", (one, Negate(other))),)):
                return _(
                    "the difference between {numbers}",
                    numbers=all_of(map(self.operand, (one, other))),
                )
        operands = [
            f"({self._over_a_set(call.word, part)})"
            if isinstance(part, Each)
            else self.operand(part)
            for part in call.arguments
        ]
        return _(call.declared.phrase).format(
            *([all_of(operands)] if "..." in call.declared.arguments else operands)
        )

    def _over_a_set(self, word: str, each: Each) -> str:
        number = self.about_members(
            each.members,
            _("each one") if each.members.type == Type.CELLS else pgettext("masculine", "each one"),
        )
        return _(
            _OVER_A_SET[word],
            members=self.noun(each.members, plural=True),
            number=number.operand(each.number),
        )

    def operand(self, expression: Expression) -> str:
        told = self.value(expression)
        return f"({told})" if _is_open_ended(expression) else told

    def _arithmetic(self, arithmetic: Arithmetic) -> str:
        first, *others = arithmetic.terms
        if arithmetic.sign == "*":
            return " × ".join(map(self.operand, arithmetic.terms))
        if arithmetic.sign == "/":
            return _(
                "{quotient}, rounded down",
                quotient=" ÷ ".join(map(self.operand, arithmetic.terms)),
            )
        words = [self.operand(first)]
        for part in others:
            match part:
                case Negate(number):
                    words.append(_("minus {number}", number=self.operand(number)))
                case Number(value) if value < 0:
                    words.append(_("minus {number}", number=-value))
                case _:
                    words.append(_("plus {number}", number=self.operand(part)))
        return " ".join(words)

    def unit(self, expression: Expression) -> str | None:
        """What a number counts, to follow "for each", if it counts something."""
        match expression:
            case Arithmetic(
                "+",
                (
                    Call(
                        "count", (Relation(Read(Read(card, "owner"), "cards"), "in", lines, False),)
                    ),
                    Number(-1),
                ),
            ) if card in self.subjects:
                return self._allies_in(card, lines)
            case Arithmetic("+", (Name("wave"), Number(-1))) if Has.DUEL in self.rule.declared.has:
                return _("wave after the first")
            case Call(
                "count",
                (Filter(Name("cards"), Compare(Read(It(), "kind"), "=", Read(card, "kind"))),),
            ) if card in self.subjects:
                self.mentions.append(card)
                return _("card of its kind, itself included")
            case Call("count", (members,)):
                return self.counted_noun(members)
            case Counted(holder) if holder.type != Type.MATCH:
                return self._counted(expression)
            case Read(card, "allies" | "enemies" as word) if card in self.subjects:
                return _("adjacent ally") if word == "allies" else _("adjacent enemy")
            case Read(player, "hand") if self.is_you(player):
                return _("card in your hand")
            case Read(player, "largest_group") if self.is_you(player):
                return _("card in your largest group")
            case Read(player, "captures") if self.is_you(player):
                return _("capture that you have made")
            case Read(holder) if expression.declared.unit:
                return with_owners(_(expression.declared.unit), holder=self.card(holder))
            case Call(arguments=arguments) if expression.declared.unit:
                return _(expression.declared.unit).format(*map(self.value, arguments))
        return None

    def _allies_in(self, card: Expression, lines: Expression) -> str | None:
        row, column = Call("row", (card,)), Call("column", (card,))
        count = self.count
        either = ngettext("ally in its row or column", "ally in their row or column", count)
        phrases: dict[Expression, str] = {
            row: ngettext("ally in its row", "ally in their row", count),
            column: ngettext("ally in its column", "ally in their column", count),
            Union((row, column)): either,
            Union((column, row)): either,
        }
        return phrases.get(lines)
