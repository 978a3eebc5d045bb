"""The preparation phase, played with the mouse and with the keyboard."""

from pathlib import Path

import pygame
from screenplay import Player
from veterans import with_base

from game.campaign.missions import start_mission
from game.content.parsing import shape
from game.launch.skirmish import launch_scenario
from game.model.seats import Seat, Seating
from game.session.scenario import Scenario
from game.systems.preparation.pieces import placed
from game.ui.battle.playback.view import BattleView
from game.ui.modes.replay.scene import watch
from game.ui.screens.title import TitleScreen
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.campaign_flow import show_campaign

FREE = 22, 11


def preparing(seating=None, **scenario):
    player = Player()
    shaped = shape({"mission": "holdout", "size": [56, 30]} | scenario, Scenario, "test")
    BattleFlow(player.app, lambda: launch_scenario(shaped, Path("test"), 1, seating, on_screen=True)).begin()
    player.wait(0.4)
    return player


def first(player, piece):
    return next(iter(placed(player.battle, piece)))


def terrain_at(player, cell):
    """Return the pixels of the terrain in a cell, without any mark over it."""
    player.look()
    camera, surface = player.scene.camera_control.camera, pygame.Surface(player.app.screen.size, depth=32)
    player.scene._terrain.draw(surface, camera)
    return pygame.image.tobytes(surface.subsurface(camera.to_screen(cell), (camera.ppi, camera.ppi)), "RGB")


def test_two_clicks_move_a_barricade_and_its_picture_and_undo_brings_it_back():
    player = preparing()
    origin, bare = first(player, "barricade"), terrain_at(player, FREE)
    player.click(origin)
    player.hover(FREE)
    player.look()
    player.click(FREE)
    assert FREE in placed(player.battle, "barricade") and terrain_at(player, FREE) != bare
    assert player.scene.view == BattleView.of(player.battle)
    player.key("z")
    assert origin in player.scene.view.barricades and terrain_at(player, FREE) == bare


def test_a_refusal_is_shown_before_the_click_and_the_piece_stays_in_hand():
    player = preparing()
    player.click(first(player, "trap"))
    player.hover((10, 15))
    player.look()
    assert "outside" in player.scene.builder.objection and "readout" in player.scene.hud.panels
    player.click((10, 15))
    assert "outside" in player.scene.controller.notice and player.scene.builder.held
    player.key("escape")
    assert player.in_battle and not player.scene.builder.held


def test_the_keyboard_alone_moves_a_survivor_puts_a_trap_away_and_begins():
    player = preparing()
    x, y = player.cell_of("Varga")
    player.key("tab", "return", "left", "return", "3", "4")
    player.look()
    assert player.cell_of("Varga") == (x - 1, y) and player.scene.hud.panels["card"].shows[-1] == ("trap", 1, 2)
    player.key("space")
    player.wait(0.4)
    assert player.scene.controller.listening and player.scene.view == BattleView.of(player.battle)


def test_a_bots_survivor_stays_put_and_a_squad_of_bots_begins_by_itself():
    player = preparing(Seating((Seat("Bot", ("Varga",), bot=True), Seat("Ann"))))
    player.click(player.cell_of("Varga"))
    assert "A bot plays" in player.scene.controller.notice and not player.scene.builder.held
    player.key("p")
    player.wait(0.2)
    assert player.battle.flow.active


def test_the_squad_prepares_once_the_master_has_deployed():
    player = preparing(Seating((Seat("Ann"),), Seat("Max")))
    assert player.scene.builder.task and not player.scene.builder.preparing
    player.key("space")
    player.wait(0.6)
    player.look()
    assert player.scene.hud.panels["turn"].shows[0] == "Ann" and len(player.scene.view.barricades) == 6
    player.key("2", "4", "space")
    assert player.battle.flow.active and len(placed(player.battle, "barricade")) == 5


def test_a_save_and_a_replay_made_in_mid_phase_show_the_same_barricades():
    player = preparing()
    player.click(first(player, "barricade"))
    player.click(FREE)
    barricades = player.scene.view.barricades
    player.post(pygame.QUIT)
    player.tick()
    player.app.writer.finish()
    again = Player()
    again.app.show(TitleScreen(again.app))
    again.look()
    again.press("Continue")
    again.wait(0.2)
    assert again.scene.builder.preparing and again.scene.view.barricades == barricades
    built = terrain_at(again, FREE)
    again.key("2", "escape")
    again.click(FREE)
    again.key("4")
    assert terrain_at(again, FREE) != built
    watch(again.app, again.scene.session.recorder.record, {})
    for position, shown in enumerate((False, True, False)):
        again.scene.seek(position)
        again.look()
        assert (FREE in again.scene.view.barricades) == shown


def test_a_campaigns_holdout_opens_with_the_phase():
    player = Player()
    show_campaign(player.app, start_mission(with_base(), "holdout"))
    player.wait(0.4)
    assert player.scene.builder.preparing
    player.key("space")
    assert player.battle.flow.active
