"""The input that a scene is given."""

from dataclasses import dataclass
from typing import Literal

Pixel = tuple[int, int]
MouseButton = Literal["left", "middle", "right", "earlier", "later"]

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True)
class Press:
    """A press of a key or a gamepad's button, with the command that it gives on each kind of screen."""

    menu: str | None = None
    battle: str | None = None
    replay: str | None = None
    number: int | None = None  # This is set for the keys 1 to 9, which pick from a numbered list.
    key: str | None = None  # This is the key's name, for binding it to a command.
    on_pad: bool = False
    repeat: bool = False  # It comes from holding, and not from a new press.


@dataclass(frozen=True)
class PointerMoved:
    pixel: Pixel


@dataclass(frozen=True)
class PointerDown:
    pixel: Pixel
    button: MouseButton


@dataclass(frozen=True)
class PointerUp:
    pixel: Pixel
    button: MouseButton


@dataclass(frozen=True)
class Scrolled:
    notches: int  # Up is positive. It is never 0.


@dataclass(frozen=True)
class Typed:
    """Text that was typed or pasted."""

    text: str


@dataclass(frozen=True)
class Composing:
    """Text that an input method is still putting together. It replaces the last such text."""

    text: str


@dataclass(frozen=True)
class FocusLost:
    """The window has lost the focus, so a mouse button that is down may never be reported as released."""


Pointing = PointerMoved | PointerDown | PointerUp
Input = Press | Pointing | Scrolled | Typed | Composing | FocusLost
