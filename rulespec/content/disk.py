"""Writes files whole or not at all, one process at a time."""

import json
import os
import secrets
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from filelock import FileLock
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_exponential

from ..errors import Place, RulespecError, refusal
from ..i18n import _
from .source import shown_path

PRIVATE_FOLDER = ".rulespec"
_LOCK_SECONDS = 20

# On Windows a virus scanner or OneDrive holds a file for a moment after each write.
_patiently = retry(
    retry=retry_if_exception_type(PermissionError),
    wait=wait_exponential(multiplier=0.01, max=0.3),
    stop=stop_after_delay(2),
    reraise=True,
)


def cannot_write(path: Path, error: OSError) -> RulespecError:
    message = _(
        "This could not be written: {cause}. Nothing was changed.", cause=error.strerror or error
    )
    return refusal(message, Place(shown_path(path)))


@contextmanager
def locked(workspace: Path) -> Iterator[None]:
    """Makes looking at a file and replacing it one step, among tabs and processes."""
    path = workspace.resolve() / PRIVATE_FOLDER / "lock"
    try:
        held = FileLock(path, timeout=_LOCK_SECONDS, is_singleton=True).acquire(poll_interval=0.005)
    except OSError as error:
        raise cannot_write(path, error) from None
    with held:
        if held.lock.lock_counter == 1:
            _settle_journal(workspace)
        yield


def finish_interrupted_write(workspace: Path) -> None:
    """For the start of a program. What cannot be done now is tried again before the next write."""
    if _journal(workspace).exists():
        with suppress(RulespecError), locked(workspace):
            pass


@_patiently
def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


@_patiently
def remove(path: Path) -> None:
    path.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash or a full disk the file is the old one or the new one, never a part."""
    write_together({path: data})


def _journal(workspace: Path) -> Path:
    return workspace / PRIVATE_FOLDER / "journal.json"


def _hash_of(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest() if path.exists() else ""


def write_journalled(workspace: Path, files: Mapping[Path, bytes | None]) -> None:
    """As `write_together`, even if the process is killed. The workspace must be locked."""
    root = workspace.resolve()

    def note(fresh: Mapping[Path, Path], is_ready: bool) -> None:
        moves = [
            [os.path.relpath(temporary, root), os.path.relpath(target, root), _hash_of(target)]
            for target, temporary in fresh.items()
        ]
        gone = [os.path.relpath(path.resolve(), root) for path in files if files[path] is None]
        journal = {"is_ready": is_ready, "moves": moves, "removed": gone}
        write_atomically(_journal(root), json.dumps(journal).encode())

    try:
        write_together(files, note)
    except RulespecError:
        remove(_journal(root))
        raise
    remove(_journal(root))


def _settle_journal(workspace: Path) -> None:
    """A write that was cut short is finished if all its files were ready, and else taken back."""
    path = _journal(workspace)
    if not path.exists():
        return
    try:
        with suppress(ValueError, LookupError, TypeError):  # a damaged journal tells nothing
            journal = json.loads(path.read_bytes())
            for temporary, target, old_hash in journal["moves"]:
                fresh, place = workspace / temporary, workspace / target
                if fresh.suffix != ".tmp" or fresh.parent != place.parent:
                    continue
                # A file that someone has changed since then stays theirs.
                if journal["is_ready"] and fresh.exists() and _hash_of(place) == old_hash:
                    remove(place) if target in journal.get("removed", ()) else move(fresh, place)
                remove(fresh)
                remove(_spare(fresh))
        for leftover in (*path.parent.glob(".*.tmp"), path):
            remove(leftover)
    except OSError as error:
        raise cannot_write(path, error) from None


def write_together(
    files: Mapping[Path, bytes | None],
    note: Callable[[Mapping[Path, Path], bool], object] = lambda _fresh, _is_ready: None,
) -> None:
    """All of them or none, and None removes one. Whatever needs room on the disk is done first."""
    targets = {path.resolve(): data for path, data in files.items()}
    new_folders = {folder for path in targets for folder in path.parents if not folder.exists()}
    fresh = {path: _beside(path) for path in targets}
    path = next(iter(targets), Path())
    old: dict[Path, Path] = {}
    replaced: list[Path] = []
    try:
        note(fresh, False)
        for path, data in targets.items():
            _write(fresh[path], data or b"", like=path)
            if len(targets) > 1 and path.exists():
                old[path] = _spare(fresh[path])
                _write(old[path], path.read_bytes(), like=path)
        note(fresh, True)
        for path, data in targets.items():
            remove(path) if data is None else move(fresh[path], path)
            replaced.append(path)
    except OSError as error:
        for done in replaced:
            with suppress(OSError):
                # Popped first, so that a copy which cannot be put back is not removed below.
                move(old.pop(done), done) if done in old else remove(done)
        raise cannot_write(path, error) from None
    finally:
        for temporary in (*fresh.values(), *old.values()):
            with suppress(OSError):
                temporary.unlink()
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()


def _beside(path: Path) -> Path:
    return path.with_name(f".{secrets.token_hex(6)}.tmp")


def _spare(fresh: Path) -> Path:
    return fresh.with_suffix(".old.tmp")


def _write(path: Path, data: bytes, like: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    with suppress(FileNotFoundError):
        shutil.copymode(like, path)
