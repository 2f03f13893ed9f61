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
from .learning import skill_in

RECORD_NAMES = {
    "cascade_depth": N_("Longest cascade"),
    "comeback": N_("Greatest comeback"),
    "margin": N_("Widest margin"),
    "captures": N_("Most captures"),
    "lead_changes": N_("Most lead changes"),
}


def example_match(experiment: Experiment, number: int) -> Match:
    batch = experiment.batch(number, 1)
    index, size = number % len(experiment.programs), batch.job.hand_size
    skill = skill_in(experiment, index) if experiment.learns else None
    _counts, story = play_and_tell(replace(batch, job=replace(batch.job, keeps_log=1), skill=skill))
    players = tuple(COLORS[color] for color in story["color"][: len(experiment.bots)])
    dealt = tuple(
        map(experiment.programs[index].card, story["card_of"][: batch.game.piece_count].tolist())
    )
    setup = replace(
        experiment.setup,
        players=players,
        hands={color: dealt[seat * size :][:size] for seat, color in enumerate(players)},
        pile=dealt[size * len(players) :],
        seed=int(story["dice_seed"]) if batch.game.has_chance else experiment.setup.seed,
        destiny=experiment.destinies[index],
        offer=(),
    )
    match = start_match(setup)
    for step in range(story["step_count"]):
        if story["plays"][step] != OPENING:
            slot, cell = divmod(int(story["plays"][step]), PLAYS_PER_SLOT)
            match = match.play(
                Move("play", match.hands[match.to_move or ""][slot].id, grid.cell_name(cell))
            )
        # Questions past the log's room got their first option.
        answers = iter(story["answers"][step][: story["answer_counts"][step]].tolist())
        while question := turn_state_of(match).question:
            match = match.play(
                match.legal_moves[question.options.index(next(answers, question.options[0]))]
            )
    return match
