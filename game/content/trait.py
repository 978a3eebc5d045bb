"""The shape of a trait in `assets/data/traits/`."""

from game.content.schema import Entry


class Trait(Entry, frozen=True):
    """A rule that a figure, mob or weapon carries. Systems ask for values and moments, never for a trait."""

    name: str
    text: str
    set: dict[str, float] = {}
    add: dict[str, float] = {}
    times: dict[str, float] = {}
    on: dict[str, str] = {}  # a moment, and the function in `game.traits` that answers it
    until: tuple[str, ...] = ()  # the moments that end it
    gear: bool = False  # the risen keep it
    icon: str | None = None  # shown over the figure
