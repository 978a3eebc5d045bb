"""Between missions: what comes home, and what the squad can do about it."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from game.content.schema import Mission
from game.content.words import counted
from game.dice.dice import Dice
from game.engine.camp import Camp, Turnout
from game.engine.growth import Pick
from game.model.aftermath import Aftermath
from game.model.party import Member, Note, Party
from game.model.roster import Recruit
from game.rulesets.d20.days import SUPPLIES, Camper, Stay
from game.rulesets.d20.pastimes import PASTIMES, bring, infected, treatment, worst_hurt
from game.rulesets.d20.sheets import AVERAGE, BEST, INFECTION, Sheets

_DAILY = "treat", "sing", "cook", "share"  # each at most once a day
_LONGEST_STAY = 6  # days after which a bot moves out, whatever its state


class D20Camp(Camp):
    def __init__(self, sheets: Sheets) -> None:
        super().__init__(sheets.content)
        self._sheets, self._living = sheets, sheets.life.camp

    def found(self, party: Party, dice: Dice) -> Turnout:
        stay = Stay(self._sheets, party)
        stay.unpack()
        return stay.turnout()

    def muster(self, party: Party, mission: Mission) -> Sequence[Recruit]:
        """The unconscious stay in camp. If that is everyone, the strongest gets up."""
        stay = Stay(self._sheets, party)
        return [_as_fielded(camper) for camper in stay.awake or [max(stay.campers, key=lambda one: one.health)]]

    def come_home(self, party: Party, mission: Mission, aftermath: Aftermath, dice: Dice) -> Turnout:
        stay, fates, living = Stay(self._sheets, party), {fate.name: fate for fate in aftermath.fates}, self._living
        stay.unpack()
        left = sum(fate.end == "left" for fate in aftermath.fates)
        for camper in stay.campers:
            if fate := fates.get(camper.name):
                camper.state["hurt"] = fate.full - max(1, fate.wounds)
                camper.state["infected"] = int(INFECTION in fate.traits)
                camper.state["morale"] = max(1, min(BEST, camper.state["morale"] + fate.tally.get("morale", 0)))
            camper.shift_morale((1 if aftermath.won else -1) - left)
            if camper.has("withdrawal") and not stay.take("doses"):
                camper.shift_morale(-camper.has("withdrawal"))
                stay.tell(f"{camper.name} has no pills, and loses heart.", "bad")
        if stay.campers:
            stay.tell(*(("The win gives +1 morale.", "good") if aftermath.won else ("The loss costs 1 morale.", "bad")))
        if left and stay.campers:
            stay.tell(f"Leaving comrades behind costs {left} morale.", "bad")
        if aftermath.won:
            spoils = Counter({supply: each * len(stay.campers) for supply, each in living.spoils.items()})
            bring(stay, spoils + Counter(living.spoils_for_all))
        stay.pass_day(dice)
        stay.stores["home_on"] = stay.stores["day"]
        return stay.turnout()

    def prospects(self, party: Party, mission: Mission) -> Sequence[Note]:
        stay = Stay(self._sheets, party)
        out = [camper.name for camper in stay.campers if camper.health <= 0]
        notes = [Note("A win brings food, water and medicine.", "good")]
        return notes + [Note(f"Unconscious, and staying in camp: {', '.join(out)}.", "bad")] * bool(out and stay.awake)

    def supplies(self, party: Party) -> Sequence[tuple[str, str]]:
        stores = Stay(self._sheets, party).stores
        return [("Day", str(stores["day"] + 1)), *((name, str(stores[supply])) for supply, name in SUPPLIES.items())]

    def status(self, party: Party, member: Member) -> Sequence[Note]:
        camper = Camper(self._sheets, member)
        morale, unfed = camper.state["morale"], camper.state["unfed"]
        spirits = self._sheets.book.mood(morale).resistances
        return [
            Note(f"Health {camper.health}/{camper.stats['endurance']}", "bad" if camper.state["hurt"] else "plain"),
            Note(f"Morale {morale}", "bad" if spirits < 0 else "good" if spirits else "plain"),
            *[Note("Infected", "bad")] * camper.state["infected"],
            *[Note(f"Unfed {counted(unfed, 'day')}", "bad")] * bool(unfed),
        ]

    def options(self, party: Party) -> Sequence[Pick]:
        stay, living = Stay(self._sheets, party), self._living
        if not stay.campers:
            return ()
        mouths, cheerless = len(stay.campers), any(one.state["morale"] < BEST for one in stay.campers)
        rations, worst = f"{mouths} food, {mouths} water", worst_hurt(stay)

        def odds(skill: str) -> str:
            return f"{(best := stay.best_at(skill)).name}'s {skill.capitalize()} check, {best.check(skill).percent}"

        def pick(option: str, name: str, text: str, cost: str, *needs: tuple[object, str]) -> Pick:
            done = option in _DAILY and stay.stores[option] == stay.stores["day"] + 1
            refusal = next((why for met, why in (*needs, (not done, "That has been tried today.")) if not met), None)
            return Pick(option, name, text, refusal, cost)

        awake, dosed = (stay.awake, "Nobody is conscious."), (stay.stores["doses"], "There is no medicine.")
        low = cheerless, "Morale could not be higher."
        return [
            pick(
                "rest",
                "Rest a day",
                "Sleep heals 1 for those who ate and lost no Health. Infection costs 1 a day. So does a failed "
                "hunger check, made daily without water and every second day without food.",
                rations,
            ),
            pick(
                "scavenge",
                "Scavenge a day",
                f"A day passes. Everyone checks Search for {living.find} food and Survival for {living.find} water; "
                f"a Search passed by {living.rich_find} also finds medicine. Sleep then takes a fatigue check to heal.",
                rations,
                awake,
            ),
            pick(
                "treat",
                "Treat infection",
                f"Each of the infected takes a dose, and is cured on a check at {living.treatment}: "
                f"{treatment(stay).percent}. Once a day.",
                "1 medicine each",
                (infected(stay), "Nobody is infected."),
                dosed,
            ),
            pick(
                "dress",
                f"Dress {worst.name}'s wounds" if worst.state["hurt"] else "Dress wounds",
                f"Heals the worst hurt by {living.dressing}, or at least back to 1. One more on {odds('medicine')}.",
                "1 medicine",
                (worst.state["hurt"], "Nobody is hurt."),
                dosed,
            ),
            pick(
                "sing",
                "Sing at the fire",
                f"On {odds('performance')}: +1 morale for the lowest, which heals 1. Once a day.",
                "",
                awake,
                low,
            ),
            pick(
                "cook",
                "Cook a hot meal",
                f"On {odds('cooking')}: +1 morale for all, which heals 1. Once a day.",
                f"{mouths} food",
                awake,
                low,
                (stay.stores["food"] >= mouths, "There is not enough food."),
            ),
            pick(
                "share",
                "Share a treat",
                "+1 morale for all, which heals 1. Once a day.",
                "1 treat",
                low,
                (stay.stores["treats"], "There are no treats."),
            ),
        ]

    def choose(self, party: Party, option: str, dice: Dice) -> Turnout:
        stay = Stay(self._sheets, party)
        if option in _DAILY:
            stay.stores[option] = stay.stores["day"] + 1
        PASTIMES[option](stay, dice)
        return stay.turnout()

    def advice(self, party: Party) -> str | None:
        stay = Stay(self._sheets, party)
        if not stay.campers or not stay.stores["day"]:
            return None
        stores, mouths, worst = stay.stores, len(stay.campers), worst_hurt(stay).state["hurt"]
        gloomy = any(camper.state["morale"] < AVERAGE for camper in stay.campers)
        fed, patient = min(stores["food"], stores["water"]) >= mouths, stores["day"] - stores["home_on"] < _LONGEST_STAY
        sick = bool(infected(stay))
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


def _as_fielded(camper: Camper) -> Recruit:
    recruit, state = camper.member.recruit, camper.state
    sheet = recruit.set | {"health": max(1, camper.health), "morale": state["morale"]}
    return replace(recruit, set=sheet, skills=recruit.skills + (INFECTION,) * state["infected"])
