"""The replay screen shows what was played, from the stored events alone."""

import pygame
from screenplay import Player

from game.ai import make_bot
from game.engine.battle import Battle
from game.storage.slots import newest_first
from game.tiled.staging import Skirmish, stage_skirmish
from game.ui.battle.view import View
from game.ui.menus.debrief import Debrief
from game.ui.menus.load import Replays
from game.ui.menus.title import Title
from game.ui.replay.scene import watch

SQUAD = [{"name": "a", "at": [3, 5], "set": {"w": 2}}]
MOBS = [{"at": [[x, y] for y in range(2, 12)]} for x in (13, 16)]


def test_a_battle_is_recorded_and_can_be_stepped_scrubbed_and_played(monkeypatch):
    player, bot = Player().stage(size=[20, 14], survivors=SQUAD, mobs=MOBS), make_bot("veteran", 0)
    played, seen = player.scene, []
    while True:
        seen.append((played.session.digest(), list(played.playback.log)))
        if played.session.battle.flow.outcome:
            break
        played.pilot.give(bot.decide(played.session.battle).order)
        played.playback.skip()
    player.wait(0.3)
    assert isinstance(player.scene, Debrief)
    player.look()
    player.press("Main menu")
    player.press("Replays")
    assert len(newest_first("replay")) == 1
    monkeypatch.delattr(Battle, "step")
    player.app.settings.speed = "1x"
    player.key("return")
    scene = player.scene

    def shows(position):
        scene.playback.skip()
        assert scene.view == View.of(scene.session.battle)
        return (scene.session.digest(), list(scene.playback.log)) == seen[position]

    player.key("space", "right", "right", "right")
    player.wait(1)
    assert shows(3)
    player.key("left")
    assert shows(2)
    player.key("end")
    assert shows(-1) and scene.reel.losses
    player.key("home", "down")
    assert player.battle.flow.round == 2
    timeline = scene.hud.panels["bar"].rect
    player.post(pygame.MOUSEBUTTONDOWN, pos=timeline.midleft, button=pygame.BUTTON_LEFT)
    player.move_to(timeline.center)
    player.look()
    player.post(pygame.MOUSEBUTTONUP, pos=timeline.center, button=pygame.BUTTON_LEFT)
    player.tick()
    assert abs(scene.reel.position - scene.reel.length / 2) < 1 and shows(scene.reel.position)
    player.key("f", "f", "f", "space")
    player.wait(5)
    assert shows(-1) and not scene.reel.playing
    player.key("escape")
    assert isinstance(player.scene, Replays)


def test_a_replay_goes_from_board_to_board():
    choices = (Skirmish("seize_the_fort", difficulty="easy", seed=seed) for seed in range(1, 30))
    session = next(staged for staged in map(stage_skirmish, choices) if len(staged.stages) > 1).session
    recorder, bot, player = session.start_recording(), make_bot("veteran", 0), Player()
    while session.battle.flow.board == 1:
        session.give(bot.decide(session.battle).order, undoable=False)
    watch(player.app, recorder.record, {})
    player.scene.seek(len(recorder.entries) - 2)
    player.wait(0.3)
    assert player.scene.view == View.of(session.battle)
    player.key("escape")
    assert isinstance(player.scene, Title)
