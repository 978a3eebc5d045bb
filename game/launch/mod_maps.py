"""Copies into a campaign the maps that its mods bring, and gives them back when a mission starts."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.board.board import Board
from game.campaign.config import config_of, content_of
from game.campaign.state import Campaign, ModMaps
from game.content.mod_folders import mission_map, mod_folders
from game.content.mod_reading import read_mods
from game.errors import BadInput
from game.launch.skirmish import BoardWithScenery
from game.model.round_state import Mod
from game.paths import MAPS
from game.tiled.load import load_map
from game.tiled.packed_scenery import pack_scenery, unpack_scenery
from game.tiled.scenery import Scenery


def stored_map(campaign: Campaign, mission: str) -> BoardWithScenery | None:
    maps = campaign.mod_maps
    if mission not in maps.missions:
        return None
    index = maps.missions.index(mission)
    return BoardWithScenery(maps.boards[index], partial(unpack_scenery, maps.scenery, index + 1))


def lacks_map(campaign: Campaign, mission: str) -> bool:
    """Return whether the mission is played on a mod's map of which the campaign has no copy."""
    path = mission_map(content_of(campaign).missions[mission].map)
    return path.parent != MAPS and mission not in campaign.mod_maps.missions


def with_mod_maps(campaign: Campaign) -> Campaign:
    """Return the campaign with a copy of every mod's map that it lacks and that can still be read."""
    for mission in dict.fromkeys(site.mission for site in config_of(campaign).sites.values()):
        if lacks_map(campaign, mission):
            try:
                city = load_map(_find_map(campaign, mission))
                campaign = replace(campaign, mod_maps=_added(campaign, mission, city.board, city.scenery))
            except BadInput:
                continue  # `skirmish_for` falls back on a generated city.
    return campaign


def _added(campaign: Campaign, mission: str, board: Board, scenery: Scenery) -> ModMaps:
    maps = campaign.mod_maps
    earlier = [unpack_scenery(maps.scenery, number) for number, _ in enumerate(maps.missions, 1)]
    return ModMaps((*maps.missions, mission), (*maps.boards, board), pack_scenery([*earlier, scenery]))


def _find_map(campaign: Campaign, mission: str) -> Path:
    """Return the path of a mod's map.

    The mod's folder may have been renamed since the campaign began, so also look in any mod with the same missions.
    """
    name = content_of(campaign).missions[mission].map
    if mission_map(name).is_file():
        return mission_map(name)
    mod_name, _, inside = name.partition("/")
    wanted = _missions_of(next(mod for mod in campaign.mods if mod.name == mod_name))
    for other in mod_folders():
        path = mission_map(f"{other}/{inside}")
        with suppress(BadInput):
            if path.is_file() and _missions_of(read_mods([other])[0]) == wanted:
                return path
    return mission_map(name)


def _missions_of(mod: Mod) -> list[object]:
    return [table for file, table in json.loads(mod.tables).items() if file.lower() == "missions.toml"]
