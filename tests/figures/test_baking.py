"""The shipped figures and screens match what the baker makes, and stay small."""

import io

import numpy as np
import pygame
import pytest

from game.bake.figures import sprites
from game.bake.figures.packing import indexed_png
from game.bake.figures.roster import ROSTER
from game.bake.renderer import Model
from game.bake.renderer.perspective import Lens
from game.bake.screens.camera import render_scene
from game.bake.screens.scene_model import SKY, Lamp, ScreenScene
from game.bake.screens.scenes import NIGHT, SCENES, figure
from game.bake.screens.street import pave
from game.paths import ASSETS
from game.ui.render.miniatures import BAKED_PPI, standing


def on_grey(picture):
    backdrop = pygame.Surface(picture.size)
    backdrop.fill("gray50")
    backdrop.blit(picture)
    return pygame.surfarray.array3d(backdrop).astype(int)


@pytest.fixture(scope="module")
def fresh_zombie():
    pygame.display.set_mode((8, 8))
    return sprites.standing(ROSTER["zombie"][0], facings=1)[0]


def test_a_fresh_bake_matches_the_shipped_sprite(fresh_zombie):
    image, (x, y) = standing("zombie", 0, 0, BAKED_PPI)
    fresh = fresh_zombie.subsurface(image.get_rect(topleft=(fresh_zombie.width // 2 - x, fresh_zombie.height // 2 - y)))
    assert abs(on_grey(fresh) - on_grey(image)).mean() < 2


def test_an_indexed_png_keeps_a_sprites_colour_and_transparency(fresh_zombie):
    unpacked = pygame.image.load(io.BytesIO(indexed_png(fresh_zombie))).convert_alpha()
    assert unpacked.get_at((0, 0)).a == 0
    assert np.percentile(abs(on_grey(unpacked) - on_grey(fresh_zombie)), 99) < 12


def test_a_wall_hides_the_sky_and_shades_the_street():
    stage, wall = ScreenScene(Lens((0, 0, 200), (500, 0, 100), (96, 54), zoom=1)), Model()
    pave(stage, bearing=0)
    wall.box((700, 200, 150), (10, 200, 150), "808080")
    stage.build(wall)
    stage.place(figure("sentry"), (700, -450, 0))
    assert stage.depth[13, 36] == SKY
    assert stage.depth[13, 58] == pytest.approx(665, abs=15)
    stage.lamps.append(Lamp((1200, 0, 400), (1, 1, 1), 1500, aim=(400, 0, 0), haze=0))
    picture = pygame.surfarray.array3d(render_scene(stage, NIGHT, focus=600))
    assert picture[28:42, 36:42].mean() > 2 * picture[54:68, 36:42].mean()


@pytest.mark.parametrize("name", SCENES)
def test_each_screen_is_full_size(name):
    assert pygame.image.load(ASSETS / "screens" / f"{name}.jpg").size == (1920, 1080)


def test_the_title_is_dark_where_the_menu_goes():
    title = pygame.surfarray.array3d(pygame.image.load(ASSETS / "screens" / "title.jpg")).mean(-1)
    assert np.percentile(title[:768], 99) < 75


@pytest.mark.parametrize(("folder", "megabytes"), [("figures", 20), ("screens", 3)])
def test_the_art_stays_small(folder, megabytes):
    assert sum(path.stat().st_size for path in (ASSETS / folder).rglob("*.*")) < megabytes * 1e6
