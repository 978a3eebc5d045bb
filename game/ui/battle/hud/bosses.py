"""The health bars of the bosses on the board, in a row under the ribbon."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.session.boss_notes import boss_line
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.core.theme import BONE, PURPLE
from game.ui.render.appearance import portrait_of
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, Tip
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import size_to_fit

HEIGHT = 38
_GAP = 6
_WIDEST, _NARROWEST = 210, 110
_MOST_PIPS = 12


class BossBar(NamedTuple):
    figure: int
    kind: str
    name: str
    portrait: str
    wounds: int
    full: int
    line: str


def bosses_panel(bars: tuple[BossBar, ...], room: float, scale: float, find: Callable[[int], None]) -> Canvas:
    bars = bars[: int((room + _GAP) // (_NARROWEST + _GAP))]
    width = min(_WIDEST, (room + _GAP) / len(bars) - _GAP)
    canvas = Canvas((width + _GAP) * len(bars) - _GAP, HEIGHT, scale)
    for n, bar in enumerate(bars):
        x, health = n * (width + _GAP), f"{bar.wounds} / {bar.full}"
        left, span = x + HEIGHT + 4, width - HEIGHT - 16
        canvas.plate((x, 0, width, HEIGHT), plates.tag_metal(PURPLE), 8)
        canvas.stamp(face(bar.portrait, (canvas.px(HEIGHT - 8),) * 2, PURPLE), x + 5, 4, "topleft")
        used = canvas.text(health, left + span, 13, "label", 18, BONE, "midright") + 6 if span > 140 else 0
        size = size_to_fit(canvas, bar.name.upper(), "label", (20, 17, 14), span - used)
        canvas.text(bar.name.upper(), left, 13, "label", size, PURPLE, most=span - used)
        if bar.full <= _MOST_PIPS:
            canvas.pips((left, 25, span, 8), bar.wounds, bar.full, PURPLE)
        else:
            canvas.pips((left, 25, span, 8), 0, 1, PURPLE)
            canvas.pips((left, 25, max(4, span * bar.wounds / bar.full), 8), 1, 1, PURPLE)
        tip = Tip(f"{bar.name}  ·  {health}", bar.line, topics=(f"figure.{bar.kind}", "bosses"))
        canvas.spot((x, 0, width, HEIGHT), partial(find, bar.figure), tip)
    return canvas


class BossesPanel(Panel[tuple[BossBar, ...]]):
    name = "bosses"
    _bars: tuple[BossBar, ...] = ()
    _bars_for = -1
    _side = 0  # 0 is the middle, 1 the left and 2 the right

    def shows(self, hud: HudContext) -> tuple[BossBar, ...] | None:
        battle, view = hud.battle, hud.view
        if self._bars_for != view.version:
            self._bars_for = view.version
            bosses = {n: one for n, one in view.singled_out().items() if one.boss}
            alike = Counter(one.boss for one in bosses.values())
            names = {
                n: f"{battle.letter(one.mob)} {one.boss}" if one.mob and alike[one.boss] > 1 else one.boss
                for n, one in bosses.items()
            }
            self._bars = tuple(
                BossBar(n, one.kind, names[n], portrait_of(battle, n), one.wounds, one.full, boss_line(battle, n))
                for n, one in bosses.items()
            )
        return self._bars or None

    def build(self, hud: HudContext, shows: tuple[BossBar, ...]) -> Canvas:
        left, right = hud.layout.between
        return bosses_panel(shows, right - left, hud.scale, hud.find)

    def place(self, hud: HudContext, shows: tuple[BossBar, ...], rect: pygame.Rect) -> pygame.Rect:
        layout = hud.layout
        top = max(layout.below(name) for name in ("ribbon", "turn") if name in layout.panels) - _GAP
        left, right = layout.between
        places = (
            layout.anchor(rect, midtop=(layout.top_centre, top)),
            layout.anchor(rect, topleft=(left, top)),
            layout.anchor(rect, topright=(right, top)),
        )
        # The bars move only to hide fewer figures, and never from under the pointer or while events play.
        if hud.playback.idle and not (hud.pointer and rect.collidepoint(hud.pointer)):
            self._side = min((self._side, 0, 1, 2), key=lambda side: hud.hides(places[side]))
        return places[self._side]

    def room_below_ribbon(self, hud: HudContext) -> float:
        return HEIGHT + _GAP if self._bars else 0
