"""A version: the whole game under a name, as a bundle in `versions/` that never changes."""

import json
import os
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import lru_cache
from lzma import LZMAError
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from ...errors import Place, RulespecError, quoted, raise_errors, refusal, with_suggestion
from ...i18n import _, current_language
from ..archives import LARGEST_ARCHIVE, unpacked
from ..disk import move
from ..formats.validation import LATEST_FORMAT
from ..ids import file_stem, id_from_name, id_of_file
from ..library import Library
from ..models import FOLDERS, Kind
from ..source import LARGEST_TEXT_FILE, Source, check_size, decode, read_bytes, shown_path
from ..store.bundles import MANIFEST, Bundle, make_bundle
from ..store.references import with_new_id
from .changes import differences
from .game import Game, game_of, rules_version

LONGEST_NAME, LONGEST_NOTE = 40, 2000
KIND_OF_FOLDER = {folder: kind for kind, folder in FOLDERS.items()}


@dataclass(frozen=True)
class GameVersion:
    path: Path
    name: str
    saved_at: datetime
    note: str
    game_id: str  # as it was then
    mark: str
    rules_versions: frozenset[str]  # under each of its destinies
    pictures: tuple[tuple[str, str], ...]


def versions_folder(workspace: Path, game_id: str) -> Path:
    return workspace / "versions" / file_stem(game_id)


def versions_of(
    workspace: Path, game_id: str, problems: list[RulespecError] | None = None
) -> list[GameVersion]:
    """Oldest first. What cannot be read is left out, and noted in `problems`."""
    found = []
    for path in sorted(versions_folder(workspace, game_id).glob("[!.]*.zip")):
        try:
            found.append(_read(path))
        except RulespecError as error:
            if problems is not None:
                problems.append(error)
    return sorted(found, key=lambda version: version.saved_at)


def damaged(path: Path) -> RulespecError:
    message = _("This version is damaged, so it cannot be used. Nothing was changed.")
    return refusal(message, Place(shown_path(path)))


def _read(path: Path) -> GameVersion:
    try:
        status = path.stat()
        check_size(status.st_size, LARGEST_ARCHIVE, shown_path(path))
        return _described(path, status.st_mtime_ns, status.st_size)
    except (OSError, BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError):
        raise damaged(path) from None
    except (LookupError, ValueError, TypeError, AttributeError, OverflowError):
        raise damaged(path) from None


@lru_cache(maxsize=1024)
def _described(path: Path, _changed_at: int, _size: int) -> GameVersion:
    """Only its manifest is unpacked, since a home page lists them all."""
    with ZipFile(path) as archive, archive.open(MANIFEST) as file:
        manifest = json.loads(file.read(LARGEST_TEXT_FILE))
    if manifest["format"] > LATEST_FORMAT:
        message = _("This file is from a later Rulespec. Update to open it.")
        raise refusal(message, Place(shown_path(path)))
    about = manifest["version"]
    return GameVersion(
        path,
        about["name"].strip(),
        datetime.fromisoformat(about["saved_at"]).astimezone(UTC),
        about["note"].strip(),
        about["game"].strip(),
        about["mark"].strip(),
        frozenset(about["rules_versions"]),
        tuple((art, str(mark)) for art, mark in about["pictures"].items()),
    )


def _key(name: str) -> str:
    return id_from_name(name)


def _path(workspace: Path, game_id: str, name: str) -> Path:
    return versions_folder(workspace, game_id) / f"{file_stem(_key(name))}.zip"


def version_named(workspace: Path, game_id: str, name: str) -> GameVersion:
    versions = versions_of(workspace, game_id)
    if found := next((one for one in versions if _key(one.name) == _key(name)), None):
        return found
    if (path := _path(workspace, game_id, name)).exists():
        return _read(path)
    message = _("{game} has no version {name}.", game=quoted(game_id), name=quoted(name))
    raise refusal(with_suggestion(message, name, [one.name for one in versions]))


def packed_version(game: Game, name: str, note: str) -> tuple[Path, Bundle]:
    """Where a new version goes, and what it holds. Nothing is written."""
    name, workspace = " ".join(name.split()), game.library.folder
    if not _key(name) or len(name) > LONGEST_NAME or not name.isprintable():
        raise refusal(
            _(
                "A version's name has a letter or a digit, and at most {limit} characters.",
                limit=LONGEST_NAME,
            )
        )
    if len(note) > LONGEST_NOTE:
        raise refusal(_("That is too long. The limit is {limit} characters.", limit=LONGEST_NOTE))
    path, earlier = _path(workspace, game.id, name), versions_of(workspace, game.id)
    if path.exists() or any(_key(one.name) == _key(name) for one in earlier):
        raise refusal(
            _(
                "There is already a version {name}, and a version never changes. Pick another name.",
                name=quoted(name),
            )
        )
    destinies = (None, *game.destinies.values())
    raise_errors(m for destiny in destinies for m in game.rulebook.rule_errors(destiny))
    about = {
        "name": name,
        "saved_at": datetime.now(UTC).isoformat(),
        "note": note.encode(errors="replace").decode(),
        "game": game.id,
        "mark": game.mark,
        "rules_versions": sorted({rules_version(game.rulebook, d) for d in destinies}),
        "pictures": game.pictures,
    }
    return path, make_bundle(game.library, [("variant", game.id)], {"version": about})


def contents_of(
    version: GameVersion, game_id: str
) -> tuple[dict[tuple[Kind, str], Source], Mapping[str, bytes]]:
    """Its own files, under the id that the game has now, and all else that it holds."""
    name, sources, others = shown_path(version.path), {}, {}
    for member, data in unpacked(read_bytes(version.path, LARGEST_ARCHIVE), name).items():
        path = PurePosixPath(member)
        kind, content_id = KIND_OF_FOLDER.get(str(path.parent)), id_of_file(path.stem)
        if kind is None or path.suffix != ".yaml":
            others[member] = data
            continue
        source = decode(data, f"{name}/{member}")
        if version.game_id != game_id:
            text = with_new_id(source.text, kind, "variant", version.game_id, game_id)
            source = replace(source, text=text)
            content_id = (
                game_id if (kind, content_id) == ("variant", version.game_id) else content_id
            )
        sources[kind, content_id] = source
    if ("variant", game_id) not in sources:
        raise damaged(version.path)
    return sources, others


def game_in(version: GameVersion, game_id: str) -> Game:
    try:
        status = version.path.stat()
    except OSError:
        raise damaged(version.path) from None
    return _game_in(version, game_id, (status.st_mtime_ns, current_language()))


@lru_cache(maxsize=8)
def _game_in(version: GameVersion, game_id: str, _moment: object) -> Game:
    # A bundle is no folder, so only what ships lies beneath its files.
    sources = contents_of(version, game_id)[0]
    library = Library(version.path, sources)
    game = replace(game_of(library, game_id), kept_pictures=dict(version.pictures))
    for kind, content_id in sources:
        library.load(kind, content_id)
    raise_errors(game.rulebook.rule_errors(None))
    return game


def present_version(game: Game, versions: Sequence[GameVersion]) -> GameVersion | None:
    """The one that the game is just like, if any."""
    if same := [version for version in versions if version.mark == game.mark]:
        return same[-1]
    with suppress(RulespecError):
        if versions and not differences(game_in(versions[-1], game.id), game):
            return versions[-1]
    return None


def edition_of(game: Game) -> str:
    """What tells one printing from another: `Reef · v2`, or `Reef · v2+ 3fa2` once it has changed."""
    versions = versions_of(game.library.folder, game.id)
    if version := present_version(game, versions):
        return f"{game.name} · {version.name}"
    return f"{game.name} · {f'{versions[-1].name}+ ' if versions else ''}{game.mark[:4]}"


def move_versions(workspace: Path, old_id: str, new_id: str) -> None:
    """For a game that is renamed, deleted or brought back. What cannot be moved stays where it is."""
    for path in versions_folder(workspace, old_id).glob("*.zip"):
        if not (target := versions_folder(workspace, new_id) / path.name).exists():
            with suppress(OSError):
                move(path, target)
    with suppress(OSError):
        os.removedirs(versions_folder(workspace, old_id))
