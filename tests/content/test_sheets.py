import datetime
import io
import json
import unicodedata
import zipfile

import pytest
import xlsxwriter
from hypothesis import given, strategies
from support import SHIPPED_ONLY, command, mistakes_of, write

from rulespec import RulespecError
from rulespec.content.archives import zipped
from rulespec.content.decks.sheet_import import plan_import
from rulespec.content.decks.sheet_writer import deck_csv, deck_xlsx
from rulespec.content.formats.load import read_content
from rulespec.content.library import Library
from rulespec.content.models import COLORS, Card, Deck, Words
from rulespec.content.source import Source
from rulespec.content.store.storage import Storage
from rulespec.i18n import speaking

CLEAN = "id,name,blue,red,green,yellow\ndragão,Dragão,10,2,3,5\n"
DRAGON = Card("dragão", (10, 2, 3, 5), names=Words("Dragão", "Dragão"))


def imported(data, name="sheet.csv"):
    return plan_import(
        SHIPPED_ONLY, "new", data if isinstance(data, bytes) else data.encode(), name
    )


def workbook(*rows):
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"default_date_format": "yyyy-mm-dd"}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return output.getvalue()


def ods(*rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
    )
    content = f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="A">{body}</table:table></office:spreadsheet></office:body></office:document-content>'
    return zipped(
        {
            "mimetype": b"application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": b"<manifest/>",
            "content.xml": content.encode(),
        }
    )


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\nNome;Azul;Vermelho;Verde;Amarelo\nDragão;10,0;2;3;5\n".encode("cp1252"),
        "My cards\n\n, West ,Name,top,RIGHT,south\n,5.0,Dragão,A, 2 ,3\n\n",
        workbook(["name", *COLORS], ["Dragão", 10, 2.0, "3", 5]),
        ods(["name", *COLORS], ["Dragão", 10, 2, 3, 5]),
    ],
    ids=["bom", "unicode-text", "brazil", "title-and-gaps", "xlsx", "ods"],
)
def test_a_sheet_as_people_save_it_gives_the_same_cards(data):
    assert imported(data).cards == (DRAGON,)


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (CLEAN.replace("10", "5.5"), "cell C2"),
        (CLEAN.replace("10", ""), "cell C2"),
        ("Title\n\n" + CLEAN + "dragão,Other,1,1,1,1\n", "already used in row 4"),
        (CLEAN.replace(",yellow", "").replace(",5\n", "\n"), "no column for `yellow`"),
        (workbook(["name", *COLORS], ["a", datetime.date(2020, 1, 2), 1, 1, 1]), "made a date"),
        (workbook(["name", *COLORS])[:300], "damaged"),
        (CLEAN + "".join(f"n{n},x,1,1,1,1\n" for n in range(5000)), "5000"),
    ],
    ids=range(7),
)
def test_a_fault_names_its_row_and_column(data, told):
    assert told in mistakes_of(imported, data)[0].message


@pytest.mark.parametrize(
    ("row", "is_card"),
    [("Total,,12,6,7,10", False), (",Média:,6,3,3.5,5", False), ("total,Total,1,1,1,1", True)],
)
def test_a_row_of_totals_is_no_card(row, is_card):
    planned = imported(f"{CLEAN}other,Other,2E+00,4,4,5\n{row}\n")
    assert (len(planned.cards), len(planned.warnings)) == (2 + is_card, 1 - is_card)


def test_an_unknown_column_is_a_warning():
    assert "`rarity`" in imported(CLEAN.replace("\n", ",rarity\n")).warnings[0].message


names = strategies.one_of(
    strategies.sampled_from(
        ["=2+3", "'x", "-1", "@a", "a;b", 'a,"b"', "no", "1-2-3", "010", "Ação – 1"]
    ),
    strategies.text(
        strategies.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=12
    ).map(lambda text: unicodedata.normalize("NFC", text)),
)
cards = strategies.builds(
    Card,
    strategies.sampled_from(["no", "010", "1e5", "onça", "x", "-a"]),
    strategies.tuples(*[strategies.integers(0, 99)] * 4),
    strategies.permutations(COLORS).map(tuple),
    strategies.sampled_from(["", "land"]),
    strategies.builds(Words, names, names),
    strategies.integers(1, 3),
)


@given(
    strategies.lists(cards, min_size=1, unique_by=lambda card: card.id),
    strategies.sampled_from(["en", "pt"]),
    strategies.sampled_from([deck_csv, deck_csv, deck_xlsx]),
)
@pytest.mark.slow
def test_an_exported_deck_imports_as_the_same_cards(cards, language, export):
    with speaking(language):
        planned = imported(export(Deck(id="x", cards=tuple(cards))))
    assert read_content("deck", "x", Source("", planned.text)).cards == tuple(cards)


def test_text_never_becomes_a_formula():
    deck = Deck(id="x", cards=(Card("x", (1, 1, 1, 1), names=Words("=2+3", "=2+3")),))
    assert "x,'=2+3," in deck_csv(deck).decode()
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(deck_xlsx(deck))).read(
        "xl/worksheets/sheet1.xml"
    )


def test_importing_over_a_deck_keeps_its_name_and_rules(workspace):
    old = "# Mine\nname: Kept\ncards:\n  - {id: old, values: [1, 1, 1, 1]}\nrules: |\n  cascade once\n"
    deck, sheet = write(workspace, "cards/mine.yaml", old), write(workspace, "mine.csv", CLEAN)
    assert json.loads(command("import", sheet, "--dry-run", "--json").stdout)["cards"][0][
        "values"
    ] == [10, 2, 3, 5]
    assert "Added: 1. Changed: 0. Removed: 1." in command("import", sheet, "--dry-run").output
    assert deck.read_text() == old
    command("import", sheet)
    assert Storage(workspace).versions("deck", "mine")[0].text == old
    after = Library(workspace).deck("mine")
    assert (after.name, after.rules.text, after.cards) == ("Kept", "cascade once\n", (DRAGON,))


@given(
    strategies.sampled_from(
        [
            CLEAN,
            'Título\n\nnome;cima;leste;sul;oeste;cópias;cores\n"a;b";1;2;3;A;2;azul verde vermelho amarelo\n',
        ]
    ),
    strategies.randoms(use_true_random=False),
)
def test_a_damaged_sheet_gives_a_deck_that_opens_or_a_mistake(text, dice):
    for _change in range(dice.randint(1, 4)):
        at = dice.randrange(len(text) + 1)
        text = (
            text[:at]
            + dice.choice(
                [
                    *"\",;\t|\r\n '=-9#:\x00\x0b\x7f\x85\u2028\ufeffé²",
                    "",
                    "sep=",
                    "1e99",
                    "none",
                    "x" * 200,
                ]
            )
            + text[at + dice.randint(0, 4) :]
        )
    try:
        planned = imported(text.encode(dice.choice(["utf-8", "utf-16", "cp1252"]), "replace"))
    except RulespecError as error:
        assert all(mistake.place.file for mistake in error.mistakes)
    else:
        assert read_content("deck", "x", Source("", planned.text)).cards == planned.cards
