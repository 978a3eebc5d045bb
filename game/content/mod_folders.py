"""Finds mods and reads their folders. What they say is checked when it is merged."""

import json
from collections.abc import Collection, Iterable, Iterator
from fnmatch import fnmatch
from itertools import permutations
from pathlib import Path, PurePosixPath

from game.content.mod_files import ABOUT
from game.content.parsing import parse
from game.errors import BadInput, nearest, unknown, words_in
from game.model.round_state import Mod
from game.paths import ASSETS, MAPS, user_folder

EXAMPLES = ASSETS / "mods"
MAX_MODS = 16
MAX_FILES = 32
MAX_KB = 100
_MOST_WRAPPERS = 3
_VISIBLE = "[!._]*"  # This skips .git, and the __MACOSX folder in a zip from a Mac.


def own_folder() -> Path:
    return user_folder() / "mods"


def mod_folders() -> dict[str, Path]:
    """Return each mod's folder by name, in merging order. A player's mod replaces an example of the same name."""
    found = (folder for root in (EXAMPLES, own_folder()) for folder in sorted(root.glob(_VISIBLE)))
    return dict(sorted({path.name.strip().lower(): _unwrapped(path) for path in found if path.is_dir()}.items()))


def _unwrapped(folder: Path) -> Path:
    """Return the folder that really holds the mod, since unzipping often leaves it inside another."""
    for _ in range(_MOST_WRAPPERS):
        if len(inner := _mods_inside(folder)) != 1:
            break
        folder = inner[0]
    return folder


def _mods_inside(folder: Path) -> list[Path]:
    """Return the subfolders that hold TOML, or none if this folder is itself a mod.

    It is a mod if it holds a TOML file, or a subfolder named like one in `assets/data/`.
    """
    if any(map(_is_toml, folder.glob("[!.]*"))):
        return []
    own = [path.name for path in (ASSETS / "data").iterdir() if path.is_dir()]
    inner = [path for path in sorted(folder.glob(_VISIBLE)) if any(map(_is_toml, path.rglob("[!.]*")))]
    # A misspelt `storm` counts too, so that the typo is reported and its files are not taken for the whole mod.
    return [] if any(nearest(path.name, own) for path in inner) else inner


def _is_toml(file: Path) -> bool:
    """Accept a name such as undead.toml.txt too, so that it gets an error message and is not ignored."""
    return file.name.lower().endswith((".toml", ".toml.txt")) and file.is_file()


def read_mods(names: Iterable[str]) -> tuple[Mod, ...]:
    wanted = sorted({name.strip().lower() for name in ([names] if isinstance(names, str) else names)})
    folders = mod_folders() if wanted else {}
    for name in wanted:
        if name not in folders:
            raise BadInput(f"{unknown('mod', name, folders)} (a mod is a folder in {own_folder()})")
    return tuple(_read(name, folders[name]) for name in wanted)


def _read(name: str, folder: Path) -> Mod:
    if len(inner := _mods_inside(folder)) > 1:
        names = ", ".join(path.name for path in inner)
        raise BadInput(f"{folder}: this holds several mods ({names}); move each one's folder into {own_folder()}")
    files = list(_files(folder))
    if not files:
        raise BadInput(f"{folder}: there is no .toml file here, such as undead.toml")
    if len(files) > MAX_FILES or sum(file.stat().st_size for file in files) > MAX_KB * 1000:
        raise BadInput(f"{folder}: a mod is at most {MAX_FILES} .toml files and {MAX_KB} KB of them; split it")
    tables = {}
    for file in files:
        try:
            tables[file.relative_to(folder).as_posix()] = json.loads(json.dumps(_parse(file), default=str))
        except RecursionError:
            raise BadInput(f"{file}: the tables are nested too deeply") from None
    _refuse_copies(name, tables)
    return Mod(name, json.dumps(tables))


def _parse(file: Path) -> dict[str, object]:
    table: dict[str, object] = parse(file)
    for key, value in table.items() if file.name.lower() == ABOUT else ():
        # A version is text even with no quotes, and 1.10 must not become 1.1.
        if key.strip().lower() == "version" and type(value) in (int, float):
            table[key] = str(parse(file, decimals_as_text=True)[key])
    return table


def _refuse_copies(mod: str, tables: dict[str, dict[str, object]]) -> None:
    """Refuse a stray copy of a file of traits, which would be merged and bring back what was since deleted."""
    for file, original in permutations([file for file in tables if fnmatch(file.lower(), "traits/*")], 2):
        if _is_copy(PurePosixPath(file).stem, PurePosixPath(original).stem) and tables[file].keys() & tables[original]:
            raise BadInput(f"mods/{mod}/{file}: {_copy_of(original)}")


def _is_copy(name: str, original: str) -> bool:
    """Recognise the names that file managers give to copies: `gear - Copy`, `gear (2)`, `gear 2` or `Copy of gear`."""
    return name.startswith((f"{original} ", f"{original}(")) or name.endswith(f" {original}")


def _copy_of(original: str) -> str:
    return f"this looks like a copy of {original}; keep what you need in that file, and move this one out of the mod"


def misnamed(file: str, known: Collection[str], present: Collection[str]) -> str:
    """Return what is wrong with a mod's file whose path matches none of the `known` patterns."""
    if file.lower() in (own.relative_to(ASSETS / "data").as_posix() for own in (ASSETS / "data").rglob("*.toml")):
        return f"a mod cannot change this file of the game's; it may hold {', '.join(sorted(known))}"
    meant = max((name for name in known if words_in(name) <= words_in(file)), key=len, default=None)
    if meant is None:
        return unknown("file", file, known)
    if meant in map(str.lower, present):
        return _copy_of(meant)
    return f"unknown file {file!r}; did you mean {meant!r}? Rename or move it, so that this is its path in the mod"


def _files(folder: Path) -> Iterator[Path]:
    for pattern in ("[!.]*", "[!.]*/[!.]*"):
        yield from filter(_is_toml, sorted(folder.glob(pattern)))


def mission_map(name: str) -> Path:
    """Return the path of a mission's map.

    A mod's map is named `mod/path`. If the mod's folder lacks that file, the game's map of that name is used.
    """
    mod, _, inside = name.partition("/")
    if not inside:
        return MAPS / name
    path, own = mod_folders().get(mod, own_folder() / mod) / inside, MAPS / inside.lower()
    return own if own.is_file() and not path.is_file() else path
