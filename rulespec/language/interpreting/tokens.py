"""Cuts a text into words, and finds what each may be a form, a synonym or a slip of."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..rule_text import plain
from ..words.portuguese import bare
from .data import lexicon_file

STOP, PAUSE, COLON = ".", ",", ":"
_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])+"
_TOKEN = re.compile(
    rf"(?P<dice>\b[0-9]?d[0-9]{{1,3}}\b)|(?P<cell>\b[a-h][1-8]\b)"
    rf"|(?P<ordinal>[0-9]{{1,3}}(?:[ºª]|(?:st|nd|rd|th|a|o)\b))|(?P<number>[0-9]+)"
    rf"|(?P<clitic>(?<=[^\W\d])-[ln]?[oa]s?\b(?!-))|(?P<word>{_LETTERS}(?:'{_LETTERS})?)"
    r"|(?P<colon>:|->|=>|→|\s-+\s(?![0-9]))|(?P<pause>[,()])"
    # The full stop of an abbreviation ends no sentence.
    r"|(?P<stop>(?:(?<!\bvs)(?<!\badj|\batk|\besq|\bdir|\bmax|\bmin)\.|[!?;\n])[.!?;\n]*)"
    r"|(?P<sign>[<>=]=?|[+≥≤*&]|(?<!\b[cpsw])/|-(?=\s?[0-9]))"
)
_SIGNS = {"≥": ">=", "≤": "<=", "==": "="}
_LONGEST_NUMBER = 4
_ENDINGS = {
    "pt": {"+ed": re.compile(r"\w{2}[ai]d[oa]s?$"), "+ing": re.compile(r"\w[aei]ndo$")},
    "en": {"+ed": re.compile(r"\w{2}ed$"), "+ing": re.compile(r"\w{2}ing$")},
}
_PLURALS = (("oes", "ao"), ("ais", "al"), ("eis", "el"), ("res", "r"), ("zes", "z"), ("ns", "m"))
# Spellings that sound alike, as children swap them.
_SOUNDS = {
    "pt": (("ch", "x"), ("qu", "k"), ("ce", "se"), ("ci", "si"), ("c", "k"), ("z", "s"), ("ge", "je"), ("gi", "ji"), ("h", ""), ("l$", "u"), ("n([pb])", r"m\1"), ("e", "i"), ("o", "u")),
    "en": (("ck", "k"), ("ph", "f"), ("wh", "w"), ("c", "k"), ("z", "s"), ("ei", "ie")),
}  # fmt: skip
# Diminutives and some tenses, which the stemmer misses without their accents.
_PLAINER = tuple(
    (re.compile(ending), plain_ending)
    for ending, plain_ending in (
        ("z?inh([oa]s?)$", r"\1"),
        ("z?inh[oa]s?$", ""),
        ("([aei]r)(a|ao|ia|iam|es|em)$", r"\1"),
        ("([aei])ssem?$", r"\1r"),
    )
)
# A slip is likelier in a verb's usual forms than in its infinitive.
_USUAL_FORMS = {
    "pt": ((r"(\w{3})ar$", (r"\1a", r"\1e", r"\1am", r"\1ada", r"\1ou")), (r"(\w{3})[ei]r$", (r"\1e", r"\1a", r"\1em", r"\1ida")), (r"(\w{3}[oa])$", (r"\1s",))),
    "en": ((r"(\w{4})$", (r"\1s",)), (r"(\w{4}?)e?$", (r"\1ed",))),
}  # fmt: skip
_AFTER_A_VOWEL = re.compile(r"^([aeiou][^aeiou]+)(?:[aei][rm]|[ae]|ou|iu|[ai]d|[aei]nd)$")
_SYNONYM, _SLIP = 0.1, 0.35


@dataclass(frozen=True)
class Token:
    word: str  # in lower case, without accents
    start: int
    end: int
    keys: dict[str, float] = field(default_factory=dict)  # what it matches, and at what cost
    number: int | None = None
    heard: str = ""  # the word that it is taken for, if it is known at all

    @property
    def is_participle(self) -> bool:
        return any(key.endswith("+ed") for key in self.keys)


class Speech:
    """The forms of one language's words."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.stemmer_name = {"pt": "portuguese", "en": "english"}[language]
        lists = lexicon_file("words")[language]
        self.dropped, self.idle, self.light, self.rigid, self.participles = (
            set(bare(lists[name]).split())
            for name in ("dropped", "idle", "light", "rigid", "participles")
        )
        self.spelt = {
            typed: bare(meant) for meant, ways in lists["spelt"].items() for typed in ways.split()
        }
        self.ordinals = {
            word: int(number)
            for number, words in lists["ordinals"].items()
            for word in bare(words).split()
        }
        self.lemmas: dict[str, list[str]] = {}
        for lemma, forms in lists["forms"].items():
            for form in bare(forms).split():
                self.lemmas.setdefault(form, []).append(bare(lemma))
        self.synonyms: dict[str, list[str]] = {}
        self.listed = {*self.idle, *self.light, *self.lemmas, *self.ordinals, *self.dropped}
        for meant, others in lists["synonyms"].items():
            for other in bare(others).split():
                self.synonyms.setdefault(self.key(other), []).append(self.key(bare(meant)))
                self.listed.add(other)

    def _noun(self, word: str) -> str:
        """Without its plural or its gender."""
        if self.language == "pt" and len(word) > 3 and word not in self.rigid:
            plurals = (word[: -len(many)] + one for many, one in _PLURALS if word.endswith(many))
            word = next(plurals, word.removesuffix("s"))
            return word if word in self.rigid else re.sub("a$", "o", word)
        return word if word in self.rigid or len(word) < 4 else word.removesuffix("s")

    def _verb(self, word: str) -> str:
        stem = _stem(self.stemmer_name, word)
        if self.language == "pt":
            # Snowball leaves the ending on a verb whose only other vowel is its first letter.
            stem = _AFTER_A_VOWEL.sub(r"\1", stem)
            stem = re.sub("q$", "c", stem[:3] + stem[3:].rstrip("aeiou"))
        return f"~{stem}"

    def _ending(self, word: str) -> str:
        if word in self.participles:
            return "+ed"
        endings = _ENDINGS[self.language].items()
        return next((name for name, ending in endings if ending.search(word)), "")

    def _is_inflected(self, word: str) -> bool:
        if self.language == "en" and re.search(r"ers?$|\w{3}ly$", word):
            return False
        return word.isalpha() and not {word, word.removesuffix("s")} & self.rigid

    def key(self, word: str) -> str:
        """Of a word of the lexicon. An infinitive stands for all its forms."""
        if not self._is_inflected(word):
            return self._noun(word)
        if ending := self._ending(word):
            return self._verb(self.lemmas.get(word, [word])[0]) + ending
        is_verb = self.language == "en" or word.endswith(("ar", "er", "ir"))
        return self._verb(word) if is_verb else self._noun(word)

    def keys(self, word: str) -> dict[str, float]:
        """Of a word as it was typed."""
        found, ending = {self._noun(word): 0.0}, ""
        if self._is_inflected(word):
            ending = self._ending(word)
            found[self._verb(word)] = 0
        found |= {self.key(lemma): 0 for lemma in self.lemmas.get(word, ())}
        if ending:
            found |= {key + ending: 0 for key in found if key.startswith("~") and "+" not in key}
        for key in list(found):
            for meant in self.synonyms.get(key, ()):
                found.setdefault(meant, _SYNONYM)
                if ending and meant.startswith("~") and "+" not in meant:
                    found.setdefault(meant + ending, _SYNONYM)
        return found

    def sound(self, word: str) -> str:
        for written, heard in _SOUNDS[self.language]:
            word = re.sub(written, heard, word, flags=re.MULTILINE)
        return re.sub(r"(.)\1", r"\1", word)

    def words(self, text: str) -> Iterator[tuple[str, str, int, int]]:
        """Each with its sort and its place. What is short for two words gives both."""
        for found in _TOKEN.finditer(plain(text)):
            sort, typed = found.lastgroup or "", found[0]
            if sort == "clitic":
                sort, typed = "word", "ela"
            if sort == "dice" and typed[0] == "d":
                typed = f"1{typed}"
            if sort != "word":
                marks = {"stop": STOP, "pause": PAUSE, "colon": COLON}
                yield sort, marks.get(sort) or _SIGNS.get(typed, typed), *found.span()
                continue
            short = bare(typed)
            meant = self.spelt.get(typed) or self.spelt.get(short.replace("'", ""))
            for word in (meant or short.partition("'")[0]).split():
                if word not in self.dropped:
                    yield "number" if word.isdigit() else "word", word, *found.span()


@lru_cache(maxsize=20_000)
def _stem(language: str, word: str) -> str:
    # A stemmer holds its word, so threads cannot share one.
    return str(snowballstemmer.stemmer(language).stemWord(word))


@cache
def speech(language: str) -> Speech:
    return Speech(language)


class Ear:
    """Takes each word for one that is known, if it is near enough."""

    def __init__(self, language: str, words: Collection[str]) -> None:
        self.speech = speech(language)
        listed = {*words, *self.speech.listed}
        self.known = {self.speech.key(word) for word in listed}
        forms = (
            re.sub(ending, form, word)
            for ending, forms in _USUAL_FORMS[language]
            for form in forms
            for word in words
        )
        self.words = sorted({*listed, *forms})

    @cached_property
    def by_sound(self) -> dict[str, str]:
        sounds = self.speech.sound("\n".join(self.words)).split("\n")
        return dict(zip(sounds, self.words, strict=True))

    def knows(self, word: str) -> bool:
        return not self.known.isdisjoint(self.speech.keys(word))

    def _slips(self, word: str) -> list[str]:
        if alike := self.by_sound.get(self.speech.sound(word)):
            return [alike]
        if len(word) < 4:
            return []
        most = 1 if len(word) < 8 else 2
        near = process.extract(word, self.words, scorer=OSA.distance, score_cutoff=most, limit=3)
        return [found for found, _distance, _index in near]

    def tokens(self, text: str) -> list[Token]:
        return [self._token(*word) for word in self.speech.words(text)]

    def _token(self, sort: str, word: str, start: int, end: int) -> Token:
        if sort == "number" and len(word) > _LONGEST_NUMBER:
            return Token(word, start, end)
        if sort == "number":
            return Token(word, start, end, {"N": 0, word: 0}, int(word), word)
        if sort == "ordinal":
            return Token(word, start, end, {"O": 0, "N": 0.5}, int(word.rstrip("ºªstndrhao")), word)
        if sort != "word":
            return Token(
                word, start, end, {{"dice": "D", "cell": "C"}.get(sort, word): 0}, None, word
            )
        if self.speech.language == "pt" and not self.knows(word):
            plainer = (pattern.sub(ending, word) for pattern, ending in _PLAINER)
            word = next(filter(self.knows, plainer), word)
        if self.knows(word):
            keys = self.speech.keys(word)
            if word in self.speech.ordinals:
                return Token(word, start, end, keys | {"O": 0}, self.speech.ordinals[word], word)
            if word in ("um", "one", "a"):
                return Token(word, start, end, keys | {"N": 0.3 if word == "a" else 0.05}, 1, word)
            return Token(word, start, end, keys, None, word)
        slips, keys = self._slips(word), {}
        for meant in slips:
            keys |= {key: cost + _SLIP for key, cost in self.speech.keys(meant).items()}
        # The designer's own names, of cards or of counters, are matched as they were typed.
        keys |= self.speech.keys(word) | {"W": 0}
        return Token(word, start, end, keys, None, slips[0] if slips else "")
