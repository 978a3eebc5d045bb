"""What a battle leaves behind, for the campaign."""

from typing import Literal

from msgspec import Struct

from game.model.roster import Item


class Fate(Struct, frozen=True):
    name: str
    end: Literal["home", "dead", "left"]  # left: behind, alive when last seen
    wounds: int  # left; 0 or less for one who was carried home
    full: int
    kills: int
    dealt: int
    gear: tuple[Item, ...]  # the battle does not know how much each held when `full`
    xp_times: float
    traits: tuple[str, ...]  # at the end, conditions included
    tally: dict[str, int]


class Aftermath(Struct, frozen=True):
    won: bool
    rounds: int
    figures: int  # destroyed, that pay XP; bosses are not among them
    bosses: int
    fates: tuple[Fate, ...]
