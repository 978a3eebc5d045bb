"""The few hours between missions, for resting or sleeping. Sleep heals more, but risks a raid."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.content.schema import Mission
from game.dice.dice import Dice, by_d6
from game.engine.career.camp import Camp, CampResult
from game.engine.career.growth import Pick
from game.language import tr, trc, trn
from game.model.aftermath import Aftermath
from game.model.party import Member, NewsLine, Party
from game.model.roster import Recruit
from game.rulesets.tiny.characters import WOUNDED, TinyCharacters
from game.rulesets.tiny.going_down import DYING
from game.rulesets.tiny.strike import Pool, pool_size


def _risk(roll: str) -> str:
    return tr("A raid on a {roll}; each sleeper then tests at a disadvantage to wake, or is mauled.", roll=roll)


class TinyCamp(Camp):
    def __init__(self, characters: TinyCharacters) -> None:
        super().__init__(characters.content)
        self._characters, self._rules = characters, characters.data.camp

    def _full(self, member: Member) -> int:
        recruit = member.recruit
        return self._characters.survivor(recruit.kind, recruit.skills, recruit.set, recruit.weapon).sheet.wounds

    def _hp(self, member: Member) -> int:
        return 1 if member.state.get(WOUNDED) else max(1, self._full(member) - member.state.get("hurt", 0))

    def _with_hp(self, member: Member, hp: int) -> Member:
        full = self._full(member)
        hp = 1 if member.state.get(WOUNDED) else max(1, min(full, hp))
        return replace(member, state=member.state | {"hurt": full - hp})

    def muster(self, party: Party, mission: Mission) -> Sequence[Recruit]:
        def harm(member: Member) -> dict[str, int | str]:
            return {key: member.state[key] for key in ("hurt", WOUNDED) if member.state.get(key)}

        return [replace(member.recruit, set=member.recruit.set | harm(member)) for member in party.members]

    def come_home(self, party: Party, mission: Mission, aftermath: Aftermath, dice: Dice) -> CampResult:
        fates, members = {fate.name: fate for fate in aftermath.fates}, []
        for member in party.members:
            wounded = not {WOUNDED, DYING}.isdisjoint(fates[member.name].traits)
            member = replace(member, state=member.state | {WOUNDED: int(wounded)})
            members.append(self._with_hp(member, fates[member.name].wounds))
        return CampResult(replace(party, members=tuple(members), state={"hours": self._rules.hours}))

    def supplies(self, party: Party) -> Sequence[tuple[str, str]]:
        return [(tr("Hours to spare"), str(party.state.get("hours", 0)))]

    def status(self, party: Party, member: Member) -> Sequence[NewsLine]:
        hp, full = self._hp(member), self._full(member)
        notes = [NewsLine(tr("{left} of {full} HP", left=hp, full=full), "good" if hp == full else "bad")]
        return notes + [NewsLine(tr("Wounded"), "bad")] * member.state.get(WOUNDED, 0)

    def options(self, party: Party) -> Sequence[Pick]:
        rules = self._rules

        def option(key: str, name: str, text: str, hours: int) -> Pick:
            refusal = None
            if all(self._hp(member) == self._full(member) for member in party.members):
                refusal = tr("Nobody is hurt.")
            elif hours > party.state.get("hours", 0):
                refusal = tr("There is not that long to spare.")
            elif key == "rest" and party.state.get("rested"):
                refusal = tr("Sitting still will do no more.")
            return Pick(key, name, text, refusal, trn("{n} hour", "{n} hours", hours))

        rest = tr("Awake and safe. Restores up to half of everyone's hit points, once.")
        nap, night = tr("Restores 1 hit point an hour."), tr("Unbroken, it restores everything and mends the wounded.")
        return [
            option("rest", trc("verb", "Rest"), rest, 1),
            option("nap", trc("verb", "Nap"), f"{nap} {_risk(str(rules.nap_raid_on))}", rules.nap),
            option("sleep", tr("Sleep the night"), f"{night} {_risk(f'{rules.night_raid_on}+')}", rules.night),
        ]

    def choose(self, party: Party, option: str, dice: Dice) -> CampResult:
        rules = self._rules
        if option == "rest":
            rested = tuple(self._with_hp(m, self._hp(m) + self._full(m) // 2) for m in party.members)
            state = party.state | {"hours": party.state["hours"] - 1, "rested": 1}
            news = [NewsLine(tr("The squad rests for an hour."), "good")]
            return CampResult(replace(party, members=rested, state=state), news)
        hours, need = (rules.nap, rules.nap_raid_on) if option == "nap" else (rules.night, rules.night_raid_on)
        raided = dice.passes("raid", need)
        slept = dice.roll("hour", hours) - 1 if raided else hours
        members = [self._with_hp(member, self._hp(member) + slept) for member in party.members]
        news = [NewsLine(trn("The squad sleeps for {n} hour.", "The squad sleeps for {n} hours.", hours), "good")]
        if raided:
            news = [NewsLine(tr("A raid, in hour {hour} of their sleep.", hour=slept + 1), "bad")]
            members = [self._raided(member, dice, news) for member in members]
        elif option == "sleep":
            members = [replace(member, state=member.state | {"hurt": 0, WOUNDED: 0}) for member in members]
        state = party.state | {"hours": party.state["hours"] - slept - raided}
        return CampResult(replace(party, members=tuple(members), state=state), news)

    def _raided(self, member: Member, dice: Dice, news: list[NewsLine]) -> Member:
        wakeful = self.content.value(member.recruit.skills, "wakeful") and not member.state.get(WOUNDED)
        if Pool(pool_size(bool(wakeful), not wakeful), self._characters.data.passes_on).passes(dice):
            news.append(NewsLine(tr("{name} wakes in time.", name=member.name), "good"))
            return member
        mauled = self._with_hp(member, self._hp(member) - by_d6(dice, "raid", self._rules.raid_harm))
        late = tr("{name} wakes too late, and has {points} HP left.", name=member.name, points=self._hp(mauled))
        news.append(NewsLine(late, "bad"))
        return mauled

    def advice(self, party: Party) -> str | None:
        allowed = [option.id for option in self.options(party) if not option.refusal]
        grave = any(2 * self._hp(member) < self._full(member) for member in party.members)
        return next((key for key in (("sleep", "rest", "nap") if grave else ("rest", "nap")) if key in allowed), None)
