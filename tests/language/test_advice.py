"""The checker marks the part that is at fault, says why, and keeps quiet about what is sound."""

import pytest
from support import SHIPPED_ONLY, rule_set, under

from rulespec.content.models import Destiny
from rulespec.content.setup.checks import check_content
from rulespec.language.checker.merge import Merger
from rulespec.language.glossary import Glossary
from rulespec.language.rule_text import RuleText
from rulespec.language.ruleset import Layer

# Rules with «the part at fault», words of the one message, and what one click puts in that part's
# place. A mend that reaches further is given whole, after an arrow. `card:` puts rules on a card.
ERRORS = [
    ("attack + «D6»", "A die is `1d6`", "1d6"),
    ("attack + «C6»", "a card or cell, but a number", "C6.total"),
    ("protect when «D4»", "but a condition", "D4 in corners"),
    ("attack + «attacker»", "but a number", "attack"),
    ("attack + «player»", "is a player", "player.score"),
    ("attack + «cards»", "a set of cards", "count(cards)"),
    ("attack + «cards.total»", "a list of numbers", "sum(cards.total)"),
    ("attack + «true»", "A condition begins with `when`.", None),
    ("protect when «defender.kind»", 'Try `defender.kind = "..."`', None),
    ("protect when «duels»", "a set of duels", "any(duels)"),
    ("on place then award 1 to «card»", "set of players", "card.owner"),
    ("on place then remove «player»", "set of cards", "player.cards"),
    ("on place then give card to «opponents»", "one player belongs here", "one of opponents"),
    ("protect when «defender» = player", "but a player", "defender.owner"),
    ("protect when «placed» = 3", "but a number", "placed.total"),
    ("protect when player = «defender»", "but a player", "defender.owner"),
    ("protect when 3 = «cards»", "but a number", "count(cards)"),
    ("protect when «cards.total» != 3", "but a number", "sum(cards.total)"),
    ("protect when «corners» != defender", "is a set", "→protect when defender not in corners"),
    ("protect when turn = «[1, 2]»", "is a set", "→protect when turn in [1, 2]"),
    ("protect when «defender» != \"land\"", "no text", '→protect when defender.kind != "land"'),
    ("protect when «defender» = \"zzz\"", "no text", '→protect when defender.id = "zzz"'),
    ("protect when turn = 1 or turn = 2 or «3»", "either", "→protect when turn = 1 or turn in [2, 3]"),
    ("protect when defender next to A1 or «B1»", "either", "→protect when defender next to [A1, B1]"),
    ("protect when turn < 1 or «3»", "but a condition", "3 > 0"),
    ("protect when turn != 1 or «3»", "but a condition", "3 > 0"),
    ("protect when turn in «corners»", "a bracketed list", None),
    ("protect when turn in «[north]»", "a direction, but a number", None),
    ("protect when turn in [1, «north»]", "a direction, but a number", None),
    ("protect when «turn» next to corners", "a number, but a set of cards", None),
    ("protect when «player» next to corners", "a player, but a set of cards", "player.cards"),
    ("protect when «true» in corners", "a condition, but a set of cards", None),
    ("protect when player in «corners»", "but a set of players", None),
    ('protect when defender.kind in ["land", «sky»]', "needs quotes", '"sky"'),
    ("protect when «land» = defender.kind", "needs quotes", '"land"'),
    ('let wanted be "land"\nprotect when defender.kind = «wantde»', "Did you mean", "wanted"),
    ("protect when defender.row = «zzz»", "not a word", None),
    ("attack + «hand»", "Say whose", "player.hand"),
    ("capture when «flips» > 0", "Say whose", "defender.flips"),
    ("score + «flips»", "Say whose", "card.flips"),
    ("on turn end then award «flips» to player", "Say whose", "card.flips"),
    ("on start then award «flips» to player", "Say whose", "placed.flips"),
    ("card: score + «flips»", "Say whose", "this.flips"),
    ("score + count(cards where «flips» > 1)", "Say whose", "it.flips"),
    ("score + count(players where «flips» > 1)", "Say whose", "card.flips"),
    ("counter ash on cells\nscore + «ash»", "Say whose", "card.ash"),
    ("attack + «count»", "needs parentheses", None),
    ("attack + «roll»", "not a word", "1d6"),
    ("score + card.«ash»\ncounter ash on cells", "before the line that declares it", None),
    ("on place then add 1 «ash» to card\ncounter ash on cells", "before the line", None),
    ("counter rank on cards\non place then add 1 «rnak» to card", "no counter", "rank"),
    ("on place then add 1 «ash» to card", "Declare", "→counter ash on cards\non place then add 1 ash to card"),
    ("break ties by it.captures + «player».seat", "about each player", "it"),
    ("break ties by it.captures + «card».row", "about each player", None),
    ("break ties by «3»", "must use `it`", None),
    ("capture when «card» in corners", "`attacker`, `defender`", None),
    ("capture when «number» > 2", "`attack`, `defense`", None),
    ("score + «attack»", "only in `capture`", None),
    ("score + «number»", "does not exist in `score` rules", None),
    ("score + «player».seat", "whoever is moving", "card.owner"),
    ("score + count(«opponents»)", "whoever is moving", None),
    ("on place when «chosen» = card then hide card", "only after a trigger's `then`", None),
    ("score + «this».row", "a card's own rules", "card"),
    ("«aura» score + 1", "a card's own rules", "→score + 1"),
    ("card: «wrap board»", "cannot stand on a card", None),
    ("card: «drop duel»", "cannot stand on a card", None),
    ("card: «mine»: score + 1", "cannot have a label", "→score + 1"),
    ("«mine»: let bonus be 1", "Only a rule", None),
    ("drop «turnign»", "No earlier rule", "turning"),
    ("score + card.«hand»", "has no `hand`", "owner.hand"),
    ("capture when any(duels where it.«flips» > 0)", "has no `flips`", "defender.flips"),
    ("score + card.«captures»", "has no `captures`", "flips"),
    ("score + card.«number»", "Write `number` here", None),
    ("attack + player.«number»", "It has `cards`", None),
    ("score + card.«totla»", "Did you mean", "total"),
    ("score + card.owner.«score»", "cannot read a score", "→score + count(card.owner.cards)"),
    ("protect when «cards.kind» = \"land\"", "no single `kind`", None),
    ("score + «total»(card)", "no function", "→score + card.total"),
    ("score + «cuont»(cards)", "no function", "count"),
    ("score + «mod(1)»", "takes 2 values", None),
    ("score + «abs(1, 2)»", "takes 1 value,", None),
    ("score + max(«[north]»)", "but a number", None),
    ("score + count(cards with most «3»)", "`cards with most it.total`", None),
    ("score + count(players with most «3»)", "`players with most it.score`", None),
    ("score + count(players where «true»)", "`players where it.score > 5`", None),
    ("protect when «defender next to cards» where it.row = 1", "takes in all", "→protect when defender next to (cards where it.row = 1)"),
    ("protect when «true and any(cards)» where it.row = 1", "takes in all", None),
    ("score + «1d6»", "Dice are rolled only", None),
    ("attack + count(cards where it.row = «1d6»)", "where `it` exists", None),
    ("attack + «0d6»", "from 1 to 10 dice", None),
    ("attack + «11d6»", "from 1 to 10 dice", None),
    ("attack + «1d1»", "of 2 to 100 faces", None),
    ("attack + «1d101»", "of 2 to 100 faces", None),
    ("attack + «1d1000»", "of 2 to 100 faces", None),
    ("let «a1» be 2", "the name of a cell", None),
    ("counter «cards» on cells", "already a word", None),
    ("on start then for each «card» in cards do hide A1", "already a word", None),
    ("let mine be defender.row\nscore + «mine»", "stands for does not work here. `score`", None),
    ("let mine be defender.row\nlet two be mine\nscore + «two»", "work here. `score`", None),
    ("let mine be «zzz»\nscore + mine", "not a word", None),
    ("let mine be «card.row + mine»\nscore + mine", "by itself", None),
    ("on place then opponents «must» play again", "No one can be made", "→on place then play again"),
    ("protect when defender = «one» of cards", "can only pick the cell or the player", None),
    ("on start then for each x in rows do for each y in x do «for each z in x do» hide z", "at most 2 deep", None),
]  # fmt: skip
WARNINGS = [
    ("forbid when «placed» next to card", "the card being tried", "previous"),
    ("forbid when any(«captured») and card.row = 1", "nothing is captured yet", "targets"),
    ("card: «score +1 when this next to card»", "begin with `aura`", "→aura score +1 when this next to card"),
    ("card: on turn end then hide «card»", "whichever card", "this"),
    ("on capture then award 1 to «defender.owner»", "already the mover", "victim"),
    ("attack + max(«count(opponents.cards)»)", "together", "count(it.cards) for each of opponents"),
    ("on place then «move destiny to A1»", "is no card", "→on place then send destiny to A1"),
    ("on place then rotate «cards» freely", "once for each card", "one of cards"),
    ("on round end then «discard 1»", "only the last mover", "players must discard 1"),
    ("«duell»: capture when true", "replaces nothing", "duel"),
    ("«del»: capture when true", "replaces nothing", "duel"),
    ("«deul»: capture when true", "replaces nothing", "duel"),
    ("«udel»: capture when true", "replaces nothing", "duel"),
    ("«fuel»: capture when true", "replaces nothing", "duel"),
    ("«due»: capture when true", "replaces nothing", "duel"),
    ("«capture when defense >= attack»", "both higher and lower", "→duel: capture when defense >= attack"),
    ("«capture when attack <= defense»", "adds to the rule `duel`", "→duel: capture when attack <= defense"),
    ("counter «ash» on cells", "No rule uses `ash`", None),
    ("let «bonus» be 1\nlet bonus be 2\nattack + bonus", "No rule uses `bonus`", None),
]  # fmt: skip
SOUND = [
    "attack + 1000000 + 0001000000 + 0 + 10d100 + 1d2 + 00001d000006",
    "protect when (turn = 1) or true",
    'protect when turn > 1 and defender.kind = ""',
    "attack + max([1, 2], cards.total, 3)",
    "on place then award 1 to [player, opponents], hide [card, corners]",
    "score + count(cards in corners where it.row = 1)",
    "score + count(cards where it in (cards where it in (cards where it.row = 1)))",
    "let high be it.row = 1\nlet higher be high\nscore + count(cards where higher)",
    "let rich be it.hand > 1\nattack + count(players where rich)",
    "let bonus be 1\nlet bonus be bonus + 1\nattack + bonus",
    "let line be card.line\nscore + line",
    "counter ash on cells\ncounter ash on cells\nscore + card.ash",
    "counter ash on players\non place then add 1 ash to players",
    "on start then for each x in rows do for each y in x do hide y",
    "on place then opponents may play again",
    "forbid when card not next to previous and placed.row = 1",
    "on place when placed next to card and any(captured) then hide card",
    "score +1 when card.owner.seat = 1",
    "on turn end then hide card",
    "card: aura on turn end then hide card",
    "card: on place then hide card",
    "card: aura score +1 when card next to this",
    "card: score +1 when card next to cards",
    "card: capture when attack < defense",
    "on hold then award 1 to defender.owner",
    "on place then rotate card freely, rotate one of cards freely, rotate cards around, draw 1",
    "on start then may draw 1, players must draw 1, for each p in players do draw 1",
    "duel2: capture when true\ndial: capture when true\nduelist: capture when true",
    "ab: protect when true\nac: protect when true",
    "capture when attack = defense\ncapture when attack >= defense\ncapture when defense < attack",
    "protect when attack < defense",
    "drop duel\ncapture when attack < defense",
    "drop duel\ncapture when attack > defense\ncapture when attack < defense",
    "drop duel\ndrop duel",
]


def checked(rules):
    return rule_set(rules.removeprefix("card: "), is_on_card=rules.startswith("card: "))


def is_advised(marked, words, mend, *, is_warning):
    rules = marked.replace("«", "").replace("»", "")
    (mistake,) = checked(rules).mistakes
    before, part, after = marked.removeprefix("card: ").replace("»", "«").split("«")
    assert mistake.is_warning == is_warning and words in mistake.message
    place = mistake.place
    assert (place.column, place.length) == (len(before.split("\n")[-1]) + 1, len(part))
    mended = mistake.mend and mistake.mend.applied(before + part + after)
    return mended == (mend and (mend[1:] if mend[0] == "→" else before + mend + after))


@pytest.mark.parametrize(("marked", "words", "mend"), ERRORS, ids=[row[0] for row in ERRORS])
def test_an_error_is_told_once_at_its_part_with_its_mend(marked, words, mend):
    assert is_advised(marked, words, mend, is_warning=False)


@pytest.mark.parametrize(("marked", "words", "mend"), WARNINGS, ids=[row[0] for row in WARNINGS])
def test_a_warning_is_told_once_at_its_part_with_its_mend(marked, words, mend):
    assert is_advised(marked, words, mend, is_warning=True)


@pytest.mark.parametrize("rules", SOUND)
def test_what_only_resembles_a_mistake_passes_in_silence(rules):
    assert not checked(rules).mistakes


def told_of(rules):
    destiny = Destiny(id="tried", cell=0, rules=RuleText(rules))
    return check_content(SHIPPED_ONLY, destiny)


# Under `capture when attack > defense`.
@pytest.mark.parametrize(
    ("rules", "is_possible"),
    [
        ("on capture when attack < defense", False),
        ("on capture when attack = defense", False),
        ("on capture when attack != defense", True),
        ("on capture when defense - attack >= 5", False),
        ("on capture when abs(defense - attack) >= 10", True),
        ("on capture when not attack > defense", False),
        ("on capture when attack < 3 and defense > 3", False),
        ("on capture when attack < 3 or defense > 3", True),
        ("on capture when attack < 1", True),
        ("on capture when defense > 10", True),
        ("on capture when attack - defense > 30", True),
        ("on capture when attack + 10 < defense", False),
        ("on capture when attack < defense or turn > 3", True),
        ("on capture when attack * 2 < 9", True),
        ("on hold when attack > defense", False),
        ("on hold when attack >= defense", True),
        ("protect when turn = 1\non hold when attack > defense", True),
        ("capture when turn = 1\non capture when attack < defense", True),
        ("capture when attack = defense\non capture when attack = defense", True),
        ("drop duel\non capture when attack < defense", True),
    ],
)
def test_a_trigger_that_the_capture_rules_rule_out_is_warned_of(rules, is_possible):
    told = told_of(f"{rules} then award 1 to player")
    assert [m.is_warning and "never happen under `" in m.message for m in told] == (
        [] if is_possible else [True]
    )


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("defender in A1:E5", None),
        ("defender in A1:F5", "`A1:F5` is outside the board, A1:E5."),
        ('defender.kind in ["land", "sky"] and defender.id != "jaguar"', None),
        ('"zzz" = defender.id', "No card has the id `zzz`."),
        ('defender.terrain = "ice"', "No cell has the terrain `ice`."),
        ('defender.kind = "lnad"', "Did you mean `land`?"),
    ],
)
def test_what_the_match_does_not_have_is_warned_of(condition, words):
    told = told_of(f"protect when {condition}")
    assert [m.is_warning and words in m.message for m in told] == ([True] if words else [])


def test_a_misspelt_kind_is_mended_to_the_nearest():
    typed = 'protect when defender.kind = "lnad"'
    assert told_of(typed)[0].mend.applied(typed) == 'protect when defender.kind = "land"'


@pytest.mark.parametrize(
    ("amount", "points"), [("7 * 3 / 2", 10), ("7 / 2 * 3", 9), ("100 / 3 / 2 * 5 * 2 / 7", 22)]
)
def test_products_and_quotients_go_from_the_left(amount, points):
    assert under(f"on start then award {amount} to player").scores["blue"] == points


def merged(*layers, **knobs):
    made = (Layer(kind, f"n{n}", RuleText(text)) for n, (kind, text) in enumerate(layers))
    return Merger(knobs, Glossary()).with_layers(*made).result()


@pytest.mark.parametrize(
    "rules",
    ["let bonus be 1\nattack + bonus", "counter ash on cells\nscore + card.ash", "mine: reach 2"],
)
@pytest.mark.parametrize(
    ("first", "second", "is_by_chance"),
    [("house rule", "destiny", True), ("deck", "destiny", True), ("variant", "destiny", False)],
)
def test_layers_that_share_a_name_by_chance_are_warned_of(rules, first, second, is_by_chance):
    told = merged((first, rules), (second, rules)).mistakes
    assert [m.is_warning and "`n0` also uses" in m.message for m in told] == (
        [True] if is_by_chance else []
    )


def test_a_cards_own_names_end_with_the_card():
    own = ("card", "let bonus be 1\nattack + bonus")
    assert not merged(own, own).mistakes
    assert "not a word" in merged(own, ("card", "attack + bonus")).errors[0].message


def test_a_long_chain_of_lets_is_no_deep_nesting():
    rules = merged(("variant", "let n be turn\n" + "let n be n\n" * 250 + "score + n"))
    assert (
        not rules.mistakes
        and rules.rules[0].amount == merged(("variant", "score + turn")).rules[0].amount
    )


def test_a_knob_is_a_let_of_one_number_which_may_be_set():
    rules = merged(
        ("variant", "let up be 2\nlet down be -3\nlet both be up + 1\nscore + both + down"), up=5
    )
    assert [(knob.name, knob.written, knob.value) for knob in rules.knobs] == [
        ("up", 2, 5),
        ("down", -3, -3),
    ]


def test_a_label_keeps_its_place_in_the_order_even_after_a_drop():
    rules = merged(
        ("variant", "first: reach 2\nother: reach 3\ndrop first\nfirst: reach 4\nother: reach 5")
    )
    assert [rule.origin.text for rule in rules.rules] == ["first: reach 4", "other: reach 5"]
    assert [(one.rule.origin.line, one.by.line) for one in rules.overrides] == [(1, 3), (2, 5)]


@pytest.mark.parametrize(
    "rules",
    [
        "let bonus be (\nattack + bonus",
        "counter ash on\nscore + card.ash",
        "mine: reach (\ndrop mine",
        "let bonus be 1\nattack + bonus + (",
    ],
)
def test_a_broken_line_puts_no_blame_on_the_lines_around_it(rules):
    (mistake,) = merged(("variant", rules)).mistakes
    assert not mistake.is_warning


@pytest.mark.parametrize(
    ("kind", "rules_of", "limit"),
    [
        ("card", lambda n: "reach 2\n" * n, 50),
        ("destiny", lambda n: "".join(f"counter n_{k} on cards\n" for k in range(n)), 16),
        ("destiny", lambda n: "#" * n, 200_000),
        ("destiny", lambda n: "let n be turn\n" + "let n be abs(n)\n" * n, 64),
    ],
    ids=["rules on a card", "counters", "characters", "nesting"],
)
def test_rules_may_reach_a_limit_and_not_pass_it(kind, rules_of, limit):
    assert not merged((kind, rules_of(limit))).errors
    (mistake,) = merged((kind, rules_of(limit + 1))).errors
    assert str(limit) in mistake.message


def test_a_match_may_have_500_rules_over_all_its_layers():
    layers = [("house rule", "reach 2\n" * 10)] * 50
    assert not merged(*layers).errors
    (mistake,) = merged(*layers, ("destiny", "reach 2")).errors
    assert "500 rules" in mistake.message


def test_checking_stops_after_a_hundred_errors():
    assert len(merged(("destiny", "reach true\n" * 100)).errors) == 100
    *told, last = merged(("destiny", "reach true\n" * 102)).errors
    assert len(told) == 100 and "too many mistakes" in last.message


@pytest.mark.parametrize(
    ("rules", "is_too_many"),
    [
        ("on place then rotate cards freely", False),
        ("on place then for each x in board do rotate cards freely", True),
        ("on place then for each x in board do rotate cards around", False),
        ("on place then for each x in board do rotate one of cards freely", False),
        ("on place then for each x in corners do rotate cards freely", False),
        ("on place then for each x in rows do rotate x freely", False),
        ("on place then for each x in board do players must rotate [row(x)] freely", True),
        ("on place then for each x in board do for each y in board do may hide y", True),
        ("on place then for each x in board do for each y in board next to x do may hide y", False),
        ("cascade fully\non capture once per turn then rotate cards freely", False),
    ],
)
def test_only_rules_that_may_ask_hundreds_of_questions_are_warned_of(rules, is_too_many):
    assert any(m.is_warning and "hundreds" in m.message for m in told_of(rules)) == is_too_many
