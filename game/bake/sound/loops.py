"""Synthesises the wind and the music.

The music is sixteen bars in D minor, in four arrangements of equal length. Each adds a part to the one before, and they
share the same recording of each part, so that a cross-fade between two sounds like one part coming in.
"""

import numpy as np
from numpy.random import Generator

from game.bake.sound.instruments import bell, drum, piano, pluck, strings
from game.bake.sound.synth import Wave, decay, noise, room, seconds, sequence, sine

WIND_LENGTH = 23.0  # It has no factor in common with the music's length, so that gusts fall on different bars.

BEAT = 0.75
PHRASE = 8 * BEAT
# Each chord lasts two bars, and its first note is the bass.
CHORDS = (
    (38, 50, 57, 65),
    (38, 50, 58, 65),
    (43, 50, 58, 62),
    (45, 52, 57, 61),
    (38, 50, 57, 65),
    (39, 51, 58, 67),
    (43, 50, 58, 64),
    (45, 52, 55, 61),
)
# The melody has a list of (beat, note) pairs for each chord.
TUNE = (
    ((0, 69), (3, 74), (4, 77), (6, 76)),
    ((0, 74), (4, 70)),
    ((0, 67), (3, 70), (4, 74), (6, 72)),
    ((0, 69),),
    ((0, 69), (3, 74), (4, 77), (6, 81)),
    ((0, 79), (4, 75)),
    ((0, 74), (3, 76), (4, 70)),
    ((0, 73), (4, 69)),
)
SCORE_LENGTH = PHRASE * len(CHORDS)


def wind(rng: Generator) -> Wave:
    time = seconds(WIND_LENGTH)

    def gusts(count: int, phase: float) -> Wave:
        return 0.55 + 0.45 * sine(count * time / WIND_LENGTH + phase)

    sides = []
    for lag in 0.0, 0.12:
        side = noise(rng, time, 50, 260) * (0.3 + gusts(2, lag))
        side += 0.6 * noise(rng, time, 380, 620) * gusts(3, lag) ** 2
        side += 0.3 * noise(rng, time, 800, 1100) * (gusts(5, lag) * gusts(2, lag)) ** 2
        sides.append(side + 0.06 * noise(rng, time, 1500, 4500) * gusts(3, lag + 0.1) ** 3)
    return np.stack(sides, axis=1)


def score(rng: Generator) -> dict[str, Wave]:
    theme, warning, chase, drums = (
        part / part.std() for part in (_theme(rng), _warning(rng), _chase(rng), _drums(rng))
    )
    return {
        "calm": theme,
        "uneasy": theme + 0.7 * warning,
        "hunted": theme + 0.6 * warning + 1.2 * chase,
        "desperate": theme + 0.8 * warning + 1.3 * chase + 1.4 * drums,
    }


def _theme(rng: Generator) -> Wave:
    """Make slow strings under a sparse piano."""
    events = [(0.0, 0.25 * bell(50, 6)), (SCORE_LENGTH / 2, 0.2 * bell(50, 6))]
    for phrase, (chord, tune) in enumerate(zip(CHORDS, TUNE, strict=True)):
        start = phrase * PHRASE
        events.append((start - BEAT, strings(rng, chord, PHRASE + 2.5 * BEAT, 650, peak=0.45)))
        events += [(start + beat * BEAT, rng.uniform(0.26, 0.36) * piano(note)) for beat, note in tune]
    return _hall(rng, sequence(SCORE_LENGTH, events), wet=0.7)


def _warning(rng: Generator) -> Wave:
    """Make a heartbeat, a ticking clock, and a call of two notes like a far siren."""
    tick, events = seconds(0.08), []
    for phrase, chord in enumerate(CHORDS):
        start = phrase * PHRASE
        for beat in range(8):
            pitch = 2400 if beat % 2 else 3200
            events.append((start + beat * BEAT, 0.3 * noise(rng, tick, pitch, 1.6 * pitch) * decay(tick, 0.012)))
        for beat in range(0, 8, 2):
            events += [
                (start + beat * BEAT, 0.6 * drum(rng, 55)),
                (start + (beat + 0.5) * BEAT, 0.4 * drum(rng, 49)),
            ]
        for beat, note in (4, chord[3]), (6, chord[2]):
            events.append((start + beat * BEAT, 0.4 * strings(rng, (note, note + 12), 2.4 * BEAT, 1600, peak=0.3)))
    return _hall(rng, sequence(SCORE_LENGTH, events), wet=0.35)


def _chase(rng: Generator) -> Wave:
    """Make a running bass under high tremolo strings."""
    tick, events = seconds(0.08), []
    for phrase, chord in enumerate(CHORDS):
        start = phrase * PHRASE
        tremolo = strings(rng, (chord[2] + 12, chord[3] + 12), PHRASE, 2600, peak=0.8)
        events.append((start, 0.34 * tremolo * (0.65 + 0.35 * sine(seconds(PHRASE) * 8 / BEAT))))
        for step in range(32):
            when, accent = start + step * BEAT / 4, step % 8 in (0, 3, 6)
            note = chord[0] + (12 if accent else 0)
            events.append((when, 0.6 * pluck(note, 1500) if accent else 0.32 * pluck(note, 800)))
            events.append((when, (0.1 if step % 4 == 2 else 0.04) * noise(rng, tick, 3500, 8000) * decay(tick, 0.012)))
    return _hall(rng, sequence(SCORE_LENGTH, events), wet=0.3)


def _drums(rng: Generator) -> Wave:
    """Make drums on the bass's accents, with a roll into each chord, under a fast high figure."""
    snare, events = seconds(0.25), []
    for phrase, chord in enumerate(CHORDS):
        for step in range(32):
            when = phrase * PHRASE + step * BEAT / 4
            if step >= 28:
                events.append((when, 0.45 * drum(rng, 150 - 16 * (step - 28))))
            elif step % 8 in (0, 3, 6):
                events.append((when, 0.5 * drum(rng, 98 if step % 8 else 73)))
            if step % 8 == 4:
                events.append((when, 0.7 * noise(rng, snare, 300, 4000) * decay(snare, 0.05)))
            events.append((when, 0.42 * pluck(chord[(3, 2, 1, 2)[step % 4]] + 12, 3000)))
    return _hall(rng, sequence(SCORE_LENGTH, events), wet=0.3)


def _hall(rng: Generator, loop: Wave, wet: float) -> Wave:
    """Add a hall's echo to a loop.

    The loop's own end is played into it first, so that the echo carries across the join.
    """
    lead = len(seconds(3.0))
    return room(rng, np.concatenate((loop[-lead:], loop, loop[:lead])), 2.8, wet)[lead : lead + len(loop)]
