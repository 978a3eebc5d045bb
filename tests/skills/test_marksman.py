"""The skills of the Marksman tree."""

from fractions import Fraction as F

import pytest
from tabletop import CHARGE, DEADLY, table

from game.errors import BadInput
from game.rulesets import load_ruleset

SHOT = F(2, 3) * F(1, 3) * F(2, 3)  # This is the chance that a shot with Aim 4 and Strength 3 wounds a Zombie.


def test_sharpshooter_rerolls_misses():
    game = table("a.........Z", a={"skills": "sharpshooter"})
    assert game.harm("shoot", "Z") == F(8, 9) * F(1, 3) * F(2, 3)
    assert game.named("shoot", "Z") == ["Sharpshooter"]


def test_gun_nut_strengthens_the_main_weapon_alone():
    game = table("a.........Z", a={"skills": "gun_nut"})
    assert (game.harm("shoot", "Z"), game.harm("shoot", "Z", weapon="sidearm")) == (F(2, 9), SHOT)
    assert game.named("shoot", "Z") == ["Gun-Nut"]
    assert (
        table("a.........Z", a={"kind": "sniper", "skills": "gun_nut"}, hit=6).do("shoot", "Z").needs("wound")[0] == 3
    )


def test_point_blank_makes_one_attack_a_sure_shot():
    game = table("aZ", a={"kind": "rifleman", "skills": "point_blank"})
    assert game.harm("fight", "Z") == 1 - (1 - F(1, 2) * F(2, 3)) * (1 - F(2, 3) * F(1, 2) * F(2, 3))
    assert game.named("fight", "Z") == ["Point Blank"]


def test_a_head_shot_hits_on_six_doubles_strength_and_kills_outright():
    caller = {"skills": "called_shot"}
    game = table("a.........Z", a=caller, Z={"kind": "prowler"}, under={"Z": "="}, sight=6)
    assert game.preview("use", what="called_shot", target="Z").odds.wounds[2] == F(1, 6) * F(5, 6)
    assert game.named("use", what="called_shot", target="Z") == ["Called Shot"]
    ghost = table("a.........Z", a=caller, Z={"kind": "eidolon"})
    assert ghost.harm("use", what="called_shot", target="Z", how="head") == F(1, 6) * F(5, 6) * F(2, 3)
    assert table("a.........T", a=caller, **DEADLY | {"crawl": 6}).use("called_shot", target="T").mobs == {}


def test_a_shot_in_the_arm_takes_a_zombies_only_attack():
    game = table("a.........Z", a={"skills": "called_shot"}, **DEADLY).use("called_shot", target="Z", how="arm")
    assert game.stat("Z.0", "a") == 0
    attacks = next(
        box for box in game.battle.ruleset.wording.stat_boxes(game.battle, game["Z.0"]) if box.label == "Attacks"
    )
    assert any("Shot in the arm" in text for text in attacks)


def test_a_figure_with_no_attacks_neither_strikes_back_nor_fights():
    game = table("aZ", hit=1, reaction=3).give_trait("Z.0", "shot_arm")
    assert game.preview("fight", "Z").odds.risks.get(game["a"], {0: 1}) == {0: 1}
    assert set(game.do("fight", "Z").end().strikers()) == {"a"} and game.round == 2


def test_a_figure_with_no_attacks_still_gains_one_by_charging():
    assert table("a...Z", hit=1, reaction=3).give_trait("Z.0", "shot_arm").end().strikers().count("Z.0") == 1


def test_a_figure_with_no_attacks_cannot_feed():
    game = table("b....................aZ", b={"i": 10}, reaction=3).hurt("a")
    assert game.forecast("Z").deed == "feed"
    assert game.give_trait("Z.0", "shot_arm").forecast("Z").deed != "feed"


def test_only_one_shot_of_the_volley_is_called():
    game = table("a.........Z", a={"kind": "rifleman", "skills": "called_shot"}, hit=1)
    assert game.use("called_shot", target="Z", how="arm").needs("hit") == [5, 3, 3]


def test_limb_shots_cripple_rather_than_kill():
    game = table("a.........................I", a={"skills": "called_shot"}, run=4, **DEADLY)
    preview = game.preview("use", what="called_shot", target="I", how="leg")
    assert (preview.odds.wounds, preview.chance) == ({0: 1}, F(1, 2) * F(1, 2) * F(5, 6))
    game.use("called_shot", target="I", how="arm").use("called_shot", target="I", how="leg").end()
    assert (game.stat("I.0", "a"), game.at("I.0")) == (1, (21, 0))
    assert "unknown limb" in game.refusal("use", what="called_shot", target="I", how="toe")


def test_precise_shooting_adds_a_shot_to_an_activation_with_no_movement():
    def marksman():
        return table("a.........Z", a={"skills": "precise_shooting"}, hit=1)

    assert marksman().harm("shoot", "Z") == 1 - (1 - SHOT) ** 2
    assert marksman().named("shoot", "Z") == ["Precise Shooting"]
    assert marksman().do("move", 1, 0).harm("shoot", "Z") == SHOT
    assert not marksman().do("shoot", "Z").allows("move", 1, 0)
    assert marksman().do("shoot", "Z", mobile=True).allows("move", 1, 0)


def test_scoped_reaches_a_foot_further_but_not_with_a_template():
    assert table("a...............................................Z", a={"skills": "scoped"}).named("shoot", "Z") == [
        "Scoped"
    ]
    assert not table("a................................................Z", a={"skills": "scoped"}).allows("shoot", "Z")
    assert not table("a.........Z", a={"kind": "pyro", "skills": "scoped"}).allows("shoot", "Z")


def test_quick_draw_takes_one_head_shot_before_a_charge_lands():
    game = table("Y...a...Z", a={"skills": "quick_draw"}, reaction=CHARGE, **DEADLY).end()
    assert game.strikers()[0] == "a"
    assert game.wounds("a") == 4
    assert game.log.count("Quick Draw") == 1


def test_acute_senses_keeps_the_better_of_two_sight_rolls():
    assert table("a.........Z", night=True, sight=[1, 1, 5, 6]).turn.sight == 6
    game = table("a.........Z", night=True, a={"skills": "acute_senses"}, sight=[1, 1, 5, 6])
    assert game.turn.sight == 33
    assert game.named("shoot", "Z") == ["Acute Senses"]


def test_five_trees_of_ten_hold_46_skills():
    skills = load_ruleset("storm").characters.skills
    assert [len(tree.skills) for tree in skills.trees.values()] == [10] * 5
    assert len(skills.all) == 46


@pytest.mark.parametrize(
    "skills, complaint",
    [
        ("modder", "engineer alone"),
        ("fury " * 4, "only 3 times"),
        ("agile agile", "only once"),
        ("furry", "mean 'fury'"),
    ],
)
def test_a_skill_that_may_not_be_taken_is_bad_input(skills, complaint):
    with pytest.raises(BadInput, match=complaint):
        table("a", a={"skills": skills})


@pytest.mark.parametrize("level", [1, 2, 10, 20])
def test_each_level_after_the_first_brings_a_legal_pick(level):
    storm = load_ruleset("storm")
    for recruit in storm.characters.ready_made:
        skills = storm.seasoned(recruit, level).skills
        assert len(skills) == level - 1
        assert storm.characters.survivor(recruit.kind, skills, {}, None).traits[-len(skills) :] == skills or not skills


def test_nobody_draws_after_falling_to_a_comrades_stray_shot():
    game = table("a...Z", a={"skills": "quick_draw"}).hurt("a")
    game.battle.trigger(game["a"], "charged", chargers=[game["Z.0"]])
    assert game.strikers() == []


def test_the_preview_of_one_special_blow_also_gives_what_the_rest_need():
    blank = table("aZ", a={"kind": "rifleman", "skills": "point_blank"}).preview("fight", "Z")
    called = table("a.........Z", a={"kind": "rifleman", "skills": "called_shot"})
    for preview, first in (blank, "always"), (called.preview("use", what="called_shot", target="Z"), "6+"):
        causes, needs = zip(*(note[:2] for note in preview.odds.notes), strict=True)
        assert (needs[0], needs[causes.index("The rest:") + 1]) == (first, "3+")
    assert "The rest:" not in [note.cause for note in called.preview("shoot", "Z").odds.notes]
