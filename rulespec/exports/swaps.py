"""What to do with the cards already printed, when only the new ones are."""

from collections.abc import Iterator

from ..content.models import Card, Destiny
from ..i18n import _, all_of
from .kit import Kit


def swap_notes(kit: Kit) -> Iterator[str]:
    if (earlier := kit.earlier) is None:
        return
    gone, replaced = [], []
    # With one destiny picked for printing, the others are not out of the game.
    staying = {*kit.game.destinies, *(destiny.id for destiny in kit.destinies)}
    for card in earlier.game.cards.values():
        now = kit.game.cards.get(card.id)
        if now is None:
            gone.append(_told(card, card.copies))
        elif card.id in kit.copies and not kit.is_as_in(now, earlier):
            replaced.append(_told(card, card.copies, now))
        elif now.copies < card.copies:
            count = card.copies - now.copies
            gone.append(
                _(
                    "{count} of the {copies} copies of {name}",
                    count=count,
                    copies=card.copies,
                    name=card.name,
                )
            )
    dropped = [destiny for destiny in earlier.destinies if destiny.id not in staying]
    is_every_one = len(dropped) == len(earlier.destinies) > 1
    gone += [_("all the older destinies")] if is_every_one else map(_told, dropped)
    reprinted = {destiny.id for destiny in kit.new_destinies}
    replaced += (_told(destiny) for destiny in earlier.destinies if destiny.id in reprinted)
    added = [
        _told(card, kit.copies[card.id])
        for card in kit.cards
        if card.id not in earlier.game.cards or kit.is_as_in(card, earlier)
    ]
    added += [
        _told(d) for d in kit.new_destinies if all(d.id != old.id for old in earlier.destinies)
    ]
    if gone:
        yield _("Take out: {cards}.", cards=all_of(gone))
    if replaced:
        yield _("Replace with the new printing: {cards}.", cards=all_of(replaced))
    if added:
        yield _("Add: {cards}.", cards=all_of(added))
    if not gone and not replaced:
        yield _("No older card has to be taken out.")
    if kit.game.back != earlier.game.back:
        yield _("The card back is new. Print the whole game, or put all the cards in sleeves.")
    if kit.has_new_board:
        yield _("Use the new board.")


def _told(one: Card | Destiny, copies: int = 1, now: Card | None = None) -> str:
    if isinstance(one, Destiny):
        return _("the destiny {name}", name=one.name)
    numbers = "-".join(map(str, one.values))
    if now and now.values != one.values:
        numbers = _("was {old}, now {new}", old=numbers, new="-".join(map(str, now.values)))
    return f"{one.name} ({numbers})" + (f" ×{copies}" if copies > 1 else "")
