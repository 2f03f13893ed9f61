"""What the server keeps for one browser tab. Streamlit's runs and the channel both work on it."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial, wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from markupsafe import Markup

from ...content.models import Kind
from ...content.store.drafts import Draft
from ...i18n import current_language, speaking

Value = TypeVar("Value")
Arguments = ParamSpec("Arguments")
Message = Mapping[str, Any]


@dataclass(frozen=True)
class Surface:
    """`draw` gives its HTML, or that and more for its scripts. `handle` takes what the user does."""

    draw: Callable[[], Markup | Mapping[str, Any]]
    handle: Callable[[Message], object] | None


@dataclass(frozen=True)
class PageCall:
    """What only Streamlit can do, such as opening a dialog or another page."""

    token: str
    page: str
    action: Callable[[], object]


class Tab:
    def __init__(self, language: str) -> None:
        self.id, self.language = secrets.token_urlsafe(12), language
        self.lock = threading.RLock()
        self.page, self.has_just_arrived = "", False
        self.runs = 0
        self.memory: dict[str, Any] = {}
        self.drafts: dict[tuple[Kind, str], Draft] = {}
        self.surfaces: dict[str, Surface] = {}
        self.drawn_keys: list[str] = []
        self.page_calls: list[PageCall] = []
        self.heard: dict[str, int] = {}  # the last message from each load of the page
        self.stamps = count()
        self._touches = 0
        _tabs[self.id] = self

    @property
    def revision(self) -> str:
        """When this changes, the browser asks for every surface again."""
        texts = tuple((draft.text, draft.opened) for draft in self.drafts.values())
        return f"{self._touches} {hash(texts)}"

    def touch(self) -> None:
        self._touches += 1

    @contextmanager
    def entered(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            with self.lock, speaking(self.language):
                yield
        finally:
            _current.reset(token)


# A tab lives as long as its Streamlit session holds it.
_tabs: WeakValueDictionary[str, Tab] = WeakValueDictionary()
_current: ContextVar[Tab] = ContextVar("tab")


def tab() -> Tab:
    return _current.get()


def tab_with(tab_id: str) -> Tab | None:
    return _tabs.get(tab_id)


def remembered(name: str, make: Callable[[], Value]) -> Value:
    if name not in tab().memory:
        tab().memory[name] = make()
    return cast(Value, tab().memory[name])


def in_this_tab(function: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """For what Streamlit calls later, outside the page's run."""
    now = tab()

    @wraps(function)
    def entering(*arguments: Arguments.args, **options: Arguments.kwargs) -> Value:
        with now.entered():
            return function(*arguments, **options)

    return entering


def spoken(function: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """For slow work on another thread: it speaks the language of now, and leaves the tab free."""
    now = current_language()

    @wraps(function)
    def speaking_it(*arguments: Arguments.args, **options: Arguments.kwargs) -> Value:
        with speaking(now):
            return function(*arguments, **options)

    return speaking_it


def ask_streamlit(action: Callable[..., object] = lambda: None, *arguments: Any) -> None:
    """Have the page run again, and do this first. It follows all that the user did before it."""
    tab().page_calls.append(PageCall(secrets.token_hex(6), tab().page, partial(action, *arguments)))
