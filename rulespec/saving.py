"""The gate that every write of a deck, destiny or variant goes through."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from .content.library import Library
from .content.models import FOLDERS, Kind
from .content.setup.checks import rules_of
from .content.source import decode
from .content.store.drafts import Draft
from .content.store.editing import in_present_format
from .content.store.references import dependents
from .content.store.storage import Change, Storage
from .content.store.text_marks import with_text_marks
from .engine.scenarios import Outcome, run_scenario
from .errors import Mistake, Place, RulespecError, quoted, refusal
from .i18n import _, scenario_name


def save(
    storage: Storage, changes: Sequence[Change], others: Mapping[Path, bytes] | None = None
) -> list[Mistake]:
    """All or none. Gives a warning for each scenario and each other file that the change breaks."""
    library = Library(storage.folder)
    marked = [replace(c, text=with_text_marks(library, c.kind, c.id, c.text)) for c in changes]
    broken = what_breaks(library, marked)
    storage.save_together(marked, others)
    return broken


def put_back(
    storage: Storage, changes: Sequence[Change], others: Mapping[Path, bytes | None]
) -> list[Mistake]:
    """As `save`, for files that return just as they were, mistakes and all. None removes one."""
    try:
        broken = what_breaks(Library(storage.folder), changes) if changes else []
    except RulespecError as error:
        broken = [replace(mistake, is_warning=True) for mistake in error.mistakes[1:]]
    storage.save_together(changes, others)
    return broken


def edited(kind: Kind, content_id: str, text: str, opened: str | None) -> Change:
    """A file that changes anyway is written in the present format."""
    return Change(kind, content_id, text if text == opened else in_present_format(text), opened)


def save_drafts(drafts: Sequence[Draft]) -> list[Mistake]:
    library = Library(drafts[0].storage.folder)
    changes = [
        edited(d.kind, d.id, with_text_marks(library, d.kind, d.id, d.text), d.opened)
        for d in drafts
    ]
    broken = what_breaks(library, changes)
    drafts[0].storage.save_together(changes)
    for draft, change in zip(drafts, changes, strict=True):
        draft.saved_as(change.text)
    return broken


def what_breaks(before: Library, changes: Sequence[Change]) -> list[Mistake]:
    """Reads the changes back as they would lie on disk, and refuses them if they add a mistake."""
    after = before
    for change in changes:
        name = f"{FOLDERS[change.kind]}/{change.id}.yaml"
        source = decode(change.text.encode(), name)
        if source.text != change.text:
            message = _("This text has an invisible character that a file would not keep.")
            raise refusal(message, Place(name))
        after = after.with_draft(change.kind, change.id, source)
    changed = [(change.kind, change.id) for change in changes]
    if added := [mistake for key in changed for mistake in _added_mistakes(before, after, *key)]:
        raise RulespecError(Mistake(_("Nothing was saved, since it would add a mistake.")), *added)
    return [
        warning
        for key in dict.fromkeys(
            [*changed, *dependents(before, changed), *dependents(after, changed)]
        )
        for warning in _consequences(before, after, *key)
    ]


def _mistakes(library: Library, kind: Kind, content_id: str) -> Sequence[Mistake]:
    """In its text or its rules. A deck that is still too small to deal is only unfinished."""
    if content_id not in library.ids(kind):
        return []
    try:
        return rules_of(library, library.load(kind, content_id)).errors
    except RulespecError as error:
        return error.mistakes


def _added_mistakes(before: Library, after: Library, kind: Kind, content_id: str) -> list[Mistake]:
    found = _mistakes(after, kind, content_id)
    known = (
        Counter(old.message for old in _mistakes(before, kind, content_id)) if found else Counter()
    )
    added = Counter(mistake.message for mistake in found) - known
    return [mistake for mistake in found if mistake.message in added]


def _consequences(
    before: Library, after: Library, kind: Kind, content_id: str
) -> Iterator[Mistake]:
    if _mistakes(after, kind, content_id):
        for mistake in _added_mistakes(before, after, kind, content_id)[:1]:
            message = _(
                "This change gives {name} a mistake: {cause}",
                name=_name(after, kind, content_id),
                cause=mistake.message,
            )
            yield Mistake(message, mistake.place, is_warning=True)
        return
    failing = _failing(after, kind, content_id)
    failed_already = _failing(before, kind, content_id) if failing else {}
    for key, outcome in failing.items():
        if key not in failed_already:
            message = _(
                "This change breaks the scenario {scenario} of {name}.",
                scenario=quoted(scenario_name(outcome.name) or key),
                name=_name(after, kind, content_id),
            )
            yield Mistake(message, outcome.place, is_warning=True)


def _name(library: Library, kind: Kind, content_id: str) -> str:
    try:
        return quoted(library.load(kind, content_id).name)
    except RulespecError:
        return quoted(content_id)


def _failing(library: Library, kind: Kind, content_id: str) -> dict[str, Outcome]:
    """By a scenario's name or, without one, its number."""
    if content_id not in library.ids(kind) or _mistakes(library, kind, content_id):
        return {}
    content = library.load(kind, content_id)
    outcomes = (run_scenario(library, scenario, content) for scenario in content.scenarios)
    return {
        one.name or str(number): one for number, one in enumerate(outcomes, 1) if not one.passed
    }
