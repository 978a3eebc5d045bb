"""The dialog that sets the players' names, their survivors, and which seats a bot has."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.language import tr
from game.model.seats import MOST_PLAYERS, Seat, Seating, seating_for
from game.ui.core.app import App
from game.ui.core.theme import DIM, SALMON
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button, Choice, TextField, Widget
from game.ui.widgets.player_colours import colour_of
from game.ui.widgets.text_fitting import fitted

_TOP, _ROW, _RIGHT = 196, 50, 640
_PLAYED_BY = {(False, False): tr("Person"), (True, False): tr("Bot"), (True, True): tr("Lent to a bot")}
_MASTERS = {False: tr("The computer"), True: tr("A player")}


def summary(seating: Seating | None) -> str:
    """Return the label of the button that opens the lobby."""
    if seating and seating.master:
        return tr("Versus: {players} against 1", players=len(seating.squad))
    return tr("Players: {players}", players=len(seating.squad) if seating else 1)


class Lobby(Menu):
    title = tr("Players")
    size = (1180, 760)

    def __init__(
        self,
        app: App,
        seating: Seating | None,
        survivors: Sequence[str],
        done: Callable[[Seating], None],
        versus: bool,
    ) -> None:
        """Edit a seating. With `versus`, the Master's seat can be filled or emptied too."""
        super().__init__(app)
        self._survivors, self._done, self._versus = survivors, done, versus
        self._seating = (seating or seating_for(1, False)).dealt(survivors)
        self._complaint = ""

    def lay_out(self) -> None:
        seating = self._seating
        counts = {n: str(n) for n in range(1, max(len(seating.squad), min(MOST_PLAYERS, len(self._survivors))) + 1)}
        widgets: list[Widget] = [
            Choice((32, 100, 576, 48), tr("Squad players"), counts, len(seating.squad), self._count)
        ]
        if self._versus:
            widgets.append(
                Choice((_RIGHT, 100, 508, 48), tr("Zombie Master"), _MASTERS, bool(seating.master), self._master)
            )
        for n, seat in enumerate(seating.seats):
            y = self._row_of(n)
            widgets += [
                TextField((48, y, 330, 42), "", seat.name, partial(self._rename, n), 16, tr("a name")),
                Choice((388, y, 220, 42), "", _PLAYED_BY, (seat.bot, seat.lent), partial(self._fill, n)),
            ]
        names = {n: seat.name for n, seat in enumerate(seating.squad)}
        for n, survivor in enumerate(self._survivors):
            box = _RIGHT, _TOP + _ROW * n, 508, 42
            widgets.append(Choice(box, survivor, names, seating.holder(survivor), partial(self._give, survivor)))
        self.form.widgets = [*widgets, Button((848, 676, 300, 56), tr("Done"), self.back, primary=True)]

    def _row_of(self, number: int) -> float:
        return _TOP + _ROW * number + 30 * (number == len(self._seating.squad))

    def _set(self, seating: Seating) -> None:
        self._seating, self._complaint = seating, ""
        self.refresh()

    def _newcomer(self, seats: Sequence[Seat]) -> Seat:
        taken = {seat.name for seat in seats}
        names = (tr("Player {number}", number=n + 1) for n in range(len(taken) + 1))
        return Seat(next(name for name in names if name not in taken))

    def _count(self, players: int) -> None:
        master = [self._seating.master] if self._seating.master else []
        squad = [replace(seat, survivors=()) for seat in self._seating.squad[:players]]
        while len(squad) < players:
            squad.append(self._newcomer([*squad, *master]))
        self._set(replace(self._seating, squad=tuple(squad), scores=()).dealt(self._survivors))

    def _master(self, held: bool) -> None:
        self._set(Seating(self._seating.squad, self._newcomer(self._seating.squad) if held else None))

    def _rename(self, number: int, name: str) -> None:
        self._set(self._seating.with_seat(number, replace(self._seating.seats[number], name=name)))

    def _fill(self, number: int, how: tuple[bool, bool]) -> None:
        self._set(self._seating.with_seat(number, replace(self._seating.seats[number], bot=how[0], lent=how[1])))

    def _give(self, survivor: str, number: int) -> None:
        self._set(self._seating.given(survivor, number))

    def back(self) -> None:
        seating = self._seating
        for n, seat in enumerate(seating.seats):
            seating = seating.with_seat(n, replace(seat, name=" ".join(seat.name.split())))
        names = {seat.name.casefold() for seat in seating.seats}
        if "" in names or len(names) < len(seating.seats):
            self._complaint = tr("Give every player a name of their own.")
            self.refresh()
            return
        self._done(seating)
        super().back()

    def paint(self, canvas: Canvas) -> None:
        seating = self._seating
        canvas.text(tr("The squad").upper(), 32, _TOP - 18, "label", 19, DIM, most=508)
        canvas.text(tr("Who plays whom").upper(), _RIGHT, _TOP - 18, "label", 19, DIM, most=508)
        if seating.master:
            canvas.text(
                tr("The Zombie Master").upper(), 32, self._row_of(len(seating.squad)) - 18, "label", 19, DIM, most=508
            )
        for n in range(len(seating.seats)):
            canvas.fill((32, self._row_of(n), 10, 42), colour_of(seating, n))
        key = self.app.keys.caption("seat")
        if seating.master:
            about = tr("The Master deploys, buys and steers the horde, and is scored. A rematch swaps seats.")
        else:
            about = tr("Up to {players} may play, if the squad has a survivor for each.", players=MOST_PLAYERS)
        about += " " + tr("In battle, {key} passes the seat whose turn it is to a bot, or takes it back.", key=key)
        fitted(canvas, self._complaint or about, (32, 676, 790, 72), 18, SALMON if self._complaint else DIM)
