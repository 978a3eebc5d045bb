"""Work that can wait a frame or two, done in the frames that have time to spare."""

import time
from collections.abc import Callable

_PATIENCE = 3  # frames without idle work, after which a somewhat slow frame will do
_LONGEST_WAIT = 8  # frames without idle work, after which it is done however slow they are
_ROOMY, _SLOW = 1.05, 1.3  # the most that a frame with time to spare, or a somewhat slow one, takes of the usual time
_DRIFT = 1.03  # The usual frame time moves by this factor towards each new one, so that it settles on their median.
_FULL = 1.45  # no further job begins once the frame has taken this multiple of the usual time
_LEAST = 0.0008  # seconds that an idle slot may always take
_LATE = 0.15  # A frame is late once it is behind the usual one by this share of the usual time.
_MOST_LATE = 2  # frames in a row in which one stage is told that it is late
_FILLED = 0.0105  # seconds to which a frame is filled, which leaves room for the last job and for showing the frame
_PROMPT = 0.008  # seconds from the start of a frame that may go to work for which the player is waiting


class IdleWork:
    def __init__(self, do_one: Callable[[], bool]) -> None:
        """Take `do_one`, which does one job and returns whether another may follow at once."""
        self._do_one = do_one
        self._began = 0.0
        self._usual = 0.01
        self._waited = 0
        self._drawn = False
        self._stages: dict[str, tuple[float, int]] = {}  # when each is usually reached, and for how long it was late

    def frame_begins(self) -> None:
        self._began = time.perf_counter()
        self._waited += 1
        if self._waited > (_LONGEST_WAIT if self._drawn else _PATIENCE):
            self._work(self._began + _LEAST)
        self._drawn = False

    def hurry(self, do_one: Callable[[], bool]) -> None:
        """Give the first part of this frame to work that the player is waiting for, so that it may show at once."""
        began = time.perf_counter()
        while time.perf_counter() < self._began + _PROMPT and do_one():
            pass
        self._began += time.perf_counter() - began  # This is no part of the usual frame time.

    def is_late(self, stage: str) -> bool:
        """Return whether this frame has reached a stage so late that it should do there only what cannot wait."""
        spent = time.perf_counter() - self._began
        usual, frames_late = self._stages.get(stage, (spent, 0))
        is_late = spent > usual + _LATE * self._usual and frames_late < _MOST_LATE
        self._stages[stage] = usual * (_DRIFT if spent > usual else 1 / _DRIFT), (frames_late + 1) * is_late
        return is_late

    def frame_drawn(self) -> None:
        spent = self._time_frame()
        if self._waited and spent <= self._usual * (_SLOW if self._waited >= _PATIENCE else _ROOMY):
            self._work(self._began + max(self._usual * _FULL, spent + _LEAST))

    def frame_full(self) -> None:
        """Call this in place of `frame_drawn` after a frame that is known to be slow."""
        self._drawn, self._waited = True, 0

    def fill_frame(self, do_one: Callable[[], bool], size: float) -> None:
        """In place of `frame_drawn`, give the rest of the frame to work that shows.

        `size` is the screen's area, as a multiple of 1920 by 1080.
        """
        self._time_frame()
        # The second limit lets a slow machine get the work done too.
        until = self._began + max(_FILLED * size, _FULL * self._usual)
        while time.perf_counter() < until and do_one():
            pass

    def _time_frame(self) -> float:
        """Return how long this frame has taken to draw, and count that towards the usual time."""
        spent = time.perf_counter() - self._began
        self._usual *= _DRIFT if spent > self._usual else 1 / _DRIFT
        self._drawn = True
        return spent

    def _work(self, until: float) -> None:
        self._waited = 0
        while self._do_one() and time.perf_counter() < until:
            pass
