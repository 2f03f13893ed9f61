"""The text editors: one for a file's rules, and one for the whole file."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

from markupsafe import Markup

from ...content.store.drafts import Draft
from ...content.yaml.edit import block_text
from ...errors import Mistake
from ...i18n import _
from ...language.assist.completion import complete
from ...language.syntax.lexer import known_words
from ...language.vocabulary import FUNCTIONS, NAMES, PROPERTIES
from ..ui import surface
from ..ui.html import box, form_mistakes, with_code
from ..ui.tab import Message, remembered
from .bench import Bench, key_of, put


@dataclass
class _Typing:
    """The text as the browser has it. The file holds it without its trailing spaces."""

    text: str = ""
    context: str = ""

    def follow(self, text: str, is_same: bool) -> None:
        if not is_same:
            self.text, self.context = text, ""

    def take(self, message: Message) -> str:
        self.text, self.context = str(message["text"]), str(message["context"])
        return self.text


def _typing(draft: Draft, part: str) -> _Typing:
    return remembered(key_of(draft, f"typing/{part}"), _Typing)


def type_rules(draft: Draft, message: Message) -> None:
    put(draft, "rules", rules=block_text(_typing(draft, "rules").take(message)) or None)


def _view(typing: _Typing, below: Iterable[Markup], **code: Any) -> dict[str, Any]:
    html = box("stack", box("code", data_keep=""), box("stack", *below))
    return {
        "html": html,
        "code": asdict(typing) | {"placeholder": "", "words": None, "suggestions": []} | code,
    }


@cache
def _language_words() -> dict[str, str]:
    names = [*NAMES, *FUNCTIONS, *(name for table in PROPERTIES.values() for name in table)]
    return dict.fromkeys(known_words(), "keyword") | dict.fromkeys(names, "name")


def _mark(text: str, line: int, column: int, mistake: Mistake) -> dict[str, Any]:
    """In UTF-16 units, as browsers count. A mistake past a line's end marks its last letter."""
    lines = text.split("\n")
    line = min(line, len(lines) - 1)
    start = sum(len(before) + 1 for before in lines[:line]) + max(
        0, min(column, len(lines[line].rstrip()) - 1)
    )
    start, end = (
        len(text[:offset].encode("utf-16-le", "surrogatepass")) // 2
        for offset in (start, start + max(1, mistake.place.length))
    )
    return {"start": start, "end": end, "kind": "warning" if mistake.is_warning else "error"}


def rule_box(bench: Bench) -> dict[str, Any]:
    typing, text, rules = _typing(bench.draft, "rules"), bench.content.rules.text, bench.rules
    typing.follow(text, block_text(typing.text) == block_text(text))
    node = bench.content.node.child("rules") if bench.content.node else None
    marks, told, elsewhere = [], [], []
    for mistake in bench.mistakes:
        offset = node.offset_of(mistake.place) if node else None
        if offset is None:
            elsewhere.append(mistake)
            continue
        line = text.count("\n", 0, offset)
        marks.append(_mark(typing.text, line, offset - text.rfind("\n", 0, offset) - 1, mistake))
        told.append(
            box(
                f"notice {marks[-1]['kind']}",
                _("Line {line}", line=line + 1),
                ": ",
                with_code(mistake.message),
            )
        )
    own = rules.own_words if rules else []
    return _view(
        typing,
        [*told, form_mistakes(elsewhere)] if elsewhere else told,
        label=_("Rules"),
        placeholder=_("One rule on each line, such as:") + "\nattack + 2 when attacker in corners",
        words=_language_words() | dict.fromkeys(own, "own"),
        marks=marks,
        suggestions=[asdict(suggestion) for suggestion in complete(typing.context, rules)]
        if rules
        else [],
    )


def file_editor(draft: Draft, mistakes: Callable[[], Sequence[Mistake]]) -> None:
    typing = _typing(draft, "file")

    def draw() -> dict[str, Any]:
        typing.follow(draft.text, typing.text == draft.text)
        own = [m for m in mistakes() if m.place.file == draft.source.name and m.place.line]
        marks = [_mark(draft.text, m.place.line - 1, m.place.column - 1, m) for m in own]
        return _view(typing, (), label=_("The file's text"), marks=marks)

    surface.show(
        key_of(draft, "file"), draw, lambda message: draft.type(typing.take(message), "file")
    )
