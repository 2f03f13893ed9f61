"""Makes up rules for a destiny: new ones from recipes and themes, or variations of some."""

import re
from random import Random

from .recipes import recipes_for

# What may fill each blank of a theme.
_BLANKS = {
    "place": ("in corners", "in border", "not in border", "next to destiny", "diagonal to destiny", "in row(destiny)", "in column(destiny)"),
    "small": ("1", "2"),
    "bonus": ("2", "3"),
    "margin": ("3", "4", "5"),
    "stat": ("attack", "defense"),
    "parity": ("even", "odd"),
    "way": ("all around", "diagonally"),
    "lines": ("rows", "columns"),
    "reward": ("play again", "award 1 to player", "draw 1", "award 2 to player"),
    "fate": ("remove defender", "give defender to nobody", "return defender to victim", "remove defender, block defender"),
}  # fmt: skip

# Each has one idea that a player can plan around.
_THEMES = (
    "fight {way} when card {place}",
    "fight all around\nattack -{small} when direction in [northeast, southeast, southwest, northwest]",
    "fight diagonally when {parity}(round)",
    "reach 3 when card {place}",
    "cascade once when attacker {place}",
    "cascade fully when attack - defense >= {margin}",
    "cascade once when {parity}(round)",
    "duel: capture when attack >= defense\ncascade once when attack = defense",
    "capture when beyond.owner = player",
    "capture when attack + defense = 10",
    "protect when defender.allies >= 2",
    "protect when defender.flips >= {small}",
    "protect when defender.age <= 2",
    "attack +{bonus} when attacker.allies = 0",
    "attack +{bonus} when victim.score > player.score",
    "attack +{bonus} when attacker next to previous",
    "attack +1 for each of player.cards in [row(attacker), column(attacker)] where it != attacker",
    "defense + defender.flips\nscore + 1 when card.flips >= 3",
    "defense -1 for each of empty next to defender",
    "defense - min(defender.age / 4, 3)",
    "{stat} +{bonus} when attacker.kind = defender.kind\ncascade once when attacker.kind = defender.kind",
    "value +9 when number = 1",
    "value +{small} when {parity}(number)",
    "attack + 1d{bonus}\ndefense + 1",
    "score +1 when card.line >= 3",
    "score +1 when card.flips = 0",
    "score +1 when card.allies = 0",
    "score +1 when card {place}\ndefense -1 when card {place}",
    "forbid when card not next to previous",
    "forbid when card next to player.cards",
    "forbid unless any(targets)\nattack -1",
    "forbid when card not in [row(previous), column(previous)]",
    "on place when card {place} then hide card\ndefense +2 when defender.hidden",
    "on place then capture cards diagonal to card where it.kind = card.kind",
    "on place when card {place} then may swap card with one of cards next to card",
    "on place then may attack with one of player.cards next to card",
    "on place when card {place} then may copy numbers of one of cards next to card onto card",
    "on capture when attack - defense >= {margin} then {fate}",
    "on capture when defender.flips >= 3 then {fate}",
    "on capture once per round when defender {place} then {reward}",
    "on capture then move defender to beyond",
    "on hold when defense - attack >= {margin} then give attacker to victim",
    "on hold then swap attacker with defender",
    "on turn end when count(captured) >= 2 then {reward}",
    "on turn end when not any(captured) then award 1 to player",
    "on turn end when max(player.cards.line) >= 5 then award match to player",
    "on start then deal to corners\nscore +{small} when card in corners",
    "on round end then send destiny to one of empty next to destiny at random\n{stat} +{bonus} when card next to destiny",
    "on round start then order by -it.score\nattack +1 when victim.score > player.score",
    "on round end then rotate cards where it {place} clockwise",
    "on match end then for each lane in {lines} do award 1 to players with most count(it.cards in lane)",
    "on match end then remove cards where it.allies = 0",
    "counter rank on cards\non hold then add 1 rank to defender\ndefense + defender.rank",
    "counter ash on cells\non capture then add 1 ash to defender\ndefense - defender.ash",
)
# These only set the table, and give nothing to play for.
_DULL_RECIPES = ("table", "ties", "order", "pile", "cells")
_RECIPE_SHARE = 0.25


def _filled(theme: str, dice: Random) -> str:
    return theme.format_map({name: dice.choice(options) for name, options in _BLANKS.items()})


def invented(dice: Random, count: int) -> list[str]:
    """No theme or recipe comes twice before all have come once."""
    recipes = [recipe for recipe in recipes_for(is_on_card=False) if recipe.id not in _DULL_RECIPES]
    found: list[str] = []
    while len(found) < count:
        some = dice.sample(recipes, round(_RECIPE_SHARE * len(_THEMES)))
        fresh = [
            recipe.in_english({c.name: dice.choice(list(c.options)) for c in recipe.choices})
            for recipe in some
        ]
        fresh += [_filled(theme, dice) for theme in _THEMES]
        found += dice.sample(fresh, len(fresh))
    return found[:count]


def varied(rules: str, dice: Random) -> str:
    """With one phrase exchanged for its like, one number moved, a condition added, or one more rule."""
    kin = [*_BLANKS.values(), ("once", "fully"), ("allies", "enemies"), ("clockwise", "around")]
    swaps = [
        (found.span(), other)
        for options in kin
        for option in options
        if not option.isdigit()
        for found in re.finditer(rf"(?<!not )\b{re.escape(option)}(?!\w)", rules)
        for other in options
        if other != option
    ]
    for found in re.finditer(r"\b\d+\b", rules):
        swaps += [
            (found.span(), str(int(found[0]) + step))
            for step in (-2, -1, 1, 2)
            if int(found[0]) + step > 0
        ]
    for found in re.finditer(r"^(?!on |let |counter )(?!.* when ).+()$", rules, re.MULTILINE):
        swaps += [
            (found.span(1), _filled(when, dice))
            for when in (" when {parity}(round)", " when attacker {place}", " when card {place}")
        ]
    if swaps and dice.random() < 0.6:
        (start, end), other = dice.choice(swaps)
        return rules[:start] + other + rules[end:]
    return (
        f"{rules.rstrip()}\n{_filled(dice.choice([t for t in _THEMES if chr(10) not in t]), dice)}"
    )
