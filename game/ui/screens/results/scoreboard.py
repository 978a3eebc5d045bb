"""The screen that shows what the Zombie Master scored, and how the match stands."""

from collections.abc import Callable

from game.engine.battle import Battle
from game.language import tr
from game.model.seats import Seating
from game.storage.players import load_players
from game.systems.master.score import score_of, score_sheet
from game.ui.core.app import App
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, GREEN, RED
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.modes.master.panels import SCORE
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, wrap
from game.ui.widgets.form import Button
from game.ui.widgets.handicap import handicap_advice, handicap_choice
from game.ui.widgets.standings import paint_standings
from game.ui.widgets.text_fitting import fitted

_HANDICAP_ROW = 64


class Scoreboard(TooltipMenu):
    def __init__(self, app: App, battle: Battle, seating: Seating, rematch: Callable[[Seating], None]) -> None:
        """Show the score. `rematch` is given the next battle's seating."""
        super().__init__(app)
        assert seating.master
        self._battle, self._rematch = battle, rematch
        self._scores = [*seating.scores, (seating.master.name, score_of(battle))]
        self._to_come = [seat.name for seat in seating.squad][: len(seating.seats) - len(self._scores)]
        self._next = seating.handed_back().swapped(score_of(battle))
        self._standings = load_players()[0].standings
        self.size = 1400, 620 + _HANDICAP_ROW * battle.terms.director
        self.title = tr("{player} scores {points}", player=seating.master.name, points=score_of(battle))

    def lay_out(self) -> None:
        label, y = tr("Rematch: swap seats") if self._to_come else tr("New match"), self.size[1] - 84
        self.form.widgets = [
            Button((1028, y, 340, 56), label, self.swap_seats, primary=True),
            Button((32, y, 260, 56), tr("Debrief"), self.back),
        ]
        if self._battle.terms.director:
            self.form.widgets.append(handicap_choice((32, 524, 450, 48), self._next, self._set_next))

    def swap_seats(self) -> None:
        self._rematch(self._next)

    def _set_next(self, seating: Seating) -> None:
        self._next = seating
        self.refresh()

    @property
    def standing(self) -> str:
        best = max(points for _, points in self._scores)
        leaders = [name for name, points in self._scores if points == best]
        if self._to_come:
            return tr(
                "{player} is the next Zombie Master, on the same mission and seed, with {points} to beat.",
                player=self._to_come[0],
                points=best,
            )
        if len(leaders) == 1:
            return tr("{player} wins the match.", player=leaders[0])
        return tr("The match is drawn at {points}.", points=best)

    def paint(self, canvas: Canvas) -> None:
        won = self._battle.flow.outcome == "won"
        outcome = tr("The squad won the mission.") if won else tr("The squad lost the mission.")
        canvas.text(outcome, 32, 110, "label", 27, GREEN if won else RED, most=936)
        canvas.plate((32, 140, 450, 316), plates.WELL)
        for n, line in enumerate(score_sheet(self._battle)):
            y = 180 + 56 * n
            canvas.text(line.reason, 52, y, "body", 23, BONE if line.points else DIM, most=245)
            canvas.text(f"×{line.number}", 350, y, "label", 24, DIM, "midright")
            canvas.text(str(line.points), 460, y, "label", 28, GOLD if line.points else FAINT, "midright")
        canvas.text(tr("Total").upper(), 52, 416, "label", 26, most=290)
        canvas.text(str(self._scores[-1][1]), 460, 416, "stencil", 40, GOLD, "midright")
        canvas.spot((32, 140, 936, 316), tip=SCORE)
        canvas.plate((500, 140, 468, 316), plates.WELL)
        canvas.text(tr("As Zombie Master").upper(), 520, 164, "label", 19, DIM, most=428)
        rows = [
            *((name, str(points)) for name, points in self._scores),
            *((name, tr("to come")) for name in self._to_come),
        ]
        for n, (name, figure) in enumerate(rows):
            played = n < len(self._scores)
            canvas.text(name, 520, 198 + 33 * n, "body", 22, BONE if played else DIM, most=320)
            canvas.text(figure, 948, 198 + 33 * n, "label", 24, GOLD if played else FAINT, "midright", 104)
        canvas.lines(wrap([(self.standing, GOLD)], 1336, 21, canvas.scale)[:2], 32, 470, 21)
        paint_standings(canvas, self._standings, (986, 140, 382, 316))
        if self._battle.terms.director:
            fitted(canvas, handicap_advice(self._standings, self._next), (500, 534, 868, 48), 19, DIM)
