"""`check-map`: reports what the game reads in a Tiled map, and what is wrong with it."""

import argparse
import json
import os
from collections import Counter
from pathlib import Path

import pygame

from game.board.board import Terrain
from game.errors import BadInput
from game.launch.map_check import MapCheck
from game.session.report import board_report
from game.storage.outputs import Output
from game.tiled.load import load_map
from game.tiled.scenery import CityMap
from game.ui.render.map_overlay import overlaid
from game.ui.render.picture_file import save_picture
from game.ui.render.terrain import TerrainRenderer

PICTURE_PPI = 48
PICTURE_SIDE = 4096  # A board that would need more pixels is drawn at a smaller scale.


def run(args: argparse.Namespace) -> int:
    if args.overlay and not args.picture:
        raise BadInput("--overlay marks the picture; give --picture OUT.png too")
    city = load_map(args.file)
    check = MapCheck(city.board, city.origin)
    warnings = [*check.warnings.lines(), *city.warnings]
    if args.picture:
        out = Output(args.picture, "picture", [args.file, *city.images])
        _save_picture(city, out, check if args.overlay else None)
    print(
        json.dumps(board_report(city.board, city.board.sites, warnings))
        if args.json
        else _summary(args.file, city, warnings)
    )
    return 0


def _summary(file: Path, city: CityMap, warnings: list[str]) -> str:
    board = city.board
    letters, floors = Counter("".join(board.terrain)), Counter("".join(board.floors))
    sites = Counter(site.type for site in board.sites)
    rows = {
        "Terrain": [f"{letters[terrain]} {terrain.name.lower()}" for terrain in Terrain if letters[terrain]],
        "Floors": [f"{count} on floor {floor}" for floor, count in sorted(floors.items())],
        "Objects": [f"{count} {kind}" for kind, count in sorted(sites.items())],
        "Drawn": [layer.name or "(unnamed)" for layer in city.scenery.layers],
    }
    lines = [f"{file}: {board.width} by {board.height} inches"]
    lines += [f"  {heading:<9}{', '.join(entries) or 'none'}" for heading, entries in rows.items()]
    lines += [f"Warning: {warning}" for warning in warnings] or ["No warnings."]
    return "\n".join(lines)


def _save_picture(city: CityMap, out: Output, overlay: MapCheck | None) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    ppi = min(PICTURE_PPI, PICTURE_SIDE // max(city.board.width, city.board.height))
    picture = TerrainRenderer(city.board, city.scenery).picture(ppi)
    if overlay:
        picture = overlaid(picture, city.board, overlay)
    save_picture(picture, out)
