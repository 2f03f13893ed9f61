"""Writes plain data as YAML that people can read, and that reads back as the same text."""

import re
from typing import Any

import yaml


class Line(dict[Any, Any]):
    """A mapping to write on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text else None
    # Escaped, these spaces survive our reader. A block with blank last lines would end the document.
    if re.search(r"[\u00a0\u202f\u2007\ufeff\x85\u2028\u2029]|(^|\n)\n\Z", text):
        return dumper.represent_scalar("tag:yaml.org,2002:str", text, '"')
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _line(dumper: _Dumper, mapping: Line) -> yaml.Node:
    return dumper.represent_mapping("tag:yaml.org,2002:map", mapping, flow_style=True)


def _mapping(dumper: _Dumper, mapping: dict[Any, Any]) -> yaml.Node:
    is_small = all(not isinstance(v, dict | list) and "\n" not in str(v) for v in mapping.values())
    on_one_line = is_small and len(str(mapping)) < 80
    return dumper.represent_mapping("tag:yaml.org,2002:map", mapping, flow_style=on_one_line)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(Line, _line)
_Dumper.add_representer(dict, _mapping)


def to_yaml(data: dict[str, Any]) -> str:
    """A mapping, one key to a line."""
    return "".join(_dump(_Block({key: value})) for key, value in data.items())


def to_flow(value: Any) -> str:
    """Any value on one line, as it may stand within `[...]` or `{...}`."""
    return _dump([value], flow=True).strip()[1:-1]


class _Block(dict[str, Any]):
    pass


_Dumper.add_representer(
    _Block, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, False)
)


def _dump(data: Any, flow: bool | None = None) -> str:
    text = yaml.dump(
        data,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=flow,
        width=10**9,
    )
    # PyYAML leaves these as they are, even between double quotes.
    return re.sub("[\u00a0\u202f\u2007]", lambda space: f"\\u{ord(space[0]):04x}", text)
