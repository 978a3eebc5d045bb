"""Finds the content ids in plain JSON or TOML data, guided by its type, and replaces those that have been renamed."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from msgspec import inspect

from game.content.parsing import parse
from game.model.ids import IdField
from game.paths import ASSETS

EARLIER_RELEASES = ASSETS / "data" / "earlier_releases.toml"

ChangeId = Callable[[IdField, str], str]
# It returns a copy of the data with every id changed. Data of another shape is returned as it is, to be refused later.
_Mapper = Callable[[Any, ChangeId], Any]


@cache
def renames() -> Mapping[str, Mapping[str, str]]:
    """Return, for each sort of id, the new id of each old one."""
    table: dict[str, dict[str, str]] = parse(EARLIER_RELEASES)["renamed"]
    return table


def current_id(field: IdField, old: str) -> str:
    tables = (renames().get(sort, {}) for sort in field.sorts)
    new = next((table[old.strip().lower()] for table in tables if old.strip().lower() in table), None)
    return old if new is None else current_id(field, new)


def with_current_ids(data: Any, shape: Any) -> Any:
    mapper = _mapper_for(shape) if renames() else None
    return mapper(data, current_id) if mapper else data


def required_ids(data: Any, shape: Any) -> set[tuple[str, str]]:
    """Return the sort and the id of everything in the data that today's game must know."""
    found = set()

    def note(field: IdField, name: str) -> str:
        if field.must_exist:
            found.add((field.sorts[0], name))
        return name

    if mapper := _mapper_for(shape):
        mapper(data, note)
    return found


@cache
def _mapper_for(shape: Any) -> _Mapper | None:
    return _mapper(inspect.type_info(shape))


def _mapper(shape: inspect.Type) -> _Mapper | None:
    """Return None for a type that holds no ids, so that the bulk of a long record is never walked."""
    match shape:
        case inspect.Metadata(extra={"id": field}):
            return lambda data, change: change(field, data) if isinstance(data, str) else data
        case inspect.Metadata():
            return _mapper(shape.type)
        case inspect.StructType():
            return _struct_mapper(shape)
        case inspect.UnionType():
            return _union_mapper(shape)
        case inspect.DictType():
            return _dict_mapper(shape)
        case inspect.CollectionType() if item := _mapper(shape.item_type):
            return lambda data, change: [item(one, change) for one in data] if isinstance(data, list | tuple) else data
    return None


def _struct_mapper(shape: inspect.StructType) -> _Mapper | None:
    fields = {field.encode_name: mapper for field in shape.fields if (mapper := _mapper(field.type))}

    def map_struct(data: Any, change: ChangeId) -> Any:
        if not isinstance(data, dict) or (shape.tag_field and data.get(shape.tag_field) != shape.tag):
            return data
        # A mod's keys may be typed in any letter case.
        return {key: fields.get(key.strip().lower(), _unchanged)(value, change) for key, value in data.items()}

    return map_struct if fields else None


def _union_mapper(shape: inspect.UnionType) -> _Mapper | None:
    options = list(filter(None, map(_mapper, shape.types)))

    def map_union(data: Any, change: ChangeId) -> Any:
        for option in options:
            data = option(data, change)
        return data

    return map_union if options else None


def _dict_mapper(shape: inspect.DictType) -> _Mapper | None:
    map_key, map_value = _mapper(shape.key_type), _mapper(shape.value_type)

    def map_dict(data: Any, change: ChangeId) -> Any:
        if not isinstance(data, dict):
            return data
        return {(map_key or _unchanged)(k, change): (map_value or _unchanged)(v, change) for k, v in data.items()}

    return map_dict if map_key or map_value else None


def _unchanged(data: Any, change: ChangeId) -> Any:
    return data
