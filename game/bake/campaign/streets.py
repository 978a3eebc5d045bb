"""Lays out the city's river, streets and houses, and shares its blocks among the districts."""

import math
import random
from collections.abc import Iterator

import numpy as np
import pygame
from scipy.ndimage import distance_transform_edt
from scipy.spatial import Voronoi

from game.bake.campaign.landmarks import CONCRETE, GRASS, LANDMARKS, SLATE, road
from game.bake.campaign.plan import HEIGHT, MARGIN, WIDTH, Plan, curve, oblong, ribbon
from game.bake.renderer import Array

CENTRES = np.array(list(LANDMARKS.values())) * (WIDTH, HEIGHT)
RIVER = curve([(1050, -40), (1075, 130), (1165, 310), (1120, 480), (1120, 640), (1085, 780), (1165, 950), (1150, 1120)])
RIVER_WIDTH = 66
WATER = "264450"
OUTSKIRTS = 300  # Blocks further than this from every landmark are fields, in no district.
ROADS = (
    ([(-20, 60), (250, 50), (450, 86), (580, 86)], 19),
    ([(830, 86), (940, 86), (1010, 220), (1035, 380), (1024, 530)], 15),
    ([(704, 180), (704, 300), (660, 380), (640, 460)], 13),
    ([(-20, 600), (150, 560), (336, 562), (540, 562)], 12),
    ([(740, 562), (860, 575), (1000, 562)], 14),
    ([(1180, 562), (1230, 562), (1240, 400), (1330, 330), (1380, 250)], 13),
    ([(1200, 562), (1290, 600), (1376, 770)], 12),
    ([(640, 670), (640, 760), (576, 850)], 12),
    ([(1024, 590), (1010, 700), (960, 810)], 11),
    ([(200, 870), (300, 760), (336, 562), (370, 420), (432, 320)], 11),
    ([(144, 300), (180, 420), (300, 520)], 10),
)


def _clipped(polygon: Array, normal: Array, offset: float) -> Array:
    """Return the part of a convex polygon that lies before a line."""
    beyond, kept = (polygon @ normal - offset).tolist(), []
    for index, here in enumerate(beyond):
        before = beyond[index - 1]
        if (here < 0) != (before < 0):
            kept.append(polygon[index] + (polygon[index - 1] - polygon[index]) * here / (here - before))
        if here < 0:
            kept.append(polygon[index])
    return np.array(kept).reshape(-1, 2)


def _divided(polygon: Array, axes: Array, size: float, gap: float, rng: random.Random) -> Iterator[Array]:
    if len(polygon) < 3:
        return
    spans = np.ptp(polygon @ axes.T, axis=0)
    if spans.max() < size * rng.uniform(0.8, 1.3):
        if spans.min() > size * 0.2:
            yield polygon
        return
    axis = axes[spans.argmax()]
    cut = (polygon @ axis).min() + spans.max() * rng.uniform(0.4, 0.6)
    for side in (1, -1):
        yield from _divided(_clipped(polygon, axis * side, cut * side - gap / 2), axes, size, gap, rng)


def _bent(points: Array) -> Array:
    return np.asarray(points + 11 * np.sin(points[:, ::-1] / 83) + 16 * np.sin(points[:, ::-1] / 190 + 2))


def city_blocks() -> list[tuple[Array, Array]]:
    """Return each block's corners and the axes of its streets. Each neighbourhood has a grid of its own."""
    rng, blocks = random.Random(4), []
    grid = [(x, y) for x in range(-300, 2000, 190) for y in range(-300, 1500, 190)]
    cells = Voronoi([(x + rng.uniform(-70, 70), y + rng.uniform(-70, 70)) for x, y in grid])
    for (x, y), region in zip(cells.points, cells.point_region, strict=True):
        if -1 not in cells.regions[region] and -140 < x < WIDTH + 140 and -140 < y < HEIGHT + 140:
            corners = cells.vertices[cells.regions[region]]
            corners += (corners.mean(0) - corners) * 0.035
            along = max(corners - np.roll(corners, 1, 0), key=lambda edge: math.hypot(*edge))
            axes = np.array([along, along[::-1] * (1, -1)]) / math.hypot(*along)
            blocks += [(block, axes) for block in _divided(corners, axes, 58, 5, rng)]
    return blocks


def _is_east(x: Array, y: Array) -> Array:
    return np.asarray(x > np.interp(y, RIVER[:, 1], RIVER[:, 0]))


def _district(block: Array) -> int:
    middle = _bent(block).mean(0)
    distances = np.linalg.norm(CENTRES - middle, axis=1)
    distances[_is_east(*CENTRES.T) != _is_east(*middle)] = np.inf
    return int(distances.argmin()) + 1 if distances.min() < OUTSKIRTS else 0


def district_picture(blocks: list[tuple[Array, Array]]) -> pygame.Surface:
    """Return a picture at half the map's size, whose red is the number of the district, or 0."""
    picture = pygame.Surface((WIDTH // 2, HEIGHT // 2), depth=24)
    for block, _ in blocks:
        pygame.draw.polygon(
            picture, (_district(block), 1 + int(_is_east(*_bent(block).mean(0))), 0), (_bent(block) / 2).tolist()
        )
    numbers, banks, _ = np.moveaxis(pygame.surfarray.array3d(picture), -1, 0)
    east = _is_east(*np.indices(numbers.shape) * 2)
    result = np.zeros((*numbers.shape, 3), np.uint8)
    for bank in (east, ~east):
        # A street belongs to the nearest block on its own side of the river.
        known = bank & (banks == 1 + east)
        nearest = distance_transform_edt(~known, return_distances=False, return_indices=True)
        result[bank, 0] = numbers[tuple(nearest)][bank]
    pygame.surfarray.blit_array(picture, result)
    pygame.draw.polygon(picture, "black", (ribbon(RIVER, RIVER_WIDTH) / 2).tolist())
    pygame.draw.rect(picture, "black", picture.get_rect(), MARGIN // 2)
    return picture


def _build(plan: Plan, block: Array, axes: Array) -> None:
    rng, middle = plan.rng, block.mean(0)
    park, tall = rng.random() < 0.07, rng.random() < 0.7 - math.dist(middle, (900, 520)) / 900
    roof = rng.choice((SLATE, "5c6264", "7c5c48", "74644c"))
    for lot in _divided(block + (middle - block) * 0.06, axes, 24 if tall else 16, 1.3, rng):
        corners, shade, luck = _bent(lot), rng.uniform(0.7, 1.1), rng.random()
        x, y = corners.mean(0)
        if not plan.is_free([*corners, (x, y)]):
            continue
        if park or luck < 0.1:
            plan.shape(corners, GRASS, 0, 0.8)
            plan.tree((x, y))
        elif luck < 0.17:
            plan.shape(corners, CONCRETE, 3, shade * 0.8)
            plan.shape(corners * 0.72 + np.array([x, y]) * 0.28, "1e1c1a")
            if luck < 0.102:
                plan.fire((x, y), 3)
                plan.smoke((x, y), 70)
        elif tall or len(corners) != 4:
            height = rng.uniform(5, 12) if tall else 4
            plan.block(corners, CONCRETE if tall else roof, height, shade * 0.9)
            plan.shape(oblong(x + 1, y, 3, 2.4, x), SLATE, height + 1.4)
        else:
            plan.house(corners, roof if luck < 0.75 else SLATE, rng.uniform(3, 6), shade)
    if rng.random() < 0.12 and plan.is_free(_bent(block[:1])):
        plan.light(_bent(block)[0], radius=1.1)


def _farm(plan: Plan, block: Array, axes: Array) -> None:
    colour = plan.rng.choice((GRASS, "5c5a3c", "4c4434"))
    for strip in _divided(block, axes, 40, 1, plan.rng):
        if plan.is_free(corners := _bent(strip)):
            plan.shape(corners, colour, 0, plan.rng.uniform(0.85, 1.1))
            for share in np.linspace(0, 1, plan.rng.randrange(6)):
                plan.tree(corners[0] + (corners[1] - corners[0]) * share)


def city_plan(blocks: list[tuple[Array, Array]]) -> Plan:
    plan = Plan()
    plan.colours.fill("#6c675a")
    for block, _ in blocks:
        plan.shape(_bent(block), "403e36")
    plan.ground(ribbon(RIVER, RIVER_WIDTH + 20), "6c675a")
    plan.line(RIVER, RIVER_WIDTH + 5, "948c78", 2)
    for share in np.linspace(1, 0.4, 6):
        plan.shape(ribbon(RIVER, RIVER_WIDTH * share), WATER, 0, 0.55 + share * 0.65)
    for x, y in RIVER[9::13]:
        plan.block(oblong(x + plan.rng.choice((-22, 22)), y, 6, 20, plan.rng.gauss(0, 0.2)), "74604c", 2)
    for path, width in ROADS:
        road(plan, curve(path), width)
    for draw, centre in zip(LANDMARKS, CENTRES, strict=True):
        plan.origin = centre
        draw(plan)
    plan.origin = np.zeros(2)
    for block, axes in blocks:
        (_build if _district(block) else _farm)(plan, block, axes)
    return plan
