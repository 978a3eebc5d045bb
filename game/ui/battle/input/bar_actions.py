"""Lists the active survivor's actions for the action bar, with their targets and any reason why they are refused."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import Literal, NamedTuple

from game.board.board import CONTACT, Cell, Terrain, distance
from game.engine.battle import Battle
from game.language import tr, trc, trn
from game.model import orders
from game.model.components import Figure, Sheet, Turn
from game.model.orders import Order, Refused
from game.session.session import Session
from game.systems.actions import cost_under_ruleset, plan_order
from game.systems.actions.attacking import weapon_for
from game.systems.actions.fighting import charge_of, may_charge, may_fight
from game.systems.actions.moving import may_break_away, may_walk
from game.systems.actions.plan import need_actions
from game.systems.actions.stances import later_places
from game.systems.actions.using import abilities_of, ability_for, method_label, offers_of, uses_at_hand
from game.systems.adjacency import foes_beside, gap
from game.systems.barriers import is_open_ground
from game.systems.gear import charges
from game.systems.melee import foes_in_reach
from game.systems.story.jobs import jobs_at_hand, jobs_of
from game.systems.tool_readiness import rounds_to_wait, tools_of, why_not_ready
from game.systems.volleys import guns_of
from game.ui.widgets import number_formats

GunChoice = Literal["sidearm"] | None

INSTANT: dict[str, Order] = {
    "overwatch": orders.Overwatch(),
    "focus": orders.Focus(),
    "evade": orders.Evade(),
    "hide": orders.Hide(),
}
_STORY_USES = tr("Also Work at an objective or a cache, or for no action tell a civilian to stay or to follow.")
# When there is only one sort of thing to Use, the button has its name and icon.
SOLE_USES = {
    "work": (trc("action", "Work"), "work"),
    "stay": (trc("to a civilian", "Stay"), "civilian"),
    "follow": (trc("to a civilian", "Follow"), "civilian"),
}
TOOL_COMMANDS = "sure_action", "lure"  # These are in the order of `tools_of`.


class BarAction(NamedTuple):
    command: str  # The action has this command's key.
    do: str
    name: str
    help: str
    cost: int
    refusal: str | None
    chance: Fraction | None = None
    icon: str = "skill"
    left: int | None = None  # This is the number of charges left.
    wait: int = 0  # A tool is ready again in this many rounds.


class ActionTarget(NamedTuple):
    label: str
    order: Order
    cell: Cell


def _why_not(check: Callable[[Battle, int], object], battle: Battle, survivor: int) -> str | None:
    try:
        check(battle, survivor)
    except Refused as refused:
        return str(refused)
    return None


def choices_for(session: Session, command: str, arm: GunChoice, mobile: bool = False) -> Iterator[ActionTarget]:
    """Yield the targets on which the active survivor may use a command."""
    battle, me = session.battle, session.battle.flow.active
    assert me is not None
    here = battle.cell(me)
    if command == "use":
        # The first is chosen at once, so it should be the one that the mission asks for.
        uses = sorted(uses_at_hand(battle, me), key=lambda use: use.what not in ("work", "take"))
        candidates = [ActionTarget(_use_label(battle, use), use, use.to or here) for use in uses]
    elif what := ability_of(battle, command):
        candidates = [_offered(battle, me, use) for use in offers_of(battle, me, what)]
    elif command == "hold":
        candidates = [
            ActionTarget(tr("After {name}", name=battle.name(who)), orders.Hold(battle.handle(who)), here)
            for who in reversed(later_places(battle))
        ]
    else:
        candidates = _attacks(battle, me, command, arm, mobile)
    return (candidate for candidate in candidates if session.refusal(candidate.order) is None)


def melee_on(battle: Battle, me: int, mob: int) -> orders.Order:
    """A long weapon may reach one mob while its bearer is still free to charge another."""
    fights = foes_beside(battle, me) or mob in map(battle.mob_of, foes_in_reach(battle, me))
    return (orders.Fight if fights else orders.Charge)(battle.handle(mob))


def _cell_for(battle: Battle, mob: int, here: Cell) -> Cell:
    """Return the cell that stands for a whole mob. A boss's does so last, since a click there means the boss."""
    bosses = battle.bosses(mob)
    return battle.cell(min(battle.members(mob), key=lambda one: (one in bosses, distance(battle.cell(one), here))))


def _attacks(battle: Battle, me: int, command: str, arm: GunChoice, mobile: bool) -> list[ActionTarget]:
    here = battle.cell(me)
    if command == "shoot":
        reach: float = max((gun.range for gun in guns_of(battle, me)), default=0)
    else:
        reach = charge_of(battle, me) + CONTACT
    spans = sorted((gap(battle.cells(mob), here), mob) for mob in battle.mobs() if battle.members(mob))
    candidates = []
    for _, mob in (pair for pair in spans if pair[0] <= reach):
        target, cell = battle.handle(mob), _cell_for(battle, mob, here)
        order = orders.Shoot(target, weapon=arm, mobile=mobile) if command == "shoot" else melee_on(battle, me, mob)
        candidates.append(ActionTarget(battle.name(mob), order, cell))
        for boss in battle.bosses(mob) if command == "shoot" and len(battle.members(mob)) > 1 else ():
            pick = orders.Shoot(target, battle.cell(boss), arm, pick=True, mobile=mobile)
            candidates.append(
                ActionTarget(tr("Pick off {boss}", boss=battle.get(boss, Figure).title), pick, battle.cell(boss))
            )
    if command == "shoot":
        cells = sorted(map(battle.cell, battle.tanks), key=lambda cell: gap([cell], here))
        candidates += [
            ActionTarget(
                tr("Fuel tank {distance}", distance=number_formats.inches(distance(here, cell))),
                orders.Shoot(to=cell, weapon=arm, mobile=mobile),
                cell,
            )
            for cell in cells
        ]
    return candidates


def ability_of(battle: Battle, command: str) -> str | None:
    """Return the ability that a command such as `skill_2` stands for."""
    if not command.startswith(("skill_", *TOOL_COMMANDS)) or battle.flow.active is None:
        return None
    return _commands_of(battle, battle.flow.active).get(command)


def _commands_of(battle: Battle, me: int) -> dict[str, str]:
    """Return each ability by its command. The tools have keys of their own, which are the same for every class."""
    tools = dict(zip(TOOL_COMMANDS, tools_of(battle, me), strict=False))
    rest = (what for what in abilities_of(battle, me) if what not in tools.values())
    return {f"skill_{number}": what for number, what in enumerate(rest, 1)} | tools


def tool_help(battle: Battle, tool: str) -> str:
    trait = battle.content.traits[tool]
    again = trn(
        "It takes no roll, and is ready again {n} round later.",
        "It takes no roll, and is ready again {n} rounds later.",
        trait.wait,
    )
    return f"{trait.text} {again}"


def _offered(battle: Battle, me: int, use: orders.Use) -> ActionTarget:
    here = cell = battle.cell(me)
    mob = next((mob for mob in battle.mobs() if battle.handle(mob) == use.target and battle.members(mob)), None)
    if mob and use.to and (boss := battle.occupant.get(use.to)) in battle.bosses(mob):
        label = battle.get(boss, Figure).title
    elif mob:
        label, cell = battle.name(mob), _cell_for(battle, mob, here)
    elif use.to and use.to in battle.occupant:
        label = battle.name(battle.occupant[use.to])
    elif use.to:
        label = (
            number_formats.bearing(here, use.to)
            if distance(here, use.to) < 2
            else number_formats.inches(distance(here, use.to))
        )
    else:
        label = tr("Confirm")
    return ActionTarget(f"{method_label(battle, use)}: {label}" if use.how else label, use, use.to or cell)


def _ability_action(session: Session, me: int, command: str, what: str) -> BarAction:
    battle, ability = session.battle, ability_for(session.battle, what)
    if own := battle.ruleset.actions.get(what):
        name, text, icon = own.name, own.help, own.icon or what
    else:
        trait = battle.content.traits[what]
        name, text, icon = trait.name, trait.text, trait.icon or "skill"
    tries = offers_of(battle, me, what)
    if ability.area and command not in TOOL_COMMANDS:  # A tool offers a cell of its area already.
        tries += [orders.Use(what, cell) for cell in list(ability.area(battle, me, what))[:1]]
    cost, refusal = 1, session.refusal(orders.Use(what)) if not battle.get(me, Turn).actions else None
    for use in tries:
        try:
            cost, refusal = plan_order(battle, use).actions, None
            break
        except Refused as refused:
            refusal = refusal or str(refused)
    status = f" {ability.status(battle, me, what)}" if ability.status else ""
    refusal = refusal if tries else refusal or ability.nothing
    if command not in TOOL_COMMANDS:
        return BarAction(command, what, name, text + status, cost, refusal, None, icon, charges(battle, me, what))
    wait, refusal = rounds_to_wait(battle, me, what), why_not_ready(battle, me, what) or refusal
    return BarAction(command, what, name, tool_help(battle, what), cost, refusal, None, icon, None, wait)


def _use_label(battle: Battle, use: orders.Use) -> str:
    assert use.to is not None
    if use.what == "take":
        return tr("Take it ({way})", way=method_label(battle, use)) if use.how else tr("Take it")
    if use.what in ("force", "shut"):
        side = number_formats.bearing(battle.cell(battle.flow.active or 0), use.to)
        if use.what == "shut":
            return tr("Shut door ({side})", side=side)
        if is_open_ground(battle, use.to):
            return tr("Force barricade ({side})", side=side)
        is_door = battle.layout.letter(use.to) == Terrain.DOOR
        return tr("Force door ({side})", side=side) if is_door else tr("Force gate ({side})", side=side)
    if use.what == "work":
        return tr("Work: {job}", job=jobs_at_hand(battle, battle.flow.active or 0)[use.to].label)
    patient = battle.occupant[use.to]
    name = battle.name(patient)
    if use.what in ("stay", "follow"):
        return tr("{name}: stay", name=name) if use.what == "stay" else tr("{name}: follow", name=name)
    if use.what == "stabilise":
        return tr("Stabilise {name}", name=name)
    return tr("Heal {name}", name=name) if battle.status(patient) == "standing" else tr("Revive {name}", name=name)


def _nothing_to_use(session: Session, me: int) -> str:
    refusals = (session.refusal(use) for use in uses_at_hand(session.battle, me))
    return next(filter(None, refusals), tr("No gate, open door, pick-up or patient is adjacent."))


def usable_gun(battle: Battle, arm: GunChoice) -> GunChoice:
    """Return the weapon to fire: the chosen one, or the sidearm when the main weapon may not fire."""
    me = battle.flow.active
    if me is None or battle.get(me, Sheet).sidearm is None:
        return None
    may_fire = not _why_not(partial(weapon_for, choice="sidearm"), battle, me)
    return "sidearm" if may_fire and _why_not(weapon_for, battle, me) else arm


def actions_of(session: Session, arm: GunChoice) -> list[BarAction]:
    """Return the actions in the order of their keys: common ones, the ruleset's own, skills and items, then tools."""
    battle, me = session.battle, session.battle.flow.active
    if me is None:
        return []
    engaged, within_reach = bool(foes_beside(battle, me)), bool(foes_in_reach(battle, me))

    def lacking(command: str, nothing: str) -> str | None:
        return None if any(choices_for(session, command, arm)) else nothing

    def forbidden(order: orders.Order) -> str | None:
        return _why_not(partial(cost_under_ruleset, order=order), battle, me)

    main_refusal = forbidden(orders.Shoot()) or _why_not(weapon_for, battle, me)
    if not (battle.get(me, Sheet).main or battle.get(me, Sheet).sidearm):
        main_refusal = tr("{name} carries no gun.", name=battle.name(me))
    unseen = tr("Nothing is in sight and range.")
    if (sight := battle.get(me, Turn).sight) and battle.flow.night:
        unseen += " " + tr("Tonight you see {distance}.", distance=number_formats.inches(sight))
    melee = _why_not(may_fight if within_reach else may_charge, battle, me)
    melee = melee or forbidden(orders.Fight("") if within_reach else orders.Charge(""))
    refusals = {
        "move": _why_not(may_break_away if engaged else may_walk, battle, me)
        or (forbidden(orders.BreakAway(battle.cell(me))) if engaged else None),
        "shoot": lacking("shoot", main_refusal or unseen),
        "melee": melee or lacking("melee", tr("No mob is within a charge.")),
        **{command: session.refusal(order) for command, order in INSTANT.items()},
        "use": lacking("use", _why_not(need_actions, battle, me) or _nothing_to_use(session, me)),
        "hold": session.refusal(orders.Hold()),
    }
    dos = {"move": "break_away" if engaged else "move", "melee": "fight" if within_reach else "charge"}
    actions = []
    for command, refusal in refusals.items():
        do = dos.get(command, command)
        if own := battle.ruleset.actions.get(do):
            name = tr("Run") if do == "move" and battle.get(me, Turn).moves else own.name
            icon = own.icon or do
            chance = session.preview(INSTANT[do]).chance if do in INSTANT and refusal is None else None
            cost = own.cost or {"break_away": battle.numbers.combat.actions, "hold": 0}.get(do, 1)
            if do == "overwatch":  # It ends the turn, so it takes every action that is left.
                cost = max(1, battle.get(me, Turn).actions)
            text = own.help
            if do == "use" and (battle.civilians("standing") or jobs_of(battle)):
                text += " " + _STORY_USES
                uses = uses_at_hand(battle, me)
                cost = 0 if uses and all(ability_for(battle, use.what).free for use in uses) else cost
                name, icon = SOLE_USES.get(" ".join({use.what for use in uses}), (name, icon))
            actions.append(BarAction(command, do, name, text, cost, refusal, chance, icon))
    return actions + [_ability_action(session, me, *pair) for pair in _commands_of(battle, me).items()]
