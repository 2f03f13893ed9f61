""" "What does it do?": a designer's own words, and the rules that they may mean."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from zlib import crc32

from markupsafe import Markup

from ...drawing.markup import joined, tag
from ...errors import Mend, RulespecError
from ...i18n import _, current_language
from ...language.interpreting.brief import brief, unfenced
from ...language.interpreting.reading import LONGEST_TEXT, Interpretation
from ...language.sentences import describe_layer
from ..ui.html import box, button, form_mistakes, notice, quiet, sent
from ..ui.tab import Message, remembered
from .draft_board import show_what_changed
from .rule_holder import RuleHolder

_WORDS, _NUMBER = re.compile(r"(\s+|[.,;:()])"), re.compile(r"(?<!\w)[0-9]{1,6}(?!\w)")


def shows_code() -> list[bool]:
    """Those who like the rule box have it on every page."""
    return remembered("shows code", lambda: [False])


@dataclass
class Describing:
    text: str = ""
    replaces: str = ""  # the rule that is being changed, as it is written
    # What was last read, with what it gave, since the page is drawn far oftener than it is typed in.
    read: tuple[object, list[Interpretation]] | None = None


def describing(holder: RuleHolder) -> Describing:
    # A card from a sheet may have words and no rule yet.
    words = str(holder.card.text) if holder.card and not holder.text.strip() else ""
    return holder.bench.remembered(
        f"describing/{holder.card_id}", lambda: Describing(words[:LONGEST_TEXT])
    )


def _as_written(holder: RuleHolder, text: str, written: str) -> Interpretation | None:
    """None unless `written` is sound rules."""
    interpreter = holder.interpreter
    rules = interpreter and interpreter.checked(written, is_on_card=bool(holder.card_id))
    layer = rules.statements[-1].layer if rules and rules.statements else None
    if not (rules and layer and layer.rules.text == written):
        return None
    told = describe_layer(rules, layer.kind, layer.id)
    return Interpretation(text, written, " ".join(told), ()) if told else None


def readings_of(holder: RuleHolder, text: str) -> list[Interpretation]:
    """Rules that are pasted in, from an assistant's answer or elsewhere, are their own reading."""
    if not text.strip() or not (interpreter := holder.interpreter):
        return []
    written, is_on_card = unfenced(text).strip(), bool(holder.card_id)
    if reading := _as_written(holder, text, written):
        return [reading]
    return interpreter.interpret(
        written if written != text.strip() else text, is_on_card=is_on_card
    )


def _renumbered(holder: RuleHolder, state: Describing) -> list[Interpretation]:
    """A rule's own sentence with one number changed needs no reading, however odd the rule."""
    old = dict(holder.told_rules()).get(state.replaces, "")
    typed = " ".join(state.text.split())
    if not old or _NUMBER.sub("", old) != _NUMBER.sub("", typed):
        return []
    pairs = zip(_NUMBER.findall(old), _NUMBER.findall(typed), strict=False)
    step = next((int(new) - int(was) for was, new in pairs if was != new), 0)
    tried = (
        Mend(*found.span(), str(abs(int(found[0]) + sign * step))).applied(state.replaces)
        for found in _NUMBER.finditer(state.replaces)
        for sign in (1, -1)
    )
    told = (_as_written(holder, state.text, rules) for rules in (state.replaces, *tried))
    return [reading for reading in told if reading and reading.sentence == typed][:1]


def _readings(holder: RuleHolder, state: Describing) -> list[Interpretation]:
    moment = state.text, holder.text, holder.game, current_language()
    if state.read is None or state.read[0] != moment:
        state.read = moment, _renumbered(holder, state) or readings_of(holder, state.text)
    return state.read[1]


def _standing_out(sentence: str, other: str) -> Iterator[object]:
    """With the words in bold that the other sentence lacks."""
    words = _WORDS.split(sentence)
    for change, _start, _end, start, end in SequenceMatcher(
        None, _WORDS.split(other), words, autojunk=False
    ).get_opcodes():
        part = "".join(words[start:end])
        yield tag("b", part) if change != "equal" and part.strip() else part


def reading_buttons(
    readings: Sequence[Interpretation], do: str, **details: object
) -> Iterator[Markup]:
    for index, reading in enumerate(readings):
        other = readings[1 if index == 0 and len(readings) > 1 else 0]
        told = joined(
            [
                tag("span", *_standing_out(reading.sentence, other.sentence), class_="sentence"),
                tag("span", reading.left_out, class_="unread") if reading.unread else None,
                tag("code", reading.rules.replace("\n", " ⏎ "), aria_hidden="true")
                if shows_code()[0]
                else None,
            ]
        )
        yield button(told, sent(do, rules=reading.rules, **details), "reading")


def _marked(text: str, readings: Sequence[Interpretation]) -> Iterator[object]:
    end = 0
    for start, stop in readings[0].unread if readings and readings[0].text == text else ():
        yield from (text[end:start], tag("mark", text[start:stop]))
        end = stop
    yield text[end:] + "\n"


def _help(holder: RuleHolder, text: str, *, has_readings: bool) -> Markup:
    assert holder.game and holder.interpreter
    is_on_card = bool(holder.card_id)
    recipes = holder.interpreter.nearest_recipes(text, is_on_card=is_on_card)
    ways = box(
        "row",
        *(
            button(_(recipe.title), sent("recipe", id=recipe.id), "small wraps")
            for recipe in recipes
        ),
        button(
            _("Copy for an assistant"),
            sent("copied"),
            "small",
            data_copy=brief(text, holder.game, is_on_card=is_on_card),
            data_copied=_("Copied. Paste its answer above."),
        ),
    )
    if has_readings:
        return tag(
            "details",
            tag("summary", _("None of these?")),
            quiet(_("Say it another way, or start from a recipe.")),
            ways,
            class_="fold quiet-fold",
        )
    return box(
        "stack",
        notice(
            _(
                "No rule was found for this yet. Say who does what, and when, or start from a recipe."
            )
        ),
        ways,
    )


def describe_box(holder: RuleHolder) -> Markup:
    state, below = describing(holder), list[Markup | None]()
    try:
        readings = _readings(holder, state)
    except RulespecError as error:
        readings, below = [], [form_mistakes(error.mistakes)]
    example = (
        _("Such as: When you play this card, you may pull an enemy card closer")
        if holder.card_id
        else _("Such as: Cards in the corners are worth 2 points")
    )
    label = (
        _("What should it do instead?")
        if state.replaces
        else _("What else does it do?")
        if holder.text.strip()
        else _("What does it do?")
    )
    field = box(
        "words",
        box("copy", *_marked(state.text, readings), aria_hidden="true"),
        tag(
            "textarea",
            data_field="words",
            data_value=state.text,
            placeholder=example,
            aria_label=label,
            rows=1,
        ),
    )
    if readings:
        below += [
            quiet(_("Click the one that you mean.")),
            *reading_buttons(readings, "choose", of=crc32(state.text.encode(errors="replace"))),
        ]
    if state.text.strip() and holder.game and (readings or not below):
        below.append(_help(holder, state.text, has_readings=bool(readings)))
    cancel = button(_("Cancel"), sent("cancel"), "small") if state.replaces else None
    return box(
        "stack describing", box("row", tag("h4", label, class_="grow"), cancel), field, *below
    )


def rule_list(holder: RuleHolder) -> Markup | None:
    rows = [
        box(
            "row told-rule changing" if describing(holder).replaces == written else "row told-rule",
            box("grow", sentence),
            button(_("Change"), sent("change", rule=written, sentence=sentence), "small"),
            button(_("Remove"), sent("remove rule", rule=written), "small"),
        )
        for written, sentence in holder.told_rules()
    ]
    return box("stack", *rows) if rows else None


def _without(text: str, rule: str, new: str = "") -> str:
    """A counter or a knob that only this rule used goes with it."""
    found = re.search(rf"^[^\S\n]*{re.escape(rule)}[^\S\n]*$\n?", text, re.MULTILINE)
    if found is None:
        return text + new
    text = Mend(*found.span(), new).applied(text)
    for declared in list(re.finditer(r"(?im)^(?:let|counter|seja|marcador) (\w+).*\n?", text))[
        ::-1
    ]:
        name = re.compile(rf"(?i)\b{declared[1]}\b")
        if name.search(rule) and len(name.findall(text)) == 1:
            text = Mend(*declared.span(), "").applied(text)
    return text


def add_rules(holder: RuleHolder, rules: str, in_place_of: str = "") -> None:
    text = holder.text.rstrip("\n") + "\n" if holder.text.strip() else ""
    earlier = holder.bench
    text = _without(text, in_place_of, f"{rules}\n") if in_place_of else f"{text}{rules}\n"
    # The card's own words give way only to the rule that was read from them.
    holder.put(
        text, drops_text=bool(holder.card and str(holder.card.text) == describing(holder).text)
    )
    show_what_changed(earlier, holder.card_id)


def handle_describing(holder: RuleHolder, message: Message) -> None:
    state = describing(holder)
    match message:
        case {"do": "set", "field": "words", "value": str(text)}:
            state.text = text
        case {"do": "choose", "rules": str(rules), "of": int(of)} if of == crc32(
            state.text.encode(errors="replace")
        ):
            add_rules(holder, rules, state.replaces)
            state.text = state.replaces = ""
        case {"do": "change", "rule": str(rule), "sentence": str(sentence)}:
            state.text, state.replaces = sentence, rule
        case {"do": "cancel"}:
            state.text = state.replaces = ""
        case {"do": "remove rule", "rule": str(rule)}:
            holder.put(_without(holder.text, rule))
            if state.replaces == rule:
                state.text = state.replaces = ""
