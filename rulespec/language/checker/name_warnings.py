"""Users' names that are legal, and that do not work as their author expects."""

from collections.abc import Iterable, Iterator, Sequence

from ...errors import Mend, Mistake, quoted
from ...i18n import _
from ..ruleset import Counter, Rule
from ..syntax.parser import Syntax
from ..types import Type
from ..words.portuguese import bare
from ..words.properties import PROPERTIES
from ..words.rules import RULES
from .scope import Definition, Scope


def check_accents(name: Syntax, scope: Scope) -> None:
    typed = scope.origin(name).text.lower()
    for other in (*scope.definitions, *scope.counters):
        is_respelt = scope.glossary.name("word", other, scope.reading.line.language) == typed
        if other != typed and bare(other) == bare(typed) and not is_respelt:
            message = _(
                "{name} and {other} differ only in their accents, so a Portuguese line may take one for the other. Rename one.",
                name=quoted(typed),
                other=quoted(other),
            )
            scope.warn(name, message)
            return


def check_rolled_names(rolls: Sequence[tuple[Definition, str | None]]) -> Iterator[Mistake]:
    """`rolls` has each use of a name that stands for dice, with the kind of rule that it is in."""
    for definition in dict.fromkeys(used for used, _kind in rolls):
        kinds = [kind for used, kind in rolls if used is definition]
        if len(kinds) > 1 or (kinds[0] and RULES[kinds[0]].runs == "duel"):
            yield _rolled_again(definition)


def _rolled_again(definition: Definition) -> Mistake:
    scope, name = definition.scope, definition.scope.text(definition.name)
    assert definition.body
    event = "on place" if scope.layer.kind == "card" else "on start"
    lines = [
        f"counter {name} on match",
        f"{event} then set {name} of match to {scope.text(definition.body)}",
        f"let {name} be match.{name}",
    ]
    message = _(
        "{name} is rolled again at every use. To roll once, keep the roll in a counter: {mend}.",
        name=quoted(name),
        mend=quoted(lines[0]),
    )
    mend = Mend(scope.reading.line.start, scope.reading.line.end, "\n".join(lines))
    return scope.origin(definition.name).mistake(message, mend, is_warning=True)


def check_hiding_counters(counters: Iterable[Counter], rules: Sequence[Rule]) -> Iterator[Mistake]:
    """A counter that hides the property which an action of the same name changes."""
    verbs = {action.verb for rule in rules for action in rule.actions}
    for counter in counters:
        for word in PROPERTIES[Type.CELL].values():
            is_hiding = bare(counter.name) in (word.name, *bare(str(word.pt)).split("/"))
            if is_hiding and word.name in verbs and counter.holders in ("cards", "cells"):
                message = _(
                    "{read} is this counter, and not what the action {action} gives. Rename the counter.",
                    read=quoted(f"card.{counter.name}"),
                    action=quoted(word.name),
                )
                yield counter.origin.mistake(message, is_warning=True)
