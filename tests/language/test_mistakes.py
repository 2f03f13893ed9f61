import textwrap

import pytest
from hypothesis import given, strategies
from random_rules import well_typed_rules
from support import SHIPPED_ONLY, mistakes_of, rule_set, under

from rulespec import RulespecError
from rulespec.content.setup.checks import check_content
from rulespec.content.source import Source
from rulespec.language.spelling.translation import translated

# The mark » stands before the letter that the mistake must point at.
MISTAKES = {
    "capture when »atack > defense": "Did you mean `attack`?",
    "score +1 when »defender in corners": "have no duel, so there is no `defender`. Use `card`",
    "score »2": "Write a change, such as `score +2`",
    "attack »= 5": "Write a change",
    "score +1 when card = »center": "`center` is a set. Write `card in center`",
    "attack +1 when attacker.kind = »fire": 'Text needs quotes: `"fire"`',
    "capture when »attack": "`attack` is a number, but a condition belongs here",
    "protect when defender in corners or »center": "in [corners, center]",
    "attack + »attack": "Use `base_attack`",
    "score + card.owner.»score": "cannot read a score",
    "value +1 when card.owner = »player": "hold whoever is moving",
    "capture when any(duels where »attack = defense)": "must use `it`",
    "capture when »it.row = 1": "`it` exists only after `where`",
    "score + count(»cards where it in (cards where it in (cards where it in (cards where it.row = 1))))": "at most 3 deep",
    "attack + »bonus\nlet bonus be 1": "before the line that declares it",
    "let bonus be »bonus + 1\nattack + bonus": "cannot be defined by itself",
    "let »count be 3": "already a word of the language",
    "drop »dule": "Did you mean `duel`?",
    "on capture then »removedefender": "`remove defender`",
    "on place then add 1 »rank to card": "`counter rank on cards`",
    "counter rank on cards\ncounter »rank on cells": "already a counter on `cards`",
    "on place then move »cards to A1": "`one of cards`",
    "on start then »play again": "`on turn end`",
    "attack + count»(cards": "never closed",
    "attack + »1000001": "at most 1000000",
    "capture when 1 < attack »< 5": "Compare two things at a time",
    "defense +1 »for each ally": "`for each of player.cards`",
    "capture when turn »% 2 = 0": "mod(turn, 2)",
    "capture when attack > 3 »& defense < 2": "Write `and`",
    "»if attacker in corners then attack + 1": "begins with what it does",
    "»remove defender": "is an action, so say when it happens",
    "capture when attacker.owner = »blue": "do not name colours",
    "on capture then remove defender »and play again": "with a comma",
    "attack + »turn.row": "has no properties",
}

# What is typed, and what one click makes of it. The last few are on a card.
MENDS = {
    "attack + d6": "attack + 1d6",
    "on round end then move destiny to one of empty": "on round end then send destiny to one of empty",
    "defense +1 for each card next to defender": "defense +1 for each of cards next to defender",
    "on match end then for each row award 1 to players": "on match end then for each lane in rows do award 1 to players",
    "on capture then play again once": "on capture once per turn then play again",
    "tiebreak: it.captures": "break ties by it.captures",
    'score +1 when card = "iara"': 'score +1 when card.id = "iara"',
    "attack + min(count(players.cards))": "attack + min(count(it.cards) for each of players)",
    "forbid when card not next to placed": "forbid when card not next to previous",
    "forbid unless any(captured)": "forbid unless any(targets)",
    "on round start then draw 1": "on round start then players must draw 1",
    "capture when atack > defense": "capture when attack > defense",
}
MENDS_ON_A_CARD = {
    "silence cards next to this": "aura silence when card next to this",
    "silence when card next to this": "aura silence when card next to this",
    "value +1 when card next to this": "aura value +1 when card next to this",
    "on turn end then rotate card clockwise": "on turn end then rotate this clockwise",
}


def checked(rules):
    text = f"name: Tried\ncell: B2\nrules: |\n{textwrap.indent(rules, '  ')}\n"
    library = SHIPPED_ONLY.with_draft("destiny", "tried", Source("tried.yaml", text))
    return check_content(library, library.destiny("tried"))


@pytest.mark.parametrize(("marked", "told"), MISTAKES.items())
def test_a_mistake_has_its_place_and_its_mend(marked, told):
    before = marked.partition("»")[0].split("\n")
    first = next(mistake for mistake in checked(marked.replace("»", "")) if not mistake.is_warning)
    assert told in first.message
    assert str(first.place) == f"tried.yaml:{3 + len(before)}:{3 + len(before[-1])}"


def test_a_cards_name_in_place_of_its_id_is_mended_to_the_id():
    typed = 'score +1 when card.id = "capivara"'
    (mistake,) = checked(typed)
    assert mistake.mend.applied(typed) == 'score +1 when card.id = "capybara"'


@pytest.mark.parametrize(("typed", "mended"), (MENDS | MENDS_ON_A_CARD).items())
def test_one_click_mends_a_first_attempt(typed, mended):
    is_on_card = typed in MENDS_ON_A_CARD
    assert rule_set(typed, is_on_card=is_on_card).mistakes[0].mend.applied(typed) == mended
    assert not rule_set(mended, is_on_card=is_on_card).mistakes


def test_rules_that_ask_too_much_are_warned_of():
    found = checked("cascade fully\non capture then rotate cards freely")
    assert any("past the limit on work" in mistake.message for mistake in found)


def test_one_run_reports_every_mistake():
    found = checked("capture when atack > 1\ncascade once\nscore 2\nprotect when (")
    assert [mistake.place.line for mistake in found] == [4, 6, 7]


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ("protect when defender in H8", "outside the board"),
        ('protect when defender.kind = "lnad"', "No card has the kind"),
        ("let idle be 2", "No rule uses `idle`"),
        ("dual: capture when attack < defense", "Did you mean `duel`?"),
        ("capture when attack < defense", "both higher and lower"),
        ("on capture then award 1 to defender.owner", "`victim`"),
        ("on place then rotate cards freely", "once for each card"),
    ],
)
def test_what_is_legal_but_unmeant_is_a_warning(rules, told):
    (warning,) = checked(rules)
    assert warning.is_warning
    assert told in warning.message


@pytest.mark.parametrize(
    ("rules", "limit"),
    [
        ("protect when false\n" * 501, "500 rules"),
        ("".join(f"counter n_{n} on cards\n" for n in range(17)), "16 counters"),
        ("attack + " + "abs(" * 70 + "1" + ")" * 70, "64"),
        (
            "let n_0 be turn\n"
            + "".join(f"let n_{n + 1} be n_{n} + n_{n}\n" for n in range(40))
            + "attack + n_40",
            "20000",
        ),
        (
            "value + count(board where any(board where any(board where it.row > turn) and it.row > 0) and it.row > 0)\n"
            * 30,
            "waiting",
        ),
        ("#" * 200_001, "200000"),
    ],
    ids=range(6),
)
def test_rules_past_a_limit_are_refused_by_name(rules, limit):
    assert limit in mistakes_of(under, rules)[0].message


def gives_rules_or_placed_mistakes(text):
    try:
        under(text)
    except RulespecError as error:
        assert all(mistake.place.line and mistake.place.column for mistake in error.mistakes)
        assert not any(
            "Token" in mistake.message for mistake in error.mistakes if "Token" not in text
        )


@given(strategies.text())
def test_any_text_gives_rules_or_a_placed_mistake(text):
    gives_rules_or_placed_mistakes(text)


@given(
    well_typed_rules,
    strategies.randoms(use_true_random=False),
    strategies.sampled_from(["en", "pt"]),
)
def test_so_do_rules_with_words_moved_about(rules, dice, language):
    rules = translated(
        [s for s in rule_set(rules).statements if s.layer.id == "tried"], language
    ).text
    words = rules.replace("(", " ( ").replace(")", " ) ").replace(".", " . ").split(" ")
    for _change in range(dice.randint(1, 3)):
        words[dice.randrange(len(words))] = dice.choice(["", *words])
    gives_rules_or_placed_mistakes(" ".join(words))
