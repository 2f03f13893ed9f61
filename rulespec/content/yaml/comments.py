"""Finds the comments of a YAML text, which its reader passes over."""

import re
from collections.abc import Iterator

import yaml

from .nodes import Node
from .writer import to_flow

Span = tuple[int, int]


def comment_spans(root: Node) -> list[Span]:
    """Each `#` that lies in no scalar begins one."""
    text, spans, position = root.source.text, [], 0
    for start, end in [*sorted(set(_scalar_spans(root))), (len(text), len(text))]:
        spans += [found.span() for found in re.compile("#.*").finditer(text, position, start)]
        position = max(position, end)
    return spans


def _scalar_spans(node: Node) -> Iterator[Span]:
    if isinstance(node.value, dict):
        for child in (*node.keys.values(), *node.value.values()):
            yield from _scalar_spans(child)
    elif isinstance(node.value, list):
        for child in node.value:
            yield from _scalar_spans(child)
    elif node.style in ("|", ">"):
        # The line of a block's sign may end in a comment.
        yield min(node.end, line_end(node.source.text, node.start)), node.end
    elif not node.is_blank:
        yield node.start, node.end


def line_end(text: str, offset: int) -> int:
    found = text.find("\n", offset)
    return len(text) if found < 0 else found


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def without_aliases(text: str) -> str:
    """With each alias written out where it stands, so that one place can change alone."""
    events, result = list(yaml.parse(text)), text
    for index, event in reversed(list(enumerate(events))):
        if isinstance(event, yaml.AliasEvent) and event.start_mark and event.end_mark:
            written = _on_one_line(events[:index], event.anchor)
            result = result[: event.start_mark.index] + written + result[event.end_mark.index :]
    return result


def _on_one_line(earlier: list[yaml.Event], anchor: str | None) -> str:
    start = max(
        index
        for index, event in enumerate(earlier)
        if isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        and event.anchor == anchor
    )
    events = iter(earlier[start:])

    def written(event: yaml.Event) -> str:
        if isinstance(event, yaml.AliasEvent):
            return _on_one_line(earlier[: earlier.index(event)], event.anchor)
        if isinstance(event, yaml.ScalarEvent):
            is_bare = not event.style and re.fullmatch(r"[\w <-]+", event.value)
            return event.value if is_bare else to_flow(event.value)
        parts = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            parts.append(written(inner))
        if isinstance(event, yaml.SequenceStartEvent):
            return f"[{', '.join(parts)}]"
        return f"{{{', '.join(map('{}: {}'.format, parts[::2], parts[1::2]))}}}"

    return written(next(events))
