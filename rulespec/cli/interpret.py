import textwrap
from pathlib import Path

import click

from ..content.library import Library
from ..content.models import DEFAULT_FOR
from ..content.setup.checks import plan_for
from ..content.setup.rulebook import resolve
from ..i18n import N_, _, current_language, speaking
from .common import json_option, language_option, say, say_json, telling_mistakes, workspace_option
from .wording import Command


@click.command(
    cls=Command, help=N_("Read what a card says, in your own words, and offer its rule.")
)
@click.argument("text", metavar="TEXT")
@click.option(
    "--card",
    "is_on_card",
    is_flag=True,
    help=N_("It is a card's ability, and not a destiny or a house rule."),
)
@click.option(
    "--variant",
    metavar="ID",
    default=DEFAULT_FOR,
    help=N_("The game whose kinds, terrains and cards it may name."),
)
@click.option(
    "--brief",
    "is_brief",
    is_flag=True,
    help=N_("Print a request for a chat assistant. It is sent nowhere."),
)
@workspace_option
@json_option
@language_option
def interpret(
    text: str, is_on_card: bool, variant: str, is_brief: bool, workspace: Path, as_json: bool
) -> None:
    # Imported here, so that the other commands start no slower.
    from ..language.interpreting.brief import brief
    from ..language.interpreting.candidates import language_of
    from ..language.interpreting.interpreter import Interpreter, refuse_long_text

    library = Library(workspace)
    with telling_mistakes(as_json):
        refuse_long_text(text)
        game = resolve(library, plan_for(library.variant(variant))).merged
        if is_brief:
            with speaking(language_of(text, current_language())):
                request = brief(text, game, is_on_card=is_on_card)
            say_json({"brief": request}) if as_json else say(request)
            return
        readings = Interpreter(game).interpret(text, is_on_card=is_on_card)
    if as_json:
        say_json({"readings": [reading.to_dict() for reading in readings]})
        return
    for number, reading in enumerate(readings, 1):
        say(f"{number}. {reading.sentence}", "cyan")
        say(textwrap.indent(reading.rules, "   "))
        if reading.unread:
            say(f"   {reading.left_out}", "yellow")
    if not readings:
        say(_("No rule was found for this. Say it another way, or try --brief."))
