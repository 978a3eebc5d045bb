"""A ruleset's rules outside battle: making characters, growth and the camp."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine.career.camp import Camp
from game.engine.career.creator import Creator
from game.engine.career.growth import Growth


class Setting(NamedTuple):
    """A set-up option.

    What was chosen is stored in `Terms.options` and `Party.options`, and the first choice is the default.
    """

    id: str
    label: str
    choices: Mapping[str, tuple[str, str]]  # This gives the name and description of each value.
    campaign_only: bool = False

    def chosen(self, options: Mapping[str, str]) -> str:
        return options.get(self.id, next(iter(self.choices)))


class Career(NamedTuple):
    name: str
    text: str  # This is a sentence or two for the ruleset picker.
    creator: Creator
    growth: Growth
    camp: Camp
    settings: Sequence[Setting] = ()  # There is room for two.
