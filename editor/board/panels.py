"""What stands beside the board: the seats, what to do next, and the hands."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from ...content.models import Card
from ...content.setup.plain_rules import turns_to_owner
from ...drawing.cards import draw_card, standalone, token
from ...drawing.marks import draw_face_down
from ...drawing.markup import joined, tag
from ...engine.events import rule_holder
from ...engine.match import sight_of, turn_state_of
from ...engine.moves import Move
from ...engine.narrator import Question
from ...engine.views import FACE_DOWN
from ...i18n import _, all_of
from ...language.sentences import describe_rule
from ...language.sentences.actions import describe_choice
from ...language.words.actions import ACTIONS
from ...tables.table import Table
from ..ui.html import box, button, notice, quiet, sent
from .log import last_turns
from .perspective import Perspective
from .seats import player_name, seats_panel

_ROOMY_HAND, _TWO_ROWS_ON_A_PHONE = 16, 12


def side(seen: Perspective) -> Markup:
    told = "" if seen.viewing.beside else seen.viewing.notice
    question = turn_state_of(seen.match).question
    is_discarding = question is not None and question.kind == "discard"
    again = _("Tap again to discard it.") if is_discarding else _("Tap again to play.")
    preview = tag("span", class_="preview-words quiet", data_keep="", data_again=again)
    return box(
        "side stack",
        seats_panel(seen),
        box(
            "prompt",
            box("turn", *_prompt(seen)),
            _last_move(seen),
            _destiny_button(seen),
            box("hints", preview, _advice(seen)),
            aria_live="polite",
        ),
        notice(told, seen.viewing.tone) if told else box("", hidden=True),
        box("held stack", *_answers(seen), *_hands(seen)),
    )


def _last_move(seen: Perspective) -> Markup | None:
    """In one line, for a screen that has no room for the log."""
    events = [
        e for moment in last_turns(seen.match, 1) for e in sight_of(moment, seen.viewer).events
    ]
    if seen.is_compact or not events:
        return None
    won = dict.fromkeys(event.other or event.cell for event in events if event.kind == "capture")
    told = _("{move} and captures {cells}", move=events[0], cells=all_of(won)) if won else events[0]
    # What a rule did besides, such as taking a card off the board, is the surprise.
    others = [event for event in events[1:] if event.kind in ACTIONS and event.kind != "capture"]
    told = "; ".join(map(str, [told, *others[:1]]))
    return tag("button", tag("span", told), class_="last-move", data_opens="last-move")


def _destiny_button(seen: Perspective) -> Markup | None:
    if seen.is_compact or not (destiny := seen.match.destiny):
        return None
    name = tag("span", destiny.name)
    return tag(
        "button", quiet(_("Destiny")), name, class_="button to-destiny", data_opens="destiny"
    )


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
        text = (
            _("{player} must choose", player=player)
            if question
            else _("{player} to move", player=player)
        )
    elif match.offer:
        text = _("{player}, remove one destiny", player=player)
    elif question:
        text = f"{player}, {_asked(question)}"
    else:
        text = _("Your turn, {player}", player=player)
    yield tag("h3", text, class_="yours" if seen.may_move else None)
    if not (match.offer or seen.cell_command or (match.finished and not seen.beat)):
        number = (seen.beat or seen.sight).scene.round
        yield tag("span", _("Round {number}", number=number), class_="badge round")


def _asked(question: Question) -> str:
    if question.kind == "face":
        return _("choose how {cell} is turned", cell=question.cell)
    if question.kind == "may":
        return _("do you want to?")
    if question.kind == "discard":
        return _("choose a card to discard")
    if question.is_about_players:
        return _("choose a player")
    if question.kind == "choose second":
        return _("choose the other cell for {cell}", cell=question.cell)
    return _("choose one of the marked cells")


def _advice(seen: Perspective) -> Markup | None:
    turn, rule = turn_state_of(seen.match), seen.sight.asking_rule
    card = next(
        (
            card
            for card in seen.match.hands.get(seen.viewer or "", ())
            if card.id == seen.viewing.card
        ),
        None,
    )
    if (question := turn.question) and not seen.beat:
        rules, is_asked = turn.program.rule_set, seen.viewer == question.player
        what = (
            describe_choice(question.rule, question.action, rules)
            if question.action
            else describe_rule(question.rule, rules)
        )
        advice = _(
            "Asked by {source}: {what}",
            source=rule_holder(rule),
            what=what if rule or is_asked else "?",
        )
        if rule and rule.origin.layer.kind == "variant":  # a guest has never heard its name
            advice = what
    elif not seen.may_move:
        return None
    elif seen.match.offer:
        advice = _("The one that is left rules the match.")
    else:
        advice = (card and seen.ability_of(card)) or _("Pick a card, then a cell.")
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
    elif question.is_about_players:
        players = (
            tag(
                "button",
                token(move.subject),
                player_name(move.subject),
                class_="button",
                data_move=move,
            )
            for move in match.legal_moves
        )
        yield box("row player-choice", *players)
    elif question.kind == "face":
        laid = seen.sight.scene.board[question.cell]
        turnings = (
            tag(
                "button",
                standalone(
                    draw_face_down(move.subject)
                    if laid.card is FACE_DOWN
                    else draw_card(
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
    # A guest who is looking back must not miss the end.
    if match.finished and (seen.is_guest or not seen.beat):
        yield box(
            "ending panel stack",
            box("row", *map(token, match.winners), tag("h2", match.events[-1])),
            *(quiet(event) for event in match.events if event.kind == "tie break"),
            seen.ending,
        )
        return
    if seen.reveals_hands and seen.beat:
        for color, held in seen.beat.sight.match.hands.items():
            drawings = (box("", drawn) for _card, drawn in _drawn(seen, color, held))
            yield box(
                "stack",
                quiet(seen.seat_names.get(color) or player_name(color)),
                box("hand small", *drawings),
                data_hand_of=color,
            )
        return
    if seen.curtain:
        yield seen.curtain
    hands = {color: hand for color, hand in match.view(seen.viewer).hands.items() if hand}
    if seen.viewer in hands:
        count = len(hands[seen.viewer])
        size = "long many" if count > _ROOMY_HAND else "long" * (count > _TWO_ROWS_ON_A_PHONE)
        cards = _drawn(seen, seen.viewer, hands[seen.viewer])
        question = turn_state_of(match).question
        if seen.may_move and question and question.kind == "discard":
            yield box(
                f"hand {size}",
                *(
                    tag("button", drawn, data_move=Move("discard", card.id))
                    for card, drawn in cards
                ),
            )
        elif seen.may_move and not match.offer and not question:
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
    is_turned = turns_to_owner(turn_state_of(seen.match).program.rule_set)
    for card in hand:
        facing = color if is_turned else card.colors[0]
        turn = card.colors.index(facing)
        numbers = " ".join(map(str, (*card.values[turn:], *card.values[:turn])))
        drawing = draw_card(card, facing, color, picture=seen.picture_of(card))
        yield (
            card,
            standalone(
                drawing,
                f"{card.name}: {numbers}\n{seen.ability_of(card)}".strip(),
                data_peek=card.id,
            ),
        )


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
