"""The Master's previews, run on a copy of the battle: a mob's activation in which no blow lands, and the income."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.board.board import Cell
from game.board.paths import Path
from game.dice.dice import DiceState, SeededDice
from game.dice.explore import explore
from game.engine.battle import Battle
from game.engine.exchange import Exchange, Played
from game.language import tr
from game.model import events
from game.model.orders import Refused, Steer
from game.model.round_state import AskSteer
from game.session.battle_setup import resume
from game.session.moan_preview import Moan, moan_in
from game.session.preview import Odds, odds_of
from game.systems.actions.plan import Attack
from game.systems.damage import keeps_nerve
from game.systems.horde.activation import manoeuvre
from game.systems.horde.bosses import aim_from, under_darkness
from game.systems.horde.forecast import Forecast, forecast
from game.systems.horde.lurking import lurk_zone
from game.systems.master.income import earn
from game.systems.master.reinforcements import usual_gap
from game.systems.master.steering import steered
from game.systems.melee_start import melee_outcomes
from game.systems.volleys import drift


class Hazard(NamedTuple):
    """Overwatch, a trap or a quick draw that the mob would run into."""

    by: int
    weapon: str
    odds: Odds


@dataclass(frozen=True)
class MobTurnPreview:
    """What a steered mob will do, assuming that none of the hazards harms it."""

    plan: Forecast
    paths: dict[int, Path]  # empty for a creeping boss, whose distance is still to be rolled
    broken: list[Cell]  # doors and gates
    hazards: list[Hazard]
    odds: Odds | None  # of its melee or volley
    pins: dict[int, Fraction]  # the chance that its power pins each survivor
    drawn: list[int]  # mobs that its howl or its moan would bring
    moan: Moan | None = None
    lurk_zone: frozenset[Cell] = frozenset()


def preview_mob_turn(battle: Battle, order: Steer | None) -> MobTurnPreview:
    """Preview a steering order, or with no order the computer's own choice. Raise Refused if it is not allowed."""
    ask = battle.flow.prompt
    if not isinstance(ask, AskSteer):
        raise Refused(tr("No mob is waiting to be steered."))
    mob, plan = ask.mob, forecast(battle, ask.mob)
    plan = steered(battle, mob, plan, order) if order else plan
    if plan.deed == "prepare":
        return MobTurnPreview(plan, {}, [], [], None, {}, [])
    laid: list[Exchange] = []
    # Fresh dice keep the preview from revealing the real rolls to come.
    copy = resume(replace(battle.snapshot(), dice=DiceState(0)), partial(_harmlessly, laid))
    fighters = manoeuvre(copy, mob, plan)
    hazards = []
    attack: Callable[[], list[tuple[Fraction, Exchange]]] | None = None
    if fighters:
        attack = partial(melee_outcomes, copy, fighters, None)
    for exchange in (exchange for exchange in laid if exchange.waves):
        wave, certain = exchange.waves[0], [(Fraction(1), exchange)].copy
        if wave.by in copy.allies():
            hazards.append(
                Hazard(wave.by, wave.weapon.name if wave.weapon else "", odds_of(copy, Attack(mob, certain)))
            )
        else:
            attack = certain
    caster = battle.members(mob)[0]
    aim = aim_from(battle, caster, copy.cell(caster), plan) if plan.deed == "cast" else None
    paths: dict[int, Path] = {}
    for event in copy.events:
        for figure, path in event.paths.items() if isinstance(event, events.Moved) and event.who == mob else ():
            paths[figure] = paths.get(figure, path[:1]) + path[1:]
    return MobTurnPreview(
        plan,
        paths,
        [event.cell for event in copy.events if isinstance(event, events.BarrierChanged)],
        hazards,
        odds_of(copy, Attack(mob, attack), copy.members(mob)) if attack else None,
        _pins(battle, caster, aim) if aim else {},
        [e.mob for e in copy.events if isinstance(e, events.MobStirred) and e.mob != mob and e.state == "searching"],
        moan_in(copy.events),
        lurk_zone(copy, mob) if "shelter" in plan.acts else frozenset(),
    )


def next_income(battle: Battle) -> float:
    """Return what the next round will pay the Master, as things stand."""
    copy = resume(battle.snapshot())
    earn(copy, usual_gap(copy))
    return copy.flow.budget - battle.flow.budget


def _harmlessly(laid: list[Exchange], exchange: Exchange, dice: SeededDice) -> list[Played]:
    laid.append(exchange)
    return [Played(wave, [], set(), Counter(), [], []) for wave in exchange.waves if not wave.bursts]


def _pins(battle: Battle, figure: int, aim: Cell) -> dict[int, Fraction]:
    caught: dict[int, Fraction] = {}
    for (dx, dy), chance in explore(partial(drift, battle, figure)).items():
        for survivor in under_darkness(battle, figure, (aim[0] + dx, aim[1] + dy)):
            caught[survivor] = caught.get(survivor, Fraction(0)) + chance
    dread = int(battle.trait_value(figure, "cast_nerve"))
    fails = {who: explore(partial(keeps_nerve, battle, who, dread)).get(False, Fraction(0)) for who in caught}
    return {who: caught[who] * fails[who] for who in sorted(caught)}
