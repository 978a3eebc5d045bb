"""Where a battle has got to, and the work still to do."""

from typing import Literal

from msgspec import Struct

from game.board.board import Cell
from game.model.ids import ChoiceId, DifficultyId, MissionId, OptionId, RulesetId
from game.model.master_state import MasterState
from game.model.story_state import StoryState

DEFAULT_MASTER = "paced"

Outcome = Literal["won", "lost"]


class Step(Struct, frozen=True):
    """Each subclass declares the tag that stored files know it by, so that the class can be renamed."""


class Upkeep(Step, frozen=True, tag="Upkeep"):
    pass


class Prepare(Step, frozen=True, tag="Prepare"):
    asks: bool = False  # whether a person may change the default layout


class RollInitiative(Step, frozen=True, tag="RollInitiative"):
    pass


class RollIntents(Step, frozen=True, tag="RollIntents"):
    pass


class NextInOrder(Step, frozen=True, tag="NextInOrder"):
    pass


class Activate(Step, frozen=True, tag="Activate"):
    who: int


class Finish(Step, frozen=True, tag="Finish"):
    who: int
    leaves: bool = False


class EndRound(Step, frozen=True, tag="EndRound"):
    pass


class NextBoard(Step, frozen=True, tag="NextBoard"):
    pass


AnyStep = NextBoard | Upkeep | Prepare | RollInitiative | RollIntents | NextInOrder | Activate | Finish | EndRound


Origin = Literal["lairs", "far_edge", "long_edges", "edges", "anywhere"]


class Ask(Struct, frozen=True):
    """A question that a seat must answer before play goes on."""


class AskPrepare(Ask, frozen=True, tag="AskPrepare"):
    """The squad's pieces are laid out, and they may be moved within the area."""

    area: tuple[Cell, ...]


class AskDeploy(Ask, frozen=True, tag="AskDeploy"):
    """The computer has set these mobs down, and they may be moved."""

    mobs: tuple[int, ...]
    origins: tuple[Origin, ...]  # the zone that each mob must start in
    inches: float  # the least distance from the squad

    def origin(self, mob: int) -> Origin:
        return self.origins[self.mobs.index(mob)]


class AskBuy(Ask, frozen=True, tag="AskBuy"):
    """The Master's turn with the director on. In a board's first round, it is for choosing the starting horde."""

    markers: int  # already face down


class AskSteer(Ask, frozen=True, tag="AskSteer"):
    mob: int


class Mod(Struct, frozen=True, omit_defaults=True):
    """A mod's own data. A battle carries it, so that a save depends on no other file."""

    name: str  # of its folder
    tables: str  # JSON: each file's name and what it holds
    pictures: tuple[tuple[str, bytes], ...] = ()  # the path and the PNG file of each figure and portrait


class BattleOptions(Struct, frozen=True):
    """The options that were chosen before the battle."""

    rules: RulesetId
    mission: MissionId | None = None
    difficulty: DifficultyId = "normal"
    always_night: bool = False
    level: int = 1
    short: bool = False
    director: bool = False
    mods: tuple[Mod, ...] = ()
    options: dict[OptionId, ChoiceId] = {}  # the ruleset's set-up options; one left out takes its default
    master: Literal["ai", "human"] = "ai"
    master_bot: str = DEFAULT_MASTER  # the bot that takes the Master's turn, unless a person does
    handicap: float = 1.0  # multiplies all the Master's threat points


class RoundState(Struct, frozen=True):
    agenda: tuple[AnyStep, ...] = (Upkeep(),)
    round: int = 0
    night: bool = False
    order: tuple[int, ...] = ()
    place: int = 0  # the index in `order` of whoever is acting
    active: int | None = None  # the survivor who must decide
    outcome: Outcome | None = None
    kills: int = 0
    mobs_raised: int = 0
    mobs_sent: int = 0  # how many of the raised mobs came after the start
    next_mob: int | None = None  # the round of the next reinforcement
    mobs_due: int | None = None  # how many more the mission has, if it counts them
    budget: float = 0.0  # the threat points that the Master has to spend
    board: int = 1
    rounds_before: int = 0  # played on earlier boards
    lost_before: int = 0  # survivors who did not reach this board
    last_round: int | None = None  # when time is up, or the hold is over
    prompt: AskPrepare | AskDeploy | AskBuy | AskSteer | None = None
    delegated: int = 0  # the round that the Master has left to the computer
    alarm: int = 0  # points
    story: StoryState = StoryState()
    later_mobs: int = 0  # how many have come to this board after its start, with the director on
    objectives_before: int = 0  # done on earlier boards, with the director on
    slipped_before: int = 0  # mobs slipped past on those boards
    master: MasterState = MasterState()

    @property
    def acting(self) -> int | None:
        """The survivor who must decide, or the mob that waits to be steered."""
        return self.prompt.mob if isinstance(self.prompt, AskSteer) else self.active

    @property
    def turn(self) -> tuple[int, int, int | None, bool]:
        """A value that differs from each turn to the next. The squad's preparation counts as a turn."""
        return self.round, self.place, self.active, isinstance(self.prompt, AskPrepare)

    @property
    def board_round(self) -> int:
        return self.round - self.rounds_before
