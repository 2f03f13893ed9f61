"""Moves the numbers of a deck's own cards, a few points at a time, until none stands out."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import hypot, sqrt
from statistics import StatisticsError, fmean, linear_regression

from ...content.models import COLORS, HIGHEST_VALUE, Card, Deck
from ...content.store.editing import with_cards
from ...errors import refusal
from ...i18n import _, decimal, ngettext
from ..figures import WORTH_WITHIN, Report
from ..findings import color_findings
from ..summaries import FigureTable
from .trials import MOST_PROPOSALS, Edits, Proposal, Trials, Tuning, too_few_matches

_MOST_ROUNDS, _LARGEST_STEP = 5, 6
# A card is changed when it seems further out than the first, toward the second, which allows for noise.
_CHANGED_BEYOND, _AIMED_AT = 2.6, 2.0
_USUAL_WORTH_OF_A_POINT = 0.7


def _worths(report: Report, deck: Deck) -> dict[str, float]:
    own = {card.id for card in deck.own_cards}
    return {one.card.id: one.worth.value for one in report.cards if one.card.id in own}


def _noise(report: Report) -> float:
    return fmean(one.worth.high - one.worth.low for one in report.cards) / 2


def _excess(report: Report, deck: Deck) -> float:
    return sum(max(0, abs(worth) - WORTH_WITHIN) for worth in _worths(report, deck).values()) + len(
        list(color_findings(report))
    )


def _has_a_fault(report: Report, deck: Deck) -> bool:
    own = _worths(report, deck)
    return any(one.stands_out and one.card.id in own for one in report.cards) or any(
        color_findings(report)
    )


def _surely_helps(deck: Deck, cards: Mapping[str, Card], before: Report, after: Report) -> bool:
    """Whether the changed cards came closer to the average than chance would bring them."""
    old, new = _worths(before, deck), _worths(after, deck)
    changed = [card.id for card in deck.own_cards if cards[card.id] != card]
    gain = sum(abs(old.get(name, 0)) - abs(new.get(name, 0)) for name in changed)
    is_sure = gain > hypot(_noise(before), _noise(after)) * sqrt(len(changed))
    levels_colors = any(color_findings(before)) and not any(color_findings(after))
    return (is_sure or levels_colors) and _excess(after, deck) < _excess(before, deck)


def _worth_of_a_point(report: Report) -> float:
    """Below 0 where low numbers are the good ones. Abilities would hide it: the strong come with low numbers."""
    plain = [one for one in report.cards if not one.card.rules.text]
    try:
        slope = linear_regression(
            [sum(one.card.values) for one in plain], [one.worth.value for one in plain]
        ).slope
    except StatisticsError:
        return _USUAL_WORTH_OF_A_POINT
    return (
        min(slope, -_USUAL_WORTH_OF_A_POINT)
        if slope < -0.2
        else max(slope, _USUAL_WORTH_OF_A_POINT)
    )


def _moved(cards: Mapping[str, Card], deck: Deck, report: Report) -> dict[str, Card]:
    moved, per_point = dict(cards), _worth_of_a_point(report)
    everything = {card.id: card for card in deck.cards} | moved
    totals = {
        color: sum(card.value_for(color) * card.copies for card in everything.values())
        for color in COLORS
    }
    lowest = min(1, *(min(card.values) for card in deck.cards))
    highest = min(HIGHEST_VALUE, max(9, *(max(card.values) for card in deck.cards)))

    def nudge(card: Card, step: int) -> Card:
        """On the side that best keeps the colours level, and among those the most extreme."""
        sides = [
            side for side, value in enumerate(card.values) if lowest <= value + step <= highest
        ]
        if not sides:
            return card
        side = min(
            sides,
            key=lambda side: (step * totals[card.colors[side]] // 3, step * card.values[side]),
        )
        totals[card.colors[side]] += step * card.copies
        return replace(
            card,
            values=tuple(
                value + (step if at == side else 0) for at, value in enumerate(card.values)
            ),
        )

    worths, noise = _worths(report, deck), _noise(report)
    for card_id, worth in sorted(worths.items(), key=lambda pair: -abs(pair[1])):
        points = min(_LARGEST_STEP, max(1, round((abs(worth) - _AIMED_AT) / abs(per_point))))
        for _point in range(points if abs(worth) > max(_CHANGED_BEYOND, 1.5 * noise) else 0):
            moved[card_id] = nudge(moved[card_id], -1 if worth * per_point > 0 else 1)
    if any(color_findings(report)):
        # A point goes from the highest colour to the lowest, on as many cards as halves their gap.
        for card_id in list(worths)[: (max(totals.values()) - min(totals.values())) // 2]:
            moved[card_id] = nudge(nudge(moved[card_id], -1), 1)
    return moved


def tune_cards(trials: Trials) -> Iterator[Tuning]:
    deck = trials.experiment({}).setup.rulebook.deck
    if deck is None or deck.id not in trials.library.ids("deck"):
        raise refusal(_("Only a deck that has a file of its own can be tuned."))
    # Under one destiny after another, a card's worth would be blurred and slow to come.
    if len(trials.experiment({}).destinies) > 1:
        trials.leave_out_destinies()
    text, games = trials.library.source("deck", deck.id).text, trials.games_in(4, 200_000)

    def edits(cards: Mapping[str, Card]) -> Edits:
        return {("deck", deck.id): with_cards(text, deck, list(cards.values()))}

    rounds = [{card.id: card for card in deck.own_cards}]
    before = report = yield from trials.played(trials.experiment({}, games))
    if not _has_a_fault(before, deck):
        fine = _(
            "No card of this deck's own is surely more than {points} points from an average one.",
            points=WORTH_WITHIN,
        )
        yield Tuning(1, too_few_matches(games) if _noise(before) > WORTH_WITHIN else fine)
        return
    while len(rounds) <= _MOST_ROUNDS and (moved := _moved(rounds[-1], deck, report)) != rounds[-1]:
        rounds.append(moved)
        if trials.share_spent > 0.6:
            break
        report = yield from trials.played(trials.experiment(edits(moved), games))
    helpful = []
    # The cards were picked for standing out, so their first figures are too far out as well.
    before = yield from trials.played(trials.experiment({}, games, is_fresh=True))
    for cards in reversed(rounds[1:][-MOST_PROPOSALS:]):
        after = yield from trials.played(trials.experiment(edits(cards), games, is_fresh=True))
        if _surely_helps(deck, cards, before, after):
            helpful.append(
                (_excess(after, deck), _proposal(deck, cards, edits(cards), before, after))
            )
        if trials.share_spent > 1:
            break
    helpful.sort(key=lambda one: (one[0], one[1].details["points"]))
    if not helpful:
        told = ngettext(
            "No change of these numbers surely helped, in {count} round of changes.",
            "No change of these numbers surely helped, in {count} rounds of changes.",
            len(rounds) - 1,
        )
        is_short = _noise(before) > WORTH_WITHIN / 2
        cause = (
            too_few_matches(games) if is_short else _("The abilities themselves may need changing.")
        )
        yield Tuning(1, f"{told} {cause}")
        return
    after = helpful[0][1].trials[0][1]
    card_id, worth = max(_worths(after, deck).items(), key=lambda pair: abs(pair[1]))
    remark = _(
        "With the first, the card furthest from an average one is {card}: {points} points from it, give or take {noise}.",
        card=deck.card_with[card_id].name,
        points=decimal(abs(worth), 1),
        noise=decimal(_noise(after), 1),
    )
    if abs(worth) - _noise(after) > WORTH_WITHIN:
        remark += " " + _("Its ability may need changing too.")
    yield Tuning(1, remark, [proposal for _excess_left, proposal in helpful])


def _proposal(
    deck: Deck, cards: Mapping[str, Card], edits: Edits, before: Report, after: Report
) -> Proposal:
    pairs = [(old, cards[old.id]) for old in deck.own_cards if cards[old.id].values != old.values]
    points = sum(
        abs(a - b) for old, new in pairs for a, b in zip(old.values, new.values, strict=True)
    )
    worths = [{one.card.id: one.worth.text for one in report.cards} for report in (before, after)]
    rows = [
        [
            old.name,
            " → ".join("-".join(map(str, card.values)) for card in (old, new)),
            *(worth.get(old.id, "") for worth in worths),
        ]
        for old, new in pairs
    ]
    words = ngettext(
        "Change {count} card, by {points} in all.",
        "Change {count} cards, by {points} in all.",
        len(pairs),
        points=ngettext("{count} point", "{count} points", points),
    )
    changes = [
        {"id": old.id, "from": list(old.values), "to": list(new.values)} for old, new in pairs
    ]
    table = FigureTable([_("Card"), _("Numbers"), _("Worth now"), _("With this")], rows)
    return Proposal(words, edits, [(before, after)], table, {"changes": changes, "points": points})
