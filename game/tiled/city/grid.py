"""Cuts the board into blocks with streets, and the blocks into lots with alleys."""

from random import Random

from game.tiled.city.area import ACROSS, BASE, BOARD, EASTWARD, Area

SQUARE = BASE.grown(2)  # the base, its wall and a walk round it, which nothing cuts
LEAST_BLOCK = 7
LEAST_LOT = 6


class Grid:
    def __init__(self, rng: Random) -> None:
        self.streets: list[Area] = []  # the asphalt; a pavement runs along each side
        self.alleys: list[Area] = []
        self.lots: list[Area] = []
        self._rng = rng
        self._most_block = {"ew": rng.randint(19, 29), "ns": rng.randint(21, 29)}
        self._most_lot = rng.randint(13, 16)
        self._stretch = rng.choice((0.5, 0.8, 1.0, 1.4, 3.0))  # above 1, the long streets run north and south
        self._squareness = rng.choice((1, 10, 60))  # the liking for crossroads over staggered junctions
        self._cut_streets(BOARD)

    def _cut_streets(self, block: Area) -> None:
        rng = self._rng
        runs = ("ew", "ns") if block.width * self._stretch * rng.uniform(0.8, 1.25) > block.height else ("ns", "ew")
        for run in runs:
            if len(block.span(run)) <= self._most_block[run]:
                continue
            breadth = rng.choice((5, 5, 4) if len(block.span(ACROSS[run])) > 30 else (5, 5, 4, 3, 3))
            if bands := _bands(block, run, breadth + 2, LEAST_BLOCK):
                band = rng.choices(bands, [self._appeal(band, run) for band in bands])[0]
                self.streets.append(_asphalt(band, run))
                for half in _halves(block, run, band):
                    self._cut_streets(half)
                return
        self._cut_lots(block)

    def _appeal(self, band: Area, run: str) -> int:
        street = _asphalt(band, run)
        if any(street.span(run) == other.span(run) for other in self.streets):
            return self._squareness
        at_an_end = band.x == BOARD.x or band.right == BOARD.right
        leads_in = run == "ns" and at_an_end and band.y <= EASTWARD.deploy.y and band.bottom >= EASTWARD.deploy.bottom
        return 30 if leads_in else 1

    def _cut_lots(self, lot: Area) -> None:
        rng = self._rng
        for run in (lot.run, ACROSS[lot.run]):
            most = SQUARE.length + 2 if lot.meets(SQUARE) else self._most_lot + rng.randint(-1, 2)
            if len(lot.span(run)) <= most:
                continue
            if bands := _bands(lot, run, rng.choice((1, 2, 2, 3)), LEAST_LOT) or _bands(lot, run, 1, LEAST_LOT):
                alley = rng.choice(bands)
                self.alleys.append(alley)
                for half in _halves(lot, run, alley):
                    self._cut_lots(half)
                return
        self.lots.append(lot)


def _bands(area: Area, run: str, breadth: int, least: int) -> list[Area]:
    """Every strip that could cut the area's span in two. It runs by the square, or leaves room for a lot between."""
    span, square = area.span(run), SQUARE.span(run)
    starts = list(range(span.start + least, span.stop - least - breadth + 1))
    if area.meets(SQUARE):
        gaps = [max(square.start - start - breadth, start - square.stop) for start in starts]
        starts = [start for start, gap in zip(starts, gaps, strict=True) if gap in (0, 1) or gap > LEAST_LOT]
    return [area.slice(run, start, start + breadth) for start in starts]


def _halves(area: Area, run: str, band: Area) -> tuple[Area, Area]:
    span, cut = area.span(run), band.span(run)
    return area.slice(run, span.start, cut.start), area.slice(run, cut.stop, span.stop)


def _asphalt(band: Area, run: str) -> Area:
    """It leaves its own pavements, and cuts through those of the streets at its ends."""
    cut = band.span(run)
    return band.grown(1).slice(run, cut.start + 1, cut.stop - 1).overlap(BOARD)
