"""Which mods the player has switched on, and which of those can be used."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.content import load_content
from game.content.mod_folders import EXAMPLES, mission_map, mod_folders, read_mods
from game.content.mods import check_mods
from game.errors import BadInput, unknown
from game.model.round_state import Mod
from game.paths import MAPS


class ChosenMods(NamedTuple):
    mods: tuple[Mod, ...]
    complaints: dict[str, str]  # For each mod that is on but was left out, this says why.


def switched_on(switches: Mapping[str, bool]) -> dict[str, bool]:
    """Return whether each mod is on. By default the player's own are on, and the examples are off."""
    return {name: switches.get(name, folder.parent != EXAMPLES) for name, folder in mod_folders().items()}


def chosen_mods(switches: Mapping[str, bool]) -> ChosenMods:
    """Return the mods that are on. A mod with a mistake is left out, and the rest are still used."""
    mods: tuple[Mod, ...] = ()
    complaints = {}
    for name in (name for name, is_on in switched_on(switches).items() if is_on):
        try:
            more = mods + read_mods([name])
            check_mods(more)
            _check_maps(more)
            mods = more
        except BadInput as error:
            complaints[name] = str(error)
    return ChosenMods(mods, complaints)


def _check_maps(mods: tuple[Mod, ...]) -> None:
    for key, mission in load_content(mods).missions.items():
        if not (path := mission_map(mission.map)).is_file():
            near = [file.name for folder in (path.parent, MAPS) for file in folder.glob("*.tm[xj]")]
            raise BadInput(f"mods/{mods[-1].name}/missions.toml: {key}.map: {unknown('map', path.name, near)}")
