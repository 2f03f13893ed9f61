"""The log of a match: what happened and why, and the way to step through it."""

from collections.abc import Iterator
from itertools import zip_longest
from weakref import WeakKeyDictionary

from markupsafe import Markup

from ...content.setup.texts import terrain_text
from ...drawing.cards import token
from ...drawing.destinies import ground_of
from ...drawing.marks import small_die
from ...drawing.markup import joined, tag
from ...engine.animation_steps import AnimationStep, steps_of
from ...engine.events import Event
from ...engine.match import Match, history, setup_of, sight_of, turn_state_of
from ...i18n import _, current_language
from ..ui.html import box, button, icon, sent
from .board_view import destiny_text
from .perspective import Perspective, Step

_HEADLINES = ("place", "draft")
_STEP_ICONS = (
    "M2 2h2v12H2zM14 2v12L5 8z",
    "M12 2v12L3 8z",
    "M4 2v12l9-6z",
    "M12 2h2v12h-2zM2 2v12l9-6z",
)
# A moment never changes, so its lines are written once for each language and viewer.
_written: WeakKeyDictionary[Match, dict[tuple[str, str | None], list[Markup]]] = WeakKeyDictionary()


def story(seen: Perspective) -> Markup:
    lines, steps = [], []
    for index, moment in enumerate(history(seen.match)):
        for number, line in enumerate(_lines(moment, seen.viewer)):
            step = (index, number)
            steps.append(step)
            beat = seen.beat if step == seen.viewing.step else None
            text = _told(beat, in_full=True) if beat else line
            if text:
                lines.append(
                    tag(
                        "button",
                        text,
                        class_=f"beat {('shown' if beat else '')}",
                        data_send=sent("step", to=step),
                        tabindex=-1,
                    )
                )
    empty = box("quiet", _("Each move is told here. Click one to see the board as it was."))
    title = box("row", tag("h4", _("What happened"), class_="grow"), *_stepping(seen, steps))
    log = box("log", box("", *lines or [empty]), role="log")
    return box("story stack", _destiny(seen), box("log-panel panel stack", title, log), seen.aside)


def last_step(match: Match, moment: int) -> Step | None:
    """The end of the move that led to this moment."""
    moments = history(match)
    return (
        (moment, len(steps_of(sight_of(moments[moment], None))) - 1)
        if moment < len(moments)
        else None
    )


def _destiny(seen: Perspective) -> Markup | None:
    rulebook, destiny = setup_of(seen.match).rulebook, seen.match.destiny
    if seen.is_compact:
        return None
    rules = " + ".join(part.name for part in (rulebook.variant, *rulebook.house_rules))
    merged = turn_state_of(seen.match).program.rule_set
    terrains = [
        box("terrain", tag("b", rulebook.board.terrain_name(name), ": "), text)
        for name in dict.fromkeys(rulebook.board.terrain.values())
        if (text := terrain_text(name, merged))
    ]
    if len({str(terrain).partition(": ")[2] for terrain in terrains}) == 1 < len(terrains):
        terrains = [
            box("terrain", terrain_text(next(iter(rulebook.board.terrain.values())), merged))
        ]
    if destiny is None:
        return box("destiny panel", tag("h4", rules), *terrains)
    title = tag("h4", " · ".join(dict.fromkeys([destiny.name, seen.sight.scene.destiny_cell])))
    text, ground = destiny_text(rulebook, destiny), f"background: {ground_of(destiny)}"
    return box("destiny panel", box("quiet", rules), title, text, *terrains, style=ground)


def _lines(moment: Match, viewer: str | None) -> list[Markup]:
    written, reader = _written.setdefault(moment, {}), (current_language(), viewer)
    if reader not in written:
        written[reader] = [_told(step) for step in steps_of(sight_of(moment, viewer))]
    return written[reader]


def _told(step: AnimationStep, *, in_full: bool = False) -> Markup:
    parts: list[Markup] = []
    for event, following in zip_longest(step.events, step.events[1:]):
        # A run of events with one reason gives it once.
        is_last_of_its_rule = event.duel or not following or following.reason != event.reason
        parts += _event(event, in_full, bool(is_last_of_its_rule))
    return joined(parts)


def _event(event: Event, in_full: bool, gives_reason: bool) -> Iterator[Markup]:
    # What the variant's own rules do on every turn would drown the rest.
    is_routine = event.rule is not None and event.rule.origin.layer.kind == "variant"
    if event.kind == "face" and event.rule and event.rule.mode == "owner" and not in_full:
        return
    mark = token(event.player) if event.player and event.kind in _HEADLINES else None
    mark = small_die(event.faces, event.amount) if event.faces else mark
    kind = "destiny-told" if event.kind == "destiny" else event.kind
    yield tag("span", mark, event, class_=f"event {kind}")
    if event.duel and event.duel.has_sums:
        yield tag("span", event.duel.sums, class_="why")
    if event.reason and gives_reason and (in_full or not is_routine or event.kind == "protect"):
        yield tag("span", event.reason, class_="why")


def _stepping(seen: Perspective, steps: list[Step]) -> Iterator[Markup]:
    now = seen.viewing.step if seen.beat and seen.viewing.step else steps[-1]
    moments = history(seen.match)
    turn_ends = [
        step
        for step, after in zip(steps, [*steps[1:], None], strict=True)
        if after is None
        or (after[1] == 0 and moments[after[0]].moves[-1].verb in ("play", "remove"))
    ]
    targets = {
        _("Back a turn"): max((step for step in turn_ends if step < now), default=None),
        _("Back a wave"): max((step for step in steps if step < now), default=None),
        _("On a wave"): min((step for step in steps if step > now), default=None),
        _("On a turn"): min((step for step in turn_ends if step > now), default=None),
    }
    for (label, step), path in zip(targets.items(), _STEP_ICONS, strict=True):
        yield button(
            icon(path),
            sent("step", to=step),
            "small",
            enabled=step is not None,
            title=label,
            aria_label=label,
            data_repeats="",
        )
