"""Gives each key press its commands."""

from dataclasses import replace

import pygame

from game.ui.core.input.events import WAYS, Press
from game.ui.core.input.keys import Keys

_IN_MENUS = {
    **{way: way for way in WAYS},
    "return": "accept",
    "escape": "back",
    "tab": "next",
    "page up": "page_up",
    "page down": "page_down",
    "q": "tab_left",
    "e": "tab_right",
    "backspace": "erase",
    "delete": "delete",
    "end": "edit",
    "f5": "restart",
    "f11": "full_screen",
}
_IN_BATTLE = {"escape": "cancel_or_menu", "f5": "restart"}
_IN_REPLAYS = {
    "space": "play",
    "left": "step_back",
    "right": "step_on",
    "up": "round_back",
    "down": "round_on",
    "home": "start",
    "end": "finish",
}
_WITH_SHIFT = {"next": "previous"}
_WITH_ALT = {"return": "full_screen", "left": "earlier", "right": "later"}
_WITH_CTRL = {"a": "select_all", "v": "paste"}  # These follow the letter, as in other programs.
_NUMBERS = {name: n for n in range(1, 10) for name in (str(n), f"[{n}]")}
# A modifier may itself be bound to a command, so it does not count as held during its own press.
_OWN_MODIFIER = {
    "left ctrl": pygame.KMOD_LCTRL,
    "right ctrl": pygame.KMOD_RCTRL,
    "left alt": pygame.KMOD_LALT,
    "right alt": pygame.KMOD_RALT,
    "left meta": pygame.KMOD_LGUI,
    "right meta": pygame.KMOD_RGUI,
}


def press_of(key: str, modifiers: int, keys: Keys, is_typing: bool) -> Press:
    """With Ctrl, Alt or Cmd, a key gives no order. While text is being typed, a letter gives no command at all."""
    modifiers &= ~_OWN_MODIFIER.get(key, 0)
    if modifiers & pygame.KMOD_ALT:
        return Press(menu=_WITH_ALT.get(key))
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return Press(menu={keys.layout.key_called(letter): does for letter, does in _WITH_CTRL.items()}.get(key))
    if is_typing and (len(key) == 1 or key == "space" or key in _NUMBERS):
        return Press(key=key)
    menu, battle = _IN_MENUS.get(key), _IN_BATTLE.get(key) or keys.command_of(key)
    press = Press(menu, battle, _IN_REPLAYS.get(key), _NUMBERS.get(key), key)
    if modifiers & pygame.KMOD_SHIFT:
        return replace(press, menu=_WITH_SHIFT.get(menu or "", menu), battle=_WITH_SHIFT.get(battle or "", battle))
    return press
