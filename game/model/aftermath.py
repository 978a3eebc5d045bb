"""The results of a battle that the campaign needs."""

from typing import Literal

from msgspec import Struct

from game.model.roster import Item


class Fate(Struct, frozen=True):
    name: str
    end: Literal["home", "dead", "left"]  # "left" means left behind, and alive when last seen
    wounds: int  # the wounds remaining; 0 or less for a survivor who was carried home
    full: int
    kills: int
    dealt: int
    gear: tuple[Item, ...]  # an item's `full` is unreliable here, because the battle does not know it
    xp_times: float  # the multiplier of the XP that they earn
    traits: tuple[str, ...]  # the traits at the end of the battle, conditions included
    tally: dict[str, int]
    saved_by: str | None = None  # the comrade who last revived, stabilised, carried or dragged them


class Aftermath(Struct, frozen=True):
    won: bool
    rounds: int
    figures: int  # how many destroyed figures give XP, not counting bosses
    bosses: int
    fates: tuple[Fate, ...]
    # These are counted only with the director on.
    objectives: int = 0  # how many are done, on every board
    optional_objectives: int = 0  # how many of those were optional
    slipped_past: int = 0  # how many mobs never hunted, on the boards that were won
    done: tuple[str, ...] = ()  # the ids of the last board's objectives that are done
    found: dict[str, int] = {}  # what was given for a campaign's stores
    bosses_left: tuple[str, ...] = ()  # the kinds of the bosses that still stand
    names_destroyed: tuple[str, ...] = ()  # the names that the story gave to undead figures, if none of those is left
    civilians_dead: tuple[str, ...] = ()  # their names
