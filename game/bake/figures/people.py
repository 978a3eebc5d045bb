"""The faces that a survivor of any class may have. `assets/figures/faces.toml` matches them to names."""

import random
from collections.abc import Callable

import numpy as np

from game.bake.figures.faces import lank_hair, veteran
from game.bake.figures.features import Features, beard, curls, face, fringe, moustache, plait, straight_hair
from game.bake.figures.paints import BRASS, GUNMETAL, SIDES, fabric
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Sculpt


def silver() -> Sculpt:
    she = Features("d8b098", "94928e", "5c7c94", "9c605c", 0.25, nose=0.65, lips=0.3, eyes=0.5, cheeks=0.3, age=1)
    head = face(she).put(straight_hair(she.hair, 11.5)).put(fringe(she.hair, 0.5))
    head.clay(Paint("a0605a", gloss=0.3)).strand([(7, 4.6, -1.6), (7, 4.8, -3), (6.4, 4.6, -5.2)], 0.16, 0.08)
    return head


def braids() -> Sculpt:
    she = Features("845638", "2a201e", "4a2c18", "6c3430", 0.05, nose=0.15, nostrils=0.8, lips=1.1, eyes=0.85)
    head = face(she)
    for side in SIDES:
        for n, x in enumerate((5.2, 3.2, 1, -1.4, -4)):
            path = [(x, side * (5.6 + n * 0.4), 4), (x - 0.6, side * (7.8 + n * 0.3), -4)]
            end = (11 - n * 1.2, side * (7.5 + n * 1.9), -19 + n * 1.5)
            head.put(plait(she.hair, [*path, (x + 2, side * (8 + n * 0.9), -10), end], 0.95))
            head.clay(BRASS).ball(end, (0.95, 0.95, 1.2))
    return head


def bob() -> Sculpt:
    she = Features("dcb48c", "1a181e", "38241a", "b05c54", 0, nose=0.1, nostrils=0.3, lips=0.6, eyes=0.3, cheeks=0.8)
    return face(she).put(straight_hair(she.hair, 9.5, tuck=2.2)).put(fringe(she.hair, 0.04))


def ginger() -> Sculpt:
    she = Features("e8bca0", "c0602a", "4c8c5c", "b8605a", 0, nose=0.35, nostrils=0.1, lips=0.6, eyes=0.85)
    head, rng = face(she).put(straight_hair(she.hair, 5)).put(fringe(she.hair, -0.45)), random.Random(1)
    for _ in range(70):
        y = rng.uniform(-5.2, 5.2)
        head.pieces[0].clay.stain((8, y, rng.gauss(-2.4, 0.7)), (3, 0.17, 0.17), "9c5430", 0.6, lone=True)
    return head.put(plait(she.hair, [(-1, 7.5, -2), (2, 9.5, -9), (9.5, 9.5, -15), (13.5, 8, -25)], 2.5))


def curly() -> Sculpt:
    she = Features("c08c62", "4a2c1e", "5c3c1c", "a03c3c", 0.1, nose=0.5, lips=0.85, eyes=0.75, age=0.2)
    head = face(she).put(curls(she.hair, 11))
    head.pieces[0].clay.stain((8.2, 3.2, -4.9), (2, 0.24, 0.24), "301c14", lone=True)
    return head


def goatee() -> Sculpt:
    he = Features("744a32", "1e1a18", "3c2414", "5c342c", 0.95, nose=0.3, nostrils=1.1, lips=1, age=0.3, stubble=0.4)
    return face(he).put(beard(he.hair, 1.6, 0.5)).put(moustache(he.hair, 2.6, 0.42))


def bearded() -> Sculpt:
    he = Features("d8a084", "684024", "54789c", "a05c50", 1.15, 0.7, 0.7, eyes=0.35, cheeks=1, age=0.5, stubble=0.9)
    return face(he).put(beard(he.hair, 6, 1.5)).put(moustache(he.hair, 2, 0.8))


def spectacles() -> Sculpt:
    he = Features("d0a47c", "3c2a1c", "5c4424", "a87060", 0.65, nose=0.85, lips=0.35, eyes=0.7, cheeks=0.1, stubble=0.2)
    head = face(he).put(fringe(he.hair, 0.25))
    frames = head.pair(GUNMETAL.tinted("28241e")).ring((9.5, 3.1, -0.3), 2.15, 0.22, (0.16, np.pi / 2))
    frames.limb((9.9, 0, 0.4), (9.85, 1, 0.1), 0.2).strand([(9.1, 5.3, 0.2), (5, 7.2, 0.6), (-0.6, 7.5, 1)], 0.2)
    return head


def stubbled() -> Sculpt:
    he = Features("b07c54", "26201e", "40301c", "8c5848", 1, nose=0.7, lips=0.3, eyes=0.3, age=0.7, stubble=0.6)
    return face(he).put(moustache(he.hair, 0.4, 0.62))


PEOPLE: dict[str, Callable[[], Sculpt]] = {
    "silver": silver,
    "braids": braids,
    "bob": bob,
    "ginger": ginger,
    "curls": curly,
    "patch": veteran,
    "goatee": goatee,
    "beard": bearded,
    "spectacles": spectacles,
    "stubble": stubbled,
}


def tresses() -> Sculpt:
    look = lank_hair("8c7440", 24, seed=2, locks=44).put(straight_hair("8c7440", 15))
    for side in SIDES:
        look.put(
            plait("a88c50", [(5, side * 6, 1), (8.5, side * 6.6, -8), (12, side * 7, -15), (14, side * 7, -25)], 1.8)
        )
    for bearing in np.linspace(0, 2 * np.pi, 5, endpoint=False):
        petal = (8 - 0.9 * np.cos(bearing), 7.2 + 1.3 * np.cos(bearing), 4.4 + 1.6 * np.sin(bearing))
        look.clay(fabric("e0609c")).ball(petal, 1.15)
    look.clay(BRASS).ball((8.8, 7.7, 4.4), 0.7)
    return look


def whiskers() -> Sculpt:
    look = Sculpt().put(beard("a4a29c", 7, 1.5), (0, 0, -1.2))
    look.clay(BRASS).ring((8.9, 3.2, -0.2), 2.2, 0.3, (0.25, np.pi / 2))
    return look


def bandaged() -> Sculpt:
    look = Sculpt()
    for rise, roll in ((3.9, 0.42), (2.7, 0.5), (1.6, 0.56)):
        look.clay(fabric("d4c8a8", blood=0.3)).ball((0, 0, rise), (10.1, 8, 1.9), (0, 0, roll))
    return look


# These are worn over a reawakened class's own head.
REMAINS: dict[str, Callable[[], Sculpt]] = {"tresses": tresses, "whiskers": whiskers, "bandage": bandaged}
