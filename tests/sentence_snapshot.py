"""Rules with their sentence in each language, kept in tests/language/sentences/ to be read.

To add a rule, write it on a line of its own in one of those files. Then run
`python tests/sentence_snapshot.py`, which writes every sentence anew, and read what changed.
"""

from dataclasses import dataclass
from functools import cache, cached_property

from random_rules import COUNTERS
from support import ROOT, rule_set

from rulespec.i18n import LANGUAGES, speaking
from rulespec.language.sentences import describe_layer

FILES = sorted((ROOT / "tests/language/sentences").glob("*.txt"))
ON_A_CARD = "[card] "
NEXT_LINE = " ; "


@dataclass(frozen=True)
class Entry:
    """One line of a snapshot: a destiny's rules, or a card's."""

    line: str

    @property
    def is_on_card(self):
        return self.line.startswith(ON_A_CARD)

    @cached_property
    def checked(self):
        text = self.line.removeprefix(ON_A_CARD).replace(NEXT_LINE, "\n")
        counters = [f"counter {name} on {on}" for name, on in COUNTERS.items() if name in text]
        return rule_set("\n".join([*counters, text]), is_on_card=self.is_on_card)

    @property
    def rules(self):
        return [rule for rule in self.checked.rules if rule.origin.layer.id == "tried"]

    def told(self, language):
        assert not self.checked.errors, f"{self.line}\n{self.checked.errors[0].message}"
        with speaking(language):
            layer = "card" if self.is_on_card else "destiny"
            return " ".join(describe_layer(self.checked, layer, "tried"))

    @property
    def block(self):
        return "\n".join([self.line, *(f"    {code}: {self.told(code)}" for code in LANGUAGES)])


# Checking a rule takes far longer than telling it.
entry = cache(Entry)


def written_lines(path):
    """Its rules and its comments: all but the sentences, which are indented."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.rstrip() for line in lines if line.strip() and not line[0].isspace()]


@cache
def entries():
    lines = (line for path in FILES for line in written_lines(path))
    return [entry(line) for line in lines if not line.startswith("#")]


def rewritten(path):
    blocks = [line if line.startswith("#") else entry(line).block for line in written_lines(path)]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    for path in FILES:
        path.write_text(rewritten(path), encoding="utf-8", newline="\n")
