"""Objectives that wait for several others, that an event fails, or whose time runs out."""

import pytest

from game.content.content import load_content
from game.systems.gear import charges
from game.ui.battle.hud.objective_rows import rows_of
from tests.modding import mod_of
from tests.storytelling import FAR_OFF, STREET, on, say, statuses, task
from tests.tabletop import table

BOTH = [task("reach", "one", area=[1, 1]), task("reach", "two", area=[2, 1]), FAR_OFF | {"after": ["one", "Two"]}]
FERRY = task("leave", area=[20, 1], rounds=2)


def test_an_objective_opens_when_all_before_it_are_done():
    played = table(STREET, objectives=BOTH).do("move", 2, 1).end()
    assert statuses(played)["far"] == "waiting"
    assert statuses(played.do("move", 1, 1))["far"] == "open"


def test_an_event_fails_an_objective_and_with_it_those_that_wait():
    played = table(STREET, objectives=BOTH, events=[on({"fail": "one"}, {"fail": "two"}, done="one")])
    assert played.preview("move", 1, 1).stirs == "will"
    assert statuses(played.do("move", 1, 1)) == {"one": "done", "two": "failed", "far": "failed"}


def test_an_event_completes_an_objective_and_opens_those_that_wait():
    played = table(STREET, objectives=BOTH, events=[on({"complete": "two"}, done="one")])
    assert statuses(played.do("move", 1, 1)) == {"one": "done", "two": "done", "far": "open"}


def test_a_missed_pick_up_fails_what_is_needed_and_its_events_speak():
    objectives = [FERRY, FAR_OFF, task("reach", area=[9, 0], optional=True)]
    played = table(STREET, objectives=objectives, events=[on(say("Too late."), failed="leave")]).end(3)
    assert (played.outcome, statuses(played)) == ("lost", {"leave": "failed", "far": "failed", "reach": "open"})
    assert "Failed: Leave" in played.log and "Too late." in played.log


def test_a_pick_up_can_be_won_by_the_round_that_the_check_advises():
    assert table(STREET, objectives=[FERRY | {"area": [0, 1], "by_round": 3}]).end(3).outcome == "won"


def test_an_event_destroys_a_mob():
    story = [on({"kill": "Z"}, round=2), on(say("Gone."), killed="Z")]
    played = table(STREET + "\n" + "." * 28 + "ZZ", objectives=[task("kill", who="Z")], events=story).end()
    assert "Gone." in played.log and statuses(played) == {"kill": "done"} and not played.battle.mobs()


def test_a_gift_with_rolled_uses_has_the_middle_number_and_can_be_undone():
    item = next(
        key for key, trait in load_content().traits.items() if trait.item and trait.charges == (2, 2, 3, 3, 4, 4)
    )
    played = table(STREET, objectives=[FAR_OFF], events=[on({"give": item}, entered=[1, 1])]).do("move", 1, 1)
    assert charges(played.battle, played["a"], item) == 3 and played.session.can_undo


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ({"objectives": [FERRY]}, "The pick-up comes when round 3 ends."),
        (
            {"objectives": [FAR_OFF, FERRY | {"after": "far"}], "rounds": 9},
            "9 rounds. The pick-up comes 2 rounds after it is called.",
        ),
        ({"night": True}, "Night throughout."),
        ({"night": False}, "Daylight."),
        ({"night": [{"rounds": [1, 99]}]}, "Night throughout."),
        ({"night": [{"rounds": [4, 99]}]}, "Night from round 4."),
        ({"night": [{"rounds": [1, 2]}, {"rounds": [6, 99]}]}, "Night comes and goes from round 1."),
    ],
)
def test_a_written_briefing_tells_the_clock_and_the_night(keys, line):
    mission = dict.fromkeys(("name", "briefing", "victory", "defeat"), "Text") | {
        "map": "starter.tmx",
        "objectives": [FAR_OFF],
    }
    assert line in load_content((mod_of(missions={"mine": mission | keys}),)).missions["mine"].terms


@pytest.mark.parametrize(("height", "count"), [(1, "1 / 2 there"), (2, "2 / 2 there"), (3, "3 there")])
def test_the_count_at_a_pick_up_has_a_unit_and_never_passes_its_total(height, count):
    played = table("a.\nb.\nc.", objectives=[FERRY | {"area": [0, 0, 1, height]}])
    assert rows_of(played.battle)[0].value == count
