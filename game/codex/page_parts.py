"""The parts of a codex page. A topic is a rule page's id, or `kind.id`, as in `trait.slow`."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.content.translatable import LINK
from game.engine.wording import Stat
from game.language import tr, trc

SHELVES = {  # A shelf is a section of the codex. This gives each one's icon.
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
SHELF_NAMES = {
    "Rules": trc("codex shelf", "Rules"),
    "Actions": tr("Actions"),
    "Undead": trc("codex shelf", "Undead"),
    "Classes": tr("Classes"),
    "Weapons": tr("Weapons"),
    "Skills": tr("Skills"),
    "Items": tr("Items"),
    "Own rules": tr("Own rules"),
    "Conditions": tr("Conditions"),
    "Missions": tr("Missions"),
}


class Heading(NamedTuple):
    text: str


class Prose(NamedTuple):
    text: str
    aside: bool = False
    linked: bool = False  # Only the game's own text has links. A mod's text is shown as it was typed.

    @property
    def runs(self) -> list[tuple[str, str]]:
        """Return each run of words, with the topic that it links to, if any."""
        first, *rest = LINK.split(self.text) if self.linked else [self.text]
        runs = [(first, "")]
        for words, topic, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            runs += [(words, topic), (after, "")]
        return runs


class Boxes(NamedTuple):
    stats: Sequence[Stat]


class Link(NamedTuple):
    topic: str


Cell = str | Fraction | Link  # A fraction is shown as a chance.


class TablePart(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]


class Cards(NamedTuple):
    """Links to other pages, each shown with its picture and summary."""

    topics: Sequence[str]


Block = Heading | Prose | Boxes | TablePart | Cards


class CodexPage(NamedTuple):
    topic: str
    shelf: str
    title: str
    summary: str
    blocks: Sequence[Block] = ()
    icon: str = ""  # If it is empty, the shelf's icon is used.
    figure: str = ""  # This figure's portrait is shown instead of an icon.
    label: str = ""  # It says what sort of thing this is, where the shelf does not.
    aliases: Sequence[str] = ()  # These topics also lead to this page.
    picture: tuple[str, float, float, float] | None = None  # It has the same form as a picture in `pictures.toml`.
    is_boss: bool = False

    @property
    def words(self) -> Iterator[str]:
        yield from (self.title, self.label, self.summary)
        for block in self.blocks:
            if isinstance(block, Heading):
                yield block.text
            elif isinstance(block, Prose):
                yield "".join(words for words, _ in block.runs)
            elif isinstance(block, TablePart):
                yield from (cell for row in block.rows for cell in row if isinstance(cell, str))


def cards_under_heading(heading: str, topics: Sequence[str]) -> list[Block]:
    """Return a heading and cards for the topics, or nothing if there are none."""
    return [Heading(heading), Cards(list(dict.fromkeys(topics)))] if topics else []


def span(low: int, high: int) -> str:
    return str(low) if low == high else tr("{low} to {high}", low=low, high=high)
