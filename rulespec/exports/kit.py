"""Everything that goes in the box for one variant: its cards, destinies, board and tokens."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from markupsafe import Markup

from ..content.checks import card_text, fixed_destiny
from ..content.library import Library
from ..content.models import Card, Deck, Destiny, MatchPlan
from ..content.pictures import picture_url
from ..content.rulebook import Rulebook, resolve
from ..content.setup import Setup, fitting, misfits
from ..drawing.board import BoardDrawing
from ..drawing.cards import draw_printed_card
from ..drawing.destinies import draw_destiny
from ..engine.compiler import compile_match
from ..engine.views import free_areas
from ..errors import RulespecError, raise_errors, refusal
from ..i18n import _
from ..language.model import RuleSet

_PICTURE_PIXELS = 640


@dataclass(frozen=True)
class Kit:
    workspace: Path
    rulebook: Rulebook
    deck: Deck
    destinies: tuple[Destiny, ...]
    is_drafted: bool

    @cached_property
    def rule_sets(self) -> list[RuleSet]:
        return [self.rulebook.rules_under(destiny) for destiny in (None, *self.destinies)]

    @cached_property
    def board(self) -> BoardDrawing:
        setup = Setup(
            self.rulebook, self.deck.colors[:2], dict.fromkeys(self.deck.colors[:2], ()), 0
        )
        return BoardDrawing(self.rulebook.board, None, free_areas(compile_match(setup, None)))

    @property
    def counters(self) -> list[str]:
        return list(dict.fromkeys(c.name for rules in self.rule_sets for c in rules.counters))

    @property
    def pins_for_each_color(self) -> int:
        """A pin shows the owner of a card whose turning does not."""
        cells = len(self.rulebook.board.playable)
        if not all(
            any(r.mode == "owner" and not r.condition for r in s.of_kind("face"))
            for s in self.rule_sets
        ):
            return cells
        rules = {rule for rule_set in self.rule_sets for rule in rule_set.rules}
        unowned = [rule for rule in rules if rule.kind == "face" and rule.mode != "owner"]
        rotates = any(action.verb == "rotate" for rule in rules for action in rule.actions)
        if rotates or len(unowned) > bool(self.board.free_areas):
            return (cells + 2) // 3
        return len(self.board.free_areas)

    @property
    def has_neutral_cards(self) -> bool:
        gifts = (
            a for s in self.rule_sets for rule in s.rules for a in rule.actions if a.verb == "give"
        )
        return any(gift.players and gift.players.word == "nobody" for gift in gifts)

    def text_of(self, destiny: Destiny) -> str:
        return card_text(destiny, self.rulebook.rules_under(destiny))

    def card_face(self, card: Card, *, low_ink: bool = False) -> Markup:
        picture = "" if low_ink else picture_url(self.workspace, card.art, _PICTURE_PIXELS)
        return draw_printed_card(card, picture, low_ink=low_ink)

    def destiny_face(self, destiny: Destiny, *, low_ink: bool = False) -> Markup:
        area = self.rulebook.board.area
        return draw_destiny(
            destiny.name, destiny.cell, self.text_of(destiny), area, low_ink=low_ink
        )


def make_kit(library: Library, plan: MatchPlan) -> Kit:
    rulebook = resolve(library, plan)
    if rulebook.deck is None or not rulebook.deck.cards:
        raise refusal(
            _("There is no deck to deal from. Name one with `deck`."), rulebook.place_of("deck")
        )
    named = library.destiny(plan.destiny) if plan.destiny else fixed_destiny(library, rulebook)
    raise_errors(misfits(rulebook, named))
    destinies = [named] if named else []
    is_drafted = rulebook.drafts and not named
    if is_drafted:
        destinies = fitting(library, rulebook)
        # The same box also plays the variants that this one builds on.
        for variant in rulebook.variants[:-1]:
            with suppress(RulespecError):
                older = fixed_destiny(library, resolve(library, MatchPlan(variant=variant)))
                if older and older not in destinies and not misfits(rulebook, older):
                    destinies.append(older)
    return Kit(library.folder, rulebook, rulebook.deck, tuple(destinies), is_drafted)
