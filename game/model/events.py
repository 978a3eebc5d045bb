"""The events of a battle, which the screen animates and the log describes."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from game.board.board import Cell
from game.board.paths import Path
from game.dice.dice import Throw
from game.model.components import Intent, MobState, Pending, Status, Weapon
from game.model.ids import KindId, TraitId
from game.model.round_state import Outcome
from game.model.story_state import ObjectiveStatus

Cause = Literal["sense", "sight", "running", "shot"]
Manner = Literal["move", "run", "charge", "break_away", "wander", "search", "hunt", "chase", "pulled", "jump", "shoved"]
Stage = Literal["missed", "dodged", "harmless", "saved", "burning", "maimed", "shrugged", "wounded"]
Marker = Literal["salvage", "medkit", "contact", "trap", "decoy", "lure", "fire", "cache"]
NoiseSource = Literal["gunfire", "moan", "other"]
Style = Literal["shot", "template", "blast", "fire", "melee", "feed", "hazard"]


class Event(Struct, frozen=True):
    """Each subclass declares the tag that stored files know it by, so that the class can be renamed."""


class RoundBegan(Event, frozen=True, tag="RoundBegan"):
    round: int
    night: bool


class OrderSet(Event, frozen=True, tag="OrderSet"):
    order: tuple[int, ...]
    place: int = 0


class Activated(Event, frozen=True, tag="Activated"):
    who: int
    place: int


class Rolled(Event, frozen=True, tag="Rolled"):
    """Dice that are not part of an attack."""

    who: int
    title: str
    throws: tuple[Throw, ...]
    verdict: str
    good: bool | None = None  # whether the result is good for the squad
    quiet: bool = False  # shown in the tray but kept out of the log
    id: str = ""  # set on a roll that the screen must tell apart from the others

    def __post_init__(self) -> None:
        if not self.id and self.title == "Initiative":  # from a record made before rolls had ids
            force_setattr(self, "id", "initiative")


class Moved(Event, frozen=True, tag="Moved"):
    """Figures that move at the same time. `who` is the survivor or the mob."""

    who: int
    paths: dict[int, Path]
    manner: Manner


class BarrierChanged(Event, frozen=True, tag="BarrierChanged"):
    who: int  # 0 if one of the mission's events did it
    cell: Cell
    how: Literal["opens", "shuts", "forces", "breaks", "locks"]
    quiet: bool = False  # kept out of the log, where one line stands for all the doors of an event


class BarricadeChanged(Event, frozen=True, tag="BarricadeChanged"):
    cell: Cell
    stands: bool


class Positioned(Event, frozen=True, tag="Positioned"):
    """A survivor is set down somewhere else while the squad prepares."""

    who: int
    cell: Cell


class MobStirred(Event, frozen=True, tag="MobStirred"):
    mob: int
    state: MobState
    spot: Cell | None = None
    survivor: int | None = None
    cause: Cause | None = None


class Intended(Event, frozen=True, tag="Intended"):
    mob: int
    intent: Intent


class Landed(Struct, frozen=True):
    """One shot or blow, and how far it got."""

    attacker: int
    target: int
    stage: Stage
    wounds: int
    throws: tuple[Throw, ...]


class Attacked(Event, frozen=True, tag="Attacked"):
    """Simultaneous shots or blows. `at` is where a template points or a blast bursts."""

    style: Style
    strikes: tuple[Landed, ...]
    by: int
    weapon: Weapon | None = None
    at: Cell | None = None
    causes: tuple[str, ...] = ()  # the skills and gear that affected it
    quiet: bool = False  # kept out of the log, where the event before it has a line
    mobs: dict[int, int] = {}  # the mob that each undead figure was in then, as mobs may merge later


class HealthChanged(Event, frozen=True, tag="HealthChanged"):
    who: int
    wounds: int
    status: Status
    was: Status


class TraitChanged(Event, frozen=True, tag="TraitChanged"):
    who: int
    trait: TraitId
    has: bool


class Noise(Event, frozen=True, tag="Noise"):
    at: Cell
    radius: float
    source: NoiseSource = "other"


class Appeared(Event, frozen=True, tag="Appeared"):
    mob: int
    kind: KindId
    figures: dict[int, Cell]
    how: Literal["start", "edge", "building", "risen", "revealed", "summoned"]


class Enlisted(Event, frozen=True, tag="Enlisted"):
    """A sentry turret or a civilian comes onto the board."""

    who: int
    cell: Cell


class Merged(Event, frozen=True, tag="Merged"):
    mob: int
    into: int


class BossCame(Event, frozen=True, tag="BossCame"):
    """A boss takes the place of one figure of a mob."""

    figure: int
    mob: int
    cell: Cell


class Parted(Event, frozen=True, tag="Parted"):
    """A boss leaves its mob, and becomes a mob of its own."""

    figure: int
    mob: int
    kind: KindId


class MarkerPlaced(Event, frozen=True, tag="MarkerPlaced"):
    """A marker is placed or moved. With no cell, it is taken off the board."""

    marker: int
    kind: Marker
    cell: Cell | None


class PowerUsed(Event, frozen=True, tag="PowerUsed"):
    """A boss's rule takes effect over an area."""

    figure: int
    power: Literal["howl", "darkness", "mist", "dread", "crouch"]
    at: Cell
    radius: float


class BoardCrossed(Event, frozen=True, tag="BoardCrossed"):
    reason: str


class Remark(Event, frozen=True, tag="Remark"):
    """A line for the log that changes nothing on the board. `{who}` in the text stands for the name, wherever it is."""

    text: str
    who: int | None = None


class Spoke(Event, frozen=True, tag="Spoke"):
    """A line of the mission's. With no `who` it is a voice called `name`, and with neither it is the narrator."""

    text: str
    who: int | None
    name: str


class Asked(Event, frozen=True, tag="Asked"):
    """A question of the mission's, whose speaker is given as for `Spoke`."""

    text: str
    who: int | None
    name: str


class Answered(Event, frozen=True, tag="Answered"):
    label: str


class ObjectiveChanged(Event, frozen=True, tag="ObjectiveChanged"):
    id: str
    label: str
    status: ObjectiveStatus


class Joined(Event, frozen=True, tag="Joined"):
    """A civilian starts to follow a survivor, or with no leader stops."""

    civilian: int
    leader: int | None


class Searched(Event, frozen=True, tag="Searched"):
    who: int
    cache: str


class FlagSet(Event, frozen=True, tag="FlagSet"):
    flag: str
    who: int  # whoever set its event off, or 0


class NightChanged(Event, frozen=True, tag="NightChanged"):
    """Night or day comes in the middle of a round."""

    night: bool


class Stirred(Event, frozen=True, tag="Stirred"):
    """A harmful event of the mission's has been set off."""


class AlarmRose(Event, frozen=True, tag="AlarmRose"):
    cause: str
    points: int
    total: int
    levels: tuple[int, ...]  # those that it has now reached


class Moaned(Event, frozen=True, tag="Moaned"):
    mob: int


class ToolUsed(Event, frozen=True, tag="ToolUsed"):
    who: int
    tool: TraitId
    cells: tuple[Cell, ...]  # where it lands
    on: int | None = None  # the mob or the ally


class TookDown(Event, frozen=True, tag="TookDown"):
    """A charge is about to destroy this figure without a roll."""

    who: int
    figure: int


class PendingShown(Event, frozen=True, tag="PendingShown"):
    """A card is played, or a boss winds up."""

    marker: int
    pending: Pending


class PendingEnded(Event, frozen=True, tag="PendingEnded"):
    """A card or a wind-up is about to take effect, or has been stopped."""

    marker: int
    pending: Pending
    happens: bool


class RubbleFell(Event, frozen=True, tag="RubbleFell"):
    cells: tuple[Cell, ...]


class Ended(Event, frozen=True, tag="Ended"):
    outcome: Outcome
    reason: str
