"""What happens in a match, as values that can also say it in words."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..content.models import Card, Destiny, color_name
from ..i18n import N_, _, all_of, current_language, ngettext
from ..language.ruleset import Rule
from .core.state import Position


def rule_source(rule: Rule) -> str:
    """Where a rule comes from, such as "High Ground, line 1"."""
    layer = rule.origin.layer.name(current_language())
    return _("{layer}, line {line}", layer=layer, line=rule.origin.line)


@dataclass(frozen=True)
class Strength:
    """One side of a duel: the printed number, and what each rule added to it."""

    printed: int
    changes: tuple[tuple[Rule, int], ...]
    total: int

    def __str__(self) -> str:
        changes = [
            _(
                "{sign} {amount} from {source},",
                sign="+" if amount > 0 else "−",
                amount=abs(amount),
                source=rule_source(rule),
            )
            for rule, amount in self.changes
        ]
        return " ".join([str(self.printed), *changes])


@dataclass(frozen=True)
class Duel:
    attacker: str
    defender: str
    direction: str
    attack: Strength
    defense: Strength

    @property
    def sums(self) -> str:
        """Such as "5 + 2 from High Ground, line 1, against 6"."""
        return _("{attack} against {defense}", attack=self.attack, defense=self.defense).rstrip(",")


_TEMPLATES = {
    "draft": N_("{player} removes {destiny}"),
    "destiny": N_("The destiny is {destiny}, on {cell}"),
    "place": N_("{player} plays {card} on {cell}"),
    "capture": N_("{cell} captures {other}, {attack} against {defense}"),
    "hold": N_("{cell} does not capture {other}, {attack} against {defense}"),
    "protect": N_("{other} is protected from {cell}, {attack} against {defense}"),
    "cascade": N_("{cell} attacks in its turn"),
    "face": N_("{cell} turns, with {color} to the arrow"),
    "rotate": N_("{cell} is turned, with {color} to the arrow"),
    "give": N_("{cell} goes to {player}"),
    "neutralize": N_("{cell} now belongs to nobody"),
    "remove": N_("{cell} leaves the match"),
    "move": N_("{cell} moves to {other}"),
    "swap": N_("{cell} and {other} change places"),
    "add": N_("{cell} gets {amount:+} {counter}"),
    "award match": N_("{player} is awarded the match"),
    "play again": N_("{player} plays again"),
    "pass hands": N_("Every hand goes to the next player"),
}


@dataclass(frozen=True)
class Event:
    """Something that happened. `str(event)` says it in words, and `rule` is the rule behind it."""

    kind: str
    rule: Rule | None = field(default=None, repr=False)
    player: str | None = None
    cell: str = ""
    other: str = ""  # a second cell, such as the defender's
    card: Card | None = field(default=None, repr=False)
    color: str = ""
    amount: int = 0
    counter: str = ""
    wave: int = 0
    duel: Duel | None = field(default=None, repr=False)
    destiny: Destiny | None = field(default=None, repr=False)
    winners: tuple[str, ...] = ()
    # The board just after it. The duels of one wave share theirs.
    _after: Position | None = field(default=None, repr=False, compare=False)

    @property
    def reason(self) -> str:
        """The rule behind it and where that rule stands, or nothing if no rule made it happen."""
        return f"{rule_source(self.rule)}: {self.rule.origin.text}" if self.rule else ""

    def __str__(self) -> str:
        player = color_name(self.player).capitalize() if self.player else ""
        if self.kind == "end":
            names = all_of(color_name(winner).capitalize() for winner in self.winners)
            return ngettext("{names} wins", "{names} finish level", len(self.winners), names=names)
        if self.kind == "team end":
            names = all_of(color_name(winner).capitalize() for winner in self.winners)
            return _("{names} win together", names=names)
        if self.kind == "award" and self.amount < 0:
            return ngettext(
                "{player} loses {count} point",
                "{player} loses {count} points",
                -self.amount,
                player=player,
            )
        if self.kind == "award":
            return ngettext(
                "{player} gains {count} point",
                "{player} gains {count} points",
                self.amount,
                player=player,
            )
        return _(
            _TEMPLATES[self.kind],
            player=player,
            cell=self.cell,
            other=self.other,
            card=self.card and self.card.name,
            destiny=self.destiny and self.destiny.name,
            color=self.color and color_name(self.color),
            amount=self.amount,
            counter=self.counter,
            attack=self.duel and self.duel.attack.total,
            defense=self.duel and self.duel.defense.total,
        )
