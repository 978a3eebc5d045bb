"""Holds the short notices of an objective that has opened or ended, and of a mob that an event has brought."""

from typing import Literal, NamedTuple

NEWS_SECONDS = 4.0
_MOST_SHOWN = 3


class NewsItem(NamedTuple):
    kind: Literal["open", "done", "failed", "arrival"]
    text: str


class News:
    """It runs in real time, so that it can be read at any speed."""

    def __init__(self) -> None:
        self._items: list[tuple[NewsItem, float]] = []  # with the seconds for which each has been shown

    @property
    def shown(self) -> tuple[NewsItem, ...]:
        return tuple(item for item, _ in self._items[:_MOST_SHOWN])

    def add(self, item: NewsItem) -> None:
        self._items.append((item, 0.0))

    def age(self, dt: float) -> None:
        if self._items:
            aged = [(item, age + dt * (n < _MOST_SHOWN)) for n, (item, age) in enumerate(self._items)]
            self._items = [(item, age) for item, age in aged if age < NEWS_SECONDS]

    def clear(self) -> None:
        self._items.clear()
