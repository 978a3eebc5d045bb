import pytest

from game.ai import make_bot
from game.ai.destinations import destination_of
from game.model import events
from tests.storytelling import on, say, task
from tests.tabletop import DEADLY, table

TOWN = """
    ..........#.......#.........
    a.........#.......+.........
    b.........+.......#.........
    c.........#########.........
    ............................
    ............................
"""
REYES = [{"name": "Reyes", "at": [15, 0]}]
STORIES = {
    "reach in stages": {"objectives": [task("reach", area=[26, 0]), task("reach", "back", area=[0, 5], after="reach")]},
    "use": {"objectives": [task("use", area=[14, 3], actions=5)]},
    "hold against a clock": {"objectives": [task("hold", area=[20, 5], rounds=3, by_round=6)]},
    "escort to one cell": {"objectives": [task("escort", who="Reyes", area=[27, 5])], "civilians": REYES},
    "kill a sleeper": {"objectives": [task("kill", who="It")], "sleepers": [{"at": [15, 0], "size": 1, "name": "It"}]},
    "work before leaving": {"objectives": [task("leave", area=[0, 0, 2, 6]), task("use", area=[26, 0], actions=2)]},
    "be picked up": {"objectives": [task("leave", area=[22, 2, 4, 4], rounds=4)]},
    "force a lock": {"objectives": [task("reach", area=[15, 1])], "events": [on({"lock": [10, 0, 9, 3]}, round=1)]},
}


def played_by_the_veteran(**story):
    played, bot = table(TOWN, **story, **DEADLY | {"wound": [6, 6, 1]}), make_bot("veteran", 1)
    while played.outcome is None and played.round < 14:
        played.session.give(bot.decide(played.battle).order)
    return played


@pytest.mark.parametrize("name", STORIES)
def test_the_veteran_wins_from_the_objectives_alone(name):
    assert played_by_the_veteran(**STORIES[name]).outcome == "won"


def test_the_veteran_searches_a_cache_on_its_way_and_gives_the_quiet_answer():
    options = [{"label": "Loud", "do": [{"lose": True}]}, {"label": "Quiet", "do": [say("Hush.")]}]
    cache = {"name": "Box", "at": [5, 5], "do": [{"choose": "How?", "options": options}]}
    played = played_by_the_veteran(objectives=[task("reach", area=[26, 0])], caches=[cache])
    assert played.outcome == "won" and played.seen(events.Answered) == [events.Answered("Quiet")]


def test_the_veteran_fetches_a_waiting_civilian_before_other_work():
    played = table(
        TOWN, objectives=[task("use", area=[26, 0]), task("escort", who="Reyes", area=[27, 5])], civilians=REYES
    )
    assert destination_of(played.battle, played["a"]).place == "Reyes"
