"""Finds mods and reads their folders. What they say is checked when it is merged."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.content.reading import parse
from game.errors import BadInput, unknown
from game.model.flow import Mod
from game.paths import ASSETS, MAPS, user_folder

EXAMPLES = ASSETS / "mods"
MAX_MODS = 16
MAX_FILES = 32
MAX_KB = 100


def own_folder() -> Path:
    return user_folder() / "mods"


def mod_folders() -> dict[str, Path]:
    """By name, in the order of merging. The player's own takes the place of an example with the same name."""
    found = (folder for root in (EXAMPLES, own_folder()) for folder in sorted(root.glob("[!._]*")))
    return dict(sorted({folder.name.strip().lower(): folder for folder in found if folder.is_dir()}.items()))


def read_mods(names: Iterable[str]) -> tuple[Mod, ...]:
    wanted = sorted({name.strip().lower() for name in ([names] if isinstance(names, str) else names)})
    folders = mod_folders() if wanted else {}
    for name in wanted:
        if name not in folders:
            raise BadInput(f"{unknown('mod', name, folders)} (a mod is a folder in {own_folder()})")
    return tuple(_read(name, folders[name]) for name in wanted)


def _read(name: str, folder: Path) -> Mod:
    files = list(_files(folder))
    if not files:
        raise BadInput(f"{folder}: there is no .toml file here, such as undead.toml")
    if len(files) > MAX_FILES or sum(file.stat().st_size for file in files) > MAX_KB * 1000:
        raise BadInput(f"{folder}: a mod is at most {MAX_FILES} .toml files and {MAX_KB} KB of them; split it")
    tables = {}
    for file in files:
        try:
            tables[file.relative_to(folder).as_posix()] = json.loads(json.dumps(parse(file), default=str))
        except RecursionError:
            raise BadInput(f"{file}: the tables are nested too deeply") from None
    return Mod(name, json.dumps(tables))


def _files(folder: Path) -> Iterator[Path]:
    """A name such as undead.toml.txt is taken too, so that it is refused and not passed over."""
    for pattern in ("[!.]*", "[!.]*/[!.]*"):
        for file in sorted(folder.glob(pattern)):
            if file.name.lower().endswith((".toml", ".toml.txt")) and file.is_file():
                yield file


def mission_map(name: str) -> Path:
    """Merging puts a mod's name before its mission's `map`. A map that is not in its folder is one of the game's."""
    mod, _, inside = name.partition("/")
    if not inside:
        return MAPS / name
    path, own = mod_folders().get(mod, own_folder() / mod) / inside, MAPS / inside.lower()
    return own if own.is_file() and not path.is_file() else path
