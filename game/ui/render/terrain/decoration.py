"""Adds what no map maker should have to paint: kerbs, roof edges, weeds, litter and the soot under fires."""

from collections.abc import Iterator

import numpy as np
from scipy.ndimage import label

from game.board.board import Board, Cell
from game.board.grids import grids_of
from game.ui.render.terrain.art import cell_noise, pieces
from game.ui.render.terrain.layout import SIDES, TerrainLayout, beside

WALL_SETS = ("brick", "stone", "concrete")
EARTH = {"dirt", "grass"}
INDOORS = {"boards", "tiles", "flagstones", "plates"}
ROOFS = {"roof", "high_roof"}


def decorate(layout: TerrainLayout, board: Board) -> None:
    walls = _walls(layout)
    faces = _roof_faces(board, walls)
    for cell, ground in layout.ground.items():
        if board.holds(cell) and ground != "water":
            for name in (*_edges(layout, board, cell), *_litter(layout, walls, cell, ground)):
                layer = layout.pieces.pop((name, cell), layout.ground_layer + name.startswith("kerb"))
                faced = f"{name}_{faces.get(cell)}"
                layout.pieces[faced if faced in pieces() else name, cell] = layer
    width, height = pieces()["scorch"].size
    for x, y in (site.at for site in board.sites_of("light") if site.name == "fire"):
        layout.pieces.setdefault(("scorch", (x - width // 2, y - height // 2)), layout.ground_layer + 2)
    for (x, y), name in walls.items():
        material, _, joins = name.partition("_")
        across = walls.get((x + 1, y + 1), "").partition("_")[2]
        if {"e", "s"} <= set(joins) <= set(SIDES) and {"n", "w"} <= set(across) <= set(SIDES):
            layout.pieces[f"{material}_infill", (x, y)] = layout.pieces[name, (x, y)] + 1


def quarters(layout: TerrainLayout) -> dict[Cell, str]:
    """Return the ground of each quarter cell.

    A wall is thinner than its cell, so the floor on each side runs up to it.
    """
    walls, ground = _walls(layout), layout.ground
    found = {}
    for (x, y), own in ground.items():
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
            name = own
            if (x, y) in walls and own not in ROOFS:
                east, south = x + right * 2 - 1, y + low * 2 - 1
                floors = (ground.get(near) for near in ((east, y), (x, south), (east, south)) if near not in walls)
                name = next((floor for floor in floors if floor and floor not in ROOFS), own)
            found[x * 2 + right, y * 2 + low] = name
    return found


def _walls(layout: TerrainLayout) -> dict[Cell, str]:
    return {cell: name for name, cell in layout.pieces if name.partition("_")[0] in WALL_SETS and "infill" not in name}


def _roof_faces(board: Board, walls: dict[Cell, str]) -> dict[Cell, str]:
    """Return the material of the wall beneath each roof cell.

    It matches a wall that touches the roof, if there is one.
    """
    blocks, _ = label(grids_of(board)[1] > 0)
    roofs = {(x, y): int(blocks[x, y]) for x, y in np.argwhere(blocks).tolist()}
    touching = {
        block: walls[near].partition("_")[0]
        for cell, block in roofs.items()
        for side in SIDES
        if (near := beside(cell, side)) in walls
    }
    return {cell: touching.get(block, WALL_SETS[(block - 1) % len(WALL_SETS)]) for cell, block in roofs.items()}


def _edges(layout: TerrainLayout, board: Board, cell: Cell) -> Iterator[str]:
    ground = layout.ground[cell]
    for side in SIDES:
        near = beside(cell, side)
        if not board.holds(near):
            continue
        drop = board.floor(cell) - board.floor(near)
        if drop > 0:
            yield f"{'roof' if drop == 1 else 'high_roof'}_edge_{side}"
        elif ground == "asphalt" and layout.ground.get(near, ground) not in ROOFS | {ground}:
            yield f"kerb_{side}"


def _litter(layout: TerrainLayout, walls: dict[Cell, str], cell: Cell, ground: str) -> Iterator[str]:
    """Yield the litter and weeds in a cell. They are more common along walls and kerbs."""
    around = [beside(cell, side) for side in SIDES]
    others = {layout.ground.get(near, ground) for near in around} - {ground}
    sheltered = bool(others) or cell in walls or any(near in walls for near in around)
    if ground in EARTH and others - EARTH:
        yield "dirt_patch"
    if cell_noise(cell, 1) < (0.42 if sheltered else 0.1):
        yield "grit"
    if cell_noise(cell, 2) < (0.07 if sheltered else 0.035) and ground not in EARTH:
        yield "paper"
    if ground not in INDOORS and cell_noise(cell, 3) < (
        0.3 if ground in EARTH else 0.17 * sheltered * (ground != "asphalt")
    ):
        yield "weeds"
