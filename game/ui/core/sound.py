"""Plays the sound effects over the music, and keeps their sum from clipping."""

import math
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain

import pygame

from game.ui.core.music import LONGEST_STEP, LOOPS, Music
from game.ui.core.sound_device import SoundDevice
from game.ui.core.sound_files import Recording, recording, takes_by_effect

VOICES = 16
CEILING = 0.94  # of full scale; the rest is for the peaks that a device's resampling adds
RECOVERY = 1.2  # seconds for the limiter's gain to go from 0 to 1
LAG = 0.06  # seconds by which the mixer may be behind the clock
SAME_SOUND_GAP = 0.055  # seconds
CROWD_SPAN = 0.5  # For this many seconds, a sound makes the next one of the same name quieter.
CROWD_LIMIT = 6
WIDTH = 0.7  # The far speaker drops by this share for a sound at the screen's edge.


@dataclass
class _Voice:
    take: Recording
    started: float
    level: float
    pan: float
    volume: float | None = None  # as last given to its channel


class Sound:
    """Plays sounds. With no sound device it is silent, until one appears.

    SDL adds its channels up and clips the sum. So before an effect starts, the peaks that are still to come on every
    channel are added up, and all the channels are turned down together if those would not fit.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        """`clock` gives the time in seconds. It must keep pace with the device, even when frames do not."""
        self._clock = clock
        self._effects_volume = self._music_volume = 1.0
        self._gain = 1.0  # the limiter's
        self._rng = random.Random()
        self._last_take: dict[str, str] = {}
        self._started: dict[str, list[float]] = {}
        self._voices: dict[int, _Voice] = {}  # by channel, oldest first
        self._music = Music()
        self._device = SoundDevice()
        if self._device.is_open:
            self._set_up_mixer()

    def warm(self) -> None:
        """Decode every effect now, because decoding one on its first use would take as long as a frame."""
        if self._device.is_open:
            for take in chain(*takes_by_effect().values()):
                recording(take)

    def set_volumes(self, master: float, effects: float, music: float) -> None:
        """Set the volumes, each from 0 to 1. The wind follows `music`."""
        self._effects_volume, self._music_volume = master * effects, master * music

    def set_mood(self, mood: float) -> None:
        """Fade to an arrangement of the score, from 0 (calm) to 3 (desperate), or to a blend of two."""
        self._music.mood = mood

    def play(self, name: str, pan: float = 0.0, gain: float = 1.0) -> None:
        """Play an effect.

        `pan` runs from -1 (left) to 1 (right). Repeats of one effect get quieter, and are dropped if they come too
        fast.
        """
        if not self._device.is_open or not self._effects_volume:
            return
        now = self._clock()
        crowd = [start for start in self._started.get(name, ()) if now - start < CROWD_SPAN]
        if len(crowd) >= CROWD_LIMIT or (crowd and now - crowd[-1] < SAME_SOUND_GAP):
            return
        take, channel = self._next_take(name), self._free_channel()
        self._started[name] = [*crowd, now]
        level = min(1.0, gain) / math.sqrt(1 + len(crowd) / 2)
        self._voices[channel] = _Voice(take, self._clock(), level, pygame.math.clamp(pan, -1, 1) * WIDTH)
        self._set_levels()
        pygame.mixer.Channel(channel).play(take.sound)

    def handle(self, event: pygame.Event) -> None:
        self._device.handle(event)

    def update(self, dt: float) -> None:
        """Move the fades on. A few calls a second are enough."""
        # The mixer must stay open while the loops are decoded.
        if not self._music.is_loading and self._device.reopen(self._clock()):
            self._set_up_mixer()
        if self._device.is_open:
            self._music.update(dt)
            self._gain = min(1.0, self._gain + min(LONGEST_STEP, dt / RECOVERY))
            self._set_levels()

    def _set_up_mixer(self) -> None:
        pygame.mixer.set_num_channels(len(LOOPS) + VOICES)
        self._voices.clear()
        self._music.restart()

    def _set_levels(self) -> None:
        now = self._clock() - LAG
        peaks = {channel: voice.take.peak_after(now - voice.started) for channel, voice in self._voices.items()}
        self._voices = {channel: voice for channel, voice in self._voices.items() if peaks[channel]}
        effects = sum(peaks[channel] * voice.level for channel, voice in self._voices.items())
        peak = effects * self._effects_volume + self._music.peak * self._music_volume
        self._gain = min(self._gain, CEILING / max(CEILING, peak))
        self._music.set_volume(self._gain * self._music_volume)
        for channel, voice in self._voices.items():
            volume = self._gain * self._effects_volume * voice.level
            if volume != voice.volume:  # Setting it waits for the mixer's thread.
                voice.volume, left, right = volume, min(1, 1 - voice.pan), min(1, 1 + voice.pan)
                pygame.mixer.Channel(channel).set_volume(volume * left, volume * right)

    def _next_take(self, name: str) -> Recording:
        """Return any recording of an effect except the one heard last."""
        takes = [take for take in takes_by_effect()[name] if take != self._last_take.get(name)]
        self._last_take[name] = self._rng.choice(takes)
        return recording(self._last_take[name])

    def _free_channel(self) -> int:
        """Return an idle channel, or else the one that started longest ago. The loops' channels are never taken."""
        idle = (channel for channel in range(len(LOOPS), len(LOOPS) + VOICES) if channel not in self._voices)
        channel = next(chain(idle, self._voices))
        self._voices.pop(channel, None)
        # Stop it before its volume is set, because SDL forgets a channel's left and right when its sound ends.
        pygame.mixer.Channel(channel).stop()
        return channel
