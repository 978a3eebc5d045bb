"""The names of the values and moments that traits may use, as `assets/data/vocabulary.toml` declares them."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Literal

from game.content.data_entry import DataEntry
from game.content.field_checks import WrongValue, check_number
from game.content.parsing import parse, shape
from game.content.trait import Trait
from game.errors import unknown
from game.paths import ASSETS

Operation = Literal["set", "add", "times"]
OPERATIONS: tuple[Operation, ...] = "set", "add", "times"  # They are applied in this order.
Range = tuple[int | float, int | float]

_FILE = ASSETS / "data" / "vocabulary.toml"


class DeclaredValue(DataEntry, frozen=True):
    means: str
    set: Range | None = None
    add: Range | None = None
    times: Range | None = None
    mods: tuple[Operation, ...] = ()
    mods_set: Range | None = None
    higher_is_worse: bool = False
    stat: bool = False


class DeclaredMoment(DataEntry, frozen=True):
    means: str
    mod_hooks: tuple[str, ...] = ()
    never_triggered: bool = False


class SkillTables(DataEntry, frozen=True):
    file: str
    tables: tuple[str, ...]
    add: Range


class Vocabulary(DataEntry, frozen=True):
    skills: dict[str, SkillTables]
    values: dict[str, DeclaredValue]
    moments: dict[str, DeclaredMoment]

    def mod_ranges(self, how: Operation) -> dict[str, Range]:
        """Return the values that a mod may change in this way, each with its range."""
        return {
            name: (how == "set" and value.mods_set) or getattr(value, how)
            for name, value in self.values.items()
            if how in value.mods
        }

    def mod_hooks(self) -> dict[str, tuple[str, ...]]:
        """Return the hooks that a mod may use, by moment."""
        return {name: moment.mod_hooks for name, moment in self.moments.items() if moment.mod_hooks}

    def stat_ranges(self) -> dict[str, Range]:
        return {name: value.set for name, value in self.values.items() if value.stat and value.set}


@cache
def vocabulary() -> Vocabulary:
    return shape(parse(_FILE), Vocabulary, _FILE.name)


def is_whole(how: str, limits: Range) -> bool:
    """Return whether this range allows only whole numbers. A multiplier or a share of XP may be a fraction."""
    return how != "times" and all(isinstance(end, int) for end in limits)


def check_trait(trait: Trait, key: str, values: Mapping[str, DeclaredValue]) -> None:
    """Raise BadInput if the trait names an undeclared value or moment, or gives a number that is out of range."""
    for how, name, amount in _changes(trait):
        if name not in values:
            raise WrongValue(f"{key}.{how}", unknown("value", name, values))
        if (limits := getattr(values[name], how)) is None:
            ways = " or ".join(f"`{way}`" for way in OPERATIONS if getattr(values[name], way))
            raise WrongValue(f"{key}.{how}", f"{name!r} is changed only with {ways}")
        least, most = limits
        typed = int(amount) if amount.is_integer() else amount
        check_number(typed, f"{key}.{how}.{name}", least, most, is_whole(how, limits))
    moments = vocabulary().moments
    for part, names in ("on", trait.on), ("until", trait.until):
        for name in names:
            if name not in moments:
                raise WrongValue(f"{key}.{part}", unknown("moment", name, moments))


def is_drawback(trait: Trait) -> bool:
    """Return the trait's `drawback` key or, without one, whether it makes something worse and nothing better."""
    if trait.drawback is not None:
        return trait.drawback
    gains = [_gain(*change) for change in _changes(trait)]
    return any(gain < 0 for gain in gains) and not any(gain > 0 for gain in gains)


def only_hinders(trait: Trait, values: Collection[str]) -> bool:
    """Return whether every change that the trait makes to these values is for the worse."""
    return all(_gain(how, name, amount) < 0 for how, name, amount in _changes(trait) if name in values)


def _changes(trait: Trait) -> Iterator[tuple[Operation, str, float]]:
    return ((how, name, amount) for how in OPERATIONS for name, amount in getattr(trait, how).items())


def _gain(how: Operation, name: str, amount: float) -> float:
    """Return a number that is positive if the change helps the trait's bearer, and negative if it harms them."""
    value = vocabulary().values.get(name)
    if how != "set":
        rise = amount if how == "add" else amount - 1
    elif value and value.set == (0, 1):
        rise = 1 if amount else -1
    else:
        return 0  # Whether a fixed number helps depends on the number that it replaces.
    return -rise if value and value.higher_is_worse else rise
