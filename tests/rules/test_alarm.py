"""With the director on: the alarm, gunfire through walls, moans and lurking."""

import pytest
from tabletop import CHARGE, COVER_FIRE, DEADLY, FIRE_MOVE, MOVE_FIRE, field, order, table

from game.model import events
from game.model.components import Decoy, Mob
from game.session.report import state_report
from game.sim.ground_audit import ground_risks
from game.systems.alarm import raise_alarm
from game.systems.horde.lurking import lunge_zone_for, lurk_zone
from game.systems.master.income import pay_for_a_level
from tests.storytelling import FAR_OFF, on, say

WALLED = "a" + "." * 27 + "Z\n" + "#" * 29 + "\n" + "." * 12 + "I"


def alarm(played):
    return state_report(played.battle)["alarm"]


@pytest.mark.parametrize(("weapon", "cause"), [("carbine", "volley"), ("heavy_gun", "heavy")])
def test_a_volley_adds_what_its_preview_says(weapon, cause):
    played = table("a.......Z", a={"weapon": weapon}, director=True)
    shown = played.preview("shoot", "Z").alarm
    assert shown == played.battle.numbers.alarm.points[cause] and played.preview("focus").alarm == 0
    assert alarm(played.do("shoot", "Z")) == shown


def test_a_round_adds_for_itself_and_for_each_mob_that_hunts():
    played = table("a" + "." * 14 + "Z" + "." * 40 + "T", director=True)
    points = played.battle.numbers.alarm.points
    assert alarm(played.end()) == points["round"] + points["hunting"]


@pytest.mark.parametrize(("director", "state"), [(True, "searching"), (False, "wandering")])
def test_gunfire_carries_through_walls_only_with_the_director(director, state):
    played = table(WALLED, director=director)
    assert played.preview("shoot", "Z").hearers == [played["I"]] * director
    assert played.do("shoot", "Z").state("I") == state and (alarm(played) is None) != director


def test_each_level_pays_the_master_and_can_set_off_an_event():
    played = table("a" + "." * 29 + "\n.\n.\n.", director=True, objectives=[FAR_OFF], events=[on(say("Two."), alarm=2)])
    numbers = played.battle.numbers.alarm
    raise_alarm(played.battle, "round", 2 * numbers.level)
    assert played.battle.flow.budget == 2 * pay_for_a_level(played.battle) > 0 and "Two." in played.do("focus").log


def test_the_steady_income_is_whole_only_in_a_hold():
    crossing, hold = (field(mission, director=True).to_round(2).battle for mission in ("salvaging", "holdout"))
    earned = [(one.flow.budget + one.flow.master.spent) / one.mission.threat.income for one in (crossing, hold)]
    numbers = hold.numbers.director
    assert earned == pytest.approx([numbers.income, numbers.usual_price / hold.mission.later.every])


def test_the_director_posts_sentries_that_stand_still():
    played = field("arrival", director=True)
    sentries = [name for name in played.mobs if played.has(name, "waiting")]
    assert sorted(played.mobs[name] for name in sentries) == sorted(played.battle.numbers.director.sentries)
    assert {played.forecast(name).deed for name in sentries} == {"idle"}


@pytest.mark.parametrize(("reaction", "acts"), [(MOVE_FIRE, ("advance", "moan")), (FIRE_MOVE, ("moan", "advance"))])
def test_an_unarmed_mob_moans_where_an_armed_one_fires(reaction, acts):
    street = "a" + "." * 16 + "Z\n" + "#" * 18 + "\n" + "." * 17 + "I"
    played = table(street, director=True, reaction=reaction, slow=3)
    assert played.forecast("Z").acts == acts and table(street, reaction=reaction).forecast("Z").acts == ("advance",)
    assert played.end().state("I") == "searching" and played.seen(events.Moaned)


def lurker():
    played = table(
        "\n".join(["." * 20, "a" + "." * 11 + "=....Z..", "." * 20]), director=True, reaction=COVER_FIRE, **DEADLY
    )
    return played.script(reaction=1).end()


def test_a_mob_that_ends_in_cover_lunges_at_whoever_ends_a_move_near_it():
    played = lurker()
    assert played.has("Z", "lurking") and not played.preview("move", 2, 1).lunges
    played.put("a", (3, 1))
    assert played.preview("move", 8, 1).lunges == [played["Z"]]
    assert played["Z"] in played.session.danger(order("move", 8, 1)).risk(played["a"]).mobs
    assert "lunges from cover" in played.do("move", 8, 1).log and played.strikes() and not played.has("Z", "lurking")


def test_a_lurker_that_has_lost_the_trail_is_shown_to_lunge_at_whoever_alerts_it():
    played = lurker().put("a", (3, 1))
    played.battle.change(played["Z"], Mob, state="searching", noticed=())
    assert played.preview("move", 8, 1).lunges == [played["Z"]]
    assert "lunges from cover" in played.do("move", 8, 1).log


@pytest.mark.parametrize("watched", [False, True])
def test_a_lurker_that_loses_the_trail_on_the_way_is_not_shown_to_lunge(watched):
    street = ["a......Z" + ".........b" * watched, "..####..", "........"]
    played = table("\n".join(street), director=True, reaction=MOVE_FIRE)
    battle, mob, behind_the_wall = played.battle, played["Z"], (1, 1)
    battle.gain(mob, "lurking")
    assert behind_the_wall in lurk_zone(battle, mob)
    assert (behind_the_wall in lunge_zone_for(battle, mob, played["a"])) == watched
    assert bool(played.preview("move", *behind_the_wall).lunges) == watched
    assert ("lunges from cover" in played.do("move", *behind_the_wall).log) == watched


def test_a_lurker_does_not_lunge_at_a_survivor_who_charges_it():
    played = table("a...Z.Z", director=True, reaction=MOVE_FIRE, **DEADLY)
    played.battle.gain(played["Z"], "lurking")
    assert not played.preview("charge", "Z").lunges
    assert "lunges from cover" not in played.do("charge", "Z").log
    assert played.battle.cells(played["Z"]) == [(6, 0)]


@pytest.mark.parametrize("state", ["hunting", "searching"])
def test_a_stunned_lurker_does_not_lunge(state):
    played = table("a........Z", director=True, reaction=1)
    played.battle.gain(played["Z"], "lurking")
    played.battle.change(played["Z"], Mob, state=state)
    assert not played.preview("move", 5, 0).lunges
    assert "lunges from cover" not in played.do("move", 5, 0).log


def test_a_lurker_is_shown_to_lunge_through_the_door_that_a_move_opens():
    played = table("...#....\na..+..Z.\n...#....", director=True, reaction=MOVE_FIRE)
    played.battle.gain(played["Z"], "lurking")
    played.battle.change(played["Z"], Mob, state="hunting")
    assert played.preview("move", 3, 1).lunges == [played["Z"]]
    assert (3, 1) in ground_risks(played.battle).attacked
    assert "lunges from cover" in played.do("move", 3, 1).log


@pytest.mark.parametrize("state", ["hunting", "searching"])
def test_the_ground_in_a_lurkers_reach_is_red(state):
    played = lurker().put("a", (3, 1))
    played.battle.change(played["Z"], Mob, state=state)
    assert (8, 1) in ground_risks(played.battle).attacked


@pytest.mark.parametrize(
    "reaction, director, deed",
    [(COVER_FIRE, True, "react"), (COVER_FIRE, False, "charge"), (MOVE_FIRE, True, "charge")],
)
def test_with_the_director_on_a_mob_that_rolls_cover_does_not_charge(reaction, director, deed):
    played = table("a.......Z", director=director, reaction=reaction)
    assert played.forecast("Z").deed == deed and (played.at("a") in played.threatened("Z")) == (deed == "charge")
    assert bool(played.end().strikes()) == (deed == "charge")


@pytest.mark.parametrize(
    "reaction, director, inches",
    [(MOVE_FIRE, True, 16), (FIRE_MOVE, True, 6), (CHARGE, True, 16), (MOVE_FIRE, False, 10), (FIRE_MOVE, False, 10)],
)
@pytest.mark.parametrize("beyond", [0, 1])
def test_with_the_director_on_the_reaction_sets_how_far_a_mob_charges(reaction, director, inches, beyond):
    played = table("a" + "." * (inches + beyond) + "Z", director=director, reaction=reaction, slow=4)
    assert (played.at("a") in played.threatened("Z")) == (played.forecast("Z").deed == "charge") == (not beyond)
    assert bool(played.end().strikes()) == (not beyond)


@pytest.mark.parametrize("director", [True, False])
def test_with_the_director_on_a_lure_turns_a_hunting_mob_until_the_next_round_ends(director):
    played = table("a...........I\n" + ".\n" * 7, director=director)
    lure = {"what": "lure", "to": (7, 7)}
    assert (played.session.danger(order("use", **lure)).risk(played["a"]).hurt == 0) == director
    played.do("use", **lure).end()
    assert bool(played.strikes()) != director and not played.end().battle.world.having(Decoy)
