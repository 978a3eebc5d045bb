"""The task of steering one mob, and what the hover panel says of each way to do it."""

from fractions import Fraction
from functools import cached_property

from game.board.board import Cell
from game.engine.battle import Battle
from game.model.components import Figure, Health, Intent, Mob
from game.model.orders import Order, Refused, Steer
from game.session.preview import Odds
from game.session.rehearsal import Rehearsal, rehearse
from game.systems.contact import gap
from game.systems.horde.forecast import forecast
from game.systems.master.steering import Power, places_for, power_of, preys_of
from game.systems.volleys import guns_of
from game.ui.battle import wording
from game.ui.battle.hud.dossier import Dossier, Line, noted
from game.ui.kit.theme import CYAN, DIM, GOLD, GREEN, PURPLE, RED, SALMON
from game.ui.master.tasks import Option, Proposal, Task

_POWERS: dict[Power, Option] = {
    "howl": Option("Howl", None, help="As it charges, it draws every mob in earshot that is not hunting."),
    "cast": Option("Cast", None, help="Moves, then casts darkness: whoever is under it may be pinned."),
    "jump": Option("Jump", None, help="Jumps over anything, then moves toward its prey."),
    "crouch": Option("Crouch", None, help="Creeps the higher of 2D6. Next round it charges furiously, or jumps."),
}
_DEEDS = {
    "charge": "Charges",
    "fight": "Fights",
    "cast": "Casts at",
    "jump": "Jumps toward",
    "prepare": "Creeps toward",
}


class Herding(Task):
    finish = "Go"

    def __init__(self, battle: Battle, mob: int) -> None:
        super().__init__(battle)
        self.mob, self._plan = mob, forecast(battle, mob)
        power = power_of(battle, mob, self._plan)
        self.power = _POWERS[power] if power and preys_of(battle, mob, self._plan, True) else None
        self.powered = bool(self.power) and self._plan.deed != "react"
        self._places: dict[tuple[int, bool], frozenset[Cell]] = {}
        self._rehearsals: dict[Steer, Rehearsal] = {}

    @property
    def preys(self) -> list[int]:
        return self._preys[self.powered]

    @cached_property
    def _preys(self) -> list[list[int]]:
        return [preys_of(self.battle, self.mob, self._plan, power) for power in (False, bool(self.power))]

    @property
    def prey(self) -> int:
        return self.preys[self.chosen % len(self.preys)]

    @property
    def options(self) -> list[Option]:
        battle = self.battle
        return [
            Option(battle.name(who), battle.get(who, Figure).kind, str(battle.get(who, Health).wounds), "As its prey.")
            for who in self.preys
        ]

    @property
    def area(self) -> frozenset[Cell]:
        if (key := (self.prey, self.powered)) not in self._places:
            self._places[key] = places_for(self.battle, self.mob, self._plan, *key)
        return self._places[key]

    @property
    def advice(self) -> str:
        name, deed = self.battle.name(self.mob), self._plan.deed
        if deed in ("charge", "fight"):
            return f"{name} must {deed}. Hover a survivor for the odds, and click to choose."
        return f"Click the prey of {name}{', or its way inside the purple line' * bool(self.area)}."

    @property
    def focus(self) -> Cell:
        return min(self.battle.cells(self.mob), key=lambda cell: gap([self.battle.cell(self.prey)], cell))

    @property
    def scenes(self) -> list[list[Cell]]:
        """What the camera should take in, and then what will do if that is too much."""
        battle, mob = self.battle, [*self.battle.cells(self.mob), *self.area]
        return [[*mob, *map(battle.cell, self.preys)], [*mob, battle.cell(self.prey)], *[mob] * bool(self.area)]

    def last_word(self) -> Order:
        return Steer(self.battle.name(self.prey), None, self.powered)

    def propose(self, cell: Cell | None) -> Proposal:
        """Over a cell that is no choice, it still shows what the mob would do with the chosen prey."""
        battle, plain = self.battle, Steer(self.battle.name(self.prey), None, self.powered)
        who = battle.occupant.get(cell) if cell else None
        wish = Steer(battle.name(who), None, self.powered) if who and who in battle.squad() else None
        wish = wish or (
            plain if cell is None or who in battle.members(self.mob) else Steer(plain.prey, cell, plain.power)
        )
        refusal = None
        try:
            rehearsal = self._rehearsed(wish)
        except Refused as refused:
            refusal, rehearsal = str(refused), self._rehearsed(plain)
        ends = tuple(rehearsal.paths.get(figure, (battle.cell(figure),))[-1] for figure in battle.members(self.mob))
        dossier = _dossier(battle, self.mob, rehearsal, ends)
        dossier.lines += [Line(refusal, colour=DIM)] if refusal else []
        return Proposal(None if refusal else wish, dossier, refusal, ends, rehearsal)

    def _rehearsed(self, order: Steer) -> Rehearsal:
        if order not in self._rehearsals:
            self._rehearsals[order] = rehearse(self.battle, order)
        return self._rehearsals[order]


def _dossier(battle: Battle, mob: int, rehearsal: Rehearsal, ends: tuple[Cell, ...]) -> Dossier:
    plan, odds = rehearsal.plan, rehearsal.odds
    prey = plan.prey or 0
    deed = _DEEDS.get(plan.deed) or ("Fires at" if "fire" in plan.acts else "Closes on")
    dossier = Dossier(battle.name(mob), f"{deed} {battle.name(prey)}", RED, battle.get(mob, Mob).kind)
    lines = dossier.lines
    if rehearsal.hazards:
        lines.append(Line("Runs into", "", CYAN, heading=True))
    for hazard in rehearsal.hazards:
        kills = f"{wording.percent(hazard.odds.kill_chance)} to kill"
        lines.append(Line(f"{battle.name(hazard.by)}: {hazard.weapon}", kills, CYAN))
    if rehearsal.hazards and (odds or rehearsal.pins):
        lines.append(Line("The other odds hold if it comes through unharmed.", colour=DIM))
    if odds:
        _add_odds(battle, dossier, prey, odds, plan.deed)
    if rehearsal.pins:
        dossier.headline = wording.percent(rehearsal.pins.get(prey, Fraction(0))), "to pin", battle.name(prey)
    lines += [
        Line(f"Pins {battle.name(who)}", wording.percent(chance), PURPLE) for who, chance in rehearsal.pins.items()
    ]
    lines += [Line(battle.name(other), "hears it", GOLD) for other in rehearsal.drawn]
    lines += [Line("Breaks through on the way.", colour=GOLD)] if rehearsal.broken else []
    if plan.deed == "prepare":
        lines.append(Line(_POWERS["crouch"].help, colour=PURPLE))
    elif plan.deed not in ("charge", "fight"):
        lines += _ending(battle, prey, ends)
    intent = battle.get(mob, Intent)
    rolled = f"Rolled {sum(intent.faces)}" if intent.faces else "Always"
    dossier.extras += [
        Line(rolled, wording.reaction_name(battle, mob, intent), RED),
        *map(noted, odds.notes if odds else ()),
    ]
    return dossier


def _add_odds(battle: Battle, dossier: Dossier, prey: int, odds: Odds, deed: str) -> None:
    spread = odds.risks.get(prey, {0: Fraction(1)})
    means = f"{'Volley' if deed == 'react' else deed.capitalize()} ×{odds.blows}"
    dossier.headline = wording.percent(1 - spread.get(0, Fraction(0))), "to wound", means
    dossier.spread = spread if prey in odds.risks else None
    for who, risk in odds.risks.items():
        falls = risk.get(battle.get(who, Health).wounds, Fraction(0))
        text = wording.percent(1 - risk.get(0, Fraction(0))) + (f", falls {wording.percent(falls)}" if falls else "")
        dossier.lines.append(Line(f"Hurts {battle.name(who)}", text, GREEN))
    if odds.kill_chance:
        dossier.lines.append(Line("Loses a figure", wording.percent(odds.kill_chance), SALMON))


def _ending(battle: Battle, prey: int, ends: tuple[Cell, ...]) -> list[Line]:
    ground, target = battle.ground, battle.cell(prey)
    covered = sum(ground.cover(cell, target) is not None for cell in ends)

    def has_a_shot(who: int) -> bool:
        here, reach = battle.cell(who), max((gun.range for gun in guns_of(battle, who)), default=0)
        return any(gap([here], cell) <= reach and ground.sees(here, cell) for cell in ends)

    guns = ", ".join(battle.name(who) for who in battle.survivors() if has_a_shot(who))
    return [
        Line(f"Ends from {battle.name(prey)}", wording.inches(gap(ends, target))),
        Line("In cover", f"{covered} of {len(ends)}", GREEN if covered else DIM),
        Line(
            f"In sight and range of {guns}." if guns else "No gun bears on it there.", colour=SALMON if guns else GREEN
        ),
    ]
