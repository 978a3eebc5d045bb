"""At the end of a round, mobs of a kind join, and a boss that hunts alone leaves its mob."""

from game.board.board import Cell
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.model.components import Figure, Mob
from game.model.events import Merged
from game.model.round_state import EndRound
from game.systems.adjacency import gait_of, gap
from game.systems.alerting import search, update_noticing
from game.systems.entity_factory import split_off_boss
from game.systems.master.pending import all_pending


class MergeMobs(System):
    steps = (EndRound,)

    def process(self, battle: Battle, step: EndRound) -> None:
        for mob in reversed(battle.mobs()):
            if len(battle.get(mob, Mob).figures) <= battle.trait_value(mob, "joins_at"):
                host = next((other for other in battle.mobs() if other != mob and _can_join(battle, mob, other)), None)
                if host:
                    _merge(battle, mob, host)


class PartBosses(System):
    """A boss that hunts alone leaves its mob, unless it is about to strike ground that it has marked."""

    steps = (EndRound,)

    def process(self, battle: Battle, step: EndRound) -> None:
        squad = [battle.cell(survivor) for survivor in battle.standing_allies()]
        wound_up = {pending.boss for pending in all_pending(battle).values()}
        for mob in battle.mobs():
            for boss in (boss for boss in battle.bosses(mob) if boss not in wound_up):
                if battle.get(boss, Figure).kind != battle.get(mob, Mob).kind and _strays(battle, boss, mob, squad):
                    own = split_off_boss(battle, boss, mob)
                    update_noticing(battle, mob=mob)
                    update_noticing(battle, mob=own)


def _strays(battle: Battle, boss: int, mob: int, squad: list[Cell]) -> bool:
    near = gap(squad, battle.cell(boss)) <= battle.numbers.bosses.parts_within
    return bool(
        battle.trait_value(boss, "alone")
        or (battle.trait_value(boss, "roams") and (near or len(battle.members(mob)) == 1))
    )


def _can_join(battle: Battle, mob: int, host: int) -> bool:
    one, other = battle.get(mob, Mob), battle.get(host, Mob)
    if (
        one.kind != other.kind
        or len(one.figures) + len(other.figures) > battle.trait_value(mob, "most_figures")
        or one.joined + other.joined > battle.trait_value(mob, "most_mobs")
    ):
        return False
    move, cells, hosts = battle.numbers.movement.move, battle.cells(mob), battle.cells(host)
    if not cells or gap(hosts, cells[0]) > move + len(cells) * 3 or all(gap(hosts, cell) > move for cell in cells):
        return False
    walk = battle.ground.paths(gait_of(battle, mob, doors=False))
    return not walk.reach(cells, move).cost.keys().isdisjoint(hosts)


def _merge(battle: Battle, mob: int, host: int) -> None:
    one, other = battle.get(mob, Mob), battle.get(host, Mob)
    for figure in one.figures:
        battle.change(figure, Figure, mob=host)
    figures = tuple(sorted(other.figures + one.figures, key=lambda figure: not battle.trait_value(figure, "boss")))
    charged_by = tuple(sorted({*one.charged_by, *other.charged_by}))
    battle.change(host, Mob, figures=figures, joined=one.joined + other.joined, charged_by=charged_by)
    battle.change(host, Mob, has_hunted=one.has_hunted or other.has_hunted)
    battle.change(mob, Mob, figures=())
    battle.emit(Merged(mob, host))
    if other.state == "wandering" and one.state == "searching":
        search(battle, host, one.spot)
    update_noticing(battle, mob=host)
