import pytest

from game.content.content import load_content
from game.content.goals import objectives_of
from game.session.aftermath import end_of
from game.systems.outcome import is_decided
from game.systems.story.objectives import misses_the_pick_up
from tests.storytelling import FAR_OFF, STREET, cells_for, on, statuses, task
from tests.tabletop import DEADLY, field, table

PAIR = "a.........\nb........."
WAY_OUT = task("leave", area=[3, 0, 2, 4])


def test_an_objective_opens_when_the_one_before_it_is_done():
    played = table(STREET, objectives=[task("reach", area=[4, 1]), task("reach", "back", area=[0, 1], after=" REACH ")])
    assert statuses(played) == {"reach": "open", "back": "waiting"}
    assert statuses(played.do("move", 4, 1)) == {"reach": "done", "back": "open"}
    assert "Done: Reach.\nNew objective: Back." in played.log
    assert played.end().do("move", 0, 1).outcome is None and is_decided(played.battle)
    assert played.end().outcome == "won"


def test_walking_through_an_area_does_not_reach_it():
    played = table(STREET, objectives=[task("reach", area=[2, 0, 1, 4])])
    assert statuses(played.do("move", 5, 1)) == {"reach": "open"}


def test_a_reach_for_everyone_waits_for_the_last_survivor():
    played = table(PAIR, objectives=[task("reach", area=[3, 0, 2, 2], everyone=True)])
    assert statuses(played.do("move", 3, 0)) == {"reach": "open"}
    assert statuses(played.end().do("move", 3, 1)) == {"reach": "done"}


def test_work_is_shared_and_is_done_from_beside_a_solid_thing():
    played = table("a#..\nb...", objectives=[task("use", area=[1, 0], actions=3)])
    assert cells_for(played, "use") == {(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)}
    assert played.use("work").use("work").end().outcome is None
    assert played.use("work").end().outcome == "won"


def test_work_cannot_start_before_its_objective_opens():
    played = table(STREET, objectives=[FAR_OFF, task("use", area=[1, 1], after="far")])
    assert played.refusal("use", what="work") == "There is no work to do within reach."


def test_a_hold_counts_only_the_rounds_that_end_with_someone_there():
    played = table(STREET, objectives=[task("hold", area=[2, 1], rounds=2)])
    played.do("move", 2, 1).end().do("move", 4, 1).end().end()
    assert (played.round, played.outcome) == (4, None)
    assert played.do("move", 2, 1).end().outcome == "won"


def test_survive_counts_from_when_it_opens():
    played = table(STREET, objectives=[task("hold", area=[0, 1], rounds=2), task("survive", rounds=2, after="hold")])
    assert (played.to_round(9).round, played.outcome) == (4, "won")


def test_a_waiting_objective_fails_when_its_round_ends():
    played = table(STREET, objectives=[FAR_OFF, task("reach", area=[1, 1], after="far", by_round=2)])
    assert (played.to_round(9).round, played.outcome) == (2, "lost")
    assert played.log.endswith("Mission lost. Failed: Reach.")


def test_what_waits_for_a_failed_optional_objective_fails_too():
    extras = [
        task("reach", "one", area=[9, 1], optional=True, by_round=1),
        task("use", area=[9, 1], optional=True, after="one"),
    ]
    played = table(STREET, objectives=[FAR_OFF, *extras]).end()
    assert (statuses(played), played.outcome) == ({"far": "open", "one": "failed", "use": "failed"}, None)


def test_a_mob_that_joins_another_is_not_yet_killed():
    played = table("a" + "." * 40 + "Y.Z", objectives=[task("kill", who="z")]).end()
    assert played.mobs == {"Y": 2} and statuses(played) == {"kill": "open"}
    assert played.hurt("Z.0").hurt("Z.0").end().outcome == "won"


def test_one_figure_of_a_mob_can_be_the_quarry():
    played = table("a" + "." * 40 + "ZZ", objectives=[task("kill", who="Z.1")], **DEADLY)
    assert cells_for(played, "kill") == {(42, 0)}
    assert played.hurt("Z.1").end().outcome == "won"


def test_a_purge_waits_for_a_mob_that_is_due():
    wave = on({"spawn": "zombie", "size": 1, "at": [29, 0]}, round=3)
    played = table(STREET, objectives=[task("purge")], events=[wave]).to_round(3)
    assert statuses(played) == {"purge": "open"} and played.clear_mobs().end().outcome == "won"


WAVE = {"spawn": "zombie", "size": 1, "at": [29, 0]}
ASKING = {"choose": "Call them?", "options": [{"label": "Yes", "do": [WAVE]}, {"label": "No"}]}


@pytest.mark.parametrize("event", [on(WAVE, killed="Z"), on(WAVE, killed="Z", delay=1), on(ASKING, killed="Z")])
def test_a_purge_waits_for_a_mob_that_the_last_kill_brings(event):
    played = table(STREET + "Z", objectives=[task("purge")], events=[on({"kill": "Z"}, round=2), event]).to_round(2)
    assert statuses(played) == {"purge": "open"}


def test_a_purge_is_done_once_the_answer_has_brought_no_mob():
    played = table(STREET, objectives=[task("purge")], events=[on(ASKING, round=1)])
    assert statuses(played) == {"purge": "open"}
    assert statuses(played.do("choose", option=2)) == {"purge": "done"}


def test_a_purge_waits_for_the_mob_that_its_own_opening_brings():
    objectives = [task("reach", area=[2, 1]), task("purge", after="reach")]
    played = table(STREET, objectives=objectives, events=[on(WAVE, done="reach")]).do("move", 2, 1)
    assert statuses(played) == {"reach": "done", "purge": "open"}


def test_the_rest_may_follow_once_half_have_left():
    played = table(PAIR, objectives=[WAY_OUT]).do("move", 3, 0).end()
    assert (statuses(played), played.outcome) == ({"leave": "done"}, None)
    assert played.do("move", 3, 1).end().outcome == "won"


def test_leaving_fails_as_soon_as_too_few_are_alive():
    played = table("a....\nb....\nc....", objectives=[WAY_OUT]).hurt("b").hurt("c")
    assert played.end().outcome is None
    assert played.to_round(9).outcome == "lost" and played.status("a") == "standing"


def test_leaving_with_work_undone_loses():
    played = table("a....", objectives=[WAY_OUT, task("use", area=[0, 0])]).do("move", 3, 0).end()
    assert played.log.endswith("Mission lost. Not done: Use.")


def test_a_pick_up_takes_only_those_who_are_there_when_it_comes():
    played = table(PAIR, objectives=[WAY_OUT | {"rounds": 1}]).do("move", 3, 0).end()
    assert played.status("a") == "standing"
    assert (played.to_round(9).round, played.outcome) == (2, "won")
    assert [end_of(played.battle, played[name]) for name in "ab"] == ["home", "left"]


def test_protect_is_done_with_the_others_and_fails_on_a_death():
    story = {"objectives": [task("survive", rounds=5), task("protect", who="b")]}
    assert statuses(table(PAIR, **story).to_round(9)) == {"survive": "done", "protect": "done"}
    played = table(PAIR, **story).hurt("b").to_round(9)
    assert (played.outcome, statuses(played)["protect"]) == ("lost", "failed")


@pytest.mark.parametrize(
    ("mission", "kinds"),
    [
        ("arrival", ["leave"]),
        ("search_and_destroy", ["purge"]),
        ("holdout", ["survive"]),
        ("salvaging", ["use", "leave"]),
        ("escape", ["reach", "leave"]),
    ],
)
def test_a_goal_word_is_shorthand_for_objectives(mission, kinds):
    assert [objective.kind for objective in objectives_of(load_content().missions[mission])] == kinds


def test_the_state_says_where_a_tabletop_mission_sends_the_squad():
    played = field("salvaging")
    assert statuses(played) == {"salvage": "open", "leave": "waiting"}
    assert cells_for(played, "salvage") == set(played.pickups("salvage"))


def test_only_in_the_last_round_does_standing_elsewhere_miss_the_pick_up():
    played = table(STREET, objectives=[task("leave", area=[0, 0, 3, 3], rounds=3)])
    assert not misses_the_pick_up(played.battle, (9, 1))
    played.to_round(played.battle.flow.last_round)
    assert misses_the_pick_up(played.battle, (9, 1)) and not misses_the_pick_up(played.battle, (2, 1))
