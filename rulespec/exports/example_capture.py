"""A capture and the turning that follows it, played by the engine under a game's own rules."""

from dataclasses import dataclass
from itertools import islice, product

from markupsafe import Markup

from .. import grid
from ..content.models import COLORS, Card, color_name
from ..content.setup.match_setup import Setup
from ..content.setup.plain_rules import turns_to_owner
from ..content.setup.rulebook import Rulebook
from ..content.setup.start import LaidCard, Start
from ..drawing.capture import draw_capture
from ..engine.events import rule_holder
from ..engine.match import Match, start_match, turn_state_of
from ..errors import RulespecError
from ..i18n import _

# The numbers that touch: higher, lower and equal, for games in which only one of these captures.
_DUELS = ((7, 4), (4, 7), (6, 6))
_MOST_PLACES_TRIED = 6


@dataclass(frozen=True)
class Example:
    picture: Markup
    caption: str


def example_capture(
    rulebook: Rulebook, players: tuple[str, ...], *, on_paper: bool
) -> Example | None:
    """None in a game where no simple play makes just one capture. Its cards are in no deck."""
    rivals = [color for seat, color in enumerate(players) if seat not in rulebook.team_of(0)]
    cells = rulebook.board.playable
    pairs = [(c, c + 1) for c in sorted(cells) if c + 1 in cells and (c + 1) % grid.SIDE]
    if not rivals or rulebook.rule_errors(None):
        return None
    with_sums = None
    places = islice(pairs, 0, None, max(1, len(pairs) // _MOST_PLACES_TRIED))
    for (attack, defense), (left, right) in product(_DUELS, places):
        attacker, _facing = _card(rulebook, players[0], (5, attack, 2, 3))
        defender, facing = _card(rulebook, rivals[0], (8, 3, 1, defense))
        hands = dict.fromkeys(players, (attacker, attacker))
        start = Start({right: LaidCard(defender, rivals[0], facing)}, to_move=players[0], turn=2)
        try:
            before = start_match(Setup(rulebook, players, hands, 0, start=start))
            after = before.play(f"play {attacker.id} {grid.cell_name(left)}")
        except RulespecError:
            continue
        if example := _told(before, after, grid.cell_name(left), grid.cell_name(right), on_paper):
            if not any(event.duel and event.duel.has_sums for event in after.events):
                return example
            with_sums = with_sums or example
    return with_sums


def _card(rulebook: Rulebook, owner: str, shown: tuple[int, ...]) -> tuple[Card, str]:
    """One that shows these numbers, from north, as its owner lays it, and the colour at the arrow."""
    colors = rulebook.deck.colors if rulebook.deck else COLORS
    turn = colors.index(owner) if turns_to_owner(rulebook.rules_under(None)) else 0
    values = tuple(shown[(side - turn) % 4] for side in range(4))
    return Card("-".join(map(str, values)), values, colors), colors[turn]


def _told(before: Match, after: Match, left: str, right: str, on_paper: bool) -> Example | None:
    duels = [event.duel for event in after.events if event.kind == "capture" and event.duel]
    if len(duels) != 1 or turn_state_of(after).question or set(after.board) != {left, right}:
        return None
    if right not in before.board or any(laid.hidden for laid in after.board.values()):
        return None
    duel, attacker, was, now = duels[0], after.board[left], before.board[right], after.board[right]
    if not (attacker.owner and was.owner) or now.owner != attacker.owner:
        return None
    caption = _(
        "{player} plays the card on the left. The numbers that touch are {attack} and {defense}, so it captures the card of {victim}.",
        player=color_name(attacker.owner).capitalize(),
        victim=color_name(was.owner).capitalize(),
        attack=duel.attack.printed,
        defense=duel.defense.printed,
    )
    if duel.has_sums:
        added = _("With what the rules add, that was {sums}.", sums=duel.told(rule_holder))
        caption = f"{caption} {added}"
    if now.facing != was.facing:
        turned = _(
            "That card turns until {color} points to the arrow, and its numbers turn with it.",
            color=color_name(now.facing),
        )
        caption = f"{caption} {turned}"
    return Example(draw_capture(attacker, was, now, caption, on_paper=on_paper), caption)
