"""A hand-written text cannot outlive its rules in silence."""

import json
from dataclasses import replace

import pytest
from support import SHIPPED_ONLY, command, write

from rulespec.content.library import Library
from rulespec.content.setup.checks import rules_of
from rulespec.content.setup.stale_text import confirmed
from rulespec.content.setup.texts import ability_text
from rulespec.content.store.editing import with_card, with_keys
from rulespec.content.store.storage import Change, Storage
from rulespec.language.rule_text import RuleText
from rulespec.saving import save

RICH = """\
name: Rich
text: {en: Corners are worth 2 more., pt: Cantos valem 2 a mais.}
cell: B2
rules: |
  let prize be 2
  score + prize when card in corners
"""
POND = "extends: standard\ncards:\n  - {id: frog, name: Frog, values: [1, 2, 3, 4], rules: score + 2, text: Worth 2 more.}\n"


def stale():
    warnings = json.loads(command("check", "--json").stdout)["warnings"]
    return [one["message"] for one in warnings if "out of date" in one["message"]]


def saved_with(workspace, old, new):
    text = (workspace / "destinies/rich.yaml").read_text()
    assert old in text
    save(Storage(workspace), [Change("destiny", "rich", text.replace(old, new), text)])


@pytest.fixture
def rich(workspace):
    write(workspace, "destinies/rich.yaml", RICH)
    assert not stale()
    return workspace


def test_it_warns_until_each_language_is_rewritten(rich):
    saved_with(rich, "be 2", "be 3")
    assert "Corners are worth 2 more." in stale()[0]
    saved_with(rich, "worth 2", "worth 3")
    assert "Cantos valem 2" in stale()[0]
    saved_with(rich, "valem 2", "valem 3")
    assert not stale() and "text_checked" not in (rich / "destinies/rich.yaml").read_text()


def test_going_back_to_the_old_rules_leaves_the_file_as_it_was(rich):
    saved_with(rich, "be 2", "be 3")
    saved_with(rich, "be 3", "be 4")
    assert stale()
    saved_with(rich, "be 4", "be 2")
    assert (rich / "destinies/rich.yaml").read_text() == RICH


def test_a_confirmed_text_holds_until_the_next_change(rich):
    saved_with(rich, "corners\n", "border\n")
    library = Library(rich)
    destiny, text = library.destiny("rich"), library.source("destiny", "rich").text
    marks = confirmed(destiny, rules_of(library, destiny))
    saved_with(rich, text, with_keys(text, destiny, {"text_checked": marks}))
    command("translate", "destinies/rich.yaml", "--lang", "pt", "--write")
    assert not stale()
    saved_with(rich, "borda", "borda\n  protect")
    assert stale()


def test_a_comment_and_a_knob_that_the_text_names_outdate_nothing(rich):
    saved_with(rich, "corners\n", "corners  # why\n")
    assert not stale()
    write(
        rich, "destinies/rich.yaml", RICH.replace(RICH.splitlines()[1], "text: Worth {prize} more.")
    )
    saved_with(rich, "be 2", "be 3")
    assert not stale()


def test_a_knob_that_a_game_sets_outdates_the_text_in_that_game(rich):
    write(rich, "variants/mine.yaml", "extends: basic\ndestiny: rich\nset: {prize: 5}\n")
    assert "`prize` is now 5" in stale()[0]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["pdf", "png", "tts", "bundle", "csv"])
def test_after_an_import_every_export_warns(workspace, kind):
    cards = POND.replace("extends: standard\n", "").replace("rules:", "copies: 24, rules:")
    write(workspace, "cards/pond.yaml", cards)
    write(workspace, "pond.csv", "id,blue,red,green,yellow,rules\nfrog,1,2,3,4,score + 3\n")
    command("import", "pond.csv")
    flags = ("--deck", "pond", "--variant", "quick", "--out", "out")
    assert "`Frog` may be out of date" in command("export", kind, *flags).output


def test_a_card_with_rules_of_its_own_does_not_inherit_the_text(workspace):
    write(workspace, "cards/pond.yaml", POND)
    write(
        workspace,
        "cards/lake.yaml",
        "extends: pond\ncards:\n  - {id: frog, values: [9, 2, 3, 4]}\n",
    )

    def says(rules):
        library = Library(workspace)
        deck = library.deck("lake")
        card = replace(deck.card_with["frog"], rules=RuleText(rules))
        write(
            workspace, "cards/lake.yaml", with_card(library.source("deck", "lake").text, deck, card)
        )
        deck = Library(workspace).deck("lake")
        return ability_text(deck.card_with["frog"], rules_of(SHIPPED_ONLY, deck))

    assert says("attack + 3") == "This card attacks with +3."
    assert says("score + 2") == "Worth 2 more."
