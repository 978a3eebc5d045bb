"""Each level after the first brings one advance."""

from msgspec.structs import replace

from game.engine.career.growth import PaidByKills, Pick, SkillTree
from game.language import tr, trn
from game.model.party import Member, Party
from game.rulesets.paradise.characters import ParadiseCharacters


def _picks_left(member: Member) -> int:
    return max(0, member.level - 1 - len(member.recruit.skills))


class ParadiseGrowth(PaidByKills):
    def __init__(self, characters: ParadiseCharacters) -> None:
        super().__init__(characters.content)
        self._characters = characters

    def spending_caption(self, party: Party, member: Member) -> str:
        if count := _picks_left(member):
            return trn("{n} advance to pick", "{n} advances to pick", count)
        if member.level < len(self.levels):
            return tr("Next advance at level {level}", level=member.level + 1)
        return tr("At the top level")

    def trees(self, party: Party, member: Member) -> list[SkillTree]:
        trees = self._characters.data.growth.trees.values()
        return [SkillTree(tree.name, [self._pick(member, pick) for pick in tree.picks], tree.icon) for tree in trees]

    def _pick(self, member: Member, pick: str) -> Pick:
        trait, taken = self._characters.content.traits[pick], member.recruit.skills.count(pick)
        refusal = None if _picks_left(member) else tr("Each level brings one advance.")
        refusal = tr("Already learnt.") if taken >= trait.most else refusal
        return Pick(pick, trait.name, trait.text, refusal, taken=taken, most=trait.most)

    def take(self, party: Party, member: Member, pick: str) -> Member:
        return replace(member, recruit=replace(member.recruit, skills=(*member.recruit.skills, pick)))

    def advice(self, party: Party, member: Member) -> str | None:
        return self._characters.next_advance(member.recruit) if _picks_left(member) else None
