"""Plays compiled matches at each stated limit. Run with every array access checked."""

from dataclasses import replace

from random_rules import game_from, rules_from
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
    for n in range(16)
)
RULES = [
    "protect when defender.flips > 9\n" * 498,
    COUNTERS + "score + card.n_7 * card.n_0",
    "attack + " + "abs(" * 60 + "turn" + ")" * 60,
    "wrap board\nreach 1000000\ncascade fully\ncapture\nface freely",
    "on turn end then remove cards, play again\non round end then pass hands",
    "on place then rotate cards freely\n" * 12,
    "on turn start then players must draw 1000000\non capture then return cards to victim",
    "on turn start then end turn\non round end then skip players, deal to empty, return cards to player",
    "fight all around\non place then capture cards, attack with cards, hide cards\nattack + 10d100",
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
    if not match.finished:
        choose_move(match, SEARCH)
    return batch


for rules in RULES:
    play(
        match_of(
            variant=LARGEST | {"rules": rules},
            deck=DECK if rules is RULES[1] else {"cards": DECK["cards"][:400]},
            players=COLORS,
        ),
        BOTS,
    )
for seed in range(150):
    match = match_of(**game_from(seed))
    play(match, BOTS[: len(match.players)])
    batch = play(under(rules_from(seed), players=COLORS), BOTS)
print("inside")
try:
    play_batch(replace(batch, job=replace(batch.job, pile_size=10**6)))
except IndexError:
    print("caught")
