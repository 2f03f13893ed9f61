"""What happens in a match, as values that can also say it in words."""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace

from ..content.models import Card, Destiny, color_name
from ..i18n import N_, _, all_of, current_language, ngettext
from ..language.ruleset import Rule
from ..language.words.actions import ACTIONS
from .core.codes import NO_PIECE
from .core.state import Position


def rule_source(rule: Rule | None) -> str:
    """Where a rule comes from, such as "High Ground, line 1". With none, it is a secret."""
    if rule is None:
        return _("a face-down card")
    layer = rule.origin.layer.name(current_language())
    return layer if rule.card else _("{layer}, line {line}", layer=layer, line=rule.origin.line)


def rule_holder(rule: Rule | None) -> str:
    """The card, destiny or game that a rule is on, as players know it."""
    return rule.origin.layer.name(current_language()) if rule else _("a face-down card")


@dataclass(frozen=True)
class Change:
    """A rule's share in a number or, with no amount, in an outcome."""

    rule: Rule | None
    amount: int = 0
    bearer: str = ""  # the cell of the card whose rule it is
    piece: int = NO_PIECE

    def without(self, unseen: Container[int]) -> Change:
        return Change(None, self.amount) if self.piece in unseen else self


@dataclass(frozen=True)
class Strength:
    """One side of a duel: the printed number, and what its boost and each rule added to it."""

    printed: int
    changes: tuple[Change, ...]
    total: int
    boost: int = 0

    def __str__(self) -> str:
        return self.told(rule_source)

    def told(self, name_of: Callable[[Rule | None], str]) -> str:
        added = [(change.amount, name_of(change.rule)) for change in self.changes]
        if self.boost:
            added.insert(0, (self.boost, _("its boost")))
        changes = [
            _(
                "{sign} {amount} from {source},",
                sign="+" if amount > 0 else "−",
                amount=abs(amount),
                source=source,
            )
            for amount, source in added
        ]
        return " ".join([str(self.printed), *changes])

    def without(self, unseen: Container[int]) -> Strength:
        return replace(self, changes=tuple(change.without(unseen) for change in self.changes))


@dataclass(frozen=True)
class Duel:
    attacker: str
    defender: str
    direction: str
    attack: Strength
    defense: Strength

    @property
    def has_sums(self) -> bool:
        return any(side.changes or side.boost for side in (self.attack, self.defense))

    @property
    def sums(self) -> str:
        """Such as "5 + 2 from High Ground, line 1, against 6"."""
        return self.told(rule_source)

    def told(self, name_of: Callable[[Rule | None], str]) -> str:
        attack, defense = self.attack.told(name_of), self.defense.told(name_of)
        return _("{attack} against {defense}", attack=attack, defense=defense).rstrip(",")


# Those of actions are in their declarations.
_TEMPLATES = {
    "draft": N_("{player} removes {destiny}"),
    "destiny": N_("The destiny is {destiny}, on {cell}"),
    "place": N_("{player} plays {card} on {cell}"),
    "cascade": N_("{cell} attacks in its turn"),
    "face": N_("{cell} turns, with {color} to the arrow"),
    "neutralize": N_("{cell} now belongs to nobody"),
    "roll": N_("A die of {faces} faces shows {amount}"),
    "skipped": N_("{player} misses this turn"),
    "tie break": N_("The tie is broken in favour of {order}"),
    **{word.name: word.told for word in ACTIONS.values()},
}
_ON_THE_MATCH = {
    "set": N_("The match's {counter} is now {amount}"),
    "add": N_("The match's {counter} changes by {amount:+}"),
}
# With the duel's numbers, and without them.
_DUELS = {
    "capture": (
        N_("{cell} captures {other}, {attack} against {defense}"),
        N_("{cell} captures {other}"),
    ),
    "hold": (
        N_("{cell} does not capture {other}, {attack} against {defense}"),
        N_("{cell} does not capture {other}"),
    ),
    "protect": (
        N_("{other} is protected from {cell}, {attack} against {defense}"),
        N_("{other} is protected"),
    ),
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
    faces: int = 0
    order: tuple[str, ...] = ()
    bearer: str = ""  # the cell of the card whose ability this was
    is_secret_ability: bool = False
    actor: str | None = None  # who did it to `player`
    # The rules, other than `rule`, by which it went otherwise than usual: a longer reach, say.
    causes: tuple[Change, ...] = field(default=(), repr=False, compare=False)
    # If not everyone: the players who see its card.
    _witnesses: tuple[str, ...] = field(default=(), repr=False, compare=False)
    # The pieces that its `card`, its `rule` and its numbers and colour would give away.
    _card_piece: int = field(default=NO_PIECE, repr=False, compare=False)
    _rule_piece: int = field(default=NO_PIECE, repr=False, compare=False)
    _shown_pieces: tuple[int, ...] = field(default=(), repr=False, compare=False)
    # The board just after it. The duels of one wave share theirs.
    _after: Position | None = field(default=None, repr=False, compare=False)

    @property
    def reason(self) -> str:
        """The rule behind it and where that rule stands, or nothing if no rule made it happen."""
        if self.is_secret_ability:
            return _("The ability of a face-down card")
        return f"{rule_source(self.rule)}: {self.rule.origin.spelt}" if self.rule else ""

    def witnessed_by(self, viewer: str | None, is_open: bool) -> Event | None:
        """No one is shown the roll, which is only a blind pick, and tells a card's place in the hand."""
        if not self._witnesses:
            return self
        if self.faces:
            return None
        is_seen = is_open or viewer in self._witnesses
        return replace(self, card=self.card if is_seen else None, _card_piece=NO_PIECE)

    def without(self, unseen: Container[int]) -> Event:
        """As it looks to someone who cannot see these pieces."""
        event = replace(self, card=None) if self._card_piece in unseen else self
        if self.causes:
            # That a rule held for a face-down card would tell something of that card.
            is_secret = any(piece in unseen for piece in (self._card_piece, *self._shown_pieces))
            causes = () if is_secret else tuple(cause.without(unseen) for cause in self.causes)
            event = replace(event, causes=causes)
        if self._rule_piece in unseen:
            event = replace(event, rule=None, bearer="", is_secret_ability=True)
        if any(piece in unseen for piece in self._shown_pieces):
            return replace(event, duel=None, color="")
        if duel := self.duel:
            return replace(
                event,
                duel=replace(
                    duel, attack=duel.attack.without(unseen), defense=duel.defense.without(unseen)
                ),
            )
        return event

    @property
    def _counter_label(self) -> str:
        return self.rule.origin.name_of(self.counter) if self.rule else ""

    @property
    def _template(self) -> str:
        if self.kind in _DUELS and self.other:
            return _DUELS[self.kind][self.duel is None]
        if self.kind in ("face", "rotate") and not self.color:
            return N_("{cell} is turned")
        if self.kind in _ON_THE_MATCH and not (self.cell or self.player):
            return _ON_THE_MATCH[self.kind]
        if self.kind == "choose" and self.player:
            return N_("The choice falls on {player}")
        return _TEMPLATES[self.kind]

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
            self._template,
            holder=self.cell or player,
            actor=self.actor and color_name(self.actor).capitalize(),
            faces=self.faces,
            order=", ".join(color_name(color).capitalize() for color in self.order),
            player=player,
            cell=self.cell,
            other=self.other,
            card=self.card.name if self.card else _("a card"),
            destiny=self.destiny and self.destiny.name,
            color=self.color and color_name(self.color),
            amount=self.amount,
            counter=self._counter_label or self.counter,
            attack=self.duel and self.duel.attack.total,
            defense=self.duel and self.duel.defense.total,
        )
