"""Rewrites any Tiled map, in memory, as the one plain form that pytmx reads correctly.

That form is finite, with no groups, templates or outside files but images, and its layers are CSV. A layer's `id` is
its place in the stack, and its `x` and `y` are how far it is shifted from the board's corner, in pixels. pytmx spends
a microsecond on a cell, so a tile layer lists each of its gids once, and a grid beside the tree says where they lie.
"""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from game.board.board import Cell
from game.content.mod_folders import mod_holding
from game.paths import lies_in
from game.tiled.cells import Bounds, CellBlock, Gids, count_cells, painted_bounds, read_blocks, stitch
from game.tiled.files import read_tree
from game.tiled.images import Images
from game.tiled.layers import FlatLayer, flatten
from game.tiled.limits import cell_allowance, check_size, layer_allowance
from game.tiled.locations import MapLocation, Warnings, element, quoted
from game.tiled.objects import Objects
from game.tiled.properties import write_properties
from game.tiled.tilesets import Tilesets


class Normal(NamedTuple):
    tree: Element
    grids: dict[int, Gids]  # by layer id: for each cell, the place of its gid in the layer's list
    origin: Cell  # Tiled's own coordinates for the board's top left cell
    images: tuple[Path, ...]


def normalise(path: Path, warnings: Warnings) -> Normal:
    place = MapLocation(path, mod=mod_holding(path))
    if place.mod and not lies_in(place.path(path.name), place.mod):
        raise place.error("this is a link to a file outside the mod; put the file itself in its place")
    return _Normaliser(read_tree(path, "map"), place, warnings).rewrite()


class _Normaliser:
    def __init__(self, root: Element, place: MapLocation, warnings: Warnings) -> None:
        orientation = root.get("orientation", "orthogonal")
        if orientation != "orthogonal":
            raise place.error(
                f"the map is {quoted(orientation)}, and the game plays on orthogonal maps; "
                "set Orientation to Orthogonal under Map > Map Properties"
            )
        self._root, self._place, self._warnings = root, place, warnings
        self._tile_size = place.whole(root, "tilewidth", least=1), place.whole(root, "tileheight", least=1)
        declared = None if root.get("infinite") in ("1", "true") else self._declared_bounds()
        self._layers = list(flatten(FlatLayer(root, place), warnings, layer_allowance()))
        decoded = cell_allowance()
        for layer in self._layers:
            count_cells(layer.node, layer.place, decoded)
        self._patches = [read_blocks(layer.node, layer.place) for layer in self._layers]
        self._bounds = declared or self._painted_bounds()
        self._stitched = cell_allowance()
        self._grids: dict[int, Gids] = {}
        self._images = Images()
        self._tilesets = Tilesets(self._images, warnings)
        self._numbering = self._tilesets.listed_in(root, place)
        self._objects = Objects(self._tilesets, self._numbering, warnings)

    def _declared_bounds(self) -> Bounds:
        width, height = (self._place.whole(self._root, side, least=1) for side in ("width", "height"))
        check_size(width, height, self._place, "shrink it with Map > Resize Map")
        return Bounds(0, 0, width, height)

    def _painted_bounds(self) -> Bounds:
        bounds = painted_bounds(patch for patches in self._patches for patch in patches)
        if bounds is None:
            raise self._place.error("the map is infinite and has no tiles, so it has no size; paint its ground")
        last = bounds.x + bounds.width - 1, bounds.y + bounds.height - 1
        fix = f"its tiles reach from {bounds.x}, {bounds.y} to {last[0]}, {last[1]}, so erase the outlying ones"
        check_size(bounds.width, bounds.height, self._place, fix)
        return bounds

    def rewrite(self) -> Normal:
        (tile_width, tile_height), bounds = self._tile_size, self._bounds
        tree = element("map", width=bounds.width, height=bounds.height, tilewidth=tile_width, tileheight=tile_height)
        tree.set("renderorder", self._root.get("renderorder", "right-down"))
        for index, (layer, patches) in enumerate(zip(self._layers, self._patches, strict=True)):
            node = element(layer.node.tag, id=index, name=layer.node.get("name", ""), opacity=layer.opacity)
            node.set("visible", str(int(layer.visible)))
            x, y = layer.offset
            if node.tag == "layer":
                self._fill_tiles(node, layer, patches)
            else:
                x, y = x - bounds.x * tile_width, y - bounds.y * tile_height
                (self._fill_objects if node.tag == "objectgroup" else self._fill_image)(node, layer)
            node.attrib.update(x=str(x), y=str(y))
            if len(node):
                tree.append(node)
        tree.extend(self._tilesets.inline())
        self._check_for_terrain()
        return Normal(tree, self._grids, (bounds.x, bounds.y), self._images.paths)

    def _check_for_terrain(self) -> None:
        on_tiles = any(tileset.has_terrain for _, tileset in self._numbering)
        if not on_tiles and not any("terrain" in layer.rules for layer in self._layers):
            self._warnings.add(
                "the tilesets",
                "no tile has a terrain, so the whole map is open ground; "
                "give walls the Custom Property terrain = wall, on their tiles or on their layer",
            )

    def _fill_tiles(self, node: Element, layer: FlatLayer, patches: list[CellBlock]) -> None:
        if not any(patch.gids.any() for patch in patches):
            return
        self._stitched.spend(self._bounds.width * self._bounds.height, layer.place)
        gids, self._grids[int(node.attrib["id"])] = self._renumbered(stitch(patches, self._bounds), layer.place)
        node.attrib.update(width=str(len(gids)), height="1")
        SubElement(node, "data", encoding="csv").text = ",".join(map(str, gids.tolist()))
        write_properties(node, layer.rules)

    def _renumbered(self, grid: Gids, place: MapLocation) -> tuple[Gids, Gids]:
        """Return the new gids of the grid's tiles, and each cell's index among them."""
        gids, first_cells, cells = np.unique(grid.ravel(), return_index=True, return_inverse=True)
        for index, gid in enumerate(gids.tolist()):
            if gid:
                y, x = divmod(int(first_cells[index]), self._bounds.width)
                cell = place.inside(f"cell {x + self._bounds.x}, {y + self._bounds.y}")
                gids[index], _ = self._tilesets.use(gid, self._numbering, cell)
        return gids, cells.astype(np.uint32).reshape(grid.shape)

    def _fill_objects(self, node: Element, layer: FlatLayer) -> None:
        node.set("draworder", layer.node.get("draworder", "topdown"))
        node.extend(self._objects.of(layer.node, layer.place))

    def _fill_image(self, node: Element, layer: FlatLayer) -> None:
        if image := self._images.of(layer.node, layer.place):
            node.attrib.update(width=str(image.width), height=str(image.height))
            node.append(element("image", source=image.path, trans=image.colour_key))
