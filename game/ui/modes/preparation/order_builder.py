"""Builds the orders of the preparation phase: a click picks a piece up, and the next one puts it down."""

from typing import NamedTuple, get_args

from game.board.board import Cell
from game.language import tr
from game.model.orders import Done, Piece, Put
from game.model.round_state import AskPrepare
from game.systems.preparation.phase import is_preparing
from game.systems.preparation.pieces import allowance, left_to_place, placed
from game.ui.battle.input.hover import hover_on
from game.ui.battle.input.order_builder import END_GUARD, OrderBuilder
from game.ui.core.input.keys import COMMANDS

PIECES: tuple[Piece, ...] = get_args(Piece)
*_PIECE_COMMANDS, PUT_AWAY = tuple(COMMANDS)[
    : len(PIECES) + 1
]  # the action bar's keys, which are 1 to 4 unless rebound
PIECE_OF = dict(zip(_PIECE_COMMANDS, PIECES, strict=True))
NOT_PLACED = tr("That is not placed yet. Put it down, or press again to go on without it.")


class Held(NamedTuple):
    piece: Piece
    origin: Cell | None = None  # This is None for a piece from the stock.


class PreparationOrderBuilder(OrderBuilder):
    held: Held | None = None
    objection: str | None = None  # This says why the held piece cannot go under the cursor.

    @property
    def preparing(self) -> bool:
        return is_preparing(self._battle) and self._controller.asking

    @property
    def ground_to_prepare(self) -> tuple[Cell, ...]:
        ask = self._battle.flow.prompt
        return ask.area if isinstance(ask, AskPrepare) else ()

    @property
    def home(self) -> Cell | None:
        return self.ground_to_prepare[0] if self.preparing else super().home

    @property
    def target(self) -> Cell | None:
        """Return the cell under the cursor, if a piece is held over any cell but its own."""
        return self.cursor if self.held and self.cursor != self.held.origin else None

    def movable(self, piece: Piece) -> list[Cell]:
        """Return where the pieces of one sort are, leaving out the survivors whom a bot plays."""
        seat_state = self._controller.seat_state
        return [
            cell
            for cell, entity in placed(self._battle, piece).items()
            if piece != "survivor" or not seat_state.seating.seats[seat_state.holder(entity) or 0].bot
        ]

    def piece_at(self, cell: Cell | None) -> Piece | None:
        return next((piece for piece in PIECES if cell in placed(self._battle, piece)), None)

    def _enter(self, mode: str) -> None:
        self.held = None
        super()._enter(mode)

    def _hold(self, held: Held) -> None:
        self.mode, self.held = "place", held
        self._update_hover()

    def _update_hover(self) -> None:
        if not is_preparing(self._battle):
            super()._update_hover()
            return
        held, target = self.held, self.target
        self.hover = hover_on(self._battle, self.cursor) if self.cursor and not held else None
        self.objection = self._session.refusal(Put(*held, target)) if held and target else None

    def next_choice(self, step: int) -> None:
        if not self.preparing:
            super().next_choice(step)
        elif cells := [cell for piece in PIECES for cell in self.movable(piece)]:
            start = self.held.origin if self.held else self.cursor
            self.cancel()
            self.point_at(cells[(cells.index(start) + step) % len(cells)] if start in cells else cells[0])

    def press(self, command: str) -> None:
        self.refresh()
        if not self.preparing:
            super().press(command)
        elif command in PIECE_OF:
            self._take(PIECE_OF[command])
        elif command == PUT_AWAY:
            self._put_away()
        elif command == "undo":
            self._sound("click" if self._controller.undo() else "refuse")
        elif command == "end" and self._controller.activation_age >= END_GUARD:
            self._finish()

    def _finish(self) -> None:
        if not self.target or self.objection or self._insists(NOT_PLACED):
            self._give([Done()])

    def confirm(self) -> None:
        self.refresh()
        held = self.held
        if not self.preparing:
            super().confirm()
        elif held and self.target:
            self._give([Put(*held, self.target)])
            if held.origin is None and left_to_place(self._battle, held.piece):
                self._hold(held)
        elif held:
            self.cancel()
        elif self.cursor and (piece := self.piece_at(self.cursor)):
            self._pick_up(piece, self.cursor)

    def _pick_up(self, piece: Piece, cell: Cell) -> None:
        if cell in self.movable(piece):
            self._sound("click")
            self._hold(Held(piece, cell))
        else:
            self._refuse(tr("A bot plays {name}.", name=self._battle.name(self._battle.occupant[cell])))

    def _take(self, piece: Piece) -> None:
        """Take a piece from the stock. If none is left there, pick up the next of those on the board."""
        cells, last = self.movable(piece), self.held.origin if self.held else None
        if left_to_place(self._battle, piece):
            self._sound("click")
            self._hold(Held(piece))
            self.point_at(self.cursor or self.home)
        elif allowance(self._battle, piece) and cells:
            cell = cells[(cells.index(last) + 1) % len(cells)] if last in cells else cells[0]
            self._pick_up(piece, cell)
            self.point_at(cell)

    def _put_away(self) -> None:
        piece = self.piece_at(self.cursor)
        held = self.held or (Held(piece, self.cursor) if piece else None)
        if held is None:
            self._refuse(tr("Pick up a barricade or a trap first."))
        elif held.origin is None:
            self.cancel()
        else:
            self._give([Put(*held)])
