"""Settings, key bindings, and starting with no display or sound."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from screenplay import Player

from game.storage.settings import Settings, load_settings, save_settings, settings_file
from game.ui.menus.options import Options
from game.ui.menus.title import Title

ROOT = Path(__file__).parents[2]


def options():
    player = Player()
    player.app.show(Title(player.app))
    player.press("Settings")
    player.look()
    return player


def test_settings_are_changed_by_keyboard_and_persist():
    player = options()
    player.key("left", "left", *["up"] * 5, "return")
    settings, complaint = load_settings()
    assert (settings.master_volume, settings.reduced_motion, complaint) == (70, True, None)


def test_a_rebound_key_swaps_with_its_old_owner_and_works_in_battle():
    player = options()
    player.press("Keys")
    player.press("Focus")
    player.key("z")
    player.look()
    assert load_settings()[0].keys == {"focus": "z", "undo": "5"}
    player.stage(survivors=[{"name": "Ana", "at": [4, 4]}])
    player.key("z")
    assert player.battle.value(player.entity("Ana"), "aim") == 1


@pytest.mark.parametrize(("command", "key"), [("End the turn", "return"), ("Confirm, or skip ahead", "space")])
def test_the_key_that_closes_menus_can_never_end_a_turn(command, key):
    player = options()
    player.press("Keys")
    player.press(command)
    player.key(key)
    assert player.app.settings.keys == {}
    player.key("escape")
    assert isinstance(player.scene, Options)


def test_format_1_settings_open_whole(home):
    home.mkdir()
    settings_file().write_bytes((ROOT / "tests/samples/settings-1.json").read_bytes())
    assert load_settings() == (Settings(1, 55, 70, 20, True, (1600, 900), 110, "2x", True, {"undo": "u"}), None)


@pytest.mark.parametrize("text", ["", "{", '{"master_volume": 900}', '{"format": 2}'])
def test_an_unreadable_file_is_named_and_kept(home, text):
    home.mkdir()
    settings_file().write_text(text)
    settings, complaint = load_settings()
    assert settings == Settings()
    assert "settings.json" in complaint
    save_settings(settings)
    assert (home / "settings.unreadable.json").read_text() == text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_there_is_one_clear_message():
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    env = {key: value for key, value in os.environ.items() if key not in hidden}
    done = subprocess.run([sys.executable, "main.py"], cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.splitlines()[-1].startswith("plaguestorm: there is no display")


def test_a_held_enter_presses_one_button():
    player = Player()
    player.app.show(Title(player.app))
    for _ in range(3):
        player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    player.tick()
    assert player.scene.title == "Learn to play"
