"""The saved object for Tabletop Simulator, against the game's published format."""

import io
import json
import re
from collections import Counter
from dataclasses import dataclass
from itertools import combinations

import pytest
from PIL import Image
from printed import Shape, cards_of, kit_of, shapes_of, texts_of
from support import mistakes_of

from rulespec.exports import tabletop

ADDRESS = "https://example.org/box"
CARD_WIDTH = 3.06


@dataclass
class Box:
    things: list
    files: dict
    drawn: list

    def named(self, kind):
        return [thing for thing in self.things if thing["Name"] == kind]

    def picture(self, url):
        """Its drawing, and its size in pixels."""
        picture = Image.open(io.BytesIO(self.files[url.removeprefix(f"{ADDRESS}/")]))
        assert picture.mode == "RGB"
        return self.drawn[picture.getpixel((0, 0))[0]]


@pytest.fixture
def box_of(workspace, monkeypatch):
    """Each picture is one pixel that leads back to its drawing, since rendering is slow."""
    drawn = []

    def to_pngs(pages, width, height):
        output = io.BytesIO()
        Image.new("RGBA", (1, 1), (len(drawn), 0, 0, 255)).save(output, "PNG")
        drawn.append((pages[0], (width, height)))
        return [output.getvalue()]

    def box_of(**variant):
        files = tabletop.tabletop_files(kit_of(workspace, **variant), f"{ADDRESS}/")
        return Box(json.loads(files["saved-object.json"])["ObjectStates"], files, drawn)

    monkeypatch.setattr(tabletop, "to_pngs", to_pngs)
    return box_of


@pytest.fixture
def full_box(box_of):
    rules = "counter ash on cells\non capture then add 4d6 ash to defender, skip victim, block A1"
    return box_of(cards=cards_of(2), destiny="c3", rules=rules)


def test_the_deck_has_each_card_as_often_as_it_has_copies(box_of):
    cards = [card | {"copies": n} for card, n in zip(cards_of(4), (3, 1, 0, 2), strict=True)]
    (deck,) = box_of(cards=cards).named("DeckCustom")
    held = deck["ContainedObjects"]
    assert Counter(card["Nickname"] for card in held) == {"Card0": 3, "Card1": 1, "Card3": 2}
    assert deck["DeckIDs"] == [card["CardID"] for card in held] == [100, 100, 100, 101, 102, 102]


@pytest.mark.parametrize(
    ("count", "grids"),
    [(2, [(2, 2)]), (4, [(2, 2)]), (5, [(3, 2)]), (7, [(3, 3)]), (50, [(7, 7), (1, 1)])],
)
def test_a_cards_number_leads_to_its_own_face(box_of, count, grids):
    box = box_of(cards=cards_of(count))
    (deck,) = box.named("DeckCustom")
    assert [(s["NumWidth"], s["NumHeight"]) for s in deck["CustomDeck"].values()] == grids
    places = {}
    for number, sheet in deck["CustomDeck"].items():
        page, pixels = box.picture(sheet["FaceURL"])
        across, down = sheet["NumWidth"], sheet["NumHeight"]
        assert f'viewBox="0 0 {across * 100} {down * 100}"' in page
        assert pixels[0] / across == pixels[1] / down >= 500 and max(pixels) <= 4096
        assert texts_of(box.picture(sheet["BackURL"])[0]) == ["Pond"]
        assert (sheet["BackIsHidden"], sheet["UniqueBack"], sheet["Type"]) == (True, False, 0)
        for text in shapes_of(page, "text"):
            places[text.text] = 100 * int(number) + text.top // 100 * across + text.left // 100
    for card in deck["ContainedObjects"]:
        assert card["CardID"] == places[card["Nickname"]] and card["Hands"]
        assert card["CustomDeck"].items() <= deck["CustomDeck"].items()


def test_a_single_card_is_no_deck_of_one(box_of):
    box = box_of(cards=cards_of(1), destiny="c3")
    assert [card["CardID"] for card in box.named("CardCustom")] == [100, 200]
    assert not box.named("DeckCustom")


def test_things_lie_upright_just_above_the_table_and_decks_face_down(full_box):
    things = [one for t in full_box.things for one in (t, *t.get("ContainedObjects", ()))]
    assert len({thing["GUID"] for thing in things}) == len(things)
    for thing in things:
        place = thing["Transform"]
        assert re.fullmatch("[0-9a-f]{6}", thing["GUID"])
        assert (place["rotX"], place["rotY"], place["posY"], place["scaleY"]) == (0, 180, 1, 1)
        assert place["rotZ"] == (180 if thing["Name"] == "DeckCustom" else 0)
        assert place["scaleX"] == place["scaleZ"] > 0
        if thing["Name"] != "Custom_Tile" and thing["Name"] != "Infinite_Bag":
            assert place["scaleX"] == 1


def test_nothing_lies_on_anything_else_or_far_from_the_board(full_box):
    def footprint(thing):
        place = thing["Transform"]
        side = place["scaleX"] * (1 if thing["Name"].startswith("Die") else CARD_WIDTH)
        if thing["Name"] == "Custom_Tile":
            side = 2 * place["scaleX"]
        return Shape(
            "",
            thing["Nickname"],
            {},
            place["posX"] - side / 2,
            place["posZ"] - side / 2,
            side,
            side,
        )

    shapes = [footprint(thing) for thing in full_box.things]
    assert not [(a.text, b.text) for a, b in combinations(shapes, 2) if a.overlaps(b)]
    assert all(map(Shape("", "", {}, -20, -20, 40, 40).holds, shapes))


def test_the_board_and_the_scoreboard_are_locked_squares_and_each_token_has_a_bag(full_box):
    tiles = full_box.named("Custom_Tile")
    assert [(t["Nickname"], t.get("Locked", False)) for t in tiles[1:]] == [
        ("Scoreboard", True),
        ("Playoff", False),
    ]
    assert (
        tiles[0]["Locked"] and tiles[0]["Transform"]["posX"] == tiles[0]["Transform"]["posZ"] == 0
    )
    bags = {bag["Nickname"]: bag["ContainedObjects"][0] for bag in full_box.named("Infinite_Bag")}
    pins = [f"Pin: {color}" for color in ("blue", "red", "green", "yellow")]
    assert list(bags) == [*pins, "Closed ×", "Misses a turn »", "ash +1", "ash +5", "ash -1"]
    assert texts_of(full_box.picture(bags["ash +5"]["CustomImage"]["ImageURL"])[0]) == ["+5", "ash"]
    for shape, things in ((0, tiles), (2, bags.values())):
        for thing in things:
            tile = thing["CustomImage"]["CustomTile"]
            assert (tile["Type"], tile["Stretch"], tile["Stackable"]) == (shape, True, False)
            assert 0.1 <= tile["Thickness"] <= 1


@pytest.mark.parametrize(("area", "cells"), [("A1:D3", 11), ("A1:B4", 7)])
def test_each_free_cell_is_as_large_as_a_card_and_has_a_snap_point_in_its_middle(
    box_of, area, cells
):
    box = box_of(cards=cards_of(1), board={"area": area, "blocked": ["B1"]})
    board, _scoreboard, playoff = box.named("Custom_Tile")
    for tile, count, blocked in ((board, cells, [1]), (playoff, 9, [])):
        page, (width, height) = box.picture(tile["CustomImage"]["ImageURL"])
        ground, frame, *squares = shapes_of(page, "rect")
        side = ground.width
        assert width == height and ground.holds(frame) and ground.height == side
        assert (2 * frame.left + frame.width, 2 * frame.top + frame.height) == (side, side)
        assert 2 * tile["Transform"]["scaleX"] * 100 / side == pytest.approx(CARD_WIDTH)
        corners = dict.fromkeys((s.left, s.top) for s in squares if s.width == 100)
        free = [corner for number, corner in enumerate(corners) if number not in blocked]
        points = [point["Position"] for point in tile["AttachedSnapPoints"]]
        # A tile runs from -1 to 1, with x from right to left.
        assert len(points) == count and all(0 <= point["y"] <= 0.5 for point in points)
        assert [(point["x"], point["z"]) for point in points] == [
            pytest.approx((1 - 2 * (left + 50) / side, 2 * (top + 50) / side - 1), abs=1e-3)
            for left, top in free
        ]


@pytest.mark.parametrize(
    ("roll", "dice", "advice"),
    [
        ("2d6 + 1d20", [6, 6, 20], None),
        ("1d4 + 1d8 + 1d10 + 1d12", [4, 8, 10, 12], None),
        ("1d3", [4], "Roll the one of 4, and roll again past 3."),
        ("1d19", [20], "Roll the one of 20, and roll again past 19."),
        ("1d21", [10], "twice, for tens and units, and roll again past 21."),
        ("1d6 + 1d7", [6, 8], "Roll the one of 8, and roll again past 7."),
    ],
)
def test_a_die_that_the_game_lacks_has_a_stand_in(box_of, roll, dice, advice):
    box = box_of(cards=cards_of(1), rules=f"attack + {roll}")
    assert [t["Name"] for t in box.things if t["Name"].startswith("Die")] == [
        f"Die_{n}" for n in dice
    ]
    note = box.named("Notecard")[0]["Description"]
    assert note.startswith("How to win\n")
    assert note.endswith(advice) if advice else "has no die" not in note


def test_a_card_is_described_by_its_text_which_is_not_read_as_formatting(box_of):
    cards = cards_of(2, kind="frog")
    cards[0] |= {"name": "[B]ig [x]", "text": "[ff0000]Ação"}
    box = box_of(cards=cards)
    first, second = box.named("DeckCustom")[0]["ContainedObjects"]
    assert (first["Nickname"], first["Description"]) == ("[\u200bB]ig [x]", "[\u200bff0000]Ação")
    assert second["Description"].lower() == "frog"


def test_an_expansion_leaves_out_the_board_and_the_deck_that_it_shares(box_of):
    box = box_of(only_new=True, rules="attack + 1d6")
    assert [thing["Name"] for thing in box.things] == ["Notecard", "Die_6"]


@pytest.mark.parametrize(
    ("given", "address"),
    [
        (' "C:\\My Games" ', "file:///C:/My Games"),
        ("file:///home/a%20b", "file:///home/a b"),
        ("HTTPS://example.org/a%20b", "HTTPS://example.org/a%20b"),
    ],
)
def test_a_folder_becomes_a_raw_address_and_a_web_address_stays(given, address):
    assert tabletop.base_address(given) == address


@pytest.mark.parametrize("given", ["box", "https://", "example.org/box"])
def test_half_an_address_is_refused(given):
    assert "whole path" in mistakes_of(tabletop.base_address, given)[0].message
