"""Opens gamepads as they are plugged in, and turns their sticks and triggers into presses."""

import math
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.ui.core.input.events import WAYS, Press
from game.ui.core.input.pad_buttons import BUTTONS, LEFT_STICK, TRIGGERS

STICK_MOTION = pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION  # A worn stick sends these without being touched.
_FULL = 32767
_PRESSED, _RELEASED = 0.5, 0.35  # The gap between these keeps a stick that trembles from pressing again and again.
_DEAD_ZONE = 0.2
_DIAGONAL = 0.55  # A second direction counts when the stick leans that way by this share of its whole tilt.
_LEFT = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
_RIGHT = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY


class Gamepads:
    """Every gamepad gives the same commands, so that players who share a screen need not pass one around."""

    def __init__(self) -> None:
        controller.init()
        self._open: dict[int, controller.Controller] = {}
        self._axes: dict[tuple[int, int], float] = {}  # by gamepad and axis
        self._buttons: list[tuple[int, int]] = []
        self._pushed: list[Press] = []  # These come from the triggers and the left stick.
        for index in filter(controller.is_controller, range(controller.get_count())):
            self._plug_in(index)

    @property
    def any_plugged_in(self) -> bool:
        return bool(self._open)

    @property
    def held(self) -> list[Press]:
        return [*(BUTTONS[button] for _, button in self._buttons), *self._pushed]

    @property
    def right_stick(self) -> pygame.Vector2:
        """Return its tilt, which grows slowly at first so that small moves are easy."""
        tilt = self._stick(_RIGHT)
        beyond = (min(1, tilt.length()) - _DEAD_ZONE) / (1 - _DEAD_ZONE)
        return tilt.normalize() * beyond**2 if beyond > 0 else pygame.Vector2()

    def take(self, event: pygame.Event) -> None:
        """Note an event. The sticks and triggers count only from the next `settle`."""
        if event.type == pygame.CONTROLLERDEVICEADDED and controller.is_controller(event.device_index):
            self._plug_in(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED and event.instance_id in self._open:
            self._open.pop(event.instance_id).quit()
            self.let_go()
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.instance_id, event.axis] = event.value / _FULL
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
            self._buttons.append((event.instance_id, event.button))
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._buttons = [held for held in self._buttons if held != (event.instance_id, event.button)]

    def settle(self) -> list[Press]:
        """Return the new presses of sticks and triggers. Call it once a frame, as a stick's two axes come apart."""
        before, tilt = self._pushed, self._stick(_LEFT)
        amounts = {press: self._axis(axis) for axis, press in TRIGGERS.items()}
        for way, press in LEFT_STICK.items():
            share = tilt.dot(WAYS[way]) / (tilt.length() or 1)
            amounts[press] = tilt.length() * (share > _DIAGONAL * (0.8 if press in before else 1))
        self._pushed = [press for press, far in amounts.items() if far > (_RELEASED if press in before else _PRESSED)]
        return [press for press in self._pushed if press not in before]

    def let_go(self) -> None:
        self._axes, self._buttons, self._pushed = {}, [], []

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # It may have been pulled out again already.
            pad = controller.Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad

    def _axis(self, axis: int) -> float:
        return max((value for (_, which), value in self._axes.items() if which == axis), key=math.fabs, default=0)

    def _stick(self, axes: tuple[int, int]) -> pygame.Vector2:
        return pygame.Vector2(self._axis(axes[0]), self._axis(axes[1]))
