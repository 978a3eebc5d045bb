"""Draws the panel of the mission's goals."""

from collections.abc import Callable
from functools import partial

import pygame

from game.language import tr
from game.ui.battle.hud.codex_topics import mission_topics
from game.ui.battle.hud.layout import LEFT_WIDTH, MARGIN
from game.ui.battle.hud.objective_rows import Row, rows_of, title_of, with_new_clocks
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.core.theme import BONE, DIM, GOLD, RED
from game.ui.widgets.canvas import Canvas, Phrase, Tip, leading, measure, wrap
from game.ui.widgets.text_fitting import size_to_fit

WIDTH = LEFT_WIDTH
_HEAD, _TALLEST = 62, 400  # heights; the panel must leave room for the buttons under it
# Each form has the height of a row, the size of its text, and whether its text may wrap. The first that fits is used.
_FORMS = (28, 18, True), (25, 17, True), (23, 16, True), (23, 16, False)
_CLOCK = 42  # the width of an objective's own clock
_ABOUT = {  # by a row's icon: its tooltip, and its page in the codex
    "march": (tr("The board that the squad is on, of those that it must cross."), "objectives"),
    "clock": (tr("How long the mission may last."), "objectives"),
    "mob": (tr("More of the undead are on their way."), "master"),
    "bleeding": (tr("Rounds left to help them, with this one. Stand next to them and Use."), "going_down"),
    "stable": (tr("They cannot act until they are revived, and are lost if left behind."), "going_down"),
    "sun": (tr("By day, guns reach their whole range."), "night"),
    "moon": (tr("At night a survivor can shoot only as far as they can see."), "night"),
}


def _room_for(row: Row, size: int, scale: float) -> float:
    return WIDTH - 68 - _CLOCK * bool(row.rounds_left) - min(WIDTH / 2, measure(row.value, "label", size + 2, scale))


def _lines_of(row: Row, size: int, wraps: bool, scale: float) -> list[list[Phrase]]:
    phrases = [(tr("Optional:") + " ", DIM if row.ink == BONE else row.ink)] * row.optional + [(row.text, row.ink)]
    return wrap(phrases, _room_for(row, size, scale), size, scale) if wraps else [phrases]


def _laid_out(rows: tuple[Row, ...], scale: float) -> tuple[int, int, list[list[list[Phrase]]]]:
    """Return the height of a row, the size of its text and each row's lines, in the roomiest form that fits.

    Before any open objective is cut short, those that have ended or are still to open are.
    """
    for height, size, wraps in _FORMS:
        for cuts_dim in (False, True) if size == _FORMS[-1][1] else (False,):
            lines = [_lines_of(row, size, wraps and not (cuts_dim and row.ink != BONE), scale) for row in rows]
            if _HEAD + sum(height + leading(size) * (len(one) - 1) for one in lines) <= _TALLEST:
                return height, size, lines
    return height, size, lines


def objective_panel(
    title: str,
    rows: tuple[Row, ...],
    scale: float,
    topics: tuple[str, ...] = ("objectives",),
    find: Callable[[str], None] | None = None,
) -> Canvas:
    """Draw the panel. `find` is called with an objective's id when its row is clicked."""
    least, size, wrapped = _laid_out(rows, scale)
    heights = [least + leading(size) * (len(lines) - 1) for lines in wrapped]
    canvas = Canvas.panel(WIDTH, _HEAD + sum(heights), scale, GOLD)
    title_size = size_to_fit(canvas, title.upper(), "stencil", (24, 21, 18, 16), WIDTH - 32)
    canvas.text(title.upper(), 16, 25, "stencil", title_size, most=WIDTH - 32)
    canvas.rule(46)
    canvas.spot((0, 0, WIDTH, 46), tip=Tip(title, tr("Its goal, its clock and what is coming."), topics=topics))
    y = 68.0
    for row, lines, height in zip(rows, wrapped, heights, strict=True):
        _draw_row(canvas, row, lines, y, size)
        about, *further = _ABOUT.get(row.icon, (tr("What the squad must do to win."),))
        click = partial(find, row.objective) if find and row.objective else None
        canvas.spot(
            (0, y - least / 2, WIDTH, height), click, Tip(row.text, row.about or about, topics=(*further, *topics))
        )
        y += height
    return canvas


def _draw_row(canvas: Canvas, row: Row, lines: list[list[Phrase]], y: float, size: int) -> None:
    canvas.icon(row.icon, 26, y, size, row.colour)
    right = WIDTH - 16
    if row.rounds_left:
        colour = RED if row.rounds_left <= 2 else BONE
        used = canvas.text(str(row.rounds_left), right, y, "label", size + 2, colour, "midright")
        canvas.icon("clock", right - used - 10, y, 15, colour)
        right -= _CLOCK
    canvas.text(row.value, right, y, "label", size + 2, row.colour, "midright", WIDTH / 2)
    edge = 48 + _room_for(row, size, canvas.scale)
    for n, line in enumerate(lines):
        x = 44.0
        for text, ink in line:
            x += canvas.text(text, x, y + n * leading(size), "body", size, ink, most=max(12, edge - x))


class ObjectivePanel(Panel[tuple[Row, ...]]):
    name, opaque = "objective", True
    _rows: tuple[Row, ...] = ()
    _rows_for: object = None
    _round = 0  # that the rows' clocks count from

    def shows(self, hud: HudContext) -> tuple[Row, ...]:
        # The battle may be ahead of the screen, so the old rows stay until the animations have caught up.
        state = hud.view.version, hud.controller.changes
        if not self._rows or (state != self._rows_for and hud.playback.caught_up):
            marked = {place.objective for place in hud.view.places}
            rows = (row if row.objective in marked else row._replace(objective="") for row in rows_of(hud.battle))
            self._rows, self._rows_for, self._round = tuple(rows), state, hud.battle.flow.round
        elif self._round != hud.view.round == hud.battle.flow.round:
            self._rows, self._round = with_new_clocks(hud.battle, self._rows), hud.view.round
        return self._rows

    def build(self, hud: HudContext, shows: tuple[Row, ...]) -> Canvas:
        return objective_panel(title_of(hud.battle), shows, hud.scale, mission_topics(hud.battle), hud.find)

    def place(self, hud: HudContext, shows: tuple[Row, ...], rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, topleft=(MARGIN, MARGIN))
