"""What the screen shows first, and what it must not hide."""

import pygame
import pytest
from screenplay import Player

from game.launch.skirmish import Skirmish
from game.model.events import MobStirred, RoundBegan
from game.session.narration import Words
from game.ui.battle.hud import tray
from game.ui.battle.hud.bar import Chip, chips_panel
from game.ui.screens.campaign.rewards import RewardsScreen
from game.ui.screens.title import TitleScreen
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.campaign_flow import new_campaign


def test_a_notice_hides_no_button_of_the_pause_menu():
    player = Player().stage(survivors=[{"at": [2, 2]}])
    player.key("escape")
    before = player.look().copy()
    player.app.tell("Night falls.")
    changed = pygame.mask.from_threshold(player.look(), "black", (1, 1, 1, 255), before)
    changed.invert()
    assert changed.count()
    assert max(rect.bottom for rect in changed.get_bounding_rects()) <= player.scene.corner()[1]


def test_tab_looks_at_the_nearest_mob_first():
    mobs = [{"name": name, "at": [[x, 2]]} for name, x in (("Far", 38), ("Near", 22), ("Middle", 30))]
    player, seen = Player().stage(survivors=[{"at": [1, 2]}], mobs=mobs), []
    for _ in range(4):
        player.key("tab")
        seen.append(player.battle.handle(player.scene.builder.hover.subject))
    assert seen == ["Near", "Middle", "Far", "Near"]


def test_the_log_never_begins_in_the_middle_of_a_line():
    Player()
    log = [[Words("First " + "word " * 16)], *[[Words("Short.")]] * (tray.ROWS - 1)]
    assert [row[0][0].strip() for row in tray.log_rows(log, 0, 400, 1)] == ["Short."] * (tray.ROWS - 1)
    assert tray.log_rows(log, 1, 400, 1)[0][0][0].startswith("First")


def test_escape_at_a_campaigns_debrief_goes_on_with_the_campaign():
    player = Player()
    player.app.show(TitleScreen(player.app))
    new_campaign(player.app)
    player.press("The Tabletop Campaign")
    player.press("Begin")
    player.press("Move out")
    player.wait(3)
    player.key("escape")
    player.press("Withdraw")
    player.press("Withdraw")
    player.wait(4)
    player.key("escape")
    assert isinstance(player.scene, RewardsScreen)


@pytest.mark.parametrize(("rules", "sort"), [("storm", "Skirmish"), ("tiny", "Skirmish (Tiny)")])
def test_a_save_names_a_ruleset_other_than_the_usual(rules, sort):
    player = Player()
    BattleFlow(player.app, Skirmish(rules=rules)).begin()
    assert player.app.autosaver.caption.startswith(f"{sort}: Arrival")


def test_the_log_keeps_a_mobs_first_and_latest_change_of_each_round():
    player = Player().stage(survivors=[{"name": "Ash", "at": [1, 2]}], mobs=[{"name": "Z", "at": [[38, 2]]}])
    playback, mob = player.scene.playback, player.entity("Z")
    pair = [MobStirred(mob, "hunting", None, player.entity("Ash"), "sight"), MobStirred(mob, "searching", (1, 2))]
    playback.forget()
    playback.push([*pair * 3, RoundBegan(2, False), *pair * 2])
    playback.skip()
    told = ["Z (A) sees Ash: hunting.", "Z (A) is searching."]
    assert ["".join(words.text for words in line) for line in playback.log] == [*told, "Round 2, day.", *told]


def test_buttons_with_long_labels_run_into_a_second_row():
    Player()
    canvas = chips_panel(tuple(Chip(name, "K", name * 40) for name in "abcd"), 740, 1, print)
    assert len(canvas.spots) == 4 and canvas.width <= 740
    assert all(canvas.surface.get_rect().contains(spot.rect) for spot in canvas.spots)
