"""The same moves under other rules, and the first turn that goes differently."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from .. import grid
from ..bots.players import NAMED_BOTS, choose_move
from ..content.models import Card, Destiny
from ..content.setup.match_setup import Setup, misfits
from ..content.setup.rulebook import Rulebook
from ..engine.core.masks import members
from ..engine.match import (
    Match,
    forbidden_cells,
    history,
    scene_now,
    setup_of,
    sight_of,
    start_match,
    turn_state_of,
)
from ..engine.moves import Move
from ..errors import IllegalMove, raise_errors, refusal
from ..i18n import _
from ..language.ruleset import Rule
from ..language.words.word import Trait


def replayed(match: Match, moves: Sequence[Move]) -> tuple[Match, list[Move]]:
    """With the plays that are left once one is refused. A bot answers questions that are new."""
    for index, move in enumerate(moves):
        while move.verb == "play" and (turn_state_of(match).question or match.offer):
            match = match.play(choose_move(match, NAMED_BOTS["greedy"]))
        try:
            match = match.play(move)
        except IllegalMove:
            if move.verb == "play":
                return match, [later for later in moves[index:] if later.verb == "play"]
    return match, []


def before_secrets(match: Match, viewer: str | None) -> Match | None:
    """The last moment between turns that tells nothing which the viewer has yet to see.

    Under other rules a card might not be face down at all, so hiding it on the board is not enough.
    """
    if match.finished:
        return match
    secret_since: dict[int, Match] = {}
    for moment in history(match):
        position, unseen = turn_state_of(moment).position, sight_of(moment, viewer).unseen
        for piece in (position.piece[cell] for cell in members(position.occupied)):
            if piece in unseen:
                secret_since.setdefault(piece, moment)
            else:
                secret_since.pop(piece, None)
    if not secret_since:
        return match
    earlier = min(secret_since.values(), key=lambda moment: len(moment.moves)).previous
    while earlier and turn_state_of(earlier).question:
        earlier = earlier.previous
    return earlier


def under(match: Match, rulebook: Rulebook, destiny: Destiny | None) -> "Comparison":
    """The same hands, pile and dice, with each card as the deck now has it."""
    old, now = setup_of(match), rulebook.deck.card_with if rulebook.deck else {}
    raise_errors(misfits(rulebook, destiny, old.start.board, old.largest_hand))
    if any(rulebook.cell_fault(cell) for cell in old.start.board):
        raise refusal(_("This match began with a card where these rules have no cell."))
    if any(seat > len(old.players) for team in rulebook.teams for seat in team):
        raise refusal(_("These rules need more players than this match had."))

    def renewed(cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(now.get(card.id, card) for card in cards)

    laid = {
        cell: replace(one, card=renewed([one.card])[0]) for cell, one in old.start.board.items()
    }
    hands = {color: renewed(hand) for color, hand in old.hands.items()}
    setup: Setup = replace(
        old,
        rulebook=rulebook,
        destiny=destiny,
        offer=(),
        hands=hands,
        pile=renewed(old.pile),
        start=replace(old.start, board=laid),
    )
    # A roll that the old rules made may be one that the new rules' dice lack, so the seed rolls.
    has_same_dice = _dice(old.rulebook, match.destiny) == _dice(rulebook, destiny)
    after, refused = replayed(
        start_match(setup if has_same_dice else replace(setup, dice=())), match.moves
    )
    return Comparison(match, after, next(iter(refused), None))


def _dice(rulebook: Rulebook, destiny: Destiny | None) -> list[object]:
    return [
        rule.meaning for rule in rulebook.rules_under(destiny).rules if Trait.DICE in rule.traits
    ]


def _turn_ends(match: Match) -> list[Match]:
    """The moment before the first play, and the one after each turn."""
    moments = history(match)
    return [
        moment for moment, move in zip(moments, match.moves, strict=False) if move.verb == "play"
    ] + [match]


def _cells(match: Match) -> Mapping[str, object]:
    scene = scene_now(match)
    cards = {
        c: (x.card.id, x.owner, x.facing, x.values, x.worth, x.hidden)
        for c, x in scene.board.items()
    }
    return {
        cell: (
            cards.get(cell),
            cell in scene.blocked,
            {n: at[cell] for n, at in scene.counters.items() if cell in at},
        )
        for cell in {
            *cards,
            *scene.blocked,
            *(cell for at in scene.counters.values() for cell in at if grid.coordinates(cell)),
        }
    }


def _standing(match: Match) -> object:
    return (
        match.scores,
        match.to_move,
        match.winners,
        {name: at["match"] for name, at in scene_now(match).counters.items() if "match" in at},
        {color: [card.id for card in hand] for color, hand in match.hands.items()},
    )


@dataclass(frozen=True)
class Comparison:
    """`refused` is the first play that the new rules do not allow."""

    before: Match
    after: Match
    refused: Move | None = None

    @cached_property
    def turns(self) -> list[tuple[Match, Match]]:
        """By the count of cards played, as far as both go."""
        return list(zip(_turn_ends(self.before), _turn_ends(self.after), strict=False))

    def changed_cells(self, turn: int = -1) -> set[str]:
        old, new = map(_cells, self.turns[turn])
        return {cell for cell in {*old, *new} if old.get(cell) != new.get(cell)}

    @cached_property
    def first_difference(self) -> int | None:
        """A destiny on another cell is plain to see, and so does not count."""
        destinies = {scene_now(match).destiny_cell for match in self.turns[0]}
        differing = (
            n
            for n, (old, new) in enumerate(self.turns)
            if self.changed_cells(n) - destinies or _standing(old) != _standing(new)
        )
        return next(differing, None)

    def causes(self) -> list[tuple[Rule, bool]]:
        """The rules behind the first difference, each with whether it is new or is gone."""
        old, new = (
            turn_state_of(match).program.rule_set.rules for match in (self.before, self.after)
        )
        meanings = [{rule.meaning for rule in rules} for rules in (old, new)]
        changed = [(rule, True) for rule in new if rule.meaning not in meanings[0]]
        changed += [(rule, False) for rule in old if rule.meaning not in meanings[1]]
        acting = {rule.meaning for rule in self._acting()}
        return [pair for pair in changed if pair[0].meaning in acting] or changed

    def turned_knobs(self) -> list[tuple[str, int, int]]:
        """Each with its label, and its value before and after."""
        old, new = (turn_state_of(m).program.rule_set.knobs for m in (self.before, self.after))
        was = {knob.name: knob.value for knob in old}
        return [(k.label, was[k.name], k.value) for k in new if was.get(k.name, k.value) != k.value]

    def _acting(self) -> Iterator[Rule]:
        turn = self.first_difference
        if (
            turn is None
            and self.refused
            and any(
                card.id == self.refused.subject
                for card in self.after.hands.get(self.after.to_move or "", ())
            )
        ):
            yield from filter(
                None, [forbidden_cells(self.after, self.refused.subject).get(self.refused.cell)]
            )
        for side, end in enumerate(self.turns[turn] if turn is not None else ()):
            begins = len(self.turns[turn - 1][side].moves) + 1 if turn else 0
            for event in (event for moment in history(end)[begins:] for event in moment.events):
                changes = (
                    (*event.duel.attack.changes, *event.duel.defense.changes) if event.duel else ()
                )
                yield from filter(None, [event.rule, *(change.rule for change in changes)])
