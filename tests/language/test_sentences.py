import random
import re

import catalog
import pytest
from hypothesis import given, strategies
from random_rules import DECLARATIONS, rule_from, seeds
from support import rule_set, sentences

from rulespec.language.assist.completion import complete
from rulespec.language.assist.recipes import RECIPES
from rulespec.language.sentences import describe_choice

# The wordings that the design asks for. The rest are in the snapshot, which is rewritten freely.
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

FIT_TO_PRINT = [
    ('counter força on cards\non place when card.id = "mapinguari" then remove one of player.cards next to card, add 2 força to card', "en", "When you play Mapinguari, remove one card of yours next to it, then put 2 força on Mapinguari."),
    ("counter cinza on cells\non capture then remove defender, add 1 cinza to defender", "en", "remove it, and put 1 cinza on its cell"),
    ("forbid when card not next to player.cards and card not in border", "en", "Play next to a card of yours or on the border, if you can."),
    ("forbid when card not next to player.cards and card not in border", "pt", "Se puder, jogue ao lado de uma carta sua ou na borda."),
    ('value +3 when card.id = "werewolf" and even(round)', "pt", "Lobisomem tem +3 nas rodadas pares."),
    ("attack +1 when card not in border", "pt", "Cartas fora da borda atacam com +1."),
    ("attack + min(3, count(card.owner.cards in [row(card), column(card)]) - 1)", "en", "Cards attack with +1 for each ally in their row or column, up to +3."),
    ("capture when count(duels where it.attack + it.defense = attack + defense) >= 2", "pt", "Se dois lados derem a mesma soma, capture as duas cartas."),
    ("cascade once\nattack +2 when wave = 2", "en", "Those cards attack with +2."),
]  # fmt: skip


@pytest.mark.parametrize(("rule", "english", "portuguese"), STANDARD)
def test_common_rules_read_like_a_card(rule, english, portuguese):
    assert sentences(rule, "en") + sentences(rule, "pt") == [english, portuguese]


@pytest.mark.parametrize(("rules", "language", "told"), FIT_TO_PRINT)
def test_harder_rules_read_as_a_rulebook_would(rules, language, told):
    assert told in " ".join(sentences(rules, language))


def test_a_question_says_what_the_one_who_is_asked_would_do():
    rules = rule_set(
        "on place then for each near in cards next to card do may rotate near around, "
        "player.left may discard 1"
    )
    rule = rules.rules[-1]
    asked = [describe_choice(rule, action, rules) for action in rule.actions]
    assert asked == ["Give a half turn to that card.", "Discard 1 card."]


@given(seeds, strategies.booleans())
def test_every_rule_has_a_sentence_in_both_languages(seed, is_on_card):
    rule = DECLARATIONS + rule_from(random.Random(seed), is_on_card=is_on_card)
    (english,), (portuguese,) = (
        sentences(rule, language, is_on_card=is_on_card) for language in ("en", "pt")
    )
    assert english != portuguese
    for sentence in (english, portuguese):
        assert not re.search("[{}‿\ue000]|  | [,.:)]", sentence)


def test_the_catalog_is_whole_and_in_step_with_the_code():
    def keys(messages):
        return {(message.id, message.context) for message in messages if message.id}

    translations = catalog.translations()
    assert keys(translations) == keys(catalog.in_the_code()), "Run `make translations`."
    assert not catalog.untranslated(translations)
    assert not [message.id for message in translations if message.id and message.fuzzy]
    assert catalog.compiled(translations) == catalog.COMPILED.read_bytes()


def test_a_translation_has_the_fields_of_its_message():
    for message in filter(lambda message: message.id, catalog.translations()):
        source, translated = (
            set(re.findall(r"\{[^}]+\}", str(text))) for text in (message.id, message.string)
        )
        assert source == translated, message.id


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.id)
def test_every_choice_of_a_recipe_gives_sound_rules_even_twice(recipe):
    for choice in recipe.choices:
        for option in choice.options:
            first = recipe.rules({choice.name: option})
            own_words = rule_set(first, is_on_card=recipe.is_for_a_card).own_words
            both = rule_set(
                f"{first}\n{recipe.rules(taken=own_words)}", is_on_card=recipe.is_for_a_card
            )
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
