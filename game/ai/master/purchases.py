"""Weighs where a mob should come on, by playing the squad's likely route a few rounds ahead."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from game.ai.bot import Decision
from game.ai.master.board_reading import MARCH, BoardReading
from game.ai.master.offer_ranking import is_quick
from game.board.board import Cell
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Contact
from game.systems.adjacency import gap
from game.systems.master.buying import entrances, is_way_in, markers_left, order_for, ways_in
from game.systems.master.face_down_markers import is_seen
from game.systems.master.offers import Offer

AHEAD = 1, 2, 3  # These are the rounds in which a meeting is looked for.
SLOW_STRIDE, QUICK_STRIDE = 4.5, 9.5  # inches in a round
SPOTS_TRIED = 10
SPREAD = 5  # The markers of one wave lie this many inches apart.
ON_THE_ROUTE = 4  # An ambush lies this near the route.


def name_of(battle: Battle, offer: Offer) -> str:
    if offer.boss:
        return tr("the {boss}", boss=battle.content.undead[offer.boss].name)
    return f"{offer.size} {battle.content.undead[offer.kind].plural}" if offer.kind else tr("a bluff")


def _by_meeting(reading: BoardReading, offer: Offer) -> Iterator[Cell]:
    """Yield the free ways in, beginning with those from which the mob meets the squad soonest."""
    battle, cells = reading.battle, sorted(entrances(reading.battle))
    if not cells:
        return
    xs, ys = np.array(cells).T
    stride = QUICK_STRIDE if is_quick(battle, offer) else SLOW_STRIDE
    # A mob that gets there first waits for the squad, and one that is late has to chase it.
    lateness = (
        rounds + np.maximum(0, np.asarray(reading.walk_to(reading.ahead(rounds)))[xs, ys] / stride - rounds) * 2
        for rounds in AHEAD
    )
    meeting = np.minimum.reduce(list(lateness)) + np.asarray(reading.walk_to(reading.ahead(2), True))[xs, ys] / 100
    taken = [battle.get(marker, Contact).cell for marker in battle.world.having(Contact)]
    for index in np.argsort(meeting, kind="stable").tolist():
        if math.isfinite(meeting[index]) and is_way_in(battle, cells[index]) and gap(taken, cells[index]) >= SPREAD:
            taken.append(cells[index])
            yield cells[index]


def in_the_way(reading: BoardReading, offer: Offer, reason: str, unseen: bool = True) -> Iterator[Decision]:
    """Yield purchases that meet the squad soon. `reason` has `{mob}` for what is bought."""
    if markers_left(reading.battle) <= 0:
        return
    cells = list(islice(_by_meeting(reading, offer), SPOTS_TRIED // 3 if unseen else 1))
    for cell in sorted(cells, key=lambda cell: is_seen(reading.battle, cell)):
        yield Decision(order_for(offer, cell), reason.format(mob=name_of(reading.battle, offer)))


def in_ambush(reading: BoardReading, offer: Offer) -> Iterator[Decision]:
    """Yield purchases that lie still and unseen beside the route, two or three rounds ahead of the squad."""
    battle, stretch = reading.battle, reading.route[round(2 * MARCH) : round(3 * MARCH)]
    beside = (cell for cell in sorted(entrances(battle)) if gap(stretch[::2], cell) <= ON_THE_ROUTE)
    for cell in islice((cell for cell in beside if is_way_in(battle, cell)), 0, 4 * SPOTS_TRIED, 4):
        if not is_seen(battle, cell):
            reason = tr("The Master hides {mob} beside the squad's route.", mob=name_of(battle, offer))
            yield Decision(order_for(offer, cell, waits=True), reason)


def starting_mob(reading: BoardReading, offer: Offer, near: Cell, reason: str) -> Iterator[Decision]:
    """Yield purchases of a starting mob, beginning with those nearest to a cell."""
    cells = sorted(ways_in(reading.battle), key=lambda cell: math.dist(cell, near))
    for cell in cells[: SPOTS_TRIED**2 : SPOTS_TRIED]:
        yield Decision(order_for(offer, cell), reason.format(mob=name_of(reading.battle, offer)))
