"""Using skills with the mouse and the keyboard."""

import pytest
from screenplay import Player

from game.model.components import Health
from game.model.orders import Use
from game.systems.gear import charges
from game.ui.battle.hud.subjects import readout_of


def armed(*skills, **dice):
    survivor = {"name": "a", "at": [5, 10], "skills": skills}
    return Player().stage(survivors=[survivor], mobs=[{"name": "m", "at": [[12, 10], [13, 10]]}], dice=dice)


def panel(player):
    builder = player.scene.builder
    return readout_of(player.battle, builder.threats, builder.hover)


def test_a_skills_button_aims_it_at_any_cell_in_its_area():
    player = armed("firebomb")
    player.look()
    player.click_at(player.scene.hud.panels["skills"].rect.center)
    assert (13, 10) in player.scene.builder.area
    assert player.hover((15, 10)).refusal.startswith("Too far")
    assert player.hover((11, 11)).preview.odds.kill_chance > 0
    assert panel(player).headline[1] == "to kill"
    player.click((11, 11))
    assert charges(player.battle, player.entity("a"), "firebomb") == 1


def test_a_limb_is_chosen_by_keyboard_alone():
    player = armed("called_shot", hit=[4, 1, 1], wound=[6], pain=[1])
    player.key("g", "tab", "tab")
    assert "To cripple the leg" in [line.text for line in panel(player).lines]
    player.key("return")
    assert "shot_leg" in player.battle.traits(player.battle.members(player.entity("m"))[0])


def test_a_walk_names_the_skills_that_bear_on_it():
    player = armed("stealth")
    player.hover((3, 10))
    assert "Stealth" in [line.text for line in panel(player).lines]


def test_stay_mobile_gives_up_the_extra_shot():
    player = armed("precise_shooting")
    assert player.hover((12, 10)).preview.odds.blows == 4
    player.key("y")
    assert player.scene.builder.hover.preview.odds.blows == 3


def test_a_leap_names_the_mob_that_would_see_a_fall():
    player = Player().stage(
        board=[".....", *["##.##"] * 12],
        floors=["11011"] * 13,
        survivors=[{"name": "a", "at": [0, 0], "skills": ["daring_leap"]}],
        mobs=[{"name": "m", "at": [[2, 12]]}],
    )
    player.hover((4, 0))
    lines = [line.text for line in panel(player).lines]
    assert lines[lines.index("If the leap fails") + 1] == "m (A)"
    assert "No mob will notice" not in lines


def test_a_trap_shows_its_blast_before_it_is_set_and_when_pointed_at():
    player = armed("rig_er_up")
    overlays = player.scene._overlays
    player.key("g")
    blast = overlays._template_cells(player.hover((6, 10)))
    assert {(5, 10), (7, 10)} <= blast and (12, 10) not in blast
    player.click((6, 10))
    assert overlays._template_cells(player.hover((6, 10))) == blast
    assert not overlays._template_cells(player.hover((6, 11)))


def facing_a_boss(rules="storm", boss="howler", **survivor):
    mob = {"name": "m", "boss": boss, "at": [[10, 8], [9, 10], [10, 11]]}
    player = Player().stage(rules=rules, survivors=[{"name": "a", "at": [5, 10]} | survivor], mobs=[mob])
    player.wait(5)
    return player.settle()


def test_a_called_shot_may_be_aimed_at_a_boss_by_keyboard():
    player = facing_a_boss(skills=["called_shot"])
    player.key("g", "tab", "tab", "tab")
    builder = player.scene.builder
    assert builder.choices[builder.chosen].label == "head: Howler"
    assert builder.hover.preview.volley.picked == player.battle.occupant[10, 8]


def test_a_click_on_a_boss_picks_it_off_even_if_it_is_the_nearest_of_its_mob():
    mob = {"name": "m", "boss": "howler", "at": [[10, 10], [12, 8], [12, 12]]}
    player = Player().stage(survivors=[{"name": "a", "at": [5, 10], "set": {"i": 9}}], mobs=[mob])
    player.wait(5)
    player.key("2")
    assert player.hover((10, 10)).preview.volley.picked


@pytest.mark.parametrize("key", ["3", "h"])
def test_a_charge_goes_to_the_figure_that_is_pointed_at(key):
    player = facing_a_boss("paradise", "prowler", **{"class": "lurker"})
    player.key(key)
    assert player.hover((10, 8)).path[-1] == (9, 9)
    assert player.hover((9, 10)).path[-1] == (8, 10)


def test_a_survivor_who_carries_a_comrade_does_not_draw_the_pistol():
    squad = [{"name": "a", "at": [5, 10], "skills": ["i_got_you_buddy"], "set": {"i": 9}}, {"name": "b", "at": [6, 10]}]
    player = Player().stage(survivors=squad)
    player.battle.set_health(player.entity("b"), Health(0, "fallen", 3))
    player.scene.controller.give(Use("i_got_you_buddy", (6, 10)))
    assert player.active == "a" and player.scene.builder.arm is None
