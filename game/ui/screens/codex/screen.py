"""The codex screen: categories, a list and a page, under a search box that takes whatever is typed."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.codex.codex import load_codex
from game.language import tr
from game.model.round_state import Mod
from game.rulesets import RULESETS, load_career
from game.ui.core.app import App
from game.ui.core.input.events import Composing, Input, MouseButton, PointerDown, PointerMoved, Press, Scrolled, Typed
from game.ui.core.theme import BONE, CYAN, DIM, FAINT, GOLD
from game.ui.dialogs.menu import Menu
from game.ui.screens.codex.controls import button, paint_keys, scroll_bar
from game.ui.screens.codex.page_view import WIDTH, draw_page, emblem
from game.ui.screens.codex.reader import NAMES, Reader
from game.ui.widgets import plates
from game.ui.widgets.canvas import SHADOW, Canvas, Hotspot
from game.ui.widgets.form import TextField
from game.ui.widgets.grid_form import metal

_SHELVES, _LIST, _PAGE = (0, 84, 212, 740), (220, 84, 348, 740), (576, 84, 964, 740)
_WINDOW = 604, 108, WIDTH, 696
_ROW, _ROWS, _LONGEST_QUERY, _NOTCH = 45, 16, 40, 90


class CodexScreen(Menu):
    size = (1540, 860)

    def __init__(self, app: App, rules: str, mods: tuple[Mod, ...], topics: Sequence[str], fixed: bool) -> None:
        """Open the codex. With `fixed`, a game is being played under these rules, so no others are offered."""
        super().__init__(app)
        self._mods, self._fixed = mods, fixed
        self._search = TextField((220, 12, 348, 48), "", "", self._search_for, _LONGEST_QUERY)
        self._page_canvas: tuple[object, Canvas] | None = None
        self._first = 0  # This is the first row of the list that is in view.
        self._stop: int | None = None  # This is the link or header button that Tab has reached.
        self._buttons: list[Hotspot] = []
        self._pointer = -1, -1  # The position is in the canvas's pixels.
        self._open(rules, topics)

    def _open(self, rules: str, topics: Sequence[str]) -> None:
        self.rules, self.reader = rules, Reader(load_codex(rules, self._mods), topics)
        self._moved()

    @property
    def page_canvas(self) -> Canvas:
        shows = self.rules, self.reader.place.topic, self.app.scale
        if self._page_canvas is None or self._page_canvas[0] != shows:
            follow = partial(self._do, self.reader.follow)
            self._page_canvas = shows, draw_page(self.reader.codex, self.reader.page, self.app.scale, follow)
        return self._page_canvas[1]

    def _do(self, move: Callable[..., None], *how: object) -> None:
        move(*how)
        self._moved()

    def _search_for(self, query: str) -> None:
        self._do(self.reader.search, query)

    def _moved(self) -> None:
        topics, topic = [page.topic for page in self.reader.listed], self.reader.place.topic
        here = topics.index(topic) if topic in topics else 0
        self._first = max(0, min(max(self._first, here - _ROWS + 1), here, len(topics) - _ROWS))
        self._search.value, self._stop, self._canvas = self.reader.place.query, None, None

    def _change_rules(self, rules: str) -> None:
        place = self.reader.place
        self._page_canvas = None
        self._open(rules, [place.topic])
        if place.query:
            self._search_for(place.query)

    def _scroll_to(self, y: float) -> None:
        self.reader.place = self.reader.place._replace(scroll=max(0, min(y, self.page_canvas.height - _WINDOW[3])))

    @property
    def field(self) -> TextField:
        return self._search

    @property
    def pad_hints(self) -> dict[str, str]:
        return {}  # The codex has a line of hints of its own.

    def handle(self, event: Input) -> None:
        match event:
            case Press():
                self._obey(event.menu)
            case Typed(text):
                self._search.write(text)
            case Composing(text):
                self._search.composing = text
            case Scrolled(notches):
                self._wheel(notches)
            case PointerDown(pixel, button):
                self._point(pixel)
                self._click(button)
            case PointerMoved(pixel):
                self._point(pixel)
                return
            case _:
                return
        self._canvas = None

    def _point(self, pixel: tuple[int, int]) -> None:
        (left, top), margin = self.corner(), round(SHADOW * self.app.scale)
        self._pointer = pixel[0] - left + margin, pixel[1] - top + margin

    def _pointed(self) -> Hotspot | None:
        return next((spot for spot in self.sheet().spots if spot.click and spot.rect.collidepoint(self._pointer)), None)

    def _click(self, button: MouseButton) -> None:
        if button == "right":
            self.back()
        elif button in ("earlier", "later"):
            self._obey(button)
        elif button == "left":
            self._press(self._pointed())

    def _press(self, spot: Hotspot | None) -> None:
        if spot and spot.click:
            self.app.sound.play("click")
            spot.click()

    def _wheel(self, notches: int) -> None:
        if 0 <= self._pointer[0] < _PAGE[0] * self.app.scale:
            self._first = max(0, min(self._first - 2 * notches, len(self.reader.listed) - _ROWS))
        else:
            self._scroll_to(self.reader.place.scroll - _NOTCH * notches)

    def _obey(self, command: str | None) -> None:
        reader = self.reader
        match command:
            case "back":
                self._search_for("") if reader.place.query else self.back()
            case "erase" if reader.place.query:
                self._search.erase()
            case "extra":
                self.type_on_screen(self._search)
            case "delete" if self.app.keys.on_pad:
                self._obey("earlier")
            case "earlier" | "later":
                self._do(reader.retrace, command == "later")
            case "left" | "right":
                self._do(reader.step_shelf, 1 if command == "right" else -1)
            case "up" | "down":
                self._do(reader.step, 1 if command == "down" else -1)
            case "page_up" | "page_down":
                self._scroll_to(reader.place.scroll + (1 if command == "page_down" else -1) * (_WINDOW[3] - _NOTCH))
            case "next" | "previous":
                self._tab(1 if command == "next" else -1)
            case "accept" if self._stop is not None:
                self._press(self._stops()[self._stop])

    def _links(self) -> list[Hotspot]:
        return [spot for spot in self.page_canvas.spots if spot.click]

    def _stops(self) -> list[Hotspot]:
        self.sheet()
        return [*self._links(), *self._buttons]

    def _tab(self, by: int) -> None:
        self._stop = (min(0, by) if self._stop is None else self._stop + by) % len(self._stops())
        for link in self._links()[self._stop : self._stop + 1]:
            top, bottom = link.rect.top / self.app.scale, link.rect.bottom / self.app.scale
            self._scroll_to(min(max(self.reader.place.scroll, bottom + _ROW - _WINDOW[3]), top - _ROW))

    def sheet(self) -> Canvas:
        if self._canvas is None:
            self._canvas = canvas = Canvas(*self.size, self.app.scale, SHADOW)
            for box in (_SHELVES, _LIST, _PAGE):
                canvas.backing(box)
            for paint in (self._paint_header, self._paint_shelves, self._paint_list, self._paint_page):
                paint(canvas)
            paint_keys(canvas, self.app.keys)
        return self._canvas

    def draw(self, screen: pygame.Surface) -> None:
        margin = self.sheet().margin
        super().draw(screen)
        if spot := self._pointed():
            left, top = self.corner()
            pygame.draw.rect(screen, BONE, spot.rect.move(left - margin, top - margin), max(1, round(self.app.scale)))

    def _paint_header(self, canvas: Canvas) -> None:
        reader = self.reader
        canvas.backing((0, 0, self.size[0], 72), GOLD)
        canvas.text(tr("Codex").upper(), 24, 38, "stencil", 38, most=188)
        self._search.draw(canvas, True)
        if not (self._search.value or self._search.composing):
            canvas.text(
                self.app.keys.worded(tr("Type to search"), tr("{extra} to search")), 246, 36, "body", 20, DIM, most=310
            )
        for x, icon, places in (604, "left", reader.earlier), (664, "right", reader.later):
            canvas.plate((x, 12, 54, 48), plates.BUTTON if places else plates.DISABLED)
            canvas.icon(icon, x + 27, 36, 22, BONE if places else FAINT)
            canvas.spot((x, 12, 54, 48), partial(self._do, reader.retrace, icon == "right"))
        if self._fixed:
            name = tr("{ruleset} rules", ruleset=reader.codex.name)
            canvas.text(name.upper(), 1352, 36, "label", 24, GOLD, "midright", 600)
        else:
            each = min(126, 540 // len(RULESETS))
            left = 1352 - each * len(RULESETS)
            canvas.text(tr("Rules").upper(), left - 14, 36, "label", 20, DIM, "midright", left - 740)
            for n, rules in enumerate(RULESETS):
                name, change = load_career(rules, self._mods).name, partial(self._change_rules, rules)
                button(canvas, (left + each * n, 12, each - 6, 48), name, change, rules == self.rules)
        button(canvas, (1376, 12, 152, 48), tr("Close"), self.back)
        self._buttons = list(canvas.spots)
        if self._stop is not None and (place := self._stop - len(self._links())) >= 0:
            pygame.draw.rect(canvas.surface, CYAN, self._buttons[place].rect, canvas.px(3))

    def _paint_shelves(self, canvas: Canvas) -> None:
        reader = self.reader
        for n, (shelf, icon) in enumerate(reader.shelves.items()):
            box, chosen = (8, 94 + 56 * n, 196, 50), shelf == reader.place.shelf and not reader.place.query.strip()
            canvas.plate(box, metal(False, chosen))
            canvas.icon(icon, 34, box[1] + 25, 24, GOLD if chosen else BONE)
            canvas.text(NAMES[shelf].upper(), 58, box[1] + 25, "label", 22, GOLD if chosen else BONE, most=112)
            canvas.text(str(len(reader.on(shelf))), 192, box[1] + 25, "label", 17, DIM, "midright")
            canvas.spot(box, partial(self._do, reader.open_shelf, shelf))

    def _paint_list(self, canvas: Canvas) -> None:
        reader, pages = self.reader, self.reader.listed
        mixed = len({page.shelf for page in pages}) > 1
        for n, page in enumerate(pages[self._first : self._first + _ROWS]):
            box, chosen = (228, 94 + _ROW * n, 322, _ROW - 3), page is reader.page
            if chosen:
                canvas.plate(box, plates.CHOSEN, 6)
            emblem(canvas, self.reader.codex.content, page, (233, box[1] + 4, 34, 34))
            label, y = NAMES[page.shelf] if mixed else page.label, box[1] + 21
            used = canvas.text(page.title, 277, y, "body", 19, GOLD if chosen else BONE, most=266)
            if used < 190:
                canvas.text(label.upper(), 542, y, "label", 15, DIM, "midright", 255 - used)
            canvas.spot(box, partial(self._do, reader.pick, page.topic))
        if not pages:
            canvas.paragraph(tr("Nothing under these rules matches. Try fewer words."), 240, 108, 300, 19, DIM)
        scroll_bar(canvas, (556, 94, 4, 717), self._first, _ROWS, len(pages), self._list_from)

    def _list_from(self, row: float) -> None:
        self._first = round(row)

    def _paint_page(self, canvas: Canvas) -> None:
        page_canvas, scroll, window = self.page_canvas, self.reader.place.scroll, canvas.rect(_WINDOW)
        corner = window.x, window.y - canvas.px(scroll)
        canvas.surface.set_clip(window)
        canvas.surface.blit(page_canvas.surface, corner)
        for n, link in enumerate(self._links()):
            rect = link.rect.move(corner)
            if rect.colliderect(window):
                canvas.spots.append(link._replace(rect=rect.clip(window)))
            if n == self._stop:
                pygame.draw.rect(canvas.surface, GOLD, rect, canvas.px(2))
        canvas.surface.set_clip(None)
        scroll_bar(canvas, (1520, 108, 6, _WINDOW[3]), scroll, _WINDOW[3], page_canvas.height, self._scroll_to)
