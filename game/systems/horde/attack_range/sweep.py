"""Where each mob may be and whom it may have attacked, part of the way through the undead's turns."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from game.board.board import Cell
from game.board.ground import Ground
from game.content.story import all_deeds
from game.engine.battle import Battle
from game.model.components import Decoy, Intent, Mob, Sheet, Trap
from game.systems.adjacency import foes_beside, gait_of
from game.systems.horde.attack_range.grids import Grid, inches_from
from game.systems.horde.forecast import Act, allowance_of, lunge_of
from game.systems.master.pending import comes_first, promised, still_to_come
from game.systems.melee import feeders_by_victim
from game.systems.noticing import Noticeability, noticeability_of
from game.systems.story.civilians import followers_of


@dataclass(eq=False)
class Stand:
    """A cell in which a survivor may be while the undead act."""

    cell: Cell
    quarry: Noticeability
    stirs: Collection[int] = ()  # These mobs notice the survivor on the way there.


class Figures(NamedTuple):
    """Figures that move alike, and the cells that they may be in if the survivor takes one of these stands."""

    like: int
    cells: Grid
    stands: frozenset[Stand]


@dataclass
class Whereabouts:
    groups: list[Figures]
    has_acted: bool = False
    may_hunt: set[Stand] = field(default_factory=set)  # A mob that it has joined may have noticed these.


class Sweep:
    """What may have happened so far. The other files of this package bring it forward."""

    def __init__(self, battle: Battle, ground: Ground, stands: Collection[Stand]) -> None:
        self.battle, self.ground, self.own_stands = battle, ground, frozenset(stands)
        self.others = {
            who: Stand(battle.cell(who), noticeability_of(battle, who, fires=bool(battle.trait_value(who, "watching"))))
            for who in battle.present_allies()
            if who != battle.flow.active
        }
        self.followers = [noticeability_of(battle, who) for who in followers_of(battle, battle.flow.active or 0)]
        self.stands = self.own_stands.union(self.others.values())
        self.from_squad = inches_from(self.grid([stand.cell for stand in self.stands]))
        self.mobs = dict[int, Whereabouts]()
        self.contact = {cell for who in battle.standing_allies() for cell in battle.ground.adjacent(battle.cell(who))}
        self.is_next_round = False
        # Overwatch, a trap, a decoy, a howl or one of the mission's events may send any calm mob to search somewhere.
        watching = any(battle.trait_value(who, "watching") for who in self.others)
        self.may_be_drawn = bool(watching or battle.world.having(Trap) or battle.world.having(Decoy))
        self.may_be_drawn |= battle.terms.director or any(deed.noise for _, deed in all_deeds(battle.story))
        self.marks = [pending for pending in still_to_come(battle).values() if comes_first(battle, pending)]
        self.risen: list[tuple[str, Grid]] = []  # the kind and the possible cells of each mob that a wind-up raises
        self.attacked: set[Stand] = set()

    @property
    def is_settled(self) -> bool:
        return self.own_stands <= self.attacked

    def grid(self, cells: Collection[Cell]) -> Grid:
        grid = np.zeros((self.battle.board.width, self.battle.board.height), dtype=bool)
        for cell in cells:
            grid[cell] = True
        return grid

    def gun_range(self, figures: Collection[int]) -> float:
        guns = (self.battle.get(figure, Sheet).main for figure in figures)
        return max((gun.range + gun.width for gun in guns if gun), default=0)

    def grouped(self, figures: Collection[int]) -> list[Figures]:
        battle, alike = self.battle, dict[object, list[int]]()
        for figure in figures:
            foes = foes_beside(battle, figure) if battle.cell(figure) in self.contact else ()
            alike.setdefault((battle.traits(figure), *foes), []).append(figure)
        return [Figures(group[0], self.grid(list(map(battle.cell, group))), self.stands) for group in alike.values()]

    def is_untouched(self, who: int) -> bool:
        """Return whether this is another survivor, who is sure to be still as and where they are."""
        return who in self.others and self.others[who] not in self.attacked

    def is_held(self, mob: int, figure: int) -> bool:
        """Return whether the figure is sure to stay where it is, fighting or feeding."""
        battle = self.battle
        if self.mobs[mob].has_acted or self.is_next_round:
            return False
        if any(map(self.is_untouched, foes_beside(battle, figure))):
            return True
        engaged = any(foes_beside(battle, mate) for mate in battle.members(mob))
        return not engaged and any(map(self.is_untouched, feeders_by_victim(battle, mob)))

    def walk(self, mob: int, cells: Grid, inches: float) -> Grid:
        """Return the cells that the mob's figures can walk to from these."""
        battle = self.battle
        piled = battle.get(mob, Mob).piled + self.mobs[mob].has_acted
        gait = gait_of(battle, mob, doors=False, climbs=piled >= battle.numbers.movement.pile_rounds)
        blocked = [battle.cell(who) for who in battle.standing_allies() if self.is_untouched(who)]
        return self.ground.paths(gait).within(cells, inches, blocked)

    def from_cards(self, mob: int, value: str) -> float:
        return promised(self.battle, mob, value) if self.is_next_round else 0.0

    def lunge(self, mob: int, figure: int, intent: Intent) -> float:
        return lunge_of(self.battle, figure, intent) + self.from_cards(mob, "move")

    def pace(self, mob: int, figure: int, intent: Intent, acts: Collection[Act]) -> float:
        extra = self.from_cards(mob, "move") * sum(act not in ("fire", "run") for act in acts)
        return extra + sum(allowance_of(self.battle, figure, intent, act) for act in acts if act != "fire")

    def expose_hiders(self, where: Whereabouts) -> None:
        """A mob that comes near may sense or find a hidden survivor, whom every mob can then see."""
        hiders = [stand for stand in self.stands if stand.quarry.hidden]
        for group in where.groups if hiders else ():
            inches = inches_from(group.cells)
            for stand in hiders:
                if inches[stand.cell] <= self.battle.numbers.senses.find_hidden:
                    stand.quarry = stand.quarry._replace(hidden=False)
