"""Scores where to throw a lure: to turn hunting mobs aside, or to draw an unaware one off the squad's route."""

from game.ai.veteran.assessment import Assessment, Options, ScoredOrder
from game.ai.veteran.coming_harm import COVERING, DELAY
from game.board.board import Cell
from game.language import tr
from game.model.components import Contact, Mob
from game.model.orders import Use
from game.systems.actions.using import ability_for
from game.systems.adjacency import gap, gaps
from game.systems.master.face_down_markers import sleepers_in_earshot

LURING = 0.8  # Drawing a mob well clear of the route is worth this share of the cost of waking it.
# These are the worths of having the lure ready with the director on: on the last stretch, and before it.
KEEPING, KEEPING_EARLY = 0.08, 0.15
CLEAR_OF_ROUTE, LEAST_DETOUR = 12.0, 3.0  # inches
NEARLY_IN_REACH = 4.0  # inches beyond a mob's charge


def lures(view: Assessment, what: str) -> Options:
    if view.style.minds_noise:
        yield from _turn_hunters(view, what)
        yield from _draw_aside(view, what)


def _worth_of_keeping(view: Assessment) -> float:
    """The Master keeps its worst for the end, so the lure is worth keeping for the last stretch of a board."""
    if not view.battle.terms.director:
        return 0.0
    is_last = view.goal is not None and (view.goal.is_last or view.goal.pressed)
    return KEEPING if is_last else KEEPING_EARLY


def _squads_ground(view: Assessment, cells_ahead: float) -> list[Cell]:
    """Return where the squad is, and some cells of the route ahead."""
    route, goal = [view.here], view.goal
    while goal and view.travels and len(route) < cells_ahead and (step := goal.paths.downhill(route[-1], goal.field)):
        route.append(step)
    return [*route[::3], *map(view.battle.cell, view.mates)]


def _places(view: Assessment, what: str, ours: list[Cell]) -> dict[Cell, float]:
    """Return every second cell in range, with its inches from our ground.

    Those where a mob would sense the squad or sleepers would wake are left out.
    """
    battle, area = view.battle, ability_for(view.battle, what).area
    assert area
    earshot, clearance = battle.content.traits[what].set["tool_size"], battle.numbers.senses.sense + 1.5
    spread = [cell for cell in area(battle, view.me, what) if not (cell[0] | cell[1]) & 1]
    clear = {cell: inches for cell, inches in zip(spread, gaps(ours, spread), strict=True) if inches > clearance}
    if not battle.world.having(Contact):
        return clear
    return {cell: inches for cell, inches in clear.items() if not sleepers_in_earshot(battle, cell, earshot)}


def _turn_hunters(view: Assessment, what: str) -> Options:
    battle = view.battle
    earshot, sense = battle.content.traits[what].set["tool_size"], battle.numbers.senses.sense
    heeding = (t for t in view.hunters if battle.terms.director and not (t.lured_turns or battle.bosses(t.mob)))
    if not (near := [t for t in heeding if sense < t.from_squad < t.lunge + NEARLY_IN_REACH]):
        return
    places = _places(view, what, _squads_ground(view, CLEAR_OF_ROUTE))
    worths = {threat: max(DELAY * view.harm_from(threat), COVERING * threat.charge_damage) for threat in near}

    def worth_at(cell: Cell) -> float:
        drawn = sum(worth for threat, worth in worths.items() if gap(threat.cells, cell) <= earshot)
        return drawn * min(1.0, places[cell] / earshot) - _worth_of_keeping(view)

    if cell := max(places, key=worth_at, default=None):
        turned = min(near, key=lambda threat: gap(threat.cells, cell))
        yield ScoredOrder(
            worth_at(cell), Use(what, cell), tr("{who} throws a lure to turn {mob} away", mob=turned.name)
        )


def _draw_aside(view: Assessment, what: str) -> Options:
    """Draw a mob that is near the squad's route, or on its way there, as far from the route as can be."""
    battle, trait = view.battle, view.battle.content.traits[what]
    earshot = trait.set["tool_size"]
    enough = max(view.to_beat, _worth_of_keeping(view))
    near = [t for t in view.unaware_mobs(trait.set["tool_range"] + earshot) if LURING * view.waking_cost([t]) > enough]
    if not (near and view.travels):
        return
    route = _squads_ground(view, 2 * CLEAR_OF_ROUTE)
    places = _places(view, what, route)
    cells = sorted(places, key=places.__getitem__, reverse=True)
    for threat in near:
        now = gap(route, battle.get(threat.mob, Mob).spot or threat.lead)
        heard = (cell for cell in cells if places[cell] - now >= LEAST_DETOUR and gap(threat.cells, cell) <= earshot)
        # A mob that is drawn to where it would see the squad is no better off there.
        unseen = (cell for cell in heard if not any(battle.ground.sees(cell, step) for step in route))
        if (cell := next(unseen, None)) is None:
            continue
        worth = LURING * view.waking_cost([threat]) * min(1.0, 2 * (places[cell] - now) / CLEAR_OF_ROUTE)
        if worth > _worth_of_keeping(view):
            yield ScoredOrder(worth, Use(what, cell), tr("{who} throws a lure to draw {mob} aside", mob=threat.name))
