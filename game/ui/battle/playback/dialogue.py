"""Queues the mission's spoken lines, and keeps each on screen for long enough to be read."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.language import tr
from game.model import events

_GLANCE = 1.8  # seconds to notice a line
_LETTERS_A_SECOND = 16
_HURRY = 1.5  # Time passes this much faster for a line that holds up several others, or is from the last round.
_SEVERAL = 3


class Line(NamedTuple):
    text: str
    who: int | None
    name: str
    round: int
    number: int  # This tells apart two lines with the same words.


def reading_time(text: str) -> float:
    return _GLANCE + len(text) / _LETTERS_A_SECOND


class Dialogue:
    """Lines run in real time at any speed of animation, and never hold up play."""

    def __init__(self) -> None:
        self.line: Line | None = None
        self.waiting: deque[Line] = deque()
        self.held_for = 0.0  # These are the seconds for which the line's time stands still.
        # A person reads a question on its own panel. A bot's question and answer are shown as lines.
        self.person_decides: Callable[[], bool] = lambda: False
        self._age = 0.0
        self._asked = False
        self._round = self._heard = 0
        self._marked: Line | None = None

    def hear(self, event: events.Event) -> None:
        match event:
            case events.RoundBegan(number):
                # Speech must not fall far behind play. The log keeps the lines that are dropped.
                self._round = number
                self.waiting = deque(line for line in self.waiting if line.round >= number - 1)
            case events.Spoke(text, who, name):
                self._add(text, who, name)
            case events.Asked(text, who, name) if not self.person_decides():
                self._add(text, who, name)
            case events.Asked():
                self._asked = True
            case events.Answered(label) if not self.person_decides():
                self._add(tr("The answer: {words}", words=label), None, "")

    def _add(self, text: str, who: int | None, name: str) -> None:
        self._heard += 1
        self.waiting.append(Line(text, who, name, self._round, self._heard))
        if self.line is None:
            self.skip()

    @property
    def share_left(self) -> float:
        """Return how much of the present line's time is left, from 1 down to 0."""
        return max(0.0, 1 - self._age / reading_time(self.line.text)) if self.line else 0.0

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether a new line or a person's question has come up since the last call."""
        self.held_for -= dt
        if self.line and self.line is self._marked and self.held_for <= 0:
            hurried = len(self.waiting) >= _SEVERAL or (self.waiting and self.line.round < self._round)
            self._age += dt * (_HURRY if hurried else 1)
            if not self.share_left:
                self.skip()
        marked, self._marked = self._marked, self.line
        asked, self._asked = self._asked, False
        return asked or (self.line is not None and self.line is not marked)

    def skip(self) -> None:
        self.line, self._age = self.waiting.popleft() if self.waiting else None, 0.0

    def clear(self) -> None:
        self.waiting.clear()
        self._asked = False
        self.skip()
