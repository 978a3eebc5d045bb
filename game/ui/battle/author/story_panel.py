"""The scrolling panel of the author's overlay."""

import pygame

from game.language import tr
from game.ui.battle.author.story_rows import StoryRow, story_rows
from game.ui.battle.hud.layout import GAP, LEFT_WIDTH, MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.core.theme import BONE, CYAN, DIM, PURPLE, RULE
from game.ui.widgets.canvas import Canvas, measure

_HEAD, _FOOT, _LINE, _SIZE = 40, 10, 21, 16
_LEFT, _ROOM = 14, LEFT_WIDTH - 34
_FEWEST_LINES = 9  # The panel covers those above it before it gets any shorter.
_NOT_ABOVE = "author", "card", "tip", "speech", "readout"

_Shows = tuple[object, int, int]  # how far the story has got, the first line shown, and how many lines fit


class StoryPanel(Panel[_Shows]):
    name = "author"

    def __init__(self) -> None:
        self.on = False
        self.first_line = 0
        self._last_start = 0

    def scroll(self, lines: int) -> None:
        self.first_line = max(0, min(self.first_line + lines, self._last_start))

    def never_waits(self, hud: HudContext) -> bool:
        return True

    def shows(self, hud: HudContext) -> _Shows | None:
        if not self.on:
            return None
        lines = int((_bottom(hud) - _top(hud) - _HEAD - _FOOT) // _LINE)
        progress = hud.battle.flow.story, hud.battle.flow.round, hud.controller.changes
        return progress, self.first_line, max(_FEWEST_LINES, lines)

    def build(self, hud: HudContext, shows: _Shows) -> Canvas:
        lines = [line for row in story_rows(hud.battle) for line in _lines(row, hud.scale)]
        count = min(len(lines), shows[2])
        self._last_start = len(lines) - count
        first = min(self.first_line, self._last_start)
        canvas = Canvas.panel(LEFT_WIDTH, _HEAD + _LINE * count + _FOOT, hud.scale, PURPLE)
        keys = tr("{key} hides, F5 reloads", key=hud.app.keys.caption("author"))
        used = canvas.text(keys, LEFT_WIDTH - 14, 22, "body", 15, DIM, "midright", 200)
        canvas.text(tr("Author").upper(), _LEFT, 22, "label", 22, PURPLE, most=_ROOM - used)
        for n, line in enumerate(lines[first : first + count]):
            y = _HEAD + _LINE * (n + 0.5)
            if line.heading:
                canvas.text(line.text.upper(), _LEFT, y, "label", 18, CYAN, most=_ROOM)
            else:
                canvas.text(line.text, _LEFT, y, "body", _SIZE, BONE, most=_ROOM)
                canvas.text(line.state, _LEFT + _ROOM, y, "body", _SIZE, line.colour, "midright", _ROOM)
        if self._last_start:
            track = _LINE * count
            thumb = max(16, track * count / len(lines))
            canvas.fill((LEFT_WIDTH - 12, _HEAD, 4, track), RULE)
            canvas.fill((LEFT_WIDTH - 12, _HEAD + (track - thumb) * first / self._last_start, 4, thumb), PURPLE)
        return canvas

    def place(self, hud: HudContext, shows: _Shows, rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, topleft=(MARGIN, min(_top(hud), _bottom(hud) - rect.height / hud.scale)))


def _lines(row: StoryRow, scale: float) -> list[StoryRow]:
    """Put the state on a line of its own if it does not fit beside the text."""
    if not row.state or sum(measure(words, "body", _SIZE, scale) for words in (row.text, row.state)) + 12 <= _ROOM:
        return [row]
    return [row._replace(state=""), row._replace(text="")]


def _top(hud: HudContext) -> float:
    edge = (MARGIN + 1) * hud.scale
    above = (name for name, panel in hud.layout.panels.items() if panel.rect.x <= edge and name not in _NOT_ABOVE)
    return max((below for name in above if (below := hud.layout.below(name)) < _bottom(hud)), default=MARGIN)


def _bottom(hud: HudContext) -> float:
    card = hud.layout.panels.get("card")
    return (card.rect.top if card else hud.layout.window.bottom) / hud.scale - GAP
