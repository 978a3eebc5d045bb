"""Works out shots and blows from the sheets and the situation, noting the cause of every number."""

from game.board.board import Terrain, distance
from game.caches import battle_cache
from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.engine.strike import Modifier, OddsNote, Situation, Strike
from game.language import tr, trc
from game.model.components import Sheet
from game.rulesets.d20.characters import INFECTION, D20Check, signed
from game.rulesets.d20.checks import characters_of, check_of, defence_of
from game.rulesets.d20.strike import D20Strike
from game.systems.adjacency import is_undead

HEAD = "head"
BLOWS_FACED = "blows_faced"
_COVER = {
    Terrain.RUBBLE: tr("Rubble cover"),
    Terrain.BARRICADE: tr("Barricade cover"),
    Terrain.WINDOW: tr("Window cover"),
}
_FLURRIES = {"two": tr("Two attacks"), "three": tr("Three attacks")}


def shot(battle: Battle, attacker: int, target: int, situation: Situation) -> Strike:
    weapon, combat = situation.weapon, characters_of(battle).data.combat
    assert weapon is not None
    damage, head = weapon.stats["damage"], HEAD in weapon.stats
    if situation.sure:
        return D20Strike(
            None, damage, notes=(OddsNote(trc("roll", "Hit"), tr("always"), 1), OddsNote(tr("Damage"), str(damage)))
        )
    far = distance(situation.origin or battle.cell(attacker), battle.cell(target)) > combat.far
    check = check_of(battle, attacker, "firearms", *["far"] * far, *["single"] * (weapon.shots == 1))
    check = check.modified(Modifier(weapon.name, weapon.stats.get("aim", 0)), *situation.modifiers)
    if cover := situation.cover:
        check = check.modified(Modifier(_COVER[cover], combat.cover[cover.name.lower()]))
    strike = _aimed(battle, attacker, target, check, weapon.name, damage, weapon.shots, head)
    return _defended(battle, target, strike, situation.pressed, shot=True)


def blows(battle: Battle, figure: int, foe: int, situation: Situation) -> list[Strike]:
    if is_undead(battle, figure):
        return _undead_attacks(battle, figure, foe, situation)
    characters, count = characters_of(battle), 1 + situation.extra
    check = check_of(battle, figure, "melee", "swing", *["single"] * (count == 1))
    check = check.modified(*situation.modifiers, Modifier(tr("Cowed"), characters.data.combat.cowed * situation.cowed))
    name, damage = characters.hand_weapon(battle.get(figure, Sheet).stats, battle.traits(figure))
    strike = _aimed(battle, figure, foe, check, name, damage, count, situation.how == HEAD)
    if might := characters.data.combat.might[battle.get(figure, Sheet).stats["strength"] - 1]:
        strike = strike._replace(notes=(*strike.notes, OddsNote("    " + tr("With Strength"), signed(might), might)))
    return [strike] * count


def _aimed(
    battle: Battle, attacker: int, target: int, check: D20Check, weapon: str, damage: int, count: int, head: bool
) -> D20Strike:
    combat = characters_of(battle).data.combat
    flurry = [Modifier(_FLURRIES[word], by) for word, (n, by) in combat.flurry.items() if n == count]
    check = check.modified(*flurry, Modifier(tr("At the head"), combat.head * head))
    qualm = check_of(battle, attacker, "compassion").number if battle.trait_value(target, "comrade") else None
    return _noted(check, weapon, damage, head, None if is_undead(battle, attacker) else qualm)


@battle_cache(2048)
def _noted(check: D20Check, weapon: str, damage: int, head: bool, compassion: int | None) -> D20Strike:
    notes = [OddsNote(tr("Compassion, first"), f"≤{compassion}", -1)] if compassion is not None else []
    notes += [OddsNote(tr("Hit, on a D20"), f"≤{check.number}"), *check.notes]
    notes.append(
        OddsNote(tr("Damage: {weapon}", weapon=in_sentence(weapon)), f"{damage} × 2" if head else str(damage), head)
    )
    return D20Strike(check.number, damage * (1 + head), check.skill, compassion, final=head, notes=tuple(notes))


def _undead_attacks(battle: Battle, figure: int, survivor: int, situation: Situation) -> list[Strike]:
    """Return an undead figure's attacks. It scratches when it charges, and bites otherwise."""
    characters, stats = characters_of(battle), battle.get(figure, Sheet).stats
    combat, name = characters.data.combat, "scratch" if situation.charging else "bite"
    hit = (
        stats["strength"]
        + stats["melee"]
        + (int(battle.trait_value(figure, "pounce")) if situation.charging else combat.bite)
    )
    infects = name == "bite" and INFECTION not in battle.traits(survivor)
    disease = check_of(battle, survivor, "disease").number if infects else None
    strike = D20Strike(None if situation.sure else hit, characters.blow(stats, stats[name]), name, disease=disease)
    return [_defended(battle, survivor, strike, situation.pressed + n, shot=False) for n in range(stats["attacks"])]


def _defended(battle: Battle, target: int, strike: D20Strike, earlier: int, shot: bool) -> D20Strike:
    """Add the defence of a target who kept an action and has faced `earlier` attacks in this melee or volley."""
    if not battle.trait_value(target, "guard"):
        return strike
    faced = 0 if battle.trait_value(target, "tireless") else battle.tally(target, BLOWS_FACED) + earlier
    penalty = characters_of(battle).data.combat.defence * (1 + faced)
    return strike._replace(defence=defence_of(battle, target, shot).number + penalty)
