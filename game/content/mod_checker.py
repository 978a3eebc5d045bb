"""Checks one file of a mod against its type, and against the limits of `model/mod_limits.py` in that type."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from msgspec import inspect

from game.board.board import MAX_SIDE
from game.content.field_checks import (
    LONGEST_QUOTE,
    check_flag,
    check_list,
    check_number,
    check_table,
    check_text,
    check_word,
    fault,
    subkey,
)
from game.content.vocabulary import Range, is_whole, vocabulary
from game.errors import BadInput, nearest
from game.paths import ASSETS

Limits = Mapping[str, Any]

_ID = re.compile(r"[a-z][a-z0-9_]{0,31}")
_LONGEST_NAME, _LONGEST_AREA_NAME = 32, 60
_DEFAULT_LIMITS: Limits = {"characters": 200, "items": (0, 24)}
_ITEM_LIMITS = "range", "characters", "noun"  # On a list or a table, these apply to each item.
_ID_NOUNS = {"kind": "kind of undead"}
_VALUE_NOUNS = {"set": "value to set", "add": "value to add to", "times": "value to multiply"}

_type_info = cache(inspect.type_info)


class _MissingKeys(BadInput):
    """A table that the mod adds lacks keys that it needs."""


class ModChecker:
    """In each method, `old` is what the data holds at that key without the mod, or None if the mod adds it.

    Tables are merged key by key, so only a table that the mod adds has to give its required keys.
    """

    def __init__(self, mod: str, ids: Mapping[str, Collection[str]]) -> None:
        """`ids` holds the ids that the mod may refer to, by their sort in `model/ids.py`."""
        self._mod, self._ids = mod, ids

    def check_file(self, data: Any, file_type: Any, old: Any) -> dict[str, Any]:
        """Return the file's data tidied, or raise BadInput with the key and the nearest valid value."""
        checked: dict[str, Any] = self._check(data, "", _type_info(file_type), {}, old)
        return checked

    def _check(self, value: Any, key: str, shape: inspect.Type, limits: Limits, old: Any = None) -> Any:
        if "check" in limits:
            return self._named_check(value, key, limits["check"], old)
        match shape:
            case inspect.Metadata():
                return self._check(value, key, shape.type, {**limits, **(shape.extra or {})}, old)
            case inspect.UnionType(types=(only, inspect.NoneType()) | (inspect.NoneType(), only)):
                return self._check(value, key, only, limits, old)
            case inspect.UnionType(types=(*several, inspect.NoneType())) if isinstance(several[0], inspect.Metadata):
                return self._check(value, key, several[0], limits, old)
            case inspect.StructType():
                return self._struct(value, key, shape, old)
            case inspect.DictType() if "stats" in limits:
                return _numbers(value, key, "stat", limits["stats"])
            case inspect.DictType(value_type=inspect.StructType() as entry):
                return self._entries(value, key, entry, old or {})
            case inspect.DictType():
                return self._dict(value, key, shape, _for_items(limits), old or {})
            case inspect.VarTupleType() if "by_d6" in limits:
                return self._by_d6(value, key, shape.item_type, _for_items(limits))
            case inspect.VarTupleType():
                listed = check_list(value, key, *limits.get("items", _DEFAULT_LIMITS["items"]))
                return self._items(listed, key, [shape.item_type] * len(listed), _for_items(limits))
            case inspect.TupleType():
                return self._tuple(value, key, shape, limits)
            case inspect.BoolType():
                return check_flag(value, key)
            case inspect.IntType() | inspect.FloatType() if "range" in limits:
                least, most = limits["range"]
                return check_number(value, key, least, most, whole=isinstance(shape, inspect.IntType))
            case inspect.LiteralType():
                return check_word(value, key, _noun(key, limits), [str(word) for word in shape.values])
            case inspect.StrType():
                return self._string(value, key, limits)
        raise TypeError(f"{key}: mods cannot give a {shape}; add `between` to a number, or mark the field `Closed`")

    def _struct(self, value: Any, key: str, shape: inspect.StructType, old: Any) -> dict[str, Any]:
        fields = {field.encode_name: field for field in shape.fields if not _is_marked(field, "closed")}
        found = {}
        for name, item in check_table(value, key).items():
            field = fields[check_word(name, key, "key", fields)]
            found[name] = self._check(item, subkey(key, name), field.type, {}, (old or {}).get(name))
        if old is None:
            _require(found, key, [name for name, one in fields.items() if one.required or _is_marked(one, "needed")])
        return found

    def _entries(self, value: Any, key: str, shape: inspect.StructType, old: Mapping[str, Any]) -> dict[str, Any]:
        """Check a table of things by id, in which a mod may both add entries and change them."""
        found = {}
        for name, item in check_table(value, key).items():
            place = subkey(key, name[:LONGEST_QUOTE])
            if not _ID.fullmatch(name):
                raise fault(place, "an id is a letter, then up to 31 letters, digits and underscores")
            try:
                found[name] = self._struct(item, place, shape, old.get(name))
            except _MissingKeys as error:
                if name in old:
                    raise
                near = f"; or did you mean {other!r}?" if (other := nearest(name, old)) else ""
                raise BadInput(f"{error}, as this entry is new{near}") from None
        return found

    def _dict(self, value: Any, key: str, shape: inspect.DictType, limits: Limits, old: Any) -> dict[str, Any]:
        found = {}
        for typed, item in check_table(value, key).items():
            name = self._check(typed, key, shape.key_type, {})
            found[name] = self._check(item, subkey(key, name), shape.value_type, limits, old.get(name))
        return found

    def _items(self, listed: list[Any], key: str, shapes: Collection[inspect.Type], limits: Limits) -> list[Any]:
        pairs = enumerate(zip(listed, shapes, strict=True))
        try:
            return [self._check(item, f"{key}[{n}]", shape, limits) for n, (item, shape) in pairs]
        except _MissingKeys as error:
            # A list is replaced whole, so its tables need their keys whether or not the entry is new.
            raise BadInput(str(error)) from None

    def _by_d6(self, value: Any, key: str, item: inspect.Type, limits: Limits) -> list[Any]:
        if not isinstance(value, list):
            return [self._check(value, key, item, limits)]
        if len(value) not in (1, 6):
            raise fault(key, f"this lists {len(value)}; give one number, or six for the faces of a D6")
        return self._items(value, key, [item] * len(value), limits)

    def _tuple(self, value: Any, key: str, shape: inspect.TupleType, limits: Limits) -> list[Any]:
        count = len(shape.item_types)
        found = self._items(check_list(value, key, count, count), key, shape.item_types, _for_items(limits))
        if "ascending" in limits and found != sorted(found):
            raise fault(key, f"the lower number comes first: {sorted(found)}")
        return found

    def _string(self, value: Any, key: str, limits: Limits) -> str:
        if "words" in limits:
            return check_word(value, key, _noun(key, limits), limits["words"])
        if "id" in limits:
            sort = limits["id"].sorts[0]
            return check_word(value, key, _ID_NOUNS.get(sort, sort), self._ids[sort])
        return check_text(value, key, limits.get("characters", _DEFAULT_LIMITS["characters"]))

    def _named_check(self, value: Any, key: str, check: str, old: Any) -> Any:
        match check:
            case "set" | "add" | "times":
                return _numbers(value, key, _VALUE_NOUNS[check], vocabulary().mod_ranges(check), check)
            case "hooks":
                return _hooks(value, key)
            case "stats" | "all stats":
                found = _numbers(value, key, "stat", stats := vocabulary().stat_ranges())
                if check == "all stats" and old is None:
                    _require(found, key, stats)
                return found
            case "figure":
                figures = [folder.name for folder in (ASSETS / "figures").iterdir() if folder.is_dir()]
                return check_word(value, key, "figure", figures)
            case "area" | "area or any":
                return value if value is True and check == "area or any" else _area(value, key)
            case "whom":
                return value if value is True else check_text(value, key, _LONGEST_NAME)
            case "flags":
                listed = check_list(value, key, 1, 8) if isinstance(value, list) else [value]
                return [check_text(flag, key, _LONGEST_NAME) for flag in listed]
            case "map":
                return f"{self._mod}/{_map_path(value, key)}"
        raise TypeError(f"{key}: there is no check called {check!r}")


def _is_marked(field: inspect.Field, mark: str) -> bool:
    return isinstance(field.type, inspect.Metadata) and mark in (field.type.extra or {})


def _for_items(limits: Limits) -> Limits:
    return {name: limits[name] for name in _ITEM_LIMITS if name in limits}


def _noun(key: str, limits: Limits) -> str:
    return str(limits.get("noun", key.rpartition(".")[2].partition("[")[0]))


def _require(found: Collection[str], key: str, needed: Collection[str]) -> None:
    if missing := [name for name in needed if name not in found]:
        raise _MissingKeys(f"{key}: add {', '.join(missing)}")


def _numbers(value: Any, key: str, noun: str, ranges: Mapping[str, Range], how: str = "set") -> dict[str, float]:
    found = {}
    for name, amount in check_table(value, key).items():
        limits = ranges[check_word(name, key, noun, ranges)]
        found[name] = check_number(amount, subkey(key, name), *limits, is_whole(how, limits))
    return found


def _hooks(value: Any, key: str) -> dict[str, str]:
    allowed, found = vocabulary().mod_hooks(), {}
    for moment, hook in check_table(value, key).items():
        hooks = allowed[check_word(moment, key, "moment", allowed)]
        found[moment] = check_word(hook, subkey(key, moment), "hook", hooks)
    return found


def _area(value: Any, key: str) -> str | list[float]:
    if not isinstance(value, list):
        return check_text(value, key, _LONGEST_AREA_NAME)
    if len(value) not in (2, 4):
        raise fault(key, "give an area's name, a cell as [x, y], or a rectangle as [x, y, width, height]")
    return [check_number(number, f"{key}[{n}]", int(n > 1), MAX_SIDE, whole=True) for n, number in enumerate(value)]


def _map_path(value: Any, key: str) -> PurePosixPath:
    path = PurePosixPath(check_text(value, key, 60).replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or ":" in str(path) or not path.name:
        raise fault(key, "give the path of a Tiled map inside the mod's folder")
    return path
