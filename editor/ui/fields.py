"""Fields on a surface. Each change of one comes back as `{do: set, field, value}`."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from ...content.formats.coerce import whole_number
from ...drawing.markup import tag


def _labelled(label: object, control: Markup, classes: str = "") -> Markup:
    return tag("label", tag("span", label), control, class_=f"labelled {classes}")


def text_field(label: str, name: str, value: str, **attributes: object) -> Markup:
    control = tag("input", class_="input", data_field=name, data_value=value, **attributes)
    return _labelled(label, control, "grow")


def color_field(label: str, name: str, value: str) -> Markup:
    return _labelled(label, tag("input", type="color", data_field=name, data_value=value))


def text_area(label: str, name: str, value: str, placeholder: str) -> Markup:
    return _labelled(
        label,
        tag("textarea", class_="input", data_field=name, data_value=value, placeholder=placeholder),
    )


def number_field(label: str, name: str, value: int, lowest: int, highest: int) -> Markup:
    limits = {"min": lowest, "max": highest}
    return _labelled(
        label,
        tag("input", type="number", class_="input", data_field=name, data_value=value, **limits),
    )


def slider(label: str, name: str, value: int, lowest: int, highest: int) -> Markup:
    control = tag(
        "input",
        type="range",
        min=lowest,
        max=highest,
        data_field=name,
        data_value=value,
        aria_label=label,
    )
    return _labelled(tag("b", f"{label}: {value}"), control, "slider")


def _options(names: Mapping[str, str]) -> Iterator[Markup]:
    return (tag("option", label, value=value) for value, label in names.items())


def select_field(label: str, name: str, value: str, names: Mapping[str, str]) -> Markup:
    control = tag(
        "select",
        *_options(names),
        class_="input",
        data_field=name,
        data_value=value,
        aria_label=label,
    )
    return _labelled(label, control)


def check_box(label: str, name: str, value: bool) -> Markup:
    control = tag("input", type="checkbox", data_field=name, data_value=str(value))
    return tag("label", control, label, class_="labelled ticked")


def setting(
    label: str, name: str, first: str, names: Mapping[str, str] | None = None, **attributes: object
) -> Markup:
    """It sends nothing itself. Its value goes along with each click on the surface."""
    shared = {"class_": "input", "data_setting": name, "data_value": first, "aria_label": label}
    return (
        tag("input", placeholder=label, **shared, **attributes)
        if names is None
        else tag("select", *_options(names), **shared)
    )


def whole_within(value: object, lowest: int, highest: int) -> int | None:
    number = whole_number(str(value))
    return None if number is None else max(lowest, min(highest, number))
