"""The task of steering one mob, and what the readout says of each way to do it."""

from fractions import Fraction
from functools import cached_property

from game.board.board import Cell
from game.engine.battle import Battle
from game.language import tr, trc
from game.model.components import Figure, Health, Intent, Mob
from game.model.orders import Order, Refused, Steer
from game.session.master_preview import MobTurnPreview, preview_mob_turn
from game.session.preview import Odds
from game.systems.adjacency import gap
from game.systems.horde.forecast import Forecast, forecast
from game.systems.master.steering import Power, places_for, power_of, preys_of
from game.systems.volleys import guns_of
from game.ui.battle.draw import wording
from game.ui.battle.draw.reaction_marks import Marks
from game.ui.battle.hud.noise_lines import mark_lines, moan_lines
from game.ui.battle.hud.profile import profile_of
from game.ui.battle.hud.readout_content import Line, Readout, note_line
from game.ui.core.theme import CYAN, DIM, GOLD, GREEN, PURPLE, RED, SALMON
from game.ui.modes.master.tasks import Proposal, Task, TaskOption
from game.ui.render.appearance import figure_for, portrait_of
from game.ui.widgets import number_formats

_POWERS: dict[Power, TaskOption] = {
    "howl": TaskOption(tr("Howl"), None, help=tr("As it charges, it draws every mob in earshot that is not hunting.")),
    "cast": TaskOption(tr("Cast"), None, help=tr("Moves, then casts darkness: whoever is under it may be pinned.")),
    "jump": TaskOption(tr("Jump"), None, help=tr("Jumps over anything, then moves toward its prey.")),
    "crouch": TaskOption(
        tr("Crouch"), None, help=tr("Creeps the higher of 2D6. Next round it charges furiously, or jumps.")
    ),
}
_MEANS = {"charge": tr("Charge"), "fight": tr("Fight"), "jump": tr("Jump"), "cast": tr("Cast")}


class SteerTask(Task):
    finish, next_label = trc("order a mob", "Go"), tr("Next prey")

    def __init__(self, battle: Battle, mob: int) -> None:
        super().__init__(battle)
        self.mob, self._plan = mob, forecast(battle, mob)
        power = power_of(battle, mob, self._plan)
        self.power = _POWERS[power] if power and preys_of(battle, mob, self._plan, True) else None
        self.powered = bool(self.power) and self._plan.deed != "react"
        self._places: dict[tuple[int, bool], frozenset[Cell]] = {}
        self._previews: dict[Steer, MobTurnPreview] = {}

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
    def options(self) -> list[TaskOption]:
        battle = self.battle
        return [
            TaskOption(
                battle.name(who),
                portrait_of(battle, who),
                tr("{n} left", n=battle.get(who, Health).wounds),
                tr("Makes them its prey. The number is the harm that they can still take."),
            )
            for who in self.preys
        ]

    @property
    def area(self) -> frozenset[Cell]:
        if (key := (self.prey, self.powered)) not in self._places:
            self._places[key] = places_for(self.battle, self.mob, self._plan, *key)
        return self._places[key]

    @property
    def advice(self) -> str:
        if self.power and self.powered:
            return tr("{power} is on. {task}", power=self.power.label, task=self._task)
        return self._task

    @property
    def _task(self) -> str:
        name, deed = self.battle.name(self.mob), self._plan.deed
        if deed in ("charge", "fight"):
            must = tr("{mob} must charge.", mob=name) if deed == "charge" else tr("{mob} must fight.", mob=name)
            return " ".join((must, tr("Point at a survivor for the odds, and choose one.")))
        if self.area:
            return tr("Choose a place inside the blue line for {mob}, or choose its prey.", mob=name)
        return tr("Choose the prey of {mob}.", mob=name)

    @property
    def focus(self) -> Cell:
        return min(self.battle.cells(self.mob), key=lambda cell: gap([self.battle.cell(self.prey)], cell))

    @property
    def framings(self) -> list[list[Cell]]:
        battle, mob = self.battle, [*self.battle.cells(self.mob), *self.area]
        return [[*mob, *map(battle.cell, self.preys)], [*mob, battle.cell(self.prey)], *[mob] * bool(self.area)]

    def final_order(self) -> Order:
        return Steer(self.battle.name(self.prey), None, self.powered)

    def propose(self, cell: Cell | None) -> Proposal:
        """Return what a click would order. Over a cell that is not allowed, preview the chosen prey all the same."""
        battle, plain = self.battle, Steer(self.battle.name(self.prey), None, self.powered)
        who = battle.occupant.get(cell) if cell else None
        wish = Steer(battle.name(who), None, self.powered) if who and who in battle.allies() else None
        wish = wish or (
            plain if cell is None or who in battle.members(self.mob) else Steer(plain.prey, cell, plain.power)
        )
        refusal = None
        try:
            preview = self._preview(wish)
        except Refused as refused:
            refusal, preview = str(refused), self._preview(plain)
        ends = tuple(preview.paths.get(figure, (battle.cell(figure),))[-1] for figure in battle.members(self.mob))
        readout = _steer_readout(battle, self.mob, preview, ends)
        if refusal and (self.area or wish.to is None):  # With no place to choose, advice on choosing one misleads.
            readout.lines.append(Line(refusal, colour=DIM))
        if who and who in battle.members(self.mob):
            readout.portrait = figure_for(battle.content, battle.get(who, Figure).kind)
            readout.extras += [Line(tr("Its rules"), "", DIM, heading=True), *profile_of(battle, who)]
        return Proposal(None if refusal else wish, readout, refusal, ends, preview)

    def _preview(self, order: Steer) -> MobTurnPreview:
        if order not in self._previews:
            self._previews[order] = preview_mob_turn(self.battle, order)
        return self._previews[order]


def _deed(plan: Forecast, prey: str) -> str:
    deeds = {
        "charge": tr("Charges {prey}", prey=prey),
        "fight": tr("Fights {prey}", prey=prey),
        "cast": tr("Casts at {prey}", prey=prey),
        "jump": tr("Jumps toward {prey}", prey=prey),
        "prepare": tr("Creeps toward {prey}", prey=prey),
    }
    if plan.deed == "react" and "shelter" in plan.acts and "fire" not in plan.acts:
        return tr("Takes cover from {prey}", prey=prey)
    nearing = tr("Fires at {prey}", prey=prey) if "fire" in plan.acts else tr("Closes on {prey}", prey=prey)
    return deeds.get(plan.deed, nearing)


def _steer_readout(battle: Battle, mob: int, preview: MobTurnPreview, ends: tuple[Cell, ...]) -> Readout:
    plan, odds = preview.plan, preview.odds
    prey = plan.prey or 0
    readout = Readout(
        battle.name(mob), _deed(plan, battle.name(prey)), RED, figure_for(battle.content, battle.get(mob, Mob).kind)
    )
    lines = readout.lines
    if preview.hazards:
        lines.append(Line(tr("Runs into"), "", CYAN, heading=True))
    for hazard in preview.hazards:
        kills = tr("{chance} to kill", chance=number_formats.percent(hazard.odds.kill_chance))
        lines.append(Line(f"{battle.name(hazard.by)}: {hazard.weapon}", kills, CYAN))
    if preview.hazards and (odds or preview.pins):
        lines.append(Line(tr("The other odds hold if it comes through unharmed."), colour=DIM))
    if odds and not odds.blows:
        lines.append(Line(tr("It will have nobody to aim at."), colour=SALMON))
    elif odds:
        _add_odds(battle, readout, prey, odds, plan.deed)
    if preview.pins:
        readout.headline = (
            number_formats.percent(preview.pins.get(prey, Fraction(0))),
            tr("to pin"),
            battle.name(prey),
        )
    lines += [
        Line(tr("Pins {name}", name=battle.name(who)), number_formats.percent(chance), PURPLE)
        for who, chance in preview.pins.items()
    ]
    if preview.moan:
        lines += moan_lines(battle, preview.moan)
    else:
        lines += [Line(battle.name(other), tr("hears it"), GOLD) for other in dict.fromkeys(preview.drawn)]
    if battle.trait_value(mob, "hurry", 1) < 1:
        lines.append(Line(tr("It is slowed in this turn."), colour=SALMON))
    lines += mark_lines(battle, Marks(will_lurk=preview.lurk_zone))
    lines += [Line(tr("Breaks through on the way."), colour=GOLD)] if preview.broken else []
    if plan.deed == "prepare":
        lines.append(Line(_POWERS["crouch"].help, colour=PURPLE))
    elif plan.deed not in ("charge", "fight"):
        lines += _ending(battle, prey, ends)
    intent = battle.get(mob, Intent)
    readout.extras += [
        Line(wording.rolled(intent), wording.reaction_name(battle, mob, intent), RED),
        *map(note_line, odds.notes if odds else ()),
    ]
    return readout


def _add_odds(battle: Battle, readout: Readout, prey: int, odds: Odds, deed: str) -> None:
    spread = odds.risks.get(prey, {0: Fraction(1)})
    means = f"{_MEANS.get(deed, tr('Volley'))} ×{odds.blows}"
    readout.headline = number_formats.percent(1 - spread.get(0, Fraction(0))), tr("to wound"), means
    readout.spread = spread if prey in odds.risks else None
    for who, risk in odds.risks.items():
        text = wording.risk(battle, who, risk)
        readout.lines.append(Line(tr("Hurts {name}", name=battle.name(who)), text, GREEN))
    if odds.kill_chance:
        readout.lines.append(Line(tr("Loses a figure"), number_formats.percent(odds.kill_chance), SALMON))


def _ending(battle: Battle, prey: int, ends: tuple[Cell, ...]) -> list[Line]:
    ground, target = battle.ground, battle.cell(prey)
    covered = sum(ground.cover(cell, target) is not None for cell in ends)

    def has_a_shot(who: int) -> bool:
        here, reach = battle.cell(who), max((gun.range for gun in guns_of(battle, who)), default=0)
        return any(gap([here], cell) <= reach and ground.sees(here, cell) for cell in ends)

    guns = ", ".join(battle.name(who) for who in battle.standing_allies() if has_a_shot(who))
    return [
        Line(tr("Ends from {prey}", prey=battle.name(prey)), number_formats.inches(gap(ends, target))),
        Line(tr("In cover"), tr("{some} of {all}", some=covered, all=len(ends)), GREEN if covered else DIM),
        Line(
            tr("In sight and range of {survivors}.", survivors=guns) if guns else tr("No gun bears on it there."),
            colour=SALMON if guns else GREEN,
        ),
    ]
