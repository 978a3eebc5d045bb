"""Which mods the player has switched on, and which of those can be used."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.mod_files import PROFILES
from game.content.mod_folders import EXAMPLES, mod_sources, tidy_unpacked
from game.content.mod_mistakes import ModMistakes
from game.content.mod_reading import read_mod
from game.content.mods import MergedData, missions_of
from game.errors import BadInput
from game.model.round_state import Mod
from game.storage.picture_decoding import without_undecodable_pictures


class ChosenMods(NamedTuple):
    mods: tuple[Mod, ...]
    complaints: dict[str, str]  # For each mod that is on but was left out, this gives a line for each mistake.


class CheckedMod(NamedTuple):
    mod: Mod | None  # This is None if it has a mistake.
    about: dict[str, str]  # This holds as much of its mod.toml as could be read.
    mistakes: list[str]


def switched_on(switches: Mapping[str, bool]) -> dict[str, bool]:
    """Return whether each mod is on. By default the player's own are on, and the examples are off."""
    return {name: switches.get(name, source.parent != EXAMPLES) for name, source in mod_sources().items()}


def chosen_mods(switches: Mapping[str, bool]) -> ChosenMods:
    """Return the mods that are on. A mod with a mistake is left out, and the rest are still used."""
    tidy_unpacked()
    mods: tuple[Mod, ...] = ()
    complaints = {}
    for name in (name for name, is_on in switched_on(switches).items() if is_on):
        checked = check_mod(name, mods)
        if checked.mod:
            mods += (checked.mod,)
        else:
            complaints[name] = "\n".join(checked.mistakes)
    return ChosenMods(mods, complaints)


def check_mod(name: str, others: tuple[Mod, ...] = (), place: str = "") -> CheckedMod:
    """Find every mistake in a mod and its maps. It may build on those of the `others` that merge before it.

    `place` is what the messages call a mod that is not in the mods folder.
    """
    mistakes = ModMistakes(name, place)
    try:
        mod = without_undecodable_pictures(read_mod(name, mistakes), mistakes)
        data = MergedData((*(other for other in others if other.name < name), mod), mistakes)
    except BadInput as error:
        for line in str(error).split("\n"):
            mistakes.add_line(line)
        return CheckedMod(None, {}, mistakes.lines)
    if missions := {key: table for key, table in data["missions.toml"].items() if key in missions_of(mod)}:
        from game.launch.mod_map_check import check_maps  # It is slow to import, and the title screen checks mods.

        check_maps(name, missions, frozenset(data[PROFILES]["classes"]), mistakes)
    return CheckedMod(None if mistakes.lines else mod, data.about.get(name, {}), mistakes.lines)
