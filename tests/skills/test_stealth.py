"""The skills of the Stealth tree."""

import pytest
from tabletop import MOVE_FIRE, order, table

from game.model.components import Contact
from game.systems.actions import carry_out, plan_order
from game.systems.entity_factory import raise_mob

FLATTERY = "the_sincerest_form_of_flattery"


def test_stealth_halves_sense_and_every_sight():
    quiet = {"skills": "stealth"}
    assert [table(f"a{'.' * gap}Z", a=quiet).state("Z") for gap in (8, 9)] == ["hunting", "wandering"]
    assert [table(f"a#{'.' * gap}Z", a=quiet).state("Z") for gap in (1, 2)] == ["hunting", "wandering"]
    assert table("a.................Z", a=quiet).alerts("shoot", "Z") == {"Z"}
    assert table("a..................Z", a=quiet).alerts("shoot", "Z") == set()
    assert table("a..................Z", a=quiet).named("move", 1, 0) == ["Stealth"]


def test_camouflage_is_rolled_once_a_mob_a_round_and_previews_know_it():
    game = table("a...................Z", a={"skills": "camouflage"}, camouflage=[6, 5])
    assert game.alerts("move", 6, 0) == set()
    assert game.do("move", 6, 0).state("Z") == "wandering"
    assert "(Camouflage): Z (A) is fooled" in game.log
    assert game.end().state("Z") == "hunting"


def test_camouflage_does_not_fool_the_sense_zone():
    assert table("a.....Z", a={"skills": "camouflage"}, camouflage=6).state("Z") == "hunting"


def test_zombait_goes_only_as_far_as_its_dice_allow():
    game = table("a..........#.....Z..Y", a={"skills": "zombait"}, throw=[2, 3])
    assert "Too far" in game.refusal("use", what="zombait", to=(12, 0))


def test_zombait_sends_calm_mobs_to_a_noise():
    game = table("a..........#.....Z..Y", a={"skills": "zombait"}, throw=3)
    assert game.preview("use", what="zombait", to=(12, 0)).hearers == [game["Z"]]
    game.use("zombait", to=(12, 0))
    assert (game.state("Z"), game.spot("Z"), game.state("Y")) == ("searching", (12, 0), "wandering")
    assert "Zombait" in game.log


def test_agile_pays_no_extra_and_charges_over_rubble():
    assert not table("a::=:::").allows("move", 6, 0)
    game = table("a::=:::Z", a={"skills": "agile"}, hit=1, reaction=MOVE_FIRE)
    assert game.named("move", 5, 0) == ["Agile"]
    assert game.do("charge", "Z").strikers().count("a") == 3


@pytest.mark.parametrize("skills, inches", [("", 2), ("agile", 5)])
@pytest.mark.parametrize("slowed_by", ["heavy_garbage_plating", "lame", "shambling"])
def test_agile_rolls_a_third_die_when_moving_slow(slowed_by, skills, inches):
    game = table("a.........", a={"skills": skills}).give_trait("a", slowed_by).script(slow=[1, 2, 5]).end()
    assert game.allows("move", inches, 0) and not game.allows("move", inches + 1, 0)
    assert ("Agile" in game.named("move", 1, 0)) == bool(skills)


def test_springer_adds_the_run_die_to_a_charge():
    assert not table("a.........Z").allows("charge", "Z")
    assert not table("a..........Z", a={"skills": "springer"}).allows("charge", "Z")
    assert table("a.........Z", a={"skills": "springer"}, reaction=MOVE_FIRE).named("charge", "Z") == ["Springer"]


def test_free_runner_climbs_one_floor_an_activation_for_nothing():
    picture, floors = "aH......H...", "001111111222"
    assert not table(picture, floors=floors).allows("move", 7, 0)
    game = table(picture, floors=floors, a={"skills": "free_runner"})
    assert game.named("move", 7, 0) == ["Free Runner"]
    assert not game.do("move", 7, 0).allows("move", 9, 0)
    assert game.end().allows("move", 11, 0)


def test_the_preview_of_a_run_says_that_it_ends_flattery():
    game = table("a" + "." * 12, a={"skills": FLATTERY}).use(FLATTERY).to_round(2)
    assert {note.text for note in game.preview("move", 1, 0).notes} == {"unseen, slow"}
    assert {note.text for note in game.do("move", 1, 0).preview("move", 2, 0).notes} == {"a run ends it"}


def test_flattery_covers_allies_nearby_from_sight_but_not_from_sense():
    game = table("ab...................Z", a={"skills": FLATTERY}).use(FLATTERY)
    assert "The Sincerest Form of Flattery" in game.log
    assert not game.allows("move", 5, 0)
    assert game.do("move", 4, 0).state("Z") == "wandering"
    assert game.end().alerts("move", 5, 0) == set()
    assert game.put("b", (12, 0)).alerts("move", 15, 0) == {"Z"}


def test_flattery_cannot_start_in_view():
    assert "has noticed" in table("a.........Z", a={"skills": FLATTERY}).refusal("use", what=FLATTERY)


def test_flattery_ends_with_a_run_an_attack_or_lost_nerve():
    def sneaking():
        return table("a...................Z", a={"skills": FLATTERY}).use(FLATTERY).do("move", 4, 0)

    assert sneaking().end().state("Z") == "wandering"
    assert sneaking().script(nerve=6).end().state("Z") == "hunting"
    assert sneaking().end().alerts("shoot", "Z") == {"Z"}
    assert sneaking().end().do("move", 5, 0).alerts("move", 6, 0) == {"Z"}
    assert sneaking().alerts("use", what=FLATTERY) == {"Z"}


def test_daring_leap_crosses_three_inches_between_roofs():
    assert not table("a.......", floors="1100011").allows("move", 5, 0)
    assert not table("a.......", floors="1000011", a={"skills": "daring_leap"}).allows("move", 5, 0)
    game = table("a.......", floors="1100011", a={"skills": "daring_leap"}, leap=2)
    assert game.named("move", 5, 0) == ["Daring Leap"]
    assert game.do("move", 5, 0).at("a") == (5, 0)


def test_a_failed_leap_wounds_and_lames_until_healed():
    game = table("a.......", floors="1100011", a={"kind": "medic", "skills": "daring_leap"}, leap=1, slow=1).do(
        "move", 5, 0
    )
    assert (game.at("a"), game.wounds("a")) == ((2, 0), 3)
    assert "Lame" in game.refusal("move", 3, 0)
    assert not game.end().allows("move", 4, 0)
    assert game.use("revive").allows("move", 4, 0)


def test_one_who_stops_pretending_is_not_still_covered_by_another():
    game = table("ab...................Z", a={"skills": FLATTERY}, b={"skills": FLATTERY}).use(FLATTERY).end()
    game.use(FLATTERY).do("move", 5, 0)
    assert game.alerts("use", what=FLATTERY) == {"Z"}
    assert game.use(FLATTERY).state("Z") == "hunting"


def test_a_leap_lands_when_the_gap_has_filled_up_on_the_way():
    game = table("a.......", floors="1110111", a={"skills": "daring_leap"}, leap=1)
    plan = plan_order(game.battle, order("move", 4, 0))
    raise_mob(
        game.battle, "Z", "zombie", [(game.battle.ruleset.characters.undead("zombie", {}, 1), (3, 0))], "revealed"
    )
    carry_out(game.battle, plan)
    assert (game.at("a"), game.wounds("a")) == ((4, 0), 4)


@pytest.mark.parametrize("lost, depth, noticed", [(0, 12, True), (3, 12, False), (3, 6, True), (0, 19, False)])
def test_a_leap_s_preview_names_the_mobs_that_notice_only_a_fall(lost, depth, noticed):
    """The mob looks up an alley between the roofs. One who falls with their last wound is sensed, but not seen."""
    picture = " ".join(["a....", *["##.##"] * (depth - 1), "##Z##"])
    game = table(picture, floors="11011", a={"skills": "daring_leap"}, leap=1)
    game = game.hurt("a", lost) if lost else game
    preview = game.preview("move", 4, 0)
    assert not preview.alerts
    assert [(alert.mob, alert.cell) for alert in preview.falls.alerts] == [(game["Z"], (2, 0))] * noticed
    assert (game.do("move", 4, 0).state("Z") == "hunting") == noticed


@pytest.mark.parametrize("lost, turned", [(0, True), (3, False)])
def test_a_leap_s_preview_counts_the_markers_that_only_a_fall_turns_over(lost, turned):
    """The marker lies down an alley between the roofs. One who falls with their last wound sees nothing."""
    game = table(" ".join(["a....", *["##.##"] * 12]), floors="11011", a={"skills": "daring_leap"}, leap=1)
    game = game.hurt("a", lost) if lost else game
    marker = game.battle.world.create(Contact((2, 12), None))
    preview = game.preview("move", 4, 0)
    assert not preview.turned_over and preview.falls.turned_over == (marker,) * turned
    assert (game.do("move", 4, 0).battle.world.find(marker, Contact) is None) == turned
