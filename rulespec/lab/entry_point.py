"""A batch of matches, compiled."""

from ..bots.entry_point import as_game, as_memory, as_state
from ..engine.compiled.entry import entry_point
from ..engine.compiled.pointers import reader_of
from ..engine.core.state import prepare
from .audit import count_what_held, mattered, weigh_an_ability
from .job import Job, Story, Tally
from .lessons import Lesson, learn_from
from .playing import deal_match, play_match

as_job, as_story, as_tally = reader_of(Job), reader_of(Story), reader_of(Tally)
as_lesson = reader_of(Lesson)


@entry_point
def play_job(
    game_at: int,
    blank_at: int,
    state_at: int,
    trial_at: int,
    memory_at: int,
    job_at: int,
    story_at: int,
    tally_at: int,
    lesson_at: int,
) -> int:
    game, memory = as_game(game_at), as_memory(memory_at)
    blank, state, trial = as_state(blank_at), as_state(state_at), as_state(trial_at)
    job, story, tally = as_job(job_at), as_story(story_at), as_tally(tally_at)
    prepare(game, state)
    prepare(game, trial)
    for index in range(job.count):
        story.number = job.first + index * job.stride
        deal_match(game, blank, state, job, story)
        play_match(game, state, trial, memory, job, story, tally)
        if job.learns:
            deal_match(game, blank, state, job, story)
            learn_from(game, state, memory, story, as_lesson(lesson_at))
        if job.weighs_abilities and not job.keeps_log:
            weigh_an_ability(game, blank, state, trial, memory, job, story, tally)
        if job.audited_count:
            deal_match(game, blank, state, job, story)
            count_what_held(game, state, job, story, tally)
        for audited in range(job.audited_count):
            without, rule = as_game(job.games_without[audited]), job.audited_rules[audited]
            is_spare = job.games_without[audited] == job.spare_game
            # A rule that never held changed nothing, unless it took another's place.
            if is_spare and not state.times_held[rule]:
                continue
            if is_spare:
                without.condition[rule] = game.never
            deal_match(game, blank, state, job, story)
            prepare(without, trial)
            tally.rule_mattered[audited] += mattered(game, without, state, trial, story)
            prepare(game, trial)
            if is_spare:
                without.condition[rule] = game.condition[rule]
    return 0
