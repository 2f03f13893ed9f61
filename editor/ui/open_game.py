"""The one game that is open in a tab, and what is being tried on top of it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ...content.formats.coerce import whole_number
from ...content.games.game import BASE_GAMES, Game, game_of
from ...content.ids import DRAFT, NONE, normal_id
from ...content.library import Library
from ...content.models import (
    DEFAULT_FOR,
    DEFAULT_VARIANT,
    Content,
    Deck,
    Destiny,
    MatchPlan,
    Variant,
    kind_of_content,
)
from ...content.setup.checks import fixed_destiny
from ...content.setup.rulebook import resolve
from ...errors import RulespecError
from ...language.limits import LARGEST_NUMBER
from ...language.ruleset import Knob
from ...workspace import make_plan
from .tab import remembered, tab
from .widgets import kept_values


@dataclass(frozen=True)
class Picked:
    """A game, and then what is tried on top."""

    variant: str = DEFAULT_VARIANT
    destiny: str = ""
    house_rules: tuple[str, ...] = ()
    deck: str = ""
    knobs: dict[str, int] = field(default_factory=dict)

    @property
    def is_trial(self) -> bool:
        return self != Picked(self.variant)

    def plan(self, players: int | list[str] = 2, seed: int | None = None) -> MatchPlan:
        return make_plan(
            self.variant, self.destiny, self.house_rules, self.deck, self.knobs, players, seed
        )

    def usual_knobs(self, library: Library) -> list[Knob]:
        """With the values that they have when none is tried."""
        plan = replace(self, knobs={}).plan()
        rulebook = resolve(library, plan)
        destiny = fixed_destiny(
            library, replace(rulebook, destiny=plan.destiny or rulebook.destiny)
        )
        return list({knob.name: knob for knob in rulebook.rules_under(destiny).knobs}.values())

    def fitted_to(self, library: Library) -> "Picked":
        """Without what is gone from the workspace, and what the game has by now."""
        if self.variant not in library.ids("variant"):
            return Picked()
        fitted = replace(
            self,
            destiny=self.destiny if self.destiny in (NONE, DRAFT, *library.ids("destiny")) else "",
            house_rules=tuple(name for name in self.house_rules if name in library.ids("variant")),
            deck=self.deck if self.deck in library.ids("deck") else "",
        )
        if not fitted.is_trial:
            return fitted
        with suppress(RulespecError):
            own = game_of(library, self.variant).rulebook
            fitted = replace(
                fitted,
                destiny="" if fitted.destiny == own.destiny.id else fitted.destiny,
                house_rules=tuple(
                    n for n in fitted.house_rules if all(n != r.id for r in own.house_rules)
                ),
                deck="" if own.deck and fitted.deck == own.deck.id else fitted.deck,
            )
            usual = {knob.name: knob.value for knob in fitted.usual_knobs(library)}
            fitted = replace(
                fitted, knobs={n: v for n, v in self.knobs.items() if usual.get(n, v) != v}
            )
        return fitted


@dataclass
class _Open:
    picked: Picked = field(default_factory=Picked)
    is_named: bool = False


def _open() -> _Open:
    return remembered("game", _Open)


def picked() -> Picked:
    return _open().picked


def is_named() -> bool:
    """Until a game is opened, 4 Lead is played and every list has the whole workspace."""
    return _open().is_named


def try_out(trial: Picked) -> None:
    if trial.variant != picked().variant:
        open_game(trial.variant)
    _open().picked = trial


def open_game(variant_id: str) -> None:
    """Nothing of the last game carries over."""
    if variant_id != picked().variant:
        _open().picked = Picked(variant_id)
        for key in ("table", "opened/deck", "opened/destiny", "opened/variant"):
            tab().memory.pop(key, None)
        for key in ("print/part", "lab/compare"):
            kept_values().pop(key, None)
    _open().is_named = True


def fit_open_game(library: Library) -> None:
    fitted = picked().fitted_to(library)
    _open().is_named &= fitted.variant == picked().variant
    _open().picked = fitted


def the_game(library: Library) -> Game:
    """Without what is tried on top."""
    return game_of(library, picked().variant)


def is_users_own(library: Library) -> bool:
    return not library.is_shipped("variant", picked().variant)


def maker_id() -> str:
    """What new things are made for. In 4 Lead itself, that is the match with a draft."""
    return DEFAULT_FOR if picked().variant in BASE_GAMES else picked().variant


def game_title(variant: Variant) -> str:
    return f"4 Lead · {variant.name}" if variant.id in BASE_GAMES else variant.name


def _game_for(library: Library, content: Content) -> str:
    """The open one, if this belongs in it."""
    is_whole = isinstance(content, Variant) and not content.is_house_rule
    if is_whole:
        return content.id
    with suppress(RulespecError):
        game = the_game(library)
        is_part = (kind_of_content(content), content.id) in game.files
        if is_part or (is_named() and game.builds_on(content.made_for.id)):
            return game.id
    return content.made_for.id


def follow_file(library: Library, content: Content) -> None:
    """Opening a part of one of the user's games opens that game."""
    home = _game_for(library, content)
    with suppress(RulespecError):
        is_own = not library.is_shipped("variant", home) and not library.variant(home).is_house_rule
        if is_own and home not in BASE_GAMES and (home != picked().variant or not is_named()):
            open_game(home)


def pick_for(library: Library, content: Content) -> Picked:
    """Open the game that this belongs in, with this on top unless the game always has it."""
    trial = Picked(_game_for(library, content))
    if isinstance(content, Destiny):
        trial = replace(trial, destiny=content.id)
    elif isinstance(content, Deck):
        deck = game_of(library, trial.variant).rulebook.deck
        is_played = deck is not None and any(part.id == content.id for part in deck.lineage)
        trial = replace(trial, deck="" if is_played else content.id)
    elif content.id != trial.variant:
        trial = replace(trial, house_rules=(content.id,))
    try_out(trial.fitted_to(library))
    return picked()


def address() -> dict[str, str]:
    """So that a reload or a bookmark finds the same game. An empty one is left out."""
    now = picked()
    return {
        "game": now.variant if is_named() else "",
        "with": ",".join(now.house_rules),
        "destiny": now.destiny,
        "deck": now.deck,
        "set": ",".join(f"{name}:{value}" for name, value in now.knobs.items()),
    }


def open_from(asked: Mapping[str, str]) -> None:
    if game_id := normal_id(asked.get("game", "")):
        open_game(game_id)
    pairs = (pair.rpartition(":") for pair in asked.get("set", "").split(","))
    knobs = {name: whole_number(digits) for name, _colon, digits in pairs if name}
    try_out(
        Picked(
            picked().variant,
            normal_id(asked.get("destiny", "")),
            tuple(dict.fromkeys(filter(None, map(normal_id, asked.get("with", "").split(","))))),
            normal_id(asked.get("deck", "")),
            {n: v for n, v in knobs.items() if v is not None and abs(v) <= LARGEST_NUMBER},
        )
    )
