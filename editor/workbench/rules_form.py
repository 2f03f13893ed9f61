"""A file's rules: the box that they are typed in, their knobs, and the recipes."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from ...content.setup.checks import rules_of, sentences_of
from ...content.store.drafts import Draft
from ...content.yaml.edit import block_text
from ...drawing.markup import tag
from ...i18n import _
from ...language.assist.recipes import RECIPES
from ...language.rule_text import RuleText
from ...language.ruleset import Knob
from ..ui.fields import slider
from ..ui.html import box, button, sent
from ..ui.tab import Message, ask_streamlit
from ..ui.widgets import dialog, named, write
from .bench import Bench, bench_of, put, show_on_bench
from .code import rule_box, type_rules

_SLIDER_REACH = 10
_MOST_SLIDERS = 12


def rules_form(draft: Draft, *, with_sentences: bool = True) -> None:
    show_on_bench(draft, "rules", partial(_draw, with_sentences=with_sentences), _heed)


def _draw(bench: Bench, with_sentences: bool) -> dict[str, Any]:
    view, sliders = rule_box(bench), []
    for index, knob in enumerate(_own_knobs(bench)[:_MOST_SLIDERS]):
        # It reaches as far as the number first seen needs, so that it keeps its scale under the hand.
        reach = bench.remembered(f"reach/{knob.name}", lambda: [_SLIDER_REACH])
        reach[0] = max(reach[0], abs(knob.written))
        sliders.append(slider(knob.name, f"{index}/{knob.name}", knob.written, reach[0]))
    is_told = with_sentences and bench.is_sound
    sentences = sentences_of(bench.content, bench.rules) if is_told and bench.rules else []
    html = box(
        "stack",
        view["html"],
        button(_("Add a rule from a recipe"), sent("recipe"), "wide"),
        box("row fields", *sliders),
        tag("ul", *(tag("li", sentence) for sentence in sentences)) if sentences else None,
    )
    return view | {"html": html}


def _heed(bench: Bench, message: Message) -> None:
    match message:
        case {"do": "type"}:
            type_rules(bench.draft, message)
        case {"do": "set", "field": str(field), "value": value}:
            _turn_knob(bench, field, int(value))
        case {"do": "recipe"}:
            ask_streamlit(
                partial(dialog, width="medium"),
                _("Add a rule from a recipe"),
                _builder,
                bench.draft,
            )


def _own_knobs(bench: Bench) -> list[Knob]:
    return [knob for knob in (bench.rules.knobs if bench.rules else ()) if bench.owns(knob.origin)]


def _turn_knob(bench: Bench, field: str, value: int) -> None:
    text = bench.content.rules.text
    for index, knob in enumerate(_own_knobs(bench)):
        if field == f"{index}/{knob.name}":
            put(
                bench.draft,
                field,
                rules=block_text(f"{text[: knob.digits.start]}{value}{text[knob.digits.end :]}"),
            )


def _builder(draft: Draft) -> None:
    bench, recipes = bench_of(draft), {recipe.id: recipe for recipe in RECIPES}
    recipe = recipes[
        st.selectbox(
            _("What should happen?"), **named({recipe.id: _(recipe.title) for recipe in RECIPES})
        )
    ]
    picked = {
        choice.name: st.selectbox(
            _(choice.question),
            key=f"recipe/{recipe.id}/{choice.name}",
            **named({text: _(label) for text, label in choice.options.items()}),
        )
        for choice in recipe.choices
    }
    added = recipe.rules(picked, taken=bench.rules.own_words if bench.rules else ())
    alone = replace(bench.content, rules=RuleText(added))
    told = " ".join(sentences_of(alone, rules_of(bench.library, alone))) if bench.rulebook else ""
    write(box("stack", tag("h3", told), tag("pre", added, class_="quiet")))
    if st.button(_("Add this rule"), type="primary"):
        bench.put(rules=block_text(block_text(bench.content.rules.text) + added))
        st.rerun()
