"""The baker's ray caster and sculpting tools produce the right shapes and shadows."""

import math

import numpy as np
import pytest

from game.bake.renderer import Model, ObliqueCamera, RayImage, cast, sunlight, vec
from game.bake.renderer.paint import Paint
from game.bake.renderer.perspective import Lens
from game.bake.renderer.point_cloud import NOTHING, exposure, sample_surface, splat
from game.bake.renderer.sculpting import Sculpt

PPI = 50
ORIGIN = vec(0, 0, 0)[:, None]
CLAY = Paint("808080", mottle=0)


def drawn(model, slant=(0, 0)):
    return cast(model, RayImage.blank(ObliqueCamera(-2, -2, 4 * PPI, 4 * PPI, PPI, slant)))


def pixel(x, y):
    return int((y + 2) * PPI), int((x + 2) * PPI)


def cube(**finish):
    model = Model()
    model.box((0, 0, 0.5), (0.5, 0.5, 0.5), "ff0000", **finish)
    return model


def test_a_slanted_view_shows_the_top_and_the_south_face():
    canvas = drawn(cube(), slant=(0, 0.5))
    assert canvas.cover().sum() / PPI**2 == pytest.approx(1.5, rel=0.02)
    assert canvas.normal[pixel(0, -0.5)] == pytest.approx((0, 0, 1), abs=1e-3)
    assert canvas.normal[pixel(0, 0.25)] == pytest.approx((0, 1, 0), abs=1e-3)


def test_taper_and_cuts_take_material_away():
    assert (drawn(cube(taper=(0.25, 0.25))).z > 0.999).sum() / PPI**2 == pytest.approx(0.25, rel=0.1)
    assert drawn(cube(cuts=[(1, 1, 0, 0)])).cover().sum() / PPI**2 == pytest.approx(0.5, rel=0.05)


def test_the_higher_solid_shows_whatever_the_order():
    ball = Model()
    ball.ellipsoid((0, 0, 1), 0.3, "00ff00")
    for model in (cube().put(ball), Model().put(ball).put(cube())):
        assert drawn(model).albedo[pixel(0, 0)] == pytest.approx((0, 1, 0))


def test_a_shadow_falls_away_from_the_sun():
    lit = sunlight(cube(), drawn(cube()), sun=(-1, 0))
    assert [lit[pixel(x, 0)] for x in (-1, 0, 1, 1.8)] == pytest.approx([1, 1, 0, 1], abs=1e-3)


def test_a_balls_point_cloud_is_round_and_has_no_holes():
    sculpt = Sculpt()
    sculpt.clay(CLAY).ball((0, 0, 0), 10)
    cloud = sample_surface(Sculpt().put(sculpt, scale=2), spacing=0.5)
    assert np.linalg.norm(cloud.points, axis=1) == pytest.approx(20, abs=0.02)
    assert np.allclose(cloud.normals, cloud.points / 20, atol=0.02)
    x, y, z = cloud.placed(turn=(0.4, 0.7)).points.T
    shown = splat(x * 2 + 50, y * 2 + 50, -z, (100, 100), slack=1)[26:74, 26:74]
    assert (shown != NOTHING).all()
    assert (z[shown] > 0).all()


def test_a_paired_shape_is_mirrored():
    inside_left = vec(0, -3.2, 0)[:, None]
    assert Sculpt().pair(CLAY).ball((0, 3.2, 0), 3).distance(inside_left, 1) < 0


def test_nearby_shapes_join_only_when_they_are_blended():
    for blend, joined in ((0, False), (2, True)):
        clay = Sculpt().clay(CLAY, blend).ball((0, 3.2, 0), 3).ball((0, -3.2, 0), 3)
        assert (clay.distance(ORIGIN, 1) < 0) == joined


def test_carving_removes_material():
    assert Sculpt().clay(CLAY).block((0, 0, 0), (5, 5, 5)).ball((0, 0, 1), 2, carve=True).distance(ORIGIN, 1) > 0


def test_a_roof_shades_only_what_is_under_it():
    roof = Sculpt()
    roof.clay(CLAY).block((0, 0, 10), (5, 5, 1))
    points = np.array([(0, 0, 0), (9, 0, 0), (0, 0, 11)], np.float32)
    assert exposure(points, sample_surface(roof, 0.3).points, (0, 0, 1), texel=0.6).tolist() == [False, True, True]


def test_a_lens_projects_each_ray_back_onto_its_pixel():
    lens = Lens((1, 2, 3), (50, 9, 20), (16, 8), zoom=1.2, roll=math.pi / 9)
    x, y, depth = lens.project(vec(*lens.eye) + lens.rays()[2, 11] * 40)
    assert (x, y, depth) == pytest.approx((11.5, 2.5, 40), abs=1e-3)
