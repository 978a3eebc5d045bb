"""Reads a mob's moan from its activation on a copy of the battle."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.board.board import Cell
from game.model.events import AlarmRose, Event, MarkerPlaced, Moaned, MobStirred, Moved, Noise


class Moan(NamedTuple):
    cell: Cell
    hearers: tuple[int, ...]  # the mobs that come to look
    sleepers: tuple[int, ...]  # the markers that it wakes


def moan_in(activation: Sequence[Event]) -> Moan | None:
    for n, noise in enumerate(activation):
        if isinstance(noise, Noise) and noise.source == "moan":
            after = list(takewhile(lambda event: not isinstance(event, AlarmRose | Moved), activation[n + 1 :]))
            moaners = {event.mob for event in activation[:n] if isinstance(event, Moaned)}
            stirred = (event for event in after if isinstance(event, MobStirred) and event.spot == noise.at)
            hearers = (event.mob for event in stirred if event.mob not in moaners)
            sleepers = (event.marker for event in after if isinstance(event, MarkerPlaced) and event.cell is None)
            return Moan(noise.at, tuple(hearers), tuple(sleepers))
    return None
