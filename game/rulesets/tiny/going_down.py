"""What happens at no hit points, the simple way or by the table, and what an ally can do about it."""

from game.board.board import Cell
from game.engine.battle import Battle
from game.engine.career import Setting
from game.engine.ruleset import Facts
from game.language import tr, trc
from game.model.components import Health, Mob
from game.rulesets.tiny.attack_modifiers import save_of
from game.rulesets.tiny.characters import WOUNDED, TinyCharacters, TinyData
from game.systems.actions.interactions import at_hand, plan_rousing
from game.systems.actions.plan import Plan
from game.systems.actions.stances import AssistedTest
from game.systems.adjacency import beside
from game.systems.damage import heal, kill

GOING_DOWN = Setting(
    "going_down",
    tr("Going down"),
    {
        "simple": (
            tr("Simple"),
            tr("At no hit points a survivor is unconscious, with two saves to wake before they die."),
        ),
        "table": (
            trc("of results", "Table"),
            tr("At no hit points a save and a D6 leave them incapacitated, wounded, dying or dead."),
        ),
    },
)
UNCONSCIOUS, INCAPACITATED, DYING, SINKING, GONE = "unconscious", "incapacitated", "dying", "sinking", "all_but_gone"
_BRUISED = "bruised"
_FATES = {INCAPACITATED: tr("incapacitated"), WOUNDED: tr("wounded"), DYING: tr("dying"), "killed": tr("killed")}
_SAVE, _LAST_SAVE = trc("roll", "Save"), tr("Last save")


def data_of(battle: Battle) -> TinyData:
    assert isinstance(battle.ruleset.characters, TinyCharacters)
    return battle.ruleset.characters.data


def _saves(battle: Battle, survivor: int, title: str, passed: str, failed: str, disadvantage: bool = False) -> bool:
    saved = battle.resolve(save_of(battle, data_of(battle), survivor, disadvantage=disadvantage).passes)
    battle.show_roll(survivor, title, passed if saved else failed, saved)
    return saved


def note_blow(battle: Battle, survivor: int, facts: Facts) -> bool:
    if facts["strike"].wounds:
        gentle = facts["style"] == "melee" and battle.trait_value(facts["strike"].attacker, "non_lethal")
        battle.set_tally(survivor, _BRUISED, bool(gentle))
    return False


def goes_down(battle: Battle, survivor: int) -> Health:
    if GOING_DOWN.chosen(battle.terms.options) == "simple":
        battle.gain(survivor, UNCONSCIOUS)
        return Health(0, "fallen")
    if battle.tally(survivor, _BRUISED):
        return _by_table(battle, survivor, "non_lethal")
    saved = _saves(battle, survivor, _SAVE, tr("passed"), tr("failed"))
    return _by_table(battle, survivor, "passed" if saved else "failed")


def _by_table(battle: Battle, survivor: int, column: str) -> Health:
    fate = data_of(battle).going_down[column][battle.dice.roll("table") - 1]
    if fate == WOUNDED and WOUNDED in battle.traits(survivor):
        fate = DYING
    battle.show_roll(survivor, tr("Going down"), _FATES[fate], False)
    if fate == "killed":
        return Health(0, "dead")
    battle.gain(survivor, fate)
    if fate == WOUNDED:
        battle.gain(survivor, INCAPACITATED)
    return Health(0, "fallen")


def steady(battle: Battle, survivor: int) -> None:
    """Stop a survivor dying. They become wounded, and so lie incapacitated."""
    battle.trigger(survivor, "steadied")
    battle.gain(survivor, WOUNDED)
    battle.gain(survivor, INCAPACITATED)


def strain(battle: Battle, survivor: int, facts: Facts) -> bool:
    """Bring down a wounded survivor who has failed the save before an exertion."""
    battle.trigger(survivor, "fell")
    battle.set_health(survivor, _by_table(battle, survivor, "non_lethal"))
    return False


def try_to_wake(battle: Battle, survivor: int, facts: Facts) -> bool:
    last = SINKING in battle.traits(survivor)
    if _saves(battle, survivor, _LAST_SAVE if last else _SAVE, tr("comes round"), tr("does not wake"), last):
        heal(battle, survivor)
    elif last:
        kill(battle, survivor)
    else:
        battle.gain(survivor, SINKING)
    return True


def fight_for_life(battle: Battle, survivor: int, facts: Facts) -> bool:
    last = SINKING in battle.traits(survivor)
    if GONE in battle.traits(survivor):
        kill(battle, survivor)
    elif _saves(battle, survivor, _LAST_SAVE if last else _SAVE, tr("no longer dying"), tr("still dying"), last):
        steady(battle, survivor)
    else:
        battle.gain(survivor, GONE if last else SINKING)
    return True


def come_to(battle: Battle, survivor: int, facts: Facts) -> bool:
    """Get an incapacitated survivor up once the fight is over, which is when no mob notices anyone."""
    if not any(battle.get(mob, Mob).noticed for mob in battle.mobs()):
        heal(battle, survivor)
    return True


def _failing(battle: Battle, helper: int) -> list[Cell]:
    near = [who for who in beside(battle, battle.cell(helper)) if who in battle.allies("fallen")]
    return [battle.cell(who) for who in near if not {UNCONSCIOUS, DYING}.isdisjoint(battle.traits(who))]


def _plan_stabilise(battle: Battle, helper: int, cell: Cell) -> Plan:
    patient = battle.occupant[cell]
    if DYING in battle.traits(patient):
        name = battle.name(patient)
        verdicts = tr("{name} is no longer dying", name=name), tr("{name} is still dying", name=name)
        plan = AssistedTest(battle, helper, "stabilise").plan(_SAVE, *verdicts, lambda: steady(battle, patient))
        plan = plan._replace(says=tr("to stabilise"))
    else:
        plan = plan_rousing(battle, helper, patient, _SAVE, lambda: heal(battle, patient))
    return plan._replace(notes=battle.notes(helper, "stabilise_edge"), worth=4 * float(plan.chance or 0))


STABILISE = at_hand(_failing, _plan_stabilise, tr("Nobody adjacent is unconscious or dying."))
HOOKS = note_blow, strain, try_to_wake, fight_for_life, come_to
