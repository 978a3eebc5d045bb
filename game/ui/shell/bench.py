"""Times the real battle screen: a night battle with 200 figures, scrolling, with animations playing."""

import math
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import product

from game.ai import make_bot
from game.board.board import Cell, distance
from game.dice.dice import DiceState
from game.engine.battle import Battle
from game.engine.snapshot import Snapshot
from game.launch.skirmish import LaunchedBattle
from game.model.events import NightChanged
from game.model.orders import End
from game.model.round_state import BattleOptions
from game.paths import MAPS
from game.rulesets import DEFAULT
from game.session.battle_setup import MAX_SQUAD, empty_battle, resume
from game.session.session import Session
from game.systems.entity_factory import enlist, raise_mob, room_around
from game.tiled.load import load_map
from game.ui.battle.scene import BattleScene
from game.ui.core.app import App
from game.ui.render.camera import ZOOMS
from game.ui.shell.main_loop import MainLoop

FIGURES = 200
FRAMES, HOVERS, DANGERS, HORDE_ROUNDS = 900, 300, 40, 24
WARM_UP = 60
SCALES, SCALE_LAYOUTS = (30, 300), 6
_CENTRE = 28, 22
_KINDS = ("zombie", "zombie", "infected", "zombie", "turned")
_MOB = 10


def _timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def _p99(samples: list[float]) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[98]


def crowded_battle(figures: int, seed: int) -> LaunchedBattle:
    """Return a night battle with the squad at a crossroads in Arrival, and the horde on screen all round it."""
    city, chooser = load_map(MAPS / "arrival.tmx"), random.Random(seed)
    battle = empty_battle(BattleOptions(DEFAULT, always_night=True), city.board, DiceState(seed))
    for recruit, cell in zip(
        battle.ruleset.characters.ready_made, room_around(battle, _CENTRE, MAX_SQUAD), strict=False
    ):
        enlist(
            battle, recruit.name, battle.ruleset.characters.survivor(recruit.kind, (), {"w": 10, "t": 6}, None), cell
        )
    ring = [c for c in battle.ground.standable if 8 < distance(c, _CENTRE) < 19 and abs(c[1] - _CENTRE[1]) < 11]
    left = figures - MAX_SQUAD
    while left > 0:
        number = len(battle.mobs())
        kind, cells = _KINDS[number % len(_KINDS)], room_around(battle, chooser.choice(ring), min(_MOB, left))
        if cells:
            character = battle.ruleset.characters.undead(kind, {}, MAX_SQUAD)
            name = f"{battle.content.undead[kind].plural} {number + 1}"
            raise_mob(battle, name, kind, [(character, cell) for cell in cells], "start")
            left -= len(cells)
    return LaunchedBattle(Session(battle), city.scenery)


def horde_round(start: Snapshot, seed: int) -> float:
    """Return the milliseconds that the rules take for a round in which the squad only passes."""
    battle: Battle = resume(Snapshot(start.terms, start.board, start.flow, DiceState(seed), start.entities))
    session, number, total = Session(battle), battle.flow.round, 0.0
    while battle.flow.round == number and battle.flow.outcome is None:
        total += _timed(partial(session.give, End(), undoable=False))
    return total


def measure(size: tuple[int, int]) -> dict[str, float]:
    app = MainLoop(offscreen=size)
    changing = _changes_of_view(app, _opened(app))
    scene = _opened(app)
    start = scene.session.battle.snapshot()
    hovers = _hovers(app, scene)
    dangers = _dangers(scene)
    blits, frames = _frames(app, scene)
    hordes = [horde_round(start, seed) for seed in range(HORDE_ROUNDS)]
    return {
        "blit_ms": statistics.median(blits),
        "frame_p50_ms": statistics.median(frames),
        "frame_p99_ms": _p99(frames),
        "frame_max_ms": max(frames + changing),
        "hover_p99_ms": _p99(hovers),
        "danger_p99_ms": _p99(dangers),
        "horde_p99_ms": _p99(hordes),
        **_rounds_by_size(),
    }


def _rounds_by_size() -> dict[str, float]:
    """Return the mean time of a round for each size of horde, over several layouts.

    The sizes take turns, so that a slow spell of the machine affects both.
    """
    samples: dict[int, list[float]] = {undead: [] for undead in SCALES}
    for layout, undead in product(range(SCALE_LAYOUTS), SCALES):
        start = crowded_battle(undead + MAX_SQUAD, layout).session.battle.snapshot()
        samples[undead] += [horde_round(start, seed) for seed in range(2)]
    return {f"round_{undead}_ms": statistics.fmean(times) for undead, times in samples.items()}


def _opened(app: App) -> BattleScene:
    """Show the crowded battle, and run it for a second."""
    scene = BattleScene(app, crowded_battle(FIGURES, seed=1), None, lambda _: None, lambda _: None)
    app.show(scene)
    for _ in range(WARM_UP):
        _frame(app, scene)
    return scene


def _frame(app: App, scene: BattleScene) -> None:
    scene.update(1 / 60)
    scene.draw(app.screen)


def _hovers(app: App, scene: BattleScene) -> list[float]:
    """Time the whole preview of one new cell after another. One in four holds a figure, and the rest are ground."""
    battle, chooser = scene.session.battle, random.Random(2)
    floor = [cell for cell in battle.ground.standable if distance(cell, _CENTRE) < 12]
    figures = [cell for mob in battle.mobs() for cell in battle.cells(mob)]

    def hover(cell: Cell) -> None:
        scene.builder.point_at(cell)
        scene.hud.update_readout(True)
        if scene.builder.hover and (mob := scene.builder.hover.subject) in scene.view.mobs:
            scene.builder.threats.senses(mob or 0)

    cells = chooser.sample(floor, HOVERS * 3 // 4) + chooser.sample(figures, HOVERS // 4)
    chooser.shuffle(cells)
    samples = [_timed(partial(hover, cell)) for cell in cells]
    scene.builder.point_at(None)
    return samples


def _dangers(scene: BattleScene) -> list[float]:
    """Time the incoming odds of one cell after another. The screen spreads the same work over its idle time."""
    samples = []
    for cell in random.Random(3).sample(sorted(frozenset[Cell]().union(*scene.builder.threats.reach)), DANGERS):
        scene.builder.point_at(cell)
        if (hover := scene.builder.hover) and hover.orders:
            samples.append(_timed(partial(scene.session.danger, *hover.orders)))
    scene.builder.point_at(None)
    return samples


def _frames(app: App, scene: BattleScene) -> tuple[list[float], list[float]]:
    """Time the blits and the frames. Orders are given between frames, since `horde_round` times the rules.

    So are the incoming odds worked out, which with so many figures the screen does only while the board is still.
    """
    battle, bot, other = scene.session.battle, make_bot("veteran", 0), app.screen.copy()
    other.fill("#404040")
    blits, frames = [], []
    for n in range(FRAMES):
        while scene.current and scene.builder.threats.danger.pending:
            scene.builder.threats.danger.work()
        if scene.playback.idle and scene.controller.waited > 0.3 and battle.flow.outcome is None:
            scene.controller.give(bot.decide(battle).order)
        scene.camera_control.jump((_CENTRE[0] + 6 * math.sin(n / 50), _CENTRE[1] + 3 * math.sin(n / 70)))
        frames.append(_timed(partial(_frame, app, scene)))
        blits.append(_timed(partial(app.screen.blit, other)))
    return blits, frames


def _changes_of_view(app: App, scene: BattleScene) -> list[float]:
    """Time the frames of a survivor's turn through every zoom by night, dawn, every zoom by day, and dusk."""
    control, frames = scene.camera_control, list[float]()

    def run(count: int) -> None:
        frames.extend(_timed(partial(_frame, app, scene)) for _ in range(count))

    def run_until_sharp() -> None:
        run(WARM_UP // 4)
        while scene.busy:
            run(1)

    def zoom_to(ppi: int, after_each_step: Callable[[], None]) -> None:
        while (before := control.camera.ppi) != ppi:
            control.zoom(1 if ppi > before else -1)
            if control.camera.ppi == before:
                return
            after_each_step()

    while scene.busy:
        _frame(app, scene)
    usual = control.camera.ppi
    for night in False, True:
        for wait, ppi in product((run_until_sharp, lambda: run(1)), (ZOOMS[0], ZOOMS[-1], usual)):
            zoom_to(ppi, wait)  # The second time round, the wheel is spun.
            run_until_sharp()
        scene.playback.push([NightChanged(night)])
        run(WARM_UP)
        run_until_sharp()
    return frames
