from game.model import events
from game.model.components import Contact
from game.session.danger.lookahead import as_shown
from tests.storytelling import FAR_OFF, STREET, cells_for, on, say, task
from tests.tabletop import table

ROOMS = "\n".join(
    ["...#......#" + "." * 19, "a..+......#", "...########", "...#......#" + "." * 19, "...+......#", "...########"]
)
SLEEPERS = {"at": [8, 1], "size": 3, "name": "Patients"}


def test_a_cache_says_how_much_it_gives_to_the_stores():
    cache = {"name": "Locker", "at": [1, 1], "actions": 1, "do": [{"give": "scrap", "amount": 2}, {"give": "med_kit"}]}
    played = table(STREET, objectives=[FAR_OFF], caches=[cache])
    assert played.preview("use", what="work").says == "to find: 2 scrap, med-kit"


def test_a_cache_takes_its_actions_and_then_does_its_deeds():
    cache = {"name": "Locker", "at": [1, 1], "actions": 2, "do": [{"give": "plate_armour"}]}
    played = table(STREET, objectives=[FAR_OFF], caches=[cache], events=[on(say("Mine."), searched="locker")])
    assert played.preview("use", what="work").says == "to work, with 1 more action to go"
    assert played.use("work").preview("use", what="work").says == "to find: plate armour"
    assert played.use("work").has("a", "plate_armour") and played.seen(events.Spoke)
    assert not played.end().allows("use", what="work")


def test_sleepers_lie_still_until_their_door_is_opened():
    played = table(ROOMS, sleepers=[SLEEPERS]).do("move", 2, 1).to_round(3)
    assert [marker.cell for marker in played.markers] == [(8, 1)] and played.preview("move", 3, 1).turned_over
    played.do("move", 3, 1)
    assert played.mobs == {"Patients": 3} and not played.session.can_undo and not played.end().strikes()


def test_a_noise_wakes_only_the_sleepers_in_earshot():
    bang = on({"noise": 2, "at": [7, 0]}, round=2)
    played = table(ROOMS, sleepers=[SLEEPERS, {"at": [8, 4]}], events=[bang]).end()
    assert played.mobs == {"Patients": 3} and [marker.cell for marker in played.markers] == [(8, 4)]


def hunt(seed):
    boss = SLEEPERS | {"boss": "howler", "title": "Matron", "shuffled": True}
    story = {"objectives": [task("kill", who="Matron")], "sleepers": [boss, {"at": [8, 4], "shuffled": True}]}
    return table(ROOMS, seed=seed, events=[on({"night": True}, appeared="Matron")], **story)


def test_shuffled_sleepers_change_places_and_nothing_shown_tells_where_the_boss_is():
    places = set()
    for seed in range(1, 9):
        played = hunt(seed)
        places |= {marker.cell for marker in played.markers if marker.entry == 0}
        shown = [part for parts in as_shown(played.battle).entities for part in parts if isinstance(part, Contact)]
        assert shown == [Contact((8, 1), None, True), Contact((8, 4), None, True)]
        assert cells_for(played, "kill") == {(8, 1), (8, 4)} and played.preview("move", 3, 1).stirs is None
    assert places == {(8, 1), (8, 4)}


def test_a_quarry_that_an_event_will_bring_is_not_said_to_lie_among_the_sleepers():
    later = on({"spawn": "zombie", "at": [20, 1], "name": "Late"}, round=5)
    played = table(ROOMS, objectives=[task("kill", who="Late")], sleepers=[SLEEPERS], events=[later])
    assert cells_for(played, "kill") == set()
