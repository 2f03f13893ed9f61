"""A file's or a card's rules: in words, their knobs, the recipes and, on request, as code."""

from functools import partial
from typing import Any

import streamlit as st

from ...content.store.drafts import Draft
from ...drawing.markup import tag
from ...errors import Mend
from ...i18n import _
from ...language.assist.recipes import recipes_for
from ...language.ruleset import Knob
from ..ui.fields import slider
from ..ui.html import box, button, sent
from ..ui.tab import Message, ask_streamlit
from ..ui.widgets import dialog, named, write
from .bench import bench_of, show_on_bench
from .code import handle_language, has_faulty_lines, mend_rules, rule_box, type_rules
from .describing import add_rules, describe_box, handle_describing, rule_list, shows_code
from .rule_holder import RuleHolder

_SLIDER_REACH = 10
_MOST_SLIDERS = 12


def rules_form(draft: Draft, card_id: str = "") -> None:
    show_on_bench(
        draft,
        f"rules/{card_id}",
        lambda bench: _draw(RuleHolder(bench, card_id)),
        lambda bench, message: _handle(RuleHolder(bench, card_id), message),
    )


def _draw(holder: RuleHolder) -> dict[str, Any]:
    view, sliders = rule_box(holder), []
    for index, knob in enumerate(_own_knobs(holder)[:_MOST_SLIDERS]):
        # It reaches as far as the number first seen needs, so that it keeps its scale under the hand.
        reach = holder.bench.remembered(f"reach/{knob.name}", lambda: [_SLIDER_REACH])
        reach[0] = max(reach[0], abs(knob.written))
        sliders.append(
            slider(knob.label, f"{index}/{knob.name}", knob.written, -reach[0], reach[0])
        )
    is_open = shows_code()[0] or has_faulty_lines(holder)
    ways = box(
        "row",
        button(_("Add a rule from a recipe"), sent("recipe"), "small"),
        button(
            _("Hide the code") if is_open else _("Show the code"),
            sent("code", shows=not is_open),
            "small",
            aria_expanded=str(is_open).lower(),
            enabled=not has_faulty_lines(holder),
        ),
    )
    html = box(
        "stack",
        box("stack", rule_list(holder)),
        box("row fields", *sliders),
        describe_box(holder),
        ways,
        view["html"] if is_open else view.get("remarks"),
    )
    return view | {"html": html, "remarks": None} if is_open else {"html": html}


def _handle(holder: RuleHolder, message: Message) -> None:
    match message:
        case {"do": "code", "shows": bool(shows)}:
            shows_code()[0] = shows
        case {"do": "type"}:
            shows_code()[0] = True
            type_rules(holder, message)
        case {"do": "respell" | "original"}:
            handle_language(holder, message)
        case {"do": "mend"}:
            mend_rules(holder, message)
        case {"do": "set", "field": str(field), "value": value} if field != "words":
            for index, knob in enumerate(_own_knobs(holder)):
                if field == f"{index}/{knob.name}":
                    holder.put(
                        Mend(knob.digits.start, knob.digits.end, str(int(value))).applied(
                            holder.text
                        ),
                        field,
                    )
        case {"do": "recipe"}:
            ask_streamlit(
                partial(dialog, width="medium"),
                _("Add a rule from a recipe"),
                _builder,
                holder.bench.draft,
                holder.card_id,
                str(message.get("id", "")),
            )
        case _:
            handle_describing(holder, message)


def _own_knobs(holder: RuleHolder) -> list[Knob]:
    rules = holder.bench.rules
    return [knob for knob in (rules.knobs if rules else ()) if holder.owns(knob.origin)]


def _builder(draft: Draft, card_id: str, first: str) -> None:
    holder, recipes = (
        RuleHolder(bench_of(draft), card_id),
        {r.id: r for r in recipes_for(is_on_card=bool(card_id))},
    )
    recipe = recipes[
        st.selectbox(
            _("What should happen?"),
            index=list(recipes).index(first) if first in recipes else 0,
            **named({name: _(r.title) for name, r in recipes.items()}),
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
    rules = holder.bench.rules
    taken = (
        [name for word in rules.own_words for name in rules.glossary.spellings(word)]
        if rules
        else []
    )
    taken += [knob.name for knob in _own_knobs(holder)]
    added = recipe.rules(picked, taken)
    write(
        box(
            "stack", tag("h3", " ".join(holder.sentences(added))), tag("pre", added, class_="quiet")
        )
    )
    if st.button(_("Add this rule"), type="primary"):
        add_rules(holder, added)
        st.rerun()
