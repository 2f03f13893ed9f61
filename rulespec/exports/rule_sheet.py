"""A variant's rules in words, for the printed sheet and for Tabletop Simulator's note."""

from collections.abc import Iterator

from .. import grid
from ..content.setup.rulebook import points_by_seat
from ..content.setup.texts import card_text
from ..drawing.icons import credit
from ..i18n import _, all_of
from ..language.sentences import describe_rule
from .equipment import equipment_notes, rulings
from .kit import Kit


def rule_sections(kit: Kit) -> dict[str, list[str]]:
    rules = kit.rule_sets[0]
    # A house rule's own text was written to be read, so it stands in for its sentences.
    worded = {
        rule.id: f"{rule.name}: {card_text(rule, rules)}"
        for rule in kit.rulebook.house_rules
        if rule.text
    }
    told = [
        describe_rule(rule, rules)
        for rule in rules.rules
        if not rule.card
        and rule not in kit.idle_rules
        and describe_rule(rule, rules) not in " ".join(kit.terrain_texts.values())
        and (rule.origin.layer.kind != "house rule" or rule.origin.layer.id not in worded)
    ]
    sections = {
        _("Set-up"): [*_set_up(kit), *equipment_notes(kit)],
        _("A turn"): [
            _("Put one card from your hand on a free cell."),
            _(
                "It duels each adjacent enemy card: its touching number attacks, and the other defends."
            ),
            _("A captured card becomes yours."),
        ],
        _("Rules"): [*told, *worded.values(), *rulings(kit)],
        _("Terrains"): [
            f"{kit.rulebook.board.terrain_name(name)}: {text or _('No rule of this variant reads it.')}"
            for name, text in kit.terrain_texts.items()
        ],
        _("Abilities"): _abilities() if any(rule.card for rule in rules.rules) else [],
        _("The end"): list(_ending(kit)),
        _("Pictures"): [credit()],
    }
    if any(rule.kind == "fight" for rule in kit.rules):
        sections[_("A turn")].append(
            _(
                "In a diagonal duel, each card uses the higher of the two sides that meet at that corner."
            )
        )
    if kit.destinies:
        sections[_("Rules")].append(_("The destiny card adds the rules that it shows."))
    return {title: lines for title, lines in sections.items() if lines}


def _abilities() -> list[str]:
    return [
        _(
            "A card's text applies while it is on the board. In it, “you” is the card's present owner."
        ),
        _(
            "Where several act at once, follow the order of the cards on the printed sheets. Copies of one card go from the top left, row by row."
        ),
    ]


def title_of(kit: Kit) -> str:
    return " + ".join(part.name for part in (kit.rulebook.variant, *kit.rulebook.house_rules))


def _set_up(kit: Kit) -> Iterator[str]:
    rulebook = kit.rulebook
    yield _("Each player picks a colour. The youngest starts.")
    hands = (
        _("{cards} with {players} players", cards=rulebook.hand_sizes[count], players=count)
        for count in kit.player_counts or rulebook.player_counts
    )
    yield _("Cards in each hand: {hands}.", hands=all_of(hands))
    for team in rulebook.teams:
        yield _("Seats {seats} are partners, and add their scores.", seats=all_of(map(str, team)))
    for count, points in rulebook.head_start.items():
        if any(points):
            yield _(
                "Head start with {players} players: {points}.",
                players=count,
                points=points_by_seat(points),
            )
    if kit.is_drafted:
        yield _(
            "Reveal one more destiny card than there are players. In turn order, each removes "
            "one. The last lies on the cell that it names."
        )
    elif kit.destinies:
        destiny = kit.destinies[0]
        yield _(
            "The destiny {name} lies on {cell}.",
            name=destiny.name,
            cell=grid.cell_name(destiny.cell),
        )
    if kit.pins_for_each_color:
        yield _("A pin shows the owner of a card whose colour at the arrow does not.")


def _ending(kit: Kit) -> Iterator[str]:
    yield _("The match ends when the board is full or the hands are empty.")
    yield _("Each card that you own is worth 1 point, unless a rule says otherwise.")
    if not kit.rule_sets[0].of_kind("lowest wins"):
        yield _("The highest score wins.")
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
