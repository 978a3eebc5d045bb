"""The fills, the march's preview, and what the previews of attacks own up to."""

from fractions import Fraction

import pygame
import pytest
from screenplay import Player

from game.model.components import Mob
from game.model.orders import Move
from game.ui.battle.hud.subjects import readout_of
from game.ui.core.theme import GREEN, RED
from game.ui.widgets.number_formats import percent


def stage(mobs, at=(5, 10), survivor=None, **more):
    return Player().stage(survivors=[{"name": "a", "at": at, **(survivor or {})}], mobs=mobs, **more)


def readout(player, cell):
    player.hover(cell)
    while player.scene.foreseeing:
        player.tick(0)
    return readout_of(player.battle, player.scene.builder.threats, player.scene.builder.hover)


def lines(player, cell):
    return {line.text: line for line in readout(player, cell).lines}


def finish_march(player):
    while player.scene.controller.march:
        player.tick()


def picture(player, cell):
    camera = player.scene.camera_control.camera
    return player.look().subsurface(*camera.to_screen(cell), camera.ppi, camera.ppi).copy()


def test_red_ground_is_painted_and_is_not_shown_after_the_battle_has_changed():
    player = stage([{"name": "Z", "at": [[17, 10]]}], dice={"reaction": [3], "slow": [3]})
    assert (8, 10) in player.scene.builder.ground.risks.attacked
    (red, green, *_), (plain_red, plain_green, *_) = (
        pygame.transform.average_color(picture(player, cell)) for cell in ((8, 10), (3, 10))
    )
    assert red - green > plain_red - plain_green + 20
    player.scene.controller.give(Move((4, 10)))
    player.scene.builder.refresh()
    assert player.scene.builder.ground.risks is None


def test_a_target_out_of_sight_marks_the_wall_in_the_way():
    player = stage([{"name": "Z", "at": [[12, 0]]}], at=(0, 0), board=["...#...#......"])
    assert "Not in sight." in lines(player, (12, 0)) and player.scene.builder.hover.blocker == (3, 0)
    player.look()


def test_a_march_halts_where_and_why_its_preview_said_and_can_be_pressed_on():
    player = stage([{"name": "Z", "at": [[38, 10]]}], at=(2, 10), dice={"reaction": [1]})
    controller = player.scene.controller
    player.key("m")
    assert "By then: Z (A) would notice a." in lines(player, (26, 10))
    halt = player.scene.builder.hover.halt
    player.look()
    player.click((26, 10))
    finish_march(player)
    assert controller.notice == "March halted: Z (A) would notice a." and player.cell_of("a") == halt.cell
    player.key(",")
    finish_march(player)
    assert player.battle.get(player.entity("Z"), Mob).state == "hunting" and controller.notice == "The squad is there."


def test_a_march_that_finds_the_way_shut_cannot_be_pressed_on():
    player = stage([], at=(0, 0), board=["........g........."])
    player.key("m")
    assert "The way is shut." in lines(player, (16, 0))
    player.click((16, 0))
    finish_march(player)
    assert "shut" in player.scene.controller.notice and player.scene.controller.onward is None


def test_a_shot_from_beyond_notice_names_the_mob_that_will_search_for_the_shooter():
    gun = {"weapon": {"range": 48, "shots": 1, "s": 3}}
    player = stage([{"name": "Z", "at": [[39, 10]]}], at=(0, 10), survivor=gun, dice={"hit": [1]})
    shown = lines(player, (39, 10))
    assert shown["Z (A)"].value == "will search here" and "No mob will notice" not in shown
    player.click((39, 10))
    assert player.battle.get(player.entity("Z"), Mob).state == "searching"


def test_a_fight_names_another_mob_that_its_spare_blows_may_wound():
    mobs = [{"name": "Y", "at": [[6, 10]], "set": {"w": 1}}, {"name": "Z", "at": [[4, 10]]}]
    assert "Also wounds Z (B)" in lines(stage(mobs, survivor={"set": {"a": 3}}), (6, 10))


@pytest.mark.parametrize("mob", [{"kind": "turned"}, {"kind": "zombie", "boss": "witch_doctor"}])
def test_the_chance_to_kill_leaves_out_a_figure_that_gets_up_again(mob):
    gun = {"weapon": {"range": 24, "shots": 1, "s": 5}}
    player = stage([{"name": "Z", "at": [[15, 10], [14, 10]], "set": {"w": 1}, **mob}], survivor=gun)
    shown, odds = readout(player, (14, 10)), player.scene.builder.hover.preview.odds
    assert 0 < odds.lasting_kill_chance == odds.kill_chance * Fraction(2, 3)
    assert shown.headline[0] == percent(odds.lasting_kill_chance)
    assert lines(player, (14, 10))["Goes down, but may get up"].value == percent(odds.kill_chance)


def test_a_lure_is_green_if_it_draws_a_mob_and_red_if_not():
    rows = ["." * 20, "#" * 20, *["." * 20] * 6]
    player = stage([{"name": "Z", "at": [[12, 4]]}], (0, 0), {"skills": ["zombait"]}, board=rows, dice={"throw": [6]})
    player.key("g")
    assert lines(player, (11, 0))["Will be drawn there"].colour == GREEN
    assert lines(player, (2, 0))["It will draw no mob"].colour == RED


def test_an_attack_does_not_credit_a_skill_that_only_slows_it():
    player = stage([{"name": "Z", "at": [[6, 10]]}], survivor={"skills": ["tough_as_nails"]})
    assert readout(player, (6, 10)).headline and "Tough As Nails" not in lines(player, (6, 10))
