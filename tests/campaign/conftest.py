"""A small ruleset with a budget, a set-up option and a camp with hunger. On the board it rolls as `storm` does."""

import pytest
from msgspec.structs import replace

from game import rulesets
from game.engine.career import Career, Setting
from game.engine.career.camp import Camp, CampResult
from game.engine.career.creator import Budget, CharacterSummary, Creator, CreatorField
from game.engine.career.growth import PaidByKills, Pick, SkillTree
from game.engine.wording import Stat
from game.errors import BadInput
from game.model.party import NewsLine
from game.model.roster import Recruit
from game.rulesets.storm.ruleset import Storm

STATS = {"s": "Brawn", "t": "Grit"}
PACE = Setting("pace", "Pace", {"slow": ("Slow", "Three tins."), "lean": ("Lean", "One tin.")})


class DrifterCreator(Creator):
    def fields(self, recruit):
        numbers = [CreatorField(key, "Body", name, name, recruit.set[key], range(1, 7)) for key, name in STATS.items()]
        return [*numbers, CreatorField("quiet", "Habits", "Quiet", "Hard to notice.", "stealth" in recruit.skills)]

    def edit(self, recruit, field, value):
        if field == "quiet":
            return replace(recruit, skills=("stealth",) * value)
        return replace(recruit, set=recruit.set | {field: value})

    def budgets(self, recruit):
        return [Budget("Points", sum(recruit.set.values()), 7)]

    def refusal(self, recruit):
        return "The brawny are never quiet." if recruit.skills and recruit.set["s"] > 3 else None

    def summary(self, recruit):
        if set(recruit.set) != set(STATS):
            raise BadInput("this is no drifter")
        return CharacterSummary("rifleman", "Drifter", [Stat(STATS[k], str(v), "") for k, v in recruit.set.items()], [])


class DrifterGrowth(PaidByKills):
    def spending_caption(self, party, member):
        return f"{member.state.get('points', 0)} points"

    def trees(self, party, member):
        refusal = None if member.state.get("points", 0) >= 2 else "It costs 2 points."
        return [
            SkillTree("Body", [Pick(key, f"More {name}", "One more.", refusal, "2") for key, name in STATS.items()])
        ]

    def take(self, party, member, pick):
        recruit = replace(member.recruit, set=member.recruit.set | {pick: member.recruit.set[pick] + 1})
        return replace(member, recruit=recruit, state=member.state | {"points": member.state["points"] - 2})

    def advice(self, party, member):
        return "t" if member.state.get("points", 0) >= 2 and member.recruit.set["t"] < 8 else None


class DrifterCamp(Camp):
    def found(self, party, dice):
        return CampResult(replace(party, state={"tins": 3 if PACE.chosen(party.options) == "slow" else 1}))

    def come_home(self, party, mission, aftermath, dice):
        members = [replace(m, state={"points": m.state.get("points", 0) + 2, "hungry": 1}) for m in party.members]
        return CampResult(replace(party, members=tuple(members)), [NewsLine("Everyone is hungry.", "bad")])

    def supplies(self, party):
        return [("Tins", str(party.state["tins"]))]

    def status(self, party, member):
        return [NewsLine("Hungry", "bad")] * member.state.get("hungry", 0)

    def options(self, party):
        return [
            Pick("eat", "Eat", "Ends hunger.", None if party.state["tins"] else "No tins.", "1 tin"),
            Pick("forage", "Forage", "D6 tins."),
            Pick("starve", "Wait", "The hungry die."),
        ]

    def choose(self, party, option, dice):
        if option == "starve":
            return CampResult(party, dead=[(m.name, "Starved.") for m in party.members if m.state.get("hungry")])
        if option == "forage":
            found = dice.roll("forage")
            return CampResult(
                replace(party, state={"tins": party.state["tins"] + found}), [NewsLine(f"Found {found}.")]
            )
        fed = tuple(replace(m, state=m.state | {"hungry": 0}) for m in party.members)
        return CampResult(replace(party, members=fed, state={"tins": party.state["tins"] - 1}))

    def advice(self, party):
        if any(member.state.get("hungry") for member in party.members):
            return "eat" if party.state["tins"] else "forage"
        return None


class Drifters(Storm):
    def __init__(self, content):
        super().__init__(content)
        self.characters.ready_made = [Recruit("Ash", set={"s": 3, "t": 4}), Recruit("Birch", set={"s": 4, "t": 3})]


@pytest.fixture
def drifters(monkeypatch):
    def career(ruleset):
        return Career(
            "Drifters",
            "For tests.",
            DrifterCreator(),
            DrifterGrowth(ruleset.characters.content),
            DrifterCamp(ruleset.characters.content),
            [PACE],
        )

    monkeypatch.setitem(rulesets.RULESETS, "drifters", (Drifters, career))
    return "drifters"
