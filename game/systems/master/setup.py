"""Sets up a board: its time limit, its starting mobs and its pick-ups."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from game.board.board import Cell
from game.content.content import load_content
from game.content.schema import Mission, MobGroup, Salvage
from game.dice.dice import by_d6
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Pickup
from game.model.events import MarkerPlaced, Remark
from game.model.round_state import AskBuy, Origin
from game.systems.adjacency import gap
from game.systems.master.boss_roll import bring_bosses
from game.systems.master.deployment import MOB_SPACING, ask_to_deploy
from game.systems.master.income import starting_points
from game.systems.master.spawning import WAITING, beyond, bring_on, pick_spot, roll_kind
from game.systems.story.objective_progress import call_pick_up
from game.systems.story.objectives import is_defence, open_objectives
from game.systems.zones import zones

_NO_SUPPLIES = 7  # what the D6 would need in a mission without them


def set_up(battle: Battle, mission: Mission) -> int:
    """Set up the board, and return how many of the starting mobs were left out for lack of room."""
    dice, last_round, left_out = battle.dice, None, 0
    if mission.rounds:
        rounds = by_d6(dice, "length", mission.rounds)
        halved = battle.terms.short and mission.short == "rounds"
        last_round = battle.flow.rounds_before + (rounds // 2 if halved else rounds)
    due = by_d6(dice, "due", mission.later.count) if mission.later and mission.later.count else None
    battle.update_flow(last_round=last_round, mobs_due=due, next_mob=None)
    for objective in open_objectives(battle):
        call_pick_up(battle, objective)
    if battle.terms.director and mission.muster and not battle.mobs():  # a scenario may bring its own
        paid = _place_new_kinds(battle, mission) * battle.numbers.director.usual_price
        battle.update_master(horde=max(0.0, starting_points(battle, mission) - paid))
        battle.update_flow(prompt=AskBuy(0))
    elif not battle.mobs():
        origins: dict[int, Origin] = {}
        for group in mission.muster:
            left_out += _muster(battle, group, mission.distance)
            origins |= dict.fromkeys(battle.mobs()[len(origins) :], group.where)
        origins |= {loner: origins[mob] for loner, mob in bring_bosses(battle, list(origins)).items()}
        ask_to_deploy(battle, origins, mission.distance)
    if mission.salvage:
        _scatter_salvage(battle, mission.salvage)
    board, sides = battle.board, zones(battle).long_edges or zones(battle).reachable
    if sides and _has_supplies(battle, mission):
        middle = min(sides, key=lambda cell: min(abs(cell[0] - board.width / 2), abs(cell[1] - board.height / 2)))
        _lay(battle, "medkit", (_marked(battle, "medkit") or [middle])[0])
    for survivor in battle.standing_allies():
        battle.trigger(survivor, "set_up")
    return left_out


def _has_supplies(battle: Battle, mission: Mission) -> bool:
    scrounger = next((who for who in battle.standing_allies() if battle.trait_value(who, "supplies")), None)
    bonus = int(battle.trait_value(scrounger, "supplies")) if scrounger else 0
    if mission.supplies_on is None and not (bonus and battle.flow.board == 1):
        return False
    found = battle.dice.passes("supplies", (mission.supplies_on or _NO_SUPPLIES) - bonus)
    if found and scrounger:
        cause = battle.causes(scrounger, "supplies")[0].cause
        battle.emit(Remark(tr("{who} knows of a med-kit by the roadside ({cause}).", cause=cause), scrounger))
    return found


def _place_new_kinds(battle: Battle, mission: Mission) -> int:
    """Place the mobs of a mod's own kinds that the muster names, and return how many found room.

    The Master chooses the rest of the horde, and might never buy these or have no price for them.
    """
    for group in mission.muster:
        if kinds := tuple(kind for kind in group.kinds[: group.most] if kind not in load_content().undead):
            _muster(battle, replace(group, count=(len(kinds),), per_survivor=0, kinds=kinds), mission.distance)
    return len(battle.mobs())


def _muster(battle: Battle, group: MobGroup, inches: float) -> int:
    """Place one group of starting mobs, and return how many of them found no room."""
    where = zones(battle)
    places = {"lairs": where.lairs, "far_edge": where.far_edge, "long_edges": where.long_edges}
    spots = beyond(battle, places.get(group.where, ()), inches) or beyond(battle, where.reachable, inches)
    party = len(battle.standing_allies())
    count = min(group.most, by_d6(battle.dice, "muster", group.count) + group.per_survivor * party)
    apart, left_out = spots, 0
    for number in range(count):
        kind = group.kinds[number] if number < len(group.kinds) else roll_kind(battle)
        if mob := bring_on(battle, kind, apart or spots, inches, "start"):
            apart = [cell for cell in apart if gap(battle.cells(mob)[:1], cell) >= MOB_SPACING]
        else:
            left_out += 1
    return left_out


def post_sentries(battle: Battle) -> None:
    """Place the director's lone figures and pairs, which stand still and apart. A defence has none."""
    numbers = battle.numbers.director
    spots = beyond(battle, zones(battle).reachable, battle.numbers.master.edge_distance)
    for size in () if is_defence(battle) else numbers.sentries:
        leads = [battle.cells(mob)[0] for mob in battle.mobs() if battle.cells(mob)]
        spots = [cell for cell in spots if gap(leads, cell) >= MOB_SPACING]
        if mob := bring_on(battle, numbers.sentry_kind, spots, battle.numbers.master.edge_distance, "start", size):
            battle.gain(mob, WAITING)


def _marked(battle: Battle, kind: str) -> list[Cell]:
    reachable = set(zones(battle).reachable).difference(battle.obstacles)
    return [site.at for site in battle.board.sites_of(kind) if site.at in reachable]


def _scatter_salvage(battle: Battle, salvage: Salvage) -> None:
    """Place the salvage, on the map's own sites if they suit. On a small board, the distances are relaxed."""
    anywhere = [cell for cell in zones(battle).reachable if cell not in battle.obstacles]
    laid: list[Cell] = []

    def suitable(cells: Sequence[Cell], share: float) -> list[Cell]:
        far = beyond(battle, cells, salvage.distance * share)
        return [cell for cell in far if cell not in laid and gap(laid, cell) >= salvage.apart * share]

    for _ in range(by_d6(battle.dice, "markers", salvage.count)):
        tries = ((_marked(battle, "salvage"), 1.0), (anywhere, 1.0), (anywhere, 0.5), (anywhere, 0.0))
        if spots := next(filter(None, (suitable(cells, share) for cells, share in tries)), None):
            laid.append(pick_spot(battle, spots))
            _lay(battle, "salvage", laid[-1])


def _lay(battle: Battle, kind: Literal["salvage", "medkit"], cell: Cell) -> None:
    battle.emit(MarkerPlaced(battle.world.create(Pickup(kind, cell)), kind, cell))
