"""Decodes the baked sounds, and measures their peaks."""

from functools import cache
from typing import NamedTuple

import numpy as np
import pygame

from game.paths import ASSETS

SOUNDS = ASSETS / "sounds"
_BLOCK = 0.05  # seconds


class Recording(NamedTuple):
    sound: pygame.mixer.Sound
    peaks: list[float]  # For each block, this holds the highest sample from there to the end, as a share of full scale.

    def peak_after(self, seconds: float) -> float:
        block = int(max(0.0, seconds) / _BLOCK)
        return self.peaks[block] if block < len(self.peaks) else 0.0


@cache
def takes_by_effect() -> dict[str, list[str]]:
    """Return the names of each effect's recordings."""
    takes: dict[str, list[str]] = {}
    for path in sorted(SOUNDS.glob("*_[0-9].ogg")):
        takes.setdefault(path.stem.rpartition("_")[0], []).append(path.stem)
    return takes


def recording(name: str) -> Recording:
    """Return a file's sound, for the open mixer."""
    return _decode(name, pygame.mixer.get_init())


@cache
def _decode(name: str, mixer_format: tuple[int, int, int]) -> Recording:
    """Decode a file. The result outlives the mixer, and serves any later device with the same format."""
    rate, _, channels = mixer_format
    sound = pygame.mixer.Sound(SOUNDS / f"{name}.ogg")
    # `pygame.sndarray` loads itself on first use, which fails if the music's thread and the game's do so at once.
    samples = np.asarray(sound).ravel()
    starts = np.arange(0, len(samples), channels * round(rate * _BLOCK))
    peaks = np.maximum(np.maximum.reduceat(samples, starts) / 32768, np.minimum.reduceat(samples, starts) / -32768)
    return Recording(sound, np.maximum.accumulate(peaks[::-1])[::-1].tolist())
