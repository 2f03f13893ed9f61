"""Who may sit in a seat."""

from ..bots.players import NAMED_BOTS, Bot
from ..i18n import N_
from ..lab import warm_up

PERSON = "person"
HINTING_BOT = NAMED_BOTS["search-hard"]
SEAT_NAMES = {
    PERSON: N_("Person"),
    "random": N_("Random bot"),
    "greedy": N_("Greedy bot"),
    "search-easy": N_("Search bot, easy"),
    "search": N_("Search bot, medium"),
    "search-hard": N_("Search bot, hard"),
}


def ready_bot(bot: Bot | None) -> Bot | None:
    """Until the engine is compiled, greedy stands in for a search bot, so that no table waits."""
    return NAMED_BOTS["greedy"] if bot and bot.kind == "search" and not warm_up.is_ready() else bot
