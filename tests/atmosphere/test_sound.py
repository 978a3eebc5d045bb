"""The baked sounds are clean, and the mixer plays them without crowding."""

import time

import numpy as np
import pygame
import pytest
import soundfile

from game.bake.sound.catalogue import EFFECTS, LOOPS, effect
from game.bake.sound.ogg import write_ogg
from game.ui.core.sound import CROWD_LIMIT, FADE, SOUNDS, Sound


@pytest.fixture
def sound():
    pygame.mixer.quit()
    yield Sound()
    pygame.mixer.quit()


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def start_loops(sound):
    for _ in range(2000):
        sound.update(0)
        if playing():
            return playing()
        time.sleep(0.01)
    raise AssertionError("the loops never started")


def test_the_sounds_folder_holds_exactly_the_catalogue():
    takes = {f"{name}_{take}" for name, recipe in EFFECTS.items() for take in range(recipe.takes)}
    assert {path.stem for path in SOUNDS.iterdir()} == takes | set(LOOPS)


def test_the_sounds_take_less_than_four_megabytes():
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 4_000_000


def test_effects_are_audible_unclipped_and_end_in_silence():
    for path in SOUNDS.glob("*_[0-9].ogg"):
        wave, _ = soundfile.read(path)
        assert 0.03 < np.abs(wave).max() < 0.75, path.name
        assert np.abs(wave[-20:]).max() < 0.005, path.name


def test_the_two_layers_of_music_are_equally_long():
    assert len(soundfile.read(SOUNDS / "calm.ogg")[0]) == len(soundfile.read(SOUNDS / "tense.ogg")[0])


def test_each_loop_ends_smoothly_where_it_began():
    waves = {name: soundfile.read(SOUNDS / f"{name}.ogg")[0] for name in LOOPS}
    for name, wave in waves.items():
        assert np.abs(wave[0] - wave[-1]).max() < np.abs(np.diff(wave, axis=0)).max() / 2, name


def test_a_sound_bakes_the_same_each_time_and_matches_the_shipped_file(tmp_path):
    for name in "first.ogg", "second.ogg":
        write_ogg(tmp_path / name, effect("pistol", 0))
    assert (tmp_path / "first.ogg").read_bytes() == (tmp_path / "second.ogg").read_bytes()
    assert np.allclose(soundfile.read(tmp_path / "first.ogg")[0], soundfile.read(SOUNDS / "pistol_0.ogg")[0], atol=0.05)


def test_many_repeats_of_one_sound_are_limited(sound):
    loops = len(start_loops(sound))
    for _ in range(50):
        sound.play("howl")
    assert len(playing()) - loops == 1
    for _ in range(29):
        sound.update(1 / 60)
        sound.play("howl")
    assert len(playing()) - loops == CROWD_LIMIT


def test_every_effect_plays_and_none_takes_a_loops_channel(sound):
    loops = start_loops(sound)
    for name in EFFECTS:
        sound.play(name, pan=-3, gain=2)
    assert playing()[: len(loops)] == loops
    assert len(playing()) > len(loops)


def test_an_unknown_name_is_refused(sound):
    with pytest.raises(KeyError, match="kazoo"):
        sound.play("kazoo")


def test_the_tense_layer_fades_in_when_hunted(sound):
    _, _, tense = start_loops(sound)
    sound.set_mood("hunted")
    assert tense.get_volume() == 0
    sound.update(FADE / 2)
    assert tense.get_volume() == pytest.approx(0.5, abs=0.01)


def test_the_music_and_the_wind_follow_the_volume_settings(sound):
    wind, _, tense = start_loops(sound)
    sound.set_mood("hunted")
    sound.set_volumes(0.5, 1, 0.5)
    sound.update(FADE)
    assert tense.get_volume() == pytest.approx(0.25, abs=0.01)
    sound.set_volumes(1, 1, 0)
    sound.update(0)
    assert wind.get_volume() == 0


def test_with_no_sound_device_every_call_does_nothing(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sound = Sound()
    sound.set_volumes(1, 1, 1)
    sound.set_mood("hunted")
    sound.play("blast")
    sound.update(1)
    assert pygame.mixer.get_init() is None
