"""The panels of a versus battle: the Master's take the place of the squad's while the Master is asked."""

from game.language import tr
from game.systems.master.score import score_sheet
from game.ui.battle.hud.bar import Chip
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.prompts import usual_chips
from game.ui.core.theme import BONE, SALMON
from game.ui.modes.hot_seat.scene import HotSeatHud
from game.ui.modes.master import panels
from game.ui.modes.master.order_builder import MasterOrderBuilder
from game.ui.modes.master.steer_task import SteerTask
from game.ui.modes.master.tasks import TOPICS
from game.ui.widgets.canvas import Tip

_UNDO = Tip(tr("Undo"), tr("Takes back the last mob moved, or the last marker laid unseen."), topics=TOPICS)


class MasterHud(HotSeatHud):
    _builder: MasterOrderBuilder
    _shown: object = None

    def update(self, current: bool) -> None:
        """Nothing of one side's may linger on the other's screen, so these panels never wait their turn."""
        task = self._builder.task
        if self._shown != (shown := task and (task, task.chosen, task.powered)):
            self._shown = shown
            for part in self._parts:
                part()
        super().update(current)

    def _idle_topics(self) -> tuple[str, ...]:
        return TOPICS if self._builder.task else super()._idle_topics()

    def _update_card(self) -> None:
        controller, battle = self._controller, self._battle
        if self._builder.task is None or controller.seat_state.seating.master is None:
            super()._update_card()
            return
        shows = (
            controller.seat_state.seating.master.name,
            score_sheet(battle),
            int(battle.flow.budget) if controller.seat_state.secrets_shown else None,
        )
        self._keep(
            "card",
            shows,
            lambda: panels.master_card(battle, *shows, self._side, self._app.scale),
            bottomleft=(MARGIN, self._size[1] - MARGIN),
        )

    def _update_bar(self) -> None:
        app, task, (width, height) = self._app, self._builder.task, self._size
        if task is None:
            super()._update_bar()
            return
        self.panels.pop("skills", None)
        self._keep(
            "bar",
            (task, task.chosen, task.powered),
            lambda: panels.master_bar(task, self._bar_width, app.scale, app.keys, self._builder.pick, self._command),
            midbottom=(width / 2, height - MARGIN),
        )

    def _prompts_now(self) -> tuple[tuple[Chip, ...], tuple[str, str] | None]:
        task, keys, notice = self._builder.task, self._app.keys, self._controller.notice
        if task is None:
            return super()._prompts_now()
        label = task.next_one
        chips = [
            Chip(
                "next",
                keys.caption("next"),
                label,
                tip=Tip(label, tr("Moves the cursor to the next choice."), topics=TOPICS),
            )
        ]
        if not isinstance(task, SteerTask):
            chips.append(Chip("undo", keys.caption("undo"), tr("Undo"), tip=_UNDO, enabled=self._session.can_undo))
        advice = (notice, SALMON) if notice else (task.advice, BONE)
        return (*chips, *usual_chips(keys, self._app.settings)), advice

    def update_readout(self, current: bool) -> None:
        builder = self._builder
        other_mob = builder.hover and builder.hover.subject in self._battle.mobs() and builder.proposal.order is None
        if (dossier := builder.proposal.dossier) is None or other_mob:
            super().update_readout(current)
        else:
            self._keep_readout(dossier, lambda: dossier)
