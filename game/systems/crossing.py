"""From one board to the next. Those who got out go on as they are; everything else is left behind."""

from game.board.board import Cell
from game.engine.battle import Battle, System
from game.model.components import Barrier, Carried, Contact, Decoy, Health, Mob, Pickup, Place, Rising, Tank, Trap
from game.model.flow import AnyStep, NextBoard, Upkeep
from game.systems.raising import furnish, room_around
from game.systems.zones import zones

LEFT_BEHIND = "left behind"


class Crossing(System):
    def process(self, battle: Battle, step: AnyStep) -> None:
        if not isinstance(step, NextBoard):
            return
        world, party = battle.world, battle.survivors("out")
        for mob in battle.mobs():
            battle.change(mob, Mob, figures=())
        for entity in [*battle.occupant.values(), *world.having(Carried)]:
            world.put(entity, Health(0, "dead" if entity in battle.squad() else "out"))
            if entity in battle.squad():
                battle.tally(entity, LEFT_BEHIND, 1)
        for kind in (Barrier, Tank, Pickup, Contact, Rising, Carried, Trap, Decoy):
            for entity in world.having(kind):
                world.drop(entity, kind)
        battle.board, battle.further, battle.occupant = battle.further[0], battle.further[1:], {}
        battle.survey()
        furnish(battle)
        for survivor, cell in zip(party, set_down(battle, len(party)), strict=False):
            world.put(survivor, Place(cell))
            battle.occupant[cell] = survivor
            battle.change(survivor, Health, status="standing" if battle.get(survivor, Health).wounds > 0 else "fallen")
            battle.moment(survivor, "activation")
            battle.moment(survivor, "exposed")
        flow = battle.flow
        battle.advance(board=flow.board + 1, rounds_before=flow.round, lost_before=len(battle.people()) - len(party))
        battle.schedule(Upkeep())


def set_down(battle: Battle, count: int) -> list[Cell]:
    """Up to `count` cells for the squad at the start of a board: near the middle of its zone, and a cell apart.

    Those for whom the zone has no room stand as near to it as they can.
    """
    deploy = zones(battle).deploy
    zone = [cell for cell in deploy if cell not in battle.occupant]
    cells = sorted(zone, key=lambda cell: (cell[0] % 2, cell[1] % 2) != (zone[0][0] % 2, zone[0][1] % 2))
    if deploy and len(cells) < count:
        cells += room_around(battle, deploy[0], count, lambda cell: cell not in zone and battle.ground.can_stand(cell))
    return cells[:count]
