"""The `tiny` ruleset on the board."""

from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from icepool import d6
from ruins import give_as_previewed, knacks, ruins, seeds
from tabletop import CHARGE, MOVE_FIRE, table

from game.errors import BadInput
from game.model.components import Pickup

TABLE = {"going_down": "table"}


def tiny(picture, kind="ranged", training="proficient", skills="", a=(), **more):
    own = {"weapon": {"kind": kind}, "training": training, "skills": skills, **dict(a)}
    return table(picture, rules="tiny", a=own, **more)


def passes(dice, need=5):
    return (d6.highest(dice) >= need).probability(True)


@pytest.mark.parametrize("training, dice", [("none", 1), ("proficient", 2), ("mastered", 3)])
@pytest.mark.parametrize("kind, do, damage", [("ranged", "shoot", 1), ("light", "fight", 1), ("heavy", "fight", 2)])
def test_an_attack_is_one_test(training, dice, kind, do, damage):
    game = tiny("a.........Z" if kind == "ranged" else "aZ", kind, training)
    odds = game.preview(do, "Z").odds
    assert (odds.wounds, odds.risks) == ({0: 1 - passes(dice), damage: passes(dice)}, {})


def test_focus_succeeds_on_four_until_it_is_used():
    game = tiny("aZ", "light", test=1).do("focus").end()
    assert game.harm("fight", "Z") == passes(2, 4)
    assert game.do("fight", "Z").harm("fight", "Z") == passes(2)


@pytest.mark.parametrize("picture", ["a........=Z", "aZ"])
def test_cover_and_a_close_foe_give_disadvantage_which_beats_mastery(picture):
    assert tiny(picture, training="mastered").harm("shoot", "Z") == passes(1)


def test_a_gun_must_be_loaded_between_shots_at_any_range():
    game = tiny(f"a{'.' * 200}Z", test=1).do("shoot", "Z")
    assert "Unloaded" in game.refusal("shoot", "Z")
    assert not game.allows("overwatch")
    assert game.use("load").end().allows("shoot", "Z")
    assert "is loaded" in game.refusal("use", what="load")


def test_light_weapons_reach_one_inch_and_heavy_ones_two():
    def can(kind, picture):
        return tiny(picture, kind).allows("fight", "Z")

    assert [can("light", "aZ"), can("light", "a.Z"), can("heavy", "a.Z"), can("heavy", "a..Z")] == [1, 0, 1, 0]
    assert not can("heavy", "a#Z")
    assert not tiny("a.........Z", "heavy").allows("shoot", "Z")


def test_both_actions_move_five_and_the_second_is_a_run():
    game = tiny("a...............................Z")
    assert not game.allows("move", 6, 0)
    assert game.do("move", 5, 0).alerts("move", 10, 0) == {"Z"}
    assert not game.allows("move", 11, 0)


def test_initiative_is_a_bare_2d6():
    game = tiny("ab..............................I", initiative=[1, 2, 6, 6, 2, 2]).to_round(2)
    assert game.order == "bIa"


def test_evade_cancels_a_hit_on_one_die():
    game = tiny("aZ", reaction=CHARGE, test=[5, 5, 5, 4]).do("evade").end()
    assert game.wounds("a") == 6
    assert game.do("evade").end().wounds("a") == 5


def felled(picture="a..............................Z", **more):
    return tiny(picture, **more).hurt("a")


def test_the_unconscious_wake_on_a_save_which_ends_their_turn():
    game = felled("a.........b..............................Z", test=5).end().end()
    assert (game.round, game.status("a"), game.wounds("a"), game.active) == (2, "standing", 1, "b")


def test_the_second_save_has_disadvantage_and_failing_it_is_death():
    game = felled("a.........b..............................Z", test=[1, 1, 1, 6]).end().end()
    assert game.status("a") == "fallen"
    assert game.end().status("a") == "dead"


def test_an_adjacent_allys_save_brings_them_round():
    game = tiny("ab..............................Z", skills="healer", test=[1, 1, 5]).hurt("b")
    assert game.preview("use", what="stabilise").chance == passes(3)
    assert game.use("stabilise").wounds("b") == 1


@pytest.mark.parametrize(
    "save, face, status, condition",
    [
        (5, 3, "fallen", "incapacitated"),
        (5, 4, "fallen", "wounded"),
        (1, 2, "fallen", "wounded"),
        (1, 3, "fallen", "dying"),
        (1, 4, "fallen", "dying"),
        (1, 5, "dead", "survivor"),
    ],
)
def test_a_save_and_a_die_choose_a_result_from_the_going_down_table(save, face, status, condition):
    game = felled(options=TABLE, test=save, table=face)
    assert (game.status("a"), game.has("a", condition)) == (status, True)


@pytest.mark.parametrize("face, condition", [(5, "incapacitated"), (6, "wounded")])
def test_fists_are_not_lethal_and_allow_no_save(face, condition):
    game = tiny("aT.........b", a={"hurt": 5}, options=TABLE, reaction=CHARGE, test=6, table=face).end(2)
    assert game.has("a", condition)
    assert "Save" not in game.log


def test_the_wounded_are_slow_clumsy_and_save_before_exertion():
    game = tiny("a.........Z", training="mastered", a={"wounded": 1}, options=TABLE, test=1, table=6)
    assert (game.wounds("a"), game.allows("move", 2, 0), game.allows("move", 3, 0)) == (1, True, False)
    assert game.harm("shoot", "Z") == F(1, 3) * F(1, 3)
    assert game.do("shoot", "Z").has("a", "dying") or game.status("a") == "dead"
    assert not game.strikes()


def test_the_dying_have_two_saves_and_an_ally_may_act_until_the_turn_after():
    def sinking():
        return tiny("ba..............................Z", options=TABLE, test=1, table=3).hurt("a").end().to_round(3)

    game = sinking()
    assert game.has("a", "all_but_gone")
    assert game.script(test=6).use("stabilise").has("a", "wounded")
    assert (game.status("a"), game.has("a", "incapacitated")) == ("fallen", True)
    assert not game.has("a", "dying") and not game.has("a", "all_but_gone")
    assert sinking().end().status("a") == "dead"


def test_the_incapacitated_get_up_once_nobody_is_noticed():
    game = tiny("a.........b.........Z", options=TABLE, test=5, table=1).hurt("a").end().to_round(3)
    assert game.status("a") == "fallen"
    assert game.clear_mobs().end().status("a") == "standing"


@pytest.mark.parametrize("save, face", [(5, 4), (1, 2)])
def test_the_wounded_lie_incapacitated_until_the_fight_is_over_and_get_up_wounded(save, face):
    game = tiny("a.........b.........Z", options=TABLE, test=save, table=face).hurt("a").end().to_round(3)
    assert (game.status("a"), game.has("a", "incapacitated")) == ("fallen", True)
    game.clear_mobs().end()
    assert (game.status("a"), game.wounds("a"), game.has("a", "wounded")) == ("standing", 1, True)


def test_a_med_kit_leaves_the_dying_wounded_and_incapacitated():
    game = tiny("ab.........Z", a={"gear": "med_kit"}, options=TABLE, test=1, table=3).hurt("b").use("revive")
    conditions = [trait for trait in ("dying", "wounded", "incapacitated") if game.has("b", trait)]
    assert (game.status("b"), conditions) == ("fallen", ["wounded", "incapacitated"])
    assert not game.allows("use", what="revive")


@pytest.mark.parametrize("harm, heals", [({"wounded": 1}, False), ({"hurt": 5}, True)])
def test_a_med_kit_never_takes_the_wounded_above_one_hit_point(harm, heals):
    assert tiny("ab.........Z", a={"gear": "med_kit"}, b=harm).allows("use", what="revive") == heals


def test_a_fallen_survivor_who_fails_a_save_against_feeding_rises():
    assert tiny("Zb....................a", reaction=CHARGE, test=1).hurt("b").end().mobs == {"Z": 1, "Risen b": 1}


@pytest.mark.parametrize(
    "trait, picture, kind, orders, expected",
    [
        ("eagle_eyed", "a........=Z", "ranged", ["shoot"], {1: passes(2)}),
        ("gunfighter", "aZ", "ranged", ["shoot"], {1: passes(2)}),
        ("dead_eye", "a.........Z", "ranged", ["focus", "shoot"], {2: passes(2, 4)}),
        ("steady_hands", "a.........Z", "ranged", ["focus", "shoot"], {1: passes(2, 3)}),
        ("brawler", "aZ", "ranged", ["fight"], {1: passes(2)}),
        ("ambusher", "a..Z", "light", ["charge"], {2: passes(2)}),
        ("killer_shot", "a.........Z", "ranged", ["shoot"], {2: passes(2)}),
        ("cleaver", "aZ", "light", ["fight"], {2: passes(2) ** 2}),
        ("berserker", "a..Z", "light", ["charge"], {2: passes(2) ** 2}),
    ],
)
def test_a_trait_changes_the_odds_and_is_named(trait, picture, kind, orders, expected):
    def preview(skills):
        game = tiny(picture, kind, skills=skills, reaction=MOVE_FIRE)
        for do in orders[:-1]:
            game.do(do)
        return game.preview(orders[-1], "Z").odds.wounds.items(), game.named(orders[-1], "Z")

    assert not expected.items() <= preview("")[0]
    assert expected.items() <= preview(trait)[0]
    assert len(preview(trait)[1]) == 1


def test_tough_gives_two_more_hit_points():
    assert tiny("a", skills="tough").wounds("a") == 8


def test_fleet_footed_moves_six_inches():
    assert tiny("a.........", skills="fleet_footed").allows("move", 6, 0)


def test_alert_keeps_the_best_two_of_three_initiative_dice():
    assert tiny("ab..............................I", skills="alert", initiative=[1, 6, 6, 5, 5, 4, 4]).order == "abI"


def test_a_quick_loader_loads_without_an_action():
    assert tiny("a.........Z", skills="quick_loader", test=1).do("shoot", "Z").use("load").allows("shoot", "Z")


def test_an_opportunist_strikes_before_the_attacker():
    assert tiny("aZ", skills="opportunist", reaction=CHARGE, test=1).end().strikers() == ["a", "Z.0"]


def test_slippery_evades_with_two_dice():
    assert tiny("aZ", skills="slippery", reaction=CHARGE, test=[5, 1, 5]).do("evade").end().wounds("a") == 6


def test_wary_evades_without_an_order():
    assert tiny("aZ", skills="wary", reaction=CHARGE, test=5).end().wounds("a") == 6


def test_soft_footed_is_not_sensed_through_a_wall():
    assert tiny("a#...Z", skills="soft_footed").state("Z") == "wandering"


def test_brawny_forces_a_gate_with_advantage():
    assert tiny("ag", skills="brawny").preview("use", what="force").chance == passes(3)


def test_stubborn_stabilises_a_comrade_with_advantage():
    assert tiny("ab", skills="stubborn").hurt("b").preview("use", what="stabilise").chance == passes(3)


def test_lucky_takes_one_hit_fewer():
    assert tiny("aZ", skills="lucky", reaction=CHARGE, test=6).end(2).wounds("a") == 5


def test_a_healer_restores_two_hit_points():
    assert tiny("a", skills="healer", test=6).hurt("a", 3).use("healer").wounds("a") == 5


@pytest.mark.parametrize(
    "choices, complaint",
    [({"training": "expert"}, "unknown training"), ({"skills": "fury"}, "unknown trait"), ({"a": {"hp": 0}}, "from 1")],
)
def test_a_bad_survivor_is_refused_with_the_cause(choices, complaint):
    with pytest.raises(BadInput, match=complaint):
        tiny("a", **choices)


ARMS = [
    {"weapon": {"kind": "heavy"}, "skills": "berserker opportunist lucky", "hurt": 4},
    {"weapon": {"kind": "light"}, "skills": "healer", "hurt": 4},
    {"weapon": {"kind": "ranged"}, "skills": "quick_loader", "hurt": 4},
    {"weapon": {"gun": "revolver", "melee": "knife"}, "skills": "dead_eye slippery", "hurt": 4},
]


@settings(max_examples=12)
@given(seeds)
def test_previews_hold_on_any_board(seed):
    game = ruins(seed, ARMS, rules="tiny", options=TABLE if seed % 4 < 2 else {})
    for order in knacks(game.session, seed):
        if not game.battle.trait_value(game.battle.flow.active, "strains"):
            give_as_previewed(game, order)
        else:
            game.session.give(order)


def test_an_attack_that_cannot_kill_is_headed_by_its_chance_to_hurt():
    assert tiny("a.........Z").preview("shoot", "Z").headline(False) == (passes(2), "to hurt")
    assert tiny("aZ", "heavy").preview("fight", "Z").headline(False) == (passes(2), "to kill")


def test_a_crate_heals_and_refits_those_within_a_foot():
    game = tiny(f"ab............c{'.' * 40}", mission="salvaging").clear_mobs().hurt("b", 4).hurt("c", 4)
    game.battle.world.create(Pickup("salvage", (0, 0)))
    assert [game.use("take", to=(0, 0)).wounds("b"), game.wounds("c")] == [6, 2]
    assert [game.has(name, "refitted") for name in "abc"] == [True, True, False]
