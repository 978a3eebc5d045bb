"""Reads a Tiled map: normalise it, let pytmx parse it, then take the board and the scenery from the result."""

from pathlib import Path

import numpy as np
from pytmx import TiledMap

from game.tiled.limits import area_allowance
from game.tiled.locations import MapLocation, Warnings
from game.tiled.normalise import normalise
from game.tiled.scenery import CityMap
from game.tiled.to_board import board_of
from game.tiled.to_scenery import scenery_of, tiles_of


def load_map(path: Path) -> CityMap:
    """Load a map, with no display and without decoding any image. Raise `BadInput` if it cannot be played."""
    warnings = Warnings()
    parsed = TiledMap(invert_y=False)
    parsed.filename = str(path)
    tree, grids, origin, images = normalise(path, warnings)
    parsed.parse_xml(tree)
    # pytmx regroups the layers by kind.
    parsed.layers.sort(key=lambda layer: layer.id)
    for layer in parsed.layers:
        if layer.id in grids:
            layer.data = np.array(layer.data[0], np.uint32)[grids.pop(layer.id)]
    tiles = tiles_of(parsed)
    board, scenery = board_of(parsed, tiles, warnings), scenery_of(parsed, tiles, warnings)
    area_allowance().spend(sum(site.size[0] * site.size[1] for site in board.sites), MapLocation(path))
    return CityMap(board, scenery, warnings.lines(), origin, images)
