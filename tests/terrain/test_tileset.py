"""The baked terrain and its tileset match the recipes that they are baked from."""

import hashlib
from collections import defaultdict
from xml.etree import ElementTree

import numpy as np
import pytest

from game.bake.terrain import EXTRAS, PIECES
from game.bake.terrain.ground import GROUNDS, GroundTexture, cobbles
from game.bake.terrain.piece import PPI
from game.bake.terrain.rendering import fire
from game.board.board import Terrain
from game.paths import ASSETS
from game.tiled.city.tileset import tileset
from game.ui.render.terrain.art import grounds, pieces

BY_NAME = {piece.name: piece for piece in PIECES}


def test_the_baked_sheets_hold_every_piece_and_ground():
    baked = {name: (piece.size, piece.stance, len(piece.variants)) for name, piece in pieces().items()}
    assert baked == {piece.name: (piece.size, piece.stance, piece.variants) for piece in PIECES + EXTRAS}
    assert grounds() == {ground.name for ground in GROUNDS}


def test_tiles_carry_the_terrain_of_their_footprint():
    letters = defaultdict(str)
    for tile in ElementTree.parse(ASSETS / "tiles" / "city.tsx").iter("tile"):
        properties = {line.get("name"): line.get("value") for line in tile.iter("property")}
        if "piece" in properties:
            letters[properties["piece"]] += Terrain[properties.get("terrain", "open").upper()]
    assert letters == {piece.name: "".join(piece.footprint) for piece in PIECES}


@pytest.mark.parametrize("name", ["brick_ew", "crate", "car_ns", "lockers_w", "meat_rail_ew"])
def test_a_piece_shows_over_the_cells_that_it_hinders(name):
    piece = BY_NAME[name]
    body = fire(piece, 0).body
    solid = np.pad(body.cover > 0.9, PPI)
    for x, y in np.ndindex(piece.size):
        left, top = round((x + 1 - body.left) * PPI), round((y + 1 - body.top) * PPI)
        assert solid[top : top + PPI, left : left + PPI].mean() > 0.35


@pytest.mark.parametrize("side, ramp", [("n", "s"), ("e", "w"), ("s", "n"), ("w", "e")])
def test_an_open_ambulance_has_its_ramp_on_open_cells_at_the_back(side, ramp):
    rows = BY_NAME[f"open_ambulance_{side}"].footprint
    edges = {"n": rows[0], "s": rows[-1], "w": "".join(row[0] for row in rows), "e": "".join(row[-1] for row in rows)}
    assert (edges[side], edges[ramp]) == ("##", "..")


def test_water_is_the_only_ground_that_stops_movement():
    letters = {name: tileset().letters[tile.id] for name, tile in tileset().grounds.items()}
    assert {name: letter for name, letter in letters.items() if letter != Terrain.OPEN} == {"water": Terrain.WINDOW}


def test_no_two_pieces_share_a_name():
    assert len({piece.name for piece in PIECES + EXTRAS}) == len(PIECES + EXTRAS)


def test_released_tiles_keep_their_numbers():
    """Maps and saves store tile numbers. The dropship is the last piece of the first release."""
    released = {piece.name for piece in PIECES[: PIECES.index(BY_NAME["dropship"]) + 1]}
    tiles = sorted((tile.id, tile.properties) for name in released for tile in tileset().pieces[name].parts.values())
    assert hashlib.sha256(repr(tiles).encode()).hexdigest()[:16] == "a2f964bd2f7cb852"


def test_a_terrain_piece_bakes_the_same_each_time_and_differently_for_each_variant():
    first, again, other = (fire(BY_NAME["rubble_brick"], variant).body.colour for variant in (0, 0, 1))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_ground_wraps_round_without_a_seam():
    picture = GroundTexture(cobbles, 4).picture()
    steps = abs(picture - np.roll(picture, 1, 1)).mean((0, 2))
    assert steps[0] < 1.5 * steps[PPI]
