"""A survivor between battles: all that a ruleset needs to put them on the board."""

from msgspec import Struct


class Item(Struct, frozen=True):
    """A piece of gear. `id` is its trait; with nothing `left` it is broken or spent."""

    id: str
    left: int
    full: int


class Recruit(Struct, frozen=True):
    name: str
    kind: str | None = None  # the class
    skills: tuple[str, ...] = ()
    set: dict[str, int | str] = {}  # overrides the class's profile
    weapon: str | dict[str, int | float | str] | None = None  # in place of the class's own
    gear: tuple[Item, ...] = ()
