"""Converts scalars by what the schema wants there, never by YAML's own guesses."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from ...errors import Mistake
from ...language.rule_text import fold
from ..ids import normal_id
from ..yaml.nodes import Node
from ..yaml.reader import repeated_key

Schema = dict[str, Any]
SCHEMA_FOLDER = Path(__file__).parent / "schemas"

_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,30})(?:[.,]0{1,2})?")
_TRUTHS = dict.fromkeys(("true", "yes", "on", "sim"), True) | dict.fromkeys(
    ("false", "no", "off", "não", "nao"), False
)
_NULLS = ("", "~", "null")


def _bare(text: str) -> str:
    return fold(text).strip("\"'")


def _cells(text: str) -> str:
    return "".join(_bare(text).split()).upper()


_FORMATS: dict[str, Callable[[str], str]] = {
    "id": normal_id,
    "word": _bare,
    "cell": _cells,
    "cells": _cells,
    "holder": lambda text: _bare(text) if _bare(text).isalpha() else _cells(text),
    # Spaces take the place of curly quotes around the whole text, so that columns stay true.
    "rules": lambda text: re.sub(r"^[“‘](.*)[”’]$", r" \1 ", text),
}


@cache
def load_schema(file_name: str) -> Schema:
    schema: Schema = json.loads((SCHEMA_FOLDER / file_name).read_text(encoding="utf-8"))
    return schema


def whole_number(text: str, *, allow_ace: bool = False) -> int | None:
    """`5`, ` 5 `, `5.0` or `5,0` and, on a card, `A` for 10."""
    bare = _bare(text)
    if allow_ace and bare == "a":
        return 10
    found = _WHOLE_NUMBER.fullmatch(bare)
    return int(found[1]) if found else None


def _is_null(node: Node) -> bool:
    return isinstance(node.value, str) and not node.style and node.value.lower() in _NULLS


def _resolved(schema: Schema, node: Node) -> Schema:
    while True:
        if "$ref" in schema:
            file_name, _, name = schema["$ref"].partition("#/$defs/")
            schema = load_schema(file_name)["$defs"][name] if name else load_schema(file_name)
        elif schema.get("if") == {"type": "null"}:
            schema = schema["if"] if _is_null(node) else schema["else"]
        elif "if" in schema:
            schema = schema["then" if isinstance(node.value, dict) else "else"]
        else:
            return schema


def convert(node: Node, schema: Schema, mistakes: list[Mistake]) -> Node:
    """A converted copy. What does not convert is left for validation to name."""
    schema = _resolved(schema, node)
    wanted = schema.get("type")
    if wanted == "array" and isinstance(node.value, list):
        return replace(
            node, value=[convert(item, schema["items"], mistakes) for item in node.value]
        )
    if wanted == "object" and isinstance(node.value, dict):
        return _convert_mapping(node, schema, mistakes)
    if not isinstance(node.value, str):
        return node
    if wanted == "array" and "minItems" not in schema:
        items = [] if _is_null(node) else [convert(node, schema["items"], mistakes)]
        return replace(node, value=items)
    return replace(node, value=_scalar(node, schema))


def _scalar(node: Node, schema: Schema) -> Any:
    text, wanted = node.value, schema.get("type")
    if wanted == "null":
        return None
    if wanted == "integer":
        number = whole_number(text, allow_ace=schema.get("format") == "card-value")
        return text if number is None else number
    if wanted == "boolean":
        return _TRUTHS.get(_bare(text), text)
    if "enum" in schema:
        return _bare(text)
    return _FORMATS.get(schema.get("format", ""), str)(text)


def _convert_mapping(node: Node, schema: Schema, mistakes: list[Mistake]) -> Node:
    result = replace(node, value={}, keys={})
    for written, child in node.value.items():
        key = node.keys[written]
        if "properties" in schema:
            name = _bare(written)
            child_schema = schema["properties"].get(name, {})
        else:
            name = convert(key, schema["propertyNames"], mistakes).value
            child_schema = schema["additionalProperties"]
        is_left_empty = child.is_blank and child_schema and "properties" in schema
        if name in result.keys:
            mistakes.append(repeated_key(key, result.keys[name]))
        elif not is_left_empty or _resolved(child_schema, child).get("type") == "null":
            result.keys[name], result.value[name] = key, convert(child, child_schema, mistakes)
    return result
