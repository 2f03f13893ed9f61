"""The language that messages are written in, and their translation through gettext."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "pt": "Português"}
LOCALE_FOLDER = Path(__file__).parent / "locale"

# A context variable, since the editor serves each browser from its own thread.
_language: ContextVar[str] = ContextVar("language", default="en")


def current_language() -> str:
    return _language.get()


def preferred_language(accepted: str) -> str:
    """The first that we speak of a browser's list, such as `pt-BR,en;q=0.8`."""
    codes = (entry.strip().lower()[:2] for entry in accepted.split(","))
    return next((code for code in codes if code in LANGUAGES), "en")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _catalog(language: str) -> gettext.NullTranslations:
    return gettext.translation("rulespec", LOCALE_FOLDER, [language], fallback=True)


def _(message: str, /, **values: object) -> str:
    """Translate a message, then fill in its `{fields}`."""
    # gettext keeps its header under the empty message.
    translated = message and _catalog(current_language()).gettext(message)
    return translated.format(**values) if values else translated


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    translated = _catalog(current_language()).ngettext(singular, plural, abs(count))
    return translated.format(count=count, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English words that Portuguese tells apart."""
    return _catalog(current_language()).pgettext(context, message).format(**values)


def is_translated(message: str | tuple[str, str], context: str = "") -> bool:
    catalog = _checking_catalog()
    if isinstance(message, tuple):
        return bool(catalog.ngettext(*message, 1))
    return bool(catalog.pgettext(context, message) if context else catalog.gettext(message))


class _Silence(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        return ""

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return ""

    def pgettext(self, context: str, message: str) -> str:
        return ""


@cache
def _checking_catalog() -> gettext.NullTranslations:
    """The Portuguese one, which gives nothing for a message that it lacks."""
    catalog = gettext.translation("rulespec", LOCALE_FOLDER, ["pt"])
    catalog.add_fallback(_Silence())
    return catalog


def scenario_name(written: str) -> str:
    """A scenario has one name. Those that ship are in the catalog."""
    return _catalog(current_language()).pgettext("scenario", written)


def N_(message: str) -> str:
    """Mark a message in a table for the catalog. It is translated where it is shown."""
    return message


def NN_(singular: str, plural: str) -> tuple[str, str]:
    """As `N_`, for `ngettext`."""
    return singular, plural


def V_(message: str) -> str:
    """As `N_`, for a verb phrase. English has one form for an order and after "may"; Portuguese has two."""
    return message


def decimal(number: float, places: int) -> str:
    written = f"{number:.{places}f}"
    return written.replace(".", ",") if current_language() == "pt" else written


def _listed(items: Iterable[str], conjunction: str) -> str:
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def all_of(items: Iterable[str]) -> str:
    return _listed(items, _("and"))


def one_of(items: Iterable[str]) -> str:
    return _listed(items, _("or"))
