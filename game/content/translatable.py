"""Finds the strings in the data that a player reads. Loading and `new-language` both use it, so they agree."""

import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar

import msgspec

from game.language import tr

S = TypeVar("S", bound=msgspec.Struct)

LINK = re.compile(r"\[([^]]+)\]\(([^)]+)\)")  # A link in the codex is written [words](topic).
TABLE, HEADING = "@", "# "  # These begin the lines of a codex page that are a table or a heading.

_WORDS = frozenset(
    """
    about advice barred_text body boss_names brief briefing choose clear_text defeat departs dies failure fate groups
    help hint label moaning moral name needed_text objective on_pad past plural say set_text stake success summary
    terms text title unarmed victory warning why
    """.split()  # noqa: SIM905
)
_GLOSSARIES = "classes", "epithets", "fixed", "tips", "trees"  # These tables map an id straight to its text.
_PEOPLE = "civilians", "squad", "survivors"  # People's names are the same in every language.


def reworded(data: Any, say: Callable[[str], str] = tr, keys: Collection[str] = _WORDS, under: str = "") -> Any:
    """Return a copy of the data in which each string under one of the `keys` has been passed through `say`."""
    if isinstance(data, str):
        return say(data) if under in keys and not (under == "body" and data.startswith(TABLE)) else data
    if isinstance(data, list):
        return data if under in _PEOPLE else [reworded(item, say, keys, under) for item in data]
    if not isinstance(data, dict):
        return data
    if under == "people":
        return {key: reworded(person, say, set(keys) - {"name"}) for key, person in data.items()}
    is_glossary = under in _GLOSSARIES and "name" not in data and all(isinstance(item, str) for item in data.values())
    return {key: reworded(item, say, keys, "text" if is_glossary else key) for key, item in data.items()}


def in_language(text: str) -> str:
    """Translate one text of an entry that was loaded untranslated."""
    words: str = reworded(text, under="text")
    return words


def translated(entry: S) -> S:
    """Return a copy of an entry that was loaded untranslated, in the player's language."""
    return msgspec.convert(reworded(msgspec.json.decode(msgspec.json.encode(entry))), type(entry))
