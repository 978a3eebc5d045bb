"""The `check-map` command."""

import json
from argparse import Namespace

import pygame
import pytest

from game.cli.check_map import run
from game.errors import BadInput


@pytest.fixture
def file(maps):
    return maps.map(maps.layer(".#1.", ".#.."), maps.things(maps.site("tank", 1, 0), '<object type="coin"/>'))


def test_json_holds_the_board_and_every_warning(file, capsys):
    assert run(Namespace(file=file, overlay=False, json=True, picture=None)) == 0
    record = json.loads(capsys.readouterr().out)
    warnings = record.pop("warnings")
    assert record == {
        "width": 4,
        "height": 2,
        "terrain": [".#..", ".#.."],
        "floors": ["0010", "0000"],
        "objects": [{"type": "tank", "at": [1, 0], "size": [1, 1], "name": ""}],
    }
    causes = ["too small", "no room to deploy", "no room to deploy", "inside a wall", "'coin'"]
    for warning, words in zip(warnings, causes, strict=True):
        assert words in warning


def test_the_summary_counts_what_was_read(file, capsys):
    assert run(Namespace(file=file, overlay=False, json=False, picture=None)) == 0
    summary = capsys.readouterr().out
    assert all(words in summary for words in ("4 by 2", "6 open, 2 wall", "1 on floor 1", "1 tank", "Warning: "))


def test_the_picture_is_the_whole_board(file, tmp_path):
    run(Namespace(file=file, overlay=False, json=True, picture=tmp_path / "out.png"))
    assert pygame.image.load(tmp_path / "out.png").get_size() == (4 * 48, 2 * 48)


def test_a_picture_that_cannot_be_saved_is_refused(file, tmp_path):
    with pytest.raises(BadInput, match="cannot save the picture"):
        run(Namespace(file=file, overlay=False, json=True, picture=tmp_path / "absent" / "out.png"))


def test_a_damaged_image_is_refused_when_it_is_drawn(file, tmp_path):
    sheet = tmp_path / "sheet.png"
    sheet.write_bytes(sheet.read_bytes()[:40])
    with pytest.raises(BadInput, match=r"sheet\.png"):
        run(Namespace(file=file, overlay=False, json=True, picture=tmp_path / "out.png"))


def test_the_overlay_marks_walls_and_what_is_out_of_reach(maps, tmp_path):
    file = maps.map(maps.layer(".#.#", ".###"))
    run(Namespace(file=file, overlay=True, json=True, picture=tmp_path / "out.png"))
    picture = pygame.image.load(tmp_path / "out.png")
    reached, wall, cut_off = (picture.get_at(pixel)[:3] for pixel in ((24, 24), (53, 6), (120, 24)))
    assert reached == (0, 0, 0)
    assert min(wall) > 100
    assert cut_off[0] > 200 > cut_off[1]


def test_cells_are_named_as_tiled_names_them_on_an_infinite_map(maps, capsys):
    chunk = '<data encoding="csv"><chunk x="-16" y="32" width="2" height="1">1,8</chunk></data>'
    file = maps.map(maps.layer("..", data=chunk), more='infinite="1"')
    run(Namespace(file=file, overlay=False, json=False, picture=None))
    assert "ladder at cell -15, 32" in capsys.readouterr().out
