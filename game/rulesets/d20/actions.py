"""This ruleset's own actions: head attacks, flurries, sprints, first aid and comfort."""

from msgspec.structs import replace

from game.board.board import Cell
from game.dice.explore import chance_of
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.engine.strike import Modifier, OddsNote
from game.errors import unknown
from game.language import tr, trc
from game.model.components import Health, Sheet, Turn
from game.model.events import Remark
from game.model.orders import Fight, Refused, Shoot, Use
from game.rulesets.d20.attack_modifiers import HEAD
from game.rulesets.d20.characters import BEST, D20Check, signed
from game.rulesets.d20.checks import characters_of, check_of, morale_of, speed_of
from game.rulesets.d20.conditions import WINDED, shift_morale
from game.systems.actions.aiming import mobs_within
from game.systems.actions.attacking import aim_at, plan_volley, weapon_for
from game.systems.actions.fighting import plan_fight
from game.systems.actions.interactions import at_hand, plan_rousing, revives_left, use_kit
from game.systems.actions.moving import may_walk
from game.systems.actions.plan import Plan, mob_named, need_actions
from game.systems.adjacency import beside, foes_beside
from game.systems.damage import PINNED, heal
from game.systems.melee import Fighter
from game.systems.noticing import Exposure
from game.systems.targeting import in_sights
from game.systems.volleys import guns_of

ATTACKS = HEAD, "flurry"
_HEADS = " heads"
FLURRIES = {
    "two": trc("attacks", "two"),
    "three": trc("attacks", "three"),
    "two" + _HEADS: trc("attacks", "two heads"),
    "three" + _HEADS: trc("attacks", "three heads"),
}
_NO_TARGET = tr("No mob is adjacent, or in sight and range.")


def _plan_attacks(battle: Battle, survivor: int, order: Use, count: int, head: bool) -> Plan:
    """Plan blows against an adjacent mob, or shots against any other."""
    if order.target is None:
        raise Refused(tr("Choose a mob."))

    def twist(fighters: list[Fighter]) -> list[Fighter]:
        return [fighters[0]._replace(extra=count - 1, how=HEAD if head else None), *fighters[1:]]

    if mob_named(battle, order.target) in map(battle.mob_of, foes_beside(battle, survivor)):
        return plan_fight(battle, survivor, Fight(order.target), twist)
    gun = weapon_for(battle, survivor)
    gun = replace(gun, shots=count, stats=gun.stats | ({HEAD: 1} if head else {}))
    return plan_volley(battle, *aim_at(battle, survivor, gun, Shoot(order.target, order.to, pick=order.to is not None)))


def _plan_flurry(battle: Battle, survivor: int, order: Use) -> Plan:
    actions, counts = battle.numbers.combat.actions, characters_of(battle).data.combat.flurry
    need_actions(battle, survivor, actions)
    how = order.how or next(iter(counts))
    if how not in _flurries(battle):
        raise Refused(unknown("flurry", how, _flurries(battle)))
    count = counts[how.removesuffix(_HEADS)][0]
    return _plan_attacks(battle, survivor, order, count, how.endswith(_HEADS))._replace(actions=actions)


def _flurries(battle: Battle) -> list[str]:
    return [word + aim for aim in ("", _HEADS) for word in characters_of(battle).data.combat.flurry]


def _targets(battle: Battle, survivor: int, what: str) -> list[Use]:
    here, inches = battle.cell(survivor), max([2.0, *(gun.range for gun in guns_of(battle, survivor))])
    near = mobs_within(battle, survivor, what, inches)
    return [use for use in near if in_sights(battle, here, inches, battle.members(mob_named(battle, use.target or "")))]


def _flurry_offers(battle: Battle, survivor: int, what: str) -> list[Use]:
    return [replace(use, how=how) for use in _targets(battle, survivor, what) for how in _flurries(battle)]


def _notes(check: D20Check) -> tuple[OddsNote, ...]:
    return OddsNote(tr("Check, on a D20"), f"≤{check.number}"), *check.notes


def _stamina(battle: Battle, survivor: int) -> D20Check:
    tiring = characters_of(battle).data.combat.tiring * battle.tally(survivor, "sprints")
    return check_of(battle, survivor, "fatigue").modified(Modifier(tr("Earlier sprints"), tiring))


def _strides(battle: Battle, survivor: int) -> tuple[float, float]:
    """Return the inches of a sprint after a passed check, and after a failed one."""
    speed, traits = speed_of(battle, survivor), battle.content.traits
    return speed * traits["sprinting"].set["stride"], speed * traits["flagging"].set["stride"]


def _plan_sprint(battle: Battle, survivor: int, order: Use) -> Plan:
    """Plan the check that starts a sprint. It comes before the Move, so that the player knows how far they can go."""
    turn = need_actions(battle, survivor, battle.numbers.combat.actions)
    may_walk(battle, survivor)
    if WINDED in battle.traits(survivor):
        raise Refused(tr("Winded: no sprint in the round after a failed fatigue check."))
    if order.to is not None:
        raise Refused(tr("A sprint names no cell: its check comes first, and then the Move."))
    check, (full, half) = _stamina(battle, survivor), _strides(battle, survivor)

    def perform() -> None:
        passed = battle.resolve(check.passes)
        verdict = f'{full:g}"' if passed else tr('tires: only {inches}"', inches=f"{half:g}")
        battle.show_roll(survivor, tr("Sprint"), verdict, passed)
        battle.tally(survivor, "sprints", 1)
        battle.gain(survivor, "sprinting" if passed else "flagging")
        battle.change(survivor, Turn, actions=1, moves=1)
        if not passed:
            battle.set_tally(survivor, WINDED, battle.flow.round)
            battle.gain(survivor, WINDED)

    chance = chance_of(check.passes)
    stride = float(chance * full + (1 - chance) * half)
    says = tr('to run {inches}"', inches=f"{full:g}")
    return Plan(perform, turn.actions, chance=chance, says=says, notes=_notes(check), stride=stride)


def _sprint_status(battle: Battle, survivor: int, what: str) -> str:
    check, (full, half) = _stamina(battle, survivor), _strides(battle, survivor)
    return tr(
        'Now {chance} for {full}", else {half}". Each sprint is {modifier} to the mission\'s later ones.',
        chance=check.percent,
        full=f"{full:g}",
        half=f"{half:g}",
        modifier=signed(characters_of(battle).data.combat.tiring),
    )


def _comrades(battle: Battle, survivor: int) -> list[int]:
    return [who for who in beside(battle, battle.cell(survivor)) if who in battle.allies()]


def _is_hurt(battle: Battle, survivor: int) -> bool:
    return battle.get(survivor, Health).wounds < battle.get(survivor, Sheet).wounds


def _fallen(battle: Battle, survivor: int) -> list[Cell]:
    lying = [who for who in _comrades(battle, survivor) if battle.status(who) == "fallen"]
    return [battle.cell(who) for who in sorted(lying, key=lambda who: battle.get(who, Health).wounds)]


def _patients(battle: Battle, survivor: int) -> list[Cell]:
    near = [*_comrades(battle, survivor), survivor] if revives_left(battle, survivor) else []
    hurt = [who for who in near if battle.status(who) == "standing" and _is_hurt(battle, who)]
    return _fallen(battle, survivor) + [battle.cell(who) for who in hurt]


def _first_aid(battle: Battle, survivor: int, cell: Cell) -> Plan:
    patient = battle.occupant[cell]
    return plan_rousing(battle, survivor, patient, tr("First aid"), lambda: heal(battle, patient))


def _tend(battle: Battle, survivor: int, cell: Cell) -> Plan:
    if not revives_left(battle, survivor):
        return _first_aid(battle, survivor, cell)
    patient = battle.occupant[cell]
    stands = battle.status(patient) == "standing"
    missing = battle.get(patient, Sheet).wounds - battle.get(patient, Health).wounds
    points = min(missing, characters_of(battle).data.combat.kit_heals) if stands else 1

    def perform() -> None:
        battle.emit(Remark(tr("{who} uses the medical kit."), survivor))
        heal(battle, patient, points)
        use_kit(battle, survivor)

    says = tr("to heal {points}", points=points) if stands else tr("to revive")
    return Plan(perform, exposure=Exposure(patient, (cell,)), says=says)


def _downcast(battle: Battle, survivor: int) -> list[Cell]:
    near = [who for who in _comrades(battle, survivor) if battle.status(who) == "standing"]
    return [battle.cell(who) for who in near if not battle.tally(who, "comforted") and morale_of(battle, who) < BEST]


def _comfort(battle: Battle, survivor: int, cell: Cell) -> Plan:
    check, comrade = check_of(battle, survivor, "persuasion"), battle.occupant[cell]

    def perform() -> None:
        passed, name = check.passes(battle.dice), battle.name(comrade)
        verdict = tr("{name} takes heart", name=name) if passed else tr("{name} will not listen", name=name)
        battle.show_roll(survivor, tr("Comfort"), verdict, passed)
        if passed:
            battle.tally(comrade, "comforted", 1)
            battle.lose(comrade, PINNED)
            shift_morale(battle, comrade, 1)

    chance = chance_of(check.passes)
    worth = float(chance) * (0.3 * _is_hurt(battle, comrade) + 0.5 * (PINNED in battle.traits(comrade)))
    return Plan(perform, chance=chance, says=tr("to raise their morale"), notes=_notes(check), worth=worth)


ABILITIES: dict[str, Ability[Battle, Plan]] = {
    HEAD: Ability(
        lambda battle, survivor, order: _plan_attacks(battle, survivor, order, 1, True), _targets, _NO_TARGET
    ),
    "flurry": Ability(_plan_flurry, _flurry_offers, _NO_TARGET),
    "sprint": Ability(_plan_sprint, status=_sprint_status),
    "comfort": at_hand(
        _downcast, _comfort, tr("It takes an adjacent comrade who has not been comforted in this mission.")
    ),
    "revive": at_hand(_patients, _tend, tr("Nobody adjacent has fallen, and healing the others takes a medical kit.")),
    "stabilise": at_hand(_fallen, _first_aid, tr("Nobody adjacent has fallen.")),
}
