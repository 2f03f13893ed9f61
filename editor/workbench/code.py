"""The text editors: one for a file's rules, and one for the whole file."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

from markupsafe import Markup

from ...content.drafts import Draft
from ...content.yaml_edit import block_text
from ...errors import Mistake, RulespecError
from ...i18n import _
from ...language.completion import complete
from ...language.tokens import known_words
from ...language.vocabulary import FUNCTIONS, NAMES, PROPERTIES
from .. import surface
from ..html import box, form_mistakes, with_code
from ..session import remembered
from .bench import Bench, key_of, put


@dataclass
class _Typing:
    """The text as the browser has it. The file holds it without its trailing spaces."""

    text: str = ""
    context: str = ""
    revision: int = 0

    def follow(self, text: str, is_same: bool) -> None:
        if not is_same:
            self.text, self.context, self.revision = text, "", self.revision + 1

    def take(self, message: surface.Message) -> bool:
        if message.get("do") != "type" or message.get("revision") != self.revision:
            return False
        self.text, self.context = str(message["text"]), str(message["context"])
        return True


def _typing(draft: Draft, part: str) -> _Typing:
    return remembered(key_of(draft, f"typing/{part}"), _Typing)


def receive(draft: Draft) -> None:
    """Take in what was typed. It comes first, so that a click on Save has the last letters."""

    def rules_typed(message: surface.Message) -> None:
        if _typing(draft, "rules").take(message):
            with suppress(RulespecError):
                put(draft, rules=block_text(message["text"]) or None)

    def file_typed(message: surface.Message) -> None:
        if _typing(draft, "file").take(message):
            draft.type(message["text"])

    surface.receive(key_of(draft, "rules"), rules_typed)
    surface.receive(key_of(draft, "file"), file_typed)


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


def _show(key: str, typing: _Typing, below: Iterable[Markup], **code: Any) -> None:
    html = box("stack", box("code", data_keep=""), *below)
    surface.show(
        key,
        html,
        code=asdict(typing) | {"placeholder": "", "words": None, "suggestions": []} | code,
    )


def rule_editor(bench: Bench) -> None:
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
    _show(
        bench.key("rules"),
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


def file_editor(draft: Draft, mistakes: Sequence[Mistake]) -> None:
    typing = _typing(draft, "file")
    typing.follow(draft.text, typing.text == draft.text)
    own = [
        mistake
        for mistake in mistakes
        if mistake.place.file == draft.source.name and mistake.place.line
    ]
    marks = [
        _mark(draft.text, mistake.place.line - 1, mistake.place.column - 1, mistake)
        for mistake in own
    ]
    _show(key_of(draft, "file"), typing, (), label=_("The file's text"), marks=marks)
