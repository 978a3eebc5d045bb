"""Works out an attack's pool, noting each cause of advantage and disadvantage."""

from game.engine.battle import Battle
from game.engine.strike import OddsNote, Situation
from game.language import tr, trc
from game.model.components import Sheet, Tank
from game.rulesets.tiny.characters import MASTERED, TinyData
from game.rulesets.tiny.strike import Pool, TinyStrike, pool_size


def save_of(battle: Battle, data: TinyData, survivor: int, advantage: bool = False, disadvantage: bool = False) -> Pool:
    advantage = advantage or battle.trait_value(survivor, "save_edge") > 0
    return Pool(pool_size(advantage, disadvantage or bool(battle.trait_value(survivor, "hampered"))), data.passes_on)


def melee_kind(battle: Battle, survivor: int) -> str | None:
    return (
        "heavy"
        if battle.trait_value(survivor, "two_handed")
        else "light"
        if battle.trait_value(survivor, "one_handed")
        else None
    )


def build_strike(battle: Battle, data: TinyData, attacker: int, target: int, situation: Situation) -> TinyStrike:
    weapon, notes = situation.weapon, list[OddsNote]()
    is_survivor = target in battle.allies()
    attack = save = evade = None
    if not situation.sure:
        attack = _pool(battle, data, attacker, situation, notes)
    elif is_survivor:
        save = save_of(battle, data, target)
        notes.append(OddsNote(trc("roll", "Save"), str(save), -1))
    if is_survivor and battle.trait_value(target, "evade"):
        evade = Pool(int(battle.trait_value(target, "evade_dice", 1)), data.passes_on)
        notes.append(OddsNote(tr("Evades"), str(evade), -1))
    values = ["gun_damage"] if weapon else ["damage", *["charge_damage"] * situation.charging]
    values += ["aimed_damage"] * bool(weapon and battle.trait_value(attacker, "aim"))
    base = weapon.stats["damage"] if weapon else battle.get(attacker, Sheet).stats.get("damage", 1)
    damage = base + (0 if situation.sure else int(sum(battle.trait_value(attacker, value) for value in values)))
    tests = [] if weapon else ["melee_attacks", *["charge_attacks"] * situation.charging]
    if not battle.world.find(target, Tank):
        notes += [
            OddsNote(tr("Damage"), str(damage)),
            *battle.notes(attacker, *values, *tests),
        ]
    final = bool(weapon and battle.content.value(weapon.traits, "flame"))
    return TinyStrike(attack, damage, evade, save, final, (*notes, *_defences(battle, target, evade, save)))


def _defences(battle: Battle, target: int, evade: Pool | None, save: Pool | None) -> tuple[OddsNote, ...]:
    values = ["evade", "evade_dice"] * bool(evade) + ["save_edge"] * bool(save)
    return tuple(note._replace(sign=-1) for note in battle.notes(target, *values)) if values else ()


def _pool(battle: Battle, data: TinyData, attacker: int, situation: Situation, notes: list[OddsNote]) -> Pool:
    stats, helps, hinders, used = battle.get(attacker, Sheet).stats, list[str](), list[str](), list[str]()

    def hinder(cause: str, applies: bool, unless: str) -> None:
        if applies and battle.trait_value(attacker, unless):
            used.append(unless)
        elif applies:
            hinders.append(cause)

    hinder(tr("Cover"), situation.cover is not None, "ignores_cover")
    hinder(tr("A foe is close"), situation.engaged, "snap_shooter")
    hinder(tr("Overwatch"), any(modifier.amount < 0 for modifier in situation.modifiers), "snap_shooter")
    hinders += [tr("Lost nerve")] * situation.cowed + [effect.cause for effect in battle.causes(attacker, "hampered")]
    if "dice" in stats:
        pool = Pool(1 if hinders else stats["dice"], stats.get("need", data.passes_on))
    else:
        kind = "ranged" if situation.weapon else melee_kind(battle, attacker)
        training = stats[kind] if kind else 0
        hinder(tr("Not proficient") if kind else tr("Unarmed"), not training, "" if situation.weapon else "brawls")
        helps += [tr("Mastered weapon")] * (training == MASTERED)
        focused = any(modifier.amount > 0 for modifier in situation.modifiers)
        used += ["focused_on"] * focused
        need = int(battle.trait_value(attacker, "focused_on", data.focused_on)) if focused else data.passes_on
        pool = Pool(pool_size(bool(helps), bool(hinders)), need)
    notes.append(OddsNote(trc("roll", "Test"), str(pool)))
    notes += [OddsNote(f"    {cause}", tr("overruled") if hinders else tr("advantage"), not hinders) for cause in helps]
    notes += [OddsNote(f"    {cause}", tr("disadvantage"), -1) for cause in hinders]
    notes += [OddsNote(f"    {cause}", f"{pool.need}+", 1) for cause, amount in situation.modifiers if amount > 0]
    notes += battle.notes(attacker, *used)
    return pool
