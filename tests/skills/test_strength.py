"""The skills of the Strength tree."""

from fractions import Fraction as F

import pytest
from icepool import d6
from tabletop import DEADLY, MOVE_FIRE, table

from game.systems.leaving import goal_of


def test_bulging_biceps_moves_and_fires_a_heavy_weapon():
    assert not table("a.........Z", a={"kind": "sniper"}).do("move", 1, 0).allows("shoot", "Z")
    game = table("a.........Z", a={"kind": "sniper", "skills": "bulging_biceps"})
    assert game.do("move", 1, 0).named("shoot", "Z") == ["Bulging Biceps"]
    assert (
        table("a.........Z", a={"kind": "sniper", "skills": "bulging_biceps"}, hit=1)
        .do("shoot", "Z")
        .allows("move", 1, 0)
    )


def test_iron_fists_make_one_wound_in_six_a_power_weapons():
    game = table("aZ", a={"skills": "iron_fists"})
    blow = F(2, 3) * F(1, 2) * (F(1, 6) + F(5, 6) * F(2, 3))
    assert game.harm("fight", "Z") == 1 - (1 - blow) ** 2
    assert game.named("fight", "Z") == ["Iron Fists"]


@pytest.mark.parametrize(
    "skill, stat, base, name",
    [
        ("strong_fighter", "s", 3, "Strong Fighter"),
        ("fury", "a", 1, "Fury"),
        ("finesse", "ws", 3, "Finesse"),
        ("quick_thinker", "i", 3, "Quick Thinker"),
    ],
)
def test_a_starred_melee_skill_stacks_and_is_named(skill, stat, base, name):
    assert table("aZ", a={"skills": skill}).named("fight", "Z") == [name]
    game = table("aZ", a={"skills": f"{skill} " * 3})
    assert game.stat("a", stat) == base + 3
    assert f"{name} ×3" in game.do("fight", "Z").log


def test_tough_as_nails_is_harder_to_wound_and_slower():
    game = table("a..I", a={"skills": "tough_as_nails"}, hit=6, wound=4).end()
    assert game.stat("a", "i") == 2
    assert game.needs("wound")[0] == 5
    assert game.wounds("a") == 4
    assert "Tough As Nails" in game.log


def test_shoulder_ram_floors_d3_of_those_who_would_strike_back():
    picture = """
        ..I
        a.I
        ..I
        """
    assert set(table(picture, hit=1).do("charge", "I", to=(1, 1)).strikers()) == {"a", "I.0", "I.1", "I.2"}
    game = table(picture, a={"skills": "shoulder_ram"}, hit=1, ram=3)
    assert game.named("charge", "I", to=(1, 1)) == ["Shoulder Ram"]
    assert set(game.do("charge", "I", to=(1, 1)).strikers()) == {"a", "I.2"}


def test_the_ram_is_in_the_previewed_risk():
    game = table(
        """
        ..I
        a.I
        ..I
        """,
        a={"skills": "shoulder_ram"},
    )
    blow = F(1, 2) * F(1, 2) * F(2, 3)
    unhurt = sum(F(1, 3) * (1 - blow) ** (2 * left) for left in (0, 1, 2))
    assert game.preview("charge", "I", to=(1, 1)).odds.risks[game["a"]][0] == unhurt


def test_heavy_garbage_plating_saves_well_and_moves_slowly():
    game = table("a.........", a={"skills": "heavy_garbage_plating"}, slow=[2, 4])
    assert game.stat("a", "sv") == 3
    assert game.named("move", 4, 0) == ["Heavy Garbage Plating"]
    assert not game.allows("move", 5, 0)


@pytest.mark.parametrize(
    "skills, how, inches",
    [
        ("", {"do": "charge"}, 2),
        ("springer", {"do": "charge"}, 5),
        ("sacrificial_rage", {"do": "use", "what": "sacrificial_rage"}, 2),
    ],
)
def test_plating_limits_a_charge_to_the_higher_of_two_dice(skills, how, inches):
    def reaches(gap):
        game = table(f"a{'.' * gap}Z", a={"skills": f"heavy_garbage_plating {skills}"}, slow=[1, 2], run=3)
        return game.allows(target="Z", **how)

    assert reaches(inches) and not reaches(inches + 1)


def test_plating_limits_breaking_away():
    game = table("Za.........", a={"skills": "heavy_garbage_plating"}, slow=2)
    assert game.allows("break_away", 3, 0) and not game.allows("break_away", 4, 0)


def test_carrying_a_comrade_never_speeds_up_a_plated_survivor():
    game = table("ba.........", a={"skills": "heavy_garbage_plating i_got_you_buddy", "i": 10}, slow=2, run=6).hurt("b")
    game.use("i_got_you_buddy", to=(0, 0))
    assert game.allows("move", 3, 0) and not game.allows("move", 4, 0)


def test_plating_overrules_bulging_biceps():
    game = table("a.........Z", a={"kind": "sniper", "skills": "heavy_garbage_plating bulging_biceps"})
    assert not game.do("move", 1, 0).allows("shoot", "Z")


def test_sacrificial_rage_adds_3d6_attacks_and_the_foes_left_cannot_miss():
    game = table("a..Z", a={"skills": "sacrificial_rage"}, attacks=[1, 2, 3], hit=1, save=1, reaction=MOVE_FIRE)
    miss = 1 - F(2, 3) * F(1, 2) * F(2, 3)
    spared = sum(
        chance * miss ** (3 + extra)
        for extra, chance in zip((3 @ d6).outcomes(), (3 @ d6).probabilities(), strict=True)
    )
    preview = game.preview("use", what="sacrificial_rage", target="Z")
    assert preview.odds.wounds[0] == spared
    assert preview.odds.risks[game["a"]][1] == spared * F(2, 3)
    game.use("sacrificial_rage", target="Z")
    assert game.strikers().count("a") == 9
    assert game.wounds("a") == 3
    assert "Sacrificial Rage" in game.log


def carrier(picture="ab.........", **more):
    game = table(picture, a={"skills": "i_got_you_buddy"}, **more).hurt("b")
    return game.use("i_got_you_buddy", target="b")


def test_a_carrier_moves_a_d6_with_their_comrade_and_cannot_attack():
    game = carrier("ab............Z", run=4)
    assert "I Got You, Buddy" in game.log
    assert "Carrying" in game.refusal("shoot", "Z")
    assert not game.allows("move", 5, 0)
    game.do("move", 4, 0)
    assert game.at("b") == (4, 0)
    game.use("i_got_you_buddy", to=(3, 0)).end()
    assert (game.at("b"), game.status("b")) == ((3, 0), "fallen")
    assert game.allows("shoot", "Z")


def test_a_carrier_who_falls_drops_their_comrade():
    game = carrier().hurt("a")
    assert game.at("a") != game.at("b")
    assert set(game.battle.occupant.values()) == {game["a"], game["b"]}


def test_a_comrade_who_bleeds_out_is_carried_no_further():
    game = carrier().to_round(5)
    assert game.status("b") == "dead"
    assert not game.has("a", "carrying")


def test_a_carrier_gets_out_with_their_comrade():
    game = carrier(f"ab{'.' * 28}Z{'.' * 30}", mission="arrival")
    goal = min(goal_of(game.battle))
    game.put("a", goal).end()
    assert (game.status("a"), game.status("b"), game.outcome) == ("out", "out", "won")


def test_them_red_tanks_explode_throws_a_tank_that_always_scatters():
    game = table("a*..........Z...", a={"skills": "them_red_tanks_explode"}, throw=4, drift=1, **DEADLY)
    assert "Too far" in game.refusal("use", what="them_red_tanks_explode", to=(13, 0))
    assert game.named("use", what="them_red_tanks_explode", target="Z") == ["Them Red Tanks Explode"]
    assert 0 < game.harm("use", what="them_red_tanks_explode", target="Z") < F(2, 3)
    game.use("them_red_tanks_explode", target="Z")
    assert (game.mobs, game.battle.tanks, game.wounds("a")) == ({}, [], 4)
    assert "No fuel tank" in game.refusal("use", what="them_red_tanks_explode", to=(9, 0))


@pytest.mark.parametrize("x, alerts", [(2, {"Z"}), (0, set())])
def test_putting_a_comrade_down_previews_who_will_sense_them(x, alerts):
    game = table("ba...#..Z", a={"skills": "i_got_you_buddy"}).hurt("b").use("i_got_you_buddy")
    assert game.alerts("use", what="i_got_you_buddy", to=(x, 0)) == alerts
    assert (game.use("i_got_you_buddy", to=(x, 0)).state("Z") == "hunting") == bool(alerts)


def test_a_comrade_who_is_put_down_turns_over_no_marker():
    game = table("ba...#......", a={"skills": "i_got_you_buddy"}).hurt("b").use("i_got_you_buddy")
    game.lay_marker((8, 0), "zombie")
    assert game.preview("use", what="i_got_you_buddy", to=(2, 0)).turned_over == []
    assert game.use("i_got_you_buddy", to=(2, 0)).markers
