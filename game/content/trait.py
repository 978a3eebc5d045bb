"""The shape of a trait in `assets/data/traits/`."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.schema import ENDLESS, ByD6, DataEntry
from game.model.ids import HookId, MomentId, ValueId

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

    name: str
    text: str
    brief: str = ""  # with one, previews and the log name the trait whenever it bears on something
    icon: str | None = None  # on its button; a condition's is shown over the figure
    quiet: bool = False  # a condition whose gain the log has already told in other words
    plain: bool = False  # goes without saying, so it is not listed

    set: dict[ValueId, float] = {}
    add: dict[ValueId, float] = {}
    times: dict[ValueId, float] = {}
    forbids: tuple[Deed, ...] = ()
    auras: tuple[Aura, ...] = ()
    on: dict[MomentId, HookId] = {}  # a moment, and the hook that answers it
    until: tuple[str, ...] = ()  # the moments that end it

    use: str | None = None  # the ability that it grants
    weapon: str | None = None  # that its ability fires; with no ability, it takes the main weapon's place
    gives: tuple[str, ...] = ()  # the conditions that its ability or hook hands out
    rolls: Annotated[int, Meta(ge=0, le=4)] = 0  # D6 that limit its use, shown as an activation starts

    charges: ByD6 | None = None  # a skill's for each mission, or an item's when new
    wears: Literal["use", "round"] = "use"  # what takes a charge: each use, or each round with any
    item: bool = False  # laid aside when it runs out
    replaces: tuple[str, ...] = ()  # while the item lasts
    gear: bool = False  # the risen keep it

    trees: tuple[str, ...] = ()  # in which it is a skill
    most: Annotated[int, Meta(ge=1, le=10)] = 1  # times that it may be taken
    only: str | None = None  # the class that may take it
