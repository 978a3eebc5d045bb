"""The panels of a versus battle: the Master's take the place of the squad's while the Master is asked."""

from game.language import tr
from game.systems.master.score import score_sheet
from game.ui.battle.hud.bar import Chip
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.prompts import usual_chips
from game.ui.kit.canvas import Tip
from game.ui.kit.theme import BONE, SALMON
from game.ui.master import panels
from game.ui.master.desk import MasterDesk
from game.ui.master.herding import Herding
from game.ui.master.tasks import TOPICS
from game.ui.seats.scene import SeatedHud

_UNDO = Tip(tr("Undo"), tr("Takes back the last mob moved, or the last marker laid unseen."), topics=TOPICS)


class MasterHud(SeatedHud):
    _desk: MasterDesk
    _shown: object = None

    def update(self, current: bool) -> None:
        """Nothing of one side's may linger on the other's screen, so these panels never wait their turn."""
        task = self._desk.task
        if self._shown != (shown := task and (task, task.chosen, task.powered)):
            self._shown = shown
            for part in self._parts:
                part()
        super().update(current)

    def _idle_topics(self) -> tuple[str, ...]:
        return TOPICS if self._desk.task else super()._idle_topics()

    def _update_card(self) -> None:
        pilot, battle = self._pilot, self._battle
        if self._desk.task is None or pilot.chairs.seating.master is None:
            super()._update_card()
            return
        shows = (
            pilot.chairs.seating.master.name,
            score_sheet(battle),
            int(battle.flow.budget) if pilot.chairs.secrets_shown else None,
        )
        self._keep(
            "card",
            shows,
            lambda: panels.master_card(battle, *shows, self._side, self._app.scale),
            bottomleft=(MARGIN, self._size[1] - MARGIN),
        )

    def _update_bar(self) -> None:
        app, task, (width, height) = self._app, self._desk.task, self._size
        if task is None:
            super()._update_bar()
            return
        self.panels.pop("skills", None)
        self._keep(
            "bar",
            (task, task.chosen, task.powered),
            lambda: panels.master_bar(task, self._bar_width, app.scale, app.keys, self._desk.pick, self._command),
            midbottom=(width / 2, height - MARGIN),
        )

    def _prompts_now(self) -> tuple[tuple[Chip, ...], tuple[str, str] | None]:
        task, keys, notice = self._desk.task, self._app.keys, self._pilot.notice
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
        if not isinstance(task, Herding):
            chips.append(Chip("undo", keys.caption("undo"), tr("Undo"), tip=_UNDO, enabled=self._session.can_undo))
        advice = (notice, SALMON) if notice else (task.advice, BONE)
        return (*chips, *usual_chips(keys, self._app.settings)), advice

    def update_readout(self, current: bool) -> None:
        desk = self._desk
        other_mob = desk.hover and desk.hover.subject in self._battle.mobs() and desk.proposal.order is None
        if (dossier := desk.proposal.dossier) is None or other_mob:
            super().update_readout(current)
        else:
            self._keep_readout(dossier, lambda: dossier)
