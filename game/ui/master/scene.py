"""The screen of a versus battle: it turns to the Master when they are asked, and guards their secrets."""

from collections.abc import Callable
from functools import partial

import pygame

from game.model.flow import AskBuy
from game.model.orders import Delegate, Done, Order
from game.ui.camera import middle
from game.ui.master.desk import MasterDesk
from game.ui.master.handover import Handover
from game.ui.master.herding import Herding
from game.ui.master.hud import MasterHud
from game.ui.master.overlays import MasterOverlays
from game.ui.master.tasks import Deploying, Task
from game.ui.seats.scene import SeatedScene

_STEP_BACK = 2  # zoom steps, to choose a place on the whole board


class VersusScene(SeatedScene):
    desk_kind, hud_kind, overlays_kind = MasterDesk, MasterHud, MasterOverlays
    desk: MasterDesk
    _overlays: MasterOverlays
    _framed: object = None
    _zoom: int | None = None  # the squad's, while the camera is stepped back

    def shown(self) -> None:
        self.desk.conclude = self._conclude
        super().shown()

    def update(self, dt: float) -> None:
        super().update(dt)
        pilot, ask = self.pilot, self.session.battle.flow.prompt
        if self.app.scenes[-1:] != [self]:
            return
        if pilot.awaits_handover:
            self._hand_over()
        elif task := self.desk.task:
            self._frame(task)
        elif ask is None:
            self._framed = None
            self._step_in()

    def _frame(self, task: Task) -> None:
        flow, steering = self.session.battle.flow, self.steering
        subject = flow.round, flow.prompt, task.chosen if isinstance(task, Deploying) else 0
        if subject == self._framed:
            return
        self._framed = subject
        if isinstance(task, Herding):
            self._step_in()
        elif self._zoom is None:
            self.view.match(self.session.battle)  # last round's order is gone
            self._zoom = steering.camera.ppi
            steering.zoom(-_STEP_BACK)
        (x, y), prey = middle(task.focus), self.view.where(task.prey) if isinstance(task, Herding) else None
        both = prey and abs(prey[0] - x) < 20 and abs(prey[1] - y) < 10
        steering.glide(((x + prey[0]) / 2, (y + prey[1]) / 2) if prey and both else (x, y))

    def _step_in(self) -> None:
        if self._zoom is not None:
            self.steering.camera.ppi, self._zoom = self._zoom, None
            if at := self.view.where(self.session.battle.flow.acting or self.session.battle.squad()[0]):
                self.steering.jump(at)

    def _hand_over(self) -> None:
        pilot = self.pilot
        assert pilot.chairs.seating.master
        name = pilot.chairs.seating.master.name
        exits: dict[str, Callable[[], None]] = {
            "Show my hand": pilot.chairs.hand_over,
            "Keep saving": partial(self._give, Done()),
            "Computer buys": partial(self._give, Delegate()),
        }
        text = f"The Zombie Master may buy mobs and bluffs. Everyone else: look away until {name} hands back."
        self.app.push(Handover(self.app, f"Pass to {name}", text, exits, partial(self._command, "menu")))

    def _conclude(self, order: Order) -> None:
        """The squad must be looking again before the mobs move."""
        if not isinstance(self.session.battle.flow.prompt, AskBuy) or self.pilot.chairs.squad_is_bots:
            self._give(order)
            return
        exits = {"Play on": partial(self._give, order)}
        text = "The Master's hand is hidden again. Everyone may look."
        self.app.push(Handover(self.app, "Hand back to the squad", text, exits, partial(self._command, "menu")))

    def _give(self, order: Order) -> None:
        self.pilot.give(order)

    def draw_marks(self, screen: pygame.Surface) -> None:
        super().draw_marks(screen)
        if self.pilot.chairs.secrets_shown:
            self._overlays.draw_secrets(screen, self.app.scale)
