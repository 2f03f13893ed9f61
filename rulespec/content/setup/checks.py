"""Every mistake and warning of one deck, destiny or variant, tried with the variant it is for."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ...errors import Mistake, Place, RulespecError, quoted
from ...i18n import LANGUAGES, _
from ...language.checker.impossible import impossible_triggers
from ...language.checker.layer_warnings import check_mentions
from ...language.rule_text import fold
from ...language.ruleset import RuleSet
from ...language.words.word import Trait
from ..formats.naming import category_named
from ..ids import NONE
from ..library import Library, is_in_shipped_file
from ..models import COLORS, Content, Deck, Destiny, Kind, MatchPlan, Reference, Variant
from ..pictures import undrawn_pictures
from .match_setup import misfits, set_up
from .rulebook import Rulebook, resolve


def plan_for(content: Content, plan: MatchPlan | None = None) -> MatchPlan:
    """A match that tries this content. A plan from a file keeps the variant that it names."""
    plan = plan or MatchPlan()
    if not (plan.node and plan.node.child("variant")):
        is_whole = isinstance(content, Variant) and not content.is_house_rule
        variant = content if isinstance(content, Variant) and is_whole else content.made_for
        plan = replace(plan, variant=variant)
    if isinstance(content, Destiny) and plan.offer is None:
        return replace(plan, destiny=plan.destiny or content)
    if isinstance(content, Deck):
        return replace(plan, deck=content)
    if isinstance(content, Variant) and content.is_house_rule:
        return replace(plan, house_rules=(content, *plan.house_rules))
    return plan


def rules_of(library: Library, content: Content) -> RuleSet:
    """The merged rules of a match that tries this content."""
    rulebook = resolve(library, plan_for(content))
    return rulebook.rules_under(content if isinstance(content, Destiny) else None)


def check_content(library: Library, content: Content) -> list[Mistake]:
    try:
        mistakes = list(_mistakes(library, content))
    except RulespecError as error:
        mistakes = list(error.mistakes)
    own_file = content.place_of("").file
    # Another file's warnings are told when that file is checked.
    told = (m for m in mistakes if not m.is_warning or m.place.file == own_file)
    return list(dict.fromkeys(_where_it_can_be_mended(mistake, content) for mistake in told))


def _where_it_can_be_mended(mistake: Mistake, content: Content) -> Mistake:
    """What ships is sound alone, so a fault found there was caused by the user's file."""
    if not is_in_shipped_file(mistake.place) or is_in_shipped_file(content.place_of("")):
        return mistake
    key = next(
        (k for k in ("hands", "with", "extends", "for") if content.node and content.node.child(k)),
        "",
    )
    return replace(mistake, place=content.place_of(key))


def namesakes(library: Library, kind: Kind) -> dict[str, list[Content]]:
    """By id, the other files with the same name: the copies that OneDrive and Finder leave."""
    by_name: dict[tuple[str, str], list[Content]] = {}
    for content in library.sound(kind):
        marks = {(language, fold(content.names.in_language(language))) for language in LANGUAGES}
        for mark in marks if content.names else [("", library.source(kind, content.id).text)]:
            by_name.setdefault(mark, []).append(content)
    return {
        content.id: [other for other in same if other is not content]
        for same in by_name.values()
        for content in same
        if len(same) > 1
    }


def namesake_warnings(library: Library, kind: Kind, content: Content) -> list[Mistake]:
    if is_in_shipped_file(content.place_of("")):
        return []
    return [
        Mistake(
            _(
                "The files {one} and {other} have the same name, or the same text and no name. If one is a stray copy, delete it.",
                one=quoted(Path(content.place_of("").file).name),
                other=quoted(Path(other.place_of("").file).name),
            ),
            content.place_of("name"),
            is_warning=True,
        )
        for other in namesakes(library, kind).get(content.id, ())
    ]


def _mistakes(library: Library, content: Content) -> Iterator[Mistake]:
    plan = plan_for(content)
    rulebook = resolve(library, plan)
    destiny = content if isinstance(content, Destiny) else fixed_destiny(library, rulebook)
    rules = rulebook.rules_under(destiny)
    errors = misfits(rulebook, destiny)
    yield from (*rules.mistakes, *errors)
    yield from impossible_triggers(rules.rules)
    yield from check_mentions(rules, rulebook.board.area)
    yield from rulebook.workload(rules).warnings()
    if isinstance(content, Deck | Destiny):
        yield from undrawn_pictures(library.folder, content)
    for word, meant in lookalikes(library, rulebook, content).items():
        message = _(
            "{word} is not {meant}, though that is one of its names, so the two do not match in play. If they are one, write {meant}.",
            word=quoted(word),
            meant=quoted(meant),
        )
        yield Mistake(
            message,
            content.place_of("cards" if isinstance(content, Deck) else "board"),
            is_warning=True,
        )
    if errors or isinstance(content, Destiny):
        return
    # A fault is told for the most players that it stops: mending that mends it for fewer.
    faults: dict[Place, Mistake] = {}
    for count in rulebook.player_counts or sorted(rulebook.hand_sizes):
        try:
            set_up(library, replace(plan, players=COLORS[:count]))
        except RulespecError as error:
            faults |= {mistake.place: mistake for mistake in error.mistakes}
    yield from faults.values()
    if not rulebook.hand_sizes:
        set_up(library, plan)
    if isinstance(content, Variant):
        yield from _uneven_hands(rulebook, content)
        yield from _left_out_of_draft(library, rulebook, content)


def fixed_destiny(library: Library, rulebook: Rulebook) -> Destiny | None:
    has_none = rulebook.drafts or rulebook.destiny == Reference(NONE)
    return None if has_none else library.destiny(rulebook.destiny)


def lookalikes(library: Library, rulebook: Rulebook, content: Content) -> dict[str, str]:
    """A deck's undeclared kinds or a variant's undeclared terrains, each with the declared word that it is a name of."""
    words: Iterable[str] = ()
    declared = dict(rulebook.board.categories)
    if isinstance(content, Deck):
        words = (card.kind for card in content.own_cards)
        with suppress(RulespecError):
            declared = (
                dict(resolve(library, MatchPlan(variant=content.made_for)).board.categories)
                | declared
            )
    elif isinstance(content, Variant) and "board" in content.keys:
        words = rulebook.board.terrain.values()
    return {
        word: meant
        for word in dict.fromkeys(words)
        if (meant := category_named(word, declared)) != word
    }


def _uneven_hands(rulebook: Rulebook, variant: Variant) -> Iterator[Mistake]:
    causes = [key for key in ("hands", "board", "destiny", "head_start") if key in variant.keys]
    if not causes:
        return
    cells = len(rulebook.board.playable) - (rulebook.destiny != Reference(NONE))
    draws = Trait.PILE in rulebook.rules_under(None).traits
    for players in rulebook.player_counts:
        cards = (
            len(rulebook.deck.pile)
            if draws and rulebook.deck
            else players * rulebook.hand_sizes[players]
        )
        if cards < cells:
            message = _(
                "With {players} players there are {cards} cards for {cells} cells, so some stay free.",
                players=players,
                cards=cards,
                cells=cells,
            )
        elif cells % players and not any(rulebook.head_start.get(players, ())):
            message = _(
                "{players} players cannot share {cells} cells equally, so some get one turn "
                "more. Give the others a `head_start`.",
                players=players,
                cells=cells,
            )
        else:
            continue
        yield Mistake(message, variant.place_of(causes[0]), is_warning=True)


def _left_out_of_draft(library: Library, rulebook: Rulebook, variant: Variant) -> Iterator[Mistake]:
    for destiny in rulebook.candidates(library) if rulebook.drafts else ():
        errors = [] if rulebook.cell_fault(destiny.cell) else rulebook.rule_errors(destiny)
        # A destiny that fails everywhere is told under its own file.
        if errors and all(mistake.is_warning for mistake in check_content(library, destiny)):
            message = _(
                "The destiny {id} is left out of the draft: {cause}",
                id=quoted(destiny.id),
                cause=errors[0].message,
            )
            yield Mistake(message, variant.place_of("rules"), is_warning=True)
