"""Settings, key bindings, and starting with no display or sound."""

import json
import os
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

import msgspec
import pygame
import pytest
from screenplay import Player

from game.cli.window import open_window
from game.storage.progress import Progress, load_progress, progress_file
from game.storage.settings import Settings, load_settings, save_settings, settings_file
from game.ui.core.input.key_names import key_named
from game.ui.core.input.keys import COMMANDS, Keys
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.title import TitleScreen

ROOT = Path(__file__).parents[2]


def open_settings():
    player = Player()
    player.app.show(TitleScreen(player.app))
    player.press("Settings")
    player.look()
    return player


def test_settings_are_changed_by_keyboard_and_persist():
    player = open_settings()
    player.key("left", "left", *["up"] * 5, "return")
    settings, complaint = load_settings()
    assert (settings.master_volume, settings.reduced_motion, complaint) == (70, True, None)


def test_a_rebound_key_swaps_with_its_old_owner_and_works_in_battle():
    player = open_settings()
    player.press("Keys")
    player.press("Focus")
    player.key("z")
    player.look()
    assert load_settings()[0].keys == {"focus": "z", "undo": "5"}
    player.stage(survivors=[{"name": "Ana", "at": [4, 4]}])
    player.key("z")
    assert player.battle.trait_value(player.entity("Ana"), "aim") == 1


@pytest.mark.parametrize(("command", "key"), [("End the turn", "return"), ("Confirm, or skip ahead", "space")])
def test_the_key_that_closes_menus_can_never_end_a_turn(command, key):
    player = open_settings()
    player.press("Keys")
    player.press(command)
    player.key(key)
    assert player.app.settings.keys == {}
    player.key("escape")
    assert isinstance(player.scene, SettingsScreen)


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


def write_settings(**values):
    settings_file().parent.mkdir(exist_ok=True)
    settings_file().write_text(json.dumps(values))


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ({"master_volume": 900}, "master_volume = 900"),
        ({"window": [800]}, "window = [800]"),
        ({"fullscren": True}, "did you mean 'fullscreen'?"),
        ({"keys": {"undo": "u", "end": ["e"]}}, "keys.end"),
        ({"mods": {"mine": False, "other": "off"}}, "mods.other"),
        ({"lineups": {"skirmish": {"rules": "d20", "size": 0}}}, "lineups.skirmish.size"),
    ],
)
def test_one_bad_setting_loses_only_that_setting(bad, named):
    good = {"speed": "2x", "keys": {"undo": "u"}, "mods": {"mine": False}, "lineups": {"skirmish": {"rules": "d20"}}}
    write_settings(**good | bad)
    settings, complaint = load_settings()
    assert settings == msgspec.convert(good, Settings) and named in complaint


def test_every_file_with_a_bad_value_is_kept(home):
    for volume in 900, 901:
        write_settings(master_volume=volume)
        save_settings(load_settings()[0])
    assert {json.loads(copy.read_text())["master_volume"] for copy in home.glob("*.unreadable.*")} == {900, 901}


def test_one_bad_value_in_the_progress_costs_only_that_value(home):
    home.mkdir()
    progress_file().write_text('{"done": ["moving", 7], "tips": "night"}')
    progress, complaint = load_progress()
    assert progress == Progress(done={"moving"}) and "done = 7" in complaint and 'tips = "night"' in complaint


def test_a_bad_value_is_named_on_whatever_screen_opens_first(capsys):
    write_settings(ui_scale=5, keys={"undo": "Hyper"})
    with open_window(Namespace(language_faults=[])) as app:
        for told in app.notice.text, capsys.readouterr().err:
            assert "ui_scale" in told and "keys.undo" in told


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        *[(typed, pygame.K_PAGEUP) for typed in ("PageUp", "page_up", "Page-Up", "PgUp", "Pg Up")],
        ("Enter", pygame.K_RETURN),
        ("ArrowLeft", pygame.K_LEFT),
        ("Numpad 5", pygame.K_KP5),
        ("Num Lock", pygame.K_NUMLOCK),
        ("LShift", pygame.K_LSHIFT),
        ("Comma", pygame.K_COMMA),
        ("-", pygame.K_MINUS),
        ("_", pygame.K_UNDERSCORE),
    ],
)
def test_a_key_is_known_by_the_names_that_people_type(typed, key):
    keys = Keys(Settings(keys={"undo": typed}))
    assert (keys.command_of(pygame.key.name(key)), keys.complaint) == ("undo", None)


def test_no_two_keys_share_a_name():
    names = {pygame.key.name(code) for name, code in vars(pygame).items() if name.startswith("K_")}
    assert {name for name in names if key_named(name) != name} == {"", "enter"}


def test_a_key_that_the_file_takes_from_another_command_swaps_with_it():
    keys = Keys(Settings(keys={"undo": "PageUp"}))
    assert keys.command_of("z") == "log_up"


@pytest.mark.parametrize(
    ("command", "typed"),
    [("undo", "Hyper"), ("undo", ""), ("undo", "Esc"), ("undo", "0"), ("end", "Enter"), ("confirm", "Space")],
)
def test_a_key_that_cannot_be_used_is_named_and_leaves_the_default(command, typed):
    keys = Keys(Settings(keys={"focus": "0", command: typed}))
    assert f"keys.{command}" in keys.complaint
    assert (keys.key_of(command), keys.key_of("focus")) == (COMMANDS[command][1], "0")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_there_is_one_clear_message():
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    env = {key: value for key, value in os.environ.items() if key not in hidden}
    done = subprocess.run([sys.executable, "main.py"], cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.splitlines()[-1].startswith("plaguestorm: there is no display")


def test_a_held_enter_presses_one_button():
    player = Player()
    player.app.show(TitleScreen(player.app))
    for _ in range(3):
        player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    player.tick()
    assert player.scene.title == "Learn to play"
