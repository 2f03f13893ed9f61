"""The text editors: one for a file's rules, and one for the whole file."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, astuple, dataclass
from functools import cache
from typing import Any
from zlib import crc32

from markupsafe import Markup

from ...content.store.drafts import Draft
from ...content.yaml.edit import block_text
from ...drawing.markup import tag
from ...errors import Mend, Mistake, quoted
from ...i18n import _, pgettext
from ...language.assist.completion import complete
from ...language.assist.examples import as_typed
from ...language.interpreting.brief import unfenced
from ...language.interpreting.reading import Interpretation
from ...language.ruleset import Origin
from ...language.spelling.translation import Translation
from ...language.syntax.grammar import known_words
from ...language.syntax.portuguese import portuguese_words
from ...language.words.functions import FUNCTIONS
from ...language.words.names import NAMES
from ...language.words.portuguese import bare, spellings
from ...language.words.properties import PROPERTIES
from ..ui import surface
from ..ui.html import box, button, form_mistakes, quiet, sent, with_code
from ..ui.tab import Message, remembered
from .bench import Bench, key_of
from .describing import reading_buttons
from .rule_holder import RuleHolder

_READING_PAUSE_MS = 200


@dataclass
class _Typing:
    """The text as the browser has it. The file holds it without its trailing spaces."""

    text: str = ""
    context: str = ""
    shows_original: bool = False
    is_just_typed: bool = False
    # The bench whose faulty lines were last read as sentences, with what they gave.
    read: tuple[Bench, list[tuple[Origin, list[Interpretation]]]] | None = None

    def follow(self, text: str, is_same: bool) -> None:
        if not is_same:
            self.text, self.context = text, ""

    def take(self, message: Message) -> str:
        self.text, self.context = str(message["text"]), str(message["context"])
        self.shows_original = self.is_just_typed = True
        return self.text


def _typing(draft: Draft, part: str) -> _Typing:
    return remembered(key_of(draft, f"typing/{part}"), _Typing)


def type_rules(holder: RuleHolder, message: Message) -> None:
    typed = _typing(holder.bench.draft, f"rules/{holder.card_id}").take(message)
    holder.put(unfenced(typed), f"rules/{holder.card_id}")


def mend_rules(holder: RuleHolder, message: Message) -> None:
    """Only the text that the mend was offered for."""
    if message["of"] == crc32(holder.text.encode()):
        start, end, text = message.get("mend") or (*message["line"], message["rules"])
        holder.put(Mend(start, end, text).applied(holder.text))


def has_faulty_lines(holder: RuleHolder) -> bool:
    node = holder.node
    errors = (mistake for mistake in holder.bench.mistakes if not mistake.is_warning)
    return bool(node) and any(node and node.offset_of(error.place) is not None for error in errors)


def _as_sentences(holder: RuleHolder, typing: _Typing) -> dict[int, list[Markup]]:
    """By line, from 0: a line that is no rule may be a sentence."""
    bench, checksum = holder.bench, crc32(holder.text.encode())
    if bench.is_sound or not (bench.rules and holder.interpreter):
        return {}
    if typing.read is None or typing.read[0] is not bench:
        typing.read = bench, list(holder.interpreter.mends(bench.rules, bench.draft.source.name))
    return {
        origin.line - 1: [
            quiet(_("Or did you mean:")),
            *reading_buttons(readings, "mend", line=(origin.start, origin.end), of=checksum),
        ]
        for origin, readings in typing.read[1]
        if holder.owns(origin)
    }


def handle_language(holder: RuleHolder, message: Message) -> None:
    _typing(holder.bench.draft, f"rules/{holder.card_id}").shows_original = True
    if message["do"] == "respell" and holder.translation:
        holder.put(holder.translation.text)


def _translated(translation: Translation, label: str) -> Markup:
    """Rules in the other language are read in the reader's. The file changes only when asked."""
    return box(
        "stack",
        tag("pre", translation.text.strip("\n"), class_="translated", aria_label=label),
        box(
            "row",
            button(
                pgettext("the reader's language", "Edit them in English"),
                sent("respell"),
                "small primary",
            ),
            button(_("Edit them as they were written"), sent("original"), "small"),
        ),
    )


def _mend_button(mend: Mend | None, text: str) -> Markup | None:
    if mend is None:
        return None
    old, new = text[mend.start : mend.end].strip(), mend.text.strip()
    label = (
        _("Remove {old}", old=quoted(old))
        if not new
        else _("Write {new}", new=quoted(new))
        if old
        else _("Add {new}", new=quoted(new))
    )
    return button(
        tag("span", with_code(label)),
        sent("mend", mend=astuple(mend), of=crc32(text.encode())),
        "small",
    )


def _in_words(warning: Mistake, text: str) -> Markup:
    """For someone who is not looking at the code."""
    sentences = re.split(r"(?<=\.) ", warning.message)
    told = " ".join(sentence for sentence in sentences if "`" not in sentence) or warning.message
    mend = warning.mend and sent("mend", mend=astuple(warning.mend), of=crc32(text.encode()))
    return box(
        "notice warning mendable",
        box("grow", with_code(told)),
        button(_("Mend it"), mend, "small") if mend else None,
    )


def _view(typing: _Typing, below: Iterable[Markup], **code: Any) -> dict[str, Any]:
    html = box("stack", box("code", data_keep=""), box("stack", *below))
    return {
        "html": html,
        "code": {
            "text": typing.text,
            "context": typing.context,
            "placeholder": "",
            "words": None,
            "suggestions": [],
        }
        | code,
    }


@cache
def _language_words() -> dict[str, str]:
    names = [*NAMES, *FUNCTIONS, *(name for table in PROPERTIES.values() for name in table)]
    spelt = [one for one, english in spellings() if english in names and " " not in one]
    keywords = dict.fromkeys([*known_words(), *portuguese_words()], "keyword")
    return keywords | dict.fromkeys([*names, *spelt, *map(bare, spelt)], "name")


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


def rule_box(holder: RuleHolder) -> dict[str, Any]:
    bench, text, node = holder.bench, holder.text, holder.node
    typing, rules = _typing(bench.draft, f"rules/{holder.card_id}"), bench.rules
    typing.follow(text, block_text(typing.text) == block_text(text))

    label, translation = _("Ability") if holder.card_id else _("Rules"), holder.translation
    if translation and not typing.shows_original and not bench.mistakes:
        return {"html": _translated(translation, label)}
    # Reading a line as a sentence is slow, so it waits until the mistake is underlined.
    reads_later = typing.is_just_typed and not bench.is_sound
    typing.is_just_typed = False
    readings = {} if reads_later else _as_sentences(holder, typing)
    marks, told, elsewhere, remarks = [], [], [], []
    for mistake in bench.mistakes:
        offset = node.offset_of(mistake.place) if node else None
        if offset is None:
            elsewhere.append(mistake)
            continue
        line = text.count("\n", 0, offset)
        marks.append(_mark(typing.text, line, offset - text.rfind("\n", 0, offset) - 1, mistake))
        told.append(
            box(
                f"notice {marks[-1]['kind']} mendable",
                box("grow", _("Line {line}", line=line + 1), ": ", with_code(mistake.message)),
                _mend_button(mistake.mend, text),
            )
        )
        told += readings.pop(line, ())
        remarks.append(_in_words(mistake, text))
    if elsewhere and not holder.card_id:
        told.append(form_mistakes(elsewhere))
        remarks.append(told[-1])
    if translation and bench.is_sound:
        told.append(
            box(
                "row",
                button(
                    pgettext("the reader's language", "Respell in English"),
                    sent("respell"),
                    "small",
                ),
            )
        )
    own = (
        [name for word in rules.own_words for name in rules.glossary.spellings(word)]
        if rules
        else []
    )
    return _view(
        typing,
        told,
        label=label,
        placeholder=_("One rule on each line, such as:")
        + as_typed("\nattack + 2 when attacker in corners"),
        words=_language_words() | dict.fromkeys(own, "own"),
        marks=marks,
        suggestions=[
            asdict(suggestion)
            for suggestion in complete(typing.context, rules, is_on_card=bool(holder.card_id))
        ]
        if rules
        else [],
    ) | {"remarks": box("stack", *remarks), "poll": _READING_PAUSE_MS if reads_later else 0}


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
