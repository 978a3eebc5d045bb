"""The mobs that come after the start: by the mission's schedule, by the guideline, or in the Master's turn."""

from functools import partial
from statistics import fmean

from game.board.board import Cell
from game.content.goals import reinforcements_of
from game.content.schema import Mission, Reinforcements
from game.dice.dice import by_d6
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Mob
from game.model.events import Remark
from game.model.round_state import Finish, Upkeep
from game.systems.adjacency import gap, gap_between
from game.systems.alerting import search, update_noticing
from game.systems.master.buying import mobs_face_down
from game.systems.master.deployment import ask_to_deploy
from game.systems.master.face_down_markers import directors_markers
from game.systems.master.setup import set_up
from game.systems.master.spawning import beyond, bring_on, difficulty_of, roll_kind
from game.systems.master.turn import open_turn
from game.systems.zones import zones

EMERGING = "emerging"
LAST_OF_THEM = "last_of_them"


class SpawnMobs(System):
    """Sets out a board's first mobs, and later brings on those that are due."""

    steps = (Upkeep,)

    def process(self, battle: Battle, step: Upkeep) -> None:
        mission = battle.mission
        if mission is None or battle.flow.outcome:
            return
        later = reinforcements_of(mission)
        if battle.flow.board_round == 1:
            set_up(battle, mission)
        elif later and later.besieges:
            _besiege(battle)
        if later and not battle.terms.director:
            _keep_schedule(battle, later)
        elif has_masters_turn(battle) and battle.flow.board_round > 1:
            open_turn(battle, usual_gap(battle))
        if mission.stragglers:
            _update_stragglers(battle, mission)
        battle.dice.gather()


class RefillEmptyBoard(System):
    """Brings the next mob early once the board is clear, and sends the last few figures after the squad."""

    steps = (Finish,)

    def process(self, battle: Battle, step: Finish) -> None:
        mission = battle.mission
        if mission is None or battle.flow.outcome:
            return
        later = reinforcements_of(mission)
        if later and later.when_empty and battle.flow.mobs_due and _is_empty(battle):
            _send(battle, later)
            _schedule_next_mob(battle, later)
            update_noticing(battle)
        if mission.stragglers:
            _update_stragglers(battle, mission)
        battle.dice.gather()


def has_masters_turn(battle: Battle) -> bool:
    """Return whether the Master takes a turn in each round. In a scenario's own story, that needs later mobs."""
    mission = battle.mission
    return bool(battle.terms.director and mission and (battle.terms.mission or reinforcements_of(mission)))


def _besiege(battle: Battle) -> None:
    squad = [battle.cell(who) for who in battle.humans("standing")]
    if not squad:
        return
    deserted = [centre for centre in zones(battle).base[:1] if gap(squad, centre) > battle.numbers.master.deserted]
    for mob in battle.mobs():
        state = battle.get(mob, Mob)
        astray = state.state == "wandering" or (state.state == "searching" and state.spot in deserted)
        if astray and battle.cells(mob):
            search(battle, mob, min(squad, key=partial(gap, battle.cells(mob))))


def _is_empty(battle: Battle) -> bool:
    """Return whether no mob is left. A human Master's bluffs do not count, or they could stall the game for ever."""
    waiting = mobs_face_down(battle) if battle.terms.master == "human" else directors_markers(battle)
    return not (battle.mobs() or waiting)


def usual_gap(battle: Battle) -> float | None:
    """Return the mean rounds between the mission's own later mobs, if it has any."""
    later = reinforcements_of(battle.mission) if battle.mission else None
    return (_fixed_gap(battle, later) or fmean(difficulty_of(battle).gap)) if later else None


def _keep_schedule(battle: Battle, later: Reinforcements) -> None:
    flow = battle.flow
    if flow.mobs_due == 0:
        return
    if flow.round == flow.next_mob and (later.every or battle.terms.master == "human" or not _holds_back(battle)):
        arrivals = _send(battle, later)
        ask_to_deploy(battle, dict.fromkeys(arrivals, later.where), battle.numbers.master.edge_distance)
    if flow.round >= (flow.next_mob or 0):
        _schedule_next_mob(battle, later)


def _schedule_next_mob(battle: Battle, later: Reinforcements) -> None:
    wait = _fixed_gap(battle, later) or by_d6(battle.dice, "gap", difficulty_of(battle).gap)
    stopped = battle.flow.mobs_due == 0 or battle.terms.director
    battle.update_flow(next_mob=None if stopped else battle.flow.round + wait)


def _fixed_gap(battle: Battle, later: Reinforcements) -> int | None:
    """Return the rounds between mobs, if the schedule is fixed.

    Roofs are the safest place in a siege, so mobs come sooner while at least half the squad is up there.
    """
    if later.every is None:
        return None
    rounds = later.every + difficulty_of(battle).delay
    up = [battle.board.floor(battle.cell(who)) > 0 for who in battle.humans("standing")]
    if later.besieges and rounds > 1 and any(up) and 2 * sum(up) >= len(up):
        battle.emit(Remark(tr("The squad can be seen on the roofs, so the next mob comes sooner.")))
        return rounds - 1
    return rounds


def is_half_down(battle: Battle) -> bool:
    """Return whether half of those who began this board are down, which is when the text asks for mercy."""
    lost = battle.flow.lost_before
    return 2 * (len(battle.humans("fallen") + battle.humans("dead")) - lost) >= len(battle.humans()) - lost


def _holds_back(battle: Battle) -> bool:
    if is_half_down(battle):
        battle.emit(Remark(tr("With half the squad down, the Zombie Master holds a mob back.")))
    return is_half_down(battle)


def _send(battle: Battle, later: Reinforcements) -> list[int]:
    """Bring on the next mob, and return the mobs that came on from an edge."""
    before = len(battle.mobs())
    master, kind = battle.numbers.master, roll_kind(battle)
    if battle.flow.mobs_due:
        battle.update_flow(mobs_due=battle.flow.mobs_due - 1)
    if later.every is None and battle.dice.passes("entry", master.from_building) and _from_building(battle, kind):
        return []
    mob = bring_on(battle, kind, entrances(battle, later), master.edge_distance, "edge")
    if mob:
        send_to_base(battle, mob)
    return battle.mobs()[before:]


def entrances(battle: Battle, later: Reinforcements) -> list[Cell]:
    """Return the edge cells where a reinforcement could come on now."""
    where = zones(battle)
    edges = where.long_edges if later.where == "long_edges" else where.edges
    return beyond(battle, edges, battle.numbers.master.edge_distance)


def send_to_base(battle: Battle, mob: int) -> None:
    """Send the mob toward the base, if the mission says that reinforcements go there."""
    if battle.mission and battle.mission.later and battle.mission.later.for_base and (base := zones(battle).base):
        search(battle, mob, base[0])


def _from_building(battle: Battle, kind: str) -> bool:
    inches, squad = battle.numbers.master.building_distance, [battle.cell(who) for who in battle.standing_allies()]
    before = battle.mobs()
    for building in sorted(zones(battle).buildings, key=lambda cells: gap_between(squad, cells)):
        if bring_on(battle, kind, beyond(battle, building, inches), inches, "building"):
            for mob in battle.mobs()[len(before) :]:
                battle.gain(mob, EMERGING)
            return True
    return False


def _update_stragglers(battle: Battle, mission: Mission) -> None:
    figures = [figure for mob in battle.mobs() for figure in battle.get(mob, Mob).figures]
    few = len(figures) <= mission.stragglers
    changing = [figure for figure in figures if bool(battle.trait_value(figure, "marked")) != few]
    for figure in changing:
        if few:
            battle.gain(figure, LAST_OF_THEM)
        else:
            battle.trigger(figure, "reinforced")
    if changing and few:
        battle.emit(Remark(tr("The last few come for the squad.")))
    if changing:
        update_noticing(battle)
