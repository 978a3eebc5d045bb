"""The screen that shows how the mission went."""

from collections.abc import Callable, Mapping
from functools import partial

from game.engine.battle import Battle
from game.language import tr
from game.model.seats import Seating
from game.session.awards import performances_of
from game.session.dice_statistics import dice_statistics
from game.session.mission_summary import summary_of
from game.session.record import Record
from game.session.squad_summary import deeds_of
from game.storage.players import load_players
from game.ui.core.app import App
from game.ui.core.theme import GOLD, GREEN, RED
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.screens.results.dice_report import paint_luck
from game.ui.screens.results.mission_report import paint_mission
from game.ui.screens.results.players_report import paint_players
from game.ui.screens.results.squad_report import paint_squad, paint_totals
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.text_fitting import fitted

DEMO_SECONDS = 6.0
_TAB_WIDTH = 170
_PAGE_WIDTH, _REPORT_WIDTH = 1120, 420
_PAGE = 32, 190, 1056, 550


class Debrief(TooltipMenu):
    size = (_PAGE_WIDTH, 840)

    def __init__(
        self,
        app: App,
        battle: Battle,
        reason: str,
        record: Record,
        exits: Mapping[str, Callable[[], None]],
        escape: str,
        goes_on: bool,
        xp: int | None = None,
        seating: Seating | None = None,
    ) -> None:
        """Show the result.

        With `goes_on`, the first exit is taken after a while. `escape` names the exit that Esc takes.
        `xp` is what a campaign's mission pays. With a `seating`, the players are named and have a tab of their own.
        """
        super().__init__(app)
        self._battle, self._reason, self._exits, self._xp = battle, reason, exits, xp
        self._luck, self._deeds = dice_statistics(battle, record.events()), deeds_of(battle, record.events())
        self._summary = summary_of(battle, record.events())
        if any(self._summary):
            self.size = _PAGE_WIDTH + _REPORT_WIDTH + 16, self.size[1]
        self._seating, self._tabs = seating, {"squad": tr("The squad"), "dice": tr("The dice")}
        if seating:
            self._performances = performances_of(battle, seating, self._deeds)
            self._standings = load_players()[0].standings
            self._tabs = {"players": tr("The players")} | self._tabs
        self._tab = next(iter(self._tabs))
        self.in_play = battle.terms.rules, battle.terms.mods
        self._escape = exits[escape]
        self._won = battle.flow.outcome == "won"
        self._wait = DEMO_SECONDS if goes_on else float("inf")
        self.picture, self.title = ("victory", tr("Mission won")) if self._won else ("defeat", tr("Mission lost"))
        app.sound.play(self.picture)
        app.sound.set_mood(0)

    def lay_out(self) -> None:
        left = self.size[0] - 16 - 268 * len(self._exits)
        self.form.widgets = [
            Button((left + 268 * n, 756, 252, 56), label, action, n == 0)
            for n, (label, action) in enumerate(self._exits.items())
        ]
        self.form.widgets += [
            Button(self._tab_box(tab), label, partial(self._open_tab, tab), tab == self._tab)
            for tab, label in self._tabs.items()
        ]

    def _tab_box(self, tab: str) -> Box:
        return _PAGE_WIDTH - 24 - (_TAB_WIDTH + 8) * (len(self._tabs) - list(self._tabs).index(tab)), 22, _TAB_WIDTH, 44

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def back(self) -> None:
        self._escape()

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._wait < 0:
            next(iter(self._exits.values()))()

    def paint(self, canvas: Canvas) -> None:
        battle, mission = self._battle, self._battle.mission
        canvas.text(self._reason, 32, 110, "label", 27, GREEN if self._won else RED, most=1056)
        if mission:
            fitted(canvas, mission.victory if self._won else mission.defeat, (32, 136, 1056, 52), 20)
        canvas.fill((self._tab_box(self._tab)[0], 70, _TAB_WIDTH, 4), GOLD)
        if any(self._summary):
            paint_mission(canvas, battle, self._summary, (_PAGE_WIDTH - 16, 92, _REPORT_WIDTH, 648))
        if self._tab == "dice":
            paint_luck(canvas, self._luck, 32, 200, 1056)
            same_dice = tr("The same seed and orders roll the same dice, and build the same city.")
            paint_totals(canvas, [(tr("Seed"), str(battle.dice.state.seed), same_dice, "dice")], 32, 664, 1056)
        elif self._seating and self._tab == "players":
            paint_players(canvas, self._seating, self._performances, self._standings, _PAGE)
        else:
            paint_squad(canvas, battle, self._deeds, self._xp, self._seating, _PAGE)
