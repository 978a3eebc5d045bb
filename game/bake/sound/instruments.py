"""The instruments that play the music and the interface's sounds. Notes are MIDI numbers."""

import numpy as np
from numpy.random import Generator

from game.bake.sound.synth import Wave, band, decay, hertz, noise, normal, ring, saw, seconds, sine, swell, thump

PIANO = (1.0, 2.002, 3.007, 4.016, 5.03, 6.05)
BELL = (0.5, 1.0, 1.19, 1.5, 2.0, 2.51, 3.01, 4.07)


def piano(note: int, length: float = 3.5) -> Wave:
    """Play a piano note, on two strings that are a little out of tune."""
    time = seconds(length)
    strings = ring(time, hertz(note), length / 5, PIANO) + 0.6 * ring(time, hertz(note + 0.06), length / 5, PIANO)
    return normal(strings) * np.minimum(1, time / 0.004)


def bell(note: int, length: float) -> Wave:
    return ring(seconds(length), hertz(note), length / 8, BELL)


def strings(rng: Generator, notes: tuple[int, ...], length: float, brightness: float, peak: float = 0.5) -> Wave:
    time = seconds(length)
    players = [
        saw(hertz(note + detune) * (1 + 0.002 * sine(time * rng.uniform(3.5, 5.5) + rng.random())), 10)
        for note in notes
        for detune in (-0.07, 0.07)
    ]
    return band(np.sum(players, 0), 45, brightness) * swell(time, peak)


def pluck(note: int, brightness: float) -> Wave:
    time = seconds(0.4)
    return band(saw(np.full(len(time), hertz(note)), 18), 50, brightness) * decay(time, 0.09, 0.006)


def drum(rng: Generator, pitch: float) -> Wave:
    time = seconds(0.9)
    return thump(time, pitch * 1.9, pitch, 0.15) + 0.5 * noise(rng, time, 120, 900) * decay(time, 0.04)
