"""Installs a mod from a zip, and exports one as a zip."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.content.mod_folders import contents, mod_folder, mod_holding, mod_sources, name_of, own_folder, visiting
from game.content.mod_packs import is_pack, pack_bytes, packed
from game.errors import BadInput
from game.model.round_state import Mod
from game.paths import user_folder
from game.storage.disk import write_whole
from game.storage.mods import CheckedMod, check_mod

_DOWNLOAD_NUMBER = re.compile(r" ?\(\d+\)$")  # A browser saves a second clinic.zip as clinic (1).zip.


class OfferedPack(NamedTuple):
    name: str
    content: bytes
    checked: CheckedMod
    replaces: CheckedMod | None  # This is the installed mod of the same name.


def exports_folder() -> Path:
    return user_folder() / "exports"


def replaced_folder() -> Path:
    return user_folder() / "replaced-mods"


def offered_pack(pack: Path, others: tuple[Mod, ...]) -> OfferedPack:
    """Check a zip without installing it. It may build on the `others`. Raises BadInput if it cannot be opened."""
    name = _DOWNLOAD_NUMBER.sub("", name_of(pack)).lstrip("._ ").strip() or "mod"
    replaces = check_mod(name, others) if name in mod_sources() else None
    with visiting(pack, name):
        return OfferedPack(name, pack_bytes(pack), check_mod(name, others, pack.name), replaces)


def install(pack: OfferedPack) -> None:
    """Put the zip in the mods folder, and move aside what had its name. Raises BadInput, and then changes nothing."""
    olds = (path for path in own_folder().glob("*") if name_of(path) == pack.name and (path.is_dir() or is_pack(path)))
    moved = {}
    try:
        for old in list(olds):
            replaced_folder().mkdir(exist_ok=True)
            moved[old] = old.rename(_free_place(replaced_folder() / old.name))
        write_whole(own_folder() / f"{pack.name}.zip", pack.content)
    except OSError as error:
        for old, kept in moved.items():
            with suppress(OSError):
                kept.rename(old)
        raise BadInput(f"{own_folder()}: the mod cannot be installed here ({error.strerror})") from None


def _free_place(path: Path) -> Path:
    places = (path.with_stem(f"{path.stem} ({n})") if n else path for n in count())
    return next(place for place in places if not (place.exists() or place.is_symlink()))


def export(name: str) -> Path:
    """Write a mod as a zip in the exports folder, in place of any earlier export, and return it. Raises BadInput."""
    inner, pack = mod_folder(name), exports_folder() / f"{name}.zip"
    folder = mod_holding(inner / "mod.toml") or inner  # A map may use files from a folder that wraps the mod.
    try:
        write_whole(pack, packed(folder, [path for path in contents(folder) if path.is_file()]))
    except OSError as error:
        raise BadInput(f"{pack}: it could not be written ({error.strerror})") from None
    return pack
