"""Guns, fire and blows."""

import numpy as np
from numpy.random import Generator

from game.bake.sound.synth import Wave, decay, noise, ring, room, seconds, sequence, swell, thump

STEEL = (1.0, 1.47, 2.09, 2.56, 3.39, 4.2)


def carbine(chance: Generator) -> Wave:
    return room(chance, _report(chance, crack=1.0, body=0.04, weight=0.6, brightness=2200), 1.0, 0.4)


def pistol(chance: Generator) -> Wave:
    return room(chance, _report(chance, crack=0.8, body=0.024, weight=0.35, brightness=3000), 0.7, 0.35)


def shotgun(chance: Generator) -> Wave:
    report = _report(chance, crack=0.6, body=0.085, weight=1.0, brightness=1300)
    return room(chance, sequence(0.9, [(0, report), (0.42, _clack(chance)), (0.56, _clack(chance))]), 1.1, 0.4)


def rifle(chance: Generator) -> Wave:
    report = _report(chance, crack=1.6, body=0.055, weight=0.8, brightness=2700)
    return room(chance, sequence(0.9, [(0, report), (0.55, 0.6 * _clack(chance)), (0.72, _clack(chance))]), 1.7, 0.55)


def heavy_gun(chance: Generator) -> Wave:
    rounds = [(start, _report(chance, crack=0.7, body=0.035, weight=1.1, brightness=1400)) for start in (0, 0.07)]
    return room(chance, sequence(0.75, rounds), 1.0, 0.4)


def flamer(chance: Generator) -> Wave:
    time = seconds(1.1)
    roar = noise(chance, time, 70, 650) * (1 + 0.7 * noise(chance, time, 8, 40)) * swell(time, 0.22) ** 1.5
    hiss = 0.25 * noise(chance, time, 1500, 6000) * decay(time, 0.3, 0.02)
    crackle = 0.3 * _crackle(chance, time, 45) * swell(time)
    return room(chance, np.tanh(2 * roar) + hiss + crackle + 0.5 * thump(time, 130, 55, 0.1), 0.6, 0.3)


def blast(chance: Generator) -> Wave:
    time = seconds(2.0)
    crack = noise(chance, time, 600, 6000) * decay(time, 0.035)
    body = 1.4 * noise(chance, time, 120, 900) * decay(time, 0.18)
    rumble = 1.3 * noise(chance, time, 35, 200) * decay(time, 0.45) + thump(time, 120, 38, 0.25)
    debris = 0.16 * _crackle(chance, time, 50) * swell(time, 0.3) ** 2
    return room(chance, np.tanh(2.4 * (crack + body + rumble)) + debris, 1.4, 0.4)


def blow(chance: Generator) -> Wave:
    swing, time = seconds(0.11), seconds(0.3)
    whoosh = 0.4 * noise(chance, swing, 500, chance.uniform(1400, 2400)) * swell(swing, 0.7) ** 2
    hit = thump(time, chance.uniform(170, 230), 75, 0.04) + noise(chance, time, 250, 2400) * decay(time, 0.022)
    return room(chance, sequence(0.42, [(0, whoosh), (0.09, np.tanh(2 * hit))]), 0.4, 0.2)


def wound(chance: Generator) -> Wave:
    time = seconds(0.35)
    wet = noise(chance, time, 450, 2600) * np.abs(noise(chance, time, 25, 90)) * decay(time, 0.08, 0.004)
    return room(chance, np.tanh(4 * wet + thump(time, chance.uniform(150, 210), 80, 0.035)), 0.3, 0.15)


def save(chance: Generator) -> Wave:
    time = seconds(0.55)
    plate = ring(time, chance.uniform(950, 1400), 0.09, STEEL)
    return room(chance, plate + 0.7 * noise(chance, time, 1500, 8000) * decay(time, 0.005), 0.5, 0.25)


def _report(chance: Generator, crack: float, body: float, weight: float, brightness: float) -> Wave:
    """The crack of the bullet, the bark of the barrel and the thump in the chest."""
    time, size = seconds(0.6), chance.uniform(0.88, 1.12)
    wave = crack * noise(chance, time, 1800, 9000) * decay(time, 0.007)
    wave += 1.6 * noise(chance, time, 180, brightness / size) * decay(time, body * size)
    wave += 0.8 * weight * thump(time, 180 / size, 52, 0.03 + 0.04 * weight)
    return np.tanh(2.5 * wave)


def _clack(chance: Generator) -> Wave:
    time = seconds(0.1)
    metal = ring(time, chance.uniform(900, 1500), 0.012, STEEL)
    return 0.14 * (metal + noise(chance, time, 800, 5000) * decay(time, 0.015))


def _crackle(chance: Generator, time: Wave, pops_a_second: int) -> Wave:
    pop = seconds(0.02)
    starts = chance.uniform(0, time[-1], round(time[-1] * pops_a_second))
    pops = [(start, chance.random() * noise(chance, pop, 700, 5000) * decay(pop, 0.003)) for start in starts]
    return sequence(time[-1] + time[1], pops)
