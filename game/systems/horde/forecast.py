"""What a mob would do if it acted now. The screen shows this, and the mob then follows it."""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from game.board.board import Cell, distance
from game.board.ground import Ground
from game.board.paths import SLACK, Path, Paths
from game.caches import battle_cache
from game.engine.battle import Battle
from game.model.components import Intent, Mob, Sheet
from game.systems.adjacency import blocking, foes_beside, gap, obstacles_for
from game.systems.horde.routes import every_step, route_to
from game.systems.melee import feeders_by_victim
from game.systems.noticing import is_unseen, is_waiting, lure_of, noticeability_of, prey_of
from game.systems.reactions import UNROLLED

Deed = Literal[
    "idle",
    "wander",
    "search",
    "stunned",
    "fight",
    "feed",
    "charge",
    "pull",
    "react",
    "prepare",
    "jump",
    "cast",
    "lured",
]
Act = Literal["advance", "shelter", "fire", "surge", "run", "moan"]

_LONGEST_STEP = 2 * math.sqrt(2)
# New cover must be this many inches nearer the prey, so that the far end of the same sandbags does not count.
_NEXT_COVER = 2.0


class Forecast(NamedTuple):
    deed: Deed
    prey: int | None = None
    goal: Cell | None = None
    acts: tuple[Act, ...] = ()
    quarries: tuple[int, ...] = ()  # the survivors whom its charge can reach, with the preferred one first
    via: Cell | None = None  # where a boss casts from or lands, if the Master has said
    mark: int | None = None  # whom it strikes or its boss casts at, if the Master has said
    silent: bool = False  # its boss holds back a howl
    crowded: bool = False  # it has no room to pull anyone down, so it only piles up


def forecast(battle: Battle, mob: int, intent: Intent | None = None, finds_cover: bool = True) -> Forecast:
    """`intent` takes the place of the mob's dice for this round.

    Without `finds_cover`, a mob that seeks cover is taken to advance, which saves finding its route.
    """
    state, prey = battle.get(mob, Mob), prey_of(battle, mob)
    intent = intent or battle.world.find(mob, Intent)
    if battle.trait_value(mob, "idle"):
        return Forecast("idle", prey)
    if battle.trait_value(mob, "stunned"):
        return Forecast("stunned", prey)
    lure = lure_of(battle, mob)
    if state.state != "hunting":
        if lure or state.state == "searching":
            return Forecast("search", goal=lure or state.spot)
        return Forecast("idle" if battle.trait_value(mob, "dozes") or battle.trait_value(mob, "waits") else "wander")
    if intent is None:
        return Forecast("idle")
    acts = acts_of(battle, intent)
    if not acts:
        return Forecast("stunned", prey)

    if lure:
        return Forecast("lured", goal=lure, acts=("advance", "run") if intent.run else ("advance",))
    if prey is None:
        return Forecast("idle")
    members = battle.members(mob)
    engaged = sorted({foe for figure in members for foe in foes_beside(battle, figure)})
    if engaged:
        others = [survivor for survivor in _chargeable(battle, mob, prey, intent) if survivor not in engaged]
        return Forecast("fight", engaged[0], battle.cell(engaged[0]), quarries=(*engaged, *others))
    if fallen := list(feeders_by_victim(battle, mob)):
        return Forecast("feed", fallen[0], battle.cell(fallen[0]))
    if quarries := _chargeable(battle, mob, prey, intent):
        return Forecast("charge", quarries[0], battle.cell(quarries[0]), quarries=quarries)
    if battle.trait_value(mob, "casts"):
        return Forecast("cast", prey, battle.cell(prey), acts)
    if battle.trait_value(members[0], "prepared"):
        return Forecast("jump", prey, battle.cell(prey))
    if battle.trait_value(mob, "prepares") and _worth_creeping(battle, members[0], prey, intent):
        return Forecast("prepare", prey, battle.cell(prey))
    if grip := handhold(battle, mob):
        return Forecast("pull", grip[1], battle.cell(grip[1]), crowded=not room_beside(battle, grip[0]))
    return reaction_to(battle, mob, prey, intent, finds_cover)


def is_stunned(battle: Battle, mob: int, alerted: bool = False) -> bool:
    """Return whether the mob has been staggered, or hunts and has rolled to do nothing in this round.

    With `alerted`, it is taken to hunt.
    """
    intent, hunts = battle.world.find(mob, Intent), alerted or battle.get(mob, Mob).state == "hunting"
    return bool(battle.trait_value(mob, "stunned") or (hunts and intent and not acts_of(battle, intent)))


def is_held_back(battle: Battle, mob: int) -> bool:
    return bool(battle.trait_value(mob, "held_back"))


def acts_of(battle: Battle, intent: Intent) -> tuple[Act, ...]:
    return battle.numbers.reactions[intent.reaction].acts if intent.reaction else ("advance", "run")


def holds_off(battle: Battle, acts: Collection[Act]) -> bool:
    """Return whether this reaction forgoes a charge. With the director on, seeking cover does."""
    return battle.terms.director and "shelter" in acts


def may_charge(battle: Battle, mob: int, intent: Intent) -> bool:
    return not (is_held_back(battle, mob) or holds_off(battle, acts_of(battle, intent)))


def _is_armed(battle: Battle, mob: int) -> bool:
    return any(battle.get(figure, Sheet).main for figure in battle.members(mob))


def reaction_to(
    battle: Battle, mob: int, prey: int, intent: Intent | None = None, finds_cover: bool = True
) -> Forecast:
    """Return the plan for the mob's rolled reaction, directed at this prey."""
    acts = acts_of(battle, intent or battle.get(mob, Intent))
    if not _is_armed(battle, mob):  # with the director on, it moans where an armed mob would fire
        acts = tuple("moan" if act == "fire" else act for act in acts if act != "fire" or battle.terms.director)
    cover = next(covers(battle, mob, battle.cell(prey)), None) if finds_cover and "shelter" in acts else None
    if cover is None:
        acts = tuple("advance" if act == "shelter" else act for act in acts)
    return Forecast("react", prey, cover or battle.cell(prey), acts)


def is_easy_prey(battle: Battle, survivor: int) -> bool:
    allies = [battle.cell(other) for other in battle.standing_allies() if other != survivor]
    return (
        bool(battle.trait_value(survivor, "shaken")) or gap(allies, battle.cell(survivor)) > battle.numbers.bosses.lone
    )


def _worth_creeping(battle: Battle, figure: int, prey: int, intent: Intent) -> bool:
    """Return whether a creep followed by a lunge could reach the prey."""
    return distance(battle.cell(figure), battle.cell(prey)) <= lunge_of(battle, figure, intent) + intent.move


def move_of(battle: Battle, figure: int, intent: Intent) -> float:
    return battle.trait_value(figure, "move", intent.move)


def run_of(battle: Battle, figure: int, intent: Intent) -> float:
    return battle.trait_value(figure, "run", intent.run)


def allowance_of(battle: Battle, figure: int, intent: Intent, act: Act) -> float:
    if act == "surge":
        return battle.trait_value(figure, "move", battle.numbers.movement.surge)
    return run_of(battle, figure, intent) if act == "run" else move_of(battle, figure, intent)


def lunge_of(battle: Battle, figure: int, intent: Intent) -> float:
    """Return the furthest that a figure can go into contact, which is a run-up and a charge together."""
    charge = battle.trait_value(figure, "charge", battle.numbers.movement.charge)
    run = run_of(battle, figure, intent) if battle.trait_value(figure, "charge_runs") else 0
    return _run_up(battle, figure, intent) + charge + run


def _run_up(battle: Battle, figure: int, intent: Intent) -> float:
    """Return how far a figure may move before its charge. With the director on, that depends on its reaction."""
    reactions, move = battle.numbers.reactions, move_of(battle, figure, intent)
    may_roll_any = intent is UNROLLED and battle.trait_value(figure, "reacts")
    if not (battle.terms.director and (intent.reaction or may_roll_any)):
        return move
    # A slowing trait shortens the surge too. A bonus to speed is already in `move`, so it must not lengthen the surge.
    surge = min(battle.numbers.movement.surge, allowance_of(battle, figure, intent, "surge"))
    rows = [reactions[intent.reaction]] if intent.reaction else reactions.values()
    return max(sum(surge if act == "surge" else move for act in row.run_up) for row in rows)


def threatened(battle: Battle, mob: int, plan: Forecast | None = None) -> set[Cell]:
    """Return the cells in which this round's dice would let the mob reach a survivor."""
    intent = battle.world.find(mob, Intent)
    plan = plan or forecast(battle, mob)
    if intent is None or not battle.members(mob) or plan.deed in ("idle", "wander", "search", "stunned"):
        return set()
    walk, blocked = every_step(battle, mob), blocking(battle, mob)
    if battle.flow.active:  # the active survivor will have left their cell, so it does not block
        blocked.discard(battle.cell(battle.flow.active))
    lunges: dict[float, list[Cell]] = {}
    for figure in battle.members(mob):
        held = plan.deed == "feed" or not may_charge(battle, mob, intent) or foes_beside(battle, figure)
        lunges.setdefault(0 if held else lunge_of(battle, figure, intent), []).append(battle.cell(figure))
    cells = set[Cell]().union(*(_ledges(battle, cell) for cell in battle.cells(mob)))
    for inches, starts in lunges.items():
        near = frozenset(cell for cell in blocked if gap(starts, cell) <= inches + _LONGEST_STEP)
        cells |= within_lunge(battle.ground, walk, tuple(starts), inches, near)
    if plan.deed == "lured" and battle.flow.active:  # it turns only on someone whom it senses
        sense = noticeability_of(battle, battle.flow.active).sense
        return {cell for cell in cells if gap(battle.cells(mob), cell) <= sense}
    return cells


@battle_cache(64)  # most mobs are unchanged from one order to the next
def within_lunge(
    ground: Ground, walk: Paths, starts: tuple[Cell, ...], inches: float, blocked: frozenset[Cell]
) -> frozenset[Cell]:
    stands = walk.reach(starts, inches, blocked).cost
    # Only the rim needs its neighbours added. Further in, each neighbour is reachable itself unless it is blocked.
    rim = [ground.adjacent(cell) for cell, cost in stands.items() if cost > inches - _LONGEST_STEP - SLACK]
    return frozenset(stands).union(*rim, (cell for cell in blocked if any(c in stands for c in ground.adjacent(cell))))


def _ledges(battle: Battle, below: Cell) -> list[Cell]:
    """Return the cells from which a figure standing at `below` can pull a survivor down."""
    ground, floor = battle.ground, battle.board.floor
    above = [cell for cell in ground.around(below) if floor(cell) == floor(below) + 1]
    return [cell for cell in above if ground.can_stand(cell) and ground.sees(below, cell)]


def handhold(battle: Battle, mob: int) -> tuple[int, int] | None:
    """Return a figure that can grasp a survivor on the floor above, and that survivor.

    A figure with room beside it for them to land comes first.
    """
    board, grips = battle.board, []
    for survivor in battle.humans("standing"):
        above = battle.cell(survivor)
        for figure in battle.members(mob) if board.floor(above) else ():
            if above in _ledges(battle, battle.cell(figure)):
                grips.append((figure, survivor))
    return max(grips, key=lambda grip: bool(room_beside(battle, grip[0])), default=None)


def room_beside(battle: Battle, figure: int) -> list[Cell]:
    return [cell for cell in battle.ground.adjacent(battle.cell(figure)) if cell not in battle.occupant]


def _chargeable(battle: Battle, mob: int, prey: int, intent: Intent) -> tuple[int, ...]:
    if not may_charge(battle, mob, intent):
        return ()
    state, cells = battle.get(mob, Mob), battle.cells(mob)
    contact = {cell for survivor in battle.standing_allies() for cell in battle.ground.adjacent(battle.cell(survivor))}
    lunges: dict[float, list[Cell]] = {}
    for figure, cell in zip(battle.members(mob), cells, strict=True):
        if cell not in contact:
            lunges.setdefault(lunge_of(battle, figure, intent), []).append(cell)
    longest = max(lunges, default=0) + _LONGEST_STEP
    known = [
        survivor
        for survivor in battle.standing_allies()
        if survivor not in state.spurned
        and (
            survivor == prey
            or survivor in state.noticed
            or not (is_unseen(battle, survivor) or is_waiting(battle, survivor))
        )
        and gap(cells, battle.cell(survivor)) <= longest
        and (not battle.trait_value(mob, "casts") or is_easy_prey(battle, survivor))
    ]
    if not known:
        return ()
    blocked, obstacles = blocking(battle, mob), obstacles_for(battle, mob)

    def reaches(survivor: int) -> bool:
        goals = [cell for cell in battle.ground.adjacent(battle.cell(survivor)) if cell not in battle.occupant]
        if not goals:
            return False
        walk, target = every_step(battle, mob), battle.cell(survivor)
        for inches, starts in lunges.items():
            # The way that it would have if nobody stood in it usually settles the question.
            way = _open_way(battle.ground, walk, tuple(starts), inches, obstacles, target)
            if way and way[-1] in goals and blocked.isdisjoint(way):
                return True
            if way and walk.into(starts, partial(math.dist, target), inches, blocked, goals):
                return True
        return False

    return tuple(sorted(filter(reaches, known), key=lambda survivor: gap(cells, battle.cell(survivor))))


@battle_cache(64)
def _open_way(
    ground: Ground, walk: Paths, starts: tuple[Cell, ...], inches: float, obstacles: frozenset[Cell], target: Cell
) -> Path | None:
    # A straight line guides so short a search well enough, and costs far less than a route over the whole board.
    return walk.into(starts, partial(math.dist, target), inches, obstacles, ground.adjacent(target))


def covers(battle: Battle, mob: int, prey: Cell, among: Iterable[Cell] | None = None) -> Iterator[Cell]:
    """Yield the cells of cover that the mob may take, nearest first.

    If it is unarmed or already in cover, they must be nearer the prey than it is.
    """
    ground, field = battle.ground, route_to(battle, mob, prey).field
    lead = min(battle.cells(mob), key=field.__getitem__)
    sheltered = ground.cover(lead, prey) is not None
    limit = field[lead] - _NEXT_COVER if sheltered else math.inf if _is_armed(battle, mob) else field[lead]
    cells = ground.shelters_near(lead) if among is None else among
    return (cell for cell in cells if field[cell] < limit and cell not in battle.occupant and ground.cover(cell, prey))
