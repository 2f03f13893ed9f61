"""Changes values in YAML text, and leaves its comments and layout as they are."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from ..errors import RulespecError
from .nodes import Node
from .source import Source
from .yaml_reader import read_document
from .yaml_writer import Line, to_flow, to_yaml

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
    root = read_document(Source("", text))
    before, after = _present(before), _present(after)
    wanted = _patched(root.plain(), before, after)
    result = text
    for splice in sorted(_splices(root, before, after), reverse=True):
        result = result[: splice.start] + splice.text + result[splice.end :]
    with suppress(RulespecError):
        if _as_text(read_document(Source("", result)).plain()) == _as_text(wanted):
            return result
    # Aliases tie distant parts together. Writing it all out loses the layout but no value.
    return to_yaml(wanted)


def _present(data: Data) -> Data:
    return {key: value for key, value in data.items() if value is not None}


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_text(item) for item in value]
    return (
        str(value).lower() if isinstance(value, bool) else "null" if value is None else str(value)
    )


def _written_key(written: Sequence[str], key: object) -> str:
    return next((name for name in written if name.lower() == str(key).lower()), str(key))


def _pairs(before: list[Any], after: list[Any]) -> Iterator[tuple[int | None, int | None]]:
    """Each item's index before and after, with None on the side that lacks it."""

    def marks(items: list[Any]) -> list[str]:
        return [repr(item.get("id", item) if isinstance(item, dict) else item) for item in items]

    matcher = SequenceMatcher(None, marks(before), marks(after), autojunk=False)
    for _change, old, old_end, new, new_end in matcher.get_opcodes():
        for step in range(max(old_end - old, new_end - new)):
            yield (
                old + step if old + step < old_end else None,
                new + step if new + step < new_end else None,
            )


def _are_alike(written: Any, before: Any, after: Any, kind: type) -> bool:
    if not all(isinstance(value, kind) and value for value in (written, after)):
        return False
    return isinstance(before, kind) and (kind is dict or len(written) == len(before))  # type: ignore[arg-type]


def _patched(written: Any, before: Any, after: Any, is_root: bool = True) -> Any:
    if before == after:
        return written
    if is_root or _are_alike(written, before, after, dict):
        result = dict(written)
        for key in {**before, **after}:
            name = _written_key(list(written), key)
            if key not in after:
                result.pop(name, None)
            elif before.get(key, ...) != after[key]:
                is_new = name not in written
                result[name] = (
                    after[key]
                    if is_new
                    else _patched(written[name], before.get(key, ...), after[key], False)
                )
        return result
    if _are_alike(written, before, after, list):
        return [
            after[new] if old is None else _patched(written[old], before[old], after[new], False)
            for old, new in _pairs(before, after)
            if new is not None
        ]
    return after


def _splices(mapping: Node, before: Data, after: Data) -> Iterator[_Splice]:
    names = list(mapping.value)
    spans = [(mapping.keys[name].start, _end(mapping.value[name])) for name in names]
    added, removed = {}, []
    for key in {**before, **after}:
        name = _written_key(names, key)
        if key not in after:
            removed += [names.index(name)] if name in names else []
        elif before.get(key, ...) == after[key]:
            continue
        elif name in names:
            yield from _change(
                mapping, mapping.keys[name], mapping.value[name], before.get(key, ...), after[key]
            )
        else:
            added[key] = after[key]
    yield from _removals(mapping, spans, removed)
    if added and mapping.style == "flow":
        yield _Splice(spans[-1][1], spans[-1][1], ", " + to_flow(Line(added))[1:-1])
    elif added:
        indent = " " * (mapping.keys[names[0]].place.column - 1)
        # Scenarios are long, so they stay last.
        last = len(spans) - (2 if names[-1] == "scenarios" and len(names) > 1 else 1)
        at = _line_end(mapping, spans[last][1])
        yield _Splice(
            at, at, "".join(f"\n{indent}{_entry(k, v, indent)}" for k, v in added.items())
        )


def _change(
    parent: Node, key: Node | None, node: Node, before: Any, after: Any
) -> Iterator[_Splice]:
    if before == after:
        return
    if _are_alike(node.value, before, after, dict):
        yield from _splices(node, before, after)
    elif _are_alike(node.value, before, after, list):
        yield from _list_splices(node, before, after)
    elif key is None or parent.style == "flow":
        yield _Splice(node.start, _end(node), to_flow(after))
    else:
        entry = _entry(key.value, after, " " * (key.place.column - 1))
        # A comment on the key's line stays on that line, where a block cannot swallow it.
        text, end = node.source.text, max(_end(node), node.source.text.find(":", key.end) + 1)
        line_end = _line_end(node, key.start)
        comment = re.search(r"\s+#.*", text[end if end <= line_end else key.end : line_end])
        first_line, newline, rest = entry.partition("\n")
        entry = first_line + (comment[0] if comment else "") + newline + rest
        yield _Splice(key.start, max(end, line_end), entry)


def _list_splices(node: Node, before: list[Any], after: list[Any]) -> Iterator[_Splice]:
    items, text = node.value, node.source.text
    is_flow = node.style == "flow"
    spans = [
        (item.start if is_flow else text.rfind("-", 0, item.start), _end(item)) for item in items
    ]
    indent = " " * (node.place.column - 1)
    removed, previous = [], None
    insertions: dict[int | None, list[Any]] = {}
    for old, new in _pairs(before, after):
        if old is None and new is not None:
            insertions.setdefault(previous, []).append(after[new])
            continue
        assert old is not None
        previous = old
        if new is None:
            removed.append(old)
        else:
            yield from _change(node, None, items[old], before[old], after[new])
    yield from _removals(node, spans, removed)
    for follows, values in insertions.items():
        pieces = [to_flow(v) if is_flow else _item(v, indent) for v in values]
        joint = ", " if is_flow else f"\n{indent}"
        if follows is None:
            yield _Splice(spans[0][0], spans[0][0], joint.join([*pieces, ""]))
        else:
            at = spans[follows][1] if is_flow else _line_end(node, spans[follows][1])
            yield _Splice(at, at, joint.join(["", *pieces]))


def _removals(parent: Node, spans: list[tuple[int, int]], removed: list[int]) -> Iterator[_Splice]:
    text = parent.source.text
    for index in removed:
        start, end = spans[index]
        line_start = text.rfind("\n", 0, start)
        if parent.style != "flow" and line_start >= 0 and not text[line_start:start].strip():
            yield _Splice(line_start, _line_end(parent, end))
        elif any(later not in removed for later in range(index + 1, len(spans))):
            yield _Splice(start, spans[index + 1][0])
        else:
            yield _Splice(spans[index - 1][1] if index else start, end)


def _end(node: Node) -> int:
    """Where a node's own text ends. A block also claims the blank lines after it."""
    return node.start + len(node.source.text[node.start : node.end].rstrip())


def _line_end(node: Node, offset: int) -> int:
    found = node.source.text.find("\n", offset)
    return len(node.source.text) if found < 0 else found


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
