"""A whole file with every rule in it spelt in one language."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .content.disk import write_atomically
from .content.library import Library
from .content.models import Content, Destiny, MatchPlan, Reference, kind_of_content
from .content.setup.checks import plan_for
from .content.setup.rulebook import resolve
from .content.source import Source
from .content.store.editing import in_present_format
from .content.store.storage import Change, Conflict, Storage
from .content.yaml.nodes import Node
from .content.yaml.reader import read_documents
from .content.yaml.writer import to_flow
from .engine.replay import match_documents, scenario_plan
from .errors import Mistake, Place, RulespecError, refusal
from .i18n import _
from .language.ruleset import Origin, RuleSet
from .language.spelling.translation import Translation, translated
from .review import opened_file
from .saving import save, what_breaks


def respelt_file(library: Library, path: Path, language: str) -> Translation:
    library, source, content = opened_file(library, path)
    statements: dict[Place, dict[int, Origin]] = {}
    for rules in _rule_sets(library, source, content):
        for origin in rules.statements:
            statements.setdefault(origin.layer.rules.place(0, 1), {}).setdefault(
                origin.start, origin
            )
    text, warnings = source.text, list[Mistake]()
    for node in sorted(_values_of("rules", source), key=lambda node: -node.start):
        if found := statements.get(node.locate(0, 1)):
            translation = translated(list(found.values()), language)
            text, warnings = (
                _with_value(text, node, translation.text),
                [*translation.warnings, *warnings],
            )
        elif any(line.split("#")[0].strip() for line in node.value.splitlines()):
            message = _(
                "These rules are left as they are, since no match that can be set up uses them."
            )
            warnings.insert(0, node.mistake(message, is_warning=True))
    if text != source.text:
        text = in_present_format(text)
        _check_meaning(library, source, content, Source(source.name, text))
    return Translation(text, tuple(warnings))


def save_translation(library: Library, path: Path, text: str) -> list[Mistake]:
    library, source, content = opened_file(library, path)
    if text == source.text:
        return []
    broken = []
    if content:
        storage = Storage(library.folder)
        change = Change(kind_of_content(content), content.id, text, source.text)
        if storage.own_path(change.kind, change.id).resolve() == path.resolve():
            try:
                return save(storage, [change])
            except Conflict:
                raise refusal(_("This file has changed elsewhere"), Place(source.name)) from None
        broken = what_breaks(library, [change])
    write_atomically(path, text.encode())
    return broken


def _check_meaning(library: Library, old: Source, content: Content | None, new: Source) -> None:
    def meanings(library: Library, source: Source, content: Content | None) -> list[object]:
        rule_sets = _rule_sets(library, source, content)
        return [([rule.meaning for rule in s.rules], len(s.errors)) for s in rule_sets]

    before = meanings(library, old, content)
    if content:
        library = library.with_draft(kind_of_content(content), content.id, new)
        content = library.load(kind_of_content(content), content.id)
    if meanings(library, new, content) != before:
        message = _("The translation would not play the same, so the file is left as it is.")
        raise refusal(message, Place(old.name))


def _rule_sets(library: Library, source: Source, content: Content | None) -> Iterator[RuleSet]:
    if content:
        yield from _under_each_destiny(library, plan_for(content))
    for document in content.scenarios if content else match_documents(source):
        if isinstance(document, RulespecError):
            raise document
        with suppress(RulespecError):
            yield from _under_each_destiny(library, scenario_plan(library, document, content))


def _under_each_destiny(library: Library, plan: MatchPlan) -> list[RuleSet]:
    rulebook = resolve(library, plan)
    named: list[Reference | Destiny | None] = [
        plan.destiny,
        rulebook.destiny,
        *(plan.offer or ()),
        *(rulebook.pool or ()),
    ]
    return [
        rulebook.rules_under(d) for d in (None, *(one for one in named if isinstance(one, Destiny)))
    ]


def _values_of(key: str, source: Source) -> set[Node]:
    """At any depth."""
    waiting = [document for document in read_documents(source) if isinstance(document, Node)]
    found: dict[int, Node] = {}
    while waiting:
        node = waiting.pop()
        if isinstance(node.value, dict):
            found |= {
                c.start: c
                for name, c in node.value.items()
                if name.lower() == key and isinstance(c.value, str)
            }
        if not isinstance(node.value, str):
            waiting += node.value.values() if isinstance(node.value, dict) else node.value
    return set(found.values())


def _with_value(text: str, node: Node, value: str) -> str:
    if value == node.value:
        return text
    written = text[node.start : node.end]
    if node.style != "|":
        replacement = to_flow(value.strip()) + written[len(written.rstrip()) :]
    else:
        # A translation keeps its lines, so each takes the place of one in the block.
        head, *lines = written.split("\n")
        pairs = zip(node.value.split("\n"), value.split("\n"), strict=False)
        for index, (old, new) in enumerate(pairs):
            if old != new:
                lines[index] = lines[index][: len(lines[index]) - len(old)] + new
        replacement = "\n".join([head, *lines])
    return text[: node.start] + replacement + text[node.end :]
