import re

import catalog
import pytest
from hypothesis import given
from random_rules import well_typed_rules
from support import played_out, under

from rulespec.engine.match import turn_state_of
from rulespec.i18n import speaking
from rulespec.language.assist.chapters import chapters
from rulespec.language.assist.completion import complete
from rulespec.language.assist.recipes import RECIPES
from rulespec.language.sentences import describe_layer

STANDARD = [
    (
        "cascade once",
        "Unstable: cards captured by the played card attack once.",
        "Instável: as cartas capturadas pela carta jogada atacam uma vez.",
    ),
    (
        "cascade fully",
        "Explosive: every captured card attacks, until nothing more falls.",
        "Explosivo: toda carta capturada ataca, até não haver mais capturas.",
    ),
    (
        "duel: capture when attack < defense",
        "The lower number captures instead.",
        "Agora é o número menor que captura.",
    ),
    (
        "capture when attack = defense",
        "Equal numbers also capture.",
        "Números iguais também capturam.",
    ),
    (
        "attack +2 when attacker in corners",
        "Cards in a corner attack with +2.",
        "Cartas nos cantos atacam com +2.",
    ),
    (
        "defense + defender.allies",
        "Cards defend with +1 for each adjacent ally.",
        "As cartas defendem com +1 para cada aliada vizinha.",
    ),
    (
        "protect when defender next to destiny",
        "Cards next to the destiny cannot be captured.",
        "Cartas vizinhas ao Destino não podem ser capturadas.",
    ),
    (
        "forbid when card not next to cards",
        "You must play next to a card, if you can.",
        "Se puder, você deve jogar ao lado de uma carta.",
    ),
    (
        "score +1 when card in border",
        "Cards on the border are worth 1 more point.",
        "Cartas na borda valem 1 ponto a mais.",
    ),
    (
        "on capture when attack - defense >= 5 then remove defender",
        "A card captured by 5 or more leaves the match.",
        "Uma carta capturada por 5 ou mais de diferença sai da partida.",
    ),
    (
        "on place then may rotate one of cards next to card freely",
        "After placing a card, you may turn one card next to it any way.",
        "Depois de jogar uma carta, você pode girar uma carta vizinha como quiser.",
    ),
]


def rule_set(rules):
    return turn_state_of(under(rules)).program.rule_set


def sentences(rules, language):
    with speaking(language):
        return describe_layer(rule_set(rules), "destiny", "tried")


@pytest.mark.parametrize(("rule", "english", "portuguese"), STANDARD)
def test_common_rules_read_like_a_card(rule, english, portuguese):
    assert sentences(rule, "en") + sentences(rule, "pt") == [english, portuguese]


@given(well_typed_rules)
def test_every_rule_has_a_sentence_in_both_languages(rules):
    english, portuguese = sentences(rules, "en"), sentences(rules, "pt")
    assert len(english) == len(portuguese) == len(rules.splitlines()) - 3
    for one, other in zip(english, portuguese, strict=True):
        assert one != other
        assert not re.search("[{}‿⁀]", one + other)


def test_the_catalog_is_whole_and_in_step_with_the_code():
    def keys(messages):
        return {(message.id, message.context) for message in messages if message.id}

    translations = catalog.translations()
    assert keys(translations) == keys(catalog.in_the_code()), "Run `make translations`."
    assert not catalog.untranslated(translations)
    assert catalog.compiled(translations) == catalog.COMPILED.read_bytes()


def test_a_translation_has_the_fields_of_its_message():
    for message in filter(lambda message: message.id, catalog.translations()):
        source, translated = (
            set(re.findall(r"\{[^}]+\}", str(text))) for text in (message.id, message.string)
        )
        assert source == translated, message.id


@pytest.mark.parametrize(
    "word", [word for words in chapters().values() for word in words], ids=lambda word: word.name
)
def test_each_word_has_an_example_that_plays(word):
    assert played_out(under(word.example)).winners


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.id)
def test_every_choice_of_a_recipe_gives_sound_rules_even_twice(recipe):
    for choice in recipe.choices:
        for option in choice.options:
            first = recipe.rules({choice.name: option})
            both = rule_set(f"{first}\n{recipe.rules(taken=rule_set(first).own_words)}")
            assert not both.mistakes
            assert len({knob.name for knob in both.knobs}) == len(both.knobs)


def test_completion_fits_the_kind_of_rule():
    def offered(before):
        return {
            suggestion.text
            for suggestion in complete(before, rule_set("let bonus be 1\nattack + bonus"))
        }

    assert {"defender", "bonus"} <= offered("protect when ")
    assert "defender" not in offered("score + 1 when ")
    assert {"once", "fully"} == offered("cascade ")
    assert "allies" in offered("protect when defender.")
    assert "remove" in offered("on capture then ")
