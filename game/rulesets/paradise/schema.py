"""The shapes of the files in `assets/data/paradise/`."""

from functools import lru_cache
from typing import Literal

from msgspec import field

from game.content.content import Content
from game.content.data_entry import DataEntry
from game.engine.ruleset import Action

PROFILES = "paradise/profiles.toml"


class ParadiseReadyMade(DataEntry, frozen=True):
    name: str
    points: dict[str, int]
    kind: str = field(name="class")


class ParadiseCreation(DataEntry, frozen=True):
    points: int
    most: int


class BodyNumbers(DataEntry, frozen=True):
    flesh: int
    tokens: int
    run: int
    group: float
    wary: float
    swamped: int
    telling: int
    sneak_rounds: int
    guard: float


class Targets(DataEntry, frozen=True):
    raised_at: tuple[int, ...]
    by_task: dict[str, int]
    gate: int
    mend: int
    nerve: int
    tank: int
    blast: int


class ParadiseSkill(DataEntry, frozen=True):
    name: str
    text: str


class Classification(DataEntry, frozen=True):
    name: str
    text: str
    bonus: dict[str, int]
    traits: tuple[str, ...]
    picks: tuple[str, ...] = ()  # These are the advances that suit it, in order.


class Power(DataEntry, frozen=True):
    cost: int = 0
    skill: str = "strike"
    blows: int = 1
    one_each: bool = False  # If true, it makes no more blows than there are adjacent foes.
    harm: int = 1
    boss_first: bool = False
    heals: int = 0
    within: float = 0
    heard: float = 0


class AdvanceTree(DataEntry, frozen=True):
    name: str
    icon: str
    picks: tuple[str, ...]


class Learning(DataEntry, frozen=True):
    picks: tuple[str, ...]  # These are taken when a classification's own picks run out.
    trees: dict[str, AdvanceTree]


class Feral(DataEntry, frozen=True):
    target: int
    flesh: int = 1
    blows: int = 1
    harm: int = 1
    weapon: str | None = None


class ParadiseData(DataEntry, frozen=True):
    squad: tuple[ParadiseReadyMade, ...]
    creation: ParadiseCreation
    body: BodyNumbers
    targets: Targets
    skills: dict[str, ParadiseSkill]
    actions: dict[str, Action]
    classes: dict[str, Classification]
    powers: dict[str, Power]
    growth: Learning
    undead: dict[str, Feral]


class Undertaking(DataEntry, frozen=True):
    name: str
    text: str
    skill: str
    target: int
    success: str
    failure: str
    routine_for: str | None = None
    mends: bool = False
    gives: str | None = None  # Everyone has this trait for one mission.
    finds: str | None = None
    # With "night", a failed roll still succeeds but takes the rest of the night.
    complication: Literal["night", "torn"] | None = None


class CampData(DataEntry, frozen=True):
    undertakings_a_night: int
    assists_from: int
    torn_each: int
    most_torn: int
    undertakings: dict[str, Undertaking]


@lru_cache(maxsize=8)
def data_of(content: Content) -> ParadiseData:
    return content.read(PROFILES, ParadiseData)
