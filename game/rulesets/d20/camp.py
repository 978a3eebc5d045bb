"""The `d20` camp: the lasting effects of a mission, and what the squad can do about them."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from game.content.schema import Mission
from game.dice.dice import Dice
from game.engine.career.camp import Camp, CampResult
from game.engine.career.growth import Pick
from game.language import tr, trc, trn
from game.model.aftermath import Aftermath
from game.model.party import Member, NewsLine, Party
from game.model.roster import Recruit
from game.rulesets.d20.camp_actions import CAMP_ACTIONS, bring, infected, worst_hurt
from game.rulesets.d20.camp_options import DAILY, offers
from game.rulesets.d20.camp_state import SUPPLIES, CampMember, CampState
from game.rulesets.d20.characters import AVERAGE, BEST, INFECTION, D20Characters

_LONGEST_STAY = 6  # After this many days a bot moves out, whatever state the squad is in.


class D20Camp(Camp):
    def __init__(self, characters: D20Characters) -> None:
        super().__init__(characters.content)
        self._characters, self._numbers = characters, characters.career.camp

    def found(self, party: Party, dice: Dice) -> CampResult:
        camp = CampState(self._characters, party)
        camp.unpack()
        return camp.result()

    def muster(self, party: Party, mission: Mission) -> Sequence[Recruit]:
        """Return everyone who is conscious. If nobody is, the healthiest gets up and goes."""
        camp = CampState(self._characters, party)
        return [_as_fielded(camper) for camper in camp.awake or [max(camp.campers, key=lambda one: one.health)]]

    def come_home(self, party: Party, mission: Mission, aftermath: Aftermath, dice: Dice) -> CampResult:
        camp, fates, numbers = (
            CampState(self._characters, party),
            {fate.name: fate for fate in aftermath.fates},
            self._numbers,
        )
        camp.unpack()
        left = sum(fate.end == "left" for fate in aftermath.fates)
        for camper in camp.campers:
            if fate := fates.get(camper.name):
                camper.state["hurt"] = fate.full - max(1, fate.wounds)
                camper.state["infected"] = int(INFECTION in fate.traits)
                camper.state["morale"] = max(1, min(BEST, camper.state["morale"] + fate.tally.get("morale", 0)))
            camper.shift_morale((1 if aftermath.won else -1) - left)
            if camper.has("withdrawal") and not camp.take("doses"):
                camper.shift_morale(-camper.has("withdrawal"))
                camp.tell(tr("{name} has no pills, and loses heart.", name=camper.name), "bad")
        if camp.campers and aftermath.won:
            camp.tell(tr("The win gives +1 morale."), "good")
        elif camp.campers:
            camp.tell(tr("The loss costs 1 morale."), "bad")
        if left and camp.campers:
            camp.tell(tr("Leaving comrades behind costs {morale} morale.", morale=left), "bad")
        if aftermath.won:
            spoils = Counter({supply: each * len(camp.campers) for supply, each in numbers.spoils.items()})
            bring(camp, spoils + Counter(numbers.spoils_for_all))
        camp.pass_day(dice)
        camp.stores["home_on"] = camp.stores["day"]
        return camp.result()

    def prospects(self, party: Party, mission: Mission) -> Sequence[NewsLine]:
        camp = CampState(self._characters, party)
        out = [camper.name for camper in camp.campers if camper.health <= 0]
        notes = [NewsLine(tr("A win brings food, water and medicine."), "good")]
        if out and camp.awake:
            notes.append(NewsLine(tr("Unconscious, and staying in camp: {names}.", names=", ".join(out)), "bad"))
        return notes

    def supplies(self, party: Party) -> Sequence[tuple[str, str]]:
        stores = CampState(self._characters, party).stores
        held = [(name, str(stores[supply])) for supply, name in SUPPLIES.items()]
        return [(trc("date", "Day"), str(stores["day"] + 1)), *held]

    def status(self, party: Party, member: Member) -> Sequence[NewsLine]:
        camper = CampMember(self._characters, member)
        morale, unfed = camper.state["morale"], camper.state["unfed"]
        spirits = self._characters.data.mood(morale).resistances
        health = tr("Health {left}/{full}", left=camper.health, full=camper.stats["endurance"])
        return [
            NewsLine(health, "bad" if camper.state["hurt"] else "plain"),
            NewsLine(tr("Morale {morale}", morale=morale), "bad" if spirits < 0 else "good" if spirits else "plain"),
            *[NewsLine(trc("condition", "Infected"), "bad")] * camper.state["infected"],
            *[NewsLine(trn("Unfed {n} day", "Unfed {n} days", unfed), "bad")] * bool(unfed),
        ]

    def options(self, party: Party) -> Sequence[Pick]:
        return offers(CampState(self._characters, party)) if party.members else ()

    def choose(self, party: Party, option: str, dice: Dice) -> CampResult:
        camp = CampState(self._characters, party)
        if option in DAILY:
            camp.stores[option] = camp.stores["day"] + 1
        CAMP_ACTIONS[option](camp, dice)
        return camp.result()

    def advice(self, party: Party) -> str | None:
        camp = CampState(self._characters, party)
        if not camp.campers or not camp.stores["day"]:
            return None
        stores, mouths, worst = camp.stores, len(camp.campers), worst_hurt(camp).state["hurt"]
        gloomy = any(camper.state["morale"] < AVERAGE for camper in camp.campers)
        fed, patient = min(stores["food"], stores["water"]) >= mouths, stores["day"] - stores["home_on"] < _LONGEST_STAY
        sick = bool(infected(camp))
        wishes = {
            "treat": True,
            "sing": worst or gloomy,
            "share": worst > 1 or gloomy,
            "cook": (worst > 1 or gloomy) and stores["food"] >= 3 * mouths,
            "dress": worst > 2 and not sick and stores["doses"] > 2,
            "rest": patient and fed and (stores["doses"] if sick else worst > 1),
            "scavenge": patient and (sick or worst > 2),
        }
        allowed = {pick.id for pick in self.options(party) if pick.refusal is None}
        return next((option for option, wished in wishes.items() if wished and option in allowed), None)


def _as_fielded(camper: CampMember) -> Recruit:
    recruit, state = camper.member.recruit, camper.state
    sheet = recruit.set | {"health": max(1, camper.health), "morale": state["morale"]}
    return replace(recruit, set=sheet, skills=recruit.skills + (INFECTION,) * state["infected"])
