"""Plays the wind, and cross-fades between the arrangements of the score."""

from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from game.ui.core.sound_files import Recording, recording

ARRANGEMENTS = "calm", "uneasy", "hunted", "desperate"
LOOPS = "wind", *ARRANGEMENTS  # Each plays on the channel that has its index.
RISE, FALL = 1.5, 4.0  # seconds from one arrangement to the next
LONGEST_STEP = 0.06  # of a fade; when updates are rare, a fade slows down and does not jump
_WIND = 1.0, 0.5  # its level beside the calmest and the most urgent arrangement


class Music:
    def __init__(self) -> None:
        self.mood = 0.0
        self._position = 0.0  # This moves toward the mood.
        self._faded_in = 0.0
        self._loading: Future[list[Recording]] | None = None
        self._loops: list[Recording] = []

    @property
    def is_loading(self) -> bool:
        return self._loading is not None and not self._loading.done()

    @property
    def peak(self) -> float:
        """Return the highest that a sample can be at full volume."""
        return sum(loop.peaks[0] * level for loop, level in zip(self._loops, self._levels(), strict=False))

    def restart(self) -> None:
        """Fade in again, on a new device."""
        self._loading, self._loops, self._faded_in = None, [], 0.0

    def update(self, dt: float) -> None:
        if self._loading is None:
            self._loading = _load_loops()
        if self._loops:
            rise, fall = (min(LONGEST_STEP, dt / seconds) for seconds in (RISE, FALL))
            wanted = min(self.mood, len(ARRANGEMENTS) - 1)
            self._position = pygame.math.clamp(wanted, self._position - fall, self._position + rise)
            self._faded_in = min(1.0, self._faded_in + rise)
        elif self._loading.done():
            self._loops = self._loading.result()
            self.set_volume(0)
            # A silent arrangement plays on, so that it is in step when it is wanted.
            for index, loop in enumerate(self._loops):
                pygame.mixer.Channel(index).play(loop.sound, loops=-1)

    def set_volume(self, volume: float) -> None:
        for loop, level in zip(self._loops, self._levels(), strict=False):
            loop.sound.set_volume(volume * level)

    def _levels(self) -> list[float]:
        """Return each loop's level. The arrangements share their parts, so a straight cross-fade keeps the loudness."""
        wind = pygame.math.lerp(*_WIND, self._position / (len(ARRANGEMENTS) - 1))
        shares = (max(0.0, 1 - abs(self._position - index)) for index in range(len(ARRANGEMENTS)))
        return [self._faded_in * level for level in (wind, *shares)]


def _load_loops() -> Future[list[Recording]]:
    """Decode the loops in a thread, because that takes many frames.

    Quitting waits for the thread, which needs the mixer to be open.
    """
    loader = ThreadPoolExecutor(max_workers=1)
    pygame.register_quit(loader.shutdown)
    return loader.submit(lambda: [recording(name) for name in LOOPS])
