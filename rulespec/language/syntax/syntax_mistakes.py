"""Says, in a designer's words, why a statement could not be read."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lark import Token

from ...errors import quoted
from ...i18n import N_, _, one_of
from ..vocabulary import ACTIONS, DECLARATIONS, RULES, VALUE_WORDS
from ..words.guesses import did_you_mean, guess
from .lexer import fixed_words, known_words, span

END = "$END"
_CHANGES = ("value", "attack", "defense", "score")
_CLOSERS = {"(": ")", "[": "]"}
_CONTINUATIONS = {"+", "-", "*", ".", "(", "in", "not", "next", "diagonal", "and", "or", "where"}


class SyntaxFault(Exception):
    def __init__(self, start: int, end: int, message: str) -> None:
        super().__init__(message)
        self.start, self.end, self.message = start, end, message

    def moved(self, offset: int) -> SyntaxFault:
        return SyntaxFault(self.start + offset, self.end + offset, self.message)


@dataclass(frozen=True)
class Stuck:
    """The parser took `taken` tokens, and then wanted one of the terminals in `expected`."""

    text: str
    tokens: Sequence[Token]
    taken: int
    expected: frozenset[str]
    label: str

    def word(self, distance: int = 0) -> str:
        """The word that the parser stopped at, or one near it; nothing past either end."""
        index = self.taken + distance
        return str(self.tokens[index].value) if 0 <= index < len(self.tokens) else ""

    @property
    def first(self) -> str:
        return self.word(-self.taken)

    @property
    def words_taken(self) -> list[str]:
        return [token.value for token in self.tokens[: self.taken]]

    @property
    def expected_words(self) -> set[str]:
        return {word for terminal, word in fixed_words().items() if terminal in self.expected}

    @property
    def wants_value(self) -> bool:
        return "NUMBER" in self.expected

    def fault(self, message: str, distance: int = 0) -> SyntaxFault:
        index = min(self.taken + distance, len(self.tokens) - 1)
        return SyntaxFault(*span(self.tokens[index]), message)


def explain(stuck: Stuck) -> SyntaxFault:
    if not stuck.tokens:
        message = _("The label {label} needs a rule after it.", label=quoted(stuck.label))
        return SyntaxFault(-1, 0, message)
    for diagnosis in _DIAGNOSES:
        if fault := diagnosis(stuck):
            return fault
    return _unexpected(stuck)


_SIGNS = {
    "%": N_("There is no `%`. For a remainder use `mod`, as in `mod(turn, 2)`."),
    "/": N_("There is no division. Multiply the other side instead, as in `attack > 2 * defense`."),
    "&": N_("Write `and` in place of `&`."),
    "|": N_("Write `or` in place of `|`."),
    "!": N_("Write `not` in place of `!`, or `!=` for “is not”."),
    ";": N_("Put each rule on a line of its own, with no `;`. Commas part a trigger's actions."),
    "{": N_("Use round brackets to group, and square ones for a list."),
    '"': N_("This text has no closing quote."),
    "'": N_("This text has no closing quote."),
}


def _stray_sign(stuck: Stuck) -> SyntaxFault | None:
    sign = stuck.word()
    if not sign or stuck.tokens[stuck.taken].type != "STRAY":
        return None
    if sign == "'" and stuck.word(1) == "s":
        return stuck.fault(_("Read a property with a dot, as in `defender.allies`."))
    if sign == "/" and stuck.word(1) == "/":
        return stuck.fault(_("A comment starts with `#`."))
    if sign == ":":
        if "then" in stuck.expected_words:
            return stuck.fault(_("Write `then` in place of `:`."))
        return stuck.fault(
            _("A `:` belongs after a one-word label, as in `duel:`, or in a range such as `B2:D4`.")
        )
    if sign in _SIGNS:
        return stuck.fault(_(_SIGNS[sign]))
    shown = quoted(sign) if sign.isprintable() else f"U+{ord(sign):04X}"
    return stuck.fault(_("The sign {sign} has no meaning in a rule. Remove it.", sign=shown))


def _run_together(stuck: Stuck) -> SyntaxFault | None:
    word = stuck.word()
    for start in sorted(stuck.expected_words):
        rest = word.removeprefix(start).lstrip("_")
        if start.isalpha() and word not in known_words() and rest in known_words():
            return stuck.fault(_("A space is missing: write {mend}.", mend=f"`{start} {rest}`"))
    return None


def _bad_beginning(stuck: Stuck) -> SyntaxFault | None:
    if stuck.taken > 0:
        return None
    word = stuck.word()
    if word == "drop":
        return stuck.fault(_("`drop` takes one label, as in `drop turning`."))
    if word in ("when", "unless"):
        return stuck.fault(
            _(
                "A rule begins with what it does, and its condition follows, as in "
                "`attack +1 when attacker in corners`."
            )
        )
    if word in ("and", "or", "then"):
        return stuck.fault(_("To continue the rule above, indent this line further than it."))
    if word == "-":
        return stuck.fault(_("Write each rule on its own line, with no `-` in front."))
    if any(action.split()[0] == word for action in ACTIONS):
        example = ACTIONS[word].example if word in ACTIONS else ACTIONS["play again"].example
        message = _(
            "{word} is an action, so say when it happens, as in {example}.",
            word=quoted(word),
            example=f"`{next(line for line in example.splitlines() if ' then ' in line)}`",
        )
        return stuck.fault(message)
    if stuck.word(1) in ("=", "be") and word not in known_words():
        mend = f"let {word} be {stuck.text[span(stuck.tokens[1])[1] :].strip()}"
        return stuck.fault(_("To give something a name, write {mend}.", mend=quoted(mend)))
    message = _("A rule cannot begin with {word}.", word=quoted(word))
    beginnings = {*stuck.expected_words, *DECLARATIONS} - {"label"}
    hint = did_you_mean(word, beginnings) or " " + _(
        "Begin with what it does, such as `capture`, `protect`, `attack`, `score` or `on place`."
    )
    return stuck.fault(message + hint)


def _unsigned_change(stuck: Stuck) -> SyntaxFault | None:
    if stuck.first not in _CHANGES:
        return None
    if stuck.taken == 2 and stuck.word() in ("=", "+"):
        mend = f"`{stuck.first} {stuck.word(-1)}{stuck.word(1) or 1}`"
        return stuck.fault(_("Write a change, such as {mend}.", mend=mend))
    if stuck.taken != 1:
        return None
    if stuck.word() in ("<", ">", "<=", ">="):
        return stuck.fault(
            _("This is only a condition. Say what it does, as in `capture when attack > defense`.")
        )
    if stuck.word() == "*":
        return stuck.fault(
            _("A change adds or subtracts. To double a number, add it again: `attack + number`.")
        )
    amount = next((word for word in (stuck.word(), stuck.word(1)) if word.isdigit()), "1")
    return stuck.fault(_("Write a change, such as {mend}.", mend=f"`{stuck.first} +{amount[:7]}`"))


def _familiar_habit(stuck: Stuck) -> SyntaxFault | None:
    word, previous = stuck.word(), stuck.word(-1)
    if word in ("for", "per", "por") or (word == "each" and not stuck.wants_value):
        return stuck.fault(
            _("To count things, use `count(...)`, as in `defense + count(cards next to defender)`.")
        )
    if word in ("else", "otherwise"):
        return stuck.fault(_("Write the other case as a second rule, with `unless`."))
    if re.fullmatch(r"=[<>]|<>", previous + word):
        mend = {"=<": "`<=`", "=>": "`>=`", "<>": "`!=`"}[previous + word]
        return stuck.fault(_("Write {mend} here.", mend=mend), -1)
    if previous in ("greater", "higher", "bigger", "less", "lower", "smaller") or word in (
        "equals",
        "beats",
    ):
        return stuck.fault(_("Compare with a sign: `>`, `<`, `=`, `>=` or `<=`."))
    if previous in ("the", "a", "an") and not stuck.wants_value:
        return stuck.fault(_("Leave out {word}.", word=quoted(previous)), -1)
    if word.isdigit() and previous in (".", ",") and stuck.word(-2).isdigit():
        return stuck.fault(_("Numbers are whole, and are written without dots or commas."), -1)
    if word == "," and previous.isdigit() and stuck.word(1).isdigit():
        return stuck.fault(_("Numbers are whole, and are written without dots or commas."))
    if previous == "." and not word:
        return stuck.fault(_("Remove the full stop, or name a property after it."))
    if word in ("on", "at") and "in" in stuck.expected_words:
        return stuck.fault(_("Write {mend} here.", mend="`in`"))
    if word == "of" and previous in VALUE_WORDS:
        mend = f"{stuck.word(1) or 'card'}.{previous}"
        return stuck.fault(_("Read a property with a dot: {mend}.", mend=quoted(mend)))
    if previous == "=" and word in ("<", ">", "<=", ">="):
        return stuck.fault(_("Leave out {word}.", word="`is`"), -1)
    return None


def _misplaced_word(stuck: Stuck) -> SyntaxFault | None:
    word, taken = stuck.word(), stuck.words_taken
    complete = END in stuck.expected
    comparisons = [token for token in stuck.tokens[: stuck.taken] if token.type == "COMPARE"]
    if word and stuck.tokens[stuck.taken].type == "COMPARE":
        if stuck.first == "let" and stuck.taken == 2:
            return stuck.fault(_("Write {mend} here.", mend="`be`"))
        if comparisons and not stuck.wants_value:
            return stuck.fault(
                _("Compare two things at a time, as in `1 < attack and attack < 5`.")
            )
    if word in ("when", "unless") and "then" in taken:
        return stuck.fault(
            _("A trigger's condition goes before `then`: `on ... when ... then ...`.")
        )
    if word in ("when", "unless") and {"when", "unless"} & set(taken):
        return stuck.fault(_("A rule has one condition. Join its parts with `and` or `and not`."))
    if word == "then" and stuck.first != "on":
        return stuck.fault(
            _(
                "Only a trigger has `then`. Begin with its event, as in `on capture when ... then ...`."
            )
        )
    if stuck.word(-1) == "and" and "then" in taken and _begins_action(word):
        return stuck.fault(_("Part a trigger's actions with a comma, not with `and`."), -1)
    if word == "one" and stuck.word(1) == "of":
        return stuck.fault(_("`one of` can only pick the cell of an action."))
    if word == "," and complete:
        return stuck.fault(
            _("A comma cannot stand here. Use `and` or `or`, a list in `[ ]`, or a new line.")
        )
    if word and complete and any(rule.split()[0] == word for rule in [*RULES, "let"]):
        before = stuck.text[: span(stuck.tokens[stuck.taken])[0]]
        if "\n" in before and not before.rpartition("\n")[2].strip():
            return stuck.fault(
                _("This line is indented, so it continues the rule above. Remove its indent.")
            )
    return None


def _begins_action(word: str) -> bool:
    return any(action.split()[0] == word for action in ACTIONS)


def _unbalanced_bracket(stuck: Stuck) -> SyntaxFault | None:
    still_open: list[int] = []
    for index, word in enumerate(stuck.words_taken):
        if word in _CLOSERS:
            still_open.append(index)
        elif word in _CLOSERS.values():
            still_open.pop()
    word = stuck.word()
    if not still_open and word in _CLOSERS.values():
        return stuck.fault(_("This {bracket} closes nothing. Remove it.", bracket=quoted(word)))
    if still_open and not stuck.wants_value and word in ("", "then", "when", ")", "]"):
        opener = stuck.words_taken[still_open[-1]]
        message = _(
            "This {opener} is never closed. Add {closer}.",
            opener=quoted(opener),
            closer=quoted(_CLOSERS[opener]),
        )
        return stuck.fault(message, still_open[-1] - stuck.taken)
    return None


def _incomplete_trigger(stuck: Stuck) -> SyntaxFault | None:
    if stuck.first != "on":
        return None
    word, expected = stuck.word(), stuck.expected_words
    if stuck.taken == 1:
        events = one_of(f"`{kind[3:]}`" for kind in RULES if kind.startswith("on "))
        message = _("After `on` comes an event: {events}.", events=events)
        return stuck.fault(message + did_you_mean(word, expected))
    if "then" in expected and (word in ("", ",") or _begins_action(word)):
        return stuck.fault(_("A trigger needs `then` and an action, as in `then remove placed`."))
    if "rotate" in expected:
        if word in _CHANGES:
            return stuck.fault(
                _(
                    "{word} is a rule of its own, not an action. In a trigger, use `award` for "
                    "points, or `add` to a counter that such a rule reads.",
                    word=quoted(word),
                )
            )
        actions = one_of(f"`{name}`" for name in ACTIONS if name not in ("may", "one of"))
        message = _("An action belongs here: {actions}.", actions=actions)
        return stuck.fault(message + did_you_mean(word, expected))
    verbs = [taken for taken in stuck.words_taken if taken in ("add", "award", "rotate", "give")]
    if verbs[-1:] == ["add"] and word == "to":
        return stuck.fault(_("Say how much of which counter, as in `add 1 rank to attacker`."))
    if verbs[-1:] == ["award"] and word in ("point", "points"):
        return stuck.fault(_("Leave out {word}.", word=quoted(word)))
    if verbs[-1:] == ["give"] and word in ("point", "points"):
        return stuck.fault(_("`give` hands over cards. For points, write `award 1 to player`."))
    return None


def _unexpected(stuck: Stuck) -> SyntaxFault:
    word, previous = stuck.word(), quoted(stuck.word(-1))
    if stuck.wants_value:
        message = _("A number, a name or a cell is missing after {word}.", word=previous)
        return stuck.fault(message)
    if stuck.expected == {"NAME"}:
        return stuck.fault(_("A name is missing after {word}.", word=previous))
    expected = stuck.expected_words
    required = sorted(expected - _CONTINUATIONS or expected)
    if END not in stuck.expected and required and not guess(word, expected & _CONTINUATIONS):
        choices = one_of(map(quoted, required))
        message = _("After {word} comes {choices}.", word=previous, choices=choices)
        return stuck.fault(message + (did_you_mean(word, required) if len(required) > 1 else ""))
    message = _("{word} cannot follow {previous}.", word=quoted(word), previous=previous)
    if hint := did_you_mean(word, expected):
        return stuck.fault(message + hint)
    if "when" in expected:
        return stuck.fault(f"{message} {_('A condition begins with `when`.')}")
    if "and" in expected:
        hint = _("Join them with a word such as `and` or `in`, or with a sign such as `>`.")
        return stuck.fault(f"{message} {hint}")
    return stuck.fault(f"{message} {_('The rule is complete without it.')}")


_DIAGNOSES: tuple[Callable[[Stuck], SyntaxFault | None], ...] = (
    _stray_sign,
    _run_together,
    _bad_beginning,
    _unsigned_change,
    _familiar_habit,
    _misplaced_word,
    _unbalanced_bracket,
    _incomplete_trigger,
)
