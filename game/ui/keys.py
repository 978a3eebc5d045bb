"""Which key does what in a battle."""

import pygame

from game.language import tr, trc
from game.storage.settings import Settings

# Each command's name on screen, and its default key.
COMMANDS = {
    "move": (tr("Move or break away"), "1"),
    "shoot": (tr("Shoot"), "2"),
    "melee": (tr("Charge or fight"), "3"),
    "overwatch": (tr("Overwatch"), "4"),
    "focus": (tr("Focus"), "5"),
    "evade": (tr("Evade"), "6"),
    "hide": (tr("Hide"), "7"),
    "use": (tr("Use"), "8"),
    "hold": (tr("Hold"), "9"),
    **{f"skill_{n}": (tr("Skill or item {number}", number=n), key) for n, key in enumerate("ghjklbnv", 1)},
    "mobile": (tr("Shoot and stay mobile"), "y"),
    "end": (tr("End the turn"), "space"),
    "stay": (tr("End, but stay on the board"), "x"),
    "march": (tr("Squad march"), "m"),
    "wait": (tr("Wait until contact"), "t"),
    "undo": (tr("Undo"), "z"),
    "sidearm": (tr("Swap weapon"), "r"),
    "next": (tr("Next target"), "tab"),
    "confirm": (tr("Confirm, or skip ahead"), "return"),
    "cursor_up": (tr("Cursor up"), "up"),
    "cursor_down": (tr("Cursor down"), "down"),
    "cursor_left": (tr("Cursor left"), "left"),
    "cursor_right": (tr("Cursor right"), "right"),
    "pan_up": (tr("Pan up"), "w"),
    "pan_down": (tr("Pan down"), "s"),
    "pan_left": (tr("Pan left"), "a"),
    "pan_right": (tr("Pan right"), "d"),
    "zoom_in": (tr("Zoom in"), "e"),
    "zoom_out": (tr("Zoom out"), "q"),
    "centre": (tr("Find the active survivor"), "c"),
    "speed": (tr("Animation speed"), "f"),
    "log_up": (tr("Earlier in the log"), "page up"),
    "log_down": (tr("Later in the log"), "page down"),
    "help": (tr("How to play"), "f1"),
    "suggest": (tr("Suggest a move"), "i"),
    "seat": (tr("Seat to a bot, or back"), "p"),
    "step": (tr("Demo: one decision"), "."),
    "delegate": (tr("Master: computer decides"), "o"),
    "delegate_round": (tr("Master: computer's round"), "u"),
    "codex": (tr("Look up in the codex"), "f2"),
}
RESERVED = ("escape", "f5", "f11")
_CAPTIONS = {
    "return": trc("key", "Enter"),
    "space": trc("key", "Space"),
    "backspace": trc("key", "Bksp"),
    "tab": trc("key", "Tab"),
    "up": trc("key", "Up"),
    "down": trc("key", "Down"),
    "left": trc("key", "Left"),
    "right": trc("key", "Right"),
    "page up": trc("key", "Pg Up"),
    "page down": trc("key", "Pg Dn"),
    ".": trc("key", "Dot"),
}


class Keys:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def key_of(self, command: str) -> str:
        return self._settings.keys.get(command, COMMANDS[command][1]).strip().lower()

    def caption(self, command: str) -> str:
        if command not in COMMANDS:
            return ""
        return _CAPTIONS.get(self.key_of(command), self.key_of(command)).upper()

    def command_of(self, key: int) -> str | None:
        name = pygame.key.name(pygame.K_RETURN if key == pygame.K_KP_ENTER else key)
        return next((command for command in COMMANDS if self.key_of(command) == name), None)

    def bind(self, command: str, key: int) -> str | None:
        """A key that is in use swaps with the command's old one. Returns the reason if it cannot be bound."""
        name, holder = pygame.key.name(key), self.command_of(key)
        bound = {other: self.key_of(other) for other in COMMANDS}
        if holder:
            bound[holder] = bound[command]
        bound[command] = name
        if not name or name in RESERVED:
            return tr("Esc, F5 and F11 are kept for the menu, starting again and full screen.")
        if {bound["end"], bound["stay"], bound["overwatch"]} & {"return", "enter"}:
            return tr("Enter closes menus, so it cannot also end a turn.")
        self._settings.keys = {other: key for other, key in bound.items() if key != COMMANDS[other][1]}
        return None
