"""Checks the incoming odds against what then happens in bot games. Run it as `python -m game.sim.danger_audit`."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from msgspec.structs import replace

from game.ai import make_bot
from game.ai.master import masters_order
from game.dice.dice import DiceState
from game.engine.battle import Battle
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.components import Health
from game.model.events import Attacked, Event, HealthChanged
from game.model.orders import End, Order
from game.session.battle_setup import resume
from game.session.danger.report import SLIM_CHANCE
from game.session.session import Session
from game.sim.audit_games import games_from_arguments
from game.systems.story.civilians import leader_of

_ROUNDS = 14  # of each game
_TRIAL_SHARE = 0.1  # of the decisions, at which the odds are put to the test
_BANDS = 0, SLIM_CHANCE, 0.1, 0.25, 0.5, 0.75, 1


@dataclass
class Audit:
    attacks: int = 0
    unannounced: list[str] = field(default_factory=list)
    # Each pair is a chance that was shown, and whether the thing then happened.
    hurt: list[tuple[float, bool]] = field(default_factory=list)
    falls: list[tuple[float, bool]] = field(default_factory=list)

    def play(self, skirmish: Skirmish, rounds: int = _ROUNDS) -> None:
        session, bot = launch_skirmish(skirmish).session, make_bot("veteran", skirmish.seed)
        battle, chooser = session.battle, random.Random(skirmish.seed)
        while battle.flow.outcome is None and battle.flow.round <= rounds:
            order, before = bot.decide(battle).order, battle.snapshot()
            if chooser.random() < _TRIAL_SHARE:
                self._try_odds(session, order, chooser.randrange(2**32))
            session.take_events()
            session.give(order, undoable=False)
            if attacks := set(_attacks_in(battle, session.take_events())):
                earlier = resume(before)
                danger = Session(earlier).danger(order)
                self.attacks += len({(battle.mob_of(figure) or figure, survivor) for figure, survivor in attacks})
                self.unannounced += [
                    f"{skirmish.rules} {skirmish.mission}, seed {skirmish.seed}, round {before.flow.round}: "
                    f"{battle.handle(figure)} on {battle.handle(survivor)}"
                    for figure, survivor in sorted(attacks)
                    if figure not in danger.risk(survivor).marks
                    and _mobs_of(figure, earlier, battle).isdisjoint(danger.risk(survivor).all_mobs)
                ]

    def _try_odds(self, session: Session, order: Order, seed: int) -> None:
        danger = session.danger(order)
        for survivor, (hurt, fell) in outcomes(session.battle, order, seed).items():
            self.hurt.append((danger.risk(survivor).hurt, hurt))
            self.falls.append((danger.risk(survivor).falls, fell))


def outcomes(battle: Battle, order: Order, seed: int) -> dict[int, tuple[bool, bool]]:
    """Give the order on a copy with fresh dice, and then only end turns.

    Return whether each standing survivor was hurt, and fell, before their turn in the next round.
    """
    trial = Session(
        resume(replace(battle.snapshot(), dice=DiceState(seed))), rests_between_boards=True, master=masters_order
    )
    copy, giver = trial.battle, battle.flow.active
    waiting = {who: battle.get(who, Health).wounds for who in battle.standing_allies()}
    results = dict.fromkeys(waiting, (False, False))
    trial.give(order, undoable=False)
    if copy.flow.active == giver and copy.flow.round == battle.flow.round and copy.flow.place == battle.flow.place:
        trial.give(End(stay=True), undoable=False)
    while True:
        for event in trial.take_events():
            if isinstance(event, HealthChanged) and event.who in waiting and event.status != "out":
                hurt, fell = results[event.who]
                results[event.who] = hurt or event.wounds < waiting[event.who], fell or event.status != "standing"
        has_turn = copy.flow.active if copy.flow.round > battle.flow.round or copy.flow.active == giver else None
        led = [who for who in copy.civilians() if (leader_of(copy, who) or giver) == has_turn]
        waiting = {who: left for who, left in waiting.items() if who not in (has_turn, *led) and not results[who][1]}
        if not (waiting and copy.flow.active) or copy.flow.round > battle.flow.round + 1:
            return results
        trial.give(End(stay=True), undoable=False)


def _attacks_in(battle: Battle, events: Iterable[Event]) -> Iterator[tuple[int, int]]:
    """Yield each undead figure or mark, and the survivor whom it attacked.

    Whoever falls meanwhile has had their warning.
    """
    fallen = set()
    for event in events:
        if isinstance(event, HealthChanged) and event.status != event.was:
            fallen.add(event.who)
        elif isinstance(event, Attacked):
            for strike in event.strikes:
                is_hostile = event.style == "hazard" or battle.mob_of(strike.attacker)
                if is_hostile and strike.target in battle.allies() and strike.target not in fallen:
                    yield strike.attacker, strike.target


def _mobs_of(figure: int, *battles: Battle) -> set[int | None]:
    """Mobs may merge at the end of a round, so a figure can have been in two."""
    return {battle.mob_of(figure) for battle in battles if figure <= battle.world.last_id}


def _table(pairs: list[tuple[float, bool]]) -> Iterator[str]:
    for low, high in pairwise((-1, *_BANDS)):
        if band := [pair for pair in pairs if low < pair[0] <= high]:
            shown, seen = (sum(column) / len(band) for column in zip(*band, strict=True))
            yield f"  up to {high:6.1%}: {len(band):6} forecasts, shown {shown:6.1%}, happened {seen:6.1%}"


def main() -> None:
    audit = Audit()
    for skirmish in games_from_arguments(__doc__, 200):
        audit.play(skirmish)
    print(f"{audit.attacks} attacks, {len(audit.unannounced)} unannounced", *audit.unannounced, sep="\n")
    print("Hurt", *_table(audit.hurt), "Falls", *_table(audit.falls), sep="\n")


if __name__ == "__main__":
    main()
