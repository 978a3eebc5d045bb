"""Provides buttons, choices, sliders and text fields, and the form that gives one of them the focus."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

import pygame

from game.ui.core.input.events import WAYS, Composing, PointerDown, PointerMoved, PointerUp, Pointing, Press, Typed
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, RULE
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, measure
from game.ui.widgets.directions import nearest_toward

T = TypeVar("T")
_SELECTION = "#1f6f92"
_SMALLEST = 0.75  # A label shrinks to no less than this share of its size. If it is still too long, it is cut.


def _fitted(canvas: Canvas, text: str, size: float, room: float) -> float:
    """Return the size at which a label fits, with a pixel to spare for rounding."""
    width = measure(text, "label", size, canvas.scale)
    return size if width <= room else max(size * _SMALLEST, size * room / width - 1 / canvas.scale)


@dataclass
class Widget:
    box: Box
    label: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError

    def press(self, x: float | None) -> None:
        """Handle a click at `x`, or the Enter key if `x` is None."""

    def drag(self, x: float) -> None:
        pass

    def nudge(self, step: int) -> bool:
        """Handle the left or right arrow key. Return False if the widget does not use them."""
        return False

    def _row(self, canvas: Canvas, focused: bool, room: float | None = None) -> Box:
        """Draw the label, no wider than `room` or than the space before the value, and return the box for the value."""
        x, y, _, height = self.box
        canvas.plate(self.box, plates.HOVERED if focused else plates.WELL, 6)
        if focused:
            canvas.fill((x, y, 4, height - 6), CYAN)
        if self.label:
            label, room = self.label.upper(), room or self._value_box[0] - x - 8
            size = _fitted(canvas, label, 21, room)
            canvas.text(label, x + 16, y + height / 2, "label", size, BONE if focused else DIM, most=room)
        return self._value_box

    @property
    def _value_box(self) -> Box:
        x, y, width, height = self.box
        return (x + width * 0.48, y, width * 0.52, height) if self.label else self.box


@dataclass
class Button(Widget):
    action: Callable[[], None]
    primary: bool = False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y, width, height = self.box
        canvas.plate(self.box, plates.CHOSEN if focused else plates.BUTTON)
        colour = "#ffe09a" if focused else GOLD if self.primary else BONE
        label, room = self.label.upper(), max(width - 56, width * 0.75)
        size = _fitted(canvas, label, min(28, height * 0.5), room)
        canvas.text(label, x + width / 2, y + height / 2, "label", size, colour, "center", room)
        if focused:
            canvas.icon("right", x + 22, y + height / 2, 18, GOLD)

    def press(self, x: float | None) -> None:
        self.action()


@dataclass
class Choice(Widget, Generic[T]):
    options: Mapping[T, str]
    value: T
    changed: Callable[[T], None]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y, width, height = self._row(canvas, focused)
        middle = y + height / 2
        canvas.text(self.options[self.value], x + width / 2, middle, "label", 22, GOLD, "center", width - 70)
        canvas.icon("left", x + 22, middle, 16, BONE if focused else DIM)
        canvas.icon("right", x + width - 22, middle, 16, BONE if focused else DIM)

    def press(self, x: float | None) -> None:
        left, _, width, _ = self._value_box
        self.nudge(-1 if x is not None and left <= x < left + width / 3 else 1)

    def nudge(self, step: int) -> bool:
        values = list(self.options)
        self.value = values[(values.index(self.value) + step) % len(values)]
        self.changed(self.value)
        return True


@dataclass
class Slider(Widget):
    value: int
    changed: Callable[[int], None]

    @property
    def _track(self) -> tuple[float, float]:
        x, _, width, _ = self._value_box
        return x + 14, width - 90

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y, width, height = self._row(canvas, focused)
        (left, length), middle = self._track, y + height / 2
        canvas.fill((left, middle - 3, length, 6), RULE)
        canvas.fill((left, middle - 3, length * self.value / 100, 6), GOLD)
        canvas.fill((left + length * self.value / 100 - 4, middle - 11, 8, 22), BONE)
        canvas.text(f"{self.value}%", x + width - 14, middle, "label", 22, GOLD, "midright")

    def press(self, x: float | None) -> None:
        if x is not None and x >= self._value_box[0]:
            self.drag(x)

    def drag(self, x: float) -> None:
        left, length = self._track
        self._set(round((x - left) / length * 20) * 5)

    def nudge(self, step: int) -> bool:
        self._set(self.value + 5 * step)
        return True

    def _set(self, value: int) -> None:
        self.value = max(0, min(100, value))
        self.changed(self.value)


@dataclass
class TextField(Widget):
    value: str
    changed: Callable[[str], None]
    longest: int = 16
    placeholder: str = ""
    accepts: Callable[[str], bool] = str.isprintable
    selected: bool = False  # While its text is selected, typing replaces it.
    composing: str = ""  # An input method has yet to finish this text.
    entered: Callable[[], None] | None = None  # Without this, Enter goes on to the next widget.

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y, width, height = self._row(canvas, focused)
        kept = "" if self.selected and self.composing else self.value
        text = kept + self.composing
        before, whole = (min(measure(part, "body", 20, canvas.scale), width - 30) for part in (kept, text))
        if self.selected and kept:
            canvas.fill((x + 14, y + height / 2 - 13, before + 4, 26), _SELECTION)
        if self.composing:
            canvas.fill((x + 16 + before, y + height / 2 + 12, whole - before, 2), GOLD)
        shown, colour = (text, BONE) if text else (self.placeholder, DIM)
        canvas.text(shown, x + 16, y + height / 2, "body", 20, colour, most=width - 30)
        if focused:
            canvas.fill((x + 17 + (whole if text else -4), y + 10, 2, height - 20), GOLD)

    def write(self, text: str) -> None:
        self.composing = ""
        if letters := "".join(filter(self.accepts, text)):
            self.set((("" if self.selected else self.value) + letters)[: self.longest])

    def erase(self) -> None:
        self.set(self.value[:-1])

    def set(self, value: str) -> None:
        self.value = value
        self.changed(value)


class Form:
    follows_layout = False  # Whether an arrow key goes to the nearest widget that way, as a gamepad always does.

    def __init__(self, sound: Callable[[str], None]) -> None:
        self.widgets: list[Widget] = []
        self.focus = 0
        self._sound = sound
        self._dragged: Widget | None = None
        # This is the field being typed in. Any other field has its text selected when it gets the focus.
        self._typing: int | None = None

    @property
    def focused(self) -> Widget:
        return self.widgets[min(self.focus, len(self.widgets) - 1)]

    @property
    def holds_sideways(self) -> bool:
        """Return whether left and right change the focused widget's value, and so do not move the focus."""
        return type(self.focused).nudge is not Widget.nudge

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            if isinstance(widget, TextField):
                widget.selected = widget is self.focused and self._typing != self.focus
                widget.composing *= widget is self.focused
            widget.draw(canvas, widget is self.focused)

    def point(self, event: Pointing, x: float, y: float) -> bool:
        """Handle a mouse event at `x` and `y`, in the form's units, and return whether anything changed."""
        if isinstance(event, PointerUp):
            self._dragged = None
            return False
        if self._dragged and isinstance(event, PointerMoved):
            self._dragged.drag(x)
            return True
        index = next((n for n, w in enumerate(self.widgets) if pygame.FRect(w.box).collidepoint(x, y)), None)
        if index is None:
            return False
        if isinstance(event, PointerDown) and event.button == "left":
            self.focus, widget, self._typing = index, self.widgets[index], None
            self._dragged = widget if isinstance(widget, Slider) else None
            self._sound("click")
            widget.press(x)
            return True
        # A stray movement of the mouse must not interrupt typing.
        if index == self.focus or isinstance(self.focused, TextField):
            return False
        self._focus_on(index)
        return True

    def type(self, event: Typed | Composing) -> None:
        field = self.focused
        if isinstance(field, TextField) and isinstance(event, Composing):
            field.composing = event.text
        elif isinstance(field, TextField):
            field.selected, self._typing = self._typing != self.focus, self.focus
            field.write(event.text)

    def press(self, press: Press) -> None:
        """Handle a key or a button. Space presses nothing, because it ends a turn in battle."""
        widget = self.focused
        match press.menu:
            case "erase" | "edit" if isinstance(widget, TextField):
                self._typing = self.focus
                if press.menu == "erase":
                    widget.erase()
            case "select_all":
                self._typing = None
            case "accept" if isinstance(widget, TextField):
                widget.entered() if widget.entered else self.step(1)
            case "accept":
                self._sound("click")
                widget.press(None)
            case "start":
                primary = (n for n, one in enumerate(self.widgets) if isinstance(one, Button) and one.primary)
                self._focus_on(next(primary, self.focus))
            case "next" | "previous":
                self.step(1 if press.menu == "next" else -1)
            case "up" | "down" | "left" | "right":
                self._go(press.menu, press.on_pad)

    def _go(self, way: str, on_pad: bool) -> None:
        dx, dy = WAYS[way]
        if dx and self.focused.nudge(dx):
            return
        if not (self.follows_layout or on_pad):
            self.step(dx + dy)
            return
        here, boxes = pygame.FRect(self.focused.box), [pygame.FRect(widget.box) for widget in self.widgets]
        nearest = nearest_toward(way, here, boxes)
        if nearest is None and dy and on_pad:  # Past the last row comes the first.
            nearest = nearest_toward(way, here.move(0, -dy * (max(box.bottom for box in boxes) + here.height)), boxes)
        if nearest is not None:
            self._focus_on(nearest)

    def step(self, step: int) -> None:
        self._focus_on((self.focus + step) % len(self.widgets))

    def _focus_on(self, index: int) -> None:
        self.focus, self._typing = index, None
        self._sound("hover")
