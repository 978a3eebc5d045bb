"""Binds keys to the commands of a battle, and names each command's key or button in prompts."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.errors import unknown
from game.language import tr, trc
from game.storage.preferences import complaint_about, left_out
from game.storage.settings import Settings, settings_file
from game.ui.core.input import pad_buttons
from game.ui.core.input.keyboard_layout import Layout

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
    **{f"skill_{n}": (tr("Skill or item {number}", number=n), key) for n, key in enumerate("ghjkln-=", 1)},
    "sure_action": (tr("The class's sure action"), "v"),
    "lure": (tr("Lure"), "b"),
    "mobile": (tr("Shoot and stay mobile"), "y"),
    "end": (tr("End the turn"), "space"),
    "stay": (tr("End, but stay on the board"), "x"),
    "march": (tr("Squad march"), "m"),
    "press_on": (tr("Press a halted march on"), ","),
    "wait": (tr("Wait until contact"), "t"),
    "undo": (tr("Undo"), "z"),
    "rewind": (tr("Rewind"), "backspace"),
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
    "skip_line": (tr("Skip a spoken line"), "0"),
    "recap": (tr("The undead's turn again"), "f3"),
    "help": (tr("How to play"), "f1"),
    "suggest": (tr("Suggest a move"), "i"),
    "seat": (tr("Seat to a bot, or back"), "p"),
    "step": (tr("Demo: one decision"), "."),
    "delegate": (tr("Master: computer decides"), "o"),
    "delegate_round": (tr("Master: computer's round"), "u"),
    "codex": (tr("Look up in the codex"), "f2"),
    "author": (tr("Author's overlay"), "f4"),
}
RESERVED = ("escape", "f5", "f11")
_CAPTIONS = {
    "escape": trc("key", "Esc"),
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
    ",": trc("key", "Comma"),
    ".": trc("key", "Dot"),
}
# Prompts name these commands too, although their keys cannot be changed.
_FIXED = {
    "cancel": "escape",
    "menu": "escape",
    "restart": "f5",
    "tab_left": "q",
    "tab_right": "e",
    "play": "space",
    "step_back": "left",
    "step_on": "right",
    "round_back": "up",
    "round_on": "down",
}
_SLOT = re.compile(r"\{(\w+)\}")

_DEFAULTS = {command: key for command, (_, key) in COMMANDS.items()}
_ENDING_A_TURN = "end", "stay", "overwatch"
_IS_RESERVED = tr("Esc, F5 and F11 are kept for the menu, starting again and full screen.")
_ENTER_ENDS_A_TURN = tr("Enter closes menus, so it cannot also end a turn.")


class Keys:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.layout = Layout.in_use()
        self.on_pad = False  # A gamepad was used last, so prompts show its buttons.

    @property
    def complaint(self) -> str | None:
        """Return a message that names the keys in the settings file that cannot be used."""
        refused = _bindings(self.layout, *self._settings.keys.items()).refused
        faults = [left_out(f"keys.{command}", reason.rstrip(".")) for command, reason in refused.items()]
        return complaint_about(settings_file(), faults)

    @property
    def _bound(self) -> dict[str, str]:
        return _bindings(self.layout, *self._settings.keys.items()).keys

    def key_of(self, command: str) -> str:
        return self._bound[command]

    def caption(self, command: str) -> str:
        """Return the command's key or button on the device in use, or nothing if it has none."""
        if self.on_pad:
            return pad_buttons.CAPTIONS.get(command, "")
        return self.key_caption(command)

    def mention(self, command: str, label: str) -> str:
        """Name the command in a sentence. If a gamepad has no button for it, point to its label on the panels."""
        return self.caption(command) or f"{self.caption('actions')} > {label.upper()}"

    def key_caption(self, command: str) -> str:
        letter = self.layout.letter_on(self._bound.get(command) or _FIXED.get(command, ""))
        return letter if letter == "ß" else _CAPTIONS.get(letter, letter).upper()

    def worded(self, text: str, for_pad: str) -> str:
        """Return the wording for the device in use. In `for_pad`, a slot such as `{confirm}` stands for a button."""
        return _with_buttons(for_pad) if self.on_pad else text

    @property
    def codex_hint(self) -> str:
        return self.worded(tr("{key} or middle click: codex", key=self.caption("codex")), tr("{codex} codex"))

    def command_of(self, key: str) -> str | None:
        return next((command for command, bound in self._bound.items() if bound == key), None)

    def bind(self, command: str, key: str) -> str | None:
        """Bind a key, or return the reason why it cannot be bound.

        If another command has the key, the two commands swap keys.
        """
        if key in RESERVED:
            return _IS_RESERVED
        bound = _swapped(self._bound, command, key)
        if any(bound[other] == "return" for other in _ENDING_A_TURN):
            return _ENTER_ENDS_A_TURN
        self._settings.keys = {
            other: self.layout.name_to_store(its) for other, its in bound.items() if its != _DEFAULTS[other]
        }
        return None


def _with_buttons(text: str) -> str:
    return _SLOT.sub(lambda slot: pad_buttons.CAPTIONS.get(slot[1], slot[0]), text)


class _Bindings(NamedTuple):
    keys: dict[str, str]  # Every command has a key here.
    refused: dict[str, str]  # This says, for a command, why the key that was asked for is not used.


@lru_cache(maxsize=1)
def _bindings(layout: Layout, *typed: tuple[str, str]) -> _Bindings:
    """Apply the settings file's keys by the rules of the Keys screen, so that every command has a key of its own."""
    chosen: dict[str, str] = {}
    refused = {}
    for command, name in typed:
        key = layout.key_called(name)
        if command not in COMMANDS:
            refused[command] = unknown("command", command, COMMANDS)
        elif key is None:
            refused[command] = tr("There is no key called “{name}”.", name=name)
        elif key in RESERVED:
            refused[command] = _IS_RESERVED
        elif key in chosen.values():
            refused[command] = tr("“{name}” is given to another command too.", name=name)
        else:
            chosen[command] = key
    while True:
        bound = _DEFAULTS
        for command, key in chosen.items():
            bound = _swapped(bound, command, key)
        ending = next((command for command in _ENDING_A_TURN if bound[command] == "return"), None)
        if ending is None:
            return _Bindings(bound, refused)
        # Either Enter was chosen for that command, or it came by a swap with the one that took its key.
        cause = ending if ending in chosen else next(c for c, key in chosen.items() if key == _DEFAULTS[ending])
        refused[cause] = _ENTER_ENDS_A_TURN
        del chosen[cause]


def _swapped(bound: dict[str, str], command: str, key: str) -> dict[str, str]:
    displaced = {other: bound[command] for other, held in bound.items() if held == key}
    return bound | displaced | {command: key}
