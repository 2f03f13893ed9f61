"""What is said of some cards or players, ready to be set round the noun for them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...i18n import _, all_of, ngettext
from ..words.names import NAMES
from .joining import indefinite, spaced


@dataclass
class Description:
    kind: str = ""
    excluded_kind: str = ""
    is_yours: bool = False
    attributes: list[str] = field(default_factory=list)  # as close to the noun as adjectives are
    qualifiers: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return self != Description()

    def of(self, noun: str, places: Sequence[str] = ()) -> str:
        if self.kind:
            noun = _("{kind} {noun}", kind=self.kind, noun=noun)
        if self.excluded_kind:
            noun = _("non-{kind} {noun}", kind=self.excluded_kind, noun=noun)
        return spaced(noun, *self.attributes, all_of([*places, *self.qualifiers]))

    def of_cards(self, count: int, places: Sequence[str] = ()) -> str:
        if self.is_yours:
            return self.of(ngettext("card of yours", "cards of yours", count), places)
        return self.of(ngettext(*NAMES["cards"].noun, count), places)

    @property
    def one_card(self) -> str:
        return indefinite(self.of_cards(1), is_feminine=True)

    @property
    def cards(self) -> str:
        return self.of_cards(2)
