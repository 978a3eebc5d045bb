"""Synthesises the interface's sounds. The pitched ones are in D, like the music."""

from numpy.random import Generator

from game.bake.sound.instruments import bell, drum, piano, pluck, strings
from game.bake.sound.synth import Wave, decay, noise, ring, room, seconds, sequence


def click(rng: Generator) -> Wave:
    time = seconds(0.06)
    key = ring(time, rng.uniform(820, 920), 0.008, (1.0, 2.3, 3.7))
    return room(rng, key + 0.4 * noise(rng, time, 1500, 6000) * decay(time, 0.002), 0.1, 0.08)


def hover(rng: Generator) -> Wave:
    return room(rng, ring(seconds(0.04), rng.uniform(1450, 1550), 0.005, (1.0, 2.0)), 0.08, 0.05)


def refuse(rng: Generator) -> Wave:
    return room(rng, sequence(0.55, [(0, pluck(51, 900)), (0.11, pluck(50, 700))]), 0.2, 0.1)


def alert(rng: Generator) -> Wave:
    stab = strings(rng, (62, 63, 68, 75), 0.8, 3200, peak=0.08) * decay(seconds(0.8), 0.35)
    return room(rng, sequence(1.0, [(0, stab), (0, 0.45 * drum(rng, 73))]), 1.0, 0.4)


def alarm(rng: Generator) -> Wave:
    """Ring two bells a tritone apart, in turn, over a drum."""
    strokes = [(index * 0.17, bell(note, 1.1)) for index, note in enumerate((74, 68) * 3)]
    return room(rng, sequence(2.0, [*strokes, (0, 0.8 * drum(rng, 49))]), 1.2, 0.4)


def turn(rng: Generator) -> Wave:
    return room(rng, sequence(0.9, [(0, 0.7 * piano(69, 0.6)), (0.09, piano(74, 0.8))]), 0.6, 0.3)


def new_round(rng: Generator) -> Wave:
    return room(rng, sequence(2.4, [(0, bell(62, 2.4)), (0, 0.7 * drum(rng, 55))]), 1.2, 0.4)


def objective_open(rng: Generator) -> Wave:
    return room(rng, sequence(1.4, [(0, piano(62, 1.0)), (0.16, piano(69, 1.2)), (0, 0.4 * drum(rng, 73))]), 0.9, 0.35)


def objective_done(rng: Generator) -> Wave:
    notes = [(index * 0.11, piano(note, 1.2)) for index, note in enumerate((69, 74, 81))]
    return room(rng, sequence(1.7, [*notes, (0.22, 0.5 * bell(74, 1.4))]), 1.0, 0.35)


def objective_failed(rng: Generator) -> Wave:
    notes = [(index * 0.2, piano(note, 1.2)) for index, note in enumerate((56, 51, 50))]
    return room(rng, sequence(1.8, [*notes, (0.4, 0.6 * drum(rng, 49))]), 1.0, 0.35)


def boss(rng: Generator) -> Wave:
    """Three drumbeats under low strings a tritone apart."""
    events = [(start, drum(rng, pitch)) for start, pitch in ((0, 55), (0.22, 55), (0.5, 41))]
    events += [(0, 0.8 * strings(rng, (38, 44, 50, 51), 2.2, 1500, peak=0.25)), (0.5, 0.6 * bell(44, 2.0))]
    return room(rng, sequence(2.8, events), 1.6, 0.5)


def death(rng: Generator) -> Wave:
    return room(
        rng, sequence(2.4, [(0, bell(50, 2.4)), (0, 0.5 * piano(38, 2.0)), (0, 0.5 * piano(39, 2.0))]), 1.6, 0.5
    )


def victory(rng: Generator) -> Wave:
    """Play the chords B flat, C and D major. No other sound uses D major."""
    chords = ((0.0, (46, 58, 62, 65), 1.0), (0.7, (48, 60, 64, 67), 1.0), (1.4, (38, 50, 62, 66, 69), 3.2))
    events = [(start, strings(rng, notes, length, 2000, peak=0.25)) for start, notes, length in chords]
    events += [(start, 0.5 * drum(rng, 73)) for start, _, _ in chords]
    events += [(1.4 + index * 0.16, 0.3 * piano(note, 2.6)) for index, note in enumerate((74, 78, 81, 86))]
    return room(rng, sequence(4.7, events), 1.8, 0.5)


def defeat(rng: Generator) -> Wave:
    events = [(index * 0.55, 0.5 * piano(note, 2.8)) for index, note in enumerate((69, 65, 63, 62))]
    events += [(0, 0.7 * strings(rng, (39, 51, 58), 2.2, 900)), (0, 0.6 * drum(rng, 49))]
    events += [(1.5, strings(rng, (38, 45, 53), 3.2, 700, peak=0.25)), (1.65, 0.7 * bell(50, 3.0))]
    return room(rng, sequence(4.7, events), 1.8, 0.5)
