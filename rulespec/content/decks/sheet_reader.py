"""Reads cards from a sheet. Every fault names its row and column."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ...errors import Mistake, Place, RulespecError, quoted, raise_errors, refusal, with_suggestion
from ...grid import SIDES
from ...i18n import _, all_of
from ...language.limits import LONGEST_TEXT
from ...language.rule_text import RuleText, fold
from ...language.syntax.parser import parse
from ..formats.load import card_id_fault, deck_size_mistakes
from ..formats.naming import category_named
from ..ids import id_from_name, normal_id, unused_id
from ..models import (
    COLORS,
    HIGHEST_VALUE,
    LONGEST_ICON,
    MOST_CARDS_IN_A_DECK,
    Card,
    Category,
    Deck,
    Words,
)
from ..yaml.edit import block_text
from .cell_numbers import as_number, card_value, not_a_number, packed_values, whole_up_to
from .cells import Sheet
from .columns import (
    HEADERS,
    SKIPPED,
    VALUE_COLUMNS,
    Row,
    column_letters,
    column_named,
    columns_named,
    header_score,
    is_comment,
)

_MOST_FAULTS = 50
_SUMMARY = re.compile(r"(grand |sub)?tota(l|ls|is)( geral)?|sum|soma|average|mean|m[eé]dia")


@dataclass(frozen=True)
class SheetCards:
    cards: tuple[Card, ...]
    warnings: tuple[Mistake, ...]


_ROWS_SHOWN = 5
_NO_ABILITY = re.compile(r"-+|x|n/?a|none|no|n[ãa]o|nenhuma?|nada|sem habilidade|sem efeito")
_FORMULA_ERROR = re.compile(
    r"#(N/[AD]|REF!|DIV/0!|NAME\?|NOME\?|NU(M|LL|LO)!|NÚM!|VAL(UE|OR)!|SPILL!|CALC!|ERROR!)"
)
_TYPE_WORDS = re.compile(r"(text|texto|str|string|int|integer|inteiro|float|number|número|bool)?")


class UnnamedColumns(RulespecError):
    """The sheet does not say what its columns are. `rows` are its first ones, to ask about."""

    rows: Sequence[Row] = ()


def read_cards(
    sheets: Sequence[Sheet],
    name: str,
    deck: Deck | None = None,
    columns: Sequence[str] = (),
    faulty_rules: Mapping[str, str] | None = None,
) -> SheetCards:
    """`deck` is the one that they go into. Its cards keep what the sheet has no column for.

    `faulty_rules` says, by a card's id, why its rules do not work in that deck.
    """
    filled = [sheet for sheet in sheets if any(map(any, sheet.rows))]
    if not filled:
        raise refusal(_("This file is empty."), Place(name, 1, 1))
    headed = [(sheet, index) for sheet in filled if (index := _header_index(sheet)) is not None]
    if not headed and not columns:
        raise _unnamed(filled[0], _("No row names the columns."), 1)
    sheet, index = max(
        headed,
        key=lambda pair: min(5, header_score(pair[0].rows[pair[1]])),
        default=(filled[0], -1),
    )
    reader = _SheetReader(sheet, index, deck, columns, faulty_rules or {})
    cards = list(reader.cards())
    if not cards and all(mistake.is_warning for mistake in reader.mistakes):
        raise refusal(_("There are no cards below the header."), Place(sheet.name, index + 1, 1))
    raise_errors(reader.mistakes + deck_size_mistakes(cards, Place(sheet.name)))
    notes = [
        Mistake(
            _("This sheet was not read. Only one sheet of a workbook is."), Place(other.name), True
        )
        for other, _index in headed
        if other is not sheet
    ]
    if not sheet.is_unicode:
        message = _(
            "This file was read as Windows-1252. If names look wrong, save it as “CSV UTF-8”."
        )
        notes.append(Mistake(message, Place(name), True))
    return SheetCards(tuple(cards), (*reader.mistakes, *notes))


def _header_index(sheet: Sheet) -> int | None:
    best, best_score = None, 1
    for index, row in enumerate(sheet.rows):
        if (score := header_score(row)) > best_score:
            best, best_score = index, score
        if best_score >= len(COLORS):
            break
    return best


def _unnamed(sheet: Sheet, cause: str, row: int, *more: Mistake) -> UnnamedColumns:
    error = UnnamedColumns(Mistake(cause, Place(sheet.name, row, 1)), *more)
    error.rows = [row for row in sheet.rows[row - 1 :] if any(row) and not is_comment(row)][
        :_ROWS_SHOWN
    ]
    return error


class _SheetReader:
    def __init__(
        self,
        sheet: Sheet,
        header_index: int,
        deck: Deck | None,
        given: Sequence[str],
        faulty_rules: Mapping[str, str],
    ) -> None:
        self.faulty_rules = faulty_rules
        self.sheet, self.header_index = sheet, header_index
        self.header: Row = given or sheet.rows[header_index]
        self.colors = deck.colors if deck else COLORS
        self.known = {card.id: card for card in deck.cards} if deck else {}
        self.kinds = deck.every_kind if deck else {}
        self.mistakes: list[Mistake] = []
        self.row_number, self.row = max(1, header_index + 1), self.header
        self.columns: dict[str, int] = {}
        self._match_columns()
        self.value_columns = max(VALUE_COLUMNS, key=lambda names: len(self.columns.keys() & names))
        missing = [name for name in self.value_columns if name not in self.columns]
        self.is_packed = bool(missing) and "numbers" in self.columns
        if self.is_packed:
            self.value_columns = SIDES
        elif missing:
            message = _(
                "Row {row}: the header has no column for {columns}.",
                row=self.row_number,
                columns=all_of(map(quoted, missing)),
            )
            raise _unnamed(sheet, message, self.row_number, *self.mistakes)
        self.is_header_given = bool(given)
        self.id_of_name = {
            fold(name): card.id
            for card in self.known.values()
            for name in (card.names.en, card.names.pt)
        }
        body = sheet.rows[header_index + 1 :] if "id" in self.columns else ()
        self.written_ids = {
            normal_id(cell or "") for row in body for cell in row[self.columns["id"] :][:1]
        }
        self.name_of_made_id: dict[str, Words] = {}

    def _match_columns(self) -> None:
        body = self.sheet.rows[self.header_index + 1 :]
        used = {index for row in body for index, cell in enumerate(row) if cell}
        # A column under its proper name comes before one under another name for it.
        order = sorted(
            enumerate(self.header),
            key=lambda pair: (not _is_proper(pair[1]), not column_named(pair[1])),
        )
        named = columns_named(self.header)
        for index, header in order:
            column = named[index]
            if header == SKIPPED:
                continue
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
            if not above and self._names_types():
                self._fault(
                    0, _("This row names the columns' types, so it is left out."), is_warning=True
                )
                continue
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
            if not card.copies:
                message = _(
                    "{name} has 0 copies, so it is left out of play.", name=quoted(card.name)
                )
                self._fault(self.columns.get("copies", 0), message, is_warning=True)
            row_of.setdefault(card.id, self.row_number)
            yield card

    def _names_types(self) -> bool:
        return all(cell is not None and _TYPE_WORDS.fullmatch(fold(cell)) for cell in self.row)

    def _sums_up(self, cards: Sequence[Card]) -> bool:
        """Told by its numbers as well as its label, since a card may be called Total."""
        if len(cards) < 2 or not any(
            _SUMMARY.fullmatch(fold(cell or "").rstrip(":")) for cell in self.row
        ):
            return False
        if self.is_packed:
            return not self._has_numbers()
        for side, column in enumerate(self.value_columns):
            total = sum(
                card.value_for(column) if column in COLORS else card.values[side] for card in cards
            )
            number = as_number((self._cell(column) or "").strip())
            if number is not None and number != total and abs(number - total / len(cards)) > 0.5:
                return False
        return True

    def _has_numbers(self) -> bool:
        if self.is_packed:
            return packed_values(self._cell("numbers") or "") is not None
        return any(card_value(self._cell(c) or "") is not None for c in self.value_columns)

    def _is_skipped(self, row: Row) -> bool:
        """A row with nothing in the known columns, a comment, or the header once more."""
        cells = [row[index] for index in self.columns.values() if index < len(row)]
        is_first = self.is_header_given and not any(
            map(any, self.sheet.rows[: self.row_number - 1])
        )
        if not self._has_numbers() and (is_comment(row) or is_first):
            return True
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
        card_id = normal_id(self._text("id")) or self._made_id(names, count)
        if fault := card_id_fault(card_id):
            self._fault(self._id_column, fault)
        old = self.known.get(card_id, Card(card_id, (), self.colors))
        if not self.columns.keys() & {"name_en", "name_pt"}:
            is_same = "name" not in self.columns or name in (old.names.en, old.names.pt)
            names = old.names if is_same else names
        colors = self._colors() if "colors" in self.columns else old.colors
        order = colors if self.value_columns is COLORS else self.value_columns
        values = self._packed() if self.is_packed else map(self._value, order)
        card = replace(old, names=names, colors=colors, values=tuple(values))
        kind = category_named(fold(self._text("kind")).strip("\"'"), self.kinds)
        given = {
            "kind": kind,
            "art": self._text("art"),
            "copies": self._copies(),
            "icon": self._icon(),
        }
        card = replace(card, **{key: given[key] for key in given if key in self.columns})  # type: ignore[arg-type]
        return self._with_ability(replace(card, category=self.kinds.get(card.kind, Category())))

    def _icon(self) -> str:
        if len(icon := self._text("icon")) <= LONGEST_ICON:
            return icon
        self._fault(
            self.columns["icon"], _("{key} takes one emoji.", key="`icon`"), is_warning=True
        )
        return ""

    def _with_ability(self, card: Card) -> Card:
        text, typed = self._text("text"), self._text("rules")
        if _NO_ABILITY.fullmatch(fold(typed).rstrip(".")):
            typed = ""
        # People end a rule as they end a sentence.
        rules = block_text(re.sub(r"(?m)^([^#\n]*[^#.\n])\.[^\S\n]*$", r"\1", typed))
        if self.columns.keys() & {"text_en", "text_pt"} or (
            "text" in self.columns and text not in filter(None, (card.text.en, card.text.pt))
        ):
            card = replace(
                card, text=Words(self._text("text_en") or text, self._text("text_pt") or text)
            )
        if "rules" not in self.columns or rules == block_text(card.rules.text):
            return card
        unread = (line.fault.message for line in parse(rules[: LONGEST_TEXT + 1]) if line.fault)
        if fault := next(unread, self.faulty_rules.get(card.id)):
            message = _(
                "This is no rule, so it is kept as the card's text, and does nothing in play."
            )
            self._fault(self.columns["rules"], f"{message} {fault}", is_warning=True)
            prose = " ".join(typed.split())
            both = (
                own if prose in own else f"{prose} {own}".strip()
                for own in (card.text.en, card.text.pt)
            )
            return replace(card, rules=RuleText(), text=Words(*both))
        return replace(card, rules=RuleText(rules))

    def _made_id(self, names: Words, count: int) -> str:
        """Different names get different ids. The same name twice gets one, and is refused."""
        name = names.in_language("en")
        if name and (same := [i for i, other in self.name_of_made_id.items() if other == names]):
            return same[0]
        wanted = self.id_of_name.get(fold(name)) if name else None
        wanted = wanted or id_from_name(name)
        wanted = f"card-{count}" if card_id_fault(wanted) else wanted
        made = unused_id(wanted, self.written_ids | self.name_of_made_id.keys())
        self.name_of_made_id[made] = names
        return made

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
        elif _FORMULA_ERROR.fullmatch(cell):
            message = _(
                "The formula here gives the error {error}. Mend it, or type a value.",
                error=quoted(cell),
            )
            self._fault(self.columns[column], message)
        return (cell or "").strip()

    def _number(self, column: str, highest: int, number: int | None) -> int:
        text = self._text(column)
        if number is None and self._cell(column) is not None and not _FORMULA_ERROR.fullmatch(text):
            header = self.header[self.columns[column]] or ""
            self._fault(self.columns[column], not_a_number(header, text, highest))
        return 1 if number is None else number

    def _value(self, column: str) -> int:
        return self._number(column, HIGHEST_VALUE, card_value(self._cell(column) or ""))

    def _packed(self) -> list[int]:
        text = self._text("numbers")
        values = packed_values(text)
        if values is None and self._cell("numbers") is not None:
            message = _(
                "This needs four numbers, clockwise from the top, as in `1541` or `1-5-4-1`, and it is {found}.",
                found=quoted(text) if text else _("empty"),
            )
            self._fault(self.columns["numbers"], message)
        return values or [1, 1, 1, 1]

    def _copies(self) -> int:
        text = (self._cell("copies") or "").strip() or "1"
        return self._number("copies", MOST_CARDS_IN_A_DECK, whole_up_to(text, MOST_CARDS_IN_A_DECK))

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


def _is_proper(header: str | None) -> bool:
    return fold(header or "") in HEADERS.get(column_named(header) or "", ())[:2]
