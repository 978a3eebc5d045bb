"""Models the vehicles. They are sculpted small and scaled up, so that their wear is in proportion."""

from dataclasses import replace

from game.bake.figures.paints import GUNMETAL, RUBBER, VOID, enamel, lamp
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Sculpt

GLASS = Paint("101c24", gloss=1, mottle=0.03)


def burnt_car() -> Sculpt:
    car = Sculpt()
    shell = car.pair(replace(enamel("5c5450"), mottle=0.2, mottle_colour="6c3418"), blend=2)
    shell.block((0, 0, 14), (52, 21, 8), rounding=4).block((-6, 0, 26), (25, 18, 9), rounding=5)
    shell.block((-6, 0, 27.5), (32, 14.5, 4.6), carve=True, blend=0.5)
    for x in (-17, 4):
        shell.block((x, 0, 27.5), (9, 26, 4.6), rounding=2, carve=True, blend=0.5)
    for x in (-32, 32):
        shell.drum((x, 14, 7), (x, 26, 7), 10, carve=True, blend=0.5)
        car.pair(RUBBER).ring((x, 18, 7), 5.6, 2.8, (0, 0, 1.57))
    shell.block((34, 0, 27), (15, 17, 0.6), (0, -0.4), blend=0)
    car.pair(GUNMETAL).block((53, 0, 9), (1.5, 21, 1.6)).drum((50, 14, 16), (52.6, 14, 16), 3)
    return Sculpt().put(car, scale=4)


def dropship(wrecked: bool) -> Sculpt:
    """Model the dropship, twelve metres long with its nose along +x.

    As a wreck, it has lost its left wing and much of its side.
    """
    ship, plate = Sculpt(), replace(enamel("7c8878"), mottle=0.11)
    hull = (
        ship.pair(plate, blend=1)
        .block((0, 0, 14), (36, 13, 12), rounding=4)
        .block((44, 0, 11), (17, 9, 8), (0, 0.12), 3)
    )
    hull.block((-52, 0, 22), (24, 4.5, 4), (0, 0.14), 2).block((-4, 0, 27), (22, 8, 3), rounding=2)
    hull.block((-72, 9, 35), (7, 0.9, 12), (0, -0.45, -0.45)).block((-70, 0, 25), (6, 18, 0.9))
    hull.block((58, 0, 22), (16, 14, 5), (0, 0.55), carve=True).block(
        (44, 15, 0), (26, 5, 8), (-0.15, 0, -0.6), carve=True
    )
    for x in range(-30, 50, 11):
        hull.block((x, 14, 14), (0.22, 1.7 + (x > 34) * 4, 14), carve=True, blend=0)
    for z in (8, 20):
        hull.block((0, 13.4, z), (36, 0.9, 0.2), carve=True, blend=0)
    hull.block((13, 13, 13), (6.5, 6, 8), rounding=1.5, carve=True, blend=0.2)
    hull.stain((30, 13, 14), (2.6, 9, 30), "d8a828").stain((-72, 12, 40), (14, 9, 2.4), "2f94c8")
    hull.stain((13, 7, 13), (9, 4, 11), "180606")
    ship.pair(lamp("ff2810", 1.5)).block((13, 9, 19.6), (4, 1, 0.5))
    ship.pair(GLASS).block((47, 3.7, 17), (8, 3.2, 2), (0, 0.45), 0.8).block((42, 8.3, 15), (5, 1, 2), (0, 0.12), 0.8)
    fittings = ship.pair(GUNMETAL).ball((52, 0, 3), 3.6).drum((52, 1.4, 2), (67, 1.4, 1), 0.7)
    fittings.limb((-24, 16, -3), (26, 16, -3), 1).limb((16, 11, 4), (18, 16, -3), 0.9).limb(
        (-16, 11, 4), (-18, 16, -3), 0.9
    )
    for x in range(-26, 2, 4):
        fittings.block((x, 13, 15), (1.2, 0.8, 3), (0, 0.3))
    for side in (1,) if wrecked else (-1, 1):
        ship.put(_wing(plate, lit=not wrecked), scale=(1, side, 1))
    if wrecked:
        hull.ball((-14, -14, 22), (13, 8, 9), carve=True, lone=True).stain(
            (-14, -12, 22), (26, 16, 18), "100c0a", lone=True
        )
        for x in range(-24, -2, 5):
            ship.clay(GUNMETAL).strand([(x, -12, 12), (x, -14, 25), (x + x % 3, -16 - x % 7, 31)], 0.7, 0.4)
    return Sculpt().put(ship, scale=9)


def _wing(plate: Paint, lit: bool) -> Sculpt:
    wing = Sculpt()
    wing.clay(plate).block((-4, 26, 26), (10, 20, 1.4), (0.15, 0, 0.05), 1.2).stain(
        (-6, 32, 27), (20, 2.4, 6), "d8a828"
    )
    pod = wing.clay(plate, blend=2).drum((-20, 46, 27), (8, 46, 27), 7.5).ring((8, 46, 27), 7, 1.2, (0, 1.57))
    pod.drum((3, 46, 27), (14, 46, 27), 6, carve=True, blend=0.4)
    wing.clay(VOID).drum((3, 46, 27), (3.6, 46, 27), 6)
    fan = wing.clay(GUNMETAL).limb((4, 46, 27), (8, 46, 27), 2.2, 0.8).drum((-26, 46, 27), (-20, 46, 27), 5.6)
    for blade in range(6):
        fan.block((5, 46, 27), (0.3, 6, 0.6), (0, 0, blade * 0.524))
    if lit:
        wing.clay(lamp("70c8ff", 2)).ball((-6, 46, 19.6), (6, 3.4, 1.2))
    return wing
