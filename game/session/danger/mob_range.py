"""Generous bounds on how far a mob can get with the dice that it has rolled."""

from collections.abc import Iterable

from game.board.board import Cell
from game.engine.battle import Battle
from game.model.components import Intent, Mob, NextIntent, Sheet
from game.systems.adjacency import gap
from game.systems.horde.forecast import acts_of, is_held_back, lunge_of, move_of, run_of
from game.systems.horde.routes import route_to
from game.systems.master.pending import promised
from game.systems.noticing import is_waiting
from game.systems.reactions import UNROLLED
from game.systems.volleys import guns_of

_SLACK = 3.0  # inches, for the last step into contact and for diagonals


def dice_of(battle: Battle, mob: int) -> Intent:
    return battle.world.find(mob, Intent) or UNROLLED


def may_come_near(battle: Battle, mob: int, twice: bool) -> bool:
    """Return whether the mob could attack a survivor or come under their overwatch, acting once or `twice`."""
    inches = travel(battle, mob, dice_of(battle, mob)) + _SLACK
    if twice:
        later = battle.world.find(mob, NextIntent)
        inches += travel(battle, mob, later.intent if later else UNROLLED) + promised(battle, mob, "move")
    cells, guns = battle.cells(mob), gun_range(battle, mob)
    for who in battle.present_allies():
        watch = [gun.range for gun in guns_of(battle, who)] if battle.trait_value(who, "watching") else []
        if gap(cells, battle.cell(who)) <= inches + max([guns, *watch]):
            return True
    return False


def may_moan_or_hear(battle: Battle, mob: int) -> bool:
    """Return whether the mob could moan, or get within earshot of one that could."""
    if not battle.terms.director:
        return False
    if battle.get(mob, Mob).state == "hunting":
        return _may_moan(battle, mob)
    moaners = [other for other in battle.mobs() if _may_moan(battle, other)]
    inches = battle.numbers.alarm.moan + UNROLLED.move + travel(battle, mob, dice_of(battle, mob)) if moaners else 0
    return any(gap(battle.cells(mob), battle.cells(other)[0]) <= inches for other in moaners)


def _may_moan(battle: Battle, mob: int) -> bool:
    hunts = battle.get(mob, Mob).state == "hunting"
    return bool(hunts and battle.members(mob) and dice_of(battle, mob).reaction and not gun_range(battle, mob))


def within_reach(battle: Battle, mob: int, cells: list[Cell], gone: float, survivors: Iterable[int]) -> list[int]:
    """Return the survivors whom the mob could attack now, had it first gone up to `gone` inches from these cells."""
    intent, guns = dice_of(battle, mob), gun_range(battle, mob)
    if battle.trait_value(mob, "stunned") or not acts_of(battle, intent):
        return []
    is_held = is_held_back(battle, mob) and not battle.bosses(mob)  # A boss has other ways than a charge.
    walk = gone + (0 if is_held else lunge(battle, mob, intent)) + _SLACK

    def reaches(survivor: int) -> bool:
        inches = gap(cells, battle.cell(survivor))
        # A civilian who waits may be shut in, close by but a long walk away.
        if inches <= gone + (intent.move + guns if guns else _SLACK) and (guns or not is_waiting(battle, survivor)):
            return True
        return inches <= walk and min(route_to(battle, mob, battle.cell(survivor)).field[c] for c in cells) <= walk

    return list(filter(reaches, survivors))


def lunge(battle: Battle, mob: int, intent: Intent) -> float:
    return max((lunge_of(battle, figure, intent) for figure in _unlike(battle, mob)), default=0)


def travel(battle: Battle, mob: int, intent: Intent) -> float:
    """Return the furthest that one activation can take the mob, whatever it is doing."""

    def inches(figure: int) -> float:
        second = max(run_of(battle, figure, intent), battle.trait_value(figure, "jump"))
        return max(lunge_of(battle, figure, intent), move_of(battle, figure, intent) + second)

    return max(sum(intent.wander), *map(inches, _unlike(battle, mob)), 0)


def gun_range(battle: Battle, mob: int) -> float:
    weapons = (battle.get(figure, Sheet).main for figure in battle.members(mob))
    return max((weapon.range + weapon.width for weapon in weapons if weapon), default=0)


def _unlike(battle: Battle, mob: int) -> list[int]:
    """Return one figure for each set of traits in the mob, since figures with the same traits move alike."""
    return list({battle.traits(figure): figure for figure in battle.members(mob)}.values())
