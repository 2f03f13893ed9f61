"""What importing a sheet would do to a deck, known before anything is written."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...errors import Mistake, refusal
from ...i18n import _
from ..ids import id_fault
from ..library import Library
from ..models import COLORS, Card
from ..setup.checks import rules_of
from ..source import Source
from ..store.editing import new_deck, with_cards
from .cells import read_sheets
from .sheet_reader import read_cards


@dataclass(frozen=True)
class DeckImport:
    """`text` is the deck's file after the import, and `opened` the file before, if there was one."""

    id: str
    cards: tuple[Card, ...]
    added: list[Card]
    changed: list[tuple[Card, Card]]
    removed: list[Card]
    warnings: tuple[Mistake, ...]
    opened: str | None
    text: str
    is_reordered: bool

    @property
    def summary(self) -> str:
        return _(
            "Cards: {total}. Added: {added}. Changed: {changed}. Removed: {removed}.",
            total=len(self.cards),
            added=len(self.added),
            changed=len(self.changed),
            removed=len(self.removed),
        )

    @property
    def lines(self) -> list[str]:
        return [
            *(f"+ {_told(card)}" for card in self.added),
            *(f"~ {_told(old)}  →  {_told(new)}" for old, new in self.changed),
            *(f"- {_told(card)}" for card in self.removed),
            *[_("The cards come in another order, so a seed will deal other hands.")]
            * self.is_reordered,
        ]


def _told(card: Card) -> str:
    names = " / ".join(dict.fromkeys(filter(None, (card.names.en, card.names.pt))))
    colors = " ".join(card.colors) * (card.colors != COLORS)
    parts = (
        "-".join(map(str, card.values)),
        names,
        card.kind,
        f"×{card.copies}" * (card.copies != 1),
        card.art,
        colors,
        card.icon,
        " / ".join(card.rules.text.splitlines()),
        str(card.text),
    )
    return f"{card.id}: {', '.join(filter(None, parts))}"


def plan_import(
    library: Library,
    deck_id: str,
    data: bytes,
    name: str,
    columns: Sequence[str] = (),
    *,
    merges: bool = False,
) -> DeckImport:
    """`columns` says what each column is, for a sheet that does not. A merge removes no card."""
    if fault := id_fault(deck_id):
        raise refusal(fault)
    deck = library.deck(deck_id) if deck_id in library.ids("deck") else None
    sheet = read_cards(read_sheets(data, name), name, deck, columns)
    opened = library.source("deck", deck_id).text if deck else None
    known = deck.card_with if deck else {}
    old = {card.id: card for card in deck.own_cards} if deck else {}
    new = (old if merges else {}) | {card.id: card for card in sheet.cards}
    if deck and opened is not None:
        text = with_cards(opened, deck, list(new.values()))
    else:
        text = new_deck(deck_id, sheet.cards)
    after = library.with_draft("deck", deck_id, Source(f"cards/{deck_id}.yaml", text))
    # A rule that reads well may still name what is not there.
    faults = (
        rules_of(after, after.deck(deck_id)).errors
        if any(card.rules.text for card in sheet.cards)
        else []
    )
    return DeckImport(
        id=deck_id,
        cards=tuple(new.values()),
        added=[card for card in sheet.cards if card.id not in known],
        changed=[
            (known[card.id], card) for card in sheet.cards if known.get(card.id, card) != card
        ],
        removed=[card for card in old.values() if card.id not in new],
        warnings=(*sheet.warnings, *(replace(fault, is_warning=True) for fault in faults)),
        opened=opened,
        text=text,
        is_reordered=[name for name in old if name in new] != [name for name in new if name in old],
    )
