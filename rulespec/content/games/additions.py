"""Puts a house rule, a knob, a deck or a destiny into a game's own file."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..library import Library
from ..store.editing import with_keys
from ..yaml.writer import Line


def with_additions(
    library: Library,
    game_id: str,
    house_rules: Sequence[str] = (),
    knobs: Mapping[str, int] | None = None,
    **parts: str,
) -> str:
    """The text of the game's variant. `parts` are its `deck` and its `destiny`."""
    variant, text = library.variant(game_id), library.source("variant", game_id).text
    values: dict[str, Any] = {key: value for key, value in parts.items() if value}
    listed = {rule.id for rule in variant.house_rules}
    if added := [name for name in house_rules if name not in listed]:
        values["with"] = [*(variant.node.get("with", []) if variant.node else []), *added]
    if knobs:
        values["set"] = Line(
            {name: one.value for name, one in variant.settings.items()} | {**knobs}
        )
    return with_keys(text, variant, values) if values else text
