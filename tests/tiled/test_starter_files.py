"""The starter map, the Tiled project, and maps that have been moved."""

import json
import shutil
from xml.etree import ElementTree

from game.board.board import Terrain
from game.cli import main
from game.launch.map_check import MapCheck
from game.tiled.load import load_map
from game.tiled.objects import SITES
from game.tiled.properties import LETTERS
from game.tiled.starter_files import PROJECT, STARTER, furnish, own_maps


def test_the_starter_shows_every_terrain_and_skirmish_object_and_has_no_warning():
    city = load_map(STARTER)
    assert set("".join(city.board.terrain)) == set(Terrain)
    assert {site.type for site in city.board.sites} == set(SITES) - {"area", "civilian", "cache", "sleepers"}
    assert city.warnings == MapCheck(city.board).warnings.lines() == ()


def test_the_project_offers_what_the_game_reads():
    terrains, *classes = json.loads(PROJECT[0].read_text())["propertyTypes"]
    assert terrains["values"] == list(LETTERS)
    assert {entry["name"] for entry in classes} == {*SITES, *LETTERS}
    assert {node.get("name") for node in ElementTree.parse(PROJECT[1]).getroot()} == set(SITES)


def test_new_starters_take_free_names_and_bring_their_tileset(home, tmp_path):
    for more in ([], [], [str(tmp_path / "elsewhere.tmx")]):
        assert main(["new-map", "--starter", *more]) == 0
    assert [path.name for path in own_maps()] == ["my-map-1.tmx", "my-map-2.tmx"]
    for path in (*own_maps(), tmp_path / "elsewhere.tmx"):
        city = load_map(path)
        assert (city.board, city.warnings) == (load_map(STARTER).board, ())
        assert (path.parent / PROJECT[0].name).is_file()


def test_a_copied_map_finds_the_tileset(home):
    (home / "maps").mkdir(parents=True)
    shutil.copy(STARTER, home / "maps")
    (copy,) = own_maps()
    assert load_map(copy).board == load_map(STARTER).board
    assert "the game uses its own" in load_map(copy).warnings[0]
    furnish()
    assert load_map(copy).warnings == ()
