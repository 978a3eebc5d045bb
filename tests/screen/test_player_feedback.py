"""The player can tell where the danger is, what is at stake, and why a click did nothing."""

import pygame
import pytest
from screenplay import Player
from tabletop import table

from game.model.components import Health
from game.model.orders import Withdraw
from game.session.lessons import syllabus
from game.storage.progress import remember
from game.storage.replays import progress_of
from game.systems.carrying import shoulder
from game.ui.battle.draw import tags
from game.ui.battle.hud import objective, prompts, readout
from game.ui.battle.hud.bar import ActionBarPanel
from game.ui.battle.hud.readout_content import Readout
from game.ui.battle.hud.subjects import readout_of
from game.ui.screens.title import TitleScreen
from game.ui.widgets import canvas

ASH = {"name": "Ash", "at": [5, 10]}
ROOM = ["." * 12 + "#" + "." * 27] * 10 + ["." * 12 + "+" + "." * 27] + ["." * 12 + "#" + "." * 27] * 10


def march_to(player, cell):
    pixel = player.pixel_of(cell)
    player.key("m")
    player.click_at(pixel)
    player.wait(2)


def test_a_camera_that_must_move_looks_ahead_toward_the_exit():
    player = Player().stage(size=[100, 40], mission="arrival", survivors=[{"name": "Ash", "at": [30, 20]}])
    player.scene.camera_control.jump((21, 20))
    player.click((33, 20))
    assert player.cell_of("Ash") == (33, 20)
    assert player.scene.camera_control.camera.centre[0] > 34


def test_the_camera_stays_put_until_the_figure_nears_a_panel():
    camera_control = Player().stage(size=[100, 60], survivors=[ASH]).scene.camera_control
    camera_control.jump((50, 30))
    camera_control.frame((58, 30), (72, 30))
    assert camera_control.camera.centre == (50, 30)
    camera_control.frame((62, 30), (70, 30))
    assert camera_control.camera.centre == (pytest.approx(66, abs=1), 30)


def test_the_mob_that_halts_a_march_gets_a_signpost_while_off_the_screen(monkeypatch):
    player, posts = Player().stage(size=[100, 21], survivors=[ASH], mobs=[{"name": "Z", "at": [[70, 10]]}]), []
    draw = tags.draw_signpost
    monkeypatch.setattr(tags, "draw_signpost", lambda *facts: (posts.append(facts[2].text), draw(*facts)))
    player.look()
    assert not posts
    march_to(player, (66, 10))
    player.scene.camera_control.jump((30, 10))
    player.move_to((5, 715))
    player.look()
    assert posts == [f'Z  ·  wandering  ·  {70 - player.cell_of("Ash")[0]}" away']
    assert any(rect.right > 1200 for rect in player.scene.tags.placed)


def test_the_readout_never_hides_the_cell_that_it_describes():
    player = Player().stage(size=[80, 40], survivors=[{"at": [40, 20]}])
    for pixel in (1100, 240), (700, 240), (1250, 300):
        player.move_to(pixel)
        player.look()
        rect = player.scene.hud.panels["readout"].rect
        assert not rect.collidepoint(pixel) and (rect.left > 1000) == (pixel[0] < 1000)


def test_a_march_aimed_at_a_wall_on_the_minimap_goes_next_to_it_and_raises_no_tooltip():
    player = Player().stage(board=ROOM, survivors=[{"name": "Ash", "at": [1, 3]}])
    window = player.scene.hud.minimap
    player.key("m")
    player.click_at((window.x + round(12.5 * window.width / 40), window.y + round(3.5 * window.height / 21)))
    player.wait(2)
    assert player.cell_of("Ash")[0] > 7
    assert "tip" not in player.scene.hud.panels


def test_a_click_on_a_far_door_says_why_nothing_happens():
    player = Player().stage(board=ROOM, survivors=[{"at": [1, 10]}])
    player.click((12, 10))
    assert player.scene.controller.notice == "Move closer first."


def test_a_moves_label_keeps_off_its_shield():
    player = Player().stage(board=["." * 30] * 9 + ["w" * 30] + ["." * 30] * 10, survivors=[{"at": [12, 11]}])
    player.hover((15, 10))
    player.look()
    shield = pygame.Rect(0, 0, 18, 18).move_to(center=player.scene.camera_control.camera.to_screen((15.5, 9.8)))
    assert player.scene.tags.placed and shield.collidelist(player.scene.tags.placed) < 0


def test_no_tag_hides_the_coachs_arrow():
    player = Player()
    player.app.navigator.start_lesson("man_down")
    player.wait(1)
    player.key("return", "3")
    player.wait(0.5)
    player.look()
    (at, _), *_ = player.scene.marks()
    arrow = player.scene.camera_control.camera.to_screen((at[0], at[1] + 1.3))
    assert not any(rect.collidepoint(arrow) for rect in player.scene.tags.placed)


@pytest.mark.parametrize("caption", ["to force it quietly", "to pass the nerve test", "to raise their morale"])
def test_a_long_caption_of_the_odds_is_shown_whole(caption, monkeypatch):
    Player()
    cut, lettering = [], canvas.lettering

    def spy(text, face, pixels, colour, most=None):
        cut.extend([text] if most and lettering(text, face, pixels, colour).width > most else [])
        return lettering(text, face, pixels, colour, most)

    monkeypatch.setattr(canvas, "lettering", spy)
    readout.readout_panel(Readout("Gate", "", "white", headline=("100%", caption, "1 action")), 400, 0.8)
    assert not cut


@pytest.mark.parametrize(("cells", "of"), [([[12, 10]], "to kill"), ([[12, 10], [12, 11]], "to kill 1 or more")])
def test_the_odds_say_how_many_they_are_for(cells, of):
    player = Player().stage(survivors=[ASH], mobs=[{"at": cells}])
    hover = player.hover((12, 10))
    assert readout_of(player.battle, player.scene.builder.threats, hover).headline[1] == of


def test_a_shots_dice_outlast_the_next_survivors_run_die():
    player = Player().stage(survivors=[ASH, {"at": [5, 12]}], mobs=[{"at": [[16, 10], [16, 11], [17, 10], [17, 11]]}])
    player.key("2", "return", "space")
    player.wait(0.5)
    dice = player.scene.animator.dice
    assert dice.shown.title.startswith("Carbine")
    player.wait(10)
    assert dice.shown.title.startswith("Carbine") and dice.aside.title.startswith("Run die")


def test_the_objective_panel_counts_the_rounds_of_the_dying():
    game = table("ab............................", mission="arrival")
    game.hurt("b")
    left = game.battle.get(game["b"], Health).dies - game.round + 1
    assert objective.rows_of(game.battle)[-1][1:3] == ("b is dying", f"{left} rounds left")


def test_the_dying_are_listed_in_a_battle_with_no_objectives():
    assert objective.rows_of(table("ab..").hurt("b").battle)[-1].text == "b is dying"


def test_a_stable_survivor_stays_in_the_objective_panel():
    game = table("ab............................", mission="arrival")
    game.battle.set_health(game["b"], Health(0, "fallen"))
    assert objective.rows_of(game.battle)[-1][1:3] == ("b is down", "stable")


def test_the_last_one_standing_is_told_whom_leaving_abandons():
    player = Player().stage(
        mission="arrival", survivors=[ASH | {"at": [39, 5], "set": {"i": 9}}, {"name": "Bo", "at": [3, 5]}]
    )
    facts = player.battle, player.entity("Ash"), player.app.keys
    assert "cover the rest" in prompts._on_leaving(*facts)[0]
    player.battle.set_health(player.entity("Bo"), Health(0, "fallen", 3))
    assert prompts._on_leaving(*facts)[0] == "SPACE gets Ash out, and leaves Bo behind for good."
    assert ActionBarPanel().shows(player.scene.hud.context)[-1] == "Left behind: Bo."
    shoulder(player.battle, player.entity("Ash"), player.entity("Bo"))
    assert prompts._on_leaving(*facts)[0] == "SPACE gets Ash and Bo out."


def test_a_replay_does_not_count_the_left_behind_as_alive():
    game = table("ab............................", mission="arrival")
    game.hurt("b")
    assert progress_of(game.battle).endswith("2 of 2 alive")
    game.session.give(Withdraw())
    assert progress_of(game.battle).endswith("1 of 2 came home")


def test_the_title_focuses_the_campaign_once_every_lesson_is_done():
    player = Player()
    for lesson in syllabus().lessons:
        player.app.show(TitleScreen(player.app))
        assert player.scene.form.focused.label == "Learn to play"
        remember("done", lesson)
    player.app.show(TitleScreen(player.app))
    assert player.scene.form.focused.label == "Campaign"


def test_a_new_campaigns_base_opens_with_the_focus_on_moving_out():
    player = Player()
    player.app.show(TitleScreen(player.app))
    player.press("Campaign")
    player.press("The Tabletop Campaign")
    player.press("Begin")
    assert player.scene.form.focused.label == "Move out"


def test_the_log_says_once_that_a_march_is_halted_and_that_two_tanks_are_loud():
    mobs = [{"at": [[13, 11], [14, 11]]}]
    player = Player().stage(survivors=[ASH], mobs=mobs, tanks=[[13, 10], [14, 10]], dice={"hit": [6], "wound": [1]})
    march_to(player, (12, 12))
    march_to(player, (12, 12))
    player.click((13, 10))
    player.wait(0.5)
    log = ["".join(words.text for words in line) for line in player.scene.playback.log]
    assert not player.scene.view.tanks and player.scene.animator.dice.shown.title == "Blast"
    assert [sum(line.startswith(start) for line in log) for start in ("March halted", "The noise")] == [1, 1]


def test_a_long_weapon_that_reaches_one_mob_may_still_charge_another():
    mobs = [{"name": "near", "at": [[12, 10]]}, {"name": "far", "kind": "infected", "at": [[10, 14]]}]
    player = Player().stage(rules="tiny", survivors=[{"weapon": {"kind": "heavy"}, "at": [10, 10]}], mobs=mobs)
    player.scene.builder.press("melee")
    assert [type(player.hover(cell).orders[0]).__name__ for cell in ((12, 10), (10, 14))] == ["Fight", "Charge"]


def test_a_fuel_tank_says_how_many_it_destroys():
    player = Player().stage(tanks=[[20, 10]], survivors=[{"at": [10, 10]}], mobs=[{"at": [[21, 10], [21, 11]]}])
    hover, threats = player.hover((20, 10)), player.scene.builder.threats
    lines = {line.text: line.value for line in readout_of(player.battle, threats, hover).lines}
    assert 0 < float(lines["Destroys, on average"]) < 2
