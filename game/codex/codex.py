"""Collects the pages of one ruleset, and finds them by topic, by shelf or by a search."""

import re
from collections.abc import Iterable
from functools import lru_cache

from game.codex.example_figures import ExampleFigures
from game.codex.figure_pages import class_pages, mission_pages, undead_pages, weapon_pages
from game.codex.page_parts import SHELVES, CodexPage, Prose, cards_under_heading
from game.codex.rule_pages import read_codex_file, rule_pages
from game.codex.trait_pages import action_pages, training_pages, trait_pages, traits_in_play
from game.content.content import Content
from game.language import tr
from game.model.round_state import Mod


class Codex:
    def __init__(self, name: str, content: Content, pages: Iterable[CodexPage]) -> None:
        self.name, self.content = name, content
        self.pages = sorted(pages, key=lambda page: list(SHELVES).index(page.shelf))
        self.topics = {alias: page for page in self.pages for alias in page.aliases}
        self.topics |= {page.topic: page for page in self.pages}

    def find(self, topic: str) -> CodexPage | None:
        """Return the topic's page. A thing with none, such as a scenario's own weapon, gets a general rule page."""
        return self.topics.get(topic) or self.topics.get(topic.split(".")[0])

    def shelf(self, name: str) -> list[CodexPage]:
        return [page for page in self.pages if page.shelf == name]

    def search(self, query: str) -> list[CodexPage]:
        """Return the pages that contain every word, beginning with those that match in the title."""
        words = query.casefold().split()
        phrase = " ".join(words)
        begins_a_word = re.compile(rf"(?<!\w){re.escape(phrase)}").search

        def rank(page: CodexPage) -> tuple[bool, ...]:
            title = page.title.casefold()
            return (
                title != phrase,
                not title.startswith(phrase),
                not begins_a_word(title),
                not begins_a_word(page.summary.casefold()),
                phrase not in title,
            )

        texts = ((page, " ".join(page.words).casefold()) for page in self.pages)
        return sorted((page for page, text in texts if all(word in text for word in words)), key=rank)


def _merged(unmerged: Iterable[CodexPage]) -> list[CodexPage]:
    """Merge pages with the same title, such as the forms of one condition, or a weapon and its item."""
    pages: dict[tuple[str, str], CodexPage] = {}
    for page in unmerged:
        shelf = "Weapons" if page.shelf == "Items" and ("Weapons", page.title) in pages else page.shelf
        if first := pages.get((shelf, page.title)):
            prose = [block for block in (*first.blocks, Prose(page.summary), *page.blocks) if isinstance(block, Prose)]
            blocks = [*dict.fromkeys(prose), *(block for block in first.blocks if block not in prose)]
            pages[shelf, page.title] = first._replace(
                blocks=blocks, aliases=[*first.aliases, page.topic, *page.aliases]
            )
        else:
            pages[shelf, page.title] = page
    return list(pages.values())


@lru_cache(maxsize=4)
def load_codex(rules: str, mods: tuple[Mod, ...] = ()) -> Codex:
    examples = ExampleFigures(rules, mods)
    codex_file = read_codex_file(examples.content, rules)
    traits = traits_in_play(examples, codex_file.traits)
    pages = [
        *rule_pages(examples, codex_file),
        *action_pages(examples),
        *undead_pages(examples),
        *class_pages(examples),
        *training_pages(examples),
        *_merged([*weapon_pages(examples), *trait_pages(examples, traits, codex_file)]),
        *mission_pages(examples),
    ]
    further = {page.topic: cards_under_heading(tr("See also"), codex_file.see.get(page.topic, ())) for page in pages}
    return Codex(
        examples.career.name,
        examples.content,
        (page._replace(blocks=[*page.blocks, *further[page.topic]]) for page in pages),
    )
