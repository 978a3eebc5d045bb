"""How near a besieged survivor is to being pinpointed, and whether a move is far enough to prevent it."""

import math
from typing import NamedTuple

from game.board.board import Cell
from game.engine.battle import Battle
from game.model.components import Post
from game.systems.master.pinpointing import PINPOINTED, is_besieged, is_hunted


class Pinpointing(NamedTuple):
    rounds_left: int  # with this one, if a mob hunts at the end of each; 0 once they are pinpointed
    inches: float  # in a straight line from where their last turn ended
    is_far_enough: bool


def pinpointing_at(battle: Battle, survivor: int, cell: Cell) -> Pinpointing | None:
    """Return how things stand for a turn that ends in this cell, or None while no count is running."""
    post, numbers = battle.world.find(survivor, Post), battle.numbers.alarm
    if not (post and post.rounds and is_besieged(battle) and battle.status(survivor) == "standing"):
        return None
    is_pinpointed = PINPOINTED in battle.traits(survivor)
    if not (is_pinpointed or (is_hunted(battle) and post.rounds < numbers.pinpoints)):
        return None
    inches = math.dist(post.cell, cell)
    return Pinpointing(0 if is_pinpointed else numbers.pinpoints - post.rounds, inches, inches >= numbers.shift)
