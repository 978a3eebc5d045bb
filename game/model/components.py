"""What the entities of a battle are made of. Components are frozen: a change replaces one."""

from typing import Annotated, Literal

from msgspec import Struct

from game.board.board import Cell
from game.model.ids import CounterId, KindId, ReactionId, SoundId, StatId, TraitId
from game.model.mod_limits import Needed, ShortName, between, items, one_of, stat_ranges

Status = Literal["standing", "fallen", "dead", "out"]
MobState = Literal["wandering", "hunting", "searching"]

_WEAPON_SOUNDS = one_of("blast", "carbine", "flamer", "heavy_gun", "pistol", "rifle", "shotgun")


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    name: ShortName
    # The default is a float, because a whole number would be written differently after a save is loaded.
    range: Needed[Annotated[float, between(2, 72)]] = 0.0
    shots: Annotated[int, between(1, 10)] = 1
    shape: Literal["shot", "template", "blast"] = "shot"
    width: Annotated[float, between(1, 6)] = 0.0  # of a template or blast
    stats: Needed[Annotated[dict[StatId, int], stat_ranges(s=(1, 10), ap=(1, 6))]] = {}  # whatever the ruleset needs
    traits: Annotated[tuple[TraitId, ...], items(0, 12)] = ()
    sound: Annotated[SoundId, _WEAPON_SOUNDS] = "carbine"


class Component(Struct, frozen=True):
    """Each subclass declares the tag that stored files know it by, so that the class can be renamed."""


class Name(Component, frozen=True, tag="Name"):
    text: str


class Place(Component, frozen=True, tag="Place"):
    cell: Cell


class Figure(Component, frozen=True, tag="Figure"):
    kind: KindId
    mob: int | None = None  # None for a survivor
    title: str = ""  # set only for a boss
    pays: bool = True  # whether destroying it gives XP


class Side(Component, frozen=True, tag="Side"):
    """Marks a figure that the undead hunt. A figure without it is one of them."""

    name: Literal["squad", "civilians"]


class Controller(Component, frozen=True, tag="Controller"):
    """Who decides the turns of a living figure. One without it takes no turns."""

    by: Literal["seat", "rules"]


class Following(Component, frozen=True, tag="Following"):
    leader: int


class Staying(Component, frozen=True, tag="Staying"):
    """A civilian who was told to stay in this turn, and so joins nobody until it ends."""


class Alias(Component, frozen=True, tag="Alias"):
    """The names by which a mission's objectives and events know a figure."""

    names: tuple[str, ...]


class Sheet(Component, frozen=True, tag="Sheet"):
    stats: dict[StatId, int]
    wounds: int  # when unhurt
    main: Weapon | None = None
    sidearm: Weapon | None = None
    stowed: Weapon | None = None  # their own weapon, while an item takes its place


class Health(Component, frozen=True, tag="Health"):
    wounds: int
    status: Status = "standing"
    dies: int | None = None  # the round at whose end a fallen survivor bleeds out


class Traits(Component, frozen=True, tag="Traits"):
    """An entity's special rules, skills and temporary conditions, with the counts that they keep."""

    ids: tuple[TraitId, ...] = ()
    tally: dict[CounterId, int] = {}
    charges: dict[TraitId, int] = {}  # the uses left in each trait that can run out


class Turn(Component, frozen=True, tag="Turn"):
    """A survivor's current or latest activation."""

    round: int = 0
    actions: int = 0
    run: int = 0
    sight: int | None = None
    pace: int | None = None  # the rolled Move of a survivor who has the `plods` value
    rolled: dict[TraitId, int] = {}  # this turn's roll for each trait whose dice limit a choice
    acted: bool = False
    held: bool = False
    moves: int = 0
    moved: bool = False
    volleys: int = 0
    planted: bool = False  # fired in a way that forbids moving
    laid_template: bool = False
    fights: int = 0
    climbed: bool = False  # has used the free change of floor that a skill gives
    hunters: tuple[int, ...] | None = None  # the mobs that were hunting when the turn began


class Mob(Component, frozen=True, tag="Mob"):
    kind: KindId
    figures: tuple[int, ...] = ()  # the dead are left out
    state: MobState = "wandering"
    noticed: tuple[int, ...] = ()
    spot: Cell | None = None  # where it last noticed someone, or the latest noise
    spurned: tuple[int, ...] = ()  # survivors who broke away from it this round
    charged_by: tuple[int, ...] = ()
    scanned: tuple[int, ...] = ()  # camouflaged survivors whom it has rolled to see this round
    fooled: tuple[int, ...] = ()  # those of the scanned survivors whom it has failed to see
    joined: int = 1  # how many mobs have merged into it, itself included
    piled: int = 0  # rounds spent piling up beneath prey that it cannot reach
    has_hunted: bool = False


class Intent(Component, frozen=True, tag="Intent"):
    """A mob's dice for this round, which the players can see."""

    reaction: ReactionId | None
    faces: tuple[int, ...]
    move: int
    run: int
    sight: int | None = None
    creep: int = 0  # the inches that a boss creeps while it prepares to jump
    wander: tuple[int, ...] = ()  # the dice of its drift
    heading: tuple[float, float] | None = None  # the direction of its drift; with none it stays where it is
    announced: bool = True  # the log has told of it, which happens once the mob hunts


class NextIntent(Component, frozen=True, tag="NextIntent"):
    """A mob's dice for the next round."""

    intent: Intent


class NextInitiative(Component, frozen=True, tag="NextInitiative"):
    """A survivor's or a mob's initiative for the next round, before traits change it."""

    score: int
    tiebreak: int = 0  # a second roll, between survivors who tied


class Barrier(Component, frozen=True, tag="Barrier"):
    """A door, a gate, or one cell of a barricade that a survivor has raised on open ground."""

    cell: Cell
    open: bool = False
    broken: bool = False
    locked: bool = False  # it counts as a gate until it is opened


class Barricade(Component, frozen=True, tag="Barricade"):
    """A barricade that the squad has built."""

    cell: Cell


class Tank(Component, frozen=True, tag="Tank"):
    pass


class Pickup(Component, frozen=True, tag="Pickup"):
    kind: Literal["salvage", "medkit"]
    cell: Cell


class Contact(Component, frozen=True, tag="Contact"):
    """A face-down marker. Only the Zombie Master may read what lies under it; with no kind it is a bluff."""

    cell: Cell
    kind: KindId | None
    asleep: bool = False  # it stays where it is, unlike the director's
    entry: int | None = None  # which of the board's sleepers lie under it
    size: int = 0  # of a bought mob; 0 is the usual size
    boss: KindId | None = None
    waits: bool = False  # it lies in ambush, and does not creep


class Pending(Component, frozen=True, tag="Pending"):
    """A card or a boss's wind-up that is on show, and takes effect in the next round."""

    effect: str  # the id of the card, or with a boss that of the wind-up
    round: int  # in which it was shown
    cell: Cell | None = None
    mob: int | None = None  # the mob that a card is played on
    boss: int | None = None


class Rubble(Component, frozen=True, tag="Rubble"):
    """Open ground that has turned to rubble."""

    cells: tuple[Cell, ...]


class Post(Component, frozen=True, tag="Post"):
    """Where a besieged survivor ended their last turn."""

    cell: Cell
    rounds: int = 0  # how many have ended with a mob hunting, since they last changed position


class Cache(Component, frozen=True, tag="Cache"):
    cell: Cell
    entry: int  # which of the board's caches it is
    work: int = 0  # the actions spent on it so far


class Rising(Component, frozen=True, tag="Rising"):
    """A dead survivor or civilian who will rise at the next upkeep."""


class Carried(Component, frozen=True, tag="Carried"):
    """Marks a fallen survivor who is being carried. They share the carrier's cell, but do not occupy it."""

    by: int


class Trap(Component, frozen=True, tag="Trap"):
    cell: Cell
    weapon: Weapon  # its range is how near a figure must come
    by: int


class Decoy(Component, frozen=True, tag="Decoy"):
    cell: Cell
    radius: float
    last_round: int
    kind: Literal["decoy", "lure"] = "decoy"  # what the player is told that it is


class Fire(Component, frozen=True, tag="Fire"):
    """One cell of burning ground."""

    cell: Cell
    weapon: Weapon  # what it hits with
    by: int
    last_round: int


AnyComponent = (
    Name
    | Place
    | Figure
    | Side
    | Controller
    | Following
    | Staying
    | Post
    | Alias
    | Sheet
    | Health
    | Traits
    | Turn
    | Mob
    | Intent
    | NextIntent
    | NextInitiative
    | Barrier
    | Barricade
    | Tank
    | Pickup
    | Contact
    | Pending
    | Rubble
    | Cache
    | Rising
    | Carried
    | Trap
    | Decoy
    | Fire
)
