"""Says, in a designer's words, why a name or a value does not belong where it stands."""

from ...errors import quoted
from ...i18n import N_, _, all_of
from ..tree import Cell, Expression
from ..types import Type
from ..words.functions import FUNCTIONS
from ..words.guesses import with_guess
from ..words.names import NAMES
from ..words.properties import PROPERTIES
from ..words.rules import RULES
from ..words.word import Has, Word
from .scope import Scope

TYPE_NAMES = {
    Type.NUMBER: N_("a number"),
    Type.TRUTH: N_("a condition"),
    Type.TEXT: N_("a text"),
    Type.DIRECTION: N_("a direction"),
    Type.PLAYER: N_("a player"),
    Type.CELL: N_("a card or cell"),
    Type.DUEL: N_("a duel"),
    Type.MATCH: N_("the match"),
    Type.PLAYERS: N_("a set of players"),
    Type.CELLS: N_("a set of cards or cells"),
    Type.DUELS: N_("a set of duels"),
    Type.LINES: N_("only for a `for each`"),
    Type.NUMBERS: N_("a list of numbers"),
    Type.LIST: N_("a bracketed list"),
}
_COLORS = ("blue", "red", "green", "yellow", "azul", "vermelho", "verde", "amarelo")


# A message, and the text that would mend the marked part if one is known.
Advice = tuple[str, str | None]


def trying(message: str, mend: str) -> Advice:
    return f"{message} {_('Try {mend}.', mend=quoted(mend))}", None if "..." in mend else mend


def wrong_type(text: str, found: Expression, wanted: Type) -> Advice:
    if isinstance(found, Cell) and found.name[0] == "D" and wanted == Type.NUMBER:
        die = f"1{found.name.lower()}"
        return _(
            "{cell} is a cell. A die is {mend}.", cell=quoted(found.name), mend=quoted(die)
        ), die
    message = _(
        "{text} is {found}, but {wanted} belongs here.",
        text=quoted(text),
        found=_(TYPE_NAMES[found.type]),
        wanted=_(TYPE_NAMES[wanted]),
    )
    simple = text if " " not in text else f"({text})"
    mends = {
        (Type.NUMBER, Type.TRUTH): f"{text} > 0",
        (Type.TEXT, Type.TRUTH): f'{text} = "..."',
        (Type.CELL, Type.TRUTH): f"{text} in corners",
        (Type.CELLS, Type.TRUTH): f"any({text})",
        (Type.DUELS, Type.TRUTH): f"any({text})",
        (Type.PLAYERS, Type.TRUTH): f"any({text})",
        (Type.CELLS, Type.NUMBER): f"count({text})",
        (Type.DUELS, Type.NUMBER): f"count({text})",
        (Type.PLAYERS, Type.NUMBER): f"count({text})",
        (Type.NUMBERS, Type.NUMBER): f"sum({text})",
        (Type.PLAYER, Type.NUMBER): f"{simple}.score",
        (Type.CELL, Type.NUMBER): {"attacker": "attack", "defender": "defense"}.get(
            text, f"{simple}.total"
        ),
        (Type.CELL, Type.PLAYER): f"{simple}.owner",
        (Type.CELL, Type.PLAYERS): f"{simple}.owner",
        (Type.PLAYER, Type.CELLS): f"{simple}.cards",
        (Type.PLAYERS, Type.CELLS): f"{simple}.cards",
        (Type.PLAYERS, Type.PLAYER): "player.left",
    }
    if mend := mends.get((found.type, wanted)):
        return trying(message, mend)
    if (found.type, wanted) == (Type.TRUTH, Type.NUMBER):
        return f"{message} {_('A condition begins with `when`.')}", None
    return message, None


def unknown_name(word: str, scope: Scope) -> Advice:
    name = quoted(word)
    if word in scope.declared_later and word not in scope.counters:
        return _(
            "{name} is used before the line that declares it. Move that line up.", name=name
        ), None
    examples = {Type.PLAYER: "player", Type.CELL: usual_card(scope), Type.MATCH: "match"}
    for holder, example in examples.items():
        if word in PROPERTIES.get(holder, ()) or word in scope.counters_on(holder):
            mend = f"{'it' if scope.setting.it == holder else example}.{word}"
            return _("Say whose {name} it is, as in {mend}.", name=name, mend=quoted(mend)), mend
    if word in FUNCTIONS:
        return _(
            "{name} needs parentheses, as in {usage}.",
            name=name,
            usage=quoted(FUNCTIONS[word].usage),
        ), None
    if word in _COLORS:
        return _(
            "Rules do not name colours. Use `player` for the mover, or a seat, as in `card.owner.seat = 1`."
        ), None
    if word in ("die", "dice", "roll", "random"):
        return trying(_("{name} is not a word of the language.", name=name), "1d6")
    return with_guess(
        _("{name} is not a word of the language.", name=name), word, visible_names(scope)
    )


def visible_names(scope: Scope) -> list[str]:
    builtin = [
        name
        for name, entry in NAMES.items()
        if scope.setting.offers(entry.needs)
        and (not entry.is_for_a_card or scope.layer.kind == "card")
    ]
    return [*builtin, *scope.definitions, *scope.loops, *FUNCTIONS]


def usual_card(scope: Scope) -> str:
    """The card that a rule of this kind is most often about."""
    offered = (
        name for name in ("card", "defender", "placed") if scope.setting.offers(NAMES[name].needs)
    )
    return "this" if scope.layer.kind == "card" else next(offered, "destiny")


def name_out_of_place(entry: Word, kind: str, scope: Scope) -> Advice:
    name, rule, in_duel = quoted(entry.name), quoted(kind), Has.DUEL in RULES[kind].has
    if entry.needs == Has.TOTALS and in_duel:
        mend = f"base_{entry.name}"
        return _(
            "{name} is still being worked out in {rule} rules. Use {mend}, the number before these changes.",
            name=name,
            rule=rule,
            mend=quoted(mend),
        ), mend
    if RULES[kind].is_by_player:
        return _(
            "{rule} is about each player, called `it`, so there is no {name}.", rule=rule, name=name
        ), "it" if entry.name == "player" and scope.setting.it else None
    if entry.name in ("attacker", "defender"):
        mend = usual_card(scope)
        return _(
            "{rule} rules have no duel, so there is no {name}. Use {mend}.",
            rule=rule,
            name=name,
            mend=quoted(mend),
        ), mend
    if entry.name in ("card", "number") and in_duel:
        mends = "`attacker`, `defender`" if entry.name == "card" else "`attack`, `defense`"
        return _(
            "A duel has two cards, so {name} is unclear. Use one of {mends}.",
            name=name,
            mends=mends,
        ), None
    if entry.needs == Has.MOVER:
        return _(
            "{rule} rules hold whoever is moving, so they cannot use {name}. Use `card` and "
            "`card.owner`, or write an `attack` rule or a trigger.",
            rule=rule,
            name=name,
        ), "card.owner" if entry.name == "player" else None
    if entry.needs == Has.ACTIONS:
        return _("{name} exists only after a trigger's `then`.", name=name), None
    return _(
        "{name} does not exist in {rule} rules, only in {kinds}.",
        name=name,
        rule=rule,
        kinds=kinds_with(entry.needs),
    ), None


def kinds_with(needs: Has) -> str:
    return all_of(quoted(name) for name, word in RULES.items() if needs in word.has)


def unknown_property(text: str, holder: Type, word: str, scope: Scope) -> Advice:
    """The mend takes the place of the property's name."""
    if word in scope.declared_later and word not in scope.counters:
        return unknown_name(word, scope)
    known = [*PROPERTIES.get(holder, ()), *scope.counters_on(holder)]
    message = _("{text} has no {name}.", text=quoted(text), name=quoted(word))
    if word in scope.counters_on(Type.MATCH):
        return trying(message, f"match.{word}")[0], None
    if not known:
        advice = _("Declare it on a line above: {mend}.", mend=quoted(f"counter {word} on match"))
        return f"{message} {advice}", None
    if holder == Type.CELL and word in ("attack", "defense", "number", "side"):
        return f"{message} {_('Write {mend} here.', mend=quoted(word))}", None
    for own, other, bridge in (
        (Type.CELL, Type.PLAYER, "owner"),
        (Type.DUEL, Type.CELL, "defender"),
    ):
        if (
            holder == own
            and word in (*PROPERTIES[other], *scope.counters_on(other))
            and word != "captures"
        ):
            return trying(message, f"{text}.{bridge}.{word}")[0], f"{bridge}.{word}"
    told, meant = with_guess(message, word, known)
    return (
        told if meant else f"{message} {_('It has {names}.', names=all_of(map(quoted, known)))}",
        meant,
    )
