"""Builds the rule pages from the prose in `codex.toml`, with the game's own numbers filled in."""

import re
from collections.abc import Iterator
from typing import Any

from game.codex.example_figures import ExampleFigures
from game.codex.page_parts import Block, CodexPage, Heading, Prose
from game.codex.tables import TABLES
from game.content.content import Content
from game.content.data_entry import DataEntry
from game.content.translatable import HEADING, TABLE
from game.language import tr

_NUMBER = re.compile(r"\{([\w/]+):([\w.]+)\}")  # It matches {file:key.key}.


class RulePage(DataEntry, frozen=True):
    place: int  # The page's position in the list.
    title: str
    icon: str
    summary: str
    body: tuple[str, ...]
    aliases: tuple[str, ...] = ()


class CodexFile(DataEntry, frozen=True):
    traits: tuple[str, ...]  # Traits that occur in play, although no figure, weapon or tree names them.
    pages: dict[str, RulePage]
    goods: tuple[str, ...] = ()  # The traits that are listed as items.
    groups: tuple[str, ...] = ()  # The character creator's headings under which more items are found.
    see: dict[str, tuple[str, ...]] = {}  # The related topics of pages that are built from data.
    icons: dict[str, tuple[str, ...]] = {}  # For each icon, the traits that use it because they have none of their own.


def read_codex_file(content: Content, rules: str) -> CodexFile:
    common, own = (content.read(file, CodexFile) for file in ("codex.toml", f"{rules}/codex.toml"))
    return CodexFile(
        common.traits + own.traits, common.pages | own.pages, own.goods, own.groups, common.see | own.see, common.icons
    )


def rule_pages(examples: ExampleFigures, codex_file: CodexFile) -> Iterator[CodexPage]:
    for topic, essay in sorted(codex_file.pages.items(), key=lambda pair: pair[1].place):
        blocks = [block for line in essay.body for block in _blocks(examples, line)]
        summary = _with_numbers(examples.content, essay.summary)
        yield CodexPage(topic, "Rules", essay.title, summary, blocks, essay.icon, aliases=essay.aliases)


def _blocks(examples: ExampleFigures, line: str) -> list[Block]:
    if line.startswith(TABLE):
        return TABLES[line.removeprefix(TABLE)](examples)
    if line.startswith(HEADING):
        return [Heading(line.removeprefix(HEADING))]
    return [Prose(_with_numbers(examples.content, line), linked=True)]


def _with_numbers(content: Content, text: str) -> str:
    def number(found: re.Match[str]) -> str:
        value: Any = content.raw(f"{found[1]}.toml")
        for key in found[2].split("."):
            value = value[key]
        *others, last = (f"{one:g}".replace("-", "−") for one in (value if isinstance(value, list) else [value]))
        return tr("{others} and {last}", others=", ".join(others), last=last) if others else last

    return _NUMBER.sub(number, text)
