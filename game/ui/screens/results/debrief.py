"""The screen that shows how the mission went."""

from collections.abc import Callable, Mapping

from game.engine.battle import Battle
from game.language import tr
from game.model.components import Figure, Health, Sheet
from game.session.aftermath import end_of
from game.session.dice_statistics import DiceStatistics
from game.session.narration import harm_words
from game.ui.core.app import App
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, GREEN, RED
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.render.appearance import portrait_of
from game.ui.screens.results.dice_report import paint_luck
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, Tip
from game.ui.widgets.form import Button
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import fitted

DEMO_SECONDS = 6.0
_LOST = {"dead": (tr("Dead").upper(), RED), "left": (tr("Left behind").upper(), RED)}
_HOME = {
    "out": (tr("Got out").upper(), GREEN),
    "standing": (tr("Survived").upper(), GREEN),
    "fallen": (tr("Wounded").upper(), GOLD),
}


class Debrief(TooltipMenu):
    size = (1120, 840)

    def __init__(
        self,
        app: App,
        battle: Battle,
        reason: str,
        luck: DiceStatistics,
        exits: Mapping[str, Callable[[], None]],
        escape: str,
        goes_on: bool,
    ) -> None:
        """Show the result.

        With `goes_on`, the first exit is taken after a while. `escape` names the exit that Esc takes.
        """
        super().__init__(app)
        self._battle, self._reason, self._luck, self._exits = battle, reason, luck, exits
        self.in_play = battle.terms.rules, battle.terms.mods
        self._escape = exits[escape]
        self._won = battle.flow.outcome == "won"
        self._wait = DEMO_SECONDS if goes_on else float("inf")
        self.picture, self.title = ("victory", tr("Mission won")) if self._won else ("defeat", tr("Mission lost"))
        app.sound.play(self.picture)
        app.sound.set_mood("menu")

    def lay_out(self) -> None:
        left = self.size[0] - 16 - 268 * len(self._exits)
        self.form.widgets = [
            Button((left + 268 * n, 756, 252, 56), label, action, n == 0)
            for n, (label, action) in enumerate(self._exits.items())
        ]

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
        squad = battle.humans()
        for n, survivor in enumerate(squad):
            self._paint_survivor(canvas, survivor, (self.size[0] - 152 * len(squad) + 12) / 2 + 152 * n, 190)
        same_dice = tr("The same seed and orders roll the same dice, and build the same city.")
        figures = (
            (tr("Rounds"), battle.flow.round, tr("How long the battle lasted."), "round"),
            (tr("Undead destroyed"), battle.flow.kills, tr("Each figure counts, bosses included."), "mobs"),
            (tr("Seed"), battle.dice.state.seed, same_dice, "dice"),
        )
        for n, (label, number, meaning, topic) in enumerate(figures):
            canvas.spot((32 + 357 * n, 472, 342, 80), tip=Tip(label, meaning, topics=(topic,)))
            canvas.plate((32 + 357 * n, 472, 342, 80), plates.WELL)
            canvas.text(str(number), 203 + 357 * n, 502, "stencil", 36, GOLD, "center", 320)
            canvas.text(label.upper(), 203 + 357 * n, 535, "label", 18, DIM, "center", 320)
        paint_luck(canvas, self._luck, 32, 570, 1056)

    def _paint_survivor(self, canvas: Canvas, survivor: int, x: float, y: float) -> None:
        battle = self._battle
        health, kind = battle.get(survivor, Health), battle.get(survivor, Figure).kind
        fate, colour = _LOST.get(end_of(battle, survivor)) or _HOME[health.status]
        portrait = face(portrait_of(battle, survivor), (canvas.px(140), canvas.px(164)), CYAN, health.wounds <= 0)
        canvas.stamp(portrait, x, y, "topleft")
        most, topics = battle.get(survivor, Sheet).wounds, (f"figure.{kind}", "going_down")
        canvas.pips((x, y + 170, 140, 8), health.wounds, most, GREEN)
        left = f"{battle.ruleset.wording.health_label}: {max(0, health.wounds)} / {most}"
        canvas.spot((x, y, 140, 258), tip=Tip(battle.name(survivor), left, topics=topics))
        canvas.text(battle.name(survivor), x + 70, y + 198, "label", 24, BONE, "center", 140)
        canvas.text(fate, x + 70, y + 224, "label", 19, colour, "center", 148)
        dealt = tr("Dealt {harm}", harm=harm_words(battle, battle.tally(survivor, "dealt")))
        canvas.text(dealt, x + 70, y + 248, "body", 16, DIM, "center", 148)
