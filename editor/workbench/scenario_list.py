"""A draft's scenarios: which pass, and how the others differ."""

from collections.abc import Collection, Mapping

from markupsafe import Markup

from ...content.models import COLORS, color_name
from ...drawing.markup import tag
from ...engine.scenarios import Difference, Outcome
from ...i18n import _, scenario_name
from ..ui.html import badge, box, button, notice, quiet, sent

_FAILED = "#E0413A"


def _value(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_value, value)) or _("nothing")
    if isinstance(value, dict):
        return _value(list(value.values()))
    return (
        _("nothing") if value is None else color_name(str(value)) if value in COLORS else str(value)
    )


def _told(difference: Difference) -> str:
    subjects = {
        "scores": _("score"),
        "owner": _("owner"),
        "facing": _("colour to the arrow"),
        "boost": _("boost"),
        "match": _("the match"),
        "winners": _("winners"),
        "to_move": _("next to move"),
        "card": _("card"),
        "values": _("numbers"),
        "hands": _("hand"),
        "legal": _("legal moves"),
    }
    path = (
        subjects.get(part) or _value(part)
        for part in difference.path
        if part not in ("board", "counters")
    )
    return _(
        "{path}: expected {expected}, found {found}",
        path=", ".join(path),
        expected=_value(difference.expected),
        found=_value(difference.found),
    )


def failed_cells(outcome: Outcome) -> dict[str, tuple[str, str]]:
    """Each is ringed, and says what was expected there."""
    marked: dict[str, tuple[str, str]] = {}
    for difference in outcome.differences:
        at = {"board": 1, "counters": 2}.get(difference.path[0], len(difference.path))
        if at < len(difference.path):
            marked.setdefault(
                difference.path[at], (_FAILED, f"≠ {_value(difference.expected)}"[:14])
            )
    return marked


def tally(outcomes: Collection[Outcome]) -> Markup:
    passed = sum(outcome.passed for outcome in outcomes)
    text = _("Scenarios: {passed} of {count} pass", passed=passed, count=len(outcomes))
    return badge(text, "good" if passed == len(outcomes) else "error")


def scenario_list(outcomes: Mapping[int, Outcome], shown: int | None) -> Markup:
    rows = [_row(index, outcome, index == shown) for index, outcome in outcomes.items()]
    advice = quiet(_("Play a move above and keep it. It is then checked after every change."))
    return box("panel stack", tag("h4", _("Scenarios")), *rows or [advice])


def _row(index: int, outcome: Outcome, is_shown: bool) -> Markup:
    line = box(
        "scenario shown" if is_shown else "scenario",
        badge(_("Passes"), "good") if outcome.passed else badge(_("Fails"), "error"),
        box("grow", scenario_name(outcome.name) or _("Scenario {number}", number=index + 1)),
        button(_("Show"), sent("show", index=index), "small"),
        button(_("Remove"), sent("forget", index=index), "small"),
    )
    failures = [*(error.message for error in outcome.errors), *map(_told, outcome.differences)]
    if not is_shown:
        return box("stack", line, *(notice(failure, "error") for failure in failures[:1]))
    naming = tag(
        "form",
        tag(
            "input",
            name="name",
            class_="field grow",
            placeholder=_("Name"),
            aria_label=_("Name"),
            maxlength=120,
        ),
        tag("button", _("Rename"), class_="button small"),
        button(_("Expect what happens now"), sent("accept"), "small")
        if outcome.differences
        else None,
        class_="row",
        data_form="name",
    )
    return box("stack", line, *(notice(failure, "error") for failure in failures), naming)
