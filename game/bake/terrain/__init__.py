"""Bakes the terrain: ground textures, terrain pieces, and the Tiled tileset that names them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import pygame

from game.bake.renderer import Array, surface
from game.bake.terrain import (
    abattoir,
    bridge,
    checkpoint,
    clinic,
    decals,
    defences,
    depot,
    dropship,
    fort,
    furniture,
    graveyard,
    launch_pad,
    market,
    markings,
    power,
    railway,
    ring_road,
    roofs,
    rubble,
    street,
    tank_farm,
    vehicles,
    walls,
    wreckage,
)
from game.bake.terrain.ground import GROUNDS, weather
from game.bake.terrain.rendering import RenderedPiece, fire
from game.bake.terrain.sheets import write_sheets
from game.bake.terrain.tileset import write_tileset

# Maps refer to tiles by number, and numbers follow this order: add new pieces at the very end.
PIECES = [
    piece
    for kit in (
        walls,
        defences,
        rubble,
        markings,
        decals,
        furniture,
        depot,
        street,
        roofs,
        vehicles,
        dropship,
        clinic,
        power,
        abattoir,
        wreckage,
        fort,
        market,
        tank_farm,
        checkpoint,
        bridge,
        railway,
        ring_road,
        graveyard,
        launch_pad,
    )
    for piece in kit.PIECES
]
# The game places these itself, so they have no tiles.
EXTRAS = [*walls.EXTRAS, *defences.EXTRAS, *depot.EXTRAS, *roofs.EXTRAS]


def bake(assets: Path) -> None:
    rendered = {piece.name: [fire(piece, variant) for variant in range(piece.variants)] for piece in PIECES + EXTRAS}
    write(assets / "tiles", rendered, {ground.name: ground.picture() for ground in GROUNDS})


def write(folder: Path, rendered: Mapping[str, Sequence[RenderedPiece]], grounds: Mapping[str, Array]) -> None:
    (folder / "ground").mkdir(parents=True, exist_ok=True)
    for name, picture in grounds.items():
        pygame.image.save(surface(picture), folder / "ground" / f"{name}.jpg")
    pygame.image.save(surface(weather()), folder / "weather.png")
    write_sheets(folder, PIECES + EXTRAS, rendered)
    write_tileset(folder, PIECES, rendered, grounds)
