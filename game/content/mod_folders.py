"""Finds each mod's folder, and the files in it."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path, PurePath

from game.content.mod_files import ABOUT
from game.content.mod_packs import is_litter, is_pack, unpack
from game.content.pack_cache import cache_folder, tidy, unpacked
from game.errors import BadInput, nearest, unknown
from game.paths import ASSETS, MAPS, user_folder

EXAMPLES = ASSETS / "mods"
MAX_MODS = 16
_MOST_WRAPPERS = 3
_MOST_IN_A_FOLDER = 20_000
_VISIBLE = "[!._]*"  # This skips .git, and the __MACOSX folder in a zip from a Mac.
_TOP_FILES = ABOUT, "missions.toml", "undead.toml"  # No subfolder of a mod holds these.

_visiting: dict[str, Path] = {}  # This holds a mod from outside the mods folder while it is being checked.


def own_folder() -> Path:
    return user_folder() / "mods"


def mod_sources() -> dict[str, Path]:
    """Return each mod's folder or zip by name, in merging order.

    A player's mod replaces an example of the same name, and a folder replaces a zip.
    """
    own = sorted(own_folder().glob(_VISIBLE))
    found = [*filter(Path.is_dir, EXAMPLES.glob(_VISIBLE)), *filter(is_pack, own), *filter(Path.is_dir, own)]
    return dict(sorted(({name_of(path): path for path in found} | _visiting).items()))


def name_of(source: Path) -> str:
    return (source.stem if is_pack(source) else source.name).strip().lower()


def mod_folders() -> dict[str, Path]:
    """Return the folder that holds each mod's files, by name. A mod that cannot be opened is left out."""
    folders = {}
    for name in mod_sources():
        with suppress(BadInput):
            folders[name] = mod_folder(name)
    return folders


def mod_folder(name: str) -> Path:
    """Return the folder that holds a mod's files, which for a zip is an unpacked copy. Raises BadInput."""
    source = mod_sources()[known_names([name])[0]]
    if is_pack(source):
        return _unwrapped(unpacked(source))
    if len(paths := list(islice(contents(source), _MOST_IN_A_FOLDER + 1))) > _MOST_IN_A_FOLDER:
        raise BadInput(f"{source}: a mod's folder holds at most {_MOST_IN_A_FOLDER:,} files and folders; move some out")
    if links := [path for path in paths if path.is_symlink()]:
        raise BadInput(
            "\n".join(f"{link}: a mod cannot hold a link; put the file itself in its place" for link in links)
        )
    return _unwrapped(source)


def contents(folder: Path) -> Iterator[Path]:
    """Yield the files and folders within a folder, except for litter. Links are listed and not followed."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        yield from (Path(parent, name) for name in [*folders, *sorted(files)] if not is_litter(name))


def tidy_unpacked() -> None:
    tidy(filter(is_pack, mod_sources().values()))


@contextmanager
def visiting(source: Path, name: str) -> Iterator[None]:
    """Treat a folder or a zip from anywhere as the mod of this name, until the block ends. Raises BadInput."""
    with tempfile.TemporaryDirectory(prefix="plaguestorm-") as scratch:
        if not source.is_dir():
            try:
                unpack(source, Path(scratch))
            except OSError as error:
                raise BadInput(f"{source}: it cannot be unpacked into {scratch} ({error.strerror})") from None
        _visiting[name] = source.resolve() if source.is_dir() else Path(scratch)
        try:
            yield
        finally:
            del _visiting[name]


def mod_holding(file: Path) -> Path | None:
    """Return the outermost folder of the mod that this file lies in, if it lies in one."""
    folders = Path(os.path.normpath(file.absolute())).parents
    homes = [Path(os.path.normpath(home.absolute())) for home in (own_folder(), cache_folder())]
    return next((folder for folder in folders if folder.parent in homes or folder in _visiting.values()), None)


def _unwrapped(folder: Path) -> Path:
    """Return the folder that really holds the mod, since unzipping often leaves it inside another."""
    for _ in range(_MOST_WRAPPERS):
        if len(inner := mods_inside(folder)) != 1:
            break
        folder = inner[0]
    return folder


def mods_inside(folder: Path) -> list[Path]:
    """Return the subfolders that hold TOML, or none if this folder is itself a mod.

    It is a mod if it holds a TOML file, or a subfolder named like one in `assets/data/`.
    """
    if any(map(is_toml, folder.glob("[!.]*"))):
        return []
    own = [path.name for path in (ASSETS / "data").iterdir() if path.is_dir()]
    inner = [path for path in sorted(folder.glob(_VISIBLE)) if any(map(is_toml, path.rglob("[!.]*")))]
    # A misspelt `storm` counts too, so that the typo is reported and its files are not taken for the whole mod.
    named_alike = (path for path in inner if nearest(path.name, own))
    return inner if all(any((path / file).is_file() for file in _TOP_FILES) for path in named_alike) else []


def is_toml(file: Path) -> bool:
    """Accept a name such as undead.toml.txt or undead.tmol too, so that it gets a message and is not ignored."""
    name = file.name.lower()
    return (name.endswith(".toml.txt") or sorted(PurePath(name).suffix) == sorted(".toml")) and file.is_file()


def known_names(names: Iterable[str]) -> list[str]:
    """Return these mods' names in merging order, or raise BadInput if there is no such mod."""
    typed = {name.strip().lower() for name in ([names] if isinstance(names, str) else names)}
    sources = mod_sources() if typed else {}
    wanted = sorted({name if name in sources else name.removesuffix(".zip") for name in typed})
    for name in wanted:
        if name not in sources:
            raise BadInput(f"{unknown('mod', name, sources)} (a mod is a folder or a zip in {own_folder()})")
    return wanted


def mission_map(name: str) -> Path:
    """Return the path of a mission's map.

    A mod's map is named `mod/path`. If the mod's folder lacks that file, the game's map of that name is used.
    """
    mod, _, inside = name.partition("/")
    if not inside:
        return MAPS / name
    try:
        folder = mod_folder(mod)
    except BadInput:  # A stored game may name a mod that has since gone or been spoilt.
        folder = cache_folder() / "missing"
    path, own = folder / inside, MAPS / inside.lower()
    return own if own.is_file() and not path.is_file() else path
