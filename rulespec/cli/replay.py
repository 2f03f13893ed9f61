import sys
from collections.abc import Iterable
from pathlib import Path

import click

from ..content.library import Library
from ..content.models import color_name
from ..content.source import read_source
from ..engine.match import Match, history, setup_of
from ..engine.moves import count_of_plays
from ..engine.replay import play_file
from ..errors import RulespecError
from ..i18n import N_, _
from .common import (
    json_option,
    language_option,
    mistake_data,
    say,
    say_json,
    say_mistake,
    workspace_option,
)
from .wording import Command


@click.command(
    cls=Command,
    help=N_("Tell each match of a file move by move, with the reason for each capture."),
)
@click.argument("file", type=click.Path(path_type=Path), metavar="FILE")
@workspace_option
@json_option
@language_option
def replay(file: Path, workspace: Path, as_json: bool) -> None:
    results: Iterable[Match | RulespecError]
    try:
        results = play_file(Library(workspace), read_source(file))
    except RulespecError as error:
        results = [error]
    status = 0
    for number, result in enumerate(results):
        if number and not as_json:
            say()
        if isinstance(result, Match):
            say_json(result.to_dict()) if as_json else _tell(result)
            continue
        status = 1
        if as_json:
            say_json({"error": mistake_data(result.mistakes[0])})
        else:
            for mistake in result.mistakes:
                say_mistake(mistake)
    sys.exit(status)


def _tell(match: Match) -> None:
    setup = setup_of(match)
    say(str(setup.name) or setup.rulebook.variant.name, "cyan")
    for moment in history(match):
        if moment.previous:
            number = f"{count_of_plays(moment.moves)}." if moment.moves[-1].verb == "play" else ""
            say(f"{number:>4} {color_name(moment.previous.to_move or '')}: {moment.moves[-1]}")
        for event in moment.events:
            if event.kind in ("place", "draft"):
                continue
            details = [event.reason] if event.rule else []
            if event.duel and event.duel.has_sums:
                details.insert(0, event.duel.sums)
            say(f"     {event}" + "".join(f"  [{detail}]" for detail in details))
    scores = ", ".join(f"{color_name(color)} {score}" for color, score in match.scores.items())
    say(_("Scores: {scores}", scores=scores))
