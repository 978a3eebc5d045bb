"""The five missions after Arrival: set-up, schedule, night and the ways to end."""

from itertools import combinations

import pytest
from tabletop import DEADLY, field, table

from game.board.board import distance
from game.model.events import Appeared, BoardCrossed, RoundBegan


def cells_of(game, how):
    return [cell for mob in game.seen(Appeared) if mob.how == how for cell in mob.figures.values()]


def nights(game):
    return [event.round for event in game.seen(RoundBegan) if event.night]


def cross(game, names):
    """The named survivors leave by the far edge, and the rest fall."""
    for row, name in enumerate(map(game.battle.handle, game.battle.standing_allies())):
        game.put(name, (68, 4 + row)) if name in names else game.hurt(name)
    board = game.clear_mobs().battle.flow.board
    while game.battle.flow.board == board and not game.outcome:
        game.end()
    return game


@pytest.mark.parametrize(
    "mission, squad, muster, mobs, inches",
    [
        ("seize_the_fort", 4, 1, 4, 18),
        ("seize_the_fort", 4, 6, 6, 18),
        ("search_and_destroy", 1, 1, 1, 18),
        ("search_and_destroy", 7, 1, 7, 18),
        ("holdout", 2, 1, 2, 18),
        ("holdout", 7, 1, 5, 18),
        ("salvaging", 4, 1, 2, 24),
        ("salvaging", 4, 6, 7, 24),
        ("escape", 1, 1, 2, 18),
        ("escape", 7, 1, 10, 18),
    ],
)
def test_each_mission_starts_with_its_number_of_mobs_at_its_distance(mission, squad, muster, mobs, inches):
    game = field(mission, squad, muster=muster)
    assert len(game.mobs) == mobs and game.from_squad(cells_of(game, "start")) >= inches


@pytest.mark.parametrize(
    "mission, centre", [("holdout", (36, 24)), ("search_and_destroy", (36, 24)), ("escape", (0, 24))]
)
def test_the_squad_starts_where_the_mission_says(mission, centre):
    assert all(distance(field(mission).at(name), centre) <= 6 for name in "abcd")


@pytest.mark.parametrize(
    "mission, last, dark",
    [("search_and_destroy", 14, [13, 14]), ("holdout", 23, [*range(12, 22)]), ("salvaging", 16, [15, 16])],
)
def test_night_and_reinforcements_follow_the_schedule_of_the_mission(mission, last, dark):
    game = field(mission, 1, due=6, length=6, wander=1, slow=1).to_round(last)
    assert nights(game) == dark and game.arrivals() == [*range(4, last + 1, 3)]


@pytest.mark.parametrize("mission", ["salvaging", "escape"])
def test_later_mobs_come_from_a_long_edge(mission):
    game = field(mission, 1).to_round(11)
    assert len(game.arrivals()) == 3 and all(min(y, 47 - y) <= 3 for _, y in cells_of(game, "edge"))


@pytest.mark.parametrize("mission", ["seize_the_fort", "search_and_destroy", "holdout", "salvaging", "escape"])
def test_withdrawing_loses_and_so_does_falling(mission):
    assert field(mission, 1).do("withdraw").outcome == "lost"
    assert field(mission, 1).hurt("a").end().outcome == "lost"


@pytest.mark.parametrize("face, short, boards", [(2, False, 1), (3, False, 2), (5, False, 3), (6, True, 1)])
def test_the_fort_is_d3_boards_away(face, short, boards):
    game = field("seize_the_fort", 1, boards=face, short=short)
    for _ in range(boards):
        assert game.outcome is None
        cross(game, "a")
    assert game.outcome == "won" and len(game.seen(BoardCrossed)) == boards - 1


def test_in_seize_the_fort_three_mobs_start_on_the_far_edge_and_the_rest_on_the_long_edges():
    mobs = [next(iter(mob.figures.values())) for mob in field("seize_the_fort", muster=6).seen(Appeared)]
    assert all(x >= 68 for x, _ in mobs[:3]) and all(y in (0, 47) for _, y in mobs[3:])


def test_each_board_has_18_rounds_and_the_night_runs_into_the_next():
    game = cross(field("seize_the_fort", 1, boards=3).to_round(13), "a").to_round(99)
    assert (game.outcome, game.round) == ("lost", 31) and nights(game) == [*range(12, 20), *range(25, 32)]


def test_those_left_behind_are_dead_and_half_is_of_those_who_began_the_board():
    game = cross(field("seize_the_fort", boards=3).hurt("a", 1), "ab")
    assert [game.status(name) for name in "abcd"] == ["standing", "standing", "dead", "dead"] and game.wounds("a") == 2
    assert cross(game, "a").outcome == "won"


def test_a_board_is_lost_when_fewer_than_half_get_out():
    assert cross(field("seize_the_fort", boards=3), "a").outcome == "lost"


def test_hiding_ends_on_a_new_board():
    game = cross(field("seize_the_fort", 1, boards=3, kind=6, initiative=1).give_trait("a", "hidden"), "a")
    assert not game.has("a", "hidden")


def test_the_squad_acts_first_on_a_new_board():
    game = field("seize_the_fort", 1, boards=3, kind=6).script(initiative=(1, 1, 6, 6, 6, 6, 6, 6))
    assert cross(game, "a").order[0] == "a"


@pytest.mark.parametrize("face, kits", [(3, 0), (4, 1)])
def test_medical_supplies_lie_at_the_middle_of_a_long_edge(face, kits):
    assert field("seize_the_fort", supplies=face).pickups("medkit") == [(36, 0)] * kits


def test_the_med_kit_takes_one_action_and_works_once():
    game = field("seize_the_fort", 1, supplies=6).clear_mobs().hurt("a", 2).put("a", (36, 1))
    assert game.do("use", what="take").do("use", what="revive").wounds("a") == 2
    assert not game.end().allows("use", what="revive") and not game.pickups("medkit")


def test_a_board_with_no_room_at_its_home_edge_still_sets_up():
    assert table("########a.........Z", mission="seize_the_fort", supplies=6).outcome is None


def test_search_and_destroy_sends_d6_more_at_once_onto_an_empty_board():
    game = field("search_and_destroy", due=2)
    for _ in range(2):
        assert len(game.clear_mobs().end().mobs) == 1
    assert game.clear_mobs().end().outcome == "won" and game.arrivals() == [1, 1]


def test_search_and_destroy_is_not_won_while_a_zombie_lies_in_the_mist():
    game = table("a.........Z.Y", Y={"kind": "witch_doctor"}, mission="search_and_destroy", mist=1, **DEADLY)
    game.battle.update_flow(mobs_due=0)
    assert game.do("shoot", "Z").hurt("Y.0").end().outcome is None and game.end().outcome == "won"


def test_the_last_three_figures_hunt_and_are_marked():
    game = table("a#..............................ZZZZ", mission="search_and_destroy")
    assert game.state("Z") == "wandering"
    assert game.hurt("Z.0").end().state("Z") == "hunting" and game.has("Z.1", "last_of_them")


@pytest.mark.parametrize("face, short, rounds", [(1, False, 18), (3, False, 24), (6, False, 30), (6, True, 15)])
def test_holdout_is_won_by_standing_at_the_end(face, short, rounds):
    game = table("ab.........#Z", mission="holdout", length=face, short=short).hurt("b").to_round(99)
    assert (game.outcome, game.round) == ("won", rounds)


def test_holdout_reinforcements_head_for_the_base():
    game = field("holdout", 1).put("a", (0, 0)).clear_mobs().to_round(4)
    assert game.state("Zombies 2") == "searching" and distance(game.spot("Zombies 2"), (36, 24)) < 1


@pytest.mark.parametrize("face, count", [(1, 2), (3, 3), (6, 4)])
def test_salvage_lies_12_apart_and_21_from_the_squad(face, count):
    game = field("salvaging", markers=face)
    crates = game.pickups("salvage")
    assert len(crates) == count and game.from_squad(crates) >= 21
    assert all(distance(*pair) >= 12 for pair in combinations(crates, 2))


def test_a_crate_takes_both_actions_and_the_last_opens_the_way_home():
    game = field("salvaging", 1, markers=1).clear_mobs()
    assert game.end().status("a") == "standing" and not game.allows("use", what="take")
    assert "both actions" in game.put("a", game.pickups("salvage")[0]).do("focus").refusal("use", what="take")
    for crate in game.pickups("salvage"):
        assert game.end().clear_mobs().put("a", crate).do("use", what="take").turn.actions == 0
    assert game.put("a", (6, 3)).end().outcome == "won"


@pytest.mark.parametrize("short, hold", [(False, 12), (True, 6)])
def test_escape_crosses_two_boards_and_holds_the_third(short, hold):
    game = cross(cross(field("escape", 2, short=short), "ab"), "ab")
    assert nights(game) == [2] and len(game.mobs) == 4
    game.clear_mobs().put("a", (28, 24)).do("move", 29, 24)
    assert game.battle.flow.last_round is None
    assert game.do("move", 30, 24).to_round(99).round == 3 + hold
    assert (game.outcome, game.status("a"), game.status("b")) == ("won", "out", "standing")


def test_the_ship_leaves_without_those_who_strayed():
    game = cross(cross(field("escape", 1, short=True), "a"), "a").clear_mobs()
    assert game.put("a", (29, 24)).do("move", 30, 24).do("move", 29, 24).to_round(99).outcome == "lost"
