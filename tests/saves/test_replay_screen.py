"""The replay screen shows what was played, from the stored events alone."""

import pygame
from screenplay import Player

from game.ai import make_bot
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.orders import End
from game.storage.slots import newest_first
from game.ui.battle.playback.view import BattleView
from game.ui.modes.replay.position import ReplayPosition
from game.ui.modes.replay.scene import watch
from game.ui.screens.results.debrief import Debrief
from game.ui.screens.results.interlude import Interlude
from game.ui.screens.saves.screens import ReplaysScreen
from game.ui.screens.title import TitleScreen
from game.ui.shell.battle_flow import BattleFlow

SQUAD = [{"name": "a", "at": [3, 5], "set": {"w": 2}}]
MOBS = [{"at": [[x, y] for y in range(2, 12)]} for x in (13, 16)]


def test_a_battle_is_recorded_and_can_be_stepped_scrubbed_and_played(monkeypatch):
    player, bot = Player().stage(size=[20, 14], survivors=SQUAD, mobs=MOBS), make_bot("veteran", 0)
    played, seen = player.scene, []
    while True:
        seen.append((played.session.digest(), list(played.playback.log)))
        if played.session.battle.flow.outcome:
            break
        played.controller.give(bot.decide(played.session.battle).order)
        played.playback.skip()
    player.wait(0.3)
    player.press("Accept the loss")
    assert isinstance(player.scene, Debrief)
    player.look()
    player.press("Main menu")
    player.press("Replays")
    assert len(newest_first("replay")) == 1
    # The odds that are drawn over a replay run the rules on a copy, but the replay itself gives no order.
    monkeypatch.delattr(type(played.session), "give")
    player.app.settings.speed = "1x"
    player.key("return")
    scene = player.scene

    def shows(position):
        scene.playback.skip()
        assert scene.view == BattleView.of(scene.session.battle)
        return (scene.session.digest(), list(scene.playback.log)) == seen[position]

    player.key("space", "right", "right", "right")
    player.wait(1)
    assert shows(3)
    player.key("left")
    assert shows(2)
    player.key("end")
    assert shows(-1) and scene.replay.losses
    player.key("home", "down")
    assert player.battle.flow.round == 2
    timeline = scene.hud.panels["bar"].rect
    player.post(pygame.MOUSEBUTTONDOWN, pos=timeline.midleft, button=pygame.BUTTON_LEFT)
    player.move_to(timeline.center)
    player.look()
    player.post(pygame.MOUSEBUTTONUP, pos=timeline.center, button=pygame.BUTTON_LEFT)
    player.tick()
    assert abs(scene.replay.position - scene.replay.length / 2) < 1 and shows(scene.replay.position)
    player.key("f", "f", "f", "space")
    player.wait(5)
    assert shows(-1) and not scene.replay.playing
    player.key("escape")
    assert isinstance(player.scene, ReplaysScreen)


def test_a_save_between_boards_goes_on_to_the_next_and_so_does_its_replay(at_the_goal):
    player = Player()
    BattleFlow(player.app, at_the_goal).begin().controller.give(End())
    player.wait(0.2)
    assert isinstance(player.scene, Interlude)
    player.app.quit()
    player.app.show(TitleScreen(player.app))
    player.press("Continue")
    player.wait(0.2)
    player.press("Press on")
    battle, autosaver = player.battle, player.app.autosaver
    assert battle.flow.board == 2
    watch(player.app, autosaver.recorder.record, autosaver.files)
    assert player.battle.flow.board == 1
    player.wait(0.1)
    assert player.scene.replay.position == 0  # Even at instant speed, each order stays on screen for a moment.
    player.wait(1.2)
    assert player.battle is not battle and player.scene.view == BattleView.of(battle)


def test_the_next_round_of_a_replay_begins_after_the_masters_turn():
    session = launch_skirmish(Skirmish(squad=1)).session
    recorder = session.start_recording()
    session.give(End())
    replay = ReplayPosition(recorder.record, {})
    flow = replay.states[replay.round_after].flow
    assert replay.length > 1 and flow.round == 2 and flow.active
