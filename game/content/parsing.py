"""Reads a TOML or JSON file into typed data."""

import json
import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.content.toml_hints import likely_fix
from game.errors import BadInput, printable

T = TypeVar("T")

MAX_BYTES = 2_000_000
# These limits keep parsing quick: tomllib is slow, and its time grows with the square of a dotted key's length.
MAX_TOML_MARKS = 200_000
_LONG_KEY = re.compile(
    r"""(?:^|[{,])[ \t\[]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){16}""", re.M
)
_LONG_NUMBER = re.compile(r"\b0[xob]\w{100}")


def read_text(path: Path, charset: str = "utf-8") -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadInput(f"{path}: the file is over the limit of {MAX_BYTES // 1_000_000} MB")
        return path.read_text(encoding=charset).removeprefix("\ufeff")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    except UnicodeError as error:
        raise BadInput(f"{path}: this is not {charset.upper()} text; save it as {charset.upper()}") from error


def parse(path: Path, decimals_as_text: bool = False) -> Any:
    is_json, text = path.suffix.lower() == ".json", read_text(path)
    try:
        return _json(text) if is_json else _toml(text, path, str if decimals_as_text else _number)
    except RecursionError as error:
        raise BadInput(f"{path}: the lists or tables are nested too deeply") from error
    except BadInput:
        raise
    except ValueError as error:
        raise BadInput(
            f"{path}: this is not valid {'JSON' if is_json else 'TOML'}: {error}{_line(text, error, is_json)}"
        ) from error


def _line(text: str, error: ValueError, is_json: bool) -> str:
    """Quote the faulty line, and add the likely fix. What cannot be seen, such as a no-break space, is escaped."""
    lines, places = text.split("\n"), re.findall(r"line (\d+),? column (\d+)", str(error))
    line, column = (lines[int(places[-1][0]) - 1], int(places[-1][1])) if places else ("", 1)
    shown = printable(line[:60])
    if not places:  # The file ended too soon.
        line, column = lines[-1], len(lines[-1]) + 1
    fix = None if is_json else likely_fix(str(error), line, column)
    return (f", in '{shown}'" if shown else "") + (f"; {fix}" if fix else "")


def _number(text: str) -> float:
    """Read a whole number as an int, because some programs write 4 as 4.0."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _json(text: str) -> Any:
    data = json.loads(text, parse_float=_number)
    # This fails if an escape gave half of a surrogate pair, which cannot be printed.
    json.dumps(data, ensure_ascii=False).encode()
    return data


def _toml(text: str, path: Path, decimal: Callable[[str], object]) -> Any:
    if sum(map(text.count, ",=[\n")) > MAX_TOML_MARKS:
        raise BadInput(f"{path}: it is over the limit of {MAX_TOML_MARKS:,} lines, values and lists; make it shorter")
    for pattern, complaint in (
        (_LONG_KEY, "the tables are nested too deeply"),
        (_LONG_NUMBER, "a number is too large"),
    ):
        if found := pattern.search(text):
            line = text.count("\n", 0, found.end()) + 1
            raise BadInput(f"{path}: line {line}: {complaint}")
    return tomllib.loads(text, parse_float=decimal)


def shape(data: Any, kind: type[T], source: object) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise BadInput(f"{source}: {str(error).replace('`$.', '`')}") from error
