"""A field for an emoji, which can be typed or found by its name."""

from functools import cache

from markupsafe import Markup

from ...content.ids import searchable
from ...content.models import LONGEST_ICON
from ...drawing.icons import draw_icon, is_icon
from ...drawing.markup import svg
from ...i18n import LANGUAGES, _, current_language
from ..ui.fields import text_field
from ..ui.html import box, button, quiet, sent
from ..ui.tab import Message, remembered

_MOST_FOUND = 24


@cache
def _names() -> dict[str, dict[str, str]]:
    import emoji

    for language in LANGUAGES:
        emoji.config.load_language(language)
    return {
        sign: {
            language: data.get(language, data["en"]).strip(":").replace("_", " ")
            for language in LANGUAGES
        }
        for sign, data in emoji.EMOJI_DATA.items()
        if data["status"] == emoji.STATUS["fully_qualified"] and "skin_tone" not in data["en"]
    }


def icons_named(words: str) -> list[str]:
    """In either language. Those with the shortest names come first."""
    wanted, found = searchable(words), {}
    for sign, names in _names().items():
        if lengths := [
            len(name) for name in names.values() if f" {wanted}" in f" {searchable(name)}"
        ]:
            found[sign] = min(lengths)
    return list(filter(is_icon, sorted(found, key=found.__getitem__)[:_MOST_FOUND]))


def _searches() -> dict[str, str]:
    return remembered("icon searches", dict)


def icon_field(field: str, icon: str, holder: str) -> Markup:
    """`holder` tells this field from one of the same name elsewhere."""
    search = _searches().get(holder + field)
    found = [
        button(
            svg(10, 10, draw_icon(sign, 5, 5, 10)),
            sent("icon", field=field, value=sign),
            "emoji",
            title=name,
            aria_label=name,
        )
        for sign in (icons_named(search) if search else ())
        for name in [_names()[sign][current_language()]]
    ]
    typed = text_field(
        _("Icon"), field, search or icon, placeholder=_("An emoji, or a word to find one")
    )
    return box(
        "stack grow",
        typed,
        box("row", *found or [quiet(_("Nothing was found."))]) if search else None,
    )


def chosen_icon(message: Message, holder: str) -> str | None:
    """None while the user is still searching."""
    value = str(message["value"]).strip()
    is_chosen = not value or (is_icon(value) and len(value) <= LONGEST_ICON)
    _searches()[holder + message["field"]] = "" if is_chosen else value
    return value if is_chosen else None
