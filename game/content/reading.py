"""Reads a TOML or JSON file into typed data."""

import json
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.errors import BadInput

T = TypeVar("T")

MAX_BYTES = 2_000_000


def parse(path: Path) -> Any:
    is_json = path.suffix.lower() == ".json"
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadInput(f"{path}: the file is over the limit of {MAX_BYTES // 1_000_000} MB")
        text = path.read_text(encoding="utf-8-sig")
        return json.loads(text) if is_json else tomllib.loads(text)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise BadInput(f"{path}: this is not UTF-8 text; save it as UTF-8") from error
    except RecursionError as error:
        raise BadInput(f"{path}: the lists or tables are nested too deeply") from error
    except BadInput:
        raise
    except ValueError as error:
        raise BadInput(f"{path}: this is not valid {'JSON' if is_json else 'TOML'}: {error}") from error


def shape(data: Any, kind: type[T], source: object) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise BadInput(f"{source}: {str(error).replace('`$.', '`')}") from error


def read(path: Path, kind: type[T]) -> T:
    return shape(parse(path), kind, path)
