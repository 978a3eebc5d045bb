"""A text field that also steps through names that are on offer."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.core.theme import BONE, DIM
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.form import TextField

_ARROW = 34  # the width of each arrow


@dataclass
class NameField(TextField):
    offered: Sequence[str] = ()

    @property
    def _has_others(self) -> bool:
        return any(name != self.value for name in self.offered)

    @property
    def _value_box(self) -> Box:
        x, y, width, height = self.box
        return x, y, width - 2 * _ARROW * self._has_others, height

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        x, y, width, height = self._value_box
        for n, arrow in enumerate(("left", "right") * self._has_others):
            canvas.icon(arrow, x + width + _ARROW * (n + 0.4), y + height / 2, 16, BONE if focused else DIM)

    def press(self, x: float | None) -> None:
        left, _, width, _ = self._value_box
        if x is not None and x >= left + width:
            self.nudge(-1 if x < left + width + _ARROW else 1)

    def nudge(self, step: int) -> bool:
        if not self._has_others:
            return False
        place = self.offered.index(self.value) + step if self.value in self.offered else min(step, 0)
        self.value = self.offered[place % len(self.offered)]
        self.changed(self.value)
        return True
