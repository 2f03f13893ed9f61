"""Says, in a designer's words, why a name or a value does not belong where it stands."""

from ...errors import quoted
from ...i18n import N_, _, all_of
from ..ruleset import Expression, Type
from ..vocabulary import FUNCTIONS, NAMES, PROPERTIES, RULES, Word
from ..words.guesses import did_you_mean
from .scope import Scope

TYPE_NAMES = {
    Type.NUMBER: N_("a number"),
    Type.TRUTH: N_("a condition"),
    Type.TEXT: N_("a text"),
    Type.DIRECTION: N_("a direction"),
    Type.PLAYER: N_("a player"),
    Type.CELL: N_("a card or cell"),
    Type.DUEL: N_("a duel"),
    Type.PLAYERS: N_("a set of players"),
    Type.CELLS: N_("a set of cards or cells"),
    Type.DUELS: N_("a set of duels"),
    Type.NUMBERS: N_("a list of numbers"),
    Type.LIST: N_("a bracketed list"),
}
_COLORS = ("blue", "red", "green", "yellow", "azul", "vermelho", "verde", "amarelo")


def wrong_type(text: str, found: Expression, wanted: Type) -> str:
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
        return f"{message} {_('Try {mend}.', mend=quoted(mend))}"
    if (found.type, wanted) == (Type.TRUTH, Type.NUMBER):
        return f"{message} {_('A condition begins with `when`.')}"
    return message


def unknown_name(word: str, scope: Scope) -> str:
    name = quoted(word)
    if word in scope.declared_later:
        return _("{name} is used before the line that declares it. Move that line up.", name=name)
    if word in FUNCTIONS:
        usage = quoted(FUNCTIONS[word].usage)
        return _("{name} needs parentheses, as in {usage}.", name=name, usage=usage)
    if word in scope.counters or any(word in PROPERTIES[of] for of in (Type.CELL, Type.PLAYER)):
        holder = "player" if word in PROPERTIES[Type.PLAYER] else usual_card(scope.kind)
        return _("Say whose {name} it is, as in {mend}.", name=name, mend=f"`{holder}.{word}`")
    if word in _COLORS:
        return _(
            "Rules do not name colours. Use `player` for the mover, or a seat, as in "
            "`card.owner.seat = 1`."
        )
    return _("{name} is not a word of the language.", name=name) + did_you_mean(
        word, visible_names(scope)
    )


def visible_names(scope: Scope) -> list[str]:
    builtin = [name for name, entry in NAMES.items() if entry.exists_in(scope.kind)]
    return [*builtin, *scope.definitions, *FUNCTIONS]


def usual_card(kind: str | None) -> str:
    """The card that a rule of this kind is most often about."""
    return next(name for name in ("card", "defender", "placed") if NAMES[name].exists_in(kind))


def name_out_of_place(entry: Word, kind: str) -> str:
    name, rule = quoted(entry.name), quoted(kind)
    in_duel = NAMES["attacker"].exists_in(kind)
    if entry.name in ("attack", "defense") and in_duel:
        return _(
            "{name} is still being worked out in {rule} rules. Use {mend}, the number before "
            "these changes.",
            name=name,
            rule=rule,
            mend=f"`base_{entry.name}`",
        )
    if entry.name in ("attacker", "defender"):
        return _(
            "{rule} rules have no duel, so there is no {name}. Use {mend}.",
            rule=rule,
            name=name,
            mend=f"`{usual_card(kind)}`",
        )
    if entry.name in ("card", "number") and in_duel:
        mends = "`attacker`, `defender`" if entry.name == "card" else "`attack`, `defense`"
        return _(
            "A duel has two cards, so {name} is unclear. Use one of {mends}.",
            name=name,
            mends=mends,
        )
    if entry.exists_in("on start"):
        return _(
            "{rule} rules hold whoever is moving, so they cannot use {name}. Use `card` and "
            "`card.owner`, or write an `attack` rule or a trigger.",
            rule=rule,
            name=name,
        )
    return _(
        "{name} does not exist in {rule} rules, only in {kinds}.",
        name=name,
        rule=rule,
        kinds=all_of(quoted(other) for other in RULES if entry.exists_in(other)),
    )


def unknown_property(text: str, holder: Type, word: str, scope: Scope) -> str:
    if holder == Type.CELL and word in scope.declared_later:
        return unknown_name(word, scope)
    known = [*PROPERTIES[holder], *(scope.counters if holder == Type.CELL else ())]
    message = _("{text} has no {name}.", text=quoted(text), name=quoted(word))
    if holder == Type.CELL and word in ("attack", "defense", "number", "side"):
        return f"{message} {_('Write {mend} here.', mend=quoted(word))}"
    for own, other, bridge in (
        (Type.CELL, Type.PLAYER, "owner"),
        (Type.DUEL, Type.CELL, "defender"),
    ):
        if holder == own and word in PROPERTIES[other]:
            return f"{message} {_('Try {mend}.', mend=quoted(f'{text}.{bridge}.{word}'))}"
    return message + (
        did_you_mean(word, known) or " " + _("It has {names}.", names=all_of(map(quoted, known)))
    )
