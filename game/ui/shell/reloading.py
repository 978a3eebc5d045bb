"""Reads a skirmish's files again for F5, so that an author can try a change at once."""

from game.codex.codex import load_codex
from game.content.content import load_content, require, reread_own_missions
from game.content.mod_folders import mod_sources
from game.content.mods import missions_of
from game.errors import BadInput
from game.language import tr, trn
from game.launch.map_check import MapCheck
from game.launch.skirmish import Skirmish, cached_map
from game.model.round_state import Mod
from game.storage.mods import check_mod
from game.tiled.starter_files import own_maps


def reread(skirmish: Skirmish) -> Skirmish:
    """Return the skirmish with its mods and its map as they now are on disk. Raises BadInput, a line to a mistake."""
    if reread_own_missions():
        load_codex.cache_clear()
    mods = _reread_mods(skirmish)
    before, now = load_content(skirmish.mods, skirmish.rules), load_content(mods, skirmish.rules)
    require("missions.toml", "mission", [skirmish.mission], now.missions)
    for recruit in skirmish.roster:
        traits = {*recruit.skills, *(item.id for item in recruit.gear)} & before.traits.keys()
        require(tr("The squad's {name}", name=recruit.name), "trait", traits, now.traits)
    return _with_map_file(skirmish._replace(mods=mods))


def mods_not_on_disk(skirmish: Skirmish) -> list[str]:
    """Return the mods that the battle has only as its own copy, as a save from another machine does."""
    return [mod.name for mod in skirmish.mods if mod.name not in mod_sources()]


def map_warning(skirmish: Skirmish) -> str:
    """Return the first thing that `check-map` would say of a player's own map, if anything."""
    if not skirmish.map:
        return ""
    city = cached_map(skirmish.map)
    warnings = [*MapCheck(city.board, city.origin).warnings.lines(), *city.warnings]
    if not warnings:
        return ""
    return trn(
        "The map has {n} warning: {first}.",
        "The map has {n} warnings. The first: {first}.",
        len(warnings),
        first=warnings[0],
    )


def is_games_own(skirmish: Skirmish) -> bool:
    """Return whether neither the mission nor its map is a player's work."""
    return skirmish.map is None and not any(skirmish.mission in missions_of(mod) for mod in skirmish.mods)


def _reread_mods(skirmish: Skirmish) -> tuple[Mod, ...]:
    mods: tuple[Mod, ...] = ()
    kept = mods_not_on_disk(skirmish)
    for mod in skirmish.mods:
        if mod.name in kept:
            mods += (mod,)
        elif (checked := check_mod(mod.name, mods)).mod:
            mods += (checked.mod,)
        else:
            raise BadInput("\n".join(checked.mistakes))
    return mods


def _with_map_file(skirmish: Skirmish) -> Skirmish:
    """Switch a loaded battle from the save's copy of its map to the file. A save does not say where that is."""
    if not skirmish.stored_map:
        return skirmish
    if not (wanted := skirmish.map):
        kept = [mod for mod in skirmish.mods if mod.name in mods_not_on_disk(skirmish)]
        has_no_file = any(skirmish.mission in missions_of(mod) for mod in kept)
        return skirmish if has_no_file else skirmish._replace(stored_map=None)
    found = [path for path in own_maps() if path.name == wanted.name]
    if len(found) != 1:
        raise BadInput(tr("A save does not say where its map is. Drop {file} on the window.", file=wanted.name))
    return skirmish._replace(map=found[0], stored_map=None)
