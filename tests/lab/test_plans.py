"""What the lab plays to answer a question: which matches, under which rules, and how many."""

from dataclasses import replace

import pytest
from reports import experiment_of, with_destiny
from support import SHIPPED_ONLY, mistakes_of

from rulespec.bots.players import NAMED_BOTS
from rulespec.lab import studies, summaries
from rulespec.lab.experiment import plan_experiment
from rulespec.lab.judging import judge
from rulespec.lab.running import workers
from rulespec.workspace import make_plan

RANDOM = NAMED_BOTS["random"]


def planned(variant="quick", destiny=None, house_rules=(), knobs=None, players=2, bots=1):
    plan = make_plan(variant, destiny, house_rules, None, knobs or {}, players, 0)
    return plan, plan_experiment(SHIPPED_ONLY, plan, [RANDOM] * bots, 100)


def sources_of(experiment):
    return {rule.origin.layer.id for rule in experiment.programs[0].rule_set.rules}


def answer_of(steps):
    steps = list(steps)
    done = [step.share_done for step in steps]
    assert done == sorted(done) and done[-1] == 1
    return steps[-1].reports, done


def test_one_bot_fills_every_seat_and_a_wrong_count_is_refused():
    assert len(planned(players=3)[1].bots) == len(planned(players=3, bots=3)[1].bots) == 3
    assert "3 players and 2 bots" in mistakes_of(planned, players=3, bots=2)[0].message


def test_the_lab_looks_after_2000_matches_and_at_each_doubling_up_to_128000():
    looks = {most: with_destiny().until_sure(most) for most in (10**9, 8000, 7999, 900, 3)}
    assert {most: (*one.stops, one.games) for most, one in looks.items()} == {
        10**9: (2000, 4000, 8000, 16_000, 32_000, 64_000, 128_000),
        8000: (2000, 4000, 8000),
        7999: (2000, 4000),
        900: (900,),
        3: (50,),
    }


@pytest.mark.parametrize(("start", "end"), [(0, 30_001), (7, 1000), (8, 20), (1000, 1002)])
def test_each_match_is_played_once_with_the_destinies_in_turn_and_300_of_each_audited(start, end):
    destinies = [with_destiny("attack + 1\n" * n).destinies[0] for n in (1, 2, 3)]
    experiment = replace(with_destiny(), destinies=tuple(destinies), games=30_001)
    played, audited = [], []
    for batch in experiment.batches(start, end):
        numbers = range(batch.job.first, end, batch.job.stride)[: batch.job.count]
        assert len(numbers) == batch.job.count
        assert batch.game is experiment.programs[batch.job.first % 3].game
        played += numbers
        audited += numbers if batch.job.audited_count else ()
        assert batch.job.audited_count in (0, 3 + batch.job.first % 3)
    assert sorted(played) == list(range(start, end))
    assert sorted(audited) == list(range(start, min(end, 900)))


def test_under_abilities_enough_matches_are_audited_to_deal_each_card_300_times():
    cards = [{"id": "x", "values": [1] * 4, "copies": 36, "rules": "reach 2"}]
    batches = experiment_of(games=5000, deck={"cards": cards}).batches()
    # A match deals 12 of the 36.
    assert sum(batch.job.count for batch in batches if batch.job.audited_count) == 900


def test_rules_are_compared_without_each_house_rule_the_destiny_and_the_abilities():
    plan, experiment = planned("basic", "high-ground", ["dice", "catch-up"], {"bonus": 4})
    found = studies.comparisons(SHIPPED_ONLY, plan, experiment)
    assert [(label, sources_of(other) - {"basic"}) for label, other in found.items()] == [
        ("Without Catch up", {"dice", "high-ground"}),
        ("Without Dice", {"catch-up", "high-ground"}),
        ("With a blank destiny", {"dice", "catch-up"}),
    ]
    assert studies.knobs_of(found["Without Dice"])["bonus"].value == 4
    for other in found.values():
        assert (other.games, other.audits_rules, other.weighs_abilities) == (100, False, False)
    assert studies.comparisons(SHIPPED_ONLY, *planned("quick", "c3")) == {}
    able = experiment_of(
        deck={"cards": [{"id": "x", "values": [1] * 4, "copies": 12, "rules": "reach 2"}]}
    )
    (other,) = studies.comparisons(SHIPPED_ONLY, planned()[0], able).values()
    assert sources_of(other) == {"basic"}


@pytest.mark.parametrize(
    ("variant", "house_rules", "offered"),
    [
        ("triple-triad", ["same", "same-wall"], ["Without Same wall"]),
        ("triple-triad-elements", ["elemental"], []),
    ],
)
def test_no_comparison_is_offered_that_would_still_have_the_rule(variant, house_rules, offered):
    found = studies.comparisons(SHIPPED_ONLY, *planned(variant, house_rules=house_rules))
    assert [label.lower() for label in found] == [label.lower() for label in offered]


def test_plain_rules_are_those_that_the_variant_builds_on():
    assert planned("basic")[1].as_plain() is planned("quick")[1].as_plain() is None
    assert sources_of(planned("advanced", "high-ground", ["dice"])[1].as_plain()) == {"basic"}
    assert sources_of(planned("biomes", "c3")[1].as_plain()) == {"basic", "advanced"}


def test_skill_is_one_greedy_bot_among_random_ones_in_each_seat_in_turn():
    test = studies.skill_test(replace(with_destiny("", 3), games=5000))
    assert [bot.name for bot in test.bots] == ["greedy", "random", "random"] and test.rotates_bots


def test_bots_are_said_to_think_less_only_under_costly_rules():
    costly = "attack + count(board where any(board where it.row > turn) and it.row > 0)\n" * 9
    keys = {"variant": "basic", "with": [{"rules": costly + "cascade fully"}]}
    assert experiment_of(bots="search", **keys).thinks_less
    assert not experiment_of(bots="random", **keys).thinks_less
    assert not experiment_of(bots="search,greedy").thinks_less


@pytest.mark.slow
def test_a_study_ends_once_its_verdict_is_sure_and_its_comparison_plays_as_many():
    rigged = replace(
        with_destiny("on start then award 99 to player"), games=400, stops=(2, 100, 200)
    )
    with workers(1) as pool:
        reports, _done = answer_of(judge(rigged, pool, ("Blank", rigged.with_blank_destinies())))
    assert [report.games for report in reports.values()] == [100, 100]
    assert reports[""].plain.figures["margin"].value < 12 < reports[""].figures["margin"].value
    assert reports[""].figures["skill"].value == 0.5 < reports[""].plain.figures["skill"].low


@pytest.mark.slow
def test_the_head_start_found_makes_up_for_a_known_advantage_on_new_deals():
    # Nothing is captured, so the first seat always wins by 3.
    rules = "duel: capture when false\non start then award 3 to player"
    with workers(1) as pool:
        reports, done = answer_of(
            studies.even_the_seats(experiment_of(**{"with": [{"rules": rules}]}), pool)
        )
    summary = summaries.of_head_start(reports)
    assert summary.data["head_start"] == [0, 3] and done == [0.5, 1]
    assert [(row[0], row[1].value) for row in summary.tables[0].rows] == [
        ("0 / 0", 1),
        ("0 / 3", 0.5),
    ]
    assert "3 points for seat 2" in summary.sentences[0] and "was 0.0 perc" in summary.sentences[0]
    assert summary.data["before"]["seed"] != summary.data["after"]["seed"]
    assert not summaries.of_head_start({"before": reports["before"]}).sentences
