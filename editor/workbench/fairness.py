"""Strips of the lab's figures that follow a draft by themselves: its fairness, and one card's worth."""

import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from markupsafe import Markup

from ...bots.players import NAMED_BOTS
from ...content.models import COLORS, Deck, MatchPlan, Variant
from ...content.setup.checks import plan_for
from ...content.store.drafts import Draft
from ...drawing.markup import tag
from ...i18n import _, ngettext
from ...lab import warm_up
from ...lab.experiment import Experiment, plan_experiment
from ...lab.figures import FIGURE_NAMES, Report
from ...lab.findings import seat_finding
from ...lab.intervals import Estimate
from ...lab.running import Workers
from ...lab.studies import Progress, of_cards, study
from ...lab.warnings import warnings_of
from ..ui.background import POLL_MS, Run, warming_notice
from ..ui.html import box, button, notice, quiet, sent
from ..ui.navigation import go
from ..ui.picker import pick_for
from ..ui.tab import Message, ask_streamlit, remembered
from ..ui.widgets import kept_values
from .bench import Bench, show_on_bench

# A strip is measured again at each edit, so it stops sooner than the lab.
_MOST_GAMES, _CARD_GAMES, _CARD_BUDGET = 8000, 12_000, 6_000_000_000
# So that figures do not take the processor from under the next key.
_PAUSE_SECONDS = 0.25


@dataclass
class _Strip:
    players: int = 0
    measured: object = None
    run: Run[Progress] | None = None


def fairness_strip(draft: Draft) -> None:
    show_on_bench(draft, "fairness", partial(_strip, _("Is it fair?"), "", _fairness), _handle)


def worth_strip(draft: Draft, card_id: str) -> None:
    show_on_bench(
        draft,
        f"worth/{card_id}",
        partial(_strip, _("How strong is it?"), card_id, partial(_worth, card_id)),
        _handle,
    )


def _handle(bench: Bench, message: Message) -> None:
    strip, content = remembered("fairness", _Strip), bench.content
    if message["do"] == "players":
        strip.players = int(message["players"])
        return
    pick_for(content)
    kept_values()["lab/players"] = strip.players or 2
    is_whole = isinstance(content, Variant) and not content.is_house_rule
    way = "cards" if isinstance(content, Deck) else "seats" if is_whole else "knobs"
    ask_streamlit(partial(go, "lab", run=way))


def _strip(
    heading: str, card_id: str, figures: Callable[[Bench, Report], Markup], bench: Bench
) -> dict[str, Any]:
    strip = remembered("fairness", _Strip)
    counts = bench.rulebook.player_counts if bench.rulebook else []
    players = strip.players if strip.players in counts else min(counts, default=2)
    subject = (_as_played(bench), players, card_id)
    if subject != strip.measured:
        if strip.run:
            strip.run.stop()
        strip.measured, strip.run = (
            subject,
            _measure(bench, players, card_id) if bench.is_sound else None,
        )
    run = strip.run
    # Read before the figures, or the last ones could arrive unseen.
    is_going = bool(run and run.is_going)
    report = run.progress.reports.get("") if run else None
    if report:
        body = figures(bench, report)
    elif run and run.error:
        body = quiet(run.error.mistakes[0].message)
    elif run is None:
        body = quiet(_("The figures appear when the mistakes are mended."))
    else:
        body = quiet(_("Measuring…") if warm_up.is_ready() else warming_notice())
    switches = (
        button(
            count,
            sent("players", players=count),
            "small" + (" primary" if count == players else ""),
        )
        for count in counts
    )
    title = box("row", tag("h4", heading, class_="grow"), quiet(_("Players")), *switches)
    done = None if is_going or not report else report.games
    return {
        "html": box(
            f"panel stack {'worth' if card_id else 'fairness'}", title, body, data_done=done
        ),
        "poll": (POLL_MS if is_going else 0),
    }


def _as_played(bench: Bench) -> object:
    """Typing a card's name or moving its picture changes no figure."""
    deck = bench.content
    if not isinstance(deck, Deck):
        return bench.parts
    cards = [
        (card.id, card.values, card.colors, card.kind, card.copies, card.rules.text)
        for card in deck.cards
    ]
    return cards, deck.rules.text, [part for part in bench.parts if part is not deck]


def _measure(bench: Bench, players: int, card_id: str) -> Run[Progress]:
    plan = plan_for(bench.content, MatchPlan(players=COLORS[:players]))

    def steps(pool: Workers) -> Iterator[Progress]:
        time.sleep(_PAUSE_SECONDS)
        yield Progress({}, 0)
        experiment = plan_experiment(bench.library, plan, [NAMED_BOTS["greedy"]], 1)
        yield from study({"": _sized(experiment, card_id)}, pool, with_warnings=not card_id)

    # One core is left for the page.
    return Run(steps, Progress({}, 0), max(1, (os.cpu_count() or 1) - 1))


def _sized(experiment: Experiment, card_id: str) -> Experiment:
    if not card_id:
        return experiment.until_sure(_MOST_GAMES)
    # Under one destiny after another its worth would be blurred, and slow to come.
    alone = replace(experiment, destinies=(None,)) if len(experiment.destinies) > 1 else experiment
    return of_cards(
        alone, max(200, min(_CARD_GAMES, _CARD_BUDGET // alone.steps_per_match)), card_id
    )


def _figure(name: str, estimate: Estimate) -> Markup:
    return box("", quiet(name), tag("b", estimate.text), quiet(estimate.span))


def _basis(report: Report) -> Markup:
    return quiet(
        ngettext(
            "{count} match of greedy bots, with 95% intervals.",
            "{count} matches of greedy bots, with 95% intervals.",
            report.games,
        )
    )


def _fairness(bench: Bench, report: Report) -> Markup:
    figures = report.side_rows | {
        _(FIGURE_NAMES[key]): report.figures[key] for key in ("tie_rate", "captures_per_game")
    }
    if own := [figure.mattered for figure in report.rules if bench.owns(figure.rule.origin)]:
        figures[_("Matches that it changes")] = max(own, key=lambda estimate: estimate.value)
    return box(
        "stack",
        box("figures", *(_figure(name, estimate) for name, estimate in figures.items())),
        box(
            "",
            seat_finding(report),
            " ",
            _basis(report),
            " ",
            quiet(_("A tie is split among its winners.")),
        ),
        *(notice(warning.text, "warning") for warning in warnings_of(report)),
        box("row", button(_("Balance it for me"), sent("tune"), "small")),
    )


def _worth(card_id: str, _bench: Bench, report: Report) -> Markup:
    found = [one for one in report.cards if one.card.id == card_id]
    figures = [_figure(_("Worth, in points of win share"), one.worth) for one in found]
    figures += [
        _figure(_("Of that, its ability"), one.ability_worth)
        for one in found
        if one.card.rules.text and one.ability_worth
    ]
    meaning = quiet(
        _("A card's worth is what it adds to its holder's win share, against an average card.")
    )
    return box(
        "stack",
        box("figures", *figures),
        box("", meaning, " ", _basis(report)),
        box("row", button(_("Balance the cards for me"), sent("tune"), "small")),
    )
