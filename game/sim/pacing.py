"""Measures the pace of a bot's battle: its orders, its quiet rounds, its wounds and its bosses."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from game.board.board import Cell
from game.engine.battle import Battle
from game.model.components import Figure, Health, Mob
from game.model.events import Attacked, Event, HealthChanged, MobStirred, Moved, PendingEnded, PowerUsed, RoundBegan
from game.model.orders import Order, Use
from game.model.tags import tag_of
from game.systems.adjacency import gap_between

CONTACT = 12  # A round is not quiet if an undead figure comes within this many inches of a survivor.


class Pacing:
    def __init__(self, battle: Battle) -> None:
        self._battle, self._round = battle, battle.flow.round
        self._orders, self._lost = Counter[str](), Counter[int]()
        self._contact_rounds: set[int] = set()
        self._acted: set[int] = set()
        self._look_at_the_board()

    def witness(self, order: Order, events: list[Event]) -> None:
        """Count an order and the events that followed it, which may run on into later rounds."""
        self._orders[order.what if isinstance(order, Use) else tag_of(order)] += 1
        for event in events:
            match event:
                case Moved():
                    if self._round not in self._contact_rounds and self._battle.world.find(event.who, Mob):
                        self._note_undead_at(path[-1] for path in event.paths.values())
                case RoundBegan():
                    self._round = event.round
                case Attacked():
                    self._contact_rounds.add(self._round)
                    self._acted.update(strike.attacker for strike in event.strikes)
                case MobStirred(state="hunting"):
                    self._contact_rounds.add(self._round)
                case PowerUsed():
                    self._acted.add(event.figure)
                case PendingEnded(happens=True) if event.pending.boss:
                    self._acted.add(event.pending.boss)
                case HealthChanged() if event.who in self._wounds:
                    self._lost[self._round] += max(0, self._wounds[event.who] - event.wounds)
                    self._wounds[event.who] = event.wounds
        self._look_at_the_board()

    def _look_at_the_board(self) -> None:
        battle = self._battle
        self._wounds = {who: battle.get(who, Health).wounds for who in battle.humans()}
        self._note_undead_at(chain.from_iterable(map(battle.cells, battle.mobs())))

    def _note_undead_at(self, cells: Iterable[Cell]) -> None:
        battle = self._battle
        if self._round not in self._contact_rounds:
            squad = battle.humans("standing") + battle.humans("fallen")
            if gap_between(cells, map(battle.cell, squad)) <= CONTACT:
                self._contact_rounds.add(self._round)

    def report(self) -> dict[str, Any]:
        battle, first = self._battle, min(self._contact_rounds, default=None)
        rounds = range(1, battle.flow.round + 1)
        bosses = {figure for figure in battle.world.having(Figure) if battle.trait_value(figure, "boss")}
        return {
            "orders": dict(self._orders.most_common()),
            "first_contact": first,
            "quiet_rounds": sum(n > first and n not in self._contact_rounds for n in rounds) if first else 0,
            "wounds": [self._lost[n] for n in rounds],
            "bosses": len(bosses),
            "bosses_acted": len(bosses & self._acted),
        }


def combined(battles: Sequence[Pacing]) -> dict[str, Any]:
    """Report several battles as one, with their rounds in a row. The first contact is that of the first battle."""
    reports = [pacing.report() for pacing in battles]
    orders = sum((Counter(report["orders"]) for report in reports), Counter[str]())
    return {
        "orders": dict(orders.most_common()),
        "first_contact": reports[0]["first_contact"] if reports else None,
        "wounds": [lost for report in reports for lost in report["wounds"]],
    } | {key: sum(report[key] for report in reports) for key in ("quiet_rounds", "bosses", "bosses_acted")}
