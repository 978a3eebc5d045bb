"""The battle screen, played from a record's events. No rule is run."""

from functools import partial

import pygame

from game.language import tr, trc
from game.session.record import Record
from game.session.session import Session
from game.storage.archive import Files
from game.storage.replays import revive, staged_from
from game.ui.app import App
from game.ui.battle.hud import bar
from game.ui.battle.hud.bar import Chip
from game.ui.battle.hud.hud import Hud
from game.ui.battle.hud.layout import GAP, MARGIN
from game.ui.battle.hud.prompts import SPEED
from game.ui.battle.pilot import Pilot
from game.ui.battle.recall import recall
from game.ui.battle.scene import RATES, BattleScene
from game.ui.kit.canvas import Spot, Tip
from game.ui.menus.options import SPEEDS
from game.ui.menus.title import Title
from game.ui.replay.reel import Reel
from game.ui.replay.timeline import position_at, timeline_panel

ORDER_PAUSE = 0.3  # seconds between orders
BOARD_PAUSE = 1.5
_MOST_HASTE = 2  # of those pauses: even with no animation, each order must be seen
_KEYS = {
    pygame.K_SPACE: "play",
    pygame.K_LEFT: "step_back",
    pygame.K_RIGHT: "step",
    pygame.K_UP: "round_back",
    pygame.K_DOWN: "round",
    pygame.K_HOME: "start",
    pygame.K_END: "finish",
}


def watch(app: App, record: Record, files: Files) -> None:
    """Over whatever is on the screen, which comes back afterwards."""
    app.show_wait()
    app.push(ReplayScene(app, Reel(record, files)))


class Onlooker(Pilot):
    """Gives no orders, and takes none."""

    @property
    def listening(self) -> bool:
        return False

    @property
    def caption(self) -> str:
        return trc("noun", "Replay")

    def update(self, dt: float, speed: float) -> None:
        self.waited += dt * self._playback.idle

    def moved_on(self) -> None:
        self._changed()


def _chip(command: str, key: str, label: str, about: str) -> Chip:
    return Chip(command, key, label, tip=Tip(label, about, topics=("replays",)))


class ReplayHud(Hud):
    reel: Reel

    def _explains(self, spot: Spot) -> bool:
        return self.reel.held is None and super()._explains(spot)

    def _update_bar(self) -> None:
        reel, (width, height) = self.reel, self._size
        self._keep(
            "bar",
            (reel.position, reel.held, reel.playing),
            lambda: timeline_panel(reel, self._bar_width, self._app.scale),
            midbottom=(width / 2, height - MARGIN),
        )

    def _update_prompts(self) -> None:
        app, (width, height) = self._app, self._size
        play = tr("Pause") if self.reel.playing else trc("playback", "Play")
        chips = (
            _chip("round_back", trc("key", "UP"), tr("Round −"), tr("Goes back to the start of a round.")),
            _chip("step_back", trc("key", "LEFT"), tr("Order −"), tr("Goes back one order, and pauses.")),
            _chip("play", trc("key", "SPACE"), play, tr("Stops the replay, or plays it on.")),
            _chip("step", trc("key", "RIGHT"), tr("Order +"), tr("Plays one order, and pauses.")),
            _chip("round", trc("key", "DOWN"), tr("Round +"), tr("Goes on to the start of the next round.")),
            Chip("speed", app.keys.caption("speed"), SPEEDS[app.settings.speed], tip=SPEED),
            _chip("menu", tr("ESC"), tr("Exit"), tr("Leaves the replay.")),
        )
        self._keep(
            "chips",
            chips,
            lambda: bar.chips_panel(chips, self._bar_width + GAP, app.scale, self._command),
            midbottom=(width / 2, height - MARGIN - bar.HEIGHT - 6),
        )


class ReplayScene(BattleScene):
    pilot_kind, hud_kind = Onlooker, ReplayHud
    pilot: Onlooker
    hud: ReplayHud

    def __init__(self, app: App, reel: Reel) -> None:
        staged = staged_from(Session(revive(reel.states[reel.position])), reel.files)
        super().__init__(app, staged, None, lambda _: self._exit(), lambda _: None)
        self.reel = self.hud.reel = reel
        self._board = reel.board_at(reel.position)
        self.seek(reel.position)

    def _exit(self) -> None:
        self.app.pop() if len(self.app.scenes) > 1 else self.app.show(Title(self.app))

    def seek(self, position: int) -> None:
        reel, app = self.reel, self.app
        reel.position = max(0, min(position, reel.length))
        if reel.board_at(reel.position) != self._board:
            app.show_wait()
            app.scenes[-1] = ReplayScene(app, reel)
            app.scene.shown()
            return
        recall(self, reel.record, reel.states, reel.position)
        self._follow()

    def _follow(self) -> None:
        self.pilot.moved_on()
        if (active := self.session.battle.flow.active) and (at := self.view.where(active)):
            self.steering.jump(at)

    def _step(self) -> None:
        reel = self.reel
        if reel.position == reel.length:
            reel.playing = False
        elif reel.board_at(reel.position + 1) != self._board:
            self.seek(reel.position + 1)
        else:
            self.playback.skip()
            reel.position += 1
            self.session.battle.restore(reel.states[reel.position])
            self.playback.push(list(reel.record.entries[reel.position - 1].events))
            self.pilot.moved_on()

    def _play_or_pause(self) -> None:
        reel = self.reel
        reel.playing = not reel.playing
        if reel.playing and reel.position == reel.length:
            self.seek(0)

    def _command(self, command: str | int) -> None:
        reel = self.reel
        places = {"step_back": reel.position - 1, "round_back": reel.round_before, "round": reel.round_after}
        places |= {"start": 0, "finish": reel.length}
        if command == "play":
            self._play_or_pause()
        elif command == "step" or command in places:
            reel.playing &= command not in ("step", "step_back")
            self._step() if command == "step" else self.seek(places[str(command)])
        else:
            super()._command(command)

    def handle(self, event: pygame.Event) -> None:
        reel, timeline = self.reel, self.hud.panels["bar"].rect
        under = partial(position_at, reel, timeline, scale=self.app.scale)
        left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.KEYDOWN and event.key in _KEYS:
            self._command(_KEYS[event.key])
        elif (event.type == pygame.MOUSEBUTTONDOWN and left and timeline.collidepoint(event.pos)) or (
            reel.held is not None and event.type == pygame.MOUSEMOTION
        ):
            reel.held = under(event.pos[0])
        elif reel.held is not None and event.type == pygame.MOUSEBUTTONUP and left:
            reel.held = None
            self.seek(under(event.pos[0]))
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        reel, pause = self.reel, BOARD_PAUSE if self.view.crossed else ORDER_PAUSE
        haste = min(RATES[self.app.settings.speed], _MOST_HASTE)
        super().update(dt)
        if reel.held is not None:
            self._glimpse(reel.held)
        elif reel.playing and self.playback.idle and self.pilot.waited >= pause / haste:
            self._step()

    def _glimpse(self, position: int) -> None:
        """While the knob is dragged, only the figures follow it: the rest would take longer than a frame."""
        reel = self.reel
        if position != reel.position and reel.board_at(position) == self._board:
            self.sweep()
            reel.position = position
            self.session.battle.restore(reel.states[position])
            self.view.match(self.session.battle)
            self._follow()
