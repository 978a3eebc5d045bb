"""The steps that bring the JSON of a save or a replay from each earlier format to the next."""

from collections.abc import Callable
from pathlib import PureWindowsPath
from typing import Any


def _drop_the_maps_folder(game: Any) -> Any:
    """Keep only the name of a player's map. Format 1 stored the whole path, which can reveal their user name."""
    skirmish = (game.get("battle") or {}).get("skirmish")
    if skirmish and skirmish.get("map"):
        skirmish["map"] = PureWindowsPath(skirmish["map"]).name  # A Windows path splits at both kinds of slash.
    return game


FORMAT = 2
# Each step is listed under the format that it reads. Renaming a content id needs no step: see game/model/ids.py.
MIGRATIONS: dict[int, Callable[[Any], Any]] = {1: _drop_the_maps_folder}
