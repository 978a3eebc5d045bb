"""Synthesises the voices of the undead. Each is a rough buzz, filtered so that it slides from one vowel to another."""

import numpy as np
from numpy.random import Generator

from game.bake.sound.synth import Wave, cycles, noise, normal, room, saw, seconds, shaped, sine, swell

Vowel = tuple[float, float, float]  # formants, in hertz

AH = (640.0, 1080.0, 2450.0)
OO = (360.0, 720.0, 2300.0)
EH = (900.0, 2100.0, 3100.0)


def groan(rng: Generator) -> Wave:
    time = seconds(rng.uniform(1.1, 1.7))
    pitch = rng.uniform(58, 84) + 30 * swell(time, rng.uniform(0.25, 0.55))
    first, last = (AH, OO) if rng.random() < 0.6 else (OO, AH)
    voice = _throat(rng, _cords(rng, time, pitch, rasp=0.14, breath=0.5), first, last)
    return room(rng, voice * swell(time, 0.36) ** 0.8, 0.8, 0.3)


def moan(rng: Generator) -> Wave:
    """Make a long call from three voices that rise together and sink, a little apart in pitch."""
    time = seconds(1.9)
    pitch = rng.uniform(92, 108) * (1 + 0.45 * swell(time, 0.3))
    cords = np.sum([_cords(rng, time, pitch * step, rasp=0.07, breath=0.4) for step in (1.0, 1.06, 0.75)], 0)
    return room(rng, _throat(rng, cords, OO, AH) * swell(time, 0.35) ** 0.7, 1.6, 0.5)


def shriek(rng: Generator) -> Wave:
    time = seconds(rng.uniform(0.6, 0.9))
    pitch = rng.uniform(380, 520) * (0.75 + 0.6 * swell(time, 0.25))
    cords = _cords(rng, time, pitch, rasp=0.12, breath=1.6) * (1 + 0.6 * sine(time * rng.uniform(55, 80)))
    return room(rng, _throat(rng, cords, EH, AH) * swell(time, 0.2), 0.9, 0.4)


def howl(rng: Generator) -> Wave:
    """Make a howl from three voices. One rises and holds, one is a tritone above it, and one growls beneath."""
    time = seconds(2.3)
    pitch = rng.uniform(150, 180) * (1 + 0.9 * swell(time, 0.35) ** 0.6) * (1 + 0.015 * sine(time * 5.5))
    cords = _cords(rng, time, pitch, rasp=0.03, breath=0.5)
    cords += 0.5 * _cords(rng, time, pitch * 1.414, rasp=0.05, breath=0.3)
    cords += 0.8 * _cords(rng, time, pitch / 3, rasp=0.16, breath=0.3)
    return room(rng, _throat(rng, cords, AH, OO) * swell(time, 0.3) ** 0.7, 2.0, 0.6)


def _cords(rng: Generator, time: Wave, pitch: Wave, rasp: float, breath: float) -> Wave:
    pitch = pitch * (1 + rasp * noise(rng, time, 4, 35))
    fry = 1 + 0.5 * sine(cycles(pitch) / 2)
    return saw(pitch, int(5000 / pitch.mean())) * fry + breath * noise(rng, time, 200, 6000)


def _throat(rng: Generator, cords: Wave, first: Vowel, last: Vowel) -> Wave:
    size = rng.uniform(0.88, 1.12)

    def say(vowel: Vowel) -> Wave:
        formants = list(zip(vowel, (70, 90, 140), (1.0, 0.8, 0.45), strict=True))
        return shaped(
            cords,
            lambda pitch: np.sum([gain / (1 + ((pitch * size - at) / wide) ** 2) for at, wide, gain in formants], 0),
        )

    way = np.linspace(0, 1, len(cords))
    return np.tanh(2.5 * normal(say(first) * (1 - way) + say(last) * way))
