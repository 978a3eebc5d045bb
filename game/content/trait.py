"""The type of a trait in `assets/data/traits/`."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.data_entry import DataEntry
from game.content.schema import ENDLESS, ByD6
from game.model.ids import HookId, MomentId, ValueId
from game.model.mod_limits import Closed, characters, checked_as

Deed = Literal["move", "run", "charge", "fight", "shoot"]


class Aura(DataEntry, frozen=True):
    """A condition that standing allies have for as long as the aura's requirements are met."""

    trait: str
    # The state that the bearer must be in. With "still", the allies must not have moved either.
    when: Literal["standing", "still", "fallen", "dead", "always"] = "standing"
    within: Annotated[float, Meta(ge=0, le=ENDLESS)] = ENDLESS
    own: bool = True  # Whether the bearer has the condition too.
    defending: bool = False  # If set, the aura works only in a mission that asks the squad to hold out.


class Trait(DataEntry, frozen=True):
    """A rule that a figure, mob or weapon carries. Systems ask for values and moments, never for a trait."""

    name: Annotated[str, characters(32)]
    text: Annotated[str, characters(200)]
    brief: Annotated[str, characters(16)] = (
        ""  # If given, previews and the log name the trait whenever it affects something.
    )
    drawback: bool | None = None  # Whether the brief is shown as a drawback. If not given, the numbers decide.
    icon: Closed[str | None] = None  # It is shown on the trait's button or, for a condition, over the figure.
    quiet: Closed[bool] = False  # Gaining this condition is not logged, because another line already says so.
    plain: Closed[bool] = False  # The trait is too obvious to be listed.

    set: Annotated[dict[ValueId, float], checked_as("set")] = {}
    add: Annotated[dict[ValueId, float], checked_as("add")] = {}
    times: Annotated[dict[ValueId, float], checked_as("times")] = {}
    forbids: Closed[tuple[Deed, ...]] = ()
    auras: Closed[tuple[Aura, ...]] = ()
    on: Annotated[dict[MomentId, HookId], checked_as("hooks")] = {}  # The hook that runs at each moment.
    until: Closed[tuple[str, ...]] = ()  # The moments that end the condition.

    use: Closed[str | None] = None  # The ability that the trait grants.
    wait: Closed[int] = 0  # A tool is ready again this many rounds after the round in which it was used.
    # The weapon that its ability fires. With no ability, it replaces the main weapon.
    weapon: Closed[str | None] = None
    gives: Closed[tuple[str, ...]] = ()  # The conditions that its ability or hook gives.
    # How many D6 limit its use. They are shown when an activation starts.
    rolls: Closed[Annotated[int, Meta(ge=0, le=4)]] = 0

    charges: Closed[ByD6 | None] = None  # The uses of a skill in each mission, or of an item when it is new.
    # Whether a charge is spent on each use, or once in each round of use.
    wears: Closed[Literal["use", "round"]] = "use"
    item: Closed[bool] = False  # An item is discarded when its charges run out.
    store: Closed[bool] = False  # Nobody carries it. What a mission gives of it goes to the campaign's stores.
    replaces: Closed[tuple[str, ...]] = ()  # The traits that are set aside while the item lasts.
    gear: bool = False  # A survivor who rises as undead keeps it.

    trees: Closed[tuple[str, ...]] = ()  # The skill trees that offer it.
    most: Closed[Annotated[int, Meta(ge=1, le=10)]] = 1  # How many times it may be taken.
    only: Closed[str | None] = None  # If given, only this class may take it.

    @property
    def is_tool(self) -> bool:
        return bool(self.wait)
