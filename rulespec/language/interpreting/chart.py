"""Joins the phrases of a text into clauses, passing over words at a cost, and lines the clauses up."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from . import joins_claims, joins_nouns, joins_verbs  # noqa: F401  (they fill the tables)
from .data import Costs
from .joining import JOINS, LIFTS
from .lexicon import Found
from .pieces import Cards, Claim, Deed, Event, Piece, Who, Word, kind_of
from .tokens import COLON, PAUSE, STOP, Speech, Token

# How a piece was made: signs, the places of words passed over, and the trails of its parts.
Trail = tuple[Any, ...]
Item = tuple[float, Piece, Trail]
Cell = dict[str, list[Item]]

_WIDEST, _WIDEST_PHRASE, _MOST_CLAUSES = 20, 3, 16
_KEPT, _KEPT_DEEDS, _KEPT_ROWS = 7, 14, 50
# How much dearer than the cheapest way over the same words a piece may be.
_MARGIN, _ROW_MARGIN = 2.2, 4.0
# Joins are counted, not timed, so that one text always gets the same readings.
_MOST_JOINS = 45_000
_CLAUSES = {
    "Deed": 0.2,
    "Event": 0.2,
    "Claim": 0.3,
    "Cards": 0.75,
    "Who": 0.75,
    "limit": 0.1,
    "die": 0.1,
    "else": 0.1,
    "lanes": 0.1,
}
_SKIPS = {
    "idle": 0.04,
    "pause": 0.06,
    "colon": 0.3,
    "light": 0.3,
    "unknown": 0.8,
    "known": 1.2,
    "number": 1.6,
    "vital": 2.2,
}
_VITAL = ("nao", "not", "nunca", "never", "so", "only")
_STRETCH, _OF_A_STRETCH, _UNSAYABLE = 0.7, 0.3, -2.0


class Clause(NamedTuple):
    piece: Piece
    after: str  # the strongest mark between it and the clause before: a stop, a pause or none


# The clauses up to some word, with the strongest mark since the last of them.
_SoFar = tuple[tuple[Clause, ...], str]
_OpenRow = dict[_SoFar, tuple[float, Trail]]
_Row = list[tuple[float, _SoFar, Trail]]


class Parse(NamedTuple):
    cost: float
    clauses: tuple[Clause, ...]
    trail: Trail


def flattened(trail: Trail) -> Iterator[str | int]:
    pending = [trail]
    while pending:
        for part in pending.pop():
            if isinstance(part, tuple):
                pending.append(part)
            else:
                yield part


def _detail(piece: Piece) -> str:
    if isinstance(piece, Deed):
        return piece.name
    if isinstance(piece, Event):
        return piece.deed.family if piece.deed else piece.says
    if isinstance(piece, Cards | Who):
        return piece.head
    if isinstance(piece, Claim):
        return "announced" if piece.is_announced else piece.test.says[:12]
    return ""


def _is_hollow(deed: Deed) -> bool:
    if "vague" in deed.marks:  # "turn" hides a card only with "face down"
        return "face-down" not in deed.marks
    if deed.family == "change":
        return not deed.amount
    if deed.family == "play":
        return not deed.marks & {
            "not",
            "only",
            "must",
            "may",
            "face-down",
            "freely",
            "again",
        } and not (deed.target and deed.target.is_only)
    return deed.family == "hold" and not deed.marks


class Chart:
    def __init__(
        self, tokens: Sequence[Token], found: Sequence[Found], speech: Speech, costs: Costs
    ) -> None:
        self.tokens, self.speech, self.costs = tokens, speech, costs
        self.joins_left = _MOST_JOINS
        self.phrases: dict[tuple[int, int], list[Item]] = {}
        # By where they end: the words and phrases that may be passed over.
        self.gaps: list[list[tuple[int, float, Trail]]] = [[]]
        self.gaps += [[(at, *self._skip(at))] for at in range(len(tokens))]
        for start, end, piece, cost, signs in found:
            cost += sum(costs.get(sign, 0) for sign in signs if isinstance(sign, str))
            if piece is None:
                is_unsayable = isinstance(
                    signs[-1], int
                )  # so it must not be read as something else
                self.gaps[end].append(
                    (start, _UNSAYABLE if is_unsayable else max(0.02, cost + 0.05), signs)
                )
            else:
                self.phrases.setdefault((start, end), []).append((cost, piece, signs))
        self.exact: dict[tuple[int, int], Cell] = {}
        self.padded: dict[tuple[int, int], Cell] = {}  # with words passed over at its end
        self.cheapest: dict[tuple[int, int], float] = {}

    def _sort(self, token: Token) -> str:
        word = token.heard
        if word in (STOP, PAUSE, COLON):
            return "colon" if word == COLON else "pause"
        if word in self.speech.idle or word in self.speech.light:
            return "idle" if word in self.speech.idle else "light"
        if word in _VITAL:
            return "vital"
        if word != token.word:
            return "unknown"
        return "known" if token.number is None else "number"

    def _skip(self, at: int) -> tuple[float, Trail]:
        token = self.tokens[at]
        sort = self._sort(token)
        signs = (
            (f"skip {sort}", f"skip word {token.word}") if sort != "number" else ("skip number",)
        )
        cost = max(0.02, _SKIPS[sort] + sum(self.costs.get(sign, 0) for sign in signs))
        return cost, signs if sort in ("idle", "pause", "colon", "light") else (*signs, at)

    def _fill(self, start: int, end: int) -> None:
        made: dict[str, dict[Piece, Item]] = {}
        self.joins_left -= end - start
        ways = [self.cheapest[start, at] + self.cheapest[at, end] for at in range(start + 1, end)]
        ways += [cost for at, cost, _trail in self.gaps[end] if at == start]
        ways += [cost for cost, _piece, _trail in self.phrases.get((start, end), ())]
        self.cheapest[start, end] = min(ways)
        limit = min(ways) + _MARGIN
        for item in self.phrases.get((start, end), ()):
            self._keep(made, item)
        for middle in range(start + 1, end):
            self._join(made, self.padded[start, middle], self.exact[middle, end], limit)
        fresh = _pruned(made)
        for _again in range(2):
            fresh = self._lifted(made, fresh, limit)
        self.exact[start, end] = _pruned(made)
        for at, cost, trail in self.gaps[end]:
            for items in self.padded.get((start, at), {}).values():
                for before, piece, earlier in items:
                    if before + cost < limit:
                        self._keep(made, (before + cost, piece, (earlier, trail)))
        self.padded[start, end] = _pruned(made)

    @staticmethod
    def _keep(made: dict[str, dict[Piece, Item]], item: Item) -> bool:
        known = made.setdefault(kind_of(item[1]), {})
        earlier = known.get(item[1])
        if earlier is None or item[0] < earlier[0]:
            known[item[1]] = item
            return True
        return False

    def _join(
        self, made: dict[str, dict[Piece, Item]], left: Cell, right: Cell, limit: float
    ) -> None:
        price = self.costs.get
        for left_kind, lefts in left.items():
            partners = JOINS.get(left_kind)
            if not partners or self.joins_left < 0:
                continue
            for right_kind, rights in right.items():
                for make, own, name, is_reversed in partners.get(right_kind, ()):
                    own += price(name, 0)
                    for left_cost, one, left_trail in lefts:
                        for right_cost, other, right_trail in rights:
                            cost = left_cost + right_cost + own
                            if cost > limit:
                                break
                            self.joins_left -= 1
                            if piece := (make(other, one) if is_reversed else make(one, other)):
                                sign = f"{name}|{_detail(piece)}"
                                self._keep(
                                    made,
                                    (
                                        cost + price(sign, 0),
                                        piece,
                                        (name, sign, left_trail, right_trail),
                                    ),
                                )

    def _lifted(self, made: dict[str, dict[Piece, Item]], cell: Cell, limit: float) -> Cell:
        fresh: Cell = {}
        for kind, items in cell.items():
            for make, own, name, _is_reversed in LIFTS.get(kind, ()):
                for before, lower, trail in items:
                    cost = before + own + self.costs.get(name, 0)
                    if cost < limit and (piece := make(lower)):
                        sign = f"{name}|{_detail(piece)}"
                        item = cost + self.costs.get(sign, 0), piece, (name, sign, trail)
                        if self._keep(made, item):
                            fresh.setdefault(kind_of(piece), []).append(item)
        return fresh

    def _stretch(self, end: int) -> Iterator[tuple[int, float, Trail]]:
        """All between two marks may be a name, some flavour, or the rule said again."""
        words = [token.word for token in self.tokens]
        closer = words[end] if end < len(words) else STOP
        if closer not in (STOP, COLON, PAUSE):
            return
        for opener in dict.fromkeys(((STOP, COLON, PAUSE), (STOP,))):
            start = max((at + 1 for at in range(end) if words[at] in opener), default=0)
            if 0 < end - start < len(words) - 1:
                skips = [self.gaps[at + 1][0] for at in range(start, end)]
                where = "first" if start == 0 else "last" if end >= len(words) - 1 else "inner"
                signs = (
                    "stretch",
                    f"stretch {where} {closer}",
                    *(f"stretch {self._sort(t)}" for t in self.tokens[start:end]),
                )
                cost = _STRETCH + _OF_A_STRETCH * sum(
                    _SKIPS[self._sort(t)] for t in self.tokens[start:end]
                )
                unread = tuple(
                    part for _at, _cost, trail in skips for part in trail if isinstance(part, int)
                )
                yield (
                    start,
                    max(0.1, cost + sum(self.costs.get(sign, 0) for sign in signs)),
                    (signs, unread),
                )

    def parses(self) -> list[Parse]:
        """The cheapest ways to take the text as a row of clauses."""
        rows: list[_Row] = [[(0.0, ((), STOP), ())]]
        first = 0
        for end in range(1, len(self.tokens) + 1):
            word = self.tokens[end - 1].word
            widest = _WIDEST if self.joins_left > 0 else _WIDEST_PHRASE
            first = end if word == STOP else max(first, end - widest)
            for start in range(end - 1, first - 1, -1):
                self._fill(start, end)
            row: _OpenRow = {}
            for start, cost, trail in (*self.gaps[end], *self._stretch(end)):
                is_joint = end - start == 1 and word in (
                    COLON,
                    "e",
                    "and",
                    "mas",
                    "but",
                    "ou",
                    "or",
                )
                cost = min(cost, 0.1) if is_joint else cost
                for before, (clauses, after), earlier in rows[start]:
                    mark = (
                        STOP
                        if STOP in (after, word)
                        else PAUSE
                        if is_joint or word == PAUSE
                        else after
                    )
                    if before + cost < row.get((clauses, mark), (1e9,))[0]:
                        row[clauses, mark] = (
                            before + cost,
                            earlier if is_joint else (earlier, trail),
                        )
            self._add_clauses(row, rows, first, end)
            ordered = sorted(
                ((cost, key, trail) for key, (cost, trail) in row.items()), key=itemgetter(0)
            )
            rows.append(
                [entry for entry in ordered[:_KEPT_ROWS] if entry[0] < ordered[0][0] + _ROW_MARGIN]
            )
        return [Parse(cost, clauses, trail) for cost, (clauses, _after), trail in rows[-1]]

    def _add_clauses(self, row: _OpenRow, rows: Sequence[_Row], first: int, end: int) -> None:
        price = self.costs.get
        offers = []
        for start in range(first, end):
            for kind, own in _CLAUSES.items():
                for cost, piece, trail in self.exact[start, end].get(kind, ()):
                    if not (isinstance(piece, Deed) and _is_hollow(piece)):
                        sign = f"clause {kind}|{_detail(piece)}"
                        offers.append(
                            (cost + own + price(sign, 0), start, kind, piece, (sign, trail))
                        )
        best = min(
            [cost for cost, _trail in row.values()]
            + [cost + rows[start][0][0] for cost, start, *_rest in offers]
        )
        for cost, start, kind, piece, trail in offers:
            for before, (clauses, after), earlier in rows[start]:
                if before + cost > best + _ROW_MARGIN:
                    break
                if len(clauses) == _MOST_CLAUSES:
                    continue
                sign = f"{kind_of(clauses[-1].piece) if clauses else ''}{after} {kind}"
                total = before + cost + price(sign, 0) + _unlikely(clauses, after, piece)
                key = (*clauses, Clause(piece, after)), ""
                if total < row.get(key, (1e9,))[0]:
                    row[key] = total, (earlier, sign, trail)


def _unlikely(clauses: Sequence[Clause], after: str, piece: Piece) -> float:
    """Two verbs, or a verb and a noun, with nothing between them are seldom two clauses."""
    if after or isinstance(piece, Word) or not isinstance(clauses[-1].piece, Deed | Cards | Who):
        return 0
    return 0.5 if isinstance(piece, Deed | Cards | Who) else 0


def _pruned(made: dict[str, dict[Piece, Item]]) -> Cell:
    return {
        kind: sorted(items.values(), key=itemgetter(0))[: _KEPT_DEEDS if kind == "Deed" else _KEPT]
        for kind, items in made.items()
    }
