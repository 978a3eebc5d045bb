"""Gives a skirmish's survivors the skills of its level, chosen by the ruleset or by the player."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.career import Career
from game.engine.career.growth import SkillTree
from game.engine.ruleset import Ruleset
from game.model.party import Member, Party
from game.model.roster import Recruit

Picks = Sequence[str] | None  # The picks are in the order taken. None leaves the choice to the ruleset.

_NOBODY = Party(())


class SkirmishTraining(NamedTuple):
    ruleset: Ruleset[Battle]
    career: Career
    level: int

    def member(self, recruit: Recruit, picks: Sequence[str]) -> Member:
        """Return the recruit at this level with these picks, skipping any that they cannot take."""
        growth = self.career.growth
        member = growth.enlist(_NOBODY, recruit, min(self.level, len(growth.levels)))
        for pick in picks:
            if self.allows(member, pick):
                member = growth.take(_NOBODY, member, pick)
        return member

    def grown(self, recruit: Recruit, picks: Picks) -> Recruit:
        return self.ruleset.seasoned(recruit, self.level) if picks is None else self.member(recruit, picks).recruit

    def trees(self, member: Member) -> Sequence[SkillTree]:
        return self.career.growth.trees(_NOBODY, member)

    def allows(self, member: Member, pick: str) -> bool:
        return any(offer.id == pick and not offer.refusal for tree in self.trees(member) for offer in tree.picks)

    def shortlist(self, member: Member) -> Sequence[str]:
        return self.career.growth.shortlist(_NOBODY, member)

    def spending_caption(self, member: Member) -> str:
        return self.career.growth.spending_caption(_NOBODY, member)

    def can_learn(self, recruit: Recruit, picks: Picks) -> bool:
        return picks is not None and bool(self.career.growth.advice(_NOBODY, self.member(recruit, picks)))
