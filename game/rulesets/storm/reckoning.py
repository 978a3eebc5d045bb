"""Works out one strike from the two profiles and the situation, noting the cause of every number."""

from collections.abc import Callable

from game.engine.battle import Battle
from game.engine.strike import Note, Situation
from game.model.components import Sheet, Tank, Traits
from game.rulesets.storm.profiles import Book, clamp
from game.rulesets.storm.strike import NEVER, StormStrike, bounded, to_hit_melee, to_hit_shooting, to_wound


def stat(battle: Battle, figure: int, name: str) -> int:
    return clamp(name, battle.value(figure, name, battle.get(figure, Sheet).stats[name]))


def reckon(battle: Battle, book: Book, attacker: int, target: int, situation: Situation) -> StormStrike:
    weapon = situation.weapon
    traits = battle.get(attacker, Traits).ids + (weapon.traits if weapon else ())

    def rule(name: str) -> int:
        return int(battle.content.value(traits, name))

    notes: list[Note] = []
    hit, hit_again = _hit(battle, attacker, target, situation, rule, notes)
    if battle.world.find(target, Tank):
        return StormStrike(hit, None, hit_again, notes=tuple(notes))

    if weapon:
        strength = weapon.stats["s"]
    else:
        bonus = rule("melee_strength") + (rule("charge_strength") if situation.charging else 0)
        strength = clamp("s", stat(battle, attacker, "s") + bonus)
    toughness = stat(battle, target, "t")
    fixed = rule("wounds_on" if weapon else "melee_wounds_on")
    wound = fixed or to_wound(strength, toughness)
    cause = "any Toughness" if fixed else f"S{strength} against T{toughness}"
    notes.append(Note(f"Wound: {cause}", f"{wound}+" if wound < NEVER else "never"))
    wound_again = bool(weapon and weapon.shape == "template" and rule("rerolls"))
    if wound_again:
        notes.append(Note("Failed wounds", "re-roll", 1))

    evade = int(battle.value(target, "evade")) or None
    if evade:
        notes.append(Note("Evades", f"{evade}+", -1))
    burn = book.burns_on if rule("flame") and battle.value(target, "flammable") else None
    if burn:
        notes.append(Note("Set alight instead", str(burn)))

    piercing = weapon.stats.get("ap") if weapon else None
    power = not weapon and bool(rule("power"))
    save = _save(battle, book, target, situation, piercing, power, notes)
    instant = strength >= 2 * toughness
    pain = int(battle.value(target, "pain")) or None
    if pain and (piercing or power or instant):
        pain = None
        notes.append(Note("Feel No Pain", "lost", 1))
    elif pain:
        notes.append(Note("Feel No Pain", f"{pain}+", -1))
    damage = battle.get(target, Sheet).wounds if instant else 1
    if damage > 1:
        notes.append(Note("Instant Death", "all wounds", 1))
    flame = bool(rule("flame"))
    return StormStrike(hit, wound, hit_again, wound_again, evade, burn, save, pain, damage, flame, tuple(notes))


def _hit(
    battle: Battle, attacker: int, target: int, situation: Situation, rule: Callable[[str], int], notes: list[Note]
) -> tuple[int | None, int | None]:
    """What the first die needs, and what a re-roll does."""
    if situation.sure:
        notes.append(Note("Hit", "always", 1))
        return None, None
    again = None
    if situation.weapon:
        skill = stat(battle, attacker, "bs")
        base, cause = to_hit_shooting(skill), f"BS{skill}"
        again = 12 - skill if skill >= 6 else None
        if skill == 0:
            notes.append(Note("Hit: BS0", "never"))
            return NEVER, None
    elif situation.cowed:
        notes.append(Note("Hit: lost nerve", "6", -1))
        return 6, None
    else:
        skill, defence = stat(battle, attacker, "ws"), stat(battle, target, "ws")
        base, cause = to_hit_melee(skill, defence), f"WS{skill} against WS{defence}"
    need = bounded(base - sum(modifier.amount for modifier in situation.modifiers))
    notes.append(Note(f"Hit: {cause}", f"{need}+"))
    notes += [Note(f"    {cause}", f"{amount:+}".replace("-", "−"), amount) for cause, amount in situation.modifiers]
    if situation.weapon and rule("rerolls"):
        again = min(need, again or NEVER)  # no die is re-rolled twice, so the better re-roll stands
    if again:
        notes.append(Note("    Re-rolls a miss", f"{again}+", 1))
    return need, again


def _save(
    battle: Battle, book: Book, target: int, situation: Situation, piercing: int | None, power: bool, notes: list[Note]
) -> int | None:
    saves = []
    armour = stat(battle, target, "sv")
    if armour < NEVER and (power or (piercing and piercing <= armour)):
        notes.append(Note(f"Armour {armour}+", "pierced", 1))
    elif armour < NEVER:
        saves.append((armour, "armour"))
    if situation.cover:
        cover = situation.cover.name.lower()
        saves.append((book.cover[cover], f"{cover} cover"))
    if ward := int(battle.value(target, "ward")):
        saves.append((ward, "invulnerable"))
    if not saves:
        return None
    need, cause = min(saves)
    notes.append(Note(f"Save: {cause}", f"{max(2, need)}+", -1))
    return max(2, need)
