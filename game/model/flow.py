"""Where a battle has got to, and the work still to do."""

from typing import Literal

from msgspec import Struct

Outcome = Literal["won", "lost"]


class Step(Struct, frozen=True, tag=True):
    pass


class Upkeep(Step, frozen=True):
    pass


class RollInitiative(Step, frozen=True):
    pass


class RollIntents(Step, frozen=True):
    pass


class NextInOrder(Step, frozen=True):
    pass


class Activate(Step, frozen=True):
    who: int


class Finish(Step, frozen=True):
    who: int
    leaves: bool = False


class EndRound(Step, frozen=True):
    pass


AnyStep = Upkeep | RollInitiative | RollIntents | NextInOrder | Activate | Finish | EndRound


class Terms(Struct, frozen=True):
    """What was agreed before the battle."""

    rules: str
    mission: str | None = None
    difficulty: str = "normal"
    always_night: bool = False


class Flow(Struct, frozen=True):
    agenda: tuple[AnyStep, ...] = (Upkeep(),)
    round: int = 0
    night: bool = False
    order: tuple[int, ...] = ()
    place: int = 0  # in `order`, of whoever is acting
    active: int | None = None  # the survivor who must decide
    outcome: Outcome | None = None
    kills: int = 0
    mobs_raised: int = 0
    next_mob: int | None = None  # the round of the next reinforcement
