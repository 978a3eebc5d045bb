"""The types of the files in `assets/data/` that apply under every ruleset.

The annotations from `model/mod_limits.py` say what a mod may put in each field.
"""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.data_entry import DataEntry
from game.content.story import BASE, Area, Story
from game.language import tr, trn
from game.model.ids import KindId, StatId, TraitId, WeaponId
from game.model.mod_limits import Closed, ShortName, between, called, characters, checked_as, items

# A number for each face of a D6, or one number that needs no roll.
ByD6 = Annotated[tuple[int, ...], Meta(extra={"by_d6": True})]
# The first and last numbers of a range.
Span = Annotated[tuple[int, int], Meta(extra={"ascending": True})]
ENDLESS = 9999
LAST_NAMED_ROUND = 99  # No other key can name a later round, so a night that lasts until this one never ends.


class Undead(DataEntry, frozen=True):
    name: ShortName
    plural: ShortName
    traits: Annotated[tuple[TraitId, ...], items(0, 12)]
    size: Annotated[ByD6, between(1, 20)] = (1,)  # The number of figures in a mob.
    boss_of: Annotated[tuple[KindId, ...], items(0, 20)] = ()
    most: Annotated[int, between(1, 99)] = 99  # The most that may be on the board at once.
    text: Annotated[str, characters(140)] = ""  # What a boss does, in the line that its entrance shows.

    @property
    def title(self) -> str:
        """Return a boss's name, or nothing for other undead."""
        return self.name if self.boss_of else ""


class ProfileVariant(DataEntry, frozen=True):
    stats: Annotated[dict[StatId, int], checked_as("stats")] = {}
    traits: Annotated[tuple[TraitId, ...], items(0, 12)] = ()


class Profile(ProfileVariant, frozen=True):
    """A class or a kind of undead in `storm/profiles.toml`. Its shape is here because mods may add to that file."""

    name: str = ""
    weapon: WeaponId | None = None
    sidearm: WeaponId | None = None
    action: str | None = None  # a class's sure action
    against_big_squad: ProfileVariant | None = None


class ProfileTables(DataEntry, frozen=True):
    base: Profile
    classes: dict[KindId, Profile]
    undead: dict[KindId, Profile]


class Reaction(DataEntry, frozen=True):
    name: str
    text: str
    unarmed: str  # The reaction's name when the mob has nothing to fire.
    moaning: str  # Its name for such a mob with the director on.
    advice: str  # How the squad can answer that mob.
    rolls: tuple[int, int]
    acts: tuple[Literal["advance", "shelter", "fire", "surge"], ...]
    run_up: tuple[Literal["advance", "surge"], ...] = ()  # With the director on, a charge may follow these moves.


class MobGroup(DataEntry, frozen=True):
    """A group of the mobs that are on the board when a mission starts."""

    where: Annotated[Literal["lairs", "far_edge", "long_edges", "anywhere"], called("place")]
    count: Annotated[ByD6, between(0, 10)] = (0,)
    per_survivor: Annotated[int, between(0, 2)] = 0
    most: Annotated[int, between(0, 99)] = 99
    kinds: Annotated[tuple[KindId, ...], items(0, 24)] = ()  # The kinds of the first mobs. The rest are rolled.


class Reinforcements(DataEntry, frozen=True):
    """The mobs that arrive during a mission. With no `every`, the difficulty's `gap` sets their schedule."""

    every: Annotated[int | None, between(2, 99)] = None
    where: Annotated[Literal["edges", "long_edges"], called("place")] = "edges"
    count: Annotated[ByD6 | None, between(1, 99)] = None
    when_empty: bool = False
    for_base: bool = False
    # Mobs head for the squad instead of wandering, and come sooner if it is on the roofs.
    besieges: Closed[bool] = False


class NightSpan(DataEntry, frozen=True):
    rounds: Annotated[Span, between(1, ENDLESS)] = (1, ENDLESS)
    boards: Annotated[Span, between(1, ENDLESS)] = (1, ENDLESS)

    def covers(self, board_round: int) -> bool:
        return self.rounds[0] <= board_round and min(board_round, LAST_NAMED_ROUND) <= self.rounds[1]


class Salvage(DataEntry, frozen=True):
    count: Annotated[ByD6, between(1, 12)]
    apart: Annotated[float, between(0, 72)]
    distance: Annotated[float, between(0, 72)]


class Preparation(DataEntry, frozen=True):
    """Where the squad may place itself before the first round, and what else it has to place."""

    area: Area = BASE
    within: Annotated[float, between(0, 24)] = 0.0  # The inches that a survivor may walk beyond the area.
    barricades: Annotated[int, between(0, 24)] = 0
    traps: Annotated[int, between(0, 8)] = 0


class ThreatScale(DataEntry, frozen=True):
    """With the director on, these multiply the Master's points: at the start, in each round, and from the alarm."""

    horde: Annotated[float, between(0, 4)] = 1.0
    income: Annotated[float, between(0, 4)] = 1.0
    alarm: Annotated[float, between(0, 4)] = 1.0
    hold: Annotated[float, between(0, 4)] = 1.0  # This multiplies the income again while the squad holds out.
    under: Closed[dict[str, float]] = {}  # This multiplies them all under a ruleset.

    def __hash__(self) -> int:
        """Missions are the keys of caches, and a dict has no hash."""
        return hash((self.horde, self.income, self.alarm, self.hold, frozenset(self.under.items())))


class Mission(Story, frozen=True, kw_only=True):
    name: ShortName
    briefing: Annotated[str, characters(280)]
    map: Annotated[str, checked_as("map")]
    victory: Annotated[str, characters(160)]
    defeat: Annotated[str, characters(160)]
    # This is shorthand for objectives. Only `content/goals.py` reads it.
    goal: Literal["edge", "purge", "hold", "salvage", "evacuate"] | None = None
    # These two describe the mission in a briefing. If they are left out, `content/briefing.py` writes them.
    objective: Annotated[str, characters(32)] = ""
    terms: Annotated[tuple[str, ...], items(3, 3), characters(110)] = ()  # on the goal, the clock and the night
    level: Annotated[int, between(1, 20)] = 1  # The squad's level that it is tuned for.
    distance: Annotated[float, between(2, 72)] = 18.0  # The inches between the starting mobs and the squad.
    muster: Annotated[tuple[MobGroup, ...], items(0, 3)] = ()
    night: Annotated[tuple[NightSpan, ...], items(0, 12), Meta(extra={"or_flag": True})] = ()
    start: Literal["edge", "base", "split"] = "edge"
    boards: Annotated[ByD6, between(1, 3)] = (1,)
    rounds: Annotated[ByD6 | None, between(2, 99)] = None  # The rounds allowed on each board.
    later: Reinforcements | None = None
    threat: ThreatScale = ThreatScale()
    campaign_flags: Annotated[tuple[str, ...], items(0, 12), characters(32)] = ()  # A campaign may set these.
    flags_set: Closed[tuple[str, ...]] = ()  # It has set these.
    supplies_on: Annotated[int | None, between(1, 6)] = None
    salvage: Salvage | None = None
    preparation: Preparation | None = None
    hold: Annotated[int, between(2, 99)] = 0
    paying: Closed[int | None] = None  # Only this many of the later mobs earn XP.
    stragglers: Annotated[int, between(0, 20)] = 0  # When this many undead or fewer are left, they hunt the squad.
    short: Annotated[Literal["boards", "rounds", "hold"] | None, called("thing to shorten")] = (
        None  # What the short length of the mission reduces.
    )


class Difficulty(DataEntry, frozen=True):
    name: str
    text: str
    gap: ByD6  # The rounds between reinforcements, in a mission with no schedule of its own.
    delay: int  # The rounds added to a mission's own schedule.
    cunning: int  # How many entry points the Master compares for a new mob.
    threat: float  # This multiplies the Master's points with the director on.
    ruthless: float  # The share of rounds in which the `paced` Master buys as `ruthless` would.
    superzombies: bool = False
    rewinds: Annotated[int, between(0, 99)] = 0  # How many times in a mission the players may go back.
    free_rewinds: bool = False  # They may go back as often as they like.

    def describe(self, may_rewind: bool = True, director: bool = False) -> str:
        """Return what it changes, and its rewinds. Its own `text` is about the tabletop's schedule."""
        if not (may_rewind and (self.rewinds or self.free_rewinds)):
            rewinds = tr("No rewinds.")
        elif self.free_rewinds:
            rewinds = tr("Rewinds are free.")
        else:
            rewinds = trn("{n} rewind a mission.", "{n} rewinds a mission.", self.rewinds)
        if not director:
            return f"{self.text} {rewinds}"
        threat = tr("The Master has {share} of the usual threat points.", share=f"{self.threat:.0%}")
        if self.threat == 1:
            threat = tr("The Master has the usual threat points.")
        return " ".join([threat, *[tr("Bosses have an extra rule.")] * self.superzombies, rewinds])


class TensionNumbers(DataEntry, frozen=True):
    kept: float
    health: float
    fall: float
    figure: float
    near: float


class DirectorNumbers(DataEntry, frozen=True):
    prices: Annotated[dict[KindId, float], between(3, 30)]
    usual_price: Closed[float]
    bluff_price: Closed[float]
    smallest: Closed[int]
    sizes: Closed[tuple[float, ...]]
    growth: Closed[float]
    boss_price: Closed[float]
    income: Closed[float]
    least_for_a_person: Closed[float]
    by_squad: Closed[tuple[float, ...]]
    markers_a_round: Closed[int]
    hand: Closed[int]
    first_cards: Closed[int]
    card_every: Closed[int]
    tension: Closed[TensionNumbers]
    sentry_kind: Closed[str]
    sentries: Closed[tuple[int, ...]]
    distance: Closed[float]


AlarmCause = Literal["round", "hunting", "moan", "volley", "heavy", "blast", "gate", "spotted", "pinpointed"]


class AlarmNumbers(DataEntry, frozen=True):
    points: dict[AlarmCause, int]
    level: int
    pays: float
    pays_in_a_hold: float
    gunfire: float
    moan: float
    wakes_sleepers: float
    pinpoints: int
    shift: float


class ToolNumbers(DataEntry, frozen=True):
    for_everyone: tuple[str, ...]
    usual_action: str

    def for_class(self, sure_action: str | None) -> list[str]:
        """Return the tools of a class that names this sure action, which comes first."""
        return [sure_action or self.usual_action, *self.for_everyone]


class BossNumbers(DataEntry, frozen=True):
    from_level: int
    every: int
    pick_within: float
    parts_within: float
    lone: float
    epithets: dict[str, str]  # The traits that a superzombie may gain, and the name that each gives it.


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
    follow: float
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
    kinds: Annotated[dict[KindId, Span], between(2, 12)]  # The range of 2D6 that gives each kind.
    squad: Closed[int]
    from_building: Closed[int]
    edge_distance: Closed[float]
    deserted: Closed[float]
    building_distance: Closed[float]
    margin: Closed[float]  # The depth of the deployment zone and of the goal, in inches.
    score: Closed[ScoreNumbers]


class Numbers(DataEntry, frozen=True):
    senses: Closed[SenseNumbers]
    movement: Closed[MovementNumbers]
    combat: Closed[CombatNumbers]
    master: MasterNumbers
    director: DirectorNumbers
    alarm: Closed[AlarmNumbers]
    tools: Closed[ToolNumbers]
    bosses: Closed[BossNumbers]
    difficulties: Closed[dict[str, Difficulty]]
    reactions: Closed[dict[str, Reaction]]
    rolls: Closed[tuple[str, ...]]
