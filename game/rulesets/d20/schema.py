"""The shapes of the files in `assets/data/d20/`."""

from msgspec import field

from game.content.data_entry import DataEntry
from game.engine.ruleset import Action
from game.language import tr


class Attribute(DataEntry, frozen=True):
    """One of the eight abilities."""

    name: str
    label: str
    text: str


class D20Skill(DataEntry, frozen=True):
    """A skill or a resistance."""

    name: str
    ability: str
    text: str
    combat: bool = False


class D20Combat(DataEntry, frozen=True):
    cover: dict[str, int]
    flurry: dict[str, tuple[int, int]]
    head: int
    cowed: int
    defences: tuple[str, ...]
    dodges: tuple[str, ...]
    defence: int
    bite: int
    assisted: int
    might: tuple[int, ...]
    tiring: int
    far: float
    company: float
    dead_at: int
    kit_heals: int


class Mood(DataEntry, frozen=True):
    least: int
    name: str
    resistances: int = 0
    actions: int = 0


class D20Data(DataEntry, frozen=True):
    abilities: dict[str, Attribute]
    skills: dict[str, D20Skill]
    resistances: dict[str, D20Skill]
    combat: D20Combat
    morale: tuple[Mood, ...]
    actions: dict[str, Action]

    def skill(self, name: str) -> D20Skill:
        return self.skills.get(name) or self.resistances[name]

    def name_of(self, rank: str) -> str:
        """Return the name of an ability, a skill or a resistance."""
        return (self.abilities.get(rank) or self.skill(rank)).name

    @property
    def groups(self) -> list[tuple[str, list[str]]]:
        """Return each heading with the skills under it."""
        return [
            (heading, [name for name, skill in self.skills.items() if skill.combat == combat])
            for heading, combat in ((tr("Combat skills"), True), (tr("Other skills"), False))
        ]

    def mood(self, morale: int) -> Mood:
        return next(mood for mood in reversed(self.morale) if morale >= mood.least)


class D20Class(DataEntry, frozen=True):
    name: str


class D20ReadyMade(DataEntry, frozen=True):
    name: str
    kind: str = field(name="class")
    sheet: dict[str, int] = {}
    ranks: dict[str, int] = {}
    things: tuple[str, ...] = ()


class Monster(DataEntry, frozen=True):
    stats: dict[str, int] = {}
    weapon: str | None = None


class D20Profiles(DataEntry, frozen=True):
    classes: dict[str, D20Class]
    squad: tuple[D20ReadyMade, ...]
    walker: dict[str, int]
    undead: dict[str, Monster]


class Packing(DataEntry, frozen=True):
    name: str
    most: int
    things: tuple[str, ...]


class D20Creation(DataEntry, frozen=True):
    ability_points: int
    unspent_worth: int
    skill_points: int
    years_a_point: int
    ages: tuple[int, int]
    degree_worth: int
    most_degrees: int
    resistance_points: int
    most_resistance: int
    packing: tuple[Packing, ...]


class D20Training(DataEntry, frozen=True):
    points: tuple[int, ...]
    ability_cost: int
    wishes: dict[str, int]


class CampNumbers(DataEntry, frozen=True):
    treatment: int
    dressing: int
    tempted_at: int
    spoils: dict[str, int]
    spoils_for_all: dict[str, int]
    find: int
    rich_find: int


class CareerData(DataEntry, frozen=True):
    creation: D20Creation
    growth: D20Training
    camp: CampNumbers
