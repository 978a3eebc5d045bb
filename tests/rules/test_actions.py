"""A survivor's actions."""

from fractions import Fraction

import pytest
from tabletop import DEADLY, FIRE_MOVE, MOVE_FIRE, table

from game.model.events import Attacked, Moved

SHOT = Fraction(1, 3) * Fraction(2, 3)  # S3 against a Zombie: wounds on 5+, then Feel No Pain


def test_a_second_move_is_a_run_of_the_run_die():
    game = table("a............", run=2).do("move", 1, 0)
    assert game.allows("move", 3, 0) and not game.allows("move", 4, 0)


def test_a_move_after_another_action_is_no_run():
    assert not table("a............").do("focus").do("move", 6, 0).has("a", "ran")


def test_a_second_volley_is_at_minus_one():
    assert table("a.........Z", hit=1).do("shoot", "Z").do("shoot", "Z").needs("hit") == [3, 4]


def test_a_shot_needs_sight_and_range():
    game = table("Y#a...........ZX", a={"kind": "sergeant"})
    assert game.allows("shoot", "Z")
    assert "Out of range" in game.refusal("shoot", "X") and game.refusal("shoot", "Y") == "Not in sight."
    assert "unknown mob" in game.refusal("shoot", "Q")


def test_a_heavy_weapon_and_movement_exclude_each_other():
    def sniper():
        return table("a.....Z", a={"kind": "sniper"}, hit=1)

    moved, fired = sniper().do("move", 1, 0), sniper().do("shoot", "Z")
    assert "Heavy" in moved.refusal("shoot", "Z") and "Heavy" in moved.refusal("overwatch")
    assert moved.allows("shoot", "Z", weapon="sidearm")
    assert "Heavy" in fired.refusal("move", 1, 0) and "Heavy" in fired.refusal("charge", "Z")
    assert fired.allows("shoot", "Z")


def test_a_template_fires_once_an_activation():
    game = table("a.....Z", a={"kind": "pyro"}, wound=1).do("shoot", "Z")
    assert "once a turn" in game.refusal("shoot", "Z") and not game.allows("overwatch")
    assert game.end().allows("shoot", "Z")


def test_adjacent_to_a_foe_only_a_pistol_fires():
    game = table("aZ", a={"kind": "rifleman"})
    assert game.preview("shoot", "Z").volley.weapon.name == "Pistol"
    assert not game.allows("shoot", "Z", weapon="main")


def test_a_charge_cannot_reach_beyond_six_inches():
    assert not table("a.......Z").allows("charge", "Z")


def test_a_charge_goes_into_contact_with_one_more_attack():
    game = table("a......Z", hit=1, reaction=MOVE_FIRE).do("charge", "Z")
    assert game.at("a") == (6, 0) and game.strikers().count("a") == 3


def test_a_fight_has_no_extra_attack():
    assert table("aZ", hit=1).do("fight", "Z").strikers().count("a") == 2


@pytest.mark.parametrize("picture, hindered", [("a..:I", True), ("a.=.I", True), ("a:..I", False)])
def test_rough_ground_in_the_last_step_costs_the_attack_and_the_first_blow(picture, hindered):
    strikers = table(picture, a={"i": 9}, hit=1).do("charge", "I").strikers()
    assert strikers == (["I.0"] * 2 + ["a"] * 2 if hindered else ["a"] * 3 + ["I.0"] * 2)


def test_a_survivor_may_charge_or_fight_only_once_a_turn():
    assert "One Charge or Fight" in table("a.Z", hit=1).do("charge", "Z").refusal("fight", "Z")
    assert "One Charge or Fight" in table("Y..aZ", **DEADLY).do("fight", "Z").refusal("charge", "Y")


def test_only_break_away_leaves_contact_and_it_needs_both_actions():
    game = table("Y...aZ")
    assert not game.allows("move", 2, 0) and not game.allows("charge", "Y") and game.allows("break_away", 2, 0)
    assert "both actions" in game.do("focus").refusal("break_away", 2, 0)


def test_breaking_away_needs_an_adjacent_foe():
    assert not table("..a").allows("break_away", 0, 0)


def test_contact_is_judged_at_the_start_of_an_order():
    assert table("""
        a......
        ..Z....
        """).allows("move", 6, 0)


def test_breaking_away_takes_both_actions_and_the_blows_of_adjacent_foes():
    game = table(".......aZ", **DEADLY)
    assert not game.allows("break_away", 0, 0)
    game.do("break_away", 1, 0)
    assert (game.strikers(), game.wounds("a"), game.at("a"), game.turn.actions) == (["Z.0"], 3, (1, 0), 0)
    assert not game.rolled("Nerve")


def test_a_foe_that_has_struck_back_this_round_does_not_strike_one_who_breaks_away():
    game = table("....bZa", hit=1).do("fight", "Z").end().do("break_away", 0, 0)
    assert game.strikers().count("Z.0") == 1


def test_a_survivor_felled_while_breaking_away_stays_there():
    game = table("b.....aZ", a={"w": 1}, **DEADLY).do("break_away", 2, 0)
    assert (game.status("a"), game.at("a"), game.active) == ("fallen", (6, 0), "b")


def test_infected_chase_one_who_breaks_away_by_a_d6():
    game = table("......aI", hit=1, chase=4).do("break_away", 0, 0)
    assert game.at("I.0") == (3, 0)


def test_a_slow_mob_neither_chases_nor_charges_that_survivor_again_this_round():
    game = table("...aZ", hit=1, reaction=FIRE_MOVE).do("break_away", 0, 0)
    assert game.at("Z.0") == (4, 0) and game.forecast("Z").deed == "react"
    assert game.end().at("Z.0") == (2, 0) and len(game.strikes()) == 1
    assert game.forecast("Z").deed == "charge"


def test_focus_lasts_until_used_and_does_not_stack():
    game = table("a.........Z", hit=1).do("focus")
    assert "does not stack" in game.refusal("focus")
    assert game.end().harm("shoot", "Z") == Fraction(5, 6) * SHOT
    assert game.do("shoot", "Z").do("shoot", "Z").needs("hit") == [2, 4]


def test_focus_helps_in_melee_too():
    game = table("aZ", hit=1).do("focus").do("fight", "Z")
    assert game.needs("hit") == [2, 2, 4] and not game.has("a", "focused")


@pytest.mark.parametrize("face, wounds", [(5, 4), (4, 3)])
def test_evade_dodges_on_a_five_until_the_next_activation(face, wounds):
    game = table("a...............T", reaction=FIRE_MOVE, evade=face, **DEADLY).do("evade").end()
    assert game.wounds("a") == wounds and not game.has("a", "evading")


def test_overwatch_ends_the_activation_and_fires_once_at_minus_one_at_the_first_mob_to_move():
    game = table("ab............Z...Y", reaction=FIRE_MOVE, hit=1).do("overwatch")
    assert game.active == "b"
    game.end()
    assert (game.struck(), game.needs("hit")) == (["Z.0"], [4])
    assert game.at("Z.0") == (10, 0)


def test_overwatch_fires_before_a_charge_lands():
    game = table("a.Z", a={"kind": "rifleman"}, reaction=FIRE_MOVE, **DEADLY).do("overwatch")
    assert [event.weapon.name for event in game.seen(Attacked)] == ["Carbine"]
    assert game.status("Z.0") == "dead" and game.wounds("a") == 4


def test_overwatch_waits_for_range():
    game = table("a..............Z", a={"kind": "sergeant"}, reaction=FIRE_MOVE, hit=1).do("overwatch")
    assert [event.paths[game["Z.0"]][-1] for event in game.seen(Moved)] == [(12, 0), (11, 0)]


def test_overwatch_ignores_a_mob_that_stands_still_and_lapses_at_the_next_activation():
    game = table("a.........Z").do("overwatch")
    assert not game.strikes() and not game.has("a", "watching")


@pytest.mark.parametrize(
    "picture, kind, dice",
    [("ag", "rifleman", 2), ("bag", "rifleman", 3), ("b.ag", "rifleman", 2), ("bag", "engineer", 3)],
)
def test_an_ally_or_a_trade_gives_advantage_once(picture, kind, dice):
    assert table(picture, a={"kind": kind}).preview("use", what="force").chance == 1 - Fraction(2, 3) ** dice


def test_the_fallen_do_not_assist():
    assert table("bag").hurt("b").preview("use", what="force").chance == Fraction(5, 9)


def test_an_unknown_use_is_refused_with_the_nearest_word():
    assert "did you mean 'force'" in table("ag").refusal("use", what="forse")


def test_a_charge_on_a_comrade_does_not_fall_on_the_one_who_broke_away():
    game = (
        table(
            """
        ....aZ
        b.....
        """,
            hit=1,
            reaction=FIRE_MOVE,
        )
        .do("break_away", 0, 0)
        .end(2)
    )
    assert [target for target in game.struck() if target in "ab"] == ["a", "b", "b"]
