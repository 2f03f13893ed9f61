"""Gives each verb of a text the moment, the conditions and the subject that belong to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from .chart import Clause
from .doubts import Doubts
from .pieces import OTHER, Cards, Claim, Deed, Event, Piece, Who, Word, kind_of
from .templates import Unsayable
from .tokens import STOP


@dataclass
class Effect:
    deed: Deed
    events: list[Event] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    failed: list[Claim] = field(default_factory=list)  # after "otherwise"
    limit: str = ""
    die: str = ""
    lanes: str = ""  # after "for each row"
    topic: Cards | None = None
    who: Who | None = None
    is_else: bool = False
    follows: "Effect | None" = None
    is_new_sentence: bool = True

    def take(self, piece: Piece) -> None:
        match piece:
            case Event():
                self.events.append(piece)
            case Claim():
                self.claims.append(piece)
            case Cards() if self.topic is None:
                self.topic = piece
            case Who() if self.who is None:
                self.who = piece
            case Word("limit", says):
                self.limit = says
            case Word("die", says):
                self.die = says
            case Word("lanes", says):
                self.lanes = says
            case Word("else"):
                self.is_else = True
            case _:
                raise Unsayable("two subjects")


def _nouns(deed: Deed) -> Iterator[Cards | Who]:
    parts = (deed.target, deed.agent, deed.place, deed.against, deed.who, deed.whom)
    counted = (m.counted for m in (deed.per, deed.amount and deed.amount.per) if m)
    for part in filter(None, (*parts, *counted)):
        yield part
        if isinstance(part, Who) and part.of:
            yield part.of
        if isinstance(part, Cards):
            yield from part.others


def _goes_back(between: Sequence[Clause], at: int, onward: str, doubts: Doubts) -> bool:
    """Whether a clause between two verbs belongs to the one before. `onward` is the mark before the next verb."""
    clause = between[at]
    if isinstance(clause.piece, Cards | Who) or kind_of(clause.piece) in ("else", "die"):
        return False
    marks_before = [earlier.after for earlier in between[: at + 1]]
    marks_after = [*(later.after for later in between[at + 1 :]), onward]
    before, after = (STOP if STOP in marks else max(marks) for marks in (marks_before, marks_after))
    if before == STOP and after != STOP:
        return False
    if after == STOP and before != STOP:
        return True
    cost = 0.2 if before == after else 0.7 if before else -0.5
    return doubts.whether("goes back", cost, f"{before}{kind_of(clause.piece)}{after}")


def _gathered(clauses: Sequence[Clause], doubts: Doubts) -> list[Effect]:
    effects: list[Effect] = []
    between: list[Clause] = []
    for clause in clauses:
        if not isinstance(clause.piece, Deed):
            between.append(clause)
            continue
        effect = Effect(clause.piece, follows=effects[-1] if effects else None)
        effect.is_new_sentence = any(each.after == STOP for each in (*between, clause))
        is_back = bool(effects)
        for at, each in enumerate(between):
            is_back = is_back and _goes_back(between, at, clause.after, doubts)
            _trail(effects, each.piece, doubts) if is_back else effect.take(each.piece)
        effects.append(effect)
        between = []
    if not effects:
        raise Unsayable("nothing happens")
    for each in between:
        if isinstance(each.piece, Cards | Who):
            doubts.pay("subject last", 0.4)
        _trail(effects, each.piece, doubts)
    return effects


def _trail(effects: Sequence[Effect], piece: Piece, doubts: Doubts) -> None:
    """What follows a row of verbs may belong to them all."""
    effect = effects[-1]
    effect.take(piece)
    while effect.follows and not effect.is_new_sentence and isinstance(piece, Event | Claim):
        effect = effect.follows
        if effect.events if isinstance(piece, Event) else effect.claims:
            break
        if not doubts.whether(
            "belongs to all", -0.5 if isinstance(piece, Event) else 0.1, kind_of(piece)
        ):
            break
        effect.take(piece)


def _the_others(deed: Deed, earlier: Cards | None, doubts: Doubts) -> Deed:
    """ "Water cards get +2, and the others −1"."""
    if not (deed.target and deed.target.has(OTHER) and earlier and len(earlier.tests) == 1):
        return deed
    if not doubts.whether("other than those", -0.5):
        return deed
    rest = earlier.tests[0]._replace(is_denied=not earlier.tests[0].is_denied)
    tests = tuple(rest if test.says == OTHER else test for test in deed.target.tests)
    return deed._replace(target=deed.target._replace(tests=tests))


def _as_before(deed: Deed, earlier: Cards | None, doubts: Doubts) -> Deed:
    """ "Sky cards get +2, but they cannot…", "Legends score 2, but whoever plays one…"."""
    if not earlier or earlier.is_named or not earlier.tests or deed.family == "act":
        return deed
    sort = earlier._replace(tests=earlier.tests[:1], pick="")
    target, agent = (
        sort
        if cards and _is_a_pronoun(cards) and doubts.whether("the same cards", -0.3, cards.head)
        else cards
        for cards in (deed.target, deed.agent)
    )
    return deed._replace(target=target, agent=agent)


def _is_a_pronoun(cards: Cards) -> bool:
    return not cards.tests and (cards.head == "it" or (cards.head == "" and cards.pick == "one"))


def _of_the_same_stat(deed: Deed, earlier: Deed, doubts: Doubts) -> Deed:
    """ "Cards get +1 when defending; land cards get +2"."""
    stats = {"attack", "defense"}
    said = stats & {*earlier.marks, earlier.amount and earlier.amount.stat}
    if deed.family != "change" or not deed.amount or deed.amount.stat or deed.marks & stats:
        return deed
    return (
        deed._replace(marks=deed.marks | said)
        if said and doubts.whether("same stat", 0.1)
        else deed
    )


def _inherit(effect: Effect, before: Effect, doubts: Doubts) -> None:
    link = f"{'new' if effect.is_new_sentence else 'same'} sentence"
    pair = f"{link} {before.deed.family} {effect.deed.family}"
    effect.die = effect.die or before.die
    has_own_event = bool(effect.events)
    is_coordinated = not (
        effect.is_new_sentence or effect.deed.has_subject or has_own_event or effect.claims
    )
    if "not" in before.deed.marks and is_coordinated and effect.deed.marks == {"passive"}:
        effect.deed = effect.deed._replace(
            marks=effect.deed.marks | {"not"}
        )  # "cannot be turned or moved"
    effect.deed = _the_others(effect.deed, before.deed.target or before.topic, doubts)
    if before.events and not has_own_event:
        cost = -0.8 if effect.deed.family == "act" or not effect.is_new_sentence else 0.1
        if doubts.whether("same moment", cost, link, pair):
            effect.events, effect.limit = before.events, effect.limit or before.limit
    if before.deed.has_subject and not before.events:
        earlier = before.deed.agent or before.deed.target
        effect.deed = _as_before(effect.deed, earlier, doubts)
        effect.events = [
            event._replace(deed=event.deed and _as_before(event.deed, earlier, doubts))
            for event in effect.events
        ]
    effect.deed = _of_the_same_stat(effect.deed, before.deed, doubts)
    if effect.is_else:
        if not before.claims:
            raise Unsayable("otherwise than what")
        effect.failed = before.claims
    elif (before.claims or before.failed) and not effect.claims and not has_own_event:
        cost = 0.4 if effect.is_new_sentence else -0.6
        if doubts.whether("same condition", cost, link, pair):
            effect.claims, effect.failed = before.claims, before.failed
    if not effect.deed.has_subject and not effect.topic and not effect.who and not has_own_event:
        subject = (
            before.deed.agent
            if before.deed.family in ("capture", "attack") and not before.deed.is_passive
            else before.deed.target
        )
        subject = (subject if before.deed.has_subject else None) or before.topic
        who = before.deed.who or before.who
        if (subject or who) and doubts.whether(
            "same subject", 0.2 if effect.is_new_sentence else -0.6, link, pair
        ):
            effect.topic, effect.who = (subject, None) if subject else (None, who)


def effects_of(clauses: Sequence[Clause], doubts: Doubts) -> list[Effect]:
    effects = _gathered(clauses, doubts)
    for effect in effects:
        topics: list[Cards | Who] = [topic for topic in (effect.topic, effect.who) if topic]
        implied = [Event(deed=noun.via) for noun in (*topics, *_nouns(effect.deed)) if noun.via]
        if implied and effect.events:
            doubts.pay("said twice", 0.1)
        if effect.follows:
            _inherit(effect, effect.follows, doubts)
        effect.events = effect.events or implied[:1]
    return effects
