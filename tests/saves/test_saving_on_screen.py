"""Saving, leaving and coming back, through the real screens."""

import errno
import os

import pygame
import pytest
from screenplay import Player
from veterans import after, young

from game.ai import make_bot
from game.campaign.missions import start_mission
from game.launch.skirmish import Skirmish
from game.model.orders import End, Withdraw
from game.storage.archive import Archive
from game.storage.saves import read_save
from game.storage.slots import campaign_slot, named_slot, newest_first
from game.ui.battle.playback.view import BattleView
from game.ui.dialogs.confirm import Confirm
from game.ui.screens.results.debrief import Debrief
from game.ui.screens.saves.screens import LoadScreen
from game.ui.screens.title import TitleScreen
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.campaign_flow import show_campaign
from game.ui.shell.crash_screen import CrashScreen
from game.ui.shell.loading import open_stored

SQUAD = [{"name": "a", "at": [3, 5], "set": {"w": 9}}, {"name": "b", "at": [3, 7], "set": {"w": 9}}]
MOBS = [{"at": [[14, y] for y in range(3, 11)]}]


def in_battle(rounds=3):
    player, bot = Player().stage(size=[20, 14], survivors=SQUAD, mobs=MOBS), make_bot("veteran", 0)
    player.look()
    while player.battle.flow.round < rounds:
        player.scene.controller.give(bot.decide(player.battle).order)
        player.tick()
    return player


def close(player):
    player.post(pygame.QUIT)
    player.tick()
    player.app.writer.finish()


def choose(player, name):
    while player.scene.form.focused.label != name:
        player.key("down")
    player.key("return")


def restarted():
    player = Player()
    player.app.show(TitleScreen(player.app))
    player.look()
    return player


def test_closing_in_mid_animation_saves_and_continue_brings_it_all_back():
    player = in_battle()
    player.key("e", "e")
    scene, player.app.settings.speed = player.scene, "1x"
    scene.controller.give(End())
    assert not scene.playback.idle
    centre = scene.camera_control.camera.centre
    close(player)
    assert not player.app.scenes
    scene.playback.skip()
    again = restarted()
    again.press("Continue")
    assert again.scene.session.digest() == scene.session.digest()
    assert again.scene.view == BattleView.of(again.battle)
    assert again.scene.playback.log == scene.playback.log and len(scene.playback.log) > 5
    assert again.scene.camera_control.camera.ppi == scene.camera_control.camera.ppi
    assert again.scene.camera_control.camera.centre == centre


def test_each_round_is_autosaved():
    player = in_battle(2)
    player.app.writer.finish()
    player.look()
    player.app.writer.finish()
    assert read_save(Archive(newest_first("save")[0])).battle.now.flow.round == 2


def test_a_named_save_is_replaced_only_when_confirmed_and_loads_as_it_was():
    player = in_battle(1)
    for asks in (False, True):
        player.key("escape")
        player.press("Save")
        player.type("../CON")
        player.key("return")
        assert isinstance(player.scene, Confirm) == asks
    player.press("Replace")
    archive, digest = Archive(named_slot("../CON")), player.scene.session.digest()
    assert archive.header.name == "../CON" and archive.thumbnail()
    player.scene.controller.give(End())
    player.key("escape")
    player.press("Load")
    player.look()
    choose(player, "../CON")
    assert player.scene.session.digest() == digest


def test_a_damaged_save_leaves_the_menu_working_and_the_one_before_loadable():
    player = in_battle(2)
    close(player)
    (slot,) = newest_first("save")
    slot.write_bytes(slot.read_bytes()[:999])
    named_slot("x").write_bytes(b"")
    again = restarted()
    again.press("Load")
    choose(again, named_slot("x").name)
    assert isinstance(again.scene, LoadScreen) and "empty" in again.scene.complaint
    again.look()
    again.key("delete")
    again.press("Delete")
    assert newest_first("save") == [slot]
    again.key("escape")
    again.press("Continue")
    assert again.battle.flow.round == 1 and "cut short" in again.app.notice.text


def test_a_full_disk_is_said_and_the_window_asks_before_it_closes(monkeypatch):
    def fsync(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = in_battle(2)
    player.app.writer.finish()
    monkeypatch.setattr(os, "fsync", fsync)
    player.look()
    player.app.writer.now(lambda: None)
    player.tick()
    assert "No space left" in player.app.notice.text
    close(player)
    assert isinstance(player.scene, Confirm)
    close(player)
    assert not player.app.scenes
    assert read_save(Archive(newest_first("save")[0])).battle.now.flow.round == 1


def test_an_exception_in_play_leaves_a_rescue_save_and_a_report(home, monkeypatch, capsys):
    player = in_battle(2)
    scene, digest, shown = player.scene, player.scene.session.digest(), []
    monkeypatch.setattr(scene.session.battle.loop, "run", lambda: 1 / 0)
    monkeypatch.setattr(scene, "update", lambda _: scene.controller.give(End()))
    monkeypatch.setattr(CrashScreen, "shown", lambda fault: (shown.append(fault), player.post(pygame.QUIT)))
    player.app.run()
    (report,), (rescue,) = (home / "reports").iterdir(), newest_first("save", "rescue-")
    assert list(shown[0].places.values()) == [str(rescue), str(report)]
    assert "ZeroDivisionError" in report.read_text() and str(rescue) in capsys.readouterr().err
    assert read_save(Archive(rescue)).battle.session().digest() == digest


def test_ironman_has_one_slot_that_follows_every_settled_order():
    player, campaign = Player(), young(ironman=True)
    show_campaign(player.app, start_mission(campaign, "arrival"))
    player.look()
    player.scene.controller.give(End())
    player.app.writer.finish()
    player.look()
    player.app.writer.finish()
    (slot,) = newest_first("save")
    assert read_save(Archive(slot)).battle.session().digest() == player.scene.session.digest()
    player.key("f5", "escape")
    assert not {"Save", "Load"} & {widget.label for widget in player.scene.form.widgets}
    player.press("Withdraw")
    player.press("Withdraw")
    player.wait(0.3)
    assert "Retry this seed" not in [widget.label for widget in player.scene.form.widgets]
    player.press("Continue")
    close(player)
    save = read_save(Archive(slot))
    assert (newest_first("save"), save.battle, len(save.campaign.history)) == ([slot], None, 1)


def test_neither_a_skirmish_nor_a_look_at_an_old_save_replaces_a_campaigns_autosave():
    player, early = Player(), young()
    show_campaign(player.app, early)
    player.app.autosaver.save_as(named_slot("early"), "early")
    show_campaign(player.app, later := after(early, "arrival"))
    player.stage(survivors=SQUAD)
    open_stored(player.app, named_slot("early"))
    player.look()
    assert player.scene.campaign == early
    close(player)
    assert read_save(Archive(campaign_slot(early.dice.seed))).campaign == later
    assert newest_first("save")[0] == named_slot("early") and len(newest_first("save")) == 3


def test_a_look_at_a_copy_from_another_folder_does_not_replace_the_autosave(tmp_path):
    player, early, copy = Player(), young(), tmp_path / "copies" / "early.save"
    show_campaign(player.app, early)
    player.app.autosaver.save_as(copy, "early")
    show_campaign(player.app, later := after(early, "arrival"))
    player.stage(survivors=SQUAD)
    open_stored(player.app, copy)
    player.look()
    close(player)
    assert read_save(Archive(campaign_slot(early.dice.seed))).campaign == later


@pytest.fixture
def own_map(tmp_path):
    folder = tmp_path / "map"
    folder.mkdir()
    tile = pygame.Surface((8, 8))
    tile.fill((200, 30, 200))
    pygame.image.save(tile, folder / "tile.png")
    (folder / "town.tmx").write_text(
        '<map orientation="orthogonal" width="48" height="32" tilewidth="8" tileheight="8">'
        '<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">'
        '<image source="tile.png" width="8" height="8"/></tileset><layer name="l" width="48" height="32">'
        f'<data encoding="csv">{",".join("1" * 48 * 32)}</data></layer></map>'
    )
    return folder / "town.tmx"


def test_a_save_at_the_debrief_needs_neither_its_map_nor_its_tileset(own_map):
    player = Player()
    BattleFlow(player.app, Skirmish(map=own_map, squad=1)).begin()
    start = player.scene.session.digest()
    player.scene.controller.give(Withdraw())
    player.wait(0.3)
    assert isinstance(player.scene, Debrief)
    close(player)
    for file in own_map.parent.iterdir():
        file.unlink()
    again = restarted()
    assert "Continue" not in [button.label for button in again.scene.form.widgets]  # Nothing is left to play.
    again.app.navigator.load(newest_first("save")[0])
    again.wait(0.3)
    again.press("Retry this seed")
    again.app.notice.text = ""
    assert again.scene.session.digest() == start
    red, green, blue, _ = pygame.transform.average_color(again.look(), (700, 250, 200, 150))
    assert min(red, blue) > 2 * green


def test_f5_reads_the_map_again_and_keeps_the_battle_if_it_cannot(own_map):
    player = Player()
    first = BattleFlow(player.app, Skirmish(map=own_map, squad=1)).begin()
    first.controller.give(End())
    good = own_map.read_text()
    own_map.write_text("<map")
    player.key("f5")
    assert "town.tmx" in player.scene.mistakes[0]
    player.key("escape")
    own_map.write_text(good)
    picture = own_map.with_name("tile.png")
    whole = picture.read_bytes()
    picture.write_bytes(whole[:40])
    player.key("f5")
    assert "tile.png: the image cannot be read" in player.scene.mistakes[0]
    player.key("escape")
    assert player.scene is first
    picture.write_bytes(whole)
    own_map.write_text(good.replace('width="48" height="32"', 'width="64" height="24"'))
    player.key("f5")
    assert player.battle.board.width == 64
    player.app.writer.finish()
    assert read_save(Archive(newest_first("save")[0])).battle.session().digest() == first.session.digest()
