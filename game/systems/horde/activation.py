"""A mob's activation: it does what its forecast says."""

from functools import partial

from game.board.board import Cell, Terrain, distance
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr, trc
from game.model.components import Health, Intent, Mob
from game.model.events import Manner, Moaned, Remark
from game.model.round_state import Activate, AskSteer, Finish
from game.systems.adjacency import foes_beside, is_hindered
from game.systems.alarm import raise_alarm
from game.systems.alerting import make_noise, search, update_noticing
from game.systems.barriers import work_barrier
from game.systems.carrying import step_to
from game.systems.damage import resolve_exchange
from game.systems.horde.bosses import jump, prepare, stalk_and_cast
from game.systems.horde.forecast import (
    Act,
    Forecast,
    allowance_of,
    forecast,
    handhold,
    lunge_of,
    may_charge,
    room_beside,
)
from game.systems.horde.lurking import start_lurking
from game.systems.horde.movement import advance, wander
from game.systems.horde.routes import Route, barrier_ahead, has_piled, next_step, route_to
from game.systems.master.steering import STEERABLE, is_asked_to_steer, is_steered_by_hand
from game.systems.melee import Fighter, clash, fight, lay_feeding, mob_melee
from game.systems.melee_start import roll_openings
from game.systems.reactions import intent_of
from game.systems.targeting import in_sights
from game.systems.volleys import lay_undead_volley


class ActivateMob(System):
    steps = (Activate,)

    def process(self, battle: Battle, step: Activate) -> None:
        if not battle.world.find(step.who, Mob):
            return
        plan = forecast(battle, step.who)
        if is_asked_to_steer(battle, step.who, plan):
            battle.update_flow(prompt=AskSteer(step.who))
            return
        if is_steered_by_hand(battle) and plan.deed in STEERABLE:
            battle.emit(Remark(tr("{who} has only one course, so the Master is not asked."), step.who))
        activate(battle, step.who, plan)


def activate(battle: Battle, mob: int, plan: Forecast) -> None:
    battle.trigger(mob, "roused")
    if fighters := manoeuvre(battle, mob, plan):
        fight(battle, roll_openings(battle, fighters))
    for boss in battle.bosses(mob) if plan.deed != "prepare" else ():
        battle.trigger(boss, "sprung")
    for figure in battle.members(mob):
        if battle.get(figure, Health).status == "standing":
            battle.trigger(figure, "activated")
    battle.trigger(mob, "activated")
    battle.schedule(Finish(mob))


def lunge(battle: Battle, mob: int, survivor: int) -> None:
    """A lurking mob charges out of turn."""
    inches = battle.trait_value(mob, "lurks")
    battle.trigger(mob, "roused")
    battle.emit(Remark(tr("{who} lunges from cover."), mob))
    plan = Forecast("charge", survivor, battle.cell(survivor), quarries=(survivor,))
    if fighters := _close_in(battle, mob, plan, dict.fromkeys(battle.members(mob), inches)):
        fight(battle, roll_openings(battle, fighters))


def manoeuvre(battle: Battle, mob: int, plan: Forecast) -> list[Fighter]:
    """Carry out the activation up to any melee, and return that melee's fighters."""
    match plan.deed:
        case "wander":
            wander(battle, mob)
        case "search":
            _search(battle, mob, plan)
        case "lured":
            _react(battle, mob, plan, battle.get(mob, Intent), "hunt")
        case "stunned":
            battle.emit(Remark(tr("{who}: stunned."), mob))
        case "fight" | "charge":
            free = may_charge(battle, mob, intent := battle.get(mob, Intent))
            lunges = {figure: lunge_of(battle, figure, intent) * free for figure in battle.members(mob)}
            return _close_in(battle, mob, plan, lunges)
        case "feed":
            resolve_exchange(battle, lay_feeding(battle, mob))
        case "pull":
            return _pull_down(battle, mob)
        case "react":
            _react(battle, mob, plan, battle.get(mob, Intent), "hunt")
            if "shelter" in plan.acts and plan.prey:
                start_lurking(battle, mob, plan.prey)
        case "prepare":
            prepare(battle, mob, plan)
        case "jump":
            jump(battle, mob, plan)
        case "cast":
            if not stalk_and_cast(battle, mob, plan):
                _react(battle, mob, plan, battle.get(mob, Intent), "hunt")
    return []


def _close_in(battle: Battle, mob: int, plan: Forecast, lunges: dict[int, float]) -> list[Fighter]:
    assert plan.goal is not None
    went = advance(battle, mob, route_to(battle, mob, plan.goal), lunges, "charge", plan.quarries)
    chargers = went if plan.deed == "charge" else {}  # those who join a melee under way gain nothing
    hindered = [figure for figure, path in chargers.items() if is_hindered(battle, figure, path)]
    for survivor in battle.standing_allies() if chargers else ():
        if arrived := [figure for figure in foes_beside(battle, survivor) if figure in chargers]:
            battle.trigger(survivor, "charged", chargers=arrived)
    fighters = mob_melee(battle, mob, chargers, hindered, plan.quarries, plan.mark)
    if fighters and chargers and not plan.silent:
        clash(battle, mob)
    return fighters


def _react(
    battle: Battle, mob: int, plan: Forecast, intent: Intent, manner: Manner, actions: int | None = None
) -> None:
    """Spend the mob's actions on its planned acts, and on breaking any door or gate in its way."""
    assert plan.goal is not None
    full = battle.numbers.combat.actions
    actions = full if actions is None else actions
    acts, state = list(plan.acts), battle.get(mob, Mob).state
    while actions and battle.members(mob):
        if state != "hunting" and battle.get(mob, Mob).state == "hunting":
            return
        route = route_to(battle, mob, plan.goal)
        barrier = None if acts[:1] in (["fire"], ["moan"]) else barrier_ahead(battle, mob, route)
        cost = full if barrier and battle.board.letter(barrier) == Terrain.GATE else 1
        if barrier and cost <= actions:
            work_barrier(battle, mob, barrier, "breaks")
            update_noticing(battle)
            actions -= cost
        elif not acts:
            break
        elif (act := acts.pop(0)) == "fire":
            assert plan.prey is not None
            resolve_exchange(battle, lay_undead_volley(battle, mob, plan.prey, intent.sight))
            actions -= 1
        elif act == "moan":
            _moan(battle, mob)
            actions -= 1
        else:
            inches = {figure: allowance_of(battle, figure, intent, act) for figure in battle.members(mob)}
            advance(battle, mob, route, inches, manner)
            actions -= 1
    if battle.members(mob):
        _pile_up(battle, mob, route_to(battle, mob, plan.goal))


def _moan(battle: Battle, mob: int) -> None:
    battle.emit(Moaned(mob))
    make_noise(battle, battle.cells(mob)[0], battle.numbers.alarm.moan, "moan")
    raise_alarm(battle, "moan")


def _pile_up(battle: Battle, mob: int, route: Route) -> None:
    """Count a round of piling up, if the mob is under a roof with no way up or its prey blocks the only way."""
    piled, floor = battle.get(mob, Mob).piled, battle.board.floor
    lead, step = next_step(battle, mob, route)
    walled = route.needs_climb and step and floor(step) != floor(lead) and step not in route.walk.steps(lead)
    if not has_piled(battle, mob) and (walled or handhold(battle, mob)):
        battle.change(mob, Mob, piled=piled + 1)
        battle.emit(Remark(tr("{who}: piling up against the wall."), mob))
    elif piled and not _must_climb(battle, mob, route):
        battle.change(mob, Mob, piled=0)


def _must_climb(battle: Battle, mob: int, route: Route) -> bool:
    floor = battle.board.floor
    return route.needs_climb and any(floor(cell) != floor(route.goal) for cell in battle.cells(mob))


def _search(battle: Battle, mob: int, plan: Forecast) -> None:
    assert plan.goal is not None
    actions = battle.numbers.combat.actions
    if hider := _nearest_hider(battle, mob):
        found = battle.resolve(partial(battle.ruleset.finds, battle, mob, hider))
        verdict = tr("finds {survivor}", survivor=battle.name(hider)) if found else tr("finds nobody")
        battle.show_roll(mob, trc("a mob's roll", "Search"), verdict, not found)
        if found:
            battle.trigger(hider, "exposed")
            update_noticing(battle, hider)
            return
        actions -= 1
    before, opened = battle.cells(mob), battle.ground.opened
    intent = intent_of(battle, mob)
    acts: tuple[Act, ...] = ("advance", "run") if intent.run else ("advance",)
    _react(battle, mob, plan._replace(acts=acts), intent, "search", actions)
    state, cells = battle.get(mob, Mob), battle.cells(mob)
    if cells and state.state == "searching" and state.spot == plan.goal:
        stuck = cells == before and opened == battle.ground.opened and intent.move > 2 and actions > 1
        if _arrived(battle, cells, plan.goal) or (stuck and not state.piled):
            search(battle, mob, None)


def _arrived(battle: Battle, cells: list[Cell], spot: Cell) -> bool:
    blocked = spot in battle.occupant or not battle.ground.can_stand(spot)
    return spot in cells or (blocked and any(distance(cell, spot) < 2 for cell in cells))


def _nearest_hider(battle: Battle, mob: int) -> int | None:
    hidden = [survivor for survivor in battle.standing_allies() if battle.trait_value(survivor, "hidden")]
    inches = battle.numbers.senses.find_hidden
    seen = (in_sights(battle, cell, inches, hidden) for cell in battle.cells(mob) if hidden)
    return next((hiders[0] for hiders in seen if hiders), None)


def _pull_down(battle: Battle, mob: int) -> list[Fighter]:
    grip = handhold(battle, mob)
    assert grip is not None
    figure, survivor = grip
    above = battle.cell(survivor)
    room = room_beside(battle, figure)
    pulled = bool(room) and battle.resolve(partial(battle.ruleset.pulls_down, battle, figure, survivor))
    if room:
        name = battle.name(survivor)
        verdict = tr("drags {survivor} down", survivor=name) if pulled else tr("{survivor} holds on", survivor=name)
        battle.show_roll(mob, tr("Pull down"), verdict, not pulled)
    if not pulled:
        _pile_up(battle, mob, route_to(battle, mob, above))
        return []
    landing = min(room, key=lambda cell: distance(cell, above))
    step_to(battle, survivor, landing, "pulled")
    update_noticing(battle, survivor)
    return mob_melee(battle, mob, (), ())
