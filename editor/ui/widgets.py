"""Streamlit's widgets, in forms that keep users' text literal and stay true to a model."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any, Literal, TypeVar

import streamlit as st
from markupsafe import Markup

from ...errors import RulespecError, refusal
from ...i18n import _, current_language
from .html import box, mistake_list, notice
from .tab import in_this_tab, remembered, spoken

Option = TypeVar("Option")


def write(*children: object) -> None:
    """Never `st.write`, which would read a name as Markdown."""
    st.html(box("rs", *children))


def tell(message: str, tone: str = "") -> None:
    write(notice(message, tone))


def as_refusal(error: Exception) -> RulespecError:
    """A fault of our own is logged, and worded for the user."""
    if isinstance(error, RulespecError):
        return error
    logging.getLogger(__name__).error("The editor failed", exc_info=error)
    return refusal(
        _("Something went wrong in Rulespec itself. Your work is kept. Reload the page to go on.")
    )


@contextmanager
def showing_mistakes() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        write(mistake_list(as_refusal(error).mistakes))


def dialog(
    title: str,
    body: Callable[..., None],
    *arguments: Any,
    width: Literal["small", "medium", "large"] = "small",
    on_dismiss: Literal["ignore", "rerun"] = "ignore",
) -> None:
    st.dialog(title, width=width, on_dismiss=on_dismiss)(in_this_tab(showing_mistakes()(body)))(
        *arguments
    )


def bound(
    widget: Callable[..., Any],
    label: str,
    key: str,
    value: Any,
    on_change: Callable[[Any], object],
    **options: Any,
) -> None:
    """A widget that always shows `value`, and reports a change before the page reruns."""
    # A value pushed to a widget is lost if the run is interrupted, and the browser's old value
    # then comes back as a change. So a widget that has fallen behind gives way to a new one.
    generations: dict[str, int] = remembered("generations", dict)
    name = f"{key}/{current_language()}"
    if st.session_state.get(f"{name}/{generations.setdefault(name, 0)}", value) != value:
        generations[name] += 1
    key = f"{name}/{generations[name]}"
    if widget is st.selectbox:
        options["index"] = options["options"].index(value) if value in options["options"] else None
    else:
        options["default" if "options" in options else "value"] = value
    shown: dict[str, Any] = remembered("shown", dict)
    shown[name] = value

    def report() -> None:
        # Streamlit also calls this for a widget that is gone, whose old value the browser still sends.
        if (new := st.session_state[key]) != shown[name]:
            shown[name] = new
            on_change(new)

    widget(label, key=key, on_change=in_this_tab(report), **options)


def knob_label(name: str) -> str:
    return "**{}**".format(name.replace("_", r"\_"))


def kept(widget: Callable[..., Any], label: str, key: str, default: Any, **options: Any) -> Any:
    """A widget whose value outlives a page switch, a closed dialog and a change of language."""
    values = kept_values()
    value = values.get(key, default)
    if "options" in options and isinstance(default, list):
        value = [item for item in value if item in options["options"]]
    elif "options" in options and value not in options["options"]:
        value = default
    bound(widget, label, key, value, lambda new: values.update({key: new}), **options)
    return value


def kept_values() -> dict[str, Any]:
    return remembered("kept", dict)


def named(names: Mapping[Option, str]) -> dict[str, Any]:
    """The arguments of a widget that offers these options under these names."""
    counts: dict[str, int] = {}
    for name in names.values():
        counts[name] = counts.get(name, 0) + 1
    # Streamlit tells options apart by their labels.
    labels = {
        option: f"{name} ({option})" if counts[name] > 1 else name for option, name in names.items()
    }
    return {"options": list(labels), "format_func": lambda option: labels.get(option, str(option))}


def sections(key: str, titles: Mapping[str, str]) -> str:
    """Like tabs, but only the open one runs."""
    options = named(titles) | {"required": True, "label_visibility": "collapsed"}
    return str(kept(st.segmented_control, _("Section"), key, next(iter(titles)), **options))


def download(label: str, make: Callable[[], bytes | str], file_name: str, **options: Any) -> None:
    st.download_button(
        label, spoken(make), file_name, on_click="ignore", icon=":material/download:", **options
    )


def local_time(moment: datetime) -> str:
    return moment.astimezone().strftime("%Y-%m-%d %H:%M:%S")


def local_day(moment: datetime) -> str:
    return moment.astimezone().strftime("%d/%m/%Y" if current_language() == "pt" else "%Y-%m-%d")


def toolbar(key: str | None = None) -> Any:
    return st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=key)


def heading(title: object, *beside: object) -> None:
    write(box("row", Markup("<h2>{}</h2>").format(title), *beside))
