"""Measures the cheap tricks in docs/balance.md. Run it as `python -m game.sim.tricks`."""

import argparse
from collections import defaultdict
from collections.abc import Iterable

from scipy.stats import binomtest

from game.ai.bot import Bot
from game.ai.master import masters_order
from game.ai.veteran import Veteran
from game.engine.snapshot import Snapshot
from game.errors import BadInput
from game.launch.skirmish import Skirmish, launch_skirmish
from game.session.battle_setup import resume
from game.session.session import Session
from game.sim.batch import ROUND_CAP, play_out
from game.sim.trick_bots import TRICKS

LEVELS = {"holdout": 5, "escape": 10}
HEADING = "| Trick | Games | Won | Veteran won | Trick alone | Veteran alone | p |\n" + "|---" * 7 + "|"


def _start_of_hold(skirmish: Skirmish) -> Snapshot | None:
    """Let the veteran play until the hold begins. Return None if it loses on the way."""
    session = launch_skirmish(skirmish).session
    battle = session.battle
    while battle.flow.last_round is None:
        if battle.flow.outcome or battle.flow.round > ROUND_CAP:
            return None
        session.give(Veteran().decide(battle).order, undoable=False)
    return battle.snapshot()


def _wins(start: Snapshot, bot: Bot) -> bool:
    session = Session(resume(start), master=masters_order)
    play_out(session, bot)
    return session.battle.flow.outcome == "won"


def row(trick: str, games: list[tuple[bool, bool]]) -> str:
    """Format one row of the table.

    Each game is a pair: whether the trick won, and whether the veteran did. The `p` column comes from a two-sided
    sign test.
    """
    ahead, behind, both = (games.count(pair) for pair in ((True, False), (False, True), (True, True)))
    chance = binomtest(ahead, ahead + behind).pvalue if ahead + behind else 1
    shares = (f"{(both + alone) / len(games):.0%}" for alone in (ahead, behind))
    return f"| {' | '.join(map(str, [trick, len(games), *shares, ahead, behind]))} | {chance:.2f} |"


def measure(skirmish: Skirmish, games: int, tricks: Iterable[str]) -> list[str]:
    results = defaultdict(list)
    for seed in range(skirmish.seed, skirmish.seed + games):
        if start := _start_of_hold(skirmish._replace(seed=seed)):
            veteran = _wins(start, Veteran())
            for trick in tricks:
                if bot := TRICKS[trick](resume(start)):
                    results[trick].append((_wins(start, bot), veteran))
    return [row(trick, results[trick]) for trick in tricks if trick in results]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.sim.tricks", description="Plays tricks against the veteran.")
    parser.add_argument("--mission", choices=LEVELS, default="holdout")
    parser.add_argument("--city", action="store_true", help="on generated cities")
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--tricks", nargs="+", choices=TRICKS, default=list(TRICKS))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    options = parser.parse_args()
    if options.games < 1:
        parser.error(f"--games must be 1 or more, not {options.games}")
    mission, level = options.mission, LEVELS[options.mission]
    skirmish = Skirmish(mission, difficulty=options.difficulty, seed=options.seed, level=level, generated=options.city)
    try:
        print(HEADING, *measure(skirmish, options.games, dict.fromkeys(options.tricks)), sep="\n")
    except BadInput as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
