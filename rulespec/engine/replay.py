"""Plays the matches that files hold."""

from collections.abc import Iterator
from dataclasses import replace

from ..content.formats.load import read_match
from ..content.ids import NONE
from ..content.library import Library
from ..content.models import Content, MatchPlan, Reference
from ..content.setup.checks import plan_for
from ..content.setup.match_setup import set_up
from ..content.setup.rulebook import resolve
from ..content.source import Source
from ..content.yaml.nodes import Node
from ..content.yaml.reader import read_documents
from ..errors import IllegalMove, RulespecError, refusal
from ..i18n import _
from .match import Match, start_match


def play_plan(library: Library, plan: MatchPlan) -> Match:
    try:
        match = start_match(set_up(library, plan))
    except IllegalMove as error:
        raise refusal(error.mistakes[0].message, plan.place_of("dice")) from None
    for move in plan.node.items("moves") if plan.node else ():
        try:
            match = match.play(move.value)
        except IllegalMove as error:
            raise IllegalMove(move.mistake(error.mistakes[0].message)) from None
    return match


def scenario_plan(library: Library, document: Node, owner: Content | None) -> MatchPlan:
    """The plan of a match file's document, or of a scenario, which implies its owner."""
    plan = read_match(document)
    if owner is None:
        return plan
    plan = plan_for(owner, plan)
    moves = plan.node.get("moves", []) if plan.node else []
    begins_with_play = bool(moves) and not moves[0].lower().lstrip().startswith("remove")
    # A scenario that goes straight to playing is about its own rules, not about a draft.
    if begins_with_play and not plan.destiny and not plan.offer and resolve(library, plan).drafts:
        return replace(plan, destiny=Reference(NONE))
    return plan


def match_documents(source: Source) -> list[Node | RulespecError]:
    return list(read_documents(source)) or [refusal(_("This file is empty."), source.place(0))]


def play_file(library: Library, source: Source) -> Iterator[Match | RulespecError]:
    """Each match after its moves, or why it cannot be played."""
    for document in match_documents(source):
        try:
            yield (
                play_plan(library, read_match(document)) if isinstance(document, Node) else document
            )
        except RulespecError as error:
            yield error


def first_match(library: Library, source: Source) -> Match:
    first = next(play_file(library, source))
    if isinstance(first, RulespecError):
        raise first
    return first
