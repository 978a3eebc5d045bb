"""What a veteran may take into account. Each handicap measures how much one part of the game is worth."""

from typing import NamedTuple


class PlayStyle(NamedTuple):
    minds_noise: bool = True  # It hides and lures, and weighs the alarm and being noticed.
    uses_tools: bool = True  # It uses the lure, its class's action and takedowns.
    reads_dice: bool = True  # It knows the mobs' rolled reactions and paces.
    steps: bool = True  # It moves and charges.
