"""Giving orders with the mouse and keyboard."""

from fractions import Fraction

import pygame
import pytest
from screenplay import Player

from game.model.components import Mob, Turn
from game.ui.battle.hud.subjects import readout_of
from game.ui.battle.playback.view import BattleView
from game.ui.dialogs.pause import Pause

ANA = {"name": "Ana", "at": [4, 10]}
BO = {"name": "Bo", "at": [4, 12], "set": {"i": 1}}
ANA_FIRST = {"initiative": [6, 6, 1, 1]}


def mob(*cells, **more):
    return {"name": "m", "at": list(cells), **more}


def readout(player, cell):
    hover = player.hover(cell)
    return readout_of(player.battle, player.scene.builder.threats, hover)


def facts(shown):
    return {line.text.strip(): line.value for line in shown.lines}


def test_a_click_moves_and_undo_takes_it_back():
    player = Player().stage(survivors=[ANA])
    player.click((8, 10))
    assert player.cell_of("Ana") == (8, 10)
    player.key("z")
    assert player.cell_of("Ana") == (4, 10)
    assert player.scene.view == BattleView.of(player.battle)


def test_a_cell_in_the_outer_reach_is_a_move_and_a_run():
    player = Player().stage(survivors=[ANA])
    one, two = player.scene.builder.threats.reach
    assert ((10, 10) in one, (11, 10) in one, (13, 10) in two, (14, 10) in two) == (True, False, True, False)
    assert readout(player, (13, 10)).subtitle == 'Move and run 9"  ·  2 actions'
    player.click((13, 10))
    assert player.battle.get(player.entity("Ana"), Turn).actions == 0


def test_hovering_a_cell_says_who_will_notice_and_why():
    mobs = [mob([27, 10]), mob([35, 10], name="far")]
    player = Player().stage(survivors=[ANA], mobs=mobs)
    assert "No mob will notice" in facts(readout(player, (6, 10)))
    assert facts(readout(player, (6, 10)))["m (A)"] == "would see a shot"
    assert facts(readout(player, (9, 10)))["m (A)"] == "sees you"
    assert facts(readout(player, (12, 10)))["far (B)"] == "sees you run"


def test_a_mob_that_notices_only_on_the_way_is_named():
    rows = ["." * 30] * 21
    rows[9] = "#" * 7 + "." + "#" * 22
    player = Player().stage(board=rows, survivors=[ANA], mobs=[mob([7, 1])])
    assert [alert.cell for alert in player.hover((10, 10)).alerts] == [(7, 10)]


def test_hovering_a_cell_shows_its_cover_and_its_shots():
    rows = ["." * 30] * 21
    rows[10] = "......=" + "." * 23
    player = Player().stage(board=rows, survivors=[ANA], mobs=[mob([15, 10])])
    shown = facts(readout(player, (5, 10)))
    assert shown["Cover from E"] == "4+"
    assert shown['m (A) · 10"'] == "53% to kill"  # 1 − (7/9)³


def test_hovering_a_target_shows_exact_odds_and_each_modifier():
    player = Player().stage(survivors=[ANA], mobs=[mob([14, 10])])
    player.key("5")
    shown = readout(player, (14, 10))
    assert shown.spread[0] == Fraction(13, 18) ** 3
    assert shown.headline == ("62%", "to kill", "Carbine ×3")
    assert facts(shown).items() >= {"Hit: Aim 4": "2+", "Focused": "+1", "Feel No Pain": "5+"}.items()


def test_a_hunting_mob_shows_its_plan_and_reach():
    player = Player().stage(survivors=[ANA], mobs=[mob([20, 10])], dice={"reaction": [3], "slow": [2]})
    threat = player.scene.builder.threats.mob_threats[player.entity("m")]
    assert (threat.plan.deed, threat.reach) == ("react", 8)
    assert (11, 10) in threat.threatens
    assert (10, 10) not in threat.threatens


def test_a_disabled_action_says_why():
    player = Player().stage(survivors=[ANA])
    player.key("7")
    assert "Nothing to hide behind" in player.scene.controller.notice
    tips = [spot.tip for spot in player.scene.hud.panels["bar"].canvas.spots]
    assert {tip.title for tip in tips if tip.warning} == {"Shoot", "Charge", "Hide", "Use", "Hold", "Suppress"}


def test_right_click_and_escape_cancel_before_escape_pauses():
    player = Player().stage(survivors=[ANA], mobs=[mob([14, 10])])
    player.key("2")
    player.click_at((600, 300), pygame.BUTTON_RIGHT)
    assert player.scene.builder.mode == "move"
    player.key("2", "escape")
    assert player.scene.builder.mode == "move"
    player.key("escape")
    assert isinstance(player.scene, Pause)


def test_space_neither_closes_a_menu_nor_reaches_the_battle_behind_it():
    player = Player().stage(survivors=[ANA, BO], dice=ANA_FIRST)
    player.key("f1", "space")
    assert not player.in_battle
    player.key("return")
    assert player.active == "Ana"


def test_a_spent_activation_ends_after_a_pause_in_which_undo_works():
    player = Player().stage(survivors=[ANA, BO], dice=ANA_FIRST)
    player.click((13, 10))
    player.wait(0.6)
    player.key("z")
    player.wait(2)
    assert (player.active, player.cell_of("Ana")) == ("Ana", (10, 10))
    player.key("6")
    player.wait(1.3)
    assert player.active == "Bo"


def test_a_late_space_does_not_end_the_next_activation():
    player = Player().stage(survivors=[ANA, BO], dice=ANA_FIRST)
    player.key("5", "6")
    while player.active == "Ana":
        player.tick()
    player.key("space")
    assert player.active == "Bo"


def test_the_keyboard_alone_moves_and_shoots():
    player = Player().stage(survivors=[ANA], mobs=[mob([14, 10])], dice={"hit": [6], "wound": [6], "pain": [1]})
    player.key("right", "right", "up", "return")
    assert player.cell_of("Ana") == (6, 9)
    player.key("2", "return")
    assert player.battle.mobs() == []


def test_the_next_order_is_accepted_while_the_last_one_plays():
    player = Player(speed="1x").stage(survivors=[ANA])
    player.click((10, 10))
    assert not player.scene.playback.idle
    player.key("5")
    assert player.battle.get(player.entity("Ana"), Turn).actions == 0


def test_a_click_in_the_undead_turn_skips_and_gives_no_order():
    player = Player(speed="1x").stage(survivors=[ANA], mobs=[mob([20, 10])], dice={"reaction": [3], "slow": [2]})
    player.key("space")
    assert not player.scene.playback.caught_up
    player.click((6, 10))
    assert player.scene.playback.idle
    assert player.cell_of("Ana") == (4, 10)


def test_the_squad_marches_and_halts_before_being_noticed():
    player = Player().stage(size=[60, 21], survivors=[ANA, BO], mobs=[mob([50, 10])])
    far = player.pixel_of((45, 10))
    player.key("m")
    player.click_at(far)
    while player.scene.controller.march:
        player.tick()
    assert "would notice" in player.scene.controller.notice
    assert min(player.cell_of("Ana")[0], player.cell_of("Bo")[0]) > 20
    assert player.battle.get(player.entity("m"), Mob).state == "wandering"


@pytest.mark.parametrize(("hunting", "limit"), [(True, 5), (False, 1)])
def test_the_undead_part_of_a_round_is_short(hunting, limit):
    """Count in the game's own seconds, which do not depend on the machine."""
    ana = {"name": "Ana", "at": [20, 10] if hunting else [0, 0], "set": {"w": 10, "t": 10}}
    spots = [(x, y) for x in ((9, 30) if hunting else (40, 55)) for y in (1, 5, 9, 13, 17)]
    mobs = [{"kind": "turned", "at": [[x, y], [x, y + 1], [x + 1, y]]} for x, y in spots]
    player = Player(speed="1x").stage(size=[60, 21], survivors=[ana], mobs=mobs, dice={"scatter": [1], "reaction": [3]})
    assert {player.battle.get(n, Mob).state == "hunting" for n in player.battle.mobs()} == {hunting}
    player.key("space")
    seconds = 0
    while not player.scene.playback.idle:
        player.tick(0.02)
        seconds += 0.02
    assert 0.3 < seconds <= limit


def test_clicking_a_boss_picks_it_off():
    player = Player().stage(survivors=[ANA], mobs=[mob([16, 8], [14, 11], boss="witch_doctor")])
    assert facts(readout(player, (14, 11)))["Wounds the boss"] == "7%"  # 2/9 × 17/81 + 14/81 × 1/9
    assert facts(readout(player, (16, 8)))["Picked off: wounds the boss"] == "13%"  # 1 − 8/9 × 79/81
    assert player.scene.builder.hover.orders[0].pick


def test_waiting_runs_rounds_on_overwatch_until_a_mob_hunts():
    player = Player().stage(size=[72, 48], mission="holdout", mobs=[mob([0, 0])])
    player.key("t")
    while player.scene.controller.march:
        player.tick()
    assert "Waiting halted" in player.scene.controller.notice
    assert player.battle.flow.round > 3


def test_the_objectives_show_the_next_mob_and_nightfall():
    player = Player().stage(size=[72, 48], mission="search_and_destroy", mobs=[mob([0, 0])], dice={"due": [2]})
    rows = {row.text: row.value for row in player.scene.hud.panels["objective"].shows}
    assert rows == {"Destroy every mob": "1 left", "Next mob (2 to come)": "in 3 rounds", "Nightfall": "in 12 rounds"}


def test_after_a_hold_the_tray_shows_the_kept_dice():
    player = Player().stage(survivors=[ANA, BO], dice=ANA_FIRST | {"run": [5, 2]})
    player.key("9", "return")
    player.wait(0.4)
    player.key("space")
    assert (player.active, player.scene.animator.dice.shown.verdict) == ("Ana", 'run 5"')


def test_a_tank_with_nobody_near_shows_no_wounds():
    shown = readout(Player().stage(survivors=[ANA], tanks=[[12, 10]]), (12, 10))
    assert (shown.headline[:2], shown.spread) == (("96%", "to explode"), None)


def test_the_odds_against_a_mob_are_not_titled_with_the_name_of_its_boss():
    player = Player().stage(survivors=[ANA], mobs=[mob([16, 8], [14, 11], boss="witch_doctor")])
    assert (readout(player, (16, 8)).title, facts(readout(player, (14, 11)))["May rise in the mist"]) == ("m (A)", "5+")
