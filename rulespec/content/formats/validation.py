"""Checks a document against its JSON Schema, and words each fault for a designer."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from jsonschema import Draft202012Validator, FormatChecker, ValidationError
from referencing import Registry
from referencing.jsonschema import DRAFT202012

from ...errors import Mistake, quoted, raise_errors, refusal, with_suggestion
from ...i18n import N_, _, ngettext
from ..ids import id_fault, is_id
from ..yaml.nodes import Node
from ..yaml.reader import LONGEST_LIST, rules_need_a_bar
from .coerce import SCHEMA_FOLDER, convert, load_schema, whole_number

# Every earlier one is read, and this one is written.
LATEST_FORMAT = 3
_TYPES = {
    "integer": N_("a whole number"),
    "boolean": N_("`true` or `false`"),
    "array": N_("a list, such as `[a, b]`"),
    "object": N_("keys with values, such as `key: value`"),
    "string": N_("a single text; put quotes around one that has `[`, `{` or `:`"),
}


@cache
def _validator(kind: str) -> Draft202012Validator:
    registry = Registry().with_resources(
        (path.name, DRAFT202012.create_resource(load_schema(path.name)))
        for path in SCHEMA_FOLDER.glob("*.json")
    )
    formats = FormatChecker(())
    formats.checks("id")(lambda value: not isinstance(value, str) or is_id(value))
    return Draft202012Validator(
        load_schema(f"{kind}.schema.json"), registry=registry.crawl(), format_checker=formats
    )


def inspect(document: Node, kind: str) -> tuple[Node, list[Mistake]]:
    """The document with its scalars converted, and every way in which it breaks its schema."""
    version = document.child("format")
    if version and (number := whole_number(str(version.value)) or 0) > LATEST_FORMAT:
        message = _(
            "This file has format {found}, and this Rulespec reads format {known}. Update Rulespec.",
            found=number,
            known=LATEST_FORMAT,
        )
        raise refusal(message, version.place)
    mistakes: list[Mistake] = []
    converted = convert(document, load_schema(f"{kind}.schema.json"), mistakes)
    doubted = _without_sound_cards(converted) if kind == "deck" else converted
    for error in _validator(kind).iter_errors(doubted.plain()):
        mistakes += _explain(error, doubted)
    return converted, sorted(set(mistakes), key=lambda m: (m.place.line, m.place.column, m.message))


def _without_sound_cards(deck: Node) -> Node:
    """An edit changes one card of hundreds, so each is validated alone, and once."""
    cards = deck.child("cards")
    if cards is None or not isinstance(cards.value, list):
        return deck
    doubted = [card for card in cards.value if not _is_sound_card(json.dumps(card.plain()))]
    return replace(deck, value=deck.value | {"cards": replace(cards, value=doubted)})


@lru_cache(maxsize=2 * LONGEST_LIST)
def _is_sound_card(card: str) -> bool:
    return bool(_validator("deck").is_valid({"cards": [json.loads(card)]}))


def validated(document: Node, kind: str) -> Node:
    converted, mistakes = inspect(document, kind)
    raise_errors(mistakes)
    return converted


def _explain(error: ValidationError, root: Node) -> Iterator[Mistake]:
    node, key = root, ""
    for step in error.absolute_path:
        node, key = node.value[step], step if isinstance(step, str) else key
    assert isinstance(error.schema, dict)
    if "propertyNames" in error.absolute_schema_path:
        node = replace(node.keys[str(error.instance)], value=error.instance)
    if error.validator == "additionalProperties":
        yield from _unknown_keys(node, list(error.schema["properties"]))
    elif error.validator == "required":
        for missing in error.schema["required"]:
            if missing not in node.value:
                yield node.mistake(missing_key(missing))
    else:
        yield node.mistake(_wrong_value(str(error.validator), error.schema, node, key))


def missing_key(key: str) -> str:
    return _("{key} is missing here.", key=quoted(key))


def _unknown_keys(node: Node, known: list[str]) -> Iterator[Mistake]:
    for name, child in node.value.items():
        if name in known:
            continue
        if node.style == "flow" and child.is_blank:
            message = _(
                "{key} stands alone. If it is part of a text with a comma, put quotes around that "
                "text. If it is a key, put `: ` after it.",
                key=quoted(name),
            )
        else:
            message = with_suggestion(_("{key} is not a key here.", key=quoted(name)), name, known)
        yield node.keys[name].mistake(message)


def _wrong_value(broken: str, schema: dict[str, object], node: Node, key: str) -> str:
    value, name, limit = quoted(node.plain()), quoted(key), schema[broken]
    if broken == "type" and key == "rules":
        return rules_need_a_bar()
    if broken == "type":
        wanted = _(_TYPES[str(limit)])
        if not key:
            return _("This file should hold {wanted}.", wanted=wanted)
        if isinstance(node.value, str) and node.value:
            return _(
                "{key} cannot be {value}. It needs {wanted}.", key=name, value=value, wanted=wanted
            )
        return _("{key} needs {wanted}.", key=name, wanted=wanted)
    if broken == "enum" and isinstance(limit, list):
        message = _("{value} is not allowed in {key}.", value=value, key=name)
        return with_suggestion(message, str(node.value), limit)
    if broken == "format":
        return id_fault(node.value) or ""
    if broken == "pattern" and schema["format"] == "cell":
        return _("{value} is not a cell. Write a letter and a number, from A1 to H8.", value=value)
    if broken == "pattern" and schema["format"] == "holder":
        return _("{value} is not a cell, a colour or `match`.", value=value)
    if broken == "pattern" and schema["format"] == "paint":
        return _(
            "{value} is not a colour. Write one such as {example}, with its quotes.",
            value=value,
            example='`"#8a4b1f"`',
        )
    if broken == "maxLength":
        return _("{key} takes one emoji.", key=name)
    if broken == "pattern":
        return _("{value} is not a cell or a range within A1:H8, such as `B2:D4`.", value=value)
    if broken in ("minimum", "maximum"):
        low, high = schema["minimum"], schema["maximum"]
        return _(
            "{value} is out of range: {key} takes {low} to {high}.",
            value=value,
            key=name,
            low=low,
            high=high,
        )
    if broken == "uniqueItems":
        return _("{key} names the same thing twice.", key=name)

    assert isinstance(limit, int)
    if broken == "maxItems":
        return _(
            "{key} has {found} entries, and can have at most {limit}.",
            key=name,
            found=len(node.value),
            limit=limit,
        )
    return ngettext(
        "{key} needs at least {count} entry, and has {found}.",
        "{key} needs at least {count} entries, and has {found}.",
        limit,
        key=name,
        found=len(node.value),
    )
