"""What the rules call for beside cards and a board: dice, a pile, and markers."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..content.models import COLORS
from ..i18n import _, all_of, ngettext
from ..language.tree import Dice, Number
from ..language.words.word import Trait
from .kit import Kit

_USUAL_DIE = 6


@dataclass(frozen=True)
class Marker:
    name: str
    sign: str
    count: int
    use: str


def dice_needed(kit: Kit) -> dict[int, int]:
    """By their faces, the most that are rolled at once."""
    dice = {_USUAL_DIE: 1} if _picks_at_random(kit) else {}
    for part in (part for rule in kit.rules for part in rule.walk() if isinstance(part, Dice)):
        dice[part.faces] = max(part.count, dice.get(part.faces, 0))
    return dict(sorted(dice.items()))


def _picks_at_random(kit: Kit) -> bool:
    return any(action.picks_by_die for rule in kit.rules for action in rule.actions)


def markers_needed(kit: Kit) -> Iterator[Marker]:
    cells, seats = (
        len(kit.rulebook.board.playable),
        max(kit.rulebook.player_counts, default=len(COLORS)),
    )
    if kit.rounds_to_track:
        use = _("Put the Round marker on 1 of the round track, and move it on after each round.")
        yield Marker(_("Round"), "#", 1, use)
    if kit.has_neutral_cards:
        yield Marker(
            _("Neutral"),
            "–",
            max(1, cells // 3),
            _("A Neutral marker shows a card that belongs to nobody."),
        )
    if kit.does("block"):
        yield Marker(
            _("Closed"), "×", cells, _("A Closed marker lies on a cell that has been closed.")
        )
    if kit.does("unblock") and kit.rulebook.board.blocked:
        yield Marker(
            _("Opened"),
            "o",
            len(kit.rulebook.board.blocked),
            _("An Opened marker lies on a blocked cell that has been opened."),
        )
    if kit.does("skip"):
        yield Marker(
            _("Misses a turn"),
            "»",
            seats,
            _(
                "Whoever is to miss a turn takes that marker, and gives it back in place of the turn."
            ),
        )
    if kit.does("reverse order", "order by"):
        for place in range(1, seats + 1):
            yield Marker(
                _("Order"), str(place), 1, _("The Order markers show who plays when in the round.")
            )
    if kit.does("boost"):
        use = _(
            "Boost markers on a card add to all four of its numbers. They stay when it is captured or moved, until it leaves the board."
        )
        amounts = [a.amount for rule in kit.rules for a in rule.actions if a.verb == "boost"]
        # An amount that is worked out in play may go either way.
        known = [amount.value for amount in amounts if isinstance(amount, Number)]
        for sign, is_used in (("+", max(known, default=0) > 0), ("−", min(known, default=0) < 0)):
            if is_used or len(known) < len(amounts):
                yield Marker(_("Boost"), f"{sign}1", cells, use)
                yield Marker(_("Boost"), f"{sign}3", max(1, cells // 3), use)
    if kit.does("copy"):
        for pair in "ABC":
            yield Marker(
                _("Copy"),
                pair,
                2,
                _(
                    "Put a Copy marker on a card with copied numbers, and its twin on a note of them."
                ),
            )
    if limited := max(
        sum(rule.once_per in ("round", "match") for rule in rules.rules) for rules in kit.rule_sets
    ):
        yield Marker(
            _("Used"),
            "!",
            min(cells, limited * seats),
            _("Take a Used marker for what can be done only once, until it can be done again."),
        )


def equipment_notes(kit: Kit) -> Iterator[str]:
    if kit.pins_for_each_color:
        yield _("A pin shows the owner of a card whose colour at the arrow does not.")
    dice = (
        ngettext("{count} die of {faces} faces", "{count} dice of {faces} faces", n, faces=faces)
        for faces, n in dice_needed(kit).items()
    )
    if told := all_of(dice):
        yield _("You need {dice}.", dice=told)
    if _picks_at_random(kit):
        yield _(
            "To pick at random, count the choices from the top left, and roll until the die names one. For more than six, draw lots."
        )
    if any(Trait.PILE in rule.traits for rule in kit.rules):
        yield _("The cards that are not dealt form a face-down pile.")
    if on_the_match := kit.counters_on_the_match:
        yield _(
            "Keep the tokens of {counters} beside the board. They count for everyone.",
            counters=all_of(on_the_match),
        )
    if kit.does("hide"):
        yield _(
            "Print the cards with backs. A face-down card carries its owner's pin, and comes up when it duels an enemy."
        )
    yield from dict.fromkeys(marker.use for marker in markers_needed(kit))
