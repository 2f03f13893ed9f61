from dataclasses import asdict
from pathlib import Path

import click

from ..content.games.changes import differences
from ..content.games.game import game_of
from ..content.games.versions import game_in, version_named, versions_of
from ..content.ids import normal_id
from ..content.library import Library
from ..content.models import FOLDERS
from ..content.store.storage import Storage
from ..errors import Mistake, RulespecError, quoted, raise_errors, refusal
from ..i18n import N_, _, all_of
from ..versioning import (
    Restoration,
    plan_restoration,
    plan_undoing,
    restore,
    save_version,
    undo_restoration,
)
from .common import (
    json_option,
    language_option,
    mistake_data,
    say,
    say_json,
    say_mistake,
    telling_mistakes,
    workspace_option,
)
from .wording import Command


@click.command(
    cls=Command, help=N_("List a game's versions, save one, compare with one, or go back to one.")
)
@click.option("--variant", required=True, metavar="ID", help=N_("The game."))
@click.option("--save", metavar="NAME", help=N_("Keep the game as it is now under this name."))
@click.option("--note", default="", metavar="TEXT", help=N_("With --save: a few words on it."))
@click.option("--since", metavar="NAME", help=N_("Tell what has changed since this version."))
@click.option("--restore", "wanted", metavar="NAME", help=N_("Go back to this version."))
@click.option("--undo", is_flag=True, help=N_("Undo the last --restore."))
@click.option("--yes", is_flag=True, help=N_("Change files that other games use without asking."))
@workspace_option
@json_option
@language_option
def versions(
    variant: str,
    save: str | None,
    note: str,
    since: str | None,
    wanted: str | None,
    undo: bool,
    yes: bool,
    workspace: Path,
    as_json: bool,
) -> None:
    if sum(name is not None for name in (save, since, wanted)) + undo > 1 or (
        note and save is None
    ):
        raise click.UsageError(
            _("Give at most one of --save, --since, --restore and --undo. --note goes with --save.")
        )
    game_id, storage = normal_id(variant), Storage(workspace)
    with telling_mistakes(as_json):
        if since is not None:
            _tell_changes(workspace, game_id, since, as_json)
        elif wanted is not None:
            planned = plan_restoration(storage, game_id, version_named(workspace, game_id, wanted))
            if not yes:
                _ask(planned)
            told = _(
                "The game is as it was in {name}. `--undo` takes this back.",
                name=quoted(planned.name),
            )
            if not planned.texts and not planned.pictures:
                told = _("Nothing has changed since {name}.", name=quoted(planned.name))
            _tell_written(planned, restore(planned), told, as_json)
        elif undo:
            if (undoing := plan_undoing(storage, game_id)) is None:
                raise refusal(_("There is no going back to undo, or its files have changed since."))
            told = _("The game is as it was before you went back.")
            _tell_written(undoing, undo_restoration(undoing), told, as_json)
        else:
            if save is not None:
                for warning in save_version(game_of(Library(workspace), game_id), save, note):
                    say_mistake(warning, is_aside=True)
            _list(workspace, game_id, as_json)


def _list(workspace: Path, game_id: str, as_json: bool) -> None:
    problems: list[RulespecError] = []
    found = versions_of(workspace, game_id, problems)
    if not found and not problems:
        game_of(Library(workspace), game_id)
    for mistake in (mistake for problem in problems for mistake in problem.mistakes):
        say_mistake(Mistake(mistake.message, mistake.place, is_warning=True), is_aside=True)
    if as_json:
        listed = [
            {"name": one.name, "saved_at": one.saved_at.isoformat(), "note": one.note}
            for one in found
        ]
        say_json({"versions": listed})
        return
    width = max((len(one.name) for one in found), default=0)
    for one in found:
        say(f"{one.name:{width}}  {one.saved_at.astimezone():%Y-%m-%d %H:%M}  {one.note}".rstrip())
    if not found:
        say(_("There is no version yet. Keep one with `--save NAME`."))


def _tell_changes(workspace: Path, game_id: str, name: str, as_json: bool) -> None:
    game, version = game_of(Library(workspace), game_id), version_named(workspace, game_id, name)
    raise_errors(game.rulebook.rule_errors(None))
    found = differences(game_in(version, game_id), game)
    if as_json:
        say_json({"changes": list(map(asdict, found))})
    else:
        nothing = _("Nothing has changed since {name}.", name=quoted(version.name))
        say("\n".join(one.text for one in found) or nothing)


def _ask(planned: Restoration) -> None:
    shared = planned.shared_with()
    for (kind, content_id), games in shared.items():
        path = quoted(f"{FOLDERS[kind]}/{content_id}.yaml")
        say(_("{name} is also used by {games}.", name=path, games=all_of(games)), is_aside=True)
    try:
        is_agreed = not shared or click.confirm(_("Change them for those games too?"), err=True)
    except click.Abort:
        say(is_aside=True)
        is_agreed = False
    if not is_agreed:
        raise refusal(_("Nothing was changed. To go back all the same, add `--yes`."))


def _tell_written(planned: Restoration, broken: list[Mistake], told: str, as_json: bool) -> None:
    files = {
        f"{FOLDERS[kind]}/{name}.yaml": "removed" if text is None else "written"
        for (kind, name), text in planned.texts.items()
    }
    if as_json:
        listed = [{"path": path, "status": status} for path, status in files.items()]
        say_json({"files": listed, "warnings": list(map(mistake_data, broken))})
        return
    for path, status in files.items():
        say(
            _("Wrote {path}", path=path)
            if status == "written"
            else _("Moved {path} among the deleted files", path=path)
        )
    for warning in broken:
        say_mistake(warning)
    say(told)
