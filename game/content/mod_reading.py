"""Reads a mod's files. What they say is checked when it is merged."""

import json
from collections.abc import Collection, Iterable, Iterator
from fnmatch import fnmatch
from itertools import permutations
from pathlib import Path, PurePosixPath

from game.content.mod_files import ABOUT
from game.content.mod_folders import is_toml, known_names, mod_folder, mods_inside, own_folder
from game.content.mod_mistakes import ModMistakes
from game.content.mod_packs import is_litter
from game.content.mod_pictures import read_pictures
from game.content.parsing import parse
from game.errors import BadInput, unknown, words_in
from game.model.round_state import Mod
from game.paths import ASSETS

MAX_FILES = 32
MAX_KB = 100


def read_mods(names: Iterable[str]) -> tuple[Mod, ...]:
    """Read these mods without checking what they say. Raises BadInput."""
    mods = []
    for name in known_names(names):
        mods.append(read_mod(name, mistakes := ModMistakes(name)))
        mistakes.raise_any()
    return tuple(mods)


def read_mod(name: str, mistakes: ModMistakes) -> Mod:
    """Read those of a mod's files that can be parsed. Raises BadInput if the mod cannot be opened at all."""
    folder, place = mod_folder(name), mistakes.place
    if len(inner := mods_inside(folder)) > 1:
        names = ", ".join(path.name for path in inner)
        raise BadInput(f"{place}: this holds several mods ({names}); move each one's folder into {own_folder()}")
    files = list(_files(folder))
    if not files:
        raise BadInput(f"{place}: there is no .toml file here, such as undead.toml")
    if len(files) > MAX_FILES or sum(file.stat().st_size for file in files) > MAX_KB * 1000:
        raise BadInput(f"{place}: a mod is at most {MAX_FILES} .toml files and {MAX_KB} KB of them; split it")
    tables = {}
    for file in files:
        inside = file.relative_to(folder).as_posix()
        try:
            tables[inside] = json.loads(json.dumps(_parse(file), default=str))
        except (BadInput, RecursionError) as error:
            complaint = str(error) if isinstance(error, BadInput) else "the tables are nested too deeply"
            mistakes.add(inside, complaint.removeprefix(f"{file}: "))
            mistakes.unread.add(inside)
    for copy, original in _copies(tables):
        mistakes.add(copy, _copy_of(original))
    pictures, mistakes.unread_pictures = read_pictures(folder, tables)
    return Mod(name, json.dumps(tables), tuple(pictures.items()))


def _parse(file: Path) -> dict[str, object]:
    table: dict[str, object] = parse(file)
    for key, value in table.items() if file.name.lower() == ABOUT else ():
        # A version is text even with no quotes, and 1.10 must not become 1.1.
        if key.strip().lower() == "version" and type(value) in (int, float):
            table[key] = str(parse(file, decimals_as_text=True)[key])
    return table


def _copies(tables: dict[str, dict[str, object]]) -> Iterator[tuple[str, str]]:
    """Yield each stray copy of a file of traits, with its original. It would bring back what was since deleted."""
    for file, original in permutations([file for file in tables if fnmatch(file.lower(), "traits/*")], 2):
        if _is_copy(PurePosixPath(file).stem, PurePosixPath(original).stem) and tables[file].keys() & tables[original]:
            yield file, original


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
        found = (
            path for path in sorted(folder.glob(pattern)) if not any(map(is_litter, path.relative_to(folder).parts))
        )
        yield from filter(is_toml, found)
