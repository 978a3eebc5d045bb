"""Checks for single values of hand-typed data.

Each takes a value and its dotted key. It returns the value tidied, or raises WrongValue with the nearest valid value.
"""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from game.errors import BadInput, nearest, unknown

LONGEST_QUOTE = 40


class WrongValue(BadInput):
    """`instead` is a value that checking can go on with, or None if there is no telling what was meant.

    One with no complaint marks a value that was lost to a mistake elsewhere.
    """

    def __init__(self, key: str, complaint: str, instead: Any = None) -> None:
        super().__init__(key, complaint)
        self.key, self.complaint, self.instead = key, complaint, instead

    def __str__(self) -> str:
        return f"{self.key}: {self.complaint}" if self.key else self.complaint

    def explains(self, key: str, complaint: str) -> bool:
        """Return whether a later complaint could come from going on without the value that was meant."""
        if self.instead is not None:
            return key == self.key and isinstance(self.instead, str)
        table, _, name = self.key.rpartition(".")
        if key == table:
            return name.partition("[")[0] in re.findall(r"\w+", complaint)
        return key == self.key or key.startswith((f"{self.key}.", f"{self.key}["))


def subkey(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name


def _wanted(value: Any, wanted: str) -> str:
    shown = "a table" if isinstance(value, dict) else "a list" if isinstance(value, list) else repr(value)
    return f"give {wanted}, not {shown[:LONGEST_QUOTE]}"


def _wrong(value: Any, key: str, wanted: str) -> WrongValue:
    return WrongValue(key, _wanted(value, wanted))


def check_number(value: Any, key: str, least: float, most: float, whole: bool) -> float:
    wanted = f"a {'whole ' * whole}number from {least} to {most}"
    if type(value) not in (int, float) or value != value:
        raise _wrong(value, key, wanted)
    valid: float = max(least, min(most, value))
    valid = round(valid) if whole else valid
    if valid != value:
        raise WrongValue(key, f"{_wanted(value, wanted)}; the nearest valid value is {valid}", valid)
    return valid


def check_flag(value: Any, key: str) -> bool:
    if not isinstance(value, bool):
        raise _wrong(value, key, "true or false, with no quotes")
    return value


def check_text(value: Any, key: str, longest: int) -> str:
    if not isinstance(value, str) or not value.strip():
        raise _wrong(value, key, "some text in quotes")
    words = " ".join(value.split())
    if len(words) > longest:
        raise WrongValue(key, f"this has {len(words)} characters; cut it to {longest}", words[:200])
    if any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in words):
        raise WrongValue(key, "this holds a control character; type it again")
    return words


def check_word(value: Any, key: str, noun: str, known: Collection[str]) -> str:
    if not isinstance(value, str):
        raise _wrong(value, key, f"the {noun} in quotes")
    if value.strip().lower() not in known:
        typed = value[:LONGEST_QUOTE]
        raise WrongValue(key, unknown(noun, typed, known), nearest(typed, known))
    return value.strip().lower()


def check_list(value: Any, key: str, least: int, most: int) -> list[Any]:
    if isinstance(value, dict):
        header = re.sub(r"\[\d+]", "", key)
        raise WrongValue(key, f"{_wanted(value, 'a list in square brackets')}; a header needs two, as in [[{header}]]")
    if not isinstance(value, list):
        raise _wrong(value, key, "a list in square brackets")
    if not least <= len(value) <= most:
        wanted = most if least == most else f"{least} to {most}"
        raise WrongValue(key, f"this lists {len(value)}; give {wanted}", value[:most] if len(value) > most else None)
    return value


def check_table(value: Any, key: str) -> dict[str, Any]:
    """Return the table with its keys in lower case and without stray spaces."""
    if not isinstance(value, dict):
        raise _wrong(value, key, "a table")
    found = {typed.strip().lower(): item for typed, item in value.items()}
    if len(found) < len(value):
        twice = Counter(typed.strip().lower() for typed in value).most_common(1)[0][0]
        raise WrongValue(subkey(key, twice), "this is given twice; delete one", found)
    return found
