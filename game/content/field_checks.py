"""Checks for single values of hand-typed data.

Each takes a value and its dotted key. It returns the value tidied, or raises BadInput with the nearest valid value.
"""

from collections.abc import Collection
from typing import Any

from game.errors import BadInput, unknown

LONGEST_QUOTE = 40


def fault(key: str, complaint: str) -> BadInput:
    return BadInput(f"{key}: {complaint}" if key else complaint)


def subkey(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name


def _wrong(value: Any, key: str, wanted: str) -> BadInput:
    shown = "a table" if isinstance(value, dict) else "a list" if isinstance(value, list) else repr(value)
    return fault(key, f"give {wanted}, not {shown[:LONGEST_QUOTE]}")


def check_number(value: Any, key: str, least: float, most: float, whole: bool) -> float:
    wanted = f"a {'whole ' * whole}number from {least} to {most}"
    if type(value) not in (int, float) or value != value:
        raise _wrong(value, key, wanted)
    nearest: float = max(least, min(most, value))
    nearest = round(nearest) if whole else nearest
    if nearest != value:
        raise BadInput(f"{_wrong(value, key, wanted)}; the nearest valid value is {nearest}")
    return nearest


def check_flag(value: Any, key: str) -> bool:
    if not isinstance(value, bool):
        raise _wrong(value, key, "true or false, with no quotes")
    return value


def check_text(value: Any, key: str, longest: int) -> str:
    if not isinstance(value, str) or not value.strip():
        raise _wrong(value, key, "some text in quotes")
    words = " ".join(value.split())
    if len(words) > longest:
        raise fault(key, f"this has {len(words)} characters; cut it to {longest}")
    if any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in words):
        raise fault(key, "this holds a control character; type it again")
    return words


def check_word(value: Any, key: str, noun: str, known: Collection[str]) -> str:
    if not isinstance(value, str):
        raise _wrong(value, key, f"the {noun} in quotes")
    if value.strip().lower() not in known:
        raise fault(key, unknown(noun, value[:LONGEST_QUOTE], known))
    return value.strip().lower()


def check_list(value: Any, key: str, least: int, most: int) -> list[Any]:
    if not isinstance(value, list):
        raise _wrong(value, key, "a list in square brackets")
    if not least <= len(value) <= most:
        raise fault(key, f"this lists {len(value)}; give {most if least == most else f'{least} to {most}'}")
    return value


def check_table(value: Any, key: str) -> dict[str, Any]:
    """Return the table with its keys in lower case and without stray spaces."""
    if not isinstance(value, dict):
        raise _wrong(value, key, "a table")
    found: dict[str, Any] = {}
    for typed, item in value.items():
        if (name := typed.strip().lower()) in found:
            raise fault(subkey(key, name), "this is given twice; delete one")
        found[name] = item
    return found
