"""The battle screen, played from a record's events. No rule is run."""

from functools import partial
from typing import Any

from game.language import trc
from game.session.battle_setup import resume
from game.session.record import Record
from game.session.session import Session
from game.storage.archive import Files
from game.storage.replays import with_stored_scenery
from game.ui.battle.hud.panel import Hidden, Panel
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.scene import BattleScene
from game.ui.battle.seek import seek_to
from game.ui.core.app import App
from game.ui.core.input.events import Input, PointerDown, PointerMoved, PointerUp, Press
from game.ui.core.speeds import RATES
from game.ui.modes.replay.panels import ReplayChipsPanel, TimelinePanel, position_at
from game.ui.modes.replay.position import ReplayPosition

ORDER_PAUSE = 0.3  # seconds between orders
BOARD_PAUSE = 1.5
_MOST_HASTE = 2  # those pauses pass at most this much faster, so that each order is seen even with no animation


def watch(app: App, record: Record, files: Files) -> None:
    """Open a replay over the current screen, which comes back afterwards."""
    app.show_wait()
    app.push(ReplayScene(app, ReplayPosition(record, files)))


class ReplayController(TurnController):
    """A controller that neither runs bots nor accepts the player's orders."""

    @property
    def listening(self) -> bool:
        return False

    @property
    def person_decides(self) -> bool:
        return False

    @property
    def caption(self) -> str:
        return trc("noun", "Replay")

    def update(self, dt: float, speed: float) -> None:
        self.waited += dt * self._playback.idle

    def moved_on(self) -> None:
        self._changed()


class ReplayScene(BattleScene):
    controller_kind = ReplayController
    controller: ReplayController

    def __init__(self, app: App, replay: ReplayPosition) -> None:
        session = Session(resume(replay.states[replay.position]), rests_between_boards=True)
        launched = with_stored_scenery(session, replay.files)
        self.replay = replay
        super().__init__(app, launched, None, lambda _: self._exit(), lambda _: None)
        self._board = replay.board_at(replay.position)
        self.seek(replay.position)

    def _panels(self) -> list[Panel[Any]]:
        return [
            *super()._panels(),
            TimelinePanel(self.replay),
            ReplayChipsPanel(self.replay),
            Hidden("skills"),
            Hidden("advice"),
            Hidden("tip", lambda: self.replay.held is not None),
        ]

    def _exit(self) -> None:
        self.app.pop() if len(self.app.scenes) > 1 else self.app.navigator.to_title()

    def seek(self, position: int) -> None:
        replay, app = self.replay, self.app
        replay.position = max(0, min(position, replay.length))
        if replay.board_at(replay.position) != self._board:
            app.show_wait()
            app.scenes[-1] = ReplayScene(app, replay)
            app.scene.shown()
            return
        seek_to(self, replay.record, replay.states, replay.position)
        self._follow()

    def _follow(self) -> None:
        self.controller.moved_on()
        if (active := self.session.battle.flow.active) and (at := self.view.where(active)):
            self.camera_control.jump(at)

    def _step(self) -> None:
        replay = self.replay
        if replay.position == replay.length:
            replay.playing = False
        elif replay.board_at(replay.position + 1) != self._board:
            self.seek(replay.position + 1)
        else:
            self.playback.skip()
            replay.position += 1
            self.session.battle.restore(replay.states[replay.position])
            self.playback.push(list(replay.record.entries[replay.position - 1].events))
            self.controller.moved_on()

    def _play_or_pause(self) -> None:
        replay = self.replay
        replay.playing = not replay.playing
        if replay.playing and replay.position == replay.length:
            self.seek(0)

    def _command(self, command: str | int) -> None:
        replay = self.replay
        places = {"step_back": replay.position - 1, "round_back": replay.round_before, "round_on": replay.round_after}
        places |= {"start": 0, "finish": replay.length}
        if command == "play":
            self._play_or_pause()
        elif command == "step_on" or command in places:
            replay.playing &= command not in ("step_on", "step_back")
            self._step() if command == "step_on" else self.seek(places[str(command)])
        else:
            super()._command(command)

    def _obey(self, event: Input) -> None:
        replay, timeline = self.replay, self.hud.panels["bar"].rect
        under = partial(position_at, replay, timeline, scale=self.app.scale)
        match event:
            case Press(replay=str(command)):
                if not event.repeat:
                    self._command(command)
            case PointerDown(pixel, "left") if timeline.collidepoint(pixel):
                replay.held = under(pixel[0])
            case PointerMoved(pixel) if replay.held is not None:
                replay.held = under(pixel[0])
            case PointerUp(pixel, "left") if replay.held is not None:
                replay.held = None
                self.seek(under(pixel[0]))
            case _:
                super()._obey(event)

    def update(self, dt: float) -> None:
        replay, pause = self.replay, BOARD_PAUSE if self.view.crossed else ORDER_PAUSE
        haste = min(RATES[self.app.settings.speed], _MOST_HASTE)
        super().update(dt)
        if replay.held is not None:
            self._scrub_to(replay.held)
        elif replay.playing and self.playback.idle and self.controller.waited >= pause / haste:
            self._step()

    def _scrub_to(self, position: int) -> None:
        """Move only the figures while the knob is dragged, because a full seek takes longer than a frame."""
        replay = self.replay
        if position != replay.position and replay.board_at(position) == self._board:
            self.sweep()
            replay.position = position
            self.session.battle.restore(replay.states[position])
            self.view.match(self.session.battle)
            self._follow()
