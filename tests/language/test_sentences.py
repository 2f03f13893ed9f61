import random
import re

import catalog
import pytest
from hypothesis import given, strategies
from random_rules import DECLARATIONS, rule_from, seeds
from support import rule_set, sentences

from rulespec.language.assist.completion import complete
from rulespec.language.assist.recipes import RECIPES

STANDARD = [
    ("attack + 1d6 - 3", "Cards attack with +1d6−3.", "As cartas atacam com +1d6−3."),
    (
        "on round end then skip players where it.captures >= 6",
        "At the end of each round, each player with at least 6 captures misses their next turn.",
        "No fim de cada rodada, cada jogador com pelo menos 6 capturas perde a próxima vez.",
    ),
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
ABILITIES = {
    "attack + card.enemies": "This card attacks with +1 for each adjacent enemy.",
    "on hold then award 1 to victim": "When an attack on this card fails, gain 1 point.",
    "on turn end when placed = this then draw 1": "At the end of your turn, if you played this card, draw 1 card.",
    'aura value +1 when card.kind = "land" and card != this and card.owner = this.owner': "Cards of yours of the Land kind other than this one get +1 on every side.",
}


@pytest.mark.parametrize(("rule", "english", "portuguese"), STANDARD)
def test_common_rules_read_like_a_card(rule, english, portuguese):
    assert sentences(rule, "en") + sentences(rule, "pt") == [english, portuguese]


@pytest.mark.parametrize(("rules", "language", "told"), FIT_TO_PRINT)
def test_harder_rules_read_as_a_rulebook_would(rules, language, told):
    assert told in " ".join(sentences(rules, language))


@pytest.mark.parametrize(("rules", "told"), ABILITIES.items())
def test_an_ability_speaks_in_its_cards_voice(rules, told):
    assert sentences(rules, "en", is_on_card=True) == [told]


@given(seeds, strategies.booleans())
def test_every_rule_has_a_sentence_in_both_languages(seed, is_on_card):
    rule = DECLARATIONS + rule_from(random.Random(seed), is_on_card=is_on_card)
    (english,), (portuguese,) = (
        sentences(rule, language, is_on_card=is_on_card) for language in ("en", "pt")
    )
    assert english != portuguese
    assert not re.search("[{}‿⁀]", english + portuguese)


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
