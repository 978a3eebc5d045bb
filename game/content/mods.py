"""Mods: folders of TOML, laid out like `assets/data/` and merged over it."""

import json
from collections.abc import Iterator
from typing import Any

from game.model.flow import Mod

Table = dict[str, Any]


def tables_of(mods: tuple[Mod, ...]) -> Iterator[tuple[str, str, Table]]:
    """Each file of each mod, in the order of merging: the mod's name, the file's name and what it holds."""
    for mod in mods:
        for file, table in json.loads(mod.tables).items():
            yield mod.name, file, table


def merged(under: Any, over: Any) -> Any:
    """Tables merge key by key. Anything else, a list included, is replaced whole."""
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: merged(under.get(key), value) for key, value in over.items()}
    return over
