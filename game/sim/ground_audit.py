"""Checks the red ground against the incoming odds in bot games. Run it as `python -m game.sim.ground_audit`."""

import random
from dataclasses import dataclass, field

from game.ai import make_bot
from game.board.board import Cell
from game.engine.battle import Battle
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.orders import BreakAway, End, Move, Order, Refused
from game.session.danger.report import Risk
from game.session.session import Session
from game.sim.audit_games import games_from_arguments
from game.systems.actions.moving import Range, may_break_away, may_walk, range_of_moves
from game.systems.adjacency import foes_beside, gap
from game.systems.ground_risks import GroundRisks, survey_ground


@dataclass
class GroundAudit:
    """It tries the cells just outside the red ground, where a miss is likeliest, and others at random."""

    rounds: int = 12
    share: float = 0.15  # of the decisions
    cells: int = 4  # of each sort, at a decision
    tried: int = 0
    dangerous: int = 0
    missed: list[str] = field(default_factory=list)
    reds: list[Risk] = field(default_factory=list)  # of the red cells that were tried

    def play(self, skirmish: Skirmish) -> None:
        session, bot = launch_skirmish(skirmish).session, make_bot("veteran", skirmish.seed)
        battle, chooser = session.battle, random.Random(skirmish.seed)
        while battle.flow.outcome is None and battle.flow.round <= self.rounds:
            if chooser.random() < self.share:
                self.check(battle, chooser, f"{skirmish.rules} {skirmish.mission}, seed {skirmish.seed}")
            session.give(bot.decide(battle).order, undoable=False)
            session.take_events()

    def check(self, battle: Battle, chooser: random.Random, game: str = "") -> None:
        me = battle.flow.active
        assert me is not None
        moves, here = _moves_of(battle, me), battle.cell(me)
        red = ground_risks(battle).attacked
        reach = {*moves.first.cost, *(moves.second.cost if moves.second else ())} if moves else set()
        free = sorted(reach.difference(battle.occupant))
        shuffled = chooser.sample([here, *free], len(free) + 1)
        undead = [cell for mob in battle.mobs() for cell in battle.cells(mob)]
        clear = sorted((cell for cell in shuffled if cell not in red), key=lambda cell: gap(undead, cell))
        edge = [cell for cell in shuffled if cell not in red and not red.isdisjoint(battle.ground.around(cell))]
        for cell in dict.fromkeys(shuffled[: self.cells] + edge[: self.cells] + clear[:1]):
            risk = _risk_at(battle, moves, cell)
            self.tried, self.dangerous = self.tried + 1, self.dangerous + bool(risk.mobs or risk.marks)
            if cell in red:
                self.reds.append(risk)
            elif risk.mobs or risk.marks:
                mobs = ", ".join(map(battle.handle, risk.mobs + risk.marks))
                self.missed.append(f"{game}, round {battle.flow.round}: {mobs} on {battle.handle(me)} at {cell}")


def ground_risks(battle: Battle) -> GroundRisks:
    steps = survey_ground(battle, _moves_of(battle, battle.flow.active or 0))
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            risks: GroundRisks = finished.value
            return risks


def _moves_of(battle: Battle, me: int) -> Range | None:
    try:
        (may_break_away if foes_beside(battle, me) else may_walk)(battle, me)
    except Refused:
        return None
    return range_of_moves(battle, me)


def _risk_at(battle: Battle, moves: Range | None, cell: Cell) -> Risk:
    me = battle.flow.active or 0
    orders: list[Order] = [End(stay=True)]
    if moves and cell != battle.cell(me):
        orders = [BreakAway(cell)] if foes_beside(battle, me) else [Move(leg[-1]) for leg in moves.legs(cell)]
    return Session(battle).danger(*orders).risk(me)


def main() -> None:
    audit = GroundAudit()
    for skirmish in games_from_arguments(__doc__, 40):
        audit.play(skirmish)
    print(f"{audit.tried} cells, {audit.dangerous} dangerous, {len(audit.missed)} missed", *audit.missed, sep="\n")
    unfollowed = sum(not (risk.mobs or risk.marks) for risk in audit.reds)
    safe = sum(not (risk.all_mobs or risk.marks) for risk in audit.reds)
    print(f"{len(audit.reds)} red: {safe} safe, and {unfollowed - safe} with only an unlikely danger")


if __name__ == "__main__":
    main()
