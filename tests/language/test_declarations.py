"""A word cannot be half declared, and a trait that it states must be true of its code."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from random_rules import DECLARATIONS, Writer, random_games, seeds
from support import match_of, played_out, under

from rulespec.engine import compiler, rule_tables
from rulespec.engine.core.compiling import Meanings
from rulespec.engine.core.state import COMPARED
from rulespec.engine.core.turn import advance
from rulespec.engine.match import history, turn_state_of
from rulespec.engine.turn_state import replaying
from rulespec.language.checker.scope import Setting
from rulespec.language.types import Type
from rulespec.language.words.actions import ACTIONS
from rulespec.language.words.names import NAMES
from rulespec.language.words.properties import PROPERTIES
from rulespec.language.words.rules import RULES
from rulespec.language.words.word import ActionWord, Trait, by_name


@pytest.mark.parametrize(
    ("word", "lost", "told"),
    [
        (ACTIONS["remove"], {"pt": ""}, "pt"),
        (ACTIONS["remove"], {"pt": "remova"}, "the infinitive in pt"),
        (ACTIONS["remove"], {"told": "{cell} is gone for good"}, "the Portuguese of"),
        (ACTIONS["remove"], {"takes": ()}, "takes"),
        (ACTIONS["steal"], {"shows": ("player",)}, "shows"),
        (
            ACTIONS["push"],
            {"phrases": {"toward": "push {first} one cell toward {amount}"}},
            "phrases",
        ),
        (NAMES["empty"], {"noun": ("", "")}, "noun"),
        (NAMES["turn"], {"example": ""}, "example"),
        (PROPERTIES[Type.CELL]["hidden"], {"denial": ""}, "denial"),
        (RULES["on place"], {"phrase": ""}, "phrase"),
    ],
)
def test_a_missing_part_stops_the_import(word, lost, told):
    assert by_name(word) == {word.name: word}
    with pytest.raises(ValueError, match=f"`{word.name}` lacks {told}"):
        by_name(replace(word, **lost))


def test_so_does_a_word_with_no_code():
    with pytest.raises(ValueError, match="refresh"):
        Meanings(("game", "state")).require(["refresh"])


def test_a_word_that_states_no_trait_is_given_no_shortcut():
    parts = {"phrases": "", "told": "", "pt": ""}
    traits = ActionWord("refresh", "", "", **parts).traits
    assert not traits & (Trait.KEEPS_SCORES | Trait.KEEPS_DUELS)
    assert traits & Trait.ASKS and traits & Trait.DICE and traits & Trait.HIDES
    assert Trait.BY_CARD in replace(NAMES["turn"], traits=Trait.NONE).every_trait


def facing_numbers(position):
    return {
        cell: (position.numbers[cell], position.owner[cell])
        for cell in range(64)
        if position.occupied >> cell & 1
    }


@pytest.mark.parametrize("verb", ACTIONS)
def test_an_action_does_nothing_that_its_traits_deny(verb):
    word, dice, done = ACTIONS[verb], random.Random(0), 0
    event = "on turn start" if verb == "end turn" else "on turn end"
    for seed in range(30):
        written = Writer(dice, Setting(event, is_after_then=True), False, depth=0).statement(word)
        rules = f"{DECLARATIONS}on start then block corners\non round start then hide cards\n{event} when turn < 5 then {written}"
        board = {
            "B2": {"card": "1-2-3-4", "owner": "red"},
            "D4": {"card": "5-6-7-8", "owner": "blue"},
        }
        hands = {color: ["2-4-6-8", "8-6-4-2", "3-3-5-5"] for color in ("blue", "red")}
        events = [
            e
            for m in history(
                played_out(
                    under(rules, board=board, hands=hands, pile=["1-1-1-1"] * 30, seed=seed), seed
                )
            )
            for e in m.events
            if e._after
        ]
        for earlier, deed in pairwise(events):
            if deed.kind != verb or not deed.rule or deed.rule.kind != event:
                continue
            before, after, done = earlier._after, deed._after, done + 1
            if Trait.KEEPS_SCORES in word.traits:
                assert (before.owned, before.awards, before.counters[:4]) == (
                    after.owned,
                    after.awards,
                    after.counters[:4],
                )
            if Trait.KEEPS_DUELS in word.traits:
                was = facing_numbers(before)
                assert verb == "capture" or facing_numbers(after).items() <= was.items()
            assert Trait.RESHAPES in word.traits or before.playable == after.playable
            assert (
                Trait.HIDES in word.traits or after.hidden.bit_count() <= before.hidden.bit_count()
            )
            assert Trait.PILE in word.traits or before.top_of_pile == after.top_of_pile
            assert Trait.FILLS_HANDS in word.traits or max(after.hand_size) <= max(before.hand_size)
        if done >= 3:
            return
    pytest.fail("The action was never done.")


@given(random_games, seeds)
def test_a_turn_is_the_same_with_and_without_shortcuts(game, seed):
    """The table follows every rule. Bots and the lab, which have no listener, take the shortcuts."""
    for moment in history(played_out(match_of(**game), seed)):
        turn = turn_state_of(moment)
        if not turn.question:
            state = replaying(turn.program, turn.turn_start, turn.answers)
            advance(turn.program.game, state, turn.play)
            assert not [
                item.name
                for item in COMPARED
                if getattr(state, item.name) != getattr(turn.position, item.name)
            ]


@given(random_games, seeds)
def test_and_so_are_the_legal_moves(game, seed):
    quick = history(played_out(match_of(**game), seed))
    note_needs = rule_tables._note_what_is_needed

    def need_everything(game, rules):
        note_needs(game, rules)
        game.forbids_by_card = 1

    def rule_every_turning(game, *_rules_and_cells):
        game.ruled_turning = game.area

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rule_tables, "_note_what_is_needed", need_everything)
        patch.setattr(compiler, "note_plain_turning", rule_every_turning)
        slow = history(played_out(match_of(**game), seed))
    assert [moment.to_dict() for moment in slow] == [moment.to_dict() for moment in quick]
