"""A survivor between battles: all that a ruleset needs to put them on the board."""

from msgspec import Struct

from game.model.ids import KindId, StatId, TraitId, WeaponId


class Item(Struct, frozen=True):
    """An item of gear. `id` is its trait. With no uses `left`, it is broken or spent."""

    id: TraitId
    left: int
    full: int


class Recruit(Struct, frozen=True):
    name: str
    kind: KindId | None = None  # the class
    skills: tuple[TraitId, ...] = ()
    set: dict[StatId, int | str] = {}  # overrides the class's profile
    weapon: WeaponId | dict[str, int | float | WeaponId] | None = None  # in place of the class's own
    gear: tuple[Item, ...] = ()
