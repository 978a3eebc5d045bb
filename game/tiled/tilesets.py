"""Gathers the tilesets of a map and its templates, and writes them inline with only the tiles in use."""

import os
from bisect import bisect_right
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.tiled.cells import FLIP_BITS, ID_BITS
from game.tiled.files import read_tree
from game.tiled.images import Image, Images
from game.tiled.locations import OUR_TILES, TILES, MapLocation, Warnings, element, quoted
from game.tiled.properties import class_of, read_properties, write_properties

TSX = TILES / "city.tsx"
# Where a tile object's x and y lie within it, as shares of its width and height.
ANCHORS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}


class TileEntry(Struct, frozen=True):
    image: Image
    area: tuple[int, int, int, int]
    kind: str
    properties: dict[str, str]
    anchor: tuple[float, float]


class Tileset:
    """A sheet, or a collection of images."""

    def __init__(self, node: Element, place: MapLocation, images: Images, warnings: Warnings) -> None:
        self.name = node.get("name", "")
        self._place = place = place.inside(f"tileset {quoted(self.name)}")
        self._warnings = warnings
        self._anchor = ANCHORS.get(node.get("objectalignment", ""), ANCHORS["bottomleft"])
        self._render_size = node.get("tilerendersize", "tile")
        shift = next(node.iterfind("tileoffset"), Element("tileoffset"))
        self._offset = round(place.number(shift, "x")), round(place.number(shift, "y"))
        self._nodes = {place.whole(tile, "id", least=0): tile for tile in node.iterfind("tile")}
        self._entries: dict[int, TileEntry] = {}
        self._pictures = {tile_id: images.of(tile, self._at(tile_id)) for tile_id, tile in self._nodes.items()}
        self._properties = {
            tile_id: read_properties(tile, self._at(tile_id), warnings) for tile_id, tile in self._nodes.items()
        }
        self._sheet = images.of(node, place)
        self.span = max(self._nodes, default=-1) + 1
        if self._sheet:
            self._size = place.whole(node, "tilewidth", least=1), place.whole(node, "tileheight", least=1)
            self._margin = place.whole(node, "margin", 0, least=0)
            self._spacing = place.whole(node, "spacing", 0, least=0)
            self._columns = self._fitting(self._sheet.width, self._size[0])
            self.span = self._columns * self._fitting(self._sheet.height, self._size[1])
        if node.get("fillmode", "stretch") != "stretch":
            warnings.add(place.part, "resized tiles are always stretched; set Fill Mode to Stretch to see the same")

    @property
    def has_terrain(self) -> bool:
        return any("terrain" in properties for properties in self._properties.values())

    def _at(self, tile_id: int) -> MapLocation:
        return self._place.inside(f"tile {tile_id}")

    def _fitting(self, sheet_pixels: int, tile_pixels: int) -> int:
        """Return how many tiles fit along a side. As in Tiled, the margin is taken off one side only."""
        return max(0, (sheet_pixels - self._margin + self._spacing) // (tile_pixels + self._spacing))

    def entry(self, tile_id: int) -> TileEntry | None:
        if tile_id not in self._entries:
            node, place = self._nodes.get(tile_id, Element("tile")), self._at(tile_id)
            if image := self._pictures.get(tile_id):
                area = _area_in_own_image(node, image, place)
            elif (image := self._sheet) and tile_id < self.span:
                area = self._area_in_sheet(tile_id)
            else:
                return None
            properties = self._properties.get(tile_id, {})
            if node.find("animation") is not None:
                self._warnings.add(place.part, "animated tiles are drawn still")
            self._entries[tile_id] = TileEntry(image, area, class_of(node), properties, self._anchor)
        return self._entries[tile_id]

    def _area_in_sheet(self, tile_id: int) -> tuple[int, int, int, int]:
        (width, height), (row, column) = self._size, divmod(tile_id, self._columns)
        x, y = self._margin + column * (width + self._spacing), self._margin + row * (height + self._spacing)
        return x, y, width, height

    def inline(self, first_gid: int, used: set[int]) -> Element:
        """Return the tileset as an inline element.

        Each tile names its own image and area, because pytmx miscounts sheets and walks every tile in them.
        """
        node = element("tileset", firstgid=first_gid, name=self.name)
        node.append(element("tileoffset", x=self._offset[0], y=self._offset[1]))
        for tile_id in sorted(used):
            entry = self._entries[tile_id]
            image, (x, y, width, height) = entry.image, entry.area
            is_cut = self._sheet is not None or entry.area != (0, 0, image.width, image.height)
            tile = element("tile", id=tile_id, firstgid=first_gid, tilerendersize=self._render_size)
            if is_cut:
                tile.attrib.update(x=str(x), y=str(y))
            tile.append(element("image", source=image.path, trans=image.colour_key, width=width, height=height))
            write_properties(tile, entry.properties)
            node.append(tile)
        return node


def _area_in_own_image(tile: Element, image: Image, place: MapLocation) -> tuple[int, int, int, int]:
    x, y = place.whole(tile, "x", 0, least=0), place.whole(tile, "y", 0, least=0)
    width = min(place.whole(tile, "width", 0, least=0) or image.width, image.width - x)
    height = min(place.whole(tile, "height", 0, least=0) or image.height, image.height - y)
    if width <= 0 or height <= 0:
        raise place.error(f"its Image Rect lies outside {image.path.name}; set it again in Tiled's tileset editor")
    return x, y, width, height


# The tilesets that one file lists, by the first gid that it gives each, in order.
Numbering = list[tuple[int, Tileset]]


class Tilesets:
    """Gives each tile in use a new gid for the whole map, because templates number tiles in their own way."""

    def __init__(self, images: Images, warnings: Warnings) -> None:
        self._images = images
        self._warnings = warnings
        self._files: dict[Path, Tileset] = {}
        self._in_use: dict[Tileset, tuple[int, set[int]]] = {}
        self._next_gid = 1

    def listed_in(self, root: Element, place: MapLocation) -> Numbering:
        listed = [
            (place.inside("a tileset").whole(node, "firstgid", least=1), self._open(node, place))
            for node in root.iterfind("tileset")
        ]
        return sorted(listed, key=lambda pair: pair[0])

    def _open(self, node: Element, place: MapLocation) -> Tileset:
        if not node.get("source"):
            return Tileset(node, place, self._images, self._warnings)
        path = place.file_to_read(node.attrib["source"], "tileset")
        if OUR_TILES.search(path.as_posix()) and not os.path.exists(path):  # noqa: PTH110 (it never raises)
            self._warnings.add(
                f"tileset {quoted(node.attrib['source'])}",
                f"it is not there, so the game uses its own; when Tiled asks for it, choose {TSX}",
            )
            path = TSX
        if path not in self._files:
            self._files[path] = Tileset(
                read_tree(path, "tileset", place), place.in_file(path), self._images, self._warnings
            )
        return self._files[path]

    def use(self, gid: int, numbering: Numbering, place: MapLocation) -> tuple[int, TileEntry]:
        """Return the tile's new gid, with its flips kept, and its entry in its tileset."""
        number = gid & ID_BITS
        index = bisect_right(numbering, number, key=lambda pair: pair[0]) - 1
        if index >= 0:
            first_gid, tileset = numbering[index]
            if entry := tileset.entry(number - first_gid):
                return self._renumber(tileset, number - first_gid, place) | (gid & FLIP_BITS), entry
        raise place.error(f"tile number {number} is in no tileset; erase it in Tiled, or add its tileset again")

    def _renumber(self, tileset: Tileset, tile_id: int, place: MapLocation) -> int:
        if tileset not in self._in_use:
            self._in_use[tileset] = self._next_gid, set()
            self._next_gid += tileset.span
            if self._next_gid > ID_BITS:
                raise place.error(f"tileset {quoted(tileset.name)} has ids too high to number; make it afresh in Tiled")
        first_gid, used = self._in_use[tileset]
        used.add(tile_id)
        return first_gid + tile_id

    def inline(self) -> list[Element]:
        return [tileset.inline(first_gid, used) for tileset, (first_gid, used) in self._in_use.items()]
