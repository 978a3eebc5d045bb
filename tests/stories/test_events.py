import msgspec
import pytest

from game.engine.snapshot import Snapshot
from game.errors import BadInput
from game.model import events
from game.model.orders import Refused
from game.session.battle_setup import resume
from game.session.record import Record
from game.session.report import state_report
from game.session.session import Session
from game.session.verify import first_difference
from game.systems.story.deeds import MOST_UNDEAD
from tests.storytelling import FAR_OFF, STREET, on, say, statuses, task
from tests.tabletop import CHARGE, DEADLY, STUNNED, Table, order, table

DOOR = "\n".join(["..#" + "." * 27, "a.+" + "." * 27, "..#" + "." * 27, "..#" + "." * 27])
HORDE = {"spawn": "zombie", "size": 3, "at": [20, 0, 3, 3], "name": "Horde"}
QUESTION = {
    "choose": "Which way?",
    "options": [{"label": "Left", "do": [say("Left it is.")]}, {"label": "Right", "do": [HORDE]}],
}


def told(*story, picture=STREET, **more):
    return table(picture, **{"objectives": [FAR_OFF], "events": list(story), **more})


def lines(played):
    return [event.text for event in played.seen(events.Spoke)]


def test_events_fire_in_file_order_and_can_set_one_another_off():
    played = told(on(say("Three."), flag="go"), on(say("One."), {"set": " GO "}, round=1), on(say("Two."), round=1))
    assert lines(played) == ["One.", "Two.", "Three."]


@pytest.mark.parametrize(("repeat", "times"), [(False, 1), (True, 2)])
def test_an_area_is_entered_even_in_passing(repeat, times):
    played = told(on(say("In."), entered=[2, 0, 2, 4], repeat=repeat))
    assert lines(played.do("move", 5, 1).end().do("move", 0, 1)) == ["In."] * times


@pytest.mark.parametrize(
    ("when", "fires"), [({"uses": "lure"}, True), ({"uses": "shove"}, False), ({"uses": "lure", "by": "b"}, False)]
)
def test_an_event_waits_for_one_tool(when, fires):
    played = told(on(say("Clang."), **when), picture=STREET + "\nb", a={"i": 10})
    assert lines(played.use("lure", to=(5, 0))) == ["Clang."] * fires


@pytest.mark.parametrize(
    ("whom", "reaction", "fires"), [("Z", STUNNED, True), (True, STUNNED, True), ("Z", CHARGE, False)]
)
def test_a_takedown_sets_an_event_off_but_an_ordinary_charge_does_not(whom, reaction, fires):
    played = told(on(say("Got one."), takedown=whom), picture=STREET + "\n...ZZ", a={"i": 10}, reaction=reaction)
    assert lines(played.do("charge", "Z")) == ["Got one."] * fires


@pytest.mark.parametrize(
    ("when", "complaint"), [({"uses": "med_kit"}, "when.uses: .*tool"), ({"takedown": "Nobody"}, "when.takedown")]
)
def test_a_trigger_that_names_no_tool_or_mob_is_refused(when, complaint):
    with pytest.raises(BadInput, match=complaint):
        told(on(say("Never."), **when))


def test_a_round_whose_guard_failed_does_not_fire_later():
    story = on(say("Late."), round=2, needs="ready"), on({"set": "ready"}, round=3)
    assert lines(told(*story).to_round(5)) == []


def test_a_repeated_round_fires_at_its_interval():
    played = told(on(say("Bell."), round=2, every=3, repeat=True))
    assert [len(lines(played.to_round(n))) for n in range(1, 9)] == [0, 1, 1, 1, 2, 2, 2, 3]


def test_a_delay_runs_from_the_trigger_and_heeds_flags_set_meanwhile():
    story = (
        on(say("Now."), moves=True, delay=2),
        on(say("No."), moves=True, delay=2, unless="x"),
        on({"set": "x"}, round=3),
    )
    played = told(story[2], *story[:2]).end().do("move", 1, 1)
    assert [lines(played.to_round(n)) for n in (3, 4, 5)] == [[], ["Now."], ["Now."]]


def test_the_difficulty_and_the_ruleset_are_flags():
    story = on(say("Hard."), round=1, needs=["hard", "storm"]), on(say("Easy."), round=1, needs="easy")
    assert lines(told(*story, difficulty="hard")) == ["Hard."]


def test_killed_waits_for_a_mobs_last_figure():
    played = told(
        on(HORDE, round=1), on(say("Gone."), killed="horde"), on(say("Two."), destroyed=True, times=2), **DEADLY
    )
    assert lines(played.hurt("Horde.0").hurt("Horde.1").do("focus")) == ["Two."]
    assert lines(played.hurt("Horde.2").end()) == ["Two.", "Gone."]


@pytest.mark.parametrize("title", ["Matron", "The Matron"])
def test_a_boss_answers_to_its_title(title):
    boss = on(HORDE | {"boss": "howler", "title": title}, round=1)
    played = told(boss, objectives=[task("kill", who=title.lower())], **DEADLY)
    assert played.hurt("Horde.0").end().outcome == "won" and "\nThe Matron is destroyed." in played.log


def test_a_spawned_mob_keeps_out_of_contact_and_acts_after_the_squad():
    played = told(on(HORDE | {"spawn": "infected", "at": [3, 1]}, moves=True), initiative=1).do("move", 3, 1)
    assert played.from_squad(played.cells("Horde")) >= 2
    assert state_report(played.battle)["next_order"] == ["a", "Horde"] and not played.end().strikes()


def test_a_spawned_mob_can_wait_or_head_somewhere():
    waves = (
        HORDE | {"waits": True, "at": [28, 0, 2, 2]},
        HORDE | {"name": "Other", "spawn": "infected", "toward": [22, 3]},
    )
    played = told(on(*waves, round=1), picture=DOOR)
    assert (played.forecast("Horde").deed, played.state("Other"), played.spot("Other")) == (
        "idle",
        "searching",
        (22, 3),
    )


def test_spawning_stops_at_the_limit():
    flood = on(*[{"spawn": "zombie", "size": 20, "at": [40, 0, 20, 30], "waits": True}] * 12, round=1)
    played = told(flood, flood, picture="\n".join(["a" + "." * 59] + ["."] * 29))
    assert sum(played.mobs.values()) == MOST_UNDEAD


def test_a_locked_door_must_be_forced_or_opened_by_an_event():
    played = told(
        on({"lock": [2, 1]}, round=1), on({"open": [2, 1]}, round=2), on(say("Open."), opened=[2, 1]), picture=DOOR
    )
    assert not played.allows("move", 3, 1) and played.do("move", 1, 1).allows("use", what="force")
    assert played.end().allows("move", 3, 1) and lines(played) == ["Open."]


def test_night_falls_at_once_and_stays():
    played = told(on({"night": True}, moves=True), sight=2).do("move", 1, 1)
    assert played.battle.flow.night and played.turn.sight == 12
    assert played.to_round(3).battle.flow.night


@pytest.mark.parametrize(("rules", "item"), [("storm", "chainsaw"), ("tiny", "med_kit"), ("d20", "med_kit")])
def test_a_gift_goes_to_whoever_set_it_off_as_an_item_of_the_ruleset(rules, item):
    played = told(on({"give": "chainsaw"}, moves="b"), picture=STREET + "\nb", rules=rules)
    while played.active != "b":
        played.end()
    assert played.do("move", 1, 4).has("b", item) and not played.has("a", item)


def test_only_speech_follows_the_end():
    played = told(on({"win": True}, HORDE, say("Phew."), moves=True), on(say("Home."), won=True)).do("move", 1, 1)
    assert (played.outcome, played.mobs, lines(played)) == ("won", {}, ["Phew.", "Home."])


@pytest.mark.parametrize(
    ("by", "line"),
    [("B", "b: "), ("medic", "b: "), ("sniper", "a: "), ("survivor", "a: "), ("Radio", "Radio: "), (None, "")],
)
def test_a_line_is_logged_word_for_word_with_its_speaker(by, line):
    words = "{who} said {0} 100% %s [b]"
    played = told(on(say(words, **({"by": by} if by else {})), moves=True), picture=STREET + "\nb", b={"kind": "medic"})
    assert played.do("move", 1, 1).log.splitlines()[-1] == line + words


def test_a_question_takes_the_answer_given():
    played = told(on(QUESTION, round=1))
    assert state_report(played.battle)["question"] == {"text": "Which way?", "options": ["Left", "Right"]}
    assert played.refusal("choose", option=3) == "The answers are numbered 1 to 2."
    assert played.do("choose", option=2).mobs == {"Horde": 3} and played.turn.actions == 2
    assert played.refusal("choose", option=1) == "Nobody has asked anything."


def test_the_first_answer_is_taken_after_any_other_order_that_is_allowed():
    played = told(on(QUESTION, moves=True)).do("move", 1, 1)
    with pytest.raises(Refused):
        played.do("move", 29, 1)
    assert lines(played) == [] and lines(played.do("focus")) == ["Left it is."]


def test_speech_is_undone_with_its_order_and_said_again():
    played = told(on(say("Here."), entered=[2, 1]), objectives=[FAR_OFF, task("reach", area=[2, 1])])
    before = played.session.digest()
    assert played.preview("move", 2, 1).stirs is None
    played.do("move", 2, 1).session.undo()
    assert played.session.digest() == before and statuses(played)["reach"] == "open"
    assert lines(played.do("move", 2, 1)) == ["Here.", "Here."]


@pytest.mark.parametrize(
    "deed", [HORDE, {"noise": 9, "at": "@squad"}, {"night": True}, {"lock": [2, 1]}, {"open": [2, 1]}, {"lose": True}]
)
@pytest.mark.parametrize("delay", [0, 2])
def test_an_order_that_sets_off_harm_warns_and_cannot_be_undone(deed, delay):
    chain = on({"set": "tripped"}, entered=[1, 2]), on(deed, flag="tripped", delay=delay)
    played = told(*chain, picture=DOOR)
    before = played.session.digest()
    assert (played.preview("move", 1, 0).stirs, played.preview("move", 1, 2).stirs) == (None, "will")
    assert played.session.digest() == before
    assert not played.do("move", 1, 2).session.can_undo


def test_a_warning_comes_only_with_the_last_action_of_the_work():
    played = told(on(HORDE, done="use"), objectives=[FAR_OFF, task("use", area=[1, 1], actions=2)])
    assert played.preview("use", what="work").stirs is None
    assert played.use("work").preview("use", what="work").stirs == "will"


@pytest.mark.parametrize(
    ("mob", "when", "stirs"),
    [("Z", {"killed": "Z"}, "may"), ("ZZ", {"killed": "Z"}, None), ("Z", {"attacks": True}, "will")],
)
def test_a_shot_warns_of_what_its_dice_could_set_off(mob, when, stirs):
    played = told(on(HORDE, **when), picture=STREET + f"\n.........{mob}")
    assert played.preview("shoot", "Z").stirs == stirs


def test_each_answer_warns_for_itself():
    played = told(on(QUESTION, round=1))
    assert [played.preview("choose", option=n).stirs for n in (1, 2)] == [None, "will"]


def test_the_incoming_odds_know_of_a_door_that_the_order_opens_for_the_undead():
    pen = "\n".join(["." * 30, "a......#g#" + "." * 20, ".......#I#" + "." * 20, ".......###" + "." * 20])
    played = told(on({"open": [8, 1]}, entered=[5, 0]), picture=pen, reaction=CHARGE)
    shut, opened = (played.session.danger(order("move", 5, y)).risk(played["a"]) for y in (2, 0))
    assert shut.hurt == 0 < opened.hurt


def busy_story():
    story = on(QUESTION, moves=True), on(HORDE, round=1, delay=2), on({"lock": [2, 1]}, {"set": "shut"}, round=2)
    played = told(*story, picture=DOOR, caches=[{"name": "Box", "at": [0, 0], "actions": 2}])
    played.session.start_recording()
    return played.use("work").end().do("move", 1, 1)


def test_a_stored_battle_goes_on_as_the_original_does():
    played = busy_story()
    stored = msgspec.json.decode(msgspec.json.encode(played.battle.snapshot()), type=Snapshot)
    copy = Table(Session(resume(stored)))
    for each in played, copy:
        each.do("choose", option=1).use("work").to_round(4)
    assert copy.session.digest() == played.session.digest() and copy.mobs == {"Horde": 3} and copy.has("a", "med_kit")


def test_a_replay_verifies_and_going_back_arms_events_again():
    played = busy_story().to_round(4)
    assert (
        first_difference(msgspec.json.decode(msgspec.json.encode(played.session.recorder.record), type=Record)) is None
    )
    played.session.go_back(1)
    assert played.mobs == {} and played.allows("move", 3, 1)
    assert played.to_round(4).mobs == {"Horde": 3}
