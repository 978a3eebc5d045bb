"""The dialog that sets the players' names, their survivors, and which seats a bot has."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.language import tr
from game.model.seats import MOST_PLAYERS, Seat, Seating, unnamed
from game.storage.players import begin_evening, load_players, remember_players
from game.ui.core.app import App
from game.ui.core.theme import DIM, SALMON
from game.ui.dialogs.confirm import Confirm
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button, Choice, Widget
from game.ui.widgets.handicap import handicap_advice, handicap_choice
from game.ui.widgets.name_field import NameField
from game.ui.widgets.player_colours import colour_of
from game.ui.widgets.standings import paint_standings
from game.ui.widgets.text_fitting import fitted

_TOP, _ROW, _RIGHT = 196, 50, 640
_WIDTH, _HEIGHT, _TABLE = 1180, 760, 370
_LONGEST_NAME = 16
_PLAYED_BY = {(False, False): tr("Person"), (True, False): tr("Bot"), (True, True): tr("Lent to a bot")}
_MASTERS = {False: tr("The computer"), True: tr("A player")}


def summary(seating: Seating | None) -> str:
    """Return the label of the button that opens the lobby."""
    if seating and seating.master:
        return tr("Versus: {players} v 1", players=len(seating.squad))
    return tr("Players: {players}", players=len(seating.squad) if seating else 1)


class Lobby(Menu):
    title = tr("Players")

    def __init__(
        self,
        app: App,
        seating: Seating | None,
        survivors: Sequence[str],
        done: Callable[[Seating], None],
        versus: bool = True,
        director: bool = True,
    ) -> None:
        """Edit a seating. With `versus`, the Master's seat can be filled or emptied too.

        A handicap is offered only with the `director`, since there are no threat points without it.
        """
        super().__init__(app)
        self._survivors, self._done, self._versus = survivors, done, versus
        self._director = director
        self._players, complaint = load_players()
        self._seating = (seating or Seating((self._newcomer([]),))).dealt(survivors)
        self._complaint = complaint or ""

    def lay_out(self) -> None:
        seating, self._standings = self._seating, self._players.standings
        self.size = _WIDTH + (_TABLE + 32) * bool(self._standings), _HEIGHT
        counts = {n: str(n) for n in range(1, max(len(seating.squad), min(MOST_PLAYERS, len(self._survivors))) + 1)}
        widgets: list[Widget] = [
            Choice((32, 100, 576, 48), tr("Squad players"), counts, len(seating.squad), self._count)
        ]
        if self._versus:
            widgets.append(
                Choice((_RIGHT, 100, 508, 48), tr("Zombie Master"), _MASTERS, bool(seating.master), self._master)
            )
        for n, seat in enumerate(seating.seats):
            y, offered = self._row_of(n), self._free_names([*seating.seats[:n], *seating.seats[n + 1 :]])
            rename = partial(self._rename, n)
            widgets += [
                NameField((48, y, 330, 42), "", seat.name, rename, _LONGEST_NAME, tr("a name"), offered=offered),
                Choice((388, y, 220, 42), "", _PLAYED_BY, (seat.bot, seat.lent), partial(self._fill, n)),
            ]
        if seating.master and self._director:
            widgets.append(handicap_choice((_RIGHT, 566, 508, 42), seating, self._set))
        names = {n: seat.name for n, seat in enumerate(seating.squad)}
        row = min(_ROW, 368 / max(1, len(self._survivors)))
        for n, survivor in enumerate(self._survivors):
            box = _RIGHT, _TOP + row * n, 508, 42
            widgets.append(Choice(box, survivor, names, seating.holder(survivor), partial(self._give, survivor)))
        if self._standings:
            widgets.append(Button((_WIDTH, 610, _TABLE, 48), tr("New evening"), self._ask_to_clear))
        done = Button((self.size[0] - 332, 676, 300, 56), tr("Done"), self.back, primary=True)
        self.form.widgets = [*widgets, done]

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self._complaint = begin_evening() or ""
            self._players = load_players()[0]
            self.app.pop()

        self.app.push(Confirm(self.app, tr("New evening"), tr("Everyone's points go back to nothing."), clear))

    def _row_of(self, number: int) -> float:
        return _TOP + _ROW * number + 30 * (number == len(self._seating.squad))

    def _set(self, seating: Seating) -> None:
        self._seating, self._complaint = seating, ""
        self.refresh()

    def _free_names(self, seats: Sequence[Seat]) -> list[str]:
        """Return the names of the remembered players who have none of these seats."""
        taken = {seat.name.casefold() for seat in seats}
        return [player.name for player in self._players.known if player.name.casefold() not in taken]

    def _newcomer(self, seats: Sequence[Seat]) -> Seat:
        taken = {seat.name for seat in seats}
        names = [*self._free_names(seats), *map(unnamed, range(1, len(taken) + 2))]
        return self._renamed(Seat(""), next(name for name in names if name not in taken))

    def _renamed(self, seat: Seat, name: str) -> Seat:
        """Return the seat under another name. A remembered player's handicap comes and goes with their name."""
        known, was_known = self._players.called(name), self._players.called(seat.name)
        return replace(seat, name=name, handicap=known.handicap if known else 1.0 if was_known else seat.handicap)

    def _count(self, players: int) -> None:
        master = [self._seating.master] if self._seating.master else []
        squad = [replace(seat, survivors=()) for seat in self._seating.squad[:players]]
        while len(squad) < players:
            squad.append(self._newcomer([*squad, *master]))
        self._set(replace(self._seating, squad=tuple(squad), scores=()).dealt(self._survivors))

    def _master(self, held: bool) -> None:
        self._set(Seating(self._seating.squad, self._newcomer(self._seating.squad) if held else None))

    def _rename(self, number: int, name: str) -> None:
        self._set(self._seating.with_seat(number, self._renamed(self._seating.seats[number], name)))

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
        if complaint := remember_players(seating):
            self.app.tell(complaint)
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
        if seating.master and self._director:
            fitted(canvas, handicap_advice(self._standings, seating), (_RIGHT, 614, 508, 50), 18, DIM)
        if self._standings:
            paint_standings(canvas, self._standings, (_WIDTH, 100, _TABLE, 500))
        key = self.app.keys.caption("seat")
        if seating.master:
            about = tr("The Master runs the horde, and is scored. The seat can be filled or emptied in mid-battle.")
        else:
            about = tr("Up to {players} may play, if the squad has a survivor for each.", players=MOST_PLAYERS)
        about += " " + self.app.keys.worded(
            tr("In battle, {key} passes the seat whose turn it is to a bot, or takes it back.", key=key),
            tr("In battle, the list of players passes a seat to a bot, or takes it back."),
        )
        fitted(canvas, self._complaint or about, (32, 676, 790, 72), 18, SALMON if self._complaint else DIM)
