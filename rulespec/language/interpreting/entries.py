"""An entry of the lexicon, and the piece that it stands for. lexicon/README.md has the keys."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from .pieces import (
    Amount,
    Cards,
    Deed,
    Event,
    Measure,
    Piece,
    Pointer,
    Rank,
    Test,
    Who,
    Word,
)
from .templates import holes_in
from .tokens import Token

_NOT_OF_MEANING = ("pt", "en", "cost")


@dataclass(frozen=True, eq=False)
class Entry:
    keys: Mapping[str, str]

    @cached_property
    def name(self) -> str:
        return " ".join(
            f"{key}:{value}" for key, value in self.keys.items() if key not in _NOT_OF_MEANING
        )

    @property
    def cost(self) -> float:
        return float(self.keys.get("cost", 0))

    def phrases(self, language: str) -> list[str]:
        return [phrase for phrase in self.keys.get(language, "").split(", ") if phrase]


def _test(says: str, *, is_place: bool = False) -> Test:
    return Test(says, is_of_card=bool(holes_in(says) & {"x", "own", "side"}), is_place=is_place)


def _rank(keys: Mapping[str, str]) -> Rank | None:
    says = keys.get("most") or keys.get("least")
    return Rank("most" in keys, Measure(says)) if says else None


def _cards(head: str, keys: Mapping[str, str], *, is_plural: bool = False) -> Cards:
    tests = [_test(keys[key], is_place=key == "place") for key in ("test", "place") if key in keys]
    marks = keys.get("marks", "").split()
    return Cards(
        head,
        tuple(tests),
        keys.get("pick", ""),
        None,
        _rank(keys),
        "random" in marks,
        "only" in marks,
        is_plural,
    )


def _amount(keys: Mapping[str, str]) -> Amount:
    sign, compare, stat = (keys.get(key, "") for key in ("sign", "compare", "stat"))
    return Amount(Measure(keys["amount"]), sign, compare, stat)


def _deed(family: str, says: str, keys: Mapping[str, str]) -> Deed:
    return Deed(
        family,
        says,
        frozenset(keys.get("marks", "").split()),
        target=_cards(keys["target"], keys) if "target" in keys else None,
        whom=Who(keys["whom"]) if "whom" in keys else None,
        amount=_amount(keys) if "amount" in keys else None,
    )


def _piece(keys: Mapping[str, str], *, is_plural: bool) -> Piece | None:
    kind, says = next(iter(keys.items()))
    test = _test(keys["test"]) if "test" in keys else None
    match kind:
        case "idle" | "unsayable":
            return None
        case "cards":
            return _cards(says, keys, is_plural=is_plural)
        case "pointer":
            return Pointer(_cards("", keys), may_follow=says == "anywhere")
        case "test" | "place":
            return _test(says, is_place=kind == "place")
        case "who":
            return Who(says, keys.get("pick", ""), test=test, rank=_rank(keys))
        case "most" | "least":
            return _rank(keys)
        case "amount":
            return _amount(keys)
        case "measure":
            return Measure(says)
        case "event":
            return Event(
                says, test, None, frozenset(keys.get("marks", "").split()), keys.get("about", "")
            )
        case "verb":
            return _deed(says, "", keys)
        case "act" | "rule":
            return _deed(kind, says, keys)
        case "word":
            return Word(says, keys.get("says", ""))
    return Word(kind, says)


def pieces_of(
    entry: Entry, slots: Sequence[str], tokens: Sequence[Token], language: str
) -> Iterator[tuple[Piece | None, float, str]]:
    """Each with its further cost and its form. `$1` and `$2` are what the phrase's slots matched."""
    keys = dict(entry.keys)
    for number, value in enumerate(slots, 1):
        keys = {key: says.replace(f"${number}", value) for key, says in keys.items()}
    piece = _piece(keys, is_plural=any(token.word.endswith("s") for token in tokens))
    if not isinstance(piece, Deed) or piece.family in ("change", "rule") or piece.is_passive:
        yield piece, 0, ""
    elif tokens[0].is_participle:
        yield piece._replace(marks=piece.marks | {"passive"}), 0, " passive"
        yield piece, 0.25 if language == "en" else 0.6, " past"
    else:
        yield piece, 0, ""
