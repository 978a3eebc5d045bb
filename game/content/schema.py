"""The shapes of the files in `assets/data/` that hold under every ruleset."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.model.ids import KindId, StatId, TraitId, WeaponId
from game.model.mod_limits import Closed, ShortName, between, called, characters, checked_as, items

# A number for each face of a D6, or one number that needs no roll.
ByD6 = Annotated[tuple[int, ...], Meta(extra={"by_d6": True})]
# The first and last numbers of a range.
Span = Annotated[tuple[int, int], Meta(extra={"ascending": True})]
ENDLESS = 9999


class DataEntry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Undead(DataEntry, frozen=True):
    name: ShortName
    plural: ShortName
    traits: Annotated[tuple[TraitId, ...], items(0, 12)]
    size: Annotated[ByD6, between(1, 20)] = (1,)  # of a mob
    boss_of: Annotated[tuple[KindId, ...], items(0, 20)] = ()
    most: Annotated[int, between(1, 99)] = 99  # on the board at once

    @property
    def title(self) -> str:
        """Only a boss has one."""
        return self.name if self.boss_of else ""


class ProfileVariant(DataEntry, frozen=True):
    stats: Annotated[dict[StatId, int], checked_as("stats")] = {}
    traits: Annotated[tuple[TraitId, ...], items(0, 12)] = ()


class Profile(ProfileVariant, frozen=True):
    """A class or a kind of undead in `storm/profiles.toml`. Its shape is here because mods may add to that file."""

    name: str = ""
    weapon: WeaponId | None = None
    sidearm: WeaponId | None = None
    against_big_squad: ProfileVariant | None = None


class ProfileTables(DataEntry, frozen=True):
    base: Profile
    classes: dict[KindId, Profile]
    undead: dict[KindId, Profile]


class Reaction(DataEntry, frozen=True):
    name: str
    text: str
    unarmed: str  # its name for a mob that has nothing to fire
    rolls: tuple[int, int]
    acts: tuple[Literal["advance", "shelter", "fire", "surge"], ...]


class MobGroup(DataEntry, frozen=True):
    """Some of the mobs on the board at the start."""

    where: Annotated[Literal["lairs", "far_edge", "long_edges", "anywhere"], called("place")]
    count: Annotated[ByD6, between(0, 10)] = (0,)
    per_survivor: Annotated[int, between(0, 2)] = 0
    most: Annotated[int, between(0, 99)] = 99
    kinds: Annotated[tuple[KindId, ...], items(0, 24)] = ()  # of the first mobs; the rest are rolled


class Reinforcements(DataEntry, frozen=True):
    """The mobs that come after the start. With no `every`, they follow the guideline."""

    every: Annotated[int | None, between(2, 99)] = None
    where: Annotated[Literal["edges", "long_edges"], called("place")] = "edges"
    count: Annotated[ByD6 | None, between(1, 99)] = None
    when_empty: bool = False
    for_base: bool = False
    besieges: Closed[bool] = False  # mobs that would wander make for the squad, and come sooner to one on the roofs


class NightSpan(DataEntry, frozen=True):
    rounds: Annotated[Span, between(1, ENDLESS)] = (1, ENDLESS)
    boards: Annotated[Span, between(1, ENDLESS)] = (1, ENDLESS)


class Salvage(DataEntry, frozen=True):
    count: Annotated[ByD6, between(1, 12)]
    apart: Annotated[float, between(0, 72)]
    distance: Annotated[float, between(0, 72)]


class Mission(DataEntry, frozen=True):
    name: ShortName
    briefing: Annotated[str, characters(280)]
    objective: Annotated[str, characters(32)]
    terms: Annotated[tuple[str, ...], items(3, 3), characters(110)]  # the briefing's facts
    map: Annotated[str, checked_as("map")]
    goal: Literal["edge", "purge", "hold", "salvage", "evacuate"]
    distance: Annotated[float, between(2, 72)]  # of the starting mobs from the squad
    muster: Annotated[tuple[MobGroup, ...], items(0, 3)]
    night: Annotated[tuple[NightSpan, ...], items(0, 12)]
    victory: Annotated[str, characters(160)]
    defeat: Annotated[str, characters(160)]
    start: Literal["edge", "base"] = "edge"
    boards: Annotated[ByD6, between(1, 3)] = (1,)
    rounds: Annotated[ByD6 | None, between(2, 99)] = None  # a board
    later: Reinforcements = Reinforcements()
    supplies_on: Annotated[int | None, between(1, 6)] = None
    salvage: Salvage | None = None
    hold: Annotated[int, between(2, 99)] = 0
    paying: Closed[int | None] = None  # only this many of the later mobs pay XP
    stragglers: Annotated[int, between(0, 20)] = 0  # this many figures or fewer hunt the squad
    short: Annotated[Literal["boards", "rounds", "hold"] | None, called("thing to shorten")] = (
        None  # what the short option cuts
    )


class Difficulty(DataEntry, frozen=True):
    name: str
    text: str
    gap: ByD6  # rounds between the guideline's reinforcements
    delay: int  # added to a mission's own schedule
    cunning: int  # how many ways in the Master weighs
    patience: int  # how many mobs the director saves up for
    superzombies: bool = False


class DirectorNumbers(DataEntry, frozen=True):
    prices: Annotated[dict[KindId, float], between(3, 30)]
    usual_price: Closed[float]
    bluff_price: Closed[float]
    bluffs_on: Closed[int]
    distance: Closed[float]


class BossNumbers(DataEntry, frozen=True):
    from_level: int
    every: int
    pick_within: float
    parts_within: float
    lone: float
    epithets: dict[str, str]  # the rules that a superzombie may gain, and what each makes of its name


class SenseNumbers(DataEntry, frozen=True):
    sense: float
    sight: float
    running: float
    shot: float
    find_hidden: float
    noise: float


class MovementNumbers(DataEntry, frozen=True):
    move: int
    charge: int
    surge: int
    ladder: float
    rough: float
    cohesion: float
    pile_rounds: int


class CombatNumbers(DataEntry, frozen=True):
    actions: int
    most_strikers: int
    stray: int
    witness: float
    night_sight: int


class ScoreNumbers(DataEntry, frozen=True):
    wound: int
    fall: int
    round: int
    victory: int


class MasterNumbers(DataEntry, frozen=True):
    kinds: Annotated[dict[KindId, Span], between(2, 12)]  # by 2D6
    squad: Closed[int]
    from_building: Closed[int]
    edge_distance: Closed[float]
    deserted: Closed[float]
    building_distance: Closed[float]
    margin: Closed[float]  # of the deployment zone and the goal
    score: Closed[ScoreNumbers]


class Numbers(DataEntry, frozen=True):
    senses: Closed[SenseNumbers]
    movement: Closed[MovementNumbers]
    combat: Closed[CombatNumbers]
    master: MasterNumbers
    director: DirectorNumbers
    bosses: Closed[BossNumbers]
    difficulties: Closed[dict[str, Difficulty]]
    reactions: Closed[dict[str, Reaction]]
    rolls: Closed[tuple[str, ...]]
