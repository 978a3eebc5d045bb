"""Reads a TOML or JSON file into typed data."""

import json
import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.errors import BadInput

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
            f"{path}: this is not valid {'JSON' if is_json else 'TOML'}: {error}{_line(text, error)}"
        ) from error


def _line(text: str, error: ValueError) -> str:
    """Quote the faulty line with escapes, so that a no-break space or a curly quote can be seen."""
    numbers = re.findall(r"line (\d+),? column", str(error))
    line = text.split("\n")[int(numbers[-1]) - 1] if numbers else ""
    return f", in {line[:60]!a}" if line else ""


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
