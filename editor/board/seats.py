"""The seats with their scores, and what the whole table shares: the order, the pile and the dice."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from ...content.models import color_name
from ...drawing.cards import standalone, token
from ...drawing.marks import draw_face_down, small_die
from ...drawing.markup import tag
from ...engine.animation_steps import steps_of
from ...engine.events import Event
from ...engine.match import history, setup_of, sight_of, turn_state_of
from ...engine.views import Scene
from ...i18n import _, ngettext
from ...language.words.word import Trait
from ..ui.html import badge, box, quiet
from .perspective import Perspective

_MOST_DICE_SHOWN = 8


def player_name(color: str) -> str:
    return color_name(color).capitalize()


def seats_panel(seen: Perspective) -> Markup:
    match, scene = (
        seen.beat.sight.match if seen.beat else seen.match,
        (seen.beat or seen.sight).scene,
    )
    shows_score, rules = (
        seen.shows_score or seen.match.finished,
        turn_state_of(match).program.rule_set,
    )
    question = turn_state_of(match).question
    is_choosing = bool(question and question.is_about_players and seen.may_move)
    choices = {move.subject: move for move in match.legal_moves} if is_choosing else {}
    seats = []
    for color, hand in match.hands.items():
        held = ngettext("{count} card", "{count} cards", len(hand))
        details = [seen.seat_names.get(color), held.replace(" ", "\N{NO-BREAK SPACE}")]
        counters = (
            badge(f"{counter.label} {scene.counters.get(counter.name, {}).get(color, 0)}")
            for counter in rules.counters
            if counter.holders == "players"
        )
        marks = list(counters)
        if color in scene.skipped:
            marks.append(badge(_("Misses a turn"), "warning"))
        seats.append(
            tag(
                "button" if color in choices else "div",
                token(color),
                box(
                    "grow",
                    tag("b", player_name(color)),
                    quiet(" · ".join(filter(None, details))),
                    box("marks", *marks) if marks else None,
                ),
                tag("span", scene.scores[color], class_="score") if shows_score else None,
                class_="seat panel to-move" if color == match.to_move else "seat panel",
                data_color=color,
                data_move=choices.get(color),
            )
        )
    for team in (
        [match.players[seat - 1] for seat in team] for team in setup_of(match).rulebook.teams
    ):
        total = tag("span", sum(scene.scores[color] for color in team), class_="score")
        seats.append(
            box(
                "seat team panel",
                *map(token, team),
                box("grow", _("Team")),
                total if shows_score else None,
            )
        )
    shared: list[Markup] = [
        badge(f"{counter.label} {scene.counters.get(counter.name, {}).get('match', 0)}")
        for counter in rules.counters
        if counter.holders == "match"
    ]
    shared += _shared(seen, scene, rules.traits)
    return box(
        "seats choosing" if choices else "seats",
        *seats,
        box("shared row", *shared) if shared else None,
    )


def _events_by_move(seen: Perspective) -> list[Sequence[Event]]:
    """Up to the step that is being looked at."""
    if not (seen.beat and seen.viewing.step):
        return [sight_of(moment, seen.viewer).events for moment in history(seen.match)]
    steps = steps_of(seen.beat.sight)[: seen.viewing.step[1] + 1]
    moments = history(seen.beat.sight.match)[:-1]
    earlier = [sight_of(moment, seen.viewer).events for moment in moments]
    return [*earlier, [event for step in steps for event in step.events]]


def _shared(seen: Perspective, scene: Scene, traits: Trait) -> Iterator[Markup]:
    if Trait.ORDERS in traits:
        orders = {_("This round"): scene.this_round} | (
            {_("Next"): scene.next_round} if scene.next_round != scene.this_round else {}
        )
        for label, order in orders.items():
            tokens = (
                tag(
                    "span",
                    token(color),
                    class_="passed" if color in scene.skipped else "",
                    title=player_name(color),
                )
                for color in order
            )
            yield box("order", quiet(label), *tokens, data_order=" ".join(order))
    if Trait.PILE in traits:
        back = standalone(draw_face_down(None), _("Pile"))
        yield box("pile", back, quiet(_("Pile")), tag("b", scene.pile_size))
    if Trait.DICE in traits:
        rolls = (
            [event for event in events if event.faces] for events in reversed(_events_by_move(seen))
        )
        last = next(filter(None, rolls), [])[-_MOST_DICE_SHOWN:]
        rules = turn_state_of(seen.match).program.rules
        if not any(rule.rolls_openly for rule in rules):
            return
        yield box(
            "rolls",
            quiet(_("Last rolls") if last else _("No roll yet")),
            *(small_die(event.faces, event.amount) for event in last),
        )
