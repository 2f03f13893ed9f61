"""The editor's two kinds of plot."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from markupsafe import Markup

from ...drawing.markup import svg, tag
from ...lab.intervals import Estimate
from .html import box

_HEIGHT, _LABEL_WIDTH = 230, 18
# Told apart with any colour vision, and unlike the players' colours.
_SERIES_COLORS = ["#E69F00", "#56B4E9", "#CC79A7", "#8A7460"]


def bars(
    heights: Mapping[int, int], across: str, up: str, fill: str, tallest: int, width: int
) -> Markup:
    """Each is labelled with its height, as far as there is room."""
    step, bottom = width / len(heights), _HEIGHT - 70
    every = 1 + int(_LABEL_WIDTH / step)
    marks = [tag("text", across, x=width / 2, y=bottom + 36, text_anchor="middle")]
    for index, (label, height) in enumerate(heights.items()):
        size, middle = (bottom - 18) * height / tallest, (index + 0.5) * step
        told = tag("title", f"{across} {label} · {up}: {height}")
        shape = {
            "x": middle - step * 0.42,
            "y": bottom - size,
            "width": step * 0.84,
            "height": size,
        }
        marks.append(tag("rect", told, **shape, fill=fill, stroke="#888", stroke_width=0.6))
        if index % every == 0:
            marks.append(tag("text", label, x=middle, y=bottom + 16, text_anchor="middle"))
        if every == 1 and height:
            marks.append(
                tag(
                    "text", height, x=middle, y=bottom - size - 4, text_anchor="middle", opacity=0.7
                )
            )
    return box("plot", svg(width, bottom + 42, *marks, role="img", aria_label=across))


def line_plot(series: Mapping[str, Mapping[int, Estimate]], across: str) -> Markup:
    """Each line within the band of its intervals."""
    estimates = [estimate for points in series.values() for estimate in points.values()]
    steps = sorted({step for points in series.values() for step in points})
    lowest, highest = min(e.low for e in estimates), max(e.high for e in estimates)
    left, right, top, bottom = 52, 490, 10, _HEIGHT

    def x(step: int) -> float:
        return left + (steps.index(step) + 0.5) * (right - left) / len(steps)

    def y(value: float) -> float:
        return bottom - (value - lowest) / (highest - lowest or 1) * (bottom - top)

    def points_at(pairs: Iterable[tuple[int, float]]) -> str:
        return " ".join(f"{x(step):.1f},{y(value):.1f}" for step, value in pairs)

    marks = [tag("text", step, x=x(step), y=bottom + 18, text_anchor="middle") for step in steps]
    marks.append(tag("text", across, x=(left + right) / 2, y=bottom + 38, text_anchor="middle"))
    for level in (lowest + (highest - lowest) * quarter / 4 for quarter in range(5)):
        marks.append(tag("path", d=f"M{left} {y(level):.1f}H{right}", stroke="#8884"))
        marks.append(
            tag(
                "text",
                replace(estimates[0], value=level).text,
                x=left - 6,
                y=y(level) + 4,
                text_anchor="end",
            )
        )
    legend = []
    for (name, points), color in zip(series.items(), _SERIES_COLORS, strict=False):
        band = [
            *((s, e.low) for s, e in points.items()),
            *((s, e.high) for s, e in reversed(list(points.items()))),
        ]
        line = points_at((step, estimate.value) for step, estimate in points.items())
        marks.append(tag("polygon", points=points_at(band), fill=color, opacity=0.2))
        marks.append(tag("polyline", points=line, fill="none", stroke=color, stroke_width=2))
        marks += (
            tag("circle", tag("title", f"{name}: {e}"), cx=x(s), cy=y(e.value), r=4, fill=color)
            for s, e in points.items()
        )
        legend.append(tag("span", tag("i", class_="swatch", style=f"background: {color}"), name))
    return box(
        "stack plot",
        box("row quiet", *legend),
        svg(500, bottom + 44, *marks, role="img", aria_label=", ".join(series)),
    )
