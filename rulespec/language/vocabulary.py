"""Every word of the language, once. The checker, completion and the reference all read this."""

from dataclasses import dataclass

from ..i18n import N_
from .ruleset import Type


@dataclass(frozen=True)
class Word:
    name: str
    meaning: str
    example: str
    type: Type = Type.UNKNOWN
    usage: str = ""  # how it is written, if that is more than its name
    rules: frozenset[str] | None = None  # the kinds of rule that have it; None for all

    def exists_in(self, kind: str | None) -> bool:
        return kind is None or self.rules is None or kind in self.rules


def _table(*words: Word) -> dict[str, Word]:
    return {word.name: word for word in words}


# fmt: off
RULES = _table(
    Word("capture", N_("The attacker wins the duel if any capture rule holds and no protect rule does."),
         "capture when attack = defense", usage="capture [when C]"),
    Word("protect", N_("The defender is not captured, whatever the capture rules say."),
         "protect when defender in corners", usage="protect [when C]"),
    Word("cascade", N_("A captured card attacks in the next wave: once, only if it fell in wave 1; fully, in any wave."),
         "cascade once", usage="cascade once|fully [when C]"),
    Word("value", N_("Changes a card's number on one side, attacking or defending. The board shows it."),
         "value +1 when card in border", usage="value ±N [when C]"),
    Word("attack", N_("Changes the attacker's side of a duel."),
         "attack +2 when attacker in corners", usage="attack ±N [when C]"),
    Word("defense", N_("Changes the defender's side of a duel."),
         "defense + defender.allies", usage="defense ±N [when C]"),
    Word("score", N_("Changes what a card on the board is worth to its owner. It starts at 1."),
         "score +1 when card in border", usage="score ±N [when C]"),
    Word("face", N_("How a card is turned when it is placed, captured or given. The last rule that holds decides. Under freely, its new owner chooses."),
         "face freely when card in corners", usage="face owner|freely|unchanged [when C]"),
    Word("reach", N_("A card attacks the first card within N cells in each direction, across free cells. The last rule that holds decides; with none it is 1."),
         "reach 2", usage="reach N [when C]"),
    Word("forbid", N_("Strikes out plays. It sees the card as if just placed. A rule that would leave no play is skipped for that turn."),
         "forbid when card not next to cards", usage="forbid when C"),
    Word("wrap board", N_("Opposite edges of the board touch."), "wrap board"),
    Word("open hands", N_("Everyone sees every hand."), "open hands"),
    Word("lowest wins", N_("The lowest score wins."), "lowest wins"),
    Word("on start", N_("Acts before the first turn."), "on start then award 1 to player.right"),
    Word("on place", N_("Acts when a card has been placed and turned, before it attacks."),
         "on place then may rotate one of cards next to card freely"),
    Word("on capture", N_("Acts for each captured card, after its wave."),
         "on capture when attack - defense >= 5 then remove defender"),
    Word("on hold", N_("Acts for each attack on an enemy card that fails."),
         "on hold when defense - attack >= 4 then give attacker to victim"),
    Word("on turn end", N_("Acts after the last wave of a turn."),
         "on turn end when count(captured) >= 2 then play again"),
    Word("on round end", N_("Acts when every player has had a turn."), "on round end then pass hands"),
    Word("on match end", N_("Acts after the last round, before the winner is known."),
         "on match end then remove cards where it.allies = 0"),
)

DECLARATIONS = _table(
    Word("label", N_("Names a rule. A later rule with the same label takes its place."),
         "duel: capture when attack < defense", usage="label: RULE"),
    Word("drop", N_("Removes the rule with that label."), "drop turning", usage="drop label"),
    Word("let", N_("Names an expression for the lines after it. A plain number is a knob, with a slider in the editor."),
         "let bonus be 2\nattack + bonus when attacker in corners", usage="let name be EXPRESSION"),
    Word("counter", N_("Declares a number that starts at 0 and is shown on the board. One on cards travels with its card; one on cells stays."),
         "counter rank on cards\non capture then add 1 rank to attacker\nvalue + card.rank", usage="counter name on cards|cells"),
)

_JUDGING = frozenset({"capture", "protect", "cascade"})
_JUDGED = _JUDGING | {"on capture", "on hold"}
_DUELLING = _JUDGED | {"attack", "defense"}
_NUMBERED = frozenset({"value", "attack", "defense"})
_ABOUT_A_CARD = _NUMBERED | {"score", "face", "reach", "forbid", "on place", "on turn end"}
_WITH_A_MOVER = frozenset(RULES) - {"value", "score"}
_IN_A_TURN = frozenset({"on place", "on capture", "on hold", "on turn end"})

ACTIONS = _table(
    Word("rotate", N_("Turns cards. Their owner stays, shown by a pin. The mover chooses for freely."),
         "on capture then rotate defender clockwise", usage="rotate T clockwise|counterclockwise|around|freely"),
    Word("give", N_("Changes the owner, then turns the card by the face rules. It is no capture. A card given to nobody is neutral."),
         "on capture when defender in corners then give defender to nobody", usage="give T to P"),
    Word("remove", N_("Cards leave the match, and their cells are free again."),
         "on capture when defender.flips >= 2 then remove defender", usage="remove T"),
    Word("move", N_("The card on X goes, as it lies, to the free cell Y."),
         "on capture then move defender to beyond", usage="move X to Y"),
    Word("swap", N_("Two cards change cells, as they lie."),
         "on hold then may swap attacker with defender", usage="swap X with Y"),
    Word("add", N_("Adds to a counter."),
         "counter ash on cells\non capture then add 1 ash to defender\ndefense - defender.ash", usage="add N name to T"),
    Word("award", N_("Adds points to a player, or to each of a set."),
         "on hold then award 1 to victim", usage="award N to P"),
    Word("award match", N_("These players win, with any partners, as soon as the turn is over."),
         "on turn end when count(player.cards in corners) >= 3 then award match to player", usage="award match to P"),
    Word("play again", N_("The mover takes another turn at once, if they can."),
         "on place when card in corners then play again", rules=_IN_A_TURN),
    Word("pass hands", N_("Every hand goes to the next player in turn order."),
         "on round end when round = 3 then pass hands"),
    Word("may", N_("Asks the mover yes or no. On no, the rest of the trigger is skipped."),
         "on capture then may remove defender", usage="may ACTION"),
    Word("one of", N_("The mover picks one cell of the set."),
         "on place then rotate one of cards next to card around", usage="one of S"),
)

NAMES = _table(
    Word("turn", N_("The turn's number, from 1."), "attack +1 when even(turn)", Type.NUMBER),
    Word("round", N_("The round's number, from 1."), "protect when round <= 2", Type.NUMBER),
    Word("cards", N_("The cells that hold a card."), "forbid when card not next to cards", Type.CELLS),
    Word("empty", N_("The free cells."), "defense +1 when defender next to empty", Type.CELLS),
    Word("board", N_("Every playable cell."), "score +1 when count(board next to card) = 4", Type.CELLS),
    Word("corners", N_("The corners of the board."), "score +2 when card in corners", Type.CELLS),
    Word("border", N_("The outer ring of the board."), "defense +1 when defender in border", Type.CELLS),
    Word("center", N_("The 1, 2 or 4 middle cells."), "score +3 when card in center", Type.CELLS),
    Word("destiny", N_("The destiny's cell."), "protect when defender next to destiny", Type.CELL),
    Word("players", N_("All the players."), "attack +1 when player.score < max(players.score)", Type.PLAYERS),
    Word("nobody", N_("The owner of neutral cards."), "on place when turn = 1 then give card to nobody", Type.PLAYER),
    Word("north", N_("Toward the arrow."), "attack +2 when direction = north", Type.DIRECTION),
    Word("east", N_("To the right."), "value +1 when side = east", Type.DIRECTION),
    Word("south", N_("Away from the arrow."), "protect when direction = south", Type.DIRECTION),
    Word("west", N_("To the left."), "defense -1 when side = west", Type.DIRECTION),
    Word("true", N_("Always holds."), "cascade once when true", Type.TRUTH),
    Word("false", N_("Never holds."), "duel: capture when false", Type.TRUTH),
    Word("player", N_("The mover: whose turn it is, or was last."), "on capture then award 1 to player", Type.PLAYER, rules=_WITH_A_MOVER),
    Word("opponents", N_("Everyone but the mover and their partners."), "on hold then award 1 to opponents", Type.PLAYERS, rules=_WITH_A_MOVER),
    Word("placed", N_("The cell played this turn."), "on capture then rotate placed clockwise", Type.CELL, rules=_WITH_A_MOVER),
    Word("captured", N_("The cells captured so far this turn."), "on turn end when not any(captured) then award 1 to player", Type.CELLS, rules=_WITH_A_MOVER),
    Word("wave", N_("The wave's number: 1 for the played card's own attacks, 0 before them."), "cascade once\nattack +2 when wave = 2", Type.NUMBER, rules=_WITH_A_MOVER),
    Word("card", N_("The card that the rule is about."), "score +1 when card.flips = 0", Type.CELL, rules=_ABOUT_A_CARD),
    Word("side", N_("Which of that card's sides."), "value +2 when side = north", Type.DIRECTION, rules=_NUMBERED),
    Word("number", N_("The number printed on that side."), "value +9 when number = 1", Type.NUMBER, rules=_NUMBERED),
    Word("slot", N_("The card's place in the hand, from 1."), "forbid when slot > 3", Type.NUMBER, rules=frozenset({"forbid"})),
    Word("attacker", N_("The attacking card."), "attack + attacker.allies", Type.CELL, rules=_DUELLING),
    Word("defender", N_("The attacked card."), "protect when defender.age < 2", Type.CELL, rules=_DUELLING),
    Word("victim", N_("The defender's owner when the duel was judged."), "on capture then award 1 to victim", Type.PLAYER, rules=_DUELLING),
    Word("direction", N_("The direction of the attack."), "attack +1 when direction in [east, west]", Type.DIRECTION, rules=_DUELLING),
    Word("beyond", N_("The cell past the defender."), "capture when beyond.owner = player", Type.CELL, rules=_DUELLING),
    Word("base_attack", N_("The attacker's number with its value changes."), "attack +3 when base_attack <= 2", Type.NUMBER, rules=_DUELLING),
    Word("base_defense", N_("The defender's number with its value changes."), "protect when base_defense = 1", Type.NUMBER, rules=_DUELLING),
    Word("attack", N_("The attacker's number with every change."), "capture when attack = defense", Type.NUMBER, rules=_JUDGED),
    Word("defense", N_("The defender's number with every change."), "protect when odd(defense)", Type.NUMBER, rules=_JUDGED),
    Word("duels", N_("All of this attacker's duels, also those against allies."), "capture when count(duels) >= 3", Type.DUELS, rules=_JUDGING),
    Word("walls", N_("A duel for each side of the attacker that touches the edge or a blocked cell."), "capture when any(walls where it.attack = 9)", Type.DUELS, rules=_JUDGING),
)

PROPERTIES = {
    Type.CELL: _table(
        Word("row", N_("The cell's row, as in its name."), "score +1 when card.row in [1, 5]", Type.NUMBER),
        Word("column", N_("The cell's column; A is 1."), "attack +1 when attacker.column = 3", Type.NUMBER),
        Word("terrain", N_("The cell's terrain."), 'value +1 when card.terrain = card.kind and card.kind != ""', Type.TEXT),
        Word("owner", N_("The card's owner."), "protect when beyond.owner = defender.owner", Type.PLAYER),
        Word("id", N_("The card's id."), 'score +2 when card.id = "jaguar"', Type.TEXT),
        Word("kind", N_("The card's kind."), "attack +2 when attacker.kind = defender.kind", Type.TEXT),
        Word("north", N_("The printed number that now faces north."), "score +1 when card.north >= 8", Type.NUMBER),
        Word("east", N_("The printed number that now faces east."), "score +1 when card.east > card.west", Type.NUMBER),
        Word("south", N_("The printed number that now faces south."), "defense +1 when even(defender.south)", Type.NUMBER),
        Word("west", N_("The printed number that now faces west."), "protect when defender.west = 1", Type.NUMBER),
        Word("total", N_("The sum of the card's printed numbers."), "capture when attacker.total < defender.total - 3", Type.NUMBER),
        Word("highest", N_("The card's highest printed number."), "score +1 when card.highest <= 6", Type.NUMBER),
        Word("lowest", N_("The card's lowest printed number."), "attack + attacker.lowest", Type.NUMBER),
        Word("flips", N_("How often the card has been captured."), "defense + defender.flips", Type.NUMBER),
        Word("age", N_("Turns since the card was placed."), "defense -2 when defender.age >= 6", Type.NUMBER),
        Word("allies", N_("How many adjacent cards are on its side."), "defense + defender.allies", Type.NUMBER),
        Word("enemies", N_("How many adjacent cards are not."), "attack + attacker.enemies", Type.NUMBER),
    ),
    Type.PLAYER: _table(
        Word("cards", N_("The player's cards on the board."), "forbid when card next to player.cards", Type.CELLS),
        Word("score", N_("The player's score."), "attack +2 when victim.score > player.score", Type.NUMBER, rules=frozenset(RULES) - {"score"}),
        Word("hand", N_("How many cards the player holds."), "attack +2 when player.hand = 0", Type.NUMBER),
        Word("seat", N_("The player's place in turn order, from 1."), "defense +1 when victim.seat = 1", Type.NUMBER),
        Word("left", N_("The next player in turn order."), "attack +1 when victim = player.left", Type.PLAYER),
        Word("right", N_("The previous player in turn order."), "on hold then award 1 to player.right", Type.PLAYER),
    ),
    Type.DUEL: _table(
        Word("attacker", N_("That duel's attacking card."), "capture when count(duels where it.attacker in border) >= 3", Type.CELL),
        Word("defender", N_("That duel's attacked card."), "capture when count(duels where it.defender.owner = player) >= 2", Type.CELL),
        Word("direction", N_("That duel's direction."), "protect when any(walls where it.direction = north)", Type.DIRECTION),
        Word("attack", N_("That duel's attack."), "capture when sum(duels.attack) >= 20", Type.NUMBER),
        Word("defense", N_("That duel's defense."), "protect when defense < max(duels.defense)", Type.NUMBER),
        Word("base_attack", N_("That duel's attack before attack changes."), "capture when any(walls where it.base_attack = 1)", Type.NUMBER),
        Word("base_defense", N_("That duel's defense before defense changes."), "capture when sum(duels.base_defense) = 10", Type.NUMBER),
    ),
}

FUNCTIONS = _table(
    Word("count", N_("How many members a set has."), "attack + count(empty next to attacker)", Type.NUMBER, "count(S)"),
    Word("any", N_("Whether a set has a member."), "on turn end when any(captured) then award 1 to player", Type.TRUTH, "any(S)"),
    Word("abs", N_("A number without its sign."), "capture when abs(attack - defense) >= 6", Type.NUMBER, "abs(N)"),
    Word("even", N_("Whether a number is even."), "value +1 when even(number)", Type.TRUTH, "even(N)"),
    Word("odd", N_("Whether a number is odd."), "cascade once when odd(round)", Type.TRUTH, "odd(N)"),
    Word("mod", N_("The remainder of N divided by M, from 0 to M − 1; 0 if M is below 1."), "attack +3 when mod(turn, 3) = 0", Type.NUMBER, "mod(N, M)"),
    Word("sum", N_("The sum of numbers and lists."), "defense + sum((cards next to defender).flips)", Type.NUMBER, "sum(N, ...)"),
    Word("min", N_("The least of numbers and lists; 0 if there is nothing."), "defense + min(defender.age, 3)", Type.NUMBER, "min(N, ...)"),
    Word("max", N_("The greatest of numbers and lists; 0 if there is nothing."), "attack +1 when victim.score = max(players.score)", Type.NUMBER, "max(N, ...)"),
    Word("group", N_("The card on X with all the cards of its side that connect to it."), "score +1 when count(group(card)) >= 4", Type.CELLS, "group(X)"),
)

OPERATORS = _table(
    Word("when", N_("The rule applies only if C holds or, after unless, only if it does not."),
         "protect unless defender in border", usage="when C, unless C"),
    Word("where", N_("The members of S for which C holds, each called it."),
         "attack + count(cards where it.kind = attacker.kind)", usage="S where C"),
    Word("and", N_("Joins truths. From loosest to tightest: or, and, not."),
         "protect when defender in border and not defender in corners", usage="or, and, not"),
    Word("=", N_("Compares two single values of one type."), "protect when defender.kind = attacker.kind", usage="= !="),
    Word("<", N_("Compares numbers."), "duel: capture when attack >= defense + 2", usage="< <= > >="),
    Word("in", N_("For one X, whether it is in S. For a set X, its members that are. A number, text or direction can be in a bracketed list."),
         "score +1 when card in [corners, center]", usage="X [not] in S"),
    Word("next to", N_("As in, for touching north, east, south or west."),
         "value +1 when card next to destiny", usage="X [not] next to S"),
    Word("diagonal to", N_("As in, for touching at a corner."),
         "attack +2 when attacker diagonal to player.cards", usage="X [not] diagonal to S"),
    Word("+", N_("Arithmetic on whole numbers, held within ±1,000,000."), "attack + 2 * attacker.allies - 1", usage="+ - *"),
    Word(":", N_("A cell, a rectangle of cells, and a union of cells or of players."),
         "score +1 when card in [A1, B2:D4]", usage="C3, B2:D4, [A1, corners]"),
)
# fmt: on

SPELLINGS = {
    "if": "when",
    "defence": "defense",
    "base_defence": "base_defense",
    "centre": "center",
    "anticlockwise": "counterclockwise",
    "==": "=",
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
}

VALUE_WORDS = frozenset({"it", *NAMES, *FUNCTIONS}).union(*PROPERTIES.values())
