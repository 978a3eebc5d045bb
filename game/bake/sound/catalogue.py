"""Lists every sound, with its number of variants and its loudness."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.ndimage import uniform_filter1d

from game.bake.sound import board, cards, loops, signals, tools, voices, weapons
from game.bake.sound.ogg import write_ogg
from game.bake.sound.synth import RATE, Wave, faded

PEAK = 0.6  # leaves room for the encoder's overshoot, and for other sounds in the mix
SILENCE = 0.002  # as a share of the peak


class Recipe(NamedTuple):
    make: Callable[[Generator], Wave]
    loudness: float  # RMS of the loudest tenth of a second, in dB below full scale
    takes: int = 1


EFFECTS = {
    "carbine": Recipe(weapons.carbine, -15, 4),
    "shotgun": Recipe(weapons.shotgun, -13, 4),
    "rifle": Recipe(weapons.rifle, -14, 3),
    "pistol": Recipe(weapons.pistol, -17, 4),
    "heavy_gun": Recipe(weapons.heavy_gun, -15, 4),
    "flamer": Recipe(weapons.flamer, -16, 3),
    "blast": Recipe(weapons.blast, -11, 3),
    "blow": Recipe(weapons.blow, -20, 4),
    "wound": Recipe(weapons.wound, -21, 4),
    "save": Recipe(weapons.save, -24, 4),
    "lure": Recipe(tools.lure, -20, 2),
    "shove": Recipe(tools.shove, -18, 2),
    "suppress": Recipe(tools.suppress, -15, 2),
    "drag": Recipe(tools.drag, -24, 2),
    "barricade": Recipe(tools.barricade, -19, 2),
    "fire_line": Recipe(tools.fire_line, -16, 2),
    "burn": Recipe(tools.burn, -22, 3),
    "stagger": Recipe(tools.stagger, -14, 2),
    "takedown": Recipe(tools.takedown, -22, 3),
    "card": Recipe(cards.card, -20, 2),
    "car_alarm": Recipe(cards.car_alarm, -21, 2),
    "rumble": Recipe(cards.rumble, -15, 2),
    "gush": Recipe(cards.gush, -21, 2),
    "hiss": Recipe(cards.hiss, -24, 2),
    "switch": Recipe(cards.switch, -20, 2),
    "fall": Recipe(board.fall, -21, 4),
    "step": Recipe(board.step, -32, 5),
    "door": Recipe(board.door, -17, 3),
    "gate": Recipe(board.gate, -19, 3),
    "dice": Recipe(board.dice, -28, 4),
    "groan": Recipe(voices.groan, -22, 6),
    "moan": Recipe(voices.moan, -19, 3),
    "shriek": Recipe(voices.shriek, -21, 4),
    "howl": Recipe(voices.howl, -16, 2),
    "alert": Recipe(signals.alert, -21, 3),
    "alarm": Recipe(signals.alarm, -18, 2),
    "round": Recipe(signals.new_round, -21, 2),
    "turn": Recipe(signals.turn, -26, 2),
    "click": Recipe(signals.click, -31, 3),
    "hover": Recipe(signals.hover, -41, 3),
    "refuse": Recipe(signals.refuse, -25, 2),
    "objective_open": Recipe(signals.objective_open, -21, 2),
    "objective_done": Recipe(signals.objective_done, -21, 2),
    "objective_failed": Recipe(signals.objective_failed, -21, 2),
    "boss": Recipe(signals.boss, -16, 2),
    "death": Recipe(signals.death, -19, 2),
    "victory": Recipe(signals.victory, -17, 2),
    "defeat": Recipe(signals.defeat, -17, 2),
}
LOOPS = {
    "wind": Recipe(loops.wind, -29),
    "calm": Recipe(loops.calm, -23),
    "tense": Recipe(loops.tense, -21),
}


def bake(assets: Path) -> None:
    folder = assets / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for name, recipe in EFFECTS.items():
        for take in range(recipe.takes):
            write_ogg(folder / f"{name}_{take}.ogg", effect(name, take))
    for name, recipe in LOOPS.items():
        write_ogg(folder / f"{name}.ogg", _render(name, recipe))


def effect(name: str, take: int) -> Wave:
    wave = _render(f"{name}_{take}", EFFECTS[name])
    level = np.abs(wave).max(axis=1)
    return faded(wave[: np.flatnonzero(level > SILENCE * level.max())[-1]])


def _render(seed: str, recipe: Recipe) -> Wave:
    """Render one variant of a sound.

    Each file has its own seed, so that changing one sound leaves the others as they were.
    """
    wave = recipe.make(np.random.default_rng(zlib.crc32(seed.encode())))
    power = uniform_filter1d((wave**2).mean(axis=1), RATE // 10, mode="constant").max()
    return wave * float(min(10 ** (recipe.loudness / 20) / np.sqrt(power), PEAK / np.abs(wave).max()))
