"""Whose rules a rule box edits: the file's own, or those of one card of its deck."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from ...content.models import Card, Deck, Destiny, Words
from ...content.setup.checks import rules_of
from ...content.setup.rulebook import layer_kind, layer_of
from ...content.store.editing import with_card
from ...content.yaml.edit import block_text
from ...content.yaml.nodes import Node
from ...i18n import current_language
from ...language.checker.merge import Merger
from ...language.rule_text import RuleText
from ...language.ruleset import Origin
from ...language.sentences import describe_layer, describe_rule
from ...language.spelling.translation import Translation, translated
from .bench import Bench, put, rewrite

if TYPE_CHECKING:
    from ...language.interpreting.interpreter import Interpreter


@lru_cache(maxsize=8)
def _with_destiny(game: Merger, destiny: Destiny) -> Merger:
    return game.with_layers(layer_of(destiny))


@dataclass(frozen=True)
class RuleHolder:
    bench: Bench
    card_id: str = ""

    @property
    def card(self) -> Card | None:
        content = self.bench.content
        return content.card_with.get(self.card_id) if isinstance(content, Deck) else None

    @property
    def text(self) -> str:
        return (self.card or self.bench.content).rules.text

    @property
    def node(self) -> Node | None:
        node = self.bench.content.node
        if node and self.card_id:
            node = next(
                (item for item in node.items("cards") if item.get("id") == self.card_id), None
            )
        return node and node.child("rules")

    @property
    def layer(self) -> tuple[str, str]:
        return (
            ("card", self.card_id)
            if self.card_id
            else (layer_kind(self.bench.content), self.bench.content.id)
        )

    def owns(self, origin: Origin) -> bool:
        return (origin.layer.kind, origin.layer.id) == self.layer

    @cached_property
    def translation(self) -> Translation | None:
        """Into the reader's language, if any line is in the other."""
        statements = (
            [s for s in self.bench.rules.statements if self.owns(s)] if self.bench.rules else []
        )
        found = translated(statements, current_language()) if statements else None
        return found if found and found.text != self.text else None

    @property
    def game(self) -> Merger | None:
        """All the rules that a new one of its own would come after."""
        bench = self.bench
        if bench.rulebook is None:
            return None
        if not isinstance(bench.content, Destiny):
            return bench.rulebook.merged
        return _with_destiny(bench.rulebook.merged, bench.content)

    @property
    def interpreter(self) -> "Interpreter | None":
        # Imported here, so that the editor starts no slower.
        from ...language.interpreting.interpreter import interpreter_of

        return interpreter_of(self.game) if self.game else None

    def told_rules(self) -> list[tuple[str, str]]:
        """Each of its sound rules as it is written, and in words."""
        rules = self.bench.rules
        own = (rule for rule in (rules.rules if rules else ()) if self.owns(rule.origin))
        return [
            (self.text[rule.origin.start : rule.origin.end], describe_rule(rule, rules))
            for rule in sorted(own, key=lambda rule: rule.origin.start)
            if rules
        ]

    def put(self, text: str, field: str = "", *, drops_text: bool = False) -> None:
        """With `drops_text`, the words of a card that had no rule give way to its rule's."""
        draft, content = self.bench.draft, self.bench.content
        if not self.card_id:
            put(draft, field, rules=block_text(text) or None)
        elif isinstance(content, Deck):
            card = replace(content.card_with[self.card_id], rules=RuleText(block_text(text)))
            if drops_text and not self.text.strip():
                card = replace(card, text=Words())
            rewrite(draft, with_card(draft.text, content, card), field)

    def sentences(self, text: str | None = None) -> list[str]:
        """Of its rules, or of this text in their place."""
        content = self.bench.content
        if text is not None and isinstance(content, Deck) and self.card:
            content = replace(content, cards=(replace(self.card, rules=RuleText(text)),))
        elif text is not None:
            content = replace(content, rules=RuleText(text))
        rules = (
            self.bench.rules
            if text is None or not self.bench.rules
            else rules_of(self.bench.library, content)
        )
        return describe_layer(rules, *self.layer) if rules else []
