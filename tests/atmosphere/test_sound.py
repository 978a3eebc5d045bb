"""The mixer plays at a usual loudness without crowding or clipping, and follows the sound device."""

import time
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.bake.sound.catalogue import EFFECTS
from game.storage.settings import Settings
from game.ui.core.music import FALL, LOOPS, RISE
from game.ui.core.sound import CROWD_LIMIT, RECOVERY, Sound
from game.ui.core.sound_device import RETRY_GAP
from game.ui.shell.main_loop import MainLoop

ADDED = pygame.Event(pygame.AUDIODEVICEADDED, which=0, iscapture=0)
REMOVED = pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
FOCUSED = pygame.Event(pygame.WINDOWFOCUSGAINED)


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.display.init()
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def sound(clock):
    return Sound(lambda: clock.now)


@pytest.fixture
def no_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")


@pytest.fixture
def record(tmp_path, monkeypatch):
    """Have SDL write its mix to a file, faster than real time. Return a function that reads the next seconds of it."""
    path = tmp_path / "mix.raw"
    for name, value in {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path), "SDL_DISKAUDIODELAY": "1"}.items():
        monkeypatch.setenv(name, value)

    def record(seconds, start=lambda: None):
        first = path.stat().st_size // 2
        start()
        wait_until(lambda: path.stat().st_size // 2 - first > seconds * 2 * 44100)
        return np.fromfile(path, "<i2")[first:] / 32768

    return record


def wait_until(is_done):
    deadline = time.monotonic() + 60
    while not is_done():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def run(sound, seconds):
    for _ in range(round(seconds * 60)):
        sound.update(1 / 60)


def start_loops(sound):
    wait_until(lambda: sound.update(0) or playing())
    run(sound, RISE)
    return playing()


def volumes(loops):
    return pytest.approx([loop.get_volume() for loop in loops], abs=0.02)


@pytest.mark.parametrize("mood", [0, 3])
def test_the_music_has_a_usual_loudness_at_the_default_volumes(record, sound, mood):
    settings = Settings()
    sound.set_volumes(settings.master_volume / 100, settings.effects_volume / 100, settings.music_volume / 100)
    sound.set_mood(mood)
    start_loops(sound)
    run(sound, 3 * RISE)
    assert -28 < 10 * np.log10(np.mean(record(8) ** 2)) < -18


def test_every_effect_at_once_at_full_volume_is_loud_and_does_not_clip(record, sound):
    sound.warm()
    sound.set_mood(3)
    start_loops(sound)
    run(sound, 3 * RISE)
    quietest_first = sorted(EFFECTS, key=lambda name: EFFECTS[name].loudness)
    mix = record(3, lambda: [sound.play(name) for name in quietest_first])
    assert 0.25 < np.abs(mix).max() < 0.95


def test_the_music_makes_room_for_loud_effects_and_comes_back(sound, clock):
    calm = start_loops(sound)[1]
    for name in "blast", "shotgun", "rifle":
        sound.play(name)
    assert calm.get_volume() < 0.5
    clock.now += 10
    run(sound, RECOVERY)
    assert calm.get_volume() == 1


def test_many_repeats_of_one_sound_are_limited(sound, clock):
    loops = len(start_loops(sound))
    for _ in range(50):
        sound.play("howl")
    assert len(playing()) - loops == 1
    for _ in range(29):
        clock.now += 1 / 60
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


def test_the_music_fades_through_each_arrangement_and_falls_more_slowly_than_it_rises(sound):
    _, *score = start_loops(sound)
    sound.set_mood(9)
    assert volumes(score) == [1, 0, 0, 0]
    run(sound, 1.5 * RISE)
    assert volumes(score) == [0, 0.5, 0.5, 0]
    run(sound, 3 * RISE)
    assert volumes(score) == [0, 0, 0, 1]
    sound.set_mood(0)
    run(sound, FALL)
    assert volumes(score) == [0, 0, 1, 0]


def test_the_music_and_the_wind_follow_the_volume_settings(sound):
    wind_and_calm = start_loops(sound)[:2]
    sound.set_volumes(0.5, 1, 0.5)
    sound.update(0)
    assert volumes(wind_and_calm) == [0.25, 0.25]
    sound.set_volumes(1, 1, 0)
    sound.update(0)
    assert volumes(wind_and_calm) == [0, 0]


def test_with_no_sound_device_every_call_does_nothing(no_device, sound):
    sound.warm()
    sound.set_volumes(1, 1, 1)
    sound.set_mood(2)
    sound.play("blast")
    sound.handle(FOCUSED)
    sound.update(1)
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("event", [ADDED, FOCUSED], ids=["reported", "back in the window"])
def test_a_device_that_appears_gets_the_music_and_the_effects(no_device, sound, monkeypatch, event):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sound.handle(event)
    sound.update(0)
    start_loops(sound)
    sound.play("howl")
    assert len(playing()) == len(LOOPS) + 1


def test_a_lost_device_leaves_silence_until_another_comes_and_the_mood_is_kept(sound, clock, monkeypatch):
    sound.set_mood(1)
    start_loops(sound)
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sound.handle(REMOVED)
    sound.update(0)
    sound.play("blast")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sound.handle(ADDED)
    sound.update(0)
    assert pygame.mixer.get_init() is None
    clock.now += RETRY_GAP
    assert volumes(start_loops(sound)[1:]) == [0, 1, 0, 0]


@pytest.mark.parametrize(
    "event",
    [
        ADDED,
        FOCUSED,
        pygame.Event(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0),
        pygame.Event(pygame.AUDIODEVICEREMOVED, which=3, iscapture=1),
    ],
    ids=["another device", "back in the window", "an unused device goes", "a microphone goes"],
)
def test_other_devices_do_not_interrupt_the_music(sound, event):
    loops = start_loops(sound)
    sound.handle(event)
    sound.update(0)
    assert playing() == loops


def test_the_main_loop_passes_on_news_of_a_device(no_device, monkeypatch):
    app = MainLoop()
    app.navigator.to_title()
    assert pygame.mixer.get_init() is None
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.event.post(ADDED)
    app.frame(0)
    assert len(start_loops(app.sound)) == len(LOOPS)
