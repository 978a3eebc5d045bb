"""The panel that says what the undead's turn did, and offers to show it again."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

import pygame

from game.engine.battle import Battle
from game.language import tr
from game.model.components import Figure, Mob
from game.session.recap import RecapLine
from game.ui.battle.hud.layout import GAP, LEFT_WIDTH, MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.hud.tray import TONES
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, RED
from game.ui.render.appearance import figure_for, portrait_of
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, Phrase, Tip, leading, measure, wrap
from game.ui.widgets.portraits import face

_HEADER, _FOOT = 44, 6
_FACE, _TEXT = 34, 17
_TEXT_LEFT = _FACE + 22
_LOWER_PANELS = "card", "skills"
_FLOATING_PANELS = "recap", "readout", "tip"


class Recap(NamedTuple):
    lines: tuple[RecapLine, ...]
    playing: bool
    room: int  # the greatest height that it may have


def recap_panel(
    battle: Battle, recap: Recap, key: str, scale: float, replay: Callable[[], None], find: Callable[[int], None]
) -> Canvas:
    """Draw as many lines as there is room for. The header's tooltip holds them all."""
    left, wrapped = _TEXT_LEFT, [_wrapped(line, scale) for line in recap.lines]
    heights = [_height_of(line, scale) for line in recap.lines]
    note = leading(_TEXT) if _HEADER + sum(heights) + _FOOT > recap.room else 0
    while heights and _HEADER + sum(heights) + note + _FOOT > recap.room:
        heights.pop()
    canvas = Canvas.panel(LEFT_WIDTH, min(recap.room, _HEADER + sum(heights) + note + _FOOT), scale, RED)
    used = _paint_button(canvas, recap.playing, key, replay)
    title = tr("The undead's turn")
    canvas.text(title.upper(), 14, 22, "label", 20, BONE, most=LEFT_WIDTH - used - 32)
    y: float = _HEADER
    for line, rows, height in zip(recap.lines, wrapped, heights, strict=False):
        colour = CYAN if line.subject in battle.allies() else RED
        canvas.stamp(face(_portrait(battle, line.subject), (canvas.px(_FACE),) * 2, colour), 14, y, "topleft")
        canvas.lines(rows, left, y + (height - 6 - leading(_TEXT) * len(rows)) / 2 - 1, _TEXT)
        canvas.spot((8, y - 2, LEFT_WIDTH - 16, height - 2), partial(find, line.subject), _tip(title, (line,)))
        y += height
    if note and y + note <= recap.room:
        if heights:
            canvas.text(
                tr("Point here for the rest."), left, y + note / 2 - 2, "body", 15, DIM, most=LEFT_WIDTH - left - 10
            )
        else:  # The gravest line is worth more than the note, even cut short.
            gravest = "".join(words.text for words in recap.lines[0].words) + " …" * (len(recap.lines) > 1)
            canvas.text(gravest, 14, y + note / 2 - 2, "body", 15, BONE, most=LEFT_WIDTH - 24)
    canvas.spot((0, 0, LEFT_WIDTH, canvas.height), tip=_tip(title, recap.lines))
    return canvas


@lru_cache(maxsize=64)
def _wrapped(line: RecapLine, scale: float) -> list[list[Phrase]]:
    return wrap([(words.text, TONES[words.tone]) for words in line.words], LEFT_WIDTH - _TEXT_LEFT - 10, _TEXT, scale)


def _height_of(line: RecapLine, scale: float) -> float:
    return max(_FACE, leading(_TEXT) * len(_wrapped(line, scale))) + 6


def _tip(title: str, lines: tuple[RecapLine, ...]) -> Tip:
    return Tip(title, "\n".join("".join(words.text for words in line.words) for line in lines), topics=("screen",))


def _portrait(battle: Battle, subject: int) -> str:
    if battle.world.find(subject, Figure):
        return portrait_of(battle, subject)
    return figure_for(battle.content, battle.get(subject, Mob).kind)


def _paint_button(canvas: Canvas, playing: bool, key: str, replay: Callable[[], None]) -> float:
    """Draw the header's button, and return its width."""
    label = (tr("Any press skips") if playing else tr("Show again")).upper()
    key = "" if playing else key
    width = min(170, measure(f"{key} {label}", "label", 17, canvas.scale) + 24)
    box = LEFT_WIDTH - width - 12, 8, width, 28
    canvas.plate(box, plates.CHOSEN if playing else plates.BUTTON, 6)
    used = canvas.text(key, box[0] + 10, 21, "label", 17, GOLD, most=60) + 4
    canvas.text(label, box[0] + 10 + used, 21, "label", 17, BONE, most=width - used - 14)
    about = tr("Plays the undead's turn again on the board. It changes nothing.")
    canvas.spot(box, replay, Tip(tr("Show again"), about, topics=("screen",)))
    return width


class RecapPanel(Panel[Recap]):
    name = "recap"
    _low = False  # whether it is at the bottom of the free span
    _short = False  # whether it shows only its gravest line

    def shows(self, hud: HudContext) -> Recap | None:
        playback = hud.playback
        if not playback.undead_turn.recap or not (playback.repeating or hud.controller.listening):
            return None
        top, bottom = _free_span(hud)
        if bottom - top < _HEADER:
            return None
        lines = playback.undead_turn.recap
        heights = [_height_of(line, hud.scale) for line in lines]
        whole = min(bottom - top, math.ceil(_HEADER + sum(heights) + _FOOT))
        rooms = {False: whole, True: min(whole, math.ceil(_HEADER + heights[0] + leading(_TEXT) + _FOOT))}

        def hidden(short: bool, low: bool) -> int:
            box = MARGIN, bottom - rooms[short] if low else top, LEFT_WIDTH, rooms[short]
            return hud.hides(pygame.Rect([round(side * hud.scale) for side in box]))

        placed = hud.layout.panels.get(self.name)
        if not playback.repeating and not (placed and hud.pointer and placed.rect.collidepoint(hud.pointer)):
            self._short, self._low = min(product((False, True), repeat=2), key=lambda way: hidden(*way))
        return Recap(lines, playback.repeating, rooms[self._short])

    def build(self, hud: HudContext, shows: Recap) -> Canvas:
        replay = partial(hud.command, "recap")
        return recap_panel(hud.battle, shows, hud.app.keys.caption("recap"), hud.scale, replay, hud.find)

    def place(self, hud: HudContext, shows: Recap, rect: pygame.Rect) -> pygame.Rect:
        top, bottom = _free_span(hud)
        if self._low:
            return hud.layout.anchor(rect, bottomleft=(MARGIN, bottom))
        return hud.layout.anchor(rect, topleft=(MARGIN, top))


def _free_span(hud: HudContext) -> tuple[int, int]:
    """Return the top and bottom of the gap that the other panels leave at the left of the screen."""
    layout, edge = hud.layout, round(MARGIN * hud.scale)
    column = [name for name, panel in layout.panels.items() if panel.rect.left == edge and name not in _FLOATING_PANELS]
    top = max((layout.below(name) for name in column if name not in _LOWER_PANELS), default=MARGIN)
    lower = (layout.panels[name].rect.top / hud.scale for name in column if name in _LOWER_PANELS)
    return round(top), round(min(lower, default=layout.height) - GAP)
