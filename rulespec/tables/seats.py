"""Who may sit in a seat."""

from ..bots.players import NAMED_BOTS
from ..i18n import N_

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
