"""Which strings of the data are words for the player. Loading and `new-language` find them by the same walk."""

import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar

import msgspec

from game.language import tr

S = TypeVar("S", bound=msgspec.Struct)

LINK = re.compile(r"\[([^]]+)\]\(([^)]+)\)")  # in the codex: [words](topic)
TABLE, HEADING = "@", "# "  # how those lines of a codex page begin

_WORDS = frozenset(
    """
    about body brief briefing defeat failure groups help hint label moral name objective plural say stake success
    summary terms text title unarmed victory why
    """.split()  # noqa: SIM905
)
_GLOSSARIES = "classes", "epithets", "fixed", "tips", "trees"  # tables from an id straight to its words
_PEOPLE = "squad", "survivors"  # their names are the same in every language


def reworded(data: Any, say: Callable[[str], str] = tr, keys: Collection[str] = _WORDS, under: str = "") -> Any:
    """A copy, with each string that stands under one of the `keys` put through `say`."""
    if isinstance(data, str):
        return say(data) if under in keys and not (under == "body" and data.startswith(TABLE)) else data
    if isinstance(data, list):
        return data if under in _PEOPLE else [reworded(item, say, keys, under) for item in data]
    if not isinstance(data, dict):
        return data
    is_glossary = under in _GLOSSARIES and "name" not in data and all(isinstance(item, str) for item in data.values())
    return {key: reworded(item, say, keys, "text" if is_glossary else key) for key, item in data.items()}


def translated(entry: S) -> S:
    """Return a copy of an entry that was loaded untranslated, in the player's language."""
    return msgspec.convert(reworded(msgspec.json.decode(msgspec.json.encode(entry))), type(entry))
