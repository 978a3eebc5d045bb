"""What the squad can do in camp, with the cost and the odds of each."""

from game.engine.career.growth import Pick
from game.language import tr
from game.rulesets.d20.camp_actions import amounts, infected, treatment, worst_hurt
from game.rulesets.d20.camp_state import CampState
from game.rulesets.d20.characters import BEST

DAILY = "treat", "sing", "cook", "share"  # Each of these can be done once a day.


def _best_try(camp: CampState, skill: str) -> dict[str, str]:
    best = camp.best_at(skill)
    return {"name": best.name, "chance": best.check(skill).percent}


def offers(camp: CampState) -> list[Pick]:
    numbers, mouths, worst = camp.numbers, len(camp.campers), worst_hurt(camp)
    rations = amounts({"food": mouths, "water": mouths})

    def pick(option: str, name: str, text: str, cost: str, *needs: tuple[object, str]) -> Pick:
        done = option in DAILY and camp.stores[option] == camp.stores["day"] + 1
        refusal = next((why for met, why in (*needs, (not done, tr("That has been tried today."))) if not met), None)
        return Pick(option, name, text, refusal, cost)

    awake, dosed = (camp.awake, tr("Nobody is conscious.")), (camp.stores["doses"], tr("There is no medicine."))
    low = any(one.state["morale"] < BEST for one in camp.campers), tr("Morale could not be higher.")
    return [
        pick(
            "rest",
            tr("Rest a day"),
            tr(
                "Sleep heals 1 for those who ate and lost no Health. Infection costs 1 a day. So does a failed "
                "hunger check, made daily without water and every second day without food."
            ),
            rations,
        ),
        pick(
            "scavenge",
            tr("Scavenge a day"),
            tr(
                "A day passes. Everyone checks Search for {amount} food and Survival for {amount} water; "
                "a Search passed by {margin} also finds medicine. Sleep then takes a fatigue check to heal.",
                amount=numbers.find,
                margin=numbers.rich_find,
            ),
            rations,
            awake,
        ),
        pick(
            "treat",
            tr("Treat infection"),
            tr(
                "Each of the infected takes a dose, and is cured on a check at {number}: {chance}. Once a day.",
                number=numbers.treatment,
                chance=treatment(camp).percent,
            ),
            tr("1 medicine each"),
            (infected(camp), tr("Nobody is infected.")),
            dosed,
        ),
        pick(
            "dress",
            tr("Dress {name}'s wounds", name=worst.name) if worst.state["hurt"] else tr("Dress wounds"),
            tr(
                "Heals the worst hurt by {points}, or at least back to 1. "
                "One more on {name}'s Medicine check, {chance}.",
                points=numbers.dressing,
                **_best_try(camp, "medicine"),
            ),
            amounts({"doses": 1}),
            (worst.state["hurt"], tr("Nobody is hurt.")),
            dosed,
        ),
        pick(
            "sing",
            tr("Sing at the fire"),
            tr(
                "On {name}'s Performance check, {chance}: +1 morale for the lowest, which heals 1. Once a day.",
                **_best_try(camp, "performance"),
            ),
            "",
            awake,
            low,
        ),
        pick(
            "cook",
            tr("Cook a hot meal"),
            tr(
                "On {name}'s Cooking check, {chance}: +1 morale for all, which heals 1. Once a day.",
                **_best_try(camp, "cooking"),
            ),
            amounts({"food": mouths}),
            awake,
            low,
            (camp.stores["food"] >= mouths, tr("There is not enough food.")),
        ),
        pick(
            "share",
            tr("Share a treat"),
            tr("+1 morale for all, which heals 1. Once a day."),
            amounts({"treats": 1}),
            low,
            (camp.stores["treats"], tr("There are no treats.")),
        ),
    ]
