"""Whatever is drawn on a battle's panels, or beside a figure, has a tooltip that leads to the codex."""

import pygame
import pytest
from screenplay import Player

from game.codex.codex import load_codex
from game.content.parsing import shape
from game.launch.skirmish import Skirmish, launch_scenario
from game.model.seats import Seat, Seating
from game.rulesets import RULESETS
from game.session.scenario import Scenario
from game.ui.battle.draw.figures import FigureLayer
from game.ui.battle.draw.overlays import Overlays
from game.ui.core import memory
from game.ui.modes.master.buy_task import BuyTask
from game.ui.modes.master.masters_turn import MastersTurn
from game.ui.modes.master.steer_task import SteerTask
from game.ui.modes.master.tasks import DeployTask
from game.ui.modes.replay.scene import watch
from game.ui.render.terrain import TerrainRenderer
from game.ui.screens.results.scoreboard import Scoreboard
from game.ui.shell.battle_flow import BattleFlow
from game.ui.widgets.canvas import Canvas

# These panels are explanations themselves, so they need no tooltip.
PROSE = "readout", "tip", "banner", "advice", "coach"
PAIR = [{"name": "Ash", "at": [2, 8]}, {"name": "Bo", "at": [2, 12]}]
HORDE = [{"kind": "zombie", "at": [[x, y] for x in (17, 18) for y in range(7, 13)]}]
HUNTED = [{"name": "Z", "kind": "zombie", "at": [[18, 10]]}]
DICE = {"scatter": [6], "run": [3], "initiative": [3], "reaction": [2], "slow": [4], "due": [6]}
VERSUS = Seating((Seat("Ann", bot=True),), Seat("Max"))


@pytest.fixture(autouse=True)
def noting_what_is_drawn(monkeypatch):
    stamp = Canvas.stamp

    def noted(canvas, image, x, y, anchor="center"):
        stamp(canvas, image, x, y, anchor)
        if image.get_bounding_rect():
            vars(canvas).setdefault("drawn", []).append(image.get_rect(**{anchor: canvas.point(x, y)}))

    monkeypatch.setattr(Canvas, "stamp", noted)
    for work in (TerrainRenderer, "prepare"), (FigureLayer, "warm"), (Overlays, "warm"), (memory, "release"):
        monkeypatch.setattr(*work, lambda *_: None)


def start_battle(seating=None, bot=None, **scenario):
    player = Player()
    shaped = shape({"size": [60, 21], "survivors": PAIR, "mobs": HUNTED, "dice": DICE} | scenario, Scenario, "test")
    BattleFlow(player.app, lambda: launch_scenario(shaped, "test.json", 1, seating), bot).begin()
    player.wait(0.4)
    return player


def missing_tooltips(player):
    """Return the panel and pixel of each word, icon or button whose tooltip does not lead to the codex."""
    hud, pages = player.scene.hud, load_codex(player.battle.terms.rules).topics
    hud.lay_out()
    found = []
    for name, panel in hud.panels.items():
        canvas = panel.canvas
        for rect in [] if name in PROSE else canvas.drawn + [spot.rect for spot in canvas.spots]:
            pixel = rect.move(panel.rect.topleft).move(-canvas.margin, -canvas.margin).center
            tip = (spot := hud.spot_at(pixel)) and spot.tip
            if not (tip and tip.topics and pages.keys() >= set(tip.topics)):
                found.append((name, pixel))
    return found


def looked_up(player, pixel):
    player.move_to(pixel)
    tip = player.scene.hud.panels["tip"].shows[0]
    player.click_at(pixel, pygame.BUTTON_MIDDLE)
    topic = player.scene.reader.page.topic
    player.key("escape")
    return tip.title, topic


@pytest.mark.parametrize("rules", RULESETS)
def test_everything_in_a_crowded_night_battle_has_a_tooltip(rules):
    mobs = [{"at": [[x, y]]} for x in (40, 45, 50, 55) for y in (2, 6, 10, 14, 18)]
    assert not missing_tooltips(start_battle(rules=rules, mobs=mobs, night=True))


def test_everything_in_a_two_player_mission_and_the_demo_has_a_tooltip():
    assert not missing_tooltips(start_battle(Seating((Seat("Ann"), Seat("Ben"))), mission="holdout"))
    assert not missing_tooltips(start_battle(bot="veteran"))


@pytest.mark.parametrize("name", ["reactions", "after_you"])
def test_everything_in_a_lesson_or_a_puzzle_has_a_tooltip(name):
    player = Player()
    player.app.navigator.start_lesson(name)
    assert not missing_tooltips(player)


def test_everything_in_the_preparation_phase_has_a_tooltip():
    player = Player()
    BattleFlow(player.app, Skirmish("holdout", squad=1)).begin()
    player.wait(0.4)
    assert player.scene.builder.preparing and not missing_tooltips(player)


@pytest.mark.parametrize("director", [False, True])
def test_everything_in_the_masters_first_task_has_a_tooltip(director):
    player = Player()
    BattleFlow(player.app, Skirmish("holdout", squad=1, director=director, seating=VERSUS)).begin()
    player.wait(0.4)
    player.key("1")
    assert isinstance(player.scene.builder.task, BuyTask if director else DeployTask) and not missing_tooltips(player)


def test_everything_in_each_later_task_of_the_master_has_a_tooltip():
    player, seen = start_battle(VERSUS, mission="search_and_destroy", director=True, mobs=HORDE), set()
    player.battle.update_flow(budget=10.0)
    for _ in range(8):
        if task := player.scene.builder.task:
            assert not missing_tooltips(player), task
            seen.add(type(task))
            player.key("space")
        player.wait(0.4)
    assert seen == {MastersTurn, SteerTask}


def test_everything_on_the_scoreboard_has_a_tooltip():
    player = start_battle(VERSUS)
    player.app.push(Scoreboard(player.app, player.battle, VERSUS, print))
    player.look()
    player.click_at(player.app.screen.get_rect().center, pygame.BUTTON_MIDDLE)
    assert player.scene.reader.page.topic == "masters_seat"


def test_everything_in_a_replay_has_a_tooltip():
    player = start_battle()
    player.key("space")
    watch(player.app, player.scene.session.recorder.record, {})
    assert not missing_tooltips(player)
    assert looked_up(player, player.scene.hud.panels["bar"].rect.center) == ("Timeline", "replays")


def test_the_badges_beside_a_figure_and_the_tags_on_a_place_have_tooltips():
    player = start_battle(
        survivors=[{"name": "Ash", "at": [20, 10]}, {"name": "Bo", "at": [24, 10]}], mobs=[], night=True
    )
    player.key("4")
    player.wait(2)
    player.look()
    explained = [looked_up(player, rect.center) for rect, _ in player.scene.hud.context.board_tips]
    assert explained == [("Sight", "night"), ("Overwatch", "trait.watching")]
