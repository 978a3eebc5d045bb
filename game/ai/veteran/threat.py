"""How dangerous one mob is to one survivor, judged only from what the screen shows."""

import math
from functools import cached_property
from itertools import repeat

from msgspec.structs import replace

from game.ai.veteran.expected_wounds import mean_wounds
from game.ai.veteran.routes import field_from_mob
from game.board.board import Cell, Terrain
from game.board.paths import Field
from game.engine.battle import Battle
from game.engine.strike import Situation, Strike
from game.model.components import Intent, Mob, Sheet
from game.systems.adjacency import gait_of, gap
from game.systems.horde.forecast import lunge_of
from game.systems.noticing import lure_of, watcher_of

USUAL_SLOW = Intent(None, (), 4, 0)  # These stand in for dice that have not been rolled yet.
USUAL_QUICK = Intent(None, (), 6, 4)
WINS_INITIATIVE = 0.45


class Threat:
    def __init__(self, battle: Battle, mob: int, me: int) -> None:
        self._battle, self._me, self.mob = battle, me, mob
        self.handle, self.name, self.watcher = battle.handle(mob), battle.name(mob), watcher_of(battle, mob)
        self.cells, self.state = self.watcher.cells, battle.get(mob, Mob).state
        self.hunting = self.state == "hunting" and not lure_of(battle, mob)
        self.dozes = bool(self.watcher.dozes)
        here = battle.cell(me)
        self.span, self.lead = min(zip(map(math.dist, self.cells, repeat(here)), self.cells, strict=True))
        self.figure = battle.members(mob)[-1]  # Bosses come first, so the last figure is an ordinary one.

    @cached_property
    def quick(self) -> bool:
        return not self._battle.trait_value(self.mob, "shambles")

    @cached_property
    def shown(self) -> Intent | None:
        """Return the mob's dice, if it has yet to act on them."""
        flow = self._battle.flow
        return self._battle.world.find(self.mob, Intent) if self.mob in flow.order[flow.place :] else None

    @cached_property
    def dice(self) -> Intent:
        usual = USUAL_QUICK if self.quick else USUAL_SLOW
        return self.shown or replace(usual, move=int(self._battle.trait_value(self.mob, "pace")) or usual.move)

    @cached_property
    def acts(self) -> float:
        """Return the chance that the mob does anything before the survivor's next activation."""
        battle = self._battle
        if self.shown is None:
            return 0.0 if battle.trait_value(self.mob, "acts_last") else WINS_INITIATIVE
        stunned = self.shown.reaction and not battle.numbers.reactions[self.shown.reaction].acts
        return 0.0 if stunned or battle.trait_value(self.mob, "idle") else 1.0

    @cached_property
    def lunge(self) -> float:
        return lunge_of(self._battle, self.figure, self.dice)

    @cached_property
    def stride(self) -> float:
        """Return how far the mob moves in an activation without a charge."""
        return self.dice.move + self.dice.run

    @cached_property
    def ways(self) -> Field:
        """Return the inches that the mob's nearest figure must walk to each cell, up to a little beyond its charge."""
        battle = self._battle
        climbs = battle.get(self.mob, Mob).piled >= battle.numbers.movement.pile_rounds
        paths = battle.ground.paths(gait_of(battle, self.mob)._replace(gates=True, climbs=climbs))
        return field_from_mob(battle.ground, paths, self.cells, battle.obstacles, math.ceil(self.lunge / 4) * 4 + 4)

    @cached_property
    def from_squad(self) -> float:
        return min(gap(self.cells, self._battle.cell(who)) for who in self._battle.standing_allies())

    @cached_property
    def figure_damage(self) -> float:
        """Return the share of the survivor's health that one figure's charge takes."""
        battle = self._battle
        return self._share(battle.ruleset.blows(battle, self.figure, self._me, Situation(charging=True)))

    @cached_property
    def charge_damage(self) -> float:
        """Return the share of the survivor's health that the whole mob's charge takes."""
        return self.figure_damage * min(len(self.cells), self._battle.numbers.combat.most_strikers)

    @cached_property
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
