"""Measures the table in docs/balance.md. Run it as `python -m game.sim.balance`."""

import argparse
from pathlib import Path
from typing import NamedTuple

from game.content.content import load_content
from game.content.mission_facts import is_operation
from game.errors import BadInput
from game.launch.skirmish import Skirmish
from game.rulesets import DEFAULT
from game.sim.batch import run_batch
from game.sim.plot import Bar, plot
from game.sim.summary import wilson
from game.storage.outputs import Output


class BalanceRow(NamedTuple):
    mission: str
    level: int  # This is the level at which a campaign usually meets the mission, or an operation's own.
    bot: str = "veteran"
    difficulty: str = "normal"


ROWS = (
    BalanceRow("arrival", 1),
    BalanceRow("seize_the_fort", 1),
    BalanceRow("search_and_destroy", 3),
    BalanceRow("holdout", 5),
    BalanceRow("salvaging", 3),
    BalanceRow("escape", 10),
    *(BalanceRow(key, mission.level) for key, mission in load_content().missions.items() if is_operation(mission)),
    BalanceRow("arrival", 1, bot="sprinter"),
    BalanceRow("arrival", 1, bot="random"),
    BalanceRow("holdout", 5, difficulty="easy"),
    BalanceRow("holdout", 5, difficulty="hard"),
)
HEADING = "| Mission | Level | Bot | Difficulty | Won | 95% interval | Rounds | Errors |\n" + "|---" * 8 + "|"


def measure(rules: str, games: int, seed: int, jobs: int, picture: Path | None) -> None:
    """Measure the table, and print each row as soon as it is done."""
    out = Output(picture, "plot") if picture else None
    bars: list[Bar] = []
    for row in ROWS:
        skirmish = Skirmish(row.mission, rules=rules, difficulty=row.difficulty, seed=seed, level=row.level)
        report = run_batch(skirmish, games, row.bot, jobs, progress=True)
        name, wins = load_content().missions[row.mission].name, report["wins"]
        low, high = wilson(wins, games)
        rounds = sum(result["rounds"] for result in report["results"]) / games
        cells = name, row.level, row.bot, row.difficulty, f"{wins / games:.0%}", f"{low:.0%} to {high:.0%}"
        if not bars:
            print(HEADING)
        print("|", " | ".join(map(str, [*cells, f"{rounds:.0f}", report["errors"]])), "|", flush=True)
        unusual = [word for word in (row.bot, row.difficulty) if word not in BalanceRow._field_defaults.values()]
        bars.append(Bar(", ".join([name, *unusual]), wins / games, low, high, banded=not unusual))
    if out:
        out.write(plot(bars).encode())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.sim.balance", description="Measures the bots' win rates.")
    parser.add_argument("--rules", default=DEFAULT)
    parser.add_argument("--games", type=int, default=100, help="for each row")
    parser.add_argument("--seed", type=int, default=1, help="of each row's first game")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--plot", type=Path, metavar="FILE.svg")
    options = parser.parse_args()
    if options.jobs < 1:
        parser.error(f"--jobs must be 1 or more, not {options.jobs}")
    try:
        measure(options.rules, options.games, options.seed, options.jobs, options.plot)
    except (BadInput, OSError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
