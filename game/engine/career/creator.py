"""A ruleset's character creator, as data for the screen to draw."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from game.engine.wording import Stat
from game.language import tr
from game.model.roster import Recruit

Value = int | str | bool


class CreatorField(NamedTuple):
    """One choice: a number within a `range`, one of a mapping's keys, or with no `options` a tick."""

    id: str
    group: str  # the heading that it stands under
    label: str
    text: str  # what it does in play, as it is now set
    value: Value
    options: range | Mapping[str, str] | None = None  # a mapping gives each value's name
    refit: bool = False  # it can also be changed in the loadout, between missions
    gist: str = ""  # the text in plain words, for where it is seen at a glance


class Budget(NamedTuple):
    label: str
    spent: int
    total: int


class CharacterSummary(NamedTuple):
    """A survivor at a glance, off the board."""

    figure: str  # the miniature and portrait
    title: str
    stats: Sequence[Stat]
    lines: Sequence[tuple[str, str]]  # the name and text of each weapon and rule
    topics: Sequence[str] = ()  # the codex's page for each line
    lists: int = 0  # how many lines, at the end, are lists of things under a heading


class Creator(Protocol):
    """What it decides is kept in a recruit's `kind`, `skills`, `set` and `weapon`. Gear comes from the camp."""

    def fields(self, recruit: Recruit) -> Sequence[CreatorField]: ...

    def edit(self, recruit: Recruit, field: str, value: Value) -> Recruit:
        """`value` is one that the field offers. The result may be over a budget."""

    def dossier(self, recruit: Recruit) -> CharacterSummary:
        """Of any recruit: a veteran, or one who is over a budget."""

    def budgets(self, recruit: Recruit) -> Sequence[Budget]:
        return ()

    def refusal(self, recruit: Recruit) -> str | None:
        """Why a new character is not allowed, budgets apart."""
        return None


def objection(creator: Creator, recruit: Recruit) -> str | None:
    for label, spent, total in creator.budgets(recruit):
        if spent > total:
            return tr(
                "{budget}: {spent} of {total}, which is {over} too many.",
                budget=label,
                spent=spent,
                total=total,
                over=spent - total,
            )
    return creator.refusal(recruit)
