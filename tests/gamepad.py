"""Plays the real screens with SDL's virtual gamepad, which gives the same events as one that is plugged in."""

import ctypes
import os
from collections import deque
from functools import partial

import pygame
from screenplay import Player

from game.ui.core.input.events import WAYS, Press
from game.ui.dialogs.screen_keyboard import ScreenKeyboard
from game.ui.screens.campaign.paged_screen import PagedScreen
from game.ui.screens.title import TitleScreen
from game.ui.widgets.directions import stop_toward
from game.ui.widgets.form import Form

os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

BUTTONS = "a", "b", "x", "y", "view", "guide", "start", "l3", "r3", "lb", "rb", "up", "down", "left", "right"
AXES = "left_x", "left_y", "right_x", "right_y", "lt", "rt"
_GAME_CONTROLLER, _FULL = 1, 32767


class VirtualPad:
    def __init__(self):
        self._sdl = sdl = ctypes.CDLL(pygame.base.__file__)  # This finds the SDL that pygame is linked with.
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, len(AXES), len(BUTTONS), 0)
        self._stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(self._index))
        for trigger in ("lt", "rt"):
            self.tilt(trigger, -1)

    def hold(self, name, down=True):
        if name in AXES:
            self.tilt(name, 1 if down else -1)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._stick, BUTTONS.index(name), int(down))

    def tilt(self, axis, amount):
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, AXES.index(axis), ctypes.c_int16(round(amount * _FULL)))

    def unplug(self):
        if self._stick:
            self._sdl.SDL_JoystickClose(self._stick)
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._stick = None


def routes(start, moves, goal=None):
    """Return the shortest list of buttons to each place, as far as the goal. `moves` maps a place to the next ones."""
    found, waiting = {start: []}, deque([start])
    while waiting and goal not in found:
        here = waiting.popleft()
        for button, there in moves(here).items():
            if there not in found:
                found[there] = [*found[here], button]
                waiting.append(there)
    return found


def form_routes(menu):
    """Return the buttons that lead to each widget, by its index, without changing any value on the way."""

    trial = Form(lambda _: None)
    trial.widgets = menu.form.widgets
    shoulders = {} if isinstance(menu, PagedScreen | ScreenKeyboard) else {"lb": "previous", "rb": "next"}

    def moves(focus):
        found = {}
        for button, command in ({way: way for way in WAYS} | shoulders).items():
            trial.focus = focus
            if not (trial.holds_sideways and button in ("left", "right")):
                trial.press(Press(command, on_pad=True))
                found[button] = trial.focus
        return found

    return routes(min(menu.form.focus, len(trial.widgets) - 1), moves)


def panel_routes(hud, goal=None):
    """Return the buttons that lead from the focus to each stop on the panels, by its pixel."""
    panels = list(hud.stops().values())
    stops = {stop.pixel: stop for panel in panels for stop in panel}

    def moves(pixel):
        here = next(n for n, panel in enumerate(panels) if stops[pixel] in panel)
        ways = {way: (stop_toward(way, stops[pixel], list(stops.values())) or stops[pixel]).pixel for way in WAYS}
        return ways | {"rb": panels[(here + 1) % len(panels)][0].pixel, "lb": panels[here - 1][0].pixel}

    return routes(hud.pointer, moves, goal)


class PadPlayer(Player):
    def __init__(self, size=(1280, 800), speed="instant"):
        super().__init__(size, speed)
        self.app.show(TitleScreen(self.app))
        self.pad = VirtualPad()
        self.tick()

    def tap(self, *names):
        for name in names:
            for down in (True, False):
                self.pad.hold(name, down)
                self.tick()

    def choose(self, label):
        """Steer to the menu's widget that has this label, and press it."""
        self.steer_to(label)
        self.tap("a")

    def steer_to(self, label):
        form = self.scene.form
        self.tap(*form_routes(self.scene)[[widget.label for widget in form.widgets].index(label)])
        assert form.focused.label == label

    def command(self, command):
        """Go to the battle's panels, steer to the button that gives this command, and press it."""
        hud = self.scene.hud
        hud.refresh_all()
        self.tap("x")
        if not self.scene.focus.rect:  # That press only cut a big moment short.
            self.tap("x")
        for _ in range(20):  # Panels may come and go on the way.
            stops = (stop for panel in hud.stops().values() for stop in panel)
            goal = next(s for s in stops if isinstance(s.spot.click, partial) and s.spot.click.args == (command,))
            if hud.pointer == goal.pixel:
                return self.tap("a")
            self.tap(panel_routes(hud, goal.pixel)[goal.pixel][0])
        raise AssertionError(f"the focus never reached {command}")

    def point_at(self, cell):
        builder = self.scene.builder
        for _ in range(200):
            x, y = builder.cursor or builder.home
            if builder.cursor == cell:
                return
            self.tap("right" if x < cell[0] else "left" if x > cell[0] else "down" if y < cell[1] else "up")
        raise AssertionError(f"the cursor never reached {cell}")
