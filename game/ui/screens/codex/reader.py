"""Tracks where the reader is in the codex: the list, the page, and the history."""

from collections.abc import Sequence
from typing import NamedTuple

from game.codex.codex import Codex
from game.codex.page_parts import SHELF_NAMES, SHELVES, CodexPage
from game.language import tr

AT_HAND = "At hand"  # This extra category holds the topics that were on the screen.
NAMES = SHELF_NAMES | {AT_HAND: tr("At hand")}


class ReaderPosition(NamedTuple):
    topic: str
    shelf: str
    query: str = ""
    scroll: float = 0


class Reader:
    def __init__(self, codex: Codex, topics: Sequence[str]) -> None:
        self.codex = codex
        self._at_hand = list({page.topic: page for page in map(codex.find, topics) if page}.values())
        first = (self._at_hand or codex.pages)[0]
        self.shelves = {AT_HAND: "focus"} | SHELVES if len(self._at_hand) > 1 else SHELVES
        self.place = ReaderPosition(first.topic, AT_HAND if AT_HAND in self.shelves else first.shelf)
        self.earlier: list[ReaderPosition] = []
        self.later: list[ReaderPosition] = []
        self._browsing = False

    @property
    def page(self) -> CodexPage:
        return self.codex.topics[self.place.topic]

    @property
    def listed(self) -> list[CodexPage]:
        return self.codex.search(self.place.query) if self.place.query.strip() else self.on(self.place.shelf)

    def on(self, shelf: str) -> list[CodexPage]:
        return self._at_hand if shelf == AT_HAND else self.codex.shelf(shelf)

    def _go(self, place: ReaderPosition, browsing: bool = False) -> None:
        """Go to a place. A run of typing or of arrow keys counts as one step in the history."""
        if place._replace(scroll=0) == self.place._replace(scroll=0):
            return
        if not (browsing and self._browsing):
            self.earlier.append(self.place)
        self.place, self.later, self._browsing = place, [], browsing

    def follow(self, topic: str) -> None:
        page = self.codex.topics[topic]
        self._go(ReaderPosition(page.topic, page.shelf))

    def pick(self, topic: str, browsing: bool = False) -> None:
        self._go(self.place._replace(topic=topic, scroll=0), browsing)

    def step(self, by: int) -> None:
        if topics := [page.topic for page in self.listed]:
            here = topics.index(self.place.topic) if self.place.topic in topics else -1
            self.pick(topics[(here + by) % len(topics)], browsing=True)

    def open_shelf(self, shelf: str, browsing: bool = False) -> None:
        self._go(ReaderPosition(self.on(shelf)[0].topic, shelf), browsing)

    def step_shelf(self, by: int) -> None:
        shelves = list(self.shelves)
        self.open_shelf(shelves[(shelves.index(self.place.shelf) + by) % len(shelves)], browsing=True)

    def search(self, query: str) -> None:
        found = self.codex.search(query) if query.strip() else []
        page = found[0] if found else self.page
        self._go(ReaderPosition(page.topic, page.shelf, query), browsing=True)

    def retrace(self, forward: bool) -> None:
        source, left = (self.later, self.earlier) if forward else (self.earlier, self.later)
        if source:
            left.append(self.place)
            self.place, self._browsing = source.pop(), False
