"""Reads YAML into placed nodes. Scalars stay text: only a schema knows what they should be."""

import re
from collections.abc import Iterator

import yaml

from ...errors import Mistake, RulespecError, quoted, refusal
from ...i18n import _
from ..source import Source
from .nodes import Node

DEEPEST_NESTING = 40
MOST_NODES = 1_000_000
# The cards of the largest deck. Counting them as they come refuses a larger one at once.
LONGEST_LIST = 5000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DOCUMENT_MARK = re.compile(r"^(---|\.\.\.)(?=\s|$)|^%(YAML|TAG) .*", re.MULTILINE)
_CONTENT = re.compile(r"^[^\S\n]*[^\s#]", re.MULTILINE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
# YAML would take some of these for text and others for line ends. One for one keeps the offsets.
_SPACES = str.maketrans(dict.fromkeys("\u00a0\u202f\u2007\ufeff\x85\u2028\u2029", " "))


def read_documents(source: Source) -> Iterator[Node | RulespecError]:
    """Each document, or its error: one that cannot be read does not stop the others."""
    text = source.text.translate(_SPACES)
    edges = [
        0,
        *(edge for mark in _DOCUMENT_MARK.finditer(text) for edge in mark.span()),
        len(text),
    ]
    budget = MOST_NODES
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if _CONTENT.search(text[start:end]):
            composer = _Composer(source, text[start:end], start, budget)
            try:
                yield composer.compose()
            except RulespecError as error:
                yield error
            budget -= composer.size
            if budget < 0:
                return


def read_document(source: Source) -> Node:
    """The one document of a deck, destiny or variant."""
    documents = read_documents(source)
    only, extra = next(documents, None), next(documents, None)
    if only is None:
        raise refusal(_("This file is empty."), source.place(0))
    if isinstance(only, RulespecError):
        raise only
    if extra is not None:
        message = _("Only a file of matches can have several parts. Remove the `---` above.")
        raise refusal(message, extra.place if isinstance(extra, Node) else extra.mistakes[0].place)
    return only


class _Composer:
    def __init__(self, source: Source, text: str, offset: int, budget: int) -> None:
        self.source, self.text, self.offset, self.budget = source, text, offset, budget
        self.line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.size = self.deepest = 0
        self.mistakes: list[Mistake] = []

    def compose(self) -> Node:
        if found := _UNPRINTABLE.search(self.text):
            message = _(
                "There is an invisible character here (U+{code:04X}). Remove it.",
                code=ord(found[0]),
            )
            raise refusal(message, self.source.place(self.offset + found.start()))
        self.events = yaml.parse(self.text, Loader=_LOADER)
        try:
            _stream, _document, first = next(self.events), next(self.events), next(self.events)
            root = self._node(first, 1)
            list(self.events)
        except yaml.MarkedYAMLError as error:
            raise RulespecError(*self.mistakes, self._explain(error)) from None
        if self.mistakes:
            raise RulespecError(*self.mistakes)
        return root

    def _offset(self, mark: object) -> int:
        line, column = getattr(mark, "line", 0), getattr(mark, "column", 0)
        start = self.line_starts[line] if line < len(self.line_starts) else len(self.text)
        return self.offset + min(len(self.text), start + column)

    def _grow(self, node: Node, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > DEEPEST_NESTING:
            message = _(
                "This is nested more than {limit} levels deep. Make it simpler.",
                limit=DEEPEST_NESTING,
            )
            raise refusal(message, node.place)
        if self.size > self.budget:
            message = _(
                "With its aliases written out, this file has more than {limit} values.",
                limit=MOST_NODES,
            )
            raise refusal(message, node.place)

    def _node(self, event: yaml.Event, depth: int) -> Node:
        node = Node(self.source, self._offset(event.start_mark), self._offset(event.end_mark), "")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise refusal(
                    _("A text that starts with {sign} needs quotes around it.", sign="`*`"),
                    node.place,
                )
            original, size, height = self.anchors[event.anchor]
            self._grow(node, size, depth + height)
            return original
        size_before, deepest_before = self.size, self.deepest
        self.deepest = 0
        is_scalar = isinstance(event, yaml.ScalarEvent)
        self._grow(node, 1, depth - is_scalar)
        if isinstance(event, yaml.ScalarEvent):
            node.value, node.style = event.value, event.style or ""
        else:
            self._fill(node, event, depth)
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = node, self.size - size_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return node

    def _fill(self, node: Node, opening: yaml.Event, depth: int) -> None:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
            if len(children) > LONGEST_LIST and isinstance(opening, yaml.SequenceStartEvent):
                message = _("A list can have at most {limit} entries.", limit=LONGEST_LIST)
                raise refusal(message, children[-1].place)
        if getattr(opening, "flow_style", False):
            node.style, node.end = "flow", self._offset(event.end_mark)
        else:
            node.end = max(child.end for child in children)
        if isinstance(opening, yaml.SequenceStartEvent):
            node.value = children
            return
        node.value = {}
        inherited: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                self.mistakes.append(key.mistake(_("A key must be a plain word.")))
            elif key.value == "<<":
                inherited = value.value if isinstance(value.value, list) else [value]
            elif key.value in node.keys:
                self.mistakes.append(repeated_key(key, node.keys[key.value]))
            else:
                node.keys[key.value], node.value[key.value] = key, value
        for parent in inherited:
            for name, key in parent.keys.items():
                node.keys.setdefault(name, key)
                node.value.setdefault(name, parent.value[name])

    def _explain(self, error: yaml.MarkedYAMLError) -> Mistake:
        at, opened = self._offset(error.problem_mark), self._offset(error.context_mark)
        place = self.source.place(at)
        problem, context, line = error.problem or "", error.context or "", place.source_line
        sign = self.source.text[at : at + 1]
        if sign == "\t" or "\t" in line[: len(line) - len(line.lstrip())]:
            message = _("This line has a tab. YAML needs spaces in its place.")
            return Mistake(message, self.source.place(at - place.column + 1 + line.index("\t")))
        if "quoted scalar" in context and "escape" in problem:
            return Mistake(
                _("In double quotes, write `\\` as `\\\\`, or use single quotes."), place
            )
        if "quoted scalar" in context:
            return Mistake(_("This text has no closing quote."), self.source.place(opened))
        if "flow" in context and self.source.text[opened : opened + 1] in ("[", "{"):
            message = _(
                "This {bracket} is not closed, or a comma is missing within it. A text with `:` "
                "or `,` needs quotes.",
                bracket=quoted(self.source.text[opened]),
            )
            return Mistake(message, self.source.place(opened))
        if "mapping values" in problem and line[: place.column - 1].count(":"):
            if line.lstrip(" -").startswith("rules:"):
                return Mistake(rules_need_a_bar(), place)
            return Mistake(_("A text with `:` in it needs quotes around it."), place)
        if "simple key" in context:
            message = _(
                "This line needs a key and `: ` in front, or more indent if it continues the text above."
            )
            return Mistake(message, self.source.place(opened))
        if "block scalar" in context:
            return Mistake(_("After `|`, start the text on the next line, indented."), place)
        if "cannot start any token" in problem or "alias" in context or "anchor" in context:
            start = opened if error.context_mark else at
            message = _(
                "A text that starts with {sign} needs quotes around it.",
                sign=quoted(self.source.text[start : start + 1]),
            )
            return Mistake(message, self.source.place(start))
        if line[: place.column - 1].strip(" -") and "mapping values" not in problem:
            return Mistake(
                _("Something is left over here. Put quotes around the whole text."), place
            )
        message = _(
            "This line does not line up with those above it. Check their indents, and that each key has `: ` after it."
        )
        return Mistake(message, place)


def rules_need_a_bar() -> str:
    return _(
        "Write `rules: |` and put the rules on indented lines below it, or put them in quotes."
    )


def repeated_key(key: Node, earlier: Node) -> Mistake:
    return key.mistake(
        _(
            "{key} is given twice, on lines {first} and {second}. Keep one.",
            key=quoted(key.value),
            first=earlier.place.line,
            second=key.place.line,
        )
    )
