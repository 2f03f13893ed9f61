"""What differs between two states of a game, in words."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from ... import grid
from ...i18n import _, all_of
from ...language.ruleset import RuleSet
from ...language.sentences import describe_layer
from ..models import COLORS, Board, Card, Content, Destiny, Words, color_name
from ..setup.rulebook import Rulebook, points_by_seat
from ..setup.stale_text import Holder, bare_rules, layer_key, own_knobs, own_meanings
from .game import Game, playoff_facts

Part = TypeVar("Part", bound=Holder)
Subject = Literal["card", "destiny", "rules"]


@dataclass(frozen=True)
class Difference:
    kind: Subject
    id: str
    change: Literal["added", "changed", "removed"]
    text: str


def differences(old: Game, new: Game) -> list[Difference]:
    found = [
        *_among("card", old.cards, new.cards, lambda was, now: _of_card(old, was, new, now)),
        *_among(
            "destiny",
            old.destinies,
            new.destinies,
            lambda was, now: _of_destiny(old, was, new, now),
        ),
    ]
    books = old.rulebook, new.rulebook
    own = [*_of_layer(books[0].variant, books[1].variant, *books), *_of_table(*books)]
    own += _of_style(old, new)
    if own:
        found.append(Difference("rules", new.id, "changed", f"{new.name}: {'; '.join(own)}"))
    before, after = map(_other_layers, books)
    return [*found, *_among("rules", before, after, lambda was, now: _of_layer(was, now, *books))]


def _of_style(old: Game, new: Game) -> Iterator[str]:
    if old.style.layout != new.style.layout:
        yield _("another layout for the cards")
    if old.back != new.back:
        yield _("another card back")
    yield from _moved(_("credits"), old.style.credits, new.style.credits)


def _other_layers(rulebook: Rulebook) -> dict[str, Content]:
    decks = [
        d for d in (rulebook.deck.lineage if rulebook.deck else ()) if bare_rules(d.rules.text)
    ]
    layers: list[Content] = [*rulebook.variants[:-1], *rulebook.house_rules, *decks]
    return {" ".join(layer_key(layer)): layer for layer in layers}


def _among(
    kind: Subject,
    old: Mapping[str, Part],
    new: Mapping[str, Part],
    compare: Callable[[Part, Part], Iterable[str]],
) -> Iterator[Difference]:
    for key, now in new.items():
        if key not in old:
            yield Difference(kind, now.id, "added", _("{name}: added", name=now.name))
        elif told := "; ".join(compare(old[key], now)):
            yield Difference(kind, now.id, "changed", f"{now.name}: {told}")
    for was in (was for key, was in old.items() if key not in new):
        yield Difference(kind, was.id, "removed", _("{name}: taken out", name=was.name))


def _moved(label: str, was: object, now: object) -> list[str]:
    nothing = _("nothing")
    return [f"{label} {was or nothing} → {now or nothing}"] if was != now else []


def _reworded(label: str, was: Words, now: Words) -> list[str]:
    """In the reader's language or, if only the other has changed, in that."""
    pairs = [
        (str(was), str(now)),
        *((was.in_language(x), now.in_language(x)) for x in ("en", "pt")),
    ]
    for old, new in (map(_in_quotes, pair) for pair in pairs):
        if old != new:
            return _moved(label, old, new)
    return []


def _in_quotes(text: str) -> str:
    return text and f"“{' '.join(text.split())}”"


def _of_wording(was: Holder, now: Holder) -> list[str]:
    return [*_reworded(_("name"), was.names, now.names), *_reworded(_("text"), was.text, now.text)]


def _of_rules(was: Holder, now: Holder, old: RuleSet, new: RuleSet) -> list[str]:
    values = {knob.name: knob.value for knob in own_knobs(was, old)}
    turned = [k for k in own_knobs(now, new) if values.get(k.name, k.value) != k.value]
    told = [f"{knob.label} {values[knob.name]} → {knob.value}" for knob in turned]
    if told and _without_digits(was, old) == _without_digits(now, new):
        return told
    if own_meanings(was, old) == own_meanings(now, new) and (
        bare_rules(was.rules.text) == bare_rules(now.rules.text)
        or len(old.overrides) == len(new.overrides)
    ):
        return told
    before, after = describe_layer(old, *layer_key(was)), describe_layer(new, *layer_key(now))
    gone = _in_quotes(" ".join(sentence for sentence in before if sentence not in after))
    come = _in_quotes(" ".join(sentence for sentence in after if sentence not in before))
    if gone and come:
        return [*told, f"{gone} → {come}"]
    if gone or come:
        return [*told, _("now {rule}", rule=come) if come else _("no longer {rule}", rule=gone)]
    return [*told, _("other rules")]


def _without_digits(holder: Holder, rules: RuleSet) -> object:
    text = holder.rules.text
    for knob in sorted(own_knobs(holder, rules), key=lambda knob: -knob.digits.start):
        text = text[: knob.digits.start] + text[knob.digits.end :]
    return bare_rules(text)


def _of_card(old: Game, was: Card, new: Game, now: Card) -> Iterator[str]:
    for color in COLORS:
        yield from _moved(color_name(color), str(was.value_for(color)), str(now.value_for(color)))
    if was.colors != now.colors:
        yield _("its colours lie in another order")
    if was.kind != now.kind:
        yield from _moved(_("kind"), was.kind_name, now.kind_name) or [_("another kind")]
    elif was.category != now.category:
        yield _("its kind looks different")
    yield from _moved(_("copies"), was.copies, now.copies)
    if was.rules.text or now.rules.text:
        yield from _of_rules(
            was, now, old.rulebook.rules_under(None), new.rulebook.rules_under(None)
        )
    yield from _of_wording(was, now)
    if old.look_of(was) != new.look_of(now):
        yield _("another picture")


def _of_destiny(old: Game, was: Destiny, new: Game, now: Destiny) -> Iterator[str]:
    yield from _moved(_("cell"), grid.cell_name(was.cell), grid.cell_name(now.cell))
    yield from _of_rules(was, now, old.rulebook.rules_under(was), new.rulebook.rules_under(now))
    yield from _of_wording(was, now)
    if old.look_of(was) != new.look_of(now):
        yield _("another picture")


def _of_layer(was: Content, now: Content, old: Rulebook, new: Rulebook) -> Iterator[str]:
    rules = old.rules_under(None), new.rules_under(None)
    # A rule that a later layer replaces is told under that layer.
    is_rewritten = bare_rules(was.rules.text) != bare_rules(now.rules.text)
    if is_rewritten or [k.value for k in own_knobs(was, rules[0])] != [
        k.value for k in own_knobs(now, rules[1])
    ]:
        yield from _of_rules(was, now, *rules)
    yield from _of_wording(was, now)


def _of_table(old: Rulebook, new: Rulebook) -> Iterator[str]:
    yield from _of_board(old.board, new.board)
    for count in sorted({*old.hand_sizes, *new.hand_sizes}):
        label = _("cards in hand with {count} players", count=count)
        yield from _moved(label, old.hand_sizes.get(count), new.hand_sizes.get(count))
        starts = (points_by_seat(book.head_start.get(count, ())) for book in (old, new))
        yield from _moved(_("head start with {count} players", count=count), *starts)
    teams = (" × ".join("+".join(map(str, team)) for team in book.teams) for book in (old, new))
    yield from _moved(_("teams"), *teams)
    if old.drafts != new.drafts:
        yield _("a destiny is now drafted") if new.drafts else _("a destiny is no longer drafted")
    if playoff_facts(old) != playoff_facts(new):
        yield _("another playoff")


def _of_board(old: Board, new: Board) -> Iterator[str]:
    def cells(some: Iterable[int]) -> str:
        return all_of(map(grid.cell_name, sorted(some)))

    yield from _moved(_("board"), grid.range_name(old.area), grid.range_name(new.area))
    yield from _moved(_("blocked cells"), cells(old.blocked), cells(new.blocked))
    for name in dict.fromkeys([*old.terrain.values(), *new.terrain.values()]):
        was, now = (cells(c for c, its in b.terrain.items() if its == name) for b in (old, new))
        yield from _moved(new.terrain_name(name), was, now)
        if was and now and old.categories.get(name) != new.categories.get(name):
            yield _("{terrain} looks different", terrain=new.terrain_name(name))
