"""The settings screen, and the screen that rebinds keys."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.language import tr
from game.storage.languages import code_of, language_names
from game.ui.core.input.events import Input, PointerDown, Press
from game.ui.core.input.keys import COMMANDS
from game.ui.core.speeds import SPEEDS
from game.ui.core.theme import DIM, GOLD, SALMON, scale_for
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Box, Canvas, measure
from game.ui.widgets.form import Button, Choice, Slider, Widget

_SWITCH = {False: tr("Off"), True: tr("On")}
_LANGUAGE_ROW = 8


class SettingsScreen(Menu):
    title = tr("Settings")
    size = (680, 732)

    def lay_out(self) -> None:
        app, settings = self.app, self.app.settings

        def row(n: int) -> Box:
            return 32, 100 + 56 * n, 616, 48

        def setter(name: str) -> Callable[[Any], None]:
            return partial(self._set, name)

        scales = {percent: self._size_name(percent) for percent in sorted({*range(70, 121, 10), settings.ui_scale})}
        self.form.widgets = [
            Slider(row(0), tr("Master volume"), settings.master_volume, setter("master_volume")),
            Slider(row(1), tr("Effects"), settings.effects_volume, setter("effects_volume")),
            Slider(row(2), tr("Music and wind"), settings.music_volume, setter("music_volume")),
            Choice(row(3), tr("Full screen (F11)"), _SWITCH, settings.fullscreen, app.set_fullscreen),
            Choice(row(4), tr("Interface size"), scales, settings.ui_scale, setter("ui_scale")),
            Choice[str](row(5), tr("Animation speed"), SPEEDS, settings.speed, setter("speed")),
            Choice(row(6), tr("Reduced motion"), _SWITCH, settings.reduced_motion, setter("reduced_motion")),
            Choice(row(7), tr("First-time tips"), _SWITCH, settings.tips, setter("tips")),
            Choice(
                row(_LANGUAGE_ROW),
                tr("Language"),
                language_names(settings.language),
                code_of(settings.language),
                setter("language"),
            ),
            Button((32, 648, 220, 54), tr("Back"), self.back),
            Button((348, 648, 300, 54), tr("Keys"), lambda: app.push(KeysScreen(app))),
        ]

    def _size_name(self, percent: int) -> str:
        size = self.app.screen.size
        return (
            f"{percent}%"
            if scale_for(size, percent) > scale_for(size, percent - 10)
            else tr("{percent}%, if it would fit", percent=percent)
        )

    def _set(self, name: str, value: object) -> None:
        if getattr(self.app.settings, name) != value:
            setattr(self.app.settings, name, value)
            self.app.keep_settings()

    def paint(self, canvas: Canvas) -> None:
        if self.app.complaint:
            canvas.text(self.app.complaint, 32, 622, "body", 17, SALMON, most=616)
        elif self.form.focus == _LANGUAGE_ROW:
            canvas.text(tr("A change of language applies at the next start."), 32, 622, "body", 17, DIM, most=616)


@dataclass
class _KeyRow(Widget):
    caption: str
    action: Callable[[], None]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        taken = min(130, measure(self.caption, "label", 21, canvas.scale))
        x, y, width, height = self._row(canvas, focused, self.box[2] - taken - 38)
        canvas.text(self.caption, x + width - 14, y + height / 2, "label", 21, GOLD, "midright", 130)

    def press(self, x: float | None) -> None:
        self.action()


class KeysScreen(Menu):
    title = tr("Keys")
    size = (1560, 790)
    _waiting: str | None = None
    _refusal: str | None = None

    def lay_out(self) -> None:
        rows = math.ceil(len(COMMANDS) / 4)
        pitch = 564 // rows
        self.form.widgets = [
            _KeyRow(
                (32 + 377 * (n // rows), 98 + pitch * (n % rows), 365, pitch - 4),
                label,
                tr("PRESS A KEY") if command == self._waiting else self.app.keys.key_caption(command),
                partial(self._ask, command),
            )
            for n, (command, (label, _)) in enumerate(COMMANDS.items())
        ]
        self.form.widgets += [
            Button((32, 710, 220, 54), tr("Back"), self.back),
            Button((1228, 710, 300, 54), tr("Defaults"), self._reset),
        ]

    def _ask(self, command: str) -> None:
        self._waiting, self._refusal = command, None
        self.refresh()

    def _reset(self) -> None:
        self.app.settings.keys = {}
        self.app.keep_settings()
        self.refresh()

    def handle(self, event: Input) -> None:
        if self._waiting is None:
            super().handle(event)
        elif isinstance(event, PointerDown) or (isinstance(event, Press) and not event.repeat):
            if isinstance(event, Press) and event.key and event.menu != "back":
                self._refusal = self.app.keys.bind(self._waiting, event.key)
                self.app.keep_settings()
            self._waiting = None
            self.shown()

    def paint(self, canvas: Canvas) -> None:
        advice = self.app.keys.worded(
            tr("Choose a command, then press its new key. A key in use swaps places. Esc always cancels."),
            tr("Choose a command, then press its new key on a keyboard. {cancel} cancels."),
        )
        canvas.text(self._refusal or advice, 32, 680, "body", 18, SALMON if self._refusal else DIM, most=1496)
