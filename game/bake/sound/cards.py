"""Synthesises the sounds of the Zombie Master's cards and the bosses' wind-ups."""

import numpy as np
from numpy.random import Generator

from game.bake.sound.board import IRON, WOOD
from game.bake.sound.instruments import drum, piano
from game.bake.sound.synth import Wave, cycles, decay, noise, ring, room, seconds, sequence, sine, swell, thump


def card(rng: Generator) -> Wave:
    """Make the sound of a card that is slapped down, over two low notes a semitone apart."""
    flick, time = seconds(0.14), seconds(0.2)
    slide = 0.4 * noise(rng, flick, 1500, 7000) * swell(flick, 0.8)
    slap = noise(rng, time, 400, 4000) * decay(time, 0.02) + 0.5 * drum(rng, 55)[: len(time)] * decay(time, 0.06)
    notes = [(0.14, 0.6 * piano(note, 1.2)) for note in (38, 51)]
    return room(rng, sequence(1.5, [(0, slide), (0.14, slap), *notes]), 0.9, 0.35)


def car_alarm(rng: Generator) -> Wave:
    time = seconds(1.0)
    whoops = 750 + 650 * (time * rng.uniform(3.6, 4.4) % 1)
    return room(rng, np.tanh(2.5 * sine(cycles(whoops))) * np.minimum(1, 4 * swell(time)), 0.4, 0.3)


def rumble(rng: Generator) -> Wave:
    """Make the sound of masonry that gives way, and of the stones that follow."""
    time, knock = seconds(1.4), seconds(0.15)
    roar = np.tanh(2 * noise(rng, time, 40, 380) * decay(time, 0.4, 0.04)) + 0.7 * thump(time, 90, 36, 0.2)
    stones = [(rng.uniform(0.1, 1.1), 0.3 * ring(knock, rng.uniform(300, 900), 0.015, WOOD)) for _ in range(14)]
    return room(rng, sequence(1.5, [(0, roar), *stones]), 0.4, 0.25)


def gush(rng: Generator) -> Wave:
    """Make the sound of a pipe that bursts, and of what pours out."""
    time = seconds(0.9)
    flow = noise(rng, time, 500, 6000) * (0.6 + np.abs(noise(rng, time, 8, 30))) * swell(time, 0.15)
    return room(rng, 0.6 * flow + 0.5 * ring(time, rng.uniform(210, 250), 0.07, IRON), 0.3, 0.2)


def hiss(rng: Generator) -> Wave:
    time = seconds(0.8)
    return room(rng, (noise(rng, time, 200, 1100) + 0.4 * noise(rng, time, 2500, 7000)) * swell(time, 0.3), 0.3, 0.2)


def switch(rng: Generator) -> Wave:
    """Make the sound of a heavy switch, and of the mains' hum."""
    time = seconds(0.8)
    hum = 0.35 * np.tanh(3 * sine(time * 100)) * decay(time, 0.18, 0.02)
    return room(rng, thump(time, 160, 60, 0.05) + 0.6 * ring(time, rng.uniform(480, 560), 0.03, IRON) + hum, 0.5, 0.3)
