"""Why things went otherwise than the plain rules would have it, in the words on the cards."""

from collections.abc import Iterable, Iterator

from ...content.setup.plain_rules import is_plain_capture, is_plain_turning, turns_to_owner
from ...content.setup.texts import ability_text, card_text
from ...engine.events import Change, Event, rule_holder
from ...engine.match import Match, setup_of, turn_state_of
from ...engine.views import BoardCard, Scene
from ...i18n import _, all_of, ngettext
from ...language.ruleset import Rule
from ...language.sentences import describe_rule


def in_its_words(match: Match, rule: Rule | None) -> str:
    """Such as "Cuca: Cards next to this one lose their abilities.". With no rule, it is a secret."""
    if rule is None:
        return _("The ability of a face-down card")
    rulebook, rules = setup_of(match).rulebook, turn_state_of(match).program.rule_set
    layer, text = rule.origin.layer, ""
    if rule.card and rulebook.deck:
        text = ability_text(rulebook.deck.card_with[rule.card], rules)
    elif layer.kind in ("destiny", "house rule"):
        holders = [match.destiny] if layer.kind == "destiny" else rulebook.house_rules
        worded = (one for one in holders if one and one.id == layer.id and one.text)
        text = next((card_text(one, rules) for one in worded), "")
    return f"{rule_holder(rule)}: {text or describe_rule(rule, rules)}"


def is_routine(event: Event) -> bool:
    """Whether its own rule did only what the plain rules do."""
    rule = event.rule
    return rule is not None and (is_plain_capture(rule) or is_plain_turning(rule))


def rules_in_sums(event: Event) -> list[Rule | None]:
    sides = (event.duel.attack, event.duel.defense) if event.duel else ()
    return [change.rule for side in sides for change in side.changes]


def rules_behind(match: Match, event: Event) -> Iterator[Rule | None]:
    """None stands for the ability of a face-down card."""
    rules, duel = turn_state_of(match).program.rule_set, event.duel
    for cause in event.causes:
        # Where no card ever turns, that is the game and no surprise.
        if not cause.rule or cause.rule.kind != "face" or turns_to_owner(rules):
            yield cause.rule
    # The sums name the destiny, and its text is always at hand.
    for rule in rules_in_sums(event):
        if not rule or rule.origin.layer.kind != "destiny":
            yield rule
    if event.is_secret_ability or (event.rule and not is_routine(event)):
        yield event.rule
    if duel and event.kind == "hold" and duel.attack.total > duel.defense.total:
        yield from (rule for rule in rules.of_kind("capture") if not rule.card)


def silence_of(cell: str, laid: BoardCard) -> str:
    names = all_of(dict.fromkeys(rule_holder(cause.rule) for cause in laid.silenced_by))
    return _("{card} on {cell} is silenced by {names}", card=laid.card.name, cell=cell, names=names)


def lasting_changes(before: Scene, after: Scene) -> Iterator[tuple[str, Iterable[Change]]]:
    """The cards that fell silent, spoke again or changed in worth, each with its causes."""
    for cell, laid in after.board.items():
        old = before.board.get(cell)
        old = old if old and old.card == laid.card else None
        names = {"card": laid.card.name, "cell": cell}
        if laid.silenced_by and not (old and old.silenced_by):
            yield silence_of(cell, laid), laid.silenced_by
        elif old and old.silenced_by and not laid.silenced_by:
            yield _("{card} on {cell} is no longer silenced", **names), ()
        if laid.worth != (old.worth if old else 1):
            told = ngettext(
                "{card} on {cell} is worth {count} point",
                "{card} on {cell} is worth {count} points",
                laid.worth,
                **names,
            )
            yield told, laid.worth_by or (old.worth_by if old else ())
