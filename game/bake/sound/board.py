"""Synthesises the sounds of footsteps, falling bodies, doors, gates and dice."""

import numpy as np
from numpy.random import Generator

from game.bake.sound.synth import Wave, decay, noise, ring, room, seconds, sequence, thump

WOOD = (1.0, 1.9, 2.8, 4.3, 6.1)
IRON = (1.0, 1.59, 2.14, 2.92, 4.06, 5.43, 7.7, 9.9)
DIE = (1.0, 1.63, 2.47)


def step(rng: Generator) -> Wave:
    time = seconds(0.16)
    heel = thump(time, rng.uniform(170, 230), 95, 0.016) + noise(rng, time, 200, 1200) * decay(time, 0.014)
    grit = noise(rng, time, 1200, 5000) * np.abs(noise(rng, time, 40, 200)) * decay(time, 0.035, 0.015)
    return room(rng, heel + 0.7 * grit, 0.2, 0.15)


def fall(rng: Generator) -> Wave:
    time = seconds(0.35)

    def thud(gain: float) -> Wave:
        cloth = noise(rng, time, 150, 1300) * decay(time, 0.05, 0.004)
        return gain * (thump(time, rng.uniform(130, 170), 60, 0.055) + 1.2 * cloth)

    return room(rng, sequence(0.65, [(0, thud(0.5)), (rng.uniform(0.09, 0.14), thud(1)), (0.28, thud(0.2))]), 0.4, 0.2)


def door(rng: Generator) -> Wave:
    time = seconds(0.4)
    kick = thump(time, 160, 70, 0.06) + ring(time, rng.uniform(130, 170), 0.07, WOOD)
    kick += 1.5 * noise(rng, time, 500, 4000) * decay(time, 0.035)
    splinters = [
        (start, 0.6 * (0.6 - start) * ring(time, rng.uniform(400, 1300), 0.014, WOOD))
        for start in rng.uniform(0.03, 0.5, 12)
    ]
    return room(rng, sequence(0.95, [(0, np.tanh(1.6 * kick)), *splinters]), 0.6, 0.3)


def gate(rng: Generator) -> Wave:
    time, pitch = seconds(1.0), rng.uniform(170, 230)
    clang = ring(time, pitch, 0.22, IRON) + 0.6 * noise(rng, time, 900, 6000) * decay(time, 0.03)
    chain = [
        (start, 0.3 * (0.7 - start) * ring(seconds(0.2), rng.uniform(1700, 3200), 0.025, DIE))
        for start in rng.uniform(0.02, 0.6, 14)
    ]
    rebound = rng.uniform(0.18, 0.26), 0.4 * ring(time, pitch * 1.13, 0.2, IRON)
    return room(rng, sequence(1.3, [(0, clang), rebound, *chain]), 0.8, 0.35)


def dice(rng: Generator) -> Wave:
    """Make the sound of two dice. Each bounce comes sooner and is softer than the last."""
    time, clicks = seconds(0.06), []
    for start in 0.0, rng.uniform(0.025, 0.05):
        gap = 0.13
        for bounce in range(9):
            click = 1.6 * ring(time, 1900 * rng.uniform(0.92, 1.08), 0.005, DIE) + thump(time, 300, 250, 0.01)
            clicks.append((start, click * 0.76**bounce))
            start += gap * rng.uniform(0.8, 1.2)
            gap *= 0.74
    return room(rng, sequence(0.75, clicks), 0.2, 0.15)
