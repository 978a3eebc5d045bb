"""Close combat, laid out as an exchange."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from game.board.board import Cell, distance
from game.board.ground import Ground
from game.engine.battle import Battle
from game.engine.exchange import Aim, Blow, Exchange, Wave
from game.engine.strike import Certain, Modifier, OddsNote, Situation
from game.language import tr
from game.model.components import Health, Mob
from game.systems.adjacency import beside, foes_beside, forbidding, is_undead
from game.systems.damage import build_exchange, resolve_exchange, test_nerve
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
    how: str | None = None  # the ruleset's own word for a special attack
    extra_dice: int = 0  # D6s of extra blows, beyond any that its traits give
    extra: int = 0  # the number of extra blows, once those dice are rolled
    floors: int = 0  # foes knocked down by its charge, once that is rolled
    deadly: bool = False  # hits and wounds without a roll
    notes: tuple[OddsNote, ...] = ()
    origin: Cell | None = None  # where a charge will have brought it
    takes_down: int | None = None  # the foe that it first destroys without a roll


def answering(battle: Battle, survivor: int, cell: Cell, ground: Ground | None = None) -> list[Fighter]:
    """Return the adjacent foes that may still strike back."""
    fresh = [foe for foe in foes_beside(battle, survivor, cell, ground) if not battle.trait_value(foe, "spent")]
    return [Fighter(foe, [survivor], strikes_back=True) for foe in fresh]


def foes_in_reach(battle: Battle, survivor: int, cell: Cell | None = None, ground: Ground | None = None) -> list[int]:
    """Return the adjacent foes, and any others that a long weapon reaches."""
    foes, inches = foes_beside(battle, survivor, cell, ground), battle.trait_value(survivor, "reach")
    if not inches:
        return foes
    here, floor, sees = cell or battle.cell(survivor), battle.board.floor, (ground or battle.ground).sees
    near = [figure for mob in battle.mobs() for figure in battle.members(mob) if figure not in foes]
    spots = ((figure, spot) for figure in near if distance(here, spot := battle.cell(figure)) <= inches)
    return foes + [figure for figure, spot in spots if floor(spot) == floor(here) and sees(here, spot)]


def survivor_melee(
    battle: Battle, survivor: int, mob: int, cell: Cell, charges: bool, hindered: bool, ground: Ground | None = None
) -> list[Fighter]:
    foes = sorted(
        foes_in_reach(battle, survivor, cell, ground),
        key=lambda foe: (battle.mob_of(foe) != mob, battle.trait_value(foe, "boss")),
    )
    bonuses = aim_bonuses(battle, survivor)
    attacker = Fighter(survivor, foes, charges and not hindered, hindered, modifiers=bonuses, origin=cell)
    answers = answering(battle, survivor, cell, ground) if battle.trait_value(survivor, "trades_blows", 1) else []
    return [attacker, *answers]


def mob_melee(
    battle: Battle,
    mob: int,
    chargers: Collection[int],
    hindered: Collection[int],
    quarries: Collection[int] = (),
    mark: int | None = None,
) -> list[Fighter]:
    """The figures spread their blows over the `quarries`, except that those beside the `mark` strike that survivor."""
    fighters = []
    pressed: Counter[int] = Counter()
    facing: dict[int, list[int]] = {}
    spurned = battle.get(mob, Mob).spurned if chargers else ()  # a charging mob does not strike those who broke away
    for figure in battle.members(mob):
        survivors = foes_beside(battle, figure)
        for survivor in survivors:
            facing.setdefault(survivor, []).append(figure)
        open_to = [
            who for who in survivors if who not in spurned and pressed[who] < battle.numbers.combat.most_strikers
        ]
        target = min(open_to, key=lambda who: (who != mark, who not in quarries, pressed[who]), default=None)
        if target is not None:
            pressed[target] += 1
            slowed = figure in hindered
            fighters.append(Fighter(figure, [target], figure in chargers and not slowed, slowed))
    fresh = [survivor for survivor in sorted(facing) if _strikes_back(battle, survivor)]
    return fighters + [Fighter(survivor, facing[survivor][::-1], strikes_back=True) for survivor in fresh]


def _strikes_back(battle: Battle, survivor: int) -> bool:
    able = battle.trait_value(survivor, "strikes_back", battle.trait_value(survivor, "trades_blows", 1))
    fresh = able and not battle.trait_value(survivor, "spent")
    return bool(fresh) and forbidding(battle, survivor, "fight") is None


def _in_the_fight(battle: Battle, fighters: Sequence[Fighter]) -> list[Fighter]:
    """Return the fighters, without foes that a charge has knocked down or that are crowded out."""
    foes = [fighter for fighter in fighters if fighter.strikes_back and is_undead(battle, fighter.figure)]
    first = fighters[0].floors if fighters else 0
    sidelined = foes[:first] + foes[first + battle.numbers.combat.most_strikers :]
    return [fighter for fighter in fighters if fighter not in sidelined]


def lay_melee(battle: Battle, fighters: Sequence[Fighter]) -> Exchange:
    ruleset = battle.ruleset

    def lateness(fighter: Fighter) -> tuple[int, int]:
        if battle.trait_value(fighter.figure, "strikes_last"):
            return 2, 0
        return (1, 0) if fighter.hindered else (0, -ruleset.speed(battle, fighter.figure, fighter.charging))

    pressed: Counter[int] = Counter()

    def blows(fighter: Fighter) -> list[Blow]:
        situation = Situation(
            modifiers=fighter.modifiers,
            charging=fighter.charging,
            cowed=fighter.cowed,
            deadly=fighter.deadly,
            how=fighter.how,
            extra=fighter.extra,
            pressed=pressed[fighter.foes[0]],
            origin=fighter.origin,
        )
        strikes = [ruleset.blows(battle, fighter.figure, foe, situation) for foe in fighter.foes]
        pressed[fighter.foes[0]] += len(strikes[0])
        return [Blow(fighter.figure, tuple(map(Aim, fighter.foes, each))) for each in zip(*strikes, strict=True)]

    def wave(tied: list[Fighter]) -> Wave:
        notes = tuple(note for one in tied for note in one.notes)
        return Wave("melee", tied[0].figure, tuple(blow for one in tied for blow in blows(one)), notes=notes)

    in_order = sorted(_in_the_fight(battle, fighters), key=lateness)
    waves = [wave(list(tied)) for _, tied in groupby(in_order, lateness)]
    return build_exchange(
        battle, [*(_takedown(battle, one.figure, one.takes_down) for one in fighters if one.takes_down), *waves]
    )


def _takedown(battle: Battle, survivor: int, victim: int) -> Wave:
    note = OddsNote(tr("Takedown"), tr("a sure kill"), 1, named=True)
    strike = Certain(battle.get(victim, Health).wounds, final=True, notes=(note,))
    return Wave("melee", survivor, (Blow(survivor, (Aim(victim, strike),)),), quiet=True)


def clash(battle: Battle, mob: int) -> None:
    """Trigger the `clash` moment for the bosses of a mob that has charged or been charged."""
    for boss in battle.bosses(mob):
        battle.trigger(boss, "clash")


def howl_radius(battle: Battle, boss: int, joining: Collection[int] = ()) -> float:
    """Return how far a boss's howl carries, which is doubled while two howling bosses are in melee.

    `joining` are the figures that a charge is about to bring into melee.
    """
    callers = [
        caller
        for mob in battle.mobs()
        for caller in battle.bosses(mob)
        if battle.trait_value(caller, "calls")
        and any(mate in joining or foes_beside(battle, mate) for mate in battle.members(mob))
    ]
    return battle.trait_value(boss, "calls") * (2 if len(callers) > 1 else 1)


def fight(battle: Battle, fighters: Sequence[Fighter], has_loser: bool = True) -> None:
    """Resolve a melee. The fighters' opening dice must already have been rolled."""
    exchange, fighting = lay_melee(battle, fighters), _in_the_fight(battle, fighters)
    for fighter in [*fighting, *fighters[1 : 1 + sum(fighter.floors for fighter in fighters)]]:
        if fighter.strikes_back:
            battle.gain(fighter.figure, STRUCK_BACK)
        else:
            battle.trigger(fighter.figure, "aimed")
    margin: Counter[int] = Counter()
    for played in resolve_exchange(battle, exchange):
        for strike in played.strikes:
            margin[strike.attacker] += strike.wounds
            margin[strike.target] -= strike.wounds
    for fighter in fighting:
        if fighter.figure in battle.allies():
            battle.trigger(fighter.figure, "fought")
    for survivor in battle.standing_allies():
        if has_loser and margin[survivor] < 0 and battle.trait_value(survivor, "trades_blows", 1):
            test_nerve(battle, survivor)


def feeders_by_victim(battle: Battle, mob: int) -> dict[int, list[int]]:
    """Map each fallen survivor beside the mob to the figures that are able to feed on them."""
    members = battle.members(mob)

    def feeders(survivor: int) -> list[int]:
        near = [figure for figure in beside(battle, battle.cell(survivor)) if figure in members]
        return [figure for figure in near if battle.ruleset.blows(battle, figure, survivor, Situation(sure=True))]

    reach = {who: feeders(who) for who in battle.allies("fallen")}
    return {who: figures[: battle.numbers.combat.most_strikers] for who, figures in reach.items() if figures}


def lay_feeding(battle: Battle, mob: int) -> Exchange:
    victims: dict[int, list[int]] = {}
    for survivor, figures in feeders_by_victim(battle, mob).items():
        for figure in figures:
            victims.setdefault(figure, []).append(survivor)
    blows = []
    for figure, fallen in victims.items():
        strikes = [battle.ruleset.blows(battle, figure, who, Situation(sure=True)) for who in fallen]
        blows += [Blow(figure, tuple(map(Aim, fallen, each))) for each in zip(*strikes, strict=True)]
    return build_exchange(battle, [Wave("feed", mob, tuple(blows))])
