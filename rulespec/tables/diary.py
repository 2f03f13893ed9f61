"""Sorts a game's playtests by its versions, and finds the notes that speak of a card or a destiny."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..content.games.versions import GameVersion
from ..content.ids import searchable
from ..content.models import Card, Destiny
from ..i18n import _
from .playtests import Playtest


def version_played(playtest: Playtest, versions: Sequence[GameVersion]) -> tuple[int, bool]:
    """How many versions lie up to it, and whether it is the last of them, unchanged."""
    if playtest.where == "paper":
        for count, version in enumerate(versions, 1):
            if playtest.version in (version.name, f"{version.name}+"):
                return count, playtest.version == version.name
        return 0, False
    earlier = sum(version.saved_at <= playtest.played_at for version in versions)
    # Versions that differ only in another destiny play this match alike, so the date decides.
    for count in (*range(earlier, 0, -1), *range(earlier + 1, len(versions) + 1)):
        if playtest.rules_version in versions[count - 1].rules_versions:
            return count, True
    return earlier, False


def by_version(
    playtests: Iterable[Playtest], versions: Sequence[GameVersion]
) -> dict[str, list[Playtest]]:
    """By title, the latest version first."""
    groups: dict[tuple[int, bool], list[Playtest]] = {}
    for playtest in playtests:
        count, is_exact = version_played(playtest, versions)
        groups.setdefault((count, not is_exact), []).append(playtest)

    def title(count: int, is_changed: bool) -> str:
        if not count:
            return _("Before the first version")
        name = versions[count - 1].name
        return (
            _("After {version}, with changes", version=name)
            if is_changed
            else _("Version {version}", version=name)
        )

    return {title(*key): groups[key] for key in sorted(groups, reverse=True)}


@dataclass(frozen=True)
class Remark:
    """A note or a marked turn."""

    playtest: Playtest
    name: str
    text: str
    about: tuple[str, ...] = ()


def remarks_in(playtests: Iterable[Playtest]) -> Iterator[Remark]:
    for one in playtests:
        yield from (Remark(one, n.name, n.text, n.about) for n in one.notes if n.text)
        yield from (Remark(one, mark.name, mark.text) for mark in one.marks)


def subject_key(subject: Card | Destiny) -> str:
    return f"{'card' if isinstance(subject, Card) else 'destiny'}/{subject.id}"


@lru_cache(maxsize=16384)
def _words(text: str) -> str:
    words = re.findall(r"[^\W_]+", searchable(text))
    return f" {' '.join(words)} "


def speaks_of(remark: Remark, subject: Card | Destiny) -> bool:
    """By its name in either language, in any case and without accents."""
    names = {_words(name) for name in (subject.names.en, subject.names.pt, subject.name)}
    said = _words(remark.text)
    return subject_key(subject) in remark.about or any(n.strip() and n in said for n in names)
