"""How words make amounts, and things that hold or not."""

from .joining import join, lift
from .joins_nouns import is_of_player, narrowed
from .pieces import (
    COUNT,
    EXISTS,
    MINE,
    NOT_MINE,
    Amount,
    Cards,
    Claim,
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

_LONGEST_RANGE = 12


@join("sign Amount, Amount sign-after")
def signed(one: Word | Amount, other: Word | Amount) -> Amount | None:
    amount, word = (one, other) if isinstance(one, Amount) else (other, one)
    assert isinstance(amount, Amount) and isinstance(word, Word)
    if amount.compare or amount.options or amount.sign not in ("", word.says):
        return None
    return amount._replace(sign=word.says)


@join("compare Amount, Amount or-more")
def bounded(one: Word | Amount, other: Word | Amount) -> Amount | None:
    amount, word = (one, other) if isinstance(one, Amount) else (other, one)
    assert isinstance(amount, Amount) and isinstance(word, Word)
    return (
        None
        if amount.compare or amount.sign or amount.options
        else amount._replace(compare=word.says)
    )


@join("Amount~stat")
def of_a_stat(amount: Amount, stat: Word) -> Amount | None:
    # "2 points on every side" are not points of the score.
    if (
        amount.stat not in ("", "score", "value", stat.says)
        or amount.options
        or (amount.stat and stat.says == "score")
    ):
        return None
    if amount.compare not in ("", "times"):
        return None
    return amount._replace(stat=stat.says)


@join("or Amount")
@join("and Amount", 0.2)
def or_amount(_word: Word, amount: Amount) -> Tagged | None:
    return Tagged("or-amount", amount) if amount.is_plain and not amount.compare else None


def _values(amount: Amount) -> tuple[int, ...]:
    return amount.options or (int(amount.measure.says),)


@join("Amount or-amount")
def either_amount(amount: Amount, other: Tagged) -> Amount | None:
    assert isinstance(other.piece, Amount)
    if not amount.is_plain or amount.compare:
        return None
    return amount._replace(options=(*_values(amount), *_values(other.piece)))


@join("Amount Amount", 0.15)
def listed(amount: Amount, others: Amount) -> Amount | None:
    return either_amount(amount, Tagged("or-amount", others)) if others.options else None


@join("Amount Amount", 0.1)
def from_to(low: Amount, high: Amount) -> Amount | None:
    """ "4-6", "4 to 6"."""
    if not low.is_plain or low.compare or low.options or not high.measure.says.isdigit():
        return None
    values = tuple(range(int(low.measure.says), int(high.measure.says) + 1))
    if not 1 < len(values) <= _LONGEST_RANGE or high.stat or high.sign == "+" or high.options:
        return None
    return low._replace(options=values)


@join("per Cards")
def per_card(_word: Word, cards: Cards) -> Tagged | None:
    if (cards.is_named and not cards.via) or cards.head == "number" or cards.pick == "none":
        return None
    return Tagged("per-measure", Measure(COUNT, cards))


@join("per Measure")
def per_measure(_word: Word, measure: Measure) -> Tagged:
    return Tagged("per-measure", measure)


@join("Amount per-measure")
def amount_per(amount: Amount, per: Tagged) -> Amount | None:
    assert isinstance(per.piece, Measure)
    return None if amount.per or amount.compare else amount._replace(per=per.piece)


@join("how-many Cards")
def how_many(_word: Word, cards: Cards) -> Measure | None:
    return (
        None
        if cards.is_named or cards.how_many or cards.head == "number"
        else Measure(COUNT, cards)
    )


@join("Measure of-cards")
def measure_of(measure: Measure, owner: Tagged) -> Measure | None:
    assert isinstance(owner.piece, Cards)
    if (
        measure.of
        or "x" not in holes_in(measure.says)
        or not (owner.piece.is_named or owner.piece == Cards("card"))
    ):
        return None
    return measure._replace(of=owner.piece)


@join("Cards Measure", 0.1)
def cards_measure(cards: Cards, measure: Measure) -> Measure | None:
    return measure_of(measure, Tagged("of-cards", cards))


@join("Measure~Who", 0.1)
def players_measure(measure: Measure, who: Who) -> Measure | None:
    is_open = "me" in holes_in(measure.says) and not measure.who and who.head != "whoever"
    return measure._replace(who=who) if is_open else None


@join("Measure Amount", -0.1)
def a_little_more(measure: Measure, amount: Amount) -> Measure | None:
    if measure.says not in ("attack", "defense") or measure.more or not amount.sign:
        return None
    is_plain = amount._replace(sign="").is_plain
    return measure._replace(more=int(amount.sign + amount.measure.says)) if is_plain else None


@join("Cards Cards", 0.1)
def claimed_to_be(cards: Cards, sort: Cards) -> Claim | None:
    """ "The attacker is a legend"."""
    is_one = cards.is_named or cards == Cards("card")
    is_a_sort = (
        sort.pick == "one" and len(sort.tests) == 1 and sort.tests[0].says.startswith("x.kind")
    )
    return Claim(sort.tests[0], cards) if is_one and is_a_sort else None


@join("compare Measure", -0.1)
def as_much_as(word: Word, measure: Measure) -> Amount:
    return Amount(measure, compare=word.says)


@lift("Measure", 0.3)
def as_much(measure: Measure) -> Amount:
    return Amount(measure)


def _compared(measure: Measure, amount: Amount) -> Test | None:
    if amount.sign or amount.per or amount.compare == "times" or amount.measure == measure:
        return None
    if amount.stat:
        return None
    is_of_card = bool(holes_in(measure.says) & {"x", "own"}) and not measure.of
    return Test("", n=measure, m=amount, is_of_card=is_of_card)


@join("Measure~Amount", 0.03)
def compared(measure: Measure, amount: Amount) -> Test | None:
    return _compared(measure, amount)


@join("Pointer Measure", 0.05)
def none_of(pointer: Pointer, measure: Measure) -> Test | None:
    return _compared(measure, number(0)) if pointer.cards.pick == "none" else None


@join("compare Cards, than Cards")
def than_card(word: Word, cards: Cards) -> Tagged | None:
    if not cards.is_named:
        return None
    return Tagged("than-other", Amount(Measure("", of=cards), compare=word.says))


@join("compare Who, than Who")
def than_player(word: Word, who: Who) -> Tagged:
    return Tagged("than-other", Amount(Measure("", who=who), compare=word.says))


@join("Measure than-other")
def compared_with_theirs(measure: Measure, than: Tagged) -> Test | None:
    assert isinstance(than.piece, Amount)
    other = than.piece.measure
    if not than.piece.compare or not (
        measure.counted or ("x" if other.of else "me") in holes_in(measure.says)
    ):
        return None
    if measure.counted and not measure.counted.has(MINE):
        measure = measure._replace(counted=narrowed(measure.counted, Test(MINE, is_of_card=True)))
    return _compared(
        measure, than.piece._replace(measure=measure._replace(of=other.of, who=other.who))
    )


@join("Rank than-other")
def more_than(rank: Rank, than: Tagged) -> Test | None:
    assert isinstance(than.piece, Amount)
    if than.piece.compare:
        return None
    sign = ">" if rank.is_most else "<"
    return compared_with_theirs(
        rank.measure, than._replace(piece=than.piece._replace(compare=sign))
    )


@join("have Cards, owning Cards", 0.03)
def holding(_word: Word, cards: Cards) -> Test | None:
    if cards.head == "number" or cards.has(NOT_MINE):
        return None
    owned = cards if cards.has(MINE) else narrowed(cards, Test(MINE, is_of_card=True))
    return owned and Test(EXISTS, owned)


@join("with Cards", 0.3)
def with_cards(word: Word, cards: Cards) -> Test | None:
    return holding(word, cards)


@join("there-is Cards")
def existing(_word: Word, cards: Cards) -> Test | None:
    return None if cards.is_named or cards.head == "number" else Test(EXISTS, cards)


@lift("Cards", 0.45)
def so_many_exist(cards: Cards) -> Test | None:
    is_counted = (cards.pick == "none" and cards.tests) or cards.how_many
    return existing(Word(""), cards) if is_counted else None


@join("if Cards", 0.4)
def if_any(word: Word, cards: Cards) -> Claim | None:
    test = existing(word, cards) if cards.tests else None
    return test and announced(word, Claim(test))


@join("if Amount", 0.4)
def if_rolled(word: Word, amount: Amount) -> Claim | None:
    test = _compared(Measure("roll"), amount) if amount.is_plain else None
    return test and announced(word, Claim(test))


@lift("Amount", 0.8)
def rolled(amount: Amount) -> Claim | None:
    test = _compared(Measure("roll"), amount) if amount.is_plain else None
    return test and Claim(test)


@lift("Test", 0.1)
def claimed(test: Test) -> Claim:
    return Claim(test)


@join("Cards Test", 0.15)
def claimed_of(cards: Cards, test: Test) -> Claim | None:
    return Claim(test, cards) if test.is_of_card else None


@join("Who Claim", 0.02)
def claimed_of_player(who: Who, claim: Claim) -> Claim | None:
    if claim.who or claim.cards or claim.is_announced or who.test or who.rank:
        return None
    is_roll = claim.test.n and claim.test.n.says == "roll"
    return claim._replace(who=who) if is_roll or is_of_player(claim.test) else None


@join("if Claim", -0.15)
def announced(word: Word, claim: Claim) -> Claim | None:
    if claim.is_announced:
        return None
    if word.says == "not":
        if claim.others:
            return None
        claim = claim._replace(test=claim.test._replace(is_denied=not claim.test.is_denied))
    return claim._replace(is_announced=True, is_only=word.says == "only")


@join("or Claim", 0.05)
def or_claim(_word: Word, claim: Claim) -> Tagged:
    return Tagged("or-claim", claim._replace(is_announced=False))


@join("Claim or-claim", 0.1)
def either_claim(claim: Claim, other: Tagged) -> Claim | None:
    assert isinstance(other.piece, Claim)
    return None if claim.is_announced or claim.others else claim._replace(others=(other.piece,))


@join("counter-name~counter", 0)
def named_counter(name: Word, _word: Word) -> Word:
    return Word("counter", name.says)


@lift("counter-name", 0.9)
def bare_counter(name: Word) -> Word:
    return Word("counter", name.says)


@lift("counter", 0.1)
def counters_on_it(counter: Word) -> Measure:
    return Measure("x.mark", counter=counter.says or "mark")


@join("counter whole-match, whole-match counter, whole-match counter-name", -0.6)
def counter_of_match(one: Word, other: Word) -> Measure:
    return Measure("match.rolled", counter=one.says or other.says or "mark")
