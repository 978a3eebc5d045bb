"""Translations: one .po file for each language, read as it is.

This runs before the language is set, so it imports nothing that has words for the player. Babel is slow to import, so
it waits until there is a file to read.
"""

from pathlib import Path

from game.errors import BadInput
from game.language import speak
from game.paths import ASSETS, user_folder

ENGLISH = "en"


def own_folder() -> Path:
    return user_folder() / "languages"


def code_of(typed: str) -> str:
    return typed.strip().lower().replace("-", "_")


def language_files() -> dict[str, Path]:
    """Return each language's file by its code. The player's own file overrides one that comes with the game."""
    found = (file for folder in (ASSETS / "languages", own_folder()) for file in sorted(folder.glob("[!.]*.[pP][oO]")))
    return {code_of(file.stem): file for file in found}


def language_names(chosen: str) -> dict[str, str]:
    """Return each language's name for itself, by its code."""
    names = {ENGLISH: "English"}
    for code in sorted({*language_files(), code_of(chosen)} - {ENGLISH}):
        from game.storage.po_files import locale_of

        name = (locale := locale_of(code)) and locale.display_name
        names[code] = name[0].upper() + name[1:] if name else code
    return names


def choose_language(code: str) -> list[str]:
    """Switch to a language, using as much of its file as is sound, and return the faults found."""
    file = language_files().get(code_of(code))
    if file is None:
        missing = f"There is no {code}.po in {own_folder()}. Using English."
        return [] if code_of(code) == ENGLISH else [missing]
    from game.storage.po_files import read_catalogue, translations

    try:
        spoken, faults = translations(read_catalogue(file))
    except BadInput as error:
        return [f"{error}. Using English."]
    speak(spoken)
    return [f"{file}: {fault}" for fault in faults]
