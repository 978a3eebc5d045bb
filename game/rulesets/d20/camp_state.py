"""The squad in camp, and what a day does to it: rations, infection, sleep and morale."""

from collections import Counter
from dataclasses import dataclass
from functools import reduce

from msgspec.structs import replace

from game.dice.dice import Dice
from game.engine.career.camp import CampResult
from game.language import tr, trc
from game.model.party import Member, NewsLine, Party, Tone
from game.rulesets.d20.characters import AVERAGE, BEST, D20Characters, D20Check

SUPPLIES = {
    "food": tr("Food"),
    "water": tr("Water"),
    "doses": trc("supply", "Medicine"),
    "treats": trc("supply", "Treats"),
}
_AILMENTS = {
    "thirst": trc("loses Health to", "thirst"),
    "hunger": trc("loses Health to", "hunger"),
    "infection": trc("loses Health to", "the infection"),
}


def _epitaph(cause: str, day: int) -> str:
    return {
        "thirst": tr("Died of thirst in camp, on day {day}.", day=day),
        "hunger": tr("Died of hunger in camp, on day {day}.", day=day),
        "infection": tr("Died of the infection in camp, on day {day}.", day=day),
        "wounds": tr("Died of wounds in camp, on day {day}.", day=day),
    }[cause]


def _all_of(losses: list[str]) -> str:
    return reduce(lambda one, other: tr("{one} and {other}", one=one, other=other), map(_AILMENTS.__getitem__, losses))


@dataclass(eq=False)
class CampMember:
    """A member with the camp's record of them: `hurt`, `morale`, `infected`, and days `unfed`."""

    characters: D20Characters
    member: Member

    def __post_init__(self) -> None:
        self.name, self.things = self.member.name, self.member.recruit.skills
        self.stats = self.characters.stats_of(self.member.recruit.set)
        self.state = Counter({"morale": AVERAGE} | self.member.state)
        self.state["morale"] = max(1, min(BEST, self.state["morale"]))
        self.state["hurt"] = max(0, self.state["hurt"])
        self.state["infected"] = int(self.state["infected"] > 0)

    @property
    def health(self) -> int:
        return self.stats["endurance"] - self.state["hurt"]

    def check(self, skill: str) -> D20Check:
        return self.characters.check(self.stats, self.things, skill, morale=self.state["morale"])

    def has(self, value: str) -> int:
        return int(self.characters.content.value(self.things, value))

    def heal(self, points: int) -> None:
        self.state["hurt"] = max(0, self.state["hurt"] - points)

    def shift_morale(self, by: int) -> None:
        before = self.state["morale"]
        self.state["morale"] = max(1, min(BEST, before + by))
        self.heal(self.state["morale"] > before)


class CampState:
    """A changeable copy of the party, which collects news and deaths until the result is made."""

    def __init__(self, characters: D20Characters, party: Party) -> None:
        self._party, self._dead_at, self.numbers = party, characters.data.combat.dead_at, characters.career.camp
        self.campers = [CampMember(characters, member) for member in party.members]
        self.stores = Counter({name: max(0, amount) for name, amount in party.state.items()})
        self._news: list[NewsLine] = []
        self._dead: dict[CampMember, str] = {}

    @property
    def alive(self) -> list[CampMember]:
        return [camper for camper in self.campers if camper not in self._dead]

    @property
    def awake(self) -> list[CampMember]:
        return [camper for camper in self.alive if camper.health > 0]

    def best_at(self, skill: str) -> CampMember:
        return max(self.awake or self.campers, key=lambda camper: camper.check(skill).number)

    def tell(self, text: str, tone: Tone = "plain") -> None:
        self._news.append(NewsLine(text, tone))

    def take(self, supply: str, amount: int = 1) -> bool:
        enough = self.stores[supply] >= amount
        self.stores[supply] -= amount * enough
        return enough

    def result(self) -> CampResult:
        members = tuple(replace(camper.member, state=dict(camper.state)) for camper in self.campers)
        dead = [(camper.name, epitaph) for camper, epitaph in self._dead.items()]
        return CampResult(replace(self._party, members=members, state=dict(self.stores)), self._news, dead)

    def unpack(self) -> None:
        """Move each survivor's supplies into the stores, unless that has been done already."""
        for camper in self.campers:
            if not camper.state["unpacked"]:
                camper.state["unpacked"] = 1
                self.stores.update({supply: camper.has(supply) for supply in SUPPLIES})

    def pass_day(self, dice: Dice, restless: tuple[CampMember, ...] = ()) -> None:
        """Pass one day, feeding the weakest first. Sleep heals only those who ate and lost no Health that day."""
        self.stores["day"] += 1
        slept = []
        for camper in sorted(self.campers, key=lambda camper: camper.health):
            losses = self._feed(camper, dice) + ["infection"] * camper.state["infected"]
            camper.state["hurt"] += len(losses)
            if losses:
                terms = {"name": camper.name, "points": len(losses), "causes": _all_of(losses)}
                self.tell(tr("{name} loses {points} Health to {causes}.", **terms), "bad")
            elif camper.state["hurt"] and not camper.state["unfed"] and camper not in restless:
                camper.heal(1)
                slept.append(camper.name)
            if camper.health <= self._dead_at:
                self._dead[camper] = _epitaph(losses[-1] if losses else "wounds", self.stores["day"])
        if slept:
            self.tell(tr("A night's sleep heals 1: {names}.", names=", ".join(slept)), "good")
        for camper in self.awake:
            self._tempt(camper, dice)
        for camper in self._dead:
            self._mourn(camper, dice)

    def _feed(self, camper: CampMember, dice: Dice) -> list[str]:
        camper.state["unfed"] = 0 if self.take("food") else camper.state["unfed"] + 1
        wants = [] if self.take("water") else ["thirst"]
        wants += ["hunger"] if camper.state["unfed"] and camper.state["unfed"] % 2 == 0 else []
        suffered = [want for want in wants if not camper.check("hunger").passes(dice)]
        if (wants or camper.state["unfed"]) and not suffered:
            self.tell(tr("{name} goes short, and bears it.", name=camper.name))
        return suffered

    def _tempt(self, camper: CampMember, dice: Dice) -> None:
        low = camper.state["morale"] <= self.numbers.tempted_at
        if low and self.stores["food"] and not camper.check("temptation").passes(dice):
            self.take("food")
            self.tell(tr("{name} gives in to temptation, and raids the food.", name=camper.name), "bad")

    def _mourn(self, dead: CampMember, dice: Dice) -> None:
        if dead.state["infected"] and self.awake:
            self._face_risen(dead, self.best_at("compassion"), dice)
        for camper in self.alive:
            camper.shift_morale(-1 if camper.check("temptation").passes(dice) else -2)

    def _face_risen(self, dead: CampMember, guard: CampMember, dice: Dice) -> None:
        names = {"dead": dead.name, "guard": guard.name}
        if guard.check("compassion").passes(dice):
            self.tell(tr("{dead} rises in the night. {guard} does what must be done.", **names), "bad")
            return
        guard.state["hurt"] += guard.characters.profiles.walker["bite"]
        guard.state["infected"] |= not guard.check("disease").passes(dice)
        self.tell(tr("{dead} rises in the night. {guard} cannot bear to strike, and is bitten.", **names), "bad")
