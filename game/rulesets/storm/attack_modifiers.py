"""Works out one strike from the two profiles and the situation, noting the cause of every number."""

from game.caches import battle_cache
from game.content.content import Content
from game.content.vocabulary import is_drawback, only_hinders
from game.engine.battle import Battle
from game.engine.strike import OddsNote, Situation
from game.engine.trait_notes import notes_on
from game.language import tr, trc
from game.model.components import Sheet, Tank
from game.rulesets.storm.characters import StormData, clamp
from game.rulesets.storm.labels import COVERS, WORDS
from game.rulesets.storm.strike import NEVER, Saves, StormStrike, bounded, to_hit_melee, to_hit_shooting, to_wound

POINT_BLANK = "point blank"


def stat(battle: Battle, figure: int, name: str) -> int:
    """Return a stat, kept within its limits. The exception is that a disarmed figure can have no Attacks."""
    value = battle.trait_value(figure, name, battle.get(figure, Sheet).stats[name])
    return 0 if name == "a" and value < 1 and battle.trait_value(figure, "disarmed") else clamp(name, value)


@battle_cache(1024)
def _credited(content: Content, traits: tuple[str, ...], values: tuple[str, ...]) -> tuple[str, ...]:
    """The log credits an attack to the traits in its notes, so a skill whose price alone applies is left out."""
    return tuple(own for own in traits if is_drawback(trait := content.traits[own]) or not only_hinders(trait, values))


class StrikeBuilder:
    def __init__(self, battle: Battle, data: StormData, attacker: int, target: int, situation: Situation) -> None:
        self.battle, self.data, self.attacker, self.target, self.situation = battle, data, attacker, target, situation
        self.weapon = situation.weapon
        self.limb = data.limbs.get(situation.how or "")
        own = battle.traits(attacker)
        if situation.forgone:
            own = tuple(trait for trait in own if trait not in situation.forgone)
        self.traits = own + self.weapon.traits if self.weapon else own
        self.notes: list[OddsNote] = []
        self.ours: list[str] = []  # These are the attacker's values that affected the strike.
        self.theirs: list[str] = []

    def rule(self, name: str) -> int:
        self.ours.append(name)
        return int(self.battle.content.value(self.traits, name))

    def own(self, name: str) -> int:
        self.ours.append(name)
        base = self.battle.get(self.attacker, Sheet).stats[name]
        return clamp(name, self.battle.content.value(self.traits, name, base))

    def foe(self, name: str) -> int:
        self.theirs.append(name)
        return stat(self.battle, self.target, name)

    def strike(self) -> StormStrike:
        battle, weapon, notes = self.battle, self.weapon, self.notes
        hit, hit_again = self._hit()
        if battle.world.find(self.target, Tank):
            return StormStrike(hit, None, hit_again, notes=self._all_notes())
        strength, toughness = self._strength(), self.foe("t")
        wound = self._wound(strength, toughness)
        wound_again = wound is not None and self._wounds_again(strength, toughness)
        if wound_again:
            notes.append(OddsNote(tr("Failed wounds"), tr("re-roll"), 1))
        evade = int(battle.trait_value(self.target, "evade")) or None
        if evade:
            notes.append(OddsNote(tr("Evades"), f"{evade}+", -1))
        flame, kills = bool(self.rule("flame")), bool(self.limb and self.limb.kills)
        burn = self.data.burns_on if flame and battle.trait_value(self.target, "flammable") else None
        if burn:
            notes.append(OddsNote(tr("Set alight instead"), str(burn)))
        instant = kills or strength >= 2 * toughness
        power = kills or (not weapon and bool(self.rule("power")))
        saves = self._saves(power, instant, notes)
        damage = battle.get(self.target, Sheet).wounds if instant else 1
        if damage > 1:
            notes.append(OddsNote(tr("Instant Death"), tr("all health"), 1))
        may_power = None if weapon or power else self.rule("power_on") or None
        powered = self._saves(True, instant, []) if may_power else Saves()
        maims = self.limb.leaves if self.limb else None
        rolls = hit, wound, hit_again, wound_again, evade, burn
        return StormStrike(*rolls, saves, damage, flame or kills, self._all_notes(), may_power, powered, maims)

    def _all_notes(self) -> tuple[OddsNote, ...]:
        content = self.battle.content
        if not self.weapon:
            self.ours += ("a", "attacks", "attack_dice", "i")
        elif self.situation.how == POINT_BLANK:
            self.ours.append("point_blank")
        ours = notes_on(content, _credited(content, self.traits, tuple(self.ours)), tuple(self.ours))
        return (*self.notes, *ours, *notes_on(content, self.battle.traits(self.target), tuple(self.theirs), -1))

    def _hit(self) -> tuple[int | None, int | None]:
        """Return what the first die needs to hit, and what a re-roll needs."""
        situation, notes, again = self.situation, self.notes, None
        if situation.sure or situation.deadly:
            notes.append(OddsNote(trc("the roll", "Hit"), tr("always"), 1))
            return None, None
        if self.weapon:
            skill = self.own("bs")
            base, cause = to_hit_shooting(skill), tr("Aim {skill}", skill=skill)
            again = 12 - skill if skill >= 6 else None
            if skill == 0:
                notes.append(OddsNote(tr("Hit: {cause}", cause=cause), tr("never")))
                return NEVER, None
        elif situation.cowed:
            notes.append(OddsNote(tr("Hit: lost nerve"), "6", -1))
            return 6, None
        else:
            skill, defence = self.own("ws"), self.foe("ws")
            base, cause = (
                to_hit_melee(skill, defence),
                tr("Melee {skill} against {defence}", skill=skill, defence=defence),
            )
        if self.limb:
            need, again = self.limb.hit, again and max(again, self.limb.hit)
            notes.append(
                OddsNote(tr("Hit: the {limb}", limb=WORDS.get(situation.how or "", situation.how)), f"{need}+")
            )
        else:
            need = bounded(base - sum(modifier.amount for modifier in situation.modifiers))
            notes.append(OddsNote(tr("Hit: {cause}", cause=cause), f"{need}+"))
            notes += [OddsNote(f"    {why}", f"{by:+}".replace("-", "−"), by) for why, by in situation.modifiers]
        if self.weapon and self.rule("rerolls"):
            again = min(need, again or NEVER)  # No die is re-rolled twice, so the better re-roll is used.
        if again:
            notes.append(OddsNote("    " + tr("Re-rolls a miss"), f"{again}+", 1))
        return need, again

    def _is_main(self) -> bool:
        sheet = self.battle.world.find(self.attacker, Sheet)
        return bool(self.weapon and sheet and sheet.main and sheet.main.name == self.weapon.name)

    def _strength(self) -> int:
        if not self.weapon:
            charge = self.rule("charge_strength") if self.situation.charging else 0
            return clamp("s", self.own("s") + self.rule("melee_strength") + charge)
        strength = self.weapon.stats["s"] + (self.rule("gun_strength") if self._is_main() else 0)
        return clamp("s", strength * (self.limb.strength if self.limb else 1))

    def _wound(self, strength: int, toughness: int) -> int | None:
        if self.situation.deadly:
            return None
        wound = to_wound(strength, toughness)
        cause = tr("Strength {strength} against {toughness}", strength=strength, toughness=toughness)
        if self.weapon and (fixed := self.rule("wounds_on")):
            wound, cause = fixed - (self.rule("gun_strength") if self._is_main() else 0), tr("any Toughness")
        elif not self.weapon and 0 < (fixed := self.rule("melee_wounds_on")) < wound:
            wound, cause = fixed, tr("any Toughness")
        self.notes.append(OddsNote(tr("Wound: {cause}", cause=cause), f"{wound}+" if wound < NEVER else tr("never")))
        return wound

    def _wounds_again(self, strength: int, toughness: int) -> bool:
        """Return whether a failed wound is re-rolled, as it is for a strong enough poisoned blow or a twin-linked
        template.
        """
        if self.weapon:
            return self.weapon.shape == "template" and bool(self.rule("rerolls"))
        return bool(self.rule("melee_wounds_on")) and strength >= toughness

    def _saves(self, power: bool, instant: bool, notes: list[OddsNote]) -> Saves:
        piercing = self.weapon.stats.get("ap") if self.weapon else None
        saves, armour, cover = [], self.foe("sv"), self.situation.cover
        if armour < NEVER and (power or (piercing and piercing <= armour)):
            notes.append(OddsNote(tr("Armour {save}+", save=armour), tr("pierced"), 1))
        elif armour < NEVER:
            saves.append((max(2, armour), tr("armour")))
        if cover and not power:
            saves.append((self.data.cover[cover.name.lower()], COVERS[cover.name.lower()]))
        if ward := int(self.battle.trait_value(self.target, "ward")):
            saves.append((max(2, ward), tr("invulnerable")))
        save, cause = min(saves, default=(None, ""))
        if save:
            notes.append(OddsNote(tr("Save: {cause}", cause=cause), f"{save}+", -1))
        pain = int(self.battle.trait_value(self.target, "pain")) or None
        pierced = piercing and piercing <= self.battle.trait_value(self.target, "pain_pierced_by", piercing)
        if pain and (pierced or power or instant):
            notes.append(OddsNote(tr("Feel No Pain"), trc("a save", "does not apply"), 1))
            return Saves(save)
        if pain:
            notes.append(OddsNote(tr("Feel No Pain"), f"{pain}+", -1))
        return Saves(save, pain)
