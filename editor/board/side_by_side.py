"""One turn of a match under two sets of rules."""

from collections.abc import Iterator
from pathlib import Path

from markupsafe import Markup

from ...content.pictures import card_picture
from ...drawing.markup import tag
from ...drawing.palette import GOLD
from ...engine.events import rule_source
from ...engine.match import Match, scene_now
from ...i18n import _, pgettext
from ...tables.what_if import Comparison
from ..ui.html import badge, box, quiet
from .board_view import drawing_of
from .seats import player_name

_MOST_CAUSES = 4


def finding(comparison: Comparison) -> Markup:
    """Where the two part, and why."""
    turn, played = comparison.first_difference, len(comparison.turns) - 1
    if turn is None and comparison.refused is None:
        return box("", tag("b", _("Every turn goes the same way.")))
    if turn is None:
        told = _(
            "Play {number} is no longer allowed. Until then, all goes the same way.",
            number=played + 1,
        )
    else:
        told = (
            _("Play {number} is the first to go differently.", number=turn)
            if turn
            else _("They differ before the first play.")
        )
    causes = list(_causes(comparison))[:_MOST_CAUSES]
    return box(
        "stack",
        tag("b", told),
        *causes
        or [quiet(_("The rules are the same, so the cause is in the cards or the set-up."))],
    )


def _causes(comparison: Comparison) -> Iterator[Markup]:
    for label, old, new in comparison.turned_knobs():
        yield box("", badge(pgettext("a rule", "Changed"), "warning"), f" {label}: {old} → {new}")
    causes = comparison.causes()
    gone, come = (
        {r.origin.spelt for r, is_new in causes if is_new == side} for side in (False, True)
    )
    for rule, is_new in causes:
        if rule.origin.spelt not in gone & come:
            mark = badge(_("New"), "good") if is_new else badge(_("Gone"))
        elif is_new:
            mark = badge(pgettext("a rule", "Changed"), "warning")
        else:
            continue
        yield box("", mark, " ", tag("code", rule.origin.spelt), " ", quiet(rule_source(rule)))


def boards(workspace: Path, comparison: Comparison, turn: int, titles: tuple[str, str]) -> Markup:
    changed = sorted(comparison.changed_cells(turn))
    return box(
        "compared",
        *(
            _board(workspace, match, title, changed)
            for match, title in zip(comparison.turns[turn], titles, strict=True)
        ),
    )


def _board(workspace: Path, match: Match, title: str, changed: list[str]) -> Markup:
    drawing = drawing_of(workspace, match)
    pieces = drawing.pieces(scene_now(match), lambda card: card_picture(workspace, card))
    played = [move.cell for move in match.moves if move.verb == "play"][-1:]
    picture = drawing.picture(
        *(drawing.at(cell, piece) for cell, piece in pieces.items()),
        *(drawing.ring(cell, "#FFF") for cell in played),
        *(
            drawing.ring(cell, GOLD, data_changed=cell)
            for cell in changed
            if cell in drawing.corners
        ),
        role="img",
        aria_label=title,
    )
    scores = " · ".join(f"{player_name(color)} {score}" for color, score in match.scores.items())
    return box("stack", box("row", tag("b", title, class_="grow"), quiet(scores)), picture)
