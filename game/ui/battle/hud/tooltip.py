"""The tooltip of whatever the pointer is on."""

import pygame

from game.ui.battle.draw.alarm_wording import added_rows
from game.ui.battle.hud.alarm import added_by_button
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.widgets.canvas import Canvas, Tip
from game.ui.widgets.tooltip import tip_panel


class TooltipPanel(Panel[tuple[Tip, pygame.Rect]]):
    name, solid = "tip", False
    _marching = False  # whether a march has been aimed since the pointer came onto the minimap

    def never_waits(self, hud: HudContext) -> bool:
        return True

    def shows(self, hud: HudContext) -> tuple[Tip, pygame.Rect] | None:
        """Return the tip and its hotspot, unless it would repeat the notice or hide a march on the minimap."""
        spot = hud.pointed_at()
        on_minimap = spot is not None and hud.layout.panels["minimap"].rect.contains(spot.rect)
        self._marching = on_minimap and (self._marching or hud.builder.mode == "march")
        if spot is None or spot.tip is None or self._marching:
            return None
        tip = spot.tip
        if added := added_by_button(hud):
            tip = tip._replace(text="\n".join([tip.text, *(text for text, _ in added_rows(hud.battle, added))]))
        return None if tip.warning and tip.warning in hud.controller.notice else (tip, spot.rect)

    def build(self, hud: HudContext, shows: tuple[Tip, pygame.Rect]) -> Canvas:
        return tip_panel(shows[0], hud.scale, hud.app.keys.codex_hint)

    def place(self, hud: HudContext, shows: tuple[Tip, pygame.Rect], rect: pygame.Rect) -> pygame.Rect:
        spot, scale = shows[1], hud.scale
        if spot.centery > hud.app.screen.height / 2:
            return hud.layout.anchor(rect, midbottom=(spot.centerx / scale, _top_to_clear(hud, spot) / scale - 14))
        return hud.layout.anchor(rect, midtop=(spot.centerx / scale, spot.bottom / scale + 34))


def _top_to_clear(hud: HudContext, spot: pygame.Rect) -> int:
    """Return the edge that a tooltip must stay above, so as to cover neither the card nor the chips over the bar."""
    for name, above in ("card", "card"), ("bar", "chips"):
        if name in hud.layout.panels and hud.layout.panels[name].rect.contains(spot):
            return hud.layout.panels[above].rect.top
    return spot.top
