"""The shapes of the files in `assets/data/` that hold under every ruleset."""

from typing import Literal

from msgspec import Struct


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Trait(Entry, frozen=True):
    """A rule that a figure, mob or weapon carries. Systems ask for values and moments, never for a trait."""

    name: str
    text: str
    set: dict[str, float] = {}
    add: dict[str, float] = {}
    times: dict[str, float] = {}
    on: dict[str, str] = {}  # a moment, and the function in `game.traits` that answers it
    until: tuple[str, ...] = ()  # the moments that end it
    icon: str | None = None  # shown over the figure


class Undead(Entry, frozen=True):
    name: str
    plural: str
    size: tuple[int, ...]  # of a mob, by D6
    traits: tuple[str, ...]


class Reaction(Entry, frozen=True):
    name: str
    text: str
    rolls: tuple[int, int]
    acts: tuple[Literal["advance", "shelter", "fire", "surge"], ...]


class Muster(Entry, frozen=True):
    """The mobs on the board at the start."""

    by_d6: tuple[int, ...]
    distance: float
    kinds: tuple[str, ...] = ()  # of the first mobs; the rest are rolled


class Mission(Entry, frozen=True):
    name: str
    briefing: str
    objective: str
    map: str
    rounds: int
    night: tuple[int, int]
    muster: Muster
    victory: str
    defeat: str


class Difficulty(Entry, frozen=True):
    name: str
    text: str
    gap: tuple[int, ...]  # rounds between reinforcements, by D6


class Senses(Entry, frozen=True):
    sense: float
    sight: float
    running: float
    shot: float
    find_hidden: float
    noise: float


class Movement(Entry, frozen=True):
    move: int
    charge: int
    surge: int
    ladder: float
    rough: float
    cohesion: float
    pile_rounds: int


class Combat(Entry, frozen=True):
    actions: int
    most_strikers: int
    stray: int
    witness: float
    night_sight: int


class Master(Entry, frozen=True):
    kinds: dict[str, tuple[int, int]]  # by 2D6
    squad: int
    from_building: int
    edge_distance: float
    building_distance: float
    margin: float  # of the deployment zone and the goal


class Numbers(Entry, frozen=True):
    senses: Senses
    movement: Movement
    combat: Combat
    master: Master
    difficulties: dict[str, Difficulty]
    reactions: dict[str, Reaction]
    rolls: tuple[str, ...]
