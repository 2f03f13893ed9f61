"""What the interpreter offers for a text."""

from dataclasses import dataclass

from ...i18n import _

LONGEST_TEXT = 500


@dataclass(frozen=True)
class Interpretation:
    text: str  # as it was typed
    rules: str  # in the text's language
    sentence: str  # generated from those rules
    unread: tuple[tuple[int, int], ...]  # where the words are that mattered and were not used

    @property
    def unread_words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.unread]

    @property
    def left_out(self) -> str:
        """For people. Words that follow one another are quoted together."""
        runs: list[tuple[int, int]] = []
        for start, end in self.unread:
            if runs and len(self.text[runs[-1][1] : start].split()) < 2:
                start = runs.pop()[0]
            runs.append((start, end))
        quotes = (f"“{self.text[start:end]}”" for start, end in runs)
        return _("Not read: {words}", words=", ".join(quotes)) if runs else ""

    def to_dict(self) -> dict[str, object]:
        return {"rules": self.rules, "text": self.sentence, "unread": self.unread_words}
