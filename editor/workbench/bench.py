"""A draft as it stands: read, checked, and ready to be changed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar, cast

from markupsafe import Markup

from ...content.library import Library
from ...content.models import Content, Destiny
from ...content.setup.checks import check_content, fixed_destiny, plan_for, rules_of
from ...content.setup.rulebook import Rulebook, layer_kind, resolve
from ...content.store.drafts import Draft
from ...content.store.editing import with_keys
from ...content.store.text_marks import with_text_marks
from ...errors import Mistake, RulespecError
from ...i18n import current_language
from ...language.rule_text import RuleText
from ...language.ruleset import Origin, RuleSet
from ..ui import surface
from ..ui.tab import Message, remembered, tab
from ..ui.working import working_library

Value = TypeVar("Value")


def key_of(draft: Draft, part: str) -> str:
    return f"{draft.kind}/{draft.id}/{part}"


def rewrite(draft: Draft, text: str, field: str = "") -> None:
    """Take a form's change, unless the file could no longer be read with it."""
    try:
        Library(
            draft.storage.folder, {(draft.kind, draft.id): replace(draft.source, text=text)}
        ).load(draft.kind, draft.id)
    except RulespecError as error:
        tab().memory[key_of(draft, "refused")] = error
        tab().touch()
    else:
        tab().memory.pop(key_of(draft, "refused"), None)
        if "text" in text.lower():
            text = with_text_marks(working_library(draft), draft.kind, draft.id, text)
        draft.type(text, field)


def put(draft: Draft, field: str = "", /, **values: Any) -> None:
    """Set some top-level keys. None removes one. `field` names where it is being typed."""
    content = draft.library().load(draft.kind, draft.id)
    values = {key.removesuffix("_"): value for key, value in values.items()}
    rewrite(draft, with_keys(draft.text, content, values), field)


class Bench:
    """Raises the file's mistakes if it cannot be read at all."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.library: Library = working_library(draft)
        self.content: Content = self.library.load(draft.kind, draft.id)

    def key(self, part: str) -> str:
        return key_of(self.draft, part)

    def remembered(self, part: str, make: Callable[[], Value]) -> Value:
        return remembered(self.key(part), make)

    def put(self, **values: Any) -> None:
        put(self.draft, **values)

    @cached_property
    def mistakes(self) -> list[Mistake]:
        return check_content(self.library, self.content)

    def owns(self, origin: Origin) -> bool:
        return (origin.layer.kind, origin.layer.id) == (layer_kind(self.content), self.content.id)

    @property
    def is_sound(self) -> bool:
        return all(mistake.is_warning for mistake in self.mistakes)

    @cached_property
    def rulebook(self) -> Rulebook | None:
        try:
            return resolve(self.library, plan_for(self.content))
        except RulespecError:
            return None

    @cached_property
    def parts(self) -> tuple[Content | None, ...]:
        """All that a match of this draft is made of. A changed file gives a new part."""
        if not (rulebook := self.rulebook) or not self.is_sound:
            return (self.content,)
        destinies: Sequence[Content | None] = ()
        if not isinstance(self.content, Destiny):
            destinies = (
                rulebook.candidates(self.library)
                if rulebook.drafts
                else [fixed_destiny(self.library, rulebook)]
            )
        return (self.content, *rulebook.variants, *rulebook.house_rules, rulebook.deck, *destinies)

    @cached_property
    def as_saved(self) -> Content:
        """With the saved rules or, for a file never saved, with none."""
        draft = self.draft
        if draft.opened is None:
            return replace(self.content, rules=RuleText())
        source = replace(draft.source, text=draft.opened)
        return self.library.with_draft(draft.kind, draft.id, source).load(draft.kind, draft.id)

    @cached_property
    def rules(self) -> RuleSet | None:
        return rules_of(self.library, self.content) if self.rulebook else None


def bench_of(draft: Draft) -> Bench:
    """Read again when the draft has changed, or the page has run and other files may have."""
    moment, key = (draft.text, draft.opened, tab().runs, current_language()), key_of(draft, "bench")
    if tab().memory.get(key, (None,))[0] != moment:
        tab().memory[key] = moment, Bench(draft)
    return cast(Bench, tab().memory[key][1])


def readable_bench(draft: Draft) -> Bench | None:
    try:
        return bench_of(draft)
    except RulespecError:
        return None


def show_on_bench(
    draft: Draft,
    part: str,
    draw: Callable[[Bench], Markup | Mapping[str, Any]],
    handle: Callable[[Bench, Message], object] | None = None,
) -> None:
    """A surface that follows the draft."""
    surface.show(
        key_of(draft, part),
        lambda: draw(bench_of(draft)),
        handle and (lambda message: handle(bench_of(draft), message)),
    )
