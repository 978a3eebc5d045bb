"""Gives each player a colour, for games in which several share a keyboard."""

from game.model.seats import Seating
from game.ui.core.theme import BONE, CYAN, GOLD, GREEN, RED

_COLOURS = CYAN, GREEN, "#ff8ad0", GOLD, "#9aa4ff", "#58e0c0", BONE


def colour_of(seating: Seating, number: int) -> str:
    return _COLOURS[number % len(_COLOURS)] if number < len(seating.squad) else RED
