"""The numbers that `tune --knobs` may turn, and the edit that turns each wherever its value is set."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ... import grid
from ...content.library import Library
from ...content.models import Content, Destiny, Variant, kind_of_content
from ...content.setup.rulebook import Rulebook, layer_kind
from ...content.store.editing import with_keys
from ...content.yaml.writer import Line
from ...errors import Mend, quoted
from ...i18n import _
from ...language.rule_text import fold
from ...language.ruleset import Layer
from ..experiment import Experiment
from ..studies import knobs_of
from .trials import Edits, house_rule_id

_CELL_COST = 0.6


@dataclass(frozen=True)
class Dial:
    """A number in a file's rules, an entry of its `set` or, with neither, a destiny's cell."""

    name: str
    value: int
    file: Content
    start: int = -1
    end: int = -1
    setting: str = ""
    spellings: tuple[str, ...] = ()  # of a knob

    @property
    def is_cell(self) -> bool:
        return self.start < 0 and not self.setting

    def shown(self, value: int) -> str:
        return grid.cell_name(value) if self.is_cell else str(value)

    def cost(self, value: int) -> float:
        return _CELL_COST if self.is_cell else abs(value - self.value) / max(2, abs(self.value))


Changes = Mapping[Dial, int]


def subjects_of(experiment: Experiment) -> list[Content]:
    """A fixed destiny and the house rules, but for a cure of the seats; failing those, the variant."""
    rulebook, destinies = experiment.setup.rulebook, experiment.destinies
    cure = house_rule_id(rulebook.variant.id)
    layers: list[Content | None] = [
        destinies[0] if len(destinies) == 1 else None,
        *(rule for rule in reversed(rulebook.house_rules) if rule.id != cure),
    ]
    return [layer for layer in layers if layer and layer.rules.text.strip()] or [rulebook.variant]


def dials_of(experiment: Experiment) -> Iterator[Dial]:
    subjects, rulebook = subjects_of(experiment), experiment.setup.rulebook
    knobs = list(knobs_of(experiment).values())
    for knob in knobs:
        spellings = (knob.name, knob.label, *knob.origin.layer.words.get(knob.name, {}).values())
        spellings = tuple(map(fold, spellings))
        if setter := _setter(rulebook, spellings):
            yield Dial(knob.label, knob.value, setter[0], setting=setter[1], spellings=spellings)
        elif file := _among(subjects, knob.origin.layer):
            start, end = knob.digits.start, knob.digits.end
            yield Dial(knob.label, knob.value, file, start, end, spellings=spellings)
    for statement in experiment.programs[0].rule_set.statements:
        file, reading = _among(subjects, statement.layer), statement.reading
        if file and reading and not any(knob.origin.reading is reading for knob in knobs):
            for word in (word for word in reading.line.words if word.kind == "NUMBER"):
                yield Dial(
                    f"{quoted(statement.spelt)}:", int(word.word), file, word.start, word.end
                )
    if isinstance(subjects[0], Destiny):
        yield Dial(_("Cell"), subjects[0].cell, subjects[0])


def _among(files: Sequence[Content], layer: Layer) -> Content | None:
    return next((one for one in files if (layer_kind(one), one.id) == (layer.kind, layer.id)), None)


def _setter(rulebook: Rulebook, spellings: Sequence[str]) -> tuple[Variant, str] | None:
    """The file whose `set` gives a knob its value, and the name that it goes by there."""
    layers = (*rulebook.variants, *rulebook.house_rules)[::-1]
    return next(((one, name) for name in spellings for one in layers if name in one.settings), None)


def edits_for(library: Library, changes: Changes) -> Edits:
    edits = {}
    for file in dict.fromkeys(dial.file for dial in changes):
        keys: dict[str, object] = {}
        rules, settings = file.rules.text, dict[str, int]()
        for dial in sorted(
            (one for one in changes if one.file is file), key=lambda one: -one.start
        ):
            if dial.is_cell:
                keys["cell"] = dial.shown(changes[dial])
            elif dial.setting:
                settings[dial.setting] = changes[dial]
            else:
                keys["rules"] = rules = Mend(dial.start, dial.end, str(changes[dial])).applied(
                    rules
                )
        if settings and isinstance(file, Variant):
            keys["set"] = Line({name: one.value for name, one in file.settings.items()} | settings)
        key = kind_of_content(file), file.id
        edits[key] = with_keys(library.source(*key).text, file, keys)
    return edits
