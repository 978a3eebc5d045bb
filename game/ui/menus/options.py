"""The settings screen, and the screen that rebinds keys."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame

from game.ui.keys import COMMANDS
from game.ui.kit.canvas import Box, Canvas
from game.ui.kit.theme import DIM, GOLD, SALMON, scale_for
from game.ui.kit.widgets import Button, Choice, Slider, Widget
from game.ui.menus.menu import Menu

SPEEDS = {"1x": "1×", "2x": "2×", "4x": "4×", "instant": "Instant"}
_SWITCH = {False: "Off", True: "On"}


class Options(Menu):
    title = "Settings"
    size = (680, 676)

    def lay_out(self) -> None:
        app, settings = self.app, self.app.settings

        def row(n: int) -> Box:
            return 32, 100 + 56 * n, 616, 48

        def setter(name: str) -> Callable[[Any], None]:
            return partial(self._set, name)

        scales = {percent: self._size_name(percent) for percent in sorted({*range(70, 121, 10), settings.ui_scale})}
        self.form.widgets = [
            Slider(row(0), "Master volume", settings.master_volume, setter("master_volume")),
            Slider(row(1), "Effects", settings.effects_volume, setter("effects_volume")),
            Slider(row(2), "Music and wind", settings.music_volume, setter("music_volume")),
            Choice(row(3), "Full screen (F11)", _SWITCH, settings.fullscreen, app.set_fullscreen),
            Choice(row(4), "Interface size", scales, settings.ui_scale, setter("ui_scale")),
            Choice[str](row(5), "Animation speed", SPEEDS, settings.speed, setter("speed")),
            Choice(row(6), "Reduced motion", _SWITCH, settings.reduced_motion, setter("reduced_motion")),
            Choice(row(7), "First-time tips", _SWITCH, settings.tips, setter("tips")),
            Button((32, 592, 300, 54), "Keys", lambda: app.push(KeyOptions(app))),
            Button((348, 592, 300, 54), "Back", self.back),
        ]

    def _size_name(self, percent: int) -> str:
        size = self.app.screen.size
        return (
            f"{percent}%"
            if scale_for(size, percent) > scale_for(size, percent - 10)
            else f"{percent}%, if it would fit"
        )

    def _set(self, name: str, value: object) -> None:
        if getattr(self.app.settings, name) != value:
            setattr(self.app.settings, name, value)
            self.app.keep_settings()

    def paint(self, canvas: Canvas) -> None:
        if self.app.complaint:
            canvas.text(self.app.complaint, 32, 566, "body", 17, SALMON, most=616)


@dataclass
class _KeyRow(Widget):
    caption: str
    action: Callable[[], None]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y, width, height = self._row(canvas, focused)
        canvas.text(self.caption, x + width - 14, y + height / 2, "label", 21, GOLD, "midright", 130)

    def press(self, x: float | None) -> None:
        self.action()


class KeyOptions(Menu):
    title = "Keys"
    size = (1560, 790)
    _waiting: str | None = None
    _refusal: str | None = None

    def lay_out(self) -> None:
        self.form.widgets = [
            _KeyRow(
                (32 + 377 * (n // 12), 100 + 46 * (n % 12), 365, 40),
                label,
                "PRESS A KEY" if command == self._waiting else self.app.keys.caption(command),
                partial(self._ask, command),
            )
            for n, (command, (label, _)) in enumerate(COMMANDS.items())
        ]
        self.form.widgets += [
            Button((912, 710, 300, 54), "Defaults", self._reset),
            Button((1228, 710, 300, 54), "Back", self.back),
        ]

    def _ask(self, command: str) -> None:
        self._waiting, self._refusal = command, None
        pygame.key.set_repeat()
        self.refresh()

    def _reset(self) -> None:
        self.app.settings.keys = {}
        self.app.keep_settings()
        self.refresh()

    def handle(self, event: pygame.Event) -> None:
        if self._waiting is None:
            super().handle(event)
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            if event.type == pygame.KEYDOWN and event.key != pygame.K_ESCAPE:
                self._refusal = self.app.keys.bind(self._waiting, event.key)
                self.app.keep_settings()
            self._waiting = None
            self.shown()

    def paint(self, canvas: Canvas) -> None:
        advice = "Choose a command, then press its new key. A key in use swaps places. Esc always cancels."
        canvas.text(self._refusal or advice, 32, 680, "body", 18, SALMON if self._refusal else DIM)
