"""What the cards' texts leave unsaid, for the games that need it."""

from collections.abc import Iterator

from ..i18n import _
from .kit import Kit


def rulings(kit: Kit) -> Iterator[str]:
    kinds = {rule.kind for rule in kit.rules}
    if any(r.kind == "face" and r.mode == "freely" and r not in kit.idle_rules for r in kit.rules):
        yield _(
            "Where a card may be turned any way, whoever plays or captures it turns it before it attacks. A pin shows its owner."
        )
    if "cascade" in kinds:
        yield _(
            "When captured cards attack in their turn, those that attack together are a wave. Settle all its duels first. Then turn the captured cards, which attack with their new numbers."
        )
    if "fight" in kinds:
        yield _(
            "In a diagonal duel, each card uses the higher of the two sides that meet at that corner."
        )
    if "reach" in kinds:
        yield _(
            "An attack from afar crosses only free cells, and stops at the first card, the destiny or a closed cell."
        )
    if kit.does("push"):
        yield _(
            "A pushed card keeps its turning, and moves only through free cells. Move the one in front first. Toward or away from a cell, only cards in its row, column or diagonals move."
        )
    if kit.does("steal"):
        yield _("To take a card at random from a hand, draw it unseen, and show it to no one else.")


def ability_rulings(kit: Kit, *, is_on_paper: bool) -> Iterator[str]:
    abilities = [rule for rule in kit.rules if rule.card]
    if not abilities:
        return
    yield _(
        "A card's text applies while it is on the board. In it, “you” is the card's present owner."
    )
    yield _(
        "Cards next to each other touch by a side, not by a corner. Allies have the same owner, or a partner."
    )
    if any(rule.kind == "on place" for rule in abilities):
        yield _(
            "What a card does when it is played comes after it is turned, and before it attacks."
        )
    if is_on_paper:
        yield _(
            "Where several act at once, follow the order of the cards on the printed sheets. Copies of one card go from the top left, row by row."
        )
    else:
        yield _(
            "A card with a spark has an ability. Point at it, or press and hold it, to read it."
        )
