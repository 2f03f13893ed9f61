"""The fields that every kind of file has: names, text, rules, knobs and the recipe builder."""

from dataclasses import replace
from functools import partial

import streamlit as st

from ...content.checks import rules_of, sentences_of
from ...content.drafts import Draft
from ...content.models import Words
from ...content.yaml_edit import block_text
from ...drawing.markup import tag
from ...i18n import _
from ...language.model import Knob
from ...language.recipes import RECIPES
from ...language.text import RuleText
from ..html import box, form_mistakes
from ..picker import names_of
from ..widgets import bound, dialog, knob_label, named, write
from .bench import Bench
from .code import rule_editor
from .naming import LONGEST_NAME, renamed

_SLIDER_REACH = 10
_MOST_SLIDERS = 12


def _reworded(words: Words, language: str, text: str) -> str | dict[str, str] | None:
    return replace(words, **{language: text.strip()}).plain() or None


def name_field(bench: Bench) -> None:
    names = bench.content.names

    def rename(text: str) -> None:
        bench.put(name=renamed(names, text.strip()) or None)

    bound(
        st.text_input,
        _("Name"),
        bench.key("name"),
        str(names),
        rename,
        max_chars=max(LONGEST_NAME, len(str(names))),
    )


def wording_fields(bench: Bench) -> None:
    content = bench.content

    def reword(key: str, words: Words, language: str, text: str) -> None:
        bench.put(**{key: _reworded(words, language, text)})

    labels = {
        "en": (_("Name in English"), _("Text in English")),
        "pt": (_("Name in Portuguese"), _("Text in Portuguese")),
    }
    for column, (language, (name, text)) in zip(st.columns(2), labels.items(), strict=True):
        with column:
            bound(
                st.text_input,
                name,
                bench.key(f"name/{language}"),
                getattr(content.names, language),
                partial(reword, "name", content.names, language),
            )
            bound(
                st.text_area,
                text,
                bench.key(f"text/{language}"),
                getattr(content.text, language),
                partial(reword, "text", content.text, language),
                placeholder=_("Left empty, it is written from the rules."),
            )


def made_for_field(bench: Bench) -> None:
    made_for = bench.content.made_for.id
    variants = {made_for: made_for} | names_of(bench.library.variants())
    bound(
        st.selectbox,
        _("Made for"),
        bench.key("for"),
        made_for,
        lambda variant: bench.put(for_=variant),
        **named(variants),
    )


def mistakes_of(bench: Bench) -> None:
    """For a form that has no rule editor to show them."""
    if bench.mistakes:
        write(form_mistakes(bench.mistakes))


def rules_form(bench: Bench, *, with_sentences: bool = True) -> None:
    rule_editor(bench)
    if st.button(_("Add a rule from a recipe"), icon=":material/lightbulb:", width="stretch"):
        dialog(_("Add a rule from a recipe"), _builder, bench, width="medium")
    with st.container(horizontal=True):
        for index, knob in enumerate(_own_knobs(bench)[:_MOST_SLIDERS]):
            # It reaches as far as the number first seen needs, so that it keeps its scale under the hand.
            reach = bench.remembered(f"reach/{knob.name}", lambda: [_SLIDER_REACH])
            reach[0] = max(reach[0], abs(knob.written))
            bound(
                st.slider,
                knob_label(knob.name),
                bench.key(f"knob/{index}/{knob.name}"),
                knob.written,
                partial(_turn_knob, bench.draft, index, knob.name),
                min_value=-reach[0],
                max_value=reach[0],
            )
    if with_sentences and bench.rules and bench.is_sound:
        write(
            tag(
                "ul",
                *(tag("li", sentence) for sentence in sentences_of(bench.content, bench.rules)),
            )
        )


def _own_knobs(bench: Bench) -> list[Knob]:
    return [knob for knob in (bench.rules.knobs if bench.rules else ()) if bench.owns(knob.origin)]


def _turn_knob(draft: Draft, index: int, name: str, value: int) -> None:
    """Looked up afresh, since the text may have changed after the slider was drawn."""
    bench = Bench(draft)
    text = bench.content.rules.text
    for knob in _own_knobs(bench)[index : index + 1]:
        if knob.name == name:
            bench.put(
                rules=block_text(f"{text[: knob.digits.start]}{value}{text[knob.digits.end :]}")
            )


def _builder(bench: Bench) -> None:
    recipes = {recipe.id: recipe for recipe in RECIPES}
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
    text = bench.content.rules.text
    added = recipe.rules(picked, taken=bench.rules.own_words if bench.rules else ())
    alone = replace(bench.content, rules=RuleText(added))
    told = " ".join(sentences_of(alone, rules_of(bench.library, alone))) if bench.rulebook else ""
    write(box("stack", tag("h3", told), tag("pre", added, class_="quiet")))
    if st.button(_("Add this rule"), type="primary"):
        bench.put(rules=block_text(block_text(text) + added))
        st.rerun()
