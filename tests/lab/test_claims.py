"""From given counts, the lab draws the right intervals, and claims only what they support."""

import csv
from dataclasses import replace

import pytest
from reports import experiment_of, report_of, with_destiny

from rulespec.lab import summaries
from rulespec.lab.findings import color_findings, findings, seat_finding
from rulespec.lab.head_starts import weighed_head_starts
from rulespec.lab.intervals import Estimate, Points, mean, share
from rulespec.lab.warnings import warnings_of

# From a table of the normal distribution: 5% in two tails, shared among this many claims.
DEVIATIONS = {1: 1.959964, 2: 2.241403, 3: 2.393980, 4: 2.497705, 6: 2.638257}
TEAMS = {"extends": "quick", "teams": [[1, 3], [2, 4]], "hands": {4: 3}}


def ends(estimate):
    return estimate.low, estimate.high


def is_widened_for(claims, estimate, games):
    """Wilson's ends are the shares from which the one seen lies just that many deviations."""
    away = [abs(estimate.value - end) / (end * (1 - end) / games) ** 0.5 for end in ends(estimate)]
    return away == pytest.approx([DEVIATIONS[claims]] * 2, abs=1e-5)


def kinds_of(report):
    return [warning.kind for warning in warnings_of(report)]


def test_the_interval_of_a_mean_is_two_standard_errors_each_way():
    # 2, 4, 4, 4, 5, 5, 7 and 9 have a variance of 32/7, and so a standard error of 0.7559.
    estimate = mean(40, 232, 8)
    assert (estimate.value, *ends(estimate)) == pytest.approx((5, 3.5184, 6.4816), abs=1e-4)
    assert str(estimate) == "5.00 (3.52–6.48)"


def test_only_a_signed_mean_may_reach_below_zero():
    # 0 and 2 have a standard error of 1.
    assert ends(mean(2, 4, 2)) == pytest.approx((0, 2.96), abs=1e-3)
    assert ends(mean(2, 4, 2, is_signed=True)) == pytest.approx((-0.96, 2.96), abs=1e-3)
    assert ends(mean(3, 9, 1)) == (3, 3)


@pytest.mark.parametrize("claims", DEVIATIONS)
def test_a_shares_interval_is_widened_for_several_claims(claims):
    assert is_widened_for(claims, share(30, 100, claims), 100)


def test_a_share_of_none_or_all_stays_within_its_bounds():
    assert str(share(0, 10)) == "0.0% (0.0–27.8)" and str(share(10, 10)) == "100.0% (72.2–100.0)"
    assert share(0, 0) == Estimate(0, 0, 1)


def test_points_are_a_signed_difference_from_the_usual_share():
    assert str(Points.beyond(Estimate(0.4999, 0.495, 0.625), 0.5)) == "+0.0 (−0.5 … +12.5)"


def test_figures_differ_only_if_their_intervals_are_apart():
    others = [
        0.9,
        1,
        3,
        3.1,
        Estimate(0, 0, 0.9),
        Estimate(0, 0, 1),
        Estimate(4, 3, 5),
        Estimate(4, 3.1, 5),
    ]
    assert [Estimate(2, 1, 3).differs_from(other) for other in others] == [
        True,
        False,
        False,
        True,
    ] * 2


@pytest.mark.parametrize(
    ("wins", "stops", "claims"),
    [
        ((40, 60), (), 1),
        ((40, 60), (10, 20), 3),
        ((30, 30, 40), (), 3),
        ((30, 30, 40), (10,), 6),
        ((25,) * 4, (), 4),
    ],
)
def test_a_verdict_allows_for_each_side_and_each_look(wins, stops, claims):
    report = report_of(wins, replace(with_destiny("", len(wins)), stops=stops))
    assert is_widened_for(claims, report.sides(is_for_a_claim=True)[0].wins, 100)
    assert is_widened_for(1, report.sides()[0].wins, 100) and is_widened_for(
        1, report.seats()[0], 100
    )


@pytest.mark.parametrize(
    ("wins", "verdict", "words"),
    [
        ((5290, 4710), "even", "within 4 points"),
        ((5350, 4650), "unsure", "could be 4.5 points"),
        ((5420, 4580), "uneven", "Seat 1 is favoured: it wins 54%, where an even share is 50%."),
        ((50, 50), "unsure", "could be 9.6 points"),
        (
            (2000, 3900, 4100),
            "uneven",
            "Seat 3 is favoured: it wins 41%, where an even share is 33%.",
        ),
        ((3600, 2800, 3600), "uneven", "Seat 2 is behind: it wins 28%"),
    ],
)
def test_the_verdict_is_even_within_four_points_and_uneven_beyond_three(wins, verdict, words):
    report = report_of(wins)
    assert report.verdict == verdict and words in seat_finding(report)
    assert report.seat_gap == pytest.approx(
        max(abs(won / sum(wins) - 1 / len(wins)) for won in wins)
    )


def test_seats_with_different_bots_get_no_verdict_in_words():
    report = report_of((900, 100), experiment_of(bots="greedy,random"))
    assert "different bots" in seat_finding(report)
    assert "1000 matches (beginner, random)" in summaries.basis(report)[0]


def test_a_team_has_its_seats_wins():
    data = report_of((10, 20, 30, 40), experiment_of(4, variant=TEAMS)).to_dict()
    assert [(team["seats"], team["win_share"]) for team in data["teams"]] == [
        ([1, 3], 0.4),
        ([2, 4], 0.6),
    ]


def test_colour_matters_only_beyond_intervals_widened_for_four():
    def told(gap):
        wins = [500, 500 + gap, 500, 500 - gap]
        return list(color_findings(report_of(color_games=[1000] * 4, color_wins=wins)))

    # One colour's interval is 3.1 points each way, and 3.9 among four.
    assert told(38) == [] and told(41) == ["Colour matters: red wins 54.1% and yellow 45.9%."]


def test_a_comparison_names_the_two_largest_changes():
    old = report_of((500, 500), margin=4, captures=100, cascade_depth=1, lead_changes=2)
    new = report_of((500, 500), margin=2, captures=110, cascade_depth=3, lead_changes=2)
    assert findings(new, old)[1] == (
        "What changes most: cascade depth, from 1.0 to 3.0; winning margin, from 4.0 to 2.0."
    )
    assert not any("changes most" in finding for finding in findings(old, old))


@pytest.mark.parametrize(
    ("kind", "warned", "not_warned"),
    [
        ("blowouts", {"margin": 6}, {"margin": 5.9}),
        ("luck", {"skill": (690, 1000)}, {"skill": (710, 1000)}),
        ("luck", {"skill": (60, 100)}, {"skill": (2, 3)}),
        ("endless", {"endless": 1}, {"endless": 0}),
        ("slow", {"turns": 1200, "questions": 4801}, {"turns": 1200, "questions": 4800}),
    ],
)
def test_a_warning_begins_where_the_manual_says(kind, warned, not_warned):
    plain = report_of(margin=3, skill=(900, 1000))
    assert kinds_of(report_of(plain=plain, **warned)) == [kind]
    assert kinds_of(report_of(plain=plain, **not_warned)) == []


@pytest.mark.parametrize(
    ("seats", "variant", "least", "even"),
    [(2, None, 625, 50), (3, None, 500, 33), (4, TEAMS, 312.5, 25)],
)
def test_with_nothing_to_compare_luck_is_under_a_quarter_of_the_possible_edge(
    seats, variant, least, even
):
    experiment = variant and experiment_of(seats, variant=variant)
    (warning,) = warnings_of(report_of([30] * seats, experiment, skill=(least - 5, 1000)))
    assert f"chance alone gives {even}%" in warning.text
    assert not warnings_of(report_of([30] * seats, experiment, skill=(least + 5, 1000)))


def test_a_warning_gives_its_figure():
    endless, slow = warnings_of(report_of(endless=75, turns=1000, questions=5500))
    assert endless.text.startswith("75% of") and "asks 5.5 questions" in slow.text


def test_a_rule_is_dead_only_if_it_is_ones_own_and_never_mattered_in_200_matches():
    experiment = with_destiny("attack + 1\nattack + 2\nattack + 3\nattack + 4")
    inherited = [(300, 0, 0)] * 2
    own = [(200, 200, 0), (199, 0, 0), (300, 9, 1), (300, 0, 0)]
    report = report_of(experiment=experiment, rules=inherited + own)
    assert [warning.text for warning in warnings_of(report)] == [
        "`attack + 1` (Tried, line 1) changed nothing in the 200 matches sampled.",
        "`attack + 4` (Tried, line 4) changed nothing in the 300 matches sampled.",
    ]


def test_a_card_is_too_strong_or_weak_only_if_surely_three_points_from_average():
    # Each interval is 0.98 points each way.
    report = report_of(cards=[(10_000, won) for won in (5390, 5410, 4610, 4590, 6000, 3000)])
    summary = summaries.of_cards({"": report})
    assert summary.sentences == [
        "Too strong: Tapir (+10.0) and Capybara (+4.1).",
        "Too weak: Armadillo (−20.0) and Maned Wolf (−4.1).",
    ]
    (table,) = summary.tables
    assert len(table.heading) == 3 and [*map(str, table.rows[0])] == [
        "Tapir",
        "5-5-6-4",
        "+10.0 (+9.0 … +11.0)",
    ]
    assert summary.data["cards"][0]["worth_interval"] == pytest.approx([9.04, 10.96], abs=0.01)
    assert "No card is" in summaries.of_cards({"": report_of(cards=[(100, 55)])}).sentences[0]


def test_an_abilitys_worth_is_the_mean_of_what_its_holder_lost_without_it():
    cards = [{"id": f"n{n}", "values": [1, 1, 1, 1], "rules": "attack + 1"} for n in range(2)]
    cards.append({"id": "plain", "values": [1, 1, 1, 1], "copies": 10})
    # Gains of 1 and 0, in twelfths of a win, have a standard error of a half.
    counts = {
        "ability_games": [0, 2, 1],
        "ability_wins": [0, 1, 1],
        "ability_squares": [0, 144, 144],
    }
    report = report_of(
        experiment=experiment_of(deck={"cards": cards}), cards=[(9, 6), (9, 5), (9, 4)], **counts
    )
    table = summaries.card_table(report)
    assert len(table.heading) == 4
    assert [str(row[3]) for row in table.rows] == ["+50.0 (−48.0 … +148.0)", "", ""]


def test_a_comparison_is_a_second_column_and_a_sheet_gives_each_figure_three():
    reports = {"": report_of((30, 70), margin=2), "Without": report_of((100, 100), margin=3)}
    summary = summaries.of_balance(reports)
    assert summary.data["margin"] == 2 and summary.data["comparison"]["margin"] == 3
    assert summary.data["comparison"]["name"] == "Without" and "each count" in summary.basis[0]
    rows = list(csv.reader(summaries.as_csv(summary).decode("utf-8-sig").splitlines()))
    assert rows[:3] == [[text] for text in [*summary.sentences, *summary.basis][:3]]
    assert ["Figure", "These rules", "from", "to", "Without", "from", "to"] in rows
    assert ["Matches", "100", "", "", "200", "", ""] in rows
    assert ["Seat 1 wins", "0.3000", "0.2189", "0.3958", "0.5000", "0.4314", "0.5686"] in rows
    alone = summaries.of_balance({"": reports[""]})
    assert len(alone.tables[0].heading) == 2 and alone.tables[0].rows[0][0] == "Seat 1 wins"
    assert "comparison" not in alone.data
    assert (
        summaries.of_balance({"": reports[""], "Same": reports[""]}).tables[0].rows[0][0]
        == "Seat 1 wins"
    )


def test_a_report_names_only_the_settings_that_all_its_matches_share():
    experiment = with_destiny("let bonus be 2\nlet wall be 1\nattack + bonus - wall")
    two, three = (report_of(experiment=experiment.with_knob("bonus", n)) for n in (2, 3))
    assert summaries.basis(two)[0].startswith("Bot results: 100 matches (random).")
    assert summaries.basis(two)[1:] == [
        "Played with: Quick board; Tried; Standard deck; bonus = 2; wall = 1; 2 players; seed 0."
    ]
    assert "deck; wall = 1; 2 players" in summaries.basis(two, three)[1]
    other = report_of((1, 1, 1), experiment_of(3))
    assert summaries.basis(two, other)[1] == "Played with: Quick board; Standard deck; seed 0."
    assert two.to_dict()["settings"] == {
        "variant": "quick",
        "with": [],
        "deck": "standard",
        "destinies": ["tried"],
        "knobs": {"bonus": 2, "wall": 1},
        "players": 2,
        "bots": ["random", "random"],
        "seed": 0,
    }
    assert "C3" not in two.to_dict()["cells"] and len(two.to_dict()["cells"]) == 11


def test_a_sweep_has_a_row_for_each_value_and_says_how_many_are_missing():
    reports = {"1": report_of((30, 70), ties=10, margin=2, captures=7), "2": report_of()}
    summary = summaries.of_sweep("bonus", reports, 3)
    assert summary.sentences == ["Only 2 of the 3 have been played."]
    heading, (first, _second) = summary.tables[0].heading, summary.tables[0].rows
    assert (heading[0], first[0]) == ("bonus", "1")
    assert dict(zip(heading[1:], (figure.value for figure in first[1:]), strict=True)) == {
        "Seat 1 wins": 0.3,
        "Seat 2 wins": 0.7,
        "Ties": 0.1,
        "Winning margin": 2,
        "Captures a match": 7,
        "Comebacks": 0,
    }
    uneven = summaries.of_sweep("bonus", reports | {"2": report_of((9, 9))}, 2)
    assert "Only" not in uneven.sentences[0] and uneven.tables[0].heading[1] == "Matches"
    assert [row[1] for row in uneven.tables[0].rows] == [100, 18]


def test_a_ranking_has_the_fairest_first_and_those_with_a_warning_last():
    experiment = with_destiny("attack + 1\ndefense + 1")
    rules = [(100, 100, 100)] * 2 + [(100, 90, 20), (100, 90, 40)]
    reports = {
        "warned": report_of((50, 50), experiment, rules=rules, endless=9),
        "uneven": report_of((30, 70), experiment, rules=rules),
        "fair": report_of((55, 45), experiment, rules=rules),
    }
    rows = summaries.of_ranking(reports).tables[0].rows
    assert [(row[1].value, row[-2].value, row[-1]) for row in rows] == [
        (0.55, 0.4, ""),
        (0.3, 0.4, ""),
        (0.5, 0.4, "endless"),
    ]


@pytest.mark.parametrize(
    ("keys", "scores", "points"),
    [
        ({}, [[9, 3], [8, 4], [7, 5]], (0, 4)),
        ({}, [[7, 5], [7, 5], [7, 5], [0, 2]], (0, 2)),
        ({"with": [{"rules": "lowest wins"}]}, [[9, 3], [8, 4], [7, 5]], (4, 0)),
        ({"with": [{"head_start": {2: [3, 0]}}]}, [[9, 3], [8, 4], [7, 5]], (0, 1)),
        ({"players": 3}, [[1, 4, 9]], (8, 5, 0)),
        ({"players": 4, "variant": TEAMS}, [[1, 2, 3, 9]], (7, 0, 0, 0)),
    ],
)
def test_the_best_head_start_is_the_one_that_shares_the_wins_evenly(keys, scores, points):
    report = report_of([1] * len(points), experiment_of(**keys), final_scores=scores)
    gap, total, best = min(weighed_head_starts(report))
    assert (total, best) == (sum(points), points)
    assert gap == (0.125 if len(scores) == 4 else 0)


@pytest.mark.parametrize(("sign", "points"), [(1, (0, 0)), (-1, (0, 1))])
def test_a_tie_break_by_seat_is_weighed_with_the_head_start(sign, points):
    report = report_of(final_scores=[[6, 6], [7, 6]])
    assert min(weighed_head_starts(report, sign)) == (0, sum(points), points)


def test_a_comparison_keeps_the_subjects_rows_and_tells_when_it_played_fewer_matches():
    reports = {"": report_of((100, 100), skill=(9, 10)), "Without": report_of()}
    rows = summaries.of_balance(reports).tables[0].rows
    assert rows[0] == ["Matches", 200, 100] and (rows[-1][1].value, rows[-1][2]) == (0.9, "")


def test_a_card_with_no_rules_has_an_ability_worth_exactly_nothing():
    (card,) = report_of(cards=[(100, 55)]).to_dict()["cards"]
    assert (card["ability_worth"], card["ability_worth_interval"]) == (0, [0, 0])
