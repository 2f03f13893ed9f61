"""Writes files whole or not at all, one process at a time."""

import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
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
        yield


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


def write_together(files: Mapping[Path, bytes]) -> None:
    """All of them or none. Whatever needs room on the disk is done before any file is replaced."""
    targets = {path.resolve(): data for path, data in files.items()}
    new_folders = {folder for path in targets for folder in path.parents if not folder.exists()}
    fresh: dict[Path, Path] = {}
    old: dict[Path, Path] = {}
    replaced: list[Path] = []
    try:
        for path, data in targets.items():
            fresh[path] = _beside(path)
            _write(fresh[path], data, like=path)
            if len(targets) > 1 and path.exists():
                old[path] = _beside(path)
                _write(old[path], path.read_bytes(), like=path)
        for path in targets:
            move(fresh[path], path)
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


def _write(path: Path, data: bytes, like: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    with suppress(FileNotFoundError):
        shutil.copymode(like, path)
