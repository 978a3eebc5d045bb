"""Every text that a player can read, gathered from the game's own source and data."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog

from game.content.content import load_content
from game.content.mod_folders import mod_sources
from game.content.mods import MergedData
from game.content.parsing import parse
from game.content.story import all_deeds, name_key
from game.content.translatable import reworded
from game.model.round_state import Mod
from game.paths import ASSETS
from game.rulesets import RULESETS, load_ruleset
from game.session.battle_setup import ready_made_names
from game.storage.mods import ChosenMods, chosen_mods
from game.systems.story.speakers import ANY_SURVIVOR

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


def _voices(mods: tuple[Mod, ...]) -> Iterator[str]:
    """Yield the speakers that are neither a class nor a person on the board, such as a voice on the radio."""
    content = load_content(mods)
    classes = [name for rules in RULESETS for name in load_ruleset(rules, mods).characters.classes]
    for mission in filter(None, map(content.untranslated_mission, content.missions)):
        people = [ANY_SURVIVOR, *classes, *ready_made_names(), *(civilian.name for civilian in mission.civilians)]
        known = set(map(name_key, people))
        yield from (deed.by for _, deed in all_deeds(mission) if deed.by and name_key(deed.by) not in known)


def every_mod() -> ChosenMods:
    return chosen_mods(dict.fromkeys(mod_sources(), True))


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
    mods = every_mod().mods
    for count, mod in enumerate(mods, 1):
        merged = MergedData(mods[:count])
        for text in _words_in([*merged.values(), *merged.about.values()]):
            if text and text not in texts:
                texts.add(text, locations=[(f"mods/{mod.name}", 0)])
    for voice in _voices(mods):
        texts.add(voice, locations=[("missions.toml", 0)])
    return texts
