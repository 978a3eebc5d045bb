"""Shots, templates, blasts and exploding tanks, laid out as exchanges."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.board.board import Cell, distance
from game.board.rays import between
from game.board.templates import under_blast, under_teardrop
from game.dice.dice import Dice, bearing, scatter
from game.engine.battle import Battle
from game.engine.exchange import Aim, Blow, Exchange, Played, Stray, Wave
from game.engine.strike import Miss, Modifier, OddsNote, Situation
from game.language import tr
from game.model.components import Health, Mob, Sheet, Tank, Turn, Weapon
from game.systems.adjacency import foes_beside, is_undead
from game.systems.alarm import cause_of_firing, earshot_of, raise_alarm
from game.systems.alerting import make_noise, search, update_noticing
from game.systems.damage import build_exchange, resolve_exchange
from game.systems.targeting import in_sights, targets_for

FIRED = "fired"


class Volley(NamedTuple):
    shooter: int
    origin: Cell
    weapon: Weapon
    targets: Sequence[int]  # in sight and range, in the order in which they take the shots
    modifiers: tuple[Modifier, ...] = ()
    at: Cell | None = None  # where a template or blast is aimed
    picked: int | None = None  # the boss that one shot is aimed at
    how: str | None = None  # the ruleset's own word for a special first shot
    forgone: tuple[str, ...] = ()  # the shooter's traits that do not count
    plants: bool = False  # it has a bonus for standing still
    hurled: int | None = None  # the fuel tank that it throws, which always scatters
    notes: tuple[OddsNote, ...] = ()
    pressed: int = 0  # shots that the shooter's mob has already aimed at the target


def ready_weapon(battle: Battle, survivor: int, cell: Cell | None = None) -> Weapon | None:
    """Return the weapon that the survivor would fire. Adjacent to a foe, that is normally the sidearm."""
    sheet = battle.get(survivor, Sheet)
    hampered = foes_beside(battle, survivor, cell) and not battle.trait_value(survivor, "close_shots")
    weapon = sheet.sidearm if hampered else sheet.main
    return in_hand(battle, survivor, weapon) if weapon else None


def in_hand(battle: Battle, survivor: int, weapon: Weapon) -> Weapon:
    """Return the weapon with this survivor's bonus to range added."""
    further = battle.trait_value(survivor, "range") if weapon.shape == "shot" else 0
    return replace(weapon, range=weapon.range + further) if further else weapon


def guns_of(battle: Battle, survivor: int) -> list[Weapon]:
    sheet = battle.get(survivor, Sheet)
    return [in_hand(battle, survivor, weapon) for weapon in (sheet.main, sheet.sidearm) if weapon]


def steadied(battle: Battle, volley: Volley, still: bool) -> Volley:
    """Return the volley with the shooter's bonuses for standing still if `still`, and otherwise without them."""
    shooter, weapon = volley.shooter, volley.weapon
    if weapon.shape != "shot":
        return volley
    values = ["sight_rolls"] * battle.flow.night
    if distance(volley.origin, battle.cell(volley.targets[0])) > weapon.range - battle.trait_value(shooter, "range"):
        values.append("range")
    if battle.trait_value(shooter, "plants") and still:
        values.append("shots")
        volley = volley._replace(
            weapon=replace(weapon, shots=weapon.shots + int(battle.trait_value(shooter, "shots"))), plants=True
        )
    elif battle.trait_value(shooter, "plants"):
        traits = battle.content.traits
        volley = volley._replace(forgone=tuple(own for own in battle.traits(shooter) if "plants" in traits[own].set))
    return volley._replace(notes=battle.notes(shooter, *values)) if values else volley


def aim_bonuses(battle: Battle, figure: int) -> tuple[Modifier, ...]:
    return tuple(Modifier(effect.cause, int(effect.amount)) for effect in battle.causes(figure, "aim"))


def aimed(battle: Battle, volley: Volley) -> Volley:
    """Point an area weapon where it covers the fewest survivors, and after that the most targets."""
    if volley.weapon.shape == "shot" or volley.at:
        return volley

    def worth(cell: Cell) -> tuple[int, int]:
        caught = _caught(battle, volley, cell)
        return -len(set(caught).intersection(battle.allies())), sum(is_undead(battle, entity) for entity in caught)

    return volley._replace(at=max((battle.cell(target) for target in volley.targets), key=worth))


def drift(battle: Battle, shooter: int, dice: Dice) -> Cell:
    """Roll the offset from a blast's aim to where it lands."""
    direction = scatter(dice)
    if direction is None:
        return 0, 0
    inches = battle.ruleset.drift(battle, shooter, dice)
    return round(direction[0] * inches), round(direction[1] * inches)


def landing_of(battle: Battle, volley: Volley, dice: Dice) -> Cell:
    if volley.hurled is None:
        return drift(battle, volley.shooter, dice)
    (dx, dy), inches = bearing(dice), dice.roll("drift")
    return round(dx * inches), round(dy * inches)


def lay_volley(battle: Battle, volley: Volley, astray: Cell = (0, 0)) -> Exchange:
    weapon = volley.weapon
    if weapon.shape == "shot":
        aims = tuple(_aim(battle, volley, target) for target in volley.targets)
        blows = [Blow(volley.shooter, aims)] * weapon.shots
        if volley.picked or volley.how:
            marks = [volley.picked] if volley.picked else volley.targets
            blows[0] = Blow(volley.shooter, tuple(_aim(battle, volley, target, volley.how) for target in marks))
        wave = Wave("shot", volley.shooter, tuple(blows), weapon)
        struck = list(volley.targets)
    else:
        assert volley.at is not None
        at = volley.at
        if astray != (0, 0):
            at = battle.ground.landing(at, (at[0] + astray[0], at[1] + astray[1]))
        struck = _caught(battle, volley, at)
        wave = _area_wave(battle, volley.shooter, weapon, at, struck)
    return build_exchange(battle, [wave._replace(notes=volley.notes), *_tank_explosions(battle, struck, volley.hurled)])


def fire(battle: Battle, volley: Volley) -> None:
    """Fire a survivor's volley. Mobs notice the shot before it lands, so the preview's alerts are certain."""
    shooter = volley.shooter
    astray = landing_of(battle, volley, battle.dice) if volley.weapon.shape == "blast" else (0, 0)
    if volley.weapon.shape == "blast":
        battle.show_roll(shooter, tr("Scatter"), tr("on target") if astray == (0, 0) else tr("off target"))
    exchange = lay_volley(battle, volley, astray)
    reveal_shooter(battle, volley)
    if volley.hurled:
        battle.set_health(volley.hurled, Health(0, "dead"))
    played = resolve_exchange(battle, exchange)
    if volley.hurled:
        make_noise(battle, played[0].wave.at or volley.origin, battle.numbers.senses.noise)
    provoke(battle, played[0], volley.origin)
    gunfire_heard(battle, volley)


def gunfire_heard(battle: Battle, volley: Volley) -> None:
    raise_alarm(battle, cause_of_firing(battle, volley.weapon))
    if inches := earshot_of(battle, volley.weapon):
        make_noise(battle, volley.origin, inches, "gunfire")


def reveal_shooter(battle: Battle, volley: Volley) -> None:
    shooter = volley.shooter
    for moment in ("attacked", "shot", *(["aimed"] if volley.weapon.shape == "shot" else [])):
        battle.trigger(shooter, moment, weapon=volley.weapon)
    battle.gain(shooter, FIRED)
    update_noticing(battle, shooter)


def provoke(battle: Battle, played: Played, origin: Cell) -> None:
    """Make each attacked mob that is not hunting search toward the attacker."""
    for mob in sorted({battle.mob_of(strike.target) or 0 for strike in played.strikes} - {0}):
        if battle.members(mob) and battle.get(mob, Mob).state != "hunting":
            search(battle, mob, origin)


def snap_volley(battle: Battle, survivor: int, weapon: Weapon, mob: int) -> Volley | None:
    """Return the overwatch volley, if the mob is in sight and range."""
    origin, turn = battle.cell(survivor), battle.get(survivor, Turn)
    targets = targets_for(battle, origin, weapon, turn.sight, battle.members(mob))
    if not targets:
        return None
    modifiers = (
        Modifier(tr("Overwatch"), int(battle.trait_value(survivor, "snap_aim", -1))),
        *aim_bonuses(battle, survivor),
    )
    still = turn.round == battle.flow.round and not turn.moved  # in a later round they may yet move
    return aimed(battle, steadied(battle, Volley(survivor, origin, weapon, targets, modifiers), still))


def lay_undead_volley(battle: Battle, mob: int, prey: int, sight: int | None) -> Exchange:
    """Build a volley in which every armed figure fires at the prey.

    A figure that cannot hit fires all the same, and its shots may stray.
    """
    waves: list[Wave] = []
    pressed = 0
    for figure in battle.members(mob):
        weapon, origin = battle.get(figure, Sheet).main, battle.cell(figure)
        if weapon is None or foes_beside(battle, figure):
            continue
        targets = targets_for(battle, origin, weapon, sight, [prey] if prey in battle.standing_allies() else [])
        if targets:
            volley = Volley(figure, origin, weapon, targets, at=battle.cell(prey), pressed=pressed)
            waves += lay_volley(battle, volley).waves
            pressed += weapon.shots
        elif weapon.shape == "shot":
            waves.append(_hopeless_wave(battle, Volley(figure, origin, weapon, ()), prey))
    return build_exchange(battle, waves)


def _hopeless_wave(battle: Battle, volley: Volley, prey: int) -> Wave:
    """Build the shots of a figure that cannot hit the prey. They do not count as attacks that the prey has faced."""
    if stray := _stray(battle, volley, prey):
        blows = (Blow(volley.shooter, (Aim(stray.target, Miss(), stray),)),) * volley.weapon.shots
        return Wave("shot", volley.shooter, blows, volley.weapon)
    return Wave("shot", volley.shooter, (), volley.weapon, battle.cell(prey))


def _aim(battle: Battle, volley: Volley, target: int, how: str | None = None) -> Aim:
    shooter, cell, strike = volley.shooter, battle.cell(target), battle.ruleset.strike
    engaged = bool(battle.trait_value(shooter, "close_shots") and foes_beside(battle, shooter, volley.origin))
    cover = battle.ground.cover(cell, volley.origin)
    situation = Situation(
        volley.weapon,
        volley.modifiers,
        cover,
        how=how,
        engaged=engaged,
        pressed=volley.pressed,
        forgone=volley.forgone,
        origin=volley.origin,
    )
    return Aim(target, strike(battle, shooter, target, situation), _stray(battle, volley, target))


def _stray(battle: Battle, volley: Volley, target: int) -> Stray | None:
    """Return whom a shot that goes wrong may hit instead. It cannot pass a wall or exceed the weapon's range."""
    shooter, need = volley.shooter, None
    if is_undead(battle, shooter):
        need = battle.numbers.combat.stray
        line = filter(None, map(battle.occupant.get, between(volley.origin, battle.cell(target))))
        undead = [other for other in line if is_undead(battle, other) and battle.status(other) == "standing"]
        bystanders = [other for other in undead if in_sights(battle, volley.origin, volley.weapon.range, [other])]
    else:
        bystanders = [other for other in foes_beside(battle, target) if other != shooter and is_undead(battle, target)]
    if not bystanders:
        return None
    hit = Situation(volley.weapon, cover=battle.ground.cover(battle.cell(bystanders[0]), volley.origin), sure=True)
    return Stray(bystanders[0], battle.ruleset.strike(battle, shooter, bystanders[0], hit), need)


def _covered(battle: Battle, origin: Cell, weapon: Weapon, at: Cell, cells: Sequence[Cell]) -> list[Cell]:
    """Return those of the cells that a template or blast reaches. Walls block both."""
    if weapon.shape == "template":
        under = [cell for cell in cells if under_teardrop(origin, at, cell, weapon.range, weapon.width)]
    else:
        origin, under = at, [cell for cell in cells if under_blast(at, cell, weapon.width)]
    return [cell for cell in under if battle.ground.sees(origin, cell)]


def ground_under(battle: Battle, origin: Cell, weapon: Weapon, at: Cell) -> frozenset[Cell]:
    """Return all the ground that a template or blast reaches."""
    (x, y), inches = (origin, weapon.range + weapon.width) if weapon.shape == "template" else (at, weapon.width)
    span = range(-int(inches), int(inches) + 1)
    near = [cell for dx in span for dy in span if battle.ground.can_stand(cell := (x + dx, y + dy))]
    return frozenset(_covered(battle, origin, weapon, at, near))


def _caught(battle: Battle, volley: Volley, at: Cell) -> list[int]:
    cells = _covered(battle, volley.origin, volley.weapon, at, sorted(battle.occupant))
    spared = volley.shooter if volley.weapon.shape == "template" else volley.hurled
    caught = [battle.occupant[cell] for cell in cells]
    return [entity for entity in caught if entity != spared and battle.status(entity) == "standing"]


def _area_wave(battle: Battle, by: int, weapon: Weapon, at: Cell, struck: Sequence[int]) -> Wave:
    def blow(target: int) -> Blow:
        cover = battle.ground.cover(battle.cell(target), at) if weapon.shape == "blast" else None
        return Blow(by, (Aim(target, battle.ruleset.strike(battle, by, target, Situation(weapon, (), cover, True))),))

    return Wave(weapon.shape, by, tuple(map(blow, struck)), weapon, at, bursts=by in battle.tanks)


def _tank_explosions(battle: Battle, struck: Sequence[int], gone: int | None) -> list[Wave]:
    """Return the explosions of any fuel tanks that are struck, and of the tanks that those set off in turn."""
    lit = [entity for entity in struck if battle.world.find(entity, Tank)]
    waves = []
    for tank in lit:
        cell, weapon = battle.cell(tank), battle.ruleset.fuel_tank
        caught = [e for e in _caught(battle, Volley(tank, cell, weapon, ()), cell) if e not in (tank, gone)]
        waves.append(_area_wave(battle, tank, weapon, cell, caught))
        lit += [entity for entity in caught if battle.world.find(entity, Tank) and entity not in lit]
    return waves
