"""Each quick way of answering a question about the board gives the same answer as the plain way."""

import math
import random
from itertools import product

import pytest
from tabletop import table

from game.board.board import Board
from game.board.ground import ground_of
from game.board.paths import SLACK
from game.board.steps import Gait
from game.model.components import Health
from game.systems.adjacency import foes_beside, gap, gap_between, gaps
from game.systems.movement_range import reach_of

WIDTH, HEIGHT = 14, 9
CELLS = list(product(range(WIDTH), range(HEIGHT)))


def ruin(seed):
    chooser = random.Random(seed)
    rows = ("".join(chooser.choices(".#:+gw", (20, 3, 3, 2, 1, 1), k=WIDTH)) for _ in range(HEIGHT))
    return ground_of(Board(tuple(rows), ("0" * WIDTH,) * HEIGHT))


@pytest.mark.parametrize("gait", [Gait(), Gait(doors=False), Gait(rough=1, gates=True)])
@pytest.mark.parametrize("seed", range(3))
def test_a_search_step_by_step_agrees_with_the_distance_fields(seed, gait):
    paths, avoided = ruin(seed).paths(gait), frozenset(random.Random(seed).sample(CELLS, 9))
    fields = {cell: paths.field((cell,), avoided) for cell in CELLS if cell not in avoided}
    for start in fields:
        within = {cell: field[start] for cell, field in fields.items() if field[start] <= 5 + SLACK}
        assert paths.reach([start], 5, avoided).cost == pytest.approx(within)


@pytest.mark.parametrize("inches", [0, 1.5, 3, 4.5, 20])
def test_the_footing_within_a_distance_is_every_such_cell_in_order(inches):
    ground = ruin(1)
    for middle in (0, 0), (6, 4), (13, 8):
        near = [cell for cell in CELLS if math.dist(cell, middle) <= inches and ground.can_stand(cell)]
        assert ground.footing_within(middle, inches) == near


def test_many_gaps_at_once_are_exactly_those_one_by_one():
    ours = [(2, 3), (40, 7), (11, 30)]
    assert gaps(ours, CELLS) == [gap(ours, cell) for cell in CELLS]
    assert gap_between(ours[1:], CELLS) == min(gap(ours[1:], cell) for cell in CELLS)
    assert gaps(ours, []) == [] and gap_between(ours, []) == math.inf


def test_cached_foes_and_reach_follow_every_change_to_the_battle():
    battle = table("aX....").battle
    survivor, zombie = battle.humans()[0], battle.members(battle.mobs()[0])[0]

    def facts():
        return foes_beside(battle, survivor), max(reach_of(battle, survivor, 6).cost)

    start = battle.snapshot()
    assert facts() == ([zombie], (0, 0))
    battle.place(zombie, (3, 0))
    assert facts() == ([], (2, 0))
    battle.set_health(zombie, Health(0, "dead"))
    assert facts() == ([], (5, 0))
    battle.restore(start)
    assert facts() == ([zombie], (0, 0))
