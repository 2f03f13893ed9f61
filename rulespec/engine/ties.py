"""The matches that settle a tie."""

from collections.abc import Sequence
from dataclasses import replace

from ..content.models import Card, Destiny
from ..content.setup.dealing import next_seed, shuffled, without
from ..content.setup.match_setup import Setup
from ..content.setup.rulebook import Rulebook
from .match import Match, history, is_tied, setup_of, start_match


def playoff(match: Match) -> Match | None:
    """The tied players on the playoff's board, under every rule but the destiny's, if they can."""
    setup = setup_of(match)
    rulebook, table = setup.rulebook, setup.rulebook.playoff
    if not is_tied(match) or table is None or rulebook.teams or rulebook.deck is None:
        return None
    seed = next_seed(setup.seed, "playoff")
    tied = match.winners
    starter = shuffled(tied, seed, "die")[0] if len(tied) == 2 else _last_to_play(match, tied)
    order = (*tied[tied.index(starter) :], *tied[: tied.index(starter)])
    pile = shuffled(rulebook.deck.pile, seed, "deal")
    rulebook = replace(
        rulebook, board=table.board, hand_sizes=table.hand_sizes, head_start=table.head_start
    )
    return _dealt(rulebook, order, pile, seed, None)


def rematch(match: Match, first: Match | None = None) -> Match | None:
    """The tied players under the rules of the `first` match to tie, with other cards if there are."""
    first = first or match
    setup, rulebook = setup_of(first), setup_of(first).rulebook
    if not is_tied(match) or rulebook.deck is None:
        return None
    tied = tuple(color for color in setup.players if color in match.winners)
    seed, played = next_seed(setup_of(match).seed, "rematch"), setup_of(match).cards_in_play
    used = {card.id for card in (*played, *setup.cards_in_play)}
    unused = without(rulebook.deck.pile, played)
    # A spare copy of a card that was played is no new card, but is newer than the one played.
    pile = sorted(shuffled(unused, seed, "deal"), key=lambda card: card.id in used)
    pile += shuffled(without(rulebook.deck.pile, unused), seed, "refill")
    seats = [setup.players.index(color) + 1 for color in tied]
    teams = tuple(
        tuple(seats.index(seat) + 1 for seat in team) for team in rulebook.teams if team[0] in seats
    )
    # A table stored before its draft was recorded drafts again.
    offer = first.offer[: len(tied) + 1]
    return _dealt(replace(rulebook, teams=teams), tied, pile, seed, first.destiny, offer)


def _last_to_play(match: Match, tied: Sequence[str]) -> str:
    events = [event for moment in history(match) for event in moment.events]
    players = [event.player for event in events if event.kind == "place"]
    return next((color for color in reversed(players) if color and color in tied), tied[0])


def _dealt(
    rulebook: Rulebook,
    players: tuple[str, ...],
    pile: list[Card],
    seed: int,
    destiny: Destiny | None,
    offer: tuple[Destiny, ...] = (),
) -> Match | None:
    size = rulebook.hand_sizes.get(len(players))
    if size is None or len(pile) < size * len(players) or rulebook.rule_errors(destiny):
        return None
    return start_match(Setup(rulebook, players, {}, seed, destiny, offer).dealt_from(pile))
