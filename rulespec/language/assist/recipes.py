"""Recipes: rule text with a few blanks to fill, for the guided builder and the manual."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import count

from ...i18n import N_


@dataclass(frozen=True)
class Choice:
    """`options` maps rule text to what it is called. The first is the default."""

    name: str
    question: str
    options: Mapping[str, str]


@dataclass(frozen=True)
class Recipe:
    id: str
    title: str
    template: str
    choices: tuple[Choice, ...] = ()

    def rules(self, picked: Mapping[str, str] | None = None, taken: Collection[str] = ()) -> str:
        """A knob or a counter whose name is `taken` gets a number."""
        defaults = {choice.name: next(iter(choice.options)) for choice in self.choices}
        text = self.template.format_map(defaults | dict(picked or {}))
        for name in re.findall(r"^(?:let|counter) (\w+)", text, re.MULTILINE):
            names = (f"{name}{number}" if number > 1 else name for number in count(1))
            text = re.sub(rf"\b{name}\b", next(free for free in names if free not in taken), text)
        return text


def _amount(question: str, *numbers: int) -> Choice:
    return Choice("amount", question, {str(number): str(number) for number in numbers})


_WHERE = Choice(
    "place",
    N_("Which cards?"),
    {
        "in corners": N_("In a corner"),
        "in border": N_("On the border"),
        "not in border": N_("Away from the border"),
        "next to destiny": N_("Next to the destiny"),
        "diagonal to destiny": N_("Diagonal to the destiny"),
        "next to empty": N_("Next to a free cell"),
    },
)
_HOW_MUCH = _amount(N_("By how much?"), 2, 1, 3, 4, -1, -2, -3)
_MARGIN = _amount(N_("From what difference?"), 4, 2, 3, 5, 6)
_STAT = Choice(
    "rule",
    N_("What changes?"),
    {"attack": N_("Attack"), "defense": N_("Defense"), "value": N_("Both")},
)

# fmt: off
RECIPES = (
    Recipe("strong-ground", N_("Some cells make cards stronger"), "let bonus be {amount}\n{rule} + bonus when card {place}", (_WHERE, _STAT, _HOW_MUCH)),
    Recipe("treasure", N_("Some cells are worth more points"), "let points be {amount}\nscore + points when card {place}", (_WHERE, _HOW_MUCH)),
    Recipe("shelter", N_("Some cards cannot be captured"), "protect when defender {place}", (_WHERE,)),
    Recipe("cascade", N_("Captured cards attack too"), "cascade {depth}", (
        Choice("depth", N_("How far?"), {"once": N_("Once (Unstable)"), "fully": N_("Until nothing falls (Explosive)")}),)),
    Recipe("duel", N_("Duels are won another way"), "duel: capture when {winner}", (
        Choice("winner", N_("What captures?"), {
            "attack < defense": N_("The lower number"),
            "attack >= defense": N_("A higher or equal number"),
            "attack >= defense + 2": N_("A number higher by 2 or more"),
            "attacker.total > defender.total": N_("The card with the higher total")}),)),
    Recipe("company", N_("Neighbours make a card stronger"), "{rule} + card.{company}", (
        Choice("company", N_("Which neighbours?"), {"allies": N_("Allies"), "enemies": N_("Enemies")}), _STAT)),
    Recipe("placement", N_("Limit where cards may be played"), "forbid when card {place}", (
        Choice("place", N_("Where must a card go?"), {
            "not next to cards": N_("Next to any card"),
            "not next to opponents.cards": N_("Next to an opponent's card"),
            "next to player.cards": N_("Away from your own cards"),
            "not in border": N_("On the border first")}),)),
    Recipe("crush", N_("A crushing win has an effect"), "let gap be {amount}\non capture when abs(attack - defense) >= gap then {action}", (
        _MARGIN, Choice("action", N_("What happens?"), {
            "remove defender": N_("The card leaves the match"),
            "play again": N_("You play again"),
            "award 1 to player": N_("You gain a point"),
            "may move defender to beyond": N_("You may push the card")}))),
    Recipe("backfire", N_("A failed attack backfires"), "let gap be {amount}\non hold when abs(attack - defense) >= gap then {action}", (
        _MARGIN, Choice("action", N_("What happens?"), {
            "give attacker to victim": N_("The attacker changes sides"),
            "award 1 to victim": N_("The defending player gains a point"),
            "remove attacker": N_("The attacker leaves the match")}))),
    Recipe("meddle", N_("Playing a card disturbs another"), "on place then may {action}", (
        Choice("action", N_("What may you do?"), {
            "rotate one of cards next to card freely": N_("Turn a neighbour"),
            "move one of cards next to card to one of empty": N_("Move a neighbour away"),
            "swap card with one of cards next to card": N_("Swap places with a neighbour")}),)),
    Recipe("veterans", N_("Cards grow with each capture"), "counter rank on cards\non capture then add 1 rank to attacker\n{rule} + card.rank", (
        Choice("rule", N_("What grows?"), {"defense": N_("Defense"), "score": N_("Points")}),)),
    Recipe("range", N_("Cards attack from afar"), "let distance be {amount}\nreach distance", (_amount(N_("How many cells away?"), 2, 3, 4),)),
    Recipe("sudden-win", N_("Another way to win"), "on turn end when {goal} then award match to player", (
        Choice("goal", N_("Who wins at once?"), {
            "count(player.cards in corners) >= 3": N_("Whoever holds three corners"),
            "count(captured) >= 3": N_("Whoever captures three cards in a turn"),
            "count(group(card)) >= 9": N_("Whoever connects nine cards")}),)),
    Recipe("table", N_("Change the whole table"), "{change}", (
        Choice("change", N_("What changes?"), {
            "wrap board": N_("Opposite edges touch"),
            "open hands": N_("Hands are open"),
            "lowest wins": N_("The lowest score wins"),
            "on round end then pass hands": N_("Hands pass on each round")}),)),
)
# fmt: on
