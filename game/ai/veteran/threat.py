"""How dangerous one mob is to one survivor, judged only from what the screen shows."""

import math
from itertools import repeat

from msgspec.structs import replace

from game.ai.veteran.expected_wounds import mean_wounds
from game.ai.veteran.play_style import PlayStyle
from game.ai.veteran.routes import field_from_mob
from game.board.board import Cell, Terrain
from game.board.paths import Field
from game.caches import worked_out_once
from game.engine.battle import Battle
from game.engine.strike import Situation, Strike
from game.model.components import Decoy, Intent, Mob, NextIntent, Sheet
from game.systems.adjacency import gait_of, gap_between
from game.systems.horde.forecast import acts_of, holds_off, lunge_of, may_charge
from game.systems.initiative import next_order
from game.systems.noticing import Watcher, dozing, lure_of, watcher_of

USUAL_SLOW = Intent(None, (), 4, 0)  # These stand in for dice that have not been rolled yet.
USUAL_QUICK = Intent(None, (), 6, 4)


class Threat:
    def __init__(self, battle: Battle, mob: int, me: int, style: PlayStyle) -> None:
        self._battle, self._me, self.mob, self._style = battle, me, mob, style
        self.cells, self.state = tuple(battle.cells(mob)), battle.get(mob, Mob).state
        self.hunting = self.state == "hunting"
        self.dozes = self.state == "wandering" and bool(dozing(battle, mob))
        here = battle.cell(me)
        self.span, self.lead = min(zip(map(math.dist, self.cells, repeat(here)), self.cells, strict=True))
        self.figure = battle.members(mob)[-1]  # Bosses come first, so the last figure is an ordinary one.

    @worked_out_once
    def watcher(self) -> Watcher:
        return watcher_of(self._battle, self.mob)

    @property
    def handle(self) -> str:
        return self._battle.handle(self.mob)

    @worked_out_once
    def name(self) -> str:
        return self._battle.name(self.mob)

    @worked_out_once
    def quick(self) -> bool:
        return not self._battle.trait_value(self.mob, "shambles")

    @worked_out_once
    def _acts_this_round(self) -> bool:
        flow = self._battle.flow
        return self.mob in flow.order[flow.place :]

    @worked_out_once
    def lured_turns(self) -> int:
        """Return for how many of its coming turns a decoy will hold the mob, unless it senses someone."""
        battle = self._battle
        if (cell := lure_of(battle, self.mob)) is None:
            return 0
        decoys = (battle.get(decoy, Decoy) for decoy in battle.world.having(Decoy))
        last_round = max(decoy.last_round for decoy in decoys if decoy.cell == cell)
        return last_round - battle.flow.round + self._acts_this_round

    @worked_out_once
    def _usual_dice(self) -> Intent:
        usual = USUAL_QUICK if self.quick else USUAL_SLOW
        return replace(usual, move=int(self._battle.trait_value(self.mob, "pace")) or usual.move)

    @worked_out_once
    def next_dice(self) -> Intent:
        """Return the dice of the mob's next turn, or usual ones if they are not known."""
        world = self._battle.world
        later = world.find(self.mob, NextIntent)
        rolled = world.find(self.mob, Intent) if self._acts_this_round else later and later.intent
        return rolled if rolled and self._style.reads_dice else self._usual_dice

    def acts_after(self, survivor: int) -> bool:
        """Return whether the survivor has a turn before the mob's next, apart from the one in progress."""
        flow = self._battle.flow
        coming = (*flow.order[flow.place + 1 :], *(() if self._acts_this_round else next_order(self._battle)))
        return survivor in coming[: coming.index(self.mob) if self.mob in coming else None]

    @worked_out_once
    def acts(self) -> float:
        """Return 1 if the mob does anything before the survivor's next turn, and otherwise 0."""
        battle = self._battle
        stunned = battle.trait_value(self.mob, "stunned") or not acts_of(battle, self.next_dice)
        if stunned or (self._acts_this_round and battle.trait_value(self.mob, "idle")):
            return 0.0
        return float(self._acts_this_round or not self.acts_after(self._me))

    @worked_out_once
    def lunge(self) -> float:
        """Return how far the mob can charge in its next turn."""
        battle, dice = self._battle, self.next_dice
        charges = may_charge(battle, self.mob, dice) and not self.lured_turns
        return lunge_of(battle, self.figure, dice) if charges else 0.0

    @worked_out_once
    def usual_lunge(self) -> float:
        """Return how far the mob charges when nothing holds it back. A lull makes it no less of a danger."""
        return lunge_of(self._battle, self.figure, self._usual_dice)

    @property
    def is_pace_known(self) -> bool:
        return self.next_dice is not self._usual_dice

    @worked_out_once
    def later_lunge(self) -> float:
        """Return the mob's lunge in the turn after its next, or a usual one if those dice are not known."""
        later = self._battle.world.find(self.mob, NextIntent)
        dice = later.intent if later and self._acts_this_round and self._style.reads_dice else self._usual_dice
        acts = acts_of(self._battle, dice)
        charges = acts and not holds_off(self._battle, acts) and self.lured_turns < 2
        return lunge_of(self._battle, self.figure, dice) if charges else 0.0

    @worked_out_once
    def may_strike(self) -> bool:
        """Return whether the mob is near enough to anyone living for its next turn to need a closer look."""
        living = map(self._battle.cell, self._battle.present_allies())
        return not self.quick or gap_between(self.cells, living) < self.lunge + 2

    @worked_out_once
    def stride(self) -> float:
        """Return how far the mob moves in an activation without a charge."""
        return self.next_dice.move + self.next_dice.run

    @worked_out_once
    def ways(self) -> Field:
        """Return the inches that the mob's nearest figure must walk to each cell, up to a little beyond its charge."""
        battle = self._battle
        climbs = battle.get(self.mob, Mob).piled >= battle.numbers.movement.pile_rounds
        paths = battle.ground.paths(gait_of(battle, self.mob, gates=True, climbs=climbs))
        inches = math.ceil(max(self.lunge, self.later_lunge) / 4) * 4 + 4
        return field_from_mob(battle.ground, paths, self.cells, battle.obstacles, inches)

    @worked_out_once
    def from_squad(self) -> float:
        return gap_between(self.cells, map(self._battle.cell, self._battle.standing_allies()))

    @worked_out_once
    def figure_damage(self) -> float:
        """Return the share of the survivor's health that one figure's charge takes."""
        battle = self._battle
        return self._share(battle.ruleset.blows(battle, self.figure, self._me, Situation(charging=True)))

    @worked_out_once
    def charge_damage(self) -> float:
        """Return the share of the survivor's health that the whole mob's charge takes."""
        return self.figure_damage * min(len(self.cells), self._battle.numbers.combat.most_strikers)

    @worked_out_once
    def gun_range(self) -> float:
        gun = self._battle.get(self.figure, Sheet).main
        return gun.range if gun else 0.0

    def gunfire(self, cover: Terrain | None = None) -> float:
        """Return the share of the survivor's health that one figure's volley takes."""
        battle, gun = self._battle, self._battle.get(self.figure, Sheet).main
        if gun is None:
            return 0.0
        return gun.shots * self._share(
            [battle.ruleset.strike(battle, self.figure, self._me, Situation(gun, (), cover))]
        )

    def seen_from(self, cell: Cell, inches: float) -> bool:
        """Return whether the mob is in sight and range. Only its nearest and last figures are checked."""
        sees = self._battle.ground.sees
        return any(math.dist(cell, spot) <= inches and sees(cell, spot) for spot in (self.lead, self.cells[-1]))

    def _share(self, strikes: list[Strike]) -> float:
        health = self._battle.get(self._me, Sheet).wounds
        return sum(mean_wounds(strike, health) for strike in strikes) / health
