"""Turns the name of a key, as a person would type it, into pygame's name for it."""

import re
from functools import cache

import pygame

_OTHER_NAMES = {
    "enter": "return",  # Pygame calls the keypad's key "enter", but the game treats it as the main one.
    "kpenter": "return",
    "esc": "escape",
    "spacebar": "space",
    "bksp": "backspace",
    "pgup": "page up",
    "pgdn": "page down",
    "pgdown": "page down",
    "pagedn": "page down",
    "del": "delete",
    "ins": "insert",
    "dot": ".",
    "fullstop": ".",
    "apostrophe": "'",
    "backtick": "`",
    "shift": "left shift",
    "ctrl": "left ctrl",
    "control": "left ctrl",
    "alt": "left alt",
}


def key_named(typed: str) -> str | None:
    """Return pygame's name for a key, or None. Letter case, spaces, hyphens and underscores make no difference."""
    return _names().get(_plain(typed))


def _plain(name: str) -> str:
    letters = re.sub(r"[\s_]|(?<=\w)-(?=\w)", "", name.lower()) or name
    return re.sub(r"^(numpad|keypad|num(?!lock))", "kp", letters.replace("arrow", ""))


@cache
def _names() -> dict[str, str]:
    constants = {name[2:]: pygame.key.name(code) for name, code in vars(pygame).items() if name.startswith("K_")}
    names = constants | {name: name for name in constants.values()} | _OTHER_NAMES
    return {_plain(typed): name for typed, name in names.items() if name}
