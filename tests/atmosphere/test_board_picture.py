"""The kept picture of the board always looks the same as one that is drawn afresh."""

import math
import random

import numpy as np
import pygame
import pytest
from screenplay import Player

from game.board.board import Board, Site
from game.ui.battle.draw import strokes
from game.ui.battle.idle_work import IdleWork
from game.ui.core import memory
from game.ui.render.board_picture import BoardPicture
from game.ui.render.camera import Camera
from game.ui.render.effects import Effects
from game.ui.render.layer import Layer
from game.ui.render.lighting import Lighting, Torch
from game.ui.render.pixels import merged

SIZE = (403, 251)
STREET = Board(("." * 80,) * 50, ("0" * 80,) * 50, (Site("light", (30, 20), name="fire"),))


def chequers(target, camera):
    target.fill((90, 110, 120))
    left, top = camera.cell_at((0, 0))
    for x in range(left, left + target.width // camera.ppi + 1):
        for y in range(top + (x + top) % 2, top + target.height // camera.ppi + 1, 2):
            target.fill((150, x * 3 % 256, y * 5 % 256), (camera.to_screen((x, y)), (camera.ppi, camera.ppi)))


def layers_in(frame, camera):
    """Return marks that stay, come and go, and move over one another."""
    marks, figures = Layer(camera, bounds=pygame.Rect(0, 0, 31 * camera.ppi, 50 * camera.ppi)), Layer(camera)
    strokes.wide_ring(marks, (30.5, 20.5), 3, "#cfe0ff")
    if frame % 7 < 3:
        strokes.dashes(marks, (26.5, 18.5), (34.5, 23.5), "#ff9a88")
        strokes.route(marks, [(29.5, 19.5), (30.5, 20.5), (31.5, 20.5)], "#ece6d4")
    for x in range(20, 40):
        strokes.ring(figures, (x + 0.5, 20.5), 0.7, "#4cc8f4")
    strokes.ring(figures, (27 + frame / 9, 20.3), 0.9, "#f0b840")
    return marks, figures


def pixels(surface):
    return pygame.surfarray.array3d(surface)


@pytest.mark.parametrize("night", [False, True])
def test_every_frame_matches_a_fresh_one_through_scrolls_jumps_zooms_and_a_release(night):
    pygame.display.set_mode((8, 8))
    lighting, kept, fresh = Lighting(STREET), pygame.Surface(SIZE), pygame.Surface(SIZE)
    picture, effects = BoardPicture(lighting), Effects(STREET)
    for frame in range(70):
        centre = (30 + 14 * math.sin(frame / 6), 20 + 9 * math.sin(frame / 9)) if frame != 25 else (1, 48)
        camera = Camera(SIZE, 32 if frame < 40 else 128 if frame < 52 else 12, centre)
        if frame == 33:
            memory.release()
        torches = [Torch((28 + frame / 20, 21.5), frame / 5)]
        lights = {"night": night, "clock": frame / 10, "torches": torches, "glows": [], "opened": frozenset()}
        repainted = lighting.update(kept, camera, chequers, changed=[], **lights)
        layers = [*layers_in(frame, camera), Layer(camera, pygame.BLEND_PREMULTIPLIED)]
        effects.update(1 / 60)
        effects.draw_under(layers[-1], [(31.5, 19.5)])
        picture.draw(kept, camera, repainted, layers)
        lighting.draw(fresh, camera)
        for layer in layers:
            layer.draw(fresh)
        assert np.array_equal(pixels(kept), pixels(fresh)), frame


def test_a_battle_shows_nothing_of_the_frame_before_it():
    player = Player().stage(survivors=[{"at": [12, 10]}], mobs=[{"at": [[20, 10], [21, 10]]}])
    player.hover((15, 10))
    screen = player.settle().look()
    screen.fill("magenta")
    player.scene.draw(screen)
    assert not (pixels(screen) == (255, 0, 255)).all(axis=2).any()


def test_merged_rectangles_cover_all_that_was_asked_for_and_nothing_outside_the_whole():
    chooser, whole = random.Random(1), pygame.Rect(5, 5, 50, 40)
    for _ in range(50):
        rects = [pygame.Rect([chooser.randrange(most) for most in (60, 50, 15, 15)]) for _ in range(12)]
        covered = np.zeros((80, 70), dtype=bool)
        for rect in merged(rects, whole, chooser.choice((0, 40))):
            assert whole.contains(rect)
            covered[rect.left : rect.right, rect.top : rect.bottom] = True
        assert all(covered[one.left : one.right, one.top : one.bottom].all() for one in map(whole.clip, rects))


def test_work_is_put_off_in_a_slow_frame_but_never_for_long(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("time.perf_counter", lambda: clock[0])
    work = IdleWork(lambda: False)

    def is_late_after(seconds):
        work.frame_begins()
        clock[0] += seconds
        return work.is_late("tags")

    assert not any(is_late_after(0.002) for _ in range(5))
    assert [is_late_after(0.009) for _ in range(4)] == [True, True, False, True]
    assert not is_late_after(0.002)


def test_sharpening_fills_a_frame_no_further_once_a_slow_spell_is_over(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("time.perf_counter", lambda: clock[0])
    work = IdleWork(lambda: False)

    def sharpen():
        clock[0] += 0.0001
        return True

    def frame_that_draws_for(seconds):
        work.frame_begins()
        began = clock[0]
        clock[0] += seconds
        work.fill_frame(sharpen, 1)
        return clock[0] - began

    assert [frame_that_draws_for(0.03) for _ in range(60)][-1] > 0.035
    assert [frame_that_draws_for(0.005) for _ in range(60)][-1] < 0.011
