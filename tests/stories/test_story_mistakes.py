import re

import pytest

from game.errors import BadInput
from tests.storytelling import FAR_OFF, STREET, on, say, task
from tests.tabletop import table

HELLO = say("Hello.")
OBJECTIVES = [
    ([task("reach", area="stret")], "objectives[0].area: unknown area 'stret'; did you mean 'street'?"),
    ([task("reach", area=[99, 1])], "objectives[0].area: [99, 1] is off the board"),
    ([task("reach", area=[1, 2, 3])], "objectives[0].area: give an area's name, a cell"),
    ([task("raech", area="street")], "did you mean 'reach'?"),
    ([task("escort", area="street")], "objectives[0]: the kind 'escort' needs `who`"),
    ([task("purge", actions=3)], "objectives[0].actions: the kind 'purge' takes no `actions`"),
    ([task("survive")], "the kind 'survive' needs `rounds`"),
    ([task("kill", who="nobody")], "objectives[0].who: unknown name 'nobody'"),
    ([FAR_OFF, FAR_OFF], "objectives[1].id: 'far' is used twice"),
    ([FAR_OFF | {"optional": True}], "the mission would be won at once"),
    ([FAR_OFF | {"after": "fra"}], "objectives[0].after: unknown objective 'fra'"),
    ([FAR_OFF | {"after": "purge"}, task("purge", after="far")], "'far' can never open"),
    ([FAR_OFF | {"after": "protect"}, task("protect", who="a")], "'far' can never open"),
    ([task("survive", rounds=4), FAR_OFF | {"after": "survive", "by_round": 3}], "cannot be done before round 4 ends"),
    ([task("leave", area="street", rounds=2, by_round=2)], "cannot be done before round 3 ends; give 3 or more"),
    ([task("purge"), FAR_OFF | {"after": ["purge", "prge"]}], "objectives[1].after: unknown objective 'prge'"),
    ([task("purge"), FAR_OFF | {"after": ["purge", "far"]}], "'far' can never open"),
]
EVENTS = [
    ([on({"fail": "fra"}, round=1)], "events[0].do[0].fail: unknown objective 'fra'"),
    ([on({"complete": "fra"}, round=1)], "events[0].do[0].complete: unknown objective 'fra'"),
    ([on({"unlock": "street"}, round=1)], "unknown key 'unlock'; did you mean 'open'?"),
    ([on({"set": "Alarm"}, round=1), on(HELLO, round=2, needs="Alram")], "'Alram'; did you mean 'Alarm'?"),
    ([on(HELLO)], "events[0].when: this has no trigger"),
    ([on(HELLO, round=1, moves=True)], "round and moves are each a trigger"),
    ([on(HELLO | {"win": True}, round=1)], "events[0].do[0]: say and win are each a deed"),
    ([on({"noise": 9}, round=1)], "`noise` needs `at`"),
    ([on({"choose": "Well?"}, round=1)], "`choose` needs `options`"),
    ([on(say("x" * 161), round=1)], "events[0].do[0].say: this has 161 characters; cut it to 160"),
    ([on({"spawn": "zombi", "at": "street"}, round=1)], "did you mean 'zombie'?"),
    ([on({"spawn": "zombie", "at": "street", "boss": "turned"}, round=1)], "unknown boss 'turned'"),
    ([on({"spawn": "zombie", "at": "street", "size": 5000}, round=1)], "the nearest valid value is 20"),
    ([on({"give": "blade"}, round=1)], "unknown item 'blade'"),
    ([on(HELLO, done="fra")], "events[0].when.done: unknown objective 'fra'"),
    ([on(HELLO, round=1, every=2)], "events[0].when.every: a round comes only once; add `repeat = true`"),
    ([on(HELLO, round=1, times=2)], "events[0].when.times: a round comes only once"),
    ([on(HELLO, round=1, needs="hard", unless="Hard")], "events[0].unless: 'hard' is under `if` too"),
    ([on(HELLO, {"give": "scrap"}, won=True)], "events[0].do[1]: only `say` follows the win"),
    ([on(HELLO, won=True, delay=1)], "events[0].delay: no round starts after the win"),
    ([on({"give": "food"}, round=1)], "unknown item 'food'; use one of: "),
    ([on(HELLO, searched="box")], "unknown cache 'box'"),
    ([on({"set": "alarm"}, round=1), on(HELLO, round=2, needs="alram")], "events[1].if: no deed sets this flag"),
    ([on(HELLO, round=1)] * 101, "this lists 101; give 0 to 100"),
    ([on({"clear": "x"}, {"set": "x"}, flag="x", repeat=True)], "events[0]: this sets itself off for ever"),
    ([on({"lock": "street"}, {"open": "street"}, opened="street", repeat=True)], "for ever"),
    ([on({"spawn": "zombie", "at": "street"}, appeared=True, repeat=True)], "for ever"),
    ([on({"set": a}, {"clear": b}, flag=b, repeat=True) for a, b in ("xy", "yx")], "set each other off for ever"),
]


@pytest.mark.parametrize(
    ("key", "tables", "message"),
    [("objectives", *case) for case in OBJECTIVES] + [("events", *case) for case in EVENTS],
)
def test_a_mistake_is_named_with_its_key_and_its_fix(key, tables, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        table(STREET, **{"areas": {"street": [5, 0, 3, 3]}, "objectives": [FAR_OFF], key: tables})


def test_a_chain_that_waits_a_round_each_time_is_allowed():
    story = on({"set": "x"}, round=1), on({"clear": "x"}, HELLO, {"set": "x"}, flag="x", repeat=True, delay=1)
    assert table(STREET, objectives=[FAR_OFF], events=list(story)).to_round(4).log.count("Hello.") == 3


@pytest.mark.parametrize(
    ("event", "message"),
    [
        *[
            (on(HELLO, **{word: "Captain Oduya"}), "is a civilian, to whom")
            for word in ("turn", "attacks", "revived", "hunts")
        ],
        (on(HELLO, opened=True, by="Captain Oduya"), "when.by: 'Captain Oduya' is a civilian"),
        (on(HELLO, joined="a"), "'a' is a survivor, to whom this cannot apply; name a civilian"),
        (on({"kill": "a"}, round=1), "name a civilian or a mob"),
        (on({"dismiss": "Captain Odua"}, round=1), "did you mean 'Captain Oduya'?"),
        (
            on(say("Hi.", by="Captan Odua"), round=1),
            "do[0].by: unknown speaker 'Captan Odua'; did you mean 'Captain Oduya'?",
        ),
        (on(say("Hi.", by="medik"), round=1), "did you mean 'medic'?"),
    ],
)
def test_a_name_that_cannot_be_meant_is_refused(event, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        table(STREET, objectives=[FAR_OFF], civilians=[{"name": "Captain Oduya", "at": [9, 1]}], events=[event])


@pytest.mark.parametrize("voice", ["Skipper", "Guard 2", "Al"])
def test_a_voice_that_is_only_a_little_like_a_known_name_is_allowed(voice):
    guard = [{"name": "Guard 1", "at": [9, 1]}]
    assert voice in table(STREET, objectives=[FAR_OFF], civilians=guard, events=[on(say("Hi.", by=voice), round=1)]).log


def test_a_mob_cannot_take_a_civilians_name():
    story = {"civilians": [{"name": "Tom", "at": [5, 1]}], "objectives": [FAR_OFF]}
    with pytest.raises(BadInput, match=re.escape("events[0].do[0].name: 'tom' is a civilian's name too")):
        table(STREET, events=[on({"spawn": "zombie", "at": [29, 0], "name": "tom"}, round=2)], **story)


def test_an_accent_may_be_typed_as_a_mark_of_its_own():
    story = {"civilians": [{"name": "Zo\u00eb", "at": [5, 1]}], "objectives": [FAR_OFF]}
    assert "is dead" in table(STREET, events=[on({"kill": "Zoe\u0308"}, round=2)], **story).to_round(2).log


@pytest.mark.parametrize(
    "story", [{"objectives": [task("reach", area=[3, 0])]}, {"events": [on(HELLO, entered=[3, 0])]}]
)
def test_a_place_to_walk_to_cannot_be_a_wall(story):
    with pytest.raises(BadInput, match=re.escape("[3, 0] has nowhere to stand")):
        table("a..#..", **{"objectives": [task("reach", area=[2, 0])], **story})
