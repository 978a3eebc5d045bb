"""Between missions a `storm` squad heals in full, mends its gear and crafts more."""

from functools import reduce
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.content.content import require
from game.content.data_entry import DataEntry
from game.content.schema import Mission
from game.content.trait import Trait
from game.dice.dice import Dice, by_d6
from game.engine.career.camp import Camp, CampResult
from game.engine.phrases import in_sentence
from game.language import tr
from game.model.aftermath import Aftermath
from game.model.party import Member, NewsLine, Party
from game.model.roster import Item
from game.rulesets.storm.characters import StormCharacters


class _Crafting(DataEntry, frozen=True):
    by_d6: Annotated[tuple[tuple[str, ...], ...], Meta(min_length=6, max_length=6)]


class StormCamp(Camp):
    def __init__(self, characters: StormCharacters) -> None:
        super().__init__(characters.content)
        self._characters, self._crafts = characters, characters.content.read("storm/crafting.toml", _Crafting).by_d6
        require("storm/crafting.toml", "item", (item for items in self._crafts for item in items), self.content.traits)

    def come_home(self, party: Party, mission: Mission, aftermath: Aftermath, dice: Dice) -> CampResult:
        news: list[NewsLine] = []
        mender = min(self._able(party, "repairs_on"), key=lambda m: self._value(m, "repairs_on"), default=None)
        stores = [self._mended(item, mender, dice, news) for item in party.stores]
        members = []
        for member in party.members:
            gear = [self._mended(item, mender, dice, news) for item in member.recruit.gear]
            for item in (item for item in gear if not item.left):
                text = tr(
                    "{name}'s {item} is spent, and goes to the stores.", name=member.name, item=self._name(item.id)
                )
                news.append(NewsLine(text, "bad"))
                stores.append(item)
            members.append(replace(member, recruit=replace(member.recruit, gear=tuple(i for i in gear if i.left))))
        if mission.salvage and aftermath.won:
            for crafter in self._able(party, "crafts"):
                stores += self._crafted(crafter, dice, news)
        return CampResult(replace(party, members=tuple(members), stores=tuple(stores)), news)

    def _mended(self, item: Item, mender: Member | None, dice: Dice, news: list[NewsLine]) -> Item:
        if item.left >= item.full or mender is None:
            return item
        face, need = dice.roll("repair"), self._value(mender, "repairs_on")
        slots = {"name": mender.name, "item": self._name(item.id), "roll": face, "need": f"{need:g}"}
        if face < need:
            news.append(NewsLine(tr("{name} cannot restore the {item}: {roll}, needing {need}+.", **slots)))
            return item
        news.append(NewsLine(tr("{name} restores the {item}: {roll}, needing {need}+.", **slots), "good"))
        return replace(item, left=item.full)

    def _crafted(self, crafter: Member, dice: Dice, news: list[NewsLine]) -> list[Item]:
        face = dice.roll("craft")
        made = self._crafts[face - 1]
        what = self._name(made[0]) + (f" ×{len(made)}" if len(made) > 1 else "")
        news.append(
            NewsLine(tr("{name} rolls {roll} and crafts: {item}.", name=crafter.name, roll=face, item=what), "good")
        )
        charges = [by_d6(dice, "craft", self.content.traits[item].charges or (1,)) for item in made]
        return [Item(item, full, full) for item, full in zip(made, charges, strict=True)]

    def prospects(self, party: Party, mission: Mission) -> list[NewsLine]:
        if not mission.salvage:
            need = mission.supplies_on
            return [NewsLine(tr("On a {need}+, a med-kit lies by the road.", need=need))] if need else []
        if crafters := ", ".join(member.name for member in self._able(party, "crafts")):
            return [NewsLine(tr("After a win, {names} will craft gear.", names=crafters), "good")]
        trades = [self._trade(trait) for trait in self.content.traits.values() if "crafts" in trait.set]
        skills = reduce(lambda one, other: tr("{one} or {other}", one=one, other=other), trades)
        return [NewsLine(tr("Nobody has {skills}, so no gear is crafted.", skills=skills), "bad")]

    def _trade(self, skill: Trait) -> str:
        if skill.only is None:
            return skill.name
        return tr(
            "the {kind}'s {skill}",
            kind=in_sentence(self._characters.classes.get(skill.only, skill.only)),
            skill=skill.name,
        )

    def wants(self, member: Member, item: Item) -> int:
        recruit, trait = member.recruit, self.content.traits[item.id]
        character = self._characters.survivor(recruit.kind, recruit.skills, recruit.set, recruit.weapon)
        main, stats = character.sheet.main, character.sheet.stats

        def value(name: str) -> int:
            return int(self.content.value(character.traits, name, stats.get(name, 0)))

        # The item replaces their own weapon, so it is only for someone with a plain gun.
        if trait.weapon and not trait.use:
            return (
                value("bs")
                if main and not main.traits and main.range >= self._characters.weapon(trait.weapon).range
                else 0
            )
        if trait.weapon:
            return int(main is None or main.shape == "shot")
        if "sv" in trait.set:
            return value("ws") if value("sv") > trait.set["sv"] else 0
        if "heals" in trait.set:
            return 0 if value("heals") else 1
        return value("ws") + value("a")

    def _value(self, member: Member, name: str) -> float:
        return self.content.value(member.recruit.skills, name)

    def _able(self, party: Party, name: str) -> list[Member]:
        return [member for member in party.members if self._value(member, name)]

    def _name(self, item: str) -> str:
        return in_sentence(self.content.traits[item].name)
