"""A campaign's squad between missions. Saves hold these, so a field is only ever added, with a default."""

from typing import Literal

from msgspec import Struct

from game.model.ids import ChoiceId, CounterId, OptionId
from game.model.roster import Item, Recruit

Tone = Literal["plain", "good", "bad"]


class NewsLine(Struct, frozen=True):
    """A line for the player."""

    text: str
    tone: Tone = "plain"


class ServiceRecord(Struct, frozen=True):
    missions: int = 0
    kills: int = 0
    dealt: int = 0  # wounds


class Member(Struct, frozen=True):
    recruit: Recruit
    origin: Recruit  # as the creator made them
    level: int = 1
    xp: int = 0
    deeds: ServiceRecord = ServiceRecord()
    state: dict[CounterId, int] = {}  # the ruleset's own: hunger, morale, points to spend
    joined: int = 0  # how many missions were over by then

    @property
    def name(self) -> str:
        return self.recruit.name


class Party(Struct, frozen=True):
    members: tuple[Member, ...]
    stores: tuple[Item, ...] = ()  # gear that nobody carries
    options: dict[OptionId, ChoiceId] = {}  # the ruleset's set-up options
    state: dict[CounterId, int] = {}  # the ruleset's own: food, water, the day
