"""Chooses the bot games that the danger audit and the ground audit play."""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice, product

from game.content.content import load_content
from game.launch.skirmish import Skirmish
from game.rulesets import RULESETS

_LEVEL = 3  # This is high enough for bosses and skills.


def games_from_arguments(description: str | None, default_games: int) -> Iterator[Skirmish]:
    """Yield the games that `--games` and `--seed` ask for."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=default_games, help="they take each ruleset and mission in turn")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mission", action="append", help="a mission to play; by default, all of them")
    options = parser.parse_args()
    games = islice(cycle(product(options.mission or load_content().missions, RULESETS)), options.games)
    for seed, (mission, rules) in enumerate(games, options.seed):
        yield Skirmish(mission, rules=rules, seed=seed, level=_LEVEL, director=seed % 5 != 0)
