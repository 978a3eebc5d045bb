"""A scenario's `set`, which overrides a figure's stats."""

from collections.abc import Mapping

from game.errors import BadInput, unknown


def vetted(overrides: Mapping[str, int | str], limits: Mapping[str, tuple[int, int]]) -> dict[str, int]:
    """Return the overrides if each is within its `limits`, a minimum and a maximum. Otherwise raise BadInput."""
    stats = {}
    for name, value in overrides.items():
        if name not in limits:
            raise BadInput(unknown("stat", name, limits))
        least, most = limits[name]
        if not isinstance(value, int) or not least <= value <= most:
            raise BadInput(f"set.{name} is {value!r}; give a whole number from {least} to {most}")
        stats[name] = value
    return stats
