"""Who may sit in a seat."""

from ..bots.players import NAMED_BOTS, Bot
from ..i18n import N_
from ..lab import warm_up

PERSON = "person"
HINTING_BOT = NAMED_BOTS["skilled"]
SEAT_NAMES = {
    PERSON: N_("Person"),
    "random": N_("Random bot"),
    "greedy": N_("Beginner bot"),
    "search-easy": N_("Casual bot"),
    "skilled": N_("Skilled bot"),
    "search": N_("Strong bot"),
    "search-hard": N_("Expert bot"),
}


def ready_bot(bot: Bot | None) -> Bot | None:
    """Until the engine is compiled, greedy stands in for the stronger bots, so that no table waits."""
    return NAMED_BOTS["greedy"] if bot and bot.is_compiled and not warm_up.is_ready() else bot
