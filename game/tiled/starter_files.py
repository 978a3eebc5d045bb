"""Writes what a map maker starts from: the starter map, Tiled's project file and the tileset."""

import re
import shutil
from itertools import count
from pathlib import Path

from game.content.mod_folders import own_folder
from game.errors import BadInput
from game.paths import MAPS, user_folder
from game.tiled.city.tileset import SHEET
from game.tiled.city.tmx import write_with_tileset
from game.tiled.tilesets import TSX

STARTER = MAPS / "starter.tmx"
PROJECT = MAPS / "plaguestorm.tiled-project", MAPS / "objecttypes.xml"
MAP_ENDINGS = ".tmx", ".tmj"
_TILES = "../assets/tiles"  # relative to the game's own maps
_TILESET_PATH = re.compile(rb"[./]+assets/tiles/city\.tsx")


def maps_folder() -> Path:
    return user_folder() / "maps"


def own_maps() -> list[Path]:
    found = (path for pattern in ("[!.]*", "[!.]*/[!.]*") for path in maps_folder().glob(pattern))
    return sorted(path for path in found if path.suffix.lower() in MAP_ENDINGS)


def furnish() -> None:
    """Put the tileset where copies of the game's maps look for it, and the project file among the player's maps."""
    _copy_missing(PROJECT, maps_folder())
    _copy_missing((), own_folder())
    _copy_missing((TSX, SHEET), maps_folder() / _TILES)


def write_starter(path: Path | None = None, source: Path = STARTER) -> Path:
    """Write a copy of a starter map. With no path, it takes a free name in the player's folder of maps."""
    if path is None:
        furnish()
        path = next(free for n in count(1) if not (free := maps_folder() / f"my-map-{n}.tmx").exists())
    starter = source.read_bytes()
    write_with_tileset(path, lambda tileset: _TILESET_PATH.sub(tileset.encode(), starter))
    _copy_missing(PROJECT, path.parent)
    return path


def _copy_missing(files: tuple[Path, ...], folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            if not (folder / file.name).exists():
                shutil.copyfile(file, folder / file.name)
    except OSError as error:
        raise BadInput(f"{folder}: cannot write here ({error.strerror})") from None
