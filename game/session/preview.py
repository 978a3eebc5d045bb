"""What an order will do, worked out from the plan that will carry it out."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from game.board.board import Cell
from game.board.paths import Path
from game.engine.battle import Battle
from game.engine.exchange import Aim, Blow, Exchange, Losses, Revival, odds
from game.engine.strike import OddsNote
from game.language import tr
from game.model.components import Mob, Trap
from game.model.events import NoiseSource
from game.session.escort_preview import escort_after
from game.systems.actions.plan import Attack, Plan
from game.systems.adjacency import is_undead
from game.systems.alerting import hearers
from game.systems.horde.lurking import foresee_lunges
from game.systems.leaps import Falls, foresee_falls
from game.systems.master.face_down_markers import seen_along, sleepers_in_earshot
from game.systems.noticing import Alert, foresee_alerts, lure_of
from game.systems.revival import revivals_of
from game.systems.volleys import Volley

Spread = dict[int, Fraction]


@dataclass(frozen=True)
class Odds:
    wounds: Spread  # the wounds that the target loses, before any Crawler gets up
    kills: Spread
    risks: dict[int, Spread]  # wounds to each survivor who may be hurt
    blows: int
    notes: tuple[OddsNote, ...]  # the first blow's notes, and the skills that affect the other blows
    first_target: int | None
    bursts: list[Cell]  # tanks that may explode
    burst_chance: Fraction
    bosses: dict[int, Spread]  # wounds to each boss among the targets
    blows_vary: tuple[int, int] | None = None  # the fewest and the most, when dice decide it
    lasting_kills: Spread | None = None  # the figures that stay down, if any may get up again
    others: Mapping[int, Fraction] = field(default_factory=dict)  # the chance of wounding each other mob
    shot_at: frozenset[int] = frozenset()  # the mobs that a volley may be aimed at or land on
    on_target: Fraction | None = None  # the chance that a blast catches the same figures as where it is aimed

    @property
    def kill_chance(self) -> Fraction:
        return 1 - self.kills.get(0, Fraction(0))

    @property
    def lasting_kill_chance(self) -> Fraction:
        """Return the chance of destroying a figure that does not get up again."""
        return 1 - (self.lasting_kills or self.kills).get(0, Fraction(0))


@dataclass(frozen=True)
class Preview:
    actions: int
    path: Path = ()
    alerts: list[Alert] = field(default_factory=list)
    hearers: list[int] = field(default_factory=list)  # mobs that a noise would draw
    odds: Odds | None = None
    chance: Fraction | None = None
    volley: Volley | None = None
    turned_over: list[int] = field(default_factory=list)  # face-down markers, which may be mobs that notice
    says: str = ""
    notes: tuple[OddsNote, ...] = ()
    noise: tuple[Cell, float] | None = None  # where, and how far it carries
    falls: Falls = field(default_factory=Falls)  # what happens if a leap fails
    searchers: list[int] = field(default_factory=list)  # mobs that will search for a shooter whom they do not notice
    alarm: int = 0  # the points that it is sure to add
    alarm_if_failed: int = 0
    heard: float = 0.0  # how far its gunfire carries through walls
    takedown: int | None = None  # the figure that it destroys without a roll
    marks: tuple[Cell, ...] = ()  # the cells that a tool covers
    shifts: Mapping[int, Path] = field(default_factory=dict)  # the other figures that it moves
    lunges: list[int] = field(default_factory=list)  # the lurking mobs that will lunge where the move ends
    stirs: Literal["will", "may"] | None = None  # whether it sets off a harmful event
    followers: Mapping[int, Path] = field(default_factory=dict)  # where civilians will go if the turn ends after it
    follower_alerts: list[Alert] = field(default_factory=list)  # the further mobs that will then notice them
    joining: tuple[int, ...] = ()  # the waiting civilians who will start to follow
    is_decoy: bool = False  # whether its noise goes on sounding, and so draws hunting mobs too
    trap: Trap | None = None  # the trap that it sets

    @property
    def is_lure(self) -> bool:
        """Return whether the order's whole purpose is to be heard."""
        return bool(self.noise) and self.odds is None and self.chance is None

    def headline(self, at_tank: bool) -> tuple[Fraction, str]:
        """Return an attack's most important chance, and the words that say what it is the chance of."""
        assert self.odds is not None
        hurts = 1 - self.odds.wounds.get(0, Fraction(0))
        if at_tank:
            return self.odds.burst_chance, tr("to explode")
        if self.odds.kill_chance or not (hurts or self.chance):
            return self.odds.lasting_kill_chance, tr("to kill")
        return (hurts, tr("to hurt")) if hurts else (self.chance or hurts, self.says)


def preview_of(battle: Battle, plan: Plan) -> Preview:
    chances = odds_of(battle, plan.attack) if plan.attack else None
    alerts = foresee_alerts(battle, plan.exposure) if plan.exposure else []
    turned_over = seen_along(battle, plan.exposure.path) if plan.exposure and not plan.exposure.lying else []
    for noise in _noises(battle, plan, chances):
        turned_over = sorted({*turned_over, *sleepers_in_earshot(battle, *noise)})
    woken = {alert.mob for alert in alerts}
    escort = escort_after(battle, _own_walk(battle, plan), woken)
    searchers = _provoked(battle, chances) - woken
    return Preview(
        plan.actions,
        plan.exposure.path if plan.exposure and plan.exposure.survivor not in plan.shifts else (),
        alerts,
        sorted(_drawn(battle, plan, chances) - woken - searchers),
        chances,
        plan.chance,
        plan.attack.volley if plan.attack else None,
        turned_over,
        plan.says,
        plan.notes,
        (plan.noise, plan.carries) if plan.noise and plan.carries else None,
        foresee_falls(battle, plan.exposure, alerts, turned_over) if plan.exposure else Falls(),
        sorted(searchers),
        followers=escort.paths,
        follower_alerts=list(escort.alerts),
        joining=escort.joining,
        alarm=plan.alarm,
        alarm_if_failed=plan.alarm_if_failed,
        heard=plan.heard,
        takedown=plan.takedown,
        marks=plan.marks,
        shifts=plan.shifts,
        lunges=_lunges(battle, plan, alerts),
        is_decoy=plan.decoy is not None,
        trap=plan.trap,
    )


def _own_walk(battle: Battle, plan: Plan) -> list[Path]:
    exposure = plan.exposure
    return [exposure.path] if exposure and exposure.survivor == battle.flow.active and not exposure.stand_in else []


def _lunges(battle: Battle, plan: Plan, alerts: list[Alert]) -> list[int]:
    walk = plan.exposure
    if walk is None or walk.survivor != battle.flow.active or len(walk.path) < 2:
        return []
    return foresee_lunges(battle, walk, alerts, plan.attack.mob if plan.attack else None)


def _provoked(battle: Battle, chances: Odds | None) -> set[int]:
    """Return the calm mobs that an attack sets searching, unless a decoy holds them."""
    shot_at = chances.shot_at if chances else ()
    return {mob for mob in shot_at if battle.get(mob, Mob).state != "hunting" and not lure_of(battle, mob)}


def _drawn(battle: Battle, plan: Plan, chances: Odds | None) -> set[int]:
    """Return the mobs that the order will attract. A decoy attracts even hunting mobs, and overrides other noises."""
    if plan.decoy:
        return {mob for mob in battle.mobs() if lure_of(battle, mob, plan.decoy) == plan.decoy.cell}
    heard = {mob for cell, inches, _ in _noises(battle, plan, chances) for mob in hearers(battle, cell, inches)}
    return {mob for mob in heard if not lure_of(battle, mob)}


def _noises(battle: Battle, plan: Plan, chances: Odds | None) -> list[tuple[Cell, float, NoiseSource]]:
    """Return each noise that the order may make, how far it carries, and its source."""
    cells = (chances.bursts if chances else []) + ([plan.noise] if plan.noise else [])
    noises: list[tuple[Cell, float, NoiseSource]] = [
        (cell, plan.carries or battle.numbers.senses.noise, "other") for cell in cells
    ]
    return [*noises, (plan.exposure.path[-1], plan.heard, "gunfire")] if plan.heard and plan.exposure else noises


def _later_blows(first: Aim | None, aims: Sequence[Aim]) -> list[OddsNote]:
    """Where a skill changes only the first blow, return what the others need in its place."""
    last = next((aim for aim in reversed(aims) if first and aim.target == first.target), None)
    if first is None or last is None:
        return []
    differing = [note for note in last.strike.notes if note not in first.strike.notes and not note.named]
    return [OddsNote(tr("The rest:"), ""), *differing] if differing else []


def odds_of(battle: Battle, attack: Attack, attackers: Collection[int] = ()) -> Odds:
    """Work out the odds of an attack. `attackers` defaults to the active survivor."""
    attackers = attackers or [battle.flow.active or 0]
    exchanges = attack.exchanges()
    involved = sorted({entity for _, exchange in exchanges for entity in exchange.wounds})
    targets = battle.members(attack.mob) if attack.mob else [e for e in involved if is_undead(battle, e)]
    losses = _mixed(exchanges, set(targets))
    risks = {who: _spread(_mixed(exchanges, {who}), "wounds") for who in involved if who in battle.allies()}
    made = [pair for pair in exchanges if pair[1].waves] or exchanges
    likeliest = made[0][1] if attack.volley else max(made, key=lambda pair: pair[0])[1]
    counts = {len(_own_blows(battle, exchange)) for _, exchange in made}
    own = [blow for wave in likeliest.waves for blow in wave.blows if blow.attacker in attackers]
    aims = [blow.aims[0] for blow in own if blow.aims]
    at_tanks = sum(aim.target in battle.tanks for aim in aims)
    first = next((aim for aim in aims if aim.target in targets), aims[0] if aims else None)
    others = [note for aim in aims for note in aim.strike.notes if note.named]
    others += [note for wave in likeliest.waves for note in wave.notes]
    later = _later_blows(first, aims) if len({blow.attacker for blow in own}) == 1 else []
    bursts = sorted({wave.by for _, exchange in exchanges for wave in exchange.waves if wave.bursts})
    revivals = revivals_of(battle, targets)
    bystanders = {battle.mob_of(entity) or 0 for entity in involved if entity not in targets} - {0}
    wounded = {mob: 1 - _mixed(exchanges, battle.members(mob)).get(Losses(), Fraction(0)) for mob in sorted(bystanders)}
    first_blows = (blow for _, exchange in made for blow in exchange.waves[0].blows) if attack.volley else ()
    is_aimed_blast = attack.volley and attack.volley.weapon.shape == "blast" and not attack.volley.hurled
    return Odds(
        _spread(losses, "wounds"),
        _spread(losses, "figures"),
        {who: spread for who, spread in risks.items() if spread.get(0) != 1},
        len(own) - at_tanks or at_tanks,
        tuple(dict.fromkeys([*(first.strike.notes if first else ()), *others, *later])),
        first.target if first else None,
        [battle.cell(tank) for tank in bursts],
        1 - _mixed(exchanges, bursts).get(Losses(), Fraction(0)),
        {boss: _spread(_mixed(exchanges, {boss}), "wounds") for boss in targets if battle.trait_value(boss, "boss")},
        (min(counts), max(counts)) if len(counts) > 1 and not attack.volley else None,
        _spread(_mixed(exchanges, set(targets), revivals), "figures") if revivals else None,
        {mob: chance for mob, chance in wounded.items() if chance},
        frozenset(battle.mob_of(aim.target) or 0 for blow in first_blows for aim in blow.aims) - {0},
        exchanges[0][0] if is_aimed_blast else None,
    )


def _own_blows(battle: Battle, exchange: Exchange) -> list[Blow]:
    return [blow for wave in exchange.waves for blow in wave.blows if blow.attacker == battle.flow.active]


def _mixed(
    exchanges: list[tuple[Fraction, Exchange]], counted: Collection[int], revivals: Mapping[int, Revival] | None = None
) -> dict[Losses, Fraction]:
    total: defaultdict[Losses, Fraction] = defaultdict(Fraction)
    for weight, exchange in exchanges:
        for losses, chance in odds(exchange, counted, revivals).items():
            total[losses] += weight * chance
    return total


def _spread(chances: dict[Losses, Fraction], of: str) -> Spread:
    spread: defaultdict[int, Fraction] = defaultdict(Fraction)
    for losses, chance in chances.items():
        spread[getattr(losses, of)] += chance
    return dict(sorted(spread.items()))
