"""Moves a survivor one step at a time, along with any fallen comrade whom they carry."""

from game.board.board import Cell
from game.engine.battle import Battle
from game.model.components import Carried, Place
from game.model.events import Manner, Moved
from game.systems.entity_factory import room_around

_ROOM_WITHIN = 24  # inches


def burden_of(battle: Battle, carrier: int) -> int | None:
    return next((who for who in battle.world.having(Carried) if battle.get(who, Carried).by == carrier), None)


def step_to(battle: Battle, survivor: int, cell: Cell, manner: Manner) -> None:
    paths: dict[int, tuple[Cell, ...]] = {survivor: (battle.cell(survivor), cell)}
    battle.place(survivor, cell)
    if burden := burden_of(battle, survivor):
        battle.world.put(burden, Place(cell))
        paths[burden] = paths[survivor]
    battle.emit(Moved(survivor, paths, manner))


def shoulder(battle: Battle, carrier: int, fallen: int) -> None:
    lying, cell = battle.cell(fallen), battle.cell(carrier)
    battle.vacate(fallen)
    battle.world.put(fallen, Carried(carrier))
    battle.world.put(fallen, Place(cell))
    battle.emit(Moved(fallen, {fallen: (lying, cell)}, "pulled"))


def let_go(battle: Battle, fallen: int) -> None:
    """Stop carrying a survivor without finding them a cell, as when they have died or left the board."""
    if carried := battle.world.find(fallen, Carried):
        battle.world.drop(fallen, Carried)
        battle.trigger(carried.by, "unburdened")


def put_down(battle: Battle, fallen: int, cell: Cell | None = None) -> None:
    """Put a carried survivor down in `cell`, or else in the nearest free cell. If there is none, they stay carried."""
    if not battle.world.find(fallen, Carried):
        return
    room = [cell] if cell else room_around(battle, battle.cell(fallen), _ROOM_WITHIN, battle.ground.can_stand)
    if room:
        let_go(battle, fallen)
        step_to(battle, fallen, room[0], "pulled")
