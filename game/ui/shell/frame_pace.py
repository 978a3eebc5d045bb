"""Decides how often the main loop runs, so that a screen which nobody is using costs next to nothing.

The picture itself is watched, so a screen need not say when it changes, and none is out of date for over a second.
"""

from enum import Enum
from typing import cast

import pygame

_LINGER = 1.0  # Full pace goes on for this many seconds after the last input or work.
_LOOK_EVERY = 0.3  # seconds between comparisons of a moving picture
_LOOKS_ALIKE = 2  # The picture is still once this many comparisons in a row have found no change.
_STILL_DRAWN_EVERY = 1.0  # seconds
_LONGEST_FRAME = 0.1  # A frame counts as at most this many seconds, so that the game does not leap ahead after a stall.


class Pace(Enum):
    """Each value is the number of updates in a second."""

    FULL = 60
    AMBIENT = 30  # The picture moves by itself, as a fire does, and the player is in this window.
    STILL = 10  # Timers and music go on, but few of the updates are drawn.


class FramePace:
    def __init__(self) -> None:
        self._clock = pygame.Clock()
        self._began = 0  # milliseconds
        self._since_stirred = self._since_looked = 0.0
        self._looks_alike, self._focused = 0, True
        self._picture = bytearray()
        self._subject: object = None

    @property
    def pace(self) -> Pace:
        if self._since_stirred < _LINGER:
            return Pace.FULL
        return Pace.AMBIENT if self._focused and self._looks_alike < _LOOKS_ALIKE else Pace.STILL

    @property
    def draw_due(self) -> bool:
        return self.pace is not Pace.STILL or self._since_looked >= _STILL_DRAWN_EVERY

    def wait(self, minimised: bool) -> float:
        """Sleep until the next update is due or an event comes, and return the seconds that the update stands for."""
        pace, frame = Pace.STILL if minimised else self.pace, 1000 // Pace.FULL.value
        due, woken = self._began + 1000 // pace.value, False
        # `pygame.event.wait` would poll a thousand times a second.
        while not woken and (left := due - pygame.time.get_ticks()) > 0:
            pygame.time.wait(left if minimised else min(left, frame))
            woken = pygame.event.peek()
        self._began, passed = pygame.time.get_ticks(), self._clock.tick()
        # What an event starts must not skip the time that was slept before it.
        return min(passed / 1000, frame / 1000 if woken and pace is not Pace.FULL else _LONGEST_FRAME)

    def stir(self) -> None:
        """Go to full pace."""
        self._since_stirred, self._looks_alike = 0.0, 0

    def updated(self, dt: float, subject: object, focused: bool) -> None:
        """Let time pass. `subject` stands for what is on show, and a change of it is drawn at once."""
        self._focused = focused
        self._since_stirred += dt
        self._since_looked += dt
        if subject != self._subject:
            self._subject = subject
            self.stir()

    def drawn(self, screen: pygame.Surface) -> bool:
        """Look at a new frame if it is time to. Return False if the window is known to show the same already."""
        if self.pace is Pace.FULL or self._since_looked < _LOOK_EVERY:
            return True
        was_still, pixels = self.pace is Pace.STILL, cast(bytes, screen.get_buffer())
        self._since_looked = 0.0
        if self._picture == pixels:
            self._looks_alike += 1
            return not was_still
        self._picture, self._looks_alike = bytearray(pixels), 0
        return True
