"""A draft as one run of a page sees it: read, checked, and ready to be changed."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeVar

import streamlit as st

from ...content.checks import check_content, fixed_destiny, plan_for, rules_of
from ...content.drafts import Draft
from ...content.library import Library
from ...content.models import Content, Destiny
from ...content.rulebook import Rulebook, layer_kind, resolve
from ...content.source import Source
from ...content.yaml_edit import edit
from ...errors import Mistake, RulespecError
from ...language.model import Origin, RuleSet
from ..session import remembered, working_library

Value = TypeVar("Value")


def key_of(draft: Draft, part: str) -> str:
    return f"{draft.kind}/{draft.id}/{part}"


def rewrite(draft: Draft, text: str) -> None:
    """Take a form's change, unless the file could no longer be read with it."""
    try:
        draft.library().with_draft(draft.kind, draft.id, Source("", text)).load(
            draft.kind, draft.id
        )
    except RulespecError as error:
        st.session_state[key_of(draft, "refused")] = error
    else:
        draft.type(text)


def put(draft: Draft, /, **values: Any) -> None:
    """Set some top-level keys. None removes one."""
    node = draft.library().load(draft.kind, draft.id).node
    values = {key.removesuffix("_"): value for key, value in values.items()}
    before = {key: node.get(key) if node else None for key in values}
    rewrite(draft, edit(draft.text, before, values))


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
    def rules(self) -> RuleSet | None:
        return rules_of(self.library, self.content) if self.rulebook else None
