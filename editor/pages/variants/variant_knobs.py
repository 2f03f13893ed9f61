"""The knobs that a variant turns with `set`: its house rules', its destinies' and its parents'."""

from contextlib import suppress

from markupsafe import Markup

from ....content.models import Destiny, Variant
from ....content.setup.checks import fixed_destiny
from ....content.store.drafts import Draft
from ....content.yaml.writer import Line
from ....errors import RulespecError
from ....i18n import _
from ....language.limits import LARGEST_NUMBER
from ....language.ruleset import Knob
from ...ui.fields import number_field, whole_within
from ...ui.html import box, button, sent
from ...ui.tab import Message
from ...workbench.bench import Bench, bench_of, put, show_on_bench


def knob_fields(draft: Draft) -> None:
    show_on_bench(draft, "set", _draw, _handle)


def _settings(bench: Bench) -> dict[str, int]:
    assert isinstance(bench.content, Variant)
    return {name: setting.value for name, setting in bench.content.settings.items()}


def _knobs(bench: Bench, *, of_the_draft: bool) -> list[Knob]:
    rulebook, destinies = bench.rulebook, list[Destiny | None]([None])
    if rulebook is None:
        return []
    with suppress(RulespecError):
        destinies += [fixed_destiny(bench.library, rulebook)]
        destinies += rulebook.candidates(bench.library) if rulebook.drafts and of_the_draft else []
    return [
        knob for destiny in dict.fromkeys(destinies) for knob in rulebook.rules_under(destiny).knobs
    ]


def _draw(bench: Bench) -> Markup:
    settings = _settings(bench)
    knobs = {
        knob.name: knob.value
        for knob in _knobs(bench, of_the_draft=False)
        if not bench.owns(knob.origin)
    }
    labels = {name: name for name in settings} | {
        k.name: k.label for k in _knobs(bench, of_the_draft=bool(settings))
    }
    fields = (
        box(
            "row fields",
            number_field(labels[name], name, value, -LARGEST_NUMBER, LARGEST_NUMBER),
            button(
                _("Reset"),
                sent("reset", field=name),
                aria_label=_("Reset {name}", name=labels[name]),
            )
            if name in settings
            else None,
        )
        for name, value in (knobs | settings).items()
    )
    return box("row fields", *fields)


def _handle(bench: Bench, message: Message) -> None:
    settings, name = _settings(bench), message["field"]
    if message["do"] == "reset":
        settings.pop(name, None)
    elif (value := whole_within(message.get("value"), -LARGEST_NUMBER, LARGEST_NUMBER)) is not None:
        settings[name] = value
    bench.put(set=Line(settings) or None)


def put_part(draft: Draft, key: str, value: object) -> None:
    """Change what a variant is made of. A knob that goes with the old part takes its setting along."""
    had = {knob.name for knob in _knobs(bench_of(draft), of_the_draft=True)}
    put(draft, key, **{key: value})
    bench = bench_of(draft)
    gone = had - {knob.name for knob in _knobs(bench, of_the_draft=True)}
    if bench.rulebook and gone & _settings(bench).keys():
        put(
            draft,
            key,
            set=Line({n: v for n, v in _settings(bench).items() if n not in gone}) or None,
        )
