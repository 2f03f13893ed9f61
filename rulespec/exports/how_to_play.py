"""The one rulebook of a game: for the lobby, the table's Rules, the PDF and Tabletop Simulator."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .. import grid
from ..content.models import COLORS, color_name
from ..content.setup.plain_rules import is_plain_capture, is_plain_turning, turns_to_owner
from ..content.setup.rulebook import points_by_seat
from ..content.setup.texts import card_text
from ..drawing.icons import credit
from ..i18n import _, all_of, ngettext, one_of
from ..language.ruleset import Rule
from ..language.sentences import describe_rule
from .equipment import equipment_notes
from .example_capture import Example, example_capture
from .kit import Kit
from .rulings import ability_rulings, rulings


@dataclass(frozen=True)
class HowToPlay:
    title: str
    sections: dict[str, list[str]]
    introduction: str = ""
    example: Example | None = None
    example_follows: str = ""  # the title of that section
    credits: str = ""


def how_to_play(kit: Kit, seated: Sequence[str] = ()) -> HowToPlay:
    """For paper or, with the colours that are `seated`, for a screen that deals and counts by itself."""
    rulebook = kit.rulebook
    players = tuple(seated) or COLORS[: min(rulebook.player_counts, default=2)]
    return HowToPlay(
        title_of(kit),
        rule_sections(kit, seated),
        card_text(rulebook.variant, kit.rule_sets[0]) if rulebook.variant.text else "",
        example_capture(rulebook, players, on_paper=not seated),
        _("A turn"),
        " ".join(filter(None, [kit.deck.style.credits, "" if seated else credit()])),
    )


def title_of(kit: Kit) -> str:
    return " + ".join(part.name for part in (kit.rulebook.variant, *kit.rulebook.house_rules))


def rule_sections(kit: Kit, seated: Sequence[str] = ()) -> dict[str, list[str]]:
    sections = {
        _("How to win"): list(_goal(kit)),
        _("Set-up"): list(_seating(kit, seated) if seated else _set_up(kit)),
        _("Teams"): list(_teams(kit, seated)),
        _("A turn"): list(_turn(kit, is_on_paper=not seated)),
        _("Special rules"): [*_special_rules(kit, bool(seated)), *rulings(kit)],
        _("Terrains"): [
            f"{kit.rulebook.board.terrain_name(name)}: {text or _('No rule of this variant reads it.')}"
            for name, text in kit.terrain_texts.items()
        ],
        _("Abilities"): list(ability_rulings(kit, is_on_paper=not seated)),
        _("Pins, markers and dice"): [] if seated else list(equipment_notes(kit)),
        _("The end"): [] if seated else list(_ending(kit)),
    }
    return {title: lines for title, lines in sections.items() if lines}


def _goal(kit: Kit) -> Iterator[str]:
    yield _(
        "Take turns to play cards on the board, and capture those of the others. The match ends when the board is full or the hands are empty."
    )
    is_scored = any(rule.kind == "score" for rule in kit.rules) or kit.does("award")
    worth = (
        _("Each card of yours on the board is worth 1 point, unless a rule says otherwise.")
        if is_scored
        else _("Each card of yours on the board is worth 1 point.")
    )
    is_lowest = kit.rule_sets[0].of_kind("lowest wins")
    yield f"{worth} {_('The lowest score wins.') if is_lowest else _('The highest score wins.')}"


def _seating(kit: Kit, seated: Sequence[str]) -> Iterator[str]:
    names = [color_name(color).capitalize() for color in seated]
    yield _(
        "Turns go in this order: {order}. A round is one turn for each player.",
        order=", ".join(names),
    )
    for name, points in zip(names, kit.rulebook.head_start.get(len(seated), ()), strict=False):
        if points:
            yield ngettext(
                "{player} starts with {count} point.",
                "{player} starts with {count} points.",
                points,
                player=name,
            )
    yield from _destiny(kit)


def _set_up(kit: Kit) -> Iterator[str]:
    rulebook = kit.rulebook
    yield _(
        "Each player picks a colour: {colors}. Lay the board where all can see its green arrow. A cell is named by its column and row, such as B2.",
        colors=one_of(map(color_name, COLORS)),
    )
    hands = (
        _("{cards} with {players} players", cards=rulebook.hand_sizes[count], players=count)
        for count in kit.player_counts or rulebook.player_counts
    )
    dealt = _("Shuffle the cards and deal each player a hand: {hands}.", hands=all_of(hands))
    if kit.destinies:
        dealt = f"{_('Set the destiny cards aside.')} {dealt}"
    is_open = kit.rule_sets[0].of_kind("open hands")
    yield dealt if is_open else f"{dealt} {_('Keep it hidden from the others.')}"
    yield _(
        "The youngest has seat 1 and starts. Turns go clockwise, to seat 2 and on. A round is one turn for each player."
    )
    for count, points in rulebook.head_start.items():
        if any(points):
            yield _(
                "Head start with {players} players: {points}.",
                players=count,
                points=points_by_seat(points),
            )
    yield from _destiny(kit)
    if rulebook.board.blocked:
        yield _("No card can be played on a crossed cell.")


def _destiny(kit: Kit) -> Iterator[str]:
    if kit.is_drafted:
        yield _(
            "Shuffle the destiny cards, and reveal one more than there are players. In turn order, each player removes one. The last lies on the cell that it names, where no card can be played, and its text is a rule of this match."
        )
    elif kit.destinies:
        yield _(
            "The destiny {name} lies on {cell}, where no card can be played.",
            name=kit.destinies[0].name,
            cell=grid.cell_name(kit.destinies[0].cell),
        )


def _teams(kit: Kit, seated: Sequence[str]) -> Iterator[str]:
    teams = [team for team in kit.rulebook.teams if len(team) > 1]
    for team in teams:
        if seated:
            names = (color_name(seated[seat - 1]).capitalize() for seat in team)
            yield _("{names} are partners.", names=all_of(names))
        else:
            yield _("Seats {seats} are partners.", seats=all_of(map(str, team)))
    if teams:
        yield _(
            "Partners never attack each other's cards. Each plays and captures in their own colour. They add their scores, and win together."
        )


def _turn(kit: Kit, *, is_on_paper: bool) -> Iterator[str]:
    rules = kit.rule_sets[0]
    is_turned = turns_to_owner(rules)
    if is_turned:
        yield _(
            "A card has four numbers, one for each player's colour. It belongs to the player whose colour points to the green arrow, toward the top of the board."
        )
        yield _(
            "Put one card from your hand on any free cell, turned so that your colour points to the arrow."
        )
    elif is_on_paper:
        yield _(
            "Put one card from your hand on any free cell, with its name upright toward the arrow, and put a pin of your colour on it."
        )
    else:
        yield _("Put one card from your hand on any free cell. It shows your colour.")
    yield _(
        "It attacks each enemy card that touches one of its sides. In each duel, compare the two numbers that touch: yours is the attack, and the other is the defense."
    )
    if not any(map(is_plain_capture, rules.rules)):
        yield _("The special rules below say when you capture.")
    elif any(rule.kind == "capture" and not is_plain_capture(rule) for rule in kit.rules):
        yield _(
            "If yours is higher, you capture that card. If it is equal or lower nothing happens, unless a rule says so."
        )
    else:
        yield _(
            "If yours is higher, you capture that card. If it is equal or lower, nothing happens."
        )
    if is_turned:
        yield _(
            "A captured card stays on its cell, and turns so that your colour points to the arrow. It is now yours, and shows other numbers to its neighbours."
        )
    elif is_on_paper:
        yield _("A captured card stays as it lies, and takes your pin in place of the other.")
    else:
        yield _("A captured card stays as it lies, and is now yours.")
    yield _("Only the card just played attacks, unless a rule says otherwise.")


def _special_rules(kit: Kit, is_seated: bool) -> Iterator[str]:
    rules = kit.rule_sets[0]
    # A house rule's own text was written to be read, so it stands in for its sentences.
    worded = {rule.id: rule for rule in kit.rulebook.house_rules if rule.text}

    def is_told_elsewhere(rule: Rule) -> bool:
        return (
            bool(rule.card)
            or is_plain_capture(rule)
            or is_plain_turning(rule)
            or rule.kind == "lowest wins"
            or rule in kit.idle_rules
            or describe_rule(rule, rules) in " ".join(kit.terrain_texts.values())
            or (rule.origin.layer.kind == "house rule" and rule.origin.layer.id in worded)
        )

    yield from (describe_rule(rule, rules) for rule in rules.rules if not is_told_elsewhere(rule))
    yield from (f"{rule.name}: {card_text(rule, rules)}" for rule in worded.values())
    if not kit.is_drafted:
        yield from (f"{one.name}: {kit.text_of(one)}" for one in kit.destinies if one.rules.text)
    if any(one.rules.text for one in kit.destinies) and not is_seated:
        yield _("Where the destiny and these rules disagree, follow the destiny.")


def _ending(kit: Kit) -> Iterator[str]:
    yield _("Count the points. The scoreboard can keep them as you go.")
    if len(kit.laps) > 1:
        yield _("Each player has a second marker on the scoreboard's last row. Add the two.")
    yield _("After a tie, play a rematch with other cards, or share the win.")
    playoff = kit.rulebook.playoff
    if playoff and not kit.rulebook.teams:
        for count, cards in playoff.hand_sizes.items():
            if count * cards > len(kit.deck.pile) or count > max(
                kit.rulebook.player_counts, default=count
            ):
                continue
            area = (
                _("the playoff's own board")
                if kit.playoff_board
                else grid.range_name(playoff.board.area)
            )
            told = _(
                "Or, with {players} tied, a playoff on {area} with no destiny, and {cards} cards each.",
                players=count,
                area=area,
                cards=cards,
            )
            points = playoff.head_start.get(count, ())
            yield (
                f"{told} {_('Head start: {points}.', points=points_by_seat(points))}"
                if any(points)
                else told
            )
