"""Recipes: rule text with a few blanks to fill, for the guided builder and the manual."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import count

from ...i18n import N_
from .examples import as_typed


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
    is_for_a_card: bool = False

    def in_english(self, picked: Mapping[str, str] | None = None) -> str:
        defaults = {choice.name: next(iter(choice.options)) for choice in self.choices}
        return self.template.format_map(defaults | dict(picked or {}))

    def rules(self, picked: Mapping[str, str] | None = None, taken: Collection[str] = ()) -> str:
        """In the reader's language. A knob or a counter whose name is `taken` gets a number."""
        text = as_typed(self.in_english(picked))
        for name in re.findall(r"^(?:let|counter|seja|marcador) (\w+)", text, re.MULTILINE):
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
            "not in border": N_("On the border first"),
            "not next to previous": N_("Next to the last card played")}),)),
    Recipe("must-capture", N_("You must capture if you can"), "forbid unless any(targets)"),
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
            "swap one of cards next to card with one of opponents.cards": N_("Swap a neighbour with an enemy card")}),)),
    Recipe("veterans", N_("Cards grow with each capture"), "counter rank on cards\non capture then add 1 rank to attacker\n{rule} + card.rank", (
        Choice("rule", N_("What grows?"), {"defense": N_("Defense"), "score": N_("Points")}),)),
    Recipe("range", N_("Cards attack from afar"), "let range be {amount}\nreach range", (_amount(N_("How many cells away?"), 2, 3, 4),)),
    Recipe("sudden-win", N_("Another way to win"), "on turn end when {goal} then award match to player", (
        Choice("goal", N_("Who wins at once?"), {
            "count(player.cards in corners) >= 3": N_("Whoever holds three corners"),
            "count(captured) >= 3": N_("Whoever captures three cards in a turn"),
            "count(group(card)) >= 9": N_("Whoever connects nine cards"),
            "max(player.cards.line) >= 4": N_("Whoever has four in a line")}),)),
    Recipe("dice", N_("Dice decide part of a duel"), "{roll}", (
        Choice("roll", N_("What is rolled?"), {
            "attack + 1d6\ndefense + 1d6": N_("Each side adds a die"),
            "attack + 1d4": N_("The attacker adds a small die"),
            "protect when 1d6 = 6": N_("A six saves the defender")}),)),
    Recipe("pile", N_("Cards come from the pile"), "{drawing}", (
        Choice("drawing", N_("When?"), {
            "on turn end then draw 1": N_("You draw after each turn"),
            "on capture then victim must draw 1": N_("Whoever loses a card draws one"),
            "on start then deal to corners": N_("Neutral cards start in the corners")}),)),
    Recipe("fog", N_("Cards are played face down"), "on place when card {place} then hide card", (_WHERE,)),
    Recipe("diagonals", N_("Cards attack diagonally"), "fight {way} when card {place}", (
        Choice("way", N_("In which directions?"), {"all around": N_("All eight"), "diagonally": N_("Only the diagonals")}), _WHERE)),
    Recipe("order", N_("The order of play changes"), "{order}", (
        Choice("order", N_("How?"), {
            "on round end then reverse order": N_("It reverses each round"),
            "on round start then order by -it.score": N_("The leader goes first"),
            "on round start then order by it.score": N_("Whoever is last goes first"),
            "on turn end when count(captured) >= 3 then skip player": N_("Three captures cost a turn")}),)),
    Recipe("cells", N_("The board changes"), "{change}", (
        Choice("change", N_("What changes?"), {
            "on start then block one of border at random": N_("A random cell is closed"),
            "on capture when defender.flips >= 2 then remove defender, block defender": N_("A cell burns at its second capture"),
            "on round end then send destiny to one of empty next to destiny at random": N_("The destiny wanders")}),)),
    Recipe("lanes", N_("Lines are worth points at the end"), "let prize be {amount}\non match end then for each lane in {lines} do\n    award prize to players with most count(it.cards in lane)", (
        Choice("lines", N_("Which lines?"), {"rows": N_("Rows"), "columns": N_("Columns")}), _amount(N_("How many points?"), 1, 2, 3))),
    Recipe("ties", N_("Ties are broken"), "break ties by {measure}", (
        Choice("measure", N_("Who wins a tie?"), {
            "it.captures": N_("Whoever captured most"),
            "count(it.cards in corners)": N_("Whoever holds most corners"),
            "-it.seat": N_("Whoever sits earliest")}),)),
    Recipe("aura", N_("It changes the cards next to it"), "aura {effect} when card next to this and card.owner {side} this.owner", (
        Choice("effect", N_("What happens to them?"), {"value +1": N_("They get +1"), "value -1": N_("They get −1"), "silence": N_("They lose their abilities")}),
        Choice("side", N_("Which neighbours?"), {"=": N_("Allies"), "!=": N_("Enemies")})), is_for_a_card=True),
    Recipe("revenge", N_("Something happens when it is captured"), "on captured then {action}", (
        Choice("action", N_("What happens?"), {
            "return this to victim": N_("It goes back to its owner's hand"),
            "give attacker to victim": N_("The attacker changes sides"),
            "remove [this, attacker]": N_("Both cards leave the match")}),), is_for_a_card=True),
    Recipe("boost", N_("Cards grow stronger or weaker for good"), "{when} then boost {whom}", (
        Choice("when", N_("When?"), {"on turn end when any(captured)": N_("After a turn with a capture"), "on turn end": N_("After every turn")}),
        Choice("whom", N_("Which cards?"), {
            "card by 1": N_("The played card gets +1"),
            "player.cards next to card by 1": N_("Its allied neighbours get +1"),
            "opponents.cards next to card by -1": N_("Its enemy neighbours get −1")}))),
    Recipe("push", N_("Cards are pushed or pulled"), "{push}", (
        Choice("push", N_("What moves?"), {
            "on turn end then push cards next to card away from card": N_("The played card pushes its neighbours away"),
            "on turn end then push cards toward card": N_("The played card pulls the cards in line with it"),
            "on round end then push cards toward south fully": N_("Every card falls at the end of the round")}),)),
    Recipe("rival", N_("You pick on a player"), "on turn end when any(captured) then {action}", (
        Choice("action", N_("What do you do to them?"), {
            "steal 1 from one of opponents": N_("Steal a card"),
            "may swap hands with one of opponents": N_("Swap hands"),
            "one of opponents must discard 1, award 1 to chosen_player": N_("They discard a card, and gain a point")}),)),
    Recipe("trump", N_("One roll counts for everyone"), "counter trump on match\n{when} then set trump of match to 1d9\ncapture when attack = match.trump", (
        Choice("when", N_("When is the number that always captures rolled?"), {"on start": N_("Once, at the start"), "on round start": N_("Every round")}),)),
    Recipe("shapes", N_("Lines, groups and new cards count"), "{rule}", (
        Choice("rule", N_("What changes?"), {
            "on place then capture flanked(card)": N_("Cards caught between two of yours are captured"),
            "on match end then award 3 to players with most it.largest_group": N_("The largest group earns 3 points"),
            "protect when defender.rounds = 0": N_("A card is safe in the round in which it is played")}),)),
    Recipe("own-boost", N_("It boosts or pushes cards"), "{rule}", (
        Choice("rule", N_("What happens?"), {
            "on capture then boost this by 1": N_("It gets +1 for each capture"),
            "on place then boost player.cards next to this by 1": N_("Its allied neighbours get +1"),
            "on turn end when this = placed then push cards next to this away from this": N_("The played card pushes its neighbours away")}),), is_for_a_card=True),
    Recipe("table", N_("Change the whole table"), "{change}", (
        Choice("change", N_("What changes?"), {
            "wrap board": N_("Opposite edges touch"),
            "open hands": N_("Hands are open"),
            "lowest wins": N_("The lowest score wins"),
            "on round end then pass hands": N_("Hands pass on each round")}),)),
)
# fmt: on


def recipes_for(*, is_on_card: bool) -> list[Recipe]:
    whole_match = (
        "duel",
        "table",
        "ties",
        "order",
        "lanes",
        "must-capture",
        "sudden-win",
        "cells",
        "trump",
        "boost",
        "push",
    )
    if is_on_card:
        return sorted(
            (r for r in RECIPES if r.id not in whole_match), key=lambda r: not r.is_for_a_card
        )
    return [recipe for recipe in RECIPES if not recipe.is_for_a_card]
