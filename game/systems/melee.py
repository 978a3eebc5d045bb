"""Close combat, laid out as an exchange."""

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from game.board.board import Cell
from game.board.ground import Ground
from game.dice.explore import explore
from game.engine.battle import Battle
from game.engine.exchange import Aim, Blow, Exchange, Wave
from game.engine.strike import Modifier, Situation
from game.model.components import Mob
from game.model.events import PowerUsed
from game.systems.contact import beside, foes_beside
from game.systems.harm import keeps_nerve, lay_out, settle, test_nerve
from game.systems.volleys import aim_bonuses

STRUCK_BACK = "struck_back"


class Fighter(NamedTuple):
    figure: int
    foes: Sequence[int]  # in the order in which they take its blows
    charging: bool = False
    hindered: bool = False
    strikes_back: bool = False
    modifiers: tuple[Modifier, ...] = ()
    cowed: bool = False


def answering(battle: Battle, survivor: int, cell: Cell, ground: Ground | None = None) -> list[Fighter]:
    """The adjacent foes that may still strike back."""
    fresh = [foe for foe in foes_beside(battle, survivor, cell, ground) if not battle.value(foe, "spent")]
    return [Fighter(foe, [survivor], strikes_back=True) for foe in fresh[: battle.numbers.combat.most_strikers]]


def survivor_melee(
    battle: Battle, survivor: int, mob: int, cell: Cell, charges: bool, hindered: bool, ground: Ground | None = None
) -> list[Fighter]:
    foes = sorted(
        foes_beside(battle, survivor, cell, ground),
        key=lambda foe: (battle.mob_of(foe) != mob, battle.value(foe, "boss")),
    )
    attacker = Fighter(survivor, foes, charges and not hindered, hindered, modifiers=aim_bonuses(battle, survivor))
    return [attacker, *answering(battle, survivor, cell, ground)]


def mob_melee(
    battle: Battle, mob: int, chargers: Collection[int], hindered: Collection[int], quarries: Collection[int] = ()
) -> list[Fighter]:
    fighters = []
    pressed: Counter[int] = Counter()
    facing: dict[int, list[int]] = {}
    spurned = battle.get(mob, Mob).spurned if chargers else ()  # a charge on a comrade does not fall on them
    for figure in battle.members(mob):
        survivors = foes_beside(battle, figure)
        for survivor in survivors:
            facing.setdefault(survivor, []).append(figure)
        open_to = [
            who for who in survivors if who not in spurned and pressed[who] < battle.numbers.combat.most_strikers
        ]
        target = min(open_to, key=lambda who: (who not in quarries, pressed[who]), default=None)
        if target is not None:
            pressed[target] += 1
            slowed = figure in hindered
            fighters.append(Fighter(figure, [target], figure in chargers and not slowed, slowed))
    fresh = [survivor for survivor in sorted(facing) if not battle.value(survivor, "spent")]
    return fighters + [Fighter(survivor, facing[survivor][::-1], strikes_back=True) for survivor in fresh]


def lay_melee(battle: Battle, fighters: Sequence[Fighter]) -> Exchange:
    ruleset = battle.ruleset

    def lateness(fighter: Fighter) -> tuple[int, int]:
        if battle.value(fighter.figure, "strikes_last"):
            return 2, 0
        return (1, 0) if fighter.hindered else (0, -ruleset.speed(battle, fighter.figure, fighter.charging))

    def blows(fighter: Fighter) -> list[Blow]:
        situation = Situation(modifiers=fighter.modifiers, charging=fighter.charging, cowed=fighter.cowed)
        aims = tuple(Aim(foe, ruleset.strike(battle, fighter.figure, foe, situation)) for foe in fighter.foes)
        return [Blow(fighter.figure, aims)] * ruleset.attacks(battle, fighter.figure, fighter.charging)

    together = [list(tied) for _, tied in groupby(sorted(fighters, key=lateness), lateness)]
    waves = [Wave("melee", tied[0].figure, tuple(blow for one in tied for blow in blows(one))) for tied in together]
    return lay_out(battle, waves)


def _dreaded(battle: Battle, fighter: Fighter, charged: int | None = None) -> int | None:
    """The boss that this fighter must find the nerve to face, having charged its mob."""
    mobs = sorted({battle.mob_of(foe) or 0 for foe in fighter.foes} - {0})
    faced = (mob for mob in mobs if mob == charged or fighter.figure in battle.get(mob, Mob).charged_by)
    return next((boss for mob in faced for boss in battle.bosses(mob) if battle.value(boss, "dread")), None)


def melee_outcomes(battle: Battle, fighters: Sequence[Fighter], charged: int | None) -> list[tuple[Fraction, Exchange]]:
    """For a survivor's own attack, who is the first of the fighters."""
    own, boss = fighters[0], _dreaded(battle, fighters[0], charged)
    if boss is None:
        return [(Fraction(1), lay_melee(battle, fighters))]
    nerve = explore(lambda dice: keeps_nerve(battle, own.figure, int(battle.value(boss, "dread")), dice))
    return [
        (chance, lay_melee(battle, [own._replace(cowed=not holds), *fighters[1:]])) for holds, chance in nerve.items()
    ]


def _steeled(battle: Battle, fighter: Fighter) -> Fighter:
    boss = _dreaded(battle, fighter)
    if boss is None:
        return fighter
    battle.emit(PowerUsed(boss, "dread", battle.cell(boss), 2))
    holds = keeps_nerve(battle, fighter.figure, int(battle.value(boss, "dread")), battle.dice)
    battle.show_roll(fighter.figure, "Nerve", "holds" if holds else "hits only on 6s", holds)
    return fighter._replace(cowed=not holds)


def clash(battle: Battle, mob: int) -> None:
    """The mob has charged, or been charged."""
    for boss in battle.bosses(mob):
        battle.moment(boss, "clash")


def calling_radius(battle: Battle, boss: int, joining: Collection[int] = ()) -> float:
    """Twice as far with two callers in melee. `joining` are the figures that a charge is about to bring into it."""
    callers = [
        caller
        for mob in battle.mobs()
        for caller in battle.bosses(mob)
        if battle.value(caller, "calls")
        and any(mate in joining or foes_beside(battle, mate) for mate in battle.members(mob))
    ]
    return battle.value(boss, "calls") * (2 if len(callers) > 1 else 1)


def fight(battle: Battle, fighters: Sequence[Fighter], has_loser: bool = True) -> None:
    exchange = lay_melee(battle, [_steeled(battle, fighter) for fighter in fighters])
    for fighter in fighters:
        if fighter.strikes_back:
            battle.gain(fighter.figure, STRUCK_BACK)
        else:
            battle.moment(fighter.figure, "aimed")
    margin: Counter[int] = Counter()
    for played in settle(battle, exchange):
        for strike in played.strikes:
            margin[strike.attacker] += strike.wounds
            margin[strike.target] -= strike.wounds
    for survivor in battle.survivors():
        if has_loser and margin[survivor] < 0:
            test_nerve(battle, survivor)


def meals(battle: Battle, mob: int) -> dict[int, list[int]]:
    """Each fallen survivor beside the mob, and the figures that can reach them."""
    members = battle.members(mob)
    reach = {who: [f for f in beside(battle, battle.cell(who)) if f in members] for who in battle.survivors("fallen")}
    return {who: figures[: battle.numbers.combat.most_strikers] for who, figures in reach.items() if figures}


def lay_feeding(battle: Battle, mob: int) -> Exchange:
    menu: dict[int, list[int]] = {}
    for survivor, figures in meals(battle, mob).items():
        for figure in figures:
            menu.setdefault(figure, []).append(survivor)
    blows = []
    for figure, fallen in menu.items():
        aims = tuple(Aim(who, battle.ruleset.strike(battle, figure, who, Situation(sure=True))) for who in fallen)
        blows += [Blow(figure, aims)] * battle.ruleset.attacks(battle, figure, False)
    return lay_out(battle, [Wave("feed", mob, tuple(blows))])
