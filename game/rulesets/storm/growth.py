"""Each level after the first brings one skill from the five trees."""

from msgspec.structs import replace

from game.engine.career.growth import PaidByKills, Pick, SkillTree
from game.language import tr, trn
from game.model.party import Member, Party
from game.rulesets.storm.characters import PLAIN_CLASS, StormCharacters

_SHORTLIST = 3
# A bot takes each of these at a fixed level, because no battle shows what they are worth.
_TRADES = {"crafts": 3, "repairs_on": 5}


def _picks_left(member: Member) -> int:
    return max(0, member.level - 1 - len(member.recruit.skills))


class StormGrowth(PaidByKills):
    def __init__(self, characters: StormCharacters) -> None:
        super().__init__(characters.content)
        self._skills, self._traits = characters.skills, characters.content.traits

    def spending_caption(self, party: Party, member: Member) -> str:
        if count := _picks_left(member):
            return trn("{n} skill to pick", "{n} skills to pick", count)
        if member.level < len(self.levels):
            return tr("Next skill at level {level}", level=member.level + 1)
        return tr("At the top level")

    def trees(self, party: Party, member: Member) -> list[SkillTree]:
        return [
            SkillTree(tree.name, [self._pick(member, skill) for skill in tree.skills], f"tree_{key}")
            for key, tree in self._skills.trees.items()
        ]

    def _pick(self, member: Member, skill: str) -> Pick:
        trait, taken = self._traits[skill], member.recruit.skills
        barred = self._skills.refusal(member.recruit.kind or PLAIN_CLASS, taken, skill)
        refusal = f"{barred}." if barred else None if _picks_left(member) else tr("Each level brings one skill.")
        if taken.count(skill) >= trait.most:
            refusal = tr("Already learnt.")
        return Pick(skill, trait.name, trait.text, refusal, taken=taken.count(skill), most=trait.most)

    def take(self, party: Party, member: Member, pick: str) -> Member:
        return replace(member, recruit=replace(member.recruit, skills=(*member.recruit.skills, pick)))

    def advice(self, party: Party, member: Member) -> str | None:
        return next(iter(self.shortlist(party, member)), None)

    def shortlist(self, party: Party, member: Member) -> list[str]:
        if not _picks_left(member):
            return []
        kind, taken = member.recruit.kind or PLAIN_CLASS, member.recruit.skills
        due = {trade for trade, level in _TRADES.items() if len(taken) + 2 >= level}
        trades = [skill for skill in self._skills.all if due & self._traits[skill].set.keys()]
        wanted = dict.fromkeys((*trades, *self._skills.picks(kind, _SHORTLIST, taken)))
        return [skill for skill in wanted if not self._skills.refusal(kind, taken, skill)][:_SHORTLIST]
