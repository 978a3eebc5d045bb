"""The numbers of `experience.toml`."""

from functools import lru_cache

from game.content.content import Content
from game.content.data_entry import DataEntry


class DirectorRates(DataEntry, frozen=True):
    objective: int
    slipped_past: int
    later_mobs: int


class ExperienceRates(DataEntry, frozen=True):
    levels: tuple[int, ...]
    figure: int
    boss: int
    lost_share: float
    director: DirectorRates


@lru_cache(maxsize=4)
def rates_of(content: Content) -> ExperienceRates:
    return content.read("experience.toml", ExperienceRates)
