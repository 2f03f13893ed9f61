"""Changes values in YAML text, and leaves its comments and layout as they are.

Only a list's item takes comments with it when it goes: those on its own lines.
"""

import textwrap
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import yaml

from ...errors import RulespecError
from ..source import Source
from .changes import ABSENT, are_alike, as_text, differ, differences, origins_of, patched
from .comments import Span, comment_spans, line_end, line_start, without_aliases
from .nodes import Node
from .reader import read_document
from .writer import Line, to_flow, to_yaml

Data = dict[str, Any]


@dataclass(frozen=True, order=True)
class _Splice:
    start: int
    end: int
    text: str = ""


def block_text(text: str) -> str:
    """Text as a `|` block holds it. Every line and column stays where it is."""
    printable = "".join(c if c.isprintable() or c in "\n\t" else " " for c in text)
    lines = "\n".join(line.rstrip() for line in printable.split("\n")).rstrip()
    return f"{lines}\n" if lines else ""


def edit(text: str, before: Data, after: Data) -> str:
    """Write what differs between two versions of some top-level keys. None stands for absent."""
    before, after = ({k: v for k, v in data.items() if v is not None} for data in (before, after))
    root = _read(text)
    wanted = patched(root.plain(), before, after)
    for prepared in (str, without_aliases):
        with suppress(RulespecError, yaml.YAMLError):
            result = _Editor(prepared(text)).edited(before, after)
            if not differ(_read(result).plain(), wanted):
                return result
    # A layout that no splice can follow is written afresh, below its comments.
    return "".join(f"{text[start:end]}\n" for start, end in comment_spans(root)) + to_yaml(wanted)


@lru_cache(maxsize=2)
def _read(text: str) -> Node:
    """Each edit begins with the text that the last one ended with."""
    return read_document(Source("", text))


class _Editor:
    def __init__(self, text: str) -> None:
        self.root = _read(text)
        self.text, self.comments = text, comment_spans(self.root)

    def edited(self, before: Data, after: Data) -> str:
        return self._spliced(0, len(self.text), self._mapping(self.root, before, after))

    def _spliced(self, start: int, end: int, splices: Iterable[_Splice]) -> str:
        pieces = []
        for splice in sorted(splices, key=lambda splice: (splice.start, splice.end)):
            pieces += [self.text[start : splice.start], splice.text]
            start = max(start, splice.end)
        return "".join([*pieces, self.text[start:end]])

    def _replacing(self, start: int, end: int, text: str = "") -> Iterator[_Splice]:
        """The comments that this would overwrite move to lines of their own above it."""
        if comments := self._comments_in(start, end):
            above = line_start(self.text, start)
            line = self.text[above : line_end(self.text, above)]
            indent = " " * (len(line) - len(line.lstrip()))
            yield _Splice(above, above, "".join(f"{indent}{comment}\n" for comment in comments))
        yield _Splice(start, end, text)

    def _comments_in(self, start: int, end: int) -> list[str]:
        first, last = (bisect_left(self.comments, (edge, 0)) for edge in (start, end))
        return [self.text[slice(*span)] for span in self.comments[first:last]]

    def _mapping(self, mapping: Node, before: Data, after: Data) -> Iterator[_Splice]:
        names = list(mapping.value)
        spans = [(mapping.keys[name].start, self._end(mapping.value[name])) for name in names]
        added, removed = {}, []
        for key, name, old, new in differences(names, before, after):
            if new is ABSENT:
                removed += [names.index(name)] if name in names else []
            elif name in names:
                yield from self._value(mapping, mapping.keys[name], mapping.value[name], old, new)
            else:
                added[key] = new
        if added and mapping.style == "flow":
            joint = ", " if len(removed) < len(names) else ""
            yield _Splice(spans[-1][1], spans[-1][1], joint + to_flow(Line(added))[1:-1])
        elif added:
            indent = " " * (mapping.keys[names[0]].place.column - 1)
            # Scenarios are long, so they stay last.
            last = len(spans) - (2 if names[-1] == "scenarios" and len(names) > 1 else 1)
            at = line_end(self.text, spans[last][1])
            entries = "".join(f"{indent}{_entry(k, v, indent)}\n" for k, v in added.items())
            yield (
                _Splice(at + 1, at + 1, entries)
                if at < len(self.text)
                else _Splice(at, at, f"\n{entries}")
            )
        yield from self._removals(mapping, spans, removed)

    def _value(
        self, parent: Node, key: Node | None, node: Node, before: Any, after: Any
    ) -> Iterator[_Splice]:
        if are_alike(node.value, before, after, dict):
            yield from self._mapping(node, before, after)
        elif are_alike(node.value, before, after, list):
            edit_list = self._flow_list if node.style == "flow" else self._block_list
            yield from edit_list(node, before, after)
        elif key is None or parent.style == "flow":
            yield from self._replacing(node.start, self._end(node), to_flow(after))
        else:
            yield from self._whole_entry(key, node, after)

    def _whole_entry(self, key: Node, node: Node, value: Any) -> Iterator[_Splice]:
        """A comment on the key's line stays on that line, where a block cannot swallow it."""
        first, newline, rest = _entry(key.value, value, " " * (key.place.column - 1)).partition(
            "\n"
        )
        end_of_line = line_end(self.text, key.start)
        beside = "".join(self._comments_in(key.start, end_of_line))
        cut = len(self.text[: end_of_line - len(beside)].rstrip()) if beside else end_of_line
        end = max(end_of_line, line_end(self.text, self._end(node)))
        above = [splice for splice in self._replacing(end_of_line, end) if splice.text]
        yield from (
            replace(splice, start=at, end=at)
            for splice in above
            for at in [line_start(self.text, key.start)]
        )
        yield _Splice(key.start, end, first + self.text[cut:end_of_line] + newline + rest)

    def _item_splices(self, node: Node, index: int, before: Any, after: Any) -> Iterator[_Splice]:
        if differ(before, after):
            yield from self._value(node, None, node.value[index], before, after)

    def _block_list(self, node: Node, before: list[Any], after: list[Any]) -> Iterator[_Splice]:
        """Each item is cut out with the comments above and beside it, and moves with them."""
        dashes = [self._dash_before(item) for item in node.value]
        starts = [line_start(self.text, dash) for dash in dashes]
        ends = [
            min(len(self.text), line_end(self.text, self._end(item)) + 1) for item in node.value
        ]
        top = starts[0]
        while top and self._is_comment_line(line_start(self.text, top - 1)):
            top = line_start(self.text, top - 1)
        tops, indent = [top, *ends[:-1]], " " * (dashes[0] - starts[0])
        origins = origins_of(before, after)
        # What stood above a removed item may be a heading, so it passes to the next that stays.
        above, left_over, staying = {}, "", set(origins)
        for old, (top, start) in enumerate(zip(tops, starts, strict=True)):
            lines = self.text[top:start]
            if old in staying:
                above[old], left_over = left_over + lines, ""
            elif lines.strip():
                left_over += lines
        pieces = []
        for origin, value in zip(origins, after, strict=True):
            if origin is None:
                pieces.append(f"{indent}{_item(value, indent)}\n")
                continue
            if _outgrows_its_line(node.value[origin], before[origin], value):
                comments = self._comments_in(starts[origin], ends[origin])
                spread = [*comments, _item(value, indent)]
                pieces.append(above[origin] + "".join(f"{indent}{line}\n" for line in spread))
                continue
            inner = self._item_splices(node, origin, before[origin], value)
            item = self._spliced(starts[origin], ends[origin], inner)
            pieces.append(above[origin] + item.removesuffix("\n") + "\n")
        yield _Splice(tops[0], ends[-1], "".join([*pieces, left_over]))

    def _flow_list(self, node: Node, before: list[Any], after: list[Any]) -> Iterator[_Splice]:
        origins = origins_of(before, after)
        spans = [(item.start, item.end) for item in node.value]
        if origins == list(range(len(before))):
            for index, (old, new) in enumerate(zip(before, after, strict=True)):
                yield from self._item_splices(node, index, old, new)
            return
        is_one_line = "\n" not in self.text[node.start : node.end]
        indent = " " * (node.value[0].place.column - 1)
        pieces, carried = [], []
        for origin, value in zip(origins, after, strict=True):
            is_same = origin is not None and as_text(before[origin]) == as_text(value)
            written = self.text[slice(*spans[origin])] if origin is not None and is_same else ""
            written = written if written and "\n" not in written else to_flow(value)
            beside = [] if origin is None or is_one_line else self._beside_in_flow(node, origin)
            pieces.append(written if is_one_line else "  ".join([f"{indent}{written},", *beside]))
            carried += beside
        if is_one_line:
            yield _Splice(node.start, node.end, f"[{', '.join(pieces)}]")
            return
        others = Counter(self._comments_in(node.start, node.end)) - Counter(carried)
        lines = [
            "[",
            *(f"{indent}{comment}" for comment in others.elements()),
            *pieces,
            f"{indent}]",
        ]
        yield _Splice(node.start, node.end, "\n".join(lines))

    def _beside_in_flow(self, node: Node, index: int) -> list[str]:
        end = node.value[index].end
        following = node.value[index + 1].start if index + 1 < len(node.value) else node.end
        return self._comments_in(end, min(following, line_end(self.text, end)))

    def _removals(self, parent: Node, spans: list[Span], removed: list[int]) -> Iterator[_Splice]:
        for index in removed:
            start, end = spans[index]
            above = line_start(self.text, start)
            if parent.style != "flow" and not self.text[above:start].strip():
                yield from self._replacing(above, line_end(self.text, end) + 1)
            elif any(later not in removed for later in range(index + 1, len(spans))):
                yield from self._replacing(start, spans[index + 1][0])
            else:
                yield from self._replacing(spans[index - 1][1] if index else start, end)

    def _is_comment_line(self, start: int) -> bool:
        end = line_end(self.text, start)
        return self._comments_in(start, end) == [self.text[start:end].lstrip()]

    def _dash_before(self, item: Node) -> int:
        dash = self.text.rfind("-", 0, item.start)
        while self._comments_in(line_start(self.text, dash), dash):
            dash = self.text.rfind("-", 0, dash)
        return dash

    def _end(self, node: Node) -> int:
        """Where a node's own text ends. A block also claims the blank lines after it."""
        return node.start + len(self.text[node.start : node.end].rstrip())


def _outgrows_its_line(item: Node, before: Any, after: Any) -> bool:
    """A card on one line is spread out when it gains rules, which read badly between quotes."""
    return (
        item.style == "flow"
        and isinstance(after, dict)
        and any(str(text).endswith("\n") and key not in before for key, text in after.items())
        and not differ(item.plain(), before)
    )


def _entry(key: str, value: Any, indent: str) -> str:
    """A key with its value, whose first line is already indented."""
    if isinstance(value, str) and value.endswith("\n") and value == block_text(value):
        header = "|2" if value.lstrip("\n")[0].isspace() else "|"
        lines = f"{key}: {header}\n{textwrap.indent(value, '  ')}"
    else:
        lines = to_yaml({key: value})
    return textwrap.indent(lines.rstrip("\n"), indent).lstrip(" ")


def _item(value: Any, indent: str) -> str:
    if isinstance(value, dict) and not isinstance(value, Line):
        return "- " + textwrap.indent(to_yaml(value).rstrip("\n"), f"{indent}  ").lstrip(" ")
    return f"- {to_flow(value)}"
