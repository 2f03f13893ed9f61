"""What joining phrases does to their words."""

import re

# A translation writes `de‿{cell}` where a preposition may fuse with the word after it.
_FUSING = re.compile(r"\b(de|em|a|por)‿(\w*)")
_ENGLISH_JOINS = {
    "such that its ": "whose ",
    "such that it ": "that ",
    "the group of it": "its group",
}
_STEMS = {"de": "d", "em": "n", "por": "pel"}
_ARTICLES = ("o", "a", "os", "as")
_POINTERS = ("esse", "essa", "ele", "ela")


def _fused(found: re.Match[str]) -> str:
    preposition, word = found.groups()
    if preposition == "a" and word in _ARTICLES:
        return word.replace("a", "à") if word.startswith("a") else f"a{word}"
    if word in _ARTICLES or (word in _POINTERS and preposition in ("de", "em")):
        return _STEMS[preposition] + word
    return f"{preposition} {word}"


def finished(text: str) -> str:
    """A whole sentence, from the phrases that make it up."""
    while "‿" in text and (fused := _FUSING.sub(_fused, text)) != text:
        text = fused
    text = re.sub(r"\ba⁀(?=[aeiou])", "an ", text).replace("a⁀", "a ")
    for clumsy, smooth in _ENGLISH_JOINS.items():
        text = text.replace(clumsy, smooth)
    text = re.sub(r" +([,.])", r"\1", " ".join(text.split()))
    return f"{text[:1].upper()}{text[1:]}."


def possessive(phrase: str) -> str:
    """Makes "its row" of "the row of it"."""
    return re.sub(r"^the (\w+(?: \w+)?) (?:of|in|on|under) it$", r"its \1", phrase)


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"
