"""Two ways to grow: a trait every three missions, or XP spent on hit points, weapons and traits."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.career import Setting
from game.engine.career.growth import Growth, Pick, SkillTree
from game.language import tr, trn
from game.model.aftermath import Aftermath
from game.model.party import Member, Party
from game.model.roster import Recruit
from game.rulesets.tiny.characters import KINDS, MASTERED, MOST_HP, TRAINING, TinyCharacters

GROWTH = Setting(
    "growth",
    tr("Growth"),
    {
        "xp": (tr("Experience"), tr("Up to 4 XP a mission, spent on a hit point (6), a weapon (8) or a trait (10).")),
        "traits": (tr("Minimal"), tr("One new trait every three missions, and nothing to add up.")),
    },
    campaign_only=True,
)
KIND_NAMES = {"light": tr("Light melee"), "heavy": tr("Heavy melee"), "ranged": tr("Ranged")}
_FORGET = "forget "
_COLUMN = 7


def stats_of(characters: TinyCharacters, recruit: Recruit) -> dict[str, int]:
    return characters.stats_of(recruit.set, characters.arms_of(recruit.weapon))


def _cost(characters: TinyCharacters, pick: str) -> int:
    costs = characters.data.growth.costs
    return costs.hp if pick == "hp" else costs.weapon if pick in KINDS else costs.trait


def _refusal(characters: TinyCharacters, recruit: Recruit, pick: str) -> str | None:
    stats, most = stats_of(characters, recruit), characters.data.growth.most_traits
    if pick == "hp":
        return tr("That is the most there is.") if stats["hp"] >= MOST_HP else None
    if pick in KINDS:
        return tr("Already mastered.") if stats[pick] == MASTERED else None
    if pick in recruit.skills:
        return tr("Already learnt.")
    if pick in characters.data.growth.earned and len(recruit.skills) < (least := characters.data.growth.earned_after):
        return trn("Only for someone who has {n} trait.", "Only for someone who has {n} traits.", least)
    if len(recruit.skills) >= most:
        return trn("{n} trait is the most: give it up first.", "{n} traits is the most: give one up first.", most)
    return None


def _bought(characters: TinyCharacters, recruit: Recruit, pick: str) -> Recruit:
    stats = stats_of(characters, recruit)
    if pick == "hp":
        return replace(recruit, set=recruit.set | {"hp": stats["hp"] + 1})
    if pick in KINDS:
        return replace(recruit, set=recruit.set | {kind: TRAINING[stats[kind] + (kind == pick)] for kind in KINDS})
    return replace(recruit, skills=(*recruit.skills, pick))


def _next_buy(characters: TinyCharacters, recruit: Recruit, traits_only: bool = False) -> str | None:
    wishes = characters.data.growth.wishes["ranged" if characters.arms_of(recruit.weapon).gun else "heavy"]
    wanted = (pick for pick in wishes if not traits_only or pick in characters.data.traits)
    return next((pick for pick in wanted if not _refusal(characters, recruit, pick)), None)


def seasoned(characters: TinyCharacters, recruit: Recruit, level: int) -> Recruit:
    levels = characters.data.growth.levels
    xp = levels[min(level, len(levels)) - 1]
    while (pick := _next_buy(characters, recruit)) and _cost(characters, pick) <= xp:
        recruit, xp = _bought(characters, recruit, pick), xp - _cost(characters, pick)
    return recruit


class TinyGrowth(Growth):
    def __init__(self, characters: TinyCharacters) -> None:
        self._characters, self._rules = characters, characters.data.growth

    @property
    def levels(self) -> Sequence[int]:
        return self._rules.levels

    def pay(self, aftermath: Aftermath, bounty: int) -> list[tuple[str, int]]:
        reasons = {
            tr("Took part"): True,
            tr("Destroyed any of the undead"): aftermath.figures + aftermath.bosses > 0,
            tr("Won the mission"): aftermath.won,
            tr("Everyone came home"): all(fate.end == "home" for fate in aftermath.fates),
        }
        if aftermath.slipped_past and not aftermath.figures + aftermath.bosses:
            reasons[tr("Slipped past the undead")] = True  # This stands in for the point that a fight earns.
        if aftermath.optional_objectives:
            reasons[tr("Did an optional objective")] = True
        return [(reason, int(earned)) for reason, earned in reasons.items()]

    def enlist(self, party: Party, recruit: Recruit, level: int) -> Member:
        """Make a member who counts as having survived one mission for each level after the first."""
        return Member(recruit, recruit, level, self.levels[level - 1], state={"service": level - 1})

    def _is_minimal(self, party: Party) -> bool:
        return GROWTH.chosen(party.options) == "traits"

    def _unspent(self, party: Party, member: Member) -> int:
        """Return what the member has to spend, in XP or in missions served."""
        earned = member.deeds.missions + member.state.get("service", 0) if self._is_minimal(party) else member.xp
        return earned - member.state.get("spent", 0)

    def _price(self, party: Party, pick: str) -> int:
        return self._rules.missions_a_trait if self._is_minimal(party) else _cost(self._characters, pick)

    def spending_caption(self, party: Party, member: Member) -> str:
        unspent, every = self._unspent(party, member), self._rules.missions_a_trait
        if not self._is_minimal(party):
            return tr("{xp} XP to spend", xp=unspent)
        if unspent >= every:
            return tr("A trait to pick")
        return trn("Next trait in {n} mission", "Next trait in {n} missions", every - unspent)

    def trees(self, party: Party, member: Member) -> list[SkillTree]:
        characters, recruit = self._characters, member.recruit
        traits, stats = characters.content.traits, stats_of(characters, recruit)

        def pick(key: str, name: str, text: str, taken: int, most: int = 1) -> Pick:
            price = self._price(party, key)
            cost = trn("{n} mission", "{n} missions", price) if self._is_minimal(party) else tr("{xp} XP", xp=price)
            poor = tr("It takes {cost}.", cost=cost) if price > self._unspent(party, member) else None
            return Pick(key, name, text, _refusal(characters, recruit, key) or poor, cost, taken, most)

        learnt = [
            pick(key, traits[key].name, traits[key].text, key in recruit.skills) for key in characters.data.traits
        ]
        trees = [SkillTree(tr("Traits"), learnt[n : n + _COLUMN], "skill") for n in range(0, len(learnt), _COLUMN)]
        if not self._is_minimal(party):
            steps = tr("Proficient tests with 2D6, and mastered with 3D6.")
            body = [pick("hp", f"{tr('Hit points')}: {stats['hp']}", tr("One more, for good."), 0)]
            arms = [pick(kind, KIND_NAMES[kind], steps, stats[kind], MASTERED) for kind in KINDS]
            trees.insert(0, SkillTree(tr("Training"), body + arms, "fight"))
        if len(recruit.skills) >= self._rules.most_traits:
            poor = self._price(party, recruit.skills[0]) > self._unspent(party, member)
            refusal = tr("Only when another can be learnt in its place.") if poor else None
            swaps = [
                Pick(_FORGET + key, traits[key].name, tr("Give it up for another."), refusal) for key in recruit.skills
            ]
            trees.append(SkillTree(tr("Give up"), swaps, "evade"))
        return trees

    def take(self, party: Party, member: Member, pick: str) -> Member:
        recruit = member.recruit
        if pick.startswith(_FORGET):
            kept = tuple(trait for trait in recruit.skills if trait != pick.removeprefix(_FORGET))
            return replace(member, recruit=replace(recruit, skills=kept))
        spent = member.state.get("spent", 0) + self._price(party, pick)
        return replace(member, recruit=_bought(self._characters, recruit, pick), state=member.state | {"spent": spent})

    def advice(self, party: Party, member: Member) -> str | None:
        pick = _next_buy(self._characters, member.recruit, self._is_minimal(party))
        return pick if pick and self._price(party, pick) <= self._unspent(party, member) else None
