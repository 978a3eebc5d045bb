"""The notices of objectives and arrivals, beside the objective panel."""

import pygame

from game.language import tr
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.playback.news import NewsItem
from game.ui.core.theme import BONE, GOLD, GREEN, ORANGE, RED
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, measure

_HEIGHT, _GAP, _WIDEST = 58, 6, 520
_LOOKS = {
    "open": (tr("New objective"), "diamond", GOLD),
    "done": (tr("Objective done"), "tick", GREEN),
    "failed": (tr("Objective failed"), "cross", RED),
    "arrival": (tr("Something stirs"), "stirs", ORANGE),
}


def news_panel(items: tuple[NewsItem, ...], scale: float) -> Canvas:
    texts = [measure(item.text, "body", 21, scale) for item in items]
    headings = [measure(_LOOKS[item.kind][0].upper(), "label", 17, scale) for item in items]
    width = min(_WIDEST, 76 + max(*texts, *headings))
    canvas = Canvas(width, (_HEIGHT + _GAP) * len(items) - _GAP, scale)
    for n, item in enumerate(items):
        (heading, icon, colour), y = _LOOKS[item.kind], n * (_HEIGHT + _GAP)
        canvas.plate((0, y, width, _HEIGHT), plates.tag_metal(colour), 9)
        canvas.icon(icon, 29, y + _HEIGHT / 2, 28, colour)
        canvas.text(heading.upper(), 56, y + 16, "label", 17, colour, most=width - 68)
        canvas.text(item.text, 56, y + 38, "body", 21, BONE, most=width - 68)
    return canvas


class NewsPanel(Panel[tuple[NewsItem, ...]]):
    name, solid = "news", False

    def shows(self, hud: HudContext) -> tuple[NewsItem, ...] | None:
        return hud.animator.news.shown or None

    def never_waits(self, hud: HudContext) -> bool:
        return True

    def build(self, hud: HudContext, shows: tuple[NewsItem, ...]) -> Canvas:
        return news_panel(shows, hud.scale)

    def place(self, hud: HudContext, shows: tuple[NewsItem, ...], rect: pygame.Rect) -> pygame.Rect:
        layout = hud.layout
        top = max((layout.below(name) for name in ("ribbon", "turn", "bosses") if name in layout.panels), default=0)
        return layout.anchor(rect, topleft=(layout.between[0], top))

    def room_below_ribbon(self, hud: HudContext) -> float:
        return (_HEIGHT + _GAP) * len(hud.animator.news.shown)
