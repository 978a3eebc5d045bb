"""Which key does what in a battle."""

import pygame

from game.storage.settings import Settings

# Each command's name on screen, and its default key.
COMMANDS = {
    "move": ("Move or break away", "1"),
    "shoot": ("Shoot", "2"),
    "melee": ("Charge or fight", "3"),
    "overwatch": ("Overwatch", "4"),
    "focus": ("Focus", "5"),
    "evade": ("Evade", "6"),
    "hide": ("Hide", "7"),
    "use": ("Use", "8"),
    "hold": ("Hold", "9"),
    **{f"skill_{n}": (f"Skill or item {n}", key) for n, key in enumerate("ghjklbnv", 1)},
    "mobile": ("Shoot and stay mobile", "y"),
    "end": ("End the activation", "space"),
    "stay": ("End, but stay on the board", "x"),
    "march": ("Squad march", "m"),
    "wait": ("Wait until contact", "t"),
    "undo": ("Undo", "z"),
    "sidearm": ("Swap weapon", "r"),
    "next": ("Next target", "tab"),
    "confirm": ("Confirm, or skip ahead", "return"),
    "cursor_up": ("Cursor up", "up"),
    "cursor_down": ("Cursor down", "down"),
    "cursor_left": ("Cursor left", "left"),
    "cursor_right": ("Cursor right", "right"),
    "pan_up": ("Pan up", "w"),
    "pan_down": ("Pan down", "s"),
    "pan_left": ("Pan left", "a"),
    "pan_right": ("Pan right", "d"),
    "zoom_in": ("Zoom in", "e"),
    "zoom_out": ("Zoom out", "q"),
    "centre": ("Find the active survivor", "c"),
    "speed": ("Animation speed", "f"),
    "log_up": ("Earlier in the log", "page up"),
    "log_down": ("Later in the log", "page down"),
    "help": ("How to play", "f1"),
    "suggest": ("Suggest a move", "i"),
    "seat": ("Seat to a bot, or back", "p"),
    "step": ("Demo: one decision", "."),
    "delegate": ("Master: computer decides", "o"),
    "delegate_round": ("Master: computer's round", "u"),
    "codex": ("Look up in the codex", "f2"),
}
RESERVED = ("escape", "f11")
_CAPTIONS = {"return": "ENTER", "page up": "PG UP", "page down": "PG DN", ".": "DOT"}


class Keys:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def key_of(self, command: str) -> str:
        return self._settings.keys.get(command, COMMANDS[command][1]).strip().lower()

    def caption(self, command: str) -> str:
        if command not in COMMANDS:
            return ""
        return _CAPTIONS.get(self.key_of(command), self.key_of(command).upper())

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
            return "That key is kept for the menu and full screen."
        if {bound["end"], bound["stay"], bound["overwatch"]} & {"return", "enter"}:
            return "Enter closes menus, so it cannot also end an activation."
        self._settings.keys = {other: key for other, key in bound.items() if key != COMMANDS[other][1]}
        return None
