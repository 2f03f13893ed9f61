"""Whether a rule is meant for a count of players."""

from ..language.tree import Call, Compare, Expression, Logic, Name, Not, Number

_PLAYERS = Call("count", (Name("players"),))


def may_hold(condition: Expression | None, players: int) -> bool:
    return _holds(condition, players) is not False


def _holds(condition: Expression | None, players: int) -> bool | None:
    """None if it depends on more than the count of players."""
    match condition:
        case Compare(left, "=" | "!=" as sign, Number(count)) if left == _PLAYERS:
            return (count == players) == (sign == "=")
        case Not(inner):
            holds = _holds(inner, players)
            return None if holds is None else not holds
        case Logic(word, parts):
            found, deciding = [_holds(part, players) for part in parts], word == "or"
            if deciding in found:
                return deciding
            return None if None in found else not deciding
    return None
