"""A ruleset's character creator, as data for the screen to draw."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from game.content.content import Content
from game.engine.wording import Stat
from game.language import tr
from game.model.roster import Recruit

Value = int | str | bool


class CreatorField(NamedTuple):
    """One choice: a number in a `range`, one of the keys of a mapping, or a tick box if there are no `options`."""

    id: str
    group: str  # This is the heading that the field is shown under.
    label: str
    text: str  # This says what the current value does in play.
    value: Value
    options: range | Mapping[str, str] | None = None  # A mapping gives the name of each value.
    refit: bool = False  # If true, the field can also be changed in the loadout between missions.
    gist: str = ""  # This is a short, plain version of the text, for reading at a glance.
    withheld: str = ""  # This says why an option is missing, if the rest of the squad has taken it.


class Budget(NamedTuple):
    label: str
    spent: int
    total: int


class CharacterSummary(NamedTuple):
    """A summary of a survivor, for screens outside battle."""

    figure: str  # This chooses the miniature and the portrait.
    title: str
    stats: Sequence[Stat]
    lines: Sequence[tuple[str, str]]  # These are the name and description of each weapon and rule.
    topics: Sequence[str] = ()  # These are the codex pages for the lines.
    lists: int = 0  # This many of the last lines are lists of things under a heading.

    def with_tools(self, content: Content, sure_action: str | None, place: int) -> "CharacterSummary":
        """Return the summary with a line for each of the survivor's tools, which start at line `place`."""
        tools = content.numbers.tools.for_class(sure_action)
        lines = [(content.traits[tool].name, content.traits[tool].text) for tool in tools]
        return self._replace(
            lines=[*self.lines[:place], *lines, *self.lines[place:]],
            topics=[*self.topics[:place], *(f"trait.{tool}" for tool in tools), *self.topics[place:]],
        )


class Creator(Protocol):
    """A creator stores its choices in a recruit's `kind`, `skills`, `set` and `weapon`. Gear comes from the camp."""

    def fields(self, recruit: Recruit) -> Sequence[CreatorField]: ...

    def edit(self, recruit: Recruit, field: str, value: Value) -> Recruit:
        """Return the recruit with a field set to one of the values that it offers. The result may be over a budget."""

    def summary(self, recruit: Recruit) -> CharacterSummary:
        """Summarise any recruit, including a veteran or one who is over a budget."""

    def budgets(self, recruit: Recruit) -> Sequence[Budget]:
        return ()

    def refusal(self, recruit: Recruit) -> str | None:
        """Return why a new character is not allowed, for any reason other than a budget."""
        return None

    def rearmed(self, recruit: Recruit) -> Mapping[str, Recruit]:
        """Return the recruit with each main weapon that they are offered, under the weapon's id."""
        return {}

    def shortage(self, recruit: Recruit, others: Sequence[Recruit]) -> str | None:
        """Return why the recruit cannot have something that the rest of the squad has taken."""
        return None

    def fitted_in(self, recruit: Recruit, others: Sequence[Recruit]) -> Recruit:
        """Return the recruit without whatever the rest of the squad has taken."""
        return recruit


def fields_in_squad(creator: Creator, recruit: Recruit, others: Sequence[Recruit]) -> list[CreatorField]:
    """Return the recruit's fields, without the options that the rest of the squad has taken. What is held is kept."""

    def narrowed(field: CreatorField) -> CreatorField:
        if not (field.refit and isinstance(field.options, Mapping)):
            return field
        changes = (value for value in field.options if value != field.value)
        reasons = {value: creator.shortage(creator.edit(recruit, field.id, value), others) for value in changes}
        options = {value: name for value, name in field.options.items() if not reasons.get(value)}
        return field._replace(options=options, withheld=next(filter(None, reasons.values()), ""))

    return list(map(narrowed, creator.fields(recruit)))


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
