"""Plays compiled matches at each stated limit. Run with every array access checked."""

from dataclasses import replace

from random_rules import rules_from
from support import match_of, under

from rulespec.bots.players import NAMED_BOTS, Bot, choose_move
from rulespec.content.models import COLORS
from rulespec.engine.match import setup_of
from rulespec.lab.batches import play_batch
from rulespec.lab.experiment import Experiment

SEARCH = Bot("search", "search", 8)
BOTS = (NAMED_BOTS["random"], NAMED_BOTS["greedy"], SEARCH, NAMED_BOTS["random"])
DECK = {"cards": [{"id": f"n{n}", "values": [n % 100, 99, 0, n // 100]} for n in range(5000)]}
LARGEST = {"extends": "basic", "board": {"area": "A1:H8"}, "hands": {4: 64}, "destiny": "none"}
COUNTERS = "".join(
    f"counter n_{n} on {'cards' if n % 2 else 'cells'}\non place then add 1000000 n_{n} to cards\n"
    for n in range(8)
)
RULES = [
    "protect when defender.flips > 9\n" * 498,
    COUNTERS + "score + card.n_7 * card.n_0",
    "attack + " + "abs(" * 60 + "turn" + ")" * 60,
    "wrap board\nreach 1000000\ncascade fully\ncapture\nface freely",
    "on turn end then remove cards, play again\non round end then pass hands",
    "on place then rotate cards freely\n" * 12,
]


def play(match, bots):
    setup = setup_of(match)
    experiment = Experiment(
        setup,
        (setup.destiny,),
        bots,
        1,
        audits_rules=len(str(setup.rulebook.rules_under(None).rules)) < 10**5,
    )
    for batch in experiment.batches():
        play_batch(batch)
    choose_move(match, SEARCH)
    return batch


for rules in RULES:
    play(
        match_of(
            variant=LARGEST | {"rules": rules},
            deck=DECK if rules is RULES[1] else {"cards": DECK["cards"][:256]},
            players=COLORS,
        ),
        BOTS,
    )
for seed in range(150):
    batch = play(under(rules_from(seed), players=COLORS), BOTS)
print("inside")
try:
    play_batch(replace(batch, job=replace(batch.job, hand_size=65, pile_size=5000)))
except IndexError:
    print("caught")
