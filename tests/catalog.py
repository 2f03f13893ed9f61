"""Keeps the Portuguese catalog in step with the code. `make translations` runs it."""

import ast
import io
from pathlib import Path

import yaml
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "rulespec/locale/pt/LC_MESSAGES"
# What is printed on cards is kept apart, to be read over as a whole.
SOURCE, CARD_TEXT = FOLDER / "rulespec.po", FOLDER / "card-text.po"
COMPILED = FOLDER / "rulespec.mo"
CONTENT = ("cards", "destinies", "variants")


def in_the_code():
    """Read with `ast`, since Babel's extractor misses calls inside f-strings."""
    catalog = Catalog()
    for path in sorted([*ROOT.glob("rulespec/**/*.py"), *ROOT.glob("editor/**/*.py")]):
        calls = [
            node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)
        ]
        here = [(path.relative_to(ROOT).as_posix(), None)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match getattr(call.func, "id", ""), [getattr(a, "value", None) for a in call.args]:
                case "_" | "N_", [str(message), *_]:
                    catalog.add(message, locations=here)
                case "V_", [str(message)]:
                    for context in ("order", "infinitive"):
                        catalog.add(message, locations=here, context=context)
                case "ngettext" | "NN_", [str(singular), str(plural), *_]:
                    catalog.add((singular, plural), locations=here)
                case "pgettext", [str(context), str(message), *_]:
                    catalog.add(message, locations=here, context=context)
    for path in sorted(p for kind in CONTENT for p in ROOT.glob(f"{kind}/*.yaml")):
        here = [(path.relative_to(ROOT).as_posix(), None)]
        for scenario in yaml.safe_load(path.read_bytes()).get("scenarios", ()):
            catalog.add(scenario["name"], locations=here, context="scenario")
    return catalog


def translations():
    catalog = read_po(io.BytesIO(SOURCE.read_bytes()))
    for message in read_po(io.BytesIO(CARD_TEXT.read_bytes())):
        if message.id:
            catalog[message.id] = message
    return catalog


def is_card_text(message):
    return all("language/sentences/" in path for path, _line in message.locations)


def compiled(catalog):
    output = io.BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


def save(catalog):
    for path in (SOURCE, CARD_TEXT):
        part = Catalog(fuzzy=False, header_comment=catalog.header_comment)
        part.mime_headers = catalog.mime_headers
        for message in catalog:
            if message.id and is_card_text(message) == (path == CARD_TEXT):
                part[message.id] = message
        with path.open("wb") as file:
            write_po(file, part, width=0, ignore_obsolete=True, include_lineno=False)
    COMPILED.write_bytes(compiled(translations()))


def updated():
    catalog = translations()
    catalog.update(in_the_code(), no_fuzzy_matching=True, update_creation_date=False)
    return catalog


def untranslated(catalog):
    return [
        message
        for message in catalog
        if message.id and not (all(message.string) if message.pluralizable else message.string)
    ]


if __name__ == "__main__":
    save(catalog := updated())
    for message in untranslated(catalog):
        print(
            f"To translate in {(CARD_TEXT if is_card_text(message) else SOURCE).name}: {message.id}"
        )
