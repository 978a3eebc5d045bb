"""How a class, a kind of undead or a civilian is drawn, and the keys with which a mod says so."""

from typing import Annotated

from game.content.data_entry import DataEntry
from game.model.ids import KindId
from game.model.mod_limits import between, checked_as

# A folder of `assets/figures/`, or a picture. Once checked, a picture is named `mod/path`.
FigureName = Annotated[str, checked_as("figure")]
PictureName = Annotated[str, checked_as("picture")]
Tint = Annotated[str, checked_as("colour")]
Scale = Annotated[float, between(0.5, 2)]


class FigureLook(DataEntry, frozen=True):
    """Merging moves these keys out of a kind's or a class's entry, and into `MergedData.looks`."""

    figure: FigureName = ""
    portrait: PictureName = ""
    tint: Tint = ""
    scale: Scale = 1.0
    like: KindId = ""  # A kind of undead has this kind's profile under a ruleset that gives it none.
