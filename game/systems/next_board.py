"""Moves the battle to its next board. Survivors who got out go on as they are, and all else is left behind."""

from itertools import zip_longest

from game.board.board import Cell
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.model.components import (
    Barricade,
    Barrier,
    Cache,
    Carried,
    Contact,
    Decoy,
    Fire,
    Health,
    Mob,
    Pending,
    Pickup,
    Rising,
    Rubble,
    Tank,
    Trap,
)
from game.model.master_state import MasterState
from game.model.round_state import NextBoard, Upkeep
from game.model.story_state import StoryState
from game.systems.earnings import bank_the_board
from game.systems.entity_factory import create_fixtures, room_around
from game.systems.master.tension import harm_so_far
from game.systems.preparation.area import preparation_area
from game.systems.tool_readiness import renew_tools
from game.systems.zones import zones

LEFT_BEHIND = "left behind"
_LEFT_ON_THE_BOARD = (
    Barrier,
    Barricade,
    Rubble,
    Tank,
    Pickup,
    Cache,
    Contact,
    Pending,
    Rising,
    Carried,
    Trap,
    Decoy,
    Fire,
)


class EnterNextBoard(System):
    steps = (NextBoard,)

    def process(self, battle: Battle, step: NextBoard) -> None:
        world, party = battle.world, battle.humans("out")
        bank_the_board(battle)
        for mob in battle.mobs():
            battle.change(mob, Mob, figures=())
        for entity in [*battle.occupant.values(), *world.having(Carried)]:
            world.put(entity, Health(0, "dead" if entity in battle.allies() else "out"))
            if entity in battle.allies():
                battle.tally(entity, LEFT_BEHIND, 1)
        for kind in _LEFT_ON_THE_BOARD:
            for entity in world.having(kind):
                world.drop(entity, kind)
        battle.set_boards(*battle.further)
        create_fixtures(battle)
        for survivor, cell in zip(party, starting_cells(battle, len(party)), strict=False):
            battle.place(survivor, cell)
            battle.change(survivor, Health, status="standing" if battle.get(survivor, Health).wounds > 0 else "fallen")
            renew_tools(battle, survivor)
            battle.trigger(survivor, "activation")
            battle.trigger(survivor, "exposed")
        flow = battle.flow
        battle.update_flow(
            board=flow.board + 1,
            rounds_before=flow.round,
            lost_before=len(battle.humans()) - len(party),
            story=StoryState(),
            alarm=0,
            master=MasterState(
                spent=flow.master.spent, harm=harm_so_far(battle), scored_before=flow.master.scored_before
            ),
        )
        battle.schedule(Upkeep())


def starting_cells(battle: Battle, count: int) -> list[Cell]:
    """Return up to `count` starting cells for the squad, near the middle of its zone and a cell apart.

    A squad that prepares starts within the area where it does. Survivors for whom the zone has no room stand as near
    to it as they can.
    """
    deploy, area = zones(battle).deploy, preparation_area(battle)
    if area:
        deploy = tuple(filter(set(area).__contains__, deploy)) or tuple(filter(battle.ground.can_stand, area))
    zone = [cell for cell in deploy if cell not in battle.occupant]
    cells = sorted(zone, key=lambda cell: (cell[0] % 2, cell[1] % 2) != (zone[0][0] % 2, zone[0][1] % 2))
    if battle.mission and battle.mission.start == "split":
        cells = _dealt_out(battle, cells)
    if deploy and len(cells) < count:
        cells += room_around(battle, deploy[0], count, lambda cell: cell not in zone and battle.ground.can_stand(cell))
    return cells[:count]


def _dealt_out(battle: Battle, cells: list[Cell]) -> list[Cell]:
    """Reorder the cells so that they come from each of the map's `deploy` objects in turn."""
    parts = [filter(set(site.cells()).__contains__, cells) for site in battle.board.sites_of("deploy")]
    dealt = [cell for turn in zip_longest(*parts) for cell in turn if cell]
    return list(dict.fromkeys(dealt + cells))
