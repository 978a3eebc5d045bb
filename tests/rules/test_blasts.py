"""Where a blast that strays comes down, and whom it then reaches."""

import pytest
from msgspec.structs import replace
from tabletop import DEADLY, table

from game.model.components import Sheet, Trap
from game.model.events import Attacked
from game.systems.barriers import work_barrier
from game.systems.horde.interruptions import Interruptions
from game.systems.volleys import ground_under

BOMBER, HURLER = {"weapon": "firebomb", "bs": 1}, {"skills": "them_red_tanks_explode"}
EAST, SOUTH_EAST = 36, 4


def bursts(game):
    return [event.at for event in game.seen(Attacked) if event.style == "blast"]


def bombed(picture, drift, direction=EAST, **more):
    """Throw a bomb at the mob Z. It strays 2 * drift - 1 inches."""
    return (
        table(picture, a=BOMBER, wound=1, **more).script(scatter=1, drift=drift, direction=direction).do("shoot", "Z")
    )


@pytest.mark.parametrize("barrier", "#+")
@pytest.mark.parametrize("drift", [1, 2, 6])
def test_a_bomb_falls_short_of_a_wall_or_a_shut_door(barrier, drift):
    game = bombed(f"a....Z{barrier}YYY.........", drift)
    assert (bursts(game), game.struck()) == ([(5, 0)], ["Z.0"])


@pytest.mark.parametrize("terrain", ".wg=")
def test_a_bomb_flies_through_what_does_not_block_sight(terrain):
    assert bursts(bombed(f"a....Z{terrain}.........", drift=2)) == [(8, 0)]


def test_a_bomb_flies_through_an_open_door():
    game = table("a+...Z.........", a=BOMBER, wound=1).do("move", 2, 0)
    assert game.battle.ground.landing((2, 0), (0, 0)) == (0, 0)


def test_a_bomb_does_not_slip_between_walls_that_touch_at_a_corner():
    picture = """
        a....Z#...
        .....#Y...
        ..........
        ..........
        """
    game = bombed(picture, drift=2, direction=SOUTH_EAST)
    assert (bursts(game), game.struck()) == ([(5, 0)], ["Z.0"])


def test_a_bomb_that_strays_off_the_board_does_not_burst_in_the_border_wall():
    assert bursts(bombed("a....Z.#", drift=6)) == [(6, 0)]


def test_a_bomb_falls_short_of_a_higher_floor():
    assert bursts(bombed("a....Z.........", drift=2, floors="00000001")) == [(6, 0)]


@pytest.mark.parametrize("picture, lands", [("a....Z#.........", (8, 0)), ("a....Z..#.........", (7, 0))])
def test_from_a_roof_a_bomb_passes_over_a_lower_wall_but_never_bursts_in_it(picture, lands):
    assert bursts(bombed(picture, drift=2, floors="1111110")) == [lands]


@pytest.mark.parametrize("drift", [1, 2, 6])
def test_a_thrown_tank_falls_short_of_a_wall(drift):
    game = table("a*......Z#YY.........", a=HURLER, throw=4, drift=drift, **DEADLY).script(direction=EAST)
    game.use("them_red_tanks_explode", target="Z")
    assert (bursts(game), game.struck()) == ([(8, 0)], ["Z.0"])


def test_the_odds_show_no_risk_to_a_comrade_behind_a_wall():
    walled, exposed = table("a....Z#b.........", a=BOMBER), table("a....Z.b.........", a=BOMBER)
    assert walled["b"] not in walled.preview("shoot", "Z").odds.risks
    assert exposed["b"] in exposed.preview("shoot", "Z").odds.risks


def test_a_trap_in_a_doorway_waits_while_the_door_is_shut():
    game = table(
        """
        a+..........
        .#Z.........
        """,
        **DEADLY,
    )
    game.battle.world.create(Trap((1, 0), game.battle.ruleset.characters.weapon("frag_trap"), game["a"]))
    interruptions = Interruptions(game.put("Z.0", (2, 0)).battle, game["Z"])
    interruptions.resolve()
    assert bursts(game) == []
    work_barrier(game.battle, game["a"], (1, 0), "opens")
    interruptions.resolve()
    assert bursts(game) == [(1, 0)]


def test_what_a_chain_of_tanks_destroys_counts_for_the_shooter():
    game = table("a..........*.*ZZ....", **DEADLY).do("shoot", to=(11, 0))
    assert len(bursts(game)) == 2
    assert game.battle.tally(game["a"], "kills") == game.battle.flow.kills == 2


def test_the_ground_under_a_long_template_is_all_shown():
    game = table("a" + "." * 29, a={"weapon": "flamer"})
    long = replace(game.battle.get(game["a"], Sheet).main, range=20)
    assert ground_under(game.battle, (0, 0), long, (1, 0)) == {(x, 0) for x in range(1, 21)}


def test_a_flame_does_not_count_a_tank_among_the_figures_that_it_hits():
    assert table("a..*.ZZ....", a={"weapon": "flamer"}).preview("shoot", "Z").odds.blows == 2
