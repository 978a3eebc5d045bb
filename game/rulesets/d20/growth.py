"""Each level brings points, which are spent on skills, resistances and abilities."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.career.growth import PaidByKills, Pick, SkillTree
from game.language import tr, trn
from game.model.party import Member, Party
from game.model.roster import Recruit
from game.rulesets.d20.characters import BEST, D20Characters

_TRAINED = "trained"  # This stat holds the points spent so far.
_ICONS = "tree_strength", "tree_marksman", "tree_smarts", "tree_mentality"


class D20Growth(PaidByKills):
    def __init__(self, characters: D20Characters) -> None:
        super().__init__(characters.content)
        self._characters, self._data, self._training = characters, characters.data, characters.career.growth

    def seasoned(self, recruit: Recruit, level: int) -> Recruit:
        recruit = self._characters.with_class_sheet(recruit)
        while pick := self._best_buy(recruit, level):
            recruit = self._raised(recruit, pick)
        return recruit

    def spending_caption(self, party: Party, member: Member) -> str:
        points = self._points(member.recruit, member.level)
        return trn("{n} point to spend", "{n} points to spend", points)

    def trees(self, party: Party, member: Member) -> Sequence[SkillTree]:
        groups = [
            (tr("Abilities"), [*self._data.abilities]),
            *self._data.groups,
            (tr("Resistances"), [*self._data.resistances]),
        ]
        return [
            SkillTree(heading, [self._pick(member, name) for name in names], icon)
            for (heading, names), icon in zip(groups, _ICONS, strict=True)
        ]

    def take(self, party: Party, member: Member, pick: str) -> Member:
        return replace(member, recruit=self._raised(member.recruit, pick))

    def advice(self, party: Party, member: Member) -> str | None:
        return self._best_buy(member.recruit, member.level)

    def _cost(self, name: str) -> int:
        return self._training.ability_cost if name in self._data.abilities else 1

    def _points(self, recruit: Recruit, level: int) -> int:
        table = self._training.points
        earned = sum(table[min(n, len(table) - 1)] for n in range(level - 1))
        return earned - self._characters.stats_of(recruit.set).get(_TRAINED, 0)

    def _pick(self, member: Member, name: str) -> Pick:
        stats, cost = self._characters.stats_of(member.recruit.set), self._cost(name)
        ability = self._data.abilities.get(name)
        text = ability.text if ability else self._characters.explain(stats, member.recruit.skills, name)
        price = trn("A rank costs {n} point.", "A rank costs {n} points.", cost)
        refusal = None
        if stats[name] >= BEST:
            refusal = tr("It is already {most}.", most=BEST)
        elif cost > self._points(member.recruit, member.level):
            refusal = trn("It costs {n} point.", "It costs {n} points.", cost)
        tag = tr("costs {points}", points=cost) if cost > 1 else ""
        return Pick(name, self._data.name_of(name), f"{text} {price}", refusal, tag, stats[name], BEST)

    def _raised(self, recruit: Recruit, name: str) -> Recruit:
        stats = self._characters.stats_of(recruit.set)
        return replace(
            recruit, set={**recruit.set, name: stats[name] + 1, _TRAINED: stats.get(_TRAINED, 0) + self._cost(name)}
        )

    def _best_buy(self, recruit: Recruit, level: int) -> str | None:
        """Return the best rank to buy, or None while saving up for it. A rank is worth less the higher it is."""
        stats, wishes = self._characters.stats_of(recruit.set), self._training.wishes
        open_to = [name for name in wishes if stats[name] < BEST]
        best = max(open_to, key=lambda name: wishes[name] * (BEST + 2 - stats[name]) / self._cost(name), default=None)
        return best if best and self._cost(best) <= self._points(recruit, level) else None
