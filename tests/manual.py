"""Writes the parts of the manual that follow from the declarations. `make manual` runs it."""

from support import ROOT, sentences

from rulespec.i18n import _, speaking
from rulespec.language.assist.chapters import chapters
from rulespec.language.assist.examples import as_typed, usage_as_typed
from rulespec.language.assist.recipes import RECIPES
from rulespec.language.words.rules import RULES
from rulespec.language.words.word import Has

MARK = "<!-- `make manual` writes what follows. -->\n"
HEADINGS = {
    "en": ("Written", "Meaning", "Exists in", "all", "all but"),
    "pt": ("Escreve-se", "Significado", "Existe em", "todas", "todas menos"),
}


def code(text):
    return f"`{as_typed(text)}`".replace("|", "\\|")


def where(word, language):
    *_titles, every, but = HEADINGS[language]
    kinds = [rule for rule in RULES.values() if not rule.is_switch and not rule.same_event]
    is_action = hasattr(word, "told") or word.needs == Has.ACTIONS
    kinds = [rule for rule in kinds if rule.is_trigger or not is_action]
    having = [rule for rule in kinds if word.needs in rule.has | Has.ACTIONS]
    if word.needs == Has.ACTIONS:
        return code("then ...")
    if len(having) == len(kinds):
        return every
    others = [rule for rule in kinds if rule not in having]
    listed = ", ".join(code(rule.name) for rule in min(having, others, key=len))
    return listed if len(having) <= len(others) else f"{but} {listed}"


def word_tables(language):
    lines = []
    with speaking(language):
        for title, words in chapters().items():
            columns = 2 + any(word.needs != Has.NOTHING for word in words)
            rows = [
                [f"`{usage_as_typed(w)}`".replace("|", "\\|"), _(w.meaning), where(w, language)]
                for w in words
            ]
            rows = [HEADINGS[language], ["---"] * 3, *rows]
            lines += ["", f"### {title}", "", *(f"| {' | '.join(row[:columns])} |" for row in rows)]
    return lines


def recipes():
    lines = []
    for recipe in RECIPES:
        told = " ".join(sentences(recipe.rules(), "en", is_on_card=recipe.is_for_a_card))
        fence = "ability" if recipe.is_for_a_card else "rules"
        lines += [
            "",
            f"## {recipe.title}",
            "",
            f"```{fence}",
            recipe.rules(),
            "```",
            "",
            f"*{told}*",
        ]
        others = [
            f"- {choice.question} "
            + ", ".join(f"`{text}`" for text in list(choice.options)[1:])
            + "."
            for choice in recipe.choices
            if choice.name != "amount"
        ]
        lines += ["", *others] if others else []
    return lines


def pages():
    written = {
        "language.md": word_tables("en"),
        "language.pt.md": word_tables("pt"),
        "recipes.md": recipes(),
    }
    for name, lines in written.items():
        path = ROOT / "docs" / name
        yield (
            path,
            path.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n".join(lines) + "\n",
        )


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, encoding="utf-8")
