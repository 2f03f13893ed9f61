"""A study that runs beside the page, which looks in on it and may stop it."""

import threading
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from markupsafe import Markup

from ...drawing.markup import tag
from ...engine.compiled.availability import why_unavailable
from ...errors import RulespecError
from ...i18n import _
from ...lab import warm_up
from ...lab.running import Workers, workers
from .html import box, button, quiet, sent
from .tab import spoken
from .widgets import as_refusal

POLL_MS = 250
Step = TypeVar("Step")


class Run(Generic[Step]):
    """`progress` is the last that `steps` has yielded."""

    def __init__(
        self, steps: Callable[[Workers], Iterator[Step]], first: Step, jobs: int | None = None
    ) -> None:
        self.progress = first
        self.error: RulespecError | None = None
        self.is_stopped = False
        self._thread = threading.Thread(
            target=spoken(self._follow), args=(steps, jobs), daemon=True
        )
        self._thread.start()

    @property
    def is_going(self) -> bool:
        return self._thread.is_alive() and not self.is_stopped

    def stop(self) -> None:
        self.is_stopped = self._thread.is_alive()

    def _follow(self, steps: Callable[[Workers], Iterator[Step]], jobs: int | None) -> None:
        warm_up.wait()
        try:
            with workers(jobs) as pool:
                for progress in () if self.is_stopped else steps(pool):
                    if self.is_stopped:
                        return
                    self.progress = progress
        except Exception as error:
            self.error = as_refusal(error)


def progress_row(title: object, share_done: float) -> Markup:
    """Its button sends `stop`."""
    bar = tag("progress", value=f"{share_done:.3f}", class_="grow", aria_label=_("Progress"))
    waiting = None if warm_up.is_ready() else quiet(warming_notice())
    return box("row", title, bar, button(_("Stop"), sent("stop"), "small"), waiting)


def warming_notice() -> str:
    if warm_up.is_over():
        return why_unavailable()
    return _("The fast engine is warming up. The first time, this takes about half a minute.")
