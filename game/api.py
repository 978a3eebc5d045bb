"""The public API, which `import game` offers. Everything else in the package is internal."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from game.content.mods import load_mods
from game.content.parsing import shape
from game.errors import BadInput
from game.launch.skirmish import LaunchedBattle, Skirmish, at_level, launch_scenario, launch_skirmish
from game.model.orders import AnyOrder, Delegate, Order
from game.session.battle_setup import resume
from game.session.report import event_report, preview_report, state_report
from game.session.scenario import read_scenario
from game.session.session import Session
from game.sim.batch import run_batch
from game.storage.archive import Archive
from game.storage.saves import read_save


class Game:
    """A battle in progress. Orders and results have the shapes of a scenario file and of `run`."""

    def __init__(self, launched: LaunchedBattle) -> None:
        self._session = launched.session
        self.orders: list[dict[str, Any]] = msgspec.json.decode(msgspec.json.encode(launched.orders))
        """These are the orders that the scenario lists. They have not been carried out."""
        self._let_the_computer_be_master()

    def state(self) -> dict[str, Any]:
        return state_report(self._session.battle)

    def preview(self, order: Mapping[str, Any]) -> dict[str, Any]:
        """Return who would notice the order, its exact odds and the danger after it. Raise Refused if not allowed."""
        return preview_report(self._session, _order(order))

    def give(self, order: Mapping[str, Any]) -> None:
        """Carry out an order for the active survivor. If it is not allowed, raise Refused and change nothing."""
        self._session.give(_order(order), undoable=False)
        self._let_the_computer_be_master()

    def events(self) -> list[dict[str, str]]:
        """Return what has been logged since the last call."""
        return event_report(self._session.battle, self._session.take_events())

    def _let_the_computer_be_master(self) -> None:
        """Let the computer make the Master's decisions, which a saved versus battle expects from a player."""
        while self._session.battle.flow.prompt:
            self._session.give(Delegate(round=True), undoable=False)


def _order(order: Mapping[str, Any]) -> Order:
    shaped: Order = shape(order, AnyOrder, "order")  # type: ignore[arg-type]
    return shaped


def load_scenario(file: str | PathLike[str], *, seed: int | None = None) -> Game:
    path = Path(file)
    return Game(launch_scenario(read_scenario(path), path, seed))


def load_save(file: str | PathLike[str]) -> Game:
    """Resume a saved battle with the computer as the Master. Nothing is written to disk."""
    saved = read_save(Archive(Path(file))).battle
    if saved is None:
        raise BadInput(f"{file}: this campaign is between missions; save it during a battle")
    return Game(LaunchedBattle(Session(resume(saved.now))))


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
    director: bool = False,
    city: bool = False,
    mods: Iterable[str] = (),
) -> Game:
    path = Path(map) if map else None
    skirmish = Skirmish(mission, path, rules, difficulty, squad, seed, short=short, director=director, generated=city)
    return Game(launch_skirmish(at_level(skirmish._replace(mods=load_mods(mods)), level)))


def simulate(
    mission: str = "arrival",
    *,
    games: int = 1,
    bot: str = "veteran",
    map: str | PathLike[str] | None = None,
    rules: str = "storm",
    difficulty: str = "normal",
    squad: int = 4,
    seed: int = 1,
    level: int | None = None,
    short: bool = False,
    director: bool = False,
    city: bool = False,
    mods: Iterable[str] = (),
) -> dict[str, Any]:
    """Play bot games, and return the report as `simulate --json` prints them."""
    path = Path(map) if map else None
    skirmish = Skirmish(mission, path, rules, difficulty, squad, seed, short=short, director=director, generated=city)
    return run_batch(at_level(skirmish._replace(mods=load_mods(mods)), level), games, bot)
