"""The pacing that `simulate` reports, and the rusher that it is often measured with."""

import game
from game.ai import make_bot
from game.model.orders import End, Move, Shoot, Use
from game.sim.pacing import Pacing, combined

BLOWS_LAND = {"hit": [6], "wound": [6], "save": [1], "reaction": [3, 4]}
TOUGH = [{"name": "a", "at": [2, 2], "set": {"w": 10, "s": 1, "i": 10}}]


def paced(file, *orders):
    session = game.load_scenario(file)._session
    pacing = Pacing(session.battle)
    for order in orders:
        session.give(order)
        pacing.witness(order, session.take_events())
    return pacing, game.Game(session).state()


def test_a_battle_with_no_undead_has_no_contact(scenario):
    report = paced(scenario(mobs=None), Move((3, 2)), Use("lure", (5, 2)), End(), End())[0].report()
    assert (report["first_contact"], report["quiet_rounds"], report["wounds"]) == (None, 0, [0, 0, 0])
    assert report["orders"] == {"end": 2, "move": 1, "lure": 1}


def test_the_rounds_after_the_last_mob_dies_are_quiet(scenario):
    file = scenario(size=[60, 5], mobs=[{"name": "m", "at": [[22, 2]]}], dice=BLOWS_LAND | {"pain": [1]})
    pacing, state = paced(file, End(), Shoot("m"), End(), End())
    assert not state["mobs"] and (pacing.report()["first_contact"], pacing.report()["quiet_rounds"]) == (2, 2)
    assert (combined([pacing, pacing])["quiet_rounds"], combined([pacing, pacing])["orders"]["shoot"]) == (4, 2)


def test_wounds_and_a_boss_that_struck_are_counted(scenario):
    mobs = [
        {"name": "m", "at": [[3, 2]], "boss": "hunter", "set": {"w": 10}},
        {"name": "far", "at": [[90, 2]], "boss": "howler"},
    ]
    pacing, state = paced(scenario(size=[99, 5], survivors=TOUGH, mobs=mobs, dice=BLOWS_LAND), End())
    report = pacing.report()
    assert sum(report["wounds"]) == 10 - state["figures"]["a"]["wounds"] and report["wounds"][0] > 0
    assert (report["first_contact"], report["bosses"], report["bosses_acted"]) == (1, 2, 1)


def test_the_rusher_shoots_before_it_walks(scenario):
    battle = game.load_scenario(scenario())._session.battle
    assert make_bot("rusher", 0).decide(battle).order == Shoot("m")


def test_the_rusher_finds_its_way_round_a_wall_to_the_work(scenario):
    rows = ["....#....."] * 4 + [".........."]
    story = {
        "areas": {"pump": [8, 0, 1, 1]},
        "objectives": [{"id": "pump", "kind": "use", "area": "pump", "label": "Pump"}],
    }
    session, rusher = (
        game.load_scenario(scenario(size=None, board=rows, mobs=None, **story))._session,
        make_bot("rusher", 0),
    )
    while session.battle.flow.outcome is None and session.battle.flow.round < 5:
        session.give(rusher.decide(session.battle).order)
    assert session.battle.flow.outcome == "won"
