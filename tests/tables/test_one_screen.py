from functools import partial

import pytest
from hypothesis import given, settings, strategies
from random_rules import seeds, well_typed_rules
from support import SHIPPED_ONLY, match_of

from rulespec.content.games.game import rules_version
from rulespec.content.source import Source
from rulespec.content.yaml.reader import read_document
from rulespec.content.yaml.writer import to_yaml
from rulespec.engine.match import setup_of
from rulespec.engine.scenarios import run_scenario
from rulespec.tables import store
from rulespec.tables.rooms import Rooms
from rulespec.tables.sandbox import Sandbox, match_of_scenario
from rulespec.tables.scenario_writing import apart_from_deck, as_scenario
from rulespec.tables.seats import PERSON
from rulespec.tables.table import lay_table
from rulespec.tables.what_if import Comparison


def destiny_with(rules):
    library = SHIPPED_ONLY.with_draft(
        "destiny", "x", Source("x", to_yaml({"cell": "E4", "rules": rules}))
    )
    return library, library.destiny("x")


def kept(sandbox, library, destiny):
    scenario = as_scenario(sandbox, {}, partial(match_of_scenario, library, destiny))
    return to_yaml(apart_from_deck(scenario, sandbox.match, destiny))


def test_undo_goes_back_over_the_bots_moves_and_redo_repeats_them():
    start = lay_table(
        SHIPPED_ONLY, match_of(players=["blue", "red", "green"]), [PERSON, "greedy", "random"]
    )
    later = start.play(start.match.legal_moves[0]).play_bot().play_bot()
    assert later.undo().match is start.match
    assert later.undo().redo().match.moves == later.match.moves


def test_the_disk_keeps_the_latest_tables_and_every_shared_one(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "KEPT_AT_ONE_SCREEN", 3)
    table, rooms = lay_table(SHIPPED_ONLY, match_of(seed=1), [PERSON] * 2), Rooms(tmp_path)
    shared = rooms.open_to_guests(table).id
    tokens = [rooms.open_at_one_screen(table).id for _table in range(5)]
    rooms = Rooms(tmp_path)
    assert [token for token in [shared, *tokens] if rooms.at_one_screen(token)] == tokens[2:]
    assert rooms.at_one_screen(tokens[-1]).table.match.to_dict() == table.match.to_dict()
    assert [room.id for room in rooms.listed()] == [shared]


def test_one_screen_plays_on_where_nothing_can_be_stored(tmp_path):
    (tmp_path / ".rulespec").write_text("a file in the folder's place")
    rooms = Rooms(tmp_path)
    room = rooms.open_at_one_screen(lay_table(SHIPPED_ONLY, match_of(), ["greedy", PERSON]))
    rooms.move_bot(room)
    assert len(rooms.at_one_screen(room.id).table.match.moves) == 1


@pytest.mark.parametrize(
    ("rules", "changed", "refused"),
    [("protect when defender = A1", {"A1"}, 0), ("forbid when card = B1", set(), 1)],
)
def test_a_sandbox_replays_its_moves_under_the_new_rule(rules, changed, refused):
    sandbox = Sandbox.of_scenario(
        {
            "hands": {"blue": ["1-1-1-1"], "red": ["9-9-9-9"]},
            "moves": ["play 1-1-1-1 A1", "play 9-9-9-9 B1"],
        }
    )
    before, after = (sandbox.follow(*destiny_with(text), {}) for text in ("", rules))
    assert (Comparison(before, after).changed_cells(), len(sandbox.refused)) == (changed, refused)
    assert len(sandbox.follow(*destiny_with(""), {}).moves) == 2


@settings(max_examples=30)
@given(well_typed_rules, seeds, strategies.integers(1, 24))
@pytest.mark.slow
def test_a_kept_scenario_passes(rules, seed, turns):
    library, destiny = destiny_with(rules)
    sandbox = Sandbox({"seed": seed})
    sandbox.follow(library, destiny, {})
    sandbox.play_bots(turns)
    outcome = run_scenario(
        library, read_document(Source("", kept(sandbox, library, destiny))), destiny
    )
    assert outcome.passed, list(map(str, outcome.failures))


def test_a_kept_scenario_names_no_card_of_the_deck():
    library, destiny = destiny_with("cascade once")
    sandbox = Sandbox({"seed": 1})
    sandbox.follow(library, destiny, {})
    sandbox.play_bots(6)
    text = kept(sandbox, library, destiny)
    assert not [card for card in library.deck("standard").cards if card.id in text]


def test_a_stored_table_keeps_the_knobs_of_destinies_not_yet_offered(tmp_path):
    match = match_of(variant="advanced", offer=["mirror", "ciranda", "ambush"], set={"luck": 3})
    token = Rooms(tmp_path).open_at_one_screen(lay_table(SHIPPED_ONLY, match, [PERSON] * 2)).id
    assert (
        setup_of(Rooms(tmp_path).at_one_screen(token).table.dealt_again(1).match)
        .rulebook.settings["luck"]
        .value
        == 3
    )


def test_the_version_of_the_rules_changes_with_play_and_survives_saving():
    def version(match):
        return rules_version(setup_of(match).rulebook, match.destiny)

    plain = {"destiny": {"cell": "A1", "rules": "cascade once"}}
    others = [
        {"destiny": {"cell": "A2", "rules": "cascade once"}},
        plain | {"with": [{"head_start": {2: [1, 0]}}]},
        plain | {"variant": "quick"},
    ]
    assert len({version(match_of(**keys)) for keys in (plain, *others)}) == 4
    commented = match_of(destiny={"cell": "A1", "rules": "# why\ncascade  once"})
    assert version(match_of(commented.to_yaml())) == version(match_of(**plain))
