"""The night between missions. The squad does not eat, sleep or heal, and spends the night on group rolls."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.content.goals import first_task
from game.content.schema import Mission
from game.dice.dice import Dice, SeededDice
from game.engine.career.camp import Camp, CampResult
from game.engine.career.growth import Pick
from game.language import tr
from game.model.aftermath import Aftermath
from game.model.party import Member, NewsLine, Party
from game.model.roster import Item, Recruit
from game.rulesets.paradise.characters import TORN, ParadiseCharacters
from game.rulesets.paradise.check import ParadiseCheck
from game.rulesets.paradise.schema import Undertaking

_DONE = "undertaken"
_PASSED, _FAILED = 1, -1  # These are stored in `Party.state`, under the undertaking's id.


def _torn(member: Member) -> int:
    return member.state.get(TORN, 0)


class ParadiseCamp(Camp):
    def __init__(self, characters: ParadiseCharacters) -> None:
        super().__init__(characters.content)
        self._characters, self._nights = characters, characters.nights

    def _tear(self, member: Member, torn: int) -> Member:
        return replace(member, state={**member.state, TORN: min(torn, self._nights.most_torn)})

    def _gained_traits(self, party: Party) -> list[str]:
        deeds = self._nights.undertakings.items()
        return [deed.gives for key, deed in deeds if deed.gives and party.state.get(key) == _PASSED]

    def _left(self, party: Party) -> int:
        return max(0, self._nights.undertakings_a_night - party.state.get(_DONE, 0))

    def muster(self, party: Party, mission: Mission) -> list[Recruit]:
        return [
            replace(
                member.recruit, skills=(*member.recruit.skills, *[TORN] * _torn(member), *self._gained_traits(party))
            )
            for member in party.members
        ]

    def come_home(self, party: Party, mission: Mission, aftermath: Aftermath, dice: Dice) -> CampResult:
        lost = {fate.name: fate.full - fate.wounds for fate in aftermath.fates}
        members = [self._tear(one, _torn(one) + lost[one.name] // self._nights.torn_each) for one in party.members]
        news = [
            NewsLine(tr("{name} is Torn: −{flesh} Flesh until sewn up.", name=one.name, flesh=_torn(one)), "bad")
            for one in members
            if _torn(one)
        ]
        return CampResult(replace(party, members=tuple(members), state={}), news)

    def prospects(self, party: Party, mission: Mission) -> list[NewsLine]:
        notes = [NewsLine(tr("An Orbrey guards each crate."), "bad")] if mission.salvage else []
        if shift := self._characters.data.targets.by_task.get(first_task(mission)):
            text = (
                tr("Feral undead are harder here: a roll against them needs {n} more.", n=shift)
                if shift > 0
                else tr("Feral undead are easier here: a roll against them needs {n} less.", n=-shift)
            )
            notes.append(NewsLine(text, "bad" if shift > 0 else "good"))
        return notes

    def supplies(self, party: Party) -> list[tuple[str, str]]:
        return [(tr("Undertakings left"), str(self._left(party)))]

    def status(self, party: Party, member: Member) -> list[NewsLine]:
        torn = [NewsLine(tr("Torn: −{flesh} Flesh", flesh=_torn(member)), "bad")] if _torn(member) else []
        return torn + [NewsLine(self.content.traits[trait].name, "good") for trait in self._gained_traits(party)]

    def _group_roll(self, party: Party, deed: Undertaking) -> tuple[Member, ParadiseCheck | None]:
        """Return the best-suited member and their check. The check is None if the task is routine for them."""
        if adept := next(
            (one for one in party.members if deed.routine_for and one.recruit.kind == deed.routine_for), None
        ):
            return adept, None
        skill = {one.name: self._characters.numbers(one.recruit)[deed.skill] for one in party.members}
        roller, *others = sorted(party.members, key=lambda one: -skill[one.name])
        helps = tuple(one.name for one in others[:1] if skill[one.name] >= self._nights.assists_from)
        name = self._characters.data.skills[deed.skill].name
        return roller, ParadiseCheck(deed.skill, name, skill[roller.name], deed.target, helps)

    def options(self, party: Party) -> list[Pick]:
        return [self._offer(party, key, deed) for key, deed in self._nights.undertakings.items() if party.members]

    def _offer(self, party: Party, key: str, deed: Undertaking) -> Pick:
        roller, check = self._group_roll(party, deed)
        refusal = None
        if key in party.state:
            refusal = (
                tr("Done tonight.") if party.state[key] == _PASSED else tr("One attempt: it has failed for everyone.")
            )
        elif not self._left(party):
            refusal = tr("The night is over.")
        elif deed.mends and not any(map(_torn, party.members)):
            refusal = tr("Nobody is Torn.")
        return Pick(
            key,
            deed.name,
            f"{deed.text} {_describe_check(roller.name, check)}",
            refusal,
            check.percent if check else tr("no roll"),
        )

    def choose(self, party: Party, option: str, dice: Dice) -> CampResult:
        deed = self._nights.undertakings[option]
        roller, check = self._group_roll(party, deed)
        passed = check is None or check.roll(dice)
        members: Sequence[Member] = party.members
        stores, done = party.stores, party.state.get(_DONE, 0) + 1
        works = passed or deed.complication == "night"
        if works and deed.mends:
            members = [self._tear(one, 0) for one in members]
        if works and deed.finds:
            charges = max(self.content.traits[deed.finds].charges or (1,))
            stores = (*stores, Item(deed.finds, charges, charges))
        if not passed and deed.complication == "night":
            done = self._nights.undertakings_a_night
        if not passed and deed.complication == "torn":
            members = [self._tear(one, _torn(one) + (one is roller)) for one in members]
        state = {**party.state, _DONE: done, option: _PASSED if works else _FAILED}
        news = [NewsLine(_describe_roll(roller.name, dice, check))] if check else []
        news.append(NewsLine(deed.success, "good") if passed else NewsLine(deed.failure, "bad"))
        return CampResult(replace(party, members=tuple(members), stores=stores, state=state), news)

    def advice(self, party: Party) -> str | None:
        return next((offer.id for offer in self.options(party) if offer.refusal is None), None)


def _describe_check(name: str, check: ParadiseCheck | None) -> str:
    if check is None:
        return tr("Routine for {name}: no roll.", name=name)
    terms = {"name": name, "skill": check.name, "bonus": f"{check.bonus:+}", "target": check.target}
    if check.helps:
        return tr("{name} rolls {skill} {bonus} against {target}, and {ally} assists.", ally=check.helps[0], **terms)
    return tr("{name} rolls {skill} {bonus} against {target}.", **terms)


def _describe_roll(name: str, dice: Dice, check: ParadiseCheck) -> str:
    assert isinstance(dice, SeededDice)
    throws = dice.gather()
    kept = [throw.face for throw in throws if not throw.dropped]
    dropped = [tr("(drops a {face})", face=throw.face) for throw in throws if throw.dropped]
    return tr(
        "{name} rolls {dice}. With {bonus} that is {total}, against {target}.",
        name=name,
        dice=" ".join([", ".join(map(str, kept)), *dropped]),
        bonus=f"{check.bonus:+}",
        total=sum(kept) + check.bonus,
        target=check.target,
    )
