"""A match at one screen: seats, hidden hands, undo and ties."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..bots.players import NAMED_BOTS, Bot
from ..content.library import Library
from ..content.models import Destiny, Setting
from ..content.setup.dealing import shuffled
from ..content.setup.match_setup import fitting
from ..engine import ties
from ..engine.match import Match, is_tied, setup_of, start_match
from ..engine.moves import Move
from ..errors import refusal
from ..i18n import _
from ..lab.learning import move_of
from .featuring import Featured, with_first
from .seats import PERSON


@dataclass(frozen=True)
class Table:
    """Immutable, like a match. `version` goes up with each change, to turn stale moves away."""

    match: Match
    seats: Mapping[str, str]
    undone: tuple[Move, ...] = ()
    shows_score: bool = True
    # The person who has said that they are at the screen.
    looking: str | None = None
    is_win_shared: bool = False
    # The match whose tie this one settles, which a new deal goes back to.
    settles: Match | None = None
    pool: tuple[Destiny, ...] = ()  # what a new deal drafts from
    knobs: Mapping[str, int] = field(default_factory=dict)  # those of the whole pool
    names: Mapping[str, str] = field(default_factory=dict)  # of the people who played it
    featured: Featured = field(default_factory=Featured)  # what each deal puts first
    # The match that was on the table when its tie was settled, for undoing that.
    tied: Match | None = field(default=None, compare=False)
    version: int = field(default=0, compare=False)

    def changed(self, **changes: object) -> Table:
        return replace(self, version=self.version + 1, **changes)  # type: ignore[arg-type]

    @property
    def people(self) -> list[str]:
        return [color for color in self.match.players if self.seats[color] == PERSON]

    @property
    def bot_to_move(self) -> Bot | None:
        return NAMED_BOTS.get(self.seats.get(self.match.to_move or "", PERSON))

    @property
    def viewer(self) -> str | None:
        """Whose hand the screen may show."""
        if len(self.people) == 1:
            return self.people[0]
        return self.looking if self.looking == self.match.to_move else None

    def play(self, move: Move | str) -> Table:
        match = self.match.play(move)
        looking = self.looking if match.to_move == self.looking else None
        return self.changed(match=match, undone=(), looking=looking)

    def play_bot(self, stand_in: Bot | None = None) -> Table:
        bot = stand_in or self.bot_to_move
        return self.play(move_of(self.match, bot)) if bot else self

    def _is_a_persons_turn(self, match: Match) -> bool:
        return not self.people or match.to_move in self.people

    @property
    def can_undo(self) -> bool:
        return self.undo() is not self

    def undo(self) -> Table:
        """Back to a person's last decision, over the bots' moves since."""
        if self.is_win_shared:
            return self.changed(is_win_shared=False)
        earlier = self.match.previous
        while earlier and not self._is_a_persons_turn(earlier):
            earlier = earlier.previous
        if earlier is None and (tied := self.tied or self.settles):
            return self._with_match(tied, None if tied is self.settles else self.settles)
        if earlier is None:
            return self
        undone = self.match.moves[len(earlier.moves) :] + self.undone
        return self.changed(match=earlier, undone=undone, looking=None, is_win_shared=False)

    def redo(self) -> Table:
        match, undone = self.match, self.undone
        while undone and (match is self.match or not self._is_a_persons_turn(match)):
            match, undone = match.play(undone[0]), undone[1:]
        return self.changed(match=match, undone=undone, looking=None)

    @cached_property
    def playoff(self) -> Match | None:
        return ties.playoff(self.match)

    @cached_property
    def rematch(self) -> Match | None:
        return ties.rematch(self.match, self.settles)

    @property
    def is_playoff(self) -> bool:
        rulebook = setup_of(self.match).rulebook
        if self.settles is None or rulebook.playoff is None or self.match.destiny:
            return False
        return (rulebook.board, rulebook.hand_sizes) == (
            rulebook.playoff.board,
            rulebook.playoff.hand_sizes,
        )

    @property
    def title(self) -> str:
        title = setup_of(self.match).title
        return f"{title} · {_('Playoff')}" if self.is_playoff else title

    @property
    def is_tie_open(self) -> bool:
        return is_tied(self.match) and not self.is_win_shared

    def settled(self, way: str) -> Table:
        """After a tie: `way` is "playoff", "rematch" or "share". One not on offer changes nothing."""
        if not self.is_tie_open:
            return self
        if way == "share":
            return self.changed(is_win_shared=True)
        match = self.playoff if way == "playoff" else self.rematch
        if match is None:
            return self
        return replace(self._with_match(match, self.settles or self.match), tied=self.match)

    def dealt_again(self, seed: int) -> Table:
        """The same rules and seats, with other hands and another draft from the same destinies."""
        setup = setup_of(self.settles or self.match)
        deck, size = setup.rulebook.deck, setup.rulebook.hand_sizes.get(len(setup.players))
        if deck is None or size is None or len(deck.pile) < size * len(setup.players):
            raise refusal(_("This match has no deck to deal from. Start a new match."))
        pool = with_first(
            shuffled(self.pool or setup.offer, seed, "offer"), self.featured.destinies
        )
        offer = tuple(pool[: len(setup.offer)])
        settings = {name: Setting(value) for name, value in self.knobs.items()}
        rulebook = replace(setup.rulebook, settings={**settings, **setup.rulebook.settings})
        dealt = replace(setup, rulebook=rulebook, seed=seed, offer=offer).dealt_from(
            with_first(shuffled(deck.pile, seed, "deal"), self.featured.cards)
        )
        return replace(self._with_match(start_match(dealt), None), names={})

    def featuring(self, featured: Featured) -> Table:
        """Dealt again from the same seed."""
        if featured == self.featured:
            return self
        return replace(self, featured=featured).dealt_again(setup_of(self.match).seed)

    def _with_match(self, match: Match, settles: Match | None) -> Table:
        return self.changed(
            match=match, settles=settles, tied=None, undone=(), looking=None, is_win_shared=False
        )


def lay_table(
    library: Library,
    match: Match,
    seats: Sequence[str],
    *,
    shows_score: bool = True,
    settles: Match | None = None,
) -> Table:
    setup = setup_of(settles or match)
    pool = tuple(fitting(library, setup.rulebook)) if setup.offer else ()
    return Table(
        match,
        dict(zip(match.players, seats, strict=False)),
        shows_score=shows_score,
        settles=settles,
        knobs={name: setting.value for name, setting in setup.rulebook.settings.items()},
        pool=pool if len(pool) >= len(setup.offer) else (),
    )
