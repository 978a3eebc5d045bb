"""Turns pygame's events into the input that scenes are given."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.ui.core.input.events import (
    WAYS,
    Composing,
    FocusLost,
    Input,
    MouseButton,
    PointerDown,
    PointerMoved,
    PointerUp,
    Press,
    Scrolled,
    Typed,
)
from game.ui.core.input.gamepads import Gamepads
from game.ui.core.input.keyboard import press_of
from game.ui.core.input.keyboard_layout import Layout, key_of
from game.ui.core.input.keys import Keys
from game.ui.core.input.pad_buttons import BUTTONS

_MOUSE_BUTTONS: dict[int, MouseButton] = {
    pygame.BUTTON_LEFT: "left",
    pygame.BUTTON_MIDDLE: "middle",
    pygame.BUTTON_RIGHT: "right",
    pygame.BUTTON_X1: "earlier",
    pygame.BUTTON_X2: "later",
}
_REPEAT_IN_MENUS = *WAYS, "erase"
_CURSOR = tuple(f"cursor_{way}" for way in WAYS)
# A held direction first repeats after this many seconds. It starts slowly, so that it can be stopped two cells on.
_FIRST_REPEAT, _SLOWEST_REPEAT, _FASTEST_REPEAT, _SPEED_UP = 0.3, 0.11, 0.05, 0.85


class InputReader:
    def __init__(self, keys: Keys) -> None:
        self._keys, self._pads = keys, Gamepads()
        self._held_keys: dict[object, Press] = {}
        self._repeat_in, self._repeat_gap = _FIRST_REPEAT, _SLOWEST_REPEAT
        self._wheel = 0.0  # A trackpad scrolls by parts of a notch.
        self._text_area: pygame.Rect | None = None
        self._is_composing = False
        self._in_shortcut = False  # Under X11, Ctrl with a letter outside ASCII also types that letter.
        pygame.key.stop_text_input()  # SDL starts with it switched on.

    @property
    def is_held(self) -> bool:
        """Return whether a held key, button or stick needs frames although no event comes."""
        return bool(self.pan) or any(map(_repeat_of, self._held))

    @property
    def pan(self) -> pygame.Vector2:
        """Return the way in which the view is being pushed. Each axis is from -1 to 1."""
        held = {press.battle for press in self._held_keys.values()}
        return sum((pygame.Vector2(WAYS[way]) for way in WAYS if f"pan_{way}" in held), self._pads.right_stick)

    def take_text(self, area: pygame.Rect | None) -> None:
        """Take text for a field at this place, or with None take none, so that no input method swallows a key."""
        if area == self._text_area:
            return
        self._text_area, self._is_composing = area, False
        pygame.key.stop_text_input()  # This also drops whatever was being composed for another field.
        if area:
            pygame.key.set_text_input_rect(area)
            pygame.key.start_text_input()

    def read(self, event: pygame.Event) -> Input | None:
        self._pads.take(event)
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event)
            case pygame.KEYUP:
                self._held_keys.pop(key_of(event), None)
                self._in_shortcut = False
            case pygame.KEYMAPCHANGED:
                self._keys.layout = Layout.in_use()
            case pygame.TEXTINPUT if self._text_area and not self._in_shortcut:
                self._is_composing = False
                return Typed(event.text)
            case pygame.TEXTEDITING if self._text_area:
                self._is_composing = bool(event.text)
                return Composing(event.text)
            case pygame.MOUSEMOTION:
                self._use(pad=False)
                return PointerMoved(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in _MOUSE_BUTTONS:
                self._use(pad=False)
                return PointerDown(event.pos, _MOUSE_BUTTONS[event.button])
            case pygame.MOUSEBUTTONUP if event.button in _MOUSE_BUTTONS:
                return PointerUp(event.pos, _MOUSE_BUTTONS[event.button])
            case pygame.MOUSEWHEEL:
                return self._scroll(event.precise_y)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                return self._begin(BUTTONS[event.button])
            case pygame.CONTROLLERDEVICEREMOVED if not self._pads.any_plugged_in:
                self._use(pad=False)
            case pygame.WINDOWFOCUSLOST:
                self._let_go()
                return FocusLost()
        return None

    def advance(self, dt: float) -> Iterator[Press]:
        """Yield the presses that come from sticks, triggers and holding. Call it after the frame's events."""
        if self._pads.right_stick:
            self._use(pad=True)
        yield from map(self._begin, self._pads.settle())
        self._repeat_in -= dt
        if self._repeat_in <= 0:
            self._repeat_in, self._repeat_gap = self._repeat_gap, max(_FASTEST_REPEAT, self._repeat_gap * _SPEED_UP)
            yield from filter(None, map(_repeat_of, self._held))

    @property
    def _held(self) -> list[Press]:
        return [*self._held_keys.values(), *self._pads.held]

    def _let_go(self) -> None:
        self._held_keys.clear()
        self._in_shortcut = False
        self._pads.let_go()

    def _use(self, pad: bool) -> None:
        if self._keys.on_pad != pad:
            self._keys.on_pad = pad
            pygame.mouse.set_visible(not pad)

    def _begin(self, press: Press) -> Press:
        self._use(press.on_pad)
        if _repeat_of(press):
            self._repeat_in, self._repeat_gap = _FIRST_REPEAT, _SLOWEST_REPEAT
        return press

    def _key_down(self, event: pygame.Event) -> Input | None:
        key = key_of(event)
        # The system's own repeats are dropped, so that a held Enter does not also act on the next screen.
        if key in self._held_keys or self._is_composing:
            return None
        press = self._held_keys[key] = press_of(key or "", event.mod, self._keys, self._text_area is not None)
        # Ctrl with Alt is AltGr, which does type.
        self._in_shortcut = bool(event.mod & pygame.KMOD_CTRL and not event.mod & pygame.KMOD_ALT)
        if press.menu == "paste" and self._text_area:
            return Typed(" ".join(pygame.scrap.get_text().split()))
        return self._begin(press)

    def _scroll(self, notches: float) -> Scrolled | None:
        total = notches + (self._wheel if self._wheel * notches >= 0 else 0)
        whole = int(round(total, 3))
        self._wheel = total - whole
        return Scrolled(whole) if whole else None


def dismisses(event: pygame.Event) -> bool:
    """Return whether the event closes a window that only shows a message."""
    return event.type in (pygame.QUIT, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


def _repeat_of(press: Press) -> Press | None:
    """Return what holding the press gives again and again, if anything."""
    menu = press.menu if press.menu in _REPEAT_IN_MENUS else None
    battle = press.battle if press.battle in _CURSOR else None
    return replace(press, menu=menu, battle=battle, key=None, number=None, repeat=True) if menu or battle else None
