"""A list of saves or replays, a page at a time, each with its picture."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.errors import BadInput
from game.language import tr
from game.storage.archive import Kind, Unreadable
from game.storage.slots import discard, last_good, newest_first
from game.ui.core.app import App
from game.ui.core.input.events import Input, Press, Scrolled
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, INK, SALMON
from game.ui.dialogs.confirm import Confirm
from game.ui.dialogs.menu import Menu
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.text_fitting import fitted

_PITCH, _PICTURE, _DELETE = 104, (160, 90), 130
_FOOT = 772


class FileLabel(NamedTuple):
    name: str
    caption: str = ""
    when: str = ""
    complaint: str = ""
    picture: pygame.Surface | None = None


def label_of(slot: Path) -> FileLabel:
    try:
        archive, fault = last_good(slot)
        thumbnail, header = archive.thumbnail(), archive.header
    except Unreadable as error:
        return FileLabel(slot.name, complaint=tr("Cannot be opened: {reason}.", reason=error.reason))
    picture = pygame.image.load(io.BytesIO(thumbnail)) if thumbnail else None
    return FileLabel(
        header.name, header.caption, f"{header.when.astimezone():%Y-%m-%d %H:%M}", fallback_notice(fault), picture
    )


def fallback_notice(fault: str | None) -> str:
    return tr("This is an earlier save. The latest cannot be opened: {reason}.", reason=fault) if fault else ""


@dataclass
class FileRow(Widget):
    facts: FileLabel
    open: Callable[[], None]
    delete: Callable[[], None]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        (x, y, width, height), facts = self.box, self.facts
        canvas.plate(self.box, plates.CHOSEN if focused else plates.WELL, 6)
        frame = canvas.rect((x + 4, y + 4, *_PICTURE))
        canvas.surface.fill(INK, frame)
        if facts.picture:
            canvas.surface.blit(pygame.transform.smoothscale(facts.picture, frame.size), frame)
        left, right = x + _PICTURE[0] + 22, x + width - _DELETE - 16
        canvas.text(facts.name, left, y + 26, "label", 27, GOLD if focused else BONE, most=right - left - 190)
        canvas.text(facts.when, right, y + 26, "body", 18, DIM, "midright")
        canvas.text(facts.caption, left, y + 56, "body", 19, BONE if focused else DIM, most=right - left)
        canvas.text(facts.complaint, left, y + (80 if facts.caption else 58), "body", 16, SALMON, most=right - left)
        canvas.fill((x + width - _DELETE, y + 14, 1, height - 28), FAINT)
        middle, colour = x + width - _DELETE / 2, DIM if focused else FAINT
        canvas.text(tr("Delete").upper(), middle, y + height / 2, "label", 19, colour, "center", _DELETE - 12)

    def press(self, x: float | None) -> None:
        self.delete() if x is not None and x > self.box[0] + self.box[2] - _DELETE else self.open()


class FileList(Menu):
    size = (1240, 856)
    kind: Kind = "save"
    prefix = ""
    when_empty = pruning = ""
    top, rows = 96, 6

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.writer.wait()  # A file that is still being written belongs on the list.
        self.complaint = ""
        self._page = 0
        self._slots: list[Path] = []

    def choose(self, slot: Path, name: str) -> None:
        """Act on the chosen file. Raises BadInput."""
        raise NotImplementedError

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._slots) // self.rows))

    def lay_out(self) -> None:
        self._slots = newest_first(self.kind, self.prefix)
        self._page = min(self._page, self._pages - 1)
        widgets: list[Widget] = []
        for n, slot in enumerate(self._slots[self._page * self.rows :][: self.rows]):
            facts, box = label_of(slot), (32, self.top + _PITCH * n, self.size[0] - 64, _PITCH - 6)
            actions = partial(self._open, slot, facts.name), partial(self._ask_to_delete, slot, facts.name)
            widgets.append(FileRow(box, facts.name, facts, *actions))
        if self._pages > 1:
            widgets.append(Button((668, _FOOT, 200, 56), tr("Newer"), partial(self._turn, -1)))
            widgets.append(Button((1008, _FOOT, 200, 56), tr("Older"), partial(self._turn, 1)))
        self.form.widgets = [*widgets, Button((32, _FOOT, 220, 56), tr("Back"), self.back)]

    def handle(self, event: Input) -> None:
        match event:
            case Press(menu="delete") if isinstance(self.form.focused, FileRow):
                self.form.focused.delete()
            case Press(menu="page_up" | "page_down"):
                self._turn(1 if event.menu == "page_down" else -1)
            case Scrolled(notches):
                self._turn(-1 if notches > 0 else 1)
            case _:
                super().handle(event)

    def _turn(self, step: int) -> None:
        from_end = len(self.form.widgets) - self.form.focus
        on_button = isinstance(self.form.focused, Button)
        self._page = max(0, self._page + step)
        self.refresh()
        if on_button:  # Keep the focus on that button, although the last page has fewer rows before it.
            self.form.focus = max(0, len(self.form.widgets) - from_end)

    def _open(self, slot: Path, name: str) -> None:
        try:
            self.choose(slot, name)
        except BadInput as error:
            self.complaint = f"{name}: {error.reason}." if isinstance(error, Unreadable) else str(error)
            self.refresh()

    def _ask_to_delete(self, slot: Path, name: str) -> None:
        def delete() -> None:
            try:
                discard(slot)
            except OSError as error:
                self.complaint = tr("{name} could not be deleted: {reason}.", name=name, reason=error.strerror)
            self.app.pop()

        self.app.push(Confirm(self.app, tr("Delete"), tr("“{name}” will be gone for good.", name=name), delete))

    def paint(self, canvas: Canvas) -> None:
        if not self._slots:
            canvas.text(self.when_empty, self.size[0] / 2, 400, "body", 22, DIM, "center", 1176)
        if self._pages > 1:
            place = tr("{page} of {pages}", page=self._page + 1, pages=self._pages)
            canvas.text(place, 938, _FOOT + 28, "label", 22, DIM, "center", 132)
        how = self.app.keys.worded(
            tr("Enter or a click chooses one. Del deletes it."), tr("{accept} chooses one. {delete} deletes it.")
        )
        hint = f"{tr('The last one used comes first.')} {how} {self.pruning}" if self._slots else ""
        fitted(canvas, self.complaint or hint, (32, 722, 1176, 46), 17, SALMON if self.complaint else DIM)
