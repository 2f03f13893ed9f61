"""One match of an experiment, played again so that it can be opened on the table."""

from dataclasses import replace

from .. import grid
from ..content.models import COLORS
from ..engine.core.codes import OPENING, PLAYS_PER_SLOT
from ..engine.match import Match, start_match, turn_state_of
from ..engine.moves import Move
from ..i18n import N_
from .batches import play_and_tell
from .experiment import Experiment

RECORD_NAMES = {
    "cascade_depth": N_("Longest cascade"),
    "comeback": N_("Greatest comeback"),
    "margin": N_("Widest margin"),
    "captures": N_("Most captures"),
    "lead_changes": N_("Most lead changes"),
}


def example_match(experiment: Experiment, number: int) -> Match:
    batch = experiment.batch(number, 1)
    _counts, story, colors = play_and_tell(replace(batch, job=replace(batch.job, keeps_log=1)))
    index, size = number % len(experiment.programs), batch.job.hand_size
    players = tuple(COLORS[color] for color in colors[: len(experiment.bots)])
    dealt = [experiment.programs[index].card(card) for card in story["dealt"].tolist()]
    hands = {color: tuple(dealt[seat * size :][:size]) for seat, color in enumerate(players)}
    destiny = experiment.destinies[index]
    match = start_match(
        replace(experiment.setup, players=players, hands=hands, destiny=destiny, offer=())
    )
    for step in range(story["step_count"]):
        if story["plays"][step] != OPENING:
            slot, cell = divmod(int(story["plays"][step]), PLAYS_PER_SLOT)
            card = match.hands[match.to_move or ""][slot]
            match = match.play(Move("play", card.id, grid.cell_name(cell)))
        for answer in story["answers"][step][: story["answer_counts"][step]].tolist():
            question = turn_state_of(match).question
            assert question is not None
            match = match.play(match.legal_moves[question.options.index(answer)])
    return match
