"""What would make a printed game hard to read, or impossible to play."""

import unicodedata
from collections.abc import Iterator

from ..content.games.game import is_empty
from ..content.models import Card, Deck, Destiny
from ..content.pictures import undrawn_pictures
from ..content.setup.stale_text import stale_warning, worded_parts
from ..content.setup.texts import card_text
from ..drawing.cards import SIZE, fit_ability, fit_card_name
from ..drawing.destinies import fit_destiny_name, fit_destiny_text
from ..drawing.fonts import letter_widths
from ..drawing.icons import with_icons_apart
from ..drawing.lettering import Fitted
from ..drawing.pieces import LAP
from ..errors import Mistake, Place, quoted
from ..i18n import _, decimal
from .kit import Kit
from .paper import Layout

_POINTS_PER_MILLIMETRE = 72 / 25.4
_SMALLEST_TEXT, _SMALLEST_NAME = 6.5, 5


def _warning(message: str, place: Place) -> Mistake:
    return Mistake(message, place, is_warning=True)


def face_warnings(kit: Kit) -> list[Mistake]:
    pictured: list[Deck | Destiny] = [*kit.deck.lineage, *kit.destinies]
    return [
        *(mistake for part in pictured for mistake in undrawn_pictures(kit.workspace, part)),
        *_missing_letters(kit),
        *(
            mistake
            for holder, rules in worded_parts(kit.rulebook, kit.destinies)
            for mistake in stale_warning(holder, rules, kit.deck)
        ),
        *(
            _warning(
                _("The destiny {name} has no rules yet.", name=quoted(d.name)), d.place_of("name")
            )
            for d in kit.new_destinies
            if kit.is_drafted and is_empty(d)
        ),
    ]


def _points(fitted: Fitted, card_size: float) -> float:
    return fitted.size * card_size / SIZE * _POINTS_PER_MILLIMETRE


def _rounded_down(points: float) -> str:
    """Or 6.47 would be told as 6.5, and as too small."""
    return decimal(int(points * 10) / 10, 1)


def text_advice(holder: Card | Destiny, text: str, deck: Deck | None) -> str:
    """For its own page: why its text would not print well at the usual size, if it would not."""
    fitted = (fit_ability if isinstance(holder, Card) else fit_destiny_text)(text, deck)
    if (points := _points(fitted, Layout.card_size)) < _SMALLEST_TEXT:
        return _(
            "This text prints at {points} points, and below {least} it is hard to read. Write a shorter one under “Text of my own”.",
            points=_rounded_down(points),
            least=decimal(_SMALLEST_TEXT, 1),
        )
    if not holder.text and (text.count("(") > 2 or "((" in text):
        return _("This card wants text of its own: what its rules say reads like a formula.")
    return ""


def play_warnings(kit: Kit) -> Iterator[Mistake]:
    rulebook = kit.rulebook
    for count in rulebook.player_counts:
        if count not in kit.player_counts:
            message = _(
                "{players} players cannot play: they need {needed} cards, and {deck} has {cards}.",
                players=count,
                needed=count * rulebook.hand_sizes[count],
                deck=quoted(kit.deck.name),
                cards=len(kit.deck.pile),
            )
            yield _warning(message, kit.deck.place_of("cards"))
        if kit.is_drafted and len(kit.destinies) <= count:
            message = _(
                "{players} players cannot draft: they need {needed} destinies, and there are {found}.",
                players=count,
                needed=count + 1,
                found=len(kit.destinies),
            )
            yield _warning(message, rulebook.place_of("pool", "board", "destiny"))
    for rule in kit.idle_rules:
        message = _(
            "No card can lie where {rule} applies, so the sheet leaves it out.",
            rule=quoted(rule.origin.spelt),
        )
        yield _warning(message, rulebook.place_of("board"))
    scores = kit.scores_reached
    if scores[0] // LAP not in kit.laps or scores[-1] // LAP not in kit.laps:
        message = _(
            "Scores may go from {low} to {high}, which is more than the scoreboard holds. Keep them on paper.",
            low=scores[0],
            high=scores[-1],
        )
        yield _warning(message, Place())


def _missing_letters(kit: Kit) -> Iterator[Mistake]:
    texts = [(c.id, c.name + str(c.text), kit.deck.place_of_card(c.id)) for c in kit.cards]
    texts += [(d.id, d.name + kit.text_of(d), d.place_of("name")) for d in kit.destinies]
    for name, text, place in texts:
        pieces = with_icons_apart(unicodedata.normalize("NFC", text))
        letters = dict.fromkeys("".join(piece for piece, is_icon in pieces if not is_icon))
        if missing := [c for c in letters if c not in letter_widths() and not c.isspace()]:
            message = _(
                "Rulespec's font lacks these letters of {id}, which may print as boxes: {letters}",
                id=quoted(name),
                letters=" ".join(missing),
            )
            yield _warning(message, place)


def small_print(kit: Kit, layout: Layout) -> list[Mistake]:
    """A warning for each text that had to shrink too far to read with ease."""
    faces = [
        (
            c.id,
            fit_card_name(c),
            fit_ability(kit.printed_ability(c), kit.deck),
            kit.deck.place_of_card(c.id),
        )
        for c in kit.cards
    ]
    for one in kit.new_destinies:
        text = card_text(one, kit.rulebook.rules_under(one), keeps_bold=True)
        fitted = fit_destiny_name(one.name), fit_destiny_text(text, kit.deck)
        faces.append((one.id, *fitted, one.place_of("text")))
    message = _("The text of {id} prints at {points} points. Shorten it, or print larger cards.")
    warnings = []
    for face_id, name, ability, place in faces:
        small = [
            points
            for part, least in ((name, _SMALLEST_NAME), (ability, _SMALLEST_TEXT))
            if part.lines and (points := _points(part, layout.card_size)) < least
        ]
        if small:
            told = message.format(id=quoted(face_id), points=_rounded_down(min(small)))
            warnings.append(_warning(told, place))
    return warnings
