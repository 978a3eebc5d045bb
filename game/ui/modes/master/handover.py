"""The card that covers the screen while the keyboard changes hands."""

import math
from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.language import tr
from game.ui.core.app import App
from game.ui.core.input.events import WAYS, Input, PointerMoved, Press
from game.ui.core.theme import GOLD, INK, RED
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button, Form
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import fitted

GUARD = 0.4  # seconds without input, so that a key meant to skip an animation does not dismiss the card
_REACH = 24  # layout units that the mouse must move, to show that someone has reached for a button
_PICKING = "next", "previous", *WAYS
# The keys of these commands press the buttons before the Master's secrets. The squad seldom has a use for them.
_SHORTCUTS = "skill_2", "skill_4", "delegate"


class Handover(Menu):
    size = (900, 320)
    back_pauses = True

    def __init__(
        self, app: App, title: str, text: str, exits: Mapping[str, Callable[[], None]], escape: Callable[[], None]
    ) -> None:
        """Offer a button for each of `exits`. Esc calls `escape`, which must not reveal the Master's secrets."""
        super().__init__(app)
        self.title, self._text, self._exits, self._escape = title, text, exits, escape
        self._age = 0.0

    def update(self, dt: float) -> None:
        self._age += dt

    def handle(self, event: Input) -> None:
        if self._age < GUARD:
            return
        if isinstance(event, Press) and event.battle == "end" and len(self._exits) == 1:
            self._leave(*self._exits.values())
        else:
            super().handle(event)

    def lay_out(self) -> None:
        self.form.widgets = [
            Button((32 + 284 * n, 236, 268, 54), label, partial(self._leave, action), n == 0)
            for n, (label, action) in enumerate(self._exits.items())
        ]

    def _leave(self, action: Callable[[], None]) -> None:
        action()
        self.app.pop()

    def back(self) -> None:
        self._escape()

    def background(self, screen: pygame.Surface) -> pygame.Surface:
        """Return an opaque background, so that nothing of the battle shows through."""
        shades = pygame.Surface((1, 3), depth=32)
        shades.fill(INK)
        shades.set_at((0, 1), pygame.Color(RED).lerp(INK, 0.72))
        return pygame.transform.smoothscale(shades, (2, screen.height))

    def paint(self, canvas: Canvas) -> None:
        canvas.stamp(face("zombie", (canvas.px(120), canvas.px(120)), RED), 32, 98, "topleft")
        fitted(canvas, self._text, (176, 104, 692, 120), 23)


class _FormWithoutFocus(Form):
    """A form on which no button is lit until `picked` is set."""

    picked = False

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            widget.draw(canvas, self.picked and widget is self.focused)


class SecretHandover(Handover):
    """The card before the Master's secrets.

    Enter and a click both skip animations, and may be tapped for any length of time. So neither presses a button here
    until one has been picked, with Tab or by moving the mouse. Each button also has a key of its own.
    """

    size = (900, 350)
    form: _FormWithoutFocus
    pointer: tuple[int, int] | None = None  # where the mouse was when the card came up

    def shown(self) -> None:
        self.form = _FormWithoutFocus(self.app.sound.play)
        super().shown()

    def handle(self, event: Input) -> None:
        match event:
            case Press(battle=str(command)) if command in _SHORTCUTS:
                if self._age >= GUARD:
                    self._leave(list(self._exits.values())[_SHORTCUTS.index(command)])
            case _ if self.form.picked:
                super().handle(event)
            case Press(menu="back" | "start"):
                super().handle(event)
            case Press(menu=command, repeat=False) if command in _PICKING:
                self._pick()
            case PointerMoved(pixel) if self._has_reached(pixel):
                self._pick()
                super().handle(event)

    @property
    def pad_hints(self) -> dict[str, str]:
        return super().pad_hints if self.form.picked else {"directions": tr("Pick a button"), "start": tr("Menu")}

    def _pick(self) -> None:
        self.form.picked = True
        self.refresh()

    def _has_reached(self, pixel: tuple[int, int]) -> bool:
        return self.pointer is None or math.dist(self.pointer, pixel) > _REACH * self.app.scale

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for n, command in enumerate(() if self.app.keys.on_pad else _SHORTCUTS):
            key = tr("Key: {key}", key=self.app.keys.caption(command))
            canvas.text(key, 166 + 284 * n, 314, "label", 20, GOLD, "center", 268)
