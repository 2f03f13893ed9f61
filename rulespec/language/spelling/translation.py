"""All the rules of one file or card, in one language."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...errors import Mistake
from ...i18n import _
from ..ruleset import Origin


@dataclass(frozen=True)
class Translation:
    text: str
    warnings: tuple[Mistake, ...]


def translated(statements: Sequence[Origin], language: str) -> Translation:
    """They are all those of one layer, in order. Its comments and its layout stay."""
    text, warnings = statements[0].layer.rules.text, []
    for origin in reversed(statements):
        assert origin.reading is not None
        if spelt := origin.reading.spelt(language):
            text = text[: origin.start] + spelt + text[origin.end :]
            continue
        if origin.reading.line.fault:
            message = _("This line is left as it is, since it has a mistake.")
        else:
            message = _(
                "This line is left as it is, since one of its names is a word of the other language. Give that name another spelling under “words”."
            )
        warnings.append(replace(origin, reading=None).mistake(message, is_warning=True))
    return Translation(text, tuple(reversed(warnings)))
