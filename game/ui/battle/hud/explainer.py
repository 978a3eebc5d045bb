"""The panels that explain what is pointed at: the readout and the tooltip, and their pages in the codex."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.battle import Battle
from game.model.components import Mob
from game.ui.app import App
from game.ui.battle.desk import Desk
from game.ui.battle.hover import hover_on
from game.ui.battle.hud import minimap, readout, tray
from game.ui.battle.hud.dossier import Dossier
from game.ui.battle.hud.layout import GAP, MARGIN, Layout
from game.ui.battle.hud.subjects import dossier_of
from game.ui.battle.pilot import Pilot
from game.ui.battle.topics import hover_topics, mission_topics
from game.ui.kit.canvas import Spot, Tip
from game.ui.kit.theme import TIGHTEST

_ELBOW = 30  # so that the readout does not cut the hovered figure in half


class Explainer(Layout):
    def __init__(self, app: App, battle: Battle, desk: Desk, pilot: Pilot) -> None:
        super().__init__(app)
        self._battle, self._desk, self._pilot = battle, desk, pilot
        self.pointer: tuple[int, int] | None = None
        self.board_tips: list[tuple[pygame.Rect, Tip]] = []  # the uppermost first
        self._aimed = False  # a march, since the pointer came onto the minimap

    def warm(self) -> None:
        """Paints an unseen readout for each kind of mob, so that no first hover waits for a portrait or a typeface."""
        battle, scale = self._battle, self._app.scale
        leaders = {battle.get(mob, Mob).kind: cells[0] for mob in battle.mobs() if (cells := battle.cells(mob))}
        for cell in leaders.values():
            readout.readout_panel(dossier_of(battle, self._desk.outlook, hover_on(battle, cell)), TIGHTEST[1], scale)

    def topics(self) -> tuple[str, ...]:
        """The codex's pages on what is pointed at."""
        if (spot := self._pointed_at()) and spot.tip and spot.tip.topics:
            return spot.tip.topics
        if "readout" in self.panels and self._desk.hover:
            return hover_topics(self._battle, self._desk.hover)
        return self._idle_topics()

    def _idle_topics(self) -> tuple[str, ...]:
        return mission_topics(self._battle)

    def _pointed_at(self) -> Spot | None:
        if (pixel := self.pointer) is None or self.covers(pixel):
            return self.spot_at(pixel)
        return next((Spot(rect, tip=tip) for rect, tip in self.board_tips if rect.collidepoint(pixel)), None)

    def _explains(self, spot: Spot) -> bool:
        """A tooltip neither repeats the notice, nor hides a march that is aimed on the minimap."""
        warning = spot.tip and spot.tip.warning
        return not self._aimed and not (warning and warning in self._pilot.notice)

    def update(self, current: bool) -> None:
        """These panels follow the pointer, and never wait."""
        self.update_readout(current)
        spot, scale = self._pointed_at(), self._app.scale
        on_minimap = spot is not None and self.panels["minimap"].rect.contains(spot.rect)
        self._aimed = on_minimap and (self._aimed or self._desk.mode == "march")
        if spot and spot.tip and self._explains(spot):
            above = spot.rect.centery > self._app.screen.height / 2
            top = self._top_to_clear(spot)
            y = (top / scale - 14) if above else (spot.rect.bottom / scale + 34)
            place = {"midbottom" if above else "midtop": (spot.rect.centerx / scale, y)}
            build = partial(readout.tip_panel, spot.tip, scale, self._app.keys.caption("codex"))
            self._keep("tip", (spot.tip, spot.rect), build, **place)
        else:
            self.panels.pop("tip", None)

    def _top_to_clear(self, spot: Spot) -> int:
        """A tip on the card leaves all of it readable, and one on the bar leaves the buttons above it."""
        for name, above in ("card", "card"), ("bar", "chips"):
            if self.panels[name].rect.contains(spot.rect):
                return self.panels[above].rect.top
        return spot.rect.top

    def update_readout(self, current: bool) -> None:
        hover, outlook = self._desk.hover, self._desk.outlook
        if hover is None or not current:
            self.panels.pop("readout", None)
        else:
            self._keep_readout(
                (hover, outlook, bool(outlook.pending)), lambda: dossier_of(self._battle, outlook, hover)
            )

    def _keep_readout(self, shows: object, dossier: Callable[[], Dossier]) -> None:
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
