"""A match's merged rules, with the layer that each came from and what replaced what."""

from markupsafe import Markup

from ...drawing.markup import joined, tag
from ...engine.events import rule_source
from ...i18n import _, current_language
from ...language.ruleset import Override, RuleSet
from ...language.sentences import describe_rule
from ..ui.html import box, data_table


def merged_rules(rules: RuleSet) -> Markup:
    rows = [
        [describe_rule(rule, rules), tag("code", rule.origin.spelt), rule_source(rule)]
        for rule in rules.rules
    ]
    rows += [
        [
            _fate(override),
            tag("del", tag("code", override.rule.origin.spelt)),
            rule_source(override.rule),
        ]
        for override in rules.overrides
    ]
    knobs = ", ".join(dict.fromkeys(f"{knob.label} = {knob.value}" for knob in rules.knobs))
    told = box("quiet", _("Knobs: {knobs}", knobs=knobs)) if knobs else None
    return box("stack", data_table([_("What it does"), _("Rule"), _("From")], rows), told)


def _fate(override: Override) -> Markup:
    layer, line = override.by.layer.name(current_language()), override.by.line
    if override.replacement:
        return tag("i", _("Replaced by {layer}, line {line}", layer=layer, line=line))
    return joined([tag("i", _("Dropped by {layer}, line {line}", layer=layer, line=line))])
