"""The shapes of the files in `assets/data/` that hold under every ruleset."""

from typing import Literal

from msgspec import Struct

from game.model.ids import KindId, StatId, TraitId, WeaponId

ByD6 = tuple[int, ...]  # a number for each face of a D6, or one number that needs no roll
ENDLESS = 9999


class DataEntry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Undead(DataEntry, frozen=True):
    name: str
    plural: str
    traits: tuple[TraitId, ...]
    size: ByD6 = (1,)  # of a mob
    boss_of: tuple[KindId, ...] = ()
    most: int = 99  # on the board at once

    @property
    def title(self) -> str:
        """Only a boss has one."""
        return self.name if self.boss_of else ""


class ProfileVariant(DataEntry, frozen=True):
    stats: dict[StatId, int] = {}
    traits: tuple[TraitId, ...] = ()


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

    where: Literal["lairs", "far_edge", "long_edges", "anywhere"]
    count: ByD6 = (0,)
    per_survivor: int = 0
    most: int = 99
    kinds: tuple[KindId, ...] = ()  # of the first mobs; the rest are rolled


class Reinforcements(DataEntry, frozen=True):
    """The mobs that come after the start. With no `every`, they follow the guideline."""

    every: int | None = None
    where: Literal["edges", "long_edges"] = "edges"
    count: ByD6 | None = None
    when_empty: bool = False
    for_base: bool = False
    besieges: bool = False  # mobs that would wander make for the squad, and come sooner to one on the roofs


class NightSpan(DataEntry, frozen=True):
    rounds: tuple[int, int] = (1, ENDLESS)
    boards: tuple[int, int] = (1, ENDLESS)


class Salvage(DataEntry, frozen=True):
    count: ByD6
    apart: float
    distance: float


class Mission(DataEntry, frozen=True):
    name: str
    briefing: str
    objective: str
    terms: tuple[str, ...]  # the briefing's facts
    map: str
    goal: Literal["edge", "purge", "hold", "salvage", "evacuate"]
    distance: float  # of the starting mobs from the squad
    muster: tuple[MobGroup, ...]
    night: tuple[NightSpan, ...]
    victory: str
    defeat: str
    start: Literal["edge", "base"] = "edge"
    boards: ByD6 = (1,)
    rounds: ByD6 | None = None  # a board
    later: Reinforcements = Reinforcements()
    supplies_on: int | None = None
    salvage: Salvage | None = None
    hold: int = 0
    paying: int | None = None  # only this many of the later mobs pay XP
    stragglers: int = 0  # this many figures or fewer hunt the squad
    short: Literal["boards", "rounds", "hold"] | None = None  # what the short option cuts


class Difficulty(DataEntry, frozen=True):
    name: str
    text: str
    gap: ByD6  # rounds between the guideline's reinforcements
    delay: int  # added to a mission's own schedule
    cunning: int  # how many ways in the Master weighs
    patience: int  # how many mobs the director saves up for
    superzombies: bool = False


class DirectorNumbers(DataEntry, frozen=True):
    prices: dict[KindId, float]
    usual_price: float
    bluff_price: float
    bluffs_on: int
    distance: float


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
    kinds: dict[KindId, tuple[int, int]]  # by 2D6
    squad: int
    from_building: int
    edge_distance: float
    deserted: float
    building_distance: float
    margin: float  # of the deployment zone and the goal
    score: ScoreNumbers


class Numbers(DataEntry, frozen=True):
    senses: SenseNumbers
    movement: MovementNumbers
    combat: CombatNumbers
    master: MasterNumbers
    director: DirectorNumbers
    bosses: BossNumbers
    difficulties: dict[str, Difficulty]
    reactions: dict[str, Reaction]
    rolls: tuple[str, ...]
