"""Works out which ground and terrain pieces lie where, from a map's tiles or from a bare board's letters."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from scipy.ndimage import binary_fill_holes

from game.board.board import DOORWAYS, Board, Cell, Terrain
from game.tiled.scenery import PlacedTile, Scenery
from game.ui.render.terrain.art import grounds, pieces

SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
IN_WALL = Terrain.WALL + Terrain.WINDOW + DOORWAYS
FLOOR_GROUNDS = ("asphalt", "roof", "high_roof")
IN_WALL_PIECES = {Terrain.WINDOW: "brick_window", Terrain.DOOR: "brick_door", Terrain.GATE: "gate"}


class PlainTile(NamedTuple):
    """A tile that is drawn just as Tiled draws it."""

    placed: PlacedTile
    opacity: float
    layer: int


@dataclass
class TerrainLayout:
    ground: dict[Cell, str] = field(default_factory=dict)
    # This maps a piece's name and its top left cell to its layer.
    pieces: dict[tuple[str, Cell], int] = field(default_factory=dict)
    plain: list[PlainTile] = field(default_factory=list)
    ground_layer: int = 0  # This is the lowest layer that holds any of the game's own ground.


def beside(cell: Cell, side: str) -> Cell:
    return cell[0] + SIDES[side][0], cell[1] + SIDES[side][1]


def sides_with(board: Board, cell: Cell, letters: str) -> str:
    return "".join(side for side in SIDES if board.holds(near := beside(cell, side)) and board.letter(near) in letters)


def run_of(board: Board, cell: Cell) -> str:
    """Return which way the wall runs through a door, gate or window."""
    sides = sides_with(board, cell, IN_WALL) or sides_with(board, cell, Terrain.RUBBLE + Terrain.BARRICADE)
    return "ns" if sum(side in "ns" for side in sides) > sum(side in "ew" for side in sides) else "ew"


def from_scenery(scenery: Scenery) -> TerrainLayout:
    layout = TerrainLayout(ground_layer=len(scenery.layers))
    for depth, layer in enumerate(scenery.layers):
        parts: dict[tuple[str, Cell], list[PlacedTile]] = defaultdict(list)
        for placed in layer.placed:
            properties = dict(placed.tile.properties) if layer.opacity == 1 and _on_grid(placed) else {}
            cell = int(placed.x), int(placed.y) - 1
            if properties.get("ground") in grounds():
                layout.ground[cell] = properties["ground"]
                layout.ground_layer = min(layout.ground_layer, depth)
            elif properties.get("piece") in pieces() and (
                corner := _corner(placed, cell, properties.get("part", "0,0"))
            ):
                parts[properties["piece"], corner].append(placed)
            else:
                layout.plain.append(PlainTile(placed, layer.opacity, depth))
        for (name, corner), painted in parts.items():
            width, height = pieces()[name].size
            # Half a car must not look like a whole one, since the other half gives no cover.
            if len(painted) >= width * height or pieces()[name].stance == "flat":
                layout.pieces[name, corner] = depth
            else:
                layout.plain += [PlainTile(placed, 1.0, depth) for placed in painted]
    return layout


def _on_grid(placed: PlacedTile) -> bool:
    return placed.x % 1 == placed.y % 1 == placed.rotation == 0 and placed.size in (None, (1, 1))


def _corner(placed: PlacedTile, cell: Cell, part: str) -> Cell | None:
    """Return the top left cell of the piece that a tile is part of.

    A flipped tile is part of no piece, because the pieces' light is baked in.
    """
    tile, (x, _, y) = placed.tile, part.partition(",")
    if tile.flip_x or tile.flip_y or tile.flip_diagonal or not (x.isdecimal() and y.isdecimal() and len(part) < 8):
        return None
    return cell[0] - int(x), cell[1] - int(y)


def from_letters(board: Board) -> TerrainLayout:
    layout = TerrainLayout()
    for cell in board.cells_of("".join(Terrain)):
        layout.ground[cell] = FLOOR_GROUNDS[board.floor(cell)]
    for x, y in board.cells_of(IN_WALL):
        for near in ((x + east, y + south) for east in (-1, 0, 1) for south in (-1, 0, 1)):
            if layout.ground.get(near) == "asphalt":
                layout.ground[near] = "pavement"
    walled = np.array([[letter in IN_WALL for letter in row] for row in board.terrain])
    for y, x in np.argwhere(binary_fill_holes(walled)).tolist():
        if not board.floor((x, y)):
            layout.ground[x, y] = "boards"
    for cell in board.cells_of("".join(set(Terrain) - {Terrain.OPEN})):
        layout.pieces[_piece_for(board, cell), cell] = 0
    return layout


def _piece_for(board: Board, cell: Cell) -> str:
    match terrain := Terrain(board.letter(cell)):
        case Terrain.WALL:
            return f"brick_{sides_with(board, cell, IN_WALL) or 'post'}"
        case Terrain.BARRICADE:
            sides = sides_with(board, cell, terrain)
            return f"sandbags_{sides}" if sides else "crate"
        case Terrain.RUBBLE:
            return "rubble_brick"
        case Terrain.LADDER:
            near = {side: beside(cell, side) for side in SIDES}
            up = (side for side, top in near.items() if board.holds(top) and board.floor(top) == board.floor(cell) + 1)
            return f"ladder_{next(up, 'n')}"
        case _:
            return f"{IN_WALL_PIECES[terrain]}_{run_of(board, cell)}"
