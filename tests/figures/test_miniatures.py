"""The baked miniatures and portraits are complete, well placed and easy to tell apart."""

import itertools
import math

import pygame
import pytest
from eyes import EYES, seen_by

from game.bake.figures.roster import ROSTER
from game.ui.render.camera import ZOOMS
from game.ui.render.miniatures import lying, portrait, standing

ONE_OF_EACH_SIDE = ("rifleman", "zombie", "infected", "turned", "prowler", "doctor")


@pytest.fixture(autouse=True)
def display():
    pygame.display.set_mode((8, 8))


@pytest.mark.parametrize("kind", ROSTER)
def test_every_variant_and_facing_stands_on_its_anchor(kind):
    for variant, figure in enumerate(ROSTER[kind]):
        sprites = {standing(kind, variant, step * math.tau / 32, 48) for step in range(32)}
        assert len(sprites) == figure.facings
        for image, (x, y) in sprites:
            assert image.get_at((x, y + 19)).a > 240, "the base's south rim"
            assert image.get_bounding_rect(1).inflate(4, 4).contains(image.get_rect()), "cropped"
        assert lying(kind, variant, 0, 48).image.get_bounding_rect(200).width > 30


def test_variants_and_facings_wrap_to_the_same_object():
    assert standing("zombie", 1, 0.1, 48) is standing("zombie", 1 - len(ROSTER["zombie"]), math.tau - 0.1, 48)
    assert standing("zombie", 1, 0, 48) is not standing("zombie", 2, 0, 48)


def test_the_rifle_points_the_way_that_the_figure_faces():
    def reach(facing):
        image, (x, y) = standing("sniper", 0, facing, 96)
        solid = image.get_bounding_rect(240)
        return {"east": solid.right - x, "west": x - solid.left, "north": y - solid.top}

    assert reach(0)["east"] > reach(0)["west"] + 30
    assert reach(math.pi)["west"] > reach(math.pi)["east"] + 30
    assert reach(-math.pi / 2)["north"] > reach(math.pi / 2)["north"] + 30


@pytest.mark.parametrize("ppi", ZOOMS)
def test_the_base_ends_half_an_inch_south_of_the_anchor(ppi):
    image, (_, y) = standing("rifleman", 0, -math.pi / 2, ppi)
    assert image.get_bounding_rect(200).bottom - y == pytest.approx(0.48 * ppi, abs=1.6)


@pytest.mark.parametrize("size", [(48, 48), (72, 40), (264, 312)])
def test_portraits_fill_their_frame_on_a_clear_background(size):
    for kind in ROSTER:
        alpha = pygame.surfarray.array_alpha(portrait(kind, size))
        assert alpha.shape == size
        assert 0.2 < (alpha > 128).mean() < 0.95, kind


@pytest.mark.parametrize("eyes", EYES)
def test_the_sides_bases_differ_to_colour_blind_eyes_when_zoomed_out(eyes):
    def front_of_base(kind):
        image, (x, y) = standing(kind, 0, -math.pi / 2, 24)
        road = pygame.Surface((28, 10))
        road.fill("#4c4e52")
        road.blit(image, (14 - x, -4 - y))
        return seen_by(eyes, road)

    for first, second in itertools.combinations(ONE_OF_EACH_SIDE, 2):
        unlike = abs(front_of_base(first) - front_of_base(second)).max(-1) > 0.2
        assert unlike.mean() > 0.1, (first, second)
