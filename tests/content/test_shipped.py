import json
import os
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
import yaml
from support import ROOT, SHIPPED_ONLY, command, match_of, played_out

from rulespec import grid
from rulespec.content.source import Source
from rulespec.content.yaml.reader import read_document
from rulespec.drawing.icons import is_icon
from rulespec.engine.scenarios import run_scenario
from rulespec.language.rule_text import RuleText
from rulespec.tables.scenario_writing import takes_part

OFFERED = [destiny for destiny in SHIPPED_ONLY.destinies() if destiny.in_draft]
DRAFTED = [destiny for destiny in OFFERED if destiny.made_for.id != "folklore"]
FOLKLORE = SHIPPED_ONLY.deck("folklore")
FOR_4_LEAD = [
    rule.id
    for rule in SHIPPED_ONLY.house_rules()
    if rule.made_for.id != "triple-triad" and not rule.made_for.id.startswith("triple")
]


def test_all_of_it_checks_without_a_warning_and_its_scenarios_pass(workspace):
    assert command("check").output.endswith(" 0 mistakes\n")
    assert " 0 failed" in command("test").output


def test_only_the_saci_is_warned_of_when_the_files_are_named(workspace):
    folders = (ROOT / name for name in ("cards", "destinies", "variants"))
    (warning,) = json.loads(command("check", "--json", *folders).output)["warnings"]
    assert "still made from the cell where the card was played" in warning["message"]


def test_there_is_a_destiny_on_every_cell_but_c3():
    assert sorted(grid.cell_name(d.cell) for d in DRAFTED) == [
        c + r for c in "ABCDE" for r in "12345" if c + r != "C3"
    ]
    assert sum("cascade fully" in d.rules.text for d in DRAFTED) == 1
    assert sum("cascade once" in d.rules.text for d in DRAFTED) >= 3


@pytest.mark.parametrize("destiny", OFFERED, ids=lambda destiny: destiny.id)
def test_a_destiny_has_both_names_and_a_scenario_that_needs_its_rule(destiny):
    assert destiny.names.en and destiny.names.pt and is_icon(destiny.icon)
    blank = replace(destiny, rules=RuleText())
    assert not all(
        run_scenario(SHIPPED_ONLY, scenario, blank).passed for scenario in destiny.scenarios
    )


def test_house_rules_play_over_each_other_and_under_any_destiny():
    assert len(FOR_4_LEAD) >= 8
    for destiny in DRAFTED:
        assert played_out(
            match_of(variant="advanced", destiny=destiny.id, **{"with": FOR_4_LEAD})
        ).winners
    for pair in combinations(FOR_4_LEAD, 2):
        assert match_of(**{"with": pair}).legal_moves


def test_the_deck_favours_no_colour():
    cards = SHIPPED_ONLY.deck("standard").cards
    assert len(cards) >= 48
    assert all(card.names.en and card.names.pt for card in cards)
    assert len({tuple(sorted(card.values[side] for card in cards)) for side in range(4)}) == 1


def test_every_shipped_card_has_a_picture():
    assert all(is_icon(card.icon) for deck in SHIPPED_ONLY.decks() for card in deck.cards)


@pytest.mark.parametrize("card", FOLKLORE.own_cards, ids=lambda card: card.id)
def test_each_ability_has_a_scenario_that_needs_it(card):
    cards = [replace(one, rules=RuleText()) if one is card else one for one in FOLKLORE.cards]
    without = replace(FOLKLORE, cards=tuple(cards))
    own = [scenario for scenario in FOLKLORE.scenarios if takes_part(card.id, scenario.plain())]
    assert not all(run_scenario(SHIPPED_ONLY, scenario, without).passed for scenario in own)


def test_the_expansion_has_its_own_draft_and_leaves_the_usual_one_alone():
    def offered(variant):
        return {d.id for seed in range(60) for d in match_of(variant=variant, seed=seed).offer}

    assert offered("advanced") == {destiny.id for destiny in DRAFTED}
    assert len(offered("folklore") - offered("advanced")) == 8


@pytest.mark.skipif(
    "RULESPEC_CASES" not in os.environ, reason="RULESPEC_CASES names no folder of cases"
)
def test_the_shipped_triple_triad_rules_agree_with_other_programs():
    cases = list(
        yaml.safe_load_all(Path(os.environ["RULESPEC_CASES"], "triple-triad.yaml").read_bytes())
    )
    assert cases
    for case in cases:
        names = [name for name in case["name"].split(":")[0].split(" + ") if name != "plain"]
        board = case["variant"]["board"]
        shipped = case | {"variant": {"extends": "triple-triad", "board": board}, "with": names}
        outcome = run_scenario(SHIPPED_ONLY, read_document(Source("case", yaml.safe_dump(shipped))))
        assert outcome.passed, (case["name"], list(map(str, outcome.failures)))
