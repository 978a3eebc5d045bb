"""Reads and writes the JSON files that a player may edit, so that one bad value costs only that value."""

import json
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct

from game.content.parsing import parse
from game.content.renames import with_current_ids
from game.errors import BadInput, unknown
from game.language import tr, trn
from game.storage.disk import write_whole

T = TypeVar("T", bound=Struct)

_FAULTS_NAMED = 3
_LONGEST_VALUE = 30  # A complaint quotes at most this many letters of a value.
_UNUSABLE = object()


class PreferenceFile(Generic[T]):
    def __init__(self, path: Path, kind: type[T], tidy: Callable[[Any], Any] = lambda data: data) -> None:
        self._path, self._kind, self._tidy = path, kind, tidy

    def load(self) -> tuple[T, str | None]:
        """Return the usable values, with defaults for the rest, and a complaint that names what was left out."""
        try:
            data = self._tidy(parse(self._path)) if self._path.exists() else {}
        except BadInput as error:
            return self._kind(), tr("{fault}. The defaults are used.", fault=error)
        faults: list[str] = []
        usable = _usable(with_current_ids(data, self._kind), self._kind, (), faults)
        return self._kind() if usable is _UNUSABLE else usable, complaint_about(self._path, faults)

    def save(self, value: T) -> None:
        """Write the file, first keeping a copy of the old one if any of it could not be used. Raises OSError."""
        if self.load()[1]:
            self._keep_a_copy()
        write_whole(self._path, msgspec.json.format(msgspec.json.encode(value, order="deterministic")))

    def _keep_a_copy(self) -> None:
        content = self._path.read_bytes()
        copies = (self._path.with_suffix(f".unreadable{f'.{n}' if n > 1 else ''}.json") for n in count(1))
        write_whole(next(copy for copy in copies if not copy.exists() or copy.read_bytes() == content), content)


def complaint_about(path: Path, faults: Sequence[str]) -> str | None:
    if not faults:
        return None
    more = len(faults) - _FAULTS_NAMED
    rest = [trn("{n} more value is left out.", "{n} more values are left out.", more)] if more > 0 else []
    return " ".join([f"{path}:", *faults[:_FAULTS_NAMED], *rest])


def left_out(place: str, reason: str) -> str:
    return tr("{place} is left out ({reason}).", place=place, reason=reason)


def _usable(data: Any, kind: Any, place: tuple[str, ...], faults: list[str]) -> Any:
    """Convert the data to that type, leaving out the smallest parts that do not fit and noting each in `faults`."""
    parts = _usable_parts(data, kind, place, faults)
    try:
        return msgspec.convert(parts, kind)
    except msgspec.ValidationError as error:
        value = json.dumps(data, ensure_ascii=False)
        shown = value if len(value) <= _LONGEST_VALUE else f"{value[:_LONGEST_VALUE]}…"
        faults.append(left_out(f"{'.'.join(place)} = {shown}" if place else shown, str(error).replace("`$", "`")))
        return _UNUSABLE


def _usable_parts(data: Any, kind: Any, place: tuple[str, ...], faults: list[str]) -> Any:
    origin, inner = get_origin(kind), get_args(kind)
    if isinstance(data, list) and (origin is set or Ellipsis in inner):
        items = (_usable(item, inner[0], place, faults) for item in data)
        return [item for item in items if item is not _UNUSABLE]
    if isinstance(data, dict) and origin is dict:
        kinds = dict.fromkeys(data, inner[1])
    elif isinstance(data, dict) and isinstance(kind, type) and issubclass(kind, Struct):
        kinds = {field.encode_name: field.type for field in msgspec.structs.fields(kind)}
        faults += [left_out(".".join((*place, key)), unknown("name", key, kinds)) for key in data if key not in kinds]
    else:
        return data
    values = {key: _usable(value, kinds[key], (*place, key), faults) for key, value in data.items() if key in kinds}
    return {key: value for key, value in values.items() if value is not _UNUSABLE}
