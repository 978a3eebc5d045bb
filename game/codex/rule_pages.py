"""The rule pages: prose from `codex.toml`, with the game's own numbers filled in."""

import re
from collections.abc import Iterator
from typing import Any

from game.codex.example_figures import ExampleFigures
from game.codex.page_parts import Block, CodexPage, Heading, Prose
from game.codex.tables import TABLES
from game.content.content import Content
from game.content.schema import DataEntry
from game.content.translatable import HEADING, TABLE
from game.language import tr

_NUMBER = re.compile(r"\{([\w/]+):([\w.]+)\}")  # {file:key.key}


class RulePage(DataEntry, frozen=True):
    place: int  # in the list
    title: str
    icon: str
    summary: str
    body: tuple[str, ...]
    aliases: tuple[str, ...] = ()


class CodexFile(DataEntry, frozen=True):
    traits: tuple[str, ...]  # in play, though no figure, weapon or tree names them
    pages: dict[str, RulePage]
    goods: tuple[str, ...] = ()  # the traits that are things to own
    groups: tuple[str, ...] = ()  # the creator's headings over more of them
    see: dict[str, tuple[str, ...]] = {}  # further reading, for pages that are made from data
    icons: dict[str, tuple[str, ...]] = {}  # each icon, and the traits with none of their own that it stands for


def read_manuscript(content: Content, rules: str) -> CodexFile:
    common, own = (content.read(file, CodexFile) for file in ("codex.toml", f"{rules}/codex.toml"))
    return CodexFile(
        common.traits + own.traits, common.pages | own.pages, own.goods, own.groups, common.see | own.see, common.icons
    )


def essays(shown: ExampleFigures, manuscript: CodexFile) -> Iterator[CodexPage]:
    for topic, essay in sorted(manuscript.pages.items(), key=lambda pair: pair[1].place):
        blocks = [block for line in essay.body for block in _blocks(shown, line)]
        summary = _filled(shown.content, essay.summary)
        yield CodexPage(topic, "Rules", essay.title, summary, blocks, essay.icon, aliases=essay.aliases)


def _blocks(shown: ExampleFigures, line: str) -> list[Block]:
    if line.startswith(TABLE):
        return TABLES[line.removeprefix(TABLE)](shown)
    if line.startswith(HEADING):
        return [Heading(line.removeprefix(HEADING))]
    return [Prose(_filled(shown.content, line), linked=True)]


def _filled(content: Content, text: str) -> str:
    def number(found: re.Match[str]) -> str:
        value: Any = content.raw(f"{found[1]}.toml")
        for key in found[2].split("."):
            value = value[key]
        *others, last = (f"{one:g}".replace("-", "−") for one in (value if isinstance(value, list) else [value]))
        return tr("{others} and {last}", others=", ".join(others), last=last) if others else last

    return _NUMBER.sub(number, text)
