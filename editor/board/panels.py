"""What stands beside the board: the seats, what to do next, and the hands."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from ...content.models import Card, color_name
from ...drawing.cards import draw_card, standalone, token
from ...drawing.markup import joined, tag
from ...engine.match import Match, setup_of, turn_state_of
from ...engine.narrator import Question
from ...i18n import _, ngettext
from ...language.sentences import describe_rule
from ...tables.table import Table
from ..ui.html import box, button, notice, quiet, sent
from .perspective import Perspective

_ROOMY_HAND = 16


def player_name(color: str) -> str:
    return color_name(color).capitalize()


def side(seen: Perspective) -> Markup:
    told = seen.viewing.notice
    return box(
        "side stack",
        _seats(seen),
        box(
            "prompt",
            *_prompt(seen),
            tag("span", class_="preview-words quiet", data_keep=""),
            _advice(seen),
            aria_live="polite",
        ),
        notice(told, seen.viewing.tone) if told else box("", hidden=True),
        box("stack", *_answers(seen), *_hands(seen)),
        box("controls row", seen.controls),
    )


def _seats(seen: Perspective) -> Markup:
    match, beat = seen.match, seen.beat
    scores, rulebook = beat.scene.scores if beat else match.scores, setup_of(match).rulebook
    shows_score = seen.shows_score or match.finished
    seats = []
    for color, hand in match.hands.items():
        details = [seen.seat_names.get(color), ngettext("{count} card", "{count} cards", len(hand))]
        seats.append(
            box(
                f"seat panel {'to-move' * (color == match.to_move)}",
                token(color),
                box("grow", tag("b", player_name(color)), quiet(" · ".join(filter(None, details)))),
                tag("span", scores[color], class_="score") if shows_score else None,
                data_color=color,
            )
        )
    for team in ([match.players[seat - 1] for seat in team] for team in rulebook.teams):
        total = tag("span", sum(scores[color] for color in team), class_="score")
        label = box("grow", _("Team"))
        seats.append(
            box("seat team panel", *map(token, team), label, total if shows_score else None)
        )
    return box("seats", *seats)


def _prompt(seen: Perspective) -> Iterator[Markup]:
    match, player = seen.match, player_name(seen.match.to_move or "blue")
    question = turn_state_of(match).question
    if seen.beat:
        text = _("Looking back")
    elif seen.cell_command:
        text = _("Click a cell to lay the card there, or to take one off")
    elif match.finished:
        text = _("The match is over")
    elif not seen.may_move:
        text = _("{player} to move", player=player)
    elif match.offer:
        text = _("{player}, remove one destiny", player=player)
    else:
        text = (
            f"{player}, {_asked(question)}"
            if question
            else _("{player}, play a card", player=player)
        )
    yield tag("h3", text)


def _asked(question: Question) -> str:
    if question.kind == "face":
        return _("choose how {cell} is turned", cell=question.cell)
    if question.kind == "may":
        return _("do you want to?")
    if question.kind == "choose second":
        return _("choose the other cell for {cell}", cell=question.cell)
    return _("choose one of the marked cells")


def _advice(seen: Perspective) -> Markup | None:
    if not seen.may_move:
        return None
    stage = turn_state_of(seen.match)
    if stage.question:
        advice = describe_rule(stage.question.rule, stage.program.rule_set)
    elif seen.match.offer:
        advice = _("The one that is left rules the match.")
    else:
        advice = _("Pick a card, then a cell.")
    return tag("span", advice, class_="advice quiet")


def _answers(seen: Perspective) -> Iterator[Markup]:
    match, question = seen.match, turn_state_of(seen.match).question
    if not question or not seen.may_move:
        return
    if question.kind == "may":
        answers = {"yes": _("Yes"), "no": _("No")}
        yield box(
            "row",
            *(
                tag("button", text, class_="button primary", data_move=move)
                for move, text in answers.items()
            ),
        )
    elif question.kind == "face":
        laid = match.board[question.cell]
        turnings = (
            tag(
                "button",
                standalone(
                    draw_card(
                        laid.card, move.subject, laid.owner, picture=seen.picture_of(laid.card)
                    ),
                    _("{color} to the arrow", color=player_name(move.subject)),
                ),
                data_move=move,
            )
            for move in match.legal_moves
        )
        yield box("hand panel", *turnings)


def _hands(seen: Perspective) -> Iterator[Markup]:
    match = seen.match
    if match.finished and not seen.beat:
        yield box(
            "ending panel stack",
            box("row", *map(token, match.winners)),
            tag("h2", match.events[-1]),
            seen.ending,
        )
        return
    if seen.curtain:
        yield seen.curtain
    hands = {color: hand for color, hand in match.view(seen.viewer).hands.items() if hand}
    if seen.viewer in hands:
        size = "many" * (len(hands[seen.viewer]) > _ROOMY_HAND)
        cards = _drawn(seen, seen.viewer, hands[seen.viewer])
        if seen.may_move and not match.offer and not turn_state_of(match).question:
            yield box(
                f"hand {size}", *(tag("button", drawn, data_hand=card.id) for card, drawn in cards)
            )
        else:
            yield box(f"hand waiting {size}", *(box("", drawn) for _card, drawn in cards))
    for color, hand in hands.items():
        if color != seen.viewer:
            yield box("hand small", *(box("", drawn) for _card, drawn in _drawn(seen, color, hand)))


def _drawn(seen: Perspective, color: str, hand: Sequence[Card]) -> Iterator[tuple[Card, Markup]]:
    """Each card as it would lie on the board."""
    for card in hand:
        facing = color if _turns_to_owner(seen.match) else card.colors[0]
        turn = card.colors.index(facing)
        numbers = " ".join(map(str, (*card.values[turn:], *card.values[:turn])))
        drawing = draw_card(card, facing, color, picture=seen.picture_of(card))
        yield card, standalone(drawing, f"{card.name}: {numbers}")


def _turns_to_owner(match: Match) -> bool:
    rules = turn_state_of(match).program.rule_set.of_kind("face")
    return any(rule.mode == "owner" and rule.condition is None for rule in rules)


def ways_on(table: Table, *, may_choose: bool = True) -> Markup:
    """What may follow a finished match."""
    parts = [tag("p", _("The win is shared."))] if table.is_win_shared else []
    if not may_choose:
        return (
            tag("p", _("The tied players choose how to settle it."))
            if table.is_tie_open
            else joined(parts)
        )
    if table.is_tie_open:
        ways = {
            "playoff": table.playoff and _("Playoff"),
            "rematch": table.rematch and _("Rematch"),
            "share": _("Share the win"),
        }
        buttons = (
            button(text, sent("settle", way=way), "primary") for way, text in ways.items() if text
        )
        return box("row", *buttons)
    return joined([*parts, button(_("Play again"), sent("deal"), "primary")])
