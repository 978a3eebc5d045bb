"""The baked sounds are complete and clean."""

import numpy as np
import soundfile

from game.bake.sound.catalogue import EFFECT_QUALITY, EFFECTS, effect
from game.bake.sound.ogg import write_ogg
from game.ui.core.music import ARRANGEMENTS, LOOPS
from game.ui.core.sound_files import SOUNDS


def test_the_sounds_folder_holds_exactly_the_catalogue():
    takes = {f"{name}_{take}" for name, recipe in EFFECTS.items() for take in range(recipe.takes)}
    assert {path.stem for path in SOUNDS.iterdir()} == takes | set(LOOPS)


def test_the_sounds_take_less_than_five_megabytes():
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 5_000_000


def test_effects_are_audible_unclipped_and_end_in_silence():
    for path in SOUNDS.glob("*_[0-9].ogg"):
        wave, _ = soundfile.read(path)
        assert 0.03 < np.abs(wave).max() < 1, path.name
        assert np.abs(wave[-20:]).max() < 0.005, path.name


def test_the_arrangements_are_equally_long():
    assert len({soundfile.info(SOUNDS / f"{name}.ogg").frames for name in ARRANGEMENTS}) == 1


def test_each_loop_ends_smoothly_where_it_began():
    waves = {name: soundfile.read(SOUNDS / f"{name}.ogg")[0] for name in LOOPS}
    for name, wave in waves.items():
        assert np.abs(wave[0] - wave[-1]).max() < np.abs(np.diff(wave, axis=0)).max() / 2, name


def test_a_sound_bakes_the_same_each_time_and_matches_the_shipped_file(tmp_path):
    for name in "first.ogg", "second.ogg":
        write_ogg(tmp_path / name, effect("pistol", 0), EFFECT_QUALITY)
    assert (tmp_path / "first.ogg").read_bytes() == (tmp_path / "second.ogg").read_bytes()
    assert np.allclose(soundfile.read(tmp_path / "first.ogg")[0], soundfile.read(SOUNDS / "pistol_0.ogg")[0], atol=0.05)
