"""The log of a match: what happened and why, and the way to step through it."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from weakref import WeakKeyDictionary

from markupsafe import Markup

from ...content.setup.texts import terrain_text
from ...drawing.cards import token
from ...drawing.destinies import ground_of
from ...drawing.marks import small_die
from ...drawing.markup import joined, tag
from ...engine.animation_steps import AnimationStep, steps_of
from ...engine.events import Event, rule_holder, rule_source
from ...engine.match import Match, history, setup_of, sight_of, turn_state_of
from ...engine.views import Scene
from ...i18n import _, current_language
from ...language.ruleset import Rule
from ..ui.html import box, button, icon, sent
from .board_view import destiny_text
from .explaining import (
    in_its_words,
    is_routine,
    lasting_changes,
    rules_behind,
    rules_in_sums,
    silence_of,
)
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
            text = joined([line, _code(beat)]) if beat and not seen.is_guest else line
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
    panel = box("log-panel panel stack", title, log)
    return box("story stack", destiny_panel(seen, "destiny"), panel, seen.aside)


def last_turns(match: Match, count: int) -> list[Match]:
    """Their moments. A turn begins when a card is played, or a destiny removed."""
    moments = history(match)[1:]
    starts = [at for at, one in enumerate(moments) if one.moves[-1].verb in ("play", "remove")]
    return moments[min(starts[-count:], default=0) :]


def last_round_told(seen: Perspective) -> Markup:
    """Bots answer at once, so the viewer's own turn is told too."""
    moments = last_turns(seen.match, len(seen.match.players))
    return joined(line for moment in moments for line in _lines(moment, seen.viewer))


def last_step(match: Match, moment: int) -> Step | None:
    """The end of the move that led to this moment."""
    moments = history(match)
    return (
        (moment, len(steps_of(sight_of(moments[moment], None))) - 1)
        if moment < len(moments)
        else None
    )


def destiny_panel(seen: Perspective, classes: str) -> Markup | None:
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
        return box(f"{classes} panel", tag("h4", rules), *terrains)
    title = tag("h4", " · ".join(dict.fromkeys([destiny.name, seen.sight.scene.destiny_cell])))
    text, ground = destiny_text(rulebook, destiny), f"background: {ground_of(destiny)}"
    return box(f"{classes} panel", box("quiet", rules), title, text, *terrains, style=ground)


def _lines(moment: Match, viewer: str | None) -> list[Markup]:
    written, reader = _written.setdefault(moment, {}), (current_language(), viewer)
    if reader not in written:
        steps = steps_of(sight_of(moment, viewer))
        befores: list[Scene | None] = []
        if turn_state_of(moment).program.rule_set.of_kind("silence", "score") and moment.previous:
            befores = [sight_of(moment.previous, viewer).scene, *(s.scene for s in steps[:-1])]
        written[reader] = [_told(step, before) for step, before in zip_longest(steps, befores)]
    return written[reader]


def _told(step: AnimationStep, before: Scene | None) -> Markup:
    """`before` is the board as the step found it, where rules may silence a card or change its worth."""
    match, said = step.sight.match, set[str]()

    def whys(texts: Iterable[str]) -> Iterator[Markup]:
        """A step gives each reason once."""
        for text in texts:
            if text not in said:
                said.add(text)
                yield tag("span", text, class_="why")

    parts: list[Markup] = []
    for event in step.events:
        if event.kind == "face" and is_routine(event):
            continue
        parts += _event(event)
        for cell in (event.cell, event.other) if event.duel else ():
            if before and (laid := before.board.get(cell)) and laid.silenced_by:
                parts += whys([silence_of(cell, laid)])
        parts += whys(in_its_words(match, rule) for rule in rules_behind(match, event))
    for text, causes in lasting_changes(before, step.scene) if before else ():
        parts.append(tag("span", text, class_="event"))
        parts += whys(in_its_words(match, cause.rule) for cause in causes)
    return joined(parts)


def _event(event: Event) -> Iterator[Markup]:
    mark = token(event.player) if event.player and event.kind in _HEADLINES else None
    mark = small_die(event.faces, event.amount) if event.faces else mark
    kind = "destiny-told" if event.kind == "destiny" else event.kind
    yield tag("span", mark, event, class_=f"event {kind}")
    if event.duel and event.duel.has_sums:
        yield tag("span", event.duel.told(rule_holder), class_="why sums")


def _code(step: AnimationStep) -> Markup:
    """For the designer who has clicked a line: the rules behind it, as they are written."""
    rules: list[Rule | None] = []
    for event in step.events:
        rules += [event.rule, *rules_in_sums(event), *rules_behind(step.sight.match, event)]
    lines = dict.fromkeys((rule_source(rule), rule.origin.spelt) for rule in rules if rule)
    return joined(tag("span", f"{at}: ", tag("code", code), class_="why") for at, code in lines)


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
