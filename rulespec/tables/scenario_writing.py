"""Turns what happened in a sandbox into the keys of a scenario."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .. import grid
from ..content.formats.dump import given_keys
from ..content.ids import is_id
from ..content.models import COLORS, Content, Deck
from ..content.setup.saved_match import start_data
from ..content.setup.start import LaidCard, Start
from ..content.yaml.writer import Line
from ..engine.match import Match, history, scene_now, setup_of, turn_state_of
from ..engine.moves import parse_move
from ..errors import RulespecError
from ..language.rule_text import fold
from ..language.tree import Read
from .sandbox import Data, Sandbox

_CHANGING_HANDS = ("pass hands", "swap hands", "steal", "draw", "discard", "return")
_ANSWERS = ("face", "choose", "yes", "no", "discard")


def turn_start(match: Match) -> Match:
    """The moment before the last card was played."""
    moment = match
    while moment.previous and moment.moves[-1].verb in _ANSWERS:
        moment = moment.previous
    return moment.previous if moment.previous and moment.moves[-1].verb == "play" else moment


def layout_of(match: Match) -> Data:
    """The keys of a match file that starts where this match stands between two turns."""
    while match.previous and (match.finished or turn_state_of(match).question):
        match = turn_start(match)
    position, scene = turn_state_of(match).position, scene_now(match)

    def cell(name: str) -> int:
        return min(grid.parse_range(name))

    is_under_way = any(move.verb == "play" for move in match.moves) or bool(match.board)
    start = Start(
        board={
            cell(name): LaidCard(
                x.card, x.owner, x.facing, x.flips, x.age, x.hidden, x.boost, x.rounds
            )
            for name, x in scene.board.items()
        },
        counters=scene.counters,
        awards={color: n for color, n in zip(match.players, position.awards, strict=False) if n},
        to_move=match.players[position.mover],
        turn=position.turn,
        round=position.round,
    )
    hands = {color: [card.id for card in hand] for color, hand in match.hands.items()}
    setup = setup_of(match)
    later = given_keys(
        pile=([card.id for card in match.pile] if setup.uses_pile else []),
        dice=list(setup.dice[position.rolls :]),
    )
    return (
        {"players": list(match.players), "hands": hands}
        | later
        | (start_data(start) if is_under_way else {})
    )


def expectation(start: Match, end: Match) -> Data:
    """What the moves changed and what they attacked in vain, as a scenario's `expect`."""
    before, after = start.to_dict(), end.to_dict()
    events = [event for moment in history(end)[len(start.moves) + 1 :] for event in moment.events]
    attacked = {event.other for event in events if event.duel}
    board = {
        cell: Line(after["board"][cell]) if cell in after["board"] else None
        for cell in {**before["board"], **after["board"]}
        if cell in attacked or before["board"].get(cell) != after["board"].get(cell)
    }
    expect = {"board": board, "counters": after["counters"], "scores": after["scores"]}
    expect |= {"winners": after["winners"]} if end.finished else {"to_move": after["to_move"]}
    if any(event.kind in _CHANGING_HANDS for event in events):
        expect["hands"] = after["hands"]
    expect |= {key: after[key] for key in ("blocked", "pile") if after[key] != before[key]}
    if turn_state_of(end).program.rule_set.of_kind("forbid") and len(after["legal"]) <= 24:
        expect["legal"] = after["legal"]
    return {key: value for key, value in expect.items() if value}


def as_scenario(sandbox: Sandbox, extras: Data, plays: Callable[[Data], Match]) -> Data:
    """From a dealt match, just the last turn, unless `plays` shows that earlier ones bear on it."""
    match = sandbox.match
    assert match is not None
    if not sandbox.is_laid_out:
        with suppress(RulespecError):
            last_turn = _from_on(turn_start(match), match, extras | layout_of(turn_start(match)))
            if _as_compared(plays(last_turn)) == _as_compared(match):
                return last_turn
    setup = setup_of(match)
    dealt = {"hands": {color: [card.id for card in hand] for color, hand in setup.hands.items()}}
    dealt |= given_keys(pile=([card.id for card in setup.pile] if setup.uses_pile else []))
    return _from_on(history(match)[0], match, extras | sandbox.fitting_layout | dealt)


def _as_compared(match: Match) -> Data:
    return match.to_dict() | ({} if setup_of(match).uses_pile else {"pile": []})


def _from_on(start: Match, match: Match, layout: Data) -> Data:
    moments = history(match)[len(start.moves) + bool(start.moves) :]
    rolls = [event.amount for moment in moments for event in moment.events if event.faces]
    keys = {
        key: value for key, value in layout.items() if key not in ("seed", "dice")
    } | given_keys(dice=rolls)
    return keys | {
        "moves": [str(move) for move in match.moves[len(start.moves) :]],
        "expect": expectation(start, match),
    }


def apart_from_deck(scenario: Data, match: Match, owner: Content) -> Data:
    """With cards named by their numbers where no rule can tell, so that it outlives a deck's edits."""
    rules = turn_state_of(match).program.rule_set.rules
    if isinstance(owner, Deck) or any(
        rule.card or any(isinstance(p, Read) and p.word == "id" for p in rule.walk())
        for rule in rules
    ):
        return scenario
    numbers = {
        card.id: "-".join(map(str, card.values)) + (f"/{card.kind}" if card.kind else "")
        for card in (*setup_of(match).cards_in_play, *setup_of(match).pile)
        if card.colors == COLORS and (not card.kind or is_id(card.kind))
    }

    def move(text: str) -> str:
        parsed = parse_move(text)
        return (
            str(replace(parsed, subject=numbers.get(parsed.subject, parsed.subject)))
            if parsed.verb in ("play", "discard")
            else text
        )

    def renamed(key: str, value: Any) -> Any:
        match key:
            case "hands":
                return {
                    color: [numbers.get(card, card) for card in hand]
                    for color, hand in value.items()
                }
            case "pile":
                return [numbers.get(card, card) for card in value]
            case "board":
                return {
                    cell: laid and Line(laid | {"card": numbers.get(laid["card"], laid["card"])})
                    for cell, laid in value.items()
                }
            case "moves" | "legal":
                return list(map(move, value))
            case "expect":
                return {inner: renamed(inner, wanted) for inner, wanted in value.items()}
        return value

    return {key: renamed(key, value) for key, value in scenario.items()}


def takes_part(card_id: str, scenario: object) -> bool:
    """Whether a scenario plays this card, or has it on the board. One that only lies in a hand does not count."""
    if not isinstance(scenario, dict):
        return False
    named = json.dumps(
        [scenario.get("board"), scenario.get("moves"), scenario.get("name")], ensure_ascii=False
    )
    return card_id in re.findall(r"[\w-]+", fold(named))
