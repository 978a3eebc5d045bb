"""How a ruleset's survivors earn experience, and what they may learn with it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.content.content import Content
from game.content.schema import DataEntry
from game.language import tr
from game.model.aftermath import Aftermath
from game.model.party import Member, Party
from game.model.roster import Recruit


class Pick(NamedTuple):
    """Something to learn, or to do in camp."""

    id: str
    name: str
    text: str
    refusal: str | None = None  # why it cannot be taken now
    cost: str = ""
    taken: int = 0
    most: int = 1


class SkillTree(NamedTuple):
    name: str
    picks: Sequence[Pick]
    icon: str = "diamond"


class Growth(Protocol):
    """Under every ruleset, XP brings levels, and the squad's level brings bosses and opens the last mission."""

    @property
    def levels(self) -> Sequence[int]:
        """The XP that each level needs, from level 1, which needs 0."""

    def pay(self, aftermath: Aftermath, bounty: int) -> Sequence[tuple[str, int]]:
        """Each reason and its XP, for everyone who took part. `bounty` is what the mission offers for a win."""

    def enlist(self, party: Party, recruit: Recruit, level: int) -> Member:
        """A newcomer from the creator, with whatever the level gives still to be spent."""
        return Member(recruit, recruit, level, self.levels[level - 1])

    def purse(self, party: Party, member: Member) -> str:
        """What there is to spend, in a few words."""

    def trees(self, party: Party, member: Member) -> Sequence[SkillTree]:
        """Up to six, of up to twelve picks each."""

    def take(self, party: Party, member: Member, pick: str) -> Member:
        """Of a pick that has no refusal."""

    def advice(self, party: Party, member: Member) -> str | None:
        """The pick that a bot takes next, or None to stop. While there is one, the base reminds the player."""

    def shortlist(self, party: Party, member: Member) -> Sequence[str]:
        """The few picks that are marked for a player who does not want to read them all."""
        return [pick] if (pick := self.advice(party, member)) else []


class _Rates(DataEntry, frozen=True):
    levels: tuple[int, ...]
    figure: int
    boss: int
    lost_share: float


class PaidByKills(Growth):
    """The usual levels and pay, from `experience.toml`."""

    def __init__(self, content: Content) -> None:
        self._rates = content.read("experience.toml", _Rates)

    @property
    def levels(self) -> Sequence[int]:
        return self._rates.levels

    def pay(self, aftermath: Aftermath, bounty: int) -> Sequence[tuple[str, int]]:
        rates = self._rates
        kills = [
            (
                tr("Undead destroyed: {count} × {xp}", count=aftermath.figures, xp=rates.figure),
                aftermath.figures * rates.figure,
            ),
            (
                tr("Bosses destroyed: {count} × {xp}", count=aftermath.bosses, xp=rates.boss),
                aftermath.bosses * rates.boss,
            ),
        ]
        earned = sum(xp for _, xp in kills)
        if aftermath.won:
            return [(tr("Mission won"), bounty), *kills]
        return [
            *kills,
            (tr("A loss pays {share}", share=f"{rates.lost_share:.0%}"), int(earned * rates.lost_share) - earned),
        ]
