"""The limits on how much a map may hold. Each is checked before the thing that it counts is decoded."""

from game.board.board import MAX_SIDE
from game.tiled.locations import MapLocation

MAX_FILE_MB = 16
MAX_OBJECTS = 20_000
MAX_LAYERS = 2_000
MAX_PARTS = 250_000  # elements of XML, or objects and lists of JSON, in one file; and points of shapes in one map
MAX_MARKED = 16 * MAX_SIDE**2  # cells covered by areas, counted once for each area
MAX_GROUP_DEPTH = 32
MAX_MEGAPIXELS = 64
# A compressed layer costs a few hundred bytes, so the size of the file does not bound the work.
MAX_FULL_LAYERS = 64
MAX_DRAWN = 6 * MAX_SIDE**2  # tiles drawn; any more are hidden, but still count for play


class Allowance:
    """A limit on a total that is counted across all the files of one map."""

    def __init__(self, most: int, complaint: str) -> None:
        self._left = most
        self._complaint = complaint

    def spend(self, amount: int, place: MapLocation) -> None:
        self._left -= amount
        if self._left < 0:
            raise place.error(self._complaint)


def object_allowance() -> Allowance:
    return Allowance(
        MAX_OBJECTS, f"the map has more than {MAX_OBJECTS:,} objects; delete some, or paint them on a tile layer"
    )


def part_allowance() -> Allowance:
    return Allowance(
        MAX_PARTS,
        f"it holds more than {MAX_PARTS:,} objects, points, properties and the like; "
        f"delete some (the limit on objects is {MAX_OBJECTS:,})",
    )


def layer_allowance() -> Allowance:
    return Allowance(MAX_LAYERS, f"the map has more than {MAX_LAYERS:,} layers and groups; merge or delete some")


def area_allowance() -> Allowance:
    return Allowance(MAX_MARKED, f"the map's areas cover more than {MAX_MARKED:,} cells in all; shrink or delete some")


def pixel_allowance() -> Allowance:
    return Allowance(
        MAX_MEGAPIXELS * 2**20,
        f"the map's images come to more than {MAX_MEGAPIXELS} megapixels; use smaller ones, or remove a tileset",
    )


def cell_allowance() -> Allowance:
    return Allowance(
        MAX_FULL_LAYERS * MAX_SIDE**2,
        f"the tile layers hold more cells than {MAX_FULL_LAYERS} layers of {MAX_SIDE} by {MAX_SIDE}; "
        "merge some with Layer > Merge Layer Down",
    )


def check_size(width: int, height: int, place: MapLocation, fix: str) -> None:
    if max(width, height) > MAX_SIDE:
        raise place.error(f"the map is {width} by {height} cells, and the limit is {MAX_SIDE} a side; {fix}")
