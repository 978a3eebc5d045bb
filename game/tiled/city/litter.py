"""Scatters stains and litter, which change nothing in play."""

from game.board.board import Cell
from game.tiled.city.area import BOARD, Area
from game.tiled.city.plan import TRIES, CityPlan

STREET = ("asphalt",)
INDOORS = ("boards", "tiles", "flagstones", "plates")
PAVED = ("asphalt", "pavement", "cobbles", "concrete")
# Each entry has a tile's name, its greatest count, and the grounds that it lies on. The largest come first, while there
# is still room.
LITTER = (
    ("skid", 3, STREET),
    ("crater", 6, STREET),
    ("blood_trail", 5, PAVED + INDOORS),
    ("body", 8, PAVED + INDOORS),
    ("manhole", 10, STREET),
    ("puddle", 18, ("asphalt", "cobbles", "dirt")),
    ("blood", 28, PAVED + INDOORS),
    ("oil", 14, ("asphalt", "concrete", "plates")),
    ("drain", 8, ("pavement",)),
    ("glass", 16, ("pavement", "tiles")),
    ("paper", 34, ("pavement", *INDOORS)),
)


def drop_litter(plan: CityPlan) -> None:
    littered: set[Cell] = set()
    for name, most, grounds in LITTER:
        size, left = plan.size(name), plan.rng.randint(most * 2 // 3, most)
        for _ in range(most * TRIES * 2):
            corner = BOARD.spot(plan.rng, size)
            if left and plan.ground[corner] in grounds:
                cells = Area(*corner, *size).cells()
                bare = all(plan.ground[cell] in grounds and plan.is_bare(cell) for cell in cells)
                if bare and littered.isdisjoint(cells) and plan.stain(name, corner):
                    littered.update(cells)
                    left -= 1
