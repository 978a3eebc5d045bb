"""The panels that explain what is pointed at: the readout and the tooltip, and their pages in the codex."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.battle import Battle
from game.model.components import Mob
from game.ui.battle.hud import minimap, readout, tray
from game.ui.battle.hud.codex_topics import hover_topics, mission_topics
from game.ui.battle.hud.layout import GAP, MARGIN, Layout
from game.ui.battle.hud.readout_content import Readout
from game.ui.battle.hud.subjects import readout_of
from game.ui.battle.input.hover import hover_on
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.turn_controller import TurnController
from game.ui.core.app import App
from game.ui.core.theme import TIGHTEST
from game.ui.widgets.canvas import Hotspot, Tip
from game.ui.widgets.tooltip import tip_panel

_ELBOW = 30  # so that the readout does not cut the hovered figure in half


class Explainer(Layout):
    def __init__(self, app: App, battle: Battle, builder: OrderBuilder, controller: TurnController) -> None:
        super().__init__(app)
        self._battle, self._builder, self._controller = battle, builder, controller
        self.pointer: tuple[int, int] | None = None
        self.board_tips: list[tuple[pygame.Rect, Tip]] = []  # the uppermost first
        self._aimed = False  # a march, since the pointer came onto the minimap

    def warm(self) -> None:
        """Paints an unseen readout for each kind of mob, so that no first hover waits for a portrait or a typeface."""
        battle, scale = self._battle, self._app.scale
        leaders = {battle.get(mob, Mob).kind: cells[0] for mob in battle.mobs() if (cells := battle.cells(mob))}
        for cell in leaders.values():
            readout.readout_panel(readout_of(battle, self._builder.threats, hover_on(battle, cell)), TIGHTEST[1], scale)

    def topics(self) -> tuple[str, ...]:
        """The codex's pages on what is pointed at."""
        if (spot := self._pointed_at()) and spot.tip and spot.tip.topics:
            return spot.tip.topics
        if "readout" in self.panels and self._builder.hover:
            return hover_topics(self._battle, self._builder.hover)
        return self._idle_topics()

    def _idle_topics(self) -> tuple[str, ...]:
        return mission_topics(self._battle)

    def _pointed_at(self) -> Hotspot | None:
        if (pixel := self.pointer) is None or self.covers(pixel):
            return self.spot_at(pixel)
        return next((Hotspot(rect, tip=tip) for rect, tip in self.board_tips if rect.collidepoint(pixel)), None)

    def _explains(self, spot: Hotspot) -> bool:
        """A tooltip neither repeats the notice, nor hides a march that is aimed on the minimap."""
        warning = spot.tip and spot.tip.warning
        return not self._aimed and not (warning and warning in self._controller.notice)

    def update(self, current: bool) -> None:
        """These panels follow the pointer, and never wait."""
        self.update_readout(current)
        spot, scale = self._pointed_at(), self._app.scale
        on_minimap = spot is not None and self.panels["minimap"].rect.contains(spot.rect)
        self._aimed = on_minimap and (self._aimed or self._builder.mode == "march")
        if spot and spot.tip and self._explains(spot):
            above = spot.rect.centery > self._app.screen.height / 2
            top = self._top_to_clear(spot)
            y = (top / scale - 14) if above else (spot.rect.bottom / scale + 34)
            place = {"midbottom" if above else "midtop": (spot.rect.centerx / scale, y)}
            build = partial(tip_panel, spot.tip, scale, self._app.keys.caption("codex"))
            self._keep("tip", (spot.tip, spot.rect), build, **place)
        else:
            self.panels.pop("tip", None)

    def _top_to_clear(self, spot: Hotspot) -> int:
        """A tip on the card leaves all of it readable, and one on the bar leaves the buttons above it."""
        for name, above in ("card", "card"), ("bar", "chips"):
            if self.panels[name].rect.contains(spot.rect):
                return self.panels[above].rect.top
        return spot.rect.top

    def update_readout(self, current: bool) -> None:
        hover, threats = self._builder.hover, self._builder.threats
        if hover is None or not current:
            self.panels.pop("readout", None)
        else:
            self._keep_readout(
                (hover, threats, bool(threats.pending)), lambda: readout_of(self._battle, threats, hover)
            )

    def _keep_readout(self, shows: object, dossier: Callable[[], Readout]) -> None:
        (width, height), top = self._size, MARGIN + minimap.HEIGHT + GAP
        room = height - top - tray.HEIGHT - MARGIN - GAP
        self._keep(
            "readout",
            shows,
            lambda: readout.readout_panel(dossier(), room, self._app.scale, self._app.keys.caption("codex")),
            topright=(width - MARGIN, top),
        )
        panel = self.panels["readout"]
        self.panels["readout"] = panel._replace(rect=self._clear_of_pointer(panel.rect))

    def _clear_of_pointer(self, rect: pygame.Rect) -> pygame.Rect:
        """The readout crosses to the left while the pointer is on the board below the minimap."""
        scale, pointer = self._app.scale, self.pointer
        rect = rect.move_to(right=round((self._size[0] - MARGIN) * scale))
        if pointer is None or pointer[0] < rect.left - _ELBOW * scale or self.covers(pointer):
            return rect
        rect.left = round(MARGIN * scale)
        crowded = any(name != "readout" and rect.colliderect(panel.rect) for name, panel in self.panels.items())
        return rect.move_to(left=round(self._between[0] * scale)) if crowded else rect
