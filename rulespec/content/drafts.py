"""A file being edited. Its unsaved text is kept on disk too, mistakes and all."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..errors import RulespecError, raise_errors
from .checks import check_content
from .library import Library
from .models import FOLDERS, Kind
from .source import Source
from .storage import PRIVATE_FOLDER, Storage, write_atomically


def _drafts_folder(storage: Storage, kind: Kind) -> Path:
    return storage.folder / PRIVATE_FOLDER / "drafts" / FOLDERS[kind]


def unsaved_ids(storage: Storage, kind: Kind) -> list[str]:
    return sorted(path.stem for path in _drafts_folder(storage, kind).glob("*.json"))


class Draft:
    """`opened` is the file's text when editing began, or None for a file never saved."""

    def __init__(self, storage: Storage, kind: Kind, content_id: str) -> None:
        self.storage, self.kind, self.id = storage, kind, content_id
        self._path = _drafts_folder(storage, kind) / f"{content_id}.json"
        self.opened: str | None = None
        self.text = ""
        self.write_error: RulespecError | None = None
        self._last_stored: str | None = None
        self._is_typed_here = False
        self.refresh()

    @property
    def is_unsaved(self) -> bool:
        return self.text != (self.opened or "")

    @property
    def source(self) -> Source:
        return Source(f"{FOLDERS[self.kind]}/{self.id}.yaml", self.text)

    def library(self) -> Library:
        return Library(self.storage.folder, {(self.kind, self.id): self.source})

    def refresh(self) -> None:
        """Follow the disk, unless that would lose something typed here."""
        if self.is_unsaved and self._is_typed_here:
            return
        self._is_typed_here = False
        on_disk = self.storage.text_in_force(self.kind, self.id)
        stored = self._stored() or {"opened": on_disk, "text": on_disk or ""}
        self.opened, self.text = stored["opened"], stored["text"]
        self._last_stored = self.text

    def type(self, text: str) -> None:
        if self.is_unsaved and self.text.strip() and not text.strip():
            with suppress(RulespecError):
                self.storage.keep(self.kind, self.id, self.text, was_unsaved=True)
        self._take(text)

    def _take(self, text: str) -> None:
        self.text, self._is_typed_here = text, True
        self._store()

    def replace(self, text: str) -> None:
        """Put another text in its place. What was unsaved goes to the file's history."""
        if self.is_unsaved:
            self.storage.keep(self.kind, self.id, self.text, was_unsaved=True)
        self._take(text)

    def discard(self) -> None:
        on_disk = self.storage.text_in_force(self.kind, self.id)
        self.replace(on_disk or "")
        self.opened = on_disk
        self._store()

    def forget(self) -> None:
        """For a text that now lives under another id."""
        self.text = self.opened or ""
        self._store()

    def save(self) -> None:
        """Raises `Conflict` if the file has changed since it was opened."""
        self.storage.save(self.kind, self.id, self.text, self.opened)
        self.opened = self.text
        self._store()

    def _stored(self) -> dict[str, Any] | None:
        with suppress(OSError, ValueError):
            stored = json.loads(self._path.read_bytes())
            if (
                isinstance(stored, dict)
                and isinstance(stored.get("text"), str)
                and "opened" in stored
            ):
                return stored
        return None

    def _store(self) -> None:
        stored = self._stored()
        is_another_tabs = stored is not None and stored["text"] not in (
            self._last_stored,
            self.text,
        )
        try:
            if self.is_unsaved:
                if stored and is_another_tabs:
                    self.storage.keep(self.kind, self.id, stored["text"], was_unsaved=True)
                draft = {"format": 1, "opened": self.opened, "text": self.text}
                write_atomically(self._path, json.dumps(draft).encode())
            elif not is_another_tabs:
                with suppress(OSError):
                    self._path.unlink()
            self._last_stored, self.write_error = self.text, None
        except RulespecError as error:
            self.write_error = error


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
