"""Rewrites each object as a plain rectangle with its template merged, its class resolved and a top left origin."""

import math
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.board.board import AREA_SITES, POINT_SITES
from game.errors import nearest, unknown
from game.tiled.files import read_tree
from game.tiled.limits import MAX_PARTS, Allowance, object_allowance, part_allowance
from game.tiled.locations import LONGEST_QUOTE, MapLocation, Warnings, element, quoted
from game.tiled.properties import LETTERS, class_of
from game.tiled.tilesets import Numbering, Tilesets

SITES = AREA_SITES + POINT_SITES
SHAPES = ("ellipse", "capsule", "polygon", "polyline", "text")
INHERITED = ("name", "gid", "width", "height", "rotation", "visible")

Point = tuple[float, float]


class Outline(Struct, frozen=True):
    """A shape other than a rectangle. A polygon has a `box`: x, y, width and height from the object's origin."""

    shape: str
    box: tuple[float, float, float, float] | None = None


class Template(Struct, frozen=True):
    attributes: dict[str, str] = {}
    kind: str = ""
    outline: Outline | None = None
    numbering: Numbering = []


def turned(origin: Point, reach: Point, degrees: float) -> Point:
    """Return the point that lies `reach` from the origin of an object turned clockwise about that origin."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return origin[0] + reach[0] * cos - reach[1] * sin, origin[1] + reach[0] * sin + reach[1] * cos


class Objects:
    def __init__(self, tilesets: Tilesets, numbering: Numbering, warnings: Warnings) -> None:
        self._tilesets = tilesets
        self._numbering = numbering
        self._warnings = warnings
        self._templates: dict[Path, Template] = {}
        self._allowance = object_allowance()
        self._points = part_allowance()

    def of(self, layer: Element, place: MapLocation) -> list[Element]:
        nodes = layer.findall("object")
        self._allowance.spend(len(nodes), place)
        return [self._plain(node, place.inside(_label(node))) for node in nodes]

    def _plain(self, node: Element, place: MapLocation) -> Element:
        template = self._template(node, place)
        merged = Element("object", template.attributes | node.attrib)
        kind = class_of(node) or template.kind
        outline = _outline(node, place, self._points) or template.outline
        width, height = place.number(merged, "width"), place.number(merged, "height")
        corner, gid = (0.0, 0.0), place.whole(merged, "gid", 0, least=0)
        name = merged.get("name", "")
        self._advise(kind, name.strip(), outline, bool(gid), place)
        if gid:
            numbering = self._numbering if "gid" in node.attrib else template.numbering
            gid, tile = self._tilesets.use(gid, numbering, place)
            kind = kind or tile.kind
            width, height = width or tile.area[2], height or tile.area[3]
            corner = -tile.anchor[0] * width, -tile.anchor[1] * height
        elif outline and outline.box:
            corner, (width, height) = outline.box[:2], outline.box[2:]
        origin, rotation = (place.number(merged, "x"), place.number(merged, "y")), place.number(merged, "rotation")
        x, y = turned(origin, corner, rotation)
        plain = element("object", type=kind, gid=gid, x=x, y=y, width=width, height=height, rotation=rotation)
        plain.set("name", name)
        plain.set("visible", str(int(is_visible(merged))))
        plain.set("where", place.part)
        # Tiled's top-down order goes by the origin as it was saved.
        plain.set("depth", str(origin[1]))
        return plain

    def _template(self, node: Element, place: MapLocation) -> Template:
        if not node.get("template"):
            return Template()
        path = place.file_to_read(node.attrib["template"], "template")
        if path not in self._templates:
            root, within = read_tree(path, "template", place), place.in_file(path)
            thing = root.find("object")
            if thing is None:
                raise within.error("the template holds no object; in Tiled, use Save As Template on one again")
            attributes = {name: thing.attrib[name] for name in INHERITED if name in thing.attrib}
            numbering = self._tilesets.listed_in(root, within)
            outline = _outline(thing, within, self._points)
            self._templates[path] = Template(attributes, class_of(thing), outline, numbering)
        return self._templates[path]

    def _advise(self, kind: str, name: str, outline: Outline | None, is_tile: bool, place: MapLocation) -> None:
        is_text = outline is not None and outline.shape == "text"
        if outline and not is_text and site_type(kind, name) in AREA_SITES:
            self._warnings.add(place.part, "only rectangles mark areas, so its bounding box is used; redraw it")
        if kind in SITES:
            return
        if is_text:
            self._warnings.add(place.part, "text is not drawn; paint it into a tile or an image layer")
        elif kind in LETTERS:
            if not is_tile:
                self._warnings.add(place.part, f"an object cannot be {kind} terrain; paint that on a tile layer")
        elif name:
            if meant := _near_class(kind[:LONGEST_QUOTE]):
                self._warnings.add(
                    place.part, f"its class is unknown, so it only names an area; did you mean {meant!r}?"
                )
            elif not kind and not is_tile and name.lower() in SITES:
                self._warnings.add(
                    place.part, f"it has no class, so it only names an area; set Class to {name.lower()} or to area"
                )
        elif kind:
            self._warnings.add(place.part, _unknown_class(kind[:LONGEST_QUOTE]))
        elif not is_tile:
            self._warnings.add(
                place.part,
                f"it has no class or name, so it is ignored; name it, or set Class to one of {', '.join(SITES)}",
            )


def site_type(kind: str, name: str) -> str | None:
    """Return what an object marks, if anything. Missions can refer to any object that has a name."""
    if kind in SITES:
        return kind
    return "area" if name.strip() else None


def is_visible(node: Element) -> bool:
    return node.get("visible", "1") not in ("0", "false")


@lru_cache
def _unknown_class(kind: str) -> str:
    return f"it has no effect on play: {unknown('class', kind, SITES)}"


@lru_cache
def _near_class(kind: str) -> str | None:
    return nearest(kind, SITES)


def _label(node: Element) -> str:
    name = node.get("name")
    return " ".join(filter(None, ("object", node.get("id"), name and quoted(name))))


def _outline(node: Element, place: MapLocation, allowance: Allowance) -> Outline | None:
    shape = next((child for child in node if child.tag in SHAPES), None)
    if shape is None:
        return None
    points = [point.partition(",") for point in shape.get("points", "").split(maxsplit=MAX_PARTS)]
    allowance.spend(len(points), place)
    if not points:
        return Outline(shape.tag)
    xs = [place.finite("a point's x", x) for x, _, _ in points]
    ys = [place.finite("a point's y", y) for _, _, y in points]
    return Outline(shape.tag, (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
