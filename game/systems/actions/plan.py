"""An order that the rules have accepted: what it will do, and how to do it."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from game.board.board import Cell
from game.board.paths import Path
from game.content.trait import Deed
from game.engine.battle import Battle
from game.engine.exchange import Exchange
from game.engine.strike import OddsNote
from game.errors import unknown
from game.language import tr
from game.model.components import Decoy, Trap, Turn
from game.model.orders import Refused
from game.systems.adjacency import forbidding
from game.systems.noticing import Exposure
from game.systems.volleys import Volley


class Attack(NamedTuple):
    mob: int | None  # with None, the attack hits whichever undead it catches
    exchanges: Callable[[], list[tuple[Fraction, Exchange]]]  # several when a blast may scatter
    volley: Volley | None = None
    usual: Callable[[], Exchange] | None = None  # one typical exchange, for when a rough answer will do


class Plan(NamedTuple):
    perform: Callable[[], None]
    actions: int = 1
    exposure: Exposure | None = None
    attack: Attack | None = None
    chance: Fraction | None = None  # the chance of passing its test
    noise: Cell | None = None  # where it may make a noise
    carries: float | None = None  # how far that noise carries, if not the usual distance
    says: str = ""  # what it does, which the preview shows after any chance
    notes: tuple[OddsNote, ...] = ()
    worth: float = 0.0  # its rough value in wounds, for a bot that knows nothing else about it
    stride: float = 0.0  # it is followed by one Move, of this many inches on average
    decoy: Decoy | None = None  # the decoy that it places
    trap: Trap | None = None  # the trap that it sets
    alarm: int = 0  # the points that it is sure to add
    alarm_if_failed: int = 0
    heard: float = 0.0  # how far its gunfire carries through walls
    takedown: int | None = None  # the figure that it destroys without a roll
    marks: tuple[Cell, ...] = ()  # the cells that a tool covers
    shifts: Mapping[int, Path] = {}  # the other figures that it moves, and their paths
    answers: bool = False  # it answers the mission's question


def need_actions(battle: Battle, survivor: int, actions: int = 1) -> Turn:
    turn = battle.get(survivor, Turn)
    if turn.actions < actions:
        raise Refused(tr("No actions left.") if turn.actions == 0 else tr("That takes both actions."))
    return turn


def need_freedom(battle: Battle, survivor: int, deed: Deed) -> None:
    if trait := forbidding(battle, survivor, deed):
        raise Refused(f"{trait.name}: {trait.text}")


def mob_named(battle: Battle, name: str) -> int:
    mobs = {battle.handle(mob): mob for mob in battle.mobs() if battle.members(mob)}
    if name not in mobs:
        raise Refused(unknown("mob", name, mobs))
    return mobs[name]
