"""A file means what its writer typed."""

import csv
import io
import json
import shutil
import unicodedata
from pathlib import Path

import pytest
from hypothesis import example, given, strategies
from support import ROOT, command, write

from rulespec.content.library import Library
from rulespec.content.models import Card, Words
from rulespec.content.store.drafts import Draft
from rulespec.content.store.editing import with_card, with_keys, with_name
from rulespec.content.store.storage import Storage

SAMPLES = ROOT / "tests/content/samples"
SIDES = "name,top,right,bottom,left"
BOTO = {"name": "Boto", "north": 1, "east": 2, "south": 3, "west": 4}


@pytest.fixture
def fair(workspace):
    shutil.copytree(SAMPLES / "fair", workspace, dirs_exist_ok=True)
    return workspace


def imported(file, *flags):
    """The cards of the deck that it writes."""
    command("import", file, "--id", "new", *flags)
    return Library(Path.cwd()).deck("new").cards


def test_a_deck_in_plain_utf_8_keeps_its_accents(fair):
    command("export", "csv", "--deck", "fruits", "--out", "fruits.csv")
    rows = csv.DictReader(io.StringIO((fair / "fruits.csv").read_text("utf-8-sig")))
    assert [(row["id"], row["name"]) for row in rows] == [
        ("pastel", "Pastel"),
        ("onça", "Onça"),
        ("açaí", "Açaí"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_a_short_sheet_keeps_its_accents_in_each_encoding(workspace, encoding):
    for names in (["Onça", "Açaí"], ["Açaí"], ["Saí", "Índio"], ["Água", "Pé"], ["Maçã – 1º"]):
        sheet = SIDES + "".join(f"\n{name},1,2,3,4" for name in names)
        file = write(workspace, "list.csv", sheet.encode(encoding))
        assert [card.name for card in imported(file)] == names


TEXTS = strategies.text(
    strategies.sampled_from("açíãõéÁÍÃ§Â’“–…🔥 \u00a0\u00ad\n\t:#-|>'\"\\{}[],&*!%@`01n")
    | strategies.characters(exclude_categories=["Cs"]),
    min_size=1,
    max_size=20,
).filter(lambda text: text == text.strip() == unicodedata.normalize("NFC", text))


@given(TEXTS)
@example("Onça e açaí")
@example("aÃ§aÃ")
@example('<meta charset="koi8-r"> é')
@example('<?xml version="1.0" encoding="latin-1"?> é')
@example("a\ufffdb")
@example("a\x85b\u2028c\ufeffd\re")
@example("no")
def test_any_text_that_the_editor_saves_reads_back_the_same(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("saved")
    write(
        folder, "cards/mine.yaml", "name: Mine  # why\ncards:\n  - {id: a, values: [1, 2, 3, 4]}\n"
    )
    draft, words = Draft(Storage(folder), "deck", "mine"), Words(text, text)
    draft.type(with_name(draft.text, text))
    draft.type(with_keys(draft.text, draft.library().deck("mine"), {"text": text}))
    card = Card("a", (1, 2, 3, 4), names=words, text=words)
    draft.type(with_card(draft.text, draft.library().deck("mine"), card))
    assert Draft(Storage(folder), "deck", "mine").text == draft.text
    write(folder, "cards/mine.yaml", draft.text)
    deck = Library(folder).deck("mine")
    assert [deck.names, deck.text, deck.cards[0].names, deck.cards[0].text] == [words] * 4


@pytest.mark.parametrize(("sample", "name"), [("flat-list.json", "Boto"), ("cards.json", "Heron")])
def test_a_json_list_reads_as_a_sheet(workspace, sample, name):
    assert [(c.name, c.values) for c in imported(SAMPLES / sample)] == [(name, (1, 2, 3, 4))]


@pytest.mark.parametrize(
    "data",
    [
        {"version": 2, "cards": [BOTO]},
        [{"name": "Boto", "values": [1, 2, 3, 4]}],
        [{"name": "Boto", "numbers": 1234, "kind": None}],
        [BOTO | {"north": "1", "east": 2.0}],
    ],
    ids=["in an object", "a list of numbers", "packed", "as text and fractions"],
)
def test_json_may_hold_its_cards_in_other_ways(workspace, data):
    file = write(workspace, "list.json", json.dumps(data, indent=2))
    assert [(c.name, c.values, c.kind) for c in imported(file)] == [("Boto", (1, 2, 3, 4), "")]


def test_a_key_that_only_a_later_card_has_is_a_column(workspace):
    file = write(
        workspace, "list.json", json.dumps([BOTO, BOTO | {"name": "Iara", "kind": "water"}])
    )
    assert [card.kind for card in imported(file)] == ["", "water"]


def test_one_column_may_hold_all_four_numbers(workspace):
    assert imported(SAMPLES / "packed-numbers.tsv")[0].values == (1, 5, 4, 1)
    spelt = {
        "A541": (10, 5, 4, 1),
        "0541": (0, 5, 4, 1),
        "1-5-4-12": (1, 5, 4, 12),
        "1/5/4/1": (1, 5, 4, 1),
        "[1, 5, 4, 10]": (1, 5, 4, 10),
    }
    rows = "".join(f"Card {number}\t{cell}\n" for number, cell in enumerate(spelt))
    for header, flags in (("name\tvalues\n", ()), ("", ("--columns", "name,numbers"))):
        file = write(workspace, "list.tsv", header + rows)
        assert [card.values for card in imported(file, *flags)] == list(spelt.values())


@pytest.mark.parametrize("cell", ["154", "10541", "1-5-4", "1/5/4/1/2"])
def test_packed_numbers_that_are_not_four_are_refused_by_their_cell(workspace, cell):
    file = write(workspace, "list.tsv", f"name\tnumbers\nIara\t1541\nBoto\t{cell}\n")
    told = command("import", file, status=1).output
    assert cell in told and "list.tsv:3" in told and not (workspace / "cards").exists()


def test_an_effect_is_the_ability_and_a_description_is_the_text(workspace):
    (card,) = imported(SAMPLES / "effect-column.csv")
    assert (card.rules.text.strip(), str(card.text)) == ("ataque +1", "Mora no rio")
    for header in (
        "Effect,Description",
        "Card effect,Short description",
        "Efeito da carta,DESCRICAO",
    ):
        sheet = f"{SIDES},{header}\nBoto,1,2,3,4,attack +2,{header[:6]}\n"
        (card,) = imported(write(workspace, "list.csv", sheet))
        assert (card.rules.text.strip(), str(card.text)) == ("attack +2", header[:6])


def test_a_dash_is_no_ability_and_a_full_stop_leaves_a_rule_a_rule(workspace):
    cuca, _saci = imported(SAMPLES / "ability-cells.csv")
    assert not cuca.rules.text and not str(cuca.text)
    match = """
deck: new
hands: {blue: [saci], red: [1-1-1-1]}
board: {B1: {card: 2-2-2-2, owner: red}}
moves: [play saci A1]
expect: {board: {B1: {owner: blue}}}
"""
    command("test", write(workspace, "match.yaml", match))
    sheet = f"{SIDES},ability\nA,1,2,3,4,–\nB,1,2,3,4, — \n"
    assert not any(c.rules.text or str(c.text) for c in imported(write(workspace, "b.csv", sheet)))


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    "condition",
    [
        "a defensora está na borda e não está nos cantos",
        "a defensora está no centro ou não está nos cantos",
        "A DEFENSORA ESTÁ NA BORDA E NÃO ESTÁ NOS CANTOS",
    ],
)
def test_the_verb_esta_keeps_its_subject(fair, condition, form):
    deck = fair / "cards/esta.yaml"
    before, _quando, _condition = deck.read_text("utf-8").partition("quando ")
    deck.write_text(unicodedata.normalize(form, f"{before}quando {condition}\n"), "utf-8")
    command("test", "esta-match.yaml")
