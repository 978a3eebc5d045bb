"""Merges mods over the game's own data. A mod is a folder of TOML, laid out like `assets/data/`."""

import json
from collections.abc import Iterable, Mapping
from fnmatch import fnmatch
from functools import cache, partial
from pathlib import PurePosixPath
from typing import Any

from game.content.forms import fault, text
from game.content.mod_consistency import TRAITS, Table, faults
from game.content.mod_folders import MAX_KB, MAX_MODS, misnamed, read_mods
from game.content.mod_forms import Ids, forms_of
from game.content.parsing import parse
from game.content.renames import EARLIER_RELEASES, with_current_ids
from game.content.schema import Mission, Numbers, ProfileTables, Undead
from game.content.trait import Trait
from game.errors import BadInput
from game.model.components import Weapon
from game.model.ids import KindId, MissionId, TraitId, WeaponId
from game.model.round_state import Mod
from game.paths import ASSETS

DATA = ASSETS / "data"
ABOUT = "mod.toml"
_PROFILES = "storm/profiles.toml"
# Where each kind of id is given: a file, and the table within it.
_HOMES = (
    (TRAITS, None),
    ("undead.toml", None),
    ("missions.toml", None),
    ("storm/weapons.toml", None),
    (_PROFILES, "classes"),
    (_PROFILES, "undead"),
)
_SHAPES = {
    TRAITS: dict[TraitId, Trait],
    "undead.toml": dict[KindId, Undead],
    "missions.toml": dict[MissionId, Mission],
    "rules.toml": Numbers,
    "storm/weapons.toml": dict[WeaponId, Weapon],
    _PROFILES: ProfileTables,
}


@cache
def _own(pattern: str) -> Table:
    return {key: value for file in sorted(DATA.glob(pattern)) for key, value in parse(file).items()}


class MergedData(dict[str, Table]):
    """What each file holds, with the mods' tables merged over it. All the files of traits are one."""

    def __init__(self, mods: tuple[Mod, ...], strict: bool = False) -> None:
        """With `strict`, each mod must also be consistent with today's data. See `check_mods`."""
        self.figures: dict[str, str] = {}  # what each added kind or class is drawn as
        self.about: dict[str, Table] = {}  # each mod's mod.toml
        self._strict = strict
        if len(mods) > MAX_MODS:
            raise BadInput(f"{len(mods)} mods are on, and the limit is {MAX_MODS}; switch some off")
        self._spawn_table: Table = _own(EARLIER_RELEASES.name)["spawn_table_under_mods"]
        for mod in mods:
            self._take(mod)

    def __missing__(self, file: str) -> Table:
        return _own(file)

    def _take(self, mod: Mod) -> None:
        tables = {file: _with_current_ids(file, raw) for file, raw in _tables(mod).items()}
        before = Ids(*(self[file][part] if part else self[file] for file, part in _HOMES))
        after = Ids(*({*known, *_named(tables, *home)} for known, home in zip(before, _HOMES, strict=True)))
        forms = forms_of(before, after, partial(_map, mod.name))
        for file, raw in tables.items():
            pattern = next((pattern for pattern in forms if fnmatch(file.lower(), pattern)), None)
            try:
                if pattern is None:
                    raise BadInput(misnamed(file, forms, tables))
                table = forms[pattern](raw, "")
                self._lift_figures({"undead.toml": table, _PROFILES: table.get("classes", {})}.get(pattern, {}))
            except BadInput as error:
                raise BadInput(f"mods/{mod.name}/{file}: {error}") from None
            if pattern == ABOUT:
                self.about[mod.name] = table
            else:
                self[pattern] = merged(self[pattern], table)
            if pattern == "rules.toml" and (rows := table.get("master", {}).get("kinds")):
                self._change_spawn_table(rows)
        for pattern, key, complaint in faults(self, _own(TRAITS)) if self._strict else ():
            holders = (file for file in tables if pattern == TRAITS and key.split(".")[0] in _keys(tables[file]))
            raise BadInput(f"mods/{mod.name}/{next(holders, pattern)}: {key}: {complaint}")

    def _change_spawn_table(self, rows: Table) -> None:
        self._spawn_table = with_current_ids(self._spawn_table, dict[KindId, Any]) | rows
        rules = self["rules.toml"]
        self["rules.toml"] = rules | {"master": rules["master"] | {"kinds": self._spawn_table}}

    def _lift_figures(self, entries: Table) -> None:
        for kind, entry in entries.items():
            if "figure" in entry:
                if self._strict and (kind in _own("*/figures.toml") or (ASSETS / "figures" / kind).is_dir()):
                    raise fault(f"{kind}.figure", "this id has a figure already; delete the key, or choose a new id")
                self.figures[kind] = entry.pop("figure")


def load_mods(names: Iterable[str]) -> tuple[Mod, ...]:
    """Read these mods from their folders and check them. Raises BadInput."""
    mods = read_mods(names)
    check_mods(mods)
    return mods


def check_mods(mods: tuple[Mod, ...]) -> None:
    """Raise BadInput for any mistake in mods that have just been read from their folders.

    A stored game's copies are not checked this way, because they were sound when stored and the player cannot fix them.
    """
    MergedData(mods, strict=True)


def _with_current_ids(file: str, raw: Any) -> Any:
    shapes = (shape for pattern, shape in _SHAPES.items() if fnmatch(file.lower(), pattern))
    return with_current_ids(raw, next(shapes, Any))


def merged(under: Any, over: Any) -> Any:
    """Tables merge key by key. Anything else, a list included, is replaced whole."""
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: merged(under.get(key), value) for key, value in over.items()}
    return over


def _tables(mod: Mod) -> Table:
    """A save carries its mods, so their text is trusted no more than the save is."""
    try:
        tables = json.loads(mod.tables) if len(mod.tables) <= MAX_KB * 4000 else None
    except (ValueError, RecursionError):
        tables = None
    if not isinstance(tables, dict):
        raise BadInput(f"mods/{mod.name}: its data is damaged or too large")
    return tables


def _keys(table: Any) -> Table:
    return {key.strip().lower(): value for key, value in table.items()} if isinstance(table, dict) else {}


def _named(tables: Mapping[str, Any], pattern: str, part: str | None) -> list[str]:
    """The ids that a mod gives, read before it is checked, as its files refer to one another."""
    found = (_keys(table) for file, table in tables.items() if fnmatch(file.lower(), pattern))
    return [name for table in found for name in (_keys(table.get(part)) if part else table)]


def _map(mod: str, value: Any, key: str) -> str:
    path = PurePosixPath(text(60)(value, key).replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or ":" in str(path) or not path.name:
        raise fault(key, "give the path of a Tiled map inside the mod's folder")
    return f"{mod}/{path}"
