"""Each figure, as docs/lab.md defines it, counted again from matches that the plain engine replays."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import fmean, stdev

import pytest
from reports import COLORS, experiment_of

from rulespec.engine.match import history
from rulespec.lab.examples import example_match
from rulespec.lab.figures import Report
from rulespec.lab.running import finish, run, workers
from rulespec.lab.studies import of_cards

pytestmark = pytest.mark.slow

GAMES = 24
ASKING = "cascade fully\non capture then may rotate defender around"
TRIED = {
    "two": {"players": 2},
    "three": {"players": 3, "with": [{"rules": ASKING}], "seed": 1},
    "teams": {
        "players": 4,
        "variant": {"extends": "quick", "teams": [[1, 3], [2, 4]], "hands": {4: 3}},
    },
}
every_game = pytest.mark.parametrize("name", TRIED)


def report_on(experiment):
    with workers(1) as pool:
        return Report(finish(experiment, pool))


@cache
def played(name):
    experiment = experiment_of(games=GAMES, **TRIED[name])
    return report_on(experiment), [example_match(experiment, n) for n in range(GAMES)]


def standing(moment):
    """Each side's score. Four players play in teams here."""
    scores = list(moment.scores.values())
    return [sum(scores[::2]), sum(scores[1::2])] if len(scores) == 4 else scores


def sole_leader(moment):
    scores = standing(moment)
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def turns_of(match):
    """The moments of each turn: its play, and its answers."""
    turns = []
    for moment in history(match)[1:]:
        if moment.moves[-1].verb == "play":
            turns.append([])
        turns[-1].append(moment)
    return turns


def round_ends(match):
    seats = len(match.players)
    return [turn[-1] for turn in turns_of(match)[seats - 1 :: seats]]


def captures_by_turn(match):
    return [[e for m in turn for e in m.events if e.kind == "capture"] for turn in turns_of(match)]


def captured_cells(match):
    return [cell for events in captures_by_turn(match) for cell in {e.other for e in events}]


def lead_changes(match):
    leaders = [side for side in map(sole_leader, round_ends(match)) if side is not None]
    return sum(before != after for before, after in pairwise(leaders))


def comeback(match):
    """How far the sole winner was behind after the round that holds the sixth of the 12 turns."""
    if (winner := sole_leader(match)) is None:
        return 0
    scores = standing(round_ends(match)[5 // len(match.players)])
    return max(scores) - scores[winner]


def margin(match):
    *_others, second, first = sorted(standing(match))
    return first - second


MEASURES = {
    "margin": margin,
    "captures": lambda match: len(captured_cells(match)),
    "lead_changes": lead_changes,
    "comeback": comeback,
}


def win_of(match, color):
    return (color in match.winners) / len(match.winners)


@every_game
def test_lead_changes_are_rounds_that_end_with_another_sole_leader(name):
    report, matches = played(name)
    changes, figure = list(map(lead_changes, matches)), report.figures["lead_changes"]
    assert figure.value == pytest.approx(fmean(changes)) and any(changes)
    assert figure.high - figure.value == pytest.approx(1.96 * stdev(changes) / GAMES**0.5, rel=1e-3)


@every_game
def test_a_comeback_is_a_sole_winner_who_was_behind_at_halfway(name):
    report, matches = played(name)
    share = fmean(comeback(match) > 0 for match in matches)
    assert report.figures["comeback_rate"].value == pytest.approx(share) and share


@every_game
def test_a_tie_is_a_match_that_several_sides_win(name):
    report, matches = played(name)
    assert report.figures["tie_rate"].value == fmean(sole_leader(m) is None for m in matches)
    assert report.figures["margin"].value == pytest.approx(fmean(map(margin, matches)))


@every_game
@pytest.mark.parametrize("measure", MEASURES)
def test_a_record_is_the_earliest_match_with_the_most(name, measure):
    report, matches = played(name)
    values = list(map(MEASURES[measure], matches))
    assert report.to_dict()["records"][measure] == {
        "value": max(values),
        "match": values.index(max(values)),
    }


@every_game
def test_cell_captures_are_the_captures_on_each_cell(name):
    report, matches = played(name)
    captures = Counter(cell for match in matches for cell in captured_cells(match))
    assert {cell: one["captures_per_game"] for cell, one in report.to_dict()["cells"].items()} == {
        cell: captures[cell] / GAMES for cell in matches[0].board
    }


@every_game
def test_cell_wins_are_how_often_a_winner_owns_the_cell_at_the_end(name):
    report, matches = played(name)
    assert {cell: one["winner_share"] for cell, one in report.to_dict()["cells"].items()} == {
        cell: fmean(match.board[cell].owner in match.winners for match in matches)
        for cell in matches[0].board
    }


@every_game
def test_color_wins_are_shares_of_the_matches_in_which_the_colour_played(name):
    report, matches = played(name)
    assert {color: won.value for color, won in report.colors().items()} == pytest.approx(
        {color: fmean(win_of(m, color) for m in matches if color in m.players) for color in COLORS}
    )
    assert {match.players[0] for match in matches} == set(COLORS)


@every_game
def test_a_cards_wins_are_those_of_the_hands_that_it_was_dealt_to(name):
    report, matches = played(name)
    wins = {}
    for match in matches:
        hands = history(match)[0].hands
        assert len({card.id for hand in hands.values() for card in hand}) == 12
        for color, hand in hands.items():
            for card in hand:
                wins.setdefault(card.id, []).append(win_of(match, color))
    assert {one.card.id: one.wins.value for one in report.cards} == pytest.approx(
        {card: fmean(won) for card, won in wins.items()}
    )


@every_game
def test_turns_and_questions_are_counted_for_each_match(name):
    report, matches = played(name)
    assert (report.per_match("turns"), report.per_match("endless")) == (12, 0)
    assert report.per_match("questions") == pytest.approx(fmean(len(m.moves) - 12 for m in matches))


def test_a_rule_held_if_its_condition_was_true_and_mattered_if_it_changed_a_turn():
    rules = 'protect when defender = A1\nscore + 1 when card.id = "jaguar"\nforbid when turn = 1 and card = B2\nopen hands\nattack + 0'
    experiment = experiment_of(games=16, **{"with": [{"rules": rules}]})
    matches = [example_match(experiment, number) for number in range(16)]
    events = [[event for moment in history(m) for event in moment.events] for m in matches]
    on_a1 = [
        [event.duel for event in told if event.duel and event.other == "A1"] for told in events
    ]
    jaguar = fmean(any(laid.card.id == "jaguar" for laid in m.board.values()) for m in matches)
    saved = fmean(any(duel.attack.total > duel.defense.total for duel in duels) for duels in on_a1)
    figures = [
        (one.games, one.held.value, one.mattered.value) for one in report_on(experiment).rules
    ]
    assert 0 < saved < 1 and 0 < jaguar < 1
    assert figures[2][::2] == (16, saved) and saved <= figures[2][1] <= fmean(map(bool, on_a1))
    assert figures[3:] == [(16, jaguar, jaguar), (16, 1, 1), (16, 1, 0)]


def test_a_rule_that_replaces_another_is_measured_against_that_one():
    rules = "duel: capture when defense < attack\nlowest wins"
    report = report_on(experiment_of(games=12, **{"with": [{"rules": rules}]}))
    figures = {one.rule.kind: (one.held.value, one.mattered.value) for one in report.rules}
    assert figures["capture"] == (1, 0)
    assert figures["lowest wins"] == pytest.approx((1, 1 - report.figures["tie_rate"].value))


def test_an_ability_is_worth_what_its_holder_loses_without_it():
    # Nothing is captured, so a match is tied unless someone has the crown.
    cards = [
        {"id": "plain", "values": [5, 5, 5, 5], "copies": 20},
        {"id": "crown", "values": [5, 5, 5, 5], "rules": "score + 1"},
    ]
    experiment = experiment_of(deck={"cards": cards})
    crown, plain = report_on(of_cards(experiment, 10, "crown")).cards
    assert (crown.card.id, crown.wins.value, crown.worth.value) == ("crown", 1, 50)
    assert (crown.ability_worth.low, crown.ability_worth.high, plain.ability_worth.value) == (
        50,
        50,
        0,
    )
    report = report_on(of_cards(experiment, 20))
    dealt = 20 - round(20 * report.figures["tie_rate"].value)
    assert 0 < dealt < 20 and report.cards[0].ability_worth.value == 50
    ability = report_on(replace(experiment, games=20)).rules[-1]
    assert (ability.games, ability.mattered.value) == (dealt, 1)


def test_rotating_bots_take_the_seats_in_turn():
    # The first seat wins every match.
    experiment = experiment_of(3, 10, **{"with": [{"rules": "on start then award 99 to player"}]})
    assert report_on(experiment).first_bot.value == 1
    assert report_on(replace(experiment, rotates_bots=True)).first_bot.value == 4 / 10


def test_a_run_stops_at_the_first_look_that_is_enough_and_its_parts_add_up():
    whole, _matches = played("two")
    experiment = replace(whole.results.experiment, stops=(5, 10))
    with workers(1) as pool:
        *_so_far, last = run(experiment, pool, lambda results: results.games > 5)
    assert (last.games, last.is_settled, Report(last).is_whole) == (10, True, True)
    in_parts = report_on(experiment)
    assert not in_parts.results.is_settled
    assert in_parts.to_dict() | {"seconds": 0} == whole.to_dict() | {"seconds": 0}
