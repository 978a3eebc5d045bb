"""Has the veteran play one mission several times, to show its author how it goes and what never happens."""

from collections import Counter
from typing import NamedTuple

from game.ai import make_bot
from game.content.content import load_content
from game.content.story import Objective
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.events import Ended, Event
from game.model.orders import Order
from game.model.round_state import Mod
from game.sim.batch import play_safely
from game.systems.story.objectives import status_of


class Trial(NamedTuple):
    wins: int
    mean_rounds: float
    losses: Counter[str]  # by the reason that the debrief gives
    errors: dict[int, str]  # by seed
    never_done: list[Objective]
    never_fired: list[int]  # These are indexes of the mission's events.


def try_mission(key: str, mods: tuple[Mod, ...], games: int) -> Trial:
    """Play seeds 1 to `games` at the mission's own level, with the default rules, squad and difficulty."""
    mission = load_content(mods).missions[key]
    totals, errors, done, fired = Counter[str](), {}, set[str](), set[int]()
    losses = Counter[str]()

    def note_loss(order: Order, events: list[Event]) -> None:
        losses.update(event.reason for event in events if isinstance(event, Ended) and event.outcome == "lost")

    for seed in range(1, games + 1):
        session = launch_skirmish(Skirmish(key, seed=seed, level=mission.level, mods=mods)).session
        if error := play_safely(session, make_bot("veteran", seed), note_loss):
            errors[seed] = error
        battle = session.battle
        totals.update(wins=battle.flow.outcome == "won", rounds=battle.flow.round)
        if not battle.further:  # The story is told on the last board.
            done.update(objective.id for objective in battle.objectives if status_of(battle, objective) == "done")
            fired.update(battle.flow.story.fired)
    return Trial(
        int(totals["wins"]),
        totals["rounds"] / games,
        losses,
        errors,
        [objective for objective in mission.objectives if objective.id not in done],
        [n for n in range(len(mission.events)) if n not in fired],
    )
