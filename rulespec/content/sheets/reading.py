"""Reads cards from a sheet. Every fault names its row and column."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...errors import Mistake, Place, RulespecError, quoted, raise_errors, refusal, with_suggestion
from ...i18n import _, all_of
from ...language.text import fold
from ..ids import id_from_name, normal_id
from ..models import COLORS, HIGHEST_VALUE, MOST_CARDS_IN_A_DECK, Card, Deck, Words
from ..readers import card_id_fault, deck_size_mistakes
from .cells import Sheet
from .columns import HEADERS, VALUE_COLUMNS, Row, column_letters, column_named, header_score

_MOST_FAULTS = 50
_NUMBER = re.compile(r"\+?\d{1,20}(?:[.,]\d{0,20})?(?:e[+-]?\d{1,2})?", re.IGNORECASE)
_SUMMARY = re.compile(r"(grand |sub)?tota(l|ls|is)( geral)?|sum|soma|average|mean|m[eé]dia")


@dataclass(frozen=True)
class SheetCards:
    cards: tuple[Card, ...]
    warnings: tuple[Mistake, ...]


def read_cards(sheets: Sequence[Sheet], name: str, deck: Deck | None = None) -> SheetCards:
    """`deck` is the one that they go into. Its cards keep what the sheet has no column for."""
    headed = [(sheet, _header_index(sheet)) for sheet in sheets]
    usable = [(sheet, index) for sheet, index in headed if index is not None]
    if not usable:
        message = _(
            "No row names the columns. Begin with one such as {example}.",
            example="`name, blue, red, green, yellow`",
        )
        raise refusal(message, Place(name, 1, 1))
    sheet, index = max(usable, key=lambda pair: min(5, header_score(pair[0].rows[pair[1]])))
    reader = _SheetReader(sheet, index, deck)
    cards = list(reader.cards())
    if not cards and all(mistake.is_warning for mistake in reader.mistakes):
        raise refusal(_("There are no cards below the header."), Place(sheet.name, index + 1, 1))
    raise_errors(reader.mistakes + deck_size_mistakes(cards, Place(sheet.name)))
    left = [
        Mistake(
            _("This sheet was not read. Only one sheet of a workbook is."), Place(other.name), True
        )
        for other, _index in usable
        if other is not sheet
    ]
    return SheetCards(tuple(cards), (*reader.mistakes, *left))


def _header_index(sheet: Sheet) -> int | None:
    best, best_score = None, 1
    for index, row in enumerate(sheet.rows):
        if (score := header_score(row)) > best_score:
            best, best_score = index, score
        if best_score >= len(COLORS):
            break
    return best


class _SheetReader:
    def __init__(self, sheet: Sheet, header_index: int, deck: Deck | None) -> None:
        self.sheet, self.header_index = sheet, header_index
        self.header = sheet.rows[header_index]
        self.colors = deck.colors if deck else COLORS
        self.known = {card.id: card for card in deck.cards} if deck else {}
        self.mistakes: list[Mistake] = []
        self.row_number, self.row = header_index + 1, self.header
        self.columns: dict[str, int] = {}
        self._match_columns()
        self.value_columns = max(VALUE_COLUMNS, key=lambda names: len(self.columns.keys() & names))
        if missing := [name for name in self.value_columns if name not in self.columns]:
            message = _(
                "Row {row}: the header has no column for {columns}.",
                row=self.row_number,
                columns=all_of(map(quoted, missing)),
            )
            place = Place(sheet.name, self.row_number, len(self.header) + 1)
            raise RulespecError(Mistake(message, place), *self.mistakes)

    def _match_columns(self) -> None:
        body = self.sheet.rows[self.header_index + 1 :]
        used = {index for row in body for index, cell in enumerate(row) if cell}
        # A column under its proper name comes before one under another name for it.
        order = sorted(enumerate(self.header), key=lambda pair: not _is_proper(pair[1]))
        for index, header in order:
            column = column_named(header)
            if column and column not in self.columns:
                self.columns[column] = index
            elif column and _is_proper(header):
                first = column_letters(self.columns[column])
                self._fault(index, _("Column {other} already holds this.", other=first))
            elif header and header.strip():
                message = _(
                    "{header} is not a known column, so it is left out.", header=quoted(header)
                )
                self._fault(index, with_suggestion(message, header, HEADERS), is_warning=True)
            elif index in used:
                self._fault(
                    index, _("This column has no header, so it is left out."), is_warning=True
                )

    def _fault(self, index: int, cause: str, *, is_warning: bool = False) -> None:
        message = _(
            "Row {row}, column {column} (cell {column}{row}): {cause}",
            row=self.row_number,
            column=column_letters(index),
            cause=cause,
        )
        if len(self.mistakes) < _MOST_FAULTS or not is_warning:
            self.mistakes.append(
                Mistake(message, Place(self.sheet.name, self.row_number, index + 1), is_warning)
            )

    def cards(self) -> Iterator[Card]:
        row_of: dict[str, int] = {}
        above: list[Card] = []
        for number, row in enumerate(self.sheet.rows, 1):
            self.row_number, self.row = number, row
            if self.row_number <= self.header_index + 1 or self._is_skipped(self.row):
                continue
            if sum(not mistake.is_warning for mistake in self.mistakes) >= _MOST_FAULTS:
                return
            if len(row_of) >= MOST_CARDS_IN_A_DECK:
                message = _("A deck can have at most {limit} cards.", limit=MOST_CARDS_IN_A_DECK)
                raise refusal(message, Place(self.sheet.name, self.row_number, 1))
            if self._sums_up(above):
                message = _("This row sums up the cards above it, so it is left out.")
                self._fault(self._id_column, message, is_warning=True)
                continue
            above.append(card := self._card(len(row_of) + 1))
            if card.id in row_of:
                message = _(
                    "The id {id} is already used in row {row}. For more of one card, use `copies`.",
                    id=quoted(card.id),
                    row=row_of[card.id],
                )
                self._fault(self._id_column, message)
            row_of.setdefault(card.id, self.row_number)
            yield card

    def _sums_up(self, cards: Sequence[Card]) -> bool:
        """Told by its numbers as well as its label, since a card may be called Total."""
        if len(cards) < 2 or not any(
            _SUMMARY.fullmatch(fold(cell or "").rstrip(":")) for cell in self.row
        ):
            return False
        for side, column in enumerate(self.value_columns):
            total = sum(
                card.value_for(column) if column in COLORS else card.values[side] for card in cards
            )
            number = _as_number((self._cell(column) or "").strip())
            if number is not None and number != total and abs(number - total / len(cards)) > 0.5:
                return False
        return True

    def _is_skipped(self, row: Row) -> bool:
        """A row with nothing in the known columns, or the header once more."""
        cells = [row[index] for index in self.columns.values() if index < len(row)]
        return row == self.header or all(cell is not None and not cell.strip() for cell in cells)

    @property
    def _id_column(self) -> int:
        names = ("id", "name", "name_en", "name_pt")
        return next((self.columns[name] for name in names if name in self.columns), 0)

    def _card(self, count: int) -> Card:
        if any(cell and cell.strip() for cell in self.row[len(self.header) :]):
            message = _(
                "This row has more cells than the header. Put quotes around text that holds the separator."
            )
            self._fault(len(self.header), message)
        name = self._text("name")
        names = Words(self._text("name_en") or name, self._text("name_pt") or name)
        card_id = (
            normal_id(self._text("id")) or id_from_name(names.in_language("en")) or f"card-{count}"
        )
        if fault := card_id_fault(card_id):
            self._fault(self._id_column, fault)
        old = self.known.get(card_id, Card(card_id, (), self.colors))
        if not self.columns.keys() & {"name_en", "name_pt"}:
            is_same = "name" not in self.columns or name in (old.names.en, old.names.pt)
            names = old.names if is_same else names
        colors = self._colors() if "colors" in self.columns else old.colors
        order = colors if self.value_columns is COLORS else self.value_columns
        card = replace(old, names=names, colors=colors, values=tuple(map(self._value, order)))
        given = {
            "kind": fold(self._text("kind")).strip("\"'"),
            "art": self._text("art"),
            "copies": self._copies(),
        }
        return replace(card, **{key: given[key] for key in given if key in self.columns})  # type: ignore[arg-type]

    def _cell(self, column: str) -> str | None:
        index = self.columns.get(column, len(self.row))
        return self.row[index] if index < len(self.row) else ""

    def _text(self, column: str) -> str:
        cell = self._cell(column)
        if cell is None:
            message = _(
                "The spreadsheet has made a date of this. Format the column as text and type it again."
            )
            self._fault(self.columns[column], message)
        return (cell or "").strip()

    def _number(self, column: str, lowest: int, highest: int) -> int:
        text = self._text(column)
        number = _as_number(text)
        if number is not None and number == int(number) and lowest <= number <= highest:
            return int(number)
        if self._cell(column) is not None:
            message = _(
                "{header} needs a whole number from {low} to {high}, and this is {found}.",
                header=quoted(self.header[self.columns[column]]),
                low=lowest,
                high=highest,
                found=quoted(text) if text else _("empty"),
            )
            self._fault(self.columns[column], message)
        return lowest

    def _value(self, column: str) -> int:
        is_ace = (self._cell(column) or "").strip().upper() == "A"
        return 10 if is_ace else self._number(column, 0, HIGHEST_VALUE)

    def _copies(self) -> int:
        is_blank = self._cell("copies") is not None and not self._text("copies")
        return 1 if is_blank else self._number("copies", 1, MOST_CARDS_IN_A_DECK)

    def _colors(self) -> tuple[str, ...]:
        colors = tuple(
            column_named(word) or "" for word in re.findall(r"\w+", self._text("colors"))
        )
        if sorted(colors) == sorted(COLORS):
            return colors
        if colors:
            message = _("Name each of the four colours once, clockwise from the top.")
            self._fault(self.columns["colors"], message)
        return self.colors


def _as_number(text: str) -> float | None:
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _is_proper(header: str | None) -> bool:
    return fold(header or "") in HEADERS.get(column_named(header) or "", ())[:2]
