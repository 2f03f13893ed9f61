"""Short ways to a match, a mistake, a file and a command."""

import json
import random
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import catalog
import pytest
from click.testing import CliRunner

from rulespec import RulespecError
from rulespec.cli import main
from rulespec.content.formats.dump import card_data
from rulespec.content.library import Library
from rulespec.content.models import Destiny
from rulespec.content.setup.checks import rules_of
from rulespec.content.source import Source
from rulespec.engine.replay import first_match
from rulespec.i18n import speaking
from rulespec.language.rule_text import RuleText
from rulespec.language.sentences import describe_layer
from rulespec.language.words.portuguese import spellings

ROOT = Path(__file__).parent.parent
SHIPPED_ONLY = Library(ROOT / "tests")


def match_of(text="", **keys):
    return first_match(
        SHIPPED_ONLY, Source("match.yaml", text or json.dumps(keys, ensure_ascii=False))
    )


def under(rules, **keys):
    return match_of(destiny={"id": "tried", "cell": "C3", "rules": rules}, **keys)


def on_every_card(rules, **keys):
    """A match with the usual numbers, in which each card has this ability."""
    cards = [card_data(card) | {"rules": rules} for card in SHIPPED_ONLY.deck("standard").cards]
    return match_of(deck={"id": "standard", "cards": cards}, **keys)


def rule_set(rules, *, is_on_card=False):
    """With its mistakes, as a destiny or as the ability of one card in the usual deck."""
    deck, text = SHIPPED_ONLY.deck("standard"), RuleText(rules)
    if is_on_card:
        return rules_of(
            SHIPPED_ONLY,
            replace(deck, cards=(replace(deck.cards[0], id="tried", rules=text), *deck.cards)),
        )
    return rules_of(SHIPPED_ONLY, Destiny(id="tried", cell=0, rules=text))


def sentences(rules, language, *, is_on_card=False):
    with speaking(language):
        found = rule_set(rules, is_on_card=is_on_card)
        assert not found.errors
        return describe_layer(found, "card" if is_on_card else "destiny", "tried")


def played_out(match, seed=0):
    dice = random.Random(seed)
    while not match.finished:
        match = match.play(dice.choice(match.legal_moves))
    return match


def owners(match):
    return {cell: laid.owner for cell, laid in match.board.items()}


def mistakes_of(action, *arguments, **options):
    with pytest.raises(RulespecError) as caught:
        action(*arguments, **options)
    return caught.value.mistakes


def write(folder, name, content):
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def command(*words, status=0):
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


@cache
def _english_only():
    """The words of our English messages and names that no Portuguese one has."""
    english, portuguese = set(), set()
    pairs = [(message.id, message.string) for message in catalog.translations() if message.id]
    shipped = [
        *SHIPPED_ONLY.decks(),
        *SHIPPED_ONLY.destinies(),
        *SHIPPED_ONLY.variants(),
        *SHIPPED_ONLY.house_rules(),
    ]
    named = [
        *shipped,
        *(one for deck in SHIPPED_ONLY.decks() for one in (*deck.cards, *deck.kinds.values())),
    ]
    pairs += [(one.names.en, one.names.pt) for one in named]
    for one, other in pairs:
        english |= _words(one)
        portuguese |= _words(other)
    return (
        english - portuguese - {word for _english, spelt in spellings() for word in _words(spelt)}
    )


def _words(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"`[^`]*`|\{[^}]*\}", "", str(text)).lower()))


def english_in(text):
    return _words(text) & _english_only()
