"""The way into Rulespec from Python."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path

from .content.disk import finish_interrupted_write
from .content.ids import normal_id
from .content.library import Library
from .content.models import COLORS, DEFAULT_VARIANT, MatchPlan, Reference, Setting
from .content.setup.dealing import SHORT_SEEDS
from .content.source import read_source
from .engine.match import Match
from .engine.replay import first_match, play_plan
from .errors import Place, quoted, refusal
from .i18n import _
from .language.limits import LARGEST_NUMBER
from .language.rule_text import fold


class Workspace:
    """A folder of decks, destinies and variants, laid over those that ship with Rulespec."""

    def __init__(self, folder: str | PathLike[str] = ".") -> None:
        self.folder = Path(folder)
        if not self.folder.is_dir():
            raise refusal(_("There is no such folder."), Place(str(folder)))
        finish_interrupted_write(self.folder)

    def new_match(
        self,
        variant: str = DEFAULT_VARIANT,
        *,
        destiny: str | None = None,
        house_rules: Iterable[str] = (),
        deck: str | None = None,
        knobs: Mapping[str, int] | None = None,
        players: int | Sequence[str] = 2,
        seed: int | None = None,
    ) -> Match:
        """Deal a match. `players` is a count, or colours in turn order."""
        plan = make_plan(variant, destiny, house_rules, deck, knobs or {}, players, seed)
        return play_plan(Library(self.folder), plan)

    def open_match(self, path: str | PathLike[str]) -> Match:
        """The first match of a file, after its moves."""
        return first_match(Library(self.folder), read_source(Path(path)))


def random_seed() -> int:
    return secrets.randbelow(SHORT_SEEDS)


def make_plan(
    variant: str,
    destiny: str | None,
    house_rules: Iterable[str],
    deck: str | None,
    knobs: Mapping[str, int],
    players: int | Sequence[str],
    seed: int | None,
) -> MatchPlan:
    """A plan from a caller's arguments, which no schema has checked."""
    colors = COLORS[:players] if isinstance(players, int) else tuple(map(fold, players))
    count = players if isinstance(players, int) else len(colors)
    if count < 2 or len(set(colors) & set(COLORS)) != count:
        raise refusal(
            _(
                "A match has 2 to 4 players, each with one of the colours blue, red, green and yellow."
            )
        )
    for name, value in knobs.items():
        if not isinstance(value, int) or abs(value) > LARGEST_NUMBER:
            message = _(
                "The knob {name} takes a whole number within ±{limit}.",
                name=quoted(name),
                limit=LARGEST_NUMBER,
            )
            raise refusal(message)
    names = [house_rules] if isinstance(house_rules, str) else house_rules
    return MatchPlan(
        variant=Reference(normal_id(variant)),
        house_rules=tuple(Reference(normal_id(name)) for name in names),
        deck=Reference(normal_id(deck)) if deck else None,
        destiny=Reference(normal_id(destiny)) if destiny else None,
        settings={fold(name): Setting(value) for name, value in knobs.items()},
        players=colors,
        seed=random_seed() if seed is None else seed,
    )
