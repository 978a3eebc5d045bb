"""Provides the extra widgets of the campaign's screens, and a form whose arrow keys follow the layout."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.engine.career.creator import CreatorField, Value
from game.language import tr
from game.ui.core.theme import BONE, DIM, FAINT, GOLD
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button, Choice, Form, Widget

T = TypeVar("T")


@dataclass
class CustomButton(Widget):
    """A button that is drawn by a function of the caller's."""

    paint: Callable[[Canvas, Box, bool], None]
    action: Callable[[], None] | None = None
    tip: Tip | None = None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self.paint(canvas, self.box, focused)

    def press(self, x: float | None) -> None:
        if self.action:
            self.action()


@dataclass
class Stepper(Widget):
    options: range
    value: int
    changed: Callable[[int], None]

    @property
    def _value_box(self) -> Box:
        x, y, width, height = self.box
        return x + width - 120, y, 120, height

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y, width, height = self._row(canvas, focused)
        place, last = self.options.index(self.value), len(self.options) - 1
        canvas.text(str(self.value), x + width / 2, y + height / 2 - 2, "label", 23, GOLD if place else DIM, "center")
        canvas.fill((x + 38, y + height - 8, 44, 2), "#363b3e")
        if place:
            canvas.fill((x + 38, y + height - 8, 44 * place / last, 2), GOLD)
        canvas.icon("left", x + 20, y + height / 2, 16, BONE if place else FAINT)
        canvas.icon("right", x + width - 20, y + height / 2, 16, BONE if place < last else FAINT)

    def press(self, x: float | None) -> None:
        left, _, width, _ = self._value_box
        if x is None or x >= left:
            self.nudge(-1 if x is not None and x < left + width / 2 else 1)

    def nudge(self, step: int) -> bool:
        if self.value + step * self.options.step in self.options:
            self.changed(self.value + step * self.options.step)
        return True


@dataclass
class Checkbox(Widget):
    value: bool
    changed: Callable[[bool], None]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y, width, height = self._row(canvas, focused, self.box[2] - 60)
        canvas.frame((x + width - 36, y + height / 2 - 11, 22, 22), GOLD if self.value else FAINT, 2)
        if self.value:
            canvas.icon("tick", x + width - 25, y + height / 2, 16, GOLD)

    def press(self, x: float | None) -> None:
        self.changed(not self.value)


@dataclass
class FixedValue(Widget):
    """A row that stands where a choice would, when there is nothing to choose."""

    value: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y, width, height = self._row(canvas, focused)
        canvas.text(self.value, x + width / 2, y + height / 2, "label", 22, DIM, "center", width - 70)
        canvas.icon("lock", x + width - 22, y + height / 2, 18, DIM)


class OneOf(Choice[str]):
    """A choice with more room for its value."""

    @property
    def _value_box(self) -> Box:
        x, y, width, height = self.box
        return (x + width * 0.38, y, width * 0.62, height) if self.label else self.box


def field_widget(box: Box, field: CreatorField, changed: Callable[[Value], None]) -> Widget:
    if field.options is None:
        return Checkbox(box, field.label, bool(field.value), changed)
    if isinstance(field.options, range):
        # A sheet from a file may hold a number that the creator does not offer.
        nearest = min(field.options, key=lambda number: abs(number - int(field.value)))
        return Stepper(box, field.label, field.options, nearest, changed)
    value = str(field.value)
    options = field.options if value in field.options else {value: value, **field.options}
    return OneOf(box, field.label, options, value, changed)


def metal(focused: bool, chosen: bool = False, usable: bool = True) -> plates.Metal:
    if chosen:
        return plates.CHOSEN._replace(edge=plates.HOVERED.edge) if focused else plates.CHOSEN
    return plates.HOVERED if focused else plates.BUTTON if usable else plates.WELL


class Pager:
    """Shows a long list a page at a time."""

    def __init__(self, turned: Callable[[], None], page: int = 0) -> None:
        self._page, self._pages, self._turned = page, 1, turned

    def cut(self, entries: Sequence[T], each: int) -> Sequence[T]:
        self._pages = max(1, -(-len(entries) // each))
        self._page = min(self._page, self._pages - 1)
        return entries[self._page * each :][:each]

    def buttons(self, box: Box) -> list[Widget]:
        """Return the button that turns the page, if there is more than one page. Call `cut` first."""
        label = tr("Page {page} of {pages}", page=self._page + 1, pages=self._pages)
        return [Button(box, label, self._turn)] if self._pages > 1 else []

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages
        self._turned()


class GridForm(Form):
    """A form in which an arrow key goes to the nearest widget in its direction. Tab still goes through them all."""

    follows_layout = True
