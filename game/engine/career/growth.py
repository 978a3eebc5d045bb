"""How a ruleset's survivors earn experience, and what they may learn with it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.content.content import Content
from game.content.experience import rates_of
from game.language import tr
from game.model.aftermath import Aftermath
from game.model.party import Member, Party
from game.model.roster import Recruit


class Pick(NamedTuple):
    """Something to learn, or to do in camp."""

    id: str
    name: str
    text: str
    refusal: str | None = None  # This says why it cannot be taken now.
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
        """The XP that each level needs. The list starts with level 1, which needs 0."""

    def pay(self, aftermath: Aftermath, bounty: int) -> Sequence[tuple[str, int]]:
        """Return each reason for XP with its amount, which everyone who took part receives.

        `bounty` is what the mission offers for a win.
        """

    def enlist(self, party: Party, recruit: Recruit, level: int) -> Member:
        """Make a member from a new recruit. Whatever their level gives is left for the player to spend."""
        return Member(recruit, recruit, level, self.levels[level - 1])

    def spending_caption(self, party: Party, member: Member) -> str:
        """Say in a few words what the member has to spend."""

    def trees(self, party: Party, member: Member) -> Sequence[SkillTree]:
        """Return up to six trees, with up to twelve picks each."""

    def take(self, party: Party, member: Member, pick: str) -> Member:
        """Return the member after learning a pick. The caller has checked that it has no refusal."""

    def advice(self, party: Party, member: Member) -> str | None:
        """Return the pick that a bot takes next, or None to stop. While there is one, the base reminds the player."""

    def shortlist(self, party: Party, member: Member) -> Sequence[str]:
        """Return a few picks to recommend to a player who does not want to read them all."""
        return [pick] if (pick := self.advice(party, member)) else []


class PaidByKills(Growth):
    """The usual levels and pay, from `experience.toml`."""

    def __init__(self, content: Content) -> None:
        self._rates = rates_of(content)

    @property
    def levels(self) -> Sequence[int]:
        return self._rates.levels

    def pay(self, aftermath: Aftermath, bounty: int) -> Sequence[tuple[str, int]]:
        rates, directed = self._rates, self._rates.director
        deeds = [
            (
                tr("Kills that earn XP: {count} × {xp}", count=aftermath.figures, xp=rates.figure),
                aftermath.figures * rates.figure,
            ),
            (
                tr("Bosses that earn XP: {count} × {xp}", count=aftermath.bosses, xp=rates.boss),
                aftermath.bosses * rates.boss,
            ),
        ]
        if count := aftermath.objectives:
            reason = tr("Objectives done: {count} × {xp}", count=count, xp=directed.objective)
            deeds.append((reason, count * directed.objective))
        if count := aftermath.slipped_past:
            reason = tr("Mobs slipped past: {count} × {xp}", count=count, xp=directed.slipped_past)
            deeds.append((reason, count * directed.slipped_past))
        earned = sum(xp for _, xp in deeds)
        if aftermath.won:
            return [(tr("Mission won"), bounty), *deeds]
        return [
            *deeds,
            (tr("A loss pays {share}", share=f"{rates.lost_share:.0%}"), int(earned * rates.lost_share) - earned),
        ]
