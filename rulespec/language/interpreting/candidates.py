"""All the rules that a text may mean, cheapest first, before any is checked."""

import heapq
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from ...i18n import LANGUAGES
from ..rule_text import plain
from ..ruleset import Action
from ..words.portuguese import bare
from .assembly import Draft, assembled
from .chart import Chart, Parse, flattened
from .data import Costs
from .doubts import Doubts
from .lexicon import Found, Phrases, ear, phrases, vocabulary
from .pieces import Test
from .templates import Unsayable
from .tokens import Token, speech

_MOST_TRIES, _FEWEST_TRIES, _MARGIN = 160, 30, 3.0
_MOST_CLAUSES_TRIED, _MOST_UNREAD_FOR_EACH_READ = 900, 3
_SLIP_IN_A_NAME, _BORROWED = 0.39, 0.15
_ACCENTS = re.compile("[ãõçáéíóúâêô]")


@dataclass(frozen=True)
class Candidate:
    draft: Draft
    written: str
    cost: float
    signs: tuple[str, ...]
    unread: tuple[Token, ...]


def language_of(text: str, usual: str) -> str:
    words = re.findall(r"[^\W\d]+", plain(text))
    known = {
        language: sum(
            word in vocabulary(language) or bare(word) in vocabulary(language) for word in words
        )
        for language in LANGUAGES
    }
    known["pt"] += len(_ACCENTS.findall(plain(text))[:2])
    if abs(known["pt"] - known["en"]) < 2:
        known = {
            language: count + sum(map(ear(language).knows, map(bare, words)))
            for language, count in known.items()
        }
    return max(LANGUAGES, key=lambda language: (known[language], language == usual))


def _borrowed(tokens: Sequence[Token]) -> Iterator[Found]:
    """The English words of a Portuguese text, as players of digital games use them."""
    is_english = ["W" in token.keys and token.word in vocabulary("en") for token in tokens]
    if any(is_english):
        english = [
            replace(token, keys=speech("en").keys(token.word) if is_foreign else {}, heard="")
            for token, is_foreign in zip(tokens, is_english, strict=True)
        ]
        yield from (
            found._replace(cost=found.cost + _BORROWED) for found in phrases("en").find(english)
        )


def _is_surely_named(found: Found, is_on_card: bool) -> bool:
    """Any word is near the name of some card, so a card's name must be typed as it is."""
    if not isinstance(found.piece, Test):  # the name of the card that the text is on
        return is_on_card and found.cost < _SLIP_IN_A_NAME
    return "x.id" not in found.piece.says or found.cost < _SLIP_IN_A_NAME


def _traits(draft: Draft) -> Iterator[str]:
    for rule in draft.rules:
        yield rule.kind + (f" {rule.mode}" if rule.mode else "")
        yield from ("aura",) * rule.is_aura
        yield from (f"once per {rule.once_per}",) * bool(rule.once_per)
        yield from ("replacing",) * bool(rule.label)
        for action in rule.steps:
            if isinstance(action, Action):
                yield action.verb
                yield from ("may",) * action.is_optional
                yield from (f"one of by {picker}" for picker in action.pickers)


def _signs(draft: Draft, words: Sequence[str], *, is_on_card: bool) -> Iterator[str]:
    """What makes whole rules likely, on their own and beside these words."""
    where = "card" if is_on_card else "match"
    yield f"{where} has {min(len(draft.rules), 4)} rules"
    for rule in draft.rules:
        head = f"{where} {'aura ' * rule.is_aura}{rule.kind}"
        yield f"{head} {'when' if rule.condition else 'always'}"
        for action in rule.actions:
            parts = (*action.expressions,)
            shape = " ".join(getattr(part, "word", type(part).__name__) for part in parts)
            yield from (f"{head} then {action.verb}", f"{head} then {action.verb} {shape}")
    for trait in dict.fromkeys(_traits(draft)):
        yield from (f"{word} with {trait}" for word in words)


def _drafts(
    parses: Sequence[Parse], costs: Costs, is_on_card: bool, labels: Mapping[str, str]
) -> Iterator[tuple[Parse, Doubts, Draft, str]]:
    order = count()
    pending: list[tuple[float, int, Parse, tuple[str, ...]]] = [
        (parse.cost, next(order), parse, ()) for parse in parses
    ]
    best = float("inf")
    longest = max((len(parse.clauses) for parse in parses), default=0)
    for tries in range(min(_MOST_TRIES, _MOST_CLAUSES_TRIED // (longest or 1))):
        if not pending or (tries > _FEWEST_TRIES and pending[0][0] > best + _MARGIN):
            return
        _cost, _order, parse, given = heapq.heappop(pending)
        doubts = Doubts(costs, given)
        try:
            draft = assembled(parse.clauses, doubts, is_on_card=is_on_card, labels=labels)
            yield parse, doubts, draft, draft.written()
            best = min(best, parse.cost + doubts.cost)
        except Unsayable:
            pass
        for cost, answers in doubts.other_ways():
            heapq.heappush(pending, (parse.cost + cost, next(order), parse, answers))


def candidates(
    text: str, names: Phrases, costs: Costs, *, is_on_card: bool, labels: Mapping[str, str]
) -> list[Candidate]:
    """`names` are the game's own, and `labels` are those of its usual rules."""
    language = names.speech.language
    hearing = ear(language, frozenset(names.words))
    tokens = hearing.tokens(text)
    while tokens and not tokens[-1].word[0].isalnum() and tokens[-1].word != "+":
        tokens.pop()
    named = (each for each in names.find(tokens) if _is_surely_named(each, is_on_card))
    found = [
        *phrases(language).find(tokens),
        *named,
        *(_borrowed(tokens) if language == "pt" else ()),
    ]
    words = list(dict.fromkeys(token.heard for token in tokens if token.heard.isalpha()))
    small = hearing.speech.idle | hearing.speech.light
    sure = {
        at
        for at, token in enumerate(tokens)
        if token.word[0].isalnum() and token.heard == token.word and token.word not in small
    }
    unsayable = {
        at for each in found if each.piece is None for at in each.signs if isinstance(at, int)
    }
    best: dict[str, Candidate] = {}
    whole: dict[str, tuple[tuple[str, ...], float]] = {}
    for parse, doubts, draft, written in _drafts(
        Chart(tokens, found, hearing.speech, costs).parses(), costs, is_on_card, labels
    ):
        if written not in whole:
            signs = tuple(_signs(draft, words, is_on_card=is_on_card))
            whole[written] = signs, sum(costs.get(sign, 0) for sign in signs)
        signs, own = whole[written]
        cost = parse.cost + doubts.cost + own
        if written not in best or cost < best[written].cost:
            trail = list(flattened(parse.trail))
            missed = unsayable | {at for at in trail if isinstance(at, int)}
            unread = tuple(tokens[at] for at in sorted(missed))
            made = (*(sign for sign in trail if isinstance(sign, str)), *doubts.signs, *signs)
            if len(unread) > _MOST_UNREAD_FOR_EACH_READ * len(sure - missed):
                continue
            best[written] = Candidate(draft, written, cost, made, unread)
    return sorted(best.values(), key=lambda candidate: candidate.cost)
