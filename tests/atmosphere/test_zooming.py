"""A zoom or a new light is spread over many frames, and ends in the picture that painting it at once would give."""

from itertools import pairwise, product

import pygame
import pytest
from screenplay import Player

from game.model.events import NightChanged, RoundBegan
from game.ui.battle.draw.outlines import Style, draw_area
from game.ui.core import memory
from game.ui.render.camera import Camera
from game.ui.render.layer import Layer
from game.ui.render.miniatures import Sprite
from game.ui.render.zoom_cache import ZoomCache, rationed

YARD = {"survivors": [{"at": [18, 10]}], "mobs": [{"at": [[24, 10], [24, 11]]}]}


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def settled(player):
    for _ in range(40):
        player.look()
    while player.scene.busy:
        player.look()
    return pixels(player.look())


def test_a_frame_with_no_time_left_stretches_a_sprite_and_a_later_one_makes_it():
    made = []

    def make(key, ppi):
        made.append((key, ppi))
        return Sprite(pygame.Surface((ppi, 2 * ppi)), (ppi // 2, ppi))

    cache = ZoomCache(make, pixels=10_000)
    cache.get("old", 10)
    with rationed(0):
        image, anchor = cache.get("old", 20)
        cache.get("new", 20)
    assert (image.size, anchor, made) == ((20, 40), (10, 20), [("old", 10), ("new", 20)])
    with rationed(1):
        assert cache.get("old", 20) is cache.get("old", 20)
    assert made[2:] == [("old", 20)]


def test_an_outline_keeps_its_stretched_tiles_until_all_of_them_are_sharp():
    def drawn(ppi, seconds):
        layer = Layer(Camera((960, 540), ppi))
        with rationed(seconds):
            draw_area(layer, frozenset(product(range(4), range(4))), Style("#123456"))
        return layer.groups

    Player()
    drawn(20, 1)
    frames = [drawn(24, 0), *(drawn(24, 1e-9) for _ in range(10))]  # Each of these has time for one of eight tiles.
    assert [n for n, (before, after) in enumerate(pairwise(frames), 1) if before != after] == [8]


@pytest.mark.parametrize("night", [False, True])
def test_a_zoom_ends_as_sharp_as_a_view_that_is_painted_afresh(night):
    player = Player((960, 540)).stage(**YARD, night=night)
    player.app.settings.reduced_motion = True
    settled(player)
    for _ in range(2):
        player.scene.camera_control.zoom(1)
        player.look()
    assert player.scene.busy
    zoomed = settled(player)
    memory.release()
    assert abs(zoomed - settled(player)).max() <= 4


@pytest.mark.parametrize("event", [NightChanged(True), RoundBegan(2, True)])
def test_dusk_fades_in(event):
    player = Player((960, 540)).stage(**YARD)
    player.app.settings.speed = "1x"
    ground = (slice(100, 200), slice(200, 300))
    brightness = [settled(player)[ground].mean()]
    player.scene.playback.push([event])
    for _ in range(70):
        player.app.frame(1 / 60)
        brightness.append(pixels(player.app.screen)[ground].mean())
    fall = brightness[0] - brightness[-1]
    assert fall > 20
    assert max(abs(after - before) for before, after in pairwise(brightness)) < fall / 4


def test_dusk_ends_in_the_picture_that_is_painted_afresh():
    player = Player((960, 540)).stage(**YARD)
    player.app.settings.speed = "1x"
    settled(player)
    player.scene.playback.push([NightChanged(True)])
    for _ in range(70):
        player.app.frame(1 / 60)
    player.app.settings.reduced_motion = True
    after_dusk = settled(player)
    memory.release()
    assert abs(after_dusk - settled(player)).max() <= 4
