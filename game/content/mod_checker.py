"""Checks one file of a mod against its type, and against the limits of `model/mod_limits.py` in that type."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from msgspec import inspect

from game.board.board import MAX_SIDE
from game.content.field_checks import (
    LONGEST_QUOTE,
    WrongValue,
    check_flag,
    check_list,
    check_number,
    check_table,
    check_text,
    check_word,
    subkey,
)
from game.content.figure_look_checks import NO_PICTURES, ModPictures, check_colour, check_figure, check_picture
from game.content.story import OTHER_WORDS, Deed, Trigger
from game.content.vocabulary import Range, is_whole, vocabulary
from game.errors import nearest, unknown

Limits = Mapping[str, Any]

_ID = re.compile(r"[a-z][a-z0-9_]{0,31}")
_LONGEST_NAME, _LONGEST_AREA_NAME = 32, 60
_DEFAULT_LIMITS: Limits = {"characters": 200, "items": (0, 24)}
_ITEM_LIMITS = "range", "characters", "noun"  # On a list or a table, these apply to each item.
_ID_NOUNS = {"kind": "kind of undead"}
_VALUE_NOUNS = {"set": "value to set", "add": "value to add to", "times": "value to multiply"}
_ANY_TEXT = "?"

_type_info = cache(inspect.type_info)


class ModChecker:
    """In each method, `old` is what the data holds at that key without the mod, or None if the mod adds it.

    Tables are merged key by key, so only a table that the mod adds has to give its required keys.
    A wrong value is noted, and then replaced or left out, so that the result always has the file's type.
    """

    def __init__(
        self,
        mod: str,
        ids: Mapping[str, Collection[str]],
        unsure: Collection[str] = (),
        pictures: ModPictures = NO_PICTURES,
    ) -> None:
        """`ids` holds the ids that the mod may refer to, by their sort in `model/ids.py`.

        `unsure` names the sorts that may have more ids, in a file that could not be read.
        """
        self._mod, self._ids, self._unsure, self._pictures = mod, ids, unsure, pictures
        self._wrong: list[WrongValue] = []

    def check_file(self, data: Any, file_type: Any, old: Any) -> tuple[dict[str, Any], list[WrongValue]]:
        """Return the file's data tidied, and every wrong value in it."""
        self._wrong = []
        return self._check(data, "", _type_info(file_type), {}, old) or {}, self._wrong

    def _noting(self, check: Callable[..., Any], *arguments: Any) -> Any:
        """Return the check's result. If it fails, note that, and return the value to go on with or else None."""
        try:
            return check(*arguments)
        except WrongValue as wrong:
            self._wrong.append(wrong)
            return wrong.instead

    def _check(self, value: Any, key: str, shape: inspect.Type, limits: Limits, old: Any = None) -> Any:
        return self._noting(self._by_shape, value, key, shape, limits, old)

    def _by_shape(self, value: Any, key: str, shape: inspect.Type, limits: Limits, old: Any) -> Any:
        if "check" in limits:
            try:
                return self._named_check(value, key, limits["check"], old)
            except WrongValue as wrong:  # The wrong part may be one item, which cannot stand for the whole value.
                self._wrong += [wrong, WrongValue(key, "")]
                return None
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
                return self._numbers(value, key, "stat", limits["stats"])
            case inspect.DictType(value_type=inspect.StructType() as entry):
                return self._entries(value, key, entry, old or {})
            case inspect.DictType():
                return self._dict(value, key, shape, _for_items(limits), old or {})
            case inspect.VarTupleType() if "by_d6" in limits:
                return self._by_d6(value, key, shape.item_type, _for_items(limits))
            case inspect.VarTupleType() if "or_flag" in limits and isinstance(value, bool):
                return [{}] if value else []  # True stands for one entry with every default.
            case inspect.VarTupleType():
                listed = self._noting(check_list, value, key, *limits.get("items", _DEFAULT_LIMITS["items"]))
                if listed is None:
                    return None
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

    def _known_keys(
        self, value: Any, key: str, noun: str, known: Collection[str], is_one_word: bool = False
    ) -> dict[str, Any] | None:
        """Return the table's items under the keys that were meant, or None if it is not a table.

        `is_one_word` is for a trigger or a deed, in which one key decides what the whole table needs.
        """
        if (table := self._noting(check_table, value, key)) is None:
            return None
        found: dict[str, Any] = {}
        for typed, item in table.items():
            name = typed if typed in known else nearest(typed[:LONGEST_QUOTE], known)
            if is_one_word and OTHER_WORDS.get(typed) in known:
                name = OTHER_WORDS[typed]
            if name != typed:
                complaint = unknown(noun, typed[:LONGEST_QUOTE], known, name)
                self._wrong.append(WrongValue(key, complaint, instead="" if is_one_word and not name else found))
            if name == typed or (name and name not in table):
                found[name] = item
        return found

    def _require(self, given: Collection[str], key: str, needed: Collection[str], hint: str = "") -> None:
        if missing := [name for name in needed if name not in given]:
            self._wrong.append(WrongValue(key, f"add {', '.join(missing)}{hint}", instead={}))

    def _struct(self, value: Any, key: str, shape: inspect.StructType, old: Any, hint: str = "") -> Any:
        fields = {field.encode_name: field for field in shape.fields if not _is_marked(field, "closed")}
        if (given := self._known_keys(value, key, "key", fields, issubclass(shape.cls, Deed | Trigger))) is None:
            return None
        found = _without_gaps(
            (name, self._check(item, subkey(key, name), fields[name].type, {}, (old or {}).get(name)))
            for name, item in given.items()
        )
        if old is not None:
            return found
        self._require(
            given, key, [name for name, one in fields.items() if one.required or _is_marked(one, "needed")], hint
        )
        stand_ins = {name: _stand_in(one.type) for name, one in fields.items() if one.required and name not in found}
        for name, stand_in in stand_ins.items():
            # A word such as an objective's kind decides what its whole table needs.
            is_word = isinstance(stand_in, str) and stand_in != _ANY_TEXT
            self._wrong.append(WrongValue(key, "", "") if is_word else WrongValue(subkey(key, name), ""))
        return found | stand_ins

    def _entries(self, value: Any, key: str, shape: inspect.StructType, old: Mapping[str, Any]) -> dict[str, Any]:
        """Check a table of things by id, in which a mod may both add entries and change them."""
        found, table = {}, self._noting(check_table, value, key) or {}
        fields = {field.encode_name for field in shape.fields}
        if any(name in fields and not isinstance(item, dict) for name, item in table.items()):
            header = subkey(key, "my_id")
            raise WrongValue(key, f"these keys belong to no entry; put its id above them, as in [{header}]")
        sizes = {name: len(item) if isinstance(item, dict) else 0 for name, item in table.items()}
        for name, item in table.items():
            place = subkey(key, name[:LONGEST_QUOTE])
            if not _ID.fullmatch(name):
                self._wrong.append(
                    WrongValue(place, "an id is a letter, then up to 31 letters, digits and underscores", {})
                )
            # A slip in one header leaves a stray entry beside the fuller one that it belongs to.
            others = [*old, *(other for other in table if sizes[other] > sizes[name])]
            near = f"; or did you mean {other!r}?" if name not in old and (other := nearest(name, others)) else ""
            noted = len(self._wrong)
            entry = self._struct(item, place, shape, old.get(name), f", as this entry is new{near}")
            if near and any(near in wrong.complaint for wrong in self._wrong[noted:]):
                self._wrong.append(WrongValue(place, ""))  # It is probably not meant to be a new entry at all.
            found[name] = entry or ({} if name in old else _stand_in(shape))
        return found

    def _dict(self, value: Any, key: str, shape: inspect.DictType, limits: Limits, old: Any) -> dict[str, Any]:
        table = self._noting(check_table, value, key) or {}
        found = _without_gaps(
            (name, self._check(item, subkey(key, name), shape.value_type, limits, old.get(name)))
            for typed, item in table.items()
            if (name := self._check(typed, key, shape.key_type, {}))
        )
        if len(found) < len(table):
            self._wrong.append(WrongValue(key, ""))
        return found

    def _items(self, listed: list[Any], key: str, shapes: Collection[inspect.Type], limits: Limits) -> list[Any]:
        found = []
        for n, (item, shape) in enumerate(zip(listed, shapes, strict=True)):
            if (checked := self._check(item, f"{key}[{n}]", shape, limits)) is not None:
                found.append(checked)
            elif isinstance(shape, inspect.StructType):  # Later mistakes must still be named by their own places.
                found.append(_stand_in(shape))
        return found

    def _by_d6(self, value: Any, key: str, item: inspect.Type, limits: Limits) -> list[Any] | None:
        if not isinstance(value, list):
            return None if (number := self._check(value, key, item, limits)) is None else [number]
        if len(value) not in (1, 6):
            raise WrongValue(key, f"this lists {len(value)}; give one number, or six for the faces of a D6")
        return self._items(value, key, [item] * len(value), limits) or None

    def _tuple(self, value: Any, key: str, shape: inspect.TupleType, limits: Limits) -> list[Any]:
        count = len(shape.item_types)
        found = self._items(check_list(value, key, count, count), key, shape.item_types, _for_items(limits))
        if len(found) < count:
            raise WrongValue(key, "")
        if "ascending" in limits and found != sorted(found):
            raise WrongValue(key, f"the lower number comes first: {sorted(found)}", sorted(found))
        return found

    def _numbers(self, value: Any, key: str, noun: str, ranges: Mapping[str, Range], how: str = "set") -> Any:
        if (given := self._known_keys(value, key, noun, ranges)) is None:
            return None
        return _without_gaps(
            (name, self._noting(check_number, amount, subkey(key, name), *ranges[name], is_whole(how, ranges[name])))
            for name, amount in given.items()
        )

    def _hooks(self, value: Any, key: str) -> dict[str, str]:
        allowed = vocabulary().mod_hooks()
        return _without_gaps(
            (moment, self._noting(check_word, hook, subkey(key, moment), "hook", allowed[moment]))
            for moment, hook in (self._known_keys(value, key, "moment", allowed) or {}).items()
        )

    def _string(self, value: Any, key: str, limits: Limits) -> str:
        if "words" in limits:
            return check_word(value, key, _noun(key, limits), limits["words"])
        if sorts := limits.get("among"):
            return check_word(value, key, sorts[0], [name for sort in sorts for name in self._ids[sort]])
        if "id" in limits:
            sort = limits["id"].sorts[0]
            if sort in self._unsure and isinstance(value, str) and value.strip().lower() not in self._ids[sort]:
                raise WrongValue(key, "")
            return check_word(value, key, _ID_NOUNS.get(sort, sort), self._ids[sort])
        return check_text(value, key, limits.get("characters", _DEFAULT_LIMITS["characters"]))

    def _named_check(self, value: Any, key: str, check: str, old: Any) -> Any:
        match check:
            case "set" | "add" | "times":
                return self._numbers(value, key, _VALUE_NOUNS[check], vocabulary().mod_ranges(check), check)
            case "hooks":
                return self._hooks(value, key)
            case "stats" | "all stats":
                found = self._numbers(value, key, "stat", stats := vocabulary().stat_ranges())
                if check == "all stats" and old is None and found is not None:
                    self._require({*found, *(name.strip().lower() for name in value)}, key, stats)
                return found
            case "figure":
                return check_figure(value, key, self._pictures)
            case "picture":
                return check_picture(value, key, self._pictures)
            case "colour":
                return check_colour(value, key)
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


def _without_gaps(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    return {name: item for name, item in pairs if item is not None}


def _stand_in(shape: inspect.Type) -> Any:
    """Return some value of this type, to take the place of a required one that is missing."""
    match shape:
        case inspect.Metadata():
            return _stand_in(shape.type)
        case inspect.StructType():
            return {field.encode_name: _stand_in(field.type) for field in shape.fields if field.required}
        case inspect.DictType():
            return {}
        case inspect.VarTupleType():
            return []
        case inspect.LiteralType():
            return shape.values[0]
        case inspect.IntType() | inspect.FloatType():
            return 1
    return _ANY_TEXT


def _area(value: Any, key: str) -> str | list[float]:
    if not isinstance(value, list):
        return check_text(value, key, _LONGEST_AREA_NAME)
    if len(value) not in (2, 4):
        raise WrongValue(key, "give an area's name, a cell as [x, y], or a rectangle as [x, y, width, height]")
    return [check_number(number, f"{key}[{n}]", int(n > 1), MAX_SIDE, whole=True) for n, number in enumerate(value)]


def _map_path(value: Any, key: str) -> PurePosixPath:
    path = PurePosixPath(check_text(value, key, 60).replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or ":" in str(path) or not path.name:
        raise WrongValue(key, "give the path of a Tiled map inside the mod's folder")
    return path
