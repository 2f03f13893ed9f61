"""`tune` and `suggest`, on games so simple that the right answer is known."""

import json

import pytest
import yaml
from reports import report_of, with_destiny
from support import command, write

from rulespec.bots.players import NAMED_BOTS
from rulespec.content.library import Library
from rulespec.lab import suggesting
from rulespec.lab.suggesting import Idea
from rulespec.lab.tuning import knobs, seats, trials
from rulespec.lab.tuning.cards import tune_cards
from rulespec.lab.tuning.dials import edits_for
from rulespec.workspace import make_plan

NO_CAPTURES = "extends: quick\nhands: {2: 6, 3: 4}\ndeck: plain\nrules: |\n  drop duel\n"


@pytest.fixture(autouse=True)
def plain_deck(workspace):
    """A deck of one card loads fast."""
    write(workspace, "cards/plain.yaml", "cards: [{id: x, values: [2, 4, 6, 8], copies: 12}]\n")


def tuned(*flags):
    return json.loads(command("tune", *flags, "--bots", "random", "--jobs", 1, "--json").stdout)


@pytest.mark.slow
def test_the_simplest_cure_for_the_seats_comes_first(workspace):
    write(workspace, "variants/mine.yaml", f"{NO_CAPTURES}  on start then award 3 to player\n")
    answer = tuned("--seats", "--variant", "mine", "--games", 20)
    assert "2 players, the first leaves every side within 0.0 points" in answer["text"]
    assert answer["text"].endswith("Now it is 50.0. With 3 players it leaves them within 0.0.")
    first, second, _third = answer["proposals"]
    assert (first["head_start"], first["rules"]) == ({"2": [0, 3], "3": [0, 3, 3]}, "")
    assert first["text"].startswith("With 2 players: a head start of 3 points for seat 2. With 3")
    assert second["rules"] == "on round end then reverse order\n"
    written = yaml.safe_load(first["files"]["variants/even-mine.yaml"])
    assert (written["for"], written["head_start"]) == ("mine", {2: [0, 3], 3: [0, 3, 3]})
    for figures, players in zip(first["figures"], (2, 3), strict=True):
        before, after = figures["before"], figures["after"]
        assert (figures["players"], before["tie_rate"], after["tie_rate"]) == (players, 0, 1)
        assert before["seed"] == after["seed"] != 0 and after["games"] >= 20


@pytest.mark.slow
def test_half_a_point_of_advantage_takes_a_tie_break(workspace):
    # Seat 1 wins half of the matches by a point, and the rest are tied.
    write(
        workspace, "variants/mine.yaml", f"{NO_CAPTURES}  on start then award 1d2 - 1 to player\n"
    )
    answer = tuned("--seats", "--variant", "mine", "--games", 4000, "--players", 2)
    first = answer["proposals"][0]
    assert (first["head_start"]["2"], first["rules"]) in (
        ([0, 0], "break ties by it.seat when count(players) = 2\n"),
        ([0, 1], "break ties by -it.seat when count(players) = 2\n"),
    )
    (figures,) = first["figures"]
    before, after = (
        abs(figures[when]["seats"][0]["win_share"] - 0.5) for when in ("before", "after")
    )
    assert before == pytest.approx(0.25, abs=0.02) and after < 0.02
    assert f"within {100 * after:.1f} points" in answer["text"]


def test_a_proposal_for_a_knob_sets_its_figures_beside_the_present_ones(workspace):
    plan = make_plan("quick", None, ["catch-up"], "plain", {}, 2, 0)
    search = knobs._Search(KnownWorths(Library(workspace), plan, [NAMED_BOTS["random"]], None))
    before = report_of((30, 70), margin=9, skill=(900, 1000), endless=50)
    after = report_of((48, 52), margin=3, skill=(800, 1000))
    table = knobs._proposal(
        search, knobs._Tried({search.dials[0]: 2}, after, None), knobs._Tried({}, before, None)
    ).table
    assert [row[1:] for row in table.rows] == [
        ["endless", "–"],
        ["20.0", "2.0"],
        ["9.00", "3.00"],
        ["90.0%", "80.0%"],
    ]


@pytest.mark.slow
def test_even_seats_are_left_alone(workspace):
    write(workspace, "variants/mine.yaml", NO_CAPTURES)
    answer = tuned("--seats", "--variant", "mine", "--players", 2)
    assert (answer["text"], answer["proposals"]) == ("The seats are even as they are.", [])


def test_a_cure_for_some_counts_of_players_names_them():
    reversing = ("round end", "even(round)", "reverse order")
    two = seats._Setting(reversing, (0, 0), "it.seat")
    rule = seats._HouseRule(
        {2: two, 3: seats._Setting(reversing, (0,) * 3), 4: seats._Setting(None, (0,) * 4)},
        (2, 3, 4),
    )
    assert rule.rules.splitlines() == [
        "on round end when even(round) and (count(players) = 2 or count(players) = 3) then reverse order",
        "break ties by it.seat when count(players) = 2",
    ]
    assert "With 3 players" in rule.words and "With 4" not in rule.words
    assert seats._HouseRule({2: two}, (2,)).words == (
        "The order of play reverses after every second round; a tie goes to the later seat."
    )


@pytest.mark.slow
def test_the_least_change_that_revives_a_dead_rule_comes_first(workspace):
    # There are 12 turns, so it can hold from 11 down.
    write(workspace, "variants/small.yaml", "extends: quick\ndeck: plain\n")
    rules = "for: small\nrules: |\n  let late be 2  # why\n  on place when turn > late then award 1 to players\n"
    write(workspace, "variants/mine.yaml", rules)
    answer = tuned(
        "--knobs", "--variant", "small", "--with", "mine", "--set", "late=13", "--games", 200
    )
    assert answer["text"].startswith("The first clears every warning")
    assert [one["text"] for one in answer["proposals"]] == [f"late 13 → {n}" for n in (11, 10, 9)]
    first = answer["proposals"][0]
    assert first["changes"] == [{"name": "late", "from": "13", "to": "11"}]
    assert first["files"] == {"variants/mine.yaml": rules.replace("be 2", "be 11")}
    (figures,) = first["figures"]
    assert [warning["kind"] for warning in figures["before"]["warnings"]] == ["dead-rule"]
    assert (
        not figures["after"]["warnings"]
        and figures["before"]["seed"] == figures["after"]["seed"] != 0
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ("on start then award 2 to players", "Nothing needs changing"),
        (
            "protect when false\n  on start then award 1 to players",
            "No change of these numbers helped",
        ),
    ],
)
def test_no_knob_is_turned_in_vain(workspace, rules, told):
    write(workspace, "variants/small.yaml", "extends: quick\ndeck: plain\n")
    write(workspace, "variants/mine.yaml", f"for: small\nrules: |\n  {rules}\n")
    answer = tuned("--knobs", "--variant", "small", "--with", "mine", "--games", 4000)
    assert answer["text"].startswith(told) and not answer["proposals"]


@pytest.mark.slow
def test_two_numbers_are_changed_together_when_neither_is_enough(workspace):
    write(workspace, "variants/small.yaml", "extends: quick\ndeck: plain\n")
    rules = "for: small\nrules: |\n  protect when turn < 2\n  forbid when slot < 1\n"
    write(workspace, "variants/mine.yaml", rules)
    answer = tuned("--knobs", "--variant", "small", "--with", "mine", "--games", 200)
    first = answer["proposals"][0]
    assert first["files"] == {
        "variants/mine.yaml": rules.replace("< 2", "< 3").replace("< 1", "< 2")
    }
    assert "`protect when turn < 2`: 2 → 3" in first["text"]


@pytest.mark.parametrize("like", [None, "attack + 2 when attacker in corners"])
def test_made_up_destinies_are_sound_distinct_and_fit_the_board(like):
    base = with_destiny()
    model = like and with_destiny(like).destinies[0]
    made = list(suggesting._candidates(base, 3, model))
    assert len({destiny.rules.text for destiny in made}) == len(made) >= 3
    assert not like or any(destiny.rules.text.startswith("attack + ") for destiny in made)
    for destiny in made:
        assert not base.setup.rulebook.rules_under(destiny).mistakes
        assert destiny.cell in ({model.cell} if model else base.setup.rulebook.board.playable)


class KnownWorths(trials.Trials):
    """Plays nothing: each point on a card beyond 20 is worth `slope` points of win share."""

    slope, color_slope = 1, 0

    def played(self, experiment):
        yield trials.Tuning()
        cards = [
            (10**6, 500_000 + 10_000 * self.slope * (sum(card.values) - 20))
            for card in experiment.setup.every_card
        ]
        totals = [
            sum(card.values[side] for card in experiment.setup.every_card) for side in range(4)
        ]
        wins = [500 + self.color_slope * (total - sum(totals) // 4) for total in totals]
        return report_of(
            experiment=experiment, cards=cards, color_games=[1000] * 4, color_wins=wins
        )


def search_with(workspace, variant="quick", bots="random", players=2):
    plan = make_plan(variant, None, (), "plain", {}, players, 7)
    named = [NAMED_BOTS[name] for name in bots.split(",")]
    return KnownWorths(Library(workspace), plan, named, None)


def test_a_trial_keeps_each_seats_bot_and_a_fresh_one_has_other_deals(workspace):
    search = search_with(workspace, bots="greedy,random")
    usual, fresh = search.experiment({}, 30), search.experiment({}, is_fresh=True)
    assert [bot.name for bot in usual.bots] == ["greedy", "random"]
    assert (usual.games, usual.setup.seed, fresh.setup.seed) == (30, 7, 8)
    three = search.experiment({}, players=("blue", "red", "green"))
    assert [bot.name for bot in three.bots] == ["greedy"] * 3


def test_a_trial_is_sized_to_its_work_in_whole_hundreds(workspace):
    search = search_with(workspace)
    match = search.experiment({}).steps_per_match / trials._STEPS_A_SECOND
    assert [search.games_in(n * match, 5000) for n in (1, 1234, 10**6)] == [200, 1200, 5000]


def test_a_number_is_tried_near_its_value_with_its_sign_and_a_cell_last(workspace):
    write(
        workspace,
        "destinies/mine.yaml",
        "cell: B2\nfor: quick\nrules: |\n  let wall be -8\n  defense + wall + 12\n",
    )
    plan = make_plan("quick", "mine", (), "plain", {}, 2, 0)
    search = knobs._Search(KnownWorths(Library(workspace), plan, [NAMED_BOTS["random"]], None))
    steps = search.steps_from({})
    tried = [(dial.name, dial.shown(value)) for step in steps for dial, value in step.items()]
    assert [int(n) for name, n in tried if name == "wall"][:6] == [-9, -7, -10, -6, -11, -5]
    assert {int(n) for name, n in tried if name == "wall"} == {
        -16,
        -12,
        -11,
        -10,
        -9,
        -7,
        -6,
        -5,
        -4,
        -2,
    }
    assert {int(n) for name, n in tried if "defense" in name} == {
        1,
        2,
        3,
        4,
        6,
        9,
        10,
        11,
        13,
        14,
        15,
        18,
        24,
    }
    assert [name for name, _value in tried[23:]] == ["Cell"] * 11
    wall, number, _cell = search.dials
    assert edits_for(search.trials.library, steps[-1] | {wall: -16, number: 9}) == {
        (
            "destiny",
            "mine",
        ): "cell: D3\nfor: quick\nrules: |\n  let wall be -16\n  defense + wall + 9\n"
    }


def cards_tuned(workspace, slope, **values):
    cards = [{"id": name, "values": numbers, "copies": 4} for name, numbers in values.items()]
    write(workspace, "cards/mine.yaml", json.dumps({"cards": cards}))
    plan = make_plan("quick", None, (), "mine", {}, 2, 0)
    search = KnownWorths(Library(workspace), plan, [NAMED_BOTS["random"]], None, games=100)
    search.slope = slope
    return list(tune_cards(search))[-1]


@pytest.mark.parametrize("slope", [1, -1, 2])
def test_cards_move_just_far_enough_toward_the_average_and_keep_the_colours_level(workspace, slope):
    tuning = cards_tuned(workspace, slope, giant=[9, 9, 9, 9], runt=[1, 1, 4, 4], fine=[5, 5, 5, 6])
    first = tuning.proposals[0]
    giant, runt = first.details["changes"]
    left = 2 // abs(slope)
    assert (giant["id"], giant["from"], sum(giant["to"]), sum(runt["to"])) == (
        "giant",
        [9] * 4,
        20 + left,
        20 - left,
    )
    totals = [sum(numbers) for numbers in zip(giant["to"], runt["to"], [5, 5, 5, 6], strict=True)]
    assert max(totals) - min(totals) <= 1
    assert first.text == f"Change 2 cards, by {26 - 2 * left} points in all."
    assert [row[2:] for row in first.table.rows][slope < 0] == [
        f"+{(16 if slope > 0 else 10) * abs(slope)}.0",
        "+2.0",
    ]
    assert tuning.remark.endswith("2.0 points from it, give or take 0.1.")
    assert (
        tuning.share_done == 1 and "fresh deals" in tuning.basis[0] and len(tuning.proposals) <= 3
    )
    written = yaml.safe_load(first.edits["deck", "mine"])["cards"]
    assert [card["values"] for card in written] == [giant["to"], runt["to"], [5, 5, 5, 6]]


def test_where_points_are_worth_much_one_point_is_enough(workspace):
    tuning = cards_tuned(workspace, 5, high=[5, 5, 5, 6], low=[5, 5, 5, 4], fine=[5] * 4)
    assert [change["to"] for change in tuning.proposals[0].details["changes"]] == [[5] * 4] * 2


def test_points_move_between_a_cards_sides_until_no_colour_matters(workspace, monkeypatch):
    monkeypatch.setattr(KnownWorths, "color_slope", 50)
    values = {name: [6, 5, 5, 4] for name in ("one", "two", "three")}
    changes = cards_tuned(workspace, 1, **values).proposals[0].details["changes"]
    assert [change["to"] for change in changes] == [[5] * 4] * 3


def test_cards_within_three_points_are_left_alone(workspace):
    tuning = cards_tuned(workspace, 1.4, high=[5, 5, 6, 6], low=[5, 5, 4, 4], fine=[5] * 4)
    assert "more than 3 points" in tuning.remark and not tuning.proposals and not tuning.basis


def idea_of(rules="attack + 1\ndefense + 1", mattered=(40, 20), wins=(50, 50), **counts):
    experiment = with_destiny(rules)
    audited = [(100, 100, 100)] * 2 + [(100, 100, n) for n in mattered]
    report = report_of(wins, experiment, rules=audited, **{"captures": 10, "ties": 25} | counts)
    return Idea(experiment.destinies[0], "Its text.", report)


@pytest.mark.parametrize(
    "fault",
    [
        {"mattered": (39, 39)},
        {"mattered": (90, 19)},
        {"ties": 26},
        {"wins": (42, 58)},
        {"captures": 9.9},
        {"endless": 5},
    ],
    ids=str,
)
def test_an_idea_is_dropped_if_it_seldom_matters_or_spoils_the_game(fault):
    plain = report_of((48, 52), captures=20)
    assert suggesting._is_worth_playing(idea_of(wins=(44, 56)), plain)
    assert not suggesting._is_worth_playing(idea_of(**fault), plain)


def test_an_idea_is_shown_with_its_own_figures():
    idea = idea_of(wins=(45, 55))
    assert (
        idea.figures
        == "In 100 bot matches: it changes 40% of them; 10 captures a match; seats win 45% / 55%."
    )
    data = idea.to_dict()
    assert (data["cell"], data["text"]) == ("C3", "Its text.")
    assert (
        data["figures"].items()
        >= {"games": 100, "changed_outcome": 0.4, "captures_per_game": 10}.items()
    )


def test_ideas_are_further_apart_the_more_their_play_and_their_words_differ():
    usual = idea_of()
    by_play = [suggesting._distance(usual, idea_of(captures=n)) for n in (10, 8, 14, 1000)]
    assert by_play[0] == 0 < by_play[1] < by_play[2] < by_play[3] <= 1
    texts = ["attack + 2\ndefense + defender.flips", "reach 2\non place then hide card"]
    by_words = [suggesting._distance(usual, idea_of(rules)) for rules in texts]
    assert 0 < by_words[0] < by_words[1] and by_words[1] > 1
    assert suggesting._distance(usual, idea_of("attack + 5\ndefense + count(cards)")) == 0
