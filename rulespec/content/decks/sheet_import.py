"""What importing a sheet would do to a deck, known before anything is written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...errors import Mistake, refusal
from ...i18n import _
from ..ids import id_fault
from ..library import Library
from ..models import COLORS, Card, Deck
from ..setup.checks import rules_of
from ..source import Source
from ..store.editing import new_deck, with_cards
from ..store.text_marks import with_text_marks
from .cells import read_sheets
from .sheet_reader import SheetCards, read_cards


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
        lines = [
            *(f"+ {_told(card)}" for card in self.added),
            *(f"~ {_told(old)}  →  {_told(new)}" for old, new in self.changed),
            *(f"- {_told(card)}" for card in self.removed),
        ]
        if self.is_reordered:
            lines.append(_("The cards come in another order, so a seed will deal other hands."))
        return lines


def _told(card: Card) -> str:
    parts = (
        "-".join(map(str, card.values)),
        " / ".join(dict.fromkeys(filter(None, (card.names.en, card.names.pt)))),
        card.kind,
        f"×{card.copies}" if card.copies != 1 else "",
        card.art,
        " ".join(card.colors) if card.colors != COLORS else "",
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
    sheets = read_sheets(data, name)
    opened = library.source("deck", deck_id).text if deck else None
    planned = _planned(deck_id, deck, opened, read_cards(sheets, name, deck, columns), merges)
    if faulty := _faulty_rules(library, planned):
        sheet = read_cards(sheets, name, deck, columns, faulty)
        planned = _planned(deck_id, deck, opened, sheet, merges)
    return replace(planned, text=with_text_marks(library, "deck", deck_id, planned.text))


def _faulty_rules(library: Library, planned: DeckImport) -> Mapping[str, str]:
    """By card. A rule that reads well may still name what is not there."""
    if not any(card.rules.text for card in planned.cards):
        return {}
    source = Source(f"cards/{planned.id}.yaml", planned.text)
    library = library.with_draft("deck", planned.id, source)
    deck = library.deck(planned.id)
    errors = [error for error in rules_of(library, deck).errors if error.place.file == source.name]
    return {
        item.get("id"): error.message
        for error in reversed(errors)
        for item in (deck.node.items("cards") if deck.node else ())
        if item.start <= source.offset(error.place) <= item.end
    }


def _planned(
    deck_id: str, deck: Deck | None, opened: str | None, sheet: SheetCards, merges: bool
) -> DeckImport:
    known = deck.card_with if deck else {}
    old = {card.id: card for card in deck.own_cards} if deck else {}
    new = (old if merges else {}) | {card.id: card for card in sheet.cards}
    if deck and opened is not None:
        text = with_cards(opened, deck, list(new.values()))
    else:
        text = new_deck(deck_id, sheet.cards)
    return DeckImport(
        id=deck_id,
        cards=tuple(new.values()),
        added=[card for card in sheet.cards if card.id not in known],
        changed=[
            (known[card.id], card) for card in sheet.cards if known.get(card.id, card) != card
        ],
        removed=[card for card in old.values() if card.id not in new],
        warnings=sheet.warnings,
        opened=opened,
        text=text,
        is_reordered=[name for name in old if name in new] != [name for name in new if name in old],
    )
