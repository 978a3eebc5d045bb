"""A keyboard on the screen, with which a gamepad fills in a text field."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.language import tr, trc
from game.ui.core.app import App
from game.ui.core.input.events import Input, Press, Typed
from game.ui.core.navigator import EditedText
from game.ui.core.theme import BONE, GOLD
from game.ui.dialogs.menu import Menu
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button, TextField, Widget
from game.ui.widgets.grid_form import GridForm

_LETTERS = trc("the letters of the keyboard on the screen, 39 at most", "abcdefghijklmnopqrstuvwxyz")
_DIGITS_AND_SIGNS = "0123456789-'."
_ACCENTED = "áàâäãåæçčéèêëěíîïłñóôöõøřšúùûüýžąęśżźćń"
_COLUMNS, _MOST_LETTERS, _KEY, _TOP = 13, 39, 64, 176


@dataclass
class _Key(Widget):
    action: Callable[[], None]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y, width, height = self.box
        canvas.plate(self.box, plates.CHOSEN if focused else plates.BUTTON, 6)
        canvas.text(self.label, x + width / 2, y + height / 2 - 2, "body", 30, GOLD if focused else BONE, "center")

    def press(self, x: float | None) -> None:
        self.action()


class ScreenKeyboard(Menu):
    size = (890, 546)

    def __init__(self, app: App, field: EditedText, done: Callable[[str], None]) -> None:
        """Edit a copy of the field. As with a real keyboard, the first letter replaces its text."""
        super().__init__(app)
        self.title, self.form, self._done = field.label or tr("Type"), GridForm(app.sound.play), done
        box, changed = (32, 102, self.size[0] - 64, 56), lambda _: None
        self._copy = TextField(box, "", field.value, changed, field.longest, field.placeholder, field.accepts, True)
        self._other_case = self._accents = False

    @property
    def field(self) -> TextField:
        return self._copy

    @property
    def pad_hints(self) -> dict[str, str]:
        return {
            "accept": tr("Choose"),
            "delete": tr("Erase"),
            "extra": trc("key", "Space"),
            "previous": tr("Capitals"),
            "next": tr("Accents"),
            "start": tr("Done"),
            "back": tr("Cancel"),
        }

    @property
    def _in_capitals(self) -> bool:
        """Each word starts with a capital, unless the player asks for the other case."""
        return (self._copy.selected or self._copy.value[-1:] in ("", " ")) != self._other_case

    def lay_out(self) -> None:
        letters = (_ACCENTED if self._accents else _LETTERS)[:_MOST_LETTERS]
        letters = letters.upper() if self._in_capitals else letters
        rows = [letters[n : n + _COLUMNS] for n in range(0, len(letters), _COLUMNS)] + [_DIGITS_AND_SIGNS]
        rows = [row for row in ("".join(filter(self._copy.accepts, row)) for row in rows[:4]) if row]
        self.form.widgets = [
            _Key((32 + _KEY * across, _TOP + _KEY * down, _KEY - 6, _KEY - 6), letter, partial(self._write, letter))
            for down, row in enumerate(rows)
            for across, letter in enumerate(row)
        ]
        buttons: dict[str, Callable[[], None]] = {
            trc("key", "Space"): partial(self._write, " "),
            tr("Erase"): self._erase,
            tr("Cancel"): self.back,
            tr("Done"): self._finish,
        }
        self.form.widgets += [
            Button((32 + 208 * n, 460, 202, 54), label, action, action == self._finish)
            for n, (label, action) in enumerate(buttons.items())
        ]

    def handle(self, event: Input) -> None:
        match event:
            case Press(menu="delete" | "erase"):
                self._erase()
            case Press(menu="extra"):
                self._write(" ")
            case Press(menu="previous", on_pad=True):
                self._other_case = not self._other_case
            case Press(menu="next", on_pad=True):
                self._accents = not self._accents
            case Press(menu="start") | Press(menu="accept", on_pad=False):
                self._finish()
            case Typed(text):
                self._write(text)
            case _:
                super().handle(event)
                return
        self.refresh()

    def _write(self, text: str) -> None:
        self._copy.write(text)
        self._edited()

    def _erase(self) -> None:
        self._copy.erase()
        self._edited()

    def _edited(self) -> None:
        self._copy.selected = self._other_case = False
        self.refresh()

    def _finish(self) -> None:
        self._done(self._copy.value)
        self.back()

    def paint(self, canvas: Canvas) -> None:
        self._copy.draw(canvas, True)
