"""From a card's text to its rule."""

import json
import re

import pytest
from card_texts import FILES, Text, course, game, is_right, recipe_texts, score, texts_in
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, command, rule_set, sentences, write

from rulespec.language.interpreting import lexicon, templates
from rulespec.language.interpreting.brief import unfenced
from rulespec.language.interpreting.declared import declared_entries
from rulespec.language.interpreting.interpreter import Interpreter
from rulespec.language.interpreting.pieces import COMMON_HEADS
from rulespec.language.interpreting.reading import LONGEST_TEXT
from rulespec.language.words.actions import ACTIONS

READER = Interpreter(game())


def read(text, is_on_card=False):
    return READER.interpret(text, is_on_card=is_on_card)


@pytest.mark.parametrize(
    ("text", "is_on_card", "rules"),
    [
        ("Ao jogar, você pode puxar uma carta inimiga para perto", True, "ao jogar então pode mover uma de adversários.cartas para uma das casas livres ao lado desta carta"),
        ("Cartas inimigas vizinhas têm -1", True, "aura valor -1 quando carta.dono != esta.dono e a carta está ao lado desta carta"),
        ("Corner cards are worth 2 points", False, "score +1 when card in corners"),
        ("qndo ela entra vc conpra 2 carta", True, "ao jogar então compre 2"),
        ("evry time it captuers, drwa a card", True, "on capture then draw 1"),
        ("Whenever you capture a card, steal a card from its owner", False, "on capture then steal 1 from victim"),
        ("At the end, the player with the largest group gains 3 points", False, "on match end then award 3 to players with most it.largest_group"),
        ("Quem cercar uma carta fica com ela", False, "on turn end then capture opponents.cards next to placed where it.enemies = count(board next to it)"),
    ],
)  # fmt: skip
@pytest.mark.slow
def test_the_first_reading_plays_as_was_meant(text, is_on_card, rules):
    first = read(text, is_on_card)[0]
    assert course(first.rules, is_on_card) == course(rules, is_on_card) != course("", is_on_card)
    assert not first.unread


def test_a_reading_is_spelt_and_told_in_the_language_of_its_text():
    (first, *_others) = read("lendas valem o dobro")
    assert first.rules == 'pontos +1 quando carta.tipo = "lenda"'
    assert [first.sentence] == sentences(first.rules, "pt")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Water cards get +2 on Tuesdays", "Tuesdays"),
        ("Cartas de água ganham +2 quando chove", "chove"),
        ("When played, glorp an adjacent enemy card", "glorp"),
    ],
)
def test_what_was_not_understood_is_marked(text, word):
    assert all(word in reading.unread_words for reading in read(text, "played" in text))


@pytest.mark.parametrize(
    "text",
    [
        "This card cannot be rotated or moved.",
        "Ninguém compra cartas.",
        "Ela copia a habilidade de uma carta vizinha.",
        "Swap its numbers with those of an adjacent enemy.",
    ],
)
def test_what_the_language_cannot_say_never_seems_whole(text):
    assert all(reading.unread for reading in read(text, True)[:1])


@pytest.mark.parametrize("text", ["", " ", "bom dia", "🙂", "?!", "12345678901234567890"])
def test_what_says_nothing_gets_no_reading(text):
    assert read(text) == []


def test_the_games_own_names_are_known(tmp_path):
    deck = "extends: standard\nkinds: {bug: {name: {en: Insect, pt: Inseto}}}\ncards:\n- {id: flea, name: {en: Flea, pt: Pulga}, values: [1, 2, 3, 4], kind: bug}\n"
    board = "extends: advanced\ndeck: bugs\nterrains: {mud: {name: {en: Mud, pt: Lama}}}\nboard: {area: 'A1:E5', terrain: {mud: [A1, B1]}}\n"
    write(tmp_path, "cards/bugs.yaml", deck)
    write(tmp_path, "variants/swamp.yaml", board)

    def first(text):
        done = command(
            "interpret", text, "--variant", "swamp", "--json", "--workspace", str(tmp_path)
        )
        return json.loads(done.stdout)["readings"][0]

    assert first("insetos na lama têm +2") == {
        "rules": 'valor +2 quando carta.tipo = "inseto" e carta.terreno = "lama"',
        "text": "Cartas do tipo Inseto em terreno de Lama recebem +2 em todos os lados.",
        "unread": [],
    }
    assert first("The Flea cannot be captured")["rules"] == 'protect when defender.id = "flea"'


def test_the_command_exits_0_with_no_reading_and_refuses_a_long_text():
    assert json.loads(command("interpret", "bom dia", "--json").stdout) == {"readings": []}
    assert "505 characters" in command("interpret", "draw " * 101, status=1).output


def test_a_brief_holds_the_idea_the_language_and_the_games_names():
    told = command("interpret", "--brief", "Quem cercar uma carta fica com ela").stdout
    assert "> Quem cercar uma carta fica com ela" in told
    assert '"water" (Água)' in told and "empurre" in told and "duelo: captura" in told
    assert unfenced("Claro!\n\n```rules\nataque +1\n```\nBom jogo.") == "ataque +1\n"


def test_check_offers_the_rule_that_a_sentence_means(tmp_path):
    write(tmp_path, "destinies/said.yaml", "cell: B2\nrules: |\n  lendas valem o dobro\n")
    done = command("check", "--workspace", tmp_path, status=1)
    assert 'pontos +1 quando carta.tipo = "lenda"' in done.output


def test_every_meaning_in_the_lexicon_is_sound():
    plain_heads = {*COMMON_HEADS, "it", "this", "me", "foes", "players", "they", "whoever"}
    for entry in lexicon.entries():
        for key, says in entry.keys.items():
            says = says.replace("x = $1", "x = C3").replace("$1", "2")
            if key == "rule":
                assert templates.rules(says)
            elif key in (
                "test",
                "place",
                "link",
                "measure",
                "amount",
                "most",
                "least",
                "about",
            ) or (key in ("cards", "who") and says not in plain_heads):
                assert templates.expression(says).size


def test_every_action_is_known_by_its_declaration_alone():
    declared = {entry.keys.get("act") for entry in declared_entries()}
    assert set(ACTIONS) - declared == {"award", "boost", "capture"}  # these are the lexicon's verbs


def test_the_lexicon_holds_no_whole_text():
    labelled = {
        item.text.lower().rstrip(".") for item in texts_in(FILES) if len(item.text.split()) > 5
    }
    phrases = {
        " ".join(words)
        for entry in lexicon.entries()
        for language in ("pt", "en")
        for phrase in entry.phrases(language)
        for words in lexicon.spelt_out(phrase)
    }
    assert len(phrases) > 5000 and not phrases & labelled


@pytest.mark.slow
def test_every_recipes_sentence_gives_its_rule_back():
    missed = []
    found = score(recipe_texts(), lambda item, _readings: missed.append(item.text))
    assert (missed, found.three) == ([], found.sayable)


@pytest.mark.slow
def test_the_labelled_texts_are_read_no_worse():
    """Every ninth, to be quick. `python tests/card_texts.py` scores them all."""
    items = texts_in(FILES)[::9]
    found = score(items)
    first, three, bluffs = 316, 320, 11
    assert found.first >= first and found.three >= three and found.bluffs <= bluffs, found


@pytest.mark.slow
def test_the_judge_tells_like_rules_from_unlike_ones():
    item = Text("", "en", "match", ("duel: capture when attack >= defense",))
    assert is_right("capture when attack = defense", item)
    assert not is_right("capture when attack = defense + 1", item)


WORDS = sorted({word for item in texts_in(FILES[:3]) for word in item.text.split()})
SOUP = st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=16).map(" ".join)


@given(SOUP, st.booleans())
@settings(max_examples=120)
@pytest.mark.slow
def test_any_words_give_sound_rules_or_none(text, is_on_card):
    readings = read(text[:LONGEST_TEXT], is_on_card)
    assert len({reading.sentence for reading in readings}) == len(readings) <= 3
    for reading in readings:
        assert not rule_set(reading.rules, is_on_card=is_on_card).errors
    assert readings == read(text[:LONGEST_TEXT], is_on_card)


@pytest.mark.parametrize("name", ["tutorial.md", "tutorial.pt.md"])
def test_the_tutorials_sentence_is_read(name):
    (text,) = re.findall(
        r"^> (.*)", (ROOT / "docs" / name).read_text(encoding="utf-8"), re.MULTILINE
    )
    first = read(text, True)[0]
    assert sentences(first.rules, "en", is_on_card=True) == sentences(
        "attack +3 when defender in border", "en", is_on_card=True
    )
    assert not first.unread
