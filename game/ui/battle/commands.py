"""The active survivor's actions as the bar shows them: what each is, whether it can be taken, and on what."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from game.board.board import Cell, Terrain, distance
from game.engine.battle import Battle
from game.model import orders
from game.model.components import Figure, Health, Sheet, Turn
from game.model.orders import Order, Refused
from game.session.session import Session
from game.systems.actions.attacking import may_charge, may_fight, weapon_for
from game.systems.actions.moving import may_break_away, may_walk
from game.systems.actions.plan import need_actions
from game.systems.actions.stances import later_places
from game.systems.actions.using import uses_at_hand
from game.systems.contact import foes_beside, gap, tanks
from game.ui.battle import wording

Arm = Literal["sidearm"] | None

INSTANT: dict[str, Order] = {
    "overwatch": orders.Overwatch(),
    "focus": orders.Focus(),
    "evade": orders.Evade(),
    "hide": orders.Hide(),
}
_CONTACT = 1.5  # inches to a diagonal neighbour, rounded up
_HELP = {
    "move": 'Up to 6". A second Move is a Run, up to the run die, and is seen from further away.',
    "break_away": "Both actions. Adjacent foes strike once, then you Move. The only way to leave contact.",
    "shoot": "One volley at a mob or a fuel tank. A second is at −1 to hit. Shots are seen from far away.",
    "charge": 'Up to 6" into contact, then fight with +1 Attack. The foes strike back.',
    "fight": "Strike the adjacent foes. Each may strike back once a round.",
    "overwatch": "Ends the activation. Fires one volley at −1 at the first mob that moves in sight and range.",
    "focus": "+1 to hit on the next attack. It lasts until used.",
    "evade": "Until the next activation, each hit is dodged on a 5+.",
    "hide": "In or beside cover or a wall, pass a test to go unseen until you run, attack, are sensed or step out.",
    "use": "Force a gate, shut a door, take a pick-up, stabilise the fallen, or as the Medic heal and revive.",
    "hold": "Before acting, wait until later in the round, keeping your dice, for −2 on your next initiative.",
}


class Action(NamedTuple):
    command: str  # whose key it answers to
    do: str
    name: str
    help: str
    cost: int
    refusal: str | None
    chance: Fraction | None = None


class Choice(NamedTuple):
    label: str
    order: Order
    cell: Cell


def _why_not(check: Callable[[Battle, int], object], battle: Battle, survivor: int) -> str | None:
    try:
        check(battle, survivor)
    except Refused as refused:
        return str(refused)
    return None


def choices_for(session: Session, command: str, arm: Arm) -> Iterator[Choice]:
    battle, me = session.battle, session.battle.flow.active
    assert me is not None
    here = battle.cell(me)
    if command == "use":
        wishes = [Choice(_use_label(battle, use), use, use.to or here) for use in uses_at_hand(battle, me)]
    elif command == "hold":
        later = [battle.name(who) for who in reversed(later_places(battle))]
        wishes = [Choice(f"After {name}", orders.Hold(name), here) for name in later]
    else:
        wishes = _attacks(battle, me, command, arm)
    return (wish for wish in wishes if session.refusal(wish.order) is None)


def _attacks(battle: Battle, me: int, command: str, arm: Arm) -> list[Choice]:
    here, sheet = battle.cell(me), battle.get(me, Sheet)
    if command == "shoot":
        reach: float = max(gun.range for gun in (sheet.main, sheet.sidearm) if gun)
    else:
        reach = battle.value(me, "charge", battle.numbers.movement.charge) + _CONTACT
    spans = sorted((gap(battle.cells(mob), here), mob) for mob in battle.mobs() if battle.members(mob))
    melee = orders.Fight if foes_beside(battle, me) else orders.Charge
    wishes = []
    for _, mob in (pair for pair in spans if pair[0] <= reach):
        name, cell = battle.name(mob), min(battle.cells(mob), key=lambda cell: gap([cell], here))
        wishes.append(Choice(name, orders.Shoot(name, weapon=arm) if command == "shoot" else melee(name), cell))
        for boss in battle.bosses(mob) if command == "shoot" and len(battle.members(mob)) > 1 else ():
            pick = orders.Shoot(name, battle.cell(boss), arm, pick=True)
            wishes.append(Choice(f"Pick off {battle.get(boss, Figure).title}", pick, battle.cell(boss)))
    if command == "shoot":
        cells = sorted(map(battle.cell, tanks(battle)), key=lambda cell: gap([cell], here))
        wishes += [
            Choice(f"Fuel tank {wording.inches(distance(here, cell))}", orders.Shoot(to=cell, weapon=arm), cell)
            for cell in cells
        ]
    return wishes


def _use_label(battle: Battle, use: orders.Use) -> str:
    assert use.to is not None
    if use.what == "take":
        return "Take it"
    if use.to not in battle.occupant:
        side = wording.bearing(battle.cell(battle.flow.active or 0), use.to)
        return f"{use.what.capitalize()} {side} {Terrain(battle.board.letter(use.to)).name.lower()}"
    patient = battle.occupant[use.to]
    heals = use.what == "revive" and battle.get(patient, Health).wounds
    return f"{'Heal' if heals else use.what.capitalize()} {battle.name(patient)}"


def _nothing_to_use(session: Session, me: int) -> str:
    refusals = (session.refusal(use) for use in uses_at_hand(session.battle, me))
    return next(filter(None, refusals), "No gate, open door, pick-up or patient is adjacent.")


def usable_arm(battle: Battle, arm: Arm) -> Arm:
    """The sidearm takes over when the main weapon may not fire."""
    me = battle.flow.active
    return "sidearm" if me and _why_not(weapon_for, battle, me) and battle.get(me, Turn).actions else arm


def actions_of(session: Session, arm: Arm) -> list[Action]:
    battle, me = session.battle, session.battle.flow.active
    if me is None:
        return []
    engaged = bool(foes_beside(battle, me))

    def lacking(command: str, nothing: str) -> str | None:
        return None if any(choices_for(session, command, arm)) else nothing

    main_refusal = _why_not(weapon_for, battle, me)
    dark = f' Tonight you see {sight}".' if (sight := battle.get(me, Turn).sight) and battle.flow.night else ""
    melee = _why_not(may_fight if engaged else may_charge, battle, me)
    refusals = {
        "move": _why_not(may_break_away if engaged else may_walk, battle, me),
        "shoot": lacking("shoot", main_refusal or f"Nothing is in sight and range.{dark}"),
        "melee": melee or lacking("melee", "No mob is within a charge."),
        **{command: session.refusal(order) for command, order in INSTANT.items()},
        "use": _why_not(need_actions, battle, me) or lacking("use", _nothing_to_use(session, me)),
        "hold": session.refusal(orders.Hold()),
    }
    dos = {"move": "break_away" if engaged else "move", "melee": "fight" if engaged else "charge"}
    actions = []
    for command, refusal in refusals.items():
        do = dos.get(command, command)
        name = "Run" if do == "move" and battle.get(me, Turn).moves else do.replace("_", " ").capitalize()
        chance = session.preview(INSTANT[do]).chance if do in INSTANT and refusal is None else None
        cost = {"break_away": battle.numbers.combat.actions, "hold": 0}.get(do, 1)
        if do in battle.ruleset.actions:
            actions.append(Action(command, do, name, _HELP[do], cost, refusal, chance))
    return actions
