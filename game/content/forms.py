"""Checks for hand-typed data. Each returns the value tidied, or names the key and the nearest valid value."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from game.errors import BadInput, nearest, unknown

# Takes a value and the dotted key that it stands under.
Form = Callable[[Any, str], Any]

_ID = re.compile(r"[a-z][a-z0-9_]{0,31}")
_LONGEST_QUOTE = 40


def fault(key: str, complaint: str) -> BadInput:
    return BadInput(f"{key}: {complaint}" if key else complaint)


def _wrong(value: Any, key: str, wanted: str) -> BadInput:
    shown = "a table" if isinstance(value, dict) else "a list" if isinstance(value, list) else repr(value)
    return fault(key, f"give {wanted}, not {shown[:_LONGEST_QUOTE]}")


def _within(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name


def number(least: float, most: float, whole: bool = False) -> Form:
    wanted = f"a {'whole ' * whole}number from {least} to {most}"

    def check(value: Any, key: str) -> float:
        if type(value) not in (int, float) or value != value:
            raise _wrong(value, key, wanted)
        nearest = max(least, min(most, value))
        nearest = round(nearest) if whole else nearest
        if nearest != value:
            raise BadInput(f"{_wrong(value, key, wanted)}; the nearest valid value is {nearest}")
        return nearest

    return check


def whole(least: int, most: int) -> Form:
    return number(least, most, whole=True)


def flag(value: Any, key: str) -> bool:
    if not isinstance(value, bool):
        raise _wrong(value, key, "true or false, with no quotes")
    return value


def text(longest: int) -> Form:
    def check(value: Any, key: str) -> str:
        if not isinstance(value, str) or not value.strip():
            raise _wrong(value, key, "some text in quotes")
        words = " ".join(value.split())
        if len(words) > longest:
            raise fault(key, f"this has {len(words)} characters; cut it to {longest}")
        if any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in words):
            raise fault(key, "this holds a control character; type it again")
        return words

    return check


def word(what: str, known: Collection[str]) -> Form:
    def check(value: Any, key: str) -> str:
        if not isinstance(value, str):
            raise _wrong(value, key, f"the {what} in quotes")
        if value.strip().lower() not in known:
            raise fault(key, unknown(what, value[:_LONGEST_QUOTE], known))
        return value.strip().lower()

    return check


def many(each: Form, most: int, least: int = 0) -> Form:
    def check(value: Any, key: str) -> list[Any]:
        if not isinstance(value, list):
            raise _wrong(value, key, "a list in square brackets")
        if not least <= len(value) <= most:
            raise fault(key, f"this lists {len(value)}; give {most if least == most else f'{least} to {most}'}")
        return [each(item, f"{key}[{n}]") for n, item in enumerate(value)]

    return check


def span(least: int, most: int) -> Form:
    def check(value: Any, key: str) -> list[int]:
        first, last = many(whole(least, most), 2, 2)(value, key)
        if first > last:
            raise fault(key, f"the lower number comes first: [{last}, {first}]")
        return [first, last]

    return check


def by_d6(least: int, most: int) -> Form:
    def check(value: Any, key: str) -> list[int]:
        if not isinstance(value, list):
            return [whole(least, most)(value, key)]
        if len(value) not in (1, 6):
            raise fault(key, f"this lists {len(value)}; give one number, or six for the faces of a D6")
        return list(many(whole(least, most), 6)(value, key))

    return check


def folded(value: Any, key: str) -> dict[str, Any]:
    """A table whose keys ignore letter case and stray spaces."""
    if not isinstance(value, dict):
        raise _wrong(value, key, "a table")
    found: dict[str, Any] = {}
    for typed, item in value.items():
        if (name := typed.strip().lower()) in found:
            raise fault(_within(key, name), "this is given twice; delete one")
        found[name] = item
    return found


def table(fields: Mapping[str, Form], needs: Collection[str] = (), what: str = "key") -> Form:
    def check(value: Any, key: str) -> dict[str, Any]:
        given = folded(value, key)
        found = {word(what, fields)(name, key): fields[name](item, _within(key, name)) for name, item in given.items()}
        if missing := [name for name in needs if name not in found]:
            raise fault(key, f"add {', '.join(missing)}")
        return found

    return check


def entries(added: Form, changed: Form, existing: Collection[str]) -> Form:
    """Things by id. One that exists already may give only the keys that it changes."""

    def check(value: Any, key: str) -> dict[str, Any]:
        found = {}
        for name, item in folded(value, key).items():
            place = _within(key, name[:_LONGEST_QUOTE])
            if not _ID.fullmatch(name):
                raise fault(place, "an id is a letter, then up to 31 letters, digits and underscores")
            found[name] = changed(item, place)
            if name not in existing:
                try:
                    added(item, place)
                except BadInput as error:
                    near = f"; or did you mean {other!r}?" if (other := nearest(name, existing)) else ""
                    raise BadInput(f"{error}, as this entry is new{near}") from None
        return found

    return check
