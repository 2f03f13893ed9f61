"""What joining phrases does to their words."""

import re

from ..words.portuguese import CONTRACTIONS

# A translation writes `de‿{cell}` where a preposition may fuse with the word after it.
_FUSING = re.compile(r"\b(de|em|a|por)‿(\w*)")
_ENGLISH_JOINS = {"such that its ": "whose ", "such that it ": "that "}
# A user's word stands between these while a sentence is put together, so that nothing alters it.
_OPENS, _CLOSES = "\ue000", "\ue001"


def _fused(found: re.Match[str]) -> str:
    return CONTRACTIONS.get((found[1], found[2]), f"{found[1]} {found[2]}")


def protected(word: str) -> str:
    return f"{_OPENS}{word.encode().hex()}{_CLOSES}"


def finished(text: str) -> str:
    """A whole sentence, from the phrases that make it up."""
    while "‿" in text and (fused := _FUSING.sub(_fused, text)) != text:
        text = fused
    text = re.sub(r"\bthe ((?:\w+ )?\w+) of it\b", r"its \1", text)
    for clumsy, smooth in _ENGLISH_JOINS.items():
        text = text.replace(clumsy, smooth)
    text = re.sub(r" +([,.])", r"\1", " ".join(text.split()))
    text = re.sub(f"{_OPENS}(\\w*){_CLOSES}", lambda word: bytes.fromhex(word[1]).decode(), text)
    text = re.sub(r"\ba⁀(?=[aeiouáéíóú])", "an ", text).replace("a⁀", "a ")
    return f"{text[:1].upper()}{text[1:]}."


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"
