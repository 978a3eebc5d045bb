"""Volleys, templates, blasts, flame, tanks, night and melee, as they are played."""

import pytest
from tabletop import DEADLY, FIRE_MOVE, table

from game.model.events import Attacked, Noise

PYRO, BOMBER = {"kind": "pyro"}, {"weapon": "firebomb"}


@pytest.mark.parametrize(
    "kind, weapon",
    [
        ("sergeant", '12", 3 shots, Strength 4, pierces 6+'),
        ("rifleman", '24", 3 shots, Strength 4'),
        ("medic", '24", 3 shots, Strength 4'),
        ("engineer", '24", 3 shots, Strength 4'),
        ("pyro", '8", cone, Strength 4, pierces 5+, Flame'),
        ("sniper", '36", 2 shots, Strength 3, pierces 6+, Heavy, Sniper'),
    ],
)
def test_each_class_has_its_weapon_and_a_pistol(kind, weapon):
    game = table("a.....Z", a={"kind": kind})
    weapons = [game.preview("shoot", "Z", weapon=which).volley.weapon for which in ("main", "sidearm")]
    assert list(map(game.battle.ruleset.wording.describe_weapon, weapons)) == [weapon, '12", 1 shot, Strength 3']


def test_each_shot_goes_to_the_nearest_figure_in_sight_and_range():
    game = table("Z#a........Z.Z...............Z", a={"kind": "rifleman"}, **DEADLY).do("shoot", "Z")
    assert game.struck() == ["Z.1", "Z.2"] and game.mobs == {"Z": 2}


@pytest.mark.parametrize("face, wounds", [(1, 3), (2, 4)])
def test_a_natural_one_into_a_melee_hits_the_survivor_in_it(face, wounds):
    game = table("a........Zb", **DEADLY | {"hit": face})
    assert list(game.preview("shoot", "Z").odds.risks) == [game["b"]]
    assert game.do("shoot", "Z").wounds("b") == wounds


@pytest.mark.parametrize("s, left", [(5, 2), (6, 0)])
def test_twice_the_toughness_takes_all_wounds(s, left):
    assert table("a.........I", a={"weapon": {"s": s}}, I={"w": 3}, **DEADLY).do("shoot", "I").wounds("I.0") == left


def test_a_template_hits_everything_under_it_whatever_the_cover():
    game = table(
        """
        ......Z...
        a.b.Z=Z.YY
        ..Z...Z...
        """,
        a=PYRO,
        **DEADLY,
    ).do("shoot", "Z", to=(4, 1))
    assert sorted(game.struck()) == ["Y.0", "Z.0", "Z.1", "Z.2", "Z.4", "b"]
    assert not game.needs("hit") and not game.needs("save")


def test_a_template_points_away_from_comrades_unless_aimed():
    assert table("ZZZ.b.a..Z", a=PYRO, wound=1).do("shoot", "Z").struck() == ["Z.3"]


def test_walls_shelter_from_a_template_and_the_fallen_lie_beneath_it():
    assert table("a.bZ#Z", a=PYRO, wound=1).hurt("b").do("shoot", "Z").struck() == ["Z.0"]


@pytest.mark.parametrize(
    "scatter, drift, struck", [(5, 6, ["Z.0", "Z.1"]), (4, 2, ["Z.0", "Z.1"]), (4, 4, ["Y.0"]), (4, 6, [])]
)
def test_a_blast_scatters_2d6_less_ballistic_skill(scatter, drift, struck):
    game = table("a.....ZZ..Y.........", a=BOMBER, wound=1).script(scatter=scatter, drift=drift, direction=36)
    assert game.do("shoot", "Z", to=(6, 0)).struck() == struck


def test_flame_sets_the_undead_alight_on_a_six_and_they_die_after_three_activations():
    game = table("a.....Z", a=PYRO, **DEADLY | {"burn": 6}).do("shoot", "Z")
    assert game.wounds("Z.0") == 1 and game.battle.ruleset.stats(game.battle, game["Z.0"])["s"] == 4
    assert game.end(2).status("Z.0") == "standing"
    assert game.end().status("Z.0") == "dead" and game.battle.flow.kills == 1


def test_flame_only_wounds_a_survivor():
    game = table("a.b.Z", a=PYRO, **DEADLY | {"burn": 6}).do("shoot", "Z")
    assert game.wounds("b") == 3 and not game.has("b", "burning")


def test_a_hit_explodes_a_tank_in_a_five_inch_blast_that_respects_walls():
    game = table(
        """
        a......ZZ.*#Z
        ..........b..
        """,
        **DEADLY,
    ).do("shoot", 10, 0)
    assert game.struck() == ["Fuel tank", "Z.1", "b"] and (10, 0) not in game.battle.occupant
    assert game.needs("wound") == [3, 2] and not game.needs("save") and not game.needs("pain")


def test_a_miss_leaves_the_tank():
    game = table("a.........*Z", hit=2).do("shoot", 10, 0)
    assert game.status("Fuel tank") == "standing" and not game.seen(Noise)


def test_an_exploding_tank_sets_off_tanks_in_its_blast():
    game = table("a.........*.*.*.Z*#*", **DEADLY)
    odds = game.preview("shoot", 10, 0).odds
    assert odds.bursts == [(10, 0), (12, 0), (14, 0)] and odds.burst_chance * 3 == 2
    game.do("shoot", 10, 0)
    assert [event.at for event in game.seen(Attacked) if event.style == "blast"] == odds.bursts
    assert game.status("Z.0") == "dead"


def test_a_flamer_sets_off_a_tank_which_is_heard_at_18_through_walls():
    game = table("a...Z*#................YX", a=PYRO, **DEADLY).do("shoot", "Z")
    assert (game.state("Y"), game.spot("Y"), game.state("X")) == ("searching", (5, 0), "wandering")


def test_a_survivor_felled_by_their_own_shot_ends_the_activation():
    assert table("a*.........b", a={"w": 1}, **DEADLY).do("shoot", 1, 0).active == "b"


def test_at_night_a_shooter_sees_three_inches_for_each_pip_of_the_sight_roll():
    game = table("a...........ZY", night=True, sight=2)
    assert game.allows("shoot", "Z") and "Too dark" in game.refusal("shoot", "Y")


def test_by_day_sight_is_not_rolled():
    assert table("a...........Z").turn.sight is None


def test_night_limits_overwatch():
    assert not table("a.................Z", night=True, sight=2, reaction=FIRE_MOVE).do("overwatch").strikes()


@pytest.mark.parametrize("i, a_left, foe", [(4, 4, "dead"), (3, 2, "dead"), (2, 0, "standing")])
def test_blows_fall_in_order_of_initiative_and_ties_together(i, a_left, foe):
    game = table("b.........aI", a={"i": i, "w": 4 if i > 2 else 2}, b={"i": 1}, **DEADLY).do("fight", "I")
    assert (game.wounds("a"), game.status("I.0")) == (a_left, foe)


def test_slow_figures_strike_last_even_when_they_charge():
    game = table("a.....Z", a={"i": 1}, Z={"i": 10}, reaction=FIRE_MOVE, hit=1).end()
    assert game.strikers() == ["a", "a", "Z.0", "Z.0"]


def test_a_figure_strikes_back_once_a_round():
    game = table("aZb", hit=1).do("fight", "Z").end().do("fight", "Z")
    assert game.strikers().count("Z.0") == 1
    assert game.end().do("fight", "Z").strikers().count("Z.0") == 2


def test_a_survivor_strikes_back_once_a_round():
    assert table("ZaT", reaction=FIRE_MOVE, hit=1).end().strikers().count("a") == 2


def test_at_most_four_figures_strike_one_survivor():
    ring = """
        ZZZ
        ZaZ
        ZZZ
        """
    assert len(set(table(ring, hit=1).do("fight", "Z").strikers()) - {"a"}) == 4
    assert len(set(table(ring, hit=1, reaction=FIRE_MOVE).end().strikers()) - {"a"}) == 4


def test_blows_go_to_the_named_mob_first_and_then_to_other_foes():
    assert table("YaZ", **DEADLY).do("fight", "Z").struck() == ["Z.0", "Y.0"]


def test_furious_charge_is_one_strength_and_one_initiative():
    game = table("a.I", **DEADLY).give_trait("a", "furious_charge").do("charge", "I")
    assert game.strikers() == ["a"] and game.needs("wound") == [2]


@pytest.mark.parametrize("kind", ["zombie", "prowler", "witch_doctor"])
@pytest.mark.parametrize(
    "squad, piercing, needs", [("bcdefa", 6, [4]), ("bcdefa", 3, [4]), ("bcdefa", 2, []), ("bcdea", 6, [])]
)
def test_against_six_survivors_only_the_best_piercing_cancels_feel_no_pain(kind, squad, piercing, needs):
    game = table(f"{squad}.........Z", a={"weapon": {"ap": piercing}, "i": 10}, Z={"kind": kind}, sight=6, **DEADLY)
    assert game.do("shoot", "Z").needs("pain") == needs
