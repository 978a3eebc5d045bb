"""Plays the baked sound effects, the wind and the music."""

import math
import random
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Literal

import pygame

from game.paths import ASSETS

Mood = Literal["menu", "calm", "hunted"]

SOUNDS = ASSETS / "sounds"
LOOPS = ("wind", "calm", "tense")
MIXES: dict[Mood, tuple[float, ...]] = {"menu": (0.5, 1.0, 0.0), "calm": (1.0, 0.7, 0.0), "hunted": (0.7, 0.8, 1.0)}
FADE = 2.5  # seconds for a loop to go from silent to full
VOICES = 16
HEADROOM = 0.65  # The mixer clips, so effects are quiet enough for a blast and a volley to play together.
SAME_SOUND_GAP = 0.055  # seconds
CROWD_SPAN = 0.5  # For this many seconds, a sound makes the next one of the same name quieter.
CROWD_LIMIT = 6
WIDTH = 0.7  # The far speaker drops by this share for a sound at the screen's edge.


class Sound:
    """Plays sounds. With no sound device, every method does nothing."""

    def __init__(self) -> None:
        self._effects_volume = self._music_volume = 1.0
        self._mood: Mood = "menu"
        self._clock = 0.0
        self._rng = random.Random()
        self._takes: dict[str, list[Path]] = {}
        self._loaded: dict[Path, pygame.mixer.Sound] = {}
        self._started: dict[str, list[float]] = {}
        self._levels = [0.0] * len(LOOPS)
        self._voices = list(range(len(LOOPS), len(LOOPS) + VOICES))
        self._loops: Future[list[pygame.mixer.Sound]] | None = None
        try:
            pygame.mixer.init()
        except pygame.error:
            return
        pygame.mixer.set_num_channels(len(LOOPS) + VOICES)
        pygame.mixer.set_reserved(len(LOOPS))

    def warm(self) -> None:
        """Decode every effect now, because decoding one on its first use would take as long as a frame."""
        if pygame.mixer.get_init() and not self._loaded:
            self._loaded = {take: pygame.mixer.Sound(take) for take in SOUNDS.glob("*_[0-9].ogg")}

    def set_volumes(self, master: float, effects: float, music: float) -> None:
        """Set the volumes, each from 0 to 1. The wind follows `music`."""
        self._effects_volume, self._music_volume = master * effects, master * music

    def play(self, name: str, pan: float = 0.0, gain: float = 1.0) -> None:
        """Play an effect.

        `pan` runs from -1 (left) to 1 (right). Repeats of one effect get quieter, and are dropped if they come too
        fast.
        """
        if not pygame.mixer.get_init() or not self._effects_volume:
            return
        crowd = [start for start in self._started.get(name, ()) if self._clock - start < CROWD_SPAN]
        if len(crowd) >= CROWD_LIMIT or (crowd and self._clock - crowd[-1] < SAME_SOUND_GAP):
            return
        self._started[name] = [*crowd, self._clock]
        volume = HEADROOM * min(1.0, gain * self._effects_volume) / math.sqrt(1 + len(crowd) / 2)
        pan = pygame.math.clamp(pan, -1, 1) * WIDTH
        channel = self._free_voice()
        channel.play(self._next_take(name))
        channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def set_mood(self, mood: Mood) -> None:
        self._mood = mood

    def update(self, dt: float) -> None:
        self._clock += dt
        if not pygame.mixer.get_init():
            return
        if self._loops is None:
            self._loops = _load_loops()
        if not self._loops.done():
            return
        for index, (loop, wanted) in enumerate(zip(self._loops.result(), MIXES[self._mood], strict=True)):
            self._levels[index] += pygame.math.clamp(wanted - self._levels[index], -dt / FADE, dt / FADE)
            loop.set_volume(self._levels[index] * self._music_volume)
            # A silent layer plays on, so that it is in step when it is wanted.
            if not loop.get_num_channels():
                pygame.mixer.Channel(index).play(loop, loops=-1)

    def _next_take(self, name: str) -> pygame.mixer.Sound:
        """Return any recording of an effect except the one heard last, which is kept at the end of the list."""
        if name not in self._takes:
            self._takes[name] = sorted(SOUNDS.glob(f"{name}_[0-9].ogg"))
        takes = self._takes[name]
        if not takes:
            raise KeyError(f"there is no sound called {name!r}")
        takes.append(takes.pop(self._rng.randrange(max(1, len(takes) - 1))))
        if takes[-1] not in self._loaded:
            self._loaded[takes[-1]] = pygame.mixer.Sound(takes[-1])
        return self._loaded[takes[-1]]

    def _free_voice(self) -> pygame.mixer.Channel:
        """Return an idle channel, or else the one that started longest ago. The loops' channels are never taken."""
        voice = next((voice for voice in self._voices if not pygame.mixer.Channel(voice).get_busy()), self._voices[0])
        self._voices.remove(voice)
        self._voices.append(voice)
        return pygame.mixer.Channel(voice)


def _load_loops() -> Future[list[pygame.mixer.Sound]]:
    """Decode the loops in a thread, because that takes many frames.

    Quitting waits for the thread, which needs the mixer to be open.
    """
    loader = ThreadPoolExecutor(max_workers=1)
    pygame.register_quit(loader.shutdown)
    return loader.submit(lambda: [pygame.mixer.Sound(SOUNDS / f"{name}.ogg") for name in LOOPS])
