"""Printed at 100% and cut, the sheets give the right pieces at the right size."""

import io
import re
from collections import Counter
from itertools import combinations, pairwise

import pytest
from markupsafe import Markup
from PIL import Image
from printed import Shape, cards_of, kit_of, shapes_of, texts_of
from support import command, mistakes_of

from rulespec.drawing.palette import DESTINY, FRAME
from rulespec.exports import printing
from rulespec.exports.how_to_play import rule_sections
from rulespec.exports.paper import Face, Layout
from rulespec.exports.printing import tokens

PAPERS = {"a4": (210, 297), "letter": (8.5 * 25.4, 11 * 25.4)}
FACE = Face(Markup('<rect width="100" height="100" class="cut"/>'), "#111")
BACK = Face(FACE.drawing, "#222")
# With the columns and rows that fit within margins of 8 mm.
LAYOUTS = [
    (Layout(), 3, 5),
    (Layout(bleed=2), 3, 4),
    (Layout("letter", 63.5, 3.175), 2, 3),
    (Layout("letter", 33), 6, 7),
    (Layout("a4", 39, crop_marks=False), 4, 7),
    (Layout("a4", 120, 6, crop_marks=False), 1, 2),
]


def near(value):
    return pytest.approx(value, abs=0.03)


def printable(layout):
    width, height = PAPERS[layout.paper]
    return Shape("", "", {}, 8, 8, width - 16, height - 16)


def rectangles(page, **keys):
    wanted = {key.rstrip("_"): value for key, value in keys.items()}
    return [shape for shape in shapes_of(page, "rect") if wanted.items() <= shape.keys.items()]


@pytest.fixture
def pages_of(monkeypatch):
    """The drawings that go into the PDF."""
    monkeypatch.setattr(printing, "to_pdf", lambda pages, *_rest: pages)
    return lambda kit, **layout: printing.print_and_play(kit, Layout(**layout))


@pytest.mark.parametrize(("layout", "columns", "rows"), LAYOUTS)
def test_cards_fill_the_sheet_from_its_middle_each_with_its_bleed(layout, columns, rows):
    full, rest = layout.card_pages([FACE] * (columns * rows + 1), BACK)
    width, height = PAPERS[layout.paper]
    assert [*map(float, re.search(r'viewBox="(.*?)"', full)[1].split())] == near(
        [0, 0, width, height]
    )
    size, bleed = layout.card_size, layout.bleed
    pitch = size + 2 * bleed
    middles = [
        (
            width / 2 + (column - (columns - 1) / 2) * pitch,
            height / 2 + (row - (rows - 1) / 2) * pitch,
        )
        for row in range(rows)
        for column in range(columns)
    ]
    assert [card.box for card in rectangles(full, class_="cut")] == [
        near((x - size / 2, y - size / 2, size, size)) for x, y in middles
    ]
    assert [ground.box for ground in rectangles(full, fill=FACE.ground)] == [
        near((x - pitch / 2, y - pitch / 2, pitch, pitch)) for x, y in middles
    ]
    assert len(rectangles(rest, class_="cut")) == 1


@pytest.mark.parametrize("layout", [Layout(backs=True), Layout("letter", 40, 2, backs=True)])
def test_each_back_lies_behind_its_face_when_the_sheet_is_flipped_on_its_long_edge(layout):
    # The last row is not full, or a sheet that was not mirrored would look the same.
    front, back = layout.card_pages([FACE] * 5, BACK)
    width = PAPERS[layout.paper][0]
    assert [shape.box for shape in rectangles(back, fill=BACK.ground)] == [
        near((width - face.left - face.width, face.top, face.width, face.height))
        for face in rectangles(front, fill=FACE.ground)
    ]
    assert len(rectangles(back, class_="cut")) == 5


@pytest.mark.parametrize(("layout", "columns", "rows"), LAYOUTS)
def test_every_cut_is_shown_and_no_mark_touches_a_card(layout, columns, rows):
    (page,) = layout.card_pages([FACE] * columns * rows, BACK)
    cards, grounds = rectangles(page, class_="cut"), rectangles(page, fill=FACE.ground)
    outlines = [shape.box for shape in rectangles(page, fill="none")]
    has_outlines = not (layout.bleed and layout.crop_marks)
    assert outlines == [near(card.box) for card in cards if has_outlines]

    marks = {"before": set(), "after": set(), "above": set(), "below": set()}
    for x, y, way, length in re.findall(r"M([\d.]+) ([\d.]+)([hv])(-?[\d.]+)", page):
        if way == "v":
            gap = max(grounds[0].top - float(y), float(y) - grounds[-1].top - grounds[-1].height)
            marks["above" if float(length) < 0 else "below"].add(round(float(x), 3))
            assert (float(y) < cards[0].top) == (float(length) < 0)
        else:
            gap = max(grounds[0].left - float(x), float(x) - grounds[-1].left - grounds[-1].width)
            marks["before" if float(length) < 0 else "after"].add(round(float(y), 3))
            assert (float(x) < cards[0].left) == (float(length) < 0)
        assert 0.1 < gap < 1
    across = {round(edge, 3) for c in cards for edge in (c.left, c.left + c.width)}
    down = {round(edge, 3) for c in cards for edge in (c.top, c.top + c.height)}
    for side, edges in {"above": across, "below": across, "before": down, "after": down}.items():
        assert sorted(marks[side]) == near(sorted(edges) if layout.crop_marks else [])


@pytest.mark.parametrize(
    ("area", "size", "columns", "rows"),
    [
        ("A1:B2", 55, 1, 1),
        ("A1:E5", 55, 2, 2),
        ("A1:D3", 80, 2, 2),
        ("A1:H8", 30, 2, 1),
        ("A1:B4", 57.5, 1, 2),
    ],
)
def test_the_boards_parts_fit_the_paper_and_tape_into_cells_as_large_as_the_cards(
    workspace, area, size, columns, rows
):
    board, layout = kit_of(workspace, board={"area": area}).board, Layout(card_size=size)
    pages = list(layout.board_pages(board, "Board"))
    assert [texts_of(page) for page in pages] == [
        [f"Board: row {row + 1} of {rows}, column {column + 1} of {columns}"]
        for row in range(rows)
        for column in range(columns)
    ]
    parts = []
    for page in pages:
        (frame,), (caption,) = shapes_of(page, "svg"), shapes_of(page, "text")
        part = Shape("", "", {}, *map(float, frame.keys["viewBox"].split()))
        assert (frame.width, frame.height) == near(
            (part.width * size / 100, part.height * size / 100)
        )
        assert printable(layout).holds(frame) and 10 < caption.top < frame.top - 1
        parts.append(part)
    whole = Shape("", "", {}, 0, 0, *board.size)
    assert all(map(whole.holds, parts)) and not any(
        a.overlaps(b) for a, b in combinations(parts, 2)
    )
    assert sum(part.width * part.height for part in parts) == near(whole.width * whole.height)
    for corner in board.corners.values():
        assert any(part.holds(Shape("", "", {}, *corner, 100, 100)) for part in parts)


@pytest.mark.parametrize(("size", "side"), [(30, 14), (68, 20), (119, 35)])
def test_every_token_is_printed_once_within_the_margins_and_apart(size, side):
    layout = Layout(card_size=size)
    heading = Markup("<text>Heading</text>")
    pages = list(layout.token_pages([FACE.drawing] * 150, 150, heading))
    laid = [rectangles(page, class_="cut") for page in pages]
    assert sum(map(len, laid)) == 150
    assert [texts_of(page) for page in pages] == [["Heading"]] + [[]] * (len(pages) - 1)
    assert [pins[0].box for pins in laid[:2]] == [
        near((8, 150, side, side)),
        near((8, 8, side, side)),
    ]
    for pins in laid:
        assert all(map(printable(layout).holds, pins))
        for edges in ({token.left for token in pins}, {token.top for token in pins}):
            assert all(side + 1 <= b - a <= side + 3 for a, b in pairwise(sorted(edges)))
        assert len({token.box for token in pins}) == len(pins)
    # The first page has no room for another row or column.
    assert laid[0][-1].left + 2 * (side + 2) > 202 and laid[0][-1].top + 2 * (side + 2) > 289


def test_each_card_is_printed_as_often_as_it_has_copies(workspace, pages_of):
    cards = [card | {"copies": n} for card, n in zip(cards_of(3), (1, 3, 0), strict=True)]
    texts = Counter(texts_of(pages_of(kit_of(workspace, cards=cards))[0]))
    assert [texts[f"Card{n}"] for n in range(3)] == [1, 3, 0]


def test_with_backs_each_sheet_holds_one_kind_of_thing(workspace, pages_of):
    kit = kit_of(workspace, cards=cards_of(2), destiny="eruption", board={"area": "A1:E5"})
    cards, *others = map(texts_of, pages_of(kit))
    assert {"Card0", "Card1", "Eruption"} <= set(cards) and len(others) == 5 and all(others)
    pages = pages_of(kit, backs=True)
    cards, card_backs, destinies, destiny_backs, *rest = map(texts_of, pages)
    assert "Card1" in cards and "Eruption" not in cards and card_backs == ["Pond", "Pond"]
    assert "Eruption" in destinies and destiny_backs == ["Destiny"]
    assert rectangles(pages[1], fill=FRAME) and rectangles(pages[3], fill=DESTINY)
    assert rest[::2] == others and not any(rest[1::2])


@pytest.mark.parametrize("low_ink", [False, True])
def test_low_ink_leaves_every_ground_white(workspace, pages_of, low_ink):
    kit = kit_of(workspace, cards=cards_of(1), destiny="eruption", board={"area": "A1:E5"})
    pages = pages_of(kit, backs=True, **({"low_ink": True} if low_ink else {}))
    assert [shapes_of(page, "rect")[0].keys["fill"] == "#FFF" for page in pages[:4]] == [
        low_ink
    ] * 4
    assert (f'rx="16" fill="{FRAME}"' in pages[4]) != low_ink


def test_the_scoreboard_spans_the_sheet_above_the_tokens(workspace, pages_of):
    kit = kit_of(workspace, cards=cards_of(1), rules="counter ash on cells\nscore + card.ash")
    page = pages_of(kit)[-1]
    squares, tokens = shapes_of(page, "rect"), shapes_of(page, "circle")
    assert len(squares) == 50 and all(map(printable(Layout()).holds, squares + tokens))
    assert squares[0].left < 9 and squares[-1].left + squares[-1].width > 201
    assert 3 < min(token.top for token in tokens) - squares[-1].top - squares[-1].height < 12
    assert len(tokens) == 4 + 30
    assert [texts_of(page).count(amount) for amount in ("+1", "+5", "−1")] == [20, 6, 4]


def test_a_playoff_gets_a_board_only_if_the_main_one_cannot_hold_it(workspace, pages_of):
    def titles(**board):
        kit = kit_of(workspace, cards=cards_of(1), board={"area": "A1:E5"} | board)
        return {text.partition(":")[0] for page in pages_of(kit)[1:-1] for text in texts_of(page)}

    assert titles() == titles(blocked=["A1"]) == titles(terrain={"ice": ["A1"]}) == {"Board"}
    assert titles(blocked=["B2"]) == titles(terrain={"ice": ["B2"]}) == {"Board", "Playoff"}


def test_an_expansion_prints_a_board_or_a_scoreboard_only_if_it_changes_them(workspace, pages_of):
    def printed(**variant):
        pages = pages_of(kit_of(workspace, only_new=True, **variant))
        texts = {text.partition(":")[0] for page in pages for text in texts_of(page)}
        return texts & {"Board", "Scoreboard", "Closed", "Jaguar"}

    assert printed(rules="attack + 1") == set()
    assert printed(rules="on start then block A1") == {"Closed"}
    assert printed(board={"area": "A1:C3"}) == {"Board"}
    assert printed(head_start={2: [60, 0]}) == {"Scoreboard"}


def test_a_scoreboard_with_no_token_beside_it_still_gets_its_page():
    (page,) = Layout().token_pages([], 100, Markup("<text>Scoreboard</text>"))
    assert "Scoreboard" in page


def test_a_picture_has_the_asked_size_on_paper_and_its_bleed_all_round():
    face = Face(Markup('<rect width="100" height="100" fill="#F00"/>'), "#00F")
    (png,) = printing.to_pictures([face], Layout(card_size=50.8, bleed=5.08, dpi=100))
    picture = Image.open(io.BytesIO(png))
    assert picture.size == (240, 240) and picture.info["dpi"] == near((100, 100))
    assert "Twemoji" in picture.info["Copyright"]
    red, green, blue = picture.convert("RGB").split()
    assert red.point(lambda level: level > 128).getbbox() == (20, 20, 220, 220)
    assert not green.getbbox() and blue.getbbox() == (0, 0, 240, 240)


def test_pictures_are_named_for_their_cards(workspace):
    kit = kit_of(workspace, cards=cards_of(2), destiny="eruption", board={"area": "A1:E5"})
    faces = {"n0.png", "n1.png", "destiny-eruption.png"}
    assert set(printing.picture_faces(kit, Layout())) == faces
    assert set(printing.picture_faces(kit, Layout(backs=True))) - faces == {
        "back.card.png",
        "back.destiny.png",
    }
    assert set(printing.picture_faces(kit, Layout(), "eruption")) == {"destiny-eruption.png"}
    (mistake,) = mistakes_of(printing.picture_faces, kit, Layout(), "erupton")
    assert "`eruption`" in mistake.message


def test_the_pdf_has_the_size_of_its_paper(workspace):
    kit_of(workspace, cards=cards_of(1))
    command("export", "pdf", "--variant", "mine", "--out", "game.pdf")
    boxes = re.findall(rb"/MediaBox ?\[(.*?)\]", (workspace / "game.pdf").read_bytes())
    assert {tuple(round(float(n)) for n in box.split()) for box in boxes} == {(0, 0, 595, 842)}


def test_the_kit_has_the_boosts_that_the_rules_give_and_says_where_a_match_counter_lies(workspace):
    rules = "counter tide on match\non capture then boost attacker by 1, add 1 tide to match"
    kit = kit_of(workspace, rules=rules)
    counts = {name: count for name, (_drawing, count) in tokens(kit).items()}
    assert (counts["Boost +1"], counts["tide +1"]) == (len(kit.rulebook.board.playable), 4)
    assert "Boost −1" not in counts
    assert "Boost −1" in tokens(kit_of(workspace, rules="on capture then boost defender by -1"))
    assert "Keep the tokens of tide beside the board" in " ".join(
        rule_sections(kit)["Pins, markers and dice"]
    )
