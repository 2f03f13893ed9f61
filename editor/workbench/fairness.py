"""Strips of the lab's figures that follow a draft by themselves: its fairness, and one card's worth."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from markupsafe import Markup

from ...bots.players import NAMED_BOTS
from ...content.models import COLORS, Deck, Destiny, MatchPlan, Variant
from ...content.setup.checks import plan_for
from ...content.store.drafts import Draft
from ...drawing.markup import tag
from ...i18n import _, decimal, ngettext
from ...lab import studies, warm_up
from ...lab.experiment import Experiment, plan_experiment
from ...lab.figures import FIGURE_NAMES, WORTH_WITHIN, Report
from ...lab.findings import headline, leans_by_itself, percent, seat_findings
from ...lab.intervals import Estimate
from ...lab.judging import first_look, judge
from ...lab.running import Workers
from ...lab.studies import Progress, of_cards, study
from ...lab.summaries import basis, who_played
from ...lab.warnings import warnings_of
from ..ui.background import POLL_MS, Run, warming_notice
from ..ui.html import badge, box, button, data_table, notice, quiet, sent
from ..ui.navigation import go
from ..ui.open_game import pick_for
from ..ui.tab import Message, ask_streamlit, remembered
from ..ui.widgets import kept_values
from .bench import Bench, show_on_bench

# A strip is measured again at each edit, so it stops sooner than the lab.
_MOST_GAMES, _CARD_GAMES, _CARD_BUDGET = 16_000, 12_000, 4_000_000_000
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
    pick_for(bench.library, content)
    kept_values()["lab/players"] = strip.players or 2
    is_whole = isinstance(content, Variant) and not content.is_house_rule
    way = "cards" if isinstance(content, Deck) else "seats" if is_whole else "knobs"
    ask_streamlit(partial(go, "lab", run="seats" if message["do"] == "seats" else way))


def _strip(
    heading: str, card_id: str, figures: Callable[..., Markup], bench: Bench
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
    reports = run.progress.reports if run else {}
    if report := reports.get(""):
        body = figures(*reports.values())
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
    label = _("Balance the cards for me") if card_id else _("Balance it for me")
    tune = button(label, sent("tune"), "small", enabled=bool(report))
    title = box("row", tag("h4", heading, class_="grow"), quiet(_("Players")), *switches, tune)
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
        experiment = plan_experiment(bench.library, plan, [NAMED_BOTS["skilled"]], 1)
        if card_id:
            yield from _worth_of(experiment, card_id, pool)
            return
        without = _without(bench, plan, experiment)
        comparison = (without.lacks, without) if without else None
        sized = experiment.until_sure(_MOST_GAMES)
        yield from judge(sized, pool, comparison, with_beginners=True, with_first_look=True)

    # One core is left for the page.
    return Run(steps, Progress({}, 0), max(1, (os.cpu_count() or 1) - 1))


def _without(bench: Bench, plan: MatchPlan, experiment: Experiment) -> Experiment | None:
    """The same deals without what is being edited. A whole variant has no such thing."""
    content = bench.content
    if isinstance(content, Destiny):
        return studies.under_blank_destinies(experiment)
    if isinstance(content, Deck):
        return studies.without_abilities(experiment)
    if isinstance(content, Variant) and content.is_house_rule:
        return studies.without_house_rules(bench.library, plan, experiment, [content])
    return None


def _worth_of(experiment: Experiment, card_id: str, pool: Workers) -> Iterator[Progress]:
    # Under one destiny after another its worth would be blurred, and slow to come.
    alone = replace(experiment, destinies=(None,)) if len(experiment.destinies) > 1 else experiment
    games = max(200, min(_CARD_GAMES, _CARD_BUDGET // alone.steps_per_match))
    cards = of_cards(alone, games, card_id)
    yield Progress({"": first_look(cards, pool)}, 0)
    yield from study({"": cards}, pool)


def _verdict(line: Sequence[object], *details: Markup | None) -> Markup:
    """One line, so that the board beneath stays in view. The figures are a click away."""
    return tag("details", tag("summary", *line, class_="headline"), box("stack", *details))


def _strength(worth: Estimate) -> str:
    if worth.low > WORTH_WITHIN:
        return _("Far stronger than an average card.")
    if worth.high < -WORTH_WITHIN:
        return _("Far weaker than an average card.")
    if abs(worth.value) <= WORTH_WITHIN:
        return _("About as strong as an average card.")
    return _("Perhaps too strong.") if worth.value > 0 else _("Perhaps too weak.")


def _figure(name: str, text: str, estimate: Estimate) -> Markup:
    return box("", quiet(name), tag("b", text, title=str(estimate)))


def _fairness(report: Report, baseline: Report | None = None) -> Markup:
    figures = report.side_rows | {
        _(FIGURE_NAMES[key]): report.figures[key] for key in ("tie_rate", "captures_per_game")
    }
    first, *others = headline(report, baseline)
    beneath = list(seat_findings(report, baseline))
    seats = button(_("Even the seats"), sent("seats"), "small")
    columns = {_("These rules"): report.rows()}
    if baseline:
        columns[_("Without them")] = baseline.rows()
    rows = ([name, *(one.get(name, "") for one in columns.values())] for name in report.rows())
    warnings = [notice(warning.text, "warning") for warning in warnings_of(report)]
    count = ngettext("{count} warning", "{count} warnings", len(warnings))
    return _verdict(
        [tag("b", first), " ", badge(count, "warning") if warnings else None],
        box("", " ".join(others)) if others else None,
        box(
            "figures",
            *(
                _figure(name, percent(one.value) if one.is_share else decimal(one.value, 1), one)
                for name, one in figures.items()
            ),
        ),
        *warnings,
        box("", " ".join(beneath), " ", quiet(who_played(report))),
        box("row", seats if leans_by_itself(report, baseline) else None),
        tag(
            "details",
            tag("summary", _("All the figures")),
            box("stack", data_table([_("Figure"), *columns], rows), quiet(" ".join(basis(report)))),
            class_="fold",
        ),
    )


def _worth(card_id: str, report: Report) -> Markup:
    found = [one for one in report.cards if one.card.id == card_id]
    worths = {_("Worth, in points of win share"): one.worth for one in found}
    worths |= {
        _("What it would lose without its ability"): one.ability_worth
        for one in found
        if one.card.rules.text and one.ability_worth
    }
    figures = (
        box("", quiet(name), tag("b", worth.text), quiet(worth.span))
        for name, worth in worths.items()
    )
    meaning = _(
        "A card's worth is what it adds to its holder's win share, against an average card."
    )
    return _verdict(
        [tag("b", _strength(found[0].worth) if found else _("Out of play"))],
        box("figures", *figures),
        quiet(meaning, " ", who_played(report)),
    )
