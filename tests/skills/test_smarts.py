"""The skills of the Smarts tree. Modder and Repairman act between missions, and are tested with the campaign."""

from fractions import Fraction as F

import pytest
from tabletop import CHARGE, DEADLY, table


@pytest.mark.parametrize(
    "face, stat, dosed", [(1, "i", 4), (2, "a", 3), (3, "s", 4), (4, "t", 4), (5, "ld", 9), (6, "bs", 5)]
)
def test_quick_fix_gives_the_missions_drug_for_a_round(face, stat, dosed):
    game = table("ab", a={"kind": "medic", "skills": "quick_fix"}, drug=face)
    sober = game.stat("b", stat)
    assert game.use("quick_fix", target="b").end().stat("b", stat) == dosed
    assert "b: Quick Fix" in game.log
    while game.active != "a":
        game.end()
    assert game.stat("b", stat) == sober


def test_quick_fix_then_waits_three_rounds():
    game = table("a", a={"kind": "medic", "skills": "quick_fix"}).use("quick_fix")
    assert [game.to_round(number).allows("use", what="quick_fix") for number in (2, 4, 5)] == [False, False, True]


def test_rig_er_up_lays_d3_traps_that_go_off_within_an_inch():
    game = table(".....a.........Z", a={"skills": "rig_er_up"}, stock=2, reaction=CHARGE, slow=6, **DEADLY)
    game.use("rig_er_up", to=(6, 0))
    assert "none left" in game.refusal("use", what="frag_trap")
    game.do("move", 4, 0).end()
    assert (game.mobs, game.at("Z.0"), game.wounds("a")) == ({}, (7, 0), 4)
    assert "Rig ’er Up" in game.log


def test_the_solution_poisons_melee_but_never_makes_it_worse():
    assert table("aZ", Z={"t": 7}, hit=6).do("fight", "Z").needs("wound")[0] == 6
    game = table("aZ", a={"skills": "the_solution"}, Z={"t": 7}, hit=6)
    assert game.named("fight", "Z") == ["The Solution"]
    assert game.do("fight", "Z").needs("wound")[0] == 4
    assert table("aZ", a={"skills": "the_solution"}, Z={"t": 2}, hit=6).do("fight", "Z").needs("wound")[0] == 2


@pytest.mark.parametrize("toughness, wounds", [(3, F(8, 9)), (4, F(3, 4)), (5, F(1, 2))])
def test_poison_rerolls_a_failed_wound_when_strength_is_at_least_toughness(toughness, wounds):
    game = table("aZ", a={"skills": "the_solution"}, Z={"t": toughness})
    assert game.harm("fight", "Z") == 1 - (1 - F(2, 3) * wounds * F(2, 3)) ** 2


def test_poison_does_nothing_for_a_shot():
    plain, poisoner = (table("a.........I", a={"skills": skills}) for skills in ("", "the_solution"))
    assert poisoner.harm("shoot", "I") == plain.harm("shoot", "I")


def test_commando_shoots_better():
    game = table("a.........Z", a={"skills": "commando"})
    assert game.named("shoot", "Z") == ["Commando"]
    assert game.harm("shoot", "Z") == F(5, 6) * F(1, 3) * F(2, 3)


def test_two_firebombs_a_mission_burn_a_three_inch_blast():
    game = table("a......ZZ.Y", a={"skills": "firebomb"}, **DEADLY)
    assert "Too far" in game.refusal("use", what="firebomb", to=(9, 0))
    assert game.named("use", what="firebomb", target="Z") == ["Firebomb"]
    assert game.use("firebomb", target="Z").mobs == {"Y": 1}
    game.use("firebomb", to=(4, 0)).end()
    assert "none left" in game.refusal("use", what="firebomb", to=(4, 0))


def decoyed(picture, **more):
    game = table(picture, a={"skills": "decoy"}, reaction=3, **more)
    return game.use("decoy", to=game.at("a"))


def test_a_decoy_takes_both_actions_and_draws_even_hunters_for_three_rounds():
    game = decoyed("a.................Z.................Y..X", slow=1)
    assert game.turn.actions == 0
    assert "Decoy" in game.log
    assert [game.forecast(mob).deed for mob in "ZYX"] == ["lured", "search", "wander"]
    assert game.to_round(3).forecast("Z").deed == "lured"
    assert game.to_round(4).forecast("Z").deed == "react"
    assert "none left" in game.refusal("use", what="decoy")


def test_a_lured_mob_walks_away_from_its_prey():
    game = decoyed("a..............Z..........b").put("a", (25, 0))
    assert game.end(2).at("Z.0") == (11, 0)


def test_a_decoy_does_not_draw_a_boss():
    assert decoyed("a.................ZZ", Z={"boss": "prowler"}).forecast("Z").deed == "react"


def test_a_decoy_does_not_draw_a_mob_that_senses_a_survivor():
    assert decoyed("a.....Z").forecast("Z").deed == "charge"


@pytest.mark.parametrize(
    "mission, face, kits", [("seize_the_fort", 3, 1), ("seize_the_fort", 2, 0), ("arrival", 6, 1), ("arrival", 5, 0)]
)
def test_medicine_man_finds_more_kits(mission, face, kits):
    assert not table(
        """
        a..............................Z
        ................................
        """,
        mission=mission,
        supplies=face,
    ).pickups("medkit")
    game = table(
        """
        a..............................Z
        ................................
        """,
        mission=mission,
        a={"kind": "medic", "skills": "medicine_man"},
        supplies=face,
    )
    assert len(game.pickups("medkit")) == game.log.count("Medicine Man") == kits


def test_quick_fix_wears_off_when_the_medic_leaves_the_board():
    game = table(
        "..............................ba", mission="arrival", a={"kind": "medic", "skills": "quick_fix"}, drug=1
    )
    sober = game.stat("b", "i")
    assert game.use("quick_fix", target="b").end().status("a") == "out"
    assert game.stat("b", "i") == sober


def test_bait_is_not_said_to_draw_a_mob_that_a_decoy_holds():
    game = table("a..........#.....Z", a={"skills": "decoy zombait"}, throw=6, slow=1)
    assert game.preview("use", what="zombait", to=(12, 0)).hearers == [game["Z"]]
    assert game.use("decoy").end().preview("use", what="zombait", to=(12, 0)).hearers == []


def test_a_decoy_s_preview_names_exactly_the_mobs_that_it_draws():
    game = table(
        "a.....I.....JJ....Z.................Y..X",
        a={"skills": "decoy"},
        J={"kind": "zombie", "boss": "prowler"},
        reaction=3,
    )
    assert [game.state(mob) for mob in "IJZY"] == ["hunting"] * 3 + ["wandering"]
    drawn = game.preview("use", what="decoy", to=(0, 0)).hearers
    assert drawn == [game["Z"], game["Y"]]
    game.use("decoy", to=(0, 0))
    assert [mob for mob in "IJZYX" if game.forecast(mob).deed in ("lured", "search")] == ["Z", "Y"]
