"""Rules that pass `check` and do something other than what was meant get a warning with its mend."""

import pytest
from support import rule_set, under

from rulespec.i18n import speaking

MISSION = "counter mission on players\nscore + card.owner.mission\n"


def warnings_of(rules, *, is_on_card=False):
    found = rule_set(rules, is_on_card=is_on_card)
    assert not found.errors
    return list(found.mistakes)


def mended(rules, warning):
    return rules[: warning.mend.start] + warning.mend.text + rules[warning.mend.end :]


@pytest.mark.parametrize(
    ("rules", "told", "meant"),
    [
        (
            "let trump be 1d10\ncapture when attack = trump",
            "rolled again",
            "counter trump on match\non start then set trump of match to 1d10\nlet trump be match.trump\ncapture when attack = trump",
        ),
        (
            "seja trunfo igual a 1d10\ncaptura quando ataque = trunfo",
            "rolled again",
            "marcador trunfo na partida\nno início da partida então defina trunfo da partida como 1d10\nseja trunfo igual a partida.trunfo\ncaptura quando ataque = trunfo",
        ),
        (
            MISSION + "on start then set mission of players to 1d3",
            "the same roll",
            MISSION + "on start then for each p in players do set mission of p to 1d3",
        ),
        (
            "on place then capture between(card, previous)",
            "across free cells",
            "on place then capture flanked(card)",
        ),
        (
            "on place then may swap card with one of cards",
            "the cell where the card was played",
            "on turn end then may swap card with one of cards",
        ),
        (
            "on place then push card toward south",
            "the cell where the card was played",
            "on turn end then push card toward south",
        ),
        (
            "on place then steal 1 from chosen_player",
            "No player has been chosen",
            "on place then steal 1 from one of opponents",
        ),
        ("on capture then draw -1", "does nothing", "on capture then discard 1"),
        ("on capture then discard -1d3", "does nothing", "on capture then draw 1d3"),
    ],
)
def test_a_trap_is_told_and_its_mend_leaves_no_warning(rules, told, meant):
    (warning,) = warnings_of(rules)
    assert told in warning.message
    assert mended(rules, warning) == meant
    assert not warnings_of(meant)


TIDE = "marcador maré na partida\n"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("on capture then boost attacker +1", "on capture then boost attacker by 1"),
        ("on capture then boost defender -2", "on capture then boost defender by -2"),
        ("on capture then boost attacker by +1", "on capture then boost attacker by 1"),
        ("on capture then boost attacker", "on capture then boost attacker by 1"),
        ("ao capturar então reforce a atacante +1", "ao capturar então reforce a atacante em 1"),
        ("on place then steal 1", "on place then steal 1 from one of opponents"),
        ("on place then steal 1 card from opponents", "on place then steal 1 from opponents"),
        ("on place then give card to opponents", "on place then give card to one of opponents"),
        ("no início da partida então defina maré da partida como 1d6", TIDE + "no início da partida então defina maré da partida como 1d6"),
        ("on start then add 1 mana to players", "counter mana on players\non start then add 1 mana to players"),
        (TIDE + "ataque + maré", TIDE + "ataque + partida.maré"),
        (TIDE + "ataque + maré da partida", TIDE + "ataque + partida.maré"),
    ],
)  # fmt: skip
def test_what_is_said_aloud_is_mended_in_one_click(typed, meant):
    (mistake,) = rule_set(typed).errors
    assert mended(typed, mistake) == meant
    assert not rule_set(meant).errors


def test_a_card_that_moves_itself_is_told_to_attack_from_its_new_cell():
    rules = "on place then move this to one of empty"
    (warning,) = warnings_of(rules, is_on_card=True)
    assert mended(rules, warning) == f"{rules}, attack with this"
    assert not warnings_of(mended(rules, warning), is_on_card=True)


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ("let luck be 1d6\non place when luck > 3 then award luck to player", "rolled again"),
        ("on place then steal 0 from opponents", "does nothing"),
        ("on place then boost card by 0", "does nothing"),
        ("let maçã be 1\nlet maca be 2\nattack + maçã + maca", "only in their accents"),
        (
            "counter boost on cards\non place then boost card by 1\nscore + card.boost",
            "`card.boost` is this counter",
        ),
    ],
)
def test_a_trap_with_no_single_mend_is_still_told(rules, told):
    (warning,) = warnings_of(rules)
    assert told in warning.message


@pytest.mark.parametrize(
    "rules",
    [
        "let luck be 1d6\non place then award luck to player",
        "let extra be 0\non capture then draw extra",
        MISSION + "on turn start then set mission of player to 1d3",
        "on place when not any(empty in between(card, previous)) then capture between(card, previous)",
        "on place then push cards next to card away from card",
        "counter boost on cards\non place then add 1 boost to card\nvalue + card.boost",
    ],
)
def test_what_is_meant_gets_no_warning(rules):
    assert not warnings_of(rules)


@pytest.mark.parametrize(
    "name", ["reforço", "rodadas", "maior_grupo", "flanqueadas", "empurre", "roube", "reforce"]
)
def test_a_portuguese_name_of_the_users_wins_over_a_later_word(name):
    as_knob = f"seja {name} igual a 3\nao jogar quando {name} > 2 então conceda {name} ao jogador"
    as_counter = f"marcador {name} nas cartas\nao jogar então adicione 3 {name} à carta\npontos + carta.{name}"
    for rules in (as_knob, as_counter):
        match = under(rules, hands={"blue": ["1-1-1-1"], "red": ["1-1-1-1"]})
        assert match.play("play 1-1-1-1 A1").scores["blue"] == 4, rules


@pytest.mark.parametrize(
    ("portuguese", "english"),
    [
        ("ao capturar então reforce a atacante em 1", "on capture then boost attacker by 1"),
        ("ao capturar então reforce a defensora em -2", "on capture then boost defender by -2"),
        ("ao capturar então reforce a atacante com defensora.reforço", "on capture then boost attacker by defender.boost"),
        ("no fim da rodada então empurre as cartas para o sul até o fim", "on round end then push cards toward south fully"),
        ("no fim do turno então puxe as cartas em direção à carta", "on turn end then push cards toward card"),
        ("no fim do turno então empurre as cartas para longe do destino", "on turn end then push cards away from destiny"),
        ("ao jogar então roube 1 carta de um dos adversários ao acaso", "on place then steal 1 from one of opponents at random"),
        ("ao jogar então pode trocar de mão com um dos adversários", "on place then may swap hands with one of opponents"),
        ("ao jogar então um dos adversários deve descartar 1, conceda jogador escolhido.mão ao jogador escolhido", "on place then one of opponents must discard 1, award chosen_player.hand to chosen_player"),
        ("marcador maré na partida\nao jogar uma vez por partida então conceda partida.maré ao jogador", "counter maré on match\non place once per match then award match.maré to player"),
        ("ao jogar então roube uma carta de um adversário", "on place then steal 1 from one of opponents"),
        ("protege quando defensora.rodadas = 0", "protect when defender.rounds = 0"),
    ],
)  # fmt: skip
def test_the_words_of_format_3_read_and_are_written_in_portuguese(portuguese, english):
    def meanings(rules):
        found = rule_set(rules)
        assert not found.errors
        return [rule.meaning for rule in found.rules]

    assert meanings(portuguese) == meanings(english)
    with speaking("pt"):
        spelt = [
            origin.spelt for origin in rule_set(english).statements if origin.layer.id == "tried"
        ]
    assert not set(spelt) & set(english.splitlines())
    assert meanings("\n".join(spelt)) == meanings(english)
