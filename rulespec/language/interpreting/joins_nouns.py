"""How words make cards and players."""

from .joining import join, lift
from .pieces import (
    ADJACENT,
    COUNT,
    EXISTS,
    MINE,
    NOT_MINE,
    OWNED,
    Amount,
    Cards,
    Claim,
    Deed,
    Measure,
    Pointer,
    Rank,
    Tagged,
    Test,
    Who,
    Word,
    number,
)
from .templates import holes_in

_MOST_TESTS = 4
_NEXT_TO = "x next to ys"
_SAME_NUMBER = Measure("own")


def narrowed(cards: Cards, test: Test) -> Cards | None:
    if (
        not test.is_of_card
        or cards.others
        or test in cards.tests
        or len(cards.tests) >= _MOST_TESTS
    ):
        return None
    if {test.says, *(each.says for each in cards.tests)} >= {MINE, NOT_MINE}:
        return None
    return cards._replace(tests=(*cards.tests, test))


@join("Cards~Test")
def described(cards: Cards, test: Test) -> Cards | None:
    # Two bare adjectives meet as a noun and its adjective; one order is enough.
    if cards.is_named or (cards.head == "cell" and test.says.startswith("x.kind")):
        return None
    return narrowed(cards, test)


@join("Cards Test", 0.35)
def named_and_described(cards: Cards, test: Test) -> Cards | None:
    # A card is of its kind already, so "this" is not narrowed by one.
    is_idle = cards.head == "this" and test.says.startswith(("x.kind", "x.id"))
    return narrowed(cards, test) if cards.is_named and not is_idle else None


def _pointed(cards: Cards, by: Cards) -> Cards | None:
    if (by.pick and cards.pick and by.pick != cards.pick) or (by.rank and cards.rank):
        return None
    if cards.is_named and (by.tests or by.rank or by.is_random or by.pick in ("one", "none")):
        return None
    return cards._replace(
        tests=(*cards.tests, *(test for test in by.tests if test not in cards.tests)),
        pick=by.pick or cards.pick,
        rank=by.rank or cards.rank,
        is_random=by.is_random or cards.is_random,
        is_only=by.is_only or cards.is_only,
    )


@join("Pointer Cards")
def pointed(pointer: Pointer, cards: Cards) -> Cards | None:
    return _pointed(cards, pointer.cards)


@join("Cards Pointer", 0.03)
def pointed_after(cards: Cards, pointer: Pointer) -> Cards | None:
    return _pointed(cards, pointer.cards) if pointer.may_follow else None


@join("Amount Cards")
def counted(amount: Amount, cards: Cards) -> Cards | None:
    if amount.sign or amount.stat or amount.per or cards.how_many or cards.is_named or cards.others:
        return None
    if amount.compare in ("times", "even", "odd") or cards.pick in ("one", "none"):
        return None
    return cards._replace(how_many=amount)


@join("Cards or-more")
def counted_or_more(cards: Cards, word: Word) -> Cards | None:
    count = cards.how_many or (number(1) if cards.pick == "one" else None)
    if count is None or count.compare:
        return None
    return cards._replace(how_many=count._replace(compare=word.says), pick="")


@join("Cards Amount", 0.05)
def numbered(cards: Cards, amount: Amount) -> Cards | None:
    if (
        cards.head != "number"
        or amount.sign
        or amount.stat
        or amount.per
        or amount.compare == "times"
    ):
        return None
    return narrowed(cards, Test("", n=_SAME_NUMBER, m=amount, is_of_card=True))


@lift("Amount", 0.5)
def a_number(amount: Amount) -> Cards | None:
    is_written = amount.measure.says.isdigit()
    return numbered(Cards("number"), amount) if is_written else None


@lift("Amount", 0.4)
def so_many(amount: Amount) -> Cards | None:
    return counted(amount, Cards()) if amount.is_plain else None


@join("Cards of-cards")
def numbers_of(numbers: Cards, owner: Tagged) -> Cards | None:
    assert isinstance(owner.piece, Cards)
    if numbers.head != "number" or numbers.how_many or owner.piece.head == "number":
        return None
    return owner.piece._replace(tests=(*owner.piece.tests, *numbers.tests), means_numbers=True)


@join("Cards Cards", 0.15)
def its_numbers(cards: Cards, numbers: Cards) -> Cards | None:
    return numbers_of(numbers, Tagged("of-cards", cards))


@join("of Cards")
def of_cards(_word: Word, cards: Cards) -> Tagged:
    return Tagged("of-cards", cards)


def around(cards: Cards) -> Test | None:
    """Having these cards near: "with two adjacent allies"."""
    is_near = any("ref" in holes_in(test.says) for test in cards.tests)
    if cards.is_named or cards.others or not is_near:
        return None
    return Test(EXISTS, cards, is_of_card=True)


@join("link Cards")
def linked(link: Word, cards: Cards) -> Test | None:
    if cards.head in ("number", "[attacker, defender]") or cards.via:
        return None
    if cards.pick == "none" or (cards.how_many and cards.how_many != number(1)):
        near = narrowed(cards, Test(link.says.replace("ys", "ref"), is_of_card=True, is_place=True))
        return near and around(near)
    if "y" in holes_in(link.says) and not cards.is_named:
        return None
    return Test(
        link.says, cards, is_of_card=True, is_place="." not in link.says or "y." in link.says
    )


@lift("link", 0.15)
def linked_to_what_is_meant(link: Word) -> Test:
    says = (
        ADJACENT
        if link.says == _NEXT_TO
        else link.says.replace("ys", "ref").replace("(y)", "(ref)")
    )
    says = says.replace(" y.", " peer." if "total" in says else " ref.").replace(", y)", ", ref)")
    return Test(says, is_of_card=True, is_place="peer" not in says)


@join("with Cards, have Cards")
def with_neighbours(_word: Word, cards: Cards) -> Test | None:
    return around(cards)


@join("with Cards, have Cards", 0.15)
def with_a_number(_word: Word, cards: Cards) -> Test | None:
    if cards.head != "number" or len(cards.tests) != 1 or cards.how_many:
        return None
    return cards.tests[0]._replace(is_denied=cards.pick == "none")


@lift("Cards", 0.25)
def without_neighbours(cards: Cards) -> Test | None:
    return around(cards) if cards.pick == "none" else None


@join("in Cards, to Cards", 0.03)
def in_a_place(_word: Word, cards: Cards) -> Test | None:
    if not cards.is_place or not cards.tests or cards.how_many or cards.is_random:
        return None
    if len(cards.tests) == 1 and not cards.others:
        return cards.tests[0]._replace(is_denied=cards.tests[0].is_denied != (cards.pick == "none"))
    return Test("x in ys", cards, is_of_card=True, is_place=True)


@join("except Cards")
def excepting(_word: Word, cards: Cards) -> Test | None:
    if len(cards.tests) == 1 and not cards.is_named:
        return cards.tests[0]._replace(is_denied=not cards.tests[0].is_denied)
    return Test("x in ys", cards, is_of_card=True, is_denied=True) if cards.is_named else None


@join("not Test, except Test", 0.08)
def denied(_word: Word, test: Test) -> Test | None:
    return None if test.is_denied else test._replace(is_denied=True)


@join("or Test")
@join("and Test", 0.3)
def or_test(_word: Word, test: Test) -> Tagged:
    return Tagged("or-test", test)


@join("Test or-test")
def either_test(test: Test, other: Tagged) -> Test | None:
    assert isinstance(other.piece, Test)
    if test == other.piece or test.is_of_card != other.piece.is_of_card or test.is_denied:
        return None
    if test.is_place != other.piece.is_place or other.piece.others:
        return None
    return test._replace(others=(*test.others, other.piece))


@join("and Cards, or Cards", 0.1)
def and_cards(_word: Word, cards: Cards) -> Tagged | None:
    return None if cards.others else Tagged("and-cards", cards)


@join("Cards and-cards", 0.1)
def both_cards(cards: Cards, other: Tagged) -> Cards | None:
    assert isinstance(other.piece, Cards)
    if cards == other.piece or (cards.head == "number") != (other.piece.head == "number"):
        return None
    return cards._replace(others=(*cards.others, other.piece))


@lift("Test", 0.2)
def a_card_that_is(test: Test) -> Cards | None:
    is_adjective = test.is_of_card and test.says != EXISTS and not test.is_denied
    return Cards(tests=(test,)) if is_adjective else None


@lift("Pointer", 0.45)
def some_cards(pointer: Pointer) -> Cards | None:
    return None if pointer.cards.is_only else pointer.cards


@join("of Who, Who~owning")
def owned_by(one: Word | Who, other: Word | Who) -> Test | None:
    who = one if isinstance(one, Who) else other
    assert isinstance(who, Who)
    if who.pick == "none":
        return None
    if who.head in ("me", "foes") and not (who.test or who.rank or who.via):
        return Test(MINE if who.head == "me" else NOT_MINE, is_of_card=True)
    return Test(OWNED, who=who, is_of_card=True)


@join("Who Cards", 0.3)
def their_cards(who: Who, cards: Cards) -> Cards | None:
    test = (
        owned_by(who, who)
        if who.head not in ("me", "whoever", "they") and not cards.is_named
        else None
    )
    return test and narrowed(cards, test)


@join("Cards Rank, Rank Cards", 0.05)
def ranked(one: Cards | Rank, other: Cards | Rank) -> Cards | None:
    cards, rank = (one, other) if isinstance(one, Cards) else (other, one)
    assert isinstance(cards, Cards) and isinstance(rank, Rank)
    if (
        cards.is_named
        or cards.rank
        or cards.head == "number"
        or "x" not in holes_in(rank.measure.says)
    ):
        return None
    return cards._replace(rank=rank)


@join("Cards Deed", 0.25)
def the_card_that(cards: Cards, deed: Deed) -> Cards | None:
    """ "The card that captured this", "the card that it captures"."""
    if deed.family not in ("capture", "attack") or deed.marks - {"passive", "loser"} or deed.amount:
        return None
    if (
        cards.is_named
        or cards.via
        or cards.how_many
        or cards.others
        or cards.head in ("cell", "number")
    ):
        return None
    slot = "target" if deed.is_passive or deed.has_subject else "agent"
    if getattr(deed, slot):
        return None
    deed = deed._replace(target=cards) if slot == "target" else deed._replace(agent=cards)
    return Cards("defender" if slot == "target" else "attacker", via=deed)


@join("Pointer Who")
def pointed_player(pointer: Pointer, who: Who) -> Who | None:
    by = pointer.cards
    if (
        by.rank
        or by.is_only
        or who.head not in ("foes", "players", "they")
        or (who.pick and by.pick and who.pick != by.pick)
    ):
        return None
    head = (
        "foes"
        if by.tests
        else "players"
        if who.head == "they" and by.pick in ("all", "none")
        else who.head
    )
    return who._replace(
        head=head, pick=by.pick or who.pick, is_random=by.is_random or who.is_random
    )


@join("Who Pointer", 0.03)
def pointed_player_after(who: Who, pointer: Pointer) -> Who | None:
    return pointed_player(pointer, who) if pointer.may_follow else None


@join("owner Cards, Cards owner")
def owner_of(one: Word | Cards, other: Word | Cards) -> Who | None:
    cards = one if isinstance(one, Cards) else other
    assert isinstance(cards, Cards)
    return None if cards.head == "number" or cards.pick == "one" else Who("owner", of=cards)


@lift("owner", 0.1)
def its_owner(_word: Word) -> Who:
    return Who("owner")


def _is_open(who: Who) -> bool:
    is_common = who.head in ("whoever", "they", "players", "foes")
    return is_common and not (who.test or who.rank or who.via)


@join("Who Claim", 0.08)
def player_who(who: Who, claim: Claim) -> Who | None:
    if not _is_open(who) or claim.is_announced or claim.cards or claim.who or claim.others:
        return None
    return who._replace(test=claim.test) if is_of_player(claim.test) else None


def is_of_player(test: Test) -> bool:
    if test.says == EXISTS:
        return bool(test.cards and test.cards.has(MINE))
    if test.n and test.n.counted:
        return test.n.counted.has(MINE)
    return "me" in holes_in(test.says or (test.n.says if test.n else ""))


@join("Who Rank")
def player_with_most(who: Who, rank: Rank) -> Who | None:
    is_of_players = rank.measure.counted or "me" in holes_in(rank.measure.says)
    return who._replace(rank=rank) if _is_open(who) and is_of_players else None


@lift("Rank", 0.35)
def whoever_has_most(rank: Rank) -> Who | None:
    return player_with_most(Who("whoever"), rank)


@join("most Cards")
def most_cards(word: Word, cards: Cards) -> Rank | None:
    if cards.is_named or cards.how_many or cards.pick or cards.head == "number":
        return None
    return Rank(word.says == "most", Measure(COUNT, cards))


@join("most~Measure")
def most_of(word: Word, measure: Measure) -> Rank | None:
    return None if measure.who or measure.of else Rank(word.says == "most", measure)


@join("Who Deed", 0.2)
def the_player_who(who: Who, deed: Deed) -> Who | None:
    """ "Whoever captured this"."""
    if (
        not _is_open(who)
        or deed.who
        or deed.has_subject
        or deed.family not in ("capture", "attack")
    ):
        return None
    if (
        deed.marks - {"loser", "passive"}
        or deed.amount
        or deed.is_passive != ("loser" in deed.marks)
    ):
        return None
    return Who("victim" if "loser" in deed.marks else "player", via=deed._replace(who=who))
