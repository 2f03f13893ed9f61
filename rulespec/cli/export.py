from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..content.disk import write_together
from ..content.formats.coerce import SCHEMA_FOLDER
from ..content.games.versions import version_named
from ..content.ids import normal_id
from ..content.library import Library
from ..content.models import DEFAULT_FOR, Kind, MatchPlan
from ..content.setup.rulebook import resolve
from ..content.setup.stale_text import stale_texts
from ..content.source import shown_path
from ..drawing.icons import credit
from ..errors import Mistake, refusal
from ..exports.paper import CARD_SIZES, LARGEST_BLEED, PAPERS, RESOLUTIONS, Layout
from ..i18n import N_, _
from ..workspace import make_plan
from .common import (
    house_rules_option,
    language_option,
    say,
    say_mistake,
    telling_mistakes,
    workspace_option,
)
from .wording import Command

_KINDS = ("csv", "xlsx", "pdf", "png", "tts", "bundle", "schemas")


@click.command(
    cls=Command,
    help=N_(
        "Write a deck as a spreadsheet, a game to print or for Tabletop Simulator, or a bundle."
    ),
)
@click.argument("kind", type=click.Choice(_KINDS, case_sensitive=False))
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path),
    metavar="PATH",
    help=N_("The file or, for png, tts and schemas, the folder."),
)
@click.option(
    "--variant",
    metavar="ID",
    help=N_("Default: the one that the deck or destiny is for, or advanced."),
)
@click.option("--deck", metavar="ID", help=N_("Default: the variant's."))
@click.option("--destiny", metavar="ID", help=N_("Only this destiny."))
@house_rules_option
@click.option("--card", metavar="ID", help=N_("png: only this card or destiny."))
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default=Layout.paper,
    help=N_("pdf. Default: a4."),
)
@click.option(
    "--card-size",
    type=click.FloatRange(*CARD_SIZES),
    default=Layout.card_size,
    metavar="MM",
    help=N_("pdf and png. Default: 55."),
)
@click.option(
    "--bleed",
    type=click.FloatRange(0, LARGEST_BLEED),
    default=Layout.bleed,
    metavar="MM",
    help=N_("pdf and png. Default: 0."),
)
@click.option("--crop-marks/--no-crop-marks", default=True, help=N_("pdf. Default: with marks."))
@click.option(
    "--backs", is_flag=True, help=N_("pdf and png: add backs, for printing on both sides.")
)
@click.option(
    "--dpi",
    type=click.IntRange(*RESOLUTIONS),
    metavar="N",
    help=N_("png. Default: 750 pixels for a card."),
)
@click.option(
    "--only-new",
    is_flag=True,
    help=N_("Leave out what the parent deck and the parent variant already have."),
)
@click.option(
    "--since", metavar="NAME", help=N_("Only what was added or changed since this version.")
)
@click.option("--low-ink", is_flag=True, help=N_("pdf and png: outlines on white."))
@click.option(
    "--base-url",
    metavar="URL",
    help=N_("tts: where the pictures will be. Default: the folder itself."),
)
@workspace_option
@language_option
def export(kind: str, out: Path, workspace: Path, **options: Any) -> None:
    if options["since"] is not None and (kind not in ("pdf", "png") or options["only_new"]):
        raise click.UsageError(_("--since goes with pdf and png, and not with --only-new."))
    with telling_mistakes():
        made = _made(kind, Library(workspace), out, options)
        if (
            isinstance(made, dict)
            and options["card"]
            and out.suffix.lower() == ".png"
            and len(made) == 1
        ):
            made = next(iter(made.values()))
        files = (
            {out / name: data for name, data in made.items()}
            if isinstance(made, dict)
            else {out: made}
        )
        write_together(files)
        say(_("Wrote {path}", path=shown_path(out)))


def _plan(library: Library, options: dict[str, Any]) -> MatchPlan:
    named: list[Kind] = ["deck", "destiny"]
    made_for = [library.load(kind, options[kind]).made_for.id for kind in named if options[kind]]
    variant, house_rules = options["variant"] or [*made_for, DEFAULT_FOR][0], options["house_rules"]
    if (found := library.variant(variant)).is_house_rule:
        variant, house_rules = found.made_for.id, (variant, *house_rules)
    return make_plan(variant, options["destiny"], house_rules, options["deck"], {}, 2, 0)


def _made(
    kind: str, library: Library, out: Path, options: dict[str, Any]
) -> bytes | dict[str, bytes]:
    # Each kind's libraries are imported only when it is asked for.
    if kind == "schemas":
        return {path.name: path.read_bytes() for path in SCHEMA_FOLDER.glob("*.json")}
    if kind == "bundle":
        from ..content.store.bundles import make_bundle

        kinds: list[Kind] = ["variant", "destiny", "deck"]
        subjects = [(subject, normal_id(options[subject])) for subject in kinds if options[subject]]
        subjects += [("variant", normal_id(name)) for name in options["house_rules"]]
        if not subjects:
            raise click.UsageError(_("A bundle needs --destiny, --variant or --deck."))
        bundle = make_bundle(library, subjects)
        _warn(bundle.warnings)
        return bundle.data
    if kind in ("csv", "xlsx"):
        from ..content.decks.sheet_writer import deck_csv, deck_xlsx

        deck = (
            library.deck(options["deck"])
            if options["deck"]
            else resolve(library, _plan(library, options)).deck
        )
        if deck is None:
            raise refusal(_("There is no deck to deal from. Name one with `deck`."))
        _warn(stale_texts(library, deck))
        return deck_csv(deck) if kind == "csv" else deck_xlsx(deck)

    from ..exports.kit import make_kit
    from ..exports.print_warnings import face_warnings, play_warnings, small_print
    from ..exports.printing import card_pictures, print_and_play
    from ..exports.swaps import swap_notes
    from ..exports.tabletop import dice_warnings, tabletop_files

    plan, name = _plan(library, options), options["since"]
    since = None if name is None else version_named(library.folder, plan.variant.id, name)
    kit = make_kit(library, plan, only_new=options["only_new"], since=since)
    if since and not kit.cards and not kit.new_destinies:
        say(_("No card is new."))
    layout = Layout(**{name: options[name] for name in Layout.__dataclass_fields__})
    _warn(face_warnings(kit))
    if kind == "png":
        only = options["card"] and normal_id(options["card"])
        if only in library.ids("destiny") and only not in (d.id for d in kit.destinies):
            kit = replace(kit, destinies=(library.destiny(only),))
        _warn(small_print(kit, layout))
        for note in () if only else swap_notes(kit):
            say(note)
        pictures = card_pictures(kit, layout, only)
        say(credit())
        return pictures
    _warn(play_warnings(kit))
    if kind == "tts":
        _warn(dice_warnings(kit))
        return tabletop_files(kit, options["base_url"] or str(out.resolve()))
    _warn(small_print(kit, layout))
    return print_and_play(kit, layout)


def _warn(warnings: Iterable[Mistake]) -> None:
    for warning in warnings:
        say_mistake(warning)
