"""Phrases for a trigger's steps."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ...i18n import N_, V_, _, ngettext, pgettext
from ..ruleset import Action, Loop, Rule, RuleSet, Step
from ..tree import Looped, Name, Single, Union
from ..types import MEMBER_OF, Type
from ..words.word import Trait
from .amounts import quantity, ranking
from .conditions import Speaker
from .joining import finished
from .logic import conjuncts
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
    following = steps_phrase(rest, voice if keeps_subject else voice.about())
    if not step.is_optional:
        joint = (
            N_("{sentence}, and {action}")
            if keeps_subject and step.targets and len(rest) == 1
            else N_("{sentence}, then {action}")
        )
    elif voice.is_you(step.actors or MOVER):
        joint = N_("{sentence}. If you do, {action}")
    else:
        joint = N_("{sentence}. If anyone does, {action}")
    return _(joint, sentence=phrase, action=following)


def _loop(loop: Loop, rest: Sequence[Step], voice: Speaker) -> str:
    noun, inner = _entered(loop, voice)
    opening = _("for each {noun}", noun=noun)
    if conditions := conjuncts(loop.condition):
        opening = _("{opening}, if {clause}", opening=opening, clause=inner.clauses(conditions))
    return f"{opening}: {steps_phrase(rest, inner)}"


def _entered(loop: Loop, voice: Speaker) -> tuple[str, Speaker]:
    """What a loop goes through, and the voice that has a name for each member."""
    loops = [step for step in voice.rule.steps if isinstance(step, Loop)]
    level, members = next(index for index, other in enumerate(loops) if other is loop), loop.members
    noun, name = (
        voice.noun(members),
        _("that player") if members.type == Type.PLAYERS else _("that cell"),
    )
    if members.type == Type.LINES:
        name = _("that row") if members == Name("rows") else _("that column")
    elif members.type == Type.CELLS and noun.startswith(voice.noun(Name("cards"))):
        name = _("that card")
    if len(
        {
            other.members if other.members.type == Type.LINES else other.members.type
            for other in loops
        }
    ) < len(loops):
        name = "XY"[level]
        noun = f"{noun} ({name})"
    return noun, voice.about().calling(Looped(level, MEMBER_OF.get(members.type, Type.CELLS)), name)


def describe_choice(rule: Rule, action: Action, rules: RuleSet) -> str:
    """What someone who is asked about an action is to decide."""
    voice = Speaker(rules, rule)
    for step in takewhile(lambda step: step is not action, rule.steps):
        voice = _entered(step, voice)[1] if isinstance(step, Loop) else voice
    return finished(_verb_phrase(action, "order", voice, action.actors is None))


def _action(action: Action, voice: Speaker) -> str:
    needs_actor = action.traits & _FROM_THE_ACTOR or (
        action.declared.wants in ("hand", "pile") and not action.targets
    )
    actors = action.actors or (Single(MOVER) if needs_actor else None)
    is_yours = actors is None or voice.is_you(actors)
    if is_yours and not action.is_optional:
        return _stated(action, voice) or _verb_phrase(action, "order", voice, is_yours)
    actor = actors.member if isinstance(actors, Single) and not is_yours else None
    phrase = _verb_phrase(action, "infinitive", replace(voice, actor=actor), is_yours)
    if actors is None or is_yours:
        return _("you may {verb}", verb=phrase)
    return _(
        N_("{who} may {verb}") if action.is_optional else N_("{who} must {verb}"),
        who=voice.each(actors),
        verb=phrase,
    )


def _stated(action: Action, voice: Speaker) -> str | None:
    """What simply happens to someone else is told with them as the subject."""
    players = action.players
    if action.verb == "pass hands":
        return _("every hand passes to the next player")
    if action.verb == "play again" and not voice.speaks_to_mover:
        return _("{who} plays again", who=voice.value(MOVER))
    if players is None or voice.is_you(players):
        return None
    count = 1 + (isinstance(players, Union) and len(players.sets) > 1)
    if action.verb == "skip":
        return ngettext(
            "{players} misses their next turn",
            "{players} miss their next turn",
            count,
            players=voice.each(players),
        )
    if action.verb not in ("award", "add"):
        return None
    things, is_lost = _amount(action, voice)
    if is_lost:
        return ngettext(
            "{players} loses {points}",
            "{players} lose {points}",
            count,
            players=voice.each(players),
            points=things,
        )
    return ngettext(
        "{players} gains {points}",
        "{players} gain {points}",
        count,
        players=voice.each(players),
        points=things,
    )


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
    if action.verb == "add":
        return quantity(
            action.amount, lambda count: f"{count} {voice.name('word', action.counter)}", voice
        )
    return voice.value(action.amount), False


def _target(action: Action, index: int, voice: Speaker) -> str:
    target, takes = action.targets[index], action.declared.takes[index]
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
    phrases, players = action.declared.phrases, action.players
    fields = {
        name: _target(action, index, voice)
        for index, name in enumerate(("first", "second")[: len(action.targets)])
    }
    if players:
        fields["players"] = (
            voice.each(players) if players.type == Type.PLAYERS else voice.value(players)
        )
        fields.setdefault("first", fields["players"])
    fields["amount"], is_lost = _amount(action, voice) if action.amount else ("", False)
    is_for_you = bool(players and is_yours and voice.is_you(players))
    match action.verb, is_for_you, is_lost:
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
            fields["amount"] = "−" * is_lost + fields["amount"]
    return pgettext(form, phrase, counter=voice.name("word", action.counter), **fields)
