"""Says, in a designer's words, why a statement could not be read."""

from __future__ import annotations

from collections.abc import Callable

from ...errors import Mend, quoted
from ...i18n import _, one_of
from ..types import Type
from ..words.actions import ACTIONS, MODIFIERS
from ..words.guesses import guess
from ..words.names import NAMES
from ..words.reserved import RESERVED_WORDS
from ..words.rules import RULES
from .grammar import ACTION_OPENERS, known_words
from .habits import (
    counting,
    familiar_habit,
    late_limit,
    silenced_cards,
    stray_sign,
    tie_break,
    unfinished_action,
    write,
)
from .lexer import span
from .stuck import END, Stuck, SyntaxFault

_CHANGES = ("value", "attack", "defense", "score")
_CLOSERS = {"(": ")", "[": "]"}
_CONTINUATIONS = {
    "+",
    "-",
    "*",
    "/",
    ".",
    "(",
    "in",
    "not",
    "next",
    "diagonal",
    "and",
    "or",
    "where",
}


def explain(stuck: Stuck) -> SyntaxFault:
    if not stuck.tokens:
        message = _("The label {label} needs a rule after it.", label=quoted(stuck.label))
        return SyntaxFault(-1, 0, message)
    for diagnosis in _DIAGNOSES:
        if fault := diagnosis(stuck):
            return fault
    return _unexpected(stuck)


def _run_together(stuck: Stuck) -> SyntaxFault | None:
    word = stuck.word()
    for start in sorted(stuck.expected_words) if word else ():
        rest = word.removeprefix(start).lstrip("_")
        if start.isalpha() and word not in known_words() and rest in known_words():
            return stuck.fault(
                _("A space is missing: write {mend}.", mend=f"`{start} {rest}`"),
                0,
                f"{start} {rest}",
            )
    return None


def _bad_beginning(stuck: Stuck) -> SyntaxFault | None:
    if stuck.words_taken not in ([], ["aura"]) or not stuck.word():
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
        return stuck.fault(
            _("Write each rule on its own line, with no `-` in front."),
            0,
            Mend(stuck.span()[0], stuck.span(1)[0], ""),
        )
    if word in ACTION_OPENERS | {"for"} and stuck.word(1) not in ("=", "be"):
        action = next((a for a in ACTIONS.values() if a.parts[0] == word), MODIFIERS["for each"])
        example = next(line for line in action.example.splitlines() if f" {word} " in f"{line} ")
        message = _(
            "{word} is an action, so say when it happens, as in {example}.",
            word=quoted(word),
            example=f"`{example}`",
        )
        return stuck.fault(message, 0, f"on place then {word}")
    if stuck.word(1) in ("=", "be") and word not in RESERVED_WORDS:
        mend = f"let {word} be {stuck.written(2)}"
        return stuck.fault(
            _("To give something a name, write {mend}.", mend=quoted(mend)),
            0,
            stuck.replacing(f"let {word} be", 0, 1),
        )
    return stuck.guessing(
        _("A rule cannot begin with {word}.", word=quoted(word)),
        {*stuck.expected_words, "drop"},
        _(
            "Begin with what it does, such as `capture`, `protect`, `attack`, `score` or `on place`."
        ),
    )


def _unsigned_change(stuck: Stuck) -> SyntaxFault | None:
    if stuck.first not in _CHANGES:
        return None
    taken = stuck.taken - (stuck.words[0] == "aura")
    if taken == 2 and stuck.word() in ("=", "+"):
        change = f"{stuck.word(-1)}{stuck.word(1) or 1}"
        return stuck.fault(
            _("Write a change, such as {mend}.", mend=f"`{stuck.first} {change}`"),
            0,
            "" if stuck.word(1) else "1",
        )
    if taken != 1:
        return None
    if stuck.word() in ("<", ">", "<=", ">="):
        message = _(
            "This is only a condition. Say what it does, as in `capture when attack > defense`."
        )
        return stuck.fault(message, 0, stuck.replacing(f"capture when {stuck.first}", -1))
    if stuck.word() == "*":
        return stuck.fault(
            _("A change adds or subtracts. To double a number, add it again: `attack + number`.")
        )
    amount = next((word for word in (stuck.word(), stuck.word(1)) if word.isdigit()), "1")
    mend = (
        stuck.replacing("+")
        if stuck.word() == "="
        else stuck.inserting(" +" if stuck.word() not in ("", "when", "unless") else " +1")
    )
    return stuck.fault(
        _("Write a change, such as {mend}.", mend=f"`{stuck.first} +{amount[:7]}`"), 0, mend
    )


def _misplaced_word(stuck: Stuck) -> SyntaxFault | None:
    word, taken = stuck.word(), stuck.words_taken
    complete = END in stuck.expected
    comparisons = [token for token in stuck.tokens[: stuck.taken] if token.type == "COMPARE"]
    if word and stuck.tokens[stuck.taken].type == "COMPARE":
        if stuck.first == "let" and stuck.taken == 2:
            return stuck.fault(write("be"), 0, "be")
        if comparisons and not stuck.wants_value:
            return stuck.fault(
                _("Compare two things at a time, as in `1 < attack and attack < 5`.")
            )
    if word in ("when", "unless") and "then" in taken and "do" not in stuck.expected_words:
        return stuck.fault(
            _("A trigger's condition goes before `then`: `on ... when ... then ...`.")
        )
    if word in ("when", "unless") and {"when", "unless"} & set(taken):
        return stuck.fault(
            _("A rule has one condition. Join its parts with `and` or `and not`."),
            0,
            "and" if word == "when" else "and not",
        )
    if word == "then" and stuck.first != "on":
        return stuck.fault(
            _(
                "Only a trigger has `then`. Begin with its event, as in `on capture when ... then ...`."
            )
        )
    for at in (0, -1, -2):
        if stuck.word(at) == "and" and "then" in taken and stuck.word(at + 1) in ACTION_OPENERS:
            mend = Mend(stuck.span(at - 1)[1], stuck.span(at)[1], ",")
            return stuck.fault(
                _("Part a trigger's actions with a comma, not with `and`."), at, mend
            )
    if word == "at" and stuck.word(1) == "random":
        return stuck.fault(
            _("`at random` follows a `one of`, as in `remove one of cards at random`.")
        )
    if word == "one" and stuck.word(1) == "of":
        return stuck.fault(_("`one of` can only pick the cell or the player of an action."))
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


def _unbalanced_bracket(stuck: Stuck) -> SyntaxFault | None:
    still_open: list[int] = []
    for index, word in enumerate(stuck.words_taken):
        if word in _CLOSERS:
            still_open.append(index)
        elif word in _CLOSERS.values():
            still_open.pop()
    word = stuck.word()
    if not still_open and word in _CLOSERS.values():
        return stuck.fault(
            _("This {bracket} closes nothing. Remove it.", bracket=quoted(word)), 0, ""
        )
    if still_open and not stuck.wants_value and word in ("", "then", "when", ")", "]"):
        opener = stuck.words_taken[still_open[-1]]
        message = _(
            "This {opener} is never closed. Add {closer}.",
            opener=quoted(opener),
            closer=quoted(_CLOSERS[opener]),
        )
        return stuck.fault(message, still_open[-1] - stuck.taken, stuck.inserting(_CLOSERS[opener]))
    return None


def _incomplete_trigger(stuck: Stuck) -> SyntaxFault | None:
    if stuck.first != "on":
        return None
    word, expected = stuck.word(), stuck.expected_words
    if stuck.words_taken in (["on"], ["aura", "on"]):
        events = one_of(f"`{kind[3:]}`" for kind in RULES if kind.startswith("on "))
        return stuck.guessing(_("After `on` comes an event: {events}.", events=events), expected)
    if "then" in expected and (word in ("", ",") or word in ACTION_OPENERS):
        mend = (
            stuck.replacing(" then") if word == "," else stuck.inserting(" then") if word else None
        )
        return stuck.fault(
            _("A trigger needs `then` and an action, as in `then remove placed`."), 0, mend
        )
    if "do" in expected and word in {",", "then", *ACTION_OPENERS}:
        mend = (
            stuck.inserting(" do")
            if word in ACTION_OPENERS
            else stuck.replacing(" do" if word == "," else "do")
        )
        return stuck.fault(write("do"), 0, mend)
    if "rotate" in expected:
        return _missing_action(stuck)
    verbs = [taken for taken in stuck.words_taken if taken in ACTION_OPENERS]
    if verbs[-1:] == ["add"] and word == "to":
        return stuck.fault(_("Say how much of which counter, as in `add 1 rank to attacker`."))
    if verbs[-1:] == ["give"] and word in ("point", "points"):
        return stuck.fault(_("`give` hands over cards. For points, write `award 1 to player`."))
    if verbs[-1:] == ["choose"] and expected == {"one"}:
        return stuck.fault(write("choose one of"), 0, stuck.inserting(" one of"))
    return None


def _missing_action(stuck: Stuck) -> SyntaxFault:
    word, verb = stuck.word(), stuck.word(1).removesuffix("s")
    if word in _CHANGES:
        return stuck.fault(
            _(
                "{word} is a rule of its own, not an action. In a trigger, use `award` for "
                "points, or `add` to a counter that such a rule reads.",
                word=quoted(word),
            )
        )
    if word in NAMES and NAMES[word].type in (Type.PLAYER, Type.PLAYERS) and verb in ACTION_OPENERS:
        return stuck.fault(
            write(f"{word} must {verb}"), 0, stuck.replacing(f"{word} must {verb}", 0, 1)
        )
    return stuck.guessing(
        _("An action belongs here: {actions}.", actions=one_of(f"`{name}`" for name in ACTIONS)),
        ACTION_OPENERS | {"may"},
    )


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
        return stuck.guessing(message, required if len(required) > 1 else ())
    message = _("{word} cannot follow {previous}.", word=quoted(word), previous=previous)
    if guess(word, expected):
        return stuck.guessing(message, expected)
    if "when" in expected:
        return stuck.fault(f"{message} {_('A condition begins with `when`.')}")
    if "and" in expected:
        hint = _("Join them with a word such as `and` or `in`, or with a sign such as `>`.")
        return stuck.fault(f"{message} {hint}")
    return stuck.fault(f"{message} {_('The rule is complete without it.')}")


_DIAGNOSES: tuple[Callable[[Stuck], SyntaxFault | None], ...] = (
    tie_break,
    stray_sign,
    _run_together,
    silenced_cards,
    counting,
    late_limit,
    _bad_beginning,
    _unsigned_change,
    familiar_habit,
    unfinished_action,
    _misplaced_word,
    _unbalanced_bracket,
    _incomplete_trigger,
)
