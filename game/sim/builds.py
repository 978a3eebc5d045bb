"""Searches for the build with which the turtle does best in Holdout. Run it as `python -m game.sim.builds`."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.squads import ready_squad, squad_refusal
from game.content.content import load_content
from game.content.data_entry import DataEntry
from game.errors import BadInput
from game.launch.skirmish import Skirmish
from game.model.roster import Recruit
from game.rulesets import DEFAULT, load_career, load_ruleset
from game.sim.batch import run_batch
from game.sim.summary import wilson

HOLDOUT = Skirmish("holdout", level=5)
CANDIDATES = "storm/builds.toml"


class _Survivor(DataEntry, frozen=True):
    kind: str
    skills: tuple[str, ...]
    weapon: str | None = None


class _Candidates(DataEntry, frozen=True):
    survivors: dict[str, _Survivor]
    squads: dict[str, tuple[str, ...]]


class Score(NamedTuple):
    """Scores of equally many games compare by wins, and then by fewer wounds taken."""

    wins: int = 0
    unhurt: int = 0  # This is the wounds taken, as a negative number.
    games: int = 0

    def plus(self, other: "Score") -> "Score":
        return Score(self.wins + other.wins, self.unhurt + other.unhurt, self.games + other.games)


Trial = Callable[[str, range], Score]  # It plays the named build on these seeds.


def candidates() -> dict[str, tuple[Recruit, ...]]:
    """Return the squads to try, each checked against what a player could build at Holdout's level."""
    data, characters = load_content().read(CANDIDATES, _Candidates), load_ruleset(DEFAULT, ()).characters
    career, squads = load_career(DEFAULT), {}
    for name, members in data.squads.items():
        sheets = [data.survivors[member] for member in members]
        squads[name] = tuple(
            replace(ready, kind=sheet.kind, skills=sheet.skills, weapon=sheet.weapon)
            for ready, sheet in zip(ready_squad(DEFAULT), sheets, strict=False)
        )
        for recruit in squads[name]:
            characters.check_skills(recruit.kind, recruit.skills)
            if len(recruit.skills) >= HOLDOUT.level or recruit not in career.creator.rearmed(recruit).values():
                raise BadInput(f"{CANDIDATES}: {name}: a survivor has too many skills, or a weapon not on offer")
        if refusal := squad_refusal(career, squads[name]):
            raise BadInput(f"{CANDIDATES}: {name}: {refusal}")
    return squads


def halve(names: Sequence[str], trial: Trial, seed: int, games: int) -> Iterator[dict[str, Score]]:
    """Yield the scores so far after each heat, best first. The better half goes on, until one build is left.

    Every build of a heat plays the same seeds, and each heat has new ones.
    """
    scores = dict.fromkeys(names, Score())
    while True:
        seeds = range(seed, seed := seed + games)
        totals = {name: score.plus(trial(name, seeds)) for name, score in scores.items()}
        ranking = sorted(totals.items(), key=lambda entry: entry[1], reverse=True)
        yield dict(ranking)
        if len(ranking) <= 2:
            return
        scores = dict(ranking[: (len(ranking) + 1) // 2])


def _play(squads: dict[str, tuple[Recruit, ...]], jobs: int, name: str, seeds: range) -> Score:
    report = run_batch(HOLDOUT._replace(roster=squads[name], seed=seeds.start), len(seeds), "turtle", jobs)
    if failed := next((result for result in report["results"] if "error" in result), None):
        raise RuntimeError(f"{name}, seed {failed['seed']}: {failed['error']}")
    return Score(report["wins"], -sum(sum(result["wounds"]) for result in report["results"]), len(seeds))


def search(seed: int, games: int, confirm: int, jobs: int) -> None:
    """Print each heat, and then the winner's rate on fresh seeds, since its rate in the heats flatters it."""
    squads = candidates()
    trial, best, played = partial(_play, squads, jobs), "", 0
    for heat in halve(list(squads), trial, seed, games):
        best = next(iter(heat))
        played = heat[best].games
        print(f"Seeds {seed} to {seed + played - 1}:")
        for name, score in heat.items():
            print(f"  {name:24} won {score.wins} of {score.games}, and took {-score.unhurt} wounds", flush=True)
    fresh = range(seed + played, seed + played + confirm)
    wins = trial(best, fresh).wins
    low, high = wilson(wins, confirm)
    print(f"On seeds {fresh[0]} to {fresh[-1]}, {best} won {wins / confirm:.0%} ({low:.0%} to {high:.0%}):")
    for recruit in squads[best]:
        print(f"  {recruit.kind}, {recruit.weapon or 'own weapon'}: {', '.join(recruit.skills)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.sim.builds", description="Finds the turtle's best build.")
    parser.add_argument("--games", type=int, default=10, help="for each build in each heat")
    parser.add_argument("--confirm", type=int, default=60, metavar="N", help="games for the best, on fresh seeds")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    if min(options.games, options.confirm, options.jobs) < 1:
        parser.error("--games, --confirm and --jobs must be 1 or more")
    try:
        search(options.seed, options.games, options.confirm, options.jobs)
    except BadInput as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
