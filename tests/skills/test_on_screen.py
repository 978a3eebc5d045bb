"""Using skills with the mouse and the keyboard."""

from screenplay import Player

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
