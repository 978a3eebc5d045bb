"""How a Master bot reads the board: the squad's likely route, how long it has left, and what stands in its way."""

import math
import random
from functools import cached_property

from game.ai.destinations import Destination, destination_of
from game.ai.mission_goal import WINDING
from game.board.board import Cell
from game.board.paths import Field
from game.board.steps import Gait
from game.engine.battle import Battle
from game.model.components import Contact, Mob
from game.systems.adjacency import gap
from game.systems.master.buying import markers_left
from game.systems.master.face_down_markers import directors_markers
from game.systems.master.offers import Offer, offers, purse, shortfall
from game.systems.story.areas import salvage_left
from game.systems.story.objectives import area_of, collects_salvage, progress_of, status_of
from game.systems.zones import ANY_WAY

MARCH = 7.0  # A squad that fights as it goes gains about this many inches in a round.
LONGEST_ROUTE = 120  # cells
FIGHT = 2  # A squad needs about this many rounds to destroy what it has come for.


class BoardReading:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.people = battle.humans("standing") or battle.standing_allies()
        self.squad = [battle.cell(who) for who in self.people]
        # The squad is taken to be where its most central survivor is.
        self._middle = min(self.people, key=lambda who: sum(math.dist(battle.cell(who), cell) for cell in self.squad))
        self.centre = battle.cell(self._middle)
        self.purse = purse(battle)

    def chance(self, topic: str = "") -> random.Random:
        """Return the bot's own dice. With a topic they are the same all round, and with none they change by order."""
        flow = self.battle.flow
        detail = topic or (self.purse, flow.master.hand, flow.master.sent_in, flow.mobs_raised, len(self.battle.mobs()))
        return random.Random(f"{self.battle.dice.state.seed} {flow.round} {detail}")

    @cached_property
    def affordable(self) -> list[Offer]:
        return [offer for offer in offers(self.battle) if not shortfall(self.battle, offer)]

    @cached_property
    def destination(self) -> Destination:
        return destination_of(self.battle, self._middle)

    @cached_property
    def route(self) -> list[Cell]:
        """Return the shortest way from the squad to where its objectives send it."""
        battle, route, (aim, _, cells, *_) = self.battle, [self.centre], self.destination
        if cells and not (aim == "seek" and self.hunters):
            paths = battle.ground.paths(ANY_WAY)
            field = paths.field(cells, battle.obstacles)
            while len(route) < LONGEST_ROUTE and field[route[-1]] and (step := paths.downhill(route[-1], field)):
                route.append(step)
        return route

    def ahead(self, rounds: float) -> Cell:
        """Return where the squad is likely to be after this many rounds."""
        walked = 0.0
        for cell, step in zip(self.route, self.route[1:], strict=False):
            if (walked := walked + math.dist(cell, step)) > rounds * MARCH:
                return cell
        return self.route[-1]

    def walk_to(self, cell: Cell, opens_doors: bool = False) -> Field:
        """Return the inches from each cell to this one. A marker does not open doors."""
        return self.battle.ground.paths(ANY_WAY if opens_doors else Gait(doors=False)).field(
            (cell,), self.battle.obstacles
        )

    @cached_property
    def rounds_left(self) -> float:
        """Return about how many rounds the squad needs on this board, including this one."""
        battle, flow = self.battle, self.battle.flow
        clock = flow.last_round - flow.round + 1 if flow.last_round else math.inf
        rounds, place = sum(map(math.dist, self.route, self.route[1:])) / MARCH, self.route[-1]
        for objective in battle.objectives:
            status = status_of(battle, objective)
            if objective.optional or status in ("done", "failed"):
                continue
            if objective.kind == "purge" or (objective.kind == "survive" and objective.rounds is None):
                return clock
            stops = list(salvage_left(battle)) if collects_salvage(objective) else []
            if status == "waiting" and (area := area_of(battle, objective)):
                stops = [min(area, key=lambda cell: (math.dist(cell, place), cell))]
            while stops:
                stops.remove(nearest := min(stops, key=lambda cell: (math.dist(cell, place), cell)))
                rounds, place = rounds + WINDING * math.dist(place, nearest) / MARCH, nearest
            rounds += max(0, (objective.rounds or 0) - progress_of(battle, objective)) + FIGHT * (
                objective.kind == "kill"
            )
        return min(clock, rounds + 1)

    @cached_property
    def hunters(self) -> list[int]:
        """Return the hunting mobs, the nearest first."""
        return [mob for mob in self.mobs if self.battle.get(mob, Mob).state == "hunting"]

    @cached_property
    def mobs(self) -> list[int]:
        return sorted(filter(self.battle.members, self.battle.mobs()), key=self.from_squad)

    def from_squad(self, mob: int) -> float:
        return min(gap(self.squad, cell) for cell in self.battle.cells(mob))

    @property
    def laid(self) -> int:
        """Return how many markers have been laid in this turn."""
        return self.battle.numbers.director.markers_a_round - markers_left(self.battle)

    @cached_property
    def face_down(self) -> list[Contact]:
        """Return the bought markers that are not bluffs."""
        contacts = (self.battle.get(marker, Contact) for marker in directors_markers(self.battle))
        return [contact for contact in contacts if contact.kind]
