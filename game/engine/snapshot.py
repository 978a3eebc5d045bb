"""A battle's whole state as one value, for saves, undo, previews and replays."""

from msgspec import Struct

from game.board.board import Board
from game.content.schema import Mission
from game.dice.dice import DiceState
from game.engine.world import Entities
from game.model.round_state import BattleOptions, RoundState


class Snapshot(Struct, frozen=True):
    terms: BattleOptions
    board: Board
    flow: RoundState
    dice: DiceState
    entities: Entities
    further: tuple[Board, ...] = ()  # the boards still to cross
    mission: Mission | None = None  # untranslated, as it stood when the battle began
