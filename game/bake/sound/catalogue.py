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
from game.bake.sound.synth import RATE, Wave, faded, limited

# These leave room for the encoder's overshoot. The wind and the score must also fit together at full volume.
EFFECT_PEAK, SCORE_PEAK, WIND_PEAK = 0.78, 0.56, 0.2
EFFECT_QUALITY, SCORE_QUALITY = 0.4, 0.1
SILENCE = 0.002  # as a share of the peak


class Recipe(NamedTuple):
    make: Callable[[Generator], Wave]
    loudness: float  # RMS of the loudest tenth of a second, in dB below full scale
    takes: int = 1


EFFECTS = {
    "carbine": Recipe(weapons.carbine, -8, 4),
    "shotgun": Recipe(weapons.shotgun, -7, 4),
    "rifle": Recipe(weapons.rifle, -7, 3),
    "pistol": Recipe(weapons.pistol, -10, 4),
    "heavy_gun": Recipe(weapons.heavy_gun, -8, 4),
    "flamer": Recipe(weapons.flamer, -9, 3),
    "blast": Recipe(weapons.blast, -7, 3),
    "blow": Recipe(weapons.blow, -13, 4),
    "wound": Recipe(weapons.wound, -14, 4),
    "save": Recipe(weapons.save, -17, 4),
    "lure": Recipe(tools.lure, -13, 2),
    "shove": Recipe(tools.shove, -11, 2),
    "suppress": Recipe(tools.suppress, -8, 2),
    "drag": Recipe(tools.drag, -17, 2),
    "barricade": Recipe(tools.barricade, -12, 2),
    "fire_line": Recipe(tools.fire_line, -9, 2),
    "burn": Recipe(tools.burn, -15, 3),
    "stagger": Recipe(tools.stagger, -7, 2),
    "takedown": Recipe(tools.takedown, -15, 3),
    "card": Recipe(cards.card, -13, 2),
    "car_alarm": Recipe(cards.car_alarm, -14, 2),
    "rumble": Recipe(cards.rumble, -8, 2),
    "gush": Recipe(cards.gush, -14, 2),
    "hiss": Recipe(cards.hiss, -17, 2),
    "switch": Recipe(cards.switch, -13, 2),
    "fall": Recipe(board.fall, -14, 4),
    "step": Recipe(board.step, -23, 5),
    "door": Recipe(board.door, -10, 3),
    "gate": Recipe(board.gate, -12, 3),
    "dice": Recipe(board.dice, -19, 4),
    "groan": Recipe(voices.groan, -15, 6),
    "moan": Recipe(voices.moan, -12, 3),
    "shriek": Recipe(voices.shriek, -14, 4),
    "howl": Recipe(voices.howl, -9, 2),
    "alert": Recipe(signals.alert, -14, 3),
    "alarm": Recipe(signals.alarm, -11, 2),
    "round": Recipe(signals.new_round, -14, 2),
    "turn": Recipe(signals.turn, -19, 2),
    "click": Recipe(signals.click, -22, 3),
    "hover": Recipe(signals.hover, -32, 3),
    "refuse": Recipe(signals.refuse, -18, 2),
    "objective_open": Recipe(signals.objective_open, -14, 2),
    "objective_done": Recipe(signals.objective_done, -14, 2),
    "objective_failed": Recipe(signals.objective_failed, -14, 2),
    "boss": Recipe(signals.boss, -9, 2),
    "death": Recipe(signals.death, -12, 2),
    "victory": Recipe(signals.victory, -10, 2),
    "defeat": Recipe(signals.defeat, -10, 2),
}
WIND = Recipe(loops.wind, -20)
SCORE_LOUDNESS = {"calm": -13.5, "uneasy": -11.5, "hunted": -10.8, "desperate": -10.3}


def bake(assets: Path) -> None:
    folder = assets / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for name, recipe in EFFECTS.items():
        for take in range(recipe.takes):
            write_ogg(folder / f"{name}_{take}.ogg", effect(name, take), EFFECT_QUALITY)
    # At the score's quality, the encoder leaves a step where the wind loops.
    write_ogg(folder / "wind.ogg", _at_loudness(WIND.make(_seeded("wind")), WIND.loudness, WIND_PEAK), EFFECT_QUALITY)
    for name, wave in loops.score(_seeded("score")).items():
        write_ogg(folder / f"{name}.ogg", _at_loudness(wave, SCORE_LOUDNESS[name], SCORE_PEAK), SCORE_QUALITY)


def effect(name: str, take: int) -> Wave:
    recipe = EFFECTS[name]
    wave = _at_loudness(recipe.make(_seeded(f"{name}_{take}")), recipe.loudness, EFFECT_PEAK)
    level = np.abs(wave).max(axis=1)
    return faded(wave[: np.flatnonzero(level > SILENCE * level.max())[-1]])


def _seeded(name: str) -> Generator:
    """Give each sound a seed of its own, so that changing one leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def _at_loudness(wave: Wave, loudness: float, peak: float) -> Wave:
    """Bring a wave to a loudness, and hold its peaks down. A second pass makes up most of what that takes away."""
    for _ in range(2):
        power = uniform_filter1d((wave**2).mean(axis=1), RATE // 10, mode="constant").max()
        wave = limited(wave * float(10 ** (loudness / 20) / np.sqrt(power)), peak)
    return wave
