"""Adds up each survivor's incoming odds over all the branches that are followed."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from game.engine.battle import Battle
from game.engine.wound_table import WoundTable
from game.model.components import Health
from game.session.danger.report import SLIM_CHANCE, Risk
from game.systems.master.pending import all_pending


class RiskTally:
    def __init__(self, battle: Battle) -> None:
        self.standing = frozenset(battle.standing_allies())
        present = battle.present_allies()
        self.start_wounds = {who: max(1, battle.get(who, Health).wounds) for who in present}
        self._revived: set[int] = set()
        self._unhurt_at = dict(self.start_wounds)  # in the branch that is being run
        self._still_to_act = self.standing.intersection(battle.flow.order[battle.flow.place + 1 :])
        self._mobs_at_start = frozenset(battle.mobs())
        self._mobs_by_mark = {mark: one.boss and battle.mob_of(one.boss) for mark, one in all_pending(battle).items()}
        self._marks: defaultdict[int, dict[int, None]] = defaultdict(dict)
        self._comrades: defaultdict[int, dict[int, None]] = defaultdict(dict)
        self._hurt: defaultdict[int, float] = defaultdict(float)
        self._falls: defaultdict[int, float] = defaultdict(float)
        self._most_wounds: defaultdict[int, int] = defaultdict(int)
        self._mobs: defaultdict[int, dict[int, None]] = defaultdict(dict)
        self._unlikely: defaultdict[int, dict[int, None]] = defaultdict(dict)

    def note_healing(self, battle: Battle) -> None:
        """Count harm from the wounds that the previewed order leaves, where it has healed or revived someone."""
        up = {who: battle.get(who, Health).wounds for who in battle.standing_allies() if who in self.start_wounds}
        self._unhurt_at = {who: max(wounds, up.get(who, 0)) for who, wounds in self.start_wounds.items()}
        self._revived |= up.keys() - self.standing
        self.standing |= self._revived

    @contextmanager
    def counting(self, table: WoundTable, watched: Mapping[int, int]) -> Iterator[None]:
        """Count whatever the block takes from the watched survivors, who are given with their wounds in the copy."""
        before = self._shares_lost(table, watched)
        yield
        for who, (hurt, down) in self._shares_lost(table, watched).items():
            self._hurt[who] += hurt - before[who][0]
            self._falls[who] += down - before[who][1]

    def note_attack(self, survivor: int, source: int, most_wounds: int) -> None:
        """`source` is a mob, a mark or a survivor. `most_wounds` is the most that the survivor can have lost by now."""
        self._most_wounds[survivor] = max(self._most_wounds[survivor], most_wounds)
        if source in self._mobs_at_start:
            self._mobs[survivor][source] = None
        elif source in self._mobs_by_mark:
            self._marks[survivor][source] = None
        elif source in self.start_wounds:
            self._comrades[survivor][source] = None

    def note_unlikely_attack(self, survivors: Collection[int], mob: int) -> None:
        for survivor in survivors if mob in self._mobs_at_start else ():
            self._unlikely[survivor][mob] = None

    def risks(self) -> dict[int, Risk]:
        return {who: self._risk(who) for who in self.start_wounds}

    def _risk(self, who: int) -> Risk:
        mobs, most, may_be_more = tuple(self._mobs[who]), self._most_wounds[who], bool(self._unlikely[who])
        hurt = min(1.0, max(self._hurt[who], SLIM_CHANCE * (most > 0 or may_be_more)))
        falls = min(hurt, max(self._falls[who], SLIM_CHANCE * (most >= self._unhurt_at[who] or may_be_more)))
        unlikely = tuple(mob for mob in self._unlikely[who] if mob not in mobs)
        marks, may_act = tuple(self._marks[who]), who in self._still_to_act and hurt > 0
        marking = tuple(filter(None, map(self._mobs_by_mark.get, marks)))
        falls = falls if who in self.standing else 0.0
        comrades = tuple(self._comrades[who])
        return Risk(hurt, falls, mobs, unlikely, may_act, marks, marking, comrades, who in self._revived)

    def _shares_lost(self, table: WoundTable, watched: Mapping[int, int]) -> dict[int, tuple[float, float]]:
        """Return the weight of the rows in which each survivor has been hurt, and is down."""
        shares = {}
        for who, in_copy in watched.items():
            wounds = table.wounds(who, in_copy)
            shares[who] = float(table.weights @ (wounds < self._unhurt_at[who])), float(table.weights @ (wounds <= 0))
        return shares
