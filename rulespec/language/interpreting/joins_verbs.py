"""How a verb gathers its neighbours, and how it becomes something that is waited for."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ..words.actions import ACTIONS
from .joining import join, lift
from .pieces import (
    MINE,
    OTHER,
    Amount,
    Cards,
    Deed,
    Event,
    Measure,
    Pointer,
    Role,
    Tagged,
    Test,
    Who,
    Word,
    number,
)
from .templates import holes_in

DUELS = ("capture", "attack", "hold")
_OF_HANDS = ("refill", "trim", "hold exactly")
COUNTING = (*_OF_HANDS, *(name for name, word in ACTIONS.items() if word.unit and name != "award"))
DIRECTIONS = ("north", "south", "east", "west")
_ANY_VERB = {"may", "must", "also", "always", "instead", "lasting"}
_MARKS = {
    "capture": {"not", "only", "diagonal", "all-around", "straight", "at-once", "back", "fail", "again", "regardless", "random", "far"},
    "attack": {"not", "only", "diagonal", "all-around", "straight", "again", "fail", "far", "regardless"},
    "hold": set(),
    "play": {"not", "only", "face-down", "freely", "again", "hand", "random"},
    "change": {"not", "only", "passing", "random"},
    "rule": {"only", "passing"},
    "move": {"step", "away", "toward", "near", "fully", "random", "place", *DIRECTIONS},
    "push": {"step", "away", "toward", "near", "fully", "random", *DIRECTIONS},
    "rotate": {"clockwise", "counterclockwise", "around", "freely", "random", "not"},
    "swap": {"place", "random"},
    "return": {"hand", "back", "random"},
    "give": {"back", "random"},
    "hide": {"face-down", "random"},
    "draw": {"hand", "pile", "again"},
    "discard": {"hand", "random", "again"},
    "steal": {"hand", "random"},
    "deal": {"pile", "random", "hand"},
    "skip": {"again"},
    **dict.fromkeys(_OF_HANDS, frozenset({"hand"})),
}  # fmt: skip
_TWO_PLACES = ("move", "swap", "copy", "push")

# By where a noun stands, each slot that it may fill and at what cost: when active, when passive.
Slots = dict[str, dict[str, float]]
_IN_A_DUEL: tuple[Slots, Slots] = (
    {"before": {"agent": 0, "target": 0.7}, "after": {"target": 0}, "by": {"agent": 0.4}, "with": {"agent": 0.05},
     "from": {"target": 0.05}, "against": {"target": 0}, "to": {"target": 0.2}},
    {"before": {"target": 0}, "after": {"agent": 0.35, "target": 0.3}, "by": {"agent": -0.1}, "with": {"agent": 0.4, "target": 0.3},
     "from": {"agent": 0.05}, "against": {"agent": 0}, "to": {"agent": 0.05}},
)  # fmt: skip
_SLOTS: dict[str, Slots] = {
    "play": {"before": {"target": 0}, "after": {"target": 0}},
    "change": {"before": {"target": 0, "agent": 0.2}, "after": {"target": 0.25}, "to": {"target": 0.03}, "in": {"target": 0.1},
               "from": {"target": 0.1}, "against": {"against": -0.1}},
    "act": {"before": {"target": 0.1, "agent": 0.1}, "after": {"target": 0, "place": 0.4}, "to": {"place": 0, "target": 0.3},
            "with": {"place": 0, "target": 0.2}, "in": {"place": 0.1, "target": 0.3}, "from": {"target": 0.15, "place": 0.3}, "by": {"place": 0.2}},
    "rule": {"before": {"target": 0, "agent": 0.2}, "after": {"target": 0.1}, "from": {"target": 0.1}, "to": {"target": 0.15}, "against": {"against": 0}},
}  # fmt: skip


def _slots(deed: Deed) -> Slots:
    return _IN_A_DUEL[deed.is_passive] if deed.family in DUELS else _SLOTS[deed.family]


def _suits(deed: Deed, slot: str, cards: Cards) -> bool:
    if getattr(deed, slot):
        return False
    if slot == "agent" and deed.family not in DUELS:
        # "This card destroys…": it only says whose effect this is.
        has_object = deed.target or deed.amount or deed.whom or deed.says in COUNTING
        return bool(has_object) and (deed.family != "change" or bool(deed.target or deed.whom))
    if deed.family == "act":
        if (cards.means_numbers or cards.head == "number") and deed.says != "copy":
            return False
        if slot == "place":
            return deed.says in _TWO_PLACES and cards.head != "number"
        return bool(deed.says == "send" or (deed.says in ACTIONS and ACTIONS[deed.says].takes))
    if deed.family == "play":
        return not cards.is_place and cards.head != "number"
    return True


def _with_noun(deed: Deed, slot: str, cards: Cards, *, is_subject: bool) -> Deed | None:
    if not _suits(deed, slot, cards):
        return None
    marks = deed.marks
    if cards.pick == "none" and deed.family != "change":
        marks, cards = marks | {"not"}, cards._replace(pick="")
    filled: dict[str, Any] = {slot: cards}
    return deed._replace(**filled, marks=marks, has_subject=is_subject or deed.has_subject)


def _taking(
    position: str, slot: str, cost: float, is_for: Callable[[Deed], bool], name: str
) -> None:
    def before(cards: Cards, deed: Deed) -> Deed | None:
        is_second = deed.has_subject and not (slot == "target" and cost)
        return (
            _with_noun(deed, slot, cards, is_subject=True)
            if is_for(deed) and not is_second
            else None
        )

    def after(deed: Deed, cards: Cards) -> Deed | None:
        if (
            deed.has_subject
            or not is_for(deed)
            or (slot == "place" and not deed.target and not cards.is_place)
        ):
            return None
        return _with_noun(deed, slot, cards, is_subject=False)

    def marked(deed: Deed, role: Tagged) -> Deed | None:
        assert isinstance(role.piece, Cards)
        return _with_noun(deed, slot, role.piece, is_subject=False) if is_for(deed) else None

    if position == "before":
        join("Cards Deed", cost, name)(before)
    elif position == "after":
        join("Deed Cards", cost, name)(after)
    else:
        join(f"Deed~{position}-cards", cost, name)(marked)


def _register_slots() -> None:
    tables = {"active": _IN_A_DUEL[0], "passive": _IN_A_DUEL[1], **_SLOTS}
    for name, table in tables.items():

        def is_for(deed: Deed, table: Slots = table) -> bool:
            return _slots(deed) is table

        for position, slots in table.items():
            for slot, cost in slots.items():
                _taking(position, slot, cost, is_for, f"{name} {slot}")


_register_slots()


@join("by Cards, with Cards, from Cards, against Cards, to Cards, in Cards")
def with_preposition(word: Word, cards: Cards) -> Tagged:
    return Tagged(f"{word.kind}-cards", cards)


@join("except against-cards")
def except_against(_word: Word, against: Tagged) -> Tagged | None:
    cards = against.piece
    if not isinstance(cards, Cards) or len(cards.tests) != 1:
        return None
    return against._replace(piece=cards._replace(tests=(cards.tests[0]._replace(is_denied=True),)))


@join("abilities-of Cards")
def abilities_of(_word: Word, cards: Cards) -> Tagged:
    return Tagged("abilities", cards)


@join("Deed~abilities")
def silenced(deed: Deed, abilities: Tagged) -> Deed | None:
    assert isinstance(abilities.piece, Cards)
    return (
        deed._replace(target=abilities.piece)
        if deed.says == "silence" and not deed.target
        else None
    )


@join("by Who, with Who, from Who, to Who")
def player_with_preposition(word: Word, who: Who) -> Role:
    return Role(word.kind, who=who)


@join("Deed Cards")
def so_many_cards(deed: Deed, cards: Cards) -> Deed | None:
    if deed.says not in (*COUNTING, "deal") or deed.amount or deed.has_subject or cards.others:
        return None
    if (
        cards.head not in ("", "card")
        or cards.rank
        or any(t.says not in (MINE, OTHER) for t in cards.tests)
    ):
        return None
    count = Amount(Measure("me.hand")) if cards.pick == "all" else cards.how_many or number(1)
    return deed._replace(
        amount=count, marks=deed.marks | {"random"} if cards.is_random else deed.marks
    )


@join("Who Deed")
def done_by(who: Who, deed: Deed) -> Deed | None:
    if deed.who or (deed.has_subject and deed.family != "play"):
        return None
    marks = deed.marks | {"not"} if who.pick == "none" else deed.marks
    return deed._replace(
        who=who._replace(pick="") if who.pick == "none" else who, marks=marks, has_subject=True
    )


@cache
def _takes_a_player(family: str, says: str) -> bool:
    return family == "change" or (says in ACTIONS and "P" in ACTIONS[says].operands)


@join("Deed Who", 0.15)
def done_to(deed: Deed, who: Who) -> Deed | None:
    if who.pick == "none" and deed.family in DUELS:
        return deed if "not" in deed.marks or not deed.has_subject else None
    return (
        deed._replace(whom=who)
        if not deed.whom and _takes_a_player(deed.family, deed.says)
        else None
    )


@join("Deed Who", 0.45)
def done_by_one_named_after(deed: Deed, who: Who) -> Deed | None:
    return None if deed.has_subject or deed.family in DUELS else done_by(who, deed)


@join("Deed~Role")
def done_toward(deed: Deed, role: Role) -> Deed | None:
    assert role.who
    if role.preposition == "by" and deed.family in (*DUELS, "play"):
        return None if deed.who else deed._replace(who=role.who)
    return done_to(deed, role.who)


@cache
def _takes_an_amount(family: str, says: str) -> bool:
    if family == "rule":
        return "n" in holes_in(says)
    is_declared = says in ACTIONS and "N" in ACTIONS[says].operands
    return is_declared or family in ("change", "attack") or says in _OF_HANDS


@join("Deed Amount")
@join("Amount Deed", 0.35, "by_so_much_before")
def by_so_much(one: Deed | Amount, other: Deed | Amount) -> Deed | None:
    deed, amount = (one, other) if isinstance(one, Deed) else (other, one)
    assert isinstance(deed, Deed) and isinstance(amount, Amount)
    if deed.amount or amount.options or not _takes_an_amount(deed.family, deed.says):
        return None
    if amount.compare not in ("", "times") and deed.family not in ("rule", "act"):
        return None
    if amount.stat and deed.family not in ("change", "attack"):
        return None
    return deed._replace(amount=amount)


@join("Deed~per-measure", 0.05)
def for_each(deed: Deed, per: Tagged) -> Deed | None:
    assert isinstance(per.piece, Measure)
    if deed.per or not _takes_an_amount(deed.family, deed.says):
        return None
    return deed._replace(per=per.piece)


@join("Deed~stat", 0.08)
def of_stat(deed: Deed, stat: Word) -> Deed | None:
    if deed.family not in ("change", "attack") or stat.says in deed.marks:
        return None
    return deed._replace(marks=deed.marks | {stat.says})


@join("Deed~counter", 0.02)
def of_counter(deed: Deed, counter: Word) -> Deed | None:
    if deed.counter or not (deed.family == "change" or deed.says in ("add", "set")):
        return None
    return deed._replace(counter=counter.says or "mark")


@join("Deed whole-match")
def on_the_match(deed: Deed, _word: Word) -> Deed | None:
    return deed._replace(marks=deed.marks | {"match"}) if deed.says in ("add", "set") else None


@join("Deed~mark")
def marked(deed: Deed, mark: Word) -> Deed | None:
    if mark.says not in _ANY_VERB and mark.says not in _MARKS.get(deed.name, ("random",)):
        return None
    return deed._replace(marks=deed.marks | {mark.says})


@join("not Deed")
def not_done(_word: Word, deed: Deed) -> Deed | None:
    return marked(deed, Word("mark", "not"))


@join("Deed Pointer", 0.1)
def done_at_random(deed: Deed, pointer: Pointer) -> Deed | None:
    return marked(deed, Word("mark", "random")) if pointer.cards.is_random else None


@join("Deed Test", -0.03)
def played_there(deed: Deed, test: Test) -> Deed | None:
    if deed.family != "play" or deed.has_subject or not test.is_of_card or test in deed.where:
        return None
    return deed._replace(where=(*deed.where, test)) if test.is_place or test.cards else None


@lift("Amount", 0.2)
def bare_change(amount: Amount) -> Deed | None:
    if not (amount.sign or amount.stat) or amount.compare not in ("", "times"):
        return None
    return Deed("change", amount=amount)


def _is_awaited(deed: Deed) -> bool:
    return (
        deed.family in (*DUELS, "play")
        and not deed.amount
        and not deed.marks & {"must", "only", "always", "also"}
    )


@join("when Deed", -0.1)
def when_done(word: Word, deed: Deed) -> Event | None:
    return Event(deed=deed, marks=frozenset(word.says.split())) if _is_awaited(deed) else None


@lift("Deed", 0.45)
def awaited(deed: Deed) -> Event | None:
    if deed.who and deed.who.head == "whoever":
        return None
    return Event(deed=deed) if _is_awaited(deed) and "may" not in deed.marks else None


@lift("Deed", -0.05)
def awaited_of_anyone(deed: Deed) -> Event | None:
    is_relative = deed.who and deed.who.head == "whoever" and not (deed.who.test or deed.who.rank)
    return Event(deed=deed) if is_relative and _is_awaited(deed) else None
