"""Oscillators, filters and echoes. A wave is an array of samples, and a stereo wave has two columns."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import fftconvolve

RATE = 44100

Wave = NDArray[np.float64]


def seconds(length: float) -> Wave:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def hertz(note: float) -> float:
    """Return the pitch of a MIDI note number."""
    return float(440 * 2 ** ((note - 69) / 12))


def normal(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def decay(time: Wave, life: float, attack: float = 0.0005) -> Wave:
    return np.exp(-time / life) * np.minimum(1, time / attack)


def swell(time: Wave, peak: float = 0.5) -> Wave:
    """Return an envelope that rises from silence and returns to it.

    `peak` is the share of its length at which it is loudest.
    """
    return np.asarray(np.abs(np.sin(np.pi * (time / time[-1]) ** (np.log(0.5) / np.log(peak)))))


def cycles(pitch: Wave) -> Wave:
    return np.cumsum(pitch) / RATE


def sine(phase: Wave) -> Wave:
    return np.sin(2 * np.pi * phase)


def saw(pitch: Wave, harmonics: int) -> Wave:
    """Return a saw wave. It is summed from its harmonics, so that it does not alias."""
    phase = cycles(pitch)
    return sum((sine(phase * number) / number for number in range(2, harmonics + 1)), sine(phase))


def shaped(wave: Wave, gain: Callable[[Wave], Wave]) -> Wave:
    """Filter a wave by a gain for each frequency. The filter is circular, so a loop stays seamless."""
    return np.fft.irfft(np.fft.rfft(wave) * gain(np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-3), len(wave))


def band(wave: Wave, low: float, high: float) -> Wave:
    return normal(shaped(wave, lambda pitch: 1 / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4))))


def noise(rng: Generator, time: Wave, low: float, high: float) -> Wave:
    return band(rng.normal(size=len(time)), low, high)


def thump(time: Wave, high: float, low: float, life: float) -> Wave:
    """Return a sine that drops in pitch, like a drum skin."""
    return sine(cycles(low + (high - low) * np.exp(-time / (life * 0.4)))) * decay(time, life)


def ring(time: Wave, pitch: float, life: float, partials: Iterable[float]) -> Wave:
    """Return the sound of a struck object, whose higher partials are weaker and die sooner."""
    return normal(np.sum([sine(time * pitch * part) * decay(time, life / part**0.7) / part for part in partials], 0))


def sequence(length: float, events: Iterable[tuple[float, Wave]]) -> Wave:
    """Mix waves, each at its starting time. Whatever runs past the end wraps round to the start, as in a loop."""
    mix = np.zeros(round(length * RATE))
    for start, wave in events:
        mix[(round(start * RATE) + np.arange(len(wave))) % len(mix)] += faded(wave)
    return mix


def faded(wave: Wave) -> Wave:
    """Fade the last few milliseconds to silence, so that the end does not click."""
    return np.asarray((wave.T * np.minimum(1, np.arange(len(wave))[::-1] / (0.008 * RATE))).T)


def limited(wave: Wave, peak: float) -> Wave:
    """Turn a stereo wave down smoothly around each sample that is over `peak`. A loop stays seamless."""
    span = RATE // 100 | 1  # An odd span has a middle.
    gain = peak / np.maximum(peak, np.abs(wave).max(axis=1))
    gain = uniform_filter1d(minimum_filter1d(gain, span, mode="wrap"), span, mode="wrap")
    return np.asarray(wave * gain[:, None])


def room(rng: Generator, wave: Wave, length: float, wet: float) -> Wave:
    """Return the wave in stereo, with a dull reverberation and three echoes, as in a street.

    `wet` is the reverberation's share of the amplitude.
    """
    time = seconds(length)
    dry = np.pad(faded(normal(wave)), (0, len(time) - 1))
    sides = []
    for side in range(2):
        echo = noise(rng, time, 150, 2800) * np.exp(-6 * time / length) * (time > 0.015)
        for slap in 0.07, 0.13, 0.23:
            echo[round((slap + 0.011 * side) * length * RATE)] += 3
        sides.append(dry + wet * fftconvolve(dry[: len(wave)], echo / np.linalg.norm(echo)))
    return np.stack(sides, axis=1)
