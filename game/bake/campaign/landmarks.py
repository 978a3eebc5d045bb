"""Draws the landmark of each district about the plan's origin."""

import math
from collections.abc import Callable
from itertools import product

import numpy as np

from game.bake.campaign.plan import FLOOD, LAMP, Plan, Point, arc, curve, oblong, ribbon
from game.bake.renderer import vec

STONE, SLATE, TILE, CONCRETE, TARMAC, GRASS = "a89e88", "5c6674", "8c543c", "77756c", "3c3d40", "4a5438"


def road(plan: Plan, path: np.ndarray, width: float, height: float = 0) -> None:
    plan.ground(ribbon(path, width + 5), "4a4840")
    plan.line(path, width, "948c78", height)
    plan.line(path, width - 3, "605e58", height)
    plan.line(path, 0.4, "a09672", height)


def ship(plan: Plan, at: Point, size: float, angle: float, colour: str) -> None:
    axes = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]]) * size
    parts = (
        ([(0.3, 0), (-0.45, 0.72), (-0.72, 0.72), (-0.6, 0)], 5, 0.8),
        ([(-0.05, 0.36), (0.05, 0.43), (-0.05, 0.5), (-0.85, 0.5), (-0.85, 0.36)], 7, 0.6),
        ([(1, 0), (0.85, 0.1), (0.5, 0.2), (-0.7, 0.22), (-0.95, 0.12), (-0.95, 0)], 9, 1),
        ([(0.3, 0), (0.25, 0.08), (-0.85, 0.05), (-0.85, 0)], 10, 0.75),
    )
    for (outline, height, shade), side in product(parts, (1, -1)):
        plan.shape(np.array(outline) * (1, side) @ axes + at, colour, height, shade * (1 - 0.16 * side))
    plan.shape(np.array([(0.8, 0), (0.55, 0.1), (0.45, 0), (0.55, -0.1)]) @ axes + at, "2c5a78", 10)


def crash_site(plan: Plan) -> None:
    plan.ground(arc((0, 0), 74), "423c30")
    along, across = np.array([0.8, -0.6]), np.array([0.6, 0.8])
    for width, colour in ((46, "6a5840"), (32, "2c241c"), (13, "15110e")):
        edge = [(step, width * (1 + step / 260) * plan.rng.uniform(0.85, 1.1)) for step in range(-220, 30, 8)]
        outline = [*edge, (52, 0), *((step, -side) for step, side in edge[::-1])]
        plan.ground([along * step + across * side for step, side in outline], colour)
    for _ in range(170):
        x, y = along * plan.rng.gauss(-20, 55) + across * plan.rng.gauss(0, 30)
        plan.shape(oblong(x, y, plan.rng.uniform(1, 6), 2, x), CONCRETE, 1, plan.rng.uniform(0.4, 1.3))
    ship(plan, (0, 0), 50, -0.4, "66767c")
    for at, size in (((-26, 20), 7), ((-24, -18), 4), ((-84, 60), 4), ((-122, 96), 3)):
        plan.fire(at, size)
    plan.smoke((-24, -14), 250, "8c847c")


def fort(plan: Plan) -> None:
    def star(radius: float) -> np.ndarray:
        bastion = ((-0.3, 0.62), (-0.27, 0.79), (0, 1), (0.27, 0.79), (0.3, 0.62))
        turns = [((index * 0.2 - 0.25) * math.tau + turn, reach) for index in range(5) for turn, reach in bastion]
        return np.array([vec(math.cos(turn), math.sin(turn)) * reach * radius for turn, reach in turns])

    plan.ground(arc((0, 0), 112), GRASS)
    plan.shape(star(116), "65704a")
    plan.shape(star(104), "22383e")
    plan.line([(0, 50), (0, 114)], 9, STONE, 1)
    plan.shape(star(87), STONE, 8, 1.1)
    plan.shape(star(79), "68704c", 7)
    plan.shape(arc((0, 0), 52, -math.pi / 2, math.pi * 1.5, 6), "857a62", 1)
    for index in range(5):
        turn = (index * 0.2 - 0.15) * math.tau
        plan.house(oblong(math.cos(turn) * 35, math.sin(turn) * 35, 11, 36, turn), TILE, 6)
        plan.cone(star(66)[index * 5 + 2], 6, SLATE, 11)
        plan.light(star(84)[index * 5 + 2], LAMP, 2.2)
        plan.light(star(20)[index * 5 + 2], LAMP, 1.8)
    plan.block(oblong(0, 0, 18, 18), STONE, 12)


def market(plan: Plan) -> None:
    plan.ground(oblong(0, 0, 150, 124, 0.12), "7c725c")
    for column, row in product(range(-4, 5), range(-2, 4)):
        x, y = column * 15.5 - row * 2, row * 16 + column * 1.9
        if math.hypot(x, y) > 23 and plan.rng.random() < 0.9:
            colour = plan.rng.choice(("b8503c", "3c8c8c", "c89c3c", "5c74b0", "6c9450"))
            for stripe in range(5):
                plan.shape(oblong(x + stripe * 2.2 - 4.4, y, 2, 10, 0.12), "c8bca0" if stripe % 2 else colour, 3)
    plan.house(oblong(6, -54, 116, 20, 0.12), "548474", 9)
    plan.cone((6, -54), 13, "64988a", 13)
    plan.disc((0, 0), 12, STONE, 2)
    plan.disc((0, 0), 9, "34545c", 1)
    for at in arc((0, 0), 18, count=5):
        plan.light(at)


def hospital(plan: Plan) -> None:
    plan.ground(oblong(0, 4, 164, 128), GRASS)
    plan.shape(oblong(0, 34, 76, 66), CONCRETE)
    for x, y, length, breadth in ((0, -8, 130, 20), (-56, -4, 22, 92), (56, -4, 22, 92), (0, -38, 20, 34)):
        plan.block(oblong(x, y, length, breadth), "a4a8a0", 10)
    for x, y in product((-56, 56), range(-40, 40, 12)):
        plan.shape(oblong(x, y, 7, 4), SLATE, 11)
    plan.block(oblong(0, 0, 52, 50), "c0c0b4", 14)
    for length, breadth in ((38, 13), (13, 38)):
        plan.shape(oblong(0, 0, length, breadth), "3c9c5c", 14)
    for x in range(-28, 30, 14):
        plan.house(oblong(x, 52, 9, 14), "8c946c", 3)
        plan.light((x, 36), "b0ffd0", 1.2)
    for x in range(-76, 80, 11):
        plan.tree((x, -58))


def cemetery(plan: Plan) -> None:
    plan.ground(oblong(0, 0, 160, 176, -0.1), STONE)
    plan.shape(oblong(0, 0, 160, 176, -0.1), CONCRETE, 2)
    plan.shape(oblong(0, 0, 155, 171, -0.1), "38442f")
    for column, row in product(range(-9, 10), range(-7, 8)):
        x, y = column * 7.6 + row * 1.1, row * 11 - column * 0.76
        if plan.rng.random() < 0.07:
            plan.tree((x, y))
        elif math.hypot(x, y) > 36 and plan.rng.random() < 0.85:
            plan.shape(oblong(x, y, 2.2, 4, -0.1), "a8a898", 1.6, plan.rng.uniform(0.6, 1.1))
    for length, breadth in ((155, 7), (7, 171)):
        plan.shape(oblong(0, 0, length, breadth, -0.1), "7c745c")
    plan.disc((0, 0), 34, "6c6854")
    plan.house(oblong(0, 4, 19, 60, -0.1), "78849a", 9)
    plan.house(oblong(-1, -6, 46, 16, -0.1), "78849a", 9)
    plan.cone((-1, -6), 9, "64988a", 18)
    plan.light((4, 39), LAMP, 2)


def tank_farm(plan: Plan) -> None:
    plan.ground(oblong(0, 0, 206, 150), "544e42")
    for y in (-24, 24):
        plan.line([(-100, y), (100, y)], 2.5, "a08440", 2)
    for column, row in product(range(4), range(3)):
        at, radius = (column * 49 - 74, row * 48 - 48), plan.rng.choice((15, 19, 20))
        plan.shape(oblong(*at, 44, 42), "46423a")
        plan.disc(at, radius, "c0b8a4", 9)
        if (column, row) == (3, 2):
            plan.disc(at, radius - 2, "181210", 7)
            plan.fire(at, 7)
            plan.smoke(at, 150, "1c1a1a")
        else:
            plan.cone(at, radius - 1.6, plan.rng.choice(("a09c90", "a09c90", "9c5c40")), 9)
            plan.disc(at, 2.5, TARMAC, 10)


def stockyards(plan: Plan) -> None:
    plan.ground(oblong(0, 0, 170, 164), "5c4c38")
    for x, y in product(range(-70, 71, 28), (22, 44, 66)):
        plan.shape(oblong(x, y, 25, 19), "a08c68", 1.6)
        plan.shape(oblong(x, y, 22, 16), "483828", 0, plan.rng.uniform(0.7, 1.3))
        for _ in range(plan.rng.randrange(7)):
            beast = oblong(x + plan.rng.uniform(-8, 8), y + plan.rng.uniform(-5, 5), 3.6, 1.5, plan.rng.random() * 3)
            plan.shape(beast, "b89c88", 1)
    for x in range(-64, 30, 15):
        plan.house(oblong(x, -32, 15, 68), "8c4c3c", 9)
    plan.block(oblong(58, -18, 36, 42), "949488", 12)
    for x in (48, 68):
        plan.disc((x, -56), 5, TILE, 24)
        plan.disc((x, -56), 3, "141010", 24)
        plan.light((x - 60, 7), "ff7050", 1.8)
    plan.smoke((48, -68), 90)


def barracks(plan: Plan) -> None:
    plan.ground(oblong(0, 0, 168, 136), STONE)
    plan.shape(oblong(0, 0, 168, 136), STONE, 3)
    plan.shape(oblong(0, 0, 162, 130), "54563e")
    plan.shape(oblong(0, 2, 60, 60), "948a6c")
    for x, y in product((-56, 56), range(-46, 50, 18)):
        plan.house(oblong(x, y, 38, 11), "6c7c4c", 5)
    plan.house(oblong(0, -46, 58, 18), SLATE, 9)
    for x in range(-24, 26, 9):
        plan.block(oblong(x, 48, 5, 13), "64744c", 3)
    plan.line(arc((0, 2), 17), 1.5, "c0b898")
    for at in product((-82, 82), (-66, 66)):
        plan.cone(at, 7, SLATE, 11)
        plan.light(np.array(at) * 0.88, FLOOD)


def cloverleaf(plan: Plan) -> None:
    plan.ground(arc((0, 0), 76), GRASS)
    for x, y in product((-1, 1), repeat=2):
        road(plan, curve([(x * 110, y * 5), (x * 60, y * 18), (x * 54, y * 54), (x * 16, y * 58), (x * 4, y * 92)]), 7)
        road(plan, arc((x * 25, y * 25), 17), 7, 1)
        plan.light((x * 25, y * 25))
    road(plan, curve([(0, -90), (0, 0), (0, 100)]), 15)
    road(plan, curve([(-130, 0), (0, 0), (130, 0)]), 19, 4)
    for _ in range(46):
        car = oblong(plan.rng.uniform(-128, 128), plan.rng.choice((-5, -2, 3, 5)), 4.5, 2, plan.rng.gauss(0, 0.3))
        plan.shape(car, plan.rng.choice((TILE, STONE, SLATE, "202020")), 5)


def bridge_quarter(plan: Plan) -> None:
    plan.ground(arc((0, 0), 40), "847a64")
    plan.line(arc((0, 0), 24), 10, "605e58")
    for turn in np.linspace(0, math.tau, 16, endpoint=False):
        if abs(math.sin(turn)) > 0.3:
            plan.house(oblong(math.cos(turn) * 43, math.sin(turn) * 43, 13, 16, turn), TILE, 8)
    plan.block(oblong(0, 0, 14, 14), STONE, 18)
    plan.cone((0, 0), 7, "64988a", 22)
    road(plan, curve([(28, 0), (96, 0), (170, 0)]), 22, 5)
    for y in (-12, 12):
        plan.line([(50, y), (142, y)], 2.5, "b8ac90", 7)
        for x in (56, 96, 136):
            plan.block(oblong(x, y * 1.2, 11, 9), STONE, 14)
        for x in (40, 76, 116, 152):
            plan.light((x, y * 0.7), LAMP, 1.8)


def power_station(plan: Plan) -> None:
    plan.ground(oblong(0, 0, 204, 168), "54524c")
    for x in (-62, 0, 62):
        plan.cone((x, -40), 27, CONCRETE, 6)
        plan.cone((x, -40), 23, "98948a", 14)
        plan.disc((x, -40), 19, "b8b4a4", 22)
        plan.cone((x, -40), 16, "222428", 21)
    plan.smoke((62, -52), 130, "a0a4a4")
    plan.house(oblong(-28, 18, 124, 32), "7c5444", 12)
    for x in range(-80, 30, 14):
        plan.shape(oblong(x, 18, 7, 9), "7898a4", 13)
    for x, y in product(range(50, 96, 13), range(8, 76, 15)):
        plan.line([(x, y), (x, y + 15)], 0.5, STONE, 3)
        plan.block(oblong(x, y, 7, 6), "84909c", 4)
    for x in (-72, -40, -10):
        plan.cone((x, 60), 16, "242426", 3)
        plan.light((x + 16, 42), FLOOD)
    plan.light((68, 46), FLOOD, 2.4)


def terminus(plan: Plan) -> None:
    plan.ground([(-84, -52), (90, -52), (270, -4), (270, 44), (90, 52), (-84, 52)], "48423a")
    for index, y in enumerate(range(-42, 43, 12)):
        track = curve([(0, y), (110, y), (190, 20 + y * 0.3), (270, 20 + y * 0.25)])
        plan.line(track, 4, "948c7c")
        plan.line(track, 1.4, "2c2824")
        for x in range(56, 56 + 20 * (index * 5 % 4), 20):
            plan.house(oblong(x, y, 18, 6), (TILE, "4c7068", "a08848")[index % 3], 3)
    for y in (-30, 0, 30):
        plan.house(oblong(-6, y, 92, 29), "6c8c94", 9)
        for x in range(-48, 42, 11):
            plan.line([(x, y - 14), (x, y + 14)], 0.8, "343c40", 9)
        plan.light((46, y + 6))
    plan.house(oblong(-64, 0, 22, 104), STONE, 12)
    plan.cone((-64, 0), 14, "64988a", 17)


def spaceport(plan: Plan) -> None:
    plan.ground(curve([(-150, -160), (-160, 60), (-90, 132), (200, 126), (330, 60), (220, -200)]), "4c4e4e")
    for at in ((-112, -70), (-104, 66), (128, 70), (132, -76)):
        plan.line([(0, 0), at], 13, "62625c")
        plan.disc(at, 29, CONCRETE)
        plan.line(arc(at, 23), 1.4, "a08c48")
        plan.disc(at, 12, "343230")
    for x in (-30, 0, 30, 60):
        plan.house(oblong(x, 104, 26, 24), SLATE, 7)
    plan.disc((0, 0), 76, "8c8c84", 1)
    plan.disc((0, 0), 70, "505458", 1)
    plan.line(arc((0, 0), 62), 2.5, "c8a440", 1)
    ship(plan, (0, 0), 56, -1.0, "dcdcd0")
    for at in arc((0, 0), 73, count=17):
        plan.light(at, FLOOD, 2)
    for at in ((-47, 24), (-30, 46), (-7, 52)):
        plan.light(at, "70c8ff", 3.4)


# Each centre is given as shares of the map's width and height. The order gives the districts their numbers.
LANDMARKS: dict[Callable[[Plan], None], tuple[float, float]] = {
    crash_site: (0.10, 0.84),
    fort: (0.40, 0.52),
    market: (0.21, 0.52),
    hospital: (0.27, 0.24),
    cemetery: (0.09, 0.20),
    tank_farm: (0.36, 0.85),
    stockyards: (0.60, 0.82),
    barracks: (0.52, 0.25),
    cloverleaf: (0.44, 0.08),
    bridge_quarter: (0.64, 0.52),
    power_station: (0.86, 0.78),
    terminus: (0.84, 0.44),
    spaceport: (0.88, 0.13),
}
