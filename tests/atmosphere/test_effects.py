"""Particle effects appear, fade and respect the setting for reduced motion."""

import random

import numpy as np
import pygame
import pytest

from game.board.board import Board, Site
from game.ui.render.camera import ZOOMS, Camera
from game.ui.render.effects import Effects
from game.ui.render.layer import Layer

SIZE = (480, 320)
GREY = 90
HERE, THERE = (6.0, 8.0), (14.0, 8.0)
EFFECTS = {
    "hit": lambda effects: effects.shot(HERE, THERE, True),
    "miss": lambda effects: effects.shot(HERE, THERE, False),
    "point blank": lambda effects: effects.shot(HERE, HERE, True),
    "flame": lambda effects: effects.flame(HERE, THERE),
    "blast": lambda effects: effects.blast(HERE, 2.5),
    "blood": lambda effects: effects.blood(HERE, 1.0),
    "slash": lambda effects: effects.slash(HERE, 1.0),
    "sparks": lambda effects: effects.sparks(HERE),
    "dust": lambda effects: effects.dust(HERE),
    "fumes": lambda effects: effects.cloud(HERE, "fumes"),
    "waking": lambda effects: effects.pulse(HERE, 3, "#ec4c3c"),
    "noise": lambda effects: effects.pulse(HERE, 18, "#f0b840"),
}


def effects_on_board(*sites):
    return Effects(Board(("." * 24,) * 16, ("0" * 24,) * 16, sites))


def picture(effects, camera=None, burning=()):
    """Return what the effects add to a grey background, indexed by x and y."""
    camera = camera or Camera(SIZE, 20, (12, 8))
    target = pygame.Surface(SIZE)
    target.fill((GREY, GREY, GREY))
    layer = Layer(camera, pygame.BLEND_PREMULTIPLIED)
    effects.draw_under(layer)
    layer.draw(target)
    effects.draw_over(target, camera, burning)
    return pygame.surfarray.array3d(target).astype(int) - GREY


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_shows_and_then_passes(name, reduced):
    effects = effects_on_board()
    effects.reduced_motion = reduced
    EFFECTS[name](effects)
    effects.update(0.08)
    assert np.abs(picture(effects)).max() > 12
    effects.update(3.5)
    assert not picture(effects).any()
    assert effects.glows() == []


@pytest.mark.parametrize("ppi", [ZOOMS[0], ZOOMS[-1]])
def test_everything_draws_at_both_ends_of_the_zoom(ppi):
    effects = effects_on_board(Site("light", (6, 8), name="fire"))
    for start in EFFECTS.values():
        start(effects)
    for _ in range(6):
        effects.update(0.11)
        assert picture(effects, Camera(SIZE, ppi, HERE), [HERE]).any()


def test_a_flamers_burst_fills_its_template():
    effects = effects_on_board()
    effects.flame(HERE, (7.0, 8.0))
    burnt = np.zeros(SIZE, bool)
    for _ in range(14):
        effects.update(0.05)
        burnt |= picture(effects)[..., 0] > 90
    rows_of_body = burnt.sum(axis=0) > 20
    assert np.flatnonzero(burnt.sum(axis=1) > 10).max() / 20 - HERE[0] == pytest.approx(8, abs=0.5)
    assert rows_of_body.sum() / 20 == pytest.approx(3, abs=0.5)
    assert burnt[140].sum() < 20


def test_a_delayed_shot_waits_and_then_lights_the_ground():
    effects = effects_on_board()
    effects.shot(HERE, THERE, True, delay=0.3)
    effects.update(0.29)
    assert not picture(effects).any()
    assert effects.glows() == []
    effects.update(0.03)
    (glow,) = effects.glows()
    assert HERE[0] < glow.at[0] < HERE[0] + 1


def test_clearing_the_effects_leaves_only_the_maps_fires_burning():
    effects = effects_on_board(Site("light", (18, 8), name="fire"), Site("light", (3, 8), name="lamp"))
    effects.blast(HERE, 2)
    effects.update(0.1)
    effects.clear()
    assert effects.glows() == []
    assert not picture(effects)[:240].any()
    effects.update(1000)
    assert picture(effects)[240:, :, 0].max() > 150


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_steadies_fires_and_drops_flashes(reduced):
    effects = effects_on_board(Site("light", (18, 8), name="fire"))
    effects.reduced_motion = reduced
    before = picture(effects, burning=[HERE])
    effects.update(0.5)
    assert (picture(effects, burning=[HERE]) == before).all() == reduced
    effects.blast(HERE, 2)
    assert (effects.glows() == []) == reduced


def test_effects_do_not_use_the_global_random_generator():
    state, effects = random.getstate(), effects_on_board()
    for start in EFFECTS.values():
        start(effects)
    assert random.getstate() == state
