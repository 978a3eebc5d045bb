"""Work that can wait a frame or two, done in the frames that have time to spare."""

import time
from collections.abc import Callable

_PATIENCE = 3  # frames that may pass without a turn
_LONGEST_WAIT = 8  # when every frame is a heavy one
_ROOMY, _HEAVY = 1.05, 1.3  # of a usual frame
_MEMORY = 0.05
_FULL = 1.45  # of a usual frame, after which a turn begins no further chore
_LEAST = 0.0008  # seconds that any turn may take


class IdleWork:
    def __init__(self, do_one: Callable[[], bool]) -> None:
        """`do_one` says whether another may follow at once."""
        self._do_one = do_one
        self._began = 0.0
        self._usual = 0.01
        self._waited = 0
        self._drawn = False

    def frame_begins(self) -> None:
        self._began = time.perf_counter()
        self._waited += 1
        if self._waited > (_LONGEST_WAIT if self._drawn else _PATIENCE):
            self._take_turn(self._began + _LEAST)
        self._drawn = False

    def frame_drawn(self) -> None:
        spent = time.perf_counter() - self._began
        self._usual += _MEMORY * (spent - self._usual)
        self._drawn = True
        if self._waited and spent <= self._usual * (_HEAVY if self._waited >= _PATIENCE else _ROOMY):
            self._take_turn(self._began + max(self._usual * _FULL, spent + _LEAST))

    def _take_turn(self, until: float) -> None:
        self._waited = 0
        while self._do_one() and time.perf_counter() < until:
            pass
