"""Whether a mob notices a survivor, now or after an order. Nothing here changes the battle."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import repeat
from typing import NamedTuple

from msgspec import Struct

from game.board.board import Cell
from game.board.ground import Ground
from game.board.paths import SLACK, Path
from game.caches import battle_cache
from game.content.content import Content
from game.engine.battle import Battle
from game.model.components import Decoy, Following, Mob
from game.model.events import Cause
from game.systems.adjacency import gap, nearest_to


class Noticeability(NamedTuple):
    """How noticeable a survivor is."""

    sense: float
    ranges: tuple[tuple[float, Cause], ...]  # how far they can be seen and why, nearest first
    hidden: bool
    disguised: bool = False  # passes for one of the undead, even to a boss
    fools: frozenset[int] = frozenset()  # the mobs that will fail to see them this round
    violent: bool = False  # has attacked, which a dozing mob notices

    @property
    def furthest(self) -> float:
        """Return the inches beyond which no mob notices them."""
        return max(self.sense, self.ranges[-1][0]) if self.ranges else self.sense


class Watcher(Struct, frozen=True, gc=False):
    mob: int
    cells: tuple[Cell, ...]
    keen: bool  # is not fooled by hiding
    dozes: float = 0.0  # if not 0, the mob notices only survivors who attack within this many inches


class Exposure(NamedTuple):
    """What an order does that the undead might notice."""

    survivor: int
    path: Path
    runs_from: int | None = None  # the first step of the path that is run
    fires: bool = False
    attacks: bool = False
    unmasks: bool = False
    lying: bool = False  # fallen, and moved by another
    stand_in: bool = False  # the path belongs to a new figure, which has none of the survivor's skills

    def up_to_each_halt(self) -> list["Exposure"]:
        """Return the walk as far as the end of its Move, if a Run follows that, and the whole of it."""
        moved = self._replace(path=self.path[: self.runs_from or 0], runs_from=None)
        return [walk for walk in (moved, self) if len(walk.path) > 1]


class Alert(NamedTuple):
    mob: int
    cause: Cause
    cell: Cell  # where the survivor is when noticed
    survivor: int


def noticeability_of(
    battle: Battle, survivor: int, runs: bool = False, fires: bool = False, stands: bool = False
) -> Noticeability:
    stands = stands or battle.status(survivor) == "standing"
    quarry = _quarry(battle.content, battle.traits(survivor), runs, fires, stands)
    return quarry._replace(fools=_fooled_by(battle, survivor)) if battle.trait_value(survivor, "unseen_on") else quarry


@battle_cache(512)
def _quarry(content: Content, traits: tuple[str, ...], runs: bool, fires: bool, stands: bool) -> Noticeability:
    senses, value = content.numbers.senses, partial(content.value, traits)
    ranges: list[tuple[float, Cause]] = []
    if stands:
        ranges.append((senses.sight, "sight"))
        if runs or value("ran"):
            ranges.append((senses.running, "running"))
        if fires or value("fired"):
            ranges.append((senses.shot, "shot"))
    return Noticeability(
        value("sensed_from", senses.sense),
        tuple((value("seen_from", inches), cause) for inches, cause in ranges),
        bool(value("hidden")) and not (runs or fires),
        bool(value("disguised")) and not (runs or fires),
        violent=bool(value("violent")),
    )


def _fooled_by(battle: Battle, survivor: int) -> frozenset[int]:
    return frozenset(mob for mob in battle.mobs() if survivor in battle.get(mob, Mob).fooled)


def watcher_of(battle: Battle, mob: int) -> Watcher:
    return Watcher(mob, tuple(battle.cells(mob)), is_keen(battle, mob), dozing(battle, mob))


def dozing(battle: Battle, mob: int) -> float:
    """Return how near an attack must be to wake a dozing mob, or 0 if the mob is not dozing."""
    inches = battle.trait_value(mob, "dozes")
    return inches if inches and battle.get(mob, Mob).state == "wandering" else 0.0


def is_keen(battle: Battle, mob: int) -> bool:
    """Return whether the mob always hunts. A boss comes first in its mob, so only the first figure is checked."""
    members = battle.members(mob)
    return bool(members and battle.trait_value(members[0], "keen"))


def notices(ground: Ground, watcher: Watcher, quarry: Noticeability, cell: Cell) -> Cause | None:
    nearest = gap(watcher.cells, cell)
    if watcher.dozes and not (quarry.violent and nearest <= watcher.dozes):
        return None
    if nearest <= quarry.sense:
        return "sense"
    if not quarry.ranges or (quarry.hidden and not watcher.keen) or nearest > quarry.ranges[-1][0]:
        return None
    if quarry.disguised or watcher.mob in quarry.fools:
        return None
    span = _seen_at(ground, watcher.cells, cell, quarry.ranges[-1][0])
    return None if span is None else next(cause for inches, cause in quarry.ranges if span <= inches)


@battle_cache(4096)  # a walk is checked several times: by a bot, by the preview and in play
def _seen_at(ground: Ground, eyes: tuple[Cell, ...], cell: Cell, inches: float) -> float | None:
    """Return the distance to the nearest of the `eyes` that sees the cell, or None if none does within `inches`."""
    for span, eye in sorted(zip(map(math.dist, eyes, repeat(cell)), eyes, strict=True)):
        if span > inches:
            break
        if ground.sees(eye, cell):
            return span
    return None


def is_sensed(watchers: Sequence[Watcher], quarry: Noticeability, cell: Cell) -> bool:
    return any(gap(watcher.cells, cell) <= quarry.sense for watcher in watchers if not watcher.dozes)


def foresee_alerts(battle: Battle, exposure: Exposure, watchers: Sequence[Watcher] | None = None) -> list[Alert]:
    """Return the mobs that an order will set hunting, each with where it first notices a survivor and why."""
    survivor, path, ground = exposure.survivor, exposure.path, battle.ground
    if watchers is None:
        watchers = [watcher_of(battle, mob) for mob in battle.mobs()]
    calm = [watcher for watcher in watchers if battle.get(watcher.mob, Mob).state != "hunting"]
    alerts: list[Alert] = []

    def check(who: int, quarry: Noticeability, cell: Cell, among: Sequence[Watcher] = calm) -> None:
        for watcher in list(among):
            if (cause := notices(ground, watcher, quarry, cell)) and watcher in calm:
                alerts.append(Alert(watcher.mob, cause, cell, who))
                calm.remove(watcher)

    quarry = noticeability_of(battle, survivor, stands=not exposure.lying)
    if exposure.stand_in:
        quarry = Noticeability(battle.numbers.senses.sense, ((battle.numbers.senses.sight, "sight"),), False)
    running = quarry if exposure.runs_from is None else noticeability_of(battle, survivor, runs=True)
    near = _near_path(calm, path, max(quarry.furthest, running.furthest))
    for step, cell in enumerate(path):
        if not calm:
            break
        if step == exposure.runs_from:
            quarry = running
        opens = cell in ground.shut
        if opens:
            ground = ground.with_open(cell)
        if quarry.hidden and (not ground.conceals(cell) or is_sensed(watchers, quarry, cell)):
            quarry = quarry._replace(hidden=False)
        if near:
            check(survivor, quarry, cell, near)
        if opens:
            for other in battle.standing_allies():
                if other != survivor:
                    check(other, noticeability_of(battle, other), battle.cell(other))
    if exposure.fires:
        quarry = noticeability_of(battle, survivor, runs=exposure.runs_from is not None, fires=True)
    if exposure.fires or exposure.attacks:
        check(survivor, quarry._replace(hidden=False, disguised=False, violent=True), path[-1])
    elif exposure.unmasks:
        check(survivor, quarry._replace(disguised=False), path[-1])
    return alerts


def _near_path(watchers: Sequence[Watcher], path: Path, inches: float) -> list[Watcher]:
    """Leave out the watchers that are sure to be more than `inches` from every cell of the path, as most are."""
    middle = path[len(path) // 2]
    inches += max(map(math.dist, path, repeat(middle))) + SLACK
    return [watcher for watcher in watchers if gap(watcher.cells, middle) <= inches]


def lure_of(battle: Battle, mob: int, *unlaid: Decoy) -> Cell | None:
    """Return the cell of the decoy that attracts the mob, counting the `unlaid` decoys as if they were placed.

    No decoy attracts a mob that has a boss or that senses a survivor.
    """
    decoys, cells = battle.world.having(Decoy), battle.cells(mob)
    if not (decoys or unlaid) or not cells or battle.bosses(mob):
        return None
    present = battle.present_allies()
    if any(gap(cells, battle.cell(who)) <= noticeability_of(battle, who).sense for who in present):
        return None
    laid = (battle.get(entity, Decoy) for entity in decoys)
    heard = [decoy for decoy in (*laid, *unlaid) if gap(cells, decoy.cell) <= decoy.radius]
    return min((decoy.cell for decoy in heard), key=lambda cell: gap(cells, cell), default=None)


def is_unseen(battle: Battle, survivor: int) -> bool:
    return bool(battle.trait_value(survivor, "hidden") or battle.trait_value(survivor, "disguised"))


def is_waiting(battle: Battle, who: int) -> bool:
    """Return whether this is a civilian who follows nobody."""
    return who in battle.civilians() and not battle.world.find(who, Following)


def prey_of(battle: Battle, mob: int) -> int | None:
    """Return the survivor whom a hunting mob goes after.

    This is the nearest standing one who is not hidden, whether in sight or not. Failing that, it is the nearest one
    whom the mob notices. A civilian who waits counts only while the mob notices them.
    """
    state, cells = battle.get(mob, Mob), battle.cells(mob)
    if state.state != "hunting" or not cells or lure_of(battle, mob):
        return None
    keen = is_keen(battle, mob)
    known = (who for who in battle.standing_allies() if who in state.noticed or not is_waiting(battle, who))
    exposed = [who for who in known if keen or not is_unseen(battle, who)]
    return nearest_to(battle, cells, exposed or state.noticed) if exposed or state.noticed else None
