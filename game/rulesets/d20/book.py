"""The shapes of the files in `assets/data/d20/`."""

from msgspec import field

from game.content.schema import Entry
from game.engine.ruleset import Action
from game.language import tr


class Attribute(Entry, frozen=True):
    """One of the eight abilities."""

    name: str
    label: str
    text: str


class Skill(Entry, frozen=True):
    """Or a resistance."""

    name: str
    ability: str
    text: str
    combat: bool = False


class Combat(Entry, frozen=True):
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


class Mood(Entry, frozen=True):
    least: int
    name: str
    resistances: int = 0
    actions: int = 0


class Book(Entry, frozen=True):
    abilities: dict[str, Attribute]
    skills: dict[str, Skill]
    resistances: dict[str, Skill]
    combat: Combat
    morale: tuple[Mood, ...]
    actions: dict[str, Action]

    def skill(self, name: str) -> Skill:
        return self.skills.get(name) or self.resistances[name]

    def name_of(self, rank: str) -> str:
        """Of an ability, a skill or a resistance."""
        return (self.abilities.get(rank) or self.skill(rank)).name

    @property
    def groups(self) -> list[tuple[str, list[str]]]:
        """The skills under their headings."""
        return [
            (heading, [name for name, skill in self.skills.items() if skill.combat == combat])
            for heading, combat in ((tr("Combat skills"), True), (tr("Other skills"), False))
        ]

    def mood(self, morale: int) -> Mood:
        return next(mood for mood in reversed(self.morale) if morale >= mood.least)


class Calling(Entry, frozen=True):
    name: str


class ReadyMade(Entry, frozen=True):
    name: str
    kind: str = field(name="class")
    sheet: dict[str, int] = {}
    ranks: dict[str, int] = {}
    things: tuple[str, ...] = ()


class Monster(Entry, frozen=True):
    stats: dict[str, int] = {}
    weapon: str | None = None


class Profiles(Entry, frozen=True):
    classes: dict[str, Calling]
    squad: tuple[ReadyMade, ...]
    walker: dict[str, int]
    undead: dict[str, Monster]


class Packing(Entry, frozen=True):
    name: str
    most: int
    things: tuple[str, ...]


class Creation(Entry, frozen=True):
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


class Training(Entry, frozen=True):
    points: tuple[int, ...]
    ability_cost: int
    wishes: dict[str, int]


class Living(Entry, frozen=True):
    treatment: int
    dressing: int
    tempted_at: int
    spoils: dict[str, int]
    spoils_for_all: dict[str, int]
    find: int
    rich_find: int


class Life(Entry, frozen=True):
    creation: Creation
    growth: Training
    camp: Living
