"""Plays bot games, on one process or several."""

import gc
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from game.ai import BotChoice, make_bot
from game.ai.bot import Bot, BotFault
from game.errors import BadInput
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.events import Event
from game.model.orders import Order
from game.session.session import Session
from game.sim.pacing import Pacing
from game.storage.replays import write_replay

ROUND_CAP = 200

Witness = Callable[[Order, list[Event]], object]


def play_out(session: Session, bot: Bot, witness: Witness | None = None) -> None:
    """Play until the battle ends or passes ROUND_CAP.

    `witness` is called with each order and the events that followed it. The first also has the opening events.
    """
    battle = session.battle
    bot.witness(opening := session.take_events())
    while battle.flow.outcome is None and battle.flow.round <= ROUND_CAP:
        order = bot.decide(battle).order
        session.give(order, undoable=False)
        bot.witness(events := session.take_events())
        if witness:
            witness(order, opening + events)
        opening = []


def play_safely(session: Session, bot: Bot, witness: Witness | None = None) -> str | None:
    """Play the battle out, and return what went wrong, if anything did."""
    try:
        play_out(session, bot, witness)
    except Exception as fault:  # One broken game must not lose the batch, so it is counted and reported.
        return error_text(fault)
    return None if session.battle.flow.outcome else f"still going after {ROUND_CAP} rounds"


def error_text(fault: Exception) -> str:
    return str(fault) if isinstance(fault, BotFault) else f"{type(fault).__name__}: {fault}"


def play_game(skirmish: Skirmish, bot: BotChoice, seed: int, record: Path | None = None) -> dict[str, Any]:
    """Play one game and return its result. If `record` is a folder, the replay is saved there."""
    launched = launch_skirmish(skirmish._replace(seed=seed))
    session = launched.session
    if record:
        session.start_recording()
    battle, pacing = session.battle, Pacing(session.battle)
    error = play_safely(session, make_bot(bot, seed), pacing.witness)
    if record:
        write_replay(record / f"{skirmish.mission}-{seed}-{session.digest()[:8]}.replay", launched)
    return {
        "seed": seed,
        "won": battle.flow.outcome == "won",
        "rounds": battle.flow.round,
        "kills": battle.flow.kills,
        "dead": len(battle.humans("dead")),
        "hash": session.digest(),
        **pacing.report(),
    } | ({"error": error} if error else {})


def _with_less_collection(play: Callable[[int], dict[str, Any]], seed: int) -> dict[str, Any]:
    """Play a game with less garbage collection.

    A game makes almost no reference cycles, and looking for them takes a sixteenth of its time.
    """
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        return play(seed)
    finally:
        gc.set_threshold(*usual)


def _results(play: Callable[[int], dict[str, Any]], seeds: range, jobs: int) -> Iterator[dict[str, Any]]:
    play = partial(_with_less_collection, play)
    if jobs == 1:
        yield from map(play, seeds)
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(play, seeds, chunksize=max(1, len(seeds) // 100))


def run_batch(
    skirmish: Skirmish,
    games: int,
    bot: BotChoice,
    jobs: int = 1,
    progress: bool = False,
    record: Path | None = None,
    play: Callable[..., dict[str, Any]] = play_game,
) -> dict[str, Any]:
    """Play a batch of games and return the report. `play` takes the same arguments as `play_game`."""
    # Bad options fail here, once, and not in every game.
    if games < 1:
        raise BadInput(f"`games` must be 1 or more, not {games}")
    launch_skirmish(skirmish)
    make_bot(bot, skirmish.seed)
    hidden = not (progress and sys.stderr.isatty())
    played = _results(partial(play, skirmish, bot, record=record), range(skirmish.seed, skirmish.seed + games), jobs)
    results = list(tqdm(played, total=games, unit="game", leave=False, disable=hidden))
    return {
        "games": games,
        "wins": sum(result["won"] for result in results),
        "errors": sum("error" in result for result in results),
        "results": results,
    }
