"""Mods, new maps and dropped files work through the real screens."""

import shutil

import pygame
import pytest
from screenplay import Player

from game.model.components import Figure
from game.paths import MAPS
from game.storage.settings import load_settings
from game.tiled.load import load_map
from game.ui.battle.scene import BattleScene
from game.ui.screens.skirmish.setup import SkirmishScreen
from game.ui.screens.title import TitleScreen


@pytest.fixture
def player():
    player = Player()
    player.app.show(TitleScreen(player.app))
    return player


def press(player, label, *keys):
    form = player.scene.form
    form.focus = [widget.label for widget in form.widgets].index(label)
    player.key(*keys or ["return"])


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.tick()


def test_a_mod_switched_on_is_played_and_drawn_while_a_faulty_one_is_left_out(player, install):
    install("bad", undead="[zombie]\nsize = 0")
    press(player, "Mods and maps")
    player.look()
    press(player, "Butcher's Row")
    assert load_settings()[0].mods == {"butchers_row": True}
    player.key("escape")
    press(player, "Skirmish")
    press(player, "See all")
    press(player, "Butcher's Row")
    classes = next(widget for widget in player.scene.form.widgets if "gunner" in getattr(widget, "options", ()))
    classes.changed("gunner")
    player.look()
    press(player, "Deploy")
    player.wait(0.5)
    player.look()
    battle = player.battle
    assert {"bloater", "gunner"} <= {battle.get(figure, Figure).kind for figure in battle.world.having(Figure)}
    assert [mod.name for mod in battle.terms.mods] == ["butchers_row"]


def test_a_new_map_is_offered_and_f5_reads_its_changes(player, home):
    press(player, "Mods and maps")
    press(player, "New map")
    player.key("escape")
    press(player, "Skirmish")
    press(player, "Map", "left")
    press(player, "Deploy")
    path = home / "maps/my-map-1.tmx"
    assert player.battle.board == load_map(MAPS / "starter.tmx").board
    path.write_text(path.read_text().replace('type="tank"', 'type="medkit"'))
    player.key("f5")
    assert not player.battle.tanks
    scene = player.scene
    path.write_text("<map")
    player.key("f5")
    assert player.scene.mistakes
    player.key("escape")
    assert player.scene is scene


def test_a_dropped_file_opens_by_its_kind(player, tmp_path, home):
    (tmp_path / "notes.txt").write_text("no")
    (tmp_path / "bad.tmx").write_text("<map")
    for name in ("notes.txt", "bad.tmx", "absent.toml", "."):
        drop(player, tmp_path / name)
        assert isinstance(player.scene, TitleScreen)
    drop(player, shutil.copy(MAPS / "starter.tmx", tmp_path / "Mine.TMX"))
    assert isinstance(player.scene, SkirmishScreen)
    assert "Mine" in [widget.options[widget.value] for widget in player.scene.form.widgets if widget.label == "Map"]
    (tmp_path / "s.json").write_text('{"size": [11, 7], "survivors": [{"at": [1, 1]}]}')
    drop(player, tmp_path / "s.json")
    assert isinstance(player.scene, BattleScene)
    assert player.battle.board.width == 11
