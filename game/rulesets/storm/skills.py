"""The five skill trees, who may take what, and sensible picks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.content.content import Content, require
from game.content.data_entry import DataEntry
from game.engine.phrases import in_sentence
from game.errors import unknown
from game.language import tr, trn


class TreeListing(NamedTuple):
    name: str
    skills: tuple[str, ...]


class _SkillsFile(DataEntry, frozen=True):
    trees: dict[str, str]
    picks: dict[str, tuple[str, ...]]  # These are listed by class. The `any` list is used when a class's own runs out.


class Skills:
    def __init__(self, content: Content, classes: Mapping[str, str]) -> None:
        data, self._traits = content.read("storm/skills.toml", _SkillsFile), content.traits
        self._picks, self._classes = data.picks, classes
        self.trees = {
            tree: TreeListing(name, tuple(skill for skill, trait in content.traits.items() if tree in trait.trees))
            for tree, name in data.trees.items()
        }
        self.all = sorted({skill for tree in self.trees.values() for skill in tree.skills})
        for kind, picks in data.picks.items():
            require(f"storm/skills.toml: picks.{kind}", "skill", picks, self.all)

    def refusal(self, kind: str, taken: Sequence[str], skill: str) -> str | None:
        if skill not in self.all:
            return unknown("skill", skill, self.all)
        trait = self._traits[skill]
        if trait.only and trait.only != kind:
            return tr(
                "{skill} is for the {kind} alone",
                skill=trait.name,
                kind=in_sentence(self._classes.get(trait.only, trait.only)),
            )
        if taken.count(skill) >= trait.most:
            return trn(
                "{skill} may be taken only once", "{skill} may be taken only {n} times", trait.most, skill=trait.name
            )
        return None

    def picks(self, kind: str, count: int, taken: Sequence[str] = ()) -> tuple[str, ...]:
        """Return the next `count` skills for a survivor who already has those in `taken`."""
        have, unmatched = list(taken), list(taken)
        for skill in (*self._picks.get(kind, ()), *self._picks["any"], *self.all):
            if skill in unmatched:
                unmatched.remove(skill)
            elif len(have) < len(taken) + count and self.refusal(kind, have, skill) is None:
                have.append(skill)
        return tuple(have[len(taken) :])
