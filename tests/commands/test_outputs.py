"""A command's output never costs the user a file."""

import os
import shutil
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.errors import BadInput
from game.sim import balance
from game.storage.outputs import Output
from game.tiled.city.tileset import SHEET

SAVE = Path(__file__).parents[1] / "samples/format-1/saves/campaign-under-storm.save"
PICTURE_COMMANDS = {
    "check-map": "check-map town.tmx --picture",
    "demo": "demo --map town.tmx --seed 1 --size 960x540 --screenshot",
}


@pytest.fixture(autouse=True)
def town(tmp_path, monkeypatch):
    """Write a map with two tilesets, of which it uses one, among other files of the user's."""
    monkeypatch.chdir(tmp_path)
    for name in "used.png", "unused.png", "earlier.png":
        pygame.image.save(pygame.Surface((8, 8)), name)
    tile = 'tilewidth="8" tileheight="8"'
    Path("spare.tsx").write_text(f'<tileset name="spare" {tile}><image source="unused.png"/></tileset>')
    Path("town.tmx").write_text(
        f'<map orientation="orthogonal" width="48" height="32" {tile}>'
        f'<tileset firstgid="1" name="t" {tile}><image source="used.png"/></tileset>'
        '<tileset firstgid="2" source="spare.tsx"/><layer name="l" width="48" height="32">'
        f'<data encoding="csv">{",".join("1" * 48 * 32)}</data></layer></map>'
    )
    shutil.copy(SAVE, "game.save")
    shutil.copy(SAVE, "save.png")
    os.link("used.png", "link.png")


def files():
    return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}


@pytest.mark.parametrize("command", PICTURE_COMMANDS)
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("town.tmx", "made from this file"),
        ("used.png", "made from this file"),
        ("unused.png", "made from this file"),
        ("link.png", "made from this file"),
        ("spare.tsx", "not a picture"),
        ("game.save", "not a picture"),
        ("save.png", "not a picture"),
        ("new.tmx", "ends in .png"),
        ("nowhere/new.png", "no folder"),
    ],
)
def test_a_picture_replaces_no_input_and_no_other_kind_of_file(command, name, cause, capsys):
    before = files()
    assert main([*PICTURE_COMMANDS[command].split(), name]) == 2
    assert cause in capsys.readouterr().err
    assert files() == before


def test_the_games_own_pictures_count_as_inputs():
    with pytest.raises(BadInput, match="made from this file"):
        Output(SHEET, "picture")


@pytest.mark.parametrize("name", ["earlier.png", "NEW.JPG", "new.bmp", "new.tga"])
def test_a_picture_replaces_an_earlier_picture(name):
    for _ in range(2):
        assert main([*PICTURE_COMMANDS["check-map"].split(), name]) == 0
    assert pygame.image.load(name).width > 8


def test_a_recording_replaces_only_a_replay(capsys):
    command = ["simulate", "--games", "1", "--squad", "1", "--bot", "sprinter", "--record", "kept"]
    assert main(command) == main(command) == 0
    (replay,) = Path("kept").iterdir()
    shutil.copy(SAVE, replay)
    assert main(command) == 2
    assert "not a replay" in capsys.readouterr().err and replay.read_bytes() == SAVE.read_bytes()


def test_the_balance_plot_replaces_no_other_kind_of_file(monkeypatch, capsys):
    before = files()
    monkeypatch.setattr(sys, "argv", ["balance", "--games", "1", "--plot", "town.tmx"])
    with pytest.raises(SystemExit):
        balance.main()
    assert "not a plot" in capsys.readouterr().err and files() == before


def test_new_language_leaves_a_file_that_is_no_translation(home):
    (home / "languages").mkdir(parents=True)
    (home / "languages" / "fr.po").write_text("My notes on French")
    assert main(["new-language", "fr"]) == 2
    assert (home / "languages" / "fr.po").read_text() == "My notes on French"
