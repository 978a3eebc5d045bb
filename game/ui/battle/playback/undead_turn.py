"""Remembers the undead's latest turn, which is all that happens between two survivors' turns."""

from copy import copy

from game.engine.battle import Battle
from game.model import events
from game.session.recap import RecapLine, recap_of
from game.ui.battle.playback.view import BattleView, FigureView
from game.ui.render.camera import middle


class UndeadTurn:
    def __init__(self, battle: Battle, view: BattleView) -> None:
        self._battle, self._view = battle, view
        self.start: BattleView | None = None  # what the screen showed as the turn began
        self.events: list[events.Event] = []
        self.recap: tuple[RecapLine, ...] = ()  # This is empty unless the turn is over and something happened in it.
        self._over = False
        self._order_sizes: list[int] = []  # the number of events of each order that was given during the turn

    def clear(self) -> None:
        self.start, self.events, self.recap, self._over, self._order_sizes = None, [], (), False, []

    def order_given(self, size: int) -> None:
        if self._over:
            self.clear()
        elif self.start:
            self._order_sizes.append(size)

    def order_undone(self) -> None:
        """Forget an order that the Master took back, which the squad must never see."""
        if self._order_sizes and not self._over:
            del self.events[len(self.events) - self._order_sizes.pop() :]

    def witness(self, event: events.Event, last_activation: bool) -> None:
        """Take an event that the view is about to show. With `last_activation`, no later one is waiting."""
        if self.start is None and isinstance(event, events.Activated | events.RoundBegan):
            self.start = copy_of(self._view)
        if self.start is None or self._over:
            return
        self.events.append(event)
        if isinstance(event, events.Activated) and last_activation and event.who == self._battle.flow.active:
            wounds = {who: figure.wounds for who, figure in self.start.figures.items() if figure.mob is None}
            hunting = [mob for mob, mob_view in self.start.mobs.items() if mob_view.state == "hunting"]
            self._over, self.recap = True, recap_of(self._battle, self.events, wounds, hunting)


def copy_of(view: BattleView) -> BattleView:
    kept = copy(view)
    kept.figures = {figure: FigureView(**vars(figure_view)) for figure, figure_view in view.figures.items()}
    kept.mobs = {mob: copy(mob_view) for mob, mob_view in view.mobs.items()}
    for mob_view in kept.mobs.values():
        mob_view.figures = list(mob_view.figures)
    kept.tanks, kept.markers, kept.pending = dict(view.tanks), dict(view.markers), dict(view.pending)
    return kept


def set_to(view: BattleView, kept: BattleView) -> None:
    """Make the view show what a copy holds, with every figure at rest."""
    vars(view).update(vars(copy_of(kept)), version=view.version + 1)
    for figure_view in view.figures.values():
        figure_view.at, figure_view.motion = middle(figure_view.cell), None
        figure_view.lift = figure_view.tilt = 0.0
