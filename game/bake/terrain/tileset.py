"""Writes the tileset that Tiled paints with: `city.tsx` and its picture."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import pygame

from game.bake.renderer import Array, surface
from game.bake.terrain.ground import GROUNDS
from game.bake.terrain.piece import JOINS, PPI, STEPS, PieceRecipe, Stance
from game.bake.terrain.rendering import RenderedPiece
from game.bake.terrain.sheets import pack_rectangles
from game.board.board import Terrain

NAME = "PlagueStorm city"
TILE, COLUMNS = 48, 28
JOINED_SETS = {"brick": "#c0603c", "stone": "#a0a0a0", "concrete": "#d0c890", "sandbags": "#c0a040", "fence": "#60a0c0"}
OPENINGS = ("window", "boarded", "door", "breach")


def write_tileset(
    folder: Path,
    pieces: Sequence[PieceRecipe],
    rendered: Mapping[str, Sequence[RenderedPiece]],
    grounds: Mapping[str, Array],
) -> None:
    """Write the tileset, with the grounds in its first row.

    A piece of several cells is a block of tiles, so that it can be picked as one stamp.
    """
    corners, rows = pack_rectangles([piece.size for piece in pieces], COLUMNS)
    sheet = pygame.Surface((COLUMNS * PPI, (rows + 1) * PPI), pygame.SRCALPHA)
    properties: dict[int, dict[str, str | int]] = {}
    for column, ground in enumerate(GROUNDS):
        sheet.blit(surface(grounds[ground.name][PPI : 2 * PPI, 6 * PPI : 7 * PPI]), (column * PPI, 0))
        properties[column] = {"ground": ground.name}
        if ground.floor:
            properties[column]["floor"] = ground.floor
        if ground.terrain is not Terrain.OPEN:
            properties[column]["terrain"] = ground.terrain.name.lower()
    first_tiles = {}
    for piece, (column, row) in zip(pieces, corners, strict=True):
        first = first_tiles[piece.name] = (row + 1) * COLUMNS + column
        _draw(
            sheet.subsurface(column * PPI, (row + 1) * PPI, piece.size[0] * PPI, piece.size[1] * PPI), piece, rendered
        )
        for y, letters in enumerate(piece.footprint):
            for x, letter in enumerate(letters):
                said = properties[first + y * COLUMNS + x] = {"piece": piece.name}
                if piece.size != (1, 1):
                    said["part"] = f"{x},{y}"
                if letter != Terrain.OPEN:
                    said["terrain"] = Terrain(letter).name.lower()
    pygame.image.save(pygame.transform.smoothscale_by(sheet, TILE / PPI), folder / "city.png")
    root = _document(rows + 1, properties, first_tiles)
    indent(root, " ")
    ElementTree(root).write(folder / "city.tsx", "UTF-8", xml_declaration=True)


def _draw(tiles: pygame.Surface, piece: PieceRecipe, rendered: Mapping[str, Sequence[RenderedPiece]]) -> None:
    """Draw a piece into its tiles.

    Tiles cannot overhang, so a piece that overhangs is squeezed to fit, or cropped if it joins other pieces.
    """
    for name in filter(None, (piece.name, piece.fixture)):
        body = rendered[name][0].body
        picture = surface(body.colour, body.cover)
        place = picture.get_rect(topleft=(round(body.left * PPI), round(body.top * PPI)))
        if piece.stance is Stance.FLAT or (piece.name.endswith("_ns") and piece.joins):
            tiles.blit(picture, place)
        else:
            solid = picture.get_bounding_rect(250).move(place.topleft)
            top, bottom = min(solid.top, 0), max(solid.bottom, tiles.height)
            squeeze = tiles.height / (bottom - top)
            squeezed = pygame.transform.smoothscale(picture, (place.width, round(place.height * squeeze)))
            tiles.blit(squeezed, (place.left, round((place.top - top) * squeeze)))


def _child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _document(rows: int, properties: Mapping[int, Mapping[str, str | int]], first_tiles: Mapping[str, int]) -> Element:
    sizes = {"tilewidth": TILE, "tileheight": TILE, "tilecount": rows * COLUMNS, "columns": COLUMNS}
    root = Element("tileset", {"version": "1.8", "name": NAME} | {name: str(size) for name, size in sizes.items()})
    _child(root, "image", source="city.png", width=COLUMNS * TILE, height=rows * TILE)
    # An opening counts as part of its wall, but the terrain brush must never choose one.
    openings = {
        first_tiles[name]: (material, run)
        for material in JOINED_SETS
        for opening in OPENINGS
        for run in ("ew", "ns")
        if (name := f"{material}_{opening}_{run}") in first_tiles
    }
    for number, said in sorted(properties.items()):
        tile = _child(root, "tile", id=number, **({"probability": 0} if number in openings else {}))
        listed = _child(tile, "properties")
        for name, value in said.items():
            _child(listed, "property", name=name, **({"type": "int"} if isinstance(value, int) else {}), value=value)
    sets = _child(root, "wangsets")
    for material, colour in JOINED_SETS.items():
        wang = _child(sets, "wangset", name=material.title(), type="edge", tile=first_tiles[f"{material}_nesw"])
        _child(wang, "wangcolor", name=material.title(), color=colour, tile=-1, probability=1)
        members = {first_tiles[f"{material}_{join}"]: join for join in JOINS if join != "post"}
        members |= {number: run for number, (owner, run) in openings.items() if owner == material}
        for number, join in sorted(members.items()):
            _child(wang, "wangtile", tileid=number, wangid=",".join(f"{int(side in join)},0" for side in STEPS))
    return root
