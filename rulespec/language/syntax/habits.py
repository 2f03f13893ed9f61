"""What designers bring from everyday speech and from other tools, each with its mend."""

from ...errors import Mend, quoted
from ...i18n import N_, _
from ..words.reserved import RESERVED_WORDS
from .grammar import ACTION_OPENERS, VALUE_WORDS
from .stuck import Stuck, SyntaxFault

_SIGNS = {
    "%": (N_("There is no `%`. For a remainder use `mod`, as in `mod(turn, 2)`."), None),
    "&": (N_("Write `and` in place of `&`."), "and"),
    "|": (N_("Write `or` in place of `|`."), "or"),
    "!": (N_("Write `not` in place of `!`, or `!=` for “is not”."), "not "),
    ";": (
        N_("Put each rule on a line of its own, with no `;`. Commas part a trigger's actions."),
        None,
    ),
    "{": (N_("Use round brackets to group, and square ones for a list."), None),
    '"': (N_("This text has no closing quote."), None),
    "'": (N_("This text has no closing quote."), None),
}
_TIE_BREAKS = ("tiebreak", "tiebreaker", "tie_break", "tie-break", "ties", "tie")
_SETS_NAMED = {
    "card": "cards", "cell": "board", "player": "players", "opponent": "opponents", "corner": "corners",
    "ally": "player.cards", "enemy": "opponents.cards", "capture": "captured",
}  # fmt: skip


def write(mend: str) -> str:
    return _("Write {mend} here.", mend=quoted(mend))


def unfinished_action(stuck: Stuck) -> SyntaxFault | None:
    """A `boost`, `push` or `steal` as it is said aloud."""
    verb = next((word for word in reversed(stuck.words_taken) if word in ACTION_OPENERS), "")
    word, previous, expected = stuck.word(), stuck.word(-1), stuck.expected_words
    if word == "card" and previous == "this":
        return stuck.fault(_("Leave out {word}.", word="`card`"), 0, "")
    if verb == "boost" and word == "+" and previous == "by":
        return stuck.fault(_("Leave out {word}.", word="`+`"), 0, Mend(*stuck.span(), ""))
    if verb == "boost" and "by" in expected and previous.isdigit() and stuck.word(-2) in ("+", "-"):
        mend = f"by {stuck.word(-2).strip('+')}{previous}"
        return stuck.fault(write(mend), -2, stuck.replacing(mend, -2, -1))
    if verb == "boost" and "by" in expected and word in ("", ","):
        return stuck.fault(
            _("Say by how much, as in `boost card by 1`."), -1, stuck.inserting(" by 1")
        )
    if verb == "push" and word in ("", ",") and ("toward" in expected or stuck.wants_value):
        message = _(
            "Say which cards and which way, as in `push cards next to card away from card` or `push cards toward south`."
        )
        return stuck.fault(message, -1)
    if verb == "steal" and "from" in expected and word in ("", ","):
        mend = " from one of opponents"
        return stuck.fault(
            _("Say from whom, as in {mend}.", mend=quoted(mend.strip())), -1, stuck.inserting(mend)
        )
    return None


def stray_sign(stuck: Stuck) -> SyntaxFault | None:
    sign = stuck.word()
    if sign == "/" and "/" in (stuck.word(-1), stuck.word(1)):
        first = -(stuck.word(-1) == "/")
        return stuck.fault(
            _("A comment starts with `#`."), first, stuck.replacing("#", first, first + 1)
        )
    if not sign or stuck.tokens[stuck.taken].type != "STRAY":
        return None
    if sign == "'" and stuck.word(1) == "s":
        mend = Mend(stuck.span()[0], stuck.span(2)[0], ".") if stuck.word(2) else None
        return stuck.fault(_("Read a property with a dot, as in `defender.allies`."), 0, mend)
    if sign == ":":
        if wanted := {"then", "do"} & stuck.expected_words:
            return stuck.fault(write(min(wanted)), 0, f" {min(wanted)}")
        return stuck.fault(
            _("A `:` belongs after a one-word label, as in `duel:`, or in a range such as `B2:D4`.")
        )
    if (
        sign == "%"
        and stuck.word(1).isalnum()
        and stuck.word(-1).isalnum()
        and stuck.word(-2) != "."
    ):
        remainder = stuck.replacing(f"mod({stuck.word(-1)}, {stuck.word(1)})", -1, 1)
        return stuck.fault(_(_SIGNS[sign][0]), 0, remainder)
    if sign in _SIGNS:
        message, word = _SIGNS[sign]
        return stuck.fault(
            _(message), 0, stuck.replacing(word, 0, int(stuck.word(1) == sign)) if word else None
        )
    shown = quoted(sign) if sign.isprintable() else f"U+{ord(sign):04X}"
    return stuck.fault(_("The sign {sign} has no meaning in a rule. Remove it.", sign=shown), 0, "")


def tie_break(stuck: Stuck) -> SyntaxFault | None:
    is_labelled = stuck.label in _TIE_BREAKS and stuck.first != "break"
    if not is_labelled and stuck.first not in _TIE_BREAKS:
        return None
    words = stuck.words[not is_labelled :]
    measures = [f"it.{word}" for word in words if word in ("captures", "hand", "seat", "score")]
    measure = [*measures, "count(it.cards in corners)" if "corners" in words else "it.captures"][0]
    if "it" in words:
        measure = stuck.written((not is_labelled) - stuck.taken).removeprefix("by ")
    elif {"least", "fewest", "lowest"} & set(words):
        measure = f"-{measure}"
    mend = Mend(
        (stuck.label_at if is_labelled else 0), stuck.span(10**9)[1], f"break ties by {measure}"
    )
    return SyntaxFault(
        mend.start, mend.end, _("To settle a tie, write {mend}.", mend=quoted(mend.text)), mend
    )


def silenced_cards(stuck: Stuck) -> SyntaxFault | None:
    if stuck.word(-1) != "silence" or not stuck.word() or stuck.taken > 2:
        return None
    is_related = stuck.word(1) in ("next", "diagonal", "in", "not") and stuck.word() in (
        "card",
        "cards",
    )
    condition = f"card {stuck.written(1)}" if is_related else f"card in ({stuck.written(0)})"
    rule = f"{('aura ' if {'this', 'aura'} & set(stuck.words) else '')}silence when {condition}"
    return stuck.fault(
        _("Say when a card is silenced: {mend}.", mend=quoted(rule)),
        0,
        stuck.replacing(rule, -stuck.taken, 10**9),
    )


def counting(stuck: Stuck) -> SyntaxFault | None:
    """`for each` and its relatives, with a noun where a set belongs."""
    at = next(
        (
            at
            for at in (0, -1, -2, -3)
            if stuck.word(at) in ("for", "per", "each")
            and stuck.word(at - 1) not in ("for", "once")
        ),
        None,
    )
    if at is None:
        return None
    last = at + 1 + (stuck.word(at + 1) in ("each", "every"))
    noun = stuck.word(last)
    is_loop = stuck.word(at - 1) in ("then", ",", "do", "")
    if noun.removesuffix("s") in ("row", "column") and (is_loop or noun in ("row", "column")):
        has_do = "do" in stuck.words[stuck.taken :]
        mend = f"for each lane in {noun.removesuffix('s')}s"
        message = _("To go through them in a trigger, write {mend}.", mend=f"`{mend} do`")
        fix = stuck.replacing(
            mend + (" do" if not has_do else ""), at, last + (stuck.word(last + 1) in (",", ":"))
        )
        return stuck.fault(message, at, fix if is_loop and stuck.first == "on" else None)
    if noun == "of" and not is_loop and at == 0:
        return stuck.fault(
            _(
                "`for each of` ends the amount of a rule or action, or stands inside `sum`, `min` or `max`."
            )
        )
    if (
        not noun
        or (at + stuck.taken == 0)
        or (is_loop and stuck.word(last + 1) == "in" and noun not in RESERVED_WORDS)
        or (noun == "of" and not is_loop)
    ):
        return None
    if is_loop:
        members = "" if noun == "of" else f" {_SETS_NAMED.get(noun, noun)}"
        message = _(
            "A loop gives each member a name, as in `for each c in cards next to card do remove c`."
        )
        return stuck.fault(message, at, stuck.replacing(f"for each c in{members}", at, last))
    mend = f"for each of {_SETS_NAMED.get(noun, noun)}"
    return stuck.fault(
        _("To count things, write {mend}.", mend=quoted(mend)), at, stuck.replacing(mend, at, last)
    )


def late_limit(stuck: Stuck) -> SyntaxFault | None:
    if stuck.word() != "once" or stuck.first != "on":
        return None
    has_period = stuck.word(1) in ("per", "a", "each") and stuck.word(2) in (
        "turn",
        "round",
        "match",
    )
    limit = f"once per {stuck.word(2) if has_period else 'turn'}"
    event_ends = next(
        (i for i, word in enumerate(stuck.words) if word in ("when", "unless", "then")), stuck.taken
    )
    head, rest = (
        stuck.written(-stuck.taken, event_ends - 1 - stuck.taken),
        stuck.written(event_ends - stuck.taken, -1),
    )
    if event_ends >= stuck.taken or "once" in stuck.words_taken:
        return None
    message = _("The limit comes straight after the event: {mend}.", mend=quoted(f"{head} {limit}"))
    return stuck.fault(
        message,
        0,
        stuck.replacing(f"{head} {limit} {rest}", -stuck.taken, (2 if has_period else 0)),
    )


def familiar_habit(stuck: Stuck) -> SyntaxFault | None:
    word, previous = stuck.word(), stuck.word(-1)
    whole = _("Numbers are whole, and are written without dots or commas.")
    if sign := {"=<": "<=", "=>": ">=", "<>": "!="}.get(previous + word):
        return stuck.fault(write(sign), -1, stuck.replacing(sign, -1, 0))
    if previous in ("the", "a", "an") and not stuck.wants_value:
        return stuck.fault(_("Leave out {word}.", word=quoted(previous)), -1, "")
    if word.isdigit() and previous in (".", ",") and stuck.word(-2).isdigit():
        return stuck.fault(whole, -1)
    if word == "," and previous.isdigit() and stuck.word(1).isdigit():
        return stuck.fault(whole)
    if previous == "." and not word:
        return stuck.fault(_("Remove the full stop, or name a property after it."), -1, "")
    if word in ("on", "at") and "in" in stuck.expected_words and stuck.word(1) != "random":
        return stuck.fault(write("in"), 0, "in")
    if word == "of" and (previous in VALUE_WORDS or stuck.word(1) == "match"):
        mend = f"{stuck.word(1) or 'card'}.{previous}"
        return stuck.fault(
            _("Read a property with a dot: {mend}.", mend=quoted(mend)),
            0,
            stuck.replacing(mend, -1, 1),
        )
    if previous == "=" and word in ("<", ">", "<=", ">="):
        return stuck.fault(_("Leave out {word}.", word="`is`"), -1, "")
    if (
        word in ("card", "cards", "point", "points")
        and previous.isdigit()
        and stuck.word(-2) in ("draw", "discard", "steal", "award", "+", "-")
    ):
        return stuck.fault(_("Leave out {word}.", word=quoted(word)), 0, "")
    return None
