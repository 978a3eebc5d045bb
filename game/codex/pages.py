"""What a page is made of. A topic is a rule page's id, or `kind.id`, as in `trait.slow`."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.engine.ruleset import Stat

LINK = re.compile(r"\[([^]]+)\]\(([^)]+)\)")  # [words](topic)
SHELVES = {
    "Rules": "token",
    "Actions": "move",
    "Undead": "mob",
    "Classes": "armour",
    "Weapons": "shoot",
    "Skills": "skill",
    "Items": "crate",
    "Own rules": "diamond",
    "Conditions": "pinned",
    "Missions": "march",
}


class Heading(NamedTuple):
    text: str


class Prose(NamedTuple):
    text: str  # may hold links
    aside: bool = False


class Boxes(NamedTuple):
    stats: Sequence[Stat]


class Link(NamedTuple):
    topic: str


Cell = str | Fraction | Link  # a fraction is a chance


class Table(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]


class Cards(NamedTuple):
    """Other pages, each with its picture and summary."""

    topics: Sequence[str]


Block = Heading | Prose | Boxes | Table | Cards


class Page(NamedTuple):
    topic: str
    shelf: str
    title: str
    summary: str
    blocks: Sequence[Block] = ()
    icon: str = ""  # if not its shelf's
    figure: str = ""  # whose portrait stands in place of an icon
    label: str = ""  # what sort of thing it is, if its shelf does not say
    aliases: Sequence[str] = ()  # further topics that lead here
    picture: tuple[str, float, float, float] | None = None  # as in `campaign.toml`

    @property
    def links(self) -> Iterator[str]:
        for block in self.blocks:
            if isinstance(block, Prose):
                yield from (topic for _, topic in LINK.findall(block.text))
            elif isinstance(block, Cards):
                yield from block.topics
            elif isinstance(block, Table):
                yield from (cell.topic for row in block.rows for cell in row if isinstance(cell, Link))

    @property
    def words(self) -> Iterator[str]:
        yield from (self.title, self.label, self.summary)
        for block in self.blocks:
            if isinstance(block, Heading | Prose):
                yield LINK.sub(r"\1", block.text)
            elif isinstance(block, Table):
                yield from (cell for row in block.rows for cell in row if isinstance(cell, str))


def headed(heading: str, topics: Sequence[str]) -> list[Block]:
    """Nothing, if there are no topics."""
    return [Heading(heading), Cards(list(dict.fromkeys(topics)))] if topics else []


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
