"""The content of a workspace, laid over the content that ships."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import cast

from ..errors import Place, RulespecError, quoted, refusal, with_suggestion
from ..i18n import N_, _, current_language
from .formats.load import read_content
from .ids import id_of_file, normal_id
from .inheritance import inherited
from .models import FOLDERS, LONGEST_CHAIN, Content, Deck, Destiny, Kind, Reference, Variant
from .shipped import SHIPPED
from .source import Source, read_source, shown_path

_NO_SUCH = {
    "deck": N_("There is no deck {id}."),
    "destiny": N_("There is no destiny {id}."),
    "variant": N_("There is no variant or house rule {id}."),
}


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith((".", "~"))


def files_by_id(folder: Path) -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    with suppress(OSError):
        for path in sorted(filter(is_yaml, folder.iterdir())):
            found.setdefault(id_of_file(path.stem), []).append(path)
    return found


def is_in_shipped_file(place: Place) -> bool:
    path = Path(place.file).absolute()
    return path.parent.parent == SHIPPED and path.exists()


@lru_cache(maxsize=1024)
def _read(kind: Kind, content_id: str, source: Source, language: str) -> Content | RulespecError:
    """Cached by the file's text, so it is never stale. Faults are worded in `language`."""
    try:
        return read_content(kind, content_id, source)
    except RulespecError as error:
        return error


class Library:
    """Each file is read once, so make a new library to see later changes.

    `drafts` are texts that stand in for files, saved or not.
    """

    def __init__(
        self, folder: Path, drafts: Mapping[tuple[Kind, str], Source] | None = None
    ) -> None:
        self.folder = folder
        self._sources = dict(drafts or {})
        self._sound: dict[tuple[Kind, str], list[Content]] = {}
        self._files = {
            kind: files_by_id(SHIPPED / name) | files_by_id(folder / name)
            for kind, name in FOLDERS.items()
        }

    def with_draft(self, kind: Kind, content_id: str, source: Source) -> Library:
        return Library(self.folder, self._sources | {(kind, content_id): source})

    def ids(self, kind: Kind) -> list[str]:
        return sorted({*self._files[kind], *(name for of, name in self._sources if of == kind)})

    def paths(self, kind: Kind, content_id: str) -> list[Path]:
        """The file with this id. There are several only by mistake, and none for a mere draft."""
        return self._files[kind].get(content_id, [])

    def is_shipped(self, kind: Kind, content_id: str) -> bool:
        """Whether the file in force is the one that came with Rulespec."""
        paths = self.paths(kind, content_id)
        return bool(paths) and paths[0].parent.parent == SHIPPED

    def source(self, kind: Kind, content_id: str, asked_at: Place | None = None) -> Source:
        if (kind, content_id) not in self._sources:
            paths = self.paths(kind, content_id)
            if not paths:
                message = _(_NO_SUCH[kind], id=quoted(content_id))
                raise refusal(with_suggestion(message, content_id, self.ids(kind)), asked_at)
            if len(paths) > 1:
                message = _(
                    "This file has the same id as {other}. Rename or remove one.",
                    other=quoted(paths[0].name),
                )
                raise refusal(message, Place(shown_path(paths[1]), 1, 1))
            self._sources[kind, content_id] = read_source(paths[0])
        return self._sources[kind, content_id]

    def load(self, kind: Kind, wanted: Reference | Content | str) -> Content:
        return self._whole(self._as_written(kind, wanted), ())

    def _whole(self, content: Content, heirs: tuple[Deck, ...]) -> Content:
        if not isinstance(content, Deck) or content.extends is None or content.parent:
            return content
        if content in heirs or len(heirs) >= LONGEST_CHAIN:
            circle = " → ".join(deck.id for deck in (*heirs, content))
            message = (
                _("`extends` goes in a circle: {circle}.", circle=circle)
                if content in heirs
                else _("At most {limit} decks can build on each other.", limit=LONGEST_CHAIN)
            )
            raise refusal(message, heirs[0].place_of("extends"))
        parent = self._whole(self._as_written("deck", content.extends), (*heirs, content))
        return inherited(content, parent, current_language())

    def _as_written(self, kind: Kind, wanted: Reference | Content | str) -> Content:
        if isinstance(wanted, Content):
            return wanted
        reference = Reference(normal_id(wanted)) if isinstance(wanted, str) else wanted
        source = self.source(kind, reference.id, reference.place)
        result = _read(kind, reference.id, source, current_language())
        if isinstance(result, RulespecError):
            raise RulespecError(*result.mistakes)
        return result

    def deck(self, wanted: Reference | Deck | str) -> Deck:
        return cast(Deck, self.load("deck", wanted))

    def destiny(self, wanted: Reference | Destiny | str) -> Destiny:
        return cast(Destiny, self.load("destiny", wanted))

    def variant(self, wanted: Reference | Variant | str) -> Variant:
        return cast(Variant, self.load("variant", wanted))

    def sound(self, kind: Kind) -> list[Content]:
        """Every file that can be read. A broken one must not stop the others."""
        if (kind, current_language()) not in self._sound:
            found = []
            for content_id in self.ids(kind):
                with suppress(RulespecError):
                    found.append(self.load(kind, content_id))
            self._sound[kind, current_language()] = found
        return list(self._sound[kind, current_language()])

    def decks(self) -> list[Deck]:
        return cast(list[Deck], list(self.sound("deck")))

    def destinies(self) -> list[Destiny]:
        return cast(list[Destiny], list(self.sound("destiny")))

    def variants(self) -> list[Variant]:
        return [v for v in cast(list[Variant], self.sound("variant")) if not v.is_house_rule]

    def house_rules(self) -> list[Variant]:
        return [v for v in cast(list[Variant], self.sound("variant")) if v.is_house_rule]
