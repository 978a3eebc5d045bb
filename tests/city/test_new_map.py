"""The `new-map` command, and the map files that it writes."""

import re

import pytest
from msgspec.structs import replace

from game.cli import main
from game.tiled.city import generate_city
from game.tiled.load import load_map
from game.ui.render.terrain.layout import from_scenery


def drawn(scenery):
    """Return the layers without their image paths, which differ because a written map has its own copy of the sheet."""
    return [
        (layer.name, layer.opacity, [replace(placed, tile=replace(placed.tile, image=None)) for placed in layer.placed])
        for layer in scenery.layers
    ]


def new_map(path, *options):
    return main(["new-map", str(path), *options])


@pytest.mark.parametrize(("seed", "westward"), [(1, False), (2, True), (-3, False)])
def test_a_written_city_loads_as_it_was_made_after_its_folder_moves(tmp_path, seed, westward):
    city = generate_city(seed, westward=westward)
    (tmp_path / "here").mkdir()
    city.write(tmp_path / "here" / "city.tmx")
    moved = (tmp_path / "here").rename(tmp_path / "thère & back")
    loaded = load_map(moved / "city.tmx")
    assert (loaded.board, loaded.warnings) == (city.board, ())
    assert loaded.scenery.tile_size == city.scenery().tile_size
    assert drawn(loaded.scenery) == drawn(city.scenery())
    assert loaded.scenery.layers[0].placed[0].tile.image.is_relative_to(moved)
    assert from_scenery(loaded.scenery).plain == []


def test_the_printed_seed_makes_the_same_city_and_maps_share_one_tileset(tmp_path, capsys):
    assert new_map(tmp_path / "first.tmx") == 0
    seed = re.search(r"from seed (\d+)", capsys.readouterr().out)[1]
    assert new_map(tmp_path / "second.tmx", "--seed", seed) == 0
    assert (tmp_path / "first.tmx").read_bytes() == (tmp_path / "second.tmx").read_bytes()
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("mine.tmx", "already exists"),
        ("missing/city.tmx", "cannot write"),
        ("mine.tmx/city.tmx", "cannot write"),
        ("city.png", "ends in .tmx"),
    ],
)
def test_a_refusal_changes_nothing(tmp_path, capsys, name, complaint):
    mine = tmp_path / "mine.tmx"
    mine.write_text("mine")
    assert new_map(tmp_path / name, "--seed", "1") == 2
    assert complaint in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [mine]
    assert mine.read_text() == "mine"


def test_an_edited_copy_of_the_tileset_is_kept(tmp_path, capsys):
    new_map(tmp_path / "first.tmx", "--seed", "1")
    (copy,) = tmp_path.glob("*/city.tsx")
    copy.write_text("edited")
    assert new_map(tmp_path / "second.tmx", "--seed", "1") == 2
    assert "has been changed" in capsys.readouterr().err
    assert copy.read_text() == "edited"
    assert not (tmp_path / "second.tmx").exists()
