"""Makes a new city from a seed."""

from functools import cached_property
from pathlib import Path
from random import Random

from game.board.board import Board
from game.tiled.city import sites, streets
from game.tiled.city.area import EASTWARD, WESTWARD, CrossingSites
from game.tiled.city.districts import build_lots
from game.tiled.city.grid import Grid
from game.tiled.city.litter import drop_litter
from game.tiled.city.plan import CityPlan, Layers
from game.tiled.city.playability import is_fit
from game.tiled.city.tileset import TILE
from game.tiled.city.tmx import write_tmx
from game.tiled.scenery import Layer, PlacedTile, Scenery


class City:
    def __init__(self, board: Board, plan: CityPlan) -> None:
        self.board = board
        self._plan = plan

    def scenery(self) -> Scenery:
        layers = []
        for name, tiles in self._layers.items():
            cells = sorted(tiles, key=lambda cell: cell[::-1])
            if cells:
                layers.append(Layer(name, 1.0, tuple(PlacedTile(tiles[x, y], float(x), y + 1.0) for x, y in cells)))
        return Scenery((TILE, TILE), tuple(layers))

    def write(self, path: Path) -> None:
        """Write the city as a Tiled map. Raise `BadInput` if the file exists or cannot be written."""
        write_tmx(path, self.board, self._layers)

    @cached_property
    def _layers(self) -> Layers:
        """Return the layers, with litter added. The litter is added only here, since a simulation never needs it."""
        drop_litter(self._plan)
        return self._plan.layers()


def generate_city(seed: int, *, westward: bool = False) -> City:
    """Generate cities from the seed until one is fit to play on, and return it."""
    rng = Random(f"{seed:x}")  # The seed is given as text, because the numbers -1 and 1 would give the same city.
    heading = WESTWARD if westward else EASTWARD
    while True:
        plan = _draft(rng, heading)
        if is_fit(board := plan.board(), heading):
            return City(board, plan)


def _draft(rng: Random, heading: CrossingSites) -> CityPlan:
    plan, grid = CityPlan(rng), Grid(rng)
    plan.sites += [heading.deploy.site("deploy"), heading.goal.site("goal")]
    plan.keep_clear(heading.deploy.cells())
    for street in grid.streets:
        plan.lay("asphalt", street)
    build_lots(plan, grid, heading.deploy)
    plan.keep_clear(heading.deploy.grown(3).cells())  # This keeps wrecks from blocking the squad in.
    streets.set_checkpoint(plan, grid.streets, heading.deploy)
    streets.jam(plan, grid.streets)
    for street in grid.streets:
        streets.paint(plan, street)
        streets.clutter_pavements(plan, street)
    for alley in grid.alleys:
        streets.clutter_alley(plan, alley)
    sites.set_tanks(plan, grid.streets)
    sites.set_lamps(plan, grid.streets)
    sites.set_spawns(plan, heading)
    return plan
