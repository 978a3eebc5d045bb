"""The types of `master.toml`: the Zombie Master's cards and the bosses' wind-ups."""

from typing import Literal

from game.content.data_entry import DataEntry
from game.model.ids import KindId, TraitId

# What a card is played on: any ground, ground beside cover, a door, anything shut, a mob, or the whole board.
CardAim = Literal["patch", "cover", "door", "shut", "mob", "board"]


class Harm(DataEntry, frozen=True):
    on: int  # The D6 on which it hurts. Nothing saves against it.
    share: float  # The share of a survivor's whole health that it takes, rounded up.


class RisingMob(DataEntry, frozen=True):
    kind: KindId
    size: int


class DelayedEffect(DataEntry, frozen=True):
    """Something that is shown in one round, and happens in the next."""

    name: str
    text: str
    advice: str  # How the squad can answer it.
    icon: str = "card"
    sound: str = "rumble"  # as it takes effect
    look: Literal["rings", "debris", "dust", "fumes", "spray", "gloom", "glare"] = "rings"
    aim: CardAim = "patch"
    radius: float = 0.0  # of the marked ground
    distance: float = 0.0  # A card must be played this far from the squad.
    range: float = 0.0  # A boss marks a survivor who is this near.
    stopped_within: float = 0.0  # A survivor who stands this near its centre stops it.
    hurts: Harm | None = None
    nerve: int | None = None  # Those on the mark test their nerve with this modifier.
    gives: TraitId | None = None  # to those on the mark, or to the mob
    gives_boss: TraitId | None = None
    noise: float = 0.0
    exposes: bool = False  # It happens only if someone is on the mark, and then ends hiding and raises the alarm.
    night: int = 0  # rounds
    locks: bool = False
    breaks: bool = False
    rubble: bool = False
    raises: RisingMob | None = None
    lands: bool = False  # The boss jumps to the mark.

    @property
    def catches(self) -> bool:
        """Return whether it does anything to those who stand on its mark."""
        return bool(self.radius and (self.hurts or self.nerve is not None or self.gives or self.exposes))


class DelayedEffects(DataEntry, frozen=True):
    cards: dict[str, DelayedEffect]
    wind_ups: dict[KindId, DelayedEffect]
