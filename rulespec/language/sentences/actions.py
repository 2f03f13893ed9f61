"""Phrases for a trigger's steps."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ... import grid
from ...i18n import N_, NN_, V_, _, ngettext, pgettext
from ..ruleset import Action, Loop, Rule, RuleSet, Step
from ..tree import Expression, Looped, Name, OneOf, Single, Union
from ..types import MEMBER_OF, Type
from ..words.word import Trait
from .amounts import quantity, ranking
from .conditions import Speaker
from .joining import finished, possessive
from .logic import conjuncts
from .sets import is_of_cards
from .voice import MOVER

_FROM_THE_ACTOR = Trait.ASKS | Trait.CAPTURES


def steps_phrase(steps: Sequence[Step], voice: Speaker) -> str:
    step, *rest = steps
    if isinstance(step, Loop):
        return _loop(step, rest, voice)
    phrase = _action(step, voice)
    if not rest:
        return phrase
    # Once another card has been spoken of, "it" could mean either.
    keeps_subject = all(
        isinstance(t.cells, Single) and t.cells.member in voice.subjects for t in step.targets
    )
    later = voice if keeps_subject else voice.about()
    if _may_take_own_card(step):
        later = replace(later, has_changed_hands=True)
    following = steps_phrase(rest, later)
    if not step.is_optional:
        joint = (
            N_("{sentence}, and {action}")
            if keeps_subject and step.targets and len(rest) == 1
            else N_("{sentence}, then {action}")
        )
    elif voice.is_you(step.actors or MOVER):
        joint = N_("{sentence}. If you do, {action}")
    elif step.actors is None or isinstance(step.actors, Single | OneOf):
        joint = N_("{sentence}. If they do, {action}")
    else:
        joint = N_("{sentence}. If anyone does, {action}")
    return _(joint, sentence=phrase, action=following)


def _may_take_own_card(action: Action) -> bool:
    if action.verb in ("remove", "return"):
        return isinstance(action.targets[0].cells, Single | Union)
    return action.verb == "give"


def _loop(loop: Loop, rest: Sequence[Step], voice: Speaker) -> str:
    noun, inner = _entered(loop, voice)
    if isinstance(loop.members, Single) and not _has_twin_loops(voice.rule):
        opening = _("for {one}", one=voice.each(loop.members))
    else:
        opening = _("for each {noun}", noun=noun)
    if conditions := conjuncts(loop.condition):
        opening = _("{opening}, if {clause}", opening=opening, clause=inner.clauses(conditions))
    return f"{opening}: {steps_phrase(rest, inner)}"


def _loops(rule: Rule) -> list[Loop]:
    return [step for step in rule.steps if isinstance(step, Loop)]


def _has_twin_loops(rule: Rule) -> bool:
    """Whether "that player" or "that row" could mean the member of either of two loops."""
    sets = [loop.members for loop in _loops(rule)]
    sorts = {members if members.type == Type.LINES else members.type for members in sets}
    return len(sorts) < len(sets)


def _entered(loop: Loop, voice: Speaker) -> tuple[str, Speaker]:
    """What a loop goes through, and the voice that has a name for each member."""
    level = next(index for index, other in enumerate(_loops(voice.rule)) if other is loop)
    members = loop.members
    noun = voice.noun(members)
    if _has_twin_loops(voice.rule):
        name = "XY"[level]
        noun = f"{noun} ({name})"
    elif members.type == Type.PLAYERS:
        name = _("that player")
    elif members.type == Type.LINES:
        name = _("that row") if members == Name("rows") else _("that column")
    else:
        name = _("that card") if is_of_cards(members) else _("that cell")
    return noun, voice.about().calling(Looped(level, MEMBER_OF.get(members.type, Type.CELLS)), name)


def opens_with_reader(steps: Sequence[Step], voice: Speaker) -> bool:
    """Whether the first thing said is an order to the reader, or what they may do."""
    first = steps[0]
    if isinstance(first, Loop) or not voice.is_you(first.actors or MOVER):
        return False
    return first.is_optional or not _stated(first, voice)


def describe_choice(rule: Rule, action: Action, rules: RuleSet) -> str:
    """What someone who is asked about an action is to decide."""
    voice = Speaker(rules, rule)
    for step in takewhile(lambda step: step is not action, rule.steps):
        voice = _entered(step, voice)[1] if isinstance(step, Loop) else voice
    return finished(_verb_phrase(action, "order", voice, action.actors is None))


def _action(action: Action, voice: Speaker) -> str:
    needs_actor = action.traits & _FROM_THE_ACTOR or (
        action.declared.wants in ("hand", "pile", "others", "holders") and not action.targets
    )
    actors = action.actors or (Single(MOVER) if needs_actor else None)
    is_yours = actors is None or voice.is_you(actors)
    if is_yours and not action.is_optional:
        return _stated(action, voice) or _verb_phrase(action, "order", voice, is_yours)
    doing = voice if is_yours else replace(voice, actors=actors)
    phrase = _verb_phrase(action, "infinitive", doing, is_yours)
    if actors is None or is_yours:
        return _("you may {verb}", verb=phrase)
    return _(
        N_("{who} may {verb}") if action.is_optional else N_("{who} must {verb}"),
        who=_actor(actors, voice),
        verb=phrase,
    )


def _is_chosen(players: Expression | None) -> bool:
    is_picked = isinstance(players, OneOf) and players.picked_by == "actor"
    return is_picked and players is not None and not isinstance(players.parts[0], Single)


def _actor(actors: Expression, voice: Speaker) -> str:
    who = voice.each(actors)
    if not _is_chosen(actors):
        return who
    if voice.speaks_to_mover:
        return _("{one} of your choice", one=who)
    return _("{one} (chosen by {mover})", one=who, mover=voice.value(MOVER))


def _stated(action: Action, voice: Speaker) -> str | None:
    """What simply happens to someone else is told with them as the subject."""
    players = action.players
    if action.verb == "pass hands":
        return _("every hand passes to the next player")
    if action.verb == "play again" and not voice.speaks_to_mover:
        return _("{who} plays again", who=voice.value(MOVER))
    if players is None or voice.is_you(players) or _is_chosen(players):
        return None
    count = len(players.sets) if isinstance(players, Union) else 1
    points = ""
    if action.verb == "skip":
        forms = NN_("{players} misses their next turn", "{players} miss their next turn")
    elif action.verb == "award match":
        forms = NN_("{players} wins the match", "{players} win the match")
    elif action.verb in ("award", "add"):
        points, is_lost = _amount(action, voice)
        if is_lost:
            forms = NN_("{players} loses {points}", "{players} lose {points}")
        else:
            forms = NN_("{players} gains {points}", "{players} gain {points}")
    else:
        return None
    return ngettext(*forms, count, players=voice.each(players), points=points)


def _is_on_the_match(action: Action, voice: Speaker) -> bool:
    return bool(action.counter) and voice.rules.holders_of(action.counter) == "match"


def _amount(action: Action, voice: Speaker) -> tuple[str, bool]:
    word = action.declared
    assert action.amount is not None
    if word.is_by_player:
        return _(
            "so that the {player} goes first, and so on",
            player=ranking(action.amount, voice, is_lowest_first=True),
        ), False
    if unit := word.unit:
        return quantity(action.amount, lambda count: ngettext(*unit, count), voice)
    if action.verb == "boost" or (action.verb == "add" and _is_on_the_match(action, voice)):
        return quantity(action.amount, str, voice)
    if isinstance(action.amount, Name) and action.amount.word in grid.DIRECTIONS:
        return pgettext("a direction", "the {way}", way=voice.value(action.amount)), False
    if action.verb == "add":
        return quantity(
            action.amount, lambda count: f"{count} {voice.name('word', action.counter)}", voice
        )
    return voice.value(action.amount), False


def _target(action: Action, index: int, voice: Speaker) -> str:
    target = action.targets[index]
    takes = action.declared.takes[index]
    first = action.targets[0].cells
    if index and not (isinstance(first, Single) and first.member in voice.subjects):
        voice = voice.about()
    of_cards = takes == "cards" or (
        takes == "holders" and voice.rules.holders_of(action.counter) == "cards"
    )
    if not target.picked_by or isinstance(target.cells, Single):
        told = voice.each(target.cells, of_cards=of_cards)
    else:
        told = _("one {noun}", noun=voice.noun(target.cells, of_cards=of_cards))
        told = _("{one} (picked at random)", one=told) if target.picked_by == "die" else told
    is_plainly_free = Name("empty") in target.cells.walk()
    return (
        _("{cell} (if it is free)", cell=told)
        if takes == "free" and not target.picked_by and not is_plainly_free
        else told
    )


def _verb_phrase(action: Action, form: str, voice: Speaker, is_yours: bool) -> str:
    phrases = action.declared.phrases
    players = action.players
    fields = {
        name: _target(action, index, voice)
        for index, name in enumerate(("first", "second")[: len(action.targets)])
    }
    if players:
        fields["players"] = (
            voice.each(players) if players.type == Type.PLAYERS else voice.value(players)
        )
        fields.setdefault("first", fields["players"])
    is_lost = False
    if action.amount:
        fields["amount"], is_lost = _amount(action, voice)
    is_for_you = bool(players and is_yours and voice.is_you(players))
    match action.verb, is_for_you, is_lost:
        case "set", _, _ if _is_on_the_match(action, voice):
            phrase = V_("set the match's {counter} to {amount}")
        case "add", _, _ if _is_on_the_match(action, voice):
            phrase = (
                V_("lower the match's {counter} by {amount}")
                if is_lost
                else V_("raise the match's {counter} by {amount}")
            )
        case "boost", _, True:
            phrase = V_("permanently lower the numbers of {first} by {amount}")
        case "give", _, _ if players == Name("nobody"):
            phrase = V_("make {first} neutral")
        case "give", True, _:
            phrase = V_("take {first} for yourself")
        case "return", True, _:
            phrase = V_("take {first} into your hand")
        case "award match", True, _:
            phrase = V_("win the match")
        case "skip", True, _:
            phrase = V_("miss your next turn")
        case "set", True, _:
            phrase = V_("set your {counter} to {amount}")
        case "award" | "add", True, _:
            phrase = V_("lose {amount}") if is_lost else V_("gain {amount}")
        case "award" | "add", _, True:
            phrase = V_("take {amount} from {first}")
        case "add", _, _ if players:
            phrase = V_("give {amount} to {players}")
        case _:
            phrase = phrases if isinstance(phrases, str) else phrases[action.mode]
            if is_lost:
                fields["amount"] = f"−{fields['amount']}"
    fields["counter"] = voice.name("word", action.counter)
    unfilled = pgettext(form, phrase, **{field: f"{{{field}}}" for field in fields})
    if action.targets and isinstance(action.targets[0].cells, Single):
        unfilled = possessive(unfilled, "first", fields["first"])
    if players and players.type == Type.PLAYER and not voice.is_you(players):
        unfilled = possessive(unfilled, "players", fields["players"])
    return unfilled.format(**fields)
