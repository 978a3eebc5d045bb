"""Lights, shadows and darkness are drawn correctly, and their caches never go stale."""

import math

import numpy as np
import pygame
import pytest

from game.board.board import Board, Site
from game.ui.render.camera import ZOOMS, Camera, middle
from game.ui.render.lighting import Glow, Lighting, Torch
from game.ui.render.lighting.lightmap import ROUGH_FRAMES
from game.ui.render.lighting.lights import cast
from game.ui.render.lighting.shadows import TEXELS, Shadows

SIZE = (643, 401)
LAMP = Site("light", (9, 6), name="lamp")
FIRE = Site("light", (9, 6), name="fire")
BEHIND_THE_WALL = (13, 6)


def street(*sites, gap=".", wall=".", roof="0"):
    """Return a board with a north-south wall in column 11 and `gap` in its row 6. East of it the floor is `roof`."""
    rows = tuple("." * 11 + (gap if y == 6 else wall) + "." * 12 for y in range(14))
    return Board(rows, ("0" * 11 + roof * 13,) * 14, sites)


def view():
    return Camera(SIZE, 24, (12, 7))


def lit(
    lighting, camera=None, night=True, clock=0.0, torches=(), glows=(), opened=(), paint=(160, 155, 148), changed=()
):
    target = pygame.Surface(SIZE)
    camera = camera or view()
    for _ in range(2):  # A large change of light takes two frames.
        lighting.update(
            target,
            camera,
            lambda part, _: part.fill(paint),
            changed=changed,
            night=night,
            clock=clock,
            torches=torches,
            glows=glows,
            opened=frozenset(opened),
        )
    lighting.draw(target, camera)
    lighting.shade_corners(target)
    return target


def gain(picture, cell):
    """Return how much more red a cell has than it would with no light."""
    pixel = view().to_screen(middle(cell))
    return picture.get_at(pixel).r - lit(Lighting(street())).get_at(pixel).r


def difference(first, second):
    return np.abs(pygame.surfarray.array3d(first).astype(int) - pygame.surfarray.array3d(second)).max()


def test_night_is_dark_and_blue_but_not_black():
    red, _, blue, _ = lit(Lighting(street())).get_at((320, 200))
    assert 25 < red < 50 < blue < 90


def test_day_darkens_only_the_edges():
    picture = lit(Lighting(street(LAMP)), night=False)
    assert picture.get_at((320, 200))[:3] == (160, 155, 148)
    assert picture.get_at((0, SIZE[1] - 1)).r < 125


@pytest.mark.parametrize(("gap", "passes"), [("#", False), ("+", False), ("w", True), ("g", True), (".", True)])
def test_walls_and_shut_doors_cut_light(gap, passes):
    picture = lit(Lighting(street(LAMP, gap=gap, wall="#")))
    assert gain(picture, (10, 6)) > 60
    assert (gain(picture, BEHIND_THE_WALL) > 5) == passes


def test_opening_a_door_lets_light_through():
    lighting = Lighting(street(LAMP, gap="+", wall="#"))
    lit(lighting)
    assert gain(lit(lighting, opened={(11, 6)}), BEHIND_THE_WALL) > 5
    assert gain(lit(lighting), BEHIND_THE_WALL) == 0


def test_a_roof_is_lit_only_from_its_own_floor():
    assert gain(lit(Lighting(street(LAMP, roof="1"))), BEHIND_THE_WALL) == 0
    from_above = lit(Lighting(street(roof="1")), torches=[Torch((13.5, 6.5), math.pi)])
    assert gain(from_above, (9, 6)) > 60


@pytest.mark.parametrize(("facing", "ahead", "behind"), [(0, (16, 6), (8, 6)), (math.pi / 2, (12, 10), (12, 2))])
def test_a_torch_shines_where_it_faces(facing, ahead, behind):
    picture = lit(Lighting(street()), torches=[Torch((12.5, 6.5), facing)])
    assert gain(picture, ahead) > 60
    assert gain(picture, behind) == 0


def test_fires_flicker_and_lamps_do_not():
    for site, flickers in (FIRE, True), (LAMP, False):
        lighting = Lighting(street(site))
        levels = {gain(lit(lighting, clock=tick / 10), (10, 6)) for tick in range(8)}
        assert (len(levels) > 1) == flickers


@pytest.mark.parametrize("ppi", ZOOMS)
def test_repainting_in_patches_matches_painting_afresh(ppi):
    board = street(FIRE, Site("light", (16, 3)), gap="+", wall="#")
    lighting = Lighting(board)
    for frame in range(14):
        scene = {
            "camera": Camera(SIZE, ppi, (11 + 150 / ppi * math.sin(frame / 2), 6 + 110 / ppi * math.cos(frame / 3))),
            "clock": frame / 7,
            "torches": [Torch((7 + frame * 0.37, 6.5), frame / 4)],
            "glows": [Glow((12.2, 5.0), 3, (255, 200, 90))] if frame % 4 == 2 else [],
            "opened": {(11, 6)} if frame > 6 else (),
        }
        lit(lighting, **scene)
    fresh = Lighting(board)
    lit(fresh, **scene)
    # This allows for rounding errors, which the lighting doubles.
    assert difference(lit(lighting, **scene), lit(fresh, **scene)) <= 4


def test_zooming_and_nightfall_leave_nothing_stale():
    lighting = Lighting(street(LAMP))
    lit(lighting, Camera(SIZE, 64, (3, 3)))
    lit(lighting, night=False)
    assert difference(lit(lighting), lit(Lighting(street(LAMP)))) == 0


@pytest.mark.parametrize("night", [False, True])
@pytest.mark.parametrize("ppi", [16, 32])
def test_a_zoom_is_stretched_at_first_and_exact_within_a_few_frames(ppi, night):
    lighting, camera = Lighting(street(LAMP)), Camera(SIZE, ppi, (12, 7))
    lit(lighting, night=night)
    first, afresh = lit(lighting, camera, night), lit(Lighting(street(LAMP)), camera, night)
    middle_part = pygame.Rect(160, 100, 320, 200)
    assert difference(first.subsurface(middle_part), afresh.subsurface(middle_part)) < 30
    for _ in range(ROUGH_FRAMES // 2):
        last = lit(lighting, camera, night)
    assert difference(last, afresh) <= 4


def test_lit_terrain_is_repainted_only_in_the_cells_that_changed():
    lighting = Lighting(street())
    before = lit(lighting)
    after = lit(lighting, paint="black", changed=[pygame.Rect(9, 6, 1, 1)])
    inside, outside = (view().to_screen(middle(cell)) for cell in ((9, 6), (10, 6)))
    assert after.get_at(inside)[:3] == (0, 0, 0)
    assert after.get_at(outside) == before.get_at(outside)


def test_terrain_that_changed_by_day_is_lit_afresh_at_dusk():
    lighting = Lighting(street())
    lit(lighting)
    lit(lighting, night=False)
    assert lit(lighting, paint="black").get_at((320, 200))[:3] == (0, 0, 0)


def test_figures_are_dimmed_in_the_dark_but_stay_readable():
    figure = pygame.Surface((8, 8), pygame.SRCALPHA)
    figure.fill((255, 255, 255, 200))
    lighting = Lighting(street(LAMP))
    lit(lighting)
    near, far, off_screen = (lighting.tint(figure, at) for at in ((9.5, 6.5), (20.5, 6.5), (-90, 200)))
    assert near.get_at((0, 0)).r > far.get_at((0, 0)).r >= 165
    assert far.get_at((0, 0)).a == 200
    assert off_screen is far


def test_figures_are_not_dimmed_once_night_is_over():
    figure, lighting = pygame.Surface((8, 8), pygame.SRCALPHA), Lighting(street(LAMP))
    lit(lighting)
    lit(lighting, night=False)
    assert lighting.tint(figure, (20.5, 6.5)) is figure


def test_a_police_car_sheds_blue_light():
    bare, beside_it = (Lighting(street(), [(name, (10.5, 6.5))]) for name in ("car_ew", "police_car_ew"))
    before, after = (lit(lighting).get_at((SIZE[0] // 2 - 16, SIZE[1] // 2)) for lighting in (bare, beside_it))
    assert after.b > 2 * before.b and after.r == before.r


def test_a_flare_sheds_red_light():
    bare, beside_it = (Lighting(street(), [(name, (10.5, 6.5))]) for name in ("cone", "flare"))
    before, after = (lit(lighting).get_at((SIZE[0] // 2 - 16, SIZE[1] // 2)) for lighting in (bare, beside_it))
    assert after.r > 2 * before.r and after.r > after.b


def test_a_lights_patch_does_not_extend_behind_a_wall():
    torch = Torch(middle((9, 6)), 0.0)
    open_street, walled = (cast(torch, Shadows(street(gap=w, wall=w), frozenset())).area for w in ".#")
    assert open_street.right > 17 * TEXELS
    assert 11 * TEXELS <= walled.right <= 13 * TEXELS
