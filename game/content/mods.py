"""Merges mods over the game's own data. A mod is a folder of TOML, laid out like `assets/data/`."""

import json
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatch
from functools import cache, reduce
from typing import Any

from game.content.field_checks import WrongValue
from game.content.figure_look import FigureLook
from game.content.figure_look_checks import ModPictures, stock_figures
from game.content.mod_checker import ModChecker
from game.content.mod_consistency import Table, faults, gift_ids
from game.content.mod_files import ABOUT, CAMPAIGNS, MOD_FILES, PROFILES, TRAITS
from game.content.mod_folders import MAX_MODS, known_names
from game.content.mod_mistakes import ModMistakes
from game.content.mod_pictures import pictures_of
from game.content.mod_reading import MAX_KB, misnamed, read_mod
from game.content.parsing import parse
from game.content.renames import EARLIER_RELEASES, with_current_ids
from game.errors import BadInput
from game.model.ids import KindId
from game.model.round_state import Mod
from game.paths import ASSETS

DATA = ASSETS / "data"
# The file that defines each sort of id that a mod may refer to.
_ID_FILES = {"trait": TRAITS, "kind": "undead.toml", "mission": "missions.toml", "weapon": "storm/weapons.toml"}
# The game's own operations and campaigns have files of their own, which count as part of these.
_FURTHER_FILES = {"missions.toml": ["operations/*.toml"], CAMPAIGNS: ["campaigns/*.toml"]}
_CIVILIAN_FIGURES = "civilian", "doctor", "mechanic"  # No class or kind has these ids, so a mod may use them.


def read_built_in(pattern: str) -> Table:
    files = [file for each in (pattern, *_FURTHER_FILES.get(pattern, ())) for file in sorted(DATA.glob(each))]
    tables: Table = reduce(merged, map(parse, files), {})
    return tables


_built_in = cache(read_built_in)


class MergedData(dict[str, Table]):
    """Holds each file's tables with the mods merged over them. All the files of traits count as one file."""

    def __init__(self, mods: tuple[Mod, ...], mistakes: ModMistakes | None = None) -> None:
        """Merge the mods, or raise BadInput.

        With `mistakes`, the last mod is being checked. It must also be consistent with today's data, and whatever is
        wrong with it is added there and not raised.
        """
        self.looks: dict[str, Table] = {}  # This holds the keys of a `FigureLook` for each kind or class that has any.
        self.about: dict[str, Table] = {}  # This holds each mod's mod.toml.
        if len(mods) > MAX_MODS:
            raise BadInput(f"{len(mods)} mods are on, and the limit is {MAX_MODS}; switch some off")
        self.pictures = pictures_of(mods)
        self._spawn_table: Table = _built_in(EARLIER_RELEASES.name)["spawn_table_under_mods"]
        for mod in mods:
            if mistakes and mod is mods[-1]:
                self._merge(mod, mistakes, strict=True)
            else:
                self._merge(mod, found := ModMistakes(mod.name), strict=False)
                found.raise_any()

    def __missing__(self, file: str) -> Table:
        return _built_in(file)

    def _merge(self, mod: Mod, mistakes: ModMistakes, strict: bool) -> None:
        tables = {file: _with_current_ids(file, raw) for file, raw in _tables(mod).items()}
        ids = {sort: {*self[file], *_ids_given(tables, file)} for sort, file in _ID_FILES.items()}
        ids |= gift_ids(self[TRAITS])
        unread = set(map(_pattern_of, mistakes.unread))
        pictures = ModPictures(mod.name, dict(mod.pictures), mistakes.unread_pictures)
        checker = ModChecker(mod.name, ids, [sort for sort, file in _ID_FILES.items() if file in unread], pictures)
        for file, raw in tables.items():
            if (pattern := _pattern_of(file)) is None:
                mistakes.add(file, misnamed(file, MOD_FILES, tables))
                continue
            if pattern == "missions.toml":
                self._give_way_to(_keys(raw))
            table, wrong_values = checker.check_file(raw, MOD_FILES[pattern], self[pattern])
            drawn = {"undead.toml": table, PROFILES: table.get("classes", {})}.get(pattern, {})
            for wrong in [*wrong_values, *(_figures_taken(drawn, pattern) if strict else ())]:
                mistakes.add_wrong_value(file, wrong)
            self._take_looks(drawn)
            if pattern == ABOUT:
                self.about[mod.name] = table
            else:
                self[pattern] = merged(self[pattern], table)
            if pattern == "rules.toml" and (rows := table.get("master", {}).get("kinds")):
                self._change_spawn_table(rows)
        for pattern, key, complaint in faults(self, _built_in(TRAITS), _built_in(CAMPAIGNS)) if strict else ():
            # A kind and its profile are in two files, and cannot be compared if one is unread.
            if pattern == "missions.toml" or not unread & {"undead.toml", PROFILES}:
                holders = (file for file in tables if pattern == TRAITS and key.split(".")[0] in _keys(tables[file]))
                mistakes.add_unless_explained(next(holders, pattern), key, complaint)

    def _give_way_to(self, missions: Table) -> None:
        """Drop each operation whose id a mod uses for a whole mission with a `goal`, which is not a change to it."""
        whole = {key for key, table in missions.items() if _keys(table).keys() >= {"goal", "name", "map"}}
        own = _built_in("missions.toml")
        replaced = {key for key in whole if "objectives" in own.get(key, ()) and self["missions.toml"][key] is own[key]}
        self["missions.toml"] = {key: table for key, table in self["missions.toml"].items() if key not in replaced}

    def _take_looks(self, entries: Table) -> None:
        for kind, entry in entries.items():
            if look := {key: entry.pop(key) for key in FigureLook.__struct_fields__ if key in entry}:
                self.looks[kind] = self.looks.get(kind, {}) | look

    def _change_spawn_table(self, rows: Table) -> None:
        self._spawn_table = with_current_ids(self._spawn_table, dict[KindId, Any]) | rows
        rules = self["rules.toml"]
        self["rules.toml"] = rules | {"master": rules["master"] | {"kinds": self._spawn_table}}


def _figures_taken(entries: Table, file: str) -> Iterator[WrongValue]:
    """Refuse a new entry that would change the look of something else, such as the sentry."""
    own = _built_in(file).get("classes", _built_in(file))
    for kind, entry in entries.items():
        if "figure" in entry and _has_figure(kind) and kind not in (*own, *_CIVILIAN_FIGURES):
            yield WrongValue(f"{kind}.figure", "the game uses this id for another figure; choose a new id", {})


def _has_figure(kind: str) -> bool:
    return kind in _built_in("*/figures.toml") or kind in stock_figures()


def load_mods(names: Iterable[str]) -> tuple[Mod, ...]:
    """Read these mods from their folders and check them. Raises BadInput with every mistake of the first faulty one.

    A stored game's copies are not checked this way, because they were sound when stored and the player cannot fix them.
    """
    mods: tuple[Mod, ...] = ()
    for name in known_names(names):
        mistakes = ModMistakes(name)
        mods += (read_mod(name, mistakes),)
        MergedData(mods, mistakes)
        mistakes.raise_any()
    return mods


def missions_of(mod: Mod) -> list[str]:
    """Return the ids of the missions that a mod adds or changes."""
    return _ids_given({file: _with_current_ids(file, raw) for file, raw in _tables(mod).items()}, "missions.toml")


def _pattern_of(file: str) -> str | None:
    return next((pattern for pattern in MOD_FILES if fnmatch(file.lower(), pattern)), None)


def _with_current_ids(file: str, raw: Any) -> Any:
    return with_current_ids(raw, MOD_FILES.get(_pattern_of(file) or "", Any))


def merged(under: Any, over: Any) -> Any:
    """Merge two tables key by key. Anything else, including a list, is replaced whole."""
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: merged(under.get(key), value) for key, value in over.items()}
    return over


def _tables(mod: Mod) -> Table:
    """Decode a mod's tables. They may come from a save, so they may be damaged."""
    try:
        tables = json.loads(mod.tables) if len(mod.tables) <= MAX_KB * 4000 else None
    except (ValueError, RecursionError):
        tables = None
    if not isinstance(tables, dict):
        raise BadInput(f"mods/{mod.name}: its data is damaged or too large")
    return tables


def _keys(table: Any) -> Table:
    return {key.strip().lower(): value for key, value in table.items()} if isinstance(table, dict) else {}


def _ids_given(tables: Mapping[str, Any], pattern: str) -> list[str]:
    """Return the ids in a mod's matching files. They are read before any check, as the files refer to one another."""
    return [name for file, table in tables.items() if fnmatch(file.lower(), pattern) for name in _keys(table)]
