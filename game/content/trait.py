"""The shape of a trait in `assets/data/traits/`."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.schema import ENDLESS, ByD6, DataEntry
from game.model.ids import HookId, MomentId, ValueId
from game.model.mod_limits import Closed, characters, checked_as

Deed = Literal["move", "run", "charge", "fight", "shoot"]


class Aura(DataEntry, frozen=True):
    """A condition that standing allies have for as long as its terms hold."""

    trait: str
    when: Literal["standing", "still", "fallen", "dead", "always"] = "standing"  # "still" is asked of the allies too
    within: Annotated[float, Meta(ge=0, le=ENDLESS)] = ENDLESS
    own: bool = True  # its bearer has it too
    goal: str | None = None  # only in missions with this goal


class Trait(DataEntry, frozen=True):
    """A rule that a figure, mob or weapon carries. Systems ask for values and moments, never for a trait."""

    name: Annotated[str, characters(32)]
    text: Annotated[str, characters(200)]
    brief: Annotated[str, characters(16)] = (
        ""  # with one, previews and the log name the trait whenever it bears on something
    )
    drawback: bool | None = None  # whether the brief is shown as a drawback; if not given, the numbers decide
    icon: Closed[str | None] = None  # on its button; a condition's is shown over the figure
    quiet: Closed[bool] = False  # a condition whose gain the log has already told in other words
    plain: Closed[bool] = False  # goes without saying, so it is not listed

    set: Annotated[dict[ValueId, float], checked_as("set")] = {}
    add: Annotated[dict[ValueId, float], checked_as("add")] = {}
    times: Annotated[dict[ValueId, float], checked_as("times")] = {}
    forbids: Closed[tuple[Deed, ...]] = ()
    auras: Closed[tuple[Aura, ...]] = ()
    on: Annotated[dict[MomentId, HookId], checked_as("hooks")] = {}  # a moment, and the hook that answers it
    until: Closed[tuple[str, ...]] = ()  # the moments that end it

    use: Closed[str | None] = None  # the ability that it grants
    weapon: Closed[str | None] = None  # that its ability fires; with no ability, it takes the main weapon's place
    gives: Closed[tuple[str, ...]] = ()  # the conditions that its ability or hook hands out
    rolls: Closed[Annotated[int, Meta(ge=0, le=4)]] = 0  # D6 that limit its use, shown as an activation starts

    charges: Closed[ByD6 | None] = None  # a skill's for each mission, or an item's when new
    wears: Closed[Literal["use", "round"]] = "use"  # what takes a charge: each use, or each round with any
    item: Closed[bool] = False  # laid aside when it runs out
    replaces: Closed[tuple[str, ...]] = ()  # while the item lasts
    gear: bool = False  # the risen keep it

    trees: Closed[tuple[str, ...]] = ()  # in which it is a skill
    most: Closed[Annotated[int, Meta(ge=1, le=10)]] = 1  # times that it may be taken
    only: Closed[str | None] = None  # the class that may take it
