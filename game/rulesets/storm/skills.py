"""The five skill trees, who may take what, and sensible picks."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.content import Content, require
from game.content.schema import Entry
from game.errors import unknown


class Tree(NamedTuple):
    name: str
    skills: tuple[str, ...]


class _Book(Entry, frozen=True):
    trees: dict[str, str]
    picks: dict[str, tuple[str, ...]]  # by class, and `any` for when those run out


class Skills:
    def __init__(self, content: Content) -> None:
        book, self._traits = content.read("storm/skills.toml", _Book), content.traits
        self._picks = book.picks
        self.trees = {
            tree: Tree(name, tuple(skill for skill, trait in content.traits.items() if tree in trait.trees))
            for tree, name in book.trees.items()
        }
        self.all = sorted({skill for tree in self.trees.values() for skill in tree.skills})
        for kind, picks in book.picks.items():
            require(f"storm/skills.toml: picks.{kind}", "skill", picks, self.all)

    def refusal(self, kind: str, taken: Sequence[str], skill: str) -> str | None:
        if skill not in self.all:
            return unknown("skill", skill, self.all)
        trait = self._traits[skill]
        if trait.only not in (None, kind):
            return f"{trait.name} is for the {trait.only} alone"
        if taken.count(skill) >= trait.most:
            return f"{trait.name} may be taken only {'once' if trait.most == 1 else f'{trait.most} times'}"
        return None

    def picks(self, kind: str, count: int, taken: Sequence[str] = ()) -> tuple[str, ...]:
        """The next `count` skills for one who has `taken` these."""
        have, unmatched = list(taken), list(taken)
        for skill in (*self._picks.get(kind, ()), *self._picks["any"], *self.all):
            if skill in unmatched:
                unmatched.remove(skill)
            elif len(have) < len(taken) + count and self.refusal(kind, have, skill) is None:
                have.append(skill)
        return tuple(have[len(taken) :])
