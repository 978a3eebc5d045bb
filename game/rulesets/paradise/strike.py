"""A blow or a shot. Whichever side makes it, the one who rolls is the player."""

from functools import lru_cache
from typing import NamedTuple

from game.dice.dice import Dice
from game.engine.battle import Battle
from game.engine.strike import Certain, Note, Result, Situation, Strike
from game.rulesets.paradise.book import Book, Power
from game.rulesets.paradise.check import Check, causes
from game.rulesets.paradise.scene import helper_at, stat

PLAIN_BLOW = Power()
_THROWS = {"Second volley": "Second throw", "Overwatch": "Lying in wait"}


class CheckedStrike(NamedTuple):
    check: Check
    harm: int
    telling: int | None  # the margin that adds 1 to it
    notes: tuple[Note, ...]
    final: bool = False

    def roll(self, dice: Dice) -> Result:
        margin = self.check.margin(dice)
        if self.check.defends:
            return Result("dodged") if margin >= 0 else self._lands(-margin)
        return self._lands(margin) if margin >= 0 else Result("missed")

    def _lands(self, by: int) -> Result:
        return Result("wounded", self.harm + (self.telling is not None and by >= self.telling))


@lru_cache(maxsize=2048)
def _checked(check: Check, harm: int, telling: int | None = None) -> CheckedStrike:
    more = f", or {harm + 1} on {check.target + telling}+" if telling and not check.defends else ""
    return CheckedStrike(check, harm, telling, (*check.notes, Note("Harm", f"{harm}{more}")))


def strike_of(battle: Battle, book: Book, attacker: int, target: int, situation: Situation) -> Strike:
    squad, weapon = battle.squad(), situation.weapon
    harm = weapon.stats.get("harm", 1) if weapon else 1
    if target in squad:
        harm = harm if weapon else stat(battle, attacker, "harm")
        return _checked(
            _avoidance(battle, book, attacker, target, situation), harm, None if weapon else book.body.telling
        )
    if attacker not in squad:  # a blast or a stray shot, with no player to roll for it
        return Certain(harm, final=attacker in battle.tanks)
    power = book.powers.get(situation.how or "", PLAIN_BLOW)
    skill = "force" if weapon else power.skill
    spots = situation.origin or battle.cell(attacker), battle.cell(target)
    helper = None if weapon else helper_at(battle, attacker, *spots)
    helps = [(cause, amount > 0) for cause, amount in situation.modifiers]
    hinders = [(_THROWS.get(cause, cause), amount < 0) for cause, amount in situation.modifiers]
    check = Check(
        skill,
        stat(battle, attacker, skill),
        book.targets.tank if target in battle.tanks else stat(battle, target, "target"),
        causes(helps) + ((f"{battle.name(helper)} assists",) if helper else ()),
        causes([*hinders, ("Cover", situation.cover), ("In contact", situation.engaged), ("Cowed", situation.cowed)]),
    )
    if weapon:
        return _checked(check, harm)
    return _checked(check, int(battle.value(attacker, "harm", power.harm)), book.body.telling)


def _avoidance(battle: Battle, book: Book, attacker: int, survivor: int, situation: Situation) -> Check:
    if attacker in battle.tanks:
        target = book.targets.blast
    else:
        target = book.targets.tank if attacker in battle.squad() else stat(battle, attacker, "target")
    if battle.status(survivor) == "fallen":
        return Check("will", stat(battle, survivor, "will"), target, defends=True)
    helps = ("On guard", battle.value(survivor, "evade")), ("Cover", situation.cover)
    hinders = (
        ("Swamped", situation.pressed >= book.body.swamped),
        ("Furious charge", situation.charging and battle.value(attacker, "prepared")),
    )
    return Check("dodge", stat(battle, survivor, "dodge"), target, causes(helps), causes(hinders), defends=True)
