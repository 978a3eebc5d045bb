"""Where a Master bot sends its idle mobs, and when it parts a boss from its mob."""

import math
from collections.abc import Iterator

from game.ai.bot import Decision
from game.ai.master.board_reading import MARCH, BoardReading
from game.language import tr
from game.model.components import Mob
from game.model.orders import Part, Send
from game.systems.master.mob_orders import can_part, idle_mobs

WITHIN_CALL = 36  # A mob further off than this would come too late to matter.
SAME_PLACE = 6


def sendings(reading: BoardReading, nearest: bool = False) -> Iterator[Decision]:
    """Yield orders that put an idle mob in the squad's way: the largest within call, or with `nearest` the nearest."""
    battle, idle = reading.battle, idle_mobs(reading.battle)
    within = math.inf if reading.destination.aim == "seek" else WITHIN_CALL
    mobs = [mob for mob in reading.mobs if mob in idle and reading.from_squad(mob) <= within]
    for mob in mobs if nearest else sorted(mobs, key=lambda mob: -len(battle.members(mob))):
        place, state = reading.ahead(reading.from_squad(mob) / (2 * MARCH)), battle.get(mob, Mob)
        if not (state.state == "searching" and state.spot and math.dist(state.spot, place) <= SAME_PLACE):
            reason = tr("The Master sends {mob} across the squad's path.", mob=battle.name(mob))
            yield Decision(Send(battle.handle(mob), place), reason)


def partings(reading: BoardReading) -> Iterator[Decision]:
    """Yield orders that free a boss from a mob that is slower than it is."""
    battle = reading.battle
    for mob in reading.mobs:
        if can_part(battle, mob) and battle.trait_value(mob, "shambles") > battle.trait_value(
            battle.bosses(mob)[0], "shambles"
        ):
            yield Decision(
                Part(battle.handle(mob)), tr("The Master lets the boss of {mob} run ahead.", mob=battle.name(mob))
            )
