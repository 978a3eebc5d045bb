"""Synthesises the sounds of the squad's tools, the takedown and burning ground."""

import numpy as np
from numpy.random import Generator

from game.bake.sound.board import IRON, WOOD
from game.bake.sound.synth import Wave, cycles, decay, noise, ring, room, seconds, sequence, sine, swell, thump
from game.bake.sound.weapons import crackle, report


def lure(rng: Generator) -> Wave:
    """Make the sound of a thrown tin, which whirs through the air and then bounces."""
    flight, time, pitch = seconds(0.35), seconds(0.3), rng.uniform(620, 760)
    whirr = 0.12 * noise(rng, flight, 900, 2600) * swell(flight) * (1 + sine(flight * 22))
    starts = 0.4 + 0.62 * (1 - 0.68 ** np.arange(7))
    bounces = [
        (start, 0.72**n * ring(time, pitch * rng.uniform(0.94, 1.08), 0.05, IRON)) for n, start in enumerate(starts)
    ]
    return room(rng, sequence(1.3, [(0, whirr), *bounces]), 0.8, 0.35)


def shove(rng: Generator) -> Wave:
    time, scuff = seconds(0.35), seconds(0.12)
    barge = thump(time, rng.uniform(110, 140), 48, 0.08) + 0.8 * noise(rng, time, 120, 900) * decay(time, 0.05, 0.008)
    stumbles = [(0.2 + 0.11 * n, 0.3 * 0.8**n * noise(rng, scuff, 300, 3000) * swell(scuff, 0.2)) for n in range(4)]
    return room(rng, sequence(0.75, [(0, np.tanh(2 * barge)), *stumbles]), 0.4, 0.2)


def suppress(rng: Generator) -> Wave:
    """Make the sound of a long burst, with rounds that whine off the ground."""
    rounds = [(0.075 * n, report(rng, crack=0.9, body=0.025, weight=0.5, brightness=2400)) for n in range(8)]
    whines = [(start, 0.2 * _whine(rng)) for start in (0.2, 0.5)]
    return room(rng, sequence(1.2, rounds + whines), 0.9, 0.35)


def drag(rng: Generator) -> Wave:
    time = seconds(0.36)

    def heave() -> Wave:
        grit = noise(rng, time, 900, 4200) * np.abs(noise(rng, time, 30, 120))
        return (noise(rng, time, 140, 800) + 1.2 * grit) * swell(time, 0.35)

    return room(rng, sequence(0.8, [(0, heave()), (rng.uniform(0.36, 0.42), 0.8 * heave())]), 0.3, 0.15)


def barricade(rng: Generator) -> Wave:
    """Make the sound of boards that are dropped in place, and of three blows of a hammer."""
    time, pitch = seconds(0.25), rng.uniform(280, 340)
    boards = ring(time, pitch / 2, 0.06, WOOD) + thump(time, 140, 70, 0.05)
    blows = [
        (0.2 + 0.17 * n, ring(time, pitch * 1.08**n, 0.035, WOOD) + 0.5 * ring(time, 2300, 0.012, IRON))
        for n in range(3)
    ]
    return room(rng, sequence(0.85, [(0, 0.6 * boards), *blows]), 0.6, 0.3)


def fire_line(rng: Generator) -> Wave:
    """Make the sound of fuel that splashes down and then catches."""
    pour, time = seconds(0.25), seconds(1.3)
    splash = 0.5 * noise(rng, pour, 1200, 6000) * np.abs(noise(rng, pour, 20, 70)) * swell(pour)
    catch = np.tanh(2.5 * noise(rng, time, 50, 420) * decay(time, 0.3, 0.07)) + 0.6 * thump(time, 95, 40, 0.16)
    return room(rng, sequence(1.55, [(0, splash), (0.2, catch + 0.4 * crackle(rng, time, 60) * swell(time))]), 0.6, 0.3)


def burn(rng: Generator) -> Wave:
    time = seconds(0.7)
    sizzle = 0.4 * noise(rng, time, 2500, 8000) + 0.7 * noise(rng, time, 120, 700) + crackle(rng, time, 90)
    return room(rng, sizzle * swell(time, 0.15), 0.3, 0.15)


def stagger(rng: Generator) -> Wave:
    """Make the sound of one sharp shot, and of the ringing that it leaves."""
    time = seconds(1.0)
    ringing = 0.25 * sine(time * rng.uniform(1500, 1700)) * (1 + 0.5 * sine(time * 7)) * decay(time, 0.3, 0.02)
    shot = report(rng, crack=1.8, body=0.04, weight=0.9, brightness=3200)
    return room(rng, sequence(1.15, [(0, shot), (0.1, 0.5 * ring(time, 420, 0.06, IRON) + ringing)]), 1.3, 0.45)


def takedown(rng: Generator) -> Wave:
    """Make the sound of a rush of cloth, a muffled blow and a crack."""
    rush, time = seconds(0.2), seconds(0.25)
    cloth = 0.3 * noise(rng, rush, 700, 3500) * swell(rush, 0.8) ** 2
    cracks = [(0.26 + 0.014 * n, 0.5 * ring(time, rng.uniform(700, 1200), 0.007, WOOD)) for n in range(3)]
    return room(rng, sequence(0.6, [(0, cloth), (0.18, thump(time, 130, 55, 0.05)), *cracks]), 0.2, 0.08)


def _whine(rng: Generator) -> Wave:
    time = seconds(0.35)
    return sine(cycles(1100 + rng.uniform(1800, 2600) * np.exp(-time / 0.15))) * decay(time, 0.12, 0.01)
