"""A kit of one's own, and what lies where on a page of it."""

import json
import re
from dataclasses import dataclass
from xml.etree import ElementTree

from support import write

from rulespec.content.library import Library
from rulespec.exports.kit import make_kit
from rulespec.workspace import make_plan


def kit_of(workspace, *, cards=None, only_new=False, house_rules=(), **variant):
    """Of a variant that extends `quick`: 12 cells, and no destiny."""
    if cards is not None:
        write(
            workspace,
            "cards/mine.yaml",
            json.dumps({"name": "Pond", "cards": cards}, ensure_ascii=False),
        )
        variant["deck"] = "mine"
    write(workspace, "variants/mine.yaml", json.dumps({"extends": "quick"} | variant))
    plan = make_plan("mine", None, house_rules, None, {}, 2, 0)
    return make_kit(Library(workspace), plan, only_new=only_new)


def cards_of(count, **keys):
    return [
        {"id": f"n{n}", "name": f"Card{n}", "values": [1, 2, 3, 4]} | keys for n in range(count)
    ]


@dataclass
class Shape:
    """An element of a drawing, with its box in the page's units."""

    tag: str
    text: str
    keys: dict
    left: float
    top: float
    width: float
    height: float

    @property
    def box(self):
        return self.left, self.top, self.width, self.height

    def holds(self, other):
        return (
            self.left - 0.02 <= other.left <= self.left + self.width - other.width + 0.02
            and self.top - 0.02 <= other.top <= self.top + self.height - other.height + 0.02
        )

    def overlaps(self, other):
        return (
            -other.width + 0.02 < other.left - self.left < self.width - 0.02
            and -other.height + 0.02 < other.top - self.top < self.height - 0.02
        )


def shapes_of(page, tag):
    """Turnings are ignored, and a drawing within the drawing is not entered."""
    root = ElementTree.fromstring(page)

    def walk(element, left, top, scale):
        for step, numbers in re.findall(r"(\w+)\((.*?)\)", element.get("transform", "")):
            first, *others = map(float, numbers.replace(",", " ").split())
            if step == "translate":
                left, top = left + scale * first, top + scale * sum(others)
            elif step == "scale":
                scale *= first
        name = element.tag.partition("}")[2]
        if name == tag and element is not root:
            x, y, width, height, cx, cy, radius = (
                scale * float(element.get(key, 0))
                for key in ("x", "y", "width", "height", "cx", "cy", "r")
            )
            corner = left + x + cx - radius, top + y + cy - radius
            size = width + 2 * radius, height + 2 * radius
            yield Shape(name, "".join(element.itertext()), element.attrib, *corner, *size)
        if name != "svg" or element is root:
            for child in element:
                yield from walk(child, left, top, scale)

    return list(walk(root, 0, 0, 1))


def texts_of(page):
    return [shape.text for shape in shapes_of(page, "text")]
