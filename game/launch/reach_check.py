"""Finds the parts of a story that can never happen on its board, such as an objective behind a solid wall."""

from collections.abc import Collection, Iterator
from itertools import islice

import numpy as np

from game.board.board import DOORWAYS, SOLID, Cell, Terrain
from game.content.story import SALVAGE, SQUAD, Area, Deed, SleepersEntry, all_deeds, name_key
from game.content.story_checks import StoryFault
from game.engine.battle import Battle
from game.launch.map_check import OPEN_A_WAY
from game.systems.entity_factory import room_around
from game.systems.story.areas import cells_of, from_the_middle, is_area, spot_in, within_reach_of
from game.systems.story.board_entries import caches_on, civilians_on, sleepers_on
from game.systems.zones import ANY_WAY, zones

_MOST_ROOM = 24  # A mob spreads over no more cells than this.


class ReachCheck:
    """Every door and gate counts as passable. A civilian can walk wherever the squad can, since they follow it."""

    def __init__(self, battle: Battle) -> None:
        """`battle` has the mission and its board, but no figures yet."""
        self._battle, self._story, self._board = battle, battle.story, battle.layout
        self._regions = battle.ground.paths(ANY_WAY).regions()
        self._start = self._regions[zones(battle).deploy[0]]

    def faults(self) -> Iterator[StoryFault]:
        yield from self._objectives()
        yield from self._civilians_and_caches()
        yield from self._triggers()
        for key, deed in all_deeds(self._story):
            yield from self._needs_a_door(f"{key}.open", deed.open)
            yield from self._needs_a_door(f"{key}.lock", deed.lock)
        for key, mob in self._mobs():
            yield from self._needs_room(key, mob)

    def _cells(self, area: Area | None) -> frozenset[Cell]:
        """Return no cells for an area that is unknown or that is settled only in play, so that it is passed over."""
        if area is None or is_area(area, SQUAD) or is_area(area, SALVAGE):
            return frozenset()
        return cells_of(self._battle, area)

    def _is_reached(self, cells: Collection[Cell]) -> bool:
        return any(self._regions[cell] == self._start for cell in cells)

    def _is_solid(self, cells: Collection[Cell]) -> bool:
        return bool(cells) and all(self._board.letter(cell) in SOLID for cell in cells)

    def _needs_a_way_in(self, key: str, area: Area | None, who: str = "the squad") -> Iterator[StoryFault]:
        """An area that is all wall is left to `board_faults`."""
        if (cells := self._cells(area)) and not self._is_solid(cells) and not self._is_reached(cells):
            yield key, f"{who} can never reach {_shown(area)}; move it, or {OPEN_A_WAY}"

    def _objectives(self) -> Iterator[StoryFault]:
        for n, objective in enumerate(self._story.objectives):
            key, area = f"objectives[{n}]", objective.area
            if objective.kind == "use":
                if (cells := self._cells(area)) and not self._is_reached(within_reach_of(self._battle, cells)):
                    yield f"{key}.area", f"the squad can never stand beside {_shown(area)}; move it, or {OPEN_A_WAY}"
            elif objective.kind in ("kill", "purge"):
                yield from self._needs_targets(key, objective.who)
            else:
                yield from self._needs_a_way_in(f"{key}.area", area, objective.who or "the squad")

    def _needs_targets(self, key: str, who: str | None) -> Iterator[StoryFault]:
        """With no `who`, every mob must be destroyed."""
        for _, mob in self._mobs():
            is_wanted = who is None or name_key(who) in (name_key(mob.name or ""), name_key(mob.title or ""))
            if is_wanted and mob.at and self._cells(mob.at) and self._is_walled_in(spot_in(self._battle, mob.at)):
                yield key, f"the squad can never reach or see the mob in {_shown(mob.at)}; move it, or {OPEN_A_WAY}"

    def _is_walled_in(self, spot: Cell | None) -> bool:
        """A mob behind a window or on another floor is not walled in, because it may be shot."""
        if spot is None or self._is_reached([spot]):
            return False
        ground, region = self._battle.ground, self._regions[spot]
        inside = ((x, y) for x, y in np.argwhere(self._regions == region).tolist())
        beyond = (near for cell in inside for near in ground.around(cell) if self._regions[near] != region)
        return all(self._board.letter(cell) == Terrain.WALL for cell in beyond)

    def _civilians_and_caches(self) -> Iterator[StoryFault]:
        battle, story = self._battle, self._story
        for n, civilian in enumerate(civilians_on(story, self._board)):
            key, place = _key("civilians", n, story.civilians), f"{civilian.name!r} at {_shown(civilian.at)}"
            if self._is_solid(cells := self._cells(civilian.at)):
                yield key, f"{place} has nowhere to stand; move them onto open ground"
            elif cells and (spot := spot_in(battle, civilian.at)) and not self._is_reached([spot]):
                yield key, f"the squad can never reach {place}; move them, or {OPEN_A_WAY}"
        for n, cache in enumerate(caches_on(story, self._board)):
            middle = from_the_middle(self._cells(cache.at))[:1]
            if middle and not self._is_reached(within_reach_of(battle, middle)):
                complaint = (
                    f"the squad can never stand beside the cache at {_shown(cache.at)}; move it, or {OPEN_A_WAY}"
                )
                yield _key("caches", n, story.caches), complaint

    def _triggers(self) -> Iterator[StoryFault]:
        for n, event in enumerate(self._story.events):
            yield from self._needs_a_way_in(f"events[{n}].when.entered", event.when.entered)
            if not isinstance(event.when.opened, bool):
                yield from self._needs_a_door(f"events[{n}].when.opened", event.when.opened)
            elif not any(self._board.cells_of(DOORWAYS)):
                yield f"events[{n}].when.opened", "the map has no door or gate; paint one, or use another trigger"

    def _needs_a_door(self, key: str, area: Area | None) -> Iterator[StoryFault]:
        if (cells := self._cells(area)) and not any(self._board.letter(cell) in DOORWAYS for cell in cells):
            yield key, f"there is no door or gate in {_shown(area)}; make the area cover one"

    def _mobs(self) -> Iterator[tuple[str, Deed | SleepersEntry]]:
        yield from ((f"{key}.at", deed) for key, deed in all_deeds(self._story) if deed.spawn)
        for n, entry in enumerate(sleepers_on(self._story, self._board)):
            yield _key("sleepers", n, self._story.sleepers), entry

    def _needs_room(self, key: str, mob: Deed | SleepersEntry) -> Iterator[StoryFault]:
        if not (mob.at and (cells := self._cells(mob.at))):
            return
        can_stand, size = self._battle.ground.can_stand, mob.size or 1
        if len(inside := list(islice(filter(can_stand, cells), size))) == size:
            return
        spot = spot_in(self._battle, mob.at)
        if spot is None or self._is_solid(cells):
            yield key, f"{_shown(mob.at)} has no room for a mob; move it onto open ground"
            return
        room = len({*inside, *room_around(self._battle, spot, _MOST_ROOM, can_stand)})
        if room < size:
            yield (
                key,
                f"{_shown(mob.at)} has room for only {room} of {mob.size}; give it more ground, or a smaller `size`",
            )


def _key(group: str, n: int, own: Collection[object]) -> str:
    """The mission's own entries come first, and the rest are objects of its map."""
    return f"{group}[{n}].at" if n < len(own) else "map"


def _shown(area: Area | None) -> str:
    return str(list(area)) if isinstance(area, tuple) else repr(area)
