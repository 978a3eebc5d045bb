"""F5 reads a mission again, and the author's overlay shows how far its story has got."""

import json
import shutil

import pygame
import pytest
from screenplay import Player

from game.board.board import Board, Site
from game.content import content, mods
from game.content.mods import load_mods
from game.content.story import EventDeed, Story, StoryEvent, Trigger
from game.launch.skirmish import Skirmish
from game.model.orders import End, Withdraw
from game.model.roster import Recruit
from game.session.lessons import syllabus
from game.storage.archive import Archive
from game.storage.new_mod import write_new_mod
from game.storage.saves import read_save
from game.storage.slots import newest_first
from game.tiled.starter_files import write_starter
from game.ui.battle.author.area_marks import areas_to_show
from game.ui.battle.author.story_rows import story_rows
from game.ui.dialogs.confirm import Confirm
from game.ui.screens.results.debrief import Debrief
from game.ui.shell.battle_flow import BattleFlow

ASH = {"name": "Ash", "class": "rifleman", "at": [3, 3]}
GO = {"id": "go", "label": "Go", "kind": "reach", "area": "yard"}


def change(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def play(skirmish):
    player = Player()
    BattleFlow(player.app, skirmish).begin()
    return player


def end_turn(player):
    player.scene.controller.give(End())
    player.look()
    player.app.writer.finish()


@pytest.fixture
def missions():
    return write_new_mod("Errand") / "missions.toml"


@pytest.fixture
def author(missions):
    return play(Skirmish("errand", seed=7, squad=2, difficulty="hard", mods=load_mods(["errand"])))


def scenario_file(folder, **keys):
    file, scenario = folder / "yard.json", {"size": [30, 20], "survivors": [ASH], "areas": {"yard": [20, 5, 4, 4]}}
    file.write_text(json.dumps(scenario | {"objectives": [GO]} | keys))
    return file


def test_f5_shows_a_mods_change_with_the_same_options_and_view(author, missions):
    author.wait(0.5)
    author.key("e", "e", "f4")
    author.scene.camera_control.jump((20, 12))
    before = author.scene.camera_control.camera
    change(missions, "Bring Sam to the truck", "Fetch Sam")
    author.key("f5")
    author.wait(0.5)
    battle = author.battle
    assert (battle.objectives[1].label, battle.dice.state.seed, battle.terms.difficulty) == ("Fetch Sam", 7, "hard")
    assert author.scene.camera_control.camera == before and "author" in author.scene.hud.panels


def test_a_mistake_is_shown_with_its_file_and_key_and_the_battle_goes_on(author, missions):
    scene = author.scene
    change(missions, 'area = "truck"', 'area = "truk"')
    author.key("f5")
    (mistake,) = author.scene.mistakes
    assert "missions.toml: errand.objectives[1].area" in mistake and "did you mean 'truck'" in mistake
    author.key("escape")
    assert author.scene is scene


def test_many_reloads_keep_the_last_battle_and_pile_nothing_up(author):
    for _ in range(4):
        end_turn(author)
        left = author.scene.session.digest()
        author.key("f5")
        author.look()
        author.app.writer.finish()
    saves = newest_first("save")
    assert (len(saves), len(newest_first("replay"))) == (2, 2)
    assert left in [read_save(Archive(slot)).battle.session().digest() for slot in saves]


def test_a_class_that_has_gone_from_the_mod_is_a_mistake(missions):
    profiles = missions.parent / "storm" / "profiles.toml"
    profiles.parent.mkdir()
    stats = "{ ws = 3, bs = 3, s = 3, t = 3, w = 3, i = 3, a = 1, ld = 7, sv = 5 }"
    profiles.write_text(f'[classes.porter]\nname = "Porter"\nfigure = "rifleman"\nweapon = "carbine"\nstats = {stats}')
    player = play(Skirmish("errand", roster=(Recruit("Ash", "porter"),), mods=load_mods(["errand"])))
    profiles.unlink()
    player.key("f5")
    assert "porter" in player.scene.mistakes[0]


def test_f5_asks_before_it_leaves_one_of_the_games_own_missions():
    player = play(Skirmish("clinic", squad=2))
    scene = player.scene
    end_turn(player)
    player.key("f5")
    assert isinstance(player.scene, Confirm)
    player.key("return")
    assert player.scene is scene
    player.key("f5")
    player.press("Start again")
    assert player.scene is not scene and not player.scene.session.recorder.entries


def test_f5_reads_the_games_own_operation_again(tmp_path, monkeypatch):
    player = play(Skirmish("clinic", squad=1))
    file = shutil.copytree(mods.DATA, tmp_path / "data") / "operations/clinic.toml"
    with monkeypatch.context() as patch:
        patch.setattr(mods, "DATA", tmp_path / "data")
        change(file, 'name = "The Clinic"', "name = 3")
        player.key("f5")
        mistakes = player.scene.mistakes
        change(file, "name = 3", 'name = "The Ward"')
        player.key("escape", "f5")
    assert content.reread_own_missions()
    assert "operations/clinic.toml" in mistakes[0] and player.battle.mission.name == "The Ward"


def test_f5_reads_a_scenario_file_again(tmp_path):
    player = Player()
    player.app.navigator.start_scenario(scenario_file(tmp_path))
    scenario_file(tmp_path, size=[36, 20])
    player.key("f5")
    assert player.battle.board.width == 36


def test_the_overlay_says_how_each_event_stands(tmp_path):
    hello = [{"say": "Hello."}]
    events = [
        {"when": {"round": 1}, "do": [{"set": "alarm"}]},
        {"when": {"flag": "alarm"}, "delay": 2, "do": [{"set": "late"}]},
        {"when": {"entered": [20, 5]}, "do": hello},
        {"when": {"entered": "yard"}, "unless": "alarm", "do": hello},
        {"when": {"done": "go"}, "if": "late", "do": hello},
    ]
    player = Player()
    player.app.navigator.start_scenario(scenario_file(tmp_path, events=events))
    rows = {row.text: row.state for row in story_rows(player.battle)}
    assert (rows["go"], rows["alarm"]) == ("open", "")
    assert [row for row in rows.items() if row[0].startswith("[")] == [
        ("[0] round 1", "fired in round 1"),
        ("[1] flag alarm", "delayed until round 3"),
        ("[2] entered [20, 5]", "armed"),
        ("[3] entered yard", "blocked by alarm"),
        ("[4] done go", "needs late"),
    ]


def test_a_hundred_events_scroll_in_a_panel_that_covers_no_other(tmp_path):
    player = Player()
    events = [{"when": {"round": 9}, "do": [{"say": "Hello."}]}] * 100
    player.app.navigator.start_scenario(scenario_file(tmp_path, events=events))
    player.key("f4")
    player.look()
    panels, zoom = player.scene.hud.panels, player.scene.camera_control.camera.ppi
    rect = panels["author"].rect
    assert [name for name, panel in panels.items() if panel.rect.colliderect(rect)] == ["author"]
    player.move_to(rect.center)
    player.post(pygame.MOUSEWHEEL, x=0, y=-99, precise_y=-99.0)
    player.tick()
    _, first, count = panels["author"].shows
    assert first + count == len(list(story_rows(player.battle))) and player.scene.camera_control.camera.ppi == zoom
    player.key("f4")
    assert "author" not in panels


def test_a_lesson_has_no_overlay():
    player = Player()
    player.app.navigator.start_lesson(next(iter(syllabus().lessons)))
    player.key("f4")
    assert "author" not in player.scene.hud.panels


@pytest.mark.parametrize("ended", [False, True])
def test_f5_works_in_the_list_of_mistakes_and_in_the_debrief(author, missions, ended):
    if ended:
        author.scene.controller.give(Withdraw())
        author.wait(6)
        assert isinstance(author.scene, Debrief)
    change(missions, 'area = "truck"', 'area = "truk"')
    author.key("f5", "f5")
    assert author.scene.mistakes and len(author.app.scenes) == 2
    change(missions, 'area = "truk"', 'area = "truck"')
    change(missions, "Bring Sam to the truck", "Fetch Sam")
    author.key("f5")
    assert author.battle.objectives[1].label == "Fetch Sam" and author.battle.flow.outcome is None


def test_the_overlay_outlines_the_storys_own_rectangles_and_no_lamps():
    board = Board(
        ("." * 9,) * 9, ("0" * 9,) * 9, (Site("light", (1, 1), name="lamp"), Site("area", (2, 2), name="yard"))
    )
    story = Story(events=(StoryEvent(Trigger(entered=(3, 3, 2, 4)), (EventDeed(noise=9, at=(5, 5)),)),))
    assert {site.name: site.size for site in areas_to_show(board, story)} == {
        "yard": (1, 1),
        "[3, 3, 2, 4]": (2, 4),
        "[5, 5]": (1, 1),
    }


def test_f5_tells_of_a_mistake_in_the_players_map(tmp_path):
    file = write_starter(tmp_path / "mine.tmx")
    player = play(Skirmish("arrival", map=file))
    player.key("f5")
    assert "warning" not in player.app.notice_text
    change(file, "</objectgroup>", '<object id="900" type="civilian" x="100" y="100"/></objectgroup>')
    player.key("f5")
    assert "The map has 1 warning" in player.app.notice_text
