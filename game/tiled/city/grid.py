"""Cuts the board into blocks with streets, and the blocks into lots with alleys."""

from random import Random

from game.tiled.city.area import ACROSS, BASE, BOARD, EASTWARD, Area

SQUARE = BASE.grown(2)  # the base, its wall and a walk round it
LEAST_BLOCK = 7
LEAST_LOT = 6


class Grid:
    def __init__(self, rng: Random) -> None:
        self.streets: list[Area] = []  # the asphalt; a pavement runs along each side
        self.alleys: list[Area] = []
        self.lots: list[Area] = []
        self.forecourts: list[Area] = []  # the ground of the central square, between any streets that cross it
        self._rng = rng
        self._most_block = {"ew": rng.randint(20, 30), "ns": rng.randint(20, 36)}
        # These are the directions in which a street cuts right across the central square.
        self._through = rng.choice(((), (), (), ("ew",), ("ns",), ("ew", "ns")))
        self._most_lot = rng.randint(13, 16)
        self._stretch = rng.choice((0.5, 0.8, 1.0, 1.4, 2.0, 3.0))  # above 1, the long streets run north and south
        self._squareness = rng.choice((1, 10, 60))  # how strongly crossroads are preferred to staggered junctions
        self._cut_streets(BOARD)

    def _cut_streets(self, block: Area) -> None:
        rng = self._rng
        runs = ("ew", "ns") if block.width * self._stretch * rng.uniform(0.8, 1.25) > block.height else ("ns", "ew")
        for run in runs:
            if len(block.span(run)) <= self._most_block[run]:
                continue
            breadth = rng.choice((5, 5, 4) if len(block.span(ACROSS[run])) > 30 else (5, 5, 4, 3, 3))
            bands = _bands(block, run, breadth + 2, LEAST_BLOCK)
            if block.meets(SQUARE):
                bands = self._by_the_square(bands, run)
            if bands:
                band = rng.choices(bands, [self._appeal(band, run) for band in bands])[0]
                self.streets.append(_asphalt(band, run))
                for half in _halves(block, run, band):
                    self._cut_streets(half)
                return
        if block.meets(SQUARE):
            self._cut_forecourt(block)
        else:
            self._cut_lots(block)

    def _cut_forecourt(self, block: Area) -> None:
        for run in self._rng.sample(tuple(ACROSS), 2):
            start, stop, square = block.span(run).start, block.span(run).stop, SQUARE.span(run)
            # The square's outer row runs on between the lots as an alley.
            if square.start - start >= LEAST_LOT:
                self._cut_lots(block.slice(run, start, square.start))
                start = square.start + 1
            if stop - square.stop >= LEAST_LOT:
                self._cut_lots(block.slice(run, square.stop, stop))
                stop = square.stop - 1
            block = block.slice(run, start, stop)
        self.forecourts.append(block)

    def _by_the_square(self, bands: list[Area], run: str) -> list[Area]:
        """Keep the streets that run through the middle of the square, or beside it, or leave room for a lot between."""
        square = SQUARE.span(run)
        gaps = {band: max(square.start - band.span(run).stop, band.span(run).start - square.stop) for band in bands}
        middle = [band for band in bands if band.span(run)[len(band.span(run)) // 2] == square[len(square) // 2]]
        if run in self._through and middle:
            return middle
        return [band for band, gap in gaps.items() if gap in (0, 1) or gap >= LEAST_LOT]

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
            if len(lot.span(run)) <= self._most_lot + rng.randint(-1, 2):
                continue
            if bands := _bands(lot, run, rng.choice((1, 2, 2, 3)), LEAST_LOT) or _bands(lot, run, 1, LEAST_LOT):
                alley = rng.choice(bands)
                self.alleys.append(alley)
                for half in _halves(lot, run, alley):
                    self._cut_lots(half)
                return
        self.lots.append(lot)


def _bands(area: Area, run: str, breadth: int, least: int) -> list[Area]:
    """Return every strip that could cut the area in two."""
    span = area.span(run)
    return [
        area.slice(run, start, start + breadth) for start in range(span.start + least, span.stop - least - breadth + 1)
    ]


def _halves(area: Area, run: str, band: Area) -> tuple[Area, Area]:
    span, cut = area.span(run), band.span(run)
    return area.slice(run, span.start, cut.start), area.slice(run, cut.stop, span.stop)


def _asphalt(band: Area, run: str) -> Area:
    """Return a street's asphalt. It leaves out the street's own pavements, and crosses those at its ends."""
    cut = band.span(run)
    return band.grown(1).slice(run, cut.start + 1, cut.stop - 1).overlap(BOARD)
