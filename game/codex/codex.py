"""All the pages under one ruleset, and the ways to find one."""

from collections.abc import Iterable
from functools import lru_cache

from game.codex.example_figures import ExampleFigures
from game.codex.figure_pages import class_pages, mission_pages, undead_pages, weapon_pages
from game.codex.page_parts import SHELVES, CodexPage, Prose, headed
from game.codex.rule_pages import essays, read_manuscript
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
        """A thing with no page, such as a scenario's own weapon, leads to the rule page on its kind."""
        return self.topics.get(topic) or self.topics.get(topic.split(".")[0])

    def shelf(self, name: str) -> list[CodexPage]:
        return [page for page in self.pages if page.shelf == name]

    def search(self, query: str) -> list[CodexPage]:
        """The pages that hold every word, those with it in the title first."""
        words = query.casefold().split()
        phrase = " ".join(words)

        def rank(page: CodexPage) -> tuple[bool, ...]:
            title = page.title.casefold()
            return (
                title != phrase,
                not title.startswith(phrase),
                phrase not in title,
                phrase not in page.summary.casefold(),
            )

        texts = ((page, " ".join(page.words).casefold()) for page in self.pages)
        return sorted((page for page, text in texts if all(word in text for word in words)), key=rank)


def _merged(namesakes: Iterable[CodexPage]) -> list[CodexPage]:
    """Namesakes share a page: the forms of one condition, or a weapon and the item that is that weapon."""
    pages: dict[tuple[str, str], CodexPage] = {}
    for page in namesakes:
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
    shown = ExampleFigures(rules, mods)
    manuscript = read_manuscript(shown.content, rules)
    traits = traits_in_play(shown, manuscript.traits)
    pages = [
        *essays(shown, manuscript),
        *action_pages(shown),
        *undead_pages(shown),
        *class_pages(shown),
        *training_pages(shown),
        *_merged([*weapon_pages(shown), *trait_pages(shown, traits, manuscript)]),
        *mission_pages(shown),
    ]
    further = {page.topic: headed(tr("See also"), manuscript.see.get(page.topic, ())) for page in pages}
    return Codex(
        shown.career.name, shown.content, (page._replace(blocks=[*page.blocks, *further[page.topic]]) for page in pages)
    )
