"""Keeps count of what earns XP with the director on: objectives, mobs slipped past, and the later mobs that pay."""

from game.content.experience import rates_of
from game.content.story import Objective
from game.engine.battle import Battle
from game.model.components import Contact, Figure, Mob
from game.systems.story.objectives import status_of


def count_later_mob(battle: Battle) -> bool:
    """Count a mob that comes after the start, and return whether it is early enough to earn XP."""
    if not battle.terms.director:
        return True
    battle.update_flow(later_mobs=battle.flow.later_mobs + 1)
    return battle.flow.later_mobs <= rates_of(battle.content).director.later_mobs


def objectives_done(battle: Battle) -> list[Objective]:
    """Return those of this board's objectives that earn XP."""
    return [one for one in battle.objectives if battle.terms.director and status_of(battle, one) == "done"]


def mobs_slipped_past(battle: Battle) -> int:
    """Return how many of this board's paying mobs still stand and have never hunted, counting unwoken sleepers."""
    if not battle.terms.director:
        return 0
    calm = (mob for mob in battle.mobs() if not battle.get(mob, Mob).has_hunted)
    paying = (mob for mob in calm if any(battle.get(figure, Figure).pays for figure in battle.members(mob)))
    markers = (battle.get(marker, Contact) for marker in battle.world.having(Contact))
    sleepers = sum(marker.asleep and marker.kind is not None for marker in markers)
    return sum(battle.get(mob, Mob).joined for mob in paying) + sleepers


def bank_the_board(battle: Battle) -> None:
    """Keep what this board has earned, as the squad leaves it for the next."""
    flow = battle.flow
    battle.update_flow(
        objectives_before=flow.objectives_before + len(objectives_done(battle)),
        slipped_before=flow.slipped_before + mobs_slipped_past(battle),
        later_mobs=0,
    )
