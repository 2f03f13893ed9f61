"""A sentence for a `forbid` rule, which says what a player may do and not what is struck out."""

from collections.abc import Sequence

from ...i18n import N_, _, all_of, ngettext, one_of
from ..ruleset import Rule, RuleSet
from ..tree import Call, Expression, Logic, Name, Relation
from .conditions import Speaker, time_of
from .logic import bound, conjuncts, negated
from .voice import THIS

_PLAYED = (Name("card"), Name("placed"))


def forbid_sentence(rule: Rule, rules: RuleSet) -> str:
    is_own = bool(rule.card) and not rule.is_aura
    played = (*_PLAYED, THIS) if is_own else _PLAYED
    voice = Speaker(
        rules,
        rule,
        full_names=dict.fromkeys(played, _("this card") if is_own else _("the played card")),
    )
    about_play = (*played, Name("slot"), Name("targets"))
    parts = conjuncts(rule.condition)
    demanded = [
        part for part in parts if any(inner in about_play for inner in part.walk())
    ] or parts
    wanted = negated(Logic("and", tuple(demanded)))
    places = _places(wanted, played, voice)
    if is_own:
        told = (
            _("this card can only be played {place}", place=places)
            if places
            else _("this card can only be played so that {clause}", clause=voice.clause(wanted))
        )
        sentence = _("{rule}, unless you have no other play", rule=told)
    else:
        sentence = _demand(wanted, places, played, voice)
    rest = [part for part in parts if part not in demanded]
    times = [time for part in rest if (time := time_of(part))]
    if rest := [part for part in rest if not time_of(part)]:
        sentence = _("when {clause}: {sentence}", clause=voice.clauses(rest), sentence=sentence)
    sentence = ", ".join([*times, sentence])
    return _("for every player: {sentence}", sentence=sentence) if rule.is_aura else sentence


def _places(wanted: Expression, played: Sequence[Expression], voice: Speaker) -> str | None:
    match wanted:
        case Relation(card, word, others, is_negated) if card in played and not any(
            part in played for part in others.walk()
        ):
            return (
                (voice.outside(others) if word == "in" else None)
                if is_negated
                else voice.position(word, others)
            )
        case Logic(joint, parts) if all(
            phrases := [
                (not isinstance(p, Logic) and _places(p, played, voice)) or "" for p in parts
            ]
        ):
            return (all_of if joint == "and" else one_of)(phrases)
    return None


def _demand(
    wanted: Expression, places: str | None, played: Sequence[Expression], voice: Speaker
) -> str:
    if places:
        return _(
            N_("play {place}, if you can")
            if isinstance(wanted, Logic)
            else N_("you must play {place}, if you can"),
            place=places,
        )
    if banned := _places(negated(wanted), played, voice):
        return _("you cannot play {place}, unless you have no other play", place=banned)
    match bound(wanted) or wanted:
        case Call("any", (Name("targets"),)):
            return _("you must capture, if you can")
        case (Name("slot"), "<=", int(limit)) if limit > 0:
            return ngettext(
                "you must play the first card in your hand, if you can",
                "you must play one of the first {count} cards in your hand, if you can",
                limit,
            )
    return _("if you can, play so that {clause}", clause=voice.clause(wanted))
