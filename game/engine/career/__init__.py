"""All that a ruleset says off the board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine.career.camp import Camp
from game.engine.career.creator import Creator
from game.engine.career.growth import Growth


class Setting(NamedTuple):
    """A set-up option. The choice is in `Terms.options` and `Party.options`; the first is the default."""

    id: str
    label: str
    choices: Mapping[str, tuple[str, str]]  # each value's name and text
    campaign_only: bool = False

    def chosen(self, options: Mapping[str, str]) -> str:
        return options.get(self.id, next(iter(self.choices)))


class Career(NamedTuple):
    name: str
    text: str  # a sentence or two for the ruleset picker
    creator: Creator
    growth: Growth
    camp: Camp
    settings: Sequence[Setting] = ()  # up to two
