"""Checks and tests files and folders, whatever kind of file each turns out to be."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from .content.ids import id_of_file
from .content.library import Library, is_yaml
from .content.models import FOLDERS, Content, Kind, kind_of_content
from .content.setup.checks import check_content, namesake_warnings
from .content.setup.stale_text import stale_texts
from .content.shipped import SHIPPED
from .content.source import Source, read_source
from .content.yaml.nodes import Node
from .content.yaml.reader import read_documents
from .engine.replay import match_documents, play_file
from .engine.scenarios import Outcome, run_scenario
from .errors import Mistake, RulespecError

_MATCH_KEYS = {"moves", "expect", "variant", "players", "seed", "offer"}


def yaml_files(library: Library, paths: Sequence[Path]) -> list[Path]:
    """The files named and those in the folders named. With none, all that the workspace can use."""
    if not paths:
        return [
            path
            for kind in FOLDERS
            for content_id in library.ids(kind)
            for path in library.paths(kind, content_id)
        ]
    found = []
    for path in paths:
        inside = sorted(filter(is_yaml, path.rglob("*"))) if path.is_dir() else [path]
        found += [
            p for p in inside if not any(x.startswith(".") for x in p.relative_to(path).parts)
        ]
    return list(dict.fromkeys(found))


def kind_of(path: Path, source: Source) -> Kind | None:
    """What a file holds, by its folder or else its keys. None is for matches."""
    for kind, folder in FOLDERS.items():
        if path.absolute().parent.name == folder:
            return kind
    documents = read_documents(source)
    first = next(documents, None)
    if not isinstance(first, Node) or next(documents, None):
        return None
    keys = {key.lower() for key in first.keys}
    if "cards" in keys or "cell" in keys:
        return "deck" if "cards" in keys else "destiny"
    if "draft" in keys:
        return "destiny"
    hands, board = first.child("hands"), first.child("board")
    has_seats = any(not key.isdigit() for key in (hands.keys if hands else ()))
    has_cards = bool(board and board.keys and "area" not in board.keys)
    return None if keys & _MATCH_KEYS or has_seats or has_cards else "variant"


def opened_file(library: Library, path: Path) -> tuple[Library, Source, Content | None]:
    """A file's content, and the library in which it takes the place of any other of its id."""
    source = read_source(path)
    kind, content_id = kind_of(path, source), id_of_file(path.stem)
    if kind is None:
        return library, source, None
    home = path.absolute().parent
    if home.name == FOLDERS[kind] and home.parent != SHIPPED and not _holds(library, kind, path):
        # It lies in another workspace, whose other files it may refer to.
        library = Library(home.parent)
    if not _holds(library, kind, path):
        library = library.with_draft(kind, content_id, source)
    return library, source, library.load(kind, content_id)


def _holds(library: Library, kind: Kind, path: Path) -> bool:
    return any(
        path.samefile(known)
        for known in library.paths(kind, id_of_file(path.stem))
        if known.exists()
    )


def check_with_scenarios(library: Library, content: Content) -> list[Mistake]:
    mistakes = check_content(library, content)
    if all(mistake.is_warning for mistake in mistakes):
        for scenario in content.scenarios:
            mistakes += run_scenario(library, scenario, content).errors
    return mistakes


def check_file(library: Library, path: Path) -> list[Mistake]:
    try:
        library, source, content = opened_file(library, path)
    except RulespecError as error:
        return list(error.mistakes)
    if content:
        namesakes = namesake_warnings(library, kind_of_content(content), content)
        return check_with_scenarios(library, content) + namesakes + stale_texts(library, content)
    results = play_file(library, source)
    return [m for result in results if isinstance(result, RulespecError) for m in result.mistakes]


def run_file(library: Library, path: Path) -> Iterator[Outcome]:
    try:
        library, source, content = opened_file(library, path)
    except RulespecError as error:
        yield _unreadable(error)
        return
    for document in content.scenarios if content else match_documents(source):
        yield (
            run_scenario(library, document, content)
            if isinstance(document, Node)
            else _unreadable(document)
        )


def _unreadable(error: RulespecError) -> Outcome:
    return Outcome("", error.mistakes[0].place, errors=error.mistakes)
