"""How the camera moves."""

from itertools import pairwise

import pytest
from screenplay import Player

from game.ui.render.camera import ZOOMS, Camera, middle


@pytest.mark.parametrize("ppi", ZOOMS)
def test_a_view_that_moves_in_strides_still_points_at_what_it_shows(ppi):
    for hundredths in range(50):
        camera = Camera((1366, 768), ppi, (20 + hundredths / 100, 9), stride=4)
        assert camera.origin[0] % 4 == 0
        assert abs(camera.to_screen(camera.centre)[0] - 683) <= 2
        assert camera.cell_at(camera.to_screen(middle((23, 7)))) == (23, 7)


def test_a_glide_moves_in_every_frame_until_it_arrives():
    camera_control = (
        Player().stage(board=["." * 90] * 60, survivors=[{"name": "Ana", "at": [40, 30]}]).scene.camera_control
    )
    camera_control.jump((40, 30))
    camera_control.glide((52, 30))
    lefts = []
    for _ in range(60):
        lefts.append(camera_control.camera.origin[0])
        camera_control.update(1 / 60)
    assert camera_control.camera.centre == (52, 30)
    assert all(now < before for before, now in pairwise(lefts[: lefts.index(lefts[-1]) + 1]))


def settled(**scenario):
    player = Player().stage(**{"size": [90, 60]} | scenario)
    while player.scene.builder.threats.danger.pending:
        player.tick()
    player.wait(0.2)
    return player


def is_clear(player, cell):
    pixel = player.scene.camera_control.camera.to_screen(middle(cell))
    return player.app.screen.get_rect().collidepoint(pixel) and not player.scene.hud.covers(pixel)


def test_the_camera_stays_still_while_the_survivors_are_in_the_clear():
    player = settled(survivors=[{"at": [45, 30]}, {"at": [48, 31]}])
    camera = player.scene.camera_control.camera
    before = camera.centre
    player.click((46, 29))
    player.key("space")
    player.wait(1)
    assert camera.centre == before


def test_the_camera_uncovers_a_mob_that_can_attack_the_active_survivor():
    mobs = [{"kind": "infected", "at": [[45, 39]]}]
    player = settled(survivors=[{"at": [45, 30]}], mobs=mobs, dice={"initiative": [6, 1], "reaction": [3]})
    assert player.scene.builder.threats.danger.standing.risk(player.battle.flow.active).mobs
    assert is_clear(player, (45, 39)) and is_clear(player, (45, 30))


def test_the_camera_stays_where_the_player_has_put_it():
    player = settled(survivors=[{"at": [45, 30]}])
    player.click((46, 30))
    player.scene.camera_control.pan(900, 0)
    player.wait(1)
    assert not is_clear(player, (46, 30))


def test_a_survivor_in_the_corner_of_a_small_board_is_not_left_under_a_panel():
    assert is_clear(settled(size=[30, 18], survivors=[{"at": [1, 17]}]), (1, 17))


def test_a_battle_opens_with_the_whole_squad_clear_of_the_panels():
    squad = [{"name": "Ana", "at": [30, 30], "set": {"i": 10}}, {"name": "Bo", "at": [19, 20], "set": {"i": 1}}]
    player = settled(survivors=squad, mobs=[{"name": "m", "at": [[88, 2]]}])
    player.wait(1)
    window, camera = player.scene.hud.window, player.scene.camera_control.camera
    assert all(window.collidepoint(camera.to_screen(middle(player.cell_of(name)))) for name in ("Ana", "Bo"))


@pytest.mark.parametrize("cell", [(20, 29), (20, 0)])
def test_looking_at_the_edge_of_a_board_that_fits_the_screen_brings_it_clear_of_the_panels(cell):
    scene = settled(size=[40, 30], survivors=[{"at": [20, 15]}]).scene
    control = scene.camera_control
    control.camera.ppi = max(ppi for ppi in ZOOMS if ppi <= 20)
    control.jump(middle(cell))
    assert scene.hud.window.collidepoint(control.camera.to_screen(middle(cell)))


def test_a_squad_that_starts_in_the_east_is_not_under_the_readout():
    player = Player().stage(board=["." * 90] * 60, survivors=[{"name": "Ana", "at": [88, 30]}])
    assert player.scene.hud.window.collidepoint(player.scene.camera_control.camera.to_screen(middle((88, 30))))
