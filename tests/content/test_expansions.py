import csv
import json
from dataclasses import replace

import pytest
from support import command, mistakes_of, write

from rulespec import Workspace
from rulespec.content.library import Library
from rulespec.content.store.editing import with_card

DECK = """format: 2
name: Sertão
extends: standard
kinds:
  bandit: {name: {en: Bandit, pt: Cangaço}, icon: 🤠, color: "#8a4b1f"}
cards:
  - id: mandacaru  # thorny
    name: Mandacaru
    values: [4, 4, 4, 4]
    kind: Cangaço
    icon: 🌵
    rules: on hold then award 1 to victim
  - {id: jaguar, copies: 0}
  - {id: tapir, values: [9, 9, 9, 9]}  # buffed
"""


@pytest.fixture
def deck(workspace):
    return write(workspace, "cards/sertao.yaml", DECK)


def test_a_deck_adds_to_its_parent_changes_it_and_leaves_cards_out(deck, library):
    cards = library.deck("sertao").card_with
    assert (len(cards), len(library.deck("sertao").pile)) == (49, 48)
    assert (cards["tapir"].name, cards["tapir"].values, cards["tapir"].kind) == (
        "Tapir",
        (9,) * 4,
        "land",
    )
    assert cards["mandacaru"].kind == "bandit"


def test_a_saved_match_has_all_that_it_inherits(deck, workspace):
    match = Workspace(workspace).new_match(deck="sertao", seed=2)
    path = write(workspace, "match.yaml", match.to_yaml())
    deck.unlink()
    assert Workspace(workspace).open_match(path).to_dict()["hands"] == match.to_dict()["hands"]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("extends: mine\ncards: []", "mine"),
        ("extends: standard\ncards: [{id: jagaur, copies: 0}]", "has no card"),
    ],
)
def test_a_bad_parent_or_patch_is_placed(workspace, text, told):
    write(workspace, "cards/mine.yaml", text)
    mistake = mistakes_of(Library(workspace).deck, "mine")[0]
    assert told in mistake.message and mistake.place.line


def test_a_card_is_spread_out_when_it_gains_rules(deck, library):

    from rulespec.language.rule_text import RuleText

    loaded = library.deck("sertao")
    text = with_card(DECK, loaded, replace(loaded.card_with["tapir"], rules=RuleText("reach 2\n")))
    assert text.endswith(
        "  # buffed\n  - id: tapir\n    values: [9, 9, 9, 9]\n    rules: |\n      reach 2\n"
    )


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_sheet_has_the_decks_own_cards_with_their_abilities(deck, library, kind):
    command("export", kind, "--deck", "sertao", "--out", f"sheet.{kind}")
    command("import", f"sheet.{kind}", "--id", "sertao", "--yes")
    assert deck.read_text() == DECK
    if kind == "csv":
        rows = list(
            csv.DictReader(
                deck.parents[1].joinpath("sheet.csv").read_text("utf-8-sig").splitlines()
            )
        )
        assert [row["rules"].strip() for row in rows] == ["on hold then award 1 to victim", "", ""]


def test_a_merge_matches_by_name_removes_nothing_and_keeps_prose_as_text(deck, workspace, library):
    rows = "nome;azul;vermelho;verde;amarelo;habilidade\nMandacaru;5;4;4;4;alcance 2\nCorisco;2;7;3;5;Ataca de longe\n"
    told = command(
        "import", write(workspace, "more.csv", rows), "--id", "sertao", "--merge", "--yes"
    ).output
    cards = library.deck("sertao").card_with
    assert (cards["mandacaru"].values[0], cards["mandacaru"].rules.text.strip()) == (5, "alcance 2")
    assert (str(cards["corisco"].text), cards["corisco"].rules.text) == ("Ataca de longe", "")
    assert "does nothing in play" in told and cards["tapir"].values == (9,) * 4


def test_a_terrain_that_only_looks_like_a_kind_is_warned_of(workspace):
    write(
        workspace,
        "variants/wet.yaml",
        "extends: basic\nboard: {area: 'A1:E5', terrain: {água: [B2]}}\n",
    )
    assert "`água` is not `water`" in command("check").output


def test_an_expansion_is_sent_as_one(deck, workspace, tmp_path_factory):
    write(workspace, "variants/sertao.yaml", "extends: advanced\ndeck: sertao\n")
    write(
        workspace,
        "destinies/seca.yaml",
        json.dumps({"for": "sertao", "cell": "A1", "rules": "reach 2"}),
    )
    command("export", "bundle", "--variant", "sertao", "--out", "all.zip")
    friend = tmp_path_factory.mktemp("friend")
    command("import", "all.zip", "--workspace", friend)
    assert sorted(path.name for path in friend.glob("*/*.yaml")) == [
        "seca.yaml",
        "sertao.yaml",
        "sertao.yaml",
    ]
