"""The game's own cards that are far from an average one, measured while the home page is open."""

from collections.abc import Iterator
from dataclasses import replace

from ....bots.players import NAMED_BOTS
from ....content.games.game import Game, rules_version
from ....content.models import COLORS, Card, MatchPlan, Reference
from ....i18n import _
from ....lab.experiment import plan_experiment
from ....lab.figures import WORTH_WITHIN
from ....lab.running import Workers
from ....lab.studies import Progress, of_cards, study
from ...site import site
from ...ui.background import Run
from ...ui.html import sent
from .attention import Line

_MOST_GAMES, _FEWEST_GAMES, _BUDGET = 20_000, 200, 6_000_000_000
_MOST_TOLD = 4


def _cards_made(game: Game) -> list[Card]:
    deck = game.rulebook.deck
    if deck is None or game.library.is_shipped("deck", deck.id):
        return []
    return game.own_cards if deck.parent else list(game.cards.values())


def measuring(game: Game) -> Run[Progress] | None:
    """Once for each state of the game, whichever tab asks."""
    if not _cards_made(game):
        return None
    players = COLORS[: min(game.rulebook.player_counts, default=2)]
    plan = MatchPlan(variant=Reference(game.id), players=players)

    def steps(pool: Workers) -> Iterator[Progress]:
        experiment = plan_experiment(game.library, plan, [NAMED_BOTS["skilled"]], 1)
        if len(experiment.destinies) > 1:
            experiment = replace(experiment, destinies=(None,))
        games = max(_FEWEST_GAMES, min(_MOST_GAMES, _BUDGET // experiment.steps_per_match))
        yield from study({"": of_cards(experiment, games)}, pool)

    runs: dict[str, tuple[str, Run[Progress]]] = site().kept.setdefault("far cards", {})
    state = rules_version(game.rulebook, None)
    if game.id not in runs or runs[game.id][0] != state:
        if game.id in runs:
            runs[game.id][1].stop()
        runs[game.id] = state, Run(steps, Progress({}, 0), 1)
    return runs[game.id][1]


def far_card_lines(game: Game, run: Run[Progress]) -> list[Line]:
    made, report = {card.id: card for card in _cards_made(game)}, run.progress.reports.get("")
    far = [
        one
        for one in (report.cards if report else ())
        if one.card.id in made and (one.worth.low > WORTH_WITHIN or one.worth.high < -WORTH_WITHIN)
    ]
    deck_id = game.rulebook.deck.id if game.rulebook.deck else ""
    return [
        Line(
            "warning",
            _("{name} is far stronger than an average card.", name=made[one.card.id].name)
            if one.worth.value > 0
            else _("{name} is far weaker than an average card.", name=made[one.card.id].name),
            _("Open {name}", name=made[one.card.id].name),
            sent("file", kind="deck", id=deck_id, card=one.card.id),
        )
        for one in sorted(far, key=lambda one: -abs(one.worth.value))[:_MOST_TOLD]
    ]
