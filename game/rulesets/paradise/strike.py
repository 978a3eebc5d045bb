"""Works out a blow or a shot. The player rolls, whichever side is attacking."""

from typing import NamedTuple

from game.caches import battle_cache
from game.dice.dice import Dice
from game.engine.battle import Battle
from game.engine.strike import Certain, OddsNote, Result, Situation, Strike
from game.language import tr
from game.rulesets.paradise.check import ParadiseCheck, causes
from game.rulesets.paradise.queries import assistance, check_of, helper_at, stat
from game.rulesets.paradise.schema import ParadiseData, Power

PLAIN_BLOW = Power()
_THROWS = {tr("Second volley"): tr("Second throw"), tr("Overwatch"): tr("Lying in wait")}


class CheckedStrike(NamedTuple):
    check: ParadiseCheck
    harm: int
    telling: int | None  # A margin of this much adds 1 to the harm.
    notes: tuple[OddsNote, ...]
    final: bool = False

    def roll(self, dice: Dice) -> Result:
        margin = self.check.margin(dice)
        if self.check.defends:
            return Result("dodged") if margin >= 0 else self._lands(-margin)
        return self._lands(margin) if margin >= 0 else Result("missed")

    def _lands(self, by: int) -> Result:
        return Result("wounded", self.harm + (self.telling is not None and by >= self.telling))


@battle_cache(2048)
def _checked(check: ParadiseCheck, harm: int, telling: int | None = None) -> CheckedStrike:
    text = str(harm)
    if telling and not check.defends:
        text = tr("{harm}, or {more} on {total}+", harm=harm, more=harm + 1, total=check.target + telling)
    return CheckedStrike(check, harm, telling, (*check.notes, OddsNote(tr("Harm"), text)))


def strike_of(battle: Battle, data: ParadiseData, attacker: int, target: int, situation: Situation) -> Strike:
    squad, weapon = battle.allies(), situation.weapon
    harm = weapon.stats.get("harm", 1) if weapon else 1
    if target in squad:
        harm = harm if weapon else stat(battle, attacker, "harm")
        return _checked(
            _avoidance(battle, data, attacker, target, situation), harm, None if weapon else data.body.telling
        )
    if attacker not in squad:  # This is a blast or a stray shot, which no player rolls for.
        return Certain(harm, final=attacker in battle.tanks)
    power = data.powers.get(situation.how or "", PLAIN_BLOW)
    skill = "force" if weapon else power.skill
    spots = situation.origin or battle.cell(attacker), battle.cell(target)
    helper = None if weapon else helper_at(battle, attacker, *spots)
    helps = [(cause, amount > 0) for cause, amount in situation.modifiers]
    hinders = [(_THROWS.get(cause, cause), amount < 0) for cause, amount in situation.modifiers]
    hinders += [
        (tr("Cover"), bool(situation.cover)),
        (tr("In contact"), situation.engaged),
        (tr("Cowed"), situation.cowed),
    ]
    check = check_of(
        battle,
        attacker,
        skill,
        data.targets.tank if target in battle.tanks else stat(battle, target, "target"),
        causes(helps) + assistance(battle, helper),
        causes(hinders),
    )
    if weapon:
        return _checked(check, harm)
    return _checked(check, int(battle.trait_value(attacker, "harm", power.harm)), data.body.telling)


def _avoidance(battle: Battle, data: ParadiseData, attacker: int, survivor: int, situation: Situation) -> ParadiseCheck:
    if attacker in battle.tanks:
        target = data.targets.blast
    else:
        target = data.targets.tank if attacker in battle.allies() else stat(battle, attacker, "target")
    if battle.status(survivor) == "fallen":
        return check_of(battle, survivor, "will", target, defends=True)
    helps = (tr("On guard"), battle.trait_value(survivor, "evade")), (tr("Cover"), situation.cover)
    hinders = (
        (tr("Swamped"), not situation.weapon and situation.pressed >= data.body.swamped),
        (tr("Furious charge"), situation.charging and battle.trait_value(attacker, "prepared")),
    )
    return check_of(battle, survivor, "dodge", target, causes(helps), causes(hinders), defends=True)
