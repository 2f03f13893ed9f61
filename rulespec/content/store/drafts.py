"""A file being edited. Its unsaved text is kept on disk too, mistakes and all."""

import json
import re
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import RulespecError, raise_errors
from ..disk import locked, remove, write_atomically
from ..formats.naming import words_of
from ..ids import id_from_name, id_of_file
from ..library import Library
from ..models import FOLDERS, Kind, Words
from ..setup.checks import check_content
from ..source import Source
from ..yaml.reader import read_document
from .editing import with_name
from .storage import DAMAGED, Storage, Version, place_in

_UNDO_STEPS = 200
# Edits to one field that follow each other this closely are undone together.
_BURST_SECONDS = 0.8


class _Step(NamedTuple):
    """A text to go back to, and what the file held when it was typed."""

    text: str
    opened: str | None


def _legible(damaged: str, key: str) -> str | None:
    """As much of one text in a damaged draft as can be read."""
    found = re.search(rf'[{{ ]"{key}": "((?:[^"\\]|\\[^u]|\\u[0-9a-f]{{4}})*+)', damaged)
    with suppress(ValueError):
        text = found and json.loads(f'"{found[1]}"', strict=False)
        return text.encode(errors="ignore").decode() if text else None
    return None


def _names_in(text: str | None) -> Words | None:
    with suppress(RulespecError, TypeError, AttributeError):
        root = read_document(Source("", text or ""))
        return words_of(root, "name") if isinstance(root.value, dict) else None
    return None


def unsaved_ids(storage: Storage, kind: Kind) -> list[str]:
    return sorted(id_of_file(path.stem) for path in storage.drafts_folder(kind).glob("*.json"))


class Draft:
    """`opened` is the file's text when editing began, or None for a file never saved."""

    def __init__(self, storage: Storage, kind: Kind, content_id: str) -> None:
        self.storage, self.kind, self.id = storage, kind, content_id
        self._path = place_in(storage.drafts_folder(kind), content_id, ".json")
        self.opened: str | None = None
        self.text = ""
        self.write_error: RulespecError | None = None
        self.undoable: deque[_Step] = deque(maxlen=_UNDO_STEPS)
        self.redoable: deque[_Step] = deque()
        self._last_edit = ("", 0.0)
        self._last_stored: str | None = None
        self._is_typed_here = False
        self.refresh()

    @property
    def is_unsaved(self) -> bool:
        return self.text != (self.opened or "")

    @property
    def source(self) -> Source:
        return Source(f"{FOLDERS[self.kind]}/{self.id}.yaml", self.text)

    @property
    def set_aside(self) -> list[Version]:
        """Unsaved texts that lost their place to another tab's or to damage, and that no one has yet seen to."""
        versions = self.storage.versions(self.kind, self.id)
        return [v for v in versions if v.is_set_aside and v.text != self.text]

    def library(self) -> Library:
        return Library(self.storage.folder, {(self.kind, self.id): self.source})

    def refresh(self) -> None:
        """Follow the disk, unless that would lose something typed here."""
        if self.is_unsaved and self._is_typed_here:
            return
        self._is_typed_here = False
        on_disk = self.storage.text_in_force(self.kind, self.id)
        stored = self._stored()
        if stored is None or stored["text"] == on_disk:
            stored = {"opened": on_disk, "text": on_disk or ""}
        if (stored["text"], stored["opened"]) != (self.text, self.opened):
            self._forget_steps()
        self.opened, self.text = stored["opened"], stored["text"]
        self._last_stored = self.text

    def type(self, text: str, field: str = "") -> None:
        """One step to undo or, with the `field` that it was typed in, part of a burst."""
        if text == self.text:
            return
        if self.is_unsaved and self.text.strip() and not text.strip():
            with suppress(RulespecError):
                self.storage.keep(self.kind, self.id, self.text)
        (last_field, at), now = self._last_edit, time.monotonic()
        if self.text and not (field and field == last_field and now - at < _BURST_SECONDS):
            self.undoable.append(_Step(self.text, self.opened))
        self.redoable.clear()
        self._take(text)
        self._last_edit = field, now

    def undo(self) -> None:
        self._step(self.undoable, self.redoable)

    def redo(self) -> None:
        self._step(self.redoable, self.undoable)

    def _step(self, source: deque[_Step], target: deque[_Step]) -> None:
        if source:
            target.append(_Step(self.text, self.opened))
            text, self.opened = source.pop()
            self._take(text)

    def _forget_steps(self) -> None:
        self.undoable.clear()
        self.redoable.clear()

    def _take(self, text: str) -> None:
        self.text, self._is_typed_here, self._last_edit = text, True, ("", 0.0)
        self._store()

    def replace(self, text: str) -> None:
        """Put another text in its place. What was unsaved goes to the file's history."""
        if self.is_unsaved and self.text.strip():
            self.storage.keep(self.kind, self.id, self.text)
        self.type(text)

    def under_present_name(self, text: str) -> str:
        """An earlier text does not undo a rename, which has also moved the file."""

        def is_its_own(names: Words | None) -> bool:
            return names is not None and self.id in map(id_from_name, (names.en, names.pt))

        now = next(filter(is_its_own, map(_names_in, (self.text, self.opened))), None)
        then = _names_in(text)
        if now is not None and then is not None and not is_its_own(then):
            with suppress(RulespecError):
                return with_name(text, now.plain())
        return text

    def restore(self, version: Version) -> None:
        """Take up a text that was set aside. If the file was saved since, the next save asks first."""
        opened = version.opened
        self.replace(self.under_present_name(version.text))
        self.opened = opened
        self._store()
        self.storage.acknowledge(version)

    def discard(self) -> None:
        on_disk = self.storage.text_in_force(self.kind, self.id)
        self.replace(on_disk or "")
        self.opened = on_disk
        self._store()

    def forget(self) -> None:
        """For a text that now lives under another id."""
        self.text = self.opened or ""
        self._forget_steps()
        self._store()

    def saved_as(self, text: str) -> None:
        """Going back from this tab's own save replaces no one else's work."""
        for steps in (self.undoable, self.redoable):
            for index, step in enumerate(list(steps)):
                if step.opened == self.opened:
                    steps[index] = _Step(step.text, text)
        self.text = self.opened = text
        self._store()

    def delete(self) -> Path | None:
        """The file goes among the deleted, with its history and its unsaved text. Tells where."""
        if self.storage.own_path(self.kind, self.id).exists():
            self.storage.retire(self.kind, self.id)
        self.discard()
        self._forget_steps()
        return self.storage.make_way(self.kind, self.id)

    def _stored(self) -> dict[str, Any] | None:
        try:
            data = self._path.read_bytes()
        except OSError:
            return None
        with suppress(ValueError, RecursionError):
            match json.loads(data):
                case {"text": str(), "opened": str() | None} as stored:
                    return dict(stored)
        self._salvage(data)
        return None

    def _salvage(self, data: bytes) -> None:
        damaged = data.decode(errors="replace")
        text = _legible(damaged, "text") or damaged.replace("\0", "")
        opened = None if '"opened": null' in damaged else _legible(damaged, "opened") or ""
        with suppress(OSError), locked(self.storage.folder):
            if self._path.read_bytes() == data:
                self.storage.set_aside(self.kind, self.id, text, opened, DAMAGED)
                remove(self._path)

    def _store(self) -> None:
        try:
            with locked(self.storage.folder):
                self._take_the_drafts_place()
            self._last_stored, self.write_error = self.text, None
        except RulespecError as error:
            self.write_error = error

    def _take_the_drafts_place(self) -> None:
        stored, own_texts = self._stored(), (self._last_stored, self.text)
        is_another_tabs = stored is not None and stored["text"] not in own_texts
        if self.is_unsaved:
            if stored and is_another_tabs:
                self.storage.set_aside(self.kind, self.id, stored["text"], stored["opened"])
            draft = {"format": 1, "opened": self.opened, "text": self.text}
            write_atomically(self._path, json.dumps(draft).encode())
        elif not is_another_tabs:
            with suppress(OSError):
                remove(self._path)
        # This tab goes on from a text of its own that was set aside, so that one is not lost.
        for version in self.storage.versions(self.kind, self.id):
            if version.is_set_aside and not version.was_damaged and version.text in own_texts:
                self.storage.acknowledge(version)


def with_sound_drafts(library: Library, drafts: Sequence[Draft]) -> Library:
    """Each draft that has no mistakes takes the place of its file. One may rest on another."""
    waiting = []
    for draft in drafts:
        tried = library.with_draft(draft.kind, draft.id, draft.source)
        try:
            raise_errors(check_content(tried, tried.load(draft.kind, draft.id)))
            library = tried
        except RulespecError:
            waiting.append(draft)
    return with_sound_drafts(library, waiting) if len(waiting) < len(drafts) else library
