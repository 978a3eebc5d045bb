"""The public API, which `import game` offers. Everything else in the package is internal."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from game.ai import BotChoice
from game.ai.master import masters_order
from game.content.mods import load_mods
from game.errors import BadInput
from game.launch.skirmish import Skirmish, against, at_level, launch_scenario, launch_skirmish
from game.session.battle_setup import resume
from game.session.public_game import Game as Game
from game.session.scenario import read_scenario
from game.session.session import Session
from game.sim.batch import run_batch
from game.storage.archive import Archive
from game.storage.saves import read_save


def load_scenario(file: str | PathLike[str], *, seed: int | None = None) -> Game:
    _refuse_text(seed=seed)
    path = Path(file)
    launched = launch_scenario(read_scenario(path), path, seed)
    return Game(launched.session, launched.orders)


def load_save(file: str | PathLike[str]) -> Game:
    """Resume a saved battle with the computer as the Master. Nothing is written to disk."""
    saved = read_save(Archive(Path(file))).battle
    if saved is None:
        raise BadInput(f"{file}: this campaign is between missions; save it during a battle")
    return Game(Session(resume(saved.now), master=masters_order))


def load_mission(
    mission: str = "arrival",
    *,
    map: str | PathLike[str] | None = None,
    rules: str = "storm",
    difficulty: str = "normal",
    squad: int = 4,
    seed: int = 1,
    level: int | None = None,
    short: bool = False,
    director: bool = True,
    master: str | None = None,
    city: bool = False,
    mods: Iterable[str] = (),
    weapons: Iterable[str] = (),
) -> Game:
    path = Path(map) if map else None
    skirmish = Skirmish(mission, path, rules, difficulty, squad, seed, short=short, director=director, generated=city)
    return Game(launch_skirmish(_completed(skirmish, level, master, mods, weapons)).session)


def simulate(
    mission: str = "arrival",
    *,
    games: int = 1,
    bot: BotChoice = "veteran",
    map: str | PathLike[str] | None = None,
    rules: str = "storm",
    difficulty: str = "normal",
    squad: int = 4,
    seed: int = 1,
    level: int | None = None,
    short: bool = False,
    director: bool = True,
    master: str | None = None,
    city: bool = False,
    mods: Iterable[str] = (),
    weapons: Iterable[str] = (),
) -> dict[str, Any]:
    """Play bot games, and return the report as `simulate --json` prints them."""
    _refuse_text(games=games)
    path = Path(map) if map else None
    skirmish = Skirmish(mission, path, rules, difficulty, squad, seed, short=short, director=director, generated=city)
    return run_batch(_completed(skirmish, level, master, mods, weapons), games, bot)


def _completed(
    skirmish: Skirmish, level: int | None, master: str | None, mods: Iterable[str], weapons: Iterable[str]
) -> Skirmish:
    _refuse_text(squad=skirmish.squad, seed=skirmish.seed, level=level)
    _refuse_text(short=skirmish.short, director=skirmish.director, city=skirmish.generated)
    return against(at_level(skirmish._replace(mods=load_mods(mods), weapons=_ids(weapons)), level), master)


def _refuse_text(**options: object) -> None:
    """Text such as "false", read from a file or a command line, would otherwise count as true."""
    for name, value in options.items():
        if isinstance(value, str):
            raise BadInput(f"{name}: give a number, True or False, not the text {value!r}")


def _ids(weapons: Iterable[str]) -> tuple[str, ...]:
    """Accept a list of ids, or one string as `--weapons` takes it."""
    return tuple(map(str.strip, weapons.split(","))) if isinstance(weapons, str) else tuple(map(str, weapons))
