"""How far a mission's objectives and events have got. Ids and flags are held as `name_key` gives them."""

from typing import Literal

from msgspec import Struct

from game.model.ids import TraitId

ObjectiveStatus = Literal["waiting", "open", "done", "failed"]


class Delayed(Struct, frozen=True):
    event: int  # its index among the mission's events
    round: int
    who: int  # whoever set it off, or 0


class Question(Struct, frozen=True):
    deed: str  # the key of the deed that asked it, such as `events[2].do[0]`
    who: int


class StoryState(Struct, frozen=True, omit_defaults=True):
    ended: dict[str, ObjectiveStatus] = {}
    progress: dict[str, int] = {}  # the actions or the rounds that each objective has had
    triggered: dict[int, int] = {}  # how often each event's trigger has happened
    fired: dict[int, int] = {}  # the round in which each event last fired
    delayed: tuple[Delayed, ...] = ()
    flags: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()  # the first is the one to answer
    dismissed: tuple[int, ...] = ()  # the civilians whom an event has sent off the board
    found: dict[TraitId, int] = {}  # how much of each of a campaign's stores has been given
    night: bool | None = None  # set once an event has brought night or day
