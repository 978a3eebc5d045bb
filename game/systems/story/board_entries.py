"""Lists a board's civilians, caches and sleepers: the mission's own, and those that only the map marks."""

from collections.abc import Sequence

from game.board.board import Board, Site
from game.content.story import CacheEntry, CivilianEntry, SleepersEntry, Story, name_key


def civilians_on(story: Story, board: Board) -> list[CivilianEntry]:
    named = {name_key(entry.name) for entry in story.civilians}
    sites = (site for site in _unclaimed(board, "civilian", story.civilians) if name_key(site.name) not in named)
    return [*story.civilians, *(CivilianEntry(site.name, site.at) for site in sites)]


def caches_on(story: Story, board: Board) -> list[CacheEntry]:
    return [*story.caches, *(CacheEntry(site.name, site.at) for site in _unclaimed(board, "cache", story.caches))]


def sleepers_on(story: Story, board: Board) -> list[SleepersEntry]:
    sites = _unclaimed(board, "sleepers", story.sleepers)
    return [*story.sleepers, *(SleepersEntry(site.at, name=site.name or None) for site in sites)]


def _unclaimed(board: Board, kind: str, entries: Sequence[CivilianEntry | CacheEntry | SleepersEntry]) -> list[Site]:
    claimed = {name_key(entry.at) for entry in entries if isinstance(entry.at, str)}
    return [site for site in board.sites_of(kind) if name_key(site.name) not in claimed]
