"""Mods are made, exported and installed, and scenarios are chosen, through the real screens."""

import shutil
import webbrowser
import zipfile

import pygame
import pytest
from screenplay import Player

from game.cli import main
from game.content.content import load_content
from game.content.mod_folders import mod_sources
from game.launch.skirmish import Skirmish, launch_skirmish
from game.storage import mod_sharing
from game.storage.mods import check_mod, chosen_mods
from game.storage.new_mod import write_new_mod
from game.storage.replays import write_replay
from game.ui.battle.scene import BattleScene
from game.ui.dialogs.confirm import Confirm
from game.ui.dialogs.mistakes import MistakeList
from game.ui.screens.mods import ModsScreen
from game.ui.screens.title import TitleScreen
from game.ui.widgets.canvas import measure
from game.ui.widgets.text_fitting import broken_rows


@pytest.fixture
def player():
    player = Player()
    player.app.show(TitleScreen(player.app))
    return player


def press(player, label):
    """Go to the next widget with this label by the arrow keys, and press Enter."""
    for _ in player.scene.form.widgets:
        if player.scene.form.focused.label == label:
            player.key("return")
            player.look()
            return
        player.key("down")
    raise AssertionError(f"nothing is labelled {label!r}")


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.look()


def zipped(path, **files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(f"{name}.toml", text)
    return path


def versions():
    return {mod.name: check_mod(mod.name).about.get("version") for mod in chosen_mods({}).mods}


def test_a_new_mod_is_exported_and_installs_for_someone_else(player, home, monkeypatch, tmp_path):
    press(player, "Mods and maps")
    press(player, "New mod")
    player.type('Zoë\'s "{Shop}"')
    player.key("return")
    folder = home / "mods/zoes_shop"
    assert (folder / "plaguestorm.tiled-project").is_file()
    (folder / ".DS_Store").write_text("")
    press(player, "Export")
    pack = home / "exports/zoes_shop.zip"
    assert {"mod.toml", "missions.toml", "street.tmx"} < set(names := zipfile.ZipFile(pack).namelist())
    assert ".DS_Store" not in names
    monkeypatch.setenv("PLAGUESTORM_HOME", str(tmp_path / "friend"))
    player.app.show(TitleScreen(player.app))
    drop(player, pack)
    assert isinstance(player.scene, ModsScreen)
    mission = load_content(chosen_mods({}).mods).missions["zoes_shop"]
    assert mission.name == 'Zoë\'s "{Shop}"' and mission.objectives and mission.civilians and mission.events


@pytest.mark.parametrize(("title", "name"), [("Arrival", "arrival_2"), ("Ночь", "my_mod"), ("../28 Days", "days")])
def test_a_new_mod_takes_a_free_and_plain_name(home, title, name):
    assert write_new_mod(title) == home / "mods" / name
    assert write_new_mod(title).name != name
    assert main(["check-mod", str(home / "mods" / name)]) == 0


def test_a_mod_is_replaced_only_after_asking_and_the_old_one_is_kept(player, install, home, tmp_path):
    install("clinic", mod="version = 1.0")
    pack = zipped(tmp_path / "Clinic (1).ZIP", mod="version = 1.1")
    drop(player, pack)
    assert isinstance(player.scene, Confirm)
    assert "version 1.0" in player.scene._cost and "version 1.1" in player.scene._cost
    press(player, "Cancel")
    assert versions() == {"clinic": "1.0"}
    for _ in range(2):
        drop(player, pack)
        press(player, "Replace")
    assert versions() == {"clinic": "1.1"}
    assert (home / "replaced-mods/clinic/mod.toml").read_text() == "version = 1.0"
    assert (home / "replaced-mods/clinic.zip").read_bytes() == pack.read_bytes()


def test_a_failed_install_leaves_the_old_mod_in_place(player, install, tmp_path, monkeypatch):
    def full(path, content):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(mod_sharing, "write_whole", full)
    install("clinic", mod="version = 1.0")
    drop(player, zipped(tmp_path / "clinic.zip", mod="version = 2"))
    press(player, "Replace")
    assert "No space left" in player.app.notice_text
    assert versions() == {"clinic": "1.0"}


def test_a_faulty_zip_is_not_installed_and_its_mistakes_are_listed(player, tmp_path):
    (tmp_path / "text.zip").write_text("no")
    drop(player, tmp_path / "text.zip")
    assert "this is not a zip" in player.app.notice_text
    drop(player, zipped(tmp_path / "bad.zip", undead="[zombie]\nsize = 0\nmost = 0"))
    assert [line.split(": ")[:2] for line in player.scene.mistakes] == [
        ["bad.zip/undead.toml", "zombie.size"],
        ["bad.zip/undead.toml", "zombie.most"],
    ]
    assert list(mod_sources()) == ["butchers_row"]


def test_a_replay_that_was_renamed_as_a_zip_still_opens(player, tmp_path):
    launched = launch_skirmish(Skirmish(squad=1))
    launched.session.start_recording()
    write_replay(tmp_path / "a.replay", launched)
    drop(player, shutil.move(tmp_path / "a.replay", tmp_path / "a.zip"))
    assert isinstance(player.scene, BattleScene)


def test_the_mods_screen_lists_a_bad_zip_and_pages_through_many_mistakes(player, install, home):
    install("many", undead="[zombie]\n" + "".join(f"wrong_{n} = 1\n" for n in range(30)))
    (home / "mods/torn.zip").write_text("PK")
    press(player, "Mods and maps")
    assert {"torn", "1 mistake"} < {widget.label for widget in player.scene.form.widgets}
    press(player, "30 mistakes")
    assert isinstance(player.scene, MistakeList) and player.scene.form.focused.label.startswith("Page 1 of")


@pytest.mark.parametrize(("screen", "folder"), [("Mods and maps", "mods"), ("Scenarios", "scenarios")])
def test_open_folder_asks_the_system_to_show_it(player, home, monkeypatch, screen, folder):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address) or True)
    press(player, screen)
    press(player, "Open folder")
    assert opened == [(home / folder).as_uri()] and (home / folder).is_dir()


def test_a_scenario_is_played_from_the_list_and_a_faulty_one_says_why(player, home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios/bad.toml").write_text('size = [9, 9]\nsurvivors = [{ at = [1, 1], class = "medik" }]')
    press(player, "Scenarios")
    press(player, "bad.toml")
    assert "did you mean 'medic'?" in player.scene.mistakes[0]
    player.key("escape")
    (home / "scenarios/good.JSON").write_text('{"size": [11, 7], "survivors": [{"at": [1, 1]}]}')
    press(player, "Reload files")
    press(player, "good.JSON")
    assert player.battle.board.width == 11


def test_a_long_path_is_broken_into_rows_that_fit(player):
    path = "/some/folder" * 9 + "x" * 99
    rows = broken_rows(path, 300, 18, 1)
    assert "".join(rows) == path and all(measure(row, "body", 18, 1) <= 300 for row in rows)


def test_a_scenario_that_notepad_saved_as_text_is_listed(player, home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios/yard.toml.txt").write_text("size = [9, 9]\nsurvivors = [{ at = [1, 1] }]")
    press(player, "Scenarios")
    press(player, "yard.toml.txt")
    assert isinstance(player.scene, BattleScene)
