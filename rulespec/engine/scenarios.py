"""Runs scenarios, and tells how each differs from what it expects."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..content.formats.coerce import convert
from ..content.ids import normal_id
from ..content.library import Library
from ..content.models import Content, Words
from ..content.yaml.nodes import Node
from ..errors import IllegalMove, Mistake, Place, RulespecError
from ..i18n import _
from .match import Match
from .moves import parse_move
from .replay import play_plan, scenario_plan


@dataclass(frozen=True)
class Difference:
    path: tuple[str, ...]
    expected: Any
    found: Any
    place: Place

    @property
    def mistake(self) -> Mistake:
        expected, found = (json.dumps(v, ensure_ascii=False) for v in (self.expected, self.found))
        message = _(
            "{path}: expected {expected}, found {found}",
            path=".".join(self.path),
            expected=expected,
            found=found,
        )
        return Mistake(message, self.place)


@dataclass(frozen=True)
class Outcome:
    name: str
    place: Place
    match: Match | None = None
    errors: tuple[Mistake, ...] = ()
    differences: tuple[Difference, ...] = ()

    @property
    def failures(self) -> list[Mistake]:
        return [*self.errors, *(difference.mistake for difference in self.differences)]

    @property
    def passed(self) -> bool:
        return not self.errors and not self.differences


def run_scenario(library: Library, document: Node, owner: Content | None = None) -> Outcome:
    name, place = _name(document), document.place
    expect = document.child("expect")
    refused = expect.child("error") if expect else None
    wants_error = (
        bool(refused) and convert(refused or document, {"type": "boolean"}, []).value is True
    )
    try:
        plan = scenario_plan(library, document, owner)
        match = play_plan(library, plan)
    except RulespecError as error:
        return Outcome(name, place, errors=() if wants_error else error.mistakes)
    if wants_error and refused:
        message = _("This match was expected to be refused, but it can be played.")
        return Outcome(name, place, match, (refused.mistake(message),))
    expect = plan.node.child("expect") if plan.node else None
    state = match.to_dict() | {"error": False}
    differences = [
        difference
        for key, wanted in (expect.value if expect else {}).items()
        for difference in _compare(wanted, state[key], (key,))
    ]
    return Outcome(name, place, match, differences=tuple(differences))


def _name(document: Node) -> str:
    written = document.get("name", "")
    if isinstance(written, dict):
        return str(Words(str(written.get("en", "")), str(written.get("pt", ""))))
    return str(written)


def _compare(wanted: Node, found: Any, path: tuple[str, ...]) -> Iterator[Difference]:
    if path[0] == "counters" and found is None:
        found = {} if len(path) == 2 else 0
    if isinstance(wanted.value, dict) and wanted.value and isinstance(found, dict):
        for key, child in wanted.value.items():
            yield from _compare(child, found.get(key), (*path, key))
        return
    expected = wanted.plain()
    if path[0] == "legal":
        expected, found = sorted(set(map(_usual_form, expected))), sorted(found)
    elif path[0] == "blocked":
        expected, found = sorted(expected), sorted(found)
    elif path[-1] == "hidden":
        expected, found = bool(expected), bool(found)
    elif path[0] == "board" and path[-1] == "boost":
        expected, found = expected or 0, found or 0
    elif path[0] in ("hands", "pile") and isinstance(expected, list):
        expected = [normal_id(card) for card in expected]
    elif isinstance(expected, str):
        expected = normal_id(expected)
    if expected != found and not (expected == {} and found is None):
        yield Difference(path, expected, found, wanted.place)


def _usual_form(move: str) -> str:
    with suppress(IllegalMove):
        return str(parse_move(move))
    return move
