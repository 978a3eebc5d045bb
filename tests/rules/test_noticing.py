"""Who notices whom, hiding, searching and wandering."""

import math

import pytest
from tabletop import FIRE_MOVE, WEST, table

from game.model.components import Turn
from game.model.events import MobStirred
from game.systems.alerting import make_noise


def hunters(game):
    return {name for name in game.mobs if game.state(name) == "hunting"}


def hidden(picture, **more):
    return table(picture, test=6, **more).do("hide")


@pytest.mark.parametrize("night", [False, True])
def test_sight_reaches_18_by_day_or_night(night):
    assert hunters(table("a.................ZY", night=night)) == {"Z"}


def test_the_sense_zone_reaches_6_through_anything_from_any_figure():
    assert hunters(table("a#....ZY.........Z")) == {"Z"}


def test_a_runner_is_seen_at_24_until_their_next_activation():
    game = table("a.........................ZT").do("move", 1, 0)
    assert game.alerts("move", 2, 0) == {"Z"} == hunters(game.do("move", 2, 0))
    assert game.end().state("Z") == "searching"


def test_a_shooter_is_seen_at_36_until_their_next_activation():
    game = table("ab..................................ZT", hit=1)
    assert game.alerts("shoot", "Z") == {"Z"} == hunters(game.do("shoot", "Z").end())
    assert game.end().state("Z") == "searching"


def test_a_shot_is_noticed_before_its_wounds_land():
    game = table("a.............................Z#Z", hit=6, wound=6, pain=1).do("shoot", "Z")
    assert [event.state for event in game.seen(MobStirred)] == ["hunting", "searching"]


def test_a_glimpse_in_the_middle_of_a_move_is_noticed_and_the_spot_remembered():
    game = table("""
        a#............
        .#............
        .............Z
        .#............
        .#............
        """)
    assert game.state("Z") == "wandering" and game.alerts("move", 0, 4) == {"Z"}
    game.do("move", 0, 4)
    assert (game.state("Z"), game.spot("Z")) == ("searching", (0, 2))


def test_the_fallen_are_noticed_by_the_sense_zone_alone():
    assert hunters(table("a#....................b.....ZT").hurt("b")) == {"Z"}


def test_the_prey_is_the_nearest_standing_survivor_seen_or_not_unless_hidden():
    picture = "a............Z.......#b"
    assert table(picture).prey("Z") == "b"
    assert table(picture).hurt("b").prey("Z") == "a"
    assert table(picture).give_trait("b", "hidden").prey("Z") == "a"


def test_with_everyone_else_hidden_the_prey_is_whoever_it_notices():
    assert hidden("#a....................b...Z").hurt("b").prey("Z") == "b"


@pytest.mark.parametrize("beside, allowed", [("#", 1), (":", 1), ("=", 1), ("w", 1), (".", 0), ("g", 0)])
def test_hiding_needs_cover_or_a_wall(beside, allowed):
    assert table(f"{beside}a").allows("hide") == allowed


def test_hiding_is_refused_while_sensed():
    assert "sense" in table("#a.....Z").refusal("hide")


@pytest.mark.parametrize("faces, state", [([1, 5], "searching"), ([4, 4], "hunting")])
def test_hiding_takes_a_test(faces, state):
    assert table("#a.........Z", test=faces).do("hide").state("Z") == state


def test_a_hidden_survivor_may_creep_along_cover():
    game = hidden("""
        a...............Z
        #####............
        """)
    assert not game.alerts("move", 5, 0) and game.do("move", 5, 0).has("a", "hidden")


@pytest.mark.parametrize(
    "picture, orders",
    [
        (
            """
        a...............Z
        ##...............
        """,
            [("move", 3, 0)],
        ),
        (
            """
        a...............Z
        #####............
        """,
            [("move", 1, 0), ("move", 2, 0)],
        ),
        (
            """
        a...............Z
        #................
        """,
            [("shoot", "Z")],
        ),
        (
            """
        a........Z
        #####.....
        """,
            [("move", 3, 0)],
        ),
    ],
    ids=["open", "run", "attack", "sensed"],
)
def test_open_ground_running_attacking_and_being_sensed_each_end_hiding(picture, orders):
    game = hidden(picture, hit=1)
    game.battle.change(game["a"], Turn, actions=2)
    for order in orders[:-1]:
        game.do(*order)
    assert game.has("a", "hidden") and game.alerts(*orders[-1]) == {"Z"}
    assert not game.do(*orders[-1]).has("a", "hidden") and game.state("Z") == "hunting"


@pytest.mark.parametrize("face, state, x", [(5, "hunting", 13), (4, "searching", 9)])
def test_a_searcher_tests_for_a_hidden_survivor_within_12(face, state, x):
    game = hidden("#a...........Z").script(test=face).end()
    assert (game.rolled("Search"), game.state("Z"), game.at("Z.0")) == (["Z"], state, (x, 0))


def test_a_searcher_does_not_test_beyond_12():
    assert not hidden("#a............Z").end().rolled("Search")


def test_the_search_test_costs_infected_their_run():
    game = hidden("#a...........I").script(test=1)
    assert game.end().at("I.0") == (7, 0)


def test_a_searcher_stops_where_it_notices_someone():
    game = table("a....................I")
    make_noise(game.battle, (5, 0), 18)
    assert game.end().at("I.0") == (18, 0) and game.state("I") == "hunting"


def test_a_search_takes_the_shortest_way_to_the_latest_noise_and_ends_there():
    game = table(
        """
        a#.....................#Z
        ......................#..
        .........................
        """,
        slow=4,
    )
    make_noise(game.battle, (24, 2), 18)
    make_noise(game.battle, (22, 0), 18)
    assert game.end().state("Z") == "searching"
    assert (game.end().at("Z.0"), game.state("Z")) == ((22, 0), "wandering")


def test_a_hunting_mob_ignores_noise():
    game = table("a.........Z.........")
    make_noise(game.battle, (15, 0), 18)
    assert (game.state("Z"), game.spot("Z")) == ("hunting", (0, 0))


def test_a_mob_attacked_from_beyond_its_sight_searches_toward_the_attacker():
    game = table("a.......................................Z", a={"weapon": {"range": 48}}, hit=1).do("shoot", "Z")
    assert (game.state("Z"), game.spot("Z")) == ("searching", (0, 0))


@pytest.mark.parametrize("face", range(1, 7))
def test_a_mob_wanders_2d6_unless_the_scatter_die_shows_5_or_6(face):
    game = table(
        """
        a...........................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        .............................................Z..............
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        ............................................................
        """,
        scatter=face,
        wander=[3, 4],
        seed=face,
    ).end()
    inches = math.dist(game.at("Z.0"), (45, 10))
    assert inches == 0 if face >= 5 else 5 < inches <= 7


@pytest.mark.parametrize(
    "picture, x, state", [("a#....................#..Z", 23, "wandering"), ("a....................Z", 18, "hunting")]
)
def test_a_wanderer_stops_at_an_obstacle_or_on_noticing_someone(picture, x, state):
    game = table(picture, reaction=FIRE_MOVE).drift("Z", WEST).end()
    assert (game.at("Z.0"), game.state("Z")) == ((x, 0), state)
