"""Every text that a player can read, gathered from the game's own source and data."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog

from game.content.mod_folders import mod_sources
from game.content.mods import MergedData
from game.content.parsing import parse
from game.content.translatable import reworded
from game.paths import ASSETS
from game.storage.mods import chosen_mods

SOURCE = Path(__file__).parents[1]
LITERALS = {"tr": 1, "trn": 2, "trc": 2}  # For each function, this many of its first arguments are texts.


def calls() -> Iterator[tuple[str, str, ast.Call]]:
    """Yield the file, function name and node of each call that translates a text.

    Babel's own extractor would miss the calls inside an f-string.
    """
    for file in sorted(SOURCE.rglob("*.py")):
        if "game.language" in (source := file.read_text(encoding="utf-8")):
            found = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
            for call in sorted(found, key=lambda call: call.lineno):
                if isinstance(call.func, ast.Name) and call.func.id in LITERALS:
                    yield file.relative_to(SOURCE.parent).as_posix(), call.func.id, call


def _data() -> Iterator[tuple[str, Any]]:
    for folder in "data", "lessons":
        for file in sorted((ASSETS / folder).rglob("*.toml")):
            yield file.relative_to(ASSETS.parent).as_posix(), parse(file)


def _words_in(data: Any) -> list[str]:
    words: list[str] = []

    def note(text: str) -> str:
        words.append(text)
        return text

    reworded(data, note)
    return words


def template() -> Catalog:
    """Return a catalogue of every text, including those of each usable mod, whether it is on or off."""
    texts = Catalog()
    for file, function, call in calls():
        first, *second = map(ast.literal_eval, call.args[: LITERALS[function]])
        text = {"tr": first, "trn": (first, *second), "trc": "".join(second)}[function]
        texts.add(text, locations=[(file, call.lineno)], context=first if function == "trc" else None)
    for file, data in _data():
        for text in filter(None, _words_in(data)):
            texts.add(text, locations=[(file, 0)])
    mods = chosen_mods(dict.fromkeys(mod_sources(), True)).mods
    for count, mod in enumerate(mods, 1):
        merged = MergedData(mods[:count])
        for text in _words_in([*merged.values(), *merged.about.values()]):
            if text and text not in texts:
                texts.add(text, locations=[(f"mods/{mod.name}", 0)])
    return texts
