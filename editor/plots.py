"""The editor's two kinds of plot."""

from collections.abc import Mapping

import streamlit as st

from ..lab.intervals import Estimate

_HEIGHT = 230
# Told apart with any colour vision, and unlike the players' colours.
_SERIES_COLORS = ["#E69F00", "#56B4E9", "#CC79A7", "#8A7460"]


def bars(heights: Mapping[int, int], across: str, up: str, fill: str, tallest: int) -> None:
    spec = {
        "height": _HEIGHT,
        "mark": {"type": "bar", "color": fill, "stroke": "#888", "strokeWidth": 0.6},
        "encoding": {
            "x": {"field": "x", "type": "ordinal", "title": across, "axis": {"labelAngle": 0}},
            "y": {
                "field": "y",
                "type": "quantitative",
                "title": up,
                "scale": {"domain": [0, tallest]},
                "axis": {"tickMinStep": 1},
            },
        },
    }
    st.vega_lite_chart([{"x": x, "y": y} for x, y in heights.items()], spec)


def lines(series: Mapping[str, Mapping[int, Estimate]], across: str, *, is_share: bool) -> None:
    """Each line within the band of its intervals."""
    rows = [
        {"series": name, "x": x, "y": y.value, "low": y.low, "high": y.high}
        for name, points in series.items()
        for x, y in points.items()
    ]
    axis = {
        "type": "quantitative",
        "title": None,
        "scale": {"zero": False},
        "axis": {"format": "%" if is_share else ""},
    }
    spec = {
        "height": _HEIGHT + 50,
        "encoding": {
            "x": {"field": "x", "type": "ordinal", "title": across, "axis": {"labelAngle": 0}},
            "color": {
                "field": "series",
                "title": None,
                "scale": {"range": _SERIES_COLORS},
                "legend": {"orient": "top", "symbolOpacity": 1},
            },
        },
        "layer": [
            {
                "mark": {"type": "area", "opacity": 0.2},
                "encoding": {"y": axis | {"field": "low"}, "y2": {"field": "high"}},
            },
            {"mark": {"type": "line", "point": True}, "encoding": {"y": axis | {"field": "y"}}},
        ],
    }
    st.vega_lite_chart(rows, spec)
