"""Holds the short notices of an objective that has opened or ended, and of a mob that an event has brought."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Literal, NamedTuple

NEWS_SECONDS = 4.0
_MOST_SHOWN = 3


class NewsItem(NamedTuple):
    kind: Literal["open", "done", "failed", "arrival"]
    text: str


@dataclass
class _Held:
    item: NewsItem
    about: int | str  # a mob, or an objective's id
    round: int
    age: float = 0.0  # the seconds for which it has been shown


class News:
    """It runs in real time, so that it can be read at any speed."""

    def __init__(self) -> None:
        self._held: list[_Held] = []

    @property
    def shown(self) -> tuple[NewsItem, ...]:
        return tuple(held.item for held in self._held[:_MOST_SHOWN])

    def add(self, item: NewsItem, about: int | str, round_number: int) -> None:
        """Add a notice, in place of any earlier one about the same mob or objective."""
        self._held = [*(held for held in self._held if held.about != about), _Held(item, about, round_number)]

    def update(self, dt: float, round_number: int, mobs: Container[int]) -> None:
        """Let time pass. Fast play can outrun a notice, so it also goes with its mob, or after the next round."""
        for held in self._held[:_MOST_SHOWN]:
            held.age += dt
        recent = (held for held in self._held if held.age < NEWS_SECONDS and held.round >= round_number - 1)
        self._held = [held for held in recent if held.item.kind != "arrival" or held.about in mobs]

    def clear(self) -> None:
        self._held.clear()
