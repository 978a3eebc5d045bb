"""Synthesises the sounds of guns, fire and blows."""

import numpy as np
from numpy.random import Generator

from game.bake.sound.synth import Wave, decay, noise, ring, room, seconds, sequence, swell, thump

STEEL = (1.0, 1.47, 2.09, 2.56, 3.39, 4.2)


def carbine(rng: Generator) -> Wave:
    return room(rng, report(rng, crack=1.0, body=0.04, weight=0.6, brightness=2200), 1.0, 0.4)


def pistol(rng: Generator) -> Wave:
    return room(rng, report(rng, crack=0.8, body=0.024, weight=0.35, brightness=3000), 0.7, 0.35)


def shotgun(rng: Generator) -> Wave:
    shot = report(rng, crack=0.6, body=0.085, weight=1.0, brightness=1300)
    return room(rng, sequence(0.9, [(0, shot), (0.42, _clack(rng)), (0.56, _clack(rng))]), 1.1, 0.4)


def rifle(rng: Generator) -> Wave:
    shot = report(rng, crack=1.6, body=0.055, weight=0.8, brightness=2700)
    return room(rng, sequence(0.9, [(0, shot), (0.55, 0.6 * _clack(rng)), (0.72, _clack(rng))]), 1.7, 0.55)


def heavy_gun(rng: Generator) -> Wave:
    rounds = [(start, report(rng, crack=0.7, body=0.035, weight=1.1, brightness=1400)) for start in (0, 0.07)]
    return room(rng, sequence(0.75, rounds), 1.0, 0.4)


def flamer(rng: Generator) -> Wave:
    time = seconds(1.1)
    roar = noise(rng, time, 70, 650) * (1 + 0.7 * noise(rng, time, 8, 40)) * swell(time, 0.22) ** 1.5
    hiss = 0.25 * noise(rng, time, 1500, 6000) * decay(time, 0.3, 0.02)
    pops = 0.3 * crackle(rng, time, 45) * swell(time)
    return room(rng, np.tanh(2 * roar) + hiss + pops + 0.5 * thump(time, 130, 55, 0.1), 0.6, 0.3)


def blast(rng: Generator) -> Wave:
    time = seconds(2.0)
    crack = noise(rng, time, 600, 6000) * decay(time, 0.035)
    body = 1.4 * noise(rng, time, 120, 900) * decay(time, 0.18)
    rumble = 1.3 * noise(rng, time, 35, 200) * decay(time, 0.45) + thump(time, 120, 38, 0.25)
    debris = 0.16 * crackle(rng, time, 50) * swell(time, 0.3) ** 2
    return room(rng, np.tanh(2.4 * (crack + body + rumble)) + debris, 1.4, 0.4)


def blow(rng: Generator) -> Wave:
    swing, time = seconds(0.11), seconds(0.3)
    whoosh = 0.4 * noise(rng, swing, 500, rng.uniform(1400, 2400)) * swell(swing, 0.7) ** 2
    hit = thump(time, rng.uniform(170, 230), 75, 0.04) + noise(rng, time, 250, 2400) * decay(time, 0.022)
    return room(rng, sequence(0.42, [(0, whoosh), (0.09, np.tanh(2 * hit))]), 0.4, 0.2)


def wound(rng: Generator) -> Wave:
    time = seconds(0.35)
    wet = noise(rng, time, 450, 2600) * np.abs(noise(rng, time, 25, 90)) * decay(time, 0.08, 0.004)
    return room(rng, np.tanh(4 * wet + thump(time, rng.uniform(150, 210), 80, 0.035)), 0.3, 0.15)


def save(rng: Generator) -> Wave:
    time = seconds(0.55)
    plate = ring(time, rng.uniform(950, 1400), 0.09, STEEL)
    return room(rng, plate + 0.7 * noise(rng, time, 1500, 8000) * decay(time, 0.005), 0.5, 0.25)


def report(rng: Generator, crack: float, body: float, weight: float, brightness: float) -> Wave:
    """Make a gunshot from a sharp crack, a burst of noise from the barrel and a low thump."""
    time, size = seconds(0.6), rng.uniform(0.88, 1.12)
    wave = crack * noise(rng, time, 1800, 9000) * decay(time, 0.007)
    wave += 1.6 * noise(rng, time, 180, brightness / size) * decay(time, body * size)
    wave += 0.8 * weight * thump(time, 180 / size, 52, 0.03 + 0.04 * weight)
    return np.tanh(2.5 * wave)


def _clack(rng: Generator) -> Wave:
    time = seconds(0.1)
    metal = ring(time, rng.uniform(900, 1500), 0.012, STEEL)
    return 0.14 * (metal + noise(rng, time, 800, 5000) * decay(time, 0.015))


def crackle(rng: Generator, time: Wave, pops_a_second: int) -> Wave:
    pop = seconds(0.02)
    starts = rng.uniform(0, time[-1], round(time[-1] * pops_a_second))
    pops = [(start, rng.random() * noise(rng, pop, 700, 5000) * decay(pop, 0.003)) for start in starts]
    return sequence(time[-1] + time[1], pops)
