import random
import re

import pytest
from hypothesis import given, strategies
from random_rules import DECLARATIONS, rule_from, seeds, well_typed_rules
from support import command, mistakes_of, owners, rule_set, under, write

from rulespec.content.formats.validation import LATEST_FORMAT
from rulespec.i18n import speaking
from rulespec.language.assist.completion import complete
from rulespec.language.spelling.translation import translated

SAME = {
    "duel: capture when attack < defense": "duelo: captura quando ataque < defesa",
    "cascade once": "cascata uma vez",
    "cascade fully unless wave > 2": "cascata total a menos que onda > 2",
    "let bônus be 2\nattack + bônus": "seja bônus igual a 2\nataque + bonus",
    "attack +2 when attacker in corners or attacker next to destiny": "ataque +2 quando a atacante está nos cantos ou a atacante está ao lado do destino",
    'protect when defender.kind is not "fire" and defender.flips >= 2': 'protege se defensora.tipo não é "fire" e defensora.viradas >= 2',
    "forbid when turn > 1 and card not next to cards": "proibido quando turno > 1 e carta não ao lado de cartas",
    "score +1 for each of cards next to card where it.owner = card.owner": "pontos +1 para cada uma das cartas ao lado da carta onde ela.dono = carta.dono",
    "value +1 when card in border and even(round)": "valor +1 quando carta na borda e par(rodada)",
    "fight diagonally when odd(round)": "luta na diagonal quando ímpar(rodada)",
    "defense + 1d6": "defesa + 1d6",
    "break ties by it.captures": "desempate por ele.capturas",
    "on place then may rotate one of cards next to card freely": "ao jogar então pode girar uma das cartas ao lado da carta livremente",
    "on hold when defense - attack >= 4 then give attacker to victim": "ao resistir quando defesa - ataque >= 4 então dê a atacante à vítima",
    "on capture once per turn then victim must discard 1 at random": "ao capturar uma vez por turno então a vítima deve descartar 1 ao acaso",
    "on turn end when count(captured) >= 3 then play again, draw 1": "no fim do turno quando quantidade(capturadas) >= 3 então jogue de novo, compre 1",
    "on round end then reverse order, award 1 to players with most it.hand": "no fim da rodada então inverta a ordem, conceda 1 aos jogadores com mais ele.mão",
    'attack +1 when attacker.kind = "water"': 'ATAQUE +1 quando atacante.tipo = "água"',
    "on capture then award 1 to victim": "ao capturar entao conceda 1 a vitima",
}


def meanings(rules, **options):
    found = rule_set(rules, **options)
    assert not found.errors, rules
    return [rule.meaning for rule in found.rules]


def respelt(rules, language, **options):
    statements = [s for s in rule_set(rules, **options).statements if s.layer.id == "tried"]
    return translated(statements, language)


@pytest.mark.parametrize(("english", "portuguese"), SAME.items())
def test_a_line_means_what_its_english_does(english, portuguese):
    assert meanings(portuguese) == meanings(english)


@given(
    well_typed_rules,
    strategies.sampled_from(["knob", "ataque", "de", "carta", "draw", "é", "ação", "o"]),
)
def test_any_rule_there_and_back_is_the_same_whatever_its_names(rules, name):
    rules = re.sub(r"\bknob\b", name, rules)
    if rule_set(rules).errors:  # the name hides a word that these rules use
        return
    there = respelt(rules, "pt")
    assert name != "knob" or not there.warnings
    assert meanings(there.text) == meanings(respelt(there.text, "en").text) == meanings(rules)


@given(seeds)
def test_so_is_any_ability(seed):
    rules = DECLARATIONS + rule_from(random.Random(seed), is_on_card=True)
    there = respelt(rules, "pt", is_on_card=True)
    assert not there.warnings
    assert meanings(there.text, is_on_card=True) == meanings(rules, is_on_card=True)


def test_a_portuguese_label_replaces_the_shipped_rule():
    board = {"B1": {"card": "1-1-1-1", "owner": "red"}}
    hands = {"blue": ["9-9-9-9"], "red": ["1-1-1-1"]}
    match = under("duelo: captura quando ataque < defesa", board=board, hands=hands)
    assert owners(match.play("play 9-9-9-9 A1"))["B1"] == "red"


def test_mistakes_and_completion_speak_portuguese():
    with speaking("pt"):
        (mistake,) = mistakes_of(under, "captura quando ataqe > defesa")
        offered = {one.text for one in complete("ao capturar então ", rule_set(""))}
    assert mistake.mend.applied("captura quando ataqe > defesa") == "captura quando ataque > defesa"
    assert "remova" in offered and "remove" not in offered


def test_translate_keeps_comments_and_names_and_writes_only_when_told(workspace):
    text = "format: 1\ncell: A1  # here\nrules: |\n  # why\n  let boost be 2\n  attack + boost  # much\n"
    path = write(workspace, "destinies/x.yaml", text)
    printed = command("translate", path, "--lang", "pt").stdout
    assert printed == text.replace("format: 1", f"format: {LATEST_FORMAT}").replace(
        "let boost be", "seja boost igual a"
    ).replace("attack", "ataque")
    assert path.read_text() == text
    command("translate", path, "--lang", "pt", "--write")
    assert path.read_text() == printed
    command("translate", path, "--lang", "en", "--write")
    assert path.read_text() == text.replace("format: 1", f"format: {LATEST_FORMAT}")
