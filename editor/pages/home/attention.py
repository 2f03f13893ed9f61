"""What needs attention in a game. Each line leads to its mend."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from ....content.games.changes import differences
from ....content.games.game import BASE_GAMES, Game, is_empty
from ....content.games.versions import GameVersion, game_in, present_version
from ....content.ids import id_of_file
from ....content.library import Library
from ....content.models import FOLDERS, Card, Content, Deck, Destiny, Kind, kind_of_content
from ....content.setup.checks import check_content
from ....content.setup.stale_text import why_stale, worded_parts
from ....content.setup.texts import ability_text
from ....content.store.drafts import Draft
from ....engine.scenarios import run_scenario
from ....errors import Mistake, RulespecError, quoted
from ....exports.print_warnings import text_advice
from ....i18n import _, all_of, ngettext, scenario_name
from ....tables.diary import remarks_in, speaks_of, version_played
from ...site import site
from ...ui.html import box, button, sent, with_code
from ...ui.working import all_unsaved_drafts

_MOST_NOTES, _MOST_CHANGES, _LONGEST_NOTE, _MOST_OLDER = 4, 4, 220, 40
_MOST_CARDS_READ = 60  # the print page reads them all


@dataclass(frozen=True)
class Line:
    tone: str
    text: str
    label: str
    message: str

    @property
    def html(self) -> Markup:
        action = button(self.label, self.message, "small") if self.label else None
        return box(f"notice mendable {self.tone}", box("grow lines", with_code(self.text)), action)


def opening(kind: Kind, content_id: str, card_id: str = "") -> str:
    return sent("file", kind=kind, id=content_id, card=card_id)


def opening_part(game: Game, part: Card | Content) -> str:
    if isinstance(part, Card):
        return opening("deck", game.rulebook.deck.id if game.rulebook.deck else "", part.id)
    return opening(kind_of_content(part), part.id)


def mistake_line(mistake: Mistake, game_id: str) -> Line:
    """For a game that cannot be put together at all."""
    path = Path(mistake.place.file)
    kind = next((kind for kind, folder in FOLDERS.items() if folder == path.parent.name), None)
    target = opening(kind, id_of_file(path.stem)) if kind else opening("variant", game_id)
    return Line("error", mistake.message, _("Mend it"), target)


def made_for(game: Game) -> list[Content]:
    """The user's files that say they are for it, whether it plays them or not."""
    library, wanted = game.library, BASE_GAMES if game.id in BASE_GAMES else (game.id,)
    every: list[Content] = [*library.decks(), *library.destinies(), *library.house_rules()]
    return [
        content
        for content in every
        if content.made_for.id in wanted
        and not library.is_shipped(kind_of_content(content), content.id)
    ]


def unsaved_in(game: Game) -> list[Draft]:
    files = {*game.files, *((kind_of_content(one), one.id) for one in made_for(game))}
    return [draft for draft in all_unsaved_drafts() if (draft.kind, draft.id) in files]


def lines_of(game: Game, versions: Sequence[GameVersion]) -> list[Line]:
    found = [
        *_faults(game),
        *_stale_texts(game),
        *_crowded_texts(game),
        *_left_aside(game),
        *_notes(game, versions),
        *_unsaved(game),
        *_changes(game, versions),
    ]
    return sorted(dict.fromkeys(found), key=lambda line: line.tone != "error")


def _faults(game: Game) -> Iterator[Line]:
    library = game.library
    files = [*game.files, *((kind_of_content(one), one.id) for one in made_for(game))]
    # Whose they are cannot be read in a broken file, so every game hears of it.
    for kind in FOLDERS:
        readable = {content.id for content in library.sound(kind)}
        files += ((kind, name) for name in library.ids(kind) if name not in readable)
    drafts = {(draft.kind, draft.id): draft for draft in all_unsaved_drafts()}
    files += (file for file in drafts if file[1] not in library.ids(file[0]))
    for file in dict.fromkeys(files):
        if file in drafts:
            yield from _faults_of(library.with_draft(*file, drafts[file].source), *file)
        elif not library.is_shipped(*file):
            yield from _faults_of(library, *file)


def _faults_of(library: Library, kind: Kind, content_id: str) -> Iterator[Line]:
    try:
        content = library.load(kind, content_id)
    except RulespecError as error:
        text = f"{quoted(content_id)}: {error.mistakes[0].message}"
        yield Line("error", text, _("Mend it"), opening(kind, content_id))
        return
    mistakes = sorted(check_content(library, content), key=lambda mistake: mistake.is_warning)
    for mistake in mistakes[:2]:
        card = _card_at(content, mistake)
        yield Line(
            "warning" if mistake.is_warning else "error",
            f"{(card or content).name}: {mistake.message}",
            _("Mend it"),
            opening(kind, content_id, card.id if card else ""),
        )
    if any(not mistake.is_warning for mistake in mistakes):
        return
    for number, scenario in enumerate(content.scenarios, 1):
        if not (outcome := run_scenario(library, scenario, content)).passed:
            name = quoted(scenario_name(outcome.name) or number)
            text = _("The scenario {scenario} of {name} fails.", scenario=name, name=content.name)
            yield Line("error", text, _("Show"), sent("scenario", kind=kind, id=content_id))


def _card_at(content: Content, mistake: Mistake) -> Card | None:
    if not isinstance(content, Deck) or not content.node:
        return None
    for item in content.node.items("cards"):
        if (rules := item.child("rules")) and rules.offset_of(mistake.place) is not None:
            return content.card_with.get(item.get("id"))
    return None


def _stale_texts(game: Game) -> Iterator[Line]:
    for holder, rules in worded_parts(game.rulebook, tuple(game.destinies.values())):
        if cause := why_stale(holder, rules):
            yield Line("warning", cause, _("Check its text"), opening_part(game, holder))


def _crowded_texts(game: Game) -> Iterator[Line]:
    deck = game.rulebook.deck
    if deck is None or game.library.is_shipped("deck", deck.id):
        return
    rules = game.rulebook.rules_under(None)
    for card in game.own_cards[:_MOST_CARDS_READ]:
        if advice := text_advice(card, ability_text(card, rules, keeps_bold=True), deck):
            label = _("Open {name}", name=card.name)
            yield Line("warning", f"{card.name}: {advice}", label, opening_part(game, card))


def _left_aside(game: Game) -> Iterator[Line]:
    for destiny in filter(is_empty, game.destinies.values()):
        text = _("The destiny {name} has no rules yet.", name=quoted(destiny.name))
        yield Line("warning", text, _("Write them"), opening_part(game, destiny))
    for content in made_for(game) if game.id not in BASE_GAMES else ():
        is_shelved = isinstance(content, Destiny) and not content.in_draft
        if (kind_of_content(content), content.id) not in game.files and not is_shelved:
            text = _(
                "{name} is made for this game, but is not played in it.", name=quoted(content.name)
            )
            yield Line(
                "", text, _("Try it"), sent("try", kind=kind_of_content(content), id=content.id)
            )


def _notes(game: Game, versions: Sequence[GameVersion]) -> Iterator[Line]:
    """Those on the last version and since, and those on the one before about what it left alone."""
    try:
        diary = site().rooms.store.diary()
    except RulespecError as error:
        yield Line("error", error.mistakes[0].message, "", "")
        return
    played = [p for p in diary if p.ids["variant"] == game.id and (p.notes or p.marks)]
    parts: list[Card | Destiny] = [*game.own_cards, *game.own_destinies]
    parts += [*game.cards.values(), *game.destinies.values()]
    remarks, older = (
        list(remarks_in(p for p in played if version_played(p, versions)[0] == count))
        for count in (len(versions), len(versions) - 1)
    )
    if older and len(versions) > 1:
        with suppress(RulespecError):
            changed = {one.id for one in differences(game_in(versions[-2], game.id), game)}
            same = [part for part in parts if part.id not in changed]
            remarks += (
                one for one in older[:_MOST_OLDER] if any(speaks_of(one, part) for part in same)
            )
    for remark in remarks[:_MOST_NOTES]:
        said = remark.text[:_LONGEST_NOTE].replace("`", "'") + "…" * (
            len(remark.text) > _LONGEST_NOTE
        )
        text = f"{remark.name or _('From a playtest')}: “{said}”"
        if part := next((part for part in parts if speaks_of(remark, part)), None):
            yield Line("", text, _("Open {name}", name=part.name), opening_part(game, part))
        else:
            yield Line("", text, _("See the match"), sent("diary"))
    if (more := len(remarks) - _MOST_NOTES) > 0:
        text = ngettext(
            "{count} more note from playtests.", "{count} more notes from playtests.", more
        )
        yield Line("", text, _("Read them"), sent("diary"))


def _unsaved(game: Game) -> Iterator[Line]:
    names = []
    for draft in unsaved_in(game):
        with suppress(RulespecError):
            names.append(quoted(game.library.load(draft.kind, draft.id).name))
    if names:
        text = _("Your changes to {names} are not saved yet.", names=all_of(dict.fromkeys(names)))
        yield Line("", text, _("Save"), sent("save"))


def _changes(game: Game, versions: Sequence[GameVersion]) -> Iterator[Line]:
    if not versions or present_version(game, versions):
        return
    last = versions[-1]
    try:
        found = differences(game_in(last, game.id), game)
    except RulespecError as error:
        yield Line("error", f"{quoted(last.name)}: {error.mistakes[0].message}", "", "")
        return
    told = [
        _("Changed since {version}:", version=last.name),
        *(one.text for one in found[:_MOST_CHANGES]),
    ]
    if len(found) > _MOST_CHANGES:
        told.append(_("And {count} more.", count=len(found) - _MOST_CHANGES))
    yield Line("", "\n".join(told), _("Compare or print"), sent("version", name=last.name))
