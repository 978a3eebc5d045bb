"""Keeps a list of panels up to date, and draws them.

A panel is rebuilt only when what it shows has changed. Most wait for idle time and are then rebuilt one at a time,
so that no frame pays for them all.
"""

from collections import deque
from collections.abc import Iterable
from typing import Any

import pygame

from game.ui.battle.hud import minimap, readout, tray
from game.ui.battle.hud.alarm import AlarmPanel
from game.ui.battle.hud.bar import ActionBarPanel, SkillsPanel
from game.ui.battle.hud.bosses import BossesPanel
from game.ui.battle.hud.card import CardPanel
from game.ui.battle.hud.layout import PlacedPanel
from game.ui.battle.hud.minimap import MinimapPanel
from game.ui.battle.hud.moment import MomentPanel
from game.ui.battle.hud.news import NewsPanel
from game.ui.battle.hud.objective import ObjectivePanel
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.hud.pending import PendingPanel
from game.ui.battle.hud.prompts import AdvicePanel, ChipsPanel
from game.ui.battle.hud.question import QuestionPanel
from game.ui.battle.hud.readout import ReadoutPanel
from game.ui.battle.hud.recap import RecapPanel
from game.ui.battle.hud.ribbon import BannerPanel, RibbonPanel
from game.ui.battle.hud.speech import SpeechPanel
from game.ui.battle.hud.tooltip import TooltipPanel
from game.ui.battle.hud.tray import TrayPanel
from game.ui.core.theme import BONE
from game.ui.render.camera import Camera
from game.ui.widgets.canvas import Hotspot
from game.ui.widgets.directions import Stop, stops_of
from game.ui.widgets.pad_hints import draw_focus

_ROUTINE_CHECKS = 2  # panels that are looked at in one idle slot, when nothing is known to have changed
_CHAMFER = 14  # layout units: the board shows through the cut corners of an opaque panel


def standard_panels() -> list[Panel[Any]]:
    return [
        ObjectivePanel(),
        AlarmPanel(),
        PendingPanel(),
        RibbonPanel(),
        MinimapPanel(),
        BossesPanel(),
        NewsPanel(),
        BannerPanel(),
        CardPanel(),
        TrayPanel(),
        SkillsPanel(),
        ActionBarPanel(),
        QuestionPanel(),
        ChipsPanel(),
        AdvicePanel(),
        RecapPanel(),
        MomentPanel(),
        ReadoutPanel(),
        SpeechPanel(),
        TooltipPanel(),
    ]


class Hud:
    def __init__(self, context: HudContext, panels: Iterable[Panel[Any]]) -> None:
        self.context, self.layout = context, context.layout
        self.panels = self.layout.panels
        self._candidates: dict[str, list[Panel[Any]]] = {}  # by name, the last in the list first
        for panel in panels:
            self._candidates.setdefault(panel.name, []).insert(0, panel)
        self._built_by: dict[str, Panel[Any]] = {}
        self._queue = deque(self._candidates)
        self._state: object = None
        self._unchecked = 0
        self.changed = False  # A panel has come, gone or been rebuilt since the last frame.

    @property
    def pointer(self) -> tuple[int, int] | None:
        return self.context.pointer

    @pointer.setter
    def pointer(self, pixel: tuple[int, int] | None) -> None:
        self.context.pointer = pixel

    @property
    def minimap(self) -> pygame.Rect:
        return minimap.window_of(self.context.battle.board, self.context.scale, self.panels["minimap"].rect.topleft)

    @property
    def log_area(self) -> pygame.Rect:
        return self.panels["tray"].rect

    @property
    def window(self) -> pygame.Rect:
        """Return the part of the screen that no panel covers."""
        window, context = self.layout.window, self.context
        lost = round(context.scale * sum(self._in_use(name).room_below_ribbon(context) for name in self._candidates))
        return pygame.Rect(window.x, window.y + lost, window.width, window.height - lost)

    @property
    def cursor_window(self) -> pygame.Rect:
        """Return `window` without the rows above the bar, which reach into it when the bar is tall or they wrap."""
        window = self.window
        tops = [self.panels[name].rect.top for name in ("chips", "advice") if name in self.panels]
        bottom = min([window.bottom, *tops])
        return pygame.Rect(window.topleft, (window.width, bottom - window.top))

    def covers(self, pixel: tuple[int, int]) -> bool:
        return self.layout.covers(pixel)

    def spot_at(self, pixel: tuple[int, int] | None) -> Hotspot | None:
        return self.layout.spot_at(pixel)

    def stops(self) -> dict[str, list[Stop]]:
        """Return what a gamepad's focus can rest on: each panel's hotspots by its name, and the tags on the board."""
        spots = {
            name: [spot._replace(rect=spot.rect.move(panel.origin)) for spot in panel.canvas.spots]
            for name in self._candidates
            if (panel := self.panels.get(name))
        }
        screen = self.context.app.screen.get_rect()
        tags = stops_of([Hotspot(rect, tip=tip) for rect, tip in self.context.board_tips if screen.contains(rect)])
        stops = {name: stops_of(its) for name, its in spots.items()}
        stops["board"] = [stop for stop in tags if not self.covers(stop.pixel)]
        return {name: its for name, its in stops.items() if its}

    def opaque(self) -> list[pygame.Rect]:
        """Return the areas where nothing of the board shows through, so that it need not be drawn."""
        inset = -round(_CHAMFER * self.context.scale)
        return [
            panel.opaque_part(self.context, self.panels[name].rect).inflate(inset, inset)
            for name, panel in self._built_by.items()
            if panel.opaque
        ]

    def topics(self) -> tuple[str, ...]:
        """Return the codex pages of the tooltip under the pointer, or else of the last panel that offers any."""
        if (spot := self.context.pointed_at()) and spot.tip and spot.tip.topics:
            return spot.tip.topics
        shown = (self._in_use(name) for name in reversed(self._candidates) if name in self.panels)
        return next((topics for panel in shown if (topics := panel.topics(self.context))), ())

    def scroll_log(self, lines: int) -> None:
        context = self.context
        wanted = max(0, context.log_back + lines)
        context.log_back = tray.furthest_back(context.playback.log, wanted, self.layout.corner_width, context.scale)

    def warm(self) -> None:
        for name in self._candidates:
            self._in_use(name).warm(self.context)

    def lay_out(self) -> None:
        """Build every panel afresh, as is needed when the screen's size or a setting has changed."""
        self.panels.clear()
        self._built_by.clear()
        tray.warm(self.context.scale)
        readout.warm(self.context)
        self.context.current = False
        self.context.follow_survivor()
        self.refresh_all()

    def refresh_all(self) -> None:
        for name in self._candidates:
            self._refresh(name)

    def update(self, current: bool) -> None:
        """Bring up to date the panels that never wait."""
        self.context.current = current
        for name in self._candidates:
            panel = self._in_use(name)
            # A panel that has been replaced must not take clicks while its successor waits.
            if panel.never_waits(self.context) or self._built_by.get(name, panel) is not panel:
                self._refresh(name)

    def update_readout(self, current: bool) -> None:
        self.context.current = current
        self._refresh("readout")

    def catch_up(self) -> bool:
        """Rebuild one waiting panel that is out of date. Return False if none was found."""
        context, builder, controller = self.context, self.context.builder, self.context.controller
        choice = builder.mode, builder.chosen, builder.arm, builder.mobile
        state = context.playback.played, controller.changes, controller.notice, choice, context.log_back
        if state != self._state:
            self._state, self._unchecked = state, len(self._queue)
        context.follow_survivor()
        for _ in range(max(_ROUTINE_CHECKS, self._unchecked)):
            name = self._queue[0]
            self._queue.rotate(-1)
            self._unchecked = max(0, self._unchecked - 1)
            if not self._in_use(name).never_waits(context) and self._refresh(name):
                return True
        return False

    def _in_use(self, name: str) -> Panel[Any]:
        """Return the last panel with this name that applies, or else the first."""
        candidates = self._candidates[name]
        for panel in candidates[:-1]:
            if panel.applies(self.context):
                return panel
        return candidates[-1]

    def _refresh(self, name: str) -> bool:
        """Bring one panel up to date, and return whether it had to be rebuilt."""
        panel, placed = self._in_use(name), self.panels.get(name)
        shows = panel.shows(self.context)
        if shows is None:
            if placed:
                del self.panels[name], self._built_by[name]
                self._place_all()
            return False
        if placed and self._built_by[name] is panel and placed.shows == shows:
            self._place(name)
            return False
        canvas = panel.build(self.context, shows)
        canvas.surface.set_alpha(255, pygame.RLEACCEL)
        rect = pygame.Rect(0, 0, canvas.px(canvas.width), canvas.px(canvas.height))
        self.panels[name], self._built_by[name] = PlacedPanel(shows, canvas, rect, panel.solid), panel
        self._place_all()
        return True

    def _place_all(self) -> None:
        """Place every panel again, because some are stacked on one whose size may have changed."""
        self.changed = True
        for name in self._candidates:
            if name in self.panels:
                self._place(name)

    def _place(self, name: str) -> None:
        placed = self.panels[name]
        self.panels[name] = placed._replace(rect=self._built_by[name].place(self.context, placed.shows, placed.rect))

    def draw_under(self, screen: pygame.Surface) -> None:
        for name, panel in self._built_by.items():
            panel.draw_under(self.context, screen, self.panels[name].rect)

    def draw(self, screen: pygame.Surface, camera: Camera, focus: pygame.Rect | None = None) -> None:
        """Draw the panels, then their moving parts and the outline of the hovered button, and the tooltip last."""
        self.changed = False
        for name, placed in self.panels.items():
            if name != TooltipPanel.name:
                placed.draw(screen)
        for name, panel in self._built_by.items():
            panel.draw_over(self.context, screen, camera, self.panels[name].rect)
        if focus:
            draw_focus(screen, focus, self.context.scale)
        elif (spot := self.spot_at(self.pointer)) and spot.click:
            pygame.draw.rect(screen, BONE, spot.rect, max(1, round(self.context.scale)))
        if tooltip := self.panels.get(TooltipPanel.name):
            tooltip.draw(screen)
