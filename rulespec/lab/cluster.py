"""Plays batches on a Dask cluster, and refuses one that would give other results or none."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any, cast

from ..engine.core.codes import MODES, RULE_KINDS
from ..errors import RulespecError, quoted, refusal
from ..i18n import _
from .batches import Batch, Counts, play_batch

_PATIENCE_SECONDS = 10
_PLAYING_PACKAGES = ("engine", "bots", "lab")


@cache
def code_mark() -> str:
    """Differs between two installations if their matches could."""
    package = Path(__file__).parent.parent
    files = [path for name in _PLAYING_PACKAGES for path in sorted((package / name).rglob("*.py"))]
    texts = [path.read_text(encoding="utf-8") for path in (*files, package / "language/limits.py")]
    return sha256("".join([*texts, *RULE_KINDS, *MODES]).encode()).hexdigest()


def play_if_alike(batch: Batch, mark: str) -> Counts | None:
    return play_batch(batch) if code_mark() == mark else None


class Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, quoted(address)
        self._executor = client.get_executor(pure=False)
        self.count = self._threads()
        if not self.count:
            raise refusal(_("The cluster at {address} has no workers.", address=self._address))

    def start(self, batch: Batch) -> Future[Any]:
        try:
            return cast(Future[Any], self._executor.submit(play_if_alike, batch, code_mark()))
        except Exception:
            raise self._lost() from None

    def counts(self, future: Future[Any]) -> Counts:
        idle_seconds = 0
        while not wait([future], timeout=1).done and not future.cancelled():
            idle_seconds = 0 if self._threads() else idle_seconds + 1
            if idle_seconds >= _PATIENCE_SECONDS:
                raise refusal(
                    _("The cluster at {address} has lost all its workers.", address=self._address)
                )
        try:
            counts = future.result()
        except CancelledError:
            raise self._lost() from None
        except Exception as error:
            self._threads()
            raise self._unlike(f" ({type(error).__name__})") from None
        if counts is None:
            raise self._unlike()
        return cast(Counts, counts)

    def _threads(self) -> int:
        try:
            return int(sum(self._client.nthreads(callback_timeout=_PATIENCE_SECONDS).values()))
        except Exception:
            raise self._lost() from None

    def _lost(self) -> RulespecError:
        return refusal(
            _("The scheduler at {address} has stopped answering.", address=self._address)
        )

    def _unlike(self, cause: str = "") -> RulespecError:
        message = _(
            "A worker at {address} cannot play as this Rulespec does. Install the same version on every worker.",
            address=self._address,
        )
        return refusal(message + cause)


@contextmanager
def cluster_at(address: str) -> Iterator[Cluster]:
    try:
        client = import_module("distributed").Client(address, timeout=_PATIENCE_SECONDS)
    except ImportError:
        raise refusal(
            _("A cluster needs Dask. Install Rulespec with its extra `cluster`.")
        ) from None
    except (OSError, ValueError):
        raise refusal(
            _("No Dask scheduler answers at {address}.", address=quoted(address))
        ) from None
    # Dask logs tracebacks of its own for a lost connection, which is told in one line instead.
    logging.getLogger("distributed").setLevel(logging.CRITICAL + 1)
    try:
        yield Cluster(client, address)
    finally:
        with suppress(OSError):
            client.close(timeout=_PATIENCE_SECONDS)
