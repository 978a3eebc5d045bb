"""A stored game holds its mission and its maps, and never says where on the disk they were."""

import shutil
import zipfile

import pytest
from msgspec.structs import replace
from screenplay import Player
from stored_samples import FOLDER

from game.campaign.missions import start_campaign, start_mission
from game.campaign.squads import ready_squad
from game.content.mods import load_mods
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.orders import End, Withdraw
from game.session.battle_setup import resume
from game.storage.archive import Archive
from game.storage.saves import read_save
from game.tiled.load import load_map
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.campaign_flow import show_campaign
from game.ui.shell.loading import open_stored

CULVERT = load_map(FOLDER / "mods/culvert/culvert.tmx").board


@pytest.fixture
def mod(home):
    return shutil.copytree(FOLDER / "mods/culvert", home / "mods/culvert")


def saved(player, file):
    player.app.autosaver.save_as(file, "Mine")
    return file


def loaded(file):
    player = Player()
    open_stored(player.app, file)
    return player


def move_out(player):
    show_campaign(player.app, start_mission(player.app.autosaver.campaign, "arrival"))
    player.look()


def play_again(player):
    player.scene.controller.give(Withdraw())
    while player.in_battle:
        player.tick(0.1)
    player.press("Play again")


def test_a_battle_goes_on_under_the_mission_that_it_began_with():
    snapshot = launch_skirmish(Skirmish(squad=1)).session.battle.snapshot()
    earlier = replace(snapshot, mission=replace(snapshot.mission, objective="Run"))
    assert resume(earlier).mission.objective == "Run"
    assert resume(earlier).snapshot() == earlier


def test_a_campaign_plays_on_its_mods_map_after_the_mod_is_deleted(mod, tmp_path):
    player, mods = Player(), load_mods(["culvert"])
    show_campaign(player.app, start_campaign("Crew", "storm", "easy", ready_squad("storm", mods)[:2], 1, mods=mods))
    file = saved(player, tmp_path / "base.save")
    shutil.rmtree(mod)
    move_out(player := loaded(file))
    assert player.battle.board == CULVERT
    assert any(name.startswith("images/") for name in player.app.autosaver.files)


def test_a_format_1_campaign_finds_its_map_in_a_renamed_mod(mod):
    mod.rename(mod.with_name("the drain"))
    move_out(player := loaded(FOLDER / "saves/modded-campaign.save"))
    assert player.battle.board == CULVERT


def test_a_format_1_campaign_whose_map_is_gone_says_so_and_plays_in_a_generated_city():
    player, told = loaded(FOLDER / "saves/modded-campaign.save"), []
    player.app.tell = told.append
    move_out(player)
    assert player.in_battle and player.battle.board != CULVERT
    assert any("generated city" in text for text in filter(None, told))


def test_a_save_on_a_players_map_does_not_hold_its_path(tmp_path):
    folder, player = shutil.copytree(FOLDER / "mods/culvert", tmp_path / "alice-smith"), Player()
    BattleFlow(player.app, Skirmish(map=folder / "culvert.tmx", squad=1)).begin()
    player.scene.controller.give(End())
    with zipfile.ZipFile(saved(player, tmp_path / "mine.save")) as archive:
        assert [name for name in archive.namelist() if b"alice-smith" in archive.read(name)] == []


def test_the_path_in_a_format_1_save_is_dropped():
    assert read_save(Archive(FOLDER / "saves/own-map.save")).battle.skirmish.map == "culvert.tmx"


@pytest.mark.parametrize("name", ["own-map", "modded-battle"])
def test_play_again_uses_the_saves_own_copy_of_the_map(name):
    player = loaded(FOLDER / f"saves/{name}.save")
    seed = player.battle.dice.state.seed
    play_again(player)
    assert (player.battle.board, player.battle.dice.state.seed) == (CULVERT, seed + 1)


def test_f5_in_a_loaded_battle_reads_the_map_from_the_players_maps_folder(home):
    file = shutil.copytree(FOLDER / "mods/culvert", home / "maps") / "culvert.tmx"
    file.write_text(file.read_text().replace('width="48" height="20"', 'width="60" height="16"'))
    player = loaded(FOLDER / "saves/own-map.save")
    player.key("f5")
    assert player.battle.board.width == 60
