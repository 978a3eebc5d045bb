"""Annotations that say what a mod may put in a field. `content/mod_checker.py` reads them.

Every field of a struct that mods can reach is open to them unless it is `Closed`, and a number needs `between`.
The limits do not apply to decoding, because saves and the game's own data may exceed them.
"""

from typing import Annotated, TypeVar

from msgspec import Meta

T = TypeVar("T")

Closed = Annotated[T, Meta(extra={"closed": True})]  # A mod may not give this key.
Needed = Annotated[T, Meta(extra={"needed": True})]  # A mod's new entry must give this key, although it has a default.


def between(least: float, most: float) -> Meta:
    """Limit a number, or each number of a list or table."""
    return Meta(extra={"range": (least, most)})


def characters(most: int) -> Meta:
    """Limit the length of a text, or of each text of a list."""
    return Meta(extra={"characters": most})


def items(least: int, most: int) -> Meta:
    """Limit the length of a list."""
    return Meta(extra={"items": (least, most)})


def one_of(*words: str) -> Meta:
    return Meta(extra={"words": words})


def stat_ranges(**ranges: tuple[int, int]) -> Meta:
    """Limit a table to these stats, each with its own range."""
    return Meta(extra={"stats": ranges})


def called(noun: str) -> Meta:
    """Give the noun that an error message uses for a wrong word, where the key itself would not read well."""
    return Meta(extra={"noun": noun})


def checked_as(check: str) -> Meta:
    """Hand the field to a check of `ModChecker`, for limits that depend on the game's data or on the mod's folder."""
    return Meta(extra={"check": check})


ShortName = Annotated[str, characters(24)]
